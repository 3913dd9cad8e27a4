"""The review of a game, beside its replay."""

from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QMainWindow,
    QProgressBar,
    QPushButton,
)

from cardtable.coach.review import Decision, Progress, Review, duplicate, review
from cardtable.play.line_up import LineUp
from cardtable.play.timing import Cancel
from cardtable.players import computer_player
from cardtable.present.words import score_line, signed
from cardtable.rules.events import PointsScored
from cardtable.rules.game import Game, events_of, head_start_of, sides_of, turns_of
from cardtable.storage.sitting import Sitting
from cardtable.ui.coach.charts import Line, LineChart
from cardtable.ui.coach.options import centred_item, move_item
from cardtable.ui.coach.panels import Panel
from cardtable.ui.platform.background import worker
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.screens.replay_bar import ReplayBar
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import list_of_rows
from cardtable.ui.widgets.speech import announce


class ReviewPanel(Panel):
    """It is of the seat that the replay is seen from, and goes when the replay does."""

    def __init__(self, window: QMainWindow, screens: Navigator, replay: ReplayBar) -> None:
        super().__init__(window, "", 28)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._screens, self._replay = screens, replay
        self._sitting, self._slider = replay.source.original, replay.slider
        self._decisions: list[Decision] = []
        self._experts: Game | None = None
        self._stop_working: Cancel = lambda: None
        self.found: Review | None = None
        self.seats = QComboBox()
        self.seats.setAccessibleName(self.tr("Whose play to review"))
        for name in WORDS.names(replay.side.update.occupants):
            self.seats.addItem(self.tr("Reviewing: {name}").format(name=name))
        self.column.addWidget(self.seats)
        self.seats.setVisible(self.seats.count() > 1)
        self.progress = QProgressBar()
        self.cancel = QPushButton(self.tr("Cancel"))
        self.chart = LineChart(10 if window.height() > 680 else 6)
        self.list = list_of_rows(self.tr("Your decisions, the most costly first"))
        self.reason, self.summary = FittedLabel(3), FittedLabel(3, bold=True)
        self.expert = QPushButton()
        row = QHBoxLayout()
        row.addWidget(self.progress)
        row.addWidget(self.cancel)
        self.column.addLayout(row)
        for widget in (self.chart, self.list, self.reason, self.summary, self.expert):
            self.column.addWidget(widget, widget is self.list)
        self.list.setMinimumHeight(4 * self.fontMetrics().height())
        self.setFocusProxy(self.list)
        self.setWindowTitle(self.tr("Review"))

        self.cancel.clicked.connect(self.close)
        self.expert.clicked.connect(self._ask_expert)
        self.chart.picked.connect(self._slider.setValue)
        self.list.itemSelectionChanged.connect(self._go_to_decision)
        self._slider.valueChanged.connect(self._follow)
        self.seats.activated.connect(replay.turn_to)
        replay.turned.connect(self._begin)
        screens.replaced.connect(self.close)
        self._begin(replay.side.screen.seat)
        self.come_out()

    def closeEvent(self, event: QCloseEvent) -> None:
        """It is deleted only later, and its replay may go first."""
        self._stop_working()
        super().closeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window the decisions matter more than their chart."""
        self.chart.setVisible(self.height() > 20 * self.fontMetrics().height())

    def _begin(self, seat: int) -> None:
        self._stop_working()
        self._seat, self.found, self._experts, self._decisions = seat, None, None, []
        self.seats.setCurrentIndex(seat)
        self.list.setRowCount(0)
        self.chart.lines, self.chart.marks = (), []
        self.chart.update()
        self.reason.clear()
        self.summary.clear()
        self.expert.setText(self.tr("Have the &Expert Play My Cards"))
        self.expert.setEnabled(True)
        self.expert.hide()
        self.progress.setValue(0)
        self.progress.show()
        self.cancel.show()
        progress = worker().relay(self._show_progress, self)
        work = partial(_review, self._sitting, seat, progress)
        self._stop_working = worker().run(work, lambda answer: self._show(*answer), self)

    def _show_progress(self, done: float) -> None:
        self.progress.setValue(round(100 * done))

    def _show(self, found: Review, par: Game | None) -> None:
        self.progress.hide()
        self.cancel.hide()
        self.found, self._experts, self._decisions = found, par, found.worst_first
        game, chart, table = self._sitting.game, self.chart, self.list
        if par:
            chart.lines = [Line("", _running_score(each)) for each in (game, par)]
            chart.label = partial(WORDS.decimal, places=0)
            chart.set_title(self.tr("Your score, against par (dashed)"))
        else:
            chart.lines, chart.bounds = [Line("", found.course)], (0, 1)
            chart.set_title(self.tr("Your chance of winning"))
        chart.marks = [each.moves for each in found.decisions if each.cost]
        chart.ends = self.tr("Click to see the table at that moment"), ""
        table.setColumnCount(3)
        table.setHorizontalHeaderLabels([self.tr("You chose"), self.tr("Best"), self.tr("Cost")])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.setRowCount(len(self._decisions))
        for row, each in enumerate(self._decisions):
            cost = (
                WORDS.amount(each.cost, in_points=found.in_points) if each.made.is_mistake else "–"
            )
            better = move_item(each.best.move, table) if each.made.is_mistake else centred_item("✓")
            for column, item in enumerate(
                (move_item(each.made.move, table), better, centred_item(cost))
            ):
                table.setItem(row, column, item)
        self.summary.setText(self._split(found))
        self.expert.show()
        self.mark_keys()
        if par:
            self._tell_of_expert(par)
        self._follow(self._slider.value())
        table.setFocus()
        announce(self, self.summary.text())

    def _split(self, found: Review) -> str:
        def part(value: float) -> str:
            size = WORDS.decimal(abs(value), 1) if found.in_points else WORDS.percent(abs(value))
            return signed(size, value)

        if found.in_points:
            text = self.tr("An expert averages {start}. Your mistakes: {skill}. Luck: {luck}.")
        else:
            text = self.tr(
                "Your chance of winning began at {start}. Your mistakes: {skill}. Others' "
                "mistakes: {others}. Luck: {luck}."
            )
        start = (
            WORDS.decimal(found.course[0], 1) if found.in_points else WORDS.percent(found.course[0])
        )
        text = text.format(
            start=start,
            skill=part(found.skill),
            others=part(found.others_skill),
            luck=part(found.luck),
        )
        missed = self.tr("You missed %n point(s) in counting.", "", found.missed)
        return f"{missed} {text}" if found.missed else text

    def _go_to_decision(self) -> None:
        if self.list.selectedItems():
            self._slider.setValue(self._decisions[self.list.currentRow()].moves)

    def _follow(self, moves: int) -> None:
        self.chart.here = moves
        self.chart.update()
        row = next((n for n, each in enumerate(self._decisions) if each.moves == moves), None)
        self.reason.clear()
        if row is None:
            self.list.clearSelection()
            return
        decision = self._decisions[row]
        best = decision.best if decision.made.is_mistake else decision.made
        self.list.selectRow(row)
        self.reason.setText(WORDS.explain(best.reason))
        self._replay.source.mark(best.move)

    def _ask_expert(self) -> None:
        if self._experts:
            self._screens.watch(replace(self._sitting, game=self._experts), seat=self._seat)
            return
        self.expert.setEnabled(False)
        self.expert.setText(self.tr("The expert is playing…"))
        work = partial(_with_expert, self._sitting, self._seat)
        self._stop_working = worker().run(work, self._tell_of_expert, self)

    def _tell_of_expert(self, game: Game) -> None:
        self._experts = game
        if len(game.scores) == 1:
            text = self.tr("Par is {score}: &Watch It")
        elif game.winner == sides_of(game)[self._seat]:
            text = self.tr("The Expert Won {score}: &Watch It")
        elif game.winner is None:
            text = self.tr("The Expert Tied {score}: &Watch It")
        else:
            text = self.tr("The Expert Lost {score}: &Watch It")
        self.expert.setText(
            text.format(
                score=score_line(replace(self._sitting, game=game, people=(self._seat,)).scores)
            )
        )
        self.expert.setEnabled(True)
        self.mark_keys()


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
    found = review(sitting.game, stop, progress, seat=seat)
    return found, _with_expert(sitting, seat, stop) if found.in_points else None


def _running_score(game: Game) -> dict[int, float]:
    starts = [turn.first_event for turn in turns_of(game)]
    events, scores = events_of(game), {0: float(sum(head_start_of(game)))}
    for made, (start, end) in enumerate(zip(starts, [*starts[1:], None], strict=True), 1):
        totals = [event.total for event in events[start:end] if isinstance(event, PointsScored)]
        scores[made] = max(totals, default=scores[made - 1])
    return scores
