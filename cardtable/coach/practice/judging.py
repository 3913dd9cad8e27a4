"""This module judges an answer to a puzzle, with reasons that agree with the stored verdict."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event
from typing import NamedTuple

from cardtable.coach.advice import (
    EFFORT,
    Advice,
    advice_on,
    coach_of,
    explained,
    is_plainly_worse,
    is_worse,
)
from cardtable.coach.ideas import Idea
from cardtable.coach.practice.clarity import CLEAR, Clarity
from cardtable.coach.practice.puzzle import Puzzle
from cardtable.players.options import Option
from cardtable.rules.game import move_in
from cardtable.rules.moves import Move


class Judgement(NamedTuple):
    """A judgement is what the coach says of an answer, beside what it says of every move."""

    given: Advice
    advice: list[Advice]  # best first

    @property
    def is_right(self) -> bool:
        return not self.given.is_mistake

    @property
    def best(self) -> Advice:
        return self.advice[0]


def judge(puzzle: Puzzle, answer: Move | str, stop: Event) -> Judgement:
    """Raises IllegalMove, with the reason, for an answer that the rules forbid."""
    puzzle.game.play(answer)
    move, advice = move_in(puzzle.game, answer), solution(puzzle, stop)
    return Judgement(next(each for each in advice if each.move == move), advice)


def solution(puzzle: Puzzle, stop: Event) -> list[Advice]:
    """Every legal move, best first. Just those that the puzzle does not accept are mistakes."""
    return explained(puzzle.view, _options(puzzle, stop))


def idea_of(puzzle: Puzzle, stop: Event) -> Idea | None:
    """What the coach's reason for the best answer turns on."""
    options = _options(puzzle, stop)
    return advice_on(puzzle.view, options[0], options).idea


def _options(puzzle: Puzzle, stop: Event) -> list[Option]:
    coach, accepted = coach_of(puzzle.kind), puzzle.accepted
    found = coach.options(puzzle.view, stop, EFFORT)
    return in_agreement(found, accepted, CLEAR[coach.in_points(accepted[0])])


def in_agreement(
    options: Sequence[Option], accepted: Sequence[Move], clarity: Clarity
) -> list[Option]:
    """Where a hint's search differs from the larger one that set the puzzle, it gives way."""
    best = next(each for each in options if each.move == accepted[0])
    agreed = []
    for option in options:
        seems_worse = is_worse(option, best, in_points=clarity.in_points)
        if option.move not in accepted:
            value = min(option.value, best.value - clarity.least_loss)
            is_plain = is_plainly_worse(option, best, in_points=clarity.in_points)
            agreed.append(option if is_plain else replace(option, value=value, error=0))
        elif seems_worse or option.value > best.value:
            agreed.append(replace(option, value=best.value))
        else:
            agreed.append(option)
    return sorted(
        agreed, key=lambda each: (each is not best, each.move not in accepted, -each.value)
    )
