"""Train the Euchre expert's networks by self-play: `python -m tools.euchre.train`.

Run `tools.euchre.results` afterwards.
"""

import argparse
import zlib
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import trange

from cardtable.players.euchre import networks
from cardtable.players.euchre.encoding import house_code
from cardtable.players.euchre.networks import Layers
from cardtable.players.euchre.winning_chances import (
    FAR,
    POINTS,
    Chances,
    after_hand,
    chances_from,
    dealers_chance,
)
from cardtable.players.kernels.constants.euchre import DRAWN, REDEALT
from cardtable.players.kernels.constants.euchre_network import INPUTS, OUTPUTS
from cardtable.players.kernels.euchre_network import Network
from cardtable.players.kernels.euchre_policy import Policy
from cardtable.rules.euchre.house import ADDED_OPTIONS, DEFAULTS, OPTIONS, PRESETS, HouseRules
from cardtable.rules.ruleset import Options
from tools.euchre.self_play import EuchreSelfPlay


class Round(NamedTuple):
    steps: int
    rate: float  # at first; it falls to nothing
    wildness: float  # how loosely it plays at first
    bids: float  # the share of the steps, at the end, in which the bidder learns too
    player: tuple[int, int]  # the units in the two hidden layers of the network that plays


SMALL, LARGE = (96, 32), (192, 64)
# The bidder is soon as good as the search can measure, so the second round is mostly for the play.
ROUNDS = (Round(20_000, 0.002, 1, 1, SMALL), Round(18_000, 0.0015, 0.15, 0.2, SMALL))
# This one goes on from the shipped table.
WIDENING = Round(30_000, 0.001, 0.1, 0.1, LARGE)
DEALS_A_STEP = 384
DECAY = 0.04
# Needs beyond this look alike to the networks.
FARTHEST = 11


class Learner:
    """One network, and the Adam optimiser for it."""

    def __init__(
        self, chance: np.random.Generator, units: tuple[int, int], start: Layers | None = None
    ) -> None:
        """`start` may be smaller. The units added to it count for nothing until they learn."""
        wide, narrow = units
        shapes = (INPUTS, wide), (wide, narrow), (1, narrow), (OUTPUTS, narrow)
        parts = [
            chance.normal(0, spread, shape)
            for spread, shape in zip((0.04, 0.14, 0.14, 0.03), shapes, strict=True)
        ]
        if start:
            _, second, _, last = parts
            second[start.wide :, : start.narrow] = last[:, start.narrow :] = 0
            old = np.frombuffer(start.weights, np.float32)
            rows = INPUTS, start.wide, 1, OUTPUTS
            for part, height, width in zip(
                parts, rows, (start.wide, *3 * [start.narrow]), strict=True
            ):
                part[:height, :width] = old[: height * width].reshape(height, width)
                old = old[height * width :]
        weights = bytearray(np.concatenate(parts, axis=None).astype(np.float32).tobytes())
        buffers = weights, bytearray(len(weights))
        self.units, self.net = units, Network(wide, narrow, *buffers)
        self.weights, self.slopes = (np.frombuffer(each, np.float32) for each in buffers)
        self.steps = 0
        self.drift, self.spread = np.zeros_like(self.weights), np.zeros_like(self.weights)

    def step(self, rate: float, left: float) -> None:
        self.steps += 1
        rate *= min(left, self.steps / 50)
        # The tiny constants keep unused weights clear of subnormal numbers, which are slow.
        self.drift += 0.1 * (self.slopes - self.drift + 1e-20)
        self.spread += 0.002 * (self.slopes * self.slopes - self.spread + 1e-20)
        # The floor stops a rare fact from taking full steps on little evidence.
        size = np.sqrt(self.spread / (1 - 0.998**self.steps)) + 0.02
        self.weights += rate * (self.drift / size - DECAY * self.weights)
        self.slopes[:] = 0


