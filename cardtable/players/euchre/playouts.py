"""Play-outs are how the Euchre expert tries its moves. This module is what all kinds share."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardtable.players.euchre.outlook import chances
from cardtable.players.kernels import euchre_totals
from cardtable.players.kernels.euchre_totals import MoveTotals
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.moves import Move

IS_INTERPRETED = euchre_totals.__file__.endswith((".py", ".pyc"))
# A league round may be won before its last hand. Points then still count, by this little.
PRIDE = 1e-5


class SearchBudget(NamedTuple):
    """A budget limits the work that goes into one decision."""

    trials: int  # hands tried for each seat, to see how likely they run
    batch: int  # worlds between looks at the standings
    fewest: int  # worlds before a move may be dropped
    work: int  # in the unit of `Playouts.work`


class Playouts(ABC):
    """These are the play-outs of one position, whose moves go by their place in `codes`."""

    budget: SearchBudget
    leads_to: Mapping[Move, tuple[int, ...]]  # the kernel's moves that each legal one may become
    codes: Sequence[int]
    totals: MoveTotals
    stakes: Sequence[float]  # the chance of winning after each result
    point: float  # what a point is worth at this score
    prior: Sequence[float]  # what the policy makes of each move, in points
    doubt: float  # how far out that usually is

    @abstractmethod
    def run(self, worlds: int) -> None: ...

    @abstractmethod
    def work(self) -> float:
        """So far."""


def stake(table: EuchreTable, side: int, gains: Sequence[int], *, redealt: bool = False) -> float:
    """A side's chance of winning if this hand ends with these points for each side."""
    house, scored = table.house, any(gains)
    stays = redealt or (house.hands and not scored)
    after = table._replace(
        scores=tuple(score + gain for score, gain in zip(table.scores, gains, strict=True)),
        dealer=table.dealer if stays else house.left_of(table.dealer),
        hands_scored=table.hands_scored + scored,
    )
    chance = chances(after)[side]
    if house.hands:
        return chance + PRIDE * (0.5 + net_points(gains, side) / 8 - chance)
    return chance


def net_points(gains: Sequence[int], side: int) -> float:
    """A side's points, less the mean of the others'."""
    return gains[side] - (sum(gains) - gains[side]) / (len(gains) - 1)
