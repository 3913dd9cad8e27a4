"""The words on the solitaire table: the score, the last count and the verdict."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from cardtable.present.scene import CountLine, TrackMark
from cardtable.ui.table.art import TALL, draw_token
from cardtable.ui.table.board import MEDALS
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.notice import Notice
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    GOLD,
    INK,
    MUTED,
    WRAP,
    Piece,
    band,
    draw_panel,
    draw_text,
    grown,
)


class ScorePanel(Piece):
    def __init__(self) -> None:
        super().__init__()
        self.score = self.goal = self.round = self.cards_left = ""

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        draw_panel(painter, self.rect, unit)
        inside = grown(self.rect, -8 * unit)
        draw_text(painter, band(inside, 0, 0.37), self.score, 48 * unit, GOLD, bold=True)
        draw_text(painter, band(inside, 0.37, 0.58), self.goal, 15 * unit, MUTED)
        draw_text(painter, band(inside, 0.58, 0.79), self.round, 16 * unit, bold=True)
        draw_text(painter, band(inside, 0.79, 1), self.cards_left, 15 * unit)


class CountNotice(Notice):
    """Given the `lines` of a count, it shows their cards under its words."""

    lines: list[CountLine] | None = None

    def draw_words(self, painter: QPainter, inside: QRectF) -> None:
        if self.lines is None:
            super().draw_words(painter, inside)
            return
        if self.lines and LOOK.text_size > 100:
            # The spoken count would be small print, and the cards' captions say the same.
            heading = band(inside, 0, 0.26)
            draw_text(painter, heading, self.heading, 19 * self.unit, self.colour, bold=True)
            self._draw_calls(painter, band(inside, 0.29, 1), self.lines)
            return
        top, bottom = ((0, 0.19), (0.19, 0.49)) if self.lines else ((0.2, 0.45), (0.45, 0.8))
        draw_text(painter, band(inside, *top), self.heading, 19 * self.unit, self.colour, bold=True)
        draw_text(painter, band(inside, *bottom), self.text, 18 * self.unit, CREAM, CENTRE | WRAP)
        if self.lines:
            self._draw_calls(painter, band(inside, 0.51, 1), self.lines)

    def _draw_calls(self, painter: QPainter, room: QRectF, said: list[CountLine]) -> None:
        # In card widths. A lone jack still needs room for its caption.
        spans, gap = [max(2, len(call.cards)) for call in said], 0.5
        length = sum(spans) + gap * (len(said) - 1)
        caption = 17 * self.unit * LOOK.text_size / 100
        width = min((room.height() - caption) / TALL, room.width() / length)
        x = room.center().x() - length * width / 2
        y = room.center().y() - (width * TALL + caption) / 2
        for call, span in zip(said, spans, strict=True):
            first = x + (span - len(call.cards)) * width / 2
            for place, card in enumerate(call.cards):
                draw_token(painter, card, QRectF(first + place * width, y, width, width * TALL))
            below = QRectF(x - width * 0.2, y + width * TALL + 1, (span + 0.4) * width, caption)
            draw_text(painter, below, call.text, 14 * self.unit, MUTED)
            x += (span + gap) * width


class Verdict(Notice):
    def __init__(self) -> None:
        super().__init__()
        self.medal: TrackMark | None = None

    def draw_words(self, painter: QPainter, inside: QRectF) -> None:
        unit = self.unit
        if self.medal:
            self._draw_medal(painter, self.medal, inside)
            inside = inside.adjusted(104 * unit, 0, 0, 0)
        draw_text(painter, band(inside, 0, 0.32), self.heading, 32 * unit, GOLD, bold=True)
        draw_text(painter, band(inside, 0.32, 1), self.text, 18 * unit, CREAM, CENTRE | WRAP)

    def _draw_medal(self, painter: QPainter, medal: TrackMark, inside: QRectF) -> None:
        radius, metal = 42 * self.unit, MEDALS[medal.medal]
        centre = QPointF(inside.x() + radius * 1.15, inside.center().y() + radius * 0.5)
        painter.setPen(Qt.PenStyle.NoPen)
        for side, colour in ((-1, "#2456a8"), (1, "#c42635")):
            corners = ((1.0, -2.0), (0.3, -2.0), (-0.35, -0.6), (0.35, -0.6))
            ribbon = [centre + QPointF(side * x, y) * radius for x, y in corners]
            painter.setBrush(QColor(colour))
            painter.drawPolygon(QPolygonF(ribbon))
        disc = grown(QRectF(centre, centre), radius)
        for rim, (light, shade) in ((0, (135, 150)), (0.16, (95, 80))):
            shine = QLinearGradient(disc.topLeft(), disc.bottomRight())
            shine.setColorAt(0, metal.lighter(light))
            shine.setColorAt(1, metal.darker(shade))
            painter.setBrush(shine)
            painter.setPen(QPen(metal.darker(190), self.unit))
            painter.drawEllipse(grown(disc, -rim * radius))
        face = grown(disc, -radius * 0.25)
        draw_text(painter, face, str(medal.hole), radius * 0.72, INK, bold=True)
