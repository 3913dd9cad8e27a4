# cython: annotation_typing=False, infer_types=True
"""This kernel plays out deals for points, by the million, to train the expert's tables."""

import cython

from cardtable.players.kernels.constants.cribbage import (
    BELOW_ANY_VALUE,
    DEALT,
    DECK_SIZE,
    FAR_FROM_HOME,
    FIRST_OF_FOUR,
    FIRST_OF_ONE,
    FIRST_OF_TWO,
    FOR_FLUSH,
    FOR_HEELS,
    HABITS_SIZE,
    HAND_TOTALS,
    HANDS_OF_FOUR,
    HANDS_OF_TWO,
    JACK,
    KEEPS_SIZE,
    KEPT,
    PILE_ALONE,
    RANKS,
    RATING_SCALE,
    SEATS,
    STARTERS,
    SUIT_BITS,
    SUIT_MASK,
    SUITINGS,
    SUITS,
    THROWS_SIZE,
)
from cardtable.players.kernels.constants.cribbage_variants import RANDOM_MODULUS, RANDOM_MULTIPLIER
from cardtable.players.kernels.cribbage_pegging import PeggingModel
from cardtable.players.kernels.cribbage_tables import LookupTables
from tools.cribbage.constants import (
    DAMPING_A_VISIT,
    DEALER,
    DISCARD_NOISE,
    FIRST_DAMPING,
    LARGEST_TERM,
    OUTCOMES_SIZE,
    PONE,
    STARTER_PLACE,
    TALLIED_PEGS,
    TALLIED_SHOW,
    TRIAL,
    VISITS_KEPT,
)
from tools.kernels import check_compiled_alike

check_compiled_alike(cython.compiled)


