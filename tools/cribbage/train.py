"""Train the expert's tables from nothing: python -m tools.cribbage.train

Needs the compiled kernels. Discarding depends on how hands peg, and pegging on which hands are
kept, so the two are trained in turn. The chances of winning come last.
"""

import time
import zlib
from array import array
from collections.abc import Iterable
from math import comb, prod, sqrt

import numpy as np

from cardtable.players.cribbage import trained_tables as files
from cardtable.players.cribbage.crib_values import OPPONENTS_CRIB, OWN_CRIB
from cardtable.players.cribbage.encoding import DOUBT, unseen_suits
from cardtable.players.cribbage.seating import STANDARD
from cardtable.players.kernels.constants.cribbage import (
    ALL_SUITS,
    DEALT,
    DECK_SIZE,
    EMPTY_HAND,
    HOLES,
    KEPT,
    NO_STARTER,
    OUR_TOTALS,
    PEG_TOTALS,
    SEATS,
    SUITINGS,
    SUITS,
    THEIR_TOTALS,
)
from cardtable.players.kernels.cribbage_board import BoardOdds
from cardtable.players.kernels.cribbage_search import PeggingSearch
from cardtable.players.kernels.cribbage_tables import COMPILED, HANDS, NUMBERS, LookupTables
from cardtable.rules.cribbage.house import Variant
from tools.cribbage import board
from tools.cribbage.self_play import CribbageSelfPlay

SEED = 1
# Each lesson is the deals played, and how freely worse cards are tried.
FIRST_LESSONS = ((300_000, 0.95), (700_000, 0.9), (1_500_000, 0.85))
LATER_LESSONS = ((3_000_000, 0.85), (7_000_000, 0.85))
TALLIED_DEALS = 6_000_000
# What a point of ours and a point of theirs are worth: pegging evenly, all out, and safely.
STYLE_WEIGHTS = ((1.0, 1.0), (1.0, 0.15), (0.15, 1.0))
ODD_DISCARD = 0.002  # any cards may be kept, or thrown, by some player at some score
GRAIN = 1e-4  # finer than in a game, as these searches are made only once

TWOS, FOURS = ([hand for hand in HANDS if len(hand) == size] for size in (2, 4))


def ways(hand: tuple[int, ...]) -> int:
    return prod(comb(SUITS, hand.count(rank)) for rank in set(hand))


def learn_discards(tables: LookupTables, self_play: CribbageSelfPlay, deals: int) -> None:
    """From the last run: of the times that a set of cards was dealt, how often it was chosen."""
    flushes = [SUITS * (len(set(hand)) == KEPT) for hand in FOURS]
    sets = np.array([(ways(hand) - n, n) for hand, n in zip(FOURS, flushes, strict=True)])
    dealt = deals * np.maximum(sets, 1) * comb(DECK_SIZE - KEPT, 2) / comb(DECK_SIZE, DEALT)
    tables.keeps = (
        (np.reshape(self_play.kept, (SEATS, -1, SUITINGS)) / dealt + ODD_DISCARD).ravel().tolist()
    )
    dealt = (
        deals
        * np.array([ways(hand) for hand in TWOS])
        * comb(DECK_SIZE - 2, KEPT)
        / comb(DECK_SIZE, DEALT)
    )
    tables.throws = (
        (np.reshape(self_play.thrown, (SEATS, -1)) / dealt + ODD_DISCARD).ravel().tolist()
    )


def search_pegging(tables: LookupTables, styles: tuple[tuple[float, float], ...]) -> list[float]:
    """By seat, hand and style, the spreads of what is pegged and lost with the best play."""
    worths = [
        [ours * got - theirs * lost for got in range(OUR_TOTALS) for lost in range(THEIR_TOTALS)]
        for ours, theirs in styles
    ]
    spreads = []
    for dealer in (False, True):
        for hand in FOURS:
            # Neighbours take different suits, so a hand of one rank takes all four.
            unseen = unseen_suits(rank * SUITS + place for place, rank in enumerate(hand))
            position = BoardOdds(tables, dealer, HOLES, HOLES, unseen)
            for worth in worths:
                position.worth = worth
                search = PeggingSearch(tables, position, GRAIN)
                search.set_doubt(DOUBT)
                search.suppose(EMPTY_HAND, ALL_SUITS, NO_STARTER, False)
                search.whole_play(NUMBERS[hand])
                spreads += search.tally
    return spreads


def teach(
    tables: LookupTables, self_play: CribbageSelfPlay, lessons: tuple[tuple[int, float], ...]
) -> None:
    for deals, doubt in lessons:
        self_play.set_doubt(doubt)
        self_play.run(deals, True)
        learn_discards(tables, self_play, deals)


def as_root(chance: float) -> int:
    """A chance in one byte. The square root keeps the small ones apart."""
    return round(255 * sqrt(chance))


def write(name: str, numbers: Iterable[float], variant: Variant = STANDARD) -> None:
    stored = files.in_file_order(array(files.TYPE_CODES[name], numbers))
    files.path_of(name, variant).write_bytes(zlib.compress(stored.tobytes(), 9))


def report(stage: str) -> None:
    print(f"{time.process_time():4.0f} s  {stage}", flush=True)


def main() -> None:
    if not COMPILED:
        raise SystemExit("Compile the kernels first: python -m tools.kernels")
    tables = LookupTables()
    self_play = CribbageSelfPlay(tables, SEED)
    self_play.crib_worth = [
        sign * values[STANDARD][high][low] / 100
        for sign, values in ((-1, OPPONENTS_CRIB), (1, OWN_CRIB))
        for low, high in TWOS
    ]
    teach(tables, self_play, FIRST_LESSONS)
    report("pegging habits, for hands kept by their count alone")
    spreads = np.reshape(search_pegging(tables, STYLE_WEIGHTS[:1]), (-1, 2, PEG_TOTALS))
    self_play.peg_worth = ((spreads[:, 0] - spreads[:, 1]) @ np.arange(PEG_TOTALS)).tolist()
    report("what each hand pegs")
    teach(tables, self_play, LATER_LESSONS)
    report("pegging habits")
    self_play.run(TALLIED_DEALS, False)
    learn_discards(tables, self_play, TALLIED_DEALS)
    outcomes = board.Outcomes(self_play)
    report(str(outcomes))
    roots = [as_root(chance) for chance in search_pegging(tables, STYLE_WEIGHTS)]
    tables.set_pegging(files.spreads_from(roots))
    report("what each hand pegs, in each style")
    tables.races = outcomes.races()
    board.solve(tables, outcomes, SEED)
    report(f"the first dealer wins {tables.board[-1]:.2%}")
    for name in files.TYPES:
        write(name, roots if name == "pegging" else getattr(tables, name))


if __name__ == "__main__":
    main()
