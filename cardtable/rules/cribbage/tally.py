"""What a game of cribbage, solitaire or not, adds to one seat's statistics."""

from collections import defaultdict
from typing import NamedTuple, Self

from cardtable.rules.cards import DECK, Card, Cards, Rank
from cardtable.rules.cribbage.pegging import Called, LastCard
from cardtable.rules.cribbage.show import Counted, Heels
from cardtable.rules.events import CardMoved, Events, Pile, Shuffled

_DIGITS = (None, *DECK)
_PLACES = 5  # the starter, and at most four cards
ONE_POINT = len(_DIGITS) ** _PLACES  # in the number that stands for a hand


class CountedHand(NamedTuple):
    """A tally holds only numbers, so a hand goes in as one that is larger for more points."""

    points: int
    cards: Cards
    starter: Card | None

    def as_number(self) -> int:
        number = self.points
        for card in (self.starter, *self.cards, *[None] * _PLACES)[:_PLACES]:
            number = number * len(_DIGITS) + _DIGITS.index(card)
        return number

    @classmethod
    def of_number(cls, number: float) -> Self:
        points, places = int(number), []
        for _ in range(_PLACES):
            points, digit = divmod(points, len(_DIGITS))
            places.append(_DIGITS[digit])
        *cards, starter = places
        return cls(points, tuple(sorted(card for card in cards if card)), starter)


def tally_cribbage(events: Events, seat: int, partner: int | None = None) -> dict[str, float]:
    tally: dict[str, float] = defaultdict(int)
    held: dict[Pile, list[Card]] = {Pile.HAND: [], Pile.CRIB: []}
    starter, role, roles = None, "dealer", {seat: "dealer", partner: "partner"}

    def add(name: str, number: int) -> None:
        tally[name] += number
        tally[f"{role}_{name}"] += number

    for event in events:
        match event:
            case Shuffled():
                held[Pile.HAND].clear()
            case CardMoved(card, Pile.DECK, Pile.TURNED):
                starter, role = card, roles.get(event.seat, "pone")
                tally[f"{role}_deals"] += 1
            case CardMoved(_, Pile.TURNED, Pile.DECK):
                starter = None
            case CardMoved(card, Pile.DECK, Pile.HAND) if card and event.seat == seat:
                held[Pile.HAND].append(card)
                tally["fives"] += card.rank is Rank.FIVE
            case CardMoved(card, Pile.HAND, Pile.CRIB) if card and event.seat == seat:
                held[Pile.HAND].remove(card)
            case CardMoved(card, Pile.CRIB, Pile.CRIB) if card and event.seat == seat:
                held[Pile.CRIB].append(card)
            case Counted(_, pile, count, claimed) if event.seat == seat:
                if pile is Pile.CRIB:
                    tally["cribs"] += 1
                    tally["crib_points"] += count.total
                else:
                    add("hands", 1)
                    add("hand_points", count.total)
                tally["counted_right"] += claimed == count.total
                tally["counted_high"] += claimed > count.total
                tally["missed"] += event.missed
                best = "best_crib" if pile is Pile.CRIB else "best_hand"
                shown = CountedHand(count.total, tuple(held[pile]), starter)
                tally[best] = max(tally[best], shown.as_number() if count.total else 0)
                held[pile].clear()
            case Counted(_, Pile.CRIB, count) if event.seat == partner:
                tally["partner_cribs"] += 1
                tally["partner_crib_points"] += count.total
            case Called(formations=formations) if event.seat == seat:
                add("pegged", sum(each.points for each in formations))
            case LastCard() if event.seat == seat:
                add("pegged", 1)
            case Heels() if event.seat == seat:
                tally["jacks"] += 1
    return tally
