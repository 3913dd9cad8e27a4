# cython: annotation_typing=False, infer_types=True
"""This kernel says what a card of the play scores, and which a good player is likely to choose.

A pile is one number, as constants/cribbage.py describes. `passed` means that the player not on turn
has said go.

The habits rate a card in 32nds of a point, from the pile and the player's own cards alone. A
rating is what the card scores plus trained terms: for the pile it leaves, for that pile with each
card kept back, for the new count, and for that count with the cards kept back taken together.
"""

from cardtable.players.kernels.constants.cribbage import (
    CARD_BITS,
    CARD_MASK,
    COUNT_BITS,
    COUNT_MASK,
    COUNT_TERMS,
    COUNTS,
    FACING_AS_MANY,
    FACING_FEWER,
    FACING_NONE,
    FACINGS,
    FIFTEEN,
    FIRST_COUNT_TERM,
    FOR_DOUBLE_PAIR_ROYAL,
    FOR_FIFTEEN,
    FOR_PAIR,
    FOR_PAIR_ROYAL,
    GAPS,
    GOES_OUT,
    KEPT,
    LAST_FIVE_MASK,
    LIMIT,
    NEAR,
    NO_SHAPE,
    PILE_ALONE,
    PILE_TERMS,
    RANKS,
    RATING_SCALE,
    RUN_SHAPE,
    SHAPES,
    SHORTEST_RUN,
)
from cardtable.players.kernels.cribbage_tables import LookupTables

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython


class PeggingModel:
    """This models how a good player pegs. It holds working space, so each thread needs its own."""

    def __init__(self, tables: LookupTables) -> None:
        self.tables = tables
        if not cython.compiled:
            self.fading = [0.0] * GAPS
            self.base, self.pile_terms, self.count_terms = [0] * RANKS, [0] * RANKS, [0] * RANKS
            self.places, self.ratings, self.chances = [0] * KEPT, [0] * KEPT, [0.0] * KEPT
        self.best = 0

    def set_doubt(self, ratio: float) -> None:
        """A card rated one lower is played `ratio` times as often."""
        odds = 1.0
        for gap in range(GAPS):
            self.fading[gap] = odds
            odds *= ratio

    def points(self, pile: int, rank: int) -> int:
        """What the card scores, without any point for a go."""
        count = (pile & COUNT_MASK) + self.tables.pips[rank]
        points = FOR_FIFTEEN if count & FIFTEEN == FIFTEEN else 0  # true of 31 as well
        cards = pile >> COUNT_BITS
        if cards & CARD_MASK == rank + 1:
            if cards >> CARD_BITS & CARD_MASK != rank + 1:
                return points + FOR_PAIR
            if cards >> 2 * CARD_BITS & CARD_MASK != rank + 1:
                return points + FOR_PAIR_ROYAL
            return points + FOR_DOUBLE_PAIR_ROYAL
        seen, size, run = 2 << rank, 1, 0
        while cards and not seen >> (cards & CARD_MASK) & 1:
            seen |= 1 << (cards & CARD_MASK)
            size += 1
            cards >>= CARD_BITS
            if size >= SHORTEST_RUN and seen == (seen & -seen) * ((1 << size) - 1):
                run = size
        return points + run

    def laid(self, pile: int, rank: int) -> int:
        """The pile with the card on it, or the empty pile after 31."""
        count = (pile & COUNT_MASK) + self.tables.pips[rank]
        cards = pile >> COUNT_BITS & LAST_FIVE_MASK
        return 0 if count == LIMIT else (cards << CARD_BITS | rank + 1) << COUNT_BITS | count

    def look(self, pile: int, held: int, facing: int, passed: bool, need: int, rank: int) -> None:
        """Find a rank's terms for `weigh`, for a player with `held` cards against `facing`."""
        count = (pile & COUNT_MASK) + self.tables.pips[rank]
        if count > LIMIT or held < 2:
            return
        stage = (held - 2) * FACINGS
        if passed or not facing:
            stage += FACING_NONE
        else:
            stage += FACING_FEWER if facing < held else FACING_AS_MANY
        row = stage * COUNTS + count
        self.pile_terms[rank] = (
            (row * RANKS + rank) * SHAPES + self.shape(pile, rank)
        ) * PILE_TERMS
        self.count_terms[rank] = FIRST_COUNT_TERM + row * COUNT_TERMS
        points = self.points(pile, rank)
        self.base[rank] = (
            (GOES_OUT if points >= need else RATING_SCALE * points)
            + self.tables.habits[self.pile_terms[rank] + PILE_ALONE]
            + self.tables.habits[self.count_terms[rank]]
        )

    def shape(self, pile: int, rank: int) -> int:
        """What the card offers: a run of four, its step from a near card, or neither."""
        card, cards = rank + 1, pile >> COUNT_BITS
        last, before = cards & CARD_MASK, cards >> CARD_BITS & CARD_MASK
        span = max(card, last, before) - min(card, last, before)
        if before and span <= NEAR + 1 and card != last != before != card:
            return RUN_SHAPE
        return card - last + NEAR + 1 if last and -NEAR <= card - last <= NEAR else NO_SHAPE

    def weigh(self, pile: int, hand: int) -> int:
        """How many ranks of the hand fit. Sets their `places`, `ratings`, `chances` and `best`."""
        size = self.tables.size[hand]
        found, last = 0, -1
        for place in range(hand * KEPT, hand * KEPT + size):
            rank = self.tables.ranks[place]
            if rank != last and (pile & COUNT_MASK) + self.tables.pips[rank] <= LIMIT:
                self.places[found] = place
                found += 1
            last = rank
        self.best, self.chances[0] = 0, 1.0
        if found < 2:
            return found
        for choice in range(found):
            rank = self.tables.ranks[self.places[choice]]
            rest = self.tables.less[self.places[choice]]
            rating = self.base[rank] + self.tables.habits[self.count_terms[rank] + rest]
            for kept in range(rest * KEPT, rest * KEPT + size - 1):
                rating += self.tables.habits[self.pile_terms[rank] + self.tables.ranks[kept]]
            self.ratings[choice] = rating
            if rating >= self.ratings[self.best]:
                self.best = choice
        total = 0.0
        for choice in range(found):
            gap = self.ratings[self.best] - self.ratings[choice]
            self.chances[choice] = self.fading[min(gap, GAPS - 1)]
            total += self.chances[choice]
        scale = 1 / total
        for choice in range(found):
            self.chances[choice] *= scale
        return found
