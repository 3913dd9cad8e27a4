"""Duplicate matches: each deal number is played once from each side of the table.

With three players the first side takes each seat in turn, and the second fills the other two.

A side is a level, a character's key, `random`, `openspiel` (Euchre only), or `module:factory`,
where `factory(kind, seed)` returns a player with `choose(view)`. `A+B` makes two of them partners.
`LEVEL@FOLDER` is that level in another checkout, whose thinking is not timed.
In solitaire both play the same deals, and the higher total wins.
"""

import argparse
import json
import os
import statistics
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from functools import cache, partial
from importlib import import_module
from math import sqrt
from random import Random
from typing import NamedTuple

from tqdm import tqdm

from cardtable import computer_player, new_game
from cardtable.players import LEVELS
from cardtable.players.characters import CHARACTERS, STYLES, character_player
from cardtable.rules.cribbage import house as cribbage
from cardtable.rules.euchre import house as euchre
from cardtable.rules.game import Game, sides_of
from cardtable.rules.moves import Deal, Move
from cardtable.rules.ruleset import KINDS, Options, OptionValue
from tools import openspiel
from tools.checkout import CheckoutPlayer, is_checkout

PRESETS: dict[str, Mapping[str, Options]] = {
    **{kind: {"classic": {}} for kind in KINDS},
    "cribbage": cribbage.PRESETS,
    "euchre": euchre.PRESETS,
}

Entrant = Callable[[Game, int], Move]


class Terms(NamedTuple):
    kind: str
    sides: tuple[str, str]
    preset: str = "classic"
    single_hands: bool = False
    changes: tuple[tuple[str, OptionValue], ...] = ()  # to the preset

    def game(self, seed: int) -> Game:
        """Raises ValueError for rules that cannot be played."""
        options = {**PRESETS[self.kind][self.preset], **dict(self.changes)}
        return new_game(self.kind, seed=seed, options=options)

    @property
    def ways(self) -> int:
        """How many sides the table has."""
        return len(self.game(0).scores)


@dataclass
class Pair:
    """One deal number, played every way. Each list of two is by side, as named."""

    won: float = 0  # the first side's share; a tie is a half
    hands: int = 0
    points: list[float] = field(default_factory=lambda: [0, 0])
    seconds: list[list[float]] = field(default_factory=lambda: [[], []])
    # Of each hand that did not end the game: the side, whether it dealt, and its points.
    whole_hands: list[tuple[int, bool, int]] = field(default_factory=list)


