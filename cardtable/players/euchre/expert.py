"""The Euchre expert plays each move out in many likely deals, for the best chance of winning."""

from dataclasses import replace
from threading import Event

from cardtable.players.euchre.bidding import blind_call, seeded_random
from cardtable.players.euchre.claim import sure_tricks
from cardtable.players.euchre.evaluation import MoveEstimate, MoveEvaluator
from cardtable.players.euchre.habits import is_unthinkable, offends, plainness
from cardtable.players.euchre.network_playouts import NetworkPlayouts, networks_understand
from cardtable.players.euchre.playouts import stake
from cardtable.players.euchre.sure_things import is_wasteful, sure_card
from cardtable.players.euchre.variant_playouts import VariantPlayouts
from cardtable.players.kernels.constants.euchre import RANDOM_BITS
from cardtable.players.options import Option
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.moves import Move, Play
from cardtable.rules.view import View

# Only a sure thing breaks a habit without gaining this many standard errors, and this many points.
PROOF = 2.0
SLIGHT = 0.01


def choose(view: View[EuchreTable], seed: int, stop: Event) -> Move:
    return _sure_move(view) or _search(view, seed, stop, 1, None)[0].move


def options(
    view: View[EuchreTable], seed: int = 0, stop: Event | None = None, effort: int = 1
) -> list[Option]:
    """Every legal move, best first. `effort` multiplies the work.

    Where a sure thing, a habit or the policy settles the choice, the moves passed over are valued
    no higher than the one chosen. Raises ValueError unless the seat has a bid or a card to choose.
    """
    table, moves = view.table, view.legal_moves()
    if not moves or table.phase is EuchrePhase.DEAL:
        raise ValueError(f"view must be of a seat with a bid or play to make, not seat {view.seat}")
    if effort < 1:
        raise ValueError(f"effort must be 1 or more, not {effort}")
    return _search(view, seed, stop or Event(), effort, _sure_move(view))


def _search(
    view: View[EuchreTable], seed: int, stop: Event, effort: int, sure: Move | None
) -> list[Option]:
    table, moves = view.table, view.legal_moves()
    kind = NetworkPlayouts if networks_understand(view) else VariantPlayouts
    playouts = kind(view, _seed(view, seed))
    evaluator, codes = MoveEvaluator(playouts), playouts.leads_to
    evaluator.run(effort, stop)
    estimates = {move: max(map(evaluator.estimate, codes[move]), key=_merit) for move in moves}
    best = sure or _best(view, estimates, evaluator)
    if table.is_blind_call:
        best = blind_call(view, seed)
    top = estimates[best]
    listed = [
        Option(move, each.value, evaluator.error(each.code, top.code), each.figures)
        for move, each in estimates.items()
    ]
    listed.sort(key=lambda each: (each.move != best, -each.value, plainness(view, each.move)))
    return [replace(each, value=min(each.value, top.value)) for each in listed]


def _sure_move(view: View[EuchreTable]) -> Move | None:
    """The card that no reading of the others could better, if one is known."""
    table = view.table
    if table.phase is not EuchrePhase.PLAY or _would_spare_the_maker(view):
        return None
    if card := sure_card(view):
        return Play(card)
    claim = None if table.led else sure_tricks(view)
    return Play(claim[0]) if claim else None


def _would_spare_the_maker(view: View[EuchreTable]) -> bool:
    """Among three, a euchre may help the other defender more than it helps this one."""
    table, seat = view.table, view.seat
    if table.house.players != 3 or table.maker in (None, seat):
        return False
    euchre = [2 * (each != table.maker) for each in range(3)]
    made, march = ([points * (each == table.maker) for each in range(3)] for points in (1, 3))
    return not stake(table, seat, euchre) >= stake(table, seat, made) >= stake(table, seat, march)


def _merit(estimate: MoveEstimate) -> float:
    return estimate.merit


def _best(
    view: View[EuchreTable], estimates: dict[Move, MoveEstimate], evaluator: MoveEvaluator
) -> Move:
    def best_of(moves: list[Move]) -> Move:
        return min(moves, key=lambda move: (-estimates[move].merit, plainness(view, move)))

    moves = [move for move in estimates if not is_unthinkable(view, move)] or list(estimates)
    if not _would_spare_the_maker(view):
        moves = [move for move in moves if not is_wasteful(view, move)]
    best = best_of(moves)
    if not offends(view, best):
        return best
    usual = best_of([move for move in moves if not offends(view, move)] or moves)
    ours, theirs = estimates[best], estimates[usual]
    if ours.is_sure and not theirs.is_sure and ours.value > theirs.value:
        return best
    needed = PROOF * evaluator.error(theirs.code, ours.code) + SLIGHT * evaluator.point
    return best if ours.value - theirs.value > needed else usual


def _seed(view: View[EuchreTable], seed: int) -> int:
    return int(seeded_random(view, seed).random() * 2**RANDOM_BITS) + len(view.events)
