"""This module puts a seat's view of a hand into the numbers of Euchre's variant kernels."""

from collections.abc import Iterable

from cardtable.players.euchre.alliances import fears_a_euchre, march_wins
from cardtable.players.euchre.bars import bar_to_go_alone, bar_to_make
from cardtable.players.euchre.bidding import points_needed
from cardtable.players.euchre.encoding import house_code
from cardtable.players.kernels.constants import euchre_variant as codes
from cardtable.players.kernels.constants.euchre import SEATS
from cardtable.players.kernels.euchre_variant_bids import Bidder
from cardtable.players.kernels.euchre_variant_cards import least, with_bowers
from cardtable.players.kernels.euchre_variant_hand import VariantHand
from cardtable.players.kernels.euchre_variant_policy import RulesOfThumb
from cardtable.rules.cards import JOKER, SUITS, Card, Suit
from cardtable.rules.euchre.moves import Alone, Bid, Call, Give, Order, Pass, Redeal, Under
from cardtable.rules.euchre.public import TRICKS, EuchrePhase, EuchreTable, partner_of
from cardtable.rules.euchre.trumps import ALL_RANKS, suit_of
from cardtable.rules.events import CardMoved, Pile, since_shuffle
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View

STRAINS = (*SUITS, Suit.NONE)
NUMBERS = {JOKER: codes.AT_JOKER} | {
    Card(rank, suit): codes.LANE * lane + height
    for lane, suit in enumerate(SUITS)
    for height, rank in enumerate(reversed(ALL_RANKS))
}
# How often the turned card is tried in a discard, for each time that it is tried in a hand.
SELDOM = 0.05


def bits(cards: Iterable[Card]) -> int:
    return sum(1 << NUMBERS[card] for card in cards)


def ranked_card(card: Card, trump: Suit) -> int:
    return least(with_bowers(1 << NUMBERS[card], STRAINS.index(trump)))


_IN_SUIT = {
    (trump, suit): bits(card for card in NUMBERS if suit_of(card, trump) is suit)
    for trump in STRAINS
    for suit in SUITS
}


def new_hand(table: EuchreTable) -> VariantHand:
    """The table before any bid, with no cards in the hands."""
    assert table.turned
    house, hand = table.house, VariantHand()
    rules = (
        house_code(house)
        | codes.DISCARD_TURNED * house.discard_turned
        | codes.GOING_UNDER * house.going_under
        | codes.MAY_CALL_NO_TRUMP * house.no_trump
        | codes.PARTNERS_BEST * house.partners_best
    )
    blind_suit = STRAINS.index(table.trump or SUITS[0])
    hand.begin(
        rules, house.players, table.dealer, bits(house.deck), NUMBERS[table.turned], blind_suit
    )
    hand.stack(0, bits(table.shown))
    return hand


def rules_of_thumb(table: EuchreTable) -> RulesOfThumb:
    """The club player's way, with its bars and alliances at this score."""
    seats = range(table.house.players)
    bids = [(seat, trump) for seat in seats for trump in STRAINS]
    bidder = Bidder(
        [bar_to_make(table, *bid) for bid in bids],
        [bar_to_go_alone(table, *bid) for bid in bids],
        sum(1 << seat for seat in seats if points_needed(table, seat) > 2),
    )
    rivals = winners = 0
    for maker in seats if table.house.players == 3 else ():
        made = table._replace(maker=maker)
        rivals |= sum(1 << maker * SEATS + seat for seat in seats if fears_a_euchre(made, seat))
        winners |= march_wins(made) << maker
    return RulesOfThumb(bidder, rivals, winners)


def variant_codes(table: EuchreTable, move: Move) -> tuple[int, ...]:
    """With partners a bid has two, together and then alone. `table` may be a later one."""
    assert table.turned
    match move:
        case Play(card) | Discard((card,)) | Give(card):
            assert table.trump
            return (ranked_card(card, table.trump),)
        case Order() | Call():
            together = _bid(move.suit if isinstance(move, Call) else table.turned.suit)
            return (together, together + 1) if table.house.has_partners else (together,)
        case Under(cards):
            shifted = (NUMBERS[card] << at * codes.CARD_BITS for at, card in enumerate(cards))
            return (codes.GO_UNDER + sum(shifted),)
        case Pass():
            return (codes.SAY_PASS,)
        case Redeal():
            return (codes.SAY_REDEAL,)
    if table.phase is EuchrePhase.ALONE:
        assert table.trump
        return (_bid(table.trump) + (move == Alone()),)
    return (codes.SAY_ALONE if move == Alone() else codes.SAY_TOGETHER,)


def _bid(suit: Suit) -> int:
    return codes.MAKE + 2 * STRAINS.index(suit)


