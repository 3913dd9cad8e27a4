"""Which screen fills the window: the title, a game, a lesson, a replay or practice."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QToolBar, QWidget

from cardtable.coach.lessons import LESSONS
from cardtable.play.coached import CoachedGame
from cardtable.play.line_up import as_last_chosen, with_guests
from cardtable.play.live import LiveGame
from cardtable.play.source import Source
from cardtable.present.games import GAMES
from cardtable.rules.moves import Deal, Move
from cardtable.storage.sitting import Sitting
from cardtable.ui.games.register import follow_up
from cardtable.ui.platform.background import worker
from cardtable.ui.platform.garbage_collection import collect_soon
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.assist import Assistance
from cardtable.ui.screens.filing import Filing
from cardtable.ui.screens.tableside import Tableside, Vet, unvetted
from cardtable.ui.table.stage import Stage
from cardtable.ui.widgets.guard import new_question
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import ask, choose, present, when_free
from cardtable.ui.widgets.mnemonics import menu_keys

if TYPE_CHECKING:
    from cardtable.ui.hosting.hosting import Hosting, Place
    from cardtable.ui.screens.lesson_offer import LessonOfferBar
    from cardtable.ui.screens.replay_bar import ReplayBar


def _is_past_the_first_deal(live: LiveGame) -> bool:
    return live.sitting.game.moves.count(Deal()) > 1


class Navigator(QObject):
    replaced = Signal()  # another screen is up
    changed = Signal()  # or the game on this one has moved on
    prompted = Signal(str)
    review_wanted = Signal()
    practice_wanted = Signal()
    phones_wanted = Signal()
    game_ended = Signal()  # and its end has been seen
    painted = Signal()  # a screen, for the first time

    def __init__(self, window: QMainWindow, host: Host) -> None:
        super().__init__(window)
        self._window, self._host = window, host
        self.assist = Assistance(window, host)
        self.filing = Filing(window, host, self.assist)
        self.vet: Vet = unvetted
        self.stage: Stage | None = None
        self.side: Tableside | None = None
        self.bar: QToolBar | None = None
        self.replay: ReplayBar | None = None
        self._return_to: Sitting | None = None
        # While practice is up: what shows its home again, and its bar's commands.
        self._practice_home: Callable[[], None] | None = None
        self._bar_commands: Sequence[list[QAction]] = ()
        self._followed_up: object = None
        self._show_aside_again: Callable[[], None] = self.come_back
        self.hosting: Hosting | None = None
        self._company: dict[str, int] = {}  # the guests' seats when hosting last ended
        host.guests_warning = lambda: self.hosting.warning() if self.hosting else ""
        self.filing.gather = self._gather
        self.filing.opened.connect(self.show_game)
        self.filing.began.connect(self._began)
        self.filing.watch_wanted.connect(self.watch)
        self.filing.lesson_wanted.connect(self.teach)

    @property
    def live(self) -> LiveGame | None:
        source = self.side and self.side.source
        return source if isinstance(source, LiveGame) else None

    @property
    def coached(self) -> CoachedGame | None:
        """The game in play, or a hand from Analyse that is being played out."""
        source = self.side and self.side.source
        return source if isinstance(source, CoachedGame) else None

    @property
    def on_show(self) -> Sitting | None:
        """The game that is being played or watched. A lesson is neither."""
        if self.replay:
            return self.replay.source.original
        return self.live.sitting if self.live else None

    @property
    def kind(self) -> str:
        """Of whatever is on the table. Empty on the title screen."""
        return self.side.update.view.kind if self.side else ""

    def commands(self) -> list[list[QAction]]:
        own = self.stage.commands() if self.stage else []
        if self.replay and self.side:
            return [*self.replay.commands(), self.side.table.controls.look_backs()]
        return [*self._bar_commands, *own]

    @property
    def is_practising(self) -> bool:
        return self._practice_home is not None

    @property
    def has_a_game_to_return_to(self) -> bool:
        """From a screen that is put up now."""
        is_away = self.is_practising or (self.side and not self.live)
        return bool(self._return_to if is_away else self.live)

    def new(self, kind: str) -> None:
        """New Game keeps the seats of any guests who are at the table."""
        self.filing.new(kind, with_guests=bool(self.live and self.live.sitting.guests))

    def play(self, kind: str, seed: int | None = None) -> None:
        """Go straight to a table: its unfinished game, unless a deal is named."""
        if seed is None and (sitting := self._host.keeper.unfinished(kind)):
            self.show_game(sitting)
        else:
            self.filing.take_up(as_last_chosen(self._host.settings, kind, seed))

    def invite(self, kind: str, seed: int | None, at: "Place") -> None:
        """Go straight to the invitation: of the unfinished game if it has guests, or a new one."""
        host, waiting = self._host, self._host.keeper.unfinished(kind)
        if seed is None and waiting and waiting.guests:
            self.show_game(waiting, at)
        else:
            sitting = with_guests(host.household, host.keeper.person, kind, seed)
            self._gather(sitting, partial(self.filing.take_up, sitting), at)

    def show_game(self, sitting: Sitting, at: "Place | None" = None) -> None:
        clock = self._host.steady_clock if sitting.guests else self._host.clock
        live = LiveGame(sitting, self._host.keeper, clock, worker())
        # The guests become watchers first, so that this screen's drawing never delays them.
        if sitting.guests:
            self._hosting_for(sitting).attach(live, at)
        else:
            self.stop_hosting()
        side = Tableside(self._host, live, sitting.seats_here, self._vet)
        side.next_game_wanted.connect(partial(self.filing.go_on_with_match, sitting))
        side.again_wanted.connect(partial(self.filing.play_again, sitting))
        side.review_wanted.connect(self.review_wanted, Qt.ConnectionType.QueuedConnection)
        side.table.motion.settled.connect(self._follow_up)
        if self.hosting:
            self.hosting.saying.connect(side.show_saying)
        bar = self.hosting.bar(menu_keys(self._window)) if self.hosting else None
        self._show(side.table, side, bar)
        if bar:
            self._put_under_the_toolbar(bar)

    def stop_hosting(self) -> None:
        hosting, self.hosting = self.hosting, None
        if hosting:
            self._company = hosting.party.company
            hosting.end()

    def _hosting_for(self, sitting: Sitting) -> "Hosting":
        from cardtable.ui.hosting.hosting import Hosting

        if self.hosting is None:
            self.hosting = hosting = Hosting(self._window, self._host, sitting)
            hosting.party.expected = self._company
            hosting.cancelled.connect(self.stop_hosting)
            hosting.seats_moved.connect(self.show_afresh)
            hosting.another_game_wanted.connect(self._another_game)
        return self.hosting

    def _gather(
        self, sitting: Sitting, start: Callable[[], None], at: "Place | None" = None
    ) -> None:
        if not sitting.guests or (self.hosting and self.hosting.party.is_ready_for(sitting)):
            start()
            return
        self._hosting_for(sitting).gather(sitting, start, at)
        self.show_title()

    def _another_game(self) -> None:
        """For a guest. It waits for any dialog, and several may have asked by then."""
        live = self.live

        def go() -> None:
            if live and live is self.live:
                sitting, filing = live.sitting, self.filing
                (filing.go_on_with_match if sitting.is_unfinished else filing.play_again)(sitting)

        when_free(self._window, go)

    def teach(self, kind: str) -> None:
        """A guided hand. No game is displaced, and nothing of it is kept."""
        from cardtable.play.lesson import GuidedHand

        self._host.keeper.note_lesson_answered(kind)
        self._note_where_to_return()
        lesson = GuidedHand(kind, self._host.settings, self._host.clock)
        self._show_lesson(lesson)

    def _choose_a_lesson(self) -> None:
        lessons = {GAMES[kind].title(WORDS): partial(self.teach, kind) for kind in LESSONS}
        text = self.tr("Which game would you like to learn? You will be guided through one hand.")
        choose(self._window, text, lessons)

    def _show_lesson(self, lesson: Source) -> None:
        from cardtable.ui.screens.lesson_bar import LessonBar

        side = Tableside(self._host, lesson, lesson.sitting.people)
        bar = LessonBar(side, menu_keys(self._window))
        bar.closed.connect(self.come_back, Qt.ConnectionType.QueuedConnection)
        self._show(side.table, side, bar)
        self._put_under_the_toolbar(bar)

    def watch(self, sitting: Sitting, start: int = 0, seat: int | None = None) -> "ReplayBar":
        """Step through a game, and then come back to the screen that is up now."""
        from cardtable.ui.screens.replay_bar import ReplayBar

        self._note_where_to_return()
        bar = ReplayBar(self._host, sitting, start, sitting.people[0] if seat is None else seat)
        back = self._show_aside_again if sitting.made_up else self.come_back
        bar.closed.connect(back, Qt.ConnectionType.QueuedConnection)
        bar.try_wanted.connect(self._try_from_here)
        self._show(bar.side.table, bar.side, bar, bar)
        self._window.addToolBar(Qt.ToolBarArea.BottomToolBarArea, bar)
        return bar

    def show_practice(
        self,
        stage: Stage,
        home: Callable[[], None],
        side: Tableside | None = None,
        bar: QToolBar | None = None,
        commands: Sequence[list[QAction]] = (),
    ) -> None:
        """No game is displaced. One that has guests waits for the host to come back."""
        self._note_where_to_return()
        if self.hosting and self.live:
            self.hosting.party.pause()
        self._show(stage, side, bar, practice_home=home, bar_commands=commands)
        if bar:
            self._put_under_the_toolbar(bar)
            bar.show()  # now, or the table would be painted once without it

    def show_title(self, result: str = "") -> None:
        from cardtable.ui.screens.title import TitleScreen

        title = TitleScreen(self._host, "" if self.replay else self.kind, result)
        title.play_wanted.connect(self._play_from_the_title)
        title.practice_wanted.connect(self.practice_wanted, Qt.ConnectionType.QueuedConnection)
        title.lesson_wanted.connect(self._choose_a_lesson)
        title.phones_wanted.connect(self.phones_wanted)
        title.looks_wanted.connect(self.show_looks)
        title.people_wanted.connect(self.show_people)
        title.switch_wanted.connect(self._host.switch_to, Qt.ConnectionType.QueuedConnection)
        if not (self.hosting and self.hosting.is_gathering):
            self.stop_hosting()
        self._show(title)

    def leave(self, result: str = "") -> None:
        """For the title screen."""
        self.leave_for(partial(self.show_title, result))

    def leave_for(self, go: Callable[[], None]) -> None:
        """It asks first if guests are still playing."""
        if warning := self._host.guests_warning():
            ask(self._window, warning, self.tr("&Leave Anyway"), go, risky=True)
        else:
            go()

    def show_aside(self, side: Tableside, bar: QToolBar, again: Callable[[], None]) -> None:
        """A table that displaces no game, under its own bar. `again` shows it after its review."""
        self._show_aside_again = again
        self._note_where_to_return()
        self._show(side.table, side, bar)
        self._put_under_the_toolbar(bar)
        bar.show()

    def show_people(self) -> None:
        from cardtable.ui.dialogs.people import PeopleDialog

        present(PeopleDialog(self._window, self._host))

    def show_looks(self) -> None:
        from cardtable.ui.dialogs.looks import LooksDialog

        present(LooksDialog(self._window, self._host))

    def show_afresh(self) -> None:
        """In a new language or look. A replay gives way to the screen before it."""
        self._note_where_to_return()
        if self.side and self.side.update.lesson and not self.is_practising:
            lesson = self.side.source
            self.stop()
            self.side = None  # or the lesson would be stopped again under its new table
            self._show_lesson(lesson)
            return
        had_a_bar = self.live and self.bar
        (self._practice_home or self.come_back)()
        if had_a_bar:
            self._offer_a_lesson()

    def stop(self) -> None:
        """Nothing more may happen on the screen that is up."""
        if self.side:
            self.side.stop()

    def _play_from_the_title(self, kind: str) -> None:
        keeper = self._host.keeper
        if sitting := keeper.unfinished(kind):
            self.show_game(sitting)
        elif (last := keeper.sitting(kind)) and last.game.is_over and not last.guests:
            self.filing.play_again(last)
        else:
            self.filing.deal_as_last_chosen(kind)
        self._offer_a_lesson()

    def _offer_a_lesson(self) -> None:
        kind, live = self.kind, self.live
        if (
            self.bar
            or not (self.side and live)
            or live.sitting.is_shared
            or _is_past_the_first_deal(live)
            or not self._host.keeper.has_a_lesson_to_offer(kind)
        ):
            return
        from cardtable.ui.screens.lesson_offer import LessonOfferBar

        self.bar = bar = LessonOfferBar(self._host, kind, menu_keys(self._window))
        bar.offer.taken.connect(self.teach, Qt.ConnectionType.QueuedConnection)
        bar.offer.declined.connect(self._take_the_bar_away)
        self._put_under_the_toolbar(bar)
        self.side.updated.connect(partial(self._drop_the_offer, bar, live))

    def _drop_the_offer(self, bar: "LessonOfferBar", live: LiveGame) -> None:
        """Whoever plays a whole deal without the lesson has declined it."""
        if self.bar is bar and _is_past_the_first_deal(live):
            bar.offer.decline.click()

    def _put_under_the_toolbar(self, bar: QToolBar) -> None:
        self._window.addToolBarBreak()
        self._window.addToolBar(bar)

    def _take_the_bar_away(self) -> None:
        if self.bar and self.stage:
            self.stage.setFocus()
            self._window.removeToolBarBreak(self.bar)
            self._window.removeToolBar(self.bar)
            self.bar.deleteLater()
            self.bar = None

    def _began(self, sitting: Sitting, at_once: bool) -> None:
        if at_once and self.live and self.live.sitting is sitting:
            self.live.deal_at_once()

    def _vet(self, move: Move, second: str, make: Callable[[], None]) -> None:
        self.vet(move, second, make)

    def _follow_up(self) -> None:
        """Once the end of a game has been seen."""
        game = self.live.sitting.game if self.live else None
        if game and game.is_over and game is not self._followed_up:
            self._followed_up = game
            follow_up(game.kind, self._window, self._host)
            self.game_ended.emit()

    def _note_where_to_return(self) -> None:
        if self.live or not (self.side or self.is_practising):
            self._return_to = self.on_show

    def come_back(self) -> None:
        if self._return_to:
            self.show_game(self._return_to)
        else:
            self.show_title()

    def _try_from_here(self, sitting: Sitting) -> None:
        text = self.tr("Play on from this point? It will be a new game, and count as assisted.")
        self.filing.begin(sitting, text, self.tr("&Play On"))

    def _show(
        self,
        stage: Stage,
        side: Tableside | None = None,
        bar: QToolBar | None = None,
        replay: "ReplayBar | None" = None,
        *,
        practice_home: Callable[[], None] | None = None,
        bar_commands: Sequence[list[QAction]] = (),
    ) -> None:
        window = self._window
        self.stop()
        if self.hosting and side and not isinstance(side.source, LiveGame):
            self.hosting.party.pause()
        if self.stage:
            self.stage.destroyed.connect(collect_soon)
        self._take_the_bar_away()
        self.stage, self.side, self.bar, self.replay = stage, side, bar, replay
        self._practice_home, self._bar_commands = practice_home, bar_commands
        stage.first_painted.connect(self.painted)
        stage.prompted.connect(self.prompted)
        stage.new_game_wanted.connect(self.new)
        stage.title_wanted.connect(self.leave)
        stage.tab_out = self._focus_a_panel
        window.setCentralWidget(stage)
        stage.enter()
        if side:
            side.start()
            side.updated.connect(self.changed)
        self.replaced.emit()
        stage.show()  # now, or the focus would go with the screen it replaces
        stage.setFocus()
        stage.expose()
        self.changed.emit()
        new_question()

    def tab_back_from(self, left: QWidget | None, *, is_forward: bool) -> None:
        """Qt's own order can skip a panel, and end on a card that does not have the outline."""
        stage, focus = self.stage, self._window.focusWidget()
        if stage and focus and stage.isAncestorOf(focus):
            has_left_the_bar = is_forward and self.bar and left and self.bar.isAncestorOf(left)
            if not (has_left_the_bar and self._focus_a_panel(is_past_the_bar=True)):
                stage.expose()

    def _focus_a_panel(self, *, is_past_the_bar: bool = False) -> bool:
        bars = [self.bar] if self.bar and not is_past_the_bar else []
        for panel in (*bars, *self._window.findChildren(QtWidgets.QDockWidget)):
            if panel.isVisible() and panel.focusProxy() and self.stage:
                self.stage.set_focus(None)
                panel.setFocus()
                return True
        return False
