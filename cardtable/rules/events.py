"""What a move caused. Animation, sound and players read these, and never rework the rules."""

from enum import Enum
from itertools import takewhile
from typing import Self

from cardtable.rules.cards import Card
from cardtable.rules.values import frozen


class Pile(Enum):
    DECK = "deck"
    HAND = "hand"
    CRIB = "crib"
    TURNED = "turned card's place"
    TRICK = "trick"
    PLAY = "play"
    OUT = "discards"


class Event:
    def as_seen_by(self, seat: int) -> Self:
        return self


Events = tuple[Event, ...]


@frozen
class Shuffled(Event):
    def __str__(self) -> str:
        return "The deck is shuffled."


def since_shuffle(events: Events) -> Events:
    return tuple(takewhile(lambda event: not isinstance(event, Shuffled), reversed(events)))[::-1]


@frozen
class CardMoved(Event):
    """`card` is None for a seat that is not in `seen_by`; `seen_by` is None when all may see."""

    card: Card | None
    source: Pile
    target: Pile
    seat: int
    seen_by: tuple[int, ...] | None = None
    receiver: int | None = None  # if it goes from this seat's hand to another's

    def as_seen_by(self, seat: int) -> Self:
        if self.seen_by is None or seat in self.seen_by:
            return self
        return type(self)(None, self.source, self.target, self.seat, self.seen_by, self.receiver)

    def __str__(self) -> str:
        card = self.card or "a card"
        if self.receiver is not None:
            return f"Seat {self.seat}: {card} is given to seat {self.receiver}."
        if self.source is self.target:
            return f"Seat {self.seat}: {card} is turned up in the {self.target.value}."
        return f"Seat {self.seat}: {card} from the {self.source.value} to the {self.target.value}."


@frozen
class PointsScored(Event):
    side: int
    points: int
    total: int

    def __str__(self) -> str:
        return f"Side {self.side} scores {self.points}, making {self.total}."


@frozen
class GameOver(Event):
    winner: int | None

    def __str__(self) -> str:
        return "The game is over." if self.winner is None else f"Side {self.winner} wins."
