"""These play-outs are made by the club player's rules of thumb, which know every variant."""

from cardtable.players.euchre.playouts import (
    IS_INTERPRETED,
    Playouts,
    SearchBudget,
    net_points,
    stake,
)
from cardtable.players.euchre.variant_encoding import (
    VariantKnowledge,
    rules_of_thumb,
    variant_codes,
)
from cardtable.players.kernels.constants import euchre as points
from cardtable.players.kernels.constants.euchre_variant import (
    BIG_EUCHRE,
    ENDINGS,
    EUCHRE,
    LONE_MARCH,
    MADE,
    OUTCOMES,
    THROWN_IN,
)
from cardtable.players.kernels.euchre_variant_search import VariantSearch
from cardtable.players.kernels.euchre_variant_worlds import VariantWorlds
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import Order
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.moves import Move
from cardtable.rules.view import View

# Their work is counted in hands tried for a seat, and hands played out.
COMPILED = SearchBudget(trials=100, batch=96, fewest=192, work=40_000)
INTERPRETED = SearchBudget(trials=12, batch=2, fewest=10, work=1200)
# In points: what a move that the rules of thumb reject usually loses, and how much that varies.
USUAL_LOSS = 0.04
DOUBT = 0.15


class VariantPlayouts(Playouts):
    """Every seat plays by the rules of thumb, once the move being tried has been made."""

    budget = INTERPRETED if IS_INTERPRETED else COMPILED
    doubt = DOUBT

    def __init__(self, view: View[EuchreTable], seed: int) -> None:
        table, knowledge = view.table, VariantKnowledge(view)
        self.leads_to = {move: _codes(knowledge, table, move) for move in view.legal_moves()}
        self.codes = sorted({code for codes in self.leads_to.values() for code in codes})
        side = table.side_of(view.seat)
        gains = [gains_of(table.house, end) for end in range(ENDINGS)]
        worth = {each: stake(table, side, each) for each in set(gains)}
        self.stakes = stakes = [worth[each] for each in gains]
        stakes[THROWN_IN] = stake(table, side, gains[THROWN_IN], redealt=True)
        nets = [net_points(each, side) for each in gains]
        self.point = (max(stakes) - min(stakes)) / (max(nets) - min(nets))

        policy = rules_of_thumb(table)
        self._worlds = VariantWorlds(knowledge, seed, policy)
        self._search = VariantSearch(self._worlds, self.codes, stakes, nets)
        self.totals = self._search.totals
        usual = policy.choose(knowledge.now)
        usual = knowledge.now.stand_in(usual) if table.phase is EuchrePhase.PLAY else usual
        self.prior = [-USUAL_LOSS * (code != usual) for code in self.codes]
        self._worlds.expect(self.budget.trials)

    def run(self, worlds: int) -> None:
        self._search.run(worlds)

    def work(self) -> float:
        return self._worlds.tries + self._search.playouts


def gains_of(house: HouseRules, ending: int) -> tuple[int, ...]:
    """The points that each side scores by one of the kernel's endings."""
    maker, outcome = divmod(ending, OUTCOMES)
    sides = range(len(set(house.sides)))
    if maker >= house.players or (outcome in (BIG_EUCHRE, LONE_MARCH) and not house.has_partners):
        return (0,) * len(sides)
    if outcome in (EUCHRE, BIG_EUCHRE):
        gain = points.FOR_EUCHRE if outcome == EUCHRE else points.FOR_BIG_EUCHRE
        return tuple(gain * (side != house.sides[maker]) for side in sides)
    march = house.points_for_a_march(alone=outcome == LONE_MARCH)
    gain = points.FOR_MAKING if outcome == MADE else march
    return tuple(gain * (side == house.sides[maker]) for side in sides)


def _codes(knowledge: VariantKnowledge, table: EuchreTable, move: Move) -> tuple[int, ...]:
    if table.is_blind_call:
        return (points.POLICY_MOVE,)
    codes = variant_codes(table, move)
    if table.phase is EuchrePhase.PLAY:
        return (knowledge.now.stand_in(codes[0]),)
    return codes[1:] if move == Order() and knowledge.now.must_go_alone() else codes
