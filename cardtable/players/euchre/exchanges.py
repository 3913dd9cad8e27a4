"""These rules of thumb choose the cards to part with before the play of a Euchre hand."""

from cardtable.players.euchre.strength import low_to_high, trumps_in
from cardtable.rules.cards import Cards
from cardtable.rules.euchre.moves import Give, Under
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.euchre.trumps import height
from cardtable.rules.moves import Discard
from cardtable.rules.view import View


def discardable(view: View[EuchreTable]) -> Cards:
    """The hand, and the turned card where the house lets the dealer put it away."""
    return tuple(move.cards[0] for move in view.legal_moves() if isinstance(move, Discard))


def best_gift(view: View[EuchreTable]) -> Give:
    """The highest trump, or else the highest card."""
    assert view.table.trump
    return Give(low_to_high(view.hand, view.table.trump)[-1])


def way_under(view: View[EuchreTable]) -> Under | None:
    """The lowest three cards, keeping those of the turned suit if it can."""
    turned = view.table.turned
    assert turned

    def loss(move: Under) -> tuple[int, int]:
        trumps = trumps_in(move.cards, turned.suit)
        return len(trumps), sum(height(card, None) for card in move.cards)

    ways = [move for move in view.legal_moves() if isinstance(move, Under)]
    return min(ways, key=loss, default=None)
