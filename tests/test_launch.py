"""What a launch has loaded by its first paint, which is what decides how long it takes."""

import json
import os
import subprocess
import sys

import pytest

import cardtable
from cardtable.ui.platform.pyside import POSTPONED

# The real program, which reports in place of saying that it has painted.
REPORTING = """
import builtins, os, sys
def report(*said, **how):
    loaded = [name for name, each in sys.modules.items() if type(each) is type(sys)]
    classes = list(vars(sys.modules["PySide6.QtWidgets"]))
    found = {"modules": list(sys.modules), "loaded": loaded, "classes": classes}
    from PySide6.QtCore import QObject
    try:
        QObject().setObjectName(3)
    except TypeError as error:
        found["error"] = str(error)
    import json
    sys.stdout.write(json.dumps(found))
    sys.stdout.flush()
    os._exit(0)
builtins.print = report
from cardtable.command import main
main([])
"""


@pytest.fixture(scope="module")
def launch(tmp_path_factory):
    """Of a game of cribbage that is waiting."""
    home = tmp_path_factory.mktemp("launch")
    (home / "autosave").mkdir()
    game = cardtable.new_game("cribbage", seed=7, options={"first_dealer": 1}).play("deal")
    cardtable.save(game, home / "autosave/cribbage.cardtable")
    variables = {**os.environ, "CARDTABLE_HOME": str(home), "CARDTABLE_SAY_PAINTED": "1"}
    command = [sys.executable, "-c", REPORTING]
    ran = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=120)
    assert (ran.returncode, "Traceback" in ran.stderr) == (0, False), ran.stderr
    return json.loads(ran.stdout)


def test_pysides_aids_for_programmers_wait_and_still_word_an_error(launch):
    waiting = set(launch["modules"]) - set(launch["loaded"])
    # The one that tidies up after each of Qt's modules is soon needed.
    assert POSTPONED - waiting == {"shibokensupport.signature.importhandler"}
    assert "__feature__" not in launch["modules"]
    assert "setObjectName(int)" in launch["error"]
    assert "Supported signatures" in launch["error"]


def test_only_what_the_first_screen_needs_is_imported(launch):
    assert "cardtable.present.cribbage.presenter" in launch["modules"]
    libraries = ("argparse", "logging", "sqlite3", "ctypes", "sdl2", "aiohttp", "asyncio", "fsrs")
    ours = (
        *("rules.euchre", "rules.cribbage.solitaire", "players.cribbage", "players.kernels"),
        *("coach.advice", "network", "ui.hosting", "ui.practice", "ui.screens.title"),
    )
    unwanted = {*libraries, *(f"cardtable.{name}" for name in ours)}
    assert unwanted & set(launch["modules"]) == set()


def test_pyside_builds_no_classes_that_the_first_screen_does_not_use(launch):
    """Some calls build every widget or every layout, and each class takes its time."""
    assert "QGraphicsView" in launch["classes"]
    costly = {"QCalendarWidget", "QFormLayout", "QAbstractItemView", "QStyle"}
    costly |= {"QMessageBox", "QFileDialog", "QComboBox", "QTabWidget", "QDockWidget"}
    assert costly & set(launch["classes"]) == set()
