# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel holds the seating and the trained tables of one variant of cribbage."""

from collections.abc import Iterable

from cardtable.players.kernels.constants.cribbage import (
    ALL_HANDS,
    FIRST_OF_ONE,
    FOR_FLUSH,
    HOLES,
    JACK,
    RANKS,
    SUIT_BITS,
    SUIT_MASK,
    SUITINGS,
    SUITS,
)
from cardtable.players.kernels.constants.cribbage_variants import (
    BOARD_SIZE,
    CORNERS,
    DEALT_IN_VARIANTS,
    KNOT_STEP,
    KNOTS,
    MOST_SIDES,
    VARIANT_HABITS_SIZE,
)
from cardtable.players.kernels.cribbage_tables import LookupTables

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython


class VariantTables:
    """These are a variant's tables. Only training writes to them, so threads can share them."""

    habits: list[int]  # how a good player pegs: see cribbage_deal
    discards: list[int]  # how often cards that were dealt together are kept together, or thrown
    board: list[float]  # by what each side needs before a deal, each side's chance of winning

    def __init__(
        self, tables: LookupTables, players: int, sides: int, kept: int, has_one_count: bool
    ) -> None:
        self.tables, self.players, self.sides = tables, players, sides
        self.kept, self.thrown, self.has_one_count = kept, DEALT_IN_VARIANTS - kept, has_one_count
        if not cython.compiled:
            vars(self).update(habits=[0] * VARIANT_HABITS_SIZE, board=[0.0] * BOARD_SIZE)

    # Assigning to a whole C array copies it on the stack, and these two could overflow a thread's.
    def set_habits(self, terms: list[int]) -> None:
        for place, term in zip(range(VARIANT_HABITS_SIZE), terms, strict=True):
            self.habits[place] = term

    def set_board(self, chances: Iterable[float]) -> None:
        for place, chance in zip(range(BOARD_SIZE), chances, strict=False):
            self.board[place] = chance

    def discard_place(self, seat: int, hand: int, is_flush: bool) -> int:
        """Where `discards` has these cards of that seat's."""
        is_own_crib = seat % self.sides == self.sides - 1
        return (is_own_crib * ALL_HANDS + hand) * SUITINGS + is_flush

    def count_three(self, a: int, b: int, c: int, starter: int) -> int:
        """What a hand of three cards counts with its starter."""
        two = self.tables.more[(FIRST_OF_ONE + (a >> SUIT_BITS)) * RANKS + (b >> SUIT_BITS)]
        three = self.tables.more[two * RANKS + (c >> SUIT_BITS)]
        points = self.tables.counts[three * RANKS + (starter >> SUIT_BITS)]
        if a & SUIT_MASK == b & SUIT_MASK == c & SUIT_MASK:
            points += FOR_FLUSH - (a & SUIT_MASK != starter & SUIT_MASK)
        nobs = JACK * SUITS + (starter & SUIT_MASK)
        return points + (a == nobs) + (b == nobs) + (c == nobs)

    def chance(self, side: int, first: int, second: int, third: int) -> float:
        """A side's chance before a deal, from what each needs. Two sides ignore `third`."""
        if self.sides == MOST_SIDES:
            return self._between_knots(side, first - 1, second - 1, third - 1)
        return self.board[((first - 1) * HOLES + second - 1) * self.sides + side]

    def _between_knots(self, side: int, first: int, second: int, third: int) -> float:
        a, b, c = first // KNOT_STEP, second // KNOT_STEP, third // KNOT_STEP
        past_a, past_b, past_c = first % KNOT_STEP, second % KNOT_STEP, third % KNOT_STEP
        total = 0.0
        for corner in range(CORNERS):
            up_a, up_b, up_c = corner & 1, corner >> 1 & 1, corner >> 2
            weight = (
                (past_a if up_a else KNOT_STEP - past_a)
                * (past_b if up_b else KNOT_STEP - past_b)
                * (past_c if up_c else KNOT_STEP - past_c)
            )
            if weight:
                knot = ((a + up_a) * KNOTS + b + up_b) * KNOTS + c + up_c
                total += weight * self.board[knot * MOST_SIDES + side]
        return total / (KNOT_STEP * KNOT_STEP * KNOT_STEP)
