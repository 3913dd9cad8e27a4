"""Every option as its cards and a bar, over the reason for the one that is selected."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from cardtable.coach.advice import LEAST_COST, Advice, Rating, coach_of
from cardtable.coach.ranks import RankAdvice
from cardtable.coach.reasons import Reason
from cardtable.present.advice_words import AdviceFigure, AdviceWords
from cardtable.present.words import sentences
from cardtable.rules.cards import rank_name
from cardtable.rules.moves import Move, cards_of
from cardtable.rules.view import View
from cardtable.ui.coach.charts import ChancesChart
from cardtable.ui.coach.paper import (
    CHOSEN,
    INKS,
    SHADE,
    Index,
    MoveFace,
    MoveList,
    PaperNote,
    bold_width,
    draw_rating,
    make_paper,
    write,
)
from cardtable.ui.table.paint import INK
from cardtable.ui.widgets.language import WORDS

# In lines of text: a row, the space at its sides, and the space after its cards.
_ROW, _EDGE, _GAP = 2.45, 0.45, 0.4
_SHORTEST_BAR = 0.08

Tell = Callable[[Reason], str]


class OptionRow(NamedTuple):
    """This is all that is drawn of one option."""

    face: MoveFace
    rating: Rating
    verdict: str  # the rating's name
    chosen: str  # the same, saying that this was the move made; or empty
    bar: float  # the share of its whole length
    figures: Sequence[AdviceFigure]


def bar_lengths(advice: Sequence[Advice]) -> list[float]:
    """Moves that are as good as each other are as long, and a slight difference looks slight."""
    blunder = LEAST_COST[Rating.BLUNDER][0 if advice[0].in_points else 1]
    worst = max(blunder, *(each.cost for each in advice))
    return [1 - (1 - _SHORTEST_BAR) * each.is_mistake * each.cost / worst for each in advice]


class OptionPainter(QStyledItemDelegate):
    """It draws each row to the list's width, and as tall with figures as without."""

    def __init__(self, options: MoveList) -> None:
        super().__init__(options)
        self._list = options
        self.rows: Sequence[OptionRow] = ()

    def _face_width(self) -> float:
        room = self._list.viewport().width() - 2 * _EDGE * self._list.line
        return min(max(each.face.width(self._list) for each in self.rows), 0.45 * room)

    def figure_places(self) -> list[QRectF]:
        """For as many as fit on a line. They are the same in every row, to be compared."""
        if not self.rows:
            return []
        line, metrics = self._list.line, self._list.fontMetrics()
        right = self._list.viewport().width() - _EDGE * line
        places: list[QRectF] = []
        x = self._face_width() + (_EDGE + _GAP) * line
        for column in zip(*(row.figures for row in self.rows), strict=False):
            width = max(metrics.horizontalAdvance(_written(each)) for each in column) + 2
            if len({each.title for each in column}) > 1 or x + width > right:
                break
            places.append(QRectF(x, 1.25 * line, width, line))
            x += width + 0.7 * line
        return places

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, round(_ROW * self._list.line))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, widget, line = self.rows[index.row()], self._list, self._list.line
        whole, ink = QRectF(widget.visualRect(index)), INKS[row.rating]
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index.row() == widget.currentRow():
            painter.setPen(QPen(ink, 1.5))
            painter.setBrush(CHOSEN)
            painter.drawRoundedRect(whole.adjusted(2, 2, -2, -2), 0.35 * line, 0.35 * line)
        top = QRectF(whole.x(), whole.y(), whole.width(), _ROW * line)
        top.adjust(_EDGE * line, 0.1 * line, -_EDGE * line, -0.1 * line)
        widest = self._face_width()
        row.face.draw(painter, widget, QRectF(top.x(), top.y(), widest, top.height()))
        top.setLeft(top.x() + widest + _GAP * line)
        places = self.figure_places()
        words = QRectF(top.x(), top.y() + 0.1 * line, top.width(), 1.1 * line)
        track = QRectF(top.x(), words.bottom() + 0.2 * line, top.width(), 0.55 * line)
        if places:  # The bar gives them its line.
            words.setWidth(0.7 * top.width())
            track.setLeft(words.right() + _GAP * line)
            track.moveTop(words.center().y() - track.height() / 2)
        if row.rating is Rating.BEST:
            draw_rating(
                painter, row.rating, QPointF(top.x() + line / 2, words.center().y()), line / 2
            )
            words.setLeft(words.x() + 1.25 * line)
        has_room = 0 < bold_width(widget, row.chosen) < 1.16 * words.width()
        verdict = row.chosen if has_room else row.verdict
        write(painter, widget, words, verdict, ink, bold=row.rating is Rating.BEST)
        painter.setPen(Qt.PenStyle.NoPen)
        if row.chosen:
            painter.setBrush(INK)
            tip = QPointF(whole.x() + 0.8 * _EDGE * line, top.center().y())
            painter.drawPolygon([tip, *(tip + QPointF(-0.35, y) * line for y in (-0.35, 0.35))])
        for colour, share in ((SHADE, 1), (ink, row.bar)):
            painter.setBrush(colour)
            bar = track.adjusted(0, 0, (share - 1) * track.width(), 0)
            painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)
        for figure, place in zip(row.figures, places, strict=False):
            write(painter, widget, place.translated(whole.topLeft()), _written(figure))
        painter.restore()


