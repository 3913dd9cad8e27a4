"""A heading over a few lines, on the felt."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.present.scene import Figures, Message
from cardtable.present.words import sentences
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    GOLD,
    LEFT,
    WARNING,
    WRAP,
    Piece,
    band,
    draw_panel,
    draw_text,
)


class Notice(Piece):
    def __init__(self) -> None:
        super().__init__()
        self.heading = self.text = ""
        self.grand = False
        self.colour = GOLD

    def present(self, message: Message | None, rect: QRectF, unit: float) -> None:
        """With no message it is hidden."""
        self.setVisible(message is not None)
        if message:
            self.heading, self.text, self.grand = message.heading, message.text, message.is_grand
            self.colour = WARNING if message.is_warning else GOLD
            self.put(rect, unit)

    def spoken(self) -> str:
        return sentences(self.heading, self.text)

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        draw_panel(painter, self.rect, unit, GOLD if self.grand else None)
        self.draw_words(painter, self.rect.adjusted(14 * unit, 7 * unit, -14 * unit, -6 * unit))

    def draw_words(self, painter: QPainter, inside: QRectF) -> None:
        inside = inside if self.text else inside.translated(0, inside.height() * 0.26)
        size = (36 if self.grand else 25) * self.unit
        draw_text(painter, band(inside, 0.06, 0.42), self.heading, size, self.colour, bold=True)
        draw_text(
            painter, band(inside, 0.47, 0.96), self.text, 18 * self.unit, CREAM, CENTRE | WRAP
        )


class Curtain(Notice):
    """It covers the bottom hand while the screen is handed over."""

    def __init__(self) -> None:
        super().__init__()
        self.setZValue(300)

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        painter.setPen(QPen(GOLD, 2 * unit))
        painter.setBrush(QColor("#10201a"))
        painter.drawRoundedRect(self.rect, 12 * unit, 12 * unit)
        words = band(self.rect, 0.04, 1).adjusted(14 * unit, 0, -14 * unit, 0)
        draw_text(painter, band(words, 0.05, 0.52), self.heading, 30 * unit, GOLD, bold=True)
        draw_text(painter, band(words, 0.52, 0.9), self.text, 19 * unit, CREAM, CENTRE | WRAP)


class FiguresPanel(Piece):
    """A small table, with its first column to the left and its figures in gold."""

    figures = Figures([], [])
    title_lines = 1

    def present(self, figures: Figures | None, rect: QRectF, unit: float) -> None:
        self.setVisible(figures is not None)
        self.figures = figures or self.figures
        self.put(rect, unit)

    def spoken(self) -> str:
        titles = self.figures.titles[1:]
        rows = ((name, zip(titles, cells, strict=True)) for name, *cells in self.figures.rows)
        return sentences(*(f"{name}: {', '.join(map(' '.join, cells))}" for name, cells in rows))

    def draw(self, painter: QPainter) -> None:
        unit, rows = self.unit, [self.figures.titles, *self.figures.rows]
        draw_panel(painter, self.rect, unit)
        inside = self.rect.adjusted(14 * unit, 6 * unit, -10 * unit, -6 * unit)
        first = inside.width() * 0.34
        width = (inside.width() - first) / max(1, len(rows[0]) - 1)
        gap = max(2, width * 0.05)  # two long names must not read as one
        extra = 0.8 * (self.title_lines - 1)
        height = inside.height() / (len(rows) + extra)
        for number, (name, *cells) in enumerate(rows):
            line = QRectF(
                inside.x(), inside.y() + (number + extra) * height, inside.width(), height
            )
            size, flags = min(18 * unit, height * 0.8), CENTRE
            if extra and not number:
                line, flags = line.adjusted(0, -extra * height, 0, 0), CENTRE | WRAP
            draw_text(
                painter, line.adjusted(0, 0, first - line.width(), 0), name, size, CREAM, LEFT
            )
            for column, cell in enumerate(cells):
                room = QRectF(line.x() + first + column * width, line.y(), width, line.height())
                room.adjust(gap, 0, -gap, 0)
                draw_text(painter, room, cell, size, GOLD if number else CREAM, flags, bold=True)
