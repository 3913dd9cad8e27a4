# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel plays one hand of Euchre under any mix of rules, changing it in place."""

from cardtable.players.kernels.constants.euchre import (
    ACE_NO_FACE,
    ALL_MUST_HOLD,
    BLIND,
    CALL,
    CANADIAN,
    DEALER_MUST_HOLD,
    DEFEND,
    DEFEND_ALONE,
    DISCARD,
    FARMERS_HAND,
    LONER_LEAD,
    ORDER,
    OVER,
    PARTNER,
    PLAY,
    SEATS,
    SIDES,
    STICK,
    SUPER_EUCHRE,
    TO_MAKE,
    TRICKS,
)
from cardtable.players.kernels.constants.euchre_variant import (
    AT_ACE,
    AT_JACK,
    AT_JOKER,
    BIG_EUCHRE,
    CARD_BITS,
    CARD_MASK,
    CARDS_UNDER,
    DISCARD_TURNED,
    EUCHRE,
    GIVE,
    GO_UNDER,
    GOING_UNDER,
    HEIGHT_MASK,
    LANE_SHIFT,
    LONE_MARCH,
    MADE,
    MAKE,
    MAKE_ROOM,
    MARCH,
    MAY_CALL_NO_TRUMP,
    NO_TRUMP,
    NOBODY,
    OUTCOMES,
    PARTNERS_BEST,
    PASSED_OUT,
    SAY_ALONE,
    SAY_PASS,
    SAY_REDEAL,
    SAY_TOGETHER,
    THROWN_IN,
    WENT_UNDER,
)

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython

# Compiled, the .pxd brings these in as C.
if not cython.compiled:
    from cardtable.players.kernels.euchre_variant_cards import (
        BIT,
        LANE_OF,
        LEVEL,
        size_of,
        with_bowers,
    )