def table_from(learners: Sequence[Learner]) -> bytes:
    parts = [part for each in learners for part in (each.units, each.weights / networks.STEP)]
    return zlib.compress(np.round(np.concatenate(parts)).astype("<i2").tobytes(), 9)


def houses(chance: Random) -> Sequence[Options]:
    """Mostly the presets, and the rest any mixture, of the rules that the networks know."""
    presets = [
        DEFAULTS | dict(preset)
        for preset in PRESETS.values()
        if preset.keys().isdisjoint(ADDED_OPTIONS)
    ]
    known = [name for name in OPTIONS if name not in ADDED_OPTIONS]
    mixtures = [
        DEFAULTS | {name: chance.choice(OPTIONS[name]) for name in known} for _ in range(500)
    ]
    return 400 * presets[:2] + 100 * presets + mixtures


def stakes(chances: Chances, need: int, other: int) -> list[float]:
    """The dealer's chance after each result, scaled to be about as far apart as points."""
    after = [after_hand(chances, need, other, points) for points in range(-DRAWN, DRAWN + 1)]
    point = (after[DRAWN + 2] - after[DRAWN - 2] + (after[-1] - after[0]) / 2) / 8
    return [chance / point for chance in (*after, dealers_chance(chances, need, other))]


def train(plan: Round, seed: int, table: bytes = b"") -> bytes:
    """A new table, which starts from the one given."""
    bidder, player = networks.read_layers(table) if table else (None, None)
    chance, generator = Random(seed), np.random.default_rng(seed)
    learners = [Learner(generator, SMALL, bidder), Learner(generator, plan.player, player)]
    self_play = EuchreSelfPlay(Policy(learners[0].net, learners[1].net), seed)
    rules = [house_code(HouseRules.of(options)) for options in houses(chance)]
    needs = list(product(range(1, FARTHEST + 1), repeat=2))
    tallies: dict[tuple[int, int], list[float]] = defaultdict(lambda: [1.0] * len(POINTS))
    for step in trange(plan.steps, mininterval=5):
        if step % 200 == 0:
            chances = chances_from(tallies)
            at_stake = {pair: stakes(chances, *pair) for pair in needs}
            for tally in tallies.values():
                tally[:] = [0.8 * hands for hands in tally]
        left = 1 - step / plan.steps
        self_play.bid_looseness = 0.12 + 0.25 * plan.wildness * left**2
        self_play.play_looseness = 0.03 + 0.09 * plan.wildness * left**2
        self_play.studies_bids = left <= plan.bids
        scores = chance.choices(needs, k=DEALS_A_STEP)
        for house, (need, other) in zip(chance.choices(rules, k=DEALS_A_STEP), scores, strict=True):
            result = self_play.study(house, need, other, at_stake[need, other])
            if result != REDEALT:
                tallies[min(need, FAR), min(other, FAR)][POINTS.index(result - DRAWN)] += 1
        for learner in learners if self_play.studies_bids else learners[1:]:
            learner.step(plan.rate, left)
    return table_from(learners)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.euchre.train", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--to", type=Path, default=networks.TABLE, help="the file to write")
    parser.add_argument(
        "--widen",
        type=int,
        nargs="?",
        const=WIDENING.steps,
        metavar="STEPS",
        help=f"train on, with a larger player ({WIDENING.steps} steps of {DEALS_A_STEP} deals)",
    )
    asked, table = parser.parse_args(arguments), b""
    if asked.widen is not None:
        if asked.widen < 1:
            parser.error(f"--widen needs one step or more, not {asked.widen}")
        plan = WIDENING._replace(steps=asked.widen)
        table = train(plan, asked.seed + len(ROUNDS), networks.TABLE.read_bytes())
    else:
        for number, plan in enumerate(ROUNDS):
            table = train(plan, asked.seed + number, table)
    asked.to.write_bytes(table)


if __name__ == "__main__":
    main()
