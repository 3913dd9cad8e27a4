"""A single hand can be set late in a league round, where the hands still to come matter."""

from dataclasses import replace

from cardtable.rules.euchre.game import Euchre
from cardtable.rules.game import Game, position_of, starting_from


def hands_scored(game: Game) -> int:
    """It is 0 for any game but a league round."""
    position = position_of(game)
    if isinstance(position, Euchre) and position.table.house.hands:
        return position.table.hands_scored
    return 0


def after_hands(start: Game, scored: int) -> Game:
    """A round that has no moves yet, with so many hands counted though they are not played."""
    position = position_of(start)
    if not (isinstance(position, Euchre) and 0 < scored < (position.table.house.hands or 0)):
        return start
    table = position.table._replace(hands_scored=scored)
    return starting_from(start, replace(position, table=table))
