"""This module works out what an attentive player knows for certain during the play of a hand."""

from cardtable.rules.cards import Card, Cards, Suit
from cardtable.rules.euchre.public import EuchreTable, partner_of
from cardtable.rules.euchre.trumps import suit_of
from cardtable.rules.view import View


class CardMemory:
    """A seat remembers the cards that are gone, the voids shown, and where the turned card went."""

    def __init__(self, view: View[EuchreTable]) -> None:
        self.table = table = view.table
        assert table.trump
        self.trump = table.trump
        seats = range(table.house.players)
        self.others = tuple(s for s in seats if s != view.seat and not table.sits_out(s))
        seen = set(view.seen_this_deal())
        # Some of these lie in the kitty, or with a player who sits out.
        self.unseen = tuple(card for card in table.house.deck if card not in seen)
        self.voids, played = table.voids, [card for _, card in table.plays]
        # Only one seat can have the turned card: the dealer, or the loner whom the dealer gives to.
        gives = partner_of(table.dealer) in table.loners[:1]
        self._taker = table.maker if gives else table.dealer
        picked_up = table.dealer_picks_up and table.turned not in played
        self._picked_up: Cards = (table.turned,) if picked_up and table.turned else ()

    def might_hold(self, seat: int) -> Cards:
        """Every card that another seat in the hand could have."""
        cards = (*(self._picked_up if seat == self._taker else ()), *self.unseen)
        return tuple(card for card in cards if suit_of(card, self.trump) not in self.voids[seat])

    def must_hold(self, seat: int) -> list[set[Card]]:
        """Sets of cards, of each of which the rules say that another seat still has one."""
        table, house = self.table, self.table.house
        if house.partners_best and seat in table.loners[:1]:
            return []  # it may have put any card away
        if seat == table.dealer and table.dealer_picks_up:
            return [set(self._picked_up)] if self._picked_up and not house.discard_turned else []
        is_stuck = seat == table.dealer and house.stick_the_dealer
        if seat != table.maker or house.must_hold_suit != "all" or is_stuck:
            return []
        played = (card for player, card in table.plays if player == seat)
        if self.trump is Suit.NONE or any(card.suit is self.trump for card in played):
            return []
        return [{card for card in self.unseen if card.suit is self.trump}]
