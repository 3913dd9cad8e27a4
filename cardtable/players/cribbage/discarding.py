"""Choosing two cards for the crib by what the hand and the crib will count on average."""

from itertools import combinations

from cardtable.players.cribbage.crib_values import OPPONENTS_CRIB, OWN_CRIB
from cardtable.players.cribbage.ranks import by_starter, tally
from cardtable.rules.cards import DECK, Cards, Rank, without


def best_discard(hand: Cards, *, own_crib: bool) -> Cards:
    sign = 1 if own_crib else -1
    kept = hand_values(hand)
    return max(kept, key=lambda thrown: kept[thrown] + sign * crib_value(thrown, own_crib=own_crib))


def crib_value(thrown: Cards, *, own_crib: bool) -> float:
    """The average count of a crib that holds these two."""
    low, high = sorted(card.rank for card in thrown)
    return (OWN_CRIB if own_crib else OPPONENTS_CRIB)[high - 1][low - 1] / 100


def hand_values(hand: Cards) -> dict[Cards, float]:
    """For each discard from six cards, the exact mean count of the rest over the 46 starters."""
    starters = without(DECK, hand)
    return {
        thrown: _total(without(hand, thrown), starters) / len(starters)
        for thrown in combinations(hand, 2)
    }


def _total(kept: Cards, starters: Cards) -> int:
    by_rank = by_starter(tally(card.rank for card in kept))
    total = sum([by_rank[starter.rank] for starter in starters])
    # A starter of any of these suits adds one: for nobs, or as a flush's fifth card.
    suits = [card.suit for card in kept if card.rank is Rank.JACK]
    if len({card.suit for card in kept}) == 1:
        total += 4 * len(starters)
        suits.append(kept[0].suit)
    return total + sum([starter.suit is suit for suit in suits for starter in starters])