def _written(figure: AdviceFigure) -> str:
    return WORDS.said_by(figure.title, figure.value)


def _unbroken(figure: AdviceFigure) -> str:
    return _written(figure).replace(" ", "\N{NO-BREAK SPACE}")


def _whose(row: OptionRow, figures: Sequence[AdviceFigure]) -> str:
    """Under the list, figures with no name would seem to be those of its last row."""
    return " · ".join([row.face.spoken, *map(_unbroken, figures)]) if figures else ""


class OptionsTable(QWidget):
    """It shows the coach's advice at any width. The figures wait until they are asked for."""

    # Whoever asks for the figures in one list will want them in the next.
    wants_figures = False

    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self._by_ranks: RankAdvice | None = None
        self._chosen: Move | None = None
        self._reasons: list[str] = []
        self.advice: list[Advice] = []
        self.list = MoveList(self.tr("Options"))
        make_paper(self.list)
        self.painter = OptionPainter(self.list)
        self.list.setItemDelegate(self.painter)
        self.list.currentRowChanged.connect(self._explain)
        self.list.laid_out.connect(self._arrange, Qt.ConnectionType.QueuedConnection)
        self._note = PaperNote()
        self.reason = self._note.label
        self.chart = ChancesChart()
        self.figures = QCheckBox(self.tr("Show the &figures"))
        self.figures.setChecked(self.wants_figures)
        self.figures.toggled.connect(self._switch_figures)
        self.with_chart = QCheckBox(self.tr("Chart"))
        self.with_chart.toggled.connect(self._arrange)
        column, switches = QVBoxLayout(self), QHBoxLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list, 1000)
        column.addWidget(self._note)
        column.addWidget(self.chart)
        column.addLayout(switches)
        switches.addWidget(self.figures, 1)
        switches.addWidget(self.with_chart)
        column.addStretch(1)
        self.say("")

    def say(self, text: str) -> None:
        """In place of any options."""
        self.advice, self._reasons = [], [text]
        self.list.clear()
        self._note.say(text)
        self._arrange()

    def show_advice(
        self, view: View, advice: list[Advice], chosen: Move | None = None, tell: Tell | None = None
    ) -> None:
        """`chosen` is the move that was made, if one has been. `tell` words each reason."""
        self._show(view, advice, None, chosen, tell or AdviceWords(WORDS).reason)

    def show_by_ranks(self, view: View, by_ranks: RankAdvice) -> None:
        """For a hand whose suits are not known: none is drawn or spoken."""
        self._show(view, by_ranks.advice, by_ranks, None, WORDS.explain)

    def _show(
        self,
        view: View,
        advice: list[Advice],
        by_ranks: RankAdvice | None,
        chosen: Move | None,
        tell: Tell,
    ) -> None:
        # Lone bids are searched apart, so a dearer move can have the better rating.
        best = advice[:1]
        advice = sorted(advice, key=lambda each: each.rating_against(*best))
        self._view, self.advice, self._by_ranks, self._chosen = view, advice, by_ranks, chosen
        self._reasons = [tell(each.reason) for each in advice]
        self._fill(next((row for row, each in enumerate(advice) if each.move == chosen), 0))

    def spoken(self) -> str:
        """The first option and its reason, or what is said in place of any."""
        return sentences(self.list.item(0).text() if self.advice else "", self._reasons[0])

    def select(self, move: Move) -> bool:
        """Whether it is listed, and so has its reason on show."""
        moves = [each.move for each in self.advice]
        if move in moves:
            self.list.setCurrentRow(moves.index(move))
        return move in moves

    def _switch_figures(self, is_wanted: bool) -> None:
        OptionsTable.wants_figures = is_wanted
        if self.advice:
            self._fill(self.list.currentRow())

    def _fill(self, selected: int) -> None:
        self.list.clear()
        lengths = bar_lengths(self.advice)
        self.painter.rows = list(map(self._row, self.advice, lengths))
        for row, reason in zip(self.painter.rows, self._reasons, strict=True):
            spoken = sentences(
                row.face.spoken, row.chosen or row.verdict, *map(_written, row.figures)
            )
            item = QListWidgetItem(spoken, self.list)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, reason)
            item.setToolTip("\n".join(WORDS.said_by(n, meaning) for n, _, meaning in row.figures))
        self._arrange()
        self.list.setCurrentRow(selected)

    def _row(self, advice: Advice, length: float) -> OptionRow:
        wording, rating = AdviceWords(WORDS), advice.rating_against(self.advice[0])
        verdict = wording.rating(rating)
        chosen = self.tr("{rating} (chosen)").format(rating=verdict) * (advice.move == self._chosen)
        if self._by_ranks:
            face = _by_ranks(advice.move)
        else:
            face = MoveFace.of(advice.move, self._view, is_recalled=self._chosen is not None)
        figures = []
        if self._view and self.figures.isChecked():
            figures = wording.figures(advice, coach_of(self._view.kind).figures(self._view, advice))
        return OptionRow(face, rating, verdict, chosen, length, figures)

    def _explain(self, row: int) -> None:
        if self._view is None or not 0 <= row < len(self.advice):
            return
        each = self.advice[row]
        if self._by_ranks:
            self.chart.chances = self._by_ranks.chances[each.move]
        else:
            self.chart.chances = coach_of(self._view.kind).chances(self._view, each.move)
        if self._by_ranks.with_crib if self._by_ranks else each.in_points:
            self.chart.set_title(self.tr("Chance of each total, hand and crib"))
        else:
            self.chart.set_title(self.tr("Chance of each total for the hand"))
        self._arrange()

    def minimumSizeHint(self) -> QSize:
        """The reason takes a share of the height, so it must not set the least height too."""
        least = self.list.minimumSizeHint()
        rest = self._note.minimumSizeHint().height() + self.figures.sizeHint().height()
        return QSize(
            max(least.width(), self.figures.sizeHint().width()), least.height() + rest + 20
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _notes(self) -> list[str]:
        """Each reason, after any figures that its row has no room for."""
        if not self.advice:
            return self._reasons
        shown = len(self.painter.figure_places())
        rests = (_whose(row, row.figures[shown:]) for row in self.painter.rows)
        return ["\n".join(filter(None, both)) for both in zip(rests, self._reasons, strict=True)]

    def _arrange(self) -> None:
        """The note is as tall as the longest reason, so that choosing another moves nothing."""
        has_options = bool(self.advice)
        self.list.setVisible(has_options)
        self.figures.setVisible(has_options)
        notes = self._notes()
        self._note.say(notes[max(0, self.list.currentRow())])
        self._note.setVisible(any(notes))
        room = self.height()
        if has_options:
            rows = self.list.count() * self.list.sizeHintForRow(0) + 2 * self.list.frameWidth()
            self.list.setMaximumHeight(max(rows + 2, self.list.minimumSizeHint().height()))
            room -= self.figures.sizeHint().height() + self.list.line
            room = max(room // 2, room - rows)
        needed = max(self._note.height_of(each, self.width()) for each in notes)
        self._note.setFixedHeight(max(min(needed, room), self._note.minimumSizeHint().height()))
        # In a short window the options themselves matter more.
        switches = self.figures.sizeHint().width() + self.with_chart.sizeHint().width()
        has_room = (
            self.height() - needed > 1.8 * self.chart.sizeHint().height()
            and switches + self.list.line < self.width()
        )
        has_chart = has_options and self.figures.isChecked() and bool(self.chart.chances)
        self.with_chart.setVisible(has_chart and has_room)
        self.chart.setVisible(has_chart and has_room and self.with_chart.isChecked())


def _by_ranks(move: Move) -> MoveFace:
    names = WORDS.card_language().rank_words()
    both = WORDS.listed([names[card.rank - 1] for card in cards_of(move)])
    return MoveFace(
        WORDS.template("Moves", move.phrase).format(cards=both),
        ", ".join(rank_name(card.rank) for card in cards_of(move)),
    )
