# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel deals the cards that a seat cannot see, as often as each way is likely.

For each hidden part it lists every holding: its ranks, and whether they make a flush. A holding is
weighted by how often it is kept or thrown, and by how well it explains the cards and goes seen.
"""

from cardtable.players.kernels.constants.cribbage import (
    ALL_SUITS,
    COUNT_MASK,
    KEPT,
    LIMIT,
    RANKS,
    SUIT_BITS,
    SUIT_MASK,
    SUITINGS,
    SUITS,
)
from cardtable.players.kernels.constants.cribbage_variants import (
    CRIB_ROW,
    HOLDINGS_SIZE,
    MOST_PARTS,
    MOST_SEATS,
    NOBODY,
    RANDOM_BITS,
    RANDOM_MODULUS,
    RANDOM_MULTIPLIER,
)
from cardtable.players.kernels.cribbage_deal import DealInPlay

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython


def number_of(suits: int) -> int:
    return (suits & 1) + (suits >> 1 & 1) + (suits >> 2 & 1) + (suits >> 3)


class HiddenCards:
    """This follows a deal as one seat saw it, and then fills in the rest of `start` on demand."""

    def __init__(self, start: DealInPlay, seat: int, unseen: list[int], seed: int) -> None:
        """`unseen` has a bit for each suit, by rank."""
        self.start, self.tables, self.seat = start, start.variant.tables, seat
        self.unseen, self.taken = unseen, [0] * RANKS
        self.state = seed % (RANDOM_MODULUS - 1) + 1
        self.parts = self.hands = 0  # The hands come first among the parts.
        if not cython.compiled:
            self.rooms = [0] * MOST_SEATS  # the most pips that each seat has failed to fill
            self.piles, self.companies = [0] * CRIB_ROW, [0] * CRIB_ROW  # as each card was played
            self.places, self.sizes, self.flush_suits, self.holders = (
                [0] * MOST_PARTS for _ in range(4)
            )
            self.firsts = [0] * (MOST_PARTS + 1)  # where each part's holdings start
            self.holdings = [0] * HOLDINGS_SIZE
            self.totals = [0.0] * HOLDINGS_SIZE  # of the part's weights so far

    def know(self, place: int, card: int) -> None:
        self.start.cards[place] = card

    def saw(self, seat: int, card: int) -> None:
        start = self.start
        place = seat * KEPT + start.variant.kept - start.held[seat]
        start.turn, start.cards[place] = seat, card
        self.piles[place], self.companies[place] = start.pile, start.company()
        start.held[seat] -= 1
        start.pile = start.laid(start.pile, card >> SUIT_BITS)
        if not start.pile:
            start.gone = 0

    def saw_go(self, seat: int) -> None:
        self.rooms[seat] = max(self.rooms[seat], LIMIT - (self.start.pile & COUNT_MASK))
        self.start.gone |= 1 << seat

    def saw_last_card(self) -> None:
        for seat in range(MOST_SEATS):
            self.saw_go(seat)
        self.start.pile = self.start.gone = 0

    def prepare(self) -> None:
        """Call it once, after everything seen and before the first `deal`."""
        players, thrown = self.start.variant.players, self.start.variant.thrown
        with cython.nogil:
            for seat in range(players):
                if seat != self.seat and self.start.held[seat]:
                    self._list_hand(seat)
            self.hands = self.parts
            for seat in range(players):
                if seat != self.seat:
                    self._list_part(CRIB_ROW + seat * thrown, thrown, ALL_SUITS, NOBODY, seat)
            if players * thrown < KEPT:
                self._list_part(CRIB_ROW + KEPT - 1, 1, ALL_SUITS, NOBODY, NOBODY)

    def _list_hand(self, seat: int) -> None:
        hidden = seat * KEPT + self.start.variant.kept - self.start.held[seat]
        suits = ALL_SUITS
        for place in range(seat * KEPT, hidden):
            suits &= 1 << (self.start.cards[place] & SUIT_MASK)
        self._list_part(hidden, self.start.held[seat], suits, seat, NOBODY)

    def _list_part(self, place: int, size: int, suits: int, holder: int, thrower: int) -> None:
        """`suits` are those in which it can still be a flush."""
        part, entry, total = self.parts, self.firsts[self.parts], 0.0
        self.places[part], self.sizes[part] = place, size
        self.flush_suits[part], self.holders[part] = suits, holder
        for hand in range(self.tables.starts[size], self.tables.starts[size + 1]):
            ways = self._ways(hand)
            if not ways or (holder != NOBODY and self.tables.lowest[hand] <= self.rooms[holder]):
                continue
            flushes = number_of(self._common_suits(hand, suits))
            weight = 1.0 if holder == NOBODY else self._play_likelihood(holder, hand)
            for suiting in range(SUITINGS):
                sets = flushes if suiting else ways - flushes
                if sets:
                    total += sets * weight * self._habit(hand, suiting == 1, holder, thrower)
                    self.holdings[entry], self.totals[entry] = hand * SUITINGS + suiting, total
                    entry += 1
        self.parts += 1
        self.firsts[self.parts] = entry

    def _habit(self, hand: int, is_flush: bool, holder: int, thrower: int) -> float:
        """How readily these are thrown, or kept with the cards that the seat has played."""
        seat, whole = max(holder, thrower), hand
        if seat == NOBODY:
            return 1.0
        if holder != NOBODY:
            for place in range(seat * KEPT, self.places[self.parts]):
                whole = self.tables.more[whole * RANKS + (self.start.cards[place] >> SUIT_BITS)]
        return self.start.variant.discards[self.start.variant.discard_place(seat, whole, is_flush)]

    def _play_likelihood(self, seat: int, hand: int) -> float:
        """That the seat played as it did, if these are its cards now. It works backwards."""
        likelihood = 1.0
        for place in range(self.places[self.parts] - 1, seat * KEPT - 1, -1):
            rank = self.start.cards[place] >> SUIT_BITS
            hand = self.tables.more[hand * RANKS + rank]
            likelihood *= self.start.likelihood(
                self.piles[place], self.companies[place], hand, rank
            )
        return likelihood

    def _ways(self, hand: int) -> int:
        """How many sets of unseen cards have these ranks."""
        ways, copies, last = 1, 0, -1
        for place in range(hand * KEPT, hand * KEPT + self.tables.size[hand]):
            rank = self.tables.ranks[place]
            copies = copies + 1 if rank == last else 0
            ways = ways * max(number_of(self.unseen[rank]) - copies, 0) // (copies + 1)
            last = rank
        return ways

    def _common_suits(self, hand: int, suits: int) -> int:
        last = -1
        for place in range(hand * KEPT, hand * KEPT + self.tables.size[hand]):
            rank = self.tables.ranks[place]
            suits &= 0 if rank == last else self.unseen[rank]
            last = rank
        return suits

    def deal(self) -> None:
        """Fill the hidden places of `start`, whose starter must be set."""
        # Hands that share a card are all dealt again, so that no seat has first pick.
        while not self._deal_hands():
            pass
        for part in range(self.hands, self.parts):
            while not self._draw(part):
                pass

    def _deal_hands(self) -> bool:
        for rank in range(RANKS):
            self.taken[rank] = 0
        self.taken[self.start.starter >> SUIT_BITS] = 1 << (self.start.starter & SUIT_MASK)
        part = 0
        while part < self.hands and self._draw(part):
            part += 1
        return part == self.hands

    def _draw(self, part: int) -> bool:
        """Draw a holding for the part. Fails if one of its cards has been taken."""
        low, high = self.firsts[part], self.firsts[part + 1] - 1
        mark = self._random() * self.totals[high]
        while low < high:
            middle = (low + high) >> 1
            if self.totals[middle] < mark:
                low = middle + 1
            else:
                high = middle
        hand, first = self.holdings[low] // SUITINGS, self.places[part]
        self._give_suits(part, hand, self.holdings[low] % SUITINGS == 1)
        for place in range(first, first + self.sizes[part]):
            card = self.start.cards[place]
            if self.taken[card >> SUIT_BITS] >> (card & SUIT_MASK) & 1:
                return False
        for place in range(first, first + self.sizes[part]):
            card = self.start.cards[place]
            self.taken[card >> SUIT_BITS] |= 1 << (card & SUIT_MASK)
        if self.holders[part] != NOBODY:
            self.start.hands[self.holders[part]] = hand
        return True

    def _give_suits(self, part: int, hand: int, is_flush: bool) -> None:
        suit = self._any_suit(self._common_suits(hand, self.flush_suits[part])) if is_flush else 0
        while True:
            common, last, left = self.flush_suits[part], -1, 0
            for place in range(self.sizes[part]):
                rank = self.tables.ranks[hand * KEPT + place]
                if not is_flush:
                    left = left & ~(1 << suit) if rank == last else self.unseen[rank]
                    suit, last = self._any_suit(left), rank
                common &= 1 << suit
                self.start.cards[self.places[part] + place] = rank * SUITS + suit
            if is_flush or not common:
                return

    def _any_suit(self, suits: int) -> int:
        self._random()
        for _ in range(self.state * number_of(suits) >> RANDOM_BITS):
            suits &= suits - 1
        return number_of((suits & -suits) - 1)

    def _random(self) -> float:
        self.state = self.state * RANDOM_MULTIPLIER % RANDOM_MODULUS
        return 1.0 * self.state / RANDOM_MODULUS
