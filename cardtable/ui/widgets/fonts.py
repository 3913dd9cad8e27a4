"""The size of the text in menus, bars, panels and dialogs."""

from functools import cache

from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication

# Many desktops' usual nine points are small for older eyes.
READABLE_POINTS = 11


@cache
def _usual_font() -> QFont:
    return QFont(QApplication.font())


def readable_font(percent: int) -> QFont:
    """For dialogs, panels and the strips above the table."""
    font = QFont(_usual_font())
    font.setPointSizeF(max(font.pointSizeF(), READABLE_POINTS) * percent / 100)
    return font


def size_text(percent: int) -> None:
    font, points = QFont(_usual_font()), _usual_font().pointSizeF()
    if points <= 0:
        return
    font.setPointSizeF(points * percent / 100)
    if font != QApplication.font():
        QApplication.setFont(font)
    font = readable_font(percent)
    # Windows and macOS give lists a font of their own, which they keep inside a dialog.
    for kind in ("QDialog", "QMessageBox", "QDockWidget", "QAbstractItemView"):
        QApplication.setFont(font, kind)  # type: ignore[arg-type]  # the stub wants bytes
