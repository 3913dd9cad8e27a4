"""The Coach menu. Its panels and dialogs are imported when they are asked for."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow

from cardtable.play.coached import CoachedGame
from cardtable.rules.game import turns_of
from cardtable.rules.moves import Deal, Move
from cardtable.storage.sitting import Sitting
from cardtable.ui.dialogs.troubles import cannot_read
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.widgets.actions import make_action
from cardtable.ui.widgets.messages import present, tell

if TYPE_CHECKING:
    from cardtable.ui.coach.analyse_form import HandEntry
    from cardtable.ui.coach.grader import Grader
    from cardtable.ui.coach.panels import OptionsPanel, TrackerPanel
    from cardtable.ui.coach.tutor import Tutor
    from cardtable.ui.coach.why import WhyPanel


class CoachCommands(QObject):
    graded = Signal(object)  # as the grader's

    def __init__(self, window: QMainWindow, host: Host, screens: Navigator, owner: QObject) -> None:
        super().__init__(owner)
        self._window, self._host, self._screens = window, host, screens
        screens.vet = self._vet
        screens.review_wanted.connect(self._review)
        screens.replaced.connect(self._offer_why)
        self.why: WhyPanel | None = None
        self.panel: OptionsPanel | None = None
        self.tracker: TrackerPanel | None = None
        action = partial(make_action, self)
        self.hint = action(self.tr("&Hint"), self._hint, "Ctrl+T", "hint")
        self.options = action(self.tr("&Options Panel"), self._switch_panel, "Ctrl+Shift+T")
        self.track = action(self.tr("&Card Tracker"), self._switch_tracker)
        self.tutoring = action(self.tr("&Tutor"), self._switch_tutor)
        for each in (self.options, self.track, self.tutoring):
            each.setCheckable(True)
        self.review = action(self.tr("&Review This Game"), self._review, "Ctrl+R")
        self.analyse = action(self.tr("&Analyse a Hand…"), self._analyse)
        self.practice = action(
            self.tr("&Practice and Puzzles"), screens.practice_wanted.emit, "Ctrl+U"
        )
        self.statistics = action(self.tr("&Statistics…"), self._statistics)

    def groups(self) -> list[list[QAction]]:
        return [
            [self.hint, self.options, self.track, self.tutoring],
            [self.review, self.analyse, self.statistics],
            [self.practice],
        ]

    @cached_property
    def tutor(self) -> "Tutor":
        from cardtable.ui.coach.tutor import Tutor

        return Tutor(self._window, self._host, self._screens, self)

    @cached_property
    def grader(self) -> "Grader":
        from cardtable.ui.coach.grader import Grader

        grader = Grader(self, self._host)
        grader.graded.connect(self.graded)
        return grader

    def follow(self) -> None:
        live, side = self._screens.coached, self._screens.side
        may_help = live is not None and live.sitting.allows_help
        legal = side.update.legal if side and may_help else ()
        real = self._screens.live
        is_barred = real is not None and not may_help and not real.sitting.game.is_over
        self.hint.setEnabled(bool(legal) and Deal() not in legal)
        self.review.setEnabled(self._to_review is not None and not is_barred)
        self.analyse.setEnabled(not is_barred)
        self.practice.setEnabled(not is_barred)
        self.tutoring.setEnabled(not is_barred)
        self.tutoring.setChecked(self._host.settings.tutor and not is_barred)
        self.options.setEnabled(may_help)
        self.track.setEnabled(side is not None and not self._screens.replay and not is_barred)
        for panel, switch in ((self.panel, self.options), (self.tracker, self.track)):
            switch.setChecked(bool(panel and panel.is_wanted))
            if panel:
                panel.follow(side if switch.isEnabled() else None)
        if live and legal and live.sitting.assisted and self._host.settings.tutor:
            live.advise(lambda advice: None)  # so that the tutor need not keep anyone waiting
        if real and real.sitting.game.is_over:
            self.grader.catch_up()

    @property
    def _to_review(self) -> Sitting | None:
        live, sitting = self._screens.coached, self._screens.on_show
        if live and live.sitting.made_up and live.sitting.allows_help:
            sitting = live.sitting
        return sitting if sitting and len(sitting.game.moves) > sitting.made_up else None

    def show_review(self, sitting: Sitting) -> None:
        from cardtable.ui.coach.review import ReviewPanel

        replay = self._screens.replay
        seat = replay.side.screen.seat if replay and self._screens.on_show is sitting else None
        replay = self._screens.watch(sitting, len(sitting.game.moves), seat)
        ReviewPanel(self._window, self._screens, replay).options_wanted.connect(self._explain)

    def _offer_why(self) -> None:
        self.why = None
        if replay := self._screens.replay:
            replay.why_wanted.connect(self._switch_why)

    def _switch_why(self) -> None:
        if self.why and self.why.isVisible():
            self.why.close()
        elif replay := self._screens.replay:
            self._explain(replay.source.made - 1)

    def _explain(self, moves: int) -> None:
        """The move that follows so many."""
        from cardtable.ui.coach.why import WhyPanel

        if replay := self._screens.replay:
            self.why = self.why or WhyPanel(self._window, self._screens, replay)
            self.why.open_at(moves)

    def list_finished(self) -> None:
        from cardtable.ui.dialogs.finished_games import FinishedGamesDialog

        try:
            present(
                FinishedGamesDialog(self._window, self._host, self._screens.watch, self.show_review)
            )
        except OSError as error:
            tell(self._window, cannot_read(error))

    def _with_help(
        self, live: CoachedGame, question: str, yes: str, act: Callable[[], None]
    ) -> None:
        def go() -> None:
            live.accept_help()
            act()

        self._screens.assist(live.sitting, question, yes, go)

    def _vet(self, move: Move, second: str, make: Callable[[], None]) -> None:
        live, side = self._screens.coached, self._screens.side
        has_a_choice = side is not None and len(side.update.legal) > 1
        if self._host.settings.tutor and live and live.sitting.allows_help and has_a_choice:
            self.tutor.vet(live, move, second, make)
        else:
            make()

    def _hint(self) -> None:
        if live := self._screens.coached:
            self._with_help(live, self.tr("Show a hint?"), self.hint.text(), live.hint)

    def _switch_panel(self) -> None:
        from cardtable.ui.coach.panels import OptionsPanel

        if self.panel is None:
            self.panel = OptionsPanel(self._window)
            self.panel.closed.connect(self.follow)
            self.panel.allow.clicked.connect(self._allow_options)
        self.panel.is_wanted ^= True
        self.follow()
        if self.panel.is_wanted:
            self._allow_options()

    def _allow_options(self) -> None:
        if (live := self._screens.coached) and not live.sitting.game.is_over:
            text = self.tr("Show how good each of your choices is?")
            self._with_help(live, text, self.tr("&Show Them"), self.follow)

    def _switch_tracker(self) -> None:
        from cardtable.ui.coach.panels import TrackerPanel

        if self.tracker is None:
            self.tracker = TrackerPanel(self._window)
            self.tracker.closed.connect(self.follow)
        self.tracker.is_wanted ^= True
        self.follow()

    def _switch_tutor(self) -> None:
        def switch() -> None:
            self._host.settings.tutor = not self._host.settings.tutor
            self._host.change_settings()
            self.follow()

        self.follow()  # the tick waits for the answer
        live = self._screens.live
        if self._host.settings.tutor or not live or live.sitting.game.is_over:
            switch()
        else:
            text = self.tr("Have the tutor stop you before a costly move?")
            self._with_help(live, text, self.tr("&Switch It On"), switch)

    def _review(self) -> None:
        live, sitting = self._screens.live, self._to_review
        if live and not live.sitting.game.is_over:
            text = self.tr("Review the game so far? It shows every card.")
            self._with_help(live, text, self.tr("&Review"), partial(self.show_review, live.sitting))
        elif sitting:
            self.show_review(sitting)

    def _analyse(self) -> None:
        from cardtable.ui.coach.analyse import open_analyse

        def show() -> None:
            open_analyse(self._window, self._host, self._screens, self._decision_on_show())

        live = self._screens.live
        if live and live.sitting.game.moves and not live.sitting.game.is_over:
            text = self.tr("Analyse a hand during this game?")
            self._with_help(live, text, self.tr("&Analyse"), show)
        else:
            show()

    def _decision_on_show(self) -> "HandEntry | None":
        """A puzzle's; or in a replay, the one that Why? explains, or else that Review would."""
        from cardtable.coach.recalling import latest_decision, recalled
        from cardtable.play.play_out import company_of
        from cardtable.ui.coach.analyse_form import HandEntry

        # Before a puzzle's first try, Analyse would give its answer away.
        if (side := self._screens.side) and side.update.puzzle and side.update.puzzle.tries:
            game = side.source.sitting.game
            return HandEntry.of_decision(game, recalled(game))
        if not (replay := self._screens.replay):
            return None
        game, moves, seat = replay.source.original.game, replay.source.made, replay.side.screen.seat
        if self.why and self.why.isVisible() and self.why.moves >= 0:
            moves, seat = self.why.moves, turns_of(game)[self.why.moves].seat
        company = company_of(replay.source.original, seat)
        return HandEntry.of_decision(game, latest_decision(game, moves, seat), company)

    def _statistics(self) -> None:
        from cardtable.ui.coach.statistics import StatisticsDialog

        try:
            dialog = StatisticsDialog(self._window, self._host, self._screens.kind)
        except OSError as error:
            tell(self._window, cannot_read(error))
            return
        self.grader.changed.connect(dialog.reload_soon)
        dialog.games_wanted.connect(self.list_finished)
        present(dialog)
        self.grader.catch_up()