class VariantKnowledge:
    """This holds what a seat knows of the deal, by pile, as it stood once the exchanges were made.

    A pile has `sizes` cards, of which `known` have been seen, and the rest are among `possible`. If
    the turned card has been picked up and not seen since, `homes` is how often to try it in each
    pile. A seat that went under is taken to have been dealt what it then held.

    `start` is the hand before any bid and `now` as it stands, each with only this seat's cards.
    `loner` is the seat that takes partner's best, and `gift` that card if this seat has seen it.
    """

    def __init__(self, view: View[EuchreTable]) -> None:
        seat, table = view.seat, view.table
        seats = range(table.house.players)
        self.loner = table.loners[0] if table.house.partners_best and table.loners else codes.NOBODY
        self.gift, self.hidden_gift = 0, False
        self.known, self.sizes = [0] * codes.PILES, [0] * codes.PILES
        self.sizes[: len(seats)] = [TRICKS] * len(seats)
        self.known[seat] = bits(view.hand)
        self.history: list[int] = []
        self.start, self.now = new_hand(table), new_hand(table)
        self._read_events(view)

        self.unseen = self.start.deck & ~bits(view.seen_this_deal())
        self.possible = [self.start.deck] * codes.PILES
        for player, suits in enumerate(table.voids):
            for suit in suits:
                assert table.trump
                self.possible[player] &= ~_IN_SUIT[table.trump, suit]
        self.homes = self._homes_of_the_turned_card(table)

        self.start.give(seat, self._as_dealt(seat, table))
        self.now.copy(self.start)
        self.movers: list[int] = []
        for move in self.history:
            self.movers.append(self.now.turn)
            self.now.play(0 if move == codes.FACE_DOWN else move)
        # The maker's hand says most, and decides what a gift was. Then the most constrained.
        self.hidden = sorted(
            (other for other in seats if other != seat or table.is_blind_call),
            key=lambda other: (other != table.maker, self.possible[other].bit_count()),
        )

    def _read_events(self, view: View[EuchreTable]) -> None:
        table, declaring = view.table, False
        discards = [codes.DEALERS_DISCARD] * table.dealer_picks_up + [codes.LONERS_DISCARD]
        is_made = False
        for event in since_shuffle(view.events):
            match event:
                case Bid(move=Under()):
                    self.history.append(codes.WENT_UNDER)
                case Bid(move=Order() | Call() as move):
                    is_made, declaring = True, table.house.has_partners
                    self.history += () if declaring else variant_codes(table, move)
                case Bid(move=move) if declaring:
                    assert table.trump
                    self.history.append(_bid(table.trump) + (move == Alone()))
                    declaring = False
                case Bid(move=move):
                    self.history += variant_codes(table, move)
                case CardMoved(_, Pile.HAND, Pile.OUT) if is_made:
                    pile = discards.pop(0)
                    self.sizes[pile] = 1
                    self.sizes[event.seat] -= pile == codes.LONERS_DISCARD
                    self._note(table, event.card, pile)
                case CardMoved(card, Pile.HAND, Pile.HAND) if event.receiver is not None:
                    self.sizes[event.seat] -= 1
                    self.sizes[event.receiver] += 1
                    self.gift, self.hidden_gift = bits((card,)) if card else 0, card is None
                    self._note(table, card, event.receiver)
                case CardMoved(card, Pile.HAND, Pile.TRICK):
                    self._note(table, card, event.seat)

    def _note(self, table: EuchreTable, card: Card | None, pile: int) -> None:
        assert table.trump
        self.history.append(ranked_card(card, table.trump) if card else codes.FACE_DOWN)
        self.known[pile] |= bits((card,)) if card else 0

    def _homes_of_the_turned_card(self, table: EuchreTable) -> list[float]:
        up, odds = self.start.up, [0.0] * codes.PILES
        if not self.sizes[codes.DEALERS_DISCARD] or any(cards & up for cards in self.known):
            return odds
        odds[table.dealer] = 1
        odds[codes.DEALERS_DISCARD] = SELDOM * table.house.discard_turned
        if self.loner == table.dealer:
            odds[codes.LONERS_DISCARD] = SELDOM
        elif self.hidden_gift and self.loner == partner_of(table.dealer):
            odds[self.loner] = 1
        for pile, cards in enumerate(self.known):
            if cards.bit_count() == self.sizes[pile] or not self.possible[pile] & up:
                odds[pile] = 0
        return [each / sum(odds) for each in odds]

    def _as_dealt(self, seat: int, table: EuchreTable) -> int:
        cards = self.known[seat] | self.known[codes.DEALERS_DISCARD] * (seat == table.dealer)
        if seat == self.loner:
            cards = (cards | self.known[codes.LONERS_DISCARD]) & ~self.gift
        return cards & ~self.start.up
