"""This module finds what each solitaire discard is worth, exactly, over the cards not yet seen.

The figures are fractions, so that ties are real ties. None includes the 2 for a cut jack.
"""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from cardtable.players.cribbage.scoring import by_starter, rank_points, tally
from cardtable.rules.cards import DECK, Card, Cards, Rank, without
from cardtable.rules.cribbage.solitaire import SolitaireTable
from cardtable.rules.events import CardMoved, Pile
from cardtable.rules.moves import Discard
from cardtable.rules.view import View


class Expectation(NamedTuple):
    """An expectation is what the hand and the crib count on average after one discard."""

    move: Discard
    hand: Fraction
    least: int  # of the hand alone, as is `most`
    most: int
    crib: Fraction

    @property
    def total(self) -> Fraction:
        return self.hand + self.crib


def best_discard(view: View[SolitaireTable]) -> Discard:
    """Of equally good discards, the first in `legal_moves()`."""
    return max(expectations(view), key=lambda each: each.total).move


def expectations(view: View[SolitaireTable]) -> tuple[Expectation, ...]:
    """One for each discard, in the order of `legal_moves()`."""
    unseen = unseen_cards(view)
    threes = _threes(unseen)
    found = []
    for move in _discards(view):
        counts = _hand_counts(without(view.hand, move.cards), unseen)
        hand = Fraction(sum(counts), len(counts))
        crib = _crib_average(move.cards, unseen, threes)
        found.append(Expectation(move, hand, min(counts), max(counts), crib))
    return tuple(found)


def chances(view: View[SolitaireTable], move: Discard) -> dict[int, Fraction]:
    """The chance of each total that hand plus crib can come to, lowest total first."""
    if move not in _discards(view):
        raise ValueError(f"move must be one of the view's discards, not {move}")
    kept, unseen = without(view.hand, move.cards), unseen_cards(view)
    cribs = [move.cards + hidden for hidden in combinations(unseen, 2)]
    tallies = [tally(card.rank for card in crib) for crib in cribs]
    suits = [{card.suit for card in crib} for crib in cribs]
    ways: Counter[int] = Counter()
    for starter, hand in zip(unseen, _hand_counts(kept, unseen), strict=True):
        cut, flush, nobs = tally([starter.rank]), {starter.suit}, Card(Rank.JACK, starter.suit)
        ways.update(
            hand + rank_points(ranks + cut) + 5 * (held == flush) + (nobs in crib)
            for crib, ranks, held in zip(cribs, tallies, suits, strict=True)
            if starter not in crib
        )
    return {total: Fraction(ways[total], ways.total()) for total in sorted(ways)}


def unseen_cards(view: View[SolitaireTable]) -> Cards:
    """At the discard: the deck, with earlier starters back in it, and the crib's two cards."""
    moved = (event for event in view.events if isinstance(event, CardMoved))
    gone = {event.card for event in moved if event.target is Pile.OUT}
    return tuple(card for card in without(DECK, view.hand) if card not in gone)


def _discards(view: View[SolitaireTable]) -> list[Discard]:
    moves = [move for move in view.legal_moves() if isinstance(move, Discard)]
    if view.kind != "solitaire" or not moves:
        raise ValueError("view must be of solitaire, at the discard")
    return moves


def _hand_counts(kept: Cards, starters: Cards) -> list[int]:
    by_rank, suits = by_starter(tally(card.rank for card in kept)), {card.suit for card in kept}
    is_flush, jacks = len(suits) == 1, {card.suit for card in kept if card.rank is Rank.JACK}
    return [
        by_rank[rank] + is_flush * (len(kept) + (suit in suits)) + (suit in jacks)
        for rank, suit in starters
    ]


def _threes(unseen: Cards) -> dict[int, int]:
    """The number of ways to draw each tally of three cards."""
    left = Counter(card.rank for card in unseen)
    return {
        tally(ranks): prod(comb(left[rank], ranks.count(rank)) for rank in set(ranks))
        for ranks in combinations_with_replacement(left, 3)
    }


def _crib_average(discards: Cards, unseen: Cards, threes: dict[int, int]) -> Fraction:
    size, left = len(unseen), Counter(card.suit for card in unseen)
    # Only for nobs does it matter which of the three cards to come is the starter.
    thrown = tally(card.rank for card in discards)
    points = sum(ways * rank_points(thrown + three) for three, ways in threes.items())
    if discards[0].suit is discards[1].suit:
        points += 5 * comb(left[discards[0].suit], 3)
    nobs = sum(left[card.suit] for card in discards if card.rank is Rank.JACK)
    # An unseen jack needs another of its suit cut, and then to be one of the two face down.
    hidden = sum(left[card.suit] - 1 for card in unseen if card.rank is Rank.JACK)
    return Fraction(points, comb(size, 3)) + (nobs + Fraction(2 * hidden, size - 1)) / size
