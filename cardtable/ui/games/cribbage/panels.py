"""The pieces of the cribbage table that carry words and numbers."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.present.scene import CountLine, Score
from cardtable.present.words import sentences
from cardtable.ui.table.art import TALL, draw_token
from cardtable.ui.table.board import draw_peg
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    GOLD,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    WRAP,
    Piece,
    band,
    draw_panel,
    draw_text,
    grown,
)


class PegScores(Piece):
    """Each side's peg, name and score, over a line or two about the game."""

    def __init__(self) -> None:
        super().__init__()
        self.players: list[Score] = []
        self.goal = self.match = ""
        self.has_teams = False  # whose names may take two lines

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        draw_panel(painter, self.rect, unit)
        inside = self.rect.adjusted(11 * unit, 6 * unit, -11 * unit, -6 * unit)
        foot_share = 0.34 if len(self.players) == 2 else 0.3
        share = (0.96 - foot_share) / len(self.players)
        for lane, player in enumerate(self.players):
            line = band(inside, lane * share, (lane + 1) * share)
            foot = QPointF(line.x() + 7 * unit, line.center().y() + 9 * unit)
            draw_peg(painter, lane, foot, 6.5 * unit)
            words = line.adjusted(22 * unit, 0, -(64 if self.has_teams else 58) * unit, 0)
            draw_text(painter, words, player.name, 17 * unit, CREAM, LEFT | WRAP * self.has_teams)
            if self.has_teams:
                line.setLeft(words.right() + 3 * unit)  # large text would run into their names
            size = min(28 * unit, line.height() * 0.85)
            draw_text(painter, line, str(player.points), size, GOLD, RIGHT, bold=True)
        top = 1 - foot_share
        rule, between = band(inside, top, top), (top + 1.02) / 2
        painter.setPen(QPen(QColor(245, 205, 104, 50), unit))
        painter.drawLine(rule.topLeft(), rule.topRight())
        goal = band(inside, top + 0.02, between if self.match else 1)
        draw_text(painter, goal, self.goal, 15 * unit, MUTED)
        draw_text(painter, band(inside, between, 1), self.match, 15 * unit, bold=True)


class RunningCount(Piece):
    def __init__(self) -> None:
        super().__init__()
        self.count, self.label = 0, ""

    def draw(self, painter: QPainter) -> None:
        unit, rect = self.unit, self.rect
        painter.setPen(QPen(GOLD, 3 * unit))
        painter.setBrush(CREAM)
        painter.drawEllipse(rect)
        draw_text(painter, band(grown(rect, -9 * unit), 0, 0.34), self.label, 14 * unit, INK)
        draw_text(painter, band(rect, 0.34, 0.9), str(self.count), 34 * unit, INK, bold=True)


class TalkPanel(Piece):
    """What is being said: a heading, then any calls of a count with their cards, then the rest."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = self.text = ""
        self.colour = GOLD
        self.grand = False
        self.lines: list[CountLine] = []
        self.earlier: list[str] = []  # the last scores of the play
        self.room_for = 0  # calls, so that those said do not move as more come

    def spoken(self) -> str:
        return sentences(self.heading, *(line.text for line in self.lines), self.text)

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        draw_panel(painter, self.rect, unit, GOLD if self.grand else None)
        inside = grown(self.rect, -11 * unit)
        if self.room_for:
            self._draw_count(painter, inside)
            return
        top = (Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop).value
        share = 0.5 if len(self.earlier) > 4 else 0.4
        tallest = 32 * unit * LOOK.text_size / 100
        line = min(tallest, inside.height() * share / max(1, len(self.earlier)))
        inside.setBottom(inside.bottom() - line * len(self.earlier))
        split = 0.3 if self.grand else 0.45
        heading, size = band(inside, 0, split), (32 if self.grand else 24) * unit
        draw_text(painter, heading, self.heading, size, self.colour, CENTRE | WRAP, bold=True)
        draw_text(painter, band(inside, split + 0.02, 1), self.text, 19 * unit, CREAM, top | WRAP)
        for row, words in enumerate(self.earlier):
            room = QRectF(inside.x(), inside.bottom() + line * row, inside.width(), line)
            draw_text(painter, room, words, 16 * unit, MUTED, CENTRE | WRAP)

    def _draw_count(self, painter: QPainter, inside: QRectF) -> None:
        unit = self.unit
        heading = QRectF(inside.x(), inside.y(), inside.width(), 26 * unit * bool(self.heading))
        draw_text(painter, heading, self.heading, 20 * unit, self.colour, bold=True)
        foot = QRectF(inside.x(), inside.bottom() - 46 * unit, inside.width(), 48 * unit)
        draw_text(painter, foot, self.text, 21 * unit, self.colour, CENTRE | WRAP, bold=True)
        room, larger = (
            inside.adjusted(0, heading.height() + 3 * unit, 0, -47 * unit),
            LOOK.text_size / 100,
        )
        height = min(46 * unit * larger, room.height() / self.room_for)
        for row, call in enumerate(self.lines):
            width = min(
                height * 0.92 / TALL, room.width() * min(0.09 * larger, 0.52 / len(call.cards))
            )
            line = QRectF(room.x(), room.y() + row * height, room.width(), height)
            cards = width * len(call.cards)
            for place, card in enumerate(call.cards):
                x, y = line.right() - cards + place * width, line.center().y() - width * TALL / 2
                draw_token(painter, card, QRectF(x, y, width, width * TALL))
            size = min(17 * unit, height * 0.8)
            draw_text(
                painter, line.adjusted(0, 0, -cards - 4, 0), call.text, size, CREAM, LEFT | WRAP
            )
