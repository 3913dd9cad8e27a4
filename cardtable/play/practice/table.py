"""A puzzle at the table. Its cards never move, so that any answer can be tried and talked over."""

from collections.abc import Callable
from threading import Event

from cardtable.coach.advice import Advice, Rating, consider, why_better
from cardtable.coach.lone_bids import LoneBid, halves_of, whole_bid
from cardtable.coach.practice.judging import solution
from cardtable.coach.practice.puzzle import Puzzle
from cardtable.coach.reasons import Reason
from cardtable.play.source import Source
from cardtable.play.timing import Cancel, Worker
from cardtable.play.update import Change, PuzzleStep, Update
from cardtable.rules.game import move_in
from cardtable.rules.moves import Move
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting, new_identity


class PuzzleTable(Source):
    """`answered` hears whether the first answer was right, before anyone is told. No other counts.

    It has no keeper, so it cannot touch a game, a result or a chip.
    """

    def __init__(
        self, puzzle: Puzzle, settings: Settings, worker: Worker, answered: Callable[[bool], None]
    ) -> None:
        super().__init__(Sitting(puzzle.game, new_identity(), people=(puzzle.seat,)), settings)
        self.puzzle, self._worker, self._answered = puzzle, worker, answered
        self._step = PuzzleStep()
        self._advice: dict[Move, Advice] = {}
        self._afterwards = self.pacing.second_halves(puzzle.game)
        # These may be made either alone or with a partner.
        self._open_bids = [bid for bid, view in self._afterwards.items() if view.legal_moves()[1:]]
        self._right_bids = [*filter(puzzle.accepts, self._open_bids)]
        # Both ways of making each right bid, the better first. None until they are weighed.
        self._ways: dict[Move, list[Advice]] | None = None if self._right_bids else {}
        self._waiting: list[Move | None] = []
        self._stop_thinking: Cancel = lambda: None

    def start(self) -> None:
        # The coach thinks while the person does.
        self._stop_thinking = self._worker.run(self._solve, self._solved)
        super().start()

    def stop(self) -> None:
        self._stop_thinking()
        super().stop()

    @property
    def awaits_a_move(self) -> bool:
        return True

    def check(self, seat: int, move: Move | str, revision: int) -> Move:
        if seat != self.puzzle.seat:
            return super().check(seat, move, revision)
        self.sitting.game.play(move)
        return move_in(self.sitting.game, move)

    def submit(self, seat: int, move: Move | str, revision: int) -> None:
        self._answer(self.check(seat, move, revision))

    def submit_both(self, move: Move, second: str) -> None:
        """One button makes a bid and says whether it is made alone."""
        self._answer(whole_bid(move, second) if move in self._open_bids else move)

    def give_up(self) -> None:
        self._answer(None)

    def update_for(self, seat: int, change: Change, *, sees_hand: bool = True) -> Update:
        update = super().update_for(seat, change, sees_hand=sees_hand)
        return update._replace(legal=update.view.legal_moves(), puzzle=self._step)

    def _answer(self, move: Move | None) -> None:
        if self._ways is None:
            # Only the coach's search can tell whether a right bid should be made alone.
            self._waiting.append(move)
            return
        puzzle, tries = self.puzzle, self._step.tries
        bid = move.bid if isinstance(move, LoneBid) else move
        best = self._best_way(bid if bid and puzzle.accepts(bid) else puzzle.accepted[0], move)
        if not tries:
            self._answered(move == best)
        self._step = PuzzleStep(tries + 1, move, best, puzzle.made)
        self._marked = self._halves(best)
        self._explain()

    def _best_way(self, bid: Move, given: Move | None) -> Move:
        """Alone or with a partner. The way that was given stands if it is at worst a close call."""
        ways = (self._ways or {}).get(bid)
        if not ways:
            return bid
        wholes = [whole_bid(bid, way.move) for way in ways]
        is_clear = ways[1].rating_against(ways[0]) > Rating.CLOSE_CALL
        return wholes[given == wholes[1] and not is_clear]

    def _halves(self, whole: Move) -> tuple[Move, ...]:
        """As its button makes them."""
        if isinstance(whole, LoneBid) or whole in self._open_bids:
            return halves_of(whole)
        return whole, *(self._afterwards[whole].legal_moves() if whole in self._afterwards else ())

    def _solve(self, stop: Event) -> tuple[list[Advice], dict[Move, list[Advice]]]:
        ways = {bid: consider(self._afterwards[bid], stop) for bid in self._right_bids}
        return solution(self.puzzle, stop), ways

    def _solved(self, found: tuple[list[Advice], dict[Move, list[Advice]]]) -> None:
        advice, self._ways = found
        self._advice = {each.move: each for each in advice}
        if self._step.tries:
            self._explain()
        while self._waiting:
            self._answer(self._waiting.pop(0))

    def _explain(self) -> None:
        self._step = self._step._replace(why_best=self._reason())
        self._tell(Change.NONE)

    def _reason(self) -> Reason | None:
        """The best move is set against the person's own wrong one: today's, or else the game's."""
        step, advice = self._step, self._advice
        if not advice or not step.best:
            return None
        bid = self._halves(step.best)[0]
        wrong = step.made if step.given in (None, step.best) else step.given
        ways = (self._ways or {}).get(bid)
        other = wrong and self._halves(wrong)[0]
        # Both reasons describe the hand, so only the one that decides is told.
        if ways and other == bid:
            return ways[0].reason
        if other is None:
            return advice[bid].reason
        return why_better(self.puzzle.view, advice[bid], advice[other])
