"""The tutor, who stops a person before a costly move with a clue, and then the reason."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QDockWidget,
    QHBoxLayout,
    QMainWindow,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cardtable.coach.advice import LEAST_COST, Advice, Rating
from cardtable.coach.lone_bids import blaming_the_bid, whole_bid, with_lone_bids
from cardtable.play.coached import CoachedGame
from cardtable.present.clue_words import ClueWords
from cardtable.present.words import sentences
from cardtable.rules.moves import Move
from cardtable.storage.settings import Slip
from cardtable.ui.coach.move_card import MoveCard
from cardtable.ui.coach.panels import OptionsPanel
from cardtable.ui.coach.paper import ONE_GOLD_BUTTON, MoveFace
from cardtable.ui.dialogs.felt import paint_felt
from cardtable.ui.platform.background import worker
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.table.look import LOOK
from cardtable.ui.widgets.felt_style import dress_in_felt
from cardtable.ui.widgets.guard import new_question
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import ask, when_free
from cardtable.ui.widgets.mnemonics import mark_controls, menu_keys
from cardtable.ui.widgets.speech import announce

# The least that it stops for: in points, and in the chance of winning.
THRESHOLDS: dict[Slip, tuple[float, float]] = {
    "any": (0, 0),
    "small": (0.25, 0.004),
    "fair": LEAST_COST[Rating.MISTAKE],
    "large": LEAST_COST[Rating.BLUNDER],
}
_MOST_OF_THE_WINDOW = 0.3


def _is_clear(advice: Advice) -> bool:
    return advice.is_mistake and not advice.is_close_call


class TutorNote(QDockWidget):
    """The tutor's note lies above the table, which makes room for it and can still be played."""

    def __init__(self, window: QMainWindow, table: QWidget) -> None:
        super().__init__(window)
        self._window, self._table = window, table
        self.setWindowTitle(self.tr("Tutor"))
        self.setFeatures(QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
        self.setTitleBarWidget(QWidget())
        dress_in_felt(self)
        self.setStyleSheet(self.styleSheet() + ONE_GOLD_BUTTON)
        self.card = MoveCard(is_wide=True)
        self.think_again = QPushButton(self.tr("&Think Again"))
        self.show_me = QPushButton(self.tr("&Show Me"))
        self.play_anyway = QPushButton(self.tr("&Play Anyway"))
        self.think_again.setProperty("isWanted", True)
        self.setFocusProxy(self.think_again)
        self.setWidget(QWidget())
        self._row, buttons = QHBoxLayout(self.widget()), QVBoxLayout()
        self._row.setContentsMargins(8, 5, 8, 5)
        self._row.addWidget(self.card, 1)
        self._row.addLayout(buttons)
        buttons.setSpacing(3)
        for button in (self.think_again, self.show_me, self.play_anyway):
            button.setAutoDefault(True)  # outside a dialog, this only lets Enter press it
            buttons.addWidget(button)

    def come_out(self) -> None:
        mark_controls(self, menu_keys(self._window))
        self._fit(self._window.width())
        self._window.addDockWidget(Qt.DockWidgetArea.TopDockWidgetArea, self)
        self.show()
        self.think_again.setFocus()
        announce(self, self.card.accessibleName())
        new_question()

    def say_more(self, spoken: str) -> None:
        """Once the words on its card have changed."""
        self._fit(self.width())
        announce(self, spoken)

    def _fit(self, width: int) -> None:
        """A dock does not ask its words how tall they are at its width.

        In a low window, large text shrinks until the cards have room too.
        """
        usual = self.fontInfo().pixelSize()
        for size in range(usual, min(usual, usual * 100 // LOOK.text_size) - 1, -1):
            self.widget().setStyleSheet(f"QWidget {{ font-size: {size}px }}")
            for layout in (self.card.layout(), self._row):
                assert layout
                layout.invalidate()
                layout.activate()
            height = self._row.totalHeightForWidth(width)
            if height <= _MOST_OF_THE_WINDOW * self._window.height():
                break
        self.setFixedHeight(height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit(self.width())

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_felt(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.think_again.click()
        elif event.text().isalnum():
            # The table's letters and numbers still choose, and Enter must then follow them there.
            focused = self.focusWidget()
            self._table.setFocus()
            event.accept()
            self._table.keyPressEvent(event)
            if not event.isAccepted():
                focused.setFocus()
        else:
            super().keyPressEvent(event)


class Tutor(QObject):
    """It holds a costly move back, with a clue, until the person has thought again."""

    def __init__(self, window: QMainWindow, host: Host, screens: Navigator, owner: QObject) -> None:
        super().__init__(owner)
        self._window, self._host, self._screens = window, host, screens
        self._pending: Move | None = None
        self._about: tuple[CoachedGame, int] | None = None  # the note's game and its revision
        self.note: TutorNote | None = None
        screens.changed.connect(self._follow)
        host.settings_changed.connect(self._follow)

    def vet(self, live: CoachedGame, move: Move, second: str, play: Callable[[], None]) -> None:
        """A bid and its `second` half, alone or not, are one choice."""
        self._pending = move
        if live.sitting.assisted:
            live.advise(partial(self._weigh, live, move, second, play))
        else:
            offer = partial(self._offer, live, move, second, play)
            when_free(self._window, self._unless_late(live, offer))

    def _unless_late(self, live: CoachedGame, act: Callable[[], None]) -> Callable[[], None]:
        """A question may wait behind another dialog, and the game move on before its answer."""
        revision = live.revision
        return lambda: (
            act() if self._screens.coached is live and live.revision == revision else None
        )

    def _offer(self, live: CoachedGame, move: Move, second: str, play: Callable[[], None]) -> None:
        if move is not self._pending:
            return

        def keep_on() -> None:
            live.accept_help()
            self.vet(live, move, second, play)

        def switch_off() -> None:
            self._host.settings.tutor = False
            self._host.change_settings()
            play()

        self._pending = None
        text = self.tr("The tutor is switched on. Keep it for this game?")
        text = f"{text}\n\n{self._screens.assist.warning(live.sitting)}".strip()
        keep, drop = self.tr("&Keep the Tutor"), self.tr("&Switch It Off")
        risky, on_keep = (
            bool(self._host.keeper.at_stake(live.sitting)),
            self._unless_late(live, keep_on),
        )
        ask(self._window, text, keep, on_keep, drop, switch_off, risky=risky)

    def _weigh(
        self,
        live: CoachedGame,
        move: Move,
        second: str,
        play: Callable[[], None],
        advice: list[Advice],
    ) -> None:
        first, revision = next(each for each in advice if each.move == move), live.revision
        halves = live.pacing.second_halves(live.sitting.game)
        wanted = {move, advice[0].move} if second else {advice[0].move} - {move}
        afterwards = {bid: view for bid, view in halves.items() if bid in wanted}
        whole = whole_bid(move, second) if move in afterwards else move

        def judge(ways: list[Advice]) -> None:
            # The person may have thought of another move since.
            if (
                move is self._pending
                and live is self._screens.coached
                and live.revision == revision
            ):
                chosen = next(each for each in ways if each.move == whole)
                if _is_clear(first):
                    chosen = blaming_the_bid(chosen, first)
                self._judge(live, chosen, ways[0], play)

        if afterwards:
            worker().run(partial(with_lone_bids, advice, afterwards), judge, self)
        else:
            judge(advice)

    def _judge(
        self, live: CoachedGame, chosen: Advice, best: Advice, play: Callable[[], None]
    ) -> None:
        self._pending = None
        points, chance = THRESHOLDS[self._host.settings.tutor_stops_at]
        if _is_clear(chosen) and chosen.cost >= (points if chosen.in_points else chance):
            stop = partial(self._stop, live, chosen, best, play)
            when_free(self._window, self._unless_late(live, stop))
        else:
            play()

    def _stop(
        self, live: CoachedGame, chosen: Advice, best: Advice, play: Callable[[], None]
    ) -> None:
        side = self._screens.side
        if side is None or not side.update.legal:
            return
        self._step_aside()
        note, view = TutorNote(self._window, side.table), side.update.view
        self.note, self._about = note, (live, live.revision)
        self.destroyed.connect(note.deleteLater)
        face = MoveFace.of(chosen.move, view)
        mine = self.tr("You chose: {move}").format(move=face.spoken)
        say = partial(
            note.card.show_move,
            self.tr("There is a better move"),
            chosen.rating_against(best),
            face._replace(spoken=mine, words=mine),
        )

        def show_the_best() -> None:
            """The reason is told once: by the hint for a count, by an open panel, or else here."""
            better = self.tr("Better: {move}").format(move=MoveFace.of(best.move, view).spoken)
            in_full = sentences(WORDS.explain(chosen.reason), better)
            is_a_count, panel = chosen.move.is_a_count, self._window.findChild(OptionsPanel)
            is_listed = panel and panel.isVisible() and panel.table.select(chosen.move)
            say(sentences(better) if is_a_count or is_listed else in_full)
            note.say_more(in_full)
            side.table.setFocus()
            live.hint(with_reason=is_a_count)

        say(ClueWords(WORDS.translator).clue(chosen))
        note.show_me.clicked.connect(show_the_best)
        note.think_again.clicked.connect(self._step_aside)
        note.play_anyway.clicked.connect(self._step_aside)
        note.play_anyway.clicked.connect(lambda: play())
        note.come_out()

    def _follow(self) -> None:
        """The note goes when its move can no longer be made, or the hand has been hidden."""
        live, side = self._screens.coached, self._screens.side
        is_current = live and side and side.update.legal and self._about == (live, live.revision)
        if not (is_current and self._host.settings.tutor):
            self._step_aside()

    def _step_aside(self) -> None:
        note, self.note, self._about = self.note, None, None
        if note:
            if self._screens.stage:
                self._screens.stage.setFocus()
            note.hide()
            note.deleteLater()
            new_question()
