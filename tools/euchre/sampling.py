"""The yardstick: deal 50 worlds that fit the cards seen, solve each face up, take the best mean.

Bids are solved face up too. It plays for points, and reads nothing into the others' choices.
For `tools.match` it is `tools.euchre.sampling:player`; `:flat` takes a pass to be worth 0.
"""

from dataclasses import dataclass, replace

from cardtable.players.euchre.bidding import blind_call, seeded_random
from cardtable.players.euchre.encoding import SeatKnowledge, move_codes
from cardtable.players.euchre.habits import plainness
from cardtable.players.kernels.constants.euchre import PASS, PLAY, RANDOM_BITS
from cardtable.players.kernels.euchre_hand import HandState
from cardtable.players.kernels.euchre_worlds import WorldSampler
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.moves import Move
from cardtable.rules.view import View
from tools.euchre.solver import OpenHandSolver

WORLDS = 50
MOST = 4
# Eight bids, a discard and two defenders.
DEEPEST = 12


class FaceUp:
    """Alpha-beta over the bidding, with the solver for the play."""

    def __init__(self, side: int) -> None:
        self._side, self._solver = side, OpenHandSolver()
        self._hands = [HandState() for _ in range(DEEPEST)]

    def points(
        self, before: HandState, move: int, low: int = -MOST, high: int = MOST, depth: int = 0
    ) -> int:
        """This side's, after the move."""
        hand = self._hands[depth]
        hand.copy(before)
        hand.play(move)
        if hand.phase >= PLAY:
            if hand.maker < 0:
                return 0
            points = self._solver.points(hand)
            return points if hand.maker & 1 == self._side else -points
        ours = hand.turn & 1 == self._side
        for reply in hand.choices():
            points = self.points(hand, reply, low, high, depth + 1)
            low, high = (max(low, points), high) if ours else (low, min(high, points))
            if low >= high:
                break
        return low if ours else high


@dataclass(frozen=True)
class Sampler:
    seed: int
    solves_a_pass: bool

    def choose(self, view: View[EuchreTable]) -> Move:
        table, moves = view.table, view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        if table.is_blind_call:
            return blind_call(view, self.seed)
        knowledge, face_up = SeatKnowledge(view), FaceUp(view.table.side_of(view.seat))
        codes = {move: move_codes(table, move) for move in moves}
        if table.phase is EuchrePhase.PLAY:
            codes = {move: (knowledge.now.stand_in(card),) for move, (card,) in codes.items()}
        wanted = {code for each in codes.values() for code in each}
        totals = {code: 0.0 for code in knowledge.now.choices() if code in wanted}
        worlds = WorldSampler(
            knowledge, int(seeded_random(view, self.seed).random() * 2**RANDOM_BITS)
        )
        for _ in range(WORLDS):
            weight = worlds.deal()
            for code in totals:
                if code != PASS or self.solves_a_pass:
                    totals[code] += weight * face_up.points(worlds.hand, code)
        worth = {move: max(totals[c] for c in codes[move] if c in totals) for move in moves}
        return min(moves, key=lambda move: (-worth[move], plainness(view, move)))


def player(kind: str, seed: int) -> Sampler:
    if kind != "euchre":
        raise ValueError(f"kind must be euchre, not {kind!r}")
    return Sampler(seed, solves_a_pass=True)


def flat(kind: str, seed: int) -> Sampler:
    return replace(player(kind, seed), solves_a_pass=False)
