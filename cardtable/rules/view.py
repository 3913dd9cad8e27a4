"""A view is what one seat knows of a game."""

from dataclasses import field
from typing import TYPE_CHECKING, Any, Generic

from cardtable.rules.cards import Cards
from cardtable.rules.events import CardMoved, Events, since_shuffle
from cardtable.rules.moves import Move
from cardtable.rules.values import frozen

if TYPE_CHECKING:
    # The default makes a bare `View` mean a view of any game. `typing` takes one only from 3.13.
    from typing_extensions import TypeVar

    Table_co = TypeVar("Table_co", covariant=True, default=Any)
else:
    from typing import TypeVar

    Table_co = TypeVar("Table_co", covariant=True)


@frozen
class View(Generic[Table_co]):
    """A view holds all that a seat has seen and no more: no seed and no hidden card.

    `table` is the game's summary of what every seat knows. Code for one game names its type, as in
    `View[EuchreTable]`, and code for any game takes a bare `View`.
    """

    kind: str
    seat: int
    hand: Cards
    table: Table_co
    events: Events = field(repr=False)
    _legal: tuple[Move, ...] = field(repr=False)

    def legal_moves(self) -> tuple[Move, ...]:
        """Empty unless it is this seat's turn."""
        return self._legal

    def seen_this_deal(self) -> Cards:
        moved = (event for event in since_shuffle(self.events) if isinstance(event, CardMoved))
        return tuple({event.card: None for event in moved if event.card})
