# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel plays one hand of Euchre by the rules, changing it in place."""

from cardtable.players.kernels.constants.euchre import (
    ACE_NO_FACE,
    ACES,
    ALL_MUST_HOLD,
    ALONE,
    BENNY,
    BID,
    BLIND,
    CALL,
    CANADIAN,
    CARDS,
    DEALER_MUST_HOLD,
    DEFEND,
    DEFEND_ALONE,
    DISCARD,
    DRAWN,
    FARMERS_HAND,
    FOR_BIG_EUCHRE,
    FOR_EUCHRE,
    FOR_LONE_MARCH,
    FOR_MAKING,
    FOR_MARCH,
    JOKER,
    LONER_LEAD,
    MOST_MOVES,
    NINES_AND_TENS,
    ORDER,
    OVER,
    PARTNER,
    PASS,
    PLAY,
    REDEAL,
    REDEALT,
    SEAT_MASK,
    SEATS,
    SIDES,
    STICK,
    SUIT_SIZE,
    SUITS,
    SUPER_EUCHRE,
    TO_MAKE,
    TOGETHER,
    TRICKS,
    TRUMP,
    WHOLE_SUIT,
)

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython

# Compiled, the .pxd brings these in as C.
if not cython.compiled:
    from cardtable.players.kernels.euchre_cards import IN_SUIT, SUIT_OF, count, lowest, ranked


