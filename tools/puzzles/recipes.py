"""These recipes say which deals the miner plays, so that the rarer ideas come up often enough."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from cardtable.coach.ideas import Idea
from cardtable.coach.practice.euchre_drill import PLAIN_EUCHRE
from cardtable.players.euchre.alliances import is_defending
from cardtable.players.euchre.strength import trumps_in
from cardtable.rules.cards import Rank
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable, partner_of
from cardtable.rules.euchre.trumps import left_bower
from cardtable.rules.moves import cards_of
from cardtable.rules.ruleset import Options
from cardtable.rules.view import View

Scores = Callable[[Random], tuple[int, ...]]
Test = Callable[[View], bool]

OPTIONS: dict[str, Options] = {"solitaire": {}, "cribbage": {}, "euchre": PLAIN_EUCHRE}


def _always(view: View) -> bool:
    return True


class Recipe(NamedTuple):
    """A recipe is a run of deals from certain scores, and the decisions to take from them."""

    name: str
    deals: int
    scores: Scores
    wants: Test = _always
    goes_on: Test = _always  # a deal is dropped at the first decision that fails this
    # A hunt for rare ideas takes too many deals for experts, so club players play them.
    hunts: tuple[Idea, ...] = ()


def _between(low: int, high: int, apart: int) -> Scores:
    def scores(random: Random) -> tuple[int, ...]:
        while True:
            one, other = (low + int(random.random() * (high + 1 - low)) for _ in range(2))
            if abs(one - other) <= apart:
                return one, other

    return scores


def _one_of(*choices: tuple[int, ...]) -> Scores:
    return lambda random: choices[int(random.random() * len(choices))]


def _is_pegging(view: View[CribbageTable]) -> bool:
    return view.table.phase is CribbagePhase.PLAY


def _is_bidding(view: View[EuchreTable]) -> bool:
    return view.table.phase in (EuchrePhase.ORDER, EuchrePhase.CALL, EuchrePhase.ALONE)


def _is_before_the_lead(view: View[EuchreTable]) -> bool:
    return view.table.phase is not EuchrePhase.PLAY


def _place(view: View[EuchreTable]) -> int:
    """The dealer's left is 1, and the dealer is 0."""
    return (view.seat - view.table.dealer) % view.table.house.players


def _is_first_to_speak(view: View[EuchreTable]) -> bool:
    return view.table.phase is EuchrePhase.ORDER and _place(view) == 1


def _might_donate(view: View[EuchreTable]) -> bool:
    table, side = view.table, view.table.side_of(view.seat)
    is_ahead = table.scores[side] > table.scores[1 - side]
    is_a_bower = table.turned is not None and table.turned.rank is Rank.JACK
    return _is_first_to_speak(view) and is_ahead and is_a_bower


def _might_call(view: View[EuchreTable]) -> bool:
    return view.table.phase is EuchrePhase.CALL and _place(view) in (1, 2)


def _is_defending(view: View[EuchreTable]) -> bool:
    return view.table.phase is EuchrePhase.PLAY and is_defending(view.table, view.seat)


def _faces_a_loner(view: View[EuchreTable]) -> bool:
    table = view.table
    can_march = not table.tricks_of_side(table.side_of(view.seat))
    return _is_defending(view) and bool(table.loners and table.tricks) and can_march


def _has_a_guarded_left(view: View[EuchreTable]) -> bool:
    trump = view.table.trump
    if not trump or not _is_defending(view) or len(view.table.tricks) > 1:
        return False
    trumps = trumps_in(view.hand, trump)
    return len(trumps) == 2 and left_bower(trump) in trumps


def _might_hold_back(view: View[EuchreTable]) -> bool:
    """Whether it may take the trick or leave it to a partner, with few cards to choose among."""
    table, moves = view.table, view.legal_moves()
    trump = table.trump
    if not trump or not table.led or table.loners or len(moves) > 3:
        return False
    if len(table.trick.cards) > 1 and table.trick.winner(trump) != partner_of(view.seat):
        return False
    return len({table.beats(cards_of(move)[0]) for move in moves}) == 2


def _might_be_rare(view: View[EuchreTable]) -> bool:
    return _might_hold_back(view) or _faces_a_loner(view) or _has_a_guarded_left(view)


_EUCHRE = _between(0, 9, apart=4)
_BRIDGE = _one_of((9, 6), (9, 7), (6, 9), (7, 9))
_RARE_PLAYS = (
    Idea.GUARDING_THE_LEFT,
    Idea.SECOND_HAND_LOW,
    Idea.TRUSTING_PARTNER,
    Idea.STOPPING_A_LONER,
)

RECIPES = {
    "solitaire": (Recipe("hands", 3400, _one_of((0,))),),
    "cribbage": (
        Recipe("deals", 900, _between(0, 100, apart=14)),
        Recipe("last street", 1000, _between(88, 114, apart=16)),
        Recipe("last holes", 700, _between(108, 120, apart=9)),
        Recipe("pegging", 400, _between(60, 112, apart=14), _is_pegging),
    ),
    "euchre": (
        Recipe("hands", 360, _EUCHRE),
        Recipe("bids", 500, _EUCHRE, goes_on=_is_before_the_lead),
        Recipe("late bids", 250, _between(6, 9, apart=3), goes_on=_is_bidding),
        Recipe("donating", 3000, _BRIDGE, _might_donate, _is_first_to_speak, (Idea.DONATING,)),
        Recipe("calls", 800, _EUCHRE, _might_call, _is_bidding, (Idea.NEXT, Idea.CROSSING)),
        Recipe("rare plays", 1400, _EUCHRE, _might_be_rare, hunts=_RARE_PLAYS),
    ),
}