class CribbageSelfPlay(PeggingModel):
    """Two players discard and peg by the tables, and either improve them or tally the results."""

    crib_worth: list[float]  # by seat and hand of two: what throwing it gains
    peg_worth: list[float]  # by seat and hand of four: its net pegging

    def __init__(self, tables: LookupTables, seed: int) -> None:
        PeggingModel.__init__(self, tables)
        self.state = seed
        self.learning = False
        self.deck = list(range(DECK_SIZE))
        if not cython.compiled:
            self.terms, self.visits = [0.0] * HABITS_SIZE, [0.0] * HABITS_SIZE
            self.results, self.pegs = [0.0] * KEPT, [0] * SEATS
            self.kept, self.thrown = [0] * KEEPS_SIZE, [0] * THROWS_SIZE
            # By the non-dealer's and dealer's pegging (heels too), then by what each shows.
            self.outcomes = [0] * OUTCOMES_SIZE
            # By a total that the non-dealer reaches in the play, and the dealer's at that moment.
            self.reached = [0] * (TALLIED_PEGS * TALLIED_PEGS)

    def run(self, deals: int, learning: bool) -> None:
        """Either improve the habits, or tally how deals come out. Discards are always tallied."""
        self.learning = learning
        with cython.nogil:
            for term in range(HABITS_SIZE):
                self.visits[term] *= VISITS_KEPT
            for place in range(KEEPS_SIZE):
                self.kept[place] = 0
            for place in range(THROWS_SIZE):
                self.thrown[place] = 0
            for _ in range(deals):
                self._deal()

    def _random(self) -> float:
        self.state = self.state * RANDOM_MULTIPLIER % RANDOM_MODULUS
        return 1.0 * self.state / RANDOM_MODULUS

    def _swap(self, one: int, other: int) -> None:
        self.deck[one], self.deck[other] = self.deck[other], self.deck[one]

    def _deal(self) -> None:
        for place in range(STARTER_PLACE + 1):
            self._random()
            self._swap(place, place + self.state % (DECK_SIZE - place))
        pone, dealer, starter = self._discard(PONE), self._discard(DEALER), self.deck[STARTER_PLACE]
        self.pegs[PONE], self.pegs[DEALER] = 0, FOR_HEELS if starter >> SUIT_BITS == JACK else 0
        self._play_on(0, pone, dealer, False, PONE)
        if not self.learning:
            a, b = self.deck[KEPT], self.deck[KEPT + 1]
            c, d = self.deck[DEALT + KEPT], self.deck[DEALT + KEPT + 1]
            crib = self.tables.count(a, b, c, d, starter, True)
            pegged = min(self.pegs[PONE], TALLIED_PEGS - 1) * TALLIED_PEGS + min(
                self.pegs[DEALER], TALLIED_PEGS - 1
            )
            shown = min(self._count(DEALT, starter) + crib, TALLIED_SHOW - 1)
            self.outcomes[
                (pegged * HAND_TOTALS + self._count(0, starter)) * TALLIED_SHOW + shown
            ] += 1

    def _count(self, at: int, starter: int) -> int:
        a, b, c, d = self.deck[at], self.deck[at + 1], self.deck[at + 2], self.deck[at + 3]
        return self.tables.count(a, b, c, d, starter, False)

    def _hand(self, at: int) -> int:
        a, b, c, d = self.deck[at], self.deck[at + 1], self.deck[at + 2], self.deck[at + 3]
        return self.tables.hand_of(a, b, c, d)

    def _thrown(self, at: int) -> int:
        return self.tables.more[
            (FIRST_OF_ONE + (self.deck[at + KEPT] >> SUIT_BITS)) * RANKS
            + (self.deck[at + KEPT + 1] >> SUIT_BITS)
        ]

    def _is_flush(self, at: int) -> bool:
        a, b, c, d = self.deck[at], self.deck[at + 1], self.deck[at + 2], self.deck[at + 3]
        return a & SUIT_MASK == b & SUIT_MASK == c & SUIT_MASK == d & SUIT_MASK

    def _discard(self, seat: int) -> int:
        """Move the two cards to throw to the end of the seat's six. Returns the hand kept."""
        at = seat * DEALT
        best, low, high = BELOW_ANY_VALUE, 0, 0
        for second in range(at + 1, at + DEALT):
            for first in range(at, second):
                self._swap(second, at + KEPT + 1)
                self._swap(first, at + KEPT)
                worth = self._worth(seat) + DISCARD_NOISE * self._random()
                if worth > best:
                    best, low, high = worth, first, second
                self._swap(first, at + KEPT)
                self._swap(second, at + KEPT + 1)
        self._swap(high, at + KEPT + 1)
        self._swap(low, at + KEPT)
        hand = self._hand(at)
        self.kept[
            (seat * HANDS_OF_FOUR + hand - FIRST_OF_FOUR) * SUITINGS + self._is_flush(at)
        ] += 1
        self.thrown[seat * HANDS_OF_TWO + self._thrown(at) - FIRST_OF_TWO] += 1
        return hand

    def _worth(self, seat: int) -> float:
        at = seat * DEALT
        hand = self._hand(at)
        # Over all the starters: nobs with about 11 of them, and a flush of five with 9.
        total = (RANKS - 2) * self.tables.copies[hand * RANKS + JACK]
        total += (FOR_FLUSH * STARTERS + RANKS - KEPT) * self._is_flush(at)
        for starter in range(RANKS):
            total += SUITS * self.tables.counts[hand * RANKS + starter]
        for place in range(at, at + DEALT):
            total -= self.tables.counts[hand * RANKS + (self.deck[place] >> SUIT_BITS)]
        crib = self.crib_worth[seat * HANDS_OF_TWO + self._thrown(at) - FIRST_OF_TWO]
        return (
            1.0 * total / STARTERS
            + crib
            + self.peg_worth[seat * HANDS_OF_FOUR + hand - FIRST_OF_FOUR]
        )

    def _peg(self, seat: int, points: int) -> None:
        if seat == PONE and not self.learning:
            for total in range(
                self.pegs[PONE] + 1, min(self.pegs[PONE] + points, TALLIED_PEGS - 1) + 1
            ):
                self.reached[total * TALLIED_PEGS + min(self.pegs[DEALER], TALLIED_PEGS - 1)] += 1
        if seat != TRIAL:
            self.pegs[seat] += points

    def _rate(self, pile: int, hand: int, other: int, passed: bool) -> int:
        held = self.tables.size[hand]
        for place in range(hand * KEPT, hand * KEPT + held):
            self.look(
                pile, held, self.tables.size[other], passed, FAR_FROM_HOME, self.tables.ranks[place]
            )
        return self.weigh(pile, hand)

    def _play_on(self, pile: int, hand: int, other: int, passed: bool, seat: int) -> int:
        """The net pegging from here for `hand`, whose turn it is."""
        if not (hand or other or pile):
            return 0
        choices = self._rate(pile, hand, other, passed)
        if not choices:
            if passed:
                self._peg(seat, 1)
                return 1 - self._play_on(0, other, hand, False, self._next(seat))
            return -self._play_on(pile, other, hand, True, self._next(seat))
        choice = self.best
        if choices > 1 and self.learning:
            choice, luck = 0, self._random()
            while choice < choices - 1 and luck > self.chances[choice]:
                luck -= self.chances[choice]
                choice += 1
        place = self.places[choice]
        if choices > 1 and self.learning and seat != TRIAL:
            self._learn(pile, hand, other, passed, choices)
        return self._lay(pile, place, other, passed, seat)

    def _next(self, seat: int) -> int:
        return seat if seat == TRIAL else 1 - seat

    def _lay(self, pile: int, place: int, other: int, passed: bool, seat: int) -> int:
        rank, hand = self.tables.ranks[place], self.tables.less[place]
        points, after = self.points(pile, rank), self.laid(pile, rank)
        self._peg(seat, points)
        if passed and after:
            return points + self._play_on(after, hand, other, True, seat)
        return points - self._play_on(after, other, hand, False, self._next(seat))

    def _learn(self, pile: int, hand: int, other: int, passed: bool, choices: int) -> None:
        """Try every card, and move the gaps between their ratings towards the gaps found."""
        mean = 0.0
        for choice in range(choices):
            rating = self.ratings[choice]
            self.results[choice] = RATING_SCALE * self._lay(
                pile, self.places[choice], other, passed, TRIAL
            )
            self.results[choice] -= rating
            mean += self.results[choice] / choices
            self._rate(pile, hand, other, passed)  # the trial wrote over the ratings
        for choice in range(choices):
            error = self.results[choice] - mean
            rank = self.tables.ranks[self.places[choice]]
            rest = self.tables.less[self.places[choice]]
            self._nudge(self.pile_terms[rank] + PILE_ALONE, error)
            self._nudge(self.count_terms[rank], error)
            self._nudge(self.count_terms[rank] + rest, error)
            for kept in range(rest * KEPT, rest * KEPT + self.tables.size[rest]):
                self._nudge(self.pile_terms[rank] + self.tables.ranks[kept], error)

    def _nudge(self, term: int, error: float) -> None:
        self.visits[term] += 1
        self.terms[term] += error / (FIRST_DAMPING + DAMPING_A_VISIT * self.visits[term])
        whole = self.tables.habits[term]
        while whole < LARGEST_TERM and self.terms[term] > whole + 0.5:
            whole += 1
        while whole > -LARGEST_TERM and self.terms[term] < whole - 0.5:
            whole -= 1
        self.tables.habits[term] = whole
