"""Time from launch to the first paint, memory in play and CPU at rest.

The baselines are a bare PySide6 window and, if it is installed, KPatience. The frozen program is
timed too, if `tools/run.py package` has built it.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import cardtable
from cardtable.rules.ruleset import KINDS
from tools.benchmark.records import MANY, PEOPLE, store_games
from tools.stress.bench import resident_megabytes

ROOT = Path(__file__).parents[2]
IDLE_SECONDS = 4
KPATIENCE = shutil.which("kpat", path=f"{os.environ['PATH']}:/usr/games")

BARE = """
from PySide6.QtWidgets import QApplication, QMainWindow
class Bare(QMainWindow):
    def paintEvent(self, event):
        print("painted", flush=True)
app = QApplication([]); window = Bare(); window.resize(1200, 780)
{}
window.show(); app.exec()
"""
# What Qt itself charges for words and menus, before any of our code.
BARS = """from PySide6.QtCore import Qt
window.menuBar().addMenu("File"); window.addToolBar("").addAction("New")
window.statusBar().showMessage("Ready")"""


@contextmanager
def painted(command: list[str], home: Path) -> Iterator[int]:
    """The id of a process that has just made its first paint."""
    variables = {**os.environ, "CARDTABLE_HOME": str(home), "CARDTABLE_SAY_PAINTED": "1"}
    variables.pop("PYTHONDONTWRITEBYTECODE", None)
    variables |= (
        {"XDG_CONFIG_HOME": str(home), "XDG_CACHE_HOME": str(home), "XDG_DATA_HOME": str(home)}
        if command[0] == KPATIENCE
        else {}
    )
    pipe, quiet = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(command, cwd=ROOT, env=variables, stdout=pipe, stderr=quiet) as program:
        watchdog = threading.Timer(60, program.kill)
        watchdog.start()
        try:
            if command[0] == KPATIENCE:
                _wait_for_a_window()
            elif not (program.stdout and program.stdout.readline()):
                sys.exit("The program ended without painting.")
            yield program.pid
        finally:
            watchdog.cancel()
            program.kill()
    (home / "lock").unlink(missing_ok=True)


def _wait_for_a_window() -> None:
    """KPatience cannot say when it has painted. Its window comes sooner, which is in its favour."""
    spy = ["xprop", "-root", "-spy", "_NET_CLIENT_LIST"]
    with subprocess.Popen(spy, stdout=subprocess.PIPE, text=True) as changes:
        assert changes.stdout
        windows = (set(line.replace(",", " ").split()) for line in changes.stdout)
        before = next(windows)
        next(now for now in windows if now - before)
        changes.kill()


def cpu_seconds(process: int) -> float:
    threads = Path(f"/proc/{process}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def measure(runs: int) -> None:
    ours = [sys.executable, "-m", "cardtable"]
    with tempfile.TemporaryDirectory() as folder:
        full, crowded = f"solitaire, {MANY} games kept", f"the same among {PEOPLE}, title"
        homes = {name: Path(folder, name) for name in ("title", *KINDS, full)}
        for name, home in list(homes.items())[1:]:
            kind = name.partition(",")[0]
            (home / "autosave").mkdir(parents=True)
            options = {"solitaire": {}, "cribbage": {"first_dealer": 1}}.get(
                kind, {"first_dealer": 3}
            )
            game = cardtable.new_game(kind, seed=7, options=options).play("deal")
            cardtable.save(game, home / f"autosave/{kind}.cardtable")
        homes[crowded] = Path(folder, "crowded")
        store_games(homes[full], MANY, 1)
        store_games(homes[crowded], MANY, PEOPLE)
        cases = {
            "bare PySide6 window": ([sys.executable, "-c", BARE.format("")], homes["title"]),
            "the same with its bars": ([sys.executable, "-c", BARE.format(BARS)], homes["title"]),
            **{name: (ours, home) for name, home in homes.items()},
        }
        for frozen in ROOT.glob("build/linux/frozen/cardtable/cardtable"):
            cases["solitaire, frozen"] = [str(frozen)], homes["solitaire"]
        if KPATIENCE and "DBUS_SESSION_BUS_ADDRESS" not in os.environ:
            print("KPatience is left out: it needs a session bus, as from dbus-run-session.")
        elif KPATIENCE:
            cases["KPatience"] = [KPATIENCE, "--gametype", "klondike"], Path(folder, "kpat")
        bare = cases["bare PySide6 window"]
        pairs: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        # A shared machine's speed can halve within seconds, so each launch has a bare one of its
        # own just before it. The first round only warms caches.
        for _ in range(runs + 1):
            for name, case in cases.items():
                pairs[name].append((_seconds_to_paint(*bare), _seconds_to_paint(*case)))
        at_rest = {name: _at_rest(*case) for name, case in cases.items()}
    bare_size, _ = at_rest["bare PySide6 window"]
    for name, (size, share) in at_rest.items():
        seconds = statistics.median(own for _, own in pairs[name][1:])
        ratio = statistics.median(own / before for before, own in pairs[name][1:])
        launch = f"{seconds * 1000:5.0f} ms {ratio:5.2f}x"
        print(f"{name:30}{launch} {size:5.0f} MB {size / bare_size:5.2f}x {share:7.3%} CPU at rest")


def _seconds_to_paint(command: list[str], home: Path) -> float:
    start = time.perf_counter()
    with painted(command, home):
        return time.perf_counter() - start


def _at_rest(command: list[str], home: Path) -> tuple[float, float]:
    with painted(command, home) as process:
        time.sleep(3)
        before = cpu_seconds(process)
        time.sleep(IDLE_SECONDS)
        return resident_megabytes(process), (cpu_seconds(process) - before) / IDLE_SECONDS
