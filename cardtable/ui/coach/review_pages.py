"""The parts of Review: the strip of deals, the page for one deal, and the closing page."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from cardtable.coach.advice import Rating, why_better
from cardtable.coach.review import Decision, ReviewedDeal
from cardtable.present.advice_words import AdviceWords
from cardtable.present.review_words import GradeWords, ReviewWords
from cardtable.present.words import sentences
from cardtable.ui.coach.grade_medal import GradeMedal
from cardtable.ui.coach.move_card import MoveCard
from cardtable.ui.coach.paper import (
    INKS,
    PAPER,
    Index,
    MoveFace,
    MoveList,
    PaperText,
    draw_rating,
    write,
)
from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.table.hint import star
from cardtable.ui.table.paint import CENTRE, FOCUS, GOLD, MUTED, grown
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label

_NO_DECISION = QColor(0, 0, 0, 90)


class DealStrip(QWidget):
    """Each deal has a tile in the colour of its worst move, and a last one stands for the grade.

    It is for the eye and the mouse. The buttons and Page Up and Down reach the same places.
    """

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.deals: Sequence[ReviewedDeal] = ()
        self.here = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(0, round(1.8 * self.fontMetrics().height()))

    def tile(self, place: int) -> QRectF:
        width = self.width() / (len(self.deals) + 1)
        return QRectF(place * width, 0, width, self.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        line, metrics = self.fontMetrics().height(), self.fontMetrics()
        dot = 0.11 * line
        has_numbers = metrics.horizontalAdvance(str(len(self.deals))) + 4 <= self.tile(0).width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, deal in enumerate([*self.deals, None]):
                tile = grown(self.tile(place), -1.5)
                ratings = [each.rating for each in deal.decisions] if deal else []
                painter.setBrush(INKS[max(ratings)] if ratings else _NO_DECISION)
                painter.setPen(QPen(GOLD, 3) if place == self.here else QPen(QColor("#55ffffff")))
                painter.drawRoundedRect(tile, 0.25 * line, 0.25 * line)
                painter.setPen(Qt.PenStyle.NoPen)
                if deal and deal.mistakes:  # for those who cannot tell the colours apart
                    painter.setBrush(PAPER)
                    painter.drawEllipse(
                        QPointF(tile.center().x(), tile.bottom() - 0.17 * line), dot, dot
                    )
                if deal is None:
                    painter.setBrush(GOLD)
                    painter.drawPolygon(star(tile.center(), min(0.5 * line, 0.42 * tile.width())))
                elif has_numbers:
                    write(painter, self, self.tile(place), str(place + 1), PAPER, CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = int(event.position().x() / self.tile(0).width())
        self.picked.emit(max(0, min(len(self.deals), place)))


class DecisionPainter(QStyledItemDelegate):
    """It draws a move as its cards or a slip of paper, with its rating at the corner."""

    def __init__(self, row: MoveList) -> None:
        super().__init__(row)
        self._row = row
        self.shown: Sequence[tuple[MoveFace, Rating]] = ()

    def size_of(self, face: MoveFace) -> QSize:
        line = self._row.line
        width = face.width(self._row) + (1.6 if face.words else 0.75) * line
        return QSize(min(round(width), self._row.width() - 2), round(2.85 * line))

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size_of(self.shown[index.row()][0])

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        (face, rating), row, line = self.shown[index.row()], self._row, self._row.line
        whole = QRectF(row.visualRect(index))
        slip = whole.adjusted(0.25 * line, 0.6 * line, -0.6 * line, -0.28 * line)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        if index.row() == row.currentRow():
            painter.setBrush(FOCUS if row.hasFocus() else GOLD)
            painter.drawRoundedRect(grown(slip, 0.2 * line), 0.35 * line, 0.35 * line)
        if face.words:
            painter.setBrush(PAPER)
            painter.drawRoundedRect(slip, 0.2 * line, 0.2 * line)
        face.draw(painter, row, slip.adjusted(0.45 * line * bool(face.words), 0, 0, 0))
        sign = max(rating, Rating.AS_GOOD)
        draw_rating(painter, sign, slip.topRight() + QPointF(0.05, -0.05) * line, 0.48 * line)
        painter.restore()


class DecisionRow(MoveList):
    """A deal's decisions in order, on as many lines as they need."""

    def __init__(self) -> None:
        super().__init__("")
        self.setAccessibleName(self.tr("The decisions in this deal"))
        self.setStyleSheet("background: transparent; border: none; outline: 0")
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._painter = DecisionPainter(self)
        self.setItemDelegate(self._painter)
        self.decisions: Sequence[Decision] = ()

    def show_decisions(self, decisions: Sequence[Decision]) -> None:
        self.clear()
        self.decisions = decisions
        self._painter.shown = [
            (MoveFace.of(d.made.move, d.view, is_recalled=True), d.rating) for d in decisions
        ]
        for face, rating in self._painter.shown:
            item = QListWidgetItem(sentences(face.spoken, AdviceWords(WORDS).rating(rating)), self)
            item.setToolTip(item.text())
        self.setVisible(bool(decisions))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        self.doItemsLayout()
        if last := self.item(self.count() - 1):
            self.scrollToTop()
            self.setFixedHeight(self.visualItemRect(last).bottom() + 2)


