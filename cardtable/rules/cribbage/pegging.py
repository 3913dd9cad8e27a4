"""The play: what a card scores as it is laid on the count."""

from itertools import takewhile

from cardtable.rules.cards import Card, Cards
from cardtable.rules.cribbage.counting import Formation, Kind
from cardtable.rules.events import Event
from cardtable.rules.values import frozen

LIMIT = 31


def pips(card: Card) -> int:
    return min(card.rank.value, 10)


def count_of(pile: Cards) -> int:
    return sum(map(pips, pile))


def playable(hand: Cards, pile: Cards) -> Cards:
    room = LIMIT - count_of(pile)
    return tuple(card for card in hand if pips(card) <= room)


def scored_by(pile: Cards) -> tuple[Formation, ...]:
    """What the last card of `pile` makes, in the order called. The point for a go comes later."""
    found = []
    if kind := {15: Kind.FIFTEEN, LIMIT: Kind.THIRTY_ONE}.get(count_of(pile)):
        found.append(Formation(kind, pile, 2))
    alike = len(list(takewhile(lambda card: card.rank is pile[-1].rank, reversed(pile))))
    if alike > 1:
        found.append(Formation(Kind.PAIR, pile[-alike:], alike * (alike - 1)))
    for size in range(len(pile), 2, -1):
        ranks = {card.rank for card in pile[-size:]}
        if len(ranks) == size == max(ranks) - min(ranks) + 1:
            found.append(Formation(Kind.RUN, pile[-size:], size))
            break
    return tuple(found)


@frozen
class Called(Event):
    """The count, said aloud as a card is played, with whatever the card made."""

    seat: int
    count: int
    formations: tuple[Formation, ...]

    def __str__(self) -> str:
        made = "".join(f", {each.kind.value} for {each.points}" for each in self.formations)
        return f"Seat {self.seat}: {self.count}{made}."


@frozen
class Go(Event):
    """The seat holds cards, but none that fits. Said once in a count."""

    seat: int

    def __str__(self) -> str:
        return f"Seat {self.seat}: go."


@frozen
class LastCard(Event):
    """The count stops short of 31."""

    seat: int

    def __str__(self) -> str:
        return f"Seat {self.seat}: one for the last card."
