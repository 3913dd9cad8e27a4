"""The system's own dialogs for choosing a file to open or to save."""

import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QSize, QStandardPaths
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QHeaderView,
    QMainWindow,
    QMenu,
    QTreeView,
    QWidget,
)

from cardtable.ui.widgets.messages import present
from cardtable.ui.widgets.shortcuts import is_mac

translate = QCoreApplication.translate

# The application's property that holds the `time.monotonic()` of the last controller press.
CONTROLLER_PRESSED = "controller_pressed"
_JUST_NOW_S = 1.0


def documents_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))


def whereabouts(path: Path) -> str:
    """For someone who accepted the folder that was offered, and must now find the file."""
    text = translate("FileChooser", "It is in the folder “{folder}”.")
    return text.format(folder=path.parent.name or path.parent)


def choose_to_open(
    parent: QWidget, title: str, folder: Path, filters: list[str], use: Callable[[Path], None]
) -> None:
    dialog = _dialog(parent, title, folder, filters, use)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    present(dialog)


def choose_to_save(
    parent: QWidget, title: str, offered: Path, filters: list[str], use: Callable[[Path], None]
) -> None:
    dialog = _dialog(parent, title, offered.parent, filters, use)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(offered.suffix)
    dialog.selectFile(offered.name)
    present(dialog)


def _dialog(
    parent: QWidget, title: str, folder: Path, filters: list[str], use: Callable[[Path], None]
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(folder))
    # A controller's buttons become Qt's keys, which the system's dialog would never hear.
    app = QApplication.instance()
    pressed = app and app.property(CONTROLLER_PRESSED)
    if pressed and time.monotonic() - pressed < _JUST_NOW_S:
        dialog.setOption(QFileDialog.Option.DontUseNativeDialog)
    elif is_mac() and isinstance(window := parent.window(), QMainWindow):
        _lend_edit_menu(window, dialog)
    dialog.setNameFilters(filters)
    # Where the system has no dialog, Qt's own would be too cramped to show a whole name.
    wanted = QSize(48, 26) * dialog.fontMetrics().height()
    dialog.resize(wanted.boundedTo(dialog.screen().availableSize() * 0.9))
    if files := dialog.findChild(QTreeView):
        files.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    dialog.accepted.connect(lambda: use(Path(dialog.selectedFiles()[0])))
    return dialog


def _lend_edit_menu(window: QMainWindow, dialog: QFileDialog) -> None:
    """A Mac's sheet hears Command+V and the like only from menu items that Qt knows by name.

    The menu stands before Game, because cutting the cards has the same keys as Copy.
    """
    menu = QMenu(translate("QCocoaMenu", "Edit"), dialog)
    for text, keys in (
        (translate("QCocoaMenuItem", "Cut"), "Ctrl+X"),
        (translate("QCocoaMenuItem", "Copy"), "Ctrl+C"),
        (translate("QCocoaMenuItem", "Paste"), "Ctrl+V"),
        (translate("QCocoaMenuItem", "Select All"), "Ctrl+A"),
    ):
        menu.addAction(text).setShortcut(QKeySequence(keys))
    bar = window.menuBar()
    bar.insertMenu(bar.actions()[1], menu)
    dialog.finished.connect(lambda: bar.removeAction(menu.menuAction()))
