"""What everyone at a Euchre table can see."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.rules.cards import JOKER, Bower, Card, Cards, Suit
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import Order
from cardtable.rules.euchre.trumps import named, power, suit_of
from cardtable.rules.moves import Move

TRICKS = 5
TO_MAKE = 3  # tricks
UNDER = 3  # the cards that are changed in going under


def partner_of(seat: int) -> int:
    """Where there are partners."""
    return (seat + 2) % 4


def leader_of(scores: tuple[int, ...]) -> int | None:
    """The side that is ahead of all the others, if one is."""
    best = max(scores)
    return scores.index(best) if scores.count(best) == 1 else None


class EuchrePhase(Enum):
    DEAL = auto()
    ORDER = auto()
    CALL = auto()
    ALONE = auto()
    DISCARD = auto()
    MAKE_ROOM = auto()  # a loner discards, for partner's best
    GIVE = auto()
    DEFEND = auto()
    PLAY = auto()
    OVER = auto()


_BEFORE_THE_GIFT = (EuchrePhase.DISCARD, EuchrePhase.MAKE_ROOM, EuchrePhase.GIVE)


class Trick(NamedTuple):
    seats: tuple[int, ...] = ()
    cards: Cards = ()

    def led(self, trump: Suit) -> Suit | None:
        return suit_of(self.cards[0], trump) if self.cards else None

    def winner(self, trump: Suit) -> int:
        """The seat that is winning so far."""
        led = suit_of(self.cards[0], trump)
        powers = [power(card, trump, led) for card in self.cards]
        return self.seats[powers.index(max(powers))]


class EuchreTable(NamedTuple):
    """Between hands, `dealer` is the next dealer and the rest still describes the last hand."""

    house: HouseRules
    dealer: int
    turn: int
    scores: tuple[int, ...] = (0, 0)  # by side
    phase: EuchrePhase = EuchrePhase.DEAL
    turned: Card | None = None
    trump: Suit | None = None  # Suit.NONE once no trump has been called
    maker: int | None = None
    ordered: bool = False  # the turned card goes to the dealer, if the dealer takes part
    loners: tuple[int, ...] = ()  # the maker, then any lone defender; none without partners
    trick: Trick = Trick()
    tricks: tuple[Trick, ...] = ()
    went_under: int | None = None
    shown: Cards = ()  # the cards that went under, and are out of the hand
    hands_scored: int = 0

    @property
    def is_blind_call(self) -> bool:
        """The joker is turned up, and the dealer must call before looking."""
        return self.phase is EuchrePhase.CALL and self.turned == JOKER

    @property
    def led(self) -> Suit | None:
        return self.trick.led(self.trump) if self.trump else None

    @property
    def top(self) -> Card:
        """The card that is winning a trick that has begun."""
        assert self.trump is not None
        return self.trick.cards[self.trick.seats.index(self.trick.winner(self.trump))]

    def beats(self, card: Card) -> bool:
        """Whether it would be winning a trick that has begun."""
        trump, led = self.trump, self.led
        assert trump is not None and led is not None
        return power(card, trump, led) > power(self.top, trump, led)

    @property
    def plays(self) -> list[tuple[int, Card]]:
        """Each card played in this hand, with its seat."""
        return [play for each in (*self.tricks, self.trick) for play in zip(*each, strict=True)]

    @property
    def voids(self) -> list[list[Suit]]:
        """By seat, the suits that it has not followed, in the order that it showed them."""
        found: list[list[Suit]] = [[] for _ in range(self.house.players)]
        for trick in (*self.tricks, self.trick):
            if self.trump and (led := trick.led(self.trump)):
                for seat, card in zip(*trick, strict=True):
                    if suit_of(card, self.trump) is not led and led not in found[seat]:
                        found[seat].append(led)
        return found

    @property
    def dealer_picks_up(self) -> bool:
        """A lone maker's partner does so only for partner's best. Lone defence comes later."""
        is_left_out = partner_of(self.dealer) in self.loners[:1]
        return self.ordered and (self.house.partners_best or not is_left_out)

    @property
    def is_decided(self) -> bool:
        """Whether the game ends at this score."""
        if self.house.hands:
            return self.hands_scored >= self.house.hands
        return max(self.scores) >= self.house.target and leader_of(self.scores) is not None

    def phrase_of(self, move: Move) -> str:
        """The table may be the one before the move, or the one just after it."""
        if move == Order() and (self.maker if self.ordered else self.turn) == self.dealer:
            return Order.dealers_phrase
        return move.phrase

    def name_of(self, card: Card) -> Card | Bower:
        return named(card, self.trump)

    def side_of(self, seat: int) -> int:
        return self.house.sides[seat]

    def is_dealers_side(self, seat: int) -> bool:
        return self.side_of(seat) == self.side_of(self.dealer)

    def is_settled_by(self, made: int, lost: int) -> bool:
        """Whether the points are certain once the makers have won and lost so many tricks."""
        if lost >= TO_MAKE:
            return made > 0 or not self.house.super_euchre
        return made >= TO_MAKE and lost > 0

    def sits_out(self, seat: int) -> bool:
        return partner_of(seat) in self.loners

    def has_left(self, seat: int) -> bool:
        """Whether it sits out, with no card still to give to its partner."""
        is_to_give = self.house.partners_best and self.phase in _BEFORE_THE_GIFT
        return self.sits_out(seat) and not is_to_give

    def next_in_hand(self, seat: int) -> int:
        seat = self.house.left_of(seat)
        return self.next_in_hand(seat) if self.sits_out(seat) else seat

    @property
    def first_to_lead(self) -> int:
        by_loner = self.loners and self.house.loner_lead == "loner"
        return self.next_in_hand(self.loners[0] if by_loner else self.dealer)

    def tricks_of(self, seat: int) -> int:
        trump = self.trump
        return sum(trick.winner(trump) == seat for trick in self.tricks) if trump else 0

    def tricks_of_side(self, side: int) -> int:
        return sum(
            self.tricks_of(seat) for seat, each in enumerate(self.house.sides) if each == side
        )