class HandState:
    """This is where one hand stands. A bid and its "alone" or "together" are one move.

    `dealt` and `turned` are numbered as dealt, and all other cards are ranked.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.dealt, self.held = [0] * SEATS, [0] * SEATS
            self.played, self.voids = [0] * SEATS, [0] * SEATS
            self.needs, self.won, self.moves = [0] * SIDES, [0] * SIDES, [0] * MOST_MOVES

    def seat_players(self, house: int, dealer: int, need: int, other_need: int) -> None:
        """The needs are the points that sides 0 and 1 lack."""
        self.house, self.dealer = house, dealer
        self.needs[0], self.needs[1] = need, other_need

    def give(self, seat: int, cards: int) -> None:
        self.dealt[seat] = cards

    def turn_up(self, turned: int, blind_suit: int) -> None:
        """Begin the bidding. `blind_suit` is what the dealer calls if the joker is up."""
        self.turned = turned
        self.suit = blind_suit if turned == JOKER else turned // SUIT_SIZE
        self.phase = BLIND if turned == JOKER else ORDER
        self.turn = self.dealer if turned == JOKER else (self.dealer + 1) & SEAT_MASK
        self.maker = -1
        self.ordered = self.redealt = False
        self.loners = self.sitting_out = self.up = self.discard = self.gone = 0
        self.trick = self.size = self.led = self.best = self.winner = 0
        self.won[0] = self.won[1] = 0
        for seat in range(SEATS):
            self.held[seat] = self.played[seat] = self.voids[seat] = 0

    def put_out(self, cards: int) -> None:
        """Before trump is made: these cards, as dealt, went under."""
        self.gone = cards

    def copy(self, other: "HandState") -> None:
        self.house, self.dealer, self.turned = other.house, other.dealer, other.turned
        self.suit, self.phase, self.turn = other.suit, other.phase, other.turn
        self.maker, self.ordered, self.redealt = other.maker, other.ordered, other.redealt
        self.loners, self.sitting_out = other.loners, other.sitting_out
        self.up, self.discard, self.gone = other.up, other.discard, other.gone
        self.trick, self.size, self.led = other.trick, other.size, other.led
        self.best, self.winner = other.best, other.winner
        for side in range(SIDES):
            self.needs[side], self.won[side] = other.needs[side], other.won[side]
        for seat in range(SEATS):
            self.dealt[seat], self.held[seat] = other.dealt[seat], other.held[seat]
            self.played[seat], self.voids[seat] = other.played[seat], other.voids[seat]

    def deck(self) -> int:
        return (1 << CARDS) - 1 if self.house & BENNY else (1 << JOKER) - 1

    def next_in_hand(self, seat: int) -> int:
        seat = (seat + 1) & SEAT_MASK
        while self.sitting_out >> seat & 1:
            seat = (seat + 1) & SEAT_MASK
        return seat

    def outstanding(self) -> int:
        """The cards that, for all the player to move knows, another may yet play."""
        dead = self.gone | self.held[self.turn]
        if self.turn == self.dealer:
            dead |= self.discard
        if not self.ordered or self.sitting_out >> self.dealer & 1:
            dead |= self.up
        return self.deck() & ~dead

    def stand_in(self, card: int) -> int:
        """Of the cards in hand that equal this one, the highest on lead and else the lowest."""
        suit = IN_SUIT[SUIT_OF[card]]
        rivals = self.outstanding() | (1 << self.best if self.size else 0)
        step, other = -1 if self.size else 1, card
        while other + step >= 0 and (suit & ~rivals) >> (other + step) & 1:
            other += step
            if self.held[self.turn] >> other & 1:
                card = other
        return card

    def choices(self) -> list[int]:
        return [self.moves[index] for index in range(self.list_moves())]

    def list_moves(self) -> int:
        """Fill `moves`, with one card from each run of equals, and say how many there are."""
        self.listed = 0
        if self.phase == PLAY:
            self._list_plays()
        elif self.phase == DISCARD:
            cards = self.held[self.turn] & ~self.up
            while cards:
                self._list(lowest(cards))
                cards &= cards - 1
        elif self.phase == DEFEND:
            self._list(TOGETHER)
            self._list(ALONE)
        elif self.phase != OVER:
            self._list_bids()
        return self.listed

    def _list(self, move: int) -> None:
        self.moves[self.listed] = move
        self.listed += 1

    def _list_plays(self) -> None:
        cards, rivals = self.held[self.turn], self.outstanding()
        if self.size:
            cards = cards & IN_SUIT[self.led] or cards
            rivals |= 1 << self.best
        last = -1
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if last < 0 or SUIT_OF[last] != SUIT_OF[card] or rivals & (1 << card) - (1 << last):
                self._list(card)
            elif not self.size:
                self.moves[self.listed - 1] = card
            last = card

    def _list_bids(self) -> None:
        house, cards, dealing = self.house, self.dealt[self.turn], self.turn == self.dealer
        forced = self.phase == BLIND or (self.phase == CALL and dealing and house & STICK != 0)
        ordering = self.phase == ORDER
        must_hold = house & ALL_MUST_HOLD != 0 and not forced
        if ordering and dealing and house & DEALER_MUST_HOLD:
            must_hold = True
        for suit in range(SUITS):
            if (suit == self.suit) == (self.phase == CALL):
                continue
            if must_hold and not cards >> SUIT_SIZE * suit & WHOLE_SUIT:
                continue
            if not (ordering and house & CANADIAN and self.turn == self.dealer ^ PARTNER):
                self._list(BID + 2 * suit)
            self._list(BID + 2 * suit + 1)
        if not forced:
            self._list(PASS)
        if ordering and house & (FARMERS_HAND | ACE_NO_FACE):
            high = cards & ~NINES_AND_TENS
            lone_ace = count(high) == 1 and high & ACES != 0
            if (house & ACE_NO_FACE and lone_ace) or (house & FARMERS_HAND and not high):
                self._list(REDEAL)

    def play(self, move: int) -> None:
        seat = self.turn
        if self.phase == PLAY:
            self._play_card(seat, move)
        elif self.phase == DISCARD:
            self.discard = 1 << move
            self.held[seat] &= ~self.discard
            self._ask_defenders()
        elif move == TOGETHER:
            if (seat - self.dealer - 1) & SEAT_MASK < SIDES:  # the first of the two defenders
                self.turn = seat ^ PARTNER
            else:
                self._lead()
        elif move == ALONE:
            self._go_alone(seat)
            self._lead()
        elif move == REDEAL:
            self.phase, self.redealt = OVER, True
        elif move == PASS:
            self.turn = (seat + 1) & SEAT_MASK
            if seat == self.dealer:
                self.phase = CALL if self.phase == ORDER else OVER
        else:
            self._make(seat, (move - BID) >> 1, move & 1)

    def _go_alone(self, seat: int) -> None:
        self.loners += 1
        self.sitting_out |= 1 << (seat ^ PARTNER)

    def _make(self, maker: int, trump: int, alone: int) -> None:
        self.maker, self.suit, self.ordered = maker, trump, self.phase != CALL
        self.up, self.gone = ranked(1 << self.turned, trump), ranked(self.gone, trump)
        for seat in range(SEATS):
            self.held[seat] = ranked(self.dealt[seat], trump)
        if alone:
            self._go_alone(maker)
        if self.ordered and not self.sitting_out >> self.dealer & 1:
            self.held[self.dealer] |= self.up
            self.phase, self.turn = DISCARD, self.dealer
        else:
            self._ask_defenders()

    def _ask_defenders(self) -> None:
        if self.loners and self.house & DEFEND_ALONE:
            self.phase, self.turn = (
                DEFEND,
                (self.dealer + 1 + ((self.dealer ^ self.maker) & 1)) & SEAT_MASK,
            )
        else:
            self._lead()

    def _lead(self) -> None:
        by_loner = self.loners != 0 and self.house & LONER_LEAD != 0
        self.phase, self.turn = PLAY, self.next_in_hand(self.maker if by_loner else self.dealer)

    def _play_card(self, seat: int, card: int) -> None:
        bit, suit = 1 << card, SUIT_OF[card]
        self.held[seat] &= ~bit
        self.played[seat] |= bit
        self.gone |= bit
        self.trick |= bit
        if not self.size:
            self.led, self.best, self.winner = suit, card, seat
        elif card > self.best and (suit == TRUMP or suit == self.led):
            self.best, self.winner = card, seat
        if suit != self.led:
            self.voids[seat] |= 1 << self.led
        self.size += 1
        if self.size < SEATS - self.loners:
            self.turn = self.next_in_hand(seat)
            return
        self.won[self.winner & 1] += 1
        self.turn, self.trick, self.size = self.winner, 0, 0
        if self.won[0] + self.won[1] == TRICKS:
            self.phase = OVER

    def is_settled(self) -> bool:
        """Nothing to come can change who has three tricks, or whether they have five."""
        ours, theirs = self.won[0], self.won[1]
        return self.phase == OVER or (ours * theirs != 0 and (ours >= TO_MAKE or theirs >= TO_MAKE))

    def makers_points(self, tricks: int) -> int:
        if tricks == TRICKS:
            return FOR_LONE_MARCH if self.loners else FOR_MARCH
        if tricks >= TO_MAKE:
            return FOR_MAKING
        if self.loners == SIDES or (self.house & SUPER_EUCHRE and not tricks):
            return -FOR_BIG_EUCHRE
        return -FOR_EUCHRE

    def result(self, side: int) -> int:
        """Of a settled hand."""
        if self.maker < 0:
            return REDEALT if self.redealt else DRAWN
        points = self.makers_points(self.won[self.maker & 1])
        return DRAWN + (points if self.maker & 1 == side else -points)
