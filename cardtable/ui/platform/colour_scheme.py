"""Following the system's light or dark scheme, where Qt hears of it but keeps its old colours.

That is so on Linux without GTK 3, and in the style of Windows 10.
"""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

# Qt's own blue, for a desktop that names none, has too little contrast with white text.
_PALE_SELECTION, _SELECTION = "#308cc6", "#1f6fa8"


def is_dark(palette: QPalette) -> bool:
    return palette.window().color().lightness() < 128


def follow_scheme(app: QApplication) -> None:
    # Queued, so that a platform that does change the colours has done it.
    app.styleHints().colorSchemeChanged.connect(_suit, Qt.ConnectionType.QueuedConnection)
    _suit()


def _suit() -> None:
    scheme = QApplication.styleHints().colorScheme()
    if QApplication.testAttribute(Qt.ApplicationAttribute.AA_SetPalette):
        QApplication.setPalette(QPalette())  # the system's again
    dark = scheme == Qt.ColorScheme.Dark
    if scheme != Qt.ColorScheme.Unknown and dark != is_dark(QApplication.palette()):
        if QApplication.style().name() != "fusion":
            QApplication.setStyle("fusion")  # the one style that has both schemes everywhere
        palette = QApplication.style().standardPalette()
        palette.setResolveMask(2**63 - 1)  # or only colours set one by one would count
        QApplication.setPalette(palette)
    palette = QApplication.palette()
    if palette.highlight().color().name() == _PALE_SELECTION:
        palette.setColor(QPalette.ColorRole.Highlight, QColor(_SELECTION))
        QApplication.setPalette(palette)
