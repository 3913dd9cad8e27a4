"""Counting a hand or a crib."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from itertools import combinations, groupby, pairwise
from typing import NamedTuple

from cardtable.rules.cards import JOKER, Card, Cards, Rank, read_cards, write_cards

POSSIBLE_TOTALS = (*range(19), *range(20, 25), 28, 29)
POSSIBLE_WITH_THREE = (*range(16), 20)  # for a hand in five-card cribbage
PERFECT = max(POSSIBLE_TOTALS)


class Kind(Enum):
    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOBS = "nobs"
    THIRTY_ONE = "thirty-one"  # only in the play


class Formation(NamedTuple):
    kind: Kind
    cards: Cards
    points: int

    def __str__(self) -> str:
        return f"{self.kind.value} for {self.points}: {write_cards(self.cards)}"


class Count(NamedTuple):
    total: int
    formations: tuple[Formation, ...]


def count(
    cards: str | Iterable[str | Card], starter: str | Card | None = None, *, crib: bool = False
) -> Count:
    """Count four cards with their starter, if there is one."""
    hand = read_cards(cards, with_joker=False)
    cut = () if starter is None else read_cards(starter)
    if len(hand) != 4:
        raise ValueError(f"cards must be four cards, not {len(hand)}")
    if starter is not None and len(cut) != 1:
        raise ValueError(f"starter must be one card, not {len(cut)}")
    if cut and cut[0] in hand:
        raise ValueError(f"starter {cut[0]} is also among the cards")
    if JOKER in hand + cut:
        raise ValueError("cards and starter cannot include the joker")
    return count_cards(hand, cut[0] if cut else None, crib=crib)


def count_cards(hand: Cards, starter: Card | None, *, crib: bool) -> Count:
    """As `count`, for three or four good cards. Formations are in the order spoken."""
    cards = sorted(hand if starter is None else (*hand, starter))
    found = [
        Formation(kind, tuple([cards[place] for place in places]), points)
        for kind, places, points in _by_rank(tuple([card.rank for card in cards]))
    ]
    suit = hand[0].suit
    if all(card.suit is suit for card in hand):
        if starter is not None and starter.suit is suit:
            found.append(Formation(Kind.FLUSH, tuple(cards), len(cards)))
        elif not crib:
            found.append(Formation(Kind.FLUSH, tuple(sorted(hand)), len(hand)))
    if starter is not None and (nobs := Card(Rank.JACK, starter.suit)) in hand:
        found.append(Formation(Kind.NOBS, (nobs,), 1))
    return Count(sum([formation.points for formation in found]), tuple(found))


def calls_of(count: Count) -> list[Formation]:
    """The formations as they are called aloud, with three or four of a kind as one."""
    calls = []
    for (kind, _), group in groupby(
        count.formations,
        lambda each: (each.kind, each.cards[0].rank if each.kind is Kind.PAIR else each.cards),
    ):
        formations = list(group)
        cards = tuple(sorted({card for each in formations for card in each.cards}))
        calls.append(Formation(kind, cards, sum(each.points for each in formations)))
    return calls


@lru_cache(maxsize=1024)
def _by_rank(ranks: tuple[Rank, ...]) -> list[tuple[Kind, tuple[int, ...], int]]:
    """Fifteens, pairs and runs among sorted ranks, each as its places in `ranks`."""
    sets = [each for size in range(2, 6) for each in combinations(range(len(ranks)), size)]
    fifteens = [each for each in sets if sum(min(ranks[place], 10) for place in each) == 15]
    pairs = [each for each in sets if len(each) == 2 and ranks[each[0]] == ranks[each[1]]]
    runs = [
        each
        for each in sets
        if len(each) >= 3 and all(ranks[b] == ranks[a] + 1 for a, b in pairwise(each))
    ]
    return [
        *((Kind.FIFTEEN, each, 2) for each in fifteens),
        *((Kind.PAIR, each, 2) for each in pairs),
        *((Kind.RUN, each, len(each)) for each in runs if len(each) == len(runs[-1])),
    ]
