"""Leads from the home of Practice to each thing in it, and back."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QWidget

from cardtable.coach.ideas import Idea
from cardtable.coach.practice.lessons import IdeaLesson
from cardtable.coach.practice.making import DRILLS
from cardtable.coach.practice.puzzle import Difficulty
from cardtable.play.practice import rounds
from cardtable.play.practice.progress import Standing
from cardtable.play.practice.rounds import Exercise, Round
from cardtable.present.words import sentences
from cardtable.rules.game import random_seed
from cardtable.storage.practice import Activity
from cardtable.ui.platform.background import worker
from cardtable.ui.platform.host import Host
from cardtable.ui.practice.choosers import LessonsDialog, ThemesDialog
from cardtable.ui.practice.collector import MistakeCollector
from cardtable.ui.practice.drill import DrillDialog
from cardtable.ui.practice.home import PracticeHome
from cardtable.ui.practice.offers import Offers
from cardtable.ui.practice.puzzle_bar import PuzzleBar
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import inform, present, tell

_LATER = Qt.ConnectionType.QueuedConnection


class Practice(QObject):
    """It reads the progress afresh for each screen, since another person may be playing by then."""

    def __init__(
        self, window: QWidget, host: Host, screens: Navigator, collector: MistakeCollector
    ) -> None:
        super().__init__(window)
        self._window, self._host, self._screens = window, host, screens
        self.round: Round | None = None
        self._kind = ""
        self._latest: Activity | None = None
        # By person and game.
        self._choices: dict[tuple[str, str], tuple[Idea | None, Difficulty | None]] = {}
        self._is_setting = False
        collector.changed.connect(self._refresh)
        screens.replaced.connect(self._follow_the_screen)

    def open(self) -> None:
        """For the game at the table, or else the one last practised or played."""

        def go(standing: Standing) -> None:
            likely = self._screens.kind, standing.latest_kind, *self._host.settings.last_played
            self._latest = None
            self.show_home(next(each for each in (*likely, *DRILLS) if each in DRILLS))

        self._with_standing(go)

    def show_home(self, kind: str = "", news: str = "") -> None:
        self._kind = kind = kind or self._kind

        def show(standing: Standing) -> None:
            is_waiting = self._screens.has_a_game_to_return_to
            back = self.tr("Back to the Game") if is_waiting else self.tr("Title Screen")
            home = PracticeHome(kind, Offers(standing, kind).all(), news, back, self._latest)
            home.chosen.connect(self.begin, _LATER)
            home.game_chosen.connect(self._switch_game, _LATER)
            home.closed.connect(self._screens.come_back, _LATER)
            self._screens.show_practice(home, self.show_home)

        if not self._with_standing(show) and self._screens.is_practising:
            self._screens.come_back()

    def begin(self, activity: Activity) -> None:
        self._latest = activity
        self._with_standing(partial(self._begin, activity, self._kind))

    def count(self) -> None:
        self._with_standing(partial(self._begin, Activity.COUNTING, ""))

    def _begin(self, activity: Activity, kind: str, standing: Standing) -> None:
        match activity:
            case Activity.DAILY:
                self.start(rounds.daily_round(standing, kind))
            case Activity.MISTAKE:
                self.start(rounds.mistakes_round(standing, kind))
            case Activity.DISCARD | Activity.BIDDING:
                self.start(rounds.DrillRound(standing, kind, worker(), random_seed()))
            case Activity.LESSON:
                lessons = LessonsDialog(self._window, standing, kind)
                lessons.chosen.connect(partial(self._try_lesson, standing))
                present(lessons)
            case Activity.PUZZLE:
                usual = None, standing.suitable_difficulty(kind)
                last = self._choices.get((self._host.keeper.person, kind), usual)
                themes = ThemesDialog(self._window, standing, kind, last)
                themes.chosen.connect(partial(self._try_puzzles, standing))
                present(themes)
            case Activity.COUNTING:
                drill = DrillDialog(self._window, standing)
                drill.finished.connect(self._refresh)
                present(drill)

    def _switch_game(self, kind: str) -> None:
        self.show_home(kind)
        if isinstance(home := self._screens.stage, PracticeHome):
            home.set_focus(home.games[kind])

    def _try_lesson(self, standing: Standing, lesson: IdeaLesson) -> None:
        self.start(rounds.lesson_round(standing, self._kind, lesson))

    def _try_puzzles(
        self, standing: Standing, theme: Idea | None, difficulty: Difficulty | None
    ) -> None:
        self._choices[self._host.keeper.person, self._kind] = theme, difficulty
        self.start(rounds.puzzle_round(standing, self._kind, theme, difficulty))

    def start(self, course: Round) -> None:
        self._drop_the_round()
        if course.length:
            self.round = course
            self._set_next()
        else:
            text = self.tr(
                "There is nothing to set just now. A hand that you hold in an unfinished game "
                "is kept back until that game is over."
            )
            inform(self._window, text)

    def _set_next(self) -> None:
        if self.round and not self.round.is_over:
            self._screens.prompted.emit(self.tr("Dealing…"))
            self.round.set_next(partial(self._set, self.round))

    def _set(self, course: Round, exercise: Exercise) -> None:
        bar = PuzzleBar(self._window, self._host, course, exercise)
        bar.next_wanted.connect(self._set_next, _LATER)
        bar.closed.connect(self._finish, _LATER)
        self._is_setting = True
        self._screens.show_practice(bar.side.table, self.show_home, bar.side, bar, bar.commands())
        self._is_setting = False
        bar.side.table.tab_out = bar.take_focus

    def _finish(self) -> None:
        answers, news = self.round.answers if self.round else [], ""
        if len(answers) > 1:
            news = self.tr("You found the best move in {right} of {total}.")
            news = news.format(right=sum(answers), total=len(answers))
            news = sentences(news, self.tr("Well played!") * all(answers))
        if (done := self.round) and done.activity is Activity.LESSON and not done.is_passed:
            again = self.tr("Get most of them right to finish the lesson.")
            news = sentences(news, again * done.is_over)
        self.show_home(news=news)

    def _follow_the_screen(self) -> None:
        """A round ends with its screen, so that no hand still being dealt can come up later."""
        if not self._is_setting:
            self._drop_the_round()

    def _drop_the_round(self) -> None:
        if self.round:
            self.round.stop()
        self.round = None

    def _refresh(self) -> None:
        if isinstance(home := self._screens.stage, PracticeHome):
            with suppress(OSError):
                home.show_offers(Offers(Standing.read(self._host.keeper), home.kind).all())

    def _with_standing(self, act: Callable[[Standing], None]) -> bool:
        try:
            act(Standing.read(self._host.keeper))
        except OSError as error:
            text = self.tr("Your progress in Practice cannot be read just now.")
            tell(self._window, sentences(text, WORDS.explain(error)))
            return False
        return True
