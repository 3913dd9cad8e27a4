"""What everyone at a cribbage table can see."""

from enum import Enum, auto
from typing import NamedTuple

from cardtable.rules.cards import Card, Cards
from cardtable.rules.cribbage.counting import (
    POSSIBLE_TOTALS,
    POSSIBLE_WITH_THREE,
    Count,
    count_cards,
)
from cardtable.rules.cribbage.house import Variant

# By target: a loser on each of these or less is skunked once more.
SKUNK_LINES = {121: (90, 60), 61: (30,)}


def skunks(target: int, losing_score: int) -> int:
    """0 for a plain loss, 1 for a skunk, 2 for a double skunk."""
    return sum(losing_score <= line for line in SKUNK_LINES[target])


class CribbagePhase(Enum):
    DEAL = auto()
    DISCARD = auto()
    PLAY = auto()
    HAND = auto()
    CRIB = auto()
    OVER = auto()


class CribbageTable(NamedTuple):
    """Between deals, `dealer` is the next dealer and the cards are still the last deal's."""

    target: int
    muggins: bool
    dealer: int
    turn: int
    scores: tuple[int, ...] = (0, 0)  # by side
    phase: CribbagePhase = CribbagePhase.DEAL
    cut: Cards = ()  # by seat, for the first deal: the lowest card deals
    starter: Card | None = None
    played: Cards = ()  # all of this deal's, in order
    players: tuple[int, ...] = ()  # who played each
    pile: Cards = ()  # those of the count that is running
    gone: tuple[int, ...] = ()  # the seats that have said "go" in it
    crib: Cards = ()  # empty until it is turned up
    variant: Variant = Variant()
    shown: tuple[Cards, ...] = ()  # each seat's whole hand, once the play is over

    def side_of(self, seat: int) -> int:
        return self.variant.sides[seat]

    def played_by(self, seat: int) -> Cards:
        pairs = zip(self.played, self.players, strict=True)
        return tuple(card for card, player in pairs if player == seat)

    @property
    def to_be_counted(self) -> Cards:
        """In the show, the cards that the seat to move must count."""
        return self.crib if self.phase is CribbagePhase.CRIB else self.shown[self.turn]

    @property
    def possible_totals(self) -> tuple[int, ...]:
        """Of any cards like those now to be pegged."""
        has_three = self.variant.five_card and self.phase is not CribbagePhase.CRIB
        return POSSIBLE_WITH_THREE if has_three else POSSIBLE_TOTALS

    @property
    def true_count(self) -> Count:
        """Of the cards now to be pegged."""
        return count_cards(self.to_be_counted, self.starter, crib=self.phase is CribbagePhase.CRIB)

    @property
    def is_in_show(self) -> bool:
        return self.phase in (CribbagePhase.HAND, CribbagePhase.CRIB)

    @property
    def skunks(self) -> int:
        """Of the side that ended furthest behind."""
        return skunks(self.target, min(self.scores))

    def skunks_of(self, side: int) -> int:
        return skunks(self.target, self.scores[side])
