"""This module gives every legal move, best first, with its value and the reason for it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto
from importlib import import_module
from threading import Event
from typing import Any, Generic, TypeVar

from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason
from cardtable.coach.situation import Situation
from cardtable.players.options import Option
from cardtable.rules.cards import Cards, Suit
from cardtable.rules.game import Game
from cardtable.rules.moves import Deal, Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, excerpt
from cardtable.rules.view import View

# Each module has a COACH, and is imported only when its advice is asked for.
COACHES = {
    "solitaire": "cardtable.coach.solitaire",
    "cribbage": "cardtable.coach.cribbage",
    "euchre": "cardtable.coach.euchre",
}
# The coach thinks this many times as hard as a player at the table.
EFFORT = 3
# The best of several noisy values is flattered, so the margin is wider than the usual two errors.
_ERRORS = 2.5
# Even an unsampled chance of winning rests on learned tables, which are no finer than this.
_FINEST = 0.001
ROUNDING = 1e-9
# A sampled cost between these multiples of its margin may or may not be a mistake.
_DOUBTFUL = 0.5, 2
# A cost that clears its margin by less than this, and by less than the margin, is a close call.
_NARROW = 0.002

GameTable = TypeVar("GameTable")

DEAL = QT_TRANSLATE_NOOP("Reason", "There is nothing to decide until the cards are dealt.")


class Rating(IntEnum):
    """A rating says how a move compares with the best. The greater is the worse."""

    BEST = auto()
    AS_GOOD = auto()
    CLOSE_CALL = auto()
    SLIP = auto()
    MISTAKE = auto()
    BLUNDER = auto()


# The least cost that earns each rating: in points, and in the chance of winning.
LEAST_COST = {Rating.BLUNDER: (2, 0.035), Rating.MISTAKE: (0.75, 0.012), Rating.SLIP: (0, 0)}


@dataclass(frozen=True)
class Advice:
    """This is what the coach says of one move: its value, what it costs, and why."""

    move: Move
    value: float  # points if `in_points`, otherwise the chance of winning the game
    reason: Reason
    in_points: bool
    cost: float  # against the best move
    margin: float  # how far sampling may have put `cost` out
    figures: Mapping[str, float] = field(default_factory=dict)

    @property
    def is_mistake(self) -> bool:
        return self.cost > self.margin + ROUNDING

    @property
    def is_close_call(self) -> bool:
        return _is_close_call(self.cost, self.margin)

    @property
    def idea(self) -> Idea | None:
        return self.reason.idea

    def rating_against(self, best: "Advice") -> Rating:
        if not self.is_mistake:
            return Rating.BEST if self.move == best.move else Rating.AS_GOOD
        if self.is_close_call:
            return Rating.CLOSE_CALL
        unit = 0 if self.in_points else 1
        return next(rating for rating, least in LEAST_COST.items() if self.cost >= least[unit])


def _is_close_call(cost: float, margin: float) -> bool:
    return ROUNDING < cost - margin < min(margin, _NARROW)


def margin_of(option: Option, *, in_points: bool = False) -> float:
    """How far sampling may have put an option's cost out. Values in points are exact."""
    return 0 if in_points else max(_FINEST, _ERRORS * option.error)


def is_worse(option: Option, best: Option, *, in_points: bool = False) -> bool:
    """Whether an option will be called a mistake. Otherwise it is as good as the best."""
    return best.value - option.value > margin_of(option, in_points=in_points) + ROUNDING


def is_plainly_worse(option: Option, best: Option, *, in_points: bool = False) -> bool:
    """Whether an option will be called a mistake, and not a close call."""
    cost, margin = best.value - option.value, margin_of(option, in_points=in_points)
    return is_worse(option, best, in_points=in_points) and not _is_close_call(cost, margin)