class DealPage(QWidget):
    """It sets what was chosen beside what was better."""

    picked = Signal(int)  # the moves made before a decision

    def __init__(self) -> None:
        super().__init__()
        self.heading, self.score = heading_label(""), plain_label()
        self.row, self.words = DecisionRow(), PaperText()
        self.made, self.better = MoveCard(), MoveCard()
        self.options = QPushButton(self.tr("All the &Options"))
        self.heading.setWordWrap(False)
        top, column = QHBoxLayout(), QVBoxLayout(self)
        self._column = column
        top.addWidget(self.heading, 1)
        top.addWidget(self.score)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        for part in (self.row, self.words, self.made, self.better, self.options):
            column.addWidget(part)
        self.row.currentRowChanged.connect(self._pick)

    def make_do(self, *, is_cramped: bool) -> None:
        """With little room the reasons come first, and the score is left to the table."""
        self.score.setHidden(is_cramped)
        self._column.removeWidget(self.row)
        self._column.insertWidget(
            self._column.indexOf(self.options if is_cramped else self.words), self.row
        )

    def _pick(self, row: int) -> None:
        if row >= 0:
            self.picked.emit(self.row.decisions[row].moves)

    def show_deal(
        self, deal: ReviewedDeal, here: Decision | None, wording: ReviewWords, *, is_roomy: bool
    ) -> str:
        """Returns what to say to a screen reader."""
        with QSignalBlocker(self.row):
            if deal.decisions is not self.row.decisions:
                self.row.show_decisions(deal.decisions)
            self.row.setCurrentRow(deal.decisions.index(here) if here else -1)
        is_mistake = bool(here and here.made.is_mistake)
        self.words.say(wording.of_a_deal(deal))
        self.words.setVisible(not here or bool(deal.guessed))
        self.made.setVisible(bool(here))
        self.options.setVisible(bool(here))
        self.better.setVisible(is_mistake)
        if not here:
            return self.words.label.text()
        rating, view = here.rating, here.view
        made, best = (MoveFace.of(a.move, view, is_recalled=True) for a in (here.made, here.best))
        # Two moves have one difference, so it is told once.
        reason = "" if is_mistake else wording.at_the_time(here.made.reason)
        self.made.show_move(wording.chose(rating), rating, made, reason, is_roomy=is_roomy)
        if is_mistake:
            title = wording.better(rating)
            reason = wording.at_the_time(why_better(view, here.best, here.made))
            self.better.show_move(title, Rating.BEST, best, reason, is_roomy=is_roomy)
        return sentences(self.made.accessibleName(), self.better.accessibleName() * is_mistake)


class ClosingPage(QWidget):
    """It gives the grade, and sums up the game in plain words."""

    def __init__(self) -> None:
        super().__init__()
        self.medal, self.words = GradeMedal(), PaperText()
        self.medal.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._note = plain_label(GradeWords(WORDS.translator).no_luck(), wrap=True)
        self._note.setStyleSheet(f"color: {MUTED.name()}")
        self.costliest = QPushButton(self.tr("&Worst Mistake"))
        self.expert, self.expert_result = QPushButton(), plain_label(wrap=True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for part in (self.medal, self.words, self._note, self.costliest):
            column.addWidget(part)
        column.addWidget(self.expert_result)
        column.addWidget(self.expert)

    def show_closing(self, grade: int | None, lines: Sequence[str], caption: str = "") -> None:
        self.medal.setVisible(grade is not None)
        self._note.setVisible(grade is not None)
        if grade is None:
            self.medal.setAccessibleName("")
            lines = [self.tr("There were too few decisions for a grade."), *lines]
        else:
            self.medal.show_grade(grade, caption)
        self.words.say(sentences(*lines))

    def spoken(self) -> str:
        return sentences(self.medal.accessibleName(), self.words.label.text())
