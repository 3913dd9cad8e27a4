"""How far one person has come in practice, worked out from the answers that they have given."""

import time
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from cardtable.coach.practice import library
from cardtable.coach.practice.puzzle import Difficulty, Puzzle, read_puzzle
from cardtable.play.keeper import Keeper
from cardtable.play.practice.counting import TO_PASS, CountingLevel, in_a_row
from cardtable.play.practice.spacing import next_due
from cardtable.rules.reasons import Refusal
from cardtable.storage.practice import Activity, Attempt, KeptMistake
from cardtable.storage.sitting import new_identity

# More than this would be a chore, so the rest wait for another day.
MISTAKES_A_DAY = 10
# With so many of the last ten right, the next difficulty is suggested.
_TO_MOVE_UP = 8
# Fewer cards than this are often alike by chance, and say nothing of the hand that they were in.
_TELLING_CARDS = 5


class Comeback(NamedTuple):
    """This is a mistake that is due to be set again."""

    mistake: KeptMistake
    puzzle: Puzzle
    times: int  # that it has been set before


class MistakesDue(NamedTuple):
    today: list[Comeback]
    next_day: date | None  # after today, if any is left for then


class Standing:
    """It is read once, and then follows what it records. Reading raises OSError."""

    def __init__(self, keeper: Keeper, today: date, attempts: Iterable[Attempt]) -> None:
        self._keeper, self.today = keeper, today
        self._attempts = list(attempts)

    @classmethod
    def read(cls, keeper: Keeper, today: date | None = None) -> "Standing":
        return cls(keeper, today or date.today(), keeper.practice.attempts())

    def record(self, activity: Activity, kind: str, subject: str, is_right: bool) -> None:
        attempt = Attempt(
            new_identity(), activity, kind, subject, time.time(), self.today, is_right
        )
        self._attempts.append(attempt)
        self._keeper.store_attempt(attempt)

    def of(self, kind: str, *activities: Activity) -> list[Attempt]:
        """Oldest first."""
        return [a for a in self._attempts if a.kind == kind and a.activity in activities]

    @property
    def latest_kind(self) -> str:
        return next((each.kind for each in reversed(self._attempts) if each.kind), "")

    def latest_tries(self, kind: str) -> dict[str, Attempt]:
        """At each puzzle of the library, by its identity."""
        return {each.subject: each for each in self.of(kind, Activity.PUZZLE, Activity.DAILY)}

    def solved(self, kind: str) -> set[str]:
        tries = self.of(kind, Activity.PUZZLE, Activity.DAILY)
        return {each.subject for each in tries if each.is_right}

    def suitable_difficulty(self, kind: str) -> Difficulty:
        """The easiest that has not been got the hang of."""
        tries = self.of(kind, Activity.PUZZLE)
        for difficulty in Difficulty:
            alike = {each.identity for each in library.puzzles(kind, difficulty=difficulty)}
            if sum([each.is_right for each in tries if each.subject in alike][-10:]) < _TO_MOVE_UP:
                return difficulty
        return Difficulty.HARD

    def would_help(self, puzzle: Puzzle) -> bool:
        """Whether its answer would be advice on a hand that is held in a game without help."""
        hand = puzzle.view.hand
        return len(hand) >= _TELLING_CARDS and self._keeper.is_held(hand)

    def lessons_done(self, kind: str) -> set[str]:
        return {each.subject for each in self.of(kind, Activity.LESSON) if each.is_right}

    def todays_answer(self, kind: str) -> Attempt | None:
        return next((a for a in self.of(kind, Activity.DAILY) if a.day == self.today), None)

    def missed_today(self, kind: str, activity: Activity) -> bool:
        return any(a.day == self.today and not a.is_right for a in self.of(kind, activity))

    def days_in_a_row(self, kind: str) -> int:
        """Of trying the daily puzzle, rightly or not. Today's may still be to come."""
        days = {each.day for each in self.of(kind, Activity.DAILY)}
        last, run = self.today - timedelta(self.today not in days), 0
        while last - timedelta(run) in days:
            run += 1
        return run

    def counted(self, level: CountingLevel) -> tuple[int, int]:
        """Right answers in a row: now, and at best. Both cribbage games share the drill."""
        tries = self.of("", Activity.COUNTING)
        return in_a_row([each.is_right for each in tries if each.subject == level])

    def levels_passed(self) -> list[CountingLevel]:
        return [level for level in CountingLevel if self.counted(level)[1] >= TO_PASS]

    def mistakes(self, kind: str) -> MistakesDue:
        """Those that have been set before come first, and then the newest. Raises OSError."""
        answers: dict[str, list[Attempt]] = defaultdict(list)
        for each in self.of(kind, Activity.MISTAKE):
            answers[each.subject].append(each)
        kept = self._keeper.practice.mistakes(kind)
        due = {each: next_due(answers[each.identity]) for each in kept if each.identity in answers}
        waiting = sorted((each for each in due if due[each] <= self.today), key=due.__getitem__)
        waiting += (each for each in kept if each not in due)
        done = sum(any(each.day == self.today for each in tries) for tries in answers.values())
        today: list[Comeback] = []
        while waiting and done + len(today) < MISTAKES_A_DAY:
            mistake = waiting.pop(0)
            # One that is damaged, or a later release's, must not keep the others back.
            with suppress(Refusal):
                times = len(answers[mistake.identity])
                today.append(Comeback(mistake, read_puzzle(mistake.puzzle), times))
        later = [day for day in due.values() if day > self.today]
        later += [self.today + timedelta(1)] * bool(waiting)
        return MistakesDue(today, min(later, default=None))
