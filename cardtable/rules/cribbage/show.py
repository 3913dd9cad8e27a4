"""The show: claiming the count of a hand or a crib."""

from typing import Self

from cardtable.rules.cribbage.counting import POSSIBLE_TOTALS, Count
from cardtable.rules.events import Event, Pile
from cardtable.rules.moves import Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove
from cardtable.rules.values import frozen

DISCARD_TWO = QT_TRANSLATE_NOOP("Reason", "Two cards must go to the crib now.")
DISCARD_ONE = QT_TRANSLATE_NOOP("Reason", "One card must go to the crib now.")
PEG_FIRST = QT_TRANSLATE_NOOP("Reason", "These cards must be counted and pegged first.")
IMPOSSIBLE = QT_TRANSLATE_NOOP("Reason", "No cribbage hand can count {points}.")
IMPOSSIBLE_WITH_THREE = QT_TRANSLATE_NOOP("Reason", "No hand of three cards can count {points}.")
TOO_HIGH = QT_TRANSLATE_NOOP("Reason", "These cards count less than {points}. Count again.")


@frozen
class Peg(Move):
    verb = "peg"
    phrase = QT_TRANSLATE_NOOP("Moves", "Peg {points}")
    is_a_count = True
    points: int

    def __str__(self) -> str:
        return f"peg {self.points}"

    @classmethod
    def read(cls, rest: str) -> Self:
        return cls(int(rest))


@frozen
class Counted(Event):
    seat: int
    pile: Pile
    count: Count
    claimed: int

    @property
    def pegged(self) -> int:
        """Only under muggins can the claim be the higher."""
        return min(self.claimed, self.count.total)

    @property
    def missed(self) -> int:
        return self.count.total - self.pegged

    @property
    def out_by(self) -> int:
        return abs(self.count.total - self.claimed)

    def __str__(self) -> str:
        pile = self.pile.value
        return f"Seat {self.seat} pegs {self.pegged} for a {pile} of {self.count.total}."


@frozen
class Muggins(Event):
    """`seat` takes what the claim on its right was out by."""

    seat: int
    points: int

    def __str__(self) -> str:
        return f"Muggins: {self.points} to seat {self.seat}."


@frozen
class Heels(Event):
    seat: int

    def __str__(self) -> str:
        return f"The starter is a jack: two for his heels to seat {self.seat}."


@frozen
class ThreeForLast(Event):
    """In five-card cribbage, it makes up to the non-dealer for the first crib."""

    seat: int

    def __str__(self) -> str:
        return f"Three for last to seat {self.seat}."


def claims(count: Count, possible: tuple[int, ...] = POSSIBLE_TOTALS) -> tuple[Peg, ...]:
    return tuple(Peg(points) for points in possible if points <= count.total)


def refuse_claim(claim: Peg, possible: tuple[int, ...] = POSSIBLE_TOTALS) -> IllegalMove:
    """The reason never gives the true count away."""
    if claim.points in possible:
        return IllegalMove(TOO_HIGH, points=claim.points)
    reason = IMPOSSIBLE_WITH_THREE if claim.points in POSSIBLE_TOTALS else IMPOSSIBLE
    return IllegalMove(reason, points=claim.points)
