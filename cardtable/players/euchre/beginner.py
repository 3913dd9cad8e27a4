"""The Euchre beginner bids on a count of trumps and aces, and remembers nothing played."""

from threading import Event

from cardtable.players.euchre.alliances import ally_of, card_to_give_way, gives_way, is_defending
from cardtable.players.euchre.bidding import (
    bids_open,
    blind_call,
    place_of,
    points_needed,
    seeded_random,
    should_block,
)
from cardtable.players.euchre.exchanges import best_gift, discardable, way_under
from cardtable.players.euchre.strength import as_played, guards_the_left, low_to_high, trumps_in
from cardtable.rules.cards import Card, Rank, Suit, without
from cardtable.rules.euchre.moves import Alone, Order, Pass, Redeal, Together
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import playable, same_colour
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View

# On the count below. Three trumps with a bower, and an ace, make 8.
TO_BID = {4: 8, 3: 9, 2: 7}  # by the number of players
TO_GO_ALONE = 11


def choose(
    view: View[EuchreTable], seed: int, stop: Event, to_call: float = 0, to_go_alone: float = 0
) -> Move:
    """A character's style lowers the two bars by `to_call` and `to_go_alone`."""
    table = view.table
    trump = table.trump
    if trump is None:
        return blind_call(view, seed) if table.is_blind_call else _bid(view, table, seed, to_call)
    match table.phase:
        case EuchrePhase.ALONE if points_needed(table, view.seat) > 2:
            bar = TO_GO_ALONE - table.house.partners_best - to_go_alone
            return Alone() if _count(view, table, trump) >= bar else Together()
        case EuchrePhase.ALONE | EuchrePhase.DEFEND:
            return Together()
        case EuchrePhase.DISCARD | EuchrePhase.MAKE_ROOM:
            return Discard((low_to_high(discardable(view), trump)[0],))
        case EuchrePhase.GIVE:
            return best_gift(view)
    if gives_way(table, view.seat):
        return Play(card_to_give_way(view))
    return Play(_follow(view, table, trump) if table.led else _lead(view, table, trump))


def _bid(view: View[EuchreTable], table: EuchreTable, seed: int, eagerness: float) -> Move:
    assert table.turned
    moves, place = view.legal_moves(), place_of(table, view.seat)
    favoured = same_colour(table.turned.suit) if place == 0 else None
    counts = {
        move: _count(view, table, suit) + (suit is favoured)
        for move, suit in bids_open(view).items()
    }
    best = max(counts, key=counts.__getitem__, default=None)
    must_go_alone = table.house.canadian_loner and place == 1 and best == Order()
    # Borderline hands go either way.
    bar = (
        TO_BID[table.house.players] + 2 * must_go_alone - (seeded_random(view, seed).random() < 0.5)
    )
    if best and (counts[best] + eagerness >= bar or Pass() not in moves):
        return best
    if Redeal() in moves:
        return Redeal()
    return Order() if should_block(view) else way_under(view) or Pass()


def _count(view: View[EuchreTable], table: EuchreTable, trump: Suit) -> int:
    """3 for a bower or the joker, 2 for another trump, 1 for another ace.

    With no trump, an ace is 3 and a king 1.
    """
    if trump is Suit.NONE:
        return sum({Rank.ACE: 3, Rank.KING: 1}.get(card.rank, 0) for card in view.hand)
    hand = as_played(view.hand, table, view.seat, trump)
    trumps = trumps_in(hand, trump)
    bowers = sum(card.rank in (Rank.JACK, Rank.JOKER) for card in trumps)
    return 2 * len(trumps) + bowers + sum(card.rank is Rank.ACE for card in without(hand, trumps))


def _lead(view: View[EuchreTable], table: EuchreTable, trump: Suit) -> Card:
    """The highest card, but a trump only for the making side and early in the hand."""
    cards = low_to_high(view.hand, trump)
    has_help = table.house.has_partners and view.seat not in table.loners
    if is_defending(table, view.seat) or (len(table.tricks) > 1 and has_help):
        cards = without(cards, trumps_in(cards, trump)) or cards
    return cards[-1]


def _follow(view: View[EuchreTable], table: EuchreTable, trump: Suit) -> Card:
    """The lowest card that takes the trick from an opponent, or else the lowest card."""
    led = table.led
    assert led
    cards = playable(low_to_high(view.hand, trump), trump, led)
    winners = tuple(filter(table.beats, cards))
    if not winners or table.trick.winner(trump) == ally_of(table, view.seat):
        return cards[0]
    # Spending the guard would leave the left bower to fall under the right.
    guarded = is_defending(table, view.seat) and guards_the_left(trumps_in(winners, trump), trump)
    return winners[-1 if guarded else 0]
