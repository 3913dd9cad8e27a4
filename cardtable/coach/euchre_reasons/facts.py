"""These are the things that a seat can tell once trump is made."""

from math import comb

from cardtable.coach.reasons import PARTNER, Reason
from cardtable.players.euchre.alliances import ally_of, is_defending
from cardtable.players.euchre.memory import CardMemory
from cardtable.players.euchre.strength import guards_the_left, low_to_high, trumps_in
from cardtable.rules.cards import Bower, Card, Cards, Suit
from cardtable.rules.euchre.public import TO_MAKE, TRICKS, EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import height, left_bower, named, power, suit_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

# Translations may use this, like the partner, only as the subject of a verb.
OTHER_DEFENDER = QT_TRANSLATE_NOOP("Reason", "the other defender")
# Each of these opens a sentence, and says what every remaining trick is needed for.
NEED_TO_MAKE = QT_TRANSLATE_NOOP("Reason", "You need every trick")
NEED_TO_MARCH = QT_TRANSLATE_NOOP("Reason", "You are playing for all five tricks")
NEED_TO_EUCHRE = QT_TRANSLATE_NOOP("Reason", "A euchre needs every trick that is left")


class PlayFacts:
    """These facts rest on the cards seen and the suits not followed. Two of them are odds."""

    def __init__(self, view: View[EuchreTable]) -> None:
        self.view, self.table, self.seat = view, view.table, view.seat
        table, memory = view.table, CardMemory(view)
        assert table.maker is not None
        self.trump = memory.trump
        picks_up = table.phase is EuchrePhase.DISCARD and table.turned not in view.hand
        self.hand = (*view.hand, table.turned) if picks_up and table.turned else view.hand
        self.trumps = trumps_in(self.hand, self.trump)
        self._held = {seat: memory.might_hold(seat) for seat in memory.others}
        ally = ally_of(table, view.seat)
        self.ally = ally if ally in memory.others else None
        self.ally_name = Reason(PARTNER if table.house.has_partners else OTHER_DEFENDER)
        self.opponents = tuple(seat for seat in memory.others if seat != ally)
        self.to_play = tuple(seat for seat in memory.others if seat not in table.trick.seats)
        self.is_defending = is_defending(table, view.seat)
        self.made = table.tricks_of_side(table.side_of(table.maker))
        self.lost = len(table.tricks) - self.made
        # The tricks of this seat's side, and those against it.
        self.ours, self.theirs = (self.made, self.lost)[:: -1 if self.is_defending else 1]

    @property
    def must_stop_a_loner(self) -> bool:
        """Whether the defence has yet to win a trick, or make sure of this one."""
        table = self.table
        is_ours = table.led and table.trick.winner(self.trump) == self.ally
        is_stopped = self.lost or (is_ours and not self.threats(self.top))
        return self.is_defending and bool(table.loners) and not is_stopped

    @property
    def is_settled(self) -> bool:
        """Whether the points for this hand are already certain."""
        return self.table.is_settled_by(self.made, self.lost)

    @property
    def will_be_settled(self) -> bool:
        """Whether they will be after this trick, if this seat does not beat the cards in it."""
        winners = (not is_defending(self.table, seat) for seat in self._possible_winners)
        return all(
            self.table.is_settled_by(self.made + won, self.lost + (not won)) for won in winners
        )

    @property
    def _possible_winners(self) -> tuple[int, ...]:
        late = (seat for seat in self.to_play if any(map(self.beats, self._held[seat])))
        return (self.table.trick.winner(self.trump), *late)

    def is_stranded(self, card: Card) -> bool:
        """Whether nobody who may win this trick from the seat could lead its suit to the last."""
        if not self.table.led or not self.is_last_choice or self.is_trump(card):
            return False
        return not self.out(self.suit(card), self._possible_winners)

    @property
    def is_last_choice(self) -> bool:
        return len(self.table.tricks) == TRICKS - 2

    def name(self, card: Card) -> Card | Bower:
        return named(card, self.trump)

    def suit(self, card: Card) -> Suit:
        return suit_of(card, self.trump)

    def is_trump(self, card: Card) -> bool:
        return self.suit(card) is self.trump

    def is_higher(self, card: Card, other: Card) -> bool:
        return height(card, self.trump) > height(other, self.trump)

    def length(self, card: Card) -> int:
        """Of this hand's cards in its suit."""
        return len(self.with_it(card)) + 1

    def with_it(self, card: Card) -> Cards:
        """The other cards of its suit in this hand."""
        return tuple(c for c in self.hand if c != card and self.suit(c) is self.suit(card))

    def out(self, suit: Suit, seats: tuple[int, ...] | None = None) -> set[Card]:
        """The cards of a suit that these seats, or else the opponents, might hold."""
        seats = self.opponents if seats is None else seats
        return {card for seat in seats for card in self._held[seat] if self.suit(card) is suit}

    def above(self, card: Card) -> set[Card]:
        """The higher cards of its suit that the opponents might hold."""
        return {each for each in self.out(self.suit(card)) if self.is_higher(each, card)}

    def is_top(self, card: Card) -> bool:
        return not self.above(card)

    @property
    def are_trumps_against(self) -> bool:
        return bool(self.out(self.trump))

    @property
    def may_ally_hold_trumps(self) -> bool:
        return self.ally is not None and bool(self.out(self.trump, (self.ally,)))

    @property
    def has_ally_failed_to_trump(self) -> bool:
        """Whether the ally threw off on a trick that only a trump of theirs could have saved."""
        for trick in self.table.tricks:
            if self.ally not in trick.seats or self.seat not in trick.seats:
                continue
            place = trick.seats.index(self.ally)
            so_far = trick._replace(seats=trick.seats[:place], cards=trick.cards[:place])
            threw = self.suit(trick.cards[place]) not in (trick.led(self.trump), self.trump)
            is_open = self.seat in so_far.seats and not any(map(self.is_trump, so_far.cards))
            if threw and is_open and so_far.winner(self.trump) in self.opponents:
                return True
        return False

    @property
    def can_count_on_ally_trumps(self) -> bool:
        return self.may_ally_hold_trumps and not self.has_ally_failed_to_trump

    def are_likely_to_follow(self, card: Card) -> bool:
        """Whether the odds are that every opponent can follow a lead of this card."""
        suit, foes = self.suit(card), len(self.opponents)
        if not all(self.out(suit, (seat,)) for seat in self.opponents):
            return False
        unseen, out = len(set().union(*self._held.values())), len(self.out(suit))
        # Inclusion and exclusion, over the number of opponents who have none.
        ways = sum(
            (-1) ** void * comb(foes, void) * comb(max(0, unseen - void * len(self.hand)), out)
            for void in range(foes + 1)
        )
        return bool(2 * ways > comb(unseen, out))

    def may_trump(self, seat: int | None, card: Card) -> bool:
        """Whether a seat has shown that it lacks this card's suit, and may still hold a trump."""
        if seat is None or self.is_trump(card):
            return False
        return not self.out(self.suit(card), (seat,)) and bool(self.out(self.trump, (seat,)))

    def threats(self, card: Card) -> set[Card]:
        """The cards with which an opponent who is still to play might beat it in this trick."""
        led = self.table.led or self.suit(card)
        held = (self._held[seat] for seat in self.to_play if seat in self.opponents)
        mine = power(card, self.trump, led)
        return {each for cards in held for each in cards if power(each, self.trump, led) > mine}

    def are_equals(self, card: Card, other: Card) -> bool:
        """Whether no card in another hand or winning this trick, parts them."""
        suit = self.suit(card)
        in_play = self.out(suit, tuple(self._held))
        if self.table.led and self.beats(card) != self.beats(other):
            return False
        return suit is self.suit(other) and all(
            self.is_higher(each, card) == self.is_higher(each, other) for each in in_play
        )

    def is_spare(self, card: Card) -> bool:
        """Whether this side card stands behind a winner of its suit, and so scores only second."""
        winners = filter(self.is_top, self.with_it(card))
        return not self.is_trump(card) and any(self.is_higher(each, card) for each in winners)

    def guards_the_left(self, card: Card) -> bool:
        """Whether it is the left bower's only guard, against one higher trump."""
        left = self.trump is not Suit.NONE and left_bower(self.trump)
        if not left or card == left or card not in self.trumps:
            return False
        return guards_the_left(self.trumps, self.trump) and len(self.above(left)) == 1

    def guarded_by(self, card: Card) -> Card | None:
        """The second-best card of a suit, if this is the only one below it in the hand."""
        rest = self.with_it(card)
        is_guard = len(rest) == 1 and self.is_higher(rest[0], card)
        return rest[0] if is_guard and len(self.above(rest[0])) == 1 else None

    @property
    def top(self) -> Card:
        return self.table.top

    def beats(self, card: Card) -> bool:
        return self.table.beats(card)

    @property
    def may_ally_win(self) -> bool:
        """Whether an ally is still to play, and might hold a card that beats those on the table."""
        if self.ally is None or self.ally not in self.to_play:
            return False
        winners = filter(self.beats, self._held[self.ally])
        return any(not self.is_trump(c) or self.can_count_on_ally_trumps for c in winners)

    @property
    def needs_every_trick(self) -> bool:
        """Whether losing one more trick would lose what is still at stake."""
        is_marching = not self.is_defending and self.made >= TO_MAKE and not self.lost
        return is_marching or self.theirs == TO_MAKE - 1 >= self.ours

    @property
    def need(self) -> Reason:
        """What is at stake, for a seat that needs every trick."""
        if self.is_defending:
            return Reason(NEED_TO_EUCHRE)
        return Reason(NEED_TO_MARCH if self.made >= TO_MAKE else NEED_TO_MAKE)

    def twin(self, card: Card) -> Card | None:
        """Another card in this hand that is its equal."""
        return next((each for each in self.with_it(card) if self.are_equals(each, card)), None)

    @property
    def sure_trumps(self) -> Cards:
        """Those that the other side cannot beat, highest first."""
        return tuple(filter(self.is_top, low_to_high(self.trumps, self.trump)[::-1]))

    def can_beat_a_lead(self, card: Card) -> bool:
        """Whether the other side might hold a lower card of its suit."""
        return len(self.out(self.suit(card))) > len(self.above(card))

    def maker_may_lead_again(self, suit: Suit) -> bool:
        """Whether a maker on the other side has led this suit, and might hold more of it."""
        maker = self.table.maker
        if maker is None or maker not in self.opponents or not self.out(suit, (maker,)):
            return False
        tricks = self.table.tricks
        return any(each.seats[0] == maker and each.led(self.trump) is suit for each in tricks)

    def ally_threw(self, suit: Suit) -> bool:
        """Whether the ally has played this side suit to a lead of another."""
        return any(
            seat == self.ally and self.suit(card) is suit is not trick.led(self.trump)
            for trick in (*self.table.tricks, self.table.trick)
            for seat, card in zip(*trick, strict=True)
        )
