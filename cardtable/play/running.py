"""Runs a game: takes each seat's moves, and makes the computer's when their time comes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from cardtable.play.pacing.pacing import Habits, Step
from cardtable.play.source import NOT_YOUR_TURN, Source
from cardtable.play.timing import FLIGHT, MOTION, PAUSES, Cancel, Clock
from cardtable.play.update import Beat, Change, Update
from cardtable.rules.game import latest_events, move_in, position_of
from cardtable.rules.moves import Deal, Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting

TOO_LATE = QT_TRANSLATE_NOOP("Reason", "The game has moved on since then.")
# Milliseconds at normal speed: for the table to appear, and for a cut to be seen.
_AT_ONCE, _AFTER_A_CUT = 250, 1400


class RunningGame(Source):
    """People and computers alike submit a seat, a move, and the revision that they looked at."""

    # How long a computer's pauses are, against the usual.
    THINKING = 1

    def __init__(self, sitting: Sitting, settings: Settings, clock: Clock) -> None:
        super().__init__(sitting, settings)
        self.beat = self.pacing.first_beat(sitting.game)
        self._clock = clock
        self._pending: list[Cancel] = []
        self._planned_for: object = None
        self._is_running = self._deals_at_once = False
        self.stand_ins: set[int] = set()  # people's seats that a computer is playing for now
        self.auto_counts: dict[int, bool] = {}  # by seat, where it is not left to the settings
        self._dealt_at = 0  # the revision of the last deal or jump

    def deal_at_once(self) -> None:
        """Go through the opening of a new game without being asked."""
        self._deals_at_once = True
        self.refresh()

    def start(self) -> None:
        self._is_running = True
        super().start()

    def stop(self) -> None:
        self._is_running = False
        self._cancel()
        super().stop()

    def check(self, seat: int, move: Move | str, revision: int) -> Move:
        game = self.sitting.game
        # Where several choose at once, another's choice does not make this one late.
        early = self._early_moves(seat)
        oldest = self._dealt_at if early else self.revision
        if not oldest <= revision <= self.revision or not self._is_running:
            raise IllegalMove(TOO_LATE)
        if early and move_in(game, move) in early:
            return move_in(game, move)
        if seat != game.to_move and not game.is_over:
            raise IllegalMove(NOT_YOUR_TURN)
        move = move_in(game, move)
        if move not in game.legal_moves():
            self._refused(move)
            game.play(move)  # which raises the reason
        return move

    def submit(self, seat: int, move: Move | str, revision: int) -> None:
        move = self.check(seat, move, revision)
        if seat == self.sitting.game.to_move:
            self._make(move)
        else:
            self.sitting.chosen_early = {**self.sitting.chosen_early, seat: move}
            self._store()
            self._tell(Change.NONE)

    def go_on(self, revision: int, *, lingers: bool) -> None:
        is_current = self._is_running and (revision, lingers) == (self.revision, self.beat.lingers)
        if is_current and (step := self._step_asked_for()):
            self._take(step)

    @property
    def awaits_a_move(self) -> bool:
        return not (self.beat.is_opening or self.beat.lingers or self._next_step())

    def update_for(self, seat: int, change: Change, *, sees_hand: bool = True) -> Update:
        update = super().update_for(seat, change, sees_hand=sees_hand)
        is_own = sees_hand and self.sitting.has_own_screen(seat)
        chosen = self.sitting.chosen_early.get(seat) if is_own else None
        legal = update.view.legal_moves() or (self._early_moves(seat) if is_own else ())
        return update._replace(
            you=seat if is_own else None,
            legal=() if chosen else legal,
            chosen_early=chosen,
            can_go_on=self._step_asked_for() is not None,
            is_automatic=self._next_step() is not None,
            is_hurried=self.pacing.is_hurried(self.sitting, self.settings),
        )

    def counts_for(self, seat: int | None) -> bool:
        """Whether the person there has their cards counted for them."""
        usual = self.settings.auto_count
        return usual if seat is None else self.auto_counts.get(seat, usual)

    def _early_moves(self, seat: int) -> tuple[Move, ...]:
        """Only a person who waits for another device has any need to choose out of turn."""
        sitting = self.sitting
        may = sitting.guests and sitting.has_own_screen(seat) and seat not in sitting.chosen_early
        return position_of(sitting.game).simultaneous_moves(seat) if may else ()

    def _choose(self, seat: int, use: Callable[[Move], None]) -> Cancel:
        """Have a computer's move chosen."""
        raise NotImplementedError

    def _store(self) -> None:
        """Keep the sitting, before anyone is told of it."""

    def _refused(self, move: Move) -> None:
        """The rules did not allow this move of the seat whose turn it is."""

    def _make(self, move: Move) -> None:
        self.sitting.play(move)
        self._changed(Change.MOVED, self.pacing.beat_after(self.sitting.game, self.beat))

    def _changed(self, change: Change, beat: Beat) -> None:
        self.revision, self._deals_at_once = self.revision + 1, False
        self.beat, self._marked, self._hint = beat, (), ()
        if change is Change.JUMPED or self.sitting.game.moves[-1] == Deal():
            self._dealt_at = self.revision
        self._store()
        self._tell(change)

    def _take(self, step: Step) -> None:
        if step.beat is not None:
            self.beat = step.beat
            self._tell(Change.WENT_ON)
        elif step.move and (seat := self.sitting.game.to_move) is not None:
            self.submit(seat, step.move, self.revision)

    @property
    def _habits(self) -> Habits:
        sitting = self.sitting
        return Habits(self.settings, sitting.is_shared, self.counts_for(sitting.game.to_move))

    @property
    def _as_played(self) -> Sitting:
        """To the pacing, a seat with a stand-in is a computer's."""
        people = tuple(seat for seat in self.sitting.people if seat not in self.stand_ins)
        return replace(self.sitting, people=people) if self.stand_ins else self.sitting

    def _step_asked_for(self) -> Step | None:
        return self.pacing.when_asked(self._as_played, self.beat, self._habits)

    def _next_step(self) -> Step | None:
        if (mover := self.sitting.game.to_move) is not None and mover in self.sitting.chosen_early:
            return Step(move=self.sitting.chosen_early[mover])
        if not self._deals_at_once:
            return self.pacing.by_itself(self._as_played, self.beat, self._habits)
        if self.beat.is_opening:
            return Step(_AT_ONCE, Beat())
        was_cut = self.pacing.first_beat(self.sitting.game).is_opening
        return Step(_AFTER_A_CUT if was_cut else _AT_ONCE, move=Deal())

    def _tell(self, change: Change) -> None:
        """The plan comes first, because a watcher may answer at once."""
        if self._is_running:
            self._plan(change)
        super()._tell(change)

    def _plan(self, change: Change) -> None:
        step, speed = self._next_step(), self.settings.speed
        if step and step.is_claim:
            self.beat = self.beat._replace(is_claiming=True)
        is_hurried = self.pacing.is_hurried(self.sitting, self.settings)
        # Asking again about the same moment neither delays a move nor starts a new search.
        if (moment := (self.revision, self.beat, step, is_hurried)) == self._planned_for:
            return
        self._cancel()
        self._planned_for = moment
        if step is None:
            return
        showing = FLIGHT * (change is Change.WENT_ON and not self.beat.calls_made)
        if change is Change.MOVED:
            showing = round(self.pacing.schedule(latest_events(self.sitting.game))[1])
        seat = self.sitting.game.to_move if step.beat is None and step.move is None else None
        pause = step.pause * PAUSES[speed] * (1 if seat is None else self.THINKING)
        moving = showing * MOTION[speed]
        wait = (
            0
            if is_hurried
            else max(moving, pause)
            if self.pacing.PAUSES_OVERLAP
            else moving + pause
        )
        if seat is None:
            self._pending = [self._clock.after(wait, partial(self._take, step))]
        else:
            self._think(seat, wait)

    def _think(self, seat: int, wait: float) -> None:
        """The computer thinks during the pause, and moves when both are over."""
        chosen: list[Move] = []
        revision, is_due = self.revision, False

        def move_if_ready() -> None:
            if is_due and chosen:
                self.submit(seat, chosen[0], revision)

        def decided(move: Move) -> None:
            chosen.append(move)
            if is_due:
                self._pending.append(self._clock.after(0, move_if_ready))

        def due() -> None:
            nonlocal is_due
            is_due = True
            move_if_ready()

        self._pending = [self._clock.after(wait, due), self._choose(seat, decided)]

    def _cancel(self) -> None:
        pending, self._pending, self._planned_for = self._pending, [], None
        for cancel in pending:
            cancel()
