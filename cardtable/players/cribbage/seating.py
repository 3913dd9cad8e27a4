"""These functions say what the other seats at a cribbage table are to the seat with the view."""

from cardtable.rules.cribbage.house import Variant
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.view import View

STANDARD = Variant()


def is_our_crib(view: View[CribbageTable]) -> bool:
    """Whether the crib is the seat's own or its partner's."""
    return is_on_our_side(view, view.table.dealer)


def is_on_our_side(view: View[CribbageTable], seat: int) -> bool:
    return view.table.side_of(seat) == view.table.side_of(view.seat)


def point_worth(view: View[CribbageTable], seat: int) -> float:
    """What a point for that seat is worth to this one. One of two rivals does half the harm."""
    return 1 if is_on_our_side(view, seat) else -1 / (len(view.table.scores) - 1)


def points_needed(view: View[CribbageTable]) -> int:
    return view.table.target - view.table.scores[view.table.side_of(view.seat)]


def cards_held(table: CribbageTable, seat: int) -> int:
    """In the play."""
    return table.variant.kept - table.players.count(seat)


def repliers(view: View[CribbageTable]) -> list[int]:
    """The other seats that may yet add to this count, in the order of play."""
    table = view.table
    others = table.variant.round_from(view.seat)[:-1]
    return [seat for seat in others if cards_held(table, seat) and seat not in table.gone]
