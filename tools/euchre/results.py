"""Count how hands end at each score, for the chances of winning: `python -m tools.euchre.results`.

The trained networks play all four seats.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product

from tqdm import tqdm

from cardtable.players.euchre.encoding import house_code
from cardtable.players.euchre.networks import new_policy
from cardtable.players.euchre.winning_chances import FAR, POINTS, RULES, TABLE
from cardtable.players.kernels.constants.euchre import DRAWN
from cardtable.rules.euchre.house import DEFAULTS, HouseRules
from tools.euchre.self_play import EuchreSelfPlay

DEALS = 20_000
SEED = 2
FARTHEST = 10


def lines(deals: int) -> Iterator[str]:
    yield "# Made by tools.euchre.results."
    yield f"# {', '.join(RULES)}; points needed by the dealer's side and the other ({FAR} or more);"
    yield f"# hands in which the dealer's side netted {', '.join(map(str, POINTS))}."
    cells = product(product((0, 1), repeat=len(RULES)), product(range(1, FAR + 1), repeat=2))
    for rules, needs in tqdm(list(cells), disable=None):
        house = house_code(HouseRules.of(DEFAULTS | dict(zip(RULES, rules, strict=True))))
        ours, theirs = (range(need, FARTHEST + 1) if need == FAR else [need] for need in needs)
        scores = list(product(ours, theirs))
        # The same deals in every row, so that the rows differ by more than luck.
        self_play = EuchreSelfPlay(new_policy(), SEED)
        tally = Counter(self_play.play(house, *scores[n % len(scores)]) for n in range(deals))
        yield " ".join(map(str, (*rules, *needs, *(tally[DRAWN + points] for points in POINTS))))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.euchre.results", description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS, help="for each score and set of rules")
    table = "\n".join(lines(parser.parse_args(arguments).deals))
    TABLE.write_text(table + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
