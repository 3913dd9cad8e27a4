"""Selection asks today's coach what each find turns on, and spreads a library over the ideas."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice, zip_longest
from threading import Event
from typing import NamedTuple

from cardtable.coach.advice import EFFORT, coach_of, is_worse
from cardtable.coach.cribbage_reasons import board, discard_words, play_words
from cardtable.coach.euchre_reasons.cards import PLAYS_BETTER
from cardtable.coach.ideas import Idea
from cardtable.coach.practice.making import difficulty_of
from cardtable.coach.practice.puzzle import Difficulty, Puzzle
from cardtable.coach.practice.suits import CHANGES, with_suits_changed
from cardtable.coach.reasons import Reason
from cardtable.rules.moves import Play
from tools.puzzles.mining import STRICT, gap_of
from tools.puzzles.textbook import EARLY, EXAMPLES, OF_THE_SCORE, shows

SIZE = 1200
# No idea has more than this many equal shares, even if the library then falls short.
_MOST_SHARES = 1.7
# An example should outlast a retrained expert, so it is clear by this many times the usual gap.
_SAFE = 2
# The coach says these where it can name no cause, and such a puzzle would teach nothing.
_NO_CAUSE = {
    PLAYS_BETTER.praise,
    board.ALL_BUT_LOST,
    board.ALL_BUT_WON,
    discard_words.TRIFLE,
    play_words.AT_THIS_SCORE,
    play_words.PEGS_MORE,
    play_words.SAFER,
    play_words.TRIFLE,
}


class Candidate(NamedTuple):
    """A candidate is a find that the coach agrees with, as the puzzle that it would make."""

    puzzle: Puzzle
    gap: float  # what the best of the wrong moves loses


def as_coached(find: Puzzle) -> Candidate | None:
    """With the coach's idea and its best move first. None unless a hint accepts the same moves."""
    coach, view = coach_of(find.kind), find.view
    options = coach.options(view, Event(), EFFORT)
    best, in_points = options[0], coach.in_points(options[0].move)
    answers = [str(each.move) for each in options if not is_worse(each, best, in_points=in_points)]
    if set(answers) != set(find.answers):
        return None
    reason = coach.reason(view, best, options)
    idea = reason.idea if _names_a_cause(reason) else None
    puzzle = replace(find, answers=tuple(answers), idea=idea, difficulty=difficulty_of(find))
    return Candidate(puzzle, gap_of(options, len(answers)))


def _names_a_cause(reason: Reason) -> bool:
    parts = (each for each in reason.details.values() if isinstance(each, Reason))
    return reason.template not in _NO_CAUSE and all(map(_names_a_cause, parts))


def select(candidates: Iterable[Candidate], size: int = SIZE) -> list[Puzzle]:
    """Each idea gives one in turn, from each difficulty in turn, until the library is full."""
    groups = defaultdict[Idea | None, dict[Difficulty, list[Candidate]]](
        lambda: {difficulty: [] for difficulty in reversed(Difficulty)}
    )
    for each in sorted(candidates, key=lambda each: each.puzzle.identity):
        groups[each.puzzle.idea][each.puzzle.difficulty].append(each)
    chosen: dict[str, Puzzle] = {}
    most = int(_MOST_SHARES * size / len(groups))
    for each in _in_turn([_in_turn([*group.values()])[:most] for group in groups.values()]):
        # A second puzzle from the same hand would show the first one's answer.
        if len(chosen) < size:
            chosen.setdefault(each.puzzle.setting.deal, each.puzzle)
    return sorted(chosen.values(), key=lambda puzzle: puzzle.identity)


def examples(candidates: Sequence[Candidate]) -> list[Puzzle]:
    """For each idea, the plainest positions of the kinds that its lesson speaks of."""
    chosen: list[Puzzle] = []
    for idea in Idea:
        own = [each for each in candidates if each.puzzle.idea is idea]
        for place in range(EXAMPLES):
            used = {each.setting.deal for each in chosen}
            suited = [
                each
                for each in own
                if each.puzzle.setting.deal not in used and shows(each.puzzle, place)
            ]
            suited.sort(key=partial(_plainness, is_first=place == 0), reverse=True)
            chosen += islice(filter(_holds_in_any_suits, (each.puzzle for each in suited)), 1)
    return chosen


def _plainness(candidate: Candidate, *, is_first: bool) -> tuple[float, ...]:
    """The less has been played, the less an answer rests on reading the other hands."""
    puzzle = candidate.puzzle
    is_timely = puzzle.idea in OF_THE_SCORE or max(puzzle.game.scores) <= EARLY[puzzle.kind]
    # After a lesson's first example, a beginner should have something to learn.
    is_telling = is_first or puzzle.difficulty is not Difficulty.EASY
    played = sum(isinstance(move, Play) for move in puzzle.game.moves)
    clarity = STRICT[coach_of(puzzle.kind).in_points(puzzle.accepted[0])]
    is_safe = candidate.gap >= _SAFE * clarity.least_loss
    return is_safe, is_timely, is_telling, -(played // len(puzzle.game.scores)), candidate.gap


def _holds_in_any_suits(puzzle: Puzzle) -> bool:
    """Other suits are searched afresh, so an idea that hangs on the sampling will not last."""
    again = (as_coached(with_suits_changed(puzzle, number)) for number in range(len(CHANGES)))
    return all(each and each.puzzle.idea is puzzle.idea for each in again)


def _in_turn(queues: Sequence[list[Candidate]]) -> list[Candidate]:
    return [each for each in chain.from_iterable(zip_longest(*queues)) if each]


def summary(puzzles: Sequence[Puzzle], shown: Sequence[Puzzle]) -> str:
    """A table by idea: the puzzles of each difficulty, all of them, and the lesson's examples."""
    counts = Counter((each.idea, each.difficulty) for each in puzzles)
    rows: dict[str, list[int]] = {}
    for idea in Idea:
        row = [counts[idea, level] for level in Difficulty]
        rows[idea] = [*row, sum(row), sum(each.idea is idea for each in shown)]
    rows["all"] = [sum(column) for column in zip(*rows.values(), strict=True)]
    heads = [*(level.name.lower() for level in Difficulty), "all", "examples"]
    lines: list[tuple[str, Sequence[object]]] = [("", heads)]
    lines += ((name, row) for name, row in rows.items() if any(row))
    return "\n".join(f"{name:20}" + "".join(f"{n:>9}" for n in row) for name, row in lines)
