"""The words of every language, for reading what was written in one that is not in use."""

from PySide6.QtCore import QTranslator

from cardtable.bundle import bundled
from cardtable.present.words import Words
from cardtable.ui.widgets.language import InstalledLanguage, languages


class OtherLanguage(InstalledLanguage):
    def __init__(self, code: str) -> None:
        self._catalogue = QTranslator()
        self._catalogue.load(f"cardtable_{code}", str(bundled("translations")))

    def look_up(self, context: str, english: str, number: int) -> str:
        return self._catalogue.translate(context, english, None, number) or english


def every_language() -> list[Words]:
    return [Words(OtherLanguage(code)) for code in languages()]
