"""This module puts a seat's view of a Euchre hand into the kernels' numbers."""

from cardtable.players.euchre.bidding import points_needed
from cardtable.players.kernels.constants import euchre as codes
from cardtable.players.kernels.euchre_cards import lowest, ranked
from cardtable.players.kernels.euchre_hand import HandState
from cardtable.rules.cards import JOKER, SUITS, Card, Cards, Suit
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import Alone, Bid, Call, Order, Pass, Redeal, Together, Under
from cardtable.rules.euchre.public import TRICKS, EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import RANKS, deck_of, suit_of
from cardtable.rules.events import CardMoved, Pile, since_shuffle
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View

NUMBERS = {JOKER: codes.JOKER} | {
    Card(rank, suit): codes.SUIT_SIZE * row + column
    for row, suit in enumerate(SUITS)
    for column, rank in enumerate(reversed(RANKS))
}


def bits(cards: Cards) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def strength(card: Card, trump: Suit) -> int:
    return lowest(ranked(1 << NUMBERS[card], SUITS.index(trump)))


_IN_SUIT = {
    (trump, suit): bits(tuple(card for card in NUMBERS if suit_of(card, trump) is suit))
    for trump in SUITS
    for suit in SUITS
}


def house_code(house: HouseRules) -> int:
    return (
        codes.DEALER_MUST_HOLD * (house.must_hold_suit == "dealer")
        | codes.ALL_MUST_HOLD * (house.must_hold_suit == "all")
        | codes.STICK * house.stick_the_dealer
        | codes.CANADIAN * house.canadian_loner
        | codes.DEFEND_ALONE * house.defend_alone
        | codes.LONER_LEAD * (house.loner_lead == "loner")
        | codes.SUPER_EUCHRE * house.super_euchre
        | codes.FARMERS_HAND * house.farmers_hand
        | codes.ACE_NO_FACE * house.ace_no_face
        | codes.BENNY * house.benny
    )


def move_codes(table: EuchreTable, move: Move) -> tuple[int, ...]:
    """A bid has two, together and then alone. `table` may be a later one of the same hand."""
    assert table.turned
    match move:
        case Play(card) | Discard((card,)):
            assert table.trump
            return (strength(card, table.trump),)
        case Order():
            return _bid(table.turned.suit, alone=False), _bid(table.turned.suit, alone=True)
        case Call(suit):
            return _bid(suit, alone=False), _bid(suit, alone=True)
        case Alone() | Together() if table.phase is EuchrePhase.ALONE:
            assert table.trump
            return (_bid(table.trump, alone=move == Alone()),)
        case Pass():
            return (codes.PASS,)
        case Redeal():
            return (codes.REDEAL,)
    return (codes.ALONE if move == Alone() else codes.TOGETHER,)


def _bid(suit: Suit, *, alone: bool) -> int:
    return codes.BID + 2 * SUITS.index(suit) + alone


class SeatKnowledge:
    """This holds what a seat knows of the deal, in the form that the kernels take.

    `start` is the hand before any bid and `now` as it stands, each with only this seat's cards. By
    seat, `known` is the cards it was surely dealt, and `possible` those it may yet hold. `hidden`
    lists the seats whose hands it cannot see. A seat that went under is taken to have been dealt
    what it then held.
    """

    def __init__(self, view: View[EuchreTable]) -> None:
        seat, table = view.seat, view.table
        assert table.turned
        self.history: list[int] = []
        self.known = [0] * codes.SEATS
        self.known[seat] = bits(view.hand)
        self._read_events(view, table)
        turned = bits((table.turned,))
        self.known = [cards & ~turned for cards in self.known]
        self.unseen = bits(deck_of(benny=table.house.benny)) & ~turned & ~sum(self.known)
        self.unseen &= ~bits(table.shown)
        self.possible = [self.unseen] * codes.SEATS
        for player, suits in enumerate(table.voids):
            for suit in suits:
                assert table.trump
                self.possible[player] &= ~_IN_SUIT[table.trump, suit]

        self.hidden_discard = codes.UNSEEN in self.history
        self.missing = [TRICKS - cards.bit_count() for cards in self.known]
        self.missing[table.dealer] -= self.hidden_discard

        self.start, self.now = HandState(), HandState()
        needs = [points_needed(table, side) for side in range(codes.SIDES)]
        self.start.seat_players(house_code(table.house), table.dealer, needs[0], needs[1])
        self.start.give(seat, self.known[seat])
        self.start.turn_up(NUMBERS[table.turned], SUITS.index(table.trump or SUITS[0]))
        self.start.put_out(bits(table.shown))
        self.now.copy(self.start)
        for move in self.history:
            self.now.play(0 if move == codes.UNSEEN else move)
        # The most constrained first, so that a deal that will not do is soon given up.
        self.hidden = sorted(
            (other for other in range(codes.SEATS) if other != seat or table.is_blind_call),
            key=lambda other: (self.possible[other].bit_count(), other != table.maker),
        )

    def _read_events(self, view: View[EuchreTable], table: EuchreTable) -> None:
        declaring = False
        for event in since_shuffle(view.events):
            if isinstance(event, Bid):
                if declaring:
                    assert table.trump
                    self.history.append(_bid(table.trump, alone=event.move == Alone()))
                elif not isinstance(event.move, Order | Call | Under):
                    self.history += move_codes(table, event.move)
                declaring = isinstance(event.move, Order | Call)
            elif isinstance(event, CardMoved) and event.source is Pile.HAND is not event.target:
                if (card := event.card) in table.shown:
                    continue
                assert table.trump
                self.history.append(strength(card, table.trump) if card else codes.UNSEEN)
                self.known[event.seat] |= bits((card,)) if card else 0
