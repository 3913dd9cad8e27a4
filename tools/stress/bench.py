"""The real window in a temporary data folder, with every fault and Qt warning caught."""

import faulthandler
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, chdir, contextmanager
from pathlib import Path
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from cardtable.play.source import Source
from cardtable.storage.home import Home
from cardtable.ui.platform.garbage_collection import collect_between_events
from cardtable.ui.platform.host import Host
from cardtable.ui.platform.single_instance import Request
from cardtable.ui.shell.application import start_qt
from cardtable.ui.shell.window import Window

# Said by Qt's offscreen platform about itself, whatever the program.
_NOT_OURS = "This plugin does not support"
_HANG_SECONDS = 120


def wait(milliseconds: int) -> None:
    """In a real event loop. QTest's never blocks, so the program would collect no garbage."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def move_at_random(source: Source, chance: Random) -> None:
    """For whichever seat is to move."""
    game = source.sitting.game
    assert game.to_move is not None
    source.submit(game.to_move, chance.choice(game.legal_moves()), source.revision)


class Bench:
    def __init__(self, folder: Path) -> None:
        self.faults: list[str] = []
        app = start_qt("en")
        app.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
        sys.excepthook = lambda kind, error, trace: self._failed(error)
        threading.excepthook = lambda failure: self._failed(failure.exc_value)
        qInstallMessageHandler(lambda kind, where, text: self._warned(text))
        collect_between_events()
        self.host = Host(Home(folder))
        self.window = Window(self.host)
        self.window.start(Request())
        wait(100)

    def _failed(self, error: BaseException | None) -> None:
        self.faults.append("".join(traceback.format_exception(error)))

    def _warned(self, text: str) -> None:
        if not text.startswith(_NOT_OURS):
            self.faults.append(f"Qt: {text}\n{''.join(traceback.format_stack(limit=8))}")

    def breathe(self, milliseconds: int = 0) -> None:
        """Let the program run, and stop at the first fault."""
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if milliseconds:
            wait(milliseconds)
        if self.faults:
            raise AssertionError(self.faults[0])

    def is_alive(self) -> None:
        faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)


def no_network() -> AbstractContextManager[object]:
    """A random hand may invite guests, and must then listen on loopback alone."""
    return patch("ifaddr.get_adapters", list)


@contextmanager
def bench() -> Iterator[Bench]:
    with tempfile.TemporaryDirectory() as folder, chdir(folder), no_network():
        made = Bench(Path(folder, "data"))
        try:
            yield made
        finally:
            faulthandler.cancel_dump_traceback_later()
            sys.excepthook = sys.__excepthook__
            made.window.screens.stop_hosting()  # or closing would ask about the guests
            made.window.close()


def resident_megabytes(process: int | str = "self") -> float:
    """On Linux."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024
