"""These functions say who is with whom in a hand of Euchre. Among three, the score decides."""

from cardtable.players.euchre.strength import low_to_high
from cardtable.rules.cards import Card
from cardtable.rules.euchre.public import TO_MAKE, EuchreTable, leader_of, partner_of
from cardtable.rules.euchre.trumps import playable
from cardtable.rules.view import View


def is_defending(table: EuchreTable, seat: int) -> bool:
    assert table.maker is not None
    return table.side_of(table.maker) != table.side_of(seat)


def ally_of(table: EuchreTable, seat: int) -> int | None:
    """The partner, or among three the other defender, unless the score has made them rivals."""
    if table.house.has_partners:
        return partner_of(seat)
    return None if fears_a_euchre(table, seat) else _other_defender(table, seat)


def fears_a_euchre(table: EuchreTable, seat: int) -> bool:
    """A euchre would give the other defender the game, which the maker's point would keep alive."""
    other = _other_defender(table, seat)
    if other is None or table.maker is None:
        return False
    euchre, made = {seat: 2, other: 2}, {table.maker: 1}
    return _winner_after(table, euchre) == other and _winner_after(table, made) is None


def gives_way(table: EuchreTable, seat: int) -> bool:
    """Whether a defender should now lose tricks to the maker. A winning march is stopped first."""
    if table.maker is None or not fears_a_euchre(table, seat):
        return False
    taken = table.tricks_of(table.maker)
    if taken < len(table.tricks):
        return True
    return taken < TO_MAKE and not march_wins(table)


def march_wins(table: EuchreTable) -> bool:
    """Whether five tricks would give a maker with no partner the game."""
    assert table.maker is not None
    march = {table.maker: table.house.points_for_a_march(alone=False)}
    return _winner_after(table, march) == table.maker


def card_to_give_way(view: View[EuchreTable]) -> Card:
    """The highest card that leaves the maker winning the trick, or else the lowest card."""
    table = view.table
    trump, led = table.trump, table.led
    assert trump
    cards = playable(low_to_high(view.hand, trump), trump, led)
    if not led or table.trick.winner(trump) != table.maker:
        return cards[0]
    return next((card for card in reversed(cards) if not table.beats(card)), cards[0])


def _other_defender(table: EuchreTable, seat: int) -> int | None:
    if table.house.players != 3 or table.maker in (None, seat):
        return None
    return next(other for other in range(3) if other not in (seat, table.maker))


def _winner_after(table: EuchreTable, gains: dict[int, int]) -> int | None:
    scores = tuple(score + gains.get(seat, 0) for seat, score in enumerate(table.scores))
    return leader_of(scores) if max(scores) >= table.house.target else None
