"""This module puts what a seat knows of a standard deal into the kernels' numbers."""

from collections.abc import Iterable

from cardtable.players.cribbage.seating import cards_held
from cardtable.players.cribbage.trained_tables import trained
from cardtable.players.kernels.constants.cribbage import (
    ALL_SUITS,
    KEPT,
    RANKS,
    SUIT_BITS,
    SUIT_MASK,
)
from cardtable.players.kernels.cribbage_board import BoardOdds
from cardtable.players.kernels.cribbage_search import PeggingSearch
from cardtable.players.kernels.cribbage_tables import NUMBERS
from cardtable.rules.cards import DECK, Card, Cards, Rank
from cardtable.rules.cribbage.pegging import LIMIT, pips
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.events import CardMoved, Pile
from cardtable.rules.view import View

NUMBER = {card: number for number, card in enumerate(DECK)}
# A card that is a quarter of a point worse is played about a third as often.
DOUBT = 0.88
RANDOM_PLAY = 0.06  # how often the other player is taken to play any card at all
# The search finds every weakness in the habits, which an expert does not have. So the other player
# is allowed these points more, by the cards they hold, and values do not drift as a deal goes on.
ALLOWANCE = (0, 0, 0.06, 0.22, 0.3)


def hand_number(cards: Iterable[Card]) -> int:
    return NUMBERS[tuple(sorted([card.rank - 1 for card in cards]))]


def unseen_suits(seen: Iterable[int]) -> list[int]:
    suits = [ALL_SUITS] * RANKS
    for card in seen:
        suits[card >> SUIT_BITS] &= ~(1 << (card & SUIT_MASK))
    return suits


def allowance(view: View[CribbageTable]) -> float:
    return ALLOWANCE[cards_held(view.table, view.table.variant.left_of(view.seat))]


def board_of(view: View[CribbageTable], seen: Cards) -> BoardOdds:
    table = view.table
    need, their_need = (
        table.target - table.scores[seat]
        for seat in (view.seat, view.table.variant.left_of(view.seat))
    )
    unseen = unseen_suits([NUMBER[card] for card in seen])
    board = BoardOdds(trained(), table.dealer == view.seat, need, their_need, unseen)
    board.allow(allowance(view))
    return board


def thrown_by(view: View[CribbageTable]) -> Cards:
    """The seat's own cards in the crib."""
    thrown: Cards = ()
    for event in reversed(view.events):
        if isinstance(event, CardMoved) and event.target is Pile.CRIB and event.card:
            thrown += (event.card,)
            if len(thrown) == view.table.variant.thrown:
                break
    return thrown


def search_of(view: View[CribbageTable], grain: float) -> PeggingSearch:
    """A search of the play, holding the hands that the other's cards so far suggest."""
    tables, table, thrown = trained(), view.table, thrown_by(view)
    assert table.starter
    starter, theirs = NUMBER[table.starter], table.played_by(view.table.variant.left_of(view.seat))
    board = board_of(view, (*view.hand, *thrown, *table.played, table.starter))
    a, b, c, d = (NUMBER[card] for card in view.hand + table.played_by(view.seat))
    count = tables.count(a, b, c, d, starter, False)
    board.prepare_play(count, NUMBER[thrown[0]], NUMBER[thrown[1]], starter)

    search = PeggingSearch(tables, board, grain)
    search.set_doubt(DOUBT)
    flush_suits = ALL_SUITS
    for card in theirs:
        flush_suits &= 1 << card.suit - 1
    has_nobs = Card(Rank.JACK, table.starter.suit) in theirs
    search.suppose(hand_number(theirs), flush_suits, starter, has_nobs)
    _follow(search, table, view.seat)
    return search


def _follow(search: PeggingSearch, table: CribbageTable, seat: int) -> None:
    """Take the search through the cards played, and every go that they show."""
    count, held, last = 0, KEPT, None
    for card, player in zip(table.played, table.players, strict=True):
        if count + pips(card) > LIMIT:
            search.saw_go(True)
            count, last = 0, None
        elif player == last == seat:
            search.saw_go(False)
        search.saw(card.rank - 1, player != seat, held, player == last, RANDOM_PLAY)
        count, last = count + pips(card), player
        held -= player == seat
        if count == LIMIT:
            count, last = 0, None
    if count and (last == seat or not table.pile):
        search.saw_go(not table.pile)
