"""A grade as a gold medal, beside its name, its stars and what it means."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from cardtable.coach.grade import PERFECT, Band
from cardtable.present.review_words import GradeWords
from cardtable.present.words import sentences
from cardtable.ui.table.hint import star
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import (
    CREAM,
    FOCUS,
    GOLD,
    INK,
    LEFT,
    WRAP,
    band,
    draw_panel,
    draw_shadow,
    draw_text,
    grown,
)
from cardtable.ui.widgets.language import WORDS

_UNLIT = QColor(255, 255, 255, 45)
_LINES_HIGH = 6.4


class GradeMedal(QWidget):
    """It is drawn for the felt. A screen reader stops at it."""

    def __init__(self) -> None:
        super().__init__()
        self.grade, self._caption = 0, ""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return QSize(0, round(_LINES_HIGH * self.fontMetrics().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 4 * self.fontMetrics().height())

    def show_grade(self, grade: int, caption: str = "") -> None:
        """Any caption takes the place of what the grade means."""
        wording = GradeWords(WORDS.translator)
        self.grade, self._caption = grade, caption or wording.meaning(Band.of(grade))
        self.setAccessibleName(sentences(caption, wording.spoken(grade)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        line, whole = self.fontMetrics().height(), grown(QRectF(self.rect()), -2)
        usual, its_band = self.fontInfo().pixelSize() * 100 / LOOK.text_size, Band.of(self.grade)
        inside = grown(whole, -0.45 * line)
        size = min(inside.height(), 0.36 * inside.width())
        words = inside.adjusted(size + 0.6 * line, 0, 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_panel(painter, whole, 1, FOCUS if self.hasFocus() else None)
            self._draw_medal(
                painter, QRectF(inside.x(), inside.center().y() - size / 2, size, size)
            )
            name = GradeWords(WORDS.translator).name(its_band)
            draw_text(painter, band(words, 0, 0.3), name, 1.5 * usual, GOLD, LEFT, bold=True)
            draw_text(painter, band(words, 0.52, 1), self._caption, usual, CREAM, LEFT | WRAP)
            painter.setPen(Qt.PenStyle.NoPen)
            radius = min(0.6 * line, words.width() / 11)
            for place in range(len(Band)):
                painter.setBrush(GOLD if place < its_band.stars else _UNLIT)
                centre = QPointF(
                    words.x() + radius * (1 + 2.15 * place), band(words, 0.3, 0.54).center().y()
                )
                painter.drawPolygon(star(centre, radius))

    def _draw_medal(self, painter: QPainter, rect: QRectF) -> None:
        """The ring round it fills with the grade."""
        size = rect.width()
        ring, disc = grown(rect, -0.04 * size), grown(rect, -0.12 * size)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, share in ((_UNLIT, 1), (GOLD, self.grade / PERFECT)):
            painter.setPen(QPen(colour, 0.06 * size, c=Qt.PenCapStyle.RoundCap))
            painter.drawArc(ring, 90 * 16, -round(360 * 16 * share))
        draw_shadow(painter, disc, disc.width() / 2, 0.04 * size)
        shine = QLinearGradient(disc.topLeft(), disc.bottomRight())
        shine.setStops([(0, QColor("#fff3c4")), (0.5, QColor("#f5c75a")), (1, QColor("#d39f2e"))])
        painter.setBrush(shine)
        painter.setPen(QPen(QColor("#9a6f1c"), 0.015 * size))
        painter.drawEllipse(disc)
        scale = size * 100 / LOOK.text_size
        draw_text(painter, band(disc, 0.12, 0.7), str(self.grade), 0.31 * scale, INK, bold=True)
        draw_text(painter, band(disc, 0.62, 0.88), f"/ {PERFECT}", 0.13 * scale, INK)
