"""This module finds the chance of winning from each score, from how hands end between experts."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from cardtable.bundle import bundled
from cardtable.rules.euchre.house import OPTIONS, HouseRules

TABLE = bundled("resources/tables/euchre-results.txt")
# The house rules that the table tells apart. The others hardly change the chances.
RULES = ("stick_the_dealer", "benny", "super_euchre")
# What the dealer's side may net from a hand.
POINTS = (-4, -2, -1, 0, 1, 2, 4)
# A side that needs this many cannot go out in one hand, and plays much as if it needed more.
FAR = 5
LONGEST = max(int(str(target)) for target in OPTIONS["target"])

# Both by the points that the dealer's side needs, and then the other side.
Tallies = Mapping[tuple[int, int], Sequence[float]]
Chances = Mapping[tuple[int, int], float]


def winning_chance(house: HouseRules, scores: Sequence[int], dealer: int) -> float:
    """Side 0's, before a deal of a game with partners and a target."""
    side, chances = house.sides[dealer], _chances(_rules_of(house))
    chance = dealers_chance(chances, house.target - scores[side], house.target - scores[1 - side])
    return 1 - chance if side else chance


def usual_tally(house: HouseRules) -> tuple[int, ...]:
    """How many hands netted the dealer's side each of `POINTS`, far from the end of the game."""
    return _tallies(_rules_of(house))[FAR, FAR]


def dealers_chance(chances: Chances, need: int, other_need: int) -> float:
    return 1.0 if need <= 0 else 0.0 if other_need <= 0 else chances[need, other_need]


def after_hand(chances: Chances, need: int, other_need: int, points: int) -> float:
    """The chance of the side that dealt, once it has netted these points."""
    return 1 - dealers_chance(chances, other_need + min(points, 0), need - max(points, 0))


def chances_from(tallies: Tallies) -> Chances:
    chances: dict[tuple[int, int], float] = {}

    def split(need: int, other: int) -> tuple[float, float]:
        """The chance of winning after a hand that scores, and the chance that it is passed out."""
        tally = dict(zip(POINTS, tallies[min(need, FAR), min(other, FAR)], strict=True))
        won = sum(tally[p] * after_hand(chances, need, other, p) for p in POINTS if p)
        return won / sum(tally.values()), tally[0] / sum(tally.values())

    for high in range(1, LONGEST + 1):
        for low in range(1, high + 1):
            # Passing out only swaps the dealer, so each of the pair depends on the other.
            for need, other in ((high, low), (low, high)):
                (won, passed), (lost, passed_back) = split(need, other), split(other, need)
                total = won + passed * (1 - lost - passed_back)
                chances[need, other] = total / (1 - passed * passed_back)
    return chances


def rows_for(table: Path, rules: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The rest of each line of a table of counts that begins with these rules."""
    lines = table.read_text(encoding="ascii").splitlines()
    rows = [tuple(map(int, line.split())) for line in lines if not line.startswith("#")]
    return [row[len(rules) :] for row in rows if row[: len(rules)] == rules]


def _rules_of(house: HouseRules) -> tuple[int, ...]:
    return tuple(int(getattr(house, rule)) for rule in RULES)


@cache
def _chances(rules: tuple[int, ...]) -> Chances:
    return chances_from(_tallies(rules))


@cache
def _tallies(rules: tuple[int, ...]) -> Mapping[tuple[int, int], tuple[int, ...]]:
    return {(need, other): tuple(tally) for need, other, *tally in rows_for(TABLE, rules)}
