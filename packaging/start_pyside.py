"""The frozen program runs this first, since PyInstaller's own hook would import PySide in full."""

from cardtable.ui.platform.pyside import start_pyside

start_pyside()
