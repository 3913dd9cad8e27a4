"""Animation. It only catches the picture up with the game, so it can be finished at any instant."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QVariantAnimation, Signal

from cardtable.storage.settings import Speed

# How long things take, against normal.
PACE: dict[Speed, float] = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "off": 0.0}
# Milliseconds at normal speed.
FLIGHT, NUDGE, STAGGER, SHUFFLE = 400, 130, 75, 350


class _Step(NamedTuple):
    start: float
    length: float
    show: Callable[[float], None]


class Motion(QObject):
    """Steps on one clock, in milliseconds at normal speed. No timer runs while it is at rest."""

    settled = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._steps: list[_Step] = []
        self._clock = QVariantAnimation(self)
        self._clock.valueChanged.connect(self._tick)
        self._clock.finished.connect(self.finish)
        self.is_running = False

    def add(self, start: float, length: float, show: Callable[[float], None]) -> None:
        """`show` gets the fraction done, and exactly 1 at the last."""
        self._steps.append(_Step(start, length, show))

    def run(self, speed: Speed) -> None:
        self._steps.sort(key=lambda step: step.start)
        end = max((step.start + step.length for step in self._steps), default=0)
        duration = round(end * PACE[speed])
        if duration:
            self._clock.blockSignals(True)
            self._clock.setStartValue(0.0)
            self._clock.setEndValue(float(end))
            self._clock.setDuration(duration)
            self._clock.setCurrentTime(0)
            self._clock.blockSignals(False)
        self.is_running = True
        if duration:
            self._clock.start()
        else:
            self.finish()

    def finish(self) -> None:
        if self.is_running:
            self._clock.stop()
            self._tick(float("inf"))
            self.is_running = False
            self.settled.emit()

    def _tick(self, now: float) -> None:
        steps = self._steps
        self._steps = [step for step in steps if now < step.start + step.length]
        for start, length, show in steps:
            if now >= start:
                show(1.0 if now >= start + length else (now - start) / length)
