"""Making menu actions, the icons for them, and users' text fit to show in them."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QIcon, QKeySequence

from cardtable.bundle import bundled
from cardtable.storage.settings import LONGEST_NAME
from cardtable.ui.widgets.shortcuts import shortcut


def icon(name: str) -> QIcon:
    return QIcon(str(bundled(f"resources/icons/{name}.svg")))


def make_action(
    owner: QObject, text: str, act: Callable[[], object], keys: str = "", picture: str = ""
) -> QAction:
    """An action with a `picture` goes on the toolbar too."""
    action = QAction(owner)
    action.setShortcut(shortcut(keys))
    action.setAutoRepeat(False)
    action.setMenuRole(QAction.MenuRole.NoRole)
    name_action(action, text)
    if picture:
        action.setIcon(icon(picture))
    action.triggered.connect(lambda: act())
    return action


def name_action(action: QAction, text: str) -> None:
    action.setText(text)
    action.setIconText("")  # so that Qt derives it from the new text
    action.setIconText(action.iconText().rstrip("…"))
    if shown := action.shortcut().toString(QKeySequence.SequenceFormat.NativeText):
        action.setToolTip(f"{action.iconText()} ({shown})")


def literal(text: str) -> str:
    """Users' text for a menu or a button, where & would be taken for a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def shortened(name: str, most: int = LONGEST_NAME) -> str:
    """A file can hold a name of any length, and none may stretch a window."""
    return name if len(name) <= most else name[: most - 1] + "…"
