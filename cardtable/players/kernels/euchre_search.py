# cython: annotation_typing=False, infer_types=True, binding=False, auto_pickle=False
"""This kernel plays each Euchre move out in the same sampled deals, by the networks."""

from collections.abc import Sequence

from cardtable.players.kernels.constants.euchre import DRAWN, POLICY_MOVE, REDEALT, RESULTS, TRICKS
from cardtable.players.kernels.euchre_hand import HandState
from cardtable.players.kernels.euchre_totals import MoveTotals
from cardtable.players.kernels.euchre_worlds import WorldSampler

try:
    import cython
except ImportError:
    from cardtable.players.kernels import WithoutCython as cython


class PlayoutSearch:
    """A search plays out the moves of one position, and adds each result to `totals`."""

    def __init__(self, worlds: WorldSampler, moves: Sequence[int], stakes: Sequence[float]) -> None:
        """`stakes` are what each result is worth to the side to move."""
        if not cython.compiled:
            self.stakes = [0.0] * RESULTS
        self.worlds, self.trial, self.totals = worlds, HandState(), MoveTotals(moves)
        for result in range(RESULTS):
            self.stakes[result] = stakes[result]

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
            self.worlds.play_out(self.trial)
            self._record(index, self.worlds.hand.turn & 1)

    def _record(self, index: int, side: int) -> None:
        result = self.trial.result(side)
        self.totals.record(index, result, self.stakes[result])
        if result not in (REDEALT, DRAWN):
            making, march = self.trial.maker & 1 == side, self.trial.won[side] == TRICKS
            self.totals.score(index, result - DRAWN, making, making == (result < DRAWN), march)
