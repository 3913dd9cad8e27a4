"""A hint on the table: a star on the move, and a note with the reason."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from cardtable.present.scene import Message
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.notice import Notice
from cardtable.ui.table.paint import CENTRE, INK, WRAP, draw_text, fit_text, grown

GREEN = QColor("#0d6b38")
TEXT_SIZE = 18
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


class HintNote(Notice):
    """It covers the table's own instructions."""

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(5)
        self.heading_height = 0.0

    def show_in(self, message: Message | None, rooms: Sequence[QRectF], unit: float) -> None:
        """It takes the first of the rooms in which its text is easy to read, or else the last."""
        self.put(self.rect, unit)
        self.heading_height = (rooms[0].height() - 18 * unit) * 0.33
        roomy = (room for room in rooms[:-1] if message and self._is_readable(message.text, room))
        self.present(message, next(roomy, rooms[-1]), unit)

    def _is_readable(self, text: str, room: QRectF) -> bool:
        rect, usual = self._text_rect(room), round(TEXT_SIZE * self.unit)
        fit = fit_text(
            text, usual, LOOK.text_size, False, CENTRE | WRAP, rect.width(), rect.height()
        )
        return fit.size >= READABLE * usual * LOOK.text_size / 100

    def _text_rect(self, room: QRectF) -> QRectF:
        return grown(room, -9 * self.unit).adjusted(0, self.heading_height, 0, 0)

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        painter.setPen(QPen(GREEN, 2 * unit))
        painter.setBrush(QColor("#fff8dc"))
        painter.drawRoundedRect(self.rect, 12 * unit, 12 * unit)
        heading = grown(self.rect, -9 * unit).adjusted(
            9 * unit, 0, -9 * unit, 0
        )  # clear of the star
        heading.setHeight(self.heading_height)
        draw_text(painter, heading, self.heading, 21 * unit, GREEN, CENTRE | WRAP, bold=True)
        draw_text(
            painter, self._text_rect(self.rect), self.text, TEXT_SIZE * unit, INK, CENTRE | WRAP
        )
        draw_star(painter, self.rect.topLeft() + QPointF(5, 5) * unit, 13 * unit)
