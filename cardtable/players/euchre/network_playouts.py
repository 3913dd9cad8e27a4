"""These play-outs are made by the networks, which know four players, 24 cards and a trump suit."""

from typing import NamedTuple

from cardtable.players.euchre.encoding import SeatKnowledge, move_codes
from cardtable.players.euchre.memory import CardMemory
from cardtable.players.euchre.networks import CLUB_TABLE, new_policy
from cardtable.players.euchre.playouts import IS_INTERPRETED, Playouts, SearchBudget, stake
from cardtable.players.kernels.constants.euchre import DISCARD, DRAWN, PLAY, POLICY_MOVE, SEATS
from cardtable.players.kernels.euchre_search import PlayoutSearch
from cardtable.players.kernels.euchre_worlds import WorldSampler
from cardtable.rules.cards import Suit
from cardtable.rules.euchre.moves import Under
from cardtable.rules.euchre.public import TRICKS, EuchrePhase, EuchreTable
from cardtable.rules.moves import Move
from cardtable.rules.view import View

# Their work is counted in uses of the networks.
COMPILED = SearchBudget(trials=40, batch=48, fewest=192, work=80_000)
INTERPRETED = SearchBudget(trials=6, batch=1, fewest=10, work=2000)
# A dealt world costs about this much of a use.
TRY = 0.15


class Tolerances(NamedTuple):
    """These say how far players and networks stray from the best move, in points."""

    looseness: float  # another player is e times less likely to make a move that loses this much
    doubt: float  # how far out the networks usually are


BIDS, CARDS = Tolerances(looseness=0.08, doubt=0.08), Tolerances(looseness=0.035, doubt=0.06)
# The chance that a seat plays as a club player does, from the expert's own round the table.
CLUB_CHANCES = (0, 0.7, 0.3, 0.7)
CLUB_LOOSENESS = 1.25
# The share of another player's moves that tell nothing.
RANDOM_PLAY = 0.02


def networks_understand(view: View[EuchreTable]) -> bool:
    """Whether this choice is one of the standard game's, whatever else the house allows."""
    table, house = view.table, view.table.house
    if not house.has_partners or house.pack != 24 or table.trump is Suit.NONE:
        return False
    match table.phase:
        case EuchrePhase.ORDER if any(isinstance(move, Under) for move in view.legal_moves()):
            return False
        case EuchrePhase.PLAY if table.shown:
            return False  # with no card to spare, their sampler can take seconds to find a world
        case EuchrePhase.CALL if house.no_trump:
            return False
        case EuchrePhase.ORDER | EuchrePhase.CALL | EuchrePhase.ALONE:
            return not house.partners_best
    if house.partners_best and table.loners:
        return False
    return not (house.discard_turned and table.dealer_picks_up) or _dealer_may_have_kept_it(view)


def _dealer_may_have_kept_it(view: View[EuchreTable]) -> bool:
    """The networks take it that the turned card stays in the hand, as it nearly always does."""
    table = view.table
    if table.phase is EuchrePhase.DISCARD:
        return False
    if any(card == table.turned for _, card in table.plays):
        return True
    if view.seat == table.dealer:
        return table.turned in view.hand
    has_cards = sum(seat == table.dealer for seat, _ in table.plays) < TRICKS
    return has_cards and table.turned in CardMemory(view).might_hold(table.dealer)


class NetworkPlayouts(Playouts):
    """Each seat plays by the expert's own networks, or by their model of a club player."""

    budget = INTERPRETED if IS_INTERPRETED else COMPILED

    def __init__(self, view: View[EuchreTable], seed: int) -> None:
        table, knowledge = view.table, SeatKnowledge(view)
        self.leads_to = {move: _codes(knowledge, table, move) for move in view.legal_moves()}
        self.codes = sorted({code for codes in self.leads_to.values() for code in codes})
        self.stakes = stakes = _stakes(table, table.side_of(view.seat))
        self.point = (stakes[DRAWN + 2] - stakes[DRAWN - 2]) / 4
        if table.house.hands:  # it may be that only a loner can change the result
            self.point = max(self.point, (max(stakes) - min(stakes)) / (2 * DRAWN))

        self._policy, self._club = new_policy(), new_policy(CLUB_TABLE)
        self._worlds = WorldSampler(knowledge, seed, self._policy)
        chances = [CLUB_CHANCES[(seat - knowledge.now.turn) % SEATS] for seat in range(SEATS)]
        self._worlds.allow_club(self._club, chances, CLUB_LOOSENESS)
        self._search = PlayoutSearch(self._worlds, self.codes, stakes)
        self.totals = self._search.totals
        worth = self._policy.evaluate(knowledge.now)
        self.prior = [worth.get(code, 0) for code in self.codes]
        self.doubt = (CARDS if knowledge.now.phase in (DISCARD, PLAY) else BIDS).doubt
        self._worlds.expect(BIDS.looseness, CARDS.looseness, RANDOM_PLAY, self.budget.trials)

    def run(self, worlds: int) -> None:
        self._search.run(worlds)

    def work(self) -> float:
        return self._policy.work + self._club.work + TRY * self._worlds.tries + self.totals.played


def _codes(knowledge: SeatKnowledge, table: EuchreTable, move: Move) -> tuple[int, ...]:
    if table.is_blind_call:
        return (POLICY_MOVE,)
    codes = move_codes(table, move)
    if table.phase is EuchrePhase.PLAY:
        return (knowledge.now.stand_in(codes[0]),)
    return tuple(code for code in codes if code in knowledge.now.choices())


def _stakes(table: EuchreTable, side: int) -> list[float]:
    """After each of the kernel's results."""
    nets = (-points if side else points for points in range(-DRAWN, DRAWN + 1))
    played = [stake(table, side, (max(net, 0), max(-net, 0))) for net in nets]
    return [*played, stake(table, side, (0, 0), redealt=True)]
