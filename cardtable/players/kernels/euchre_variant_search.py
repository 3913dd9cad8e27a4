# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel plays each move of a Euchre variant out in the same sampled deals."""

from collections.abc import Sequence

from cardtable.players.kernels.constants.euchre import POLICY_MOVE, TO_MAKE, TRICKS
from cardtable.players.kernels.constants.euchre_variant import ENDINGS, NOBODY
from cardtable.players.kernels.euchre_totals import MoveTotals
from cardtable.players.kernels.euchre_variant_hand import VariantHand
from cardtable.players.kernels.euchre_variant_worlds import VariantWorlds

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython


class VariantSearch:
    """A search plays out the moves of one position, and adds each result to `totals`."""

    def __init__(
        self,
        worlds: VariantWorlds,
        moves: Sequence[int],
        stakes: Sequence[float],
        points: Sequence[float],
    ) -> None:
        """`stakes` and `points` are what each ending is worth to the seat to move."""
        if not cython.compiled:
            self.stakes, self.points = [0.0] * ENDINGS, [0.0] * ENDINGS
        self.worlds, self.trial, self.totals = worlds, VariantHand(), MoveTotals(moves)
        self.playouts = 0
        for ending in range(ENDINGS):
            self.stakes[ending], self.points[ending] = stakes[ending], points[ending]

    def run(self, worlds: int) -> None:
        with cython.nogil:
            for _ in range(worlds):
                self._play_world()

    def _play_world(self) -> None:
        self.totals.begin_world(self.worlds.deal())
        for index in range(self.totals.choices):
            if self.totals.dropped[index]:
                continue
            self.trial.copy(self.worlds.hand)
            if self.totals.moves[index] != POLICY_MOVE:
                self.trial.play(self.totals.moves[index])
            self.worlds.policy.play_out(self.trial)
            self.playouts += 1
            self._record(index, self.worlds.hand.turn)

    def _record(self, index: int, seat: int) -> None:
        ending = self.trial.ending()
        self.totals.record(index, ending, self.stakes[ending])
        if self.trial.maker != NOBODY:
            making = self.trial.is_making(seat)
            march = (self.trial.made if making else self.trial.lost) == TRICKS
            self.totals.score(index, self.points[ending], making, self.trial.made < TO_MAKE, march)