@cache
def entrant(name: str, kind: str) -> Entrant:
    if "+" in name:
        partners = [entrant(each, kind) for each in name.split("+", 1)]
        return lambda game, seat: partners[seat // 2](game, seat)
    if "@" in name:
        return CheckoutPlayer(*name.split("@", 1))
    if name == "openspiel":
        return openspiel.OpenSpiel(1)
    if name == "random":
        return lambda game, seat: Random(f"{game.seed} {game.moves}").choice(game.legal_moves())
    module, _, factory = name.partition(":")
    if factory:
        player = getattr(import_module(module), factory)(kind, 1)
    elif name in CHARACTERS:
        player = character_player(kind, name, seed=1)
    else:
        player = computer_player(kind, name, seed=1)
    return lambda game, seat: player.choose(game.view(seat))


def _play(terms: Terms, seed: int, first: int, pair: Pair) -> Game:
    """`first` is the side of the table that the first entrant takes."""
    game = terms.game(seed)
    sides, others = sides_of(game), max(1, len(game.scores) - 1)
    dealer, before = 0, game.scores
    while (seat := game.to_move) is not None:
        side, moves = int(sides[seat] != first), game.legal_moves()
        move = moves[0]
        if move == Deal():
            if game.moves and terms.single_hands:
                break
            for each, (now, then) in enumerate(zip(game.scores, before, strict=True)):
                line = int(each != first), each == sides[dealer], now - then
                pair.whole_hands += [line] if game.moves else []
            dealer, before = seat, game.scores
            pair.hands += 1
        elif len(moves) > 1:
            start = time.process_time()
            move = entrant(terms.sides[side], terms.kind)(game, seat)
            pair.seconds[side].append(time.process_time() - start)
        game = game.play(move)
    for each, points in enumerate(game.scores):
        pair.points[each != first] += points if each == first else points / others
    return game


def play_pair(terms: Terms, seed: int) -> Pair:
    pair, ways = Pair(), terms.ways
    winners = [_play(terms, seed, first, pair).winner for first in range(max(2, ways))]
    if ways == 1:
        ours, theirs = pair.points
        pair.won, pair.hands = (1 + (ours > theirs) - (ours < theirs)) / 2, pair.hands // 2
    else:
        pair.won = (
            sum(each == first for first, each in enumerate(winners)) + winners.count(None) / 2
        ) / ways
    return pair


def play_pairs(terms: Terms, seeds: range, jobs: int) -> Iterator[Pair]:
    if jobs == 1:
        yield from map(partial(play_pair, terms), seeds)
        return
    with ProcessPoolExecutor(jobs) as workers:
        yield from workers.map(partial(play_pair, terms), seeds, chunksize=1 + len(seeds) // 500)


def interval(shares: Sequence[float]) -> tuple[float, float]:
    """95%, by pairs, since a pair's games share their cards."""
    # An imagined pair won and another lost keep a clean sweep from claiming certainty.
    padded = [*shares, 0, 1]
    middle, error = statistics.mean(padded), statistics.stdev(padded) / sqrt(len(padded))
    return max(0, middle - 1.96 * error), min(1, middle + 1.96 * error)


def lead_per_hand(pairs: Sequence[Pair]) -> tuple[float, float]:
    """With half the width of its 95% interval."""
    leads = [pair.points[0] - pair.points[1] for pair in pairs]
    hands = sum(pair.hands for pair in pairs)
    lead = sum(leads) / hands
    spread = sum((each - lead * pair.hands) ** 2 for each, pair in zip(leads, pairs, strict=True))
    return lead, 1.96 * sqrt(spread) / hands


def report(terms: Terms, pairs: Sequence[Pair]) -> Iterator[str]:
    one, other = terms.sides
    alone = terms.ways == 1
    if not terms.single_hands:
        shares = [pair.won for pair in pairs]
        low, high = interval(shares)
        yield (
            f"{one} beats {other} in {statistics.mean(shares):.1%} of "
            f"{len(pairs) * terms.ways} games (95% interval {low:.1%} to {high:.1%})"
        )
    lead, margin = lead_per_hand(pairs)
    yield f"{lead:+.3f} ± {margin:.3f} points a hand, over {len(pairs)} deal numbers"
    for side, name in enumerate(terms.sides):
        times = sorted(each * 1000 for pair in pairs for each in pair.seconds[side]) or [0]
        line = f"{name}: {statistics.mean(times):.1f} ms of CPU a decision, "
        line += f"99% within {times[len(times) * 99 // 100]:.1f} ms"
        if alone:
            line += f"; mean total {statistics.mean(pair.points[side] for pair in pairs):.2f}"
        for dealt, role in () if alone else ((True, "dealing"), (False, "not dealing")):
            made = [n for pair in pairs for *key, n in pair.whole_hands if key == [side, dealt]]
            line += f"; {statistics.mean(made):.2f} points {role}" if made else ""
        yield line


def _read_option(text: str) -> tuple[str, OptionValue]:
    name, _, value = text.partition("=")
    return name, json.loads(value)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.match", description=__doc__)
    add = parser.add_argument
    add("kind", choices=KINDS)
    add("sides", nargs=2, metavar="SIDE")
    add("--preset", default="classic", help="a set of rules, by name")
    add(
        "--option",
        action="append",
        default=[],
        metavar="NAME=JSON",
        help="one rule, as in players=3",
    )
    length = parser.add_mutually_exclusive_group()
    length.add_argument("--games", type=int, default=1000, help="whole games to play (1000)")
    length.add_argument("--hands", type=int, help="single duplicate deals to play instead")
    add("--seed", type=int, default=5_000_000, help="the first deal number; tune below 1000000")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes (one a core)")
    asked = parser.parse_args(arguments)
    if asked.preset not in PRESETS[asked.kind]:
        parser.error(f"the preset must be one of {', '.join(PRESETS[asked.kind])}")
    try:
        changes = tuple(map(_read_option, asked.option))
        terms = Terms(
            asked.kind, tuple(asked.sides), asked.preset, asked.hands is not None, changes
        )
        number = asked.games // terms.ways
    except ValueError as error:
        parser.error(f"--option is wrong: {error}")
    number = number if asked.hands is None else asked.hands
    if number < 1 or asked.jobs < 1 or asked.seed < 0:
        parser.error("there must be a deal to play, a job to play it, and a seed of 0 or more")
    for name in "+".join(terms.sides).split("+"):
        if "@" in name:
            level, folder = name.split("@", 1)
            if level not in LEVELS or not is_checkout(folder):
                parser.error(f"{name} is not a level, @, and the folder of a checkout")
        elif name not in (*LEVELS, *CHARACTERS, "random", "openspiel") and ":" not in name:
            parser.error(f"{name} is not a level, character, random, openspiel or module:factory")
        if name in CHARACTERS and asked.kind not in STYLES:
            parser.error(f"{name} plays only {' and '.join(STYLES)}")
        if name == "openspiel" and (asked.preset, changes) != (openspiel.PRESET, ()):
            parser.error(f"openspiel plays only euchre, with --preset {openspiel.PRESET}")
    played = play_pairs(terms, range(asked.seed, asked.seed + number), asked.jobs)
    # With no terminal, the bar is left out.
    print("\n".join(report(terms, list(tqdm(played, total=number, unit="deal", disable=None)))))


if __name__ == "__main__":
    main()
