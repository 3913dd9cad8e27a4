"""The cribbage club player discards by the odds, and thinks of the reply to each card."""

from collections import Counter
from itertools import combinations
from math import comb
from threading import Event
from typing import NamedTuple

from cardtable.players.cribbage.crib_values import OPPONENTS_CRIB, OWN_CRIB
from cardtable.players.cribbage.scoring import by_starter, pegged_by, tally, true_claim
from cardtable.players.cribbage.seating import (
    STANDARD,
    cards_held,
    is_our_crib,
    point_worth,
    points_needed,
    repliers,
)
from cardtable.rules.cards import DECK, Card, Cards, Rank, without
from cardtable.rules.cribbage.house import Variant
from cardtable.rules.cribbage.pegging import LIMIT, Called, Go, LastCard, count_of, pips, playable
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.events import since_shuffle
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View


def choose(view: View[CribbageTable], seed: int, stop: Event) -> Move:
    table = view.table
    match table.phase:
        case CribbagePhase.DISCARD:
            values = discard_values(view)
            return Discard(max(values, key=values.__getitem__))
        case CribbagePhase.PLAY:
            return Play(best_card(view))
    return true_claim(table)


# The discard goes by what the hand and the crib will count on average.


def discard_values(view: View[CribbageTable]) -> dict[Cards, float]:
    variant, own_crib = view.table.variant, is_our_crib(view)
    worth = point_worth(view, view.table.dealer)
    return {
        thrown: kept + worth * crib_value(thrown, variant, own_crib=own_crib)
        for thrown, kept in hand_values(view.hand, variant.thrown).items()
    }


def crib_value(thrown: Cards, variant: Variant = STANDARD, *, own_crib: bool) -> float:
    """The average count of a crib that holds these. A partner's crib is taken as one's own."""
    ranks = sorted(card.rank for card in thrown)
    rows = (OWN_CRIB if own_crib else OPPONENTS_CRIB)[variant]
    return rows[ranks[-1] - 1 if len(ranks) > 1 else 0][ranks[0] - 1] / 100


def hand_values(hand: Cards, size: int = 2) -> dict[Cards, float]:
    """For each discard of that size, the exact mean count of the rest over every starter."""
    starters = without(DECK, hand)
    return {
        thrown: _total(without(hand, thrown), starters) / len(starters)
        for thrown in combinations(hand, size)
    }


def _total(kept: Cards, starters: Cards) -> int:
    by_rank = by_starter(tally(card.rank for card in kept))
    total = sum([by_rank[starter.rank] for starter in starters])
    # A starter of any of these suits adds one: for nobs, or as one more card of a flush.
    suits = [card.suit for card in kept if card.rank is Rank.JACK]
    if len({card.suit for card in kept}) == 1:
        total += len(kept) * len(starters)
        suits.append(kept[0].suit)
    return total + sum([starter.suit is suit for suit in suits for starter in starters])


# The play looks one reply ahead.


class Replier(NamedTuple):
    """A replier is a seat that may answer the next card, holding any `held` of `unseen`."""

    worth: float  # of each point that it pegs
    held: int
    unseen: Cards


def best_card(view: View[CribbageTable]) -> Card:
    table, waiting = view.table, _waiting(view)

    def worth(card: Card) -> tuple[bool, float, int]:
        pile = (*table.pile, card)
        points = pegged_by(pile)
        # Between equals the higher card goes: low ones are wanted near 31.
        return points >= points_needed(view), round(points + _outlook(pile, waiting), 6), card.rank

    return max(playable(view.hand, table.pile), key=worth)


def outlook_after(view: View[CribbageTable], card: Card) -> float:
    """The points to expect from the reply to this card: below zero if a rival may well score."""
    return _outlook((*view.table.pile, card), _waiting(view))


def could_be_held(view: View[CribbageTable], seat: int) -> Cards:
    """The cards not seen in this deal, less any that would have fitted when that seat stopped."""
    count = room = 0
    for event in since_shuffle(view.events):
        if isinstance(event, Called):
            count = event.count
        elif isinstance(event, LastCard) or event == Go(seat):
            room = max(room, LIMIT - count)
    seen = set(view.seen_this_deal())
    return tuple(card for card in DECK if card not in seen and pips(card) > room)


def _waiting(view: View[CribbageTable]) -> list[Replier]:
    return [
        Replier(point_worth(view, seat), cards_held(view.table, seat), could_be_held(view, seat))
        for seat in repliers(view)
    ]


def _outlook(pile: Cards, waiting: list[Replier]) -> float:
    """The expected gain from the reply, which the first seat that can makes greedily."""
    if count_of(pile) == LIMIT:
        return 0
    fitting = {card.rank: card for card in playable(DECK, pile)}
    replies = {rank: pegged_by((*pile, card)) for rank, card in fitting.items()}
    outlook = 1.0  # With no reply at all, the go is ours.
    for worth, held, unseen in reversed(waiting):
        copies = Counter(card.rank for card in unseen)
        left, total = len(unseen), 0
        for rank in sorted(replies, key=replies.__getitem__, reverse=True):
            # The hands that have this reply and no better one.
            total += replies[rank] * (comb(left, held) - comb(left - copies[rank], held))
            left -= copies[rank]
        outlook = (worth * total + outlook * comb(left, held)) / comb(len(unseen), held)
    return outlook
