"""Work out the club player's crib values: python -m tools.cribbage.crib_values

A crib's worth depends on what the others throw, which depends on these values in turn. So
start from none, let every seat discard from the same seeded hands, and repeat until they settle.
Suits are averaged: a jack is worth a quarter for nobs, and the rare flush is left out.
"""

from collections import Counter
from itertools import combinations_with_replacement, product
from math import prod
from pathlib import Path

from cardtable.players.cribbage.club import hand_values
from cardtable.players.cribbage.scoring import by_starter, tally
from cardtable.rules.cards import DECK, DECK_RANKS, Rank
from cardtable.rules.chance import Chance
from cardtable.rules.cribbage.house import Variant

SEED = 1
HANDS = 50_000
ROUNDS = 5
TARGET = Path(__file__).parents[2] / "cardtable/players/cribbage/crib_values.py"
HEADER = '''"""These are the average cribs, in hundredths of a point.

They are by the number of players, and whether the game is five-card. There is a column for the
lowest card thrown, from ace to king, and where two are thrown a row for the higher.
tools/cribbage/crib_values.py writes this file.
"""

Rows = tuple[tuple[int, ...], ...]
'''
VARIANTS = (Variant(), Variant(five_card=True), Variant(3), Variant(4))

Ranks = tuple[Rank, ...]
Values = dict[Ranks, float]


def sample_hands(variant: Variant) -> list[list[tuple[Ranks, float]]]:
    """Each hand as its discards, with what the cards kept are worth."""
    chance = Chance(SEED, 0)
    hands = (tuple(sorted(chance.draw(DECK, variant.dealt))) for _ in range(HANDS))
    return [
        [
            (tuple(card.rank for card in thrown), kept)
            for thrown, kept in hand_values(hand, variant.thrown).items()
        ]
        for hand in hands
    ]


def habits(hands: list[list[tuple[Ranks, float]]], crib: Values, worth: float) -> Counter[Ranks]:
    """How often each discard is made by a player to whom a point in the crib is worth so much."""
    return Counter(max(hand, key=lambda each: each[1] + worth * crib[each[0]])[0] for hand in hands)


def together(each_habit: list[Counter[Ranks]]) -> Values:
    """How often several players' discards come to each set of ranks."""
    found: Values = {}
    for throws in product(*each_habit):
        ranks = tuple(sorted(sum(throws, ())))
        often = prod(h[each] / _ways(each, ()) for h, each in zip(each_habit, throws, strict=True))
        found[ranks] = found.get(ranks, 0) + often * _ways(ranks, ())
    return found


def average_crib(ours: Ranks, habit: Values) -> float:
    total = weights = 0.0
    for theirs, often in habit.items():
        crib = tuple(sorted(ours + theirs))
        # Our cards leave fewer of their ranks for the others to throw.
        weight = often * _ways(theirs, ours) / _ways(theirs, ())
        for starter, points in by_starter(tally(crib)).items():
            nobs = 0 if starter is Rank.JACK else crib.count(Rank.JACK) / 4
            chance = weight * (4 - crib.count(starter))
            total += chance * (points + nobs)
            weights += chance
    return total / weights


def _ways(ranks: Ranks, gone: Ranks) -> int:
    return prod(4 - (gone + ranks[:place]).count(rank) for place, rank in enumerate(ranks))


def settle(variant: Variant) -> tuple[Values, Values]:
    """The average of one's own side's crib, and of another side's, for each discard."""
    hands, sides = sample_hands(variant), variant.sides
    throws = list(combinations_with_replacement(DECK_RANKS, variant.thrown))
    deck = [Counter[Ranks]((rank,) for rank in DECK_RANKS)] * variant.from_the_deck
    own = opponents = dict.fromkeys(throws, 0.0)
    for _ in range(ROUNDS):
        giving, salting = habits(hands, opponents, -1 / max(sides)), habits(hands, own, 1)
        # Seat 0 deals, so seat 1 stands for every rival.
        seats = [giving if side else salting for side in sides]
        to_ours, to_theirs = together(seats[1:] + deck), together(seats[:1] + seats[2:] + deck)
        before, own = own, {ours: average_crib(ours, to_ours) for ours in throws}
        opponents = {ours: average_crib(ours, to_theirs) for ours in throws}
    print(f"{variant}: last change {max(abs(own[each] - before[each]) for each in throws):.3f}")
    return own, opponents


def written(variant: Variant, values: Values) -> str:
    rows: list[list[Ranks]] = [[(low, high) for low in DECK_RANKS[:high]] for high in DECK_RANKS]
    if variant.thrown == 1:
        rows = [[(rank,) for rank in DECK_RANKS]]
    numbers = (tuple(round(100 * values[each]) for each in row) for row in rows)
    lines = "".join(f"        {row},\n" for row in numbers)
    return f"    {tuple(variant)}: (\n{lines}    ),\n"


def main() -> None:
    settled, text = {variant: settle(variant) for variant in VARIANTS}, HEADER
    for place, name in enumerate(("OWN_CRIB", "OPPONENTS_CRIB")):
        tables = "".join(written(variant, both[place]) for variant, both in settled.items())
        text += f"\n{name}: dict[tuple[int, bool], Rows] = {{\n{tables}}}\n"
    TARGET.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
