"""A challenge gives a friend the same cards, in the same seat, under the same rules.

Its code names a game, an option, a value, a level or a style by its place in a list, so those
lists may grow only at their ends. Anything else that a game comes to need goes after the last
number here, with zero for the way things are now.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Self, TypeVar

from cardtable.play.challenge_code import NEWER, SmallNumbers, readings_of, write_code
from cardtable.play.line_up import USUAL_LEVEL, LineUp
from cardtable.players import LEVELS
from cardtable.rules.game import (
    Game,
    another_game,
    changed_options,
    head_start_of,
    is_fairly_dealt,
    new_game,
    sides_of,
)
from cardtable.rules.match import match_before
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.ruleset import KINDS, Options, rules_of
from cardtable.storage.sitting import Sitting
from cardtable.storage.statistics import rules_to_record

ARRANGED = QT_TRANSLATE_NOOP(
    "Reason", "This game was set up, not shuffled, so it cannot be sent as a challenge."
)
NOT_BEGUN = QT_TRANSLATE_NOOP("Reason", "Deal the first hand, and then copy the challenge.")

_STYLES = ("steady", "bold", "careful")
Choice = TypeVar("Choice")


class Challenge(NamedTuple):
    game: Game  # before its first move
    length: int  # of the match; 0 for a single game
    seat: int
    computers: tuple[tuple[str, str], ...]  # the level and style of each other seat, in order

    @classmethod
    def of(cls, sitting: Sitting, seat: int) -> Self:
        """For a person's seat. Club players stand in for any other people. Raises Refusal.

        A later game of a match goes alone, since its number does not lead back to the first's.
        Its options hold the first dealer that the match chose.
        """
        played, match = sitting.game, sitting.match
        if not is_fairly_dealt(played):
            raise Refusal(ARRANGED)
        # Or a typed deal number could come back as an unassisted game, with no card yet seen here.
        if sitting.assisted and not played.deals:
            raise Refusal(NOT_BEGUN)
        line_up = LineUp.of(sitting)
        computers = [
            (level, style) if level else (USUAL_LEVEL, _STYLES[0])
            for level, style in zip(line_up.levels, line_up.styles, strict=True)
        ]
        del computers[seat]
        length = match.length if match and not match.results else 0
        return cls(another_game(played, seed=played.seed), length, seat, tuple(computers))

    @classmethod
    def read(cls, text: str) -> Self:
        """From a code, or a message that holds one. Raises Refusal."""
        *longer, shortest = readings_of(text)
        for reading in longer:
            with suppress(Refusal):
                return cls._of_numbers(*reading)
        return cls._of_numbers(*shortest)

    @classmethod
    def _of_numbers(cls, seed: int, numbers: SmallNumbers) -> Self:
        try:
            kind = _one_of(list(KINDS), numbers.take())
            game = new_game(kind, seed=seed, options=_read_options(kind, numbers))
            if length := numbers.take():
                match_before(game, length)
        except Refusal:
            raise Refusal(NEWER) from None
        seats = range(len(sides_of(game)))
        seat = _one_of(seats, numbers.take())
        computers = [
            (_one_of(LEVELS, numbers.take()), _one_of(_STYLES, numbers.take())) for _ in seats[1:]
        ]
        scores = [numbers.take() for _ in game.scores]
        if not numbers.are_used_up or max(scores) > rules_of(kind).greatest_head_start(
            game.options
        ):
            raise Refusal(NEWER)
        game = new_game(kind, seed=seed, options=game.options, scores=scores)
        return cls(game, length, seat, tuple(computers))

    @property
    def kind(self) -> str:
        return self.game.kind

    @property
    def rules(self) -> Options:
        return rules_to_record(self.game)

    @property
    def code(self) -> str:
        numbers = [list(KINDS).index(self.game.kind), *_option_numbers(self.game)]
        numbers += [self.length, self.seat]
        for level, style in self.computers:
            numbers += [LEVELS.index(level), _STYLES.index(style)]
        return write_code(self.game.seed, [*numbers, *head_start_of(self.game)])

    def sitting(self) -> Sitting:
        """It has no stake. It must be vetted, as these cards may have been seen before."""
        seated = [*self.computers[: self.seat], (None, _STYLES[0]), *self.computers[self.seat :]]
        levels, styles = zip(*seated, strict=True)
        sitting = LineUp.of_levels(levels, styles).sit_down(self.game)
        sitting.match = match_before(self.game, self.length) if self.length else None
        sitting.is_challenge = True
        return sitting


def _option_numbers(game: Game) -> list[int]:
    """How many are changed; then for each, how many are skipped to reach it, and its value."""
    changed, skipped = changed_options(game), 0
    numbers = [len(changed)]
    for name, values in rules_of(game.kind).options.items():
        if name in changed:
            numbers += [skipped, values.index(changed[name]) - 1]
        skipped = 0 if name in changed else skipped + 1
    return numbers


def _read_options(kind: str, numbers: SmallNumbers) -> Options:
    known, options, place = list(rules_of(kind).options.items()), {}, -1
    for _ in range(numbers.take()):
        place += numbers.take() + 1
        name, values = _one_of(known, place)
        options[name] = _one_of(values, numbers.take() + 1)
    return options


def _one_of(choices: Sequence[Choice], place: int) -> Choice:
    """The code's check was right, so a choice that is not here belongs to a later release."""
    if place >= len(choices):
        raise Refusal(NEWER)
    return choices[place]
