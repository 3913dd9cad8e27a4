"""This module advises on a cribbage discard from the ranks alone, so with no flush and no nobs."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb
from threading import Event
from typing import NamedTuple

from cardtable.coach.advice import Advice
from cardtable.coach.cribbage_reasons.discard_words import OWN_CRIB, THEIR_CRIB
from cardtable.coach.cribbage_reasons.discards import discard_reason
from cardtable.coach.cribbage_reasons.keeps import DiscardSetting
from cardtable.players.cribbage import expert
from cardtable.players.cribbage.scoring import rank_points, tally
from cardtable.players.cribbage.trained_tables import read
from cardtable.players.kernels.constants.cribbage import FIRST_OF_TWO, HANDS_OF_TWO
from cardtable.players.kernels.cribbage_tables import NUMBERS
from cardtable.players.options import Option
from cardtable.rules.cards import DECK, DECK_RANKS, Cards, Rank, without
from cardtable.rules.moves import Move, cards_of
from cardtable.rules.view import View

Pair = tuple[Rank, Rank]
_PAIRS: list[Pair] = list(combinations_with_replacement(DECK_RANKS, 2))


class RankAdvice(NamedTuple):
    """This is the advice on a hand that was given without suits.

    The suits in its moves are stand-ins, which must not be shown.
    """

    advice: list[Advice]
    chances: Mapping[Move, Mapping[int, float]]  # as `Coach.chances` gives them
    with_crib: bool  # whether those totals include the crib


def consider_ranks(view: View, stop: Event) -> RankAdvice:
    """Each different discard in points, best first, whatever the suits in the view.

    The expert's chance of winning cannot leave out suits, so the score is not weighed.
    """
    alone = view.kind == "solitaire"
    own_crib = alone or view.table.dealer == view.seat
    habits = dict.fromkeys(_PAIRS, 1.0) if alone else _habits(dealing=not own_crib)
    searched = [] if alone else expert.options(view, 0, stop)
    pegging = {each.move: each.figures["pegging"] for each in searched}
    different = {tuple(card.rank for card in cards_of(move)): move for move in view.legal_moves()}
    options, chances = [], {}
    for move in different.values():
        hand, both = _chances(view.hand, cards_of(move), habits)
        crib = _mean(both) - _mean(hand)
        figures = {"hand": _mean(hand), "least": min(hand), "most": max(hand), "crib": crib}
        figures |= {} if alone else {"pegging": pegging[move]}
        value = _mean(hand) + (crib if own_crib else -crib) + figures.get("pegging", 0)
        options.append(Option(move, value, figures=figures))
        chances[move] = both if alone else hand
    options.sort(key=lambda each: -each.value)
    whose, worth = (OWN_CRIB, 1) if own_crib else (THEIR_CRIB, -1)
    setting = DiscardSetting(view.hand, without(DECK, view.hand), whose, worth, has_suits=False)
    advice = [
        Advice(
            each.move,
            each.value,
            discard_reason(setting, each, options),
            in_points=True,
            cost=options[0].value - each.value,
            margin=0,
            figures=each.figures,
        )
        for each in options
    ]
    return RankAdvice(advice, chances, with_crib=alone)


def _habits(*, dealing: bool) -> dict[Pair, float]:
    """How readily a good opponent throws each two ranks."""
    throws: Sequence[float] = read("throws")
    first = FIRST_OF_TWO - dealing * HANDS_OF_TWO
    return {(low, high): throws[NUMBERS[low - 1, high - 1] - first] for low, high in _PAIRS}


def _chances(
    six: Cards, thrown: Cards, habits: Mapping[Pair, float]
) -> tuple[dict[int, float], dict[int, float]]:
    """The chance of each total of the hand, and of the hand and the crib together."""
    unseen = Counter(card.rank for card in without(DECK, six))
    kept, crib = (tally(card.rank for card in part) for part in (without(six, thrown), thrown))
    hands: dict[int, float] = {}
    both: dict[int, float] = {}
    for starter, copies in unseen.items():
        share, cut = copies / unseen.total(), tally([starter])
        hand, left = rank_points(kept + cut), unseen - Counter([starter])
        hands[hand] = hands.get(hand, 0) + share
        ways = {
            (low, high): habit * (comb(left[low], 2) if low is high else left[low] * left[high])
            for (low, high), habit in habits.items()
        }
        all_ways = sum(ways.values())
        for pair in filter(ways.get, ways):
            total = hand + rank_points(crib + cut + tally(pair))
            both[total] = both.get(total, 0) + share * ways[pair] / all_ways
    return dict(sorted(hands.items())), dict(sorted(both.items()))


def _mean(chances: Mapping[int, float]) -> float:
    return sum(total * chance for total, chance in chances.items())
