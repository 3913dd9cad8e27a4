"""A hint on the table: a star on the move, and a note with the reason."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPolygonF

from cardtable.present.scene import Message
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.notice import Notice
from cardtable.ui.table.paint import CENTRE, INK, WRAP, draw_text, fit_text, font_of, grown

GREEN = QColor("#0d6b38")
HEADING_SIZE, TEXT_SIZE = 21, 18
# Text that must shrink below this share of its size asks for a larger note.
READABLE = 0.75


def star(centre: QPointF, radius: float) -> QPolygonF:
    turns = [(math.pi * point / 5, radius * (0.44 if point % 2 else 1)) for point in range(10)]
    return QPolygonF([centre + QPointF(math.sin(by), -math.cos(by)) * far for by, far in turns])


def draw_star(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.save()
    painter.setPen(QPen(QColor("#ffffff"), radius * 0.16))
    painter.setBrush(GREEN)
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor("#ffe27a"))
    painter.drawPolygon(star(centre, 0.78 * radius))
    painter.restore()


def _heading_height(hint: Message, usual_room: QRectF, unit: float) -> float:
    """A heading of one line leaves more of the note to the reason."""
    inside, size = grown(usual_room, -9 * unit), HEADING_SIZE * unit
    line = QFontMetricsF(font_of(size * LOOK.text_size / 100, bold=True))
    fits = line.horizontalAdvance(hint.heading) < inside.width() - 18 * unit
    return min(inside.height() * 0.33, line.height() * 1.1 if fits else math.inf)


def _text_rect(room: QRectF, heading_height: float, unit: float) -> QRectF:
    return grown(room, -9 * unit).adjusted(0, heading_height, 0, 0)


def room_for(hint: Message | None, rooms: Sequence[QRectF], unit: float) -> QRectF:
    """The first of the rooms in which its text is easy to read, or else the last."""
    if not hint:
        return rooms[0]
    usual, flags = round(TEXT_SIZE * unit), CENTRE | WRAP
    for room in rooms[:-1]:
        rect = _text_rect(room, _heading_height(hint, rooms[0], unit), unit)
        fit = fit_text(hint.text, usual, LOOK.text_size, False, flags, rect.width(), rect.height())
        if fit.size >= READABLE * usual * LOOK.text_size / 100:
            return room
    return rooms[-1]


class HintNote(Notice):
    """It covers the table's own instructions."""

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(5)
        self.heading_height = 0.0

    def show_in(self, message: Message | None, rooms: Sequence[QRectF], unit: float) -> None:
        self.put(self.rect, unit)
        self.heading_height = _heading_height(message, rooms[0], unit) if message else 0
        self.present(message, room_for(message, rooms, unit), unit)

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        painter.setPen(QPen(GREEN, 2 * unit))
        painter.setBrush(QColor("#fff8dc"))
        painter.drawRoundedRect(self.rect, 12 * unit, 12 * unit)
        heading = grown(self.rect, -9 * unit).adjusted(
            9 * unit, 0, -9 * unit, 0
        )  # clear of the star
        heading.setHeight(self.heading_height)
        draw_text(
            painter, heading, self.heading, HEADING_SIZE * unit, GREEN, CENTRE | WRAP, bold=True
        )
        text = _text_rect(self.rect, self.heading_height, unit)
        draw_text(painter, text, self.text, TEXT_SIZE * unit, INK, CENTRE | WRAP)
        draw_star(painter, self.rect.topLeft() + QPointF(5, 5) * unit, 13 * unit)
