"""The kernels for three players, four players and five cards take these numbers too.

Seats are numbered from the dealer's left, so the dealer is last. A seat's side is its number modulo
the number of sides, so the dealer's side is last as well.

A change to the size or order of a table means training again: see tools/cribbage/train_variants.py.
"""

from cardtable.players.kernels.constants.cribbage import (
    ALL_HANDS,
    COUNTS,
    FIRST_OF_FOUR,
    HANDS_OF_FOUR,
    HOLES,
    KEPT,
    RANKS,
    SHAPES,
    SUITINGS,
)

MOST_SEATS = 4
MOST_SIDES = 3
NOBODY = -1  # in place of a seat or a side
DEALT_IN_VARIANTS = 5
MOST_CHOICES = 10  # two cards from five
# The cards of a deal lie in rows of KEPT places: one for each seat's hand, and then the crib.
CRIB_ROW = MOST_SEATS * KEPT
ROWS_SIZE = CRIB_ROW + KEPT

# Park and Miller's random numbers, whose arithmetic is the same compiled or not.
RANDOM_BITS = 31
RANDOM_MODULUS = (1 << RANDOM_BITS) - 1
RANDOM_MULTIPLIER = 48271

# A company is who may reply to a card. After the first two, there are four for each number of
# repliers: by whether a partner is among them, and whether the next holds fewer cards than we do.
NO_REPLY, PARTNER_REPLIES, RIVAL_REPLIES = range(3)
WITH_PARTNER = 2
COMPANY_KINDS = 4
COMPANIES = RIVAL_REPLIES + (MOST_SEATS - 1) * COMPANY_KINDS
# A setting is the cards held (two, three or four) by the company.
SETTINGS = (KEPT - 1) * COMPANIES
BAND_BITS = 3  # a band is eight counts
BANDS = COUNTS >> BAND_BITS
MOST_RATED_POINTS = 7  # any more is taken as this

STRAY_PLAY = 0.1  # how often another seat is taken to play any card at all

# Where each kind of term starts in the habits, and what it goes by. The count is the one made.
SHAPE_TERMS = 0  # setting, count, rank and shape
POINTS_TERMS = SHAPE_TERMS + SETTINGS * COUNTS * RANKS * SHAPES  # company, count and points
REST_TERMS = POINTS_TERMS + COMPANIES * COUNTS * (MOST_RATED_POINTS + 1)  # any reply, count, rest
KEPT_TERMS = REST_TERMS + 2 * COUNTS * FIRST_OF_FOUR  # setting, count and a rank kept back
NEIGHBOUR_TERMS = KEPT_TERMS + SETTINGS * COUNTS * RANKS  # setting, band, rank and one kept back
VARIANT_HABITS_SIZE = NEIGHBOUR_TERMS + SETTINGS * BANDS * RANKS * RANKS
TERMS_OF_A_CARD = 3  # and two more for each card kept back
MOST_TERMS = TERMS_OF_A_CARD + 2 * (KEPT - 1)

# By whether the crib is the side's own, by hand and by suiting.
DISCARDS_SIZE = 2 * ALL_HANDS * SUITINGS
DISCARD_SCALE = 255  # cards that are always kept together, or thrown

# With three sides, the board has a knot at needs of 1, 4, 7 and so on, and is straight between.
KNOT_STEP = 3
KNOTS = (HOLES - 1) // KNOT_STEP + 1
CORNERS = 1 << MOST_SIDES
BOARD_SIZE = KNOTS**3 * MOST_SIDES

# A part is a group of hidden cards: what a seat holds, what it threw, or the deck's gift.
MOST_PARTS = 2 * MOST_SEATS
HOLDINGS_SIZE = MOST_SEATS * HANDS_OF_FOUR * SUITINGS
