"""The running program: its windows, and what it has stored."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from subprocess import Popen
from typing import Protocol

import msgspec

import cardtable
from cardtable.rules.game import Game as Game
from cardtable.storage.settings import Settings
from tools.package.trial import sight
from tools.package.trial.screen import Screen, expect, wait_for

# The program drops a repeated key or click that comes sooner than this after a new question.
DELIBERATE_S = 0.7
THINKING_S = 1.2
MESSAGE = "Card Table"
# These are in the order of the title screen.
KINDS = ("solitaire", "cribbage", "euchre")


class System(Protocol):
    """Debian or Windows, with the program installed for one user."""

    data: Path
    documents: Path
    program_folder: Path
    file_dialog_suffix: str  # what follows the title that the program gives it

    def start_program(self, *arguments: str, output: int = ...) -> Popen[bytes]: ...

    def open_shortcut(self) -> None: ...

    def open_file(self, file: Path) -> None:
        """As a double click does."""


class Program:
    """It is made when the program's window is in front."""

    def __init__(self, screen: Screen, system: System, *, by_mouse: bool) -> None:
        self.screen, self.system, self.by_mouse = screen, system, by_mouse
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

    def change(self, name: str, keys: str, still_s: float = THINKING_S) -> None:
        """Photograph what the keys do to the window. They must do something."""
        before = self.felt().picture
        self.screen.press(*keys.split())
        wait_for(lambda: self.felt().picture != before, name)
        self.screen.settle(still_s)
        self.screen.photograph(name)

    def quit(self) -> None:
        self.screen.bring_forward(self._window)
        self.wait_for_table()
        self.screen.press("ctrl+q")
        data = self.system.data
        wait_for(lambda: not (data / "lock").exists(), "the program to end")
        troubles = [*data.glob("errors.log"), *data.rglob("*set-aside*")]
        expect(not troubles, "it ends with no error logged, and no file set aside")

    def name_file(self, keys: str, purpose: str, name: str) -> None:
        """The title tells Windows' own file dialog from Qt's."""
        owner, title = self.screen.front(), purpose + self.system.file_dialog_suffix
        self.screen.press(keys)
        wait_for(lambda: self.screen.title() == title, f"the dialog “{title}”")
        self.screen.settle()
        self.screen.press("End", "shift+Home")
        self.screen.type(name)
        self.screen.settle()
        self.screen.photograph(purpose.lower().replace(" ", "-"))
        self.accept()
        wait_for(lambda: self.screen.title() != title, f"“{title}” to close")
        self.screen.settle()
        # Wine leaves no window in front after a file dialog, even in the barest Qt program.
        if not self.screen.title():
            self.screen.bring_forward(owner)

    def settings(self) -> Settings:
        return msgspec.json.decode((self.system.data / "settings.json").read_bytes(), type=Settings)

    def rows(self, query: str) -> list[tuple[object, ...]]:
        """They are read from a copy, since Wine does not share Linux's locks."""
        with closing(sqlite3.connect(":memory:")) as copy:
            copy.deserialize((self.system.data / "results.sqlite").read_bytes())
            return copy.execute(query).fetchall()

    def unfinished(self, kind: str) -> Game | None:
        try:
            return cardtable.load(self.system.data / f"autosave/{kind}.cardtable")
        except FileNotFoundError:
            return None
