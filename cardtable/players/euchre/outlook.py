"""This module finds each side's chance of winning at Euchre under any rules, between deals."""

from collections.abc import Sequence
from functools import cache

from cardtable.bundle import bundled
from cardtable.players.euchre.winning_chances import POINTS, rows_for, usual_tally, winning_chance
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.public import EuchreTable, leader_of

TABLE = bundled("resources/tables/euchre-short-handed.txt")
# Leaders who are still level this far past the target are taken to have even chances.
OVERTIME = 6

# Each way that a hand may score: its chance, and the points by seat, counted from the dealer.
Endings = tuple[tuple[float, tuple[int, ...]], ...]


def chances(table: EuchreTable) -> Sequence[float]:
    """By side. A tied league round counts a half for each."""
    house, scores, dealer = table.house, table.scores, table.dealer
    if house.hands:
        side = table.side_of(dealer)
        lead, left = scores[side] - scores[1 - side], house.hands - table.hands_scored
        dealers = _league_chance(usual_tally(house), lead, left)
        return (1 - dealers, dealers) if side else (dealers, 1 - dealers)
    if house.has_partners:
        first = winning_chance(house, scores, dealer)
        return first, 1 - first
    needs = _turned(tuple(house.target - score for score in scores), dealer)
    return _turned_back(_short_handed_chances(_rules_of(house), needs), dealer)


def _rules_of(house: HouseRules) -> tuple[int, int]:
    return house.players, house.stick_the_dealer


@cache
def _league_chance(tally: tuple[int, ...], lead: int, hands_left: int) -> float:
    """The dealer's. A hand that is passed out is dealt again, and changes nothing."""
    if not hands_left:
        return (1 + (lead > 0) - (lead < 0)) / 2
    scored = [(points, hands) for points, hands in zip(POINTS, tally, strict=True) if points]
    lost = sum(
        hands * _league_chance(tally, -lead - points, hands_left - 1) for points, hands in scored
    )
    return 1 - lost / sum(hands for _, hands in scored)


def _turned(needs: tuple[int, ...], seats: int) -> tuple[int, ...]:
    """As they are counted once the deal has moved so many seats."""
    return needs[seats:] + needs[:seats]


def _turned_back(values: Sequence[float], seats: int) -> Sequence[float]:
    return (*values[len(values) - seats :], *values[: len(values) - seats])


@cache
def _short_handed_chances(rules: tuple[int, int], needs: tuple[int, ...]) -> Sequence[float]:
    """`needs` is how far each seat is from the target. Both are counted from the dealer."""
    least = min(needs)
    has_a_leader = leader_of(tuple(-need for need in needs)) is not None
    if least <= -OVERTIME or (least <= 0 and has_a_leader):
        return [(need == least) / needs.count(least) for need in needs]
    # The deal may be passed out all the way round, and then this score comes again.
    passed, total = 1 - sum(chance for chance, _ in _endings(rules)), [0.0] * len(needs)
    for passes in range(len(needs)):
        scoring = _turned_back(_if_scored(rules, _turned(needs, passes)), passes)
        share = passed**passes / (1 - passed ** len(needs))
        total = [so_far + share * more for so_far, more in zip(total, scoring, strict=True)]
    return total


@cache
def _if_scored(rules: tuple[int, int], needs: tuple[int, ...]) -> Sequence[float]:
    """Each seat's chance that this deal scores and that it then wins."""
    total = [0.0] * len(needs)
    for chance, points in _endings(rules):
        left = tuple([need - gain for need, gain in zip(needs, points, strict=True)])
        after = _short_handed_chances(rules, _turned(left, 1))
        for seat in range(len(needs)):
            total[seat] += chance * after[seat - 1]
    return total


@cache
def _endings(rules: tuple[int, int]) -> Endings:
    ours = rows_for(TABLE, rules)
    deals = sum(hands for hands, *_ in ours)
    return tuple((hands / deals, tuple(points)) for hands, *points in ours if any(points))
