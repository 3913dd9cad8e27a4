"""The language, the clock and the worker for running `play` and `present` without Qt."""

import heapq
from collections.abc import Callable
from datetime import date
from itertools import count
from threading import Event
from typing import TypeVar

from cardtable.play.timing import Cancel
from cardtable.present.words import Words

Answer = TypeVar("Answer")


class English:
    def look_up(self, context: str, english: str, number: int) -> str:
        return english.replace("%n", str(number))

    def decimal(self, number: float, places: int) -> str:
        return f"{number:.{places}f}"

    def date(self, day: date, form: str) -> str:
        return f"{day.day} {day:%B %Y}"


WORDS = Words(English())


class Timeline:
    """A clock and a worker in one. Work takes no time, but is handed over like any other call."""

    def __init__(self) -> None:
        self.now, self._order = 0.0, count()
        self._due: list[tuple[float, int]] = []
        self._acts: dict[int, Callable[[], None]] = {}

    def after(self, milliseconds: float, act: Callable[[], None]) -> Cancel:
        number = next(self._order)
        heapq.heappush(self._due, (self.now + milliseconds, number))
        self._acts[number] = act

        def cancel() -> None:
            self._acts.pop(number, None)

        return cancel

    def run(self, work: Callable[[Event], Answer], use: Callable[[Answer], None]) -> Cancel:
        return self.after(0, lambda: use(work(Event())))

    def step(self) -> bool:
        """False if nothing is waiting to happen."""
        while self._due:
            when, number = heapq.heappop(self._due)
            if act := self._acts.pop(number, None):
                self.now = max(self.now, when)
                act()
                return True
        return False

    def run_out(self) -> None:
        while self.step():
            pass
