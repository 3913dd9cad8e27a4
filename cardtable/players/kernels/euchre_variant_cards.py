# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel works on sets of cards from any Euchre pack, held as bits.

constants/euchre_variant.py says how cards are numbered: as dealt, and ranked once trump is made.
"""

from cardtable.players.kernels.constants.euchre import LAST_SUIT, SUITS
from cardtable.players.kernels.constants.euchre_variant import (
    AT_JACK,
    AT_JOKER,
    AT_LEFT,
    AT_RIGHT,
    HEIGHT_MASK,
    HEIGHTS,
    LANE,
    NO_TRUMP,
    PLACES,
    STRAINS,
    WHOLE_LANE,
)

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython

# Compiled, these are the C arrays of the same names in the .pxd.
if not cython.compiled:
    # By the bits of one lane: how many cards, the lowest height and the highest.
    LENGTH, BOTTOM, TOP = ([0] * (WHOLE_LANE + 1) for _ in range(3))
    BIT = [0] * PLACES  # by card, the set of it alone
    LANE_OF = [0] * STRAINS  # by suit, the set of its cards
    LEVEL = [0] * HEIGHTS  # by height, the set of such cards in every suit


def _fill_tables() -> None:
    for lane in range(1, WHOLE_LANE + 1):
        LENGTH[lane] = LENGTH[lane >> 1] + (lane & 1)
        BOTTOM[lane] = 0 if lane & 1 else BOTTOM[lane >> 1] + 1
        TOP[lane] = 0 if lane == 1 else TOP[lane >> 1] + 1
    BIT[0] = 1
    for card in range(1, SUITS * LANE - LANE + HEIGHTS):
        BIT[card] = 2 * BIT[card - 1]
    for suit in range(SUITS):
        for height in range(HEIGHTS):
            LANE_OF[suit] |= BIT[suit * LANE + height]
            LEVEL[height] |= BIT[suit * LANE + height]


_fill_tables()


def lane_in(cards: int, suit: int) -> int:
    return cards >> suit * LANE & WHOLE_LANE


def size_of(cards: int) -> int:
    size = 0
    for suit in range(SUITS):
        size += LENGTH[lane_in(cards, suit)]
    return size


def heights_in(cards: int) -> int:
    return (cards | cards >> LANE | cards >> 2 * LANE | cards >> LAST_SUIT * LANE) & WHOLE_LANE


def least(cards: int) -> int:
    """The lowest of one or more cards, whatever its suit."""
    card = BOTTOM[heights_in(cards)]
    while not cards & BIT[card]:
        card += LANE
    return card


def greatest(cards: int) -> int:
    card = LAST_SUIT * LANE + TOP[heights_in(cards)]
    while not cards & BIT[card]:
        card -= LANE
    return card


def nth(cards: int, number: int) -> int:
    """The card so many from the first, in the order of their numbers."""
    suit = 0
    while number >= LENGTH[lane_in(cards, suit)]:
        number -= LENGTH[lane_in(cards, suit)]
        suit += 1
    lane = lane_in(cards, suit)
    for _ in range(number):
        lane &= lane - 1
    return suit * LANE + BOTTOM[lane]


def above(card: int, cards: int) -> int:
    """How many of these cards outrank this one in its suit."""
    return LENGTH[cards >> card + 1 & WHOLE_LANE >> (card & HEIGHT_MASK) + 1]


def with_bowers(cards: int, trump: int) -> int:
    """Cards as dealt, ranked for this trump."""
    if trump == NO_TRUMP:
        return cards
    first, right, left = trump * LANE, trump * LANE + AT_JACK, (LAST_SUIT - trump) * LANE + AT_JACK
    return (
        cards & ~(BIT[right] | BIT[left] | BIT[AT_JOKER])
        | (cards >> left & 1) << first + AT_LEFT
        | (cards >> right & 1) << first + AT_RIGHT
        | (cards >> AT_JOKER & 1) << first + AT_JOKER
    )
