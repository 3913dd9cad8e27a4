"""Euchre's own moves and events."""

from enum import Enum
from typing import Self

from cardtable.rules.cards import Suit, plain_spelling
from cardtable.rules.events import Event
from cardtable.rules.moves import Move, MoveOfCards, MoveOfOneCard
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.values import frozen


class Pass(Move):
    verb = "pass"
    phrase = QT_TRANSLATE_NOOP("Moves", "Pass")


class Order(Move):
    verb = "order"
    phrase = QT_TRANSLATE_NOOP("Moves", "Order up")
    dealers_phrase = QT_TRANSLATE_NOOP("Moves", "Pick it up")


class Redeal(Move):
    verb = "redeal"
    phrase = QT_TRANSLATE_NOOP("Moves", "Ask for a redeal")


class Alone(Move):
    verb = "alone"
    phrase = QT_TRANSLATE_NOOP("Moves", "Go alone")


class Together(Move):
    verb = "together"
    phrase = QT_TRANSLATE_NOOP("Moves", "Play with partner")


@frozen
class Call(Move):
    verb = "call"
    phrase = QT_TRANSLATE_NOOP("Moves", "Call {suit}")
    suit: Suit

    def __str__(self) -> str:
        return f"call {self.suit.letter}"

    @classmethod
    def read(cls, rest: str) -> Self:
        said = plain_spelling(rest.replace("-", ""))
        (suit,) = (suit for suit in Suit if said in (suit.letter, plain_spelling(str(suit))))
        return cls(suit)


class Under(MoveOfCards):
    """Three low cards are shown, and changed for three that were not dealt."""

    verb = "under"
    phrase = QT_TRANSLATE_NOOP("Moves", "Go under with the {cards}")
    caption = QT_TRANSLATE_NOOP("Moves", "Go under")


class Give(MoveOfOneCard):
    """A loner's partner passes a card across, face down."""

    verb = "give"
    phrase = QT_TRANSLATE_NOOP("Moves", "Give the {card}")


@frozen
class Bid(Event):
    """Anything said aloud: a pass, an order, a call, a redeal, under, alone or together."""

    seat: int
    move: Move

    def __str__(self) -> str:
        return f"Seat {self.seat}: {self.move}."


@frozen
class TrickWon(Event):
    seat: int

    def __str__(self) -> str:
        return f"Seat {self.seat} takes the trick."


class Outcome(Enum):
    PASSED_OUT = "all passed"
    REDEALT = "a redeal"
    MADE = "made"
    MARCH = "all five tricks"
    EUCHRED = "euchred"


@frozen
class HandEnded(Event):
    """A line of the score sheet. `tricks` are the makers'; each of `scorers` gets `points`."""

    outcome: Outcome
    dealer: int
    scores: tuple[int, ...]
    maker: int | None = None
    trump: Suit | None = None
    loners: tuple[int, ...] = ()
    tricks: int = 0
    scorers: tuple[int, ...] = ()  # two sides only when one of three players is euchred
    points: int = 0

    @property
    def side(self) -> int | None:
        """The first of those that score."""
        return self.scorers[0] if self.scorers else None

    def __str__(self) -> str:
        return f"The hand is over: {self.outcome.value}."
