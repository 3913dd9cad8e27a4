"""The pages of the statistics."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from cardtable.coach.grade import BEGINNER, CLUB, PERFECT
from cardtable.play.head_to_head import HeadToHead
from cardtable.present.records.book import Headline, MeasureRow, RecordWords
from cardtable.present.records.measures import BestHand, MeasurePage
from cardtable.present.words import sentences
from cardtable.storage.record_set import RecordSet
from cardtable.ui.coach.charts import Line, LineChart
from cardtable.ui.coach.grade_medal import GradeMedal
from cardtable.ui.table.art import TALL, card_picture
from cardtable.ui.table.company import portrait_picture
from cardtable.ui.table.paint import blank, draw_sharp, painting
from cardtable.ui.widgets.language import WORDS, stored_date
from cardtable.ui.widgets.lists import name_cells, plain_label, stripe
from cardtable.ui.widgets.speech import offer_to_a_reader

STYLE = """
#headline {{
    background: rgba(0, 0, 0, 70); border: 1px solid #9a8a4c; border-radius: {corner}px }}
#figure {{ color: #ffdb7d; font-weight: bold; font-size: {figure}px }}
Headlines {{ border: 2px solid transparent; border-radius: {corner}px }}
Headlines:focus {{ border-color: #8fd8ff }}
RecordList {{ border: 2px solid #b9ad8a; border-radius: 3px; outline: 0 }}
RecordList:focus {{ border-color: #1f8fff }}
RecordList::item {{ padding: 0 {pad}px }}
"""
_HEADING = QColor("#14532d")
_GRADES = 0, PERFECT  # the whole scale, or a grade of 10 would look like full marks


class Headlines(QFrame):
    """The few figures that come first, in large type. A screen reader stops at them once."""

    def __init__(self) -> None:
        super().__init__()
        offer_to_a_reader(self)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._tiles: list[QFrame] = []
        self.shown: Sequence[Headline] = ()

    def show_figures(self, headlines: Sequence[Headline]) -> None:
        if headlines == self.shown:
            return
        self.shown = headlines
        while self._tiles:
            self._tiles[-1].hide()
            self._tiles.pop().deleteLater()
        for each in headlines:
            self._tiles.append(tile := QFrame())
            tile.setObjectName("headline")
            column = QVBoxLayout(tile)
            column.setSpacing(0)
            column.setContentsMargins(4, 2, 4, 6)
            figure, name = plain_label(each.figure), plain_label(each.name, wrap=True)
            figure.setObjectName("figure")
            for label in (figure, name):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
                column.addWidget(label, label is name)
            self._row.addWidget(tile, 1)
        self.setAccessibleName(sentences(*(WORDS.said_by(name, n) for n, name in headlines)))


class RecordList(QTableWidget):
    """One column takes what room the others leave, so no name can widen it."""

    def __init__(self, titles: Sequence[str], widest: int = 0) -> None:
        super().__init__(0, len(titles))
        self.setHorizontalHeaderLabels(titles)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        stripe(self)
        self.verticalHeader().hide()
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(widest, QHeaderView.ResizeMode.Fixed)
        if title := self.horizontalHeaderItem(widest):
            title.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self._widest = widest

    def fill(
        self, rows: Sequence[Sequence[str]], pictures: Sequence[QPixmap] = (), first: int = 0
    ) -> None:
        """A row of one cell is a heading, and a column with nothing in it is hidden."""
        chosen, scrolled = self.currentRow(), self.verticalScrollBar().value()
        self.clearSpans()
        self.setRowCount(len(rows))
        for row, cells in enumerate(rows):
            for column in range(self.columnCount()):
                item = QTableWidgetItem(cells[column] if column < len(cells) else "")
                if column > self._widest:
                    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                elif len(cells) == 1:
                    font = self.font()
                    font.setBold(True)
                    item.setFont(font)
                    item.setForeground(_HEADING)
                if pictures and not column:
                    item.setIcon(_untinted(pictures[row]))
                    self.setIconSize(pictures[row].deviceIndependentSize().toSize())
                self.setItem(row, column, item)
        for column in range(self._widest + 1, self.columnCount()):
            self.setColumnHidden(column, not any(any(each[column : column + 1]) for each in rows))
        name_cells(self)
        self._fit()
        self.setCurrentCell(chosen if 0 <= chosen < len(rows) else first, 0)
        self.verticalScrollBar().setValue(scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """In a narrow window the list scrolls sideways, so that the names can still be read."""
        line, header = self.fontMetrics().height(), self.horizontalHeader()
        header.resizeSections()
        others = header.length() - self.columnWidth(self._widest)
        narrowest = 5 * line + (0 if self._widest else max(0, self.iconSize().width()))
        self.setColumnWidth(self._widest, max(narrowest, self.viewport().width() - others))
        least = max(line, self.iconSize().height()) + line // 2
        for row in range(self.rowCount()):
            self.setRowHeight(row, max(least, self.sizeHintForRow(row) + line // 4))

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 4) * self.fontMetrics().height()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A controller has no Tab, so the arrows lead out at either end."""
        ends: dict[int, int] = {Qt.Key.Key_Up: 0, Qt.Key.Key_Down: self.rowCount() - 1}
        if ends.get(event.key()) == self.currentRow() and not event.isAutoRepeat():
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)


def _untinted(picture: QPixmap) -> QIcon:
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)
    return icon


class FiguresPage(QWidget):
    """Rows of figures, beside the trend of the one that is chosen."""

    def __init__(self) -> None:
        super().__init__()
        self.list = RecordList(["", WORDS.you(), self.tr("Opponents"), self.tr("By chance")])
        self.list.itemSelectionChanged.connect(self._draw_trend)
        self.chart = LineChart(5)
        self.chart.fill_the_height()
        self.chart.has_dots = True
        self.caption = plain_label(wrap=True)
        self.rows: Sequence[MeasureRow] = ()
        self._source: tuple[RecordWords, RecordSet] | None = None
        self._beside = QWidget()
        column = QVBoxLayout(self._beside)
        column.addWidget(self.chart, 1)
        column.addWidget(self.caption)
        row = QHBoxLayout(self)
        row.addWidget(self.list, 3)
        row.addWidget(self._beside, 2)
        for layout in (row, column):
            layout.setContentsMargins(0, 0, 0, 0)

    def minimumSizeHint(self) -> QSize:
        return self.list.minimumSizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The figures come first where there is no room for their chart."""
        line = self.fontMetrics().height()
        self._beside.setVisible(self.height() >= 9 * line and self.width() >= 30 * line)

    def show_page(self, page: MeasurePage, wording: RecordWords, games: RecordSet) -> None:
        self.rows, self._source = wording.rows(page, games), None
        self.list.setAccessibleName(page.title)
        with_trend = (
            at
            for at, (_, _, measure) in enumerate(self.rows)
            if measure and measure.per and measure.value(games.total(measure.tallies))
        )
        cells = [(each.name, *each.figures) for each in self.rows]
        self.list.fill(cells, first=next(with_trend, 0))
        self._source = wording, games
        self._draw_trend()

    def _draw_trend(self) -> None:
        if self._source is None:
            return
        (wording, games), chart, row = self._source, self.chart, self.list.currentRow()
        measure = self.rows[row].measure if 0 <= row < len(self.rows) else None
        if measure is None or not measure.per:
            chart.lines = ()
            chart.set_title("")
            chart.setAccessibleDescription("")
            self.caption.setText(self.tr("Choose an average or a percentage to see its trend"))
            return
        own, theirs, caption = wording.trend(measure, games)
        chance = measure.chance(games.total(measure.tallies))
        dashed = theirs if chance is None else dict.fromkeys(own, chance)
        chart.lines = [Line("", own), Line("", dashed)]
        chart.label = partial(measure.write, words=WORDS)
        # A small share, given with decimals, would lie flat along the foot of a whole scale.
        chart.bounds = (0, 1) if measure.is_share and not measure.places else (0,)
        if measure.of == "grade":
            chart.bounds = _GRADES
        chart.ends = (self.tr("First game"), self.tr("Latest")) if len(own) > 1 else ("", "")
        heading = next((each.name for each in self.rows[row::-1] if not each.measure), "")
        chart.set_title(WORDS.said_by(heading, measure.name) if heading else measure.name)
        chart.setAccessibleDescription("; ".join(chart.label(own[at]) for at in sorted(own)))
        key = self.tr("Dashed: your opponents.") if chance is None else self.tr("Dashed: chance.")
        self.caption.setText(
            sentences(caption, key if dashed else "", self.tr("Choose any row to chart it."))
        )


class GradePage(QWidget):
    """The grade of the latest games, beside a chart of the grades since the first."""

    def __init__(self) -> None:
        super().__init__()
        self.medal, self.chart = GradeMedal(), LineChart(5)
        self.chart.fill_the_height()
        self.chart.has_dots, self.chart.bounds = True, _GRADES
        self.chart.label = partial(WORDS.decimal, places=0)
        self.chart.set_title(self.tr("Your grade over time"))
        self.setAccessibleName(self.chart.title)
        self._layout = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self.medal, 1)
        self._layout.addWidget(self.chart, 1)

    def minimumSizeHint(self) -> QSize:
        return QSize(10, 4) * self.fontMetrics().height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """In a low window they stand side by side."""
        is_low, way = self.height() < 14 * self.fontMetrics().height(), QBoxLayout.Direction
        self._layout.setDirection(way.LeftToRight if is_low else way.TopToBottom)

    def show_grades(self, wording: RecordWords, games: RecordSet) -> str:
        """Returns the note for under it, which is empty if no game has a grade."""
        if not (recent := wording.recent_grade(games)):
            return ""
        self.medal.show_grade(*recent)
        chart, (own, _, caption) = self.chart, wording.trend(wording.grade(), games)
        chart.lines = [Line("", own), Line("", dict.fromkeys(own, CLUB))]
        first, last = (stored_date(games.records[at].finished) for at in (0, -1))
        chart.ends = (first, last) if len(own) > 1 else ("", "")
        chart.setAccessibleDescription("; ".join(chart.label(own[at]) for at in sorted(own)))
        self.medal.setAccessibleDescription(
            WORDS.said_by(chart.title, chart.accessibleDescription())
        )
        chart.update()
        key = self.tr("A beginner gets about {beginner}, and a club player about {club} (dashed).")
        return sentences(caption, key.format(beginner=BEGINNER, club=CLUB))


class BestHandsList(RecordList):
    def __init__(self) -> None:
        super().__init__(["", "", ""], widest=1)
        self.horizontalHeader().hide()

    def show_hands(self, hands: Sequence[BestHand], room: int) -> None:
        """`room` is the width that the list will have."""
        width, rows = min(4.2 * self.fontMetrics().height(), room / 11), []
        for each in hands:
            rows.append(("", each.title, stored_date(each.finished)))
        self.fill(rows, [self._picture(each, width) for each in hands])
        for row, each in enumerate(hands):
            cards, title = self.item(row, 0), self.item(row, 1)
            assert cards and title
            starter = self.tr("The starter is the {card}.")
            starter = starter.format(card=WORDS.card_name(each.starter)) if each.starter else ""
            spoken = sentences(each.title, WORDS.cards_in_words(each.cards), starter)
            cards.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
            font = self.font()
            font.setBold(True)
            title.setFont(font)

    def _picture(self, hand: BestHand, width: float) -> QPixmap:
        """The starter lies a little apart."""
        step, ratio = width * 1.05, self.devicePixelRatioF()
        pixmap = blank(step * 5.3, width * TALL, ratio)
        places = [*enumerate(hand.cards), *([(4.3, hand.starter)] if hand.starter else [])]
        with painting(pixmap) as painter:
            for place, card in places:
                draw_sharp(painter, QPointF(place * step, 0), card_picture(card, width, ratio))
        return pixmap


class HeadToHeadList(RecordList):
    def show_lines(self, lines: Sequence[HeadToHead], wording: RecordWords) -> None:
        width, ratio = 2.4 * self.fontMetrics().height(), self.devicePixelRatioF()
        self.fill(
            [wording.head_to_head(each) for each in lines],
            [
                portrait_picture(each.other.character, width, ratio, each.other.picture)
                for each in lines
            ],
        )
