"""Where a Mac's keyboard and menus differ from those of Windows and Linux."""

import os
import sys

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget

translate = QCoreApplication.translate

# Qt calls a Mac's Command key Ctrl, and its Control key Meta.
CLOSE_ON_A_MAC = "Ctrl+W"
_ON_A_MAC = {
    "F11": "Meta+Ctrl+F",
    "Ctrl+Shift+Tab": "Meta+Shift+Tab",
    "Ctrl+Y": "Ctrl+Shift+Z",
    CLOSE_ON_A_MAC: "Ctrl+Shift+R",
}


def is_mac() -> bool:
    return sys.platform == "darwin"


def shortcut(keys: str) -> QKeySequence:
    """The keys that do on this system what `keys` do on Windows."""
    return QKeySequence(_ON_A_MAC.get(keys, keys) if is_mac() else keys)


def shortcut_in_words(keys: str) -> str:
    """As this system's keyboard names them. A Mac's symbols are spelt out, for screen readers."""
    if not is_mac():
        return shortcut(keys).toString(QKeySequence.SequenceFormat.NativeText)
    names = {
        "Ctrl": translate("Keys", "Command"),
        "Meta": translate("Keys", "Control"),
        "Shift": translate("Keys", "Shift"),
    }
    return "+".join(names.get(key, key) for key in shortcut(keys).toString().split("+"))


def close_on_command_w(window: QWidget) -> None:
    if is_mac():
        QShortcut(QKeySequence(CLOSE_ON_A_MAC), window).activated.connect(window.close)


def let_tab_reach_everything(app: QApplication) -> None:
    """A Mac's Tab skips buttons, and it has no Alt keys to reach them by instead."""
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)


def arguments_for_qt() -> list[str]:
    """Cocoa sends each argument as a file to open, and Qt drops only those that it was given."""
    named = [each for each in sys.orig_argv[1:] if not each.startswith("-")] if is_mac() else []
    return ["cardtable", *named, *map(os.path.abspath, named)]
