"""Are the expert's chances true? python -m tools.cribbage.calibration [GAMES [FIRST_SEED]]

Two experts play. A true chance matches how often the game is won, and on average it does not move
from one step of a deal to the next.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, stdev

from cardtable import new_game
from cardtable.players.cribbage.expert import options, winning_chance
from cardtable.players.cribbage.scoring import true_claim
from cardtable.players.kernels.constants.cribbage import SEATS
from cardtable.rules.cribbage.public import CribbagePhase

Step = tuple[str, float]  # what a seat was deciding, and its chance


def play(seed: int) -> list[list[Step]]:
    """Each seat's steps, ending with the result."""
    game = new_game("cribbage", seed=seed)
    steps: list[list[Step]] = [[] for _ in range(SEATS)]
    while game.to_move is not None:
        view = game.view(game.to_move)
        table, move = view.table, view.legal_moves()[0]
        roles = ["dealer" if seat == table.dealer else "non-dealer" for seat in range(SEATS)]
        if table.phase is CribbagePhase.DEAL:
            chance = winning_chance(table.target, table.scores, table.dealer)
            steps[0].append((f"{roles[0]}, before the deal", chance))
            steps[1].append((f"{roles[1]}, before the deal", 1 - chance))
        elif table.phase in (CribbagePhase.DISCARD, CribbagePhase.PLAY):
            best = options(view)[0]
            move = best.move
            steps[view.seat].append((f"{roles[view.seat]}, {move.verb}", best.value))
        else:
            move = true_claim(table)
        game = game.play(move)
    return [[*each, ("result", seat == game.winner)] for seat, each in enumerate(steps)]


def report(seats: Sequence[list[Step]]) -> Iterator[str]:
    tenths, changes = defaultdict(list), defaultdict(list)
    for steps in seats:
        for (name, chance), (_, later) in pairwise(steps):
            tenths[min(int(chance * 10), 9)].append((chance, steps[-1][1]))
            changes[name].append(later - chance)
    for tenth in sorted(tenths):
        said, won = map(fmean, zip(*tenths[tenth], strict=True))
        yield f"said {said:5.1%}, won {won:5.1%}"
    for name, moved in sorted(changes.items()):
        margin = 1.96 * stdev(moved) / len(moved) ** 0.5
        yield f"{name}: then moves by {fmean(moved):+.2%} ± {margin:.2%}"


def main(games: int = 1000, first: int = 5_000_000) -> None:
    print(*report([seat for seed in range(first, first + games) for seat in play(seed)]), sep="\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
