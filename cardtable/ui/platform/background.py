"""The clock and the worker that `play` is handed, on Qt's event loop."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from threading import Event, Thread
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from cardtable.play.timing import Cancel

Answer = TypeVar("Answer")
_LOOK_AGAIN_MS = 300


class TableClock(QObject):
    """Nothing happens at the table while a dialog or a menu is open, unless it `is_steady`."""

    def __init__(self, owner: QObject, *, is_steady: bool = False) -> None:
        super().__init__(owner)
        self._is_steady = is_steady

    def after(self, milliseconds: float, act: Callable[[], None]) -> Cancel:
        timer, is_done = QTimer(self, singleShot=True), False

        def cancel() -> None:
            nonlocal is_done
            if not is_done:
                is_done = True
                timer.stop()
                timer.deleteLater()

        def due() -> None:
            is_covered = QApplication.activeModalWidget() or QApplication.activePopupWidget()
            if is_covered and not self._is_steady:
                timer.start(_LOOK_AGAIN_MS)
            else:
                cancel()
                act()

        timer.timeout.connect(due)
        timer.start(round(milliseconds))
        return cancel


class ThreadWorker(QObject):
    """Each job has a thread, which holds no widget: one freed there would crash the program."""

    _arrived = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self._numbers = count()
        self._waiting: dict[int, Callable[[Any], None]] = {}
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        work: Callable[[Event], Answer],
        use: Callable[[Answer], None],
        owner: QObject | None = None,
    ) -> Cancel:
        """`work` should give up soon after its event is set, as it is when any `owner` goes."""
        stop, number = Event(), next(self._numbers)

        def cancel() -> None:
            stop.set()
            self._waiting.pop(number, None)
            # An owner that lasts for the whole run would otherwise keep every job's remains.
            if tie:
                QObject.disconnect(tie)

        def finish(outcome: tuple[Answer] | Exception) -> None:
            cancel()
            if isinstance(outcome, Exception):
                raise outcome
            use(*outcome)

        self._waiting[number] = finish
        tie = owner.destroyed.connect(cancel) if owner else None
        Thread(target=self._think, args=(number, work, stop), name="thinking", daemon=True).start()
        return cancel

    def relay(self, use: Callable[[Answer], None], owner: QObject) -> Callable[[Answer], None]:
        """Something that a job may call, to have `use` called here for as long as `owner` lasts."""
        number = next(self._numbers)
        self._waiting[number] = use
        owner.destroyed.connect(lambda: self._waiting.pop(number, None))
        return lambda value: self._send(number, value)

    def _think(self, number: int, work: Callable[[Event], object], stop: Event) -> None:
        try:
            self._send(number, (work(stop),))
        except Exception as error:
            self._send(number, error)

    def _send(self, number: int, value: object) -> None:
        # The program may have ended meanwhile, and taken the signal with it.
        with suppress(RuntimeError):
            self._arrived.emit(number, [value])

    def _deliver(self, number: int, parcel: list[object]) -> None:
        if use := self._waiting.get(number):
            use(*parcel)


@cache
def worker() -> ThreadWorker:
    """There is one for the whole run, so that no job outlives it."""
    return ThreadWorker()
