# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel plays and counts one deal of a variant, with every seat pegging by its habits.

The habits rate a card in 32nds of a point, from the pile, the seat's own cards and who may reply.
A rating is what the card scores plus the trained terms that constants/cribbage_variants.py lists.
"""

from cardtable.players.kernels.constants.cribbage import (
    COUNT_MASK,
    COUNTS,
    EMPTY_HAND,
    FAR_FROM_HOME,
    FIRST_OF_FOUR,
    FOR_HEELS,
    GAPS,
    GOES_OUT,
    HOLES,
    JACK,
    KEPT,
    LIMIT,
    NO_STARTER,
    RANKS,
    RATING_SCALE,
    SHAPES,
    SUIT_BITS,
)
from cardtable.players.kernels.constants.cribbage_variants import (
    BAND_BITS,
    BANDS,
    COMPANIES,
    COMPANY_KINDS,
    CRIB_ROW,
    KEPT_TERMS,
    MOST_RATED_POINTS,
    MOST_SEATS,
    MOST_SIDES,
    MOST_TERMS,
    NEIGHBOUR_TERMS,
    NO_REPLY,
    NOBODY,
    PARTNER_REPLIES,
    POINTS_TERMS,
    REST_TERMS,
    RIVAL_REPLIES,
    ROWS_SIZE,
    SHAPE_TERMS,
    STRAY_PLAY,
    TERMS_OF_A_CARD,
    WITH_PARTNER,
)
from cardtable.players.kernels.cribbage_pegging import PeggingModel
from cardtable.players.kernels.cribbage_variant import VariantTables


class DealInPlay(PeggingModel):
    """This is a deal from the starter on. It is played to its end even after a side is out."""

    def __init__(self, variant: VariantTables) -> None:
        PeggingModel.__init__(self, variant.tables)
        self.variant = variant
        self.lefts = [(seat + 1) % variant.players for seat in range(MOST_SEATS)]
        self.side_of = [seat % variant.sides for seat in range(MOST_SEATS)]
        self.cards, self.starter = [0] * ROWS_SIZE, NO_STARTER
        self.hands, self.held = [EMPTY_HAND] * MOST_SEATS, [variant.kept] * MOST_SEATS
        self.needs, self.made = [HOLES] * MOST_SIDES, [0] * MOST_SIDES
        self.pile = self.turn = 0
        self.gone = 0  # a bit for each seat that has been passed over in this count
        self.winner = NOBODY
        self.terms = [0] * MOST_TERMS

    def resume(self, start: "DealInPlay") -> None:
        """Take up the other's play and score, but not its `cards`."""
        self.pile, self.gone = start.pile, start.gone
        self.turn, self.winner = start.turn, start.winner
        for seat in range(MOST_SEATS):
            self.hands[seat], self.held[seat] = start.hands[seat], start.held[seat]
        for side in range(MOST_SIDES):
            self.needs[side], self.made[side] = start.needs[side], start.made[side]

    def score(self, seat: int, points: int) -> None:
        side = self.side_of[seat]
        self.made[side] += points
        if self.made[side] >= self.needs[side] and self.winner == NOBODY:
            self.winner = side

    def turn_starter(self) -> None:
        if self.starter >> SUIT_BITS == JACK:
            self.score(self.variant.players - 1, FOR_HEELS)

    def play(self, rank: int) -> None:
        """Play for the seat on turn. The turn is NOBODY's once the play is over."""
        seat, place = self.turn, self.hands[self.turn] * KEPT
        while self.tables.ranks[place] != rank:
            place += 1
        self.hands[seat] = self.tables.less[place]
        self.held[seat] -= 1
        self.score(seat, self.points(self.pile, rank))
        self.pile = self.laid(self.pile, rank)
        if self.pile:
            for _ in range(self.variant.players):
                self.turn = self.lefts[self.turn]
                if self.tables.lowest[self.hands[self.turn]] + (self.pile & COUNT_MASK) <= LIMIT:
                    return
                self.gone |= 1 << self.turn
            self.score(seat, 1)
        self.pile = self.gone = 0
        if not self.variant.has_one_count:
            for _ in range(self.variant.players):
                self.turn = self.lefts[self.turn]
                if self.held[self.turn]:
                    return
        self.turn = NOBODY

    def play_out(self) -> None:
        while self.turn != NOBODY:
            self.rate_turn()
            self.play(self.tables.ranks[self.places[self.best]])

    def count_hand(self, seat: int) -> int:
        row = seat * KEPT
        a, b, c = self.cards[row], self.cards[row + 1], self.cards[row + 2]
        if self.variant.kept < KEPT:
            return self.variant.count_three(a, b, c, self.starter)
        return self.tables.count(a, b, c, self.cards[row + KEPT - 1], self.starter, False)

    def count_crib(self) -> int:
        a, b, c = self.cards[CRIB_ROW], self.cards[CRIB_ROW + 1], self.cards[CRIB_ROW + 2]
        return self.tables.count(a, b, c, self.cards[CRIB_ROW + KEPT - 1], self.starter, True)

    def lead_of(self, side: int) -> float:
        """What the side has made, less the mean of the others."""
        others = self.made[0] + self.made[1] + self.made[2] - self.made[side]
        return self.made[side] - 1.0 * others / (self.variant.sides - 1)

    def chance_of(self, side: int) -> float:
        """Of winning the game, once everything has been scored."""
        if self.winner != NOBODY:
            return 1.0 if self.winner == side else 0.0
        # The deal moves left, so the side that led is now the last.
        last = self.variant.sides - 1
        dealing = self.needs[0] - self.made[0]
        return self.variant.chance(
            side - 1 if side else last,
            self.needs[1] - self.made[1],
            dealing if last == 1 else self.needs[2] - self.made[2],
            dealing,
        )

    # The habits.

    def company(self) -> int:
        """Who may reply to the seat on turn, for all that it knows."""
        seat = self.lefts[self.turn]
        repliers = kind = 0
        while seat != self.turn:
            if self.held[seat] and not self.gone >> seat & 1:
                if self.side_of[seat] == self.side_of[self.turn]:
                    if not repliers:
                        return PARTNER_REPLIES
                    kind += WITH_PARTNER
                elif not repliers:
                    kind += self.held[seat] < self.held[self.turn]
                repliers += 1
            seat = self.lefts[seat]
        return RIVAL_REPLIES + (repliers - 1) * COMPANY_KINDS + kind if repliers else NO_REPLY

    def find_terms(self, pile: int, company: int, place: int, points: int) -> int:
        """List in `terms` those of the card at this place of a hand. Gives their number."""
        rank, rest = self.tables.ranks[place], self.tables.less[place]
        count = (pile & COUNT_MASK) + self.tables.pips[rank]
        setting = (self.tables.size[rest] - 1) * COMPANIES + company
        row = (setting * COUNTS + count) * RANKS
        neighbours = ((setting * BANDS + (count >> BAND_BITS)) * RANKS + rank) * RANKS
        self.terms[0] = SHAPE_TERMS + (row + rank) * SHAPES + self.shape(pile, rank)
        self.terms[1] = (
            POINTS_TERMS
            + (company * COUNTS + count) * (MOST_RATED_POINTS + 1)
            + min(points, MOST_RATED_POINTS)
        )
        self.terms[2] = REST_TERMS + ((company != NO_REPLY) * COUNTS + count) * FIRST_OF_FOUR + rest
        found = TERMS_OF_A_CARD
        for kept in range(rest * KEPT, rest * KEPT + self.tables.size[rest]):
            self.terms[found] = KEPT_TERMS + row + self.tables.ranks[kept]
            self.terms[found + 1] = NEIGHBOUR_TERMS + neighbours + self.tables.ranks[kept]
            found += 2
        return found

    def rate(self, pile: int, company: int, hand: int, need: int) -> int:
        """How many ranks of the hand fit. Sets their `places` and `ratings`, and the `best`."""
        found, last = 0, -1
        for place in range(hand * KEPT, hand * KEPT + self.tables.size[hand]):
            rank = self.tables.ranks[place]
            if rank != last and (pile & COUNT_MASK) + self.tables.pips[rank] <= LIMIT:
                self.places[found] = place
                found += 1
            last = rank
        self.best = 0
        if found < 2:
            return found
        for choice in range(found):
            points = self.points(pile, self.tables.ranks[self.places[choice]])
            rating = GOES_OUT if points >= need else RATING_SCALE * points
            for term in range(self.find_terms(pile, company, self.places[choice], points)):
                rating += self.variant.habits[self.terms[term]]
            self.ratings[choice] = rating
            if rating >= self.ratings[self.best]:
                self.best = choice
        return found

    def rate_turn(self) -> int:
        side = self.side_of[self.turn]
        need = self.needs[side] - self.made[side] if self.winner == NOBODY else FAR_FROM_HOME
        return self.rate(self.pile, self.company(), self.hands[self.turn], need)

    def likelihood(self, pile: int, company: int, hand: int, rank: int) -> float:
        """How often a player with this hand plays that rank. Call `set_doubt` first."""
        choices = self.rate(pile, company, hand, FAR_FROM_HOME)
        if choices < 2:
            return 1.0
        total = chosen = 0.0
        for choice in range(choices):
            odds = self.fading[min(self.ratings[self.best] - self.ratings[choice], GAPS - 1)]
            total += odds
            if self.tables.ranks[self.places[choice]] == rank:
                chosen = odds
        return (1 - STRAY_PLAY) * chosen / total + STRAY_PLAY / choices
