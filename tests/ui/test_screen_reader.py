"""From outside the process through AT-SPI, and from inside for what only the game can confirm."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from cardtable import new_game
from cardtable.play import timing
from cardtable.rules.cards import DECK, without
from cardtable.rules.ruleset import KINDS
from cardtable.storage.results import Results
from cardtable.storage.settings import Settings, save_settings
from cardtable.ui.table import stage
from cardtable.ui.widgets.language import WORDS
from tests.ui.person import hand
from tests.ui.test_replay import random_game

SYSTEM_PYTHON = "/usr/bin/python3"
# The real program, but with computer players that do not pause.
PROGRAM = """
import sys
from cardtable.command import main
from cardtable.play import timing
from cardtable.ui.widgets import speech
timing.PAUSES["off"] = 0.02
speech.SETTLE_MS = speech.TIME_TO_LOOK = 0
main(sys.argv[1:])
"""
SESSION = """
openbox --startup "touch $XDG_RUNTIME_DIR/managed" >&2 & manager=$!
until [ -e "$XDG_RUNTIME_DIR/managed" ]; do sleep 0.1; done
"$1" -c "$2" --game "$3" --seed 4 >&2 & program=$!
"$4" "$5" "$6"
kill $program $manager
"""


def can_run_at_spi():
    tools = all(map(shutil.which, ("xvfb-run", "openbox", "dbus-run-session", SYSTEM_PYTHON)))
    return tools and not subprocess.call([SYSTEM_PYTHON, "-c", "import pyatspi"])


def play_from_outside(home, tmp_path, kind):
    short = {"cribbage": {"target": 61}, "euchre": {"target": 5}}
    save_settings(home, Settings(speed="off", sound=False, options=short))
    variables = {
        "QT_QPA_PLATFORM": "xcb",
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "LANG": "C.UTF-8",
    }
    variables |= {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
    desktop = [
        "xvfb-run",
        "-a",
        "-n",
        str(100 + os.getpid() % 800),
        "-s",
        "-screen 0 1000x700x24",
        "dbus-run-session",
    ]
    reader = Path(__file__).with_name("screen_reader.py")
    script = ["sh", "-c", SESSION, "sh", sys.executable, PROGRAM, kind, SYSTEM_PYTHON, reader]
    script.append("old" if kind == "solitaire" else "new")
    # To files, because the bus's helpers would hold a pipe open.
    with (tmp_path / "out").open("w") as out, (tmp_path / "errors").open("w") as errors:
        subprocess.run(
            [*desktop, *script], env=os.environ | variables, stdout=out, stderr=errors, timeout=280
        )
    assert "Traceback" not in (tmp_path / "errors").read_text()
    return json.loads((tmp_path / "out").read_text().splitlines()[-1])


@pytest.mark.skipif(not can_run_at_spi(), reason="needs the AT-SPI packages listed in .ci/run")
@pytest.mark.parametrize(
    ("kind", "announcements", "objects"),
    [
        (
            "solitaire",
            ["The starter is the", "Fifteen two", "Crib: .* of "],
            ["Board: ", "Score: 0", "face-down card, Crib, 1 of 2"],
        ),
        (
            "cribbage",
            ["Mei plays the", "Mei: “", "Fifteen two", r"\d pegged"],
            ["Board: ", "face-down card, Mei's hand"],
        ),
        (
            "euchre",
            ["Mei: Pass", r"Zuri: \w+ of \w+", "took the trick", "is turned up"],
            [r"jack of \w+, \w+ bower, (not )?playable, \d of \d"],
        ),
    ],
)
@pytest.mark.long
def test_a_whole_game_through_at_spi(home, tmp_path, kind, announcements, objects):
    told = play_from_outside(home, tmp_path, kind)
    assert told["over"], (tmp_path / "errors").read_text()[-3000:]
    assert len(Results(home).finished()) == 1
    assert any(re.search(r"of \w+, .*\d of \d", name) for name in told["focused"])
    for pattern in announcements:
        assert re.search(pattern, "\n".join(told["heard"]))
    for pattern in objects:
        assert any(re.search(pattern, name) for name, _, _ in told["found"])
    assert all(actions for name, _, actions in told["found"] if re.search(r"\d of \d$", name))


@pytest.fixture
def announced(monkeypatch):
    monkeypatch.setitem(timing.PAUSES, "off", 1000)
    said = []
    monkeypatch.setattr(stage, "announce", lambda widget, text: said.append(text))
    return said


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_hidden_is_named(person, at, announced, kind):
    whole = random_game(kind, 40)
    table = at(new_game(kind, seed=whole.seed))
    for move in whole.moves:
        person.play(move)
        person.press("Ctrl+2")
        names = [each.accessibleName() for each in table.findChildren(QWidget) if each.isVisible()]
        said = [table.shown.standing, announced.pop() if announced else ""]
        words = " ".join([*names, *table.shown.readings, *said])
        seen = person.game.view(0).seen_this_deal()
        assert not [card for card in without(DECK, seen) if WORDS.card_name(card) in words]
        assert all(WORDS.card_name(card) in words for card in hand(table))


@pytest.mark.parametrize("kind", KINDS)
def test_the_readers_focus_follows_the_outline(person, at, announced, kind):
    table = at(random_game(kind, 1))
    for key in ("Right", "Tab", "Shift+Backtab", "Left"):
        person.press(key)
        widget = QApplication.focusWidget()
        card = getattr(table.focus, "card", None)
        assert WORDS.card_name(card) in widget.accessibleName() if card else widget is table.focus
    person.press("Ctrl+1")
    assert person.status.startswith("Your hand: ")


def test_the_cards_are_named_while_they_are_still_being_dealt(person, at, monkeypatch):
    monkeypatch.setitem(timing.MOTION, "slow", 1000)
    table = at(new_game("solitaire", seed=1), speed="slow")
    person.pause()  # the window's first resize would end the motion
    person.press("Return")
    person.wait_for(lambda: all(map(table.overlay.choice_for, hand(table))))
    assert (len(hand(table)), table.motion.is_running) == (6, True)