class VariantHand:
    """This is where one hand stands. A bid and its "alone" or "together" are one move.

    Every set of cards is as dealt until trump is made, and ranked from then on. `gone` is what all
    know to be out of play, `put_away` what each seat alone knows to be, and `voids` the suits that
    each has shown out of. `stock` is the three cards that going under would draw.
    """

    def __init__(self) -> None:
        if not cython.compiled:
            self.held, self.put_away, self.voids = [0] * SEATS, [0] * SEATS, [0] * SEATS

    def begin(
        self, house: int, players: int, dealer: int, deck: int, turned: int, blind_suit: int
    ) -> None:
        """Clear the table for the bidding. `blind_suit` is the dealer's call if the joker is up."""
        self.house, self.players, self.dealer, self.deck = house, players, dealer, deck
        self.up = BIT[turned]
        self.suit = blind_suit if turned == AT_JOKER else turned >> LANE_SHIFT
        self.phase = BLIND if turned == AT_JOKER else ORDER
        self.turn = dealer if turned == AT_JOKER else self.left_of(dealer)
        self.maker = self.taker = NOBODY
        self.thrown_in = self.trumps_led = False
        self.loners = self.sitting_out = self.in_trick = self.size = 0
        self.led = self.best = self.winner = self.made = self.lost = 0
        self.gone = self.stock = 0
        for seat in range(SEATS):
            self.held[seat] = self.put_away[seat] = self.voids[seat] = 0

    def give(self, seat: int, cards: int) -> None:
        self.held[seat] = cards

    def stack(self, stock: int, gone: int) -> None:
        self.stock, self.gone = stock, gone

    def copy(self, other: "VariantHand") -> None:
        self.house, self.players, self.dealer = other.house, other.players, other.dealer
        self.deck, self.up, self.gone, self.stock = other.deck, other.up, other.gone, other.stock
        self.suit, self.phase, self.turn = other.suit, other.phase, other.turn
        self.maker, self.taker, self.thrown_in = other.maker, other.taker, other.thrown_in
        self.loners, self.sitting_out = other.loners, other.sitting_out
        self.in_trick, self.size, self.led = other.in_trick, other.size, other.led
        self.best, self.winner, self.trumps_led = other.best, other.winner, other.trumps_led
        self.made, self.lost = other.made, other.lost
        for seat in range(SEATS):
            self.held[seat], self.voids[seat] = other.held[seat], other.voids[seat]
            self.put_away[seat] = other.put_away[seat]

    def left_of(self, seat: int) -> int:
        return 0 if seat + 1 == self.players else seat + 1

    def next_in_hand(self, seat: int) -> int:
        seat = self.left_of(seat)
        while self.sitting_out >> seat & 1:
            seat = self.left_of(seat)
        return seat

    def is_making(self, seat: int) -> bool:
        return seat == self.maker or (self.players == SEATS and seat == self.maker ^ PARTNER)

    def might_hold(self, seat: int) -> int:
        """The cards that another seat could have, for all that the seat to move knows."""
        dead = self.gone | self.held[self.turn] | self.put_away[self.turn] | self.voids[seat]
        return self.deck & ~(dead if seat == self.taker else dead | self.up)

    def must_call(self) -> bool:
        stuck = self.phase == CALL and self.turn == self.dealer and self.house & STICK != 0
        return stuck or self.phase == BLIND

    def must_go_alone(self) -> bool:
        partners = self.players == SEATS and self.turn == self.dealer ^ PARTNER
        return partners and self.phase == ORDER and self.house & CANADIAN != 0

    def may_make(self, suit: int) -> bool:
        if suit == NO_TRUMP:
            return self.phase == CALL and self.house & MAY_CALL_NO_TRUMP != 0
        if (suit == self.suit) == (self.phase == CALL):
            return False
        if self.held[self.turn] & LANE_OF[suit] & ~BIT[AT_JOKER] or self.must_call():
            return True
        if self.phase == ORDER and self.turn == self.dealer and self.house & DEALER_MUST_HOLD:
            return False
        return not self.house & ALL_MUST_HOLD

    def low_cards(self) -> int:
        """The tens and lower of the seat to move."""
        cards = self.held[self.turn]
        for height in range(AT_JACK, AT_JOKER + 1):
            cards &= ~LEVEL[height]
        return cards

    def may_redeal(self) -> bool:
        if self.phase != ORDER or not self.house & (FARMERS_HAND | ACE_NO_FACE):
            return False
        high = self.held[self.turn] & ~self.low_cards()
        if not high:
            return self.house & FARMERS_HAND != 0
        return self.house & ACE_NO_FACE != 0 and size_of(high) == 1 and high & LEVEL[AT_ACE] != 0

    def may_go_under(self) -> bool:
        is_open = self.phase == ORDER and self.house & GOING_UNDER != 0
        return is_open and size_of(self.low_cards()) >= CARDS_UNDER

    def cards_open(self) -> int:
        """Those that the seat to move may play, discard or give."""
        cards = self.held[self.turn]
        if self.phase == DISCARD and not self.house & DISCARD_TURNED:
            return cards & ~self.up
        return (cards & LANE_OF[self.led] if self.size else 0) or cards

    def stand_in(self, card: int) -> int:
        """Of the cards in hand that equal this one, the highest on lead and else the lowest."""
        rivals = BIT[self.best] if self.size else 0
        for seat in range(self.players):
            if seat != self.turn and not self.sitting_out >> seat & 1:
                rivals |= self.might_hold(seat)
        step, other = -1 if self.size else 1, card
        while 0 <= (other & HEIGHT_MASK) + step <= AT_JOKER and not rivals & BIT[other + step]:
            other += step
            if self.held[self.turn] & BIT[other]:
                card = other
        return card

    def play(self, move: int) -> None:
        seat = self.turn
        if self.phase == PLAY:
            self._play_card(seat, move)
        elif move < MAKE:
            self._part_with(seat, move)
        elif move < SAY_PASS:
            self._make(seat, (move - MAKE) >> 1, move & 1)
        elif move == SAY_PASS:
            self.turn = self.left_of(seat)
            if seat == self.dealer:
                self.phase = CALL if self.phase == ORDER else OVER
        elif move == SAY_REDEAL:
            self.phase, self.thrown_in = OVER, True
        elif move == SAY_TOGETHER and (seat + SEATS - self.dealer - 1) % SEATS < SIDES:
            self.turn = seat ^ PARTNER  # the second defender is asked
        elif move in (SAY_TOGETHER, SAY_ALONE):
            if move == SAY_ALONE:
                self._go_alone(seat)
            self._lead()
        else:
            self.house &= ~GOING_UNDER
            if move != WENT_UNDER:
                self._go_under(seat, move - GO_UNDER)

    def _go_under(self, seat: int, cards: int) -> None:
        for at in range(CARDS_UNDER):
            self.gone |= BIT[cards >> at * CARD_BITS & CARD_MASK]
        self.held[seat] = self.held[seat] & ~self.gone | self.stock

    def _go_alone(self, seat: int) -> None:
        self.loners += 1
        self.sitting_out |= 1 << (seat ^ PARTNER)

    def _make(self, maker: int, trump: int, alone: int) -> None:
        self.maker, self.suit = maker, trump
        self.deck, self.up = with_bowers(self.deck, trump), with_bowers(self.up, trump)
        self.gone = with_bowers(self.gone, trump)
        for seat in range(self.players):
            self.held[seat] = with_bowers(self.held[seat], trump)
        if alone:
            self._go_alone(maker)
        sits_out = self.sitting_out >> self.dealer & 1
        if self.phase != CALL and (self.house & PARTNERS_BEST or not sits_out):
            self.held[self.dealer] |= self.up
            self.taker = maker if sits_out else self.dealer
            self.phase, self.turn = DISCARD, self.dealer
        else:
            self._ask_for_partners_best()

    def _part_with(self, seat: int, card: int) -> None:
        self.held[seat] &= ~BIT[card]
        self.put_away[seat] |= BIT[card]
        if self.phase == DISCARD:
            self._ask_for_partners_best()
        elif self.phase == MAKE_ROOM:
            self.phase, self.turn = GIVE, seat ^ PARTNER
        else:
            self.held[self.maker] |= BIT[card]
            self._ask_defenders()

    def _ask_for_partners_best(self) -> None:
        if self.loners and self.house & PARTNERS_BEST:
            self.phase, self.turn = MAKE_ROOM, self.maker
        else:
            self._ask_defenders()

    def _ask_defenders(self) -> None:
        if self.loners and self.house & DEFEND_ALONE:
            first = self.left_of(self.dealer)
            self.phase, self.turn = DEFEND, self.left_of(first) if self.is_making(first) else first
        else:
            self._lead()

    def _lead(self) -> None:
        by_loner = self.loners != 0 and self.house & LONER_LEAD != 0
        self.phase, self.turn = PLAY, self.next_in_hand(self.maker if by_loner else self.dealer)

    def beats(self, card: int) -> bool:
        """Whether this card would take the lead in a trick that has begun."""
        if card >> LANE_SHIFT == self.best >> LANE_SHIFT:
            return card > self.best
        return card >> LANE_SHIFT == self.suit

    def _play_card(self, seat: int, card: int) -> None:
        self.held[seat] &= ~BIT[card]
        self.gone |= BIT[card]
        if not self.size:
            self.led, self.best, self.winner = card >> LANE_SHIFT, card, seat
        elif self.beats(card):
            self.best, self.winner = card, seat
        if card >> LANE_SHIFT != self.led:
            self.voids[seat] |= LANE_OF[self.led]
        self.size += 1
        self.in_trick |= 1 << seat
        if self.size < self.players - self.loners:
            self.turn = self.next_in_hand(seat)
            return
        if self.is_making(self.winner):
            self.made += 1
        else:
            self.lost += 1
        self.trumps_led |= self.led == self.suit
        self.turn, self.in_trick, self.size = self.winner, 0, 0
        if self.made + self.lost == TRICKS:
            self.phase = OVER

    def is_settled(self) -> bool:
        """Nothing to come can change who has three tricks, or whether they have five."""
        shared = self.made != 0 and self.lost != 0
        return self.phase == OVER or (shared and max(self.made, self.lost) >= TO_MAKE)

    def ending(self) -> int:
        """Of a settled hand."""
        if self.maker == NOBODY:
            return THROWN_IN if self.thrown_in else PASSED_OUT
        if self.made == TRICKS:
            return self.maker * OUTCOMES + (LONE_MARCH if self.loners else MARCH)
        if self.made >= TO_MAKE:
            return self.maker * OUTCOMES + MADE
        big = self.loners == SIDES or (self.house & SUPER_EUCHRE != 0 and self.made == 0)
        return self.maker * OUTCOMES + (BIG_EUCHRE if big else EUCHRE)
