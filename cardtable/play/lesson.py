"""A guided first hand, in which every seat's moves are fixed. Nothing of it is stored."""

from collections.abc import Callable
from copy import copy

from cardtable.coach.lessons import LESSONS
from cardtable.coach.reasons import Reason
from cardtable.play.pacing.pacing import Habits, Step
from cardtable.play.running import RunningGame
from cardtable.play.timing import Cancel, Clock
from cardtable.play.update import Change, LessonStep, Update
from cardtable.rules.moves import Deal, Move
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting, new_identity


class GuidedHand(RunningGame):
    # A newcomer needs longer to see what the others do.
    THINKING = 2

    def __init__(self, kind: str, settings: Settings, clock: Clock) -> None:
        self._lesson = LESSONS[kind]
        self._moves = self._lesson.moves()
        self._missed_at: int | None = None
        super().__init__(Sitting(self._lesson.start(), new_identity()), settings, clock)

    @property
    def _next(self) -> Move | None:
        return next(iter(self._moves[len(self.sitting.game.moves) :]), None)

    def update_for(self, seat: int, change: Change, *, sees_hand: bool = True) -> Update:
        update, made = super().update_for(seat, change), len(self.sitting.game.moves)
        missed = self._next if self._missed_at == made else None
        marked = self._moves[made : made + 1]
        if self._next and self.pacing.is_second_half(self.sitting.game.play(self._next)):
            marked = self._moves[made : made + 2]
        # While a count is still on show, the words for the next would be about other cards.
        is_held = self._next and update.can_go_on and self.beat.lingers and self._next.verb == "peg"
        is_count = bool(is_held) and self._moves[made - 1].verb == "peg"
        step = LessonStep(Reason(self._lesson.words(made - is_count)), missed, self._next is None)
        return update._replace(lesson=step, marked=marked if update.legal else ())

    @property
    def _habits(self) -> Habits:
        """A card or a count made unasked would take its words away unread."""
        settings = copy(self.settings)
        settings.auto_last_card = settings.auto_claim = False
        return Habits(settings, is_patient=True)

    def _next_step(self) -> Step | None:
        """The first words stay until they have been read, whoever is to deal."""
        step = super()._next_step() if self.sitting.game.moves else None
        return step if self._next or (step and step.beat) else None

    def _step_asked_for(self) -> Step | None:
        return super()._step_asked_for() if self.sitting.game.moves else Step(move=Deal())

    def _make(self, move: Move) -> None:
        if move == self._next:
            super()._make(move)
        else:
            self._missed_at = len(self.sitting.game.moves)
            self._tell(Change.NONE)

    def _choose(self, seat: int, use: Callable[[Move], None]) -> Cancel:
        if self._next:
            use(self._next)
        return lambda: None
