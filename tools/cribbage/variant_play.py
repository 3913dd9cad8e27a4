# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel plays deals of a variant for points, to train its habits and to solve its board."""

import cython

from cardtable.players.kernels.constants.cribbage import (
    ALL_SUITS,
    BELOW_ANY_VALUE,
    DECK_SIZE,
    EMPTY_HAND,
    KEPT,
    RANKS,
    RATING_SCALE,
    SUIT_BITS,
    SUIT_MASK,
)
from cardtable.players.kernels.constants.cribbage_variants import (
    CRIB_ROW,
    DEALT_IN_VARIANTS,
    DISCARDS_SIZE,
    MOST_SIDES,
    NOBODY,
    RANDOM_BITS,
    RANDOM_MODULUS,
    RANDOM_MULTIPLIER,
    VARIANT_HABITS_SIZE,
)
from cardtable.players.kernels.cribbage_deal import DealInPlay
from cardtable.players.kernels.cribbage_variant import VariantTables
from tools.cribbage.constants import (
    DAMPING_A_VISIT,
    DISCARD_NOISE,
    FIRST_DAMPING,
    LARGEST_TERM,
    MOST_RECORDS,
    MOST_SCORES,
    VISITS_KEPT,
)
from tools.kernels import check_compiled_alike

check_compiled_alike(cython.compiled)


