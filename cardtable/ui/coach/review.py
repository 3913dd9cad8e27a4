"""Review, beside a game's replay: it goes deal by deal, and closes with a grade."""

from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QComboBox, QMainWindow, QProgressBar, QPushButton

from cardtable.coach.review import Progress, Review, duplicate, review
from cardtable.play.line_up import LineUp
from cardtable.play.timing import Cancel
from cardtable.players import computer_player
from cardtable.present.review_words import ReviewWords
from cardtable.present.words import score_line, sentences
from cardtable.rules.events import PointsScored
from cardtable.rules.game import Game, events_of, head_start_of, sides_of, turns_of
from cardtable.rules.guesses import has_guesses, resting_on_guesses
from cardtable.storage.sitting import Sitting
from cardtable.ui.coach.charts import Line, LineChart
from cardtable.ui.coach.panels import Panel
from cardtable.ui.coach.review_pages import ClosingPage, DealPage, DealStrip
from cardtable.ui.platform.background import worker
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.screens.replay_bar import ReplayBar
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.guard import new_question
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.mnemonics import KEYLESS
from cardtable.ui.widgets.speech import announce, reads_panels_unasked, take_back

_STYLE = """
QProgressBar { color: #23190c; background: #fbf5e2; border-radius: 6px; text-align: center }
QProgressBar::chunk { background: #f5c75a; border-radius: 6px }
"""
# The panel's least height, in lines of text, for the strip of deals and for the chart under a
# deal; and its least width for every word in its heading and its foot.
_WITH_A_STRIP, _WITH_A_CHART, _WIDE = 18, 44, 17
_CHART = 8, 5.5  # its greatest and least height, in lines


