"""Train the tables for three players, four players and five cards, from nothing.

python -m tools.cribbage.train_variants [NAME...]

Needs the compiled kernels. The habits come first, and then the chances of winning.
"""

import sys
from collections.abc import Iterable
from itertools import pairwise, product

from cardtable.players.cribbage.club import crib_value
from cardtable.players.cribbage.trained_tables import BOARD_SCALE, VARIANT_NAMES, untrained
from cardtable.players.kernels.constants.cribbage import HOLES, SUITINGS
from cardtable.players.kernels.constants.cribbage_variants import DISCARD_SCALE, KNOT_STEP
from cardtable.players.kernels.cribbage_tables import COMPILED, HANDS
from cardtable.players.kernels.cribbage_variant import VariantTables
from cardtable.rules.cards import Card, Rank, Suit
from cardtable.rules.cribbage.house import Variant
from tools.cribbage.train import SEED, report, write
from tools.cribbage.variant_play import VariantSelfPlay

# Each lesson is the deals played, and how often any card at all is tried.
LESSONS = ((100_000, 0.3), (300_000, 0.2), (1_600_000, 0.15))
# By the number of sides: the deals played from each place on the board, and the holes between them.
BOARDS = {2: (40_000, 1), 3: (10_000, KNOT_STEP)}
ODD_DISCARD = 3  # of DISCARD_SCALE: any cards may be kept, or thrown, by some player at some score


def self_play_of(variant: Variant, tables: VariantTables, seed: int = SEED) -> VariantSelfPlay:
    def worth(hand: tuple[int, ...], own_crib: bool) -> float:
        if len(hand) != variant.thrown:
            return 0
        thrown = tuple(Card(Rank(rank + 1), Suit.CLUBS) for rank in hand)
        value = crib_value(thrown, variant, own_crib=own_crib)
        return value if own_crib else -value / (tables.sides - 1)

    self_play = VariantSelfPlay(tables, seed)
    self_play.crib_worth = [
        worth(hand, own_crib)
        for own_crib, hand, _ in product((False, True), HANDS, range(SUITINGS))
    ]
    return self_play


def discards(self_play: VariantSelfPlay) -> list[int]:
    """Of the times that a set of cards was dealt, how often it was chosen."""
    return [
        max(ODD_DISCARD, round(DISCARD_SCALE * chosen / max(offered, 1)))
        for chosen, offered in zip(self_play.chosen, self_play.offered, strict=True)
    ]


def solve(self_play: VariantSelfPlay, tables: VariantTables) -> list[float]:
    """Every deal scores, so each place on the board depends only on nearer ones."""
    deals, step = BOARDS[tables.sides]
    self_play.record(deals)
    knots = list(product(range(1, HOLES + 1, step), repeat=tables.sides))
    # Between knots, a deal of almost no points leans on one that is not yet solved.
    tables.set_board([1 / tables.sides] * (len(knots) * tables.sides))
    for knot, needs in sorted(enumerate(knots), key=lambda each: sum(each[1])):
        self_play.solve(knot, needs[0], needs[1], needs[-1])
    return tables.board[: len(knots) * tables.sides]


def as_steps(board: list[float], sides: int) -> list[int]:
    """Each side's chances in turn, as the steps between them, which deflate well."""
    levels = [round(BOARD_SCALE * chance) for side in range(sides) for chance in board[side::sides]]
    return [level - before for before, level in pairwise([0, *levels])]


def train(variant: Variant) -> None:
    name, tables = VARIANT_NAMES[variant], untrained(variant)
    self_play = self_play_of(variant, tables)
    for deals, straying in LESSONS:
        self_play.learn(deals, straying)
    write("habits", tables.habits, variant)
    write("discards", discards(self_play), variant)
    report(f"{name}: pegging habits")
    board = solve(self_play, tables)
    write("steps", as_steps(board, tables.sides), variant)
    report(f"{name}: from no score, the first dealer's side wins {board[-1]:.2%}")


def main(names: Iterable[str]) -> None:
    if not COMPILED:
        raise SystemExit("Compile the kernels first: python -m tools.kernels")
    variants = {name: variant for variant, name in VARIANT_NAMES.items()}
    if set(names) - set(variants):
        raise SystemExit(f"The names are {', '.join(variants)}.")
    for name in names or variants:
        train(variants[name])


if __name__ == "__main__":
    main(sys.argv[1:])
