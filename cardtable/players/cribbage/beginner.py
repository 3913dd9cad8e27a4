"""The cribbage beginner takes the points in plain sight, and never asks what comes next."""

from itertools import combinations
from random import Random
from threading import Event

from cardtable.players.cribbage.scoring import pegged_by, true_claim
from cardtable.players.cribbage.seating import is_our_crib
from cardtable.rules.cards import Card, Cards, Rank, without, write_cards
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.cribbage.pegging import playable
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View


def choose(view: View[CribbageTable], seed: int, stop: Event) -> Move:
    table = view.table
    # Settles choices that look alike to a beginner. Text seeds the same way in every process.
    tie_break = Random(f"{seed} {write_cards(view.hand + table.played)}")
    match table.phase:
        case CribbagePhase.DISCARD:
            return Discard(_discard(view.hand, table.variant.thrown, is_our_crib(view), tie_break))
        case CribbagePhase.PLAY:
            return Play(_play(view.hand, table.pile, tie_break))
    return true_claim(table)


def _discard(hand: Cards, size: int, own_crib: bool, tie_break: Random) -> Cards:
    """Keep the most points as the cards lie, with no thought for the starter."""

    def appeal(thrown: Cards) -> tuple[int, int, float]:
        points = count_cards(without(hand, thrown), None, crib=False).total
        # All that a beginner has heard about the crib is not to give a five away.
        fives = 0 if own_crib else sum(card.rank is Rank.FIVE for card in thrown)
        return points, -fives, tie_break.random()

    return max(combinations(hand, size), key=appeal)


def _play(hand: Cards, pile: Cards, tie_break: Random) -> Card:
    """The card that scores most now, whatever it offers in return. A five is not led."""

    def appeal(card: Card) -> tuple[int, bool, float]:
        return (
            pegged_by((*pile, card)),
            bool(pile) or card.rank is not Rank.FIVE,
            tie_break.random(),
        )

    return max(playable(hand, pile), key=appeal)