class ReviewPanel(Panel):
    """It is of the seat that the replay is seen from, follows the replay, and goes when it does."""

    options_wanted = Signal(int)  # of the move that follows so many

    def __init__(self, window: QMainWindow, screens: Navigator, replay: ReplayBar) -> None:
        super().__init__(window, 25)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Review"))
        self._screens, self._replay = screens, replay
        self._sitting, self._slider = replay.source.original, replay.slider
        self._names = [*map(shortened, WORDS.names(replay.side.update.occupants))]
        self._experts: Game | None = None
        self._stop_working: Cancel = lambda: None
        self._has_begun = self._is_roomy = False
        self.found: Review | None = None
        self._add_parts()

        self.cancel.clicked.connect(self.close)
        self.previous.clicked.connect(partial(self._step, -1))
        self.next.clicked.connect(partial(self._step, 1))
        self.grade.clicked.connect(lambda: self._slider.setValue(replay.source.last))
        self.strip.picked.connect(self._go_to_deal)
        self.chart.picked.connect(self._slider.setValue)
        self.page.picked.connect(self._slider.setValue)
        self.page.options.clicked.connect(lambda: self.options_wanted.emit(replay.source.made))
        self.closing.costliest.clicked.connect(self._go_to_the_costliest)
        self.closing.expert.clicked.connect(self._ask_expert)
        self._slider.valueChanged.connect(self._follow)
        self.seats.activated.connect(replay.turn_to)
        replay.turned.connect(self._begin)
        screens.replaced.connect(self.close)
        self._begin(replay.side.screen.seat)
        self.come_out()

    def _add_parts(self) -> None:
        self.seats = QComboBox()
        self.seats.setAccessibleName(self.tr("Whose play to review"))
        self.seats.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.seats.addItems(self._names)
        self.head.insertWidget(1, self.seats, 1)
        self.seats.setVisible(self.seats.count() > 1)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(self.windowTitle())
        self.progress.setStyleSheet(_STYLE)
        self.strip, self.page, self.closing = DealStrip(), DealPage(), ClosingPage()
        self.chart = LineChart(8)
        for part in (self.progress, self.strip, self.page, self.closing):
            self.column.addWidget(part)
        self.column.addStretch()
        self.column.addWidget(self.chart)
        self.cancel, self.previous = QPushButton(self.tr("Cancel")), QPushButton()
        self.previous.setToolTip(self.tr("Previous"))
        self.previous.setAccessibleName(self.previous.toolTip())
        self.grade, self.next = QPushButton(self.tr("&Grade")), QPushButton()
        self.next.setProperty("isWanted", True)
        for button in (self.cancel, self.previous, self.next, self.grade):
            self.foot.addWidget(button, button is self.next)
        self.setFocusProxy(self.next)
        self.scroller.installEventFilter(self)

    def closeEvent(self, event: QCloseEvent) -> None:
        """It is deleted only later, and its replay may go first."""
        self._stop_working()
        self.found = None
        super().closeEvent(event)

    def take_the_place_of(self, other: Panel) -> None:
        """While it was hidden it left the table unmarked."""
        super().take_the_place_of(other)
        self._follow(self._slider.value())

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window the words matter more than the pictures."""
        was_roomy, self._is_roomy = self._is_roomy, self.is_roomy
        is_narrow = self.width() < _WIDE * self.line
        self.page.make_do(is_cramped=is_narrow or self.height() < _WITH_A_STRIP * self.line)
        self.previous.setText("‹" if is_narrow else self.previous.toolTip())
        self.previous.setProperty(KEYLESS, is_narrow)
        self.mark_keys()
        self._show_what_fits()
        if self.found and was_roomy != self._is_roomy and self.page.isVisible():
            self._show_deal(self.found, self._replay.source.made)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_the_chart()
        return False

    def _show_what_fits(self) -> None:
        # The replay's Last Move leads to the grade too.
        foot = sum(each.sizeHint().width() for each in (self.previous, self.next, self.grade))
        self.grade.setVisible(self.found is not None and foot + 1.6 * self.line < self.width())
        self.strip.setVisible(self.found is not None and self.height() >= _WITH_A_STRIP * self.line)
        self._fit_the_chart()

    def _fit_the_chart(self) -> None:
        """It takes the room that the words leave, and is left out rather than cut off."""
        tallest, shortest = (round(each * self.line) for each in _CHART)
        if self.closing.isHidden():
            room = tallest * (self.height() > _WITH_A_CHART * self.line)
        else:
            size = self.scroller.maximumViewportSize()
            above = self.closing.heightForWidth(size.width()) + 2 * self.column.spacing()
            room = size.height() - above - self.strip.sizeHint().height() * self.strip.isVisible()
            # Where the words must be scrolled through anyway, it follows them.
            room = tallest if room < 0 else room
        self.chart.setFixedHeight(max(shortest, min(room, tallest)))
        has_a_course = self.found is not None and not self._sitting.made_up
        self.chart.setVisible(has_a_course and room >= shortest)

    def _begin(self, seat: int) -> None:
        self._stop_working()
        self._seat, self.found, self._experts = seat, None, None
        is_own = self._replay.side.update.you == seat
        self._wording = ReviewWords(WORDS, None if is_own else self._names[seat])
        self.seats.setCurrentIndex(seat)
        self.progress.setValue(0)
        self._show_working(is_working=True)
        progress = worker().relay(self._show_progress, self)
        work = partial(_review, self._sitting, seat, progress)
        self._stop_working = worker().run(work, lambda answer: self._show(*answer), self)

    def _show_progress(self, done: float) -> None:
        self.progress.setValue(round(100 * done))

    def _show_working(self, *, is_working: bool) -> None:
        for part in (self.progress, self.cancel):
            part.setVisible(is_working)
        for each in (self.previous, self.next):
            each.setVisible(not is_working)
        for page in (self.strip, self.page, self.closing, self.chart, self.grade):
            page.hide()

    def _show(self, found: Review, par: Game | None) -> None:
        game, chart, closing = self._sitting.game, self.chart, self.closing
        is_choosing = self.seats.hasFocus() and self._has_begun
        was_inside = self.isAncestorOf(self.main.focusWidget() or self.main)
        self._show_working(is_working=False)
        self.found, self.strip.deals = found, found.deals
        if par:
            chart.lines = [Line("", _running_score(each)) for each in (game, par)]
            chart.label = partial(WORDS.decimal, places=0)
        else:
            chart.lines, chart.bounds = [Line("", found.course)], (0, 1)
        chart.set_title(self._wording.chart_title(found))
        chart.marks = [each.moves for each in found.clear_mistakes]
        chart.ends = self.tr("Red dots are mistakes.") * bool(chart.marks), ""
        has_won = None if game.winner is None else game.winner == sides_of(game)[self._seat]
        lines = self._wording.closing(found, has_won=has_won)
        closing.show_closing(found.grade, lines, self._wording.grade_caption(found))
        closing.costliest.setVisible(found.costliest is not None)
        closing.expert.setVisible(not (self._sitting.made_up or has_guesses(game)))
        self._tell_of_expert(par)
        # It opens at the first deal, but another seat's review stays where the table is.
        is_at_the_end = self._replay.source.made == self._replay.source.last
        start = self._stops()[0] if is_at_the_end and not self._has_begun else self._slider.value()
        is_opening, self._has_begun = not self._has_begun, True
        if start == self._slider.value():
            self._follow(start)
        self._slider.setValue(start)
        if is_opening:
            self._replay.side.table.hush()  # it has only passed through the game's end
        if self.isVisible() and not is_choosing:
            if reads_panels_unasked() and not was_inside:
                take_back(self)
            self.next.setFocus()

    def _stops(self) -> list[int]:
        """Where Next and Previous go: something in each deal, and then the end."""
        assert self.found
        stops = ([each.moves for each in deal.lessons] or [deal.start] for deal in self.found.deals)
        return sorted({*(stop for each in stops for stop in each), self._replay.source.last})

    def _step(self, way: int) -> None:
        made = self._replay.source.made
        stop = next((stop for stop in self._stops()[::way] if (stop - made) * way > 0), None)
        if stop is not None:
            self._slider.setValue(stop)
        elif way > 0:
            self._replay.stop.trigger()

    def _go_to_deal(self, place: int) -> None:
        assert self.found
        starts = [*(deal.start for deal in self.found.deals), self._replay.source.last]
        self._slider.setValue(next(stop for stop in self._stops() if stop >= starts[place]))

    def _go_to_the_costliest(self) -> None:
        if self.found and self.found.costliest:
            self._slider.setValue(self.found.costliest.moves)
            self.next.setFocus()

    def _follow(self, moves: int) -> None:
        if not (found := self.found):
            return
        is_the_end, focus = moves == self._replay.source.last, self.main.focusWidget()
        self.page.setVisible(not is_the_end)
        self.closing.setVisible(is_the_end)
        self.previous.setEnabled(moves > self._stops()[0])
        self.grade.setEnabled(not is_the_end)
        self.next.setText(self.tr("&Done") if is_the_end else self.tr("&Next"))
        self.chart.here = None if is_the_end else moves  # there it would look like a fall
        self.strip.here = len(found.deals) if is_the_end else found.deal_at(moves)
        self._show_what_fits()
        if is_the_end:
            new_question()  # or a doubled press of Next would leave before the grade is seen
        spoken = self.closing.spoken() if is_the_end else self._show_deal(found, moves)
        self.mark_keys()
        if focus and self.isAncestorOf(focus) and not (focus.isVisible() and focus.isEnabled()):
            self.next.setFocus()
        self.scroller.verticalScrollBar().setValue(0)
        self.update()
        if self.isVisible():
            announce(self, spoken)

    def _show_deal(self, found: Review, moves: int) -> str:
        """Returns what to say to a screen reader, which is nothing between the stops."""
        place, page, side = (
            found.deal_at(moves),
            self.page,
            sides_of(self._sitting.game)[self._seat],
        )
        deal, text = found.deals[place], self.tr("Deal {number} of {deals}")
        page.heading.setText(text.format(number=place + 1, deals=len(found.deals)))
        score = score_line(deal.scores[side:] + deal.scores[:side])
        page.score.setText(self.tr("Score: {score}").format(score=score))
        here = deal.decision_at(moves)
        is_next = here is not None and here.moves == moves
        spoken = page.show_deal(deal, here, self._wording, is_roomy=self._is_roomy)
        if here and is_next and self.isVisible():
            self._replay.source.mark((here.best if here.made.is_mistake else here.made).move)
        return sentences(page.heading.text(), spoken) if is_next or moves == deal.start else ""

    def _ask_expert(self) -> None:
        if self._experts:
            self._screens.watch(replace(self._sitting, game=self._experts), seat=self._seat)
        elif self.closing.expert_result.isHidden():
            self._say_of_expert(self.tr("The expert is playing…"))
            work = partial(_with_expert, self._sitting, self._seat)
            self._stop_working = worker().run(work, self._tell_of_expert, self)

    def _tell_of_expert(self, game: Game | None) -> None:
        """`game` is None until the expert has played."""
        self._experts = game
        self.closing.expert.setText(
            self.tr("&Watch the Expert") if game else self.tr("Let the &Expert Try")
        )
        self.mark_keys()
        if game is None:
            self._say_of_expert("")
            return
        if len(game.scores) == 1:
            text = self.tr("Par, the expert's score with these cards, is {score}.")
        elif game.winner == sides_of(game)[self._seat]:
            text = self.tr("With the same cards, the expert won {score}.")
        elif game.winner is None:
            text = self.tr("With the same cards, the expert tied {score}.")
        else:
            text = self.tr("With the same cards, the expert lost {score}.")
        scores = replace(self._sitting, game=game, people=(self._seat,), guests=()).scores
        self._say_of_expert(text.format(score=score_line(scores)))

    def _say_of_expert(self, text: str) -> None:
        self.closing.expert_result.setText(text)
        self.closing.expert_result.setVisible(bool(text))
        self._fit_the_chart()
        if self.closing.isVisible():
            announce(self, text)


def _with_expert(sitting: Sitting, seat: int, stop: Event) -> Game:
    """The expert in that seat, against the same computers. One stands in for any other person."""
    kind, seats = sitting.game.kind, range(len(sides_of(sitting.game)))
    expert = computer_player(kind, "expert", seed=seat)
    players = [expert if each == seat else LineUp.of(sitting).player(kind, each) for each in seats]
    return duplicate(sitting.game, players, stop)


def _review(
    sitting: Sitting, seat: int, progress: Progress, stop: Event
) -> tuple[Review, Game | None]:
    """With par, where there is no opponent."""
    guessed = resting_on_guesses(sitting.game)
    found = review(
        sitting.game, stop, progress, seat=seat, guessed=guessed, made_up=sitting.made_up
    )
    has_par = found.in_points and not sitting.made_up
    return found, _with_expert(sitting, seat, stop) if has_par else None


def _running_score(game: Game) -> dict[int, float]:
    starts = [turn.first_event for turn in turns_of(game)]
    events, scores = events_of(game), {0: float(sum(head_start_of(game)))}
    for made, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
        totals = [event.total for event in events[start:end] if isinstance(event, PointsScored)]
        scores[made] = max(totals, default=scores[made - 1])
    return scores