class Coach(ABC, Generic[GameTable]):
    """A coach values and explains the moves of one game. Each game has a subclass."""

    @abstractmethod
    def options(self, view: View[GameTable], stop: Event, effort: int) -> Sequence[Option]:
        """Best first, for any move but the deal."""

    @abstractmethod
    def reason(
        self, view: View[GameTable], option: Option, options: Sequence[Option]
    ) -> Reason: ...

    @abstractmethod
    def outlook(self, game: Game, side: int) -> float:
        """What a side can expect, between deals or at the end: its total, or its chance."""

    @abstractmethod
    def unseen(self, view: View[GameTable]) -> Cards: ...

    def suits(self, view: View[GameTable]) -> Sequence[Cards]:
        """The deck in the rows that the play has given it. Empty while the printed suits hold."""
        return ()

    def voids(self, view: View[GameTable]) -> Mapping[int, Sequence[Suit]]:
        """The suits that other seats have shown that they lack."""
        return {}

    def hedged(self, reason: Reason) -> Reason:
        """The reason for either side of a close call, if it does not say so already."""
        return reason

    def in_points(self, move: Move) -> bool:
        return False

    def miscounted(self, game: Game, seat: int) -> int:
        """The points that a seat's counts were out by, high or low."""
        return 0

    def weigh(self, game: Game, advice: Advice) -> float:
        """The cost of a move at this point of the game, in the unit of `outlook`."""
        return advice.cost

    def figures(self, view: View[GameTable], advice: Advice) -> Mapping[str, float]:
        """Those that mean something to a player for this move."""
        return advice.figures

    def chances(self, view: View[GameTable], move: Move) -> Mapping[int, float]:
        """Of each total that a discard can lead to."""
        return {}

    def recall(self, game: Game, view: View[GameTable]) -> tuple[str, Situation] | None:
        """The name of Analyse's question for the seat to move, if it has one, and the answers."""
        return None


def coach_of(kind: str) -> Coach[Any]:
    coach: Coach[Any] = import_module(COACHES[kind]).COACH
    return coach


def advise(view: View) -> list[Advice]:
    """Every legal move, best first. Empty unless it is the seat's turn."""
    if not isinstance(view, View):
        raise ValueError(f"view must be a seat's view of a game, not {excerpt(view)}")
    return consider(view, Event())


def consider(view: View, stop: Event, effort: int = EFFORT) -> list[Advice]:
    coach, moves = coach_of(view.kind), view.legal_moves()
    if moves in ((), (Deal(),)):
        return [Advice(move, 0, Reason(DEAL), True, 0, 0) for move in moves]
    return explained(view, in_step(coach.options(view, stop, effort)))


def options_to_judge(view: View, move: Move, stop: Event) -> Sequence[Option]:
    """Best first, for judging a move that has been made.

    A player's effort settles most moves. Any that it leaves in doubt gets the hint's own search.
    """
    coach = coach_of(view.kind)
    options = coach.options(view, stop, 1)
    made = next(each for each in options if each.move == move)
    margins = (options[0].value - made.value) / margin_of(made)
    is_plain = made.error and not _DOUBTFUL[0] < margins < _DOUBTFUL[1]
    if is_plain or made is options[0] or coach.in_points(move):
        return in_step(options)
    return in_step(coach.options(view, stop, EFFORT))


def in_step(options: Sequence[Option]) -> list[Option]:
    """A move that does worse than a mistake is not let off because it was sampled less surely."""
    stepped: list[Option] = []
    for option in options:
        mistakes = (a for a in stepped if a.value >= option.value and is_worse(a, options[0]))
        error = min((each.error for each in mistakes), default=option.error)
        stepped.append(replace(option, error=error) if error < option.error else option)
    return stepped


def explained(view: View, options: Sequence[Option]) -> list[Advice]:
    """The advice that a search comes to, given its options with the best first."""
    return [advice_on(view, option, options) for option in options]


def advice_on(view: View, option: Option, options: Sequence[Option]) -> Advice:
    """`options` are all of the coach's for that view, best first."""
    coach = coach_of(view.kind)
    in_points = coach.in_points(option.move)
    return Advice(
        option.move,
        option.value,
        _reason(view, option, options),
        in_points,
        max(0, options[0].value - option.value),
        margin_of(option, in_points=in_points),
        option.figures,
    )


def why_better(view: View, better: Advice, made: Advice) -> Reason:
    """What is good about one move beside the move that was made, and beside no other.

    `made.reason` tells the same difference from the other side, so show only one of the two.
    """
    pair = [Option(a.move, a.value, a.margin / _ERRORS, a.figures) for a in (better, made)]
    return _reason(view, pair[0], pair)


def _reason(view: View, option: Option, options: Sequence[Option]) -> Reason:
    coach, best = coach_of(view.kind), options[0]
    reason = coach.reason(view, option, options)
    rival = options[1] if option is best and options[1:] else option
    margin = margin_of(rival, in_points=coach.in_points(rival.move))
    return coach.hedged(reason) if _is_close_call(best.value - rival.value, margin) else reason
