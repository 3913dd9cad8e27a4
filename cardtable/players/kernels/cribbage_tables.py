# cython: annotation_typing=False, infer_types=True
"""This kernel numbers every cribbage hand, counts it, and holds the trained tables.

A hand of up to four cards, without suits, is one number: its place in HANDS.
"""

from itertools import combinations_with_replacement

from cardtable.players.kernels.constants.cribbage import (
    ALL_HANDS,
    EMPTY_HAND,
    FIFTEEN,
    FIRST_OF_FOUR,
    FIRST_OF_ONE,
    FIRST_OF_THREE,
    FIRST_OF_TWO,
    FOR_FIFTEEN,
    FOR_FLUSH,
    FOR_FULL_FLUSH,
    FOR_PAIR,
    HABITS_SIZE,
    JACK,
    KEPT,
    LIMIT,
    MOST_PIPS,
    PEGGING_SIZE,
    RANKS,
    SHORTEST_RUN,
    SUIT_BITS,
    SUIT_MASK,
    SUITS,
)

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython

HANDS = [
    hand for size in range(KEPT + 1) for hand in combinations_with_replacement(range(RANKS), size)
]
NUMBERS = {hand: number for number, hand in enumerate(HANDS)}
COMPILED = cython.compiled


class LookupTables:
    """These are the tables that the cribbage kernels look things up in.

    Only training writes to them, so any number of threads can share them.
    """

    habits: list[int]  # how a good player pegs: see cribbage_pegging
    # The next three are for the non-dealer, then the dealer.
    keeps: list[float]  # by hand of four, the chance that it is kept: of mixed suits, as a flush
    throws: list[float]  # by hand of two, the chance that it is thrown
    pegging: list[float]  # by hand of four and style: chances of pegging 0-15, of losing 0-15
    # These two are by the points that the non-dealer needs, then the dealer.
    races: list[float]  # the non-dealer's chance of being first when both would peg out
    board: list[float]  # the dealer's chance of winning, before the deal

    def __init__(self) -> None:
        self.pips = [min(rank + 1, MOST_PIPS) for rank in range(RANKS)]
        # The first hand of each size.
        self.starts = [
            EMPTY_HAND,
            FIRST_OF_ONE,
            FIRST_OF_TWO,
            FIRST_OF_THREE,
            FIRST_OF_FOUR,
            ALL_HANDS,
        ]
        self.size = [len(hand) for hand in HANDS]
        # The pips of its lowest card. The empty hand never fits on a pile.
        self.lowest = [min(hand[0] + 1, MOST_PIPS) if hand else LIMIT + 1 for hand in HANDS]
        # Four places for each hand: the rank there, and the hand without it.
        self.ranks = [rank for hand in HANDS for rank in (*hand, -1, -1, -1, -1)[:KEPT]]
        self.less = [NUMBERS[hand[:n] + hand[n + 1 :]] for hand in HANDS for n in range(KEPT)]
        # Thirteen places for each: the cards of that rank, the hand with one more, and its count
        # with that starter.
        self.copies = [hand.count(rank) for hand in HANDS for rank in range(RANKS)]
        self.more = [
            NUMBERS[tuple(sorted((*hand, n)))]
            for hand in HANDS[:FIRST_OF_FOUR]
            for n in range(RANKS)
        ]
        self.counts = [0] * (ALL_HANDS * RANKS)
        self._sums, self._copies = [0] * (FIFTEEN + 1), [0] * (RANKS + 1)
        if not cython.compiled:
            vars(self).update(habits=[0] * HABITS_SIZE, pegging=[0.0] * PEGGING_SIZE)
        with cython.nogil:
            for number in range(FIRST_OF_THREE, ALL_HANDS):
                self._count(number)

    # Assigning to a whole C array copies it on the stack, and these two could overflow a thread's.
    def set_habits(self, terms: list[int]) -> None:
        for place, term in zip(range(HABITS_SIZE), terms, strict=True):
            self.habits[place] = term

    def set_pegging(self, chances: list[float]) -> None:
        for place, chance in zip(range(PEGGING_SIZE), chances, strict=True):
            self.pegging[place] = chance

    def _count(self, hand: int) -> None:
        """Fifteens, pairs and runs, with each starter."""
        for total in range(FIFTEEN + 1):
            self._sums[total] = total == 0  # how many sets of the cards add up to this
        for rank in range(RANKS + 1):
            self._copies[rank] = 0
        pairs = 0
        for place in range(hand * KEPT, hand * KEPT + self.size[hand]):
            held = self.ranks[place]
            for total in range(FIFTEEN, self.pips[held] - 1, -1):
                self._sums[total] += self._sums[total - self.pips[held]]
            pairs += self._copies[held]
            self._copies[held] += 1
        for starter in range(RANKS):
            if self._copies[starter] < SUITS:
                fifteens = self._sums[FIFTEEN] + self._sums[FIFTEEN - self.pips[starter]]
                points = FOR_FIFTEEN * fifteens + FOR_PAIR * (pairs + self._copies[starter])
                self._copies[starter] += 1
                self.counts[hand * RANKS + starter] = points + self._runs()
                self._copies[starter] -= 1

    def _runs(self) -> int:
        length, ways = 0, 1
        for rank in range(RANKS + 1):
            if self._copies[rank]:
                length += 1
                ways *= self._copies[rank]
            elif length >= SHORTEST_RUN:
                return length * ways
            else:
                length, ways = 0, 1
        return 0

    def hand_of(self, a: int, b: int, c: int, d: int) -> int:
        """The number of four cards."""
        two = self.more[(FIRST_OF_ONE + (a >> SUIT_BITS)) * RANKS + (b >> SUIT_BITS)]
        return self.more[self.more[two * RANKS + (c >> SUIT_BITS)] * RANKS + (d >> SUIT_BITS)]

    def count(self, a: int, b: int, c: int, d: int, starter: int, crib: bool) -> int:
        """What four cards count with their starter."""
        points = self.counts[self.hand_of(a, b, c, d) * RANKS + (starter >> SUIT_BITS)]
        if a & SUIT_MASK == b & SUIT_MASK == c & SUIT_MASK == d & SUIT_MASK:
            points += (
                FOR_FULL_FLUSH if a & SUIT_MASK == starter & SUIT_MASK else 0 if crib else FOR_FLUSH
            )
        nobs = JACK * SUITS + (starter & SUIT_MASK)
        return points + (a == nobs) + (b == nobs) + (c == nobs) + (d == nobs)
