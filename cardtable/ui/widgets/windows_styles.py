"""What Qt's two styles for Windows get wrong in the window's own bars."""

import sys

from PySide6.QtWidgets import QApplication, QMainWindow

_IS_WINDOWS = sys.platform == "win32"
# Windows 11's style draws a menu's title at ten points whatever the font, unless a sheet draws it.
_GROWING_TITLES = """
QMenuBar::item { padding: 4px 11px; background: transparent; border-radius: 4px }
QMenuBar::item:selected { background: rgba(128, 128, 128, 60) }
"""
# It marks the chosen item in a grey that weak eyes cannot tell from white.
_CLEAR_CHOICE = """
QMenu::item { padding: 4px 28px 4px 12px; margin: 0 4px; border-radius: 4px }
QMenu::item:selected:enabled { background: #196b40; color: #ffffff }
"""


def title_dash() -> str:
    """The one that Qt puts before the program's name. On a Mac it adds no name."""
    return " - " if _IS_WINDOWS else " — "


def mend_bars(window: QMainWindow, text_size: int) -> None:
    """Other systems get no sheet, since one slows the start."""
    if not _IS_WINDOWS:
        return
    # The styles would rule off each part of the status bar, even an empty one.
    window.statusBar().setStyleSheet("QStatusBar::item { border: none }")
    # Asking for the style makes PySide load its many enumerations, so only large text does.
    must_grow = text_size > 100 and QApplication.style().name() == "windows11"
    font = f"QMenuBar, QMenu {{ font-size: {QApplication.font().pointSizeF()}pt }}"
    window.menuBar().setStyleSheet(font + _GROWING_TITLES + _CLEAR_CHOICE if must_grow else "")
