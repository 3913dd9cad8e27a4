"""How often each side makes trump, and how that ends: `python -m tools.euchre.calls ONE OTHER`.

The sides are named as for `tools.match`, and each deal is the first of a game.
"""

import argparse
from collections.abc import Iterator, Sequence

from tqdm import tqdm

from cardtable import new_game
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.moves import HandEnded, Outcome
from cardtable.rules.game import latest_events, sides_of
from tools.match import entrant


def play_hand(sides: Sequence[str], preset: str, seed: int) -> HandEnded:
    game = new_game("euchre", seed=seed, options=PRESETS[preset])
    while not (ended := [event for event in latest_events(game) if isinstance(event, HandEnded)]):
        assert game.to_move is not None
        game = game.play(entrant(sides[sides_of(game)[game.to_move]], "euchre")(game, game.to_move))
    return ended[0]


def report(sides: Sequence[str], hands: Sequence[HandEnded]) -> Iterator[str]:
    for side, name in enumerate(sides):
        calls = [hand for hand in hands if hand.maker is not None and hand.maker % 2 == side]
        euchred = sum(hand.outcome is Outcome.EUCHRED for hand in calls) / max(1, len(calls))
        alone = sum(bool(hand.loners) for hand in calls) / max(1, len(calls))
        yield (
            f"{name} made trump in {len(calls)} of {len(hands)} hands: "
            f"euchred in {euchred:.1%}, alone in {alone:.1%}"
        )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.euchre.calls", description=__doc__)
    parser.add_argument("sides", nargs=2, metavar="SIDE")
    parser.add_argument("--preset", choices=PRESETS, default="stick_the_dealer")
    parser.add_argument("--hands", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=5_000_000, help="the first deal number")
    asked = parser.parse_args(arguments)
    seeds = tqdm(range(asked.seed, asked.seed + asked.hands), disable=None)
    hands = [play_hand(asked.sides, asked.preset, seed) for seed in seeds]
    print("\n".join(report(asked.sides, hands)))


if __name__ == "__main__":
    main()
