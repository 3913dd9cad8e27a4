"""Photographs of the screens and dialogs that a game does not pass through."""

import csv
import io

from PySide6.QtCore import QPoint

from tools.package.trial.program import DELIBERATE_S, KINDS, MESSAGE, THINKING_S, Program
from tools.package.trial.screen import expect, wait_for

_MENUS = {"file": "f", "game": "g", "view": "v", "replay": "r", "coach": "c", "help": "h"}
_HELP_PAGES = {
    "solitaire": "s",
    "cribbage": "r",
    "counting": "c",
    "euchre": "e",
    "phones": "n",
    "deals": "m f",
    "replay": "m a",
    "coach": "m t",
    "access": "v",
    "keys": "k",
}


def analyse(program: Program) -> None:
    """Before any game, which it would make assisted."""
    with program.dialog("analyse", "alt+c a", "Analyse a Hand"):
        program.screen.type("5H 5S TD JC QH 2C")
        program.screen.settle(THINKING_S)
        program.screen.photograph("analysed")


def at_table(program: Program, kind: str) -> None:
    """In an assisted game, at the player's turn. Ends on the title screen."""
    program.change(f"{kind}-hint", "ctrl+t")
    program.change(f"{kind}-options-panel", "ctrl+shift+t")
    program.screen.press("ctrl+shift+t")
    program.screen.settle()
    if kind == "euchre":
        program.change("card-tracker", "alt+c c")
        program.change("open-cards", "alt+c c ctrl+e")
        program.visit("restart", "alt+r s", MESSAGE)
        for name, key in _MENUS.items():
            program.change(f"menu-{name}", f"alt+{key}", 0.4)
            program.screen.press("Escape", "Escape")
            program.screen.settle()
    program.change(f"title-after-{kind}", "ctrl+g")


def two_people(program: Program) -> None:
    """From the title screen just after cribbage, as far as the first handover and back."""
    screen = program.screen
    screen.press("Right", "Return")
    program.wait_for_dialog("New Game of")
    # The opponent's list comes just before the rules, and a visitor is second in it.
    screen.press("alt+r", "shift+Tab", "space")
    _take_the_focus_back(program)
    program.change("opponents", "space", 0.4)
    program.change("two-people-new", "Home Down Return", 0.4)
    program.change("help-allowed", "alt+h", DELIBERATE_S)
    program.accept()
    program.wait_for_dialog(MESSAGE)
    program.accept()
    program.wait_for_table()
    screen.settle(DELIBERATE_S)
    for name in ("two-people-cut", "handover", "handed-over"):
        program.change(name, "Return")
    expect(program.settings().people["cribbage"] == [0, 1], "two people sit down to cribbage")
    program.change("title-after-two-people", "ctrl+g")


def dialogs(program: Program) -> None:
    """From the title screen, with a finished game of each kind."""
    screen = program.screen
    with program.dialog("settings", "ctrl+comma", "Settings"):
        for tab in ("cribbage", "euchre", "names"):
            program.change(f"settings-{tab}", "ctrl+Tab", 0.3)
    program.visit("looks", "alt+v c", "Cards, Table and Text")
    program.visit("drill", "alt+h l d", "Counting Drill")
    program.visit("devices", "alt+h d", "Devices")
    with program.dialog("about", "alt+f b", "About"):
        screen.press("alt+l")
        program.wait_for_dialog("Licences")
        _take_the_focus_back(program)
        screen.photograph("licences")
        screen.press("Escape")
        program.wait_for_dialog("About")
    for page, key in _HELP_PAGES.items():
        program.visit(f"help-{page}", f"alt+h {key}", "")
    with program.dialog("statistics", "alt+c s", "Statistics"):
        _export(program)
    screen.press("alt+r", "f")
    program.wait_for_dialog("Finished Games")
    screen.photograph("finished-games")
    screen.press("alt+r")
    program.wait_for_table()
    screen.settle(3 * THINKING_S)
    screen.photograph("review")
    program.change("replay-next-deal", "Home Next Next")
    program.change("lesson", "alt+h l Return")


def large_text(program: Program) -> None:
    """At a table, with the largest text."""
    program.screen.photograph("large-text-table")
    program.visit("large-text-new", "ctrl+n", "New Game of")
    program.visit("large-text-settings", "ctrl+comma", "Settings")
    program.visit("large-text-statistics", "alt+c s", "Statistics")


def _export(program: Program) -> None:
    program.name_file("alt+e", "Export the Statistics", "My scores")
    file = program.system.documents / "My scores.csv"
    wait_for(file.exists, str(file))
    sheet = csv.DictReader(io.StringIO(file.read_text("utf-8-sig")))
    kinds = {row["Game"] for row in sheet}
    expect(len(kinds) == len(KINDS), "the statistics are exported through Windows' dialog")
    program.wait_for_dialog(MESSAGE)
    program.screen.photograph("exported")
    program.accept()
    program.wait_for_dialog("Statistics")


def _take_the_focus_back(program: Program) -> None:
    """Under Wine, the first list that Windows 10's style draws takes it away."""
    screen = program.screen
    screen.settle(DELIBERATE_S)
    screen.click(screen.area().topLeft() + QPoint(5, 5))
    screen.settle()
