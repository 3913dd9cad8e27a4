"""These are the habits that partners expect. The expert breaks one only for a clear gain."""

from cardtable.players.euchre.alliances import ally_of, fears_a_euchre, is_defending
from cardtable.players.euchre.bidding import bids_open, cannot_march, points_needed
from cardtable.players.euchre.strength import guards_the_left, trumps_in
from cardtable.rules.cards import Card, Cards, Rank, Suit, without
from cardtable.rules.euchre.moves import Alone, Call, Give, Pass
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.euchre.trumps import ACE_HEIGHT, height, left_bower, playable, power, suit_of
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View


def is_unthinkable(view: View[EuchreTable], move: Move) -> bool:
    """Going alone when two points win, or when the dealer is sure of a trick."""
    return move == Alone() and (points_needed(view.table, view.seat) <= 2 or cannot_march(view))


def offends(view: View[EuchreTable], move: Move) -> bool:
    table = view.table
    if isinstance(move, Give):
        return _keeps_the_best_trump(view, move.card)
    if isinstance(move, Call) and move.suit is not Suit.NONE and Pass() not in view.legal_moves():
        lengths = {bid: len(trumps_in(view.hand, suit)) for bid, suit in bids_open(view).items()}
        return lengths[move] < max(lengths.values())
    if not isinstance(move, Play) or fears_a_euchre(table, view.seat):
        return False
    assert table.trump
    offence = _bad_follow if table.led else _bad_lead
    return offence(view, table, table.trump, move.card)


def plainness(view: View[EuchreTable], move: Move) -> tuple[int, ...]:
    """Among moves of one value, the least goes first: the lowest card, but a high lead or gift."""
    table = view.table
    match move:
        case Give(card):
            assert table.trump
            return (-power(card, table.trump, table.trump), *card)
        case Play(card) | Discard((card,)):
            assert table.trump
            rank = power(card, table.trump, table.trump)
            if isinstance(move, Discard) or table.led:
                return (rank, *card)
            same_suit = [
                c for c in view.hand if suit_of(c, table.trump) is suit_of(card, table.trump)
            ]
            lowest = min(power(each, table.trump, table.trump) for each in same_suit)
            return (lowest, -rank, *card)
    return (move == Alone(),)


def _keeps_the_best_trump(view: View[EuchreTable], gift: Card) -> bool:
    trump = view.table.trump
    assert trump
    return any(
        power(card, trump, trump) > power(gift, trump, trump)
        for card in trumps_in(view.hand, trump)
    )


def _bad_lead(view: View[EuchreTable], table: EuchreTable, trump: Suit, card: Card) -> bool:
    trumps = trumps_in(view.hand, trump)
    if is_defending(table, view.seat):
        return card in trumps and ally_of(table, view.seat) is not None
    if table.maker == view.seat or table.tricks or not trumps:
        return False
    bowers = [each for each in trumps if height(each, trump) > ACE_HEIGHT]
    return card not in (bowers or trumps)


def _bad_follow(view: View[EuchreTable], table: EuchreTable, trump: Suit, card: Card) -> bool:
    led = table.led
    assert led
    cards = playable(view.hand, trump, led)
    best, losers = table.top, tuple(each for each in cards if not table.beats(each))
    last = len(table.trick.cards) == table.house.players - len(table.loners) - 1
    if card in losers:
        return led is not trump and _bares_the_left(view, table, trump, card)
    if losers and table.trick.winner(trump) == ally_of(table, view.seat):
        # Trumping a card that an opponent may yet beat is not for nothing.
        return suit_of(card, trump) is suit_of(best, trump) or last or best.rank is Rank.ACE
    if last:
        return _wastes(card, without(cards, losers), trump)
    return led is not trump and _bares_the_left(view, table, trump, card)


def _wastes(card: Card, alike: Cards, trump: Suit) -> bool:
    """A lower card of the suit would do as much in this trick."""
    return any(
        suit_of(each, trump) is suit_of(card, trump) and height(each, trump) < height(card, trump)
        for each in alike
    )


def _bares_the_left(view: View[EuchreTable], table: EuchreTable, trump: Suit, card: Card) -> bool:
    trumps = trumps_in(view.hand, trump)
    guard = guards_the_left(trumps, trump) and card in trumps and card != left_bower(trump)
    gone = [each for _, each in table.plays]
    return guard and is_defending(table, view.seat) and Card(Rank.JACK, trump) not in gone
