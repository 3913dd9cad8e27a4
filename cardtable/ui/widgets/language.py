"""Choosing the language, and the words of the one in use."""

from datetime import date
from pathlib import Path

from PySide6 import QtCore
from PySide6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, Qt, QTranslator

from cardtable.bundle import bundled
from cardtable.present.words import Words
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

#: The name of this catalogue's own language, in that language.
_OWN_NAME = QT_TRANSLATE_NOOP("Language", "English")
_installed: list[QTranslator] = []


class InstalledLanguage:
    """The translator for `present`, from whichever catalogue is in use."""

    def look_up(self, context: str, english: str, number: int) -> str:
        return QCoreApplication.translate(context, english, None, number)

    def decimal(self, number: float, places: int) -> str:
        return QLocale().toString(float(number), "f", places)

    def date(self, day: date, form: str) -> str:
        return QLocale().toString(QDate(day.year, day.month, day.day), form)


WORDS = Words(InstalledLanguage())


def languages() -> dict[str, str]:
    """The code of each catalogue, and the language's own name for itself."""
    codes = sorted(path.stem.partition("_")[2] for path in bundled("translations").glob("*.qm"))
    return {code: _name_in(code) for code in codes}


def _name_in(code: str) -> str:
    catalogue = QTranslator()
    catalogue.load(f"cardtable_{code}", str(bundled("translations")))
    return catalogue.translate("Language", _OWN_NAME) or _OWN_NAME


def install_language(app: QCoreApplication, code: str | None) -> None:
    """Use the catalogue for `code`, or for the system's language; failing that, English."""
    while _installed:
        app.removeTranslator(_installed.pop())
    folder, system = str(bundled("translations")), QLocale.system()
    ours, qts = QTranslator(), QTranslator()
    _installed.extend((ours, qts))
    # English has a catalogue too, for its plurals.
    if not ours.load(QLocale(code) if code else system, "cardtable", "_", folder):
        ours.load("cardtable_en", folder)
    app.installTranslator(ours)
    spoken = QLocale(ours.language())
    app.setProperty("language", spoken.name().partition("_")[0])
    # For dates and decimals: the system's region, if it speaks this language.
    QLocale.setDefault(system if system.language() == spoken.language() else spoken)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if spoken.language() != QLocale.Language.English and qts.load(spoken, "qtbase", "_", qt_folder):
        app.installTranslator(qts)


def stored_date(moment: str) -> str:
    """The day here of a moment in ISO form. Empty if that is spoilt."""
    when = _here(moment).date()
    return WORDS.long_date(date(when.year(), when.month(), when.day())) if when.isValid() else ""


def stored_time(moment: str) -> str:
    """Its time of day, likewise."""
    return QLocale().toString(_here(moment).time(), QLocale.FormatType.ShortFormat)


def _here(moment: str) -> "QtCore.QDateTime":
    return QtCore.QDateTime.fromString(moment, Qt.DateFormat.ISODate).toLocalTime()


def help_page(name: str) -> Path:
    app = QCoreApplication.instance()
    page = bundled(f"resources/help/{app and app.property('language')}/{name}.html")
    return page if page.exists() else bundled(f"resources/help/en/{name}.html")
