"""A scene's buttons, as buttons on the felt and as commands for the menu and the toolbar."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtGui import QAction

from cardtable.present.scene import Button
from cardtable.rules.cards import Suit
from cardtable.ui.table.button import TableButton
from cardtable.ui.table.furniture import Furniture
from cardtable.ui.table.stage import Stage
from cardtable.ui.widgets.actions import literal, make_action, name_action
from cardtable.ui.widgets.toolbars import BECOMES

# By the name of the command, which is also that of its icon.
_LOOK_BACKS = "last-trick", "last-show", "score-sheet"
_SHORTCUTS = {
    "deal": "Ctrl+D",
    "cut": "Ctrl+C",
    "peg": "Ctrl+P",
    "last-trick": "Ctrl+L",
    "last-show": "Ctrl+L",
    "hide": "Esc",
    "score-sheet": "Ctrl+K",
}
_ICONS = {"last-show": "last-trick", "match-card": ""}


class Controls:
    def __init__(self, stage: Stage, use: Callable[[Button], None]) -> None:
        self._stage, self._use = stage, use
        self.widgets: dict[str, TableButton] = {}
        self.commands: dict[str, QAction] = {}
        self._on_felt: dict[str, Button] = {}
        self._in_menu: dict[str, Button] = {}

    def with_role(self, role: str) -> list[tuple[Button, TableButton]]:
        found = (each for each in self._on_felt.values() if each.role == role)
        return [(each, self.widgets[each.name]) for each in found]

    def with_key(self, key: str) -> Button | None:
        return next((each for each in self._on_felt.values() if each.key == key), None)

    def command_groups(self) -> list[list[QAction]]:
        """The steps of the game, and then the things to look at."""
        groups = groupby(self.commands, lambda name: name in ("deal", "cut", "peg"))
        return [[self.commands[name] for name in names] for _, names in groups]

    def look_backs(self) -> list[QAction]:
        """The commands that change nothing, and so suit a replay too."""
        return [self.commands[name] for name in _LOOK_BACKS if name in self.commands]

    def show(self, buttons: Sequence[Button], furniture: Furniture, *, not_yet: set[str]) -> None:
        """Buttons for the kinds of action in `not_yet` look disabled, but can be pressed."""
        before = self._in_menu
        self._in_menu = {each.name: each for each in buttons if each.role == "command"}
        for name, button in self._in_menu.items():
            if name not in self.commands:
                act, keys = partial(self._trigger, name), _SHORTCUTS.get(name, "")
                self.commands[name] = make_action(
                    self._stage, button.label, act, keys, _ICONS.get(name, name)
                )
            elif name in before and before[name].label != button.label:
                name_action(self.commands[name], button.label)
            self.commands[name].setProperty(BECOMES, button.becomes)
            self.commands[name].setEnabled(button.is_enabled)
        self._on_felt = {}
        for role in ("answer", "next", "tool"):
            alike = [each for each in buttons if each.role == role]
            for button, rect in zip(alike, furniture.button_rects(alike), strict=False):
                if not rect.isEmpty():
                    self._dress(button, button.action.kind not in not_yet).put(rect)
        for name, widget in self.widgets.items():
            widget.setVisible(name in self._on_felt)

    def _dress(self, button: Button, is_ready: bool) -> TableButton:
        name, self._on_felt[button.name] = button.name, button
        if name not in self.widgets:
            self.widgets[name] = self._stage.add_button("", partial(self._press, name))
        widget = self.widgets[name]
        widget.setText(literal(button.label))
        widget.setAccessibleName(button.spoken)
        widget.setEnabled(button.is_enabled)
        widget.setToolTip(button.label if button.suit else "")
        looks = {
            "suit": Suit(button.suit) if button.suit else None,
            "gold": button.role == "next",
            "starred": button.is_starred,
            "ready": is_ready,
        }
        if any(getattr(widget, look) != value for look, value in looks.items()):
            vars(widget).update(looks)
            widget.update()
        return widget

    def _press(self, name: str) -> None:
        if name in self._on_felt:
            self._use(self._on_felt[name])

    def _trigger(self, name: str) -> None:
        self._use(self._in_menu[name])
