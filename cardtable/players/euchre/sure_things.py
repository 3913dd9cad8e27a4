"""This module finds the moves that are never better than another, however the unseen cards lie."""

from itertools import pairwise

from cardtable.players.euchre.alliances import fears_a_euchre, is_defending
from cardtable.players.euchre.bidding import points_needed
from cardtable.players.euchre.layouts import Layouts
from cardtable.rules.cards import Card, Suit
from cardtable.rules.euchre.moves import Give, Under
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import height, suit_of
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View


def sure_card(view: View[EuchreTable]) -> Card | None:
    """At the fourth trick, the card that is never worse than the other and sometimes better.

    It may be so for the game, for the points, or just for the tricks. These never disagree.
    """
    table = view.table
    if table.phase is not EuchrePhase.PLAY or not len(view.hand) == len(view.legal_moves()) == 2:
        return None
    assert table.maker is not None
    if any(fears_a_euchre(table, seat) for seat in range(table.house.players)):
        return None  # the defenders are not on one side
    layouts = Layouts(view)
    first, second = map(layouts.taken_after, view.hand)
    for steps in _steps(table, table.maker):
        more = any(first[step] & ~second[step] for step in steps)
        fewer = any(second[step] & ~first[step] for step in steps)
        if more != fewer:
            return view.hand[more == is_defending(table, view.seat)]
    return None


def is_wasteful(view: View[EuchreTable], move: Move) -> bool:
    """Whether it parts with the wrong card of a suit, as the king from king and nine."""
    table, moves = view.table, view.legal_moves()
    trump = table.trump
    match move:
        case Discard((card,)):
            return any(Discard((each,)) in moves for each in _below(card, view, trump))
        case Give(card):
            return any(card in _below(each, view, trump) for each in view.hand)
        case Under(cards):
            return any(set(_below(card, view, None)) - set(cards) for card in cards)
        case Play(card) if trump and table.led and not fears_a_euchre(table, view.seat):
            return not table.beats(card) and bool(_below(card, view, trump))
    return False


def _below(card: Card, view: View[EuchreTable], trump: Suit | None) -> list[Card]:
    """The lower cards of its suit that the seat has, or is about to pick up."""
    table, suits = view.table, trump or Suit.NONE
    taken = (table.turned,) if table.phase is EuchrePhase.DISCARD and table.turned else ()
    return [
        each
        for each in (*view.hand, *taken)
        if suit_of(each, suits) is suit_of(card, suits)
        and height(each, trump) < height(card, trump)
    ]


def _steps(table: EuchreTable, maker: int) -> list[list[int]]:
    """Which of the makers' two further tricks would change the game, the points and the tricks."""
    house, made = table.house, table.tricks_of_side(table.side_of(maker))
    tricks = [made, made + 1, made + 2]
    march = house.points_for_a_march(alone=bool(table.loners))
    euchre = 4 if len(table.loners) == 2 else 2
    by_tricks = (-4 if house.super_euchre else -euchre, -euchre, -euchre, 1, 1, march)
    points = [by_tricks[each] for each in tricks]
    least, most = -points_needed(table, house.left_of(maker)), points_needed(table, maker)
    # Among three, points beyond the target can still decide who is ahead.
    game = [max(least, min(each, most)) for each in points] if house.players != 3 else points
    return [
        [step for step, (low, high) in enumerate(pairwise(worth)) if low != high]
        for worth in (game, points, tricks)
    ]
