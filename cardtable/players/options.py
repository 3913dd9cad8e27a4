"""An option is what an expert makes of one legal move. The coach shows these very figures."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from cardtable.rules.cards import Card
from cardtable.rules.moves import Move, cards_of


@dataclass(frozen=True)
class Option:
    """An option is a legal move, with the value and the figures that an expert found for it."""

    move: Move
    # What the expert maximises: the chance of winning the game, or in solitaire the points.
    value: float
    # The standard error of this value less the best option's. 0 if it is exact.
    error: float = 0
    # The game's own figures, by name.
    figures: Mapping[str, float] = field(default_factory=dict)

    @property
    def card(self) -> Card:
        """Of a move that has just one."""
        (card,) = cards_of(self.move)
        return card
