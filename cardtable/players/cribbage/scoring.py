"""These functions score cards for the computer players, by ranks alone where speed matters."""

from collections.abc import Iterable
from functools import cache
from itertools import groupby
from math import prod

from cardtable.rules.cards import DECK_RANKS, Cards, Rank
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.cribbage.pegging import scored_by
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.cribbage.show import Peg


def tally(ranks: Iterable[int]) -> int:
    """How many there are of each rank, as one octal digit a rank. Tallies can be added."""
    return sum(8**rank for rank in ranks)


@cache
def rank_points(ranks: int) -> int:
    """Fifteens, pairs and runs in a tally.

    One decision needs thousands of these, and `count_cards` is too slow for that.
    """
    held = [ranks >> 3 * rank & 7 for rank in range(Rank.KING + 1)]
    sums = 1  # byte n is the number of sets that add to n
    points = 0
    for rank, number in enumerate(held):
        for earlier in range(number):
            sums += sums << 8 * min(rank, 10)
            points += 2 * earlier
    for _, neighbours in groupby(held, bool):
        if len(run := list(neighbours)) >= 3:
            points += len(run) * prod(run)
    return points + 2 * (sums >> 8 * 15 & 255)


@cache
def by_starter(ranks: int) -> dict[Rank, int]:
    """The points of a tally of the cards kept, by the rank of the starter."""
    return {rank: rank_points(ranks + tally([rank])) for rank in DECK_RANKS}


def true_claim(table: CribbageTable) -> Peg:
    """Counted afresh: under muggins the legal claims do not stop at the true one."""
    crib = table.phase is CribbagePhase.CRIB
    return Peg(count_cards(table.to_be_counted, table.starter, crib=crib).total)


def pegged_by(pile: Cards) -> int:
    """What the last card makes, without any point for a go."""
    return sum(formation.points for formation in scored_by(pile))