class VariantSelfPlay:
    """Every seat discards as the club player does, with some noise, and pegs by the habits."""

    crib_worth: list[float]  # laid out as `VariantTables.discards`: what throwing them gains

    def __init__(self, variant: VariantTables, seed: int) -> None:
        self.variant, self.tables, self.state = variant, variant.tables, seed
        self.fresh, self.deal, self.trial = (DealInPlay(variant) for _ in range(3))
        self.deck, self.recorded = list(range(DECK_SIZE)), 0
        if not cython.compiled:
            self.terms, self.visits = [0.0] * VARIANT_HABITS_SIZE, [0.0] * VARIANT_HABITS_SIZE
            self.results = [0.0] * KEPT
            self.offered, self.chosen = [0] * DISCARDS_SIZE, [0] * DISCARDS_SIZE
            # For each deal recorded, what the sides have made after each step, and at its end.
            self.courses = [0] * (MOST_RECORDS * MOST_SCORES * MOST_SIDES)
            self.totals = [0] * (MOST_RECORDS * MOST_SIDES)

    def learn(self, deals: int, straying: float) -> None:
        """Try every card at every choice. `straying` is how often any card is then played."""
        with cython.nogil:
            for term in range(VARIANT_HABITS_SIZE):
                self.visits[term] *= VISITS_KEPT
            for _ in range(deals):
                self._deal()
                while self.deal.turn != NOBODY:
                    choices = self.deal.rate_turn()
                    if choices > 1:
                        self._learn_turn(choices)
                    choice = self._below(choices) if self._random() < straying else self.deal.best
                    self.deal.play(self.tables.ranks[self.deal.places[choice]])

    def record(self, deals: int) -> None:
        """Keep the course of so many deals, at most MOST_RECORDS, for `solve`."""
        with cython.nogil:
            self.recorded = 0
            while self.recorded < min(deals, MOST_RECORDS):
                self._deal()
                self.deal.turn_starter()
                self._note(0)
                step = 1
                while self.deal.turn != NOBODY:
                    self.deal.rate_turn()
                    self.deal.play(self.tables.ranks[self.deal.places[self.deal.best]])
                    self._note(step)
                    step += 1
                for seat in range(self.variant.players):
                    self.deal.score(seat, self.deal.count_hand(seat))
                    self._note(step + seat)
                self.deal.score(self.variant.players - 1, self.deal.count_crib())
                self._note(step + self.variant.players)
                self.recorded += 1

    def _note(self, step: int) -> None:
        first = (self.recorded * MOST_SCORES + step) * MOST_SIDES
        for side in range(MOST_SIDES):
            self.courses[first + side] = self.deal.made[side]
            self.totals[self.recorded * MOST_SIDES + side] = self.deal.made[side]

    def solve(self, knot: int, first: int, second: int, third: int) -> None:
        """Set the board's chances where the sides need so much, from those nearer the end."""
        self.trial.needs = [first, second, third]
        sides = self.variant.sides
        with cython.nogil:
            for side in range(sides):
                self.results[side] = 0.0
            for record in range(self.recorded):
                self.trial.winner = NOBODY
                for side in range(sides):
                    self.trial.made[side] = self.totals[record * MOST_SIDES + side]
                    if self.trial.made[side] >= self.trial.needs[side]:
                        is_race = self.trial.winner != NOBODY
                        self.trial.winner = self._first_out(record) if is_race else side
                for side in range(sides - 1):
                    self.results[side] += self.trial.chance_of(side) / self.recorded
            self.results[sides - 1] = 1.0
            for side in range(sides - 1):
                self.results[sides - 1] -= self.results[side]
            for side in range(sides):
                self.variant.board[knot * sides + side] = self.results[side]

    def _first_out(self, record: int) -> int:
        place = record * MOST_SCORES * MOST_SIDES
        while self.courses[place] < self.trial.needs[place % MOST_SIDES]:
            place += 1
        return place % MOST_SIDES

    def _random(self) -> float:
        self.state = self.state * RANDOM_MULTIPLIER % RANDOM_MODULUS
        return 1.0 * self.state / RANDOM_MODULUS

    def _below(self, limit: int) -> int:
        self._random()
        return self.state * limit >> RANDOM_BITS

    def _deal(self) -> None:
        dealt = self.variant.players * DEALT_IN_VARIANTS
        for place in range(dealt + 2):
            other = place + self._below(DECK_SIZE - place)
            self.deck[place], self.deck[other] = self.deck[other], self.deck[place]
        self.deal.resume(self.fresh)
        self.deal.cards[CRIB_ROW + KEPT - 1] = self.deck[dealt + 1]  # unless a seat fills it
        for seat in range(self.variant.players):
            self._discard(seat)
        self.deal.starter = self.deck[dealt]

    def _discard(self, seat: int) -> None:
        kept, thrown = self.variant.kept, self.variant.thrown
        row, crib = seat * KEPT, CRIB_ROW + seat * thrown
        best, best_one, best_other = BELOW_ANY_VALUE, 0, 0
        for one in range(DEALT_IN_VARIANTS):
            # A single card is thrown as both `one` and `other`.
            for other in range(one + thrown - 1, one + 1 if thrown == 1 else DEALT_IN_VARIANTS):
                self._split(seat, one, other)
                total = 0
                for place in range(DECK_SIZE):
                    if place // DEALT_IN_VARIANTS != seat:
                        self.deal.starter = self.deck[place]
                        total += self.deal.count_hand(seat)
                worth = 1.0 * total / (DECK_SIZE - DEALT_IN_VARIANTS)
                worth += self.crib_worth[self._place(seat, crib, thrown)]
                worth += DISCARD_NOISE * (self._random() - self._random())
                self.offered[self._place(seat, row, kept)] += 1
                self.offered[self._place(seat, crib, thrown)] += 1
                if worth > best:
                    best, best_one, best_other = worth, one, other
        self._split(seat, best_one, best_other)
        self.chosen[self._place(seat, row, kept)] += 1
        self.chosen[self._place(seat, crib, thrown)] += 1
        self.deal.hands[seat] = self._hand(row, kept)

    def _split(self, seat: int, one: int, other: int) -> None:
        row, crib = seat * KEPT, CRIB_ROW + seat * self.variant.thrown
        for place in range(DEALT_IN_VARIANTS):
            card = self.deck[seat * DEALT_IN_VARIANTS + place]
            if place in (one, other):
                self.deal.cards[crib] = card
                crib += 1
            else:
                self.deal.cards[row] = card
                row += 1

    def _place(self, seat: int, first: int, size: int) -> int:
        """Of these of the deal's cards, in the tables of discards."""
        suits = ALL_SUITS
        for place in range(first, first + size):
            suits &= 1 << (self.deal.cards[place] & SUIT_MASK)
        return self.variant.discard_place(seat, self._hand(first, size), suits != 0)

    def _hand(self, first: int, size: int) -> int:
        hand = EMPTY_HAND
        for place in range(first, first + size):
            hand = self.tables.more[hand * RANKS + (self.deal.cards[place] >> SUIT_BITS)]
        return hand

    def _learn_turn(self, choices: int) -> None:
        """Move the ratings toward how the cards came out. Only their differences matter."""
        side, company, mean = self.deal.side_of[self.deal.turn], self.deal.company(), 0.0
        for choice in range(choices):
            self.trial.resume(self.deal)
            self.trial.play(self.tables.ranks[self.deal.places[choice]])
            self.trial.play_out()
            self.results[choice] = (
                RATING_SCALE * self.trial.lead_of(side) - self.deal.ratings[choice]
            )
            mean += self.results[choice] / choices
        for choice in range(choices):
            place = self.deal.places[choice]
            points = self.deal.points(self.deal.pile, self.tables.ranks[place])
            for term in range(self.deal.find_terms(self.deal.pile, company, place, points)):
                self._nudge(self.deal.terms[term], self.results[choice] - mean)

    def _nudge(self, term: int, error: float) -> None:
        self.visits[term] += 1
        moved = self.terms[term] + error / (FIRST_DAMPING + DAMPING_A_VISIT * self.visits[term])
        self.terms[term] = max(-LARGEST_TERM, min(moved, LARGEST_TERM))
        above_zero = self.terms[term] + LARGEST_TERM + 0.5  # so that the cast rounds
        self.variant.habits[term] = cython.cast(cython.int, above_zero) - LARGEST_TERM
