"""The words of every language, for a guest's page and for reading what another has written."""

from datetime import date

from PySide6.QtCore import QDate, QLocale, QTranslator

from cardtable.bundle import bundled
from cardtable.present.words import Words
from cardtable.ui.widgets.language import languages


class OtherLanguage:
    def __init__(self, code: str) -> None:
        self._catalogue, self._locale = QTranslator(), QLocale(code)
        self._catalogue.load(f"cardtable_{code}", str(bundled("translations")))

    def look_up(self, context: str, english: str, number: int) -> str:
        found = self._catalogue.translate(context, english, None, number) or english
        return found.replace("%n", str(number))

    def decimal(self, number: float, places: int) -> str:
        return self._locale.toString(float(number), "f", places)

    def date(self, day: date, form: str) -> str:
        return self._locale.toString(QDate(day.year, day.month, day.day), form)


def every_language() -> dict[str, Words]:
    """By code."""
    return {code: Words(OtherLanguage(code)) for code in languages()}
