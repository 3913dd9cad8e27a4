"""The running program: its windows, and what it has stored."""

from collections.abc import Iterator
from contextlib import contextmanager

import msgspec

import cardtable
from cardtable.rules.game import Game as Game
from cardtable.storage.settings import Settings
from tools.package.trial import sight
from tools.package.trial.screen import Screen, wait_for
from tools.package.wine_prefix import Prefix

# The program drops a repeated key or click that comes sooner than this after a new question.
DELIBERATE_S = 0.7
MESSAGE = "Card Table"
# These are in the order of the title screen.
KINDS = ("solitaire", "cribbage", "euchre")


class Program:
    """It is made when the program's window is in front."""

    def __init__(self, screen: Screen, prefix: Prefix, *, by_mouse: bool) -> None:
        self.screen, self.prefix, self.by_mouse = screen, prefix, by_mouse
        self.documents = prefix.user / "Documents"
        self._window = screen.front()
        self._felt = sight.felt_area(screen)

    def felt(self) -> sight.Felt:
        return sight.Felt(self.screen.look(self._felt), self._felt.topLeft())

    def peg_dialog(self) -> sight.Felt:
        """Wait until it is on the table."""
        return wait_for(lambda: sight.peg_dialog(self.felt()), "the peg dialog")

    def has_dialog(self, title: str) -> bool:
        return self.screen.front() != self._window and self.screen.title().startswith(title)

    def wait_for_dialog(self, title: str) -> None:
        wait_for(lambda: self.has_dialog(title), f"the dialog “{title}”")
        self.screen.settle(DELIBERATE_S)

    def wait_for_table(self) -> None:
        wait_for(lambda: self.screen.front() == self._window, "the dialog to close")
        self.screen.settle(0.3)

    def accept(self) -> None:
        """Choose the default button of the dialog in front."""
        if self.by_mouse:
            self.screen.click(sight.default_button(self.screen))
        else:
            self.screen.press("Return")

    @contextmanager
    def dialog(self, name: str, keys: str, title: str) -> Iterator[None]:
        """Open it with those keys and photograph it, and close it afterwards."""
        self.screen.press(*keys.split())
        self.wait_for_dialog(title)
        self.screen.photograph(name)
        yield
        self.screen.press("Escape")
        self.wait_for_table()

    def visit(self, name: str, keys: str, title: str) -> None:
        with self.dialog(name, keys, title):
            pass

    def name_file(self, keys: str, title: str, name: str) -> None:
        """Qt's own file dialog would have the program's name in its title; Windows' has not."""
        owner = self.screen.front()
        self.screen.press(keys)
        wait_for(lambda: self.screen.title() == title, f"Windows' own dialog “{title}”")
        self.screen.settle()
        self.screen.press("End", "shift+Home")
        self.screen.type(name)
        self.screen.settle()
        self.screen.photograph(title.lower().replace(" ", "-"))
        self.accept()
        wait_for(lambda: self.screen.title() != title, f"“{title}” to close")
        self.screen.settle()
        # Wine leaves no window in front after a file dialog, even in the barest Qt program.
        if not self.screen.title():
            self.screen.bring_forward(owner)

    def settings(self) -> Settings:
        return msgspec.json.decode((self.prefix.data / "settings.json").read_bytes(), type=Settings)

    def unfinished(self, kind: str) -> Game | None:
        try:
            return cardtable.load(self.prefix.data / f"autosave/{kind}.cardtable")
        except FileNotFoundError:
            return None
