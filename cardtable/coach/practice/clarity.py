"""This module decides whether a decision has a clear answer, by a search larger than a hint's."""

from collections.abc import Sequence
from pkgutil import resolve_name
from threading import Event
from typing import NamedTuple

from cardtable.coach.advice import EFFORT, ROUNDING, coach_of
from cardtable.players.options import Option
from cardtable.rules.moves import Move
from cardtable.rules.view import View

# The searches that take a seed. A game that has none is worked out exactly by its coach.
_SEARCHES = {
    "cribbage": "cardtable.players.cribbage.expert:options",
    "euchre": "cardtable.players.euchre.expert:options",
}
CONFIRMING_EFFORT = 2 * EFFORT
# The coach searches with seed 0.
CONFIRMING_SEED = 1
# A wrong move must lose enough even if sampling has wronged it by this many standard errors.
_ERRORS = 2


class Clarity(NamedTuple):
    """This sets the gap between the accepted moves and the wrong ones, in which none may lie."""

    in_points: bool  # otherwise in the chance of winning
    most_accepted: float
    least_loss: float


# By whether values are in points. In a close game, 1% is nearly half a point of cribbage.
CLEAR = {False: Clarity(False, 0.003, 0.01), True: Clarity(True, 0, 0.3)}


def search(view: View, seed: int, effort: int, stop: Event) -> Sequence[Option]:
    """Every move's value, best first, from deals that no other seed samples."""
    if view.kind not in _SEARCHES:
        return coach_of(view.kind).options(view, stop, effort)
    options: Sequence[Option] = resolve_name(_SEARCHES[view.kind])(view, seed, stop, effort)
    return options


def clear_answers(options: Sequence[Option], clarity: Clarity) -> tuple[Move, ...]:
    """The moves to accept, best first. Empty if none is wrong, or one is neither."""
    costs = [(each, options[0].value - each.value) for each in options]
    accepted = tuple(each.move for each, cost in costs if cost <= clarity.most_accepted + ROUNDING)
    wrong = [each for each, cost in costs if cost - _ERRORS * each.error >= clarity.least_loss]
    return accepted if wrong and len(accepted) + len(wrong) == len(options) else ()
