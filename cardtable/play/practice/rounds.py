"""A round is a few puzzles in a row. This module chooses them, and records the answers."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from cardtable.coach.ideas import Idea
from cardtable.coach.practice import library
from cardtable.coach.practice.lessons import IdeaLesson
from cardtable.coach.practice.making import DRILLS, drill_hand
from cardtable.coach.practice.puzzle import Difficulty, Puzzle
from cardtable.coach.practice.suits import with_suits_changed
from cardtable.play.practice.progress import Standing
from cardtable.play.timing import Cancel, Worker
from cardtable.storage.practice import Activity

LENGTH = 10
# So many puzzles that were missed on an earlier day come again in each round.
_SECOND_CHANCES = 2


class Exercise(NamedTuple):
    puzzle: Puzzle
    subject: str  # what its answer is recorded under; empty if it is not recorded
    finished: int = 0  # when the game that it came from ended, in seconds since 1970


class Round:
    """`theme` is given where the person chose it. Otherwise it would give the answer away."""

    def __init__(
        self,
        standing: Standing,
        activity: Activity,
        kind: str,
        exercises: Iterable[Exercise],
        theme: Idea | None = None,
    ) -> None:
        self.standing, self.activity, self.kind, self.theme = standing, activity, kind, theme
        self.exercises = list(exercises)
        self.length = len(self.exercises)
        self.answers: list[bool] = []

    @property
    def is_over(self) -> bool:
        return len(self.answers) == self.length

    @property
    def is_passed(self) -> bool:
        return 2 * sum(self.answers) > self.length

    def set_next(self, use: Callable[[Exercise], None]) -> None:
        use(self.exercises[len(self.answers)])

    def stop(self) -> None:
        """No more will be set."""

    def answer(self, is_right: bool) -> None:
        if subject := self.exercises[len(self.answers)].subject:
            self.standing.record(self.activity, self.kind, subject, is_right)
        self.answers.append(is_right)
        if self.activity is Activity.LESSON and self.theme and self.is_over:
            self.standing.record(Activity.LESSON, self.kind, self.theme.value, self.is_passed)


class DrillRound(Round):
    """Each hand is dealt and searched while the one before it is being thought over."""

    def __init__(self, standing: Standing, kind: str, worker: Worker, first: int) -> None:
        super().__init__(standing, drill_of(kind), kind, ())
        self.length, self._worker, self._numbers = LENGTH, worker, count(first)
        self._waiting: Callable[[Exercise], None] | None = None
        self._stop_dealing: Cancel | None = None

    def set_next(self, use: Callable[[Exercise], None]) -> None:
        self._waiting = use
        self._carry_on()

    def stop(self) -> None:
        if self._stop_dealing:
            self._stop_dealing()

    def _carry_on(self) -> None:
        if self._waiting and len(self.exercises) > len(self.answers):
            use, self._waiting = self._waiting, None
            super().set_next(use)
        if not self._stop_dealing and len(self.exercises) < min(len(self.answers) + 2, self.length):
            work = partial(drill_hand, self.kind, next(self._numbers))
            self._stop_dealing = self._worker.run(work, self._dealt)

    def _dealt(self, puzzle: Puzzle) -> None:
        self._stop_dealing = None
        self.exercises += _fair(self.standing, [Exercise(puzzle, puzzle.identity)])
        self._carry_on()


def drill_of(kind: str) -> Activity:
    return Activity.BIDDING if DRILLS[kind].is_bidding else Activity.DISCARD


def daily_round(standing: Standing, kind: str) -> Round:
    """It can be looked at again, but only the day's first answer counts."""
    puzzle = library.daily_puzzle(kind, standing.today)
    exercise = Exercise(puzzle, "" if standing.todays_answer(kind) else puzzle.identity)
    return Round(standing, Activity.DAILY, kind, _fair(standing, [exercise]))


def mistakes_round(standing: Standing, kind: str) -> Round:
    """Raises OSError."""
    exercises = (
        Exercise(with_suits_changed(puzzle, times), mistake.identity, mistake.finished)
        for mistake, puzzle, times in standing.mistakes(kind).today
    )
    return Round(standing, Activity.MISTAKE, kind, _fair(standing, exercises))


def puzzle_round(
    standing: Standing, kind: str, theme: Idea | None, difficulty: Difficulty | None
) -> Round:
    chosen = _in_turn(standing, kind, library.puzzles(kind, theme, difficulty))
    return Round(standing, Activity.PUZZLE, kind, islice(chosen, LENGTH), theme)


def lesson_round(standing: Standing, kind: str, lesson: IdeaLesson) -> Round:
    """Its examples are there to learn from, so only whether most were right is recorded."""
    examples = _fair(standing, (Exercise(each, "") for each in lesson.examples))
    return Round(standing, Activity.LESSON, kind, examples, lesson.idea)


def _in_turn(standing: Standing, kind: str, puzzles: Iterable[Puzzle]) -> Iterator[Exercise]:
    """A few second chances, then the new ones, and then the rest, longest unseen first."""
    tries, daily = standing.latest_tries(kind), library.daily_puzzle(kind, standing.today)
    is_kept_back = standing.todays_answer(kind) is None
    choice = [each for each in puzzles if not (is_kept_back and each.identity == daily.identity)]
    seen = sorted((p for p in choice if p.identity in tries), key=lambda p: tries[p.identity].at)
    missed = [
        each
        for each in seen
        if not tries[each.identity].is_right and tries[each.identity].day < standing.today
    ][:_SECOND_CHANCES]
    new = (each for each in choice if each.identity not in tries)

    def exercise(puzzle: Puzzle) -> Exercise:
        if puzzle.identity in tries:
            puzzle = with_suits_changed(puzzle, standing.today.toordinal())
        return Exercise(puzzle, puzzle.identity)

    order = (*missed, *new, *(each for each in seen if each not in missed))
    return _fair(standing, map(exercise, order))


def _fair(standing: Standing, exercises: Iterable[Exercise]) -> Iterator[Exercise]:
    return (each for each in exercises if not standing.would_help(each.puzzle))
