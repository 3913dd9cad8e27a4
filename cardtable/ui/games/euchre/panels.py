"""The pieces of the Euchre table that carry words and marks."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from cardtable.present.euchre.presenter import NamePlate
from cardtable.present.scene import Face, Score
from cardtable.present.words import score_line, sentences
from cardtable.rules.cards import Card, Suit
from cardtable.ui.table.art import TALL, draw_suit, draw_token
from cardtable.ui.table.company import PORTRAIT, draw_portrait
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    GOLD,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    WARNING,
    WRAP,
    Piece,
    band,
    draw_panel,
    draw_text,
    grown,
)

BLUE = QColor("#3fa4ff")


def _draw_badge(painter: QPainter, suit: Suit | None, room: QRectF) -> QRectF:
    """A suit on an ivory disc at the left of `room`. Returns the room that is left."""
    size = room.height()
    centre = QPointF(room.x() + size / 2, room.center().y())
    painter.setPen(QPen(QColor(245, 205, 104, 200 if suit else 60), size * 0.04))
    painter.setBrush(CREAM if suit else QColor(255, 255, 255, 14))
    painter.drawEllipse(centre, size / 2, size / 2)
    if suit:
        draw_suit(painter, suit, centre, size * 0.66)
    return room.adjusted(size * 1.22, 0, 0, 0)


class Plate(Piece):
    """A player: name, tricks, what they last said, and the dealer's marker."""

    def __init__(self) -> None:
        super().__init__()
        self.player = NamePlate("", "", 0, deals=False, is_awaited=False)
        self.labels: dict[str, str] = {}
        self.message, self.face = "", Face("", "", "")
        self.to_move = self.warns = False

    def spoken(self) -> str:
        return sentences(self.face.spoken, self.player.spoken, self.message)

    def draw(self, painter: QPainter) -> None:
        unit, rect, player = self.unit, self.rect, self.player
        draw_panel(painter, rect, unit, BLUE if self.to_move else None)
        inside = rect.adjusted(9 * unit, 9 * unit, -9 * unit, -5 * unit)
        # The tall plate at the bottom needs all its width below for the instruction.
        is_tall = rect.height() > 100 * unit
        width = (34 if is_tall else 49) * unit
        portrait = QRectF(
            inside.x(), inside.y() + (4 if is_tall else 1) * unit, width, width * PORTRAIT
        )
        draw_portrait(painter, portrait, self.face.character, self.face.picture)
        line = QRectF(portrait.right() + 9 * unit, inside.y() + 10 * unit * is_tall, 0, 28 * unit)
        line.setRight(inside.right())
        draw_text(
            painter,
            line.adjusted(0, 0, -30 * unit, 0),
            player.name,
            19 * unit,
            CREAM,
            LEFT,
            bold=True,
        )
        counter = line.adjusted(line.width() - 26 * unit, 0, 0, 0)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(CREAM if player.tricks else QColor(255, 255, 255, 30))
        painter.drawRoundedRect(counter, 5 * unit, 5 * unit)
        draw_text(
            painter,
            counter,
            str(player.tricks),
            20 * unit,
            INK if player.tricks else MUTED,
            bold=True,
        )
        below = QRectF(line.bottomLeft(), inside.bottomRight())
        if is_tall:
            below.setTopLeft(portrait.bottomLeft() + QPointF(3, 3) * unit)
        colour = WARNING if self.warns else GOLD
        draw_text(painter, below, self.message, 18 * unit, colour, LEFT | WRAP)
        if player.deals:
            chip = QRectF(rect.x() + 68 * unit, rect.y() - 10 * unit, 84 * unit, 19 * unit)
            painter.setPen(QPen(QColor("#8a5d10"), unit))
            painter.setBrush(GOLD)
            painter.drawRoundedRect(chip, chip.height() / 2, chip.height() / 2)
            words = chip.adjusted(5 * unit, 0, -5 * unit, 0)
            draw_text(painter, words, self.labels["dealer"], 13 * unit, INK, bold=True)


class TeamScores(Piece):
    """Both teams' points, and trump with who made it."""

    def __init__(self) -> None:
        super().__init__()
        self.teams: list[Score] = []
        self.trump: Suit | None = None
        self.tricks: list[int] = []
        self.labels: dict[str, str] = {}
        self.goal = self.points = self.heading = self.detail = ""

    def spoken(self) -> str:
        tricks = f"{self.labels['tricks']}: {score_line(self.tricks)}"
        return sentences(self.points, tricks, self.heading, self.detail)

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        draw_panel(painter, self.rect, unit)
        inside = self.rect.adjusted(12 * unit, 6 * unit, -12 * unit, -8 * unit)
        column = 52 * unit

        def draw_row(line: QRectF, name: str, tricks: str, points: str, size: float) -> None:
            is_heading, last = size < 17, line.adjusted(line.width() - column, 0, 0, 0)
            words = line.adjusted(0, 0, -2 * column - 8 * unit, 0)
            draw_text(
                painter,
                words,
                name,
                min(17, size) * unit,
                MUTED if is_heading else CREAM,
                LEFT | WRAP,
            )
            last.adjust(3 * unit, 0, 6 * unit, 0)
            draw_text(
                painter, last.translated(-column - 8 * unit, 0), tricks, min(19, size) * unit, MUTED
            )
            draw_text(
                painter,
                last,
                points,
                size * unit,
                MUTED if is_heading else GOLD,
                bold=not is_heading,
            )

        draw_row(band(inside, 0, 0.15), self.goal, self.labels["tricks"], self.labels["points"], 13)
        for row, (team, tricks) in enumerate(zip(self.teams, self.tricks, strict=True)):
            line = band(inside, 0.15 + row * 0.24, 0.39 + row * 0.24)
            draw_row(line, team.name, str(tricks), str(team.points), 25)
        rule = band(inside, 0.655, 0.655)
        painter.setPen(QPen(QColor(245, 205, 104, 50), unit))
        painter.drawLine(rule.topLeft(), rule.topRight())
        words = _draw_badge(painter, self.trump, band(inside, 0.69, 1))
        draw_text(
            painter,
            band(words, -0.05, 0.55 if self.detail else 1),
            self.heading,
            17 * unit,
            CREAM,
            LEFT,
            bold=True,
        )
        draw_text(painter, band(words, 0.52, 1.02), self.detail, 15 * unit, MUTED, LEFT)


class Led(Piece):
    def __init__(self) -> None:
        super().__init__()
        self.suit: Suit | None = None
        self.label = self.name = ""

    def spoken(self) -> str:
        return f"{self.label}: {self.name}" if self.suit else ""

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        draw_panel(painter, self.rect, unit)
        words = _draw_badge(painter, self.suit, grown(self.rect, -5 * unit))
        draw_text(painter, band(words, -0.1, 0.42), self.label, 13 * unit, MUTED, LEFT)
        draw_text(
            painter, band(words, 0.4, 1.08), self.name or "–", 18 * unit, CREAM, LEFT, bold=True
        )


class TurnedCard(Piece):
    """The card that was turned up, and what became of it."""

    card: Card | None = None
    label = ""

    def draw(self, painter: QPainter) -> None:
        unit, inside = self.unit, grown(self.rect, -3 * self.unit)
        draw_panel(painter, self.rect, unit)
        token = QRectF(inside.x() + 6 * unit, inside.y(), inside.height() / TALL, inside.height())
        if self.card:
            draw_token(painter, self.card, token)
        draw_text(
            painter, inside.adjusted(41 * unit, 0, -4 * unit, 0), self.label, 16 * unit, CREAM, LEFT
        )


class Arrow(Piece):
    """Points at the plate of whoever is to move."""

    def __init__(self) -> None:
        super().__init__()
        self.place = 0

    def point_at(self, place: int, plate: QRectF, unit: float) -> None:
        self.place, rect = place, QRectF(0, 0, 40 * unit, 40 * unit)
        reach = 25 * unit
        if place == 0:
            rect.moveCenter(QPointF(plate.right() - 30 * unit, plate.top() - reach * 0.9))
        else:
            x = plate.right() + reach if place == 1 else plate.left() - reach
            rect.moveCenter(QPointF(x, plate.center().y()))
        self.put(rect, unit)

    def draw(self, painter: QPainter) -> None:
        painter.translate(self.rect.center())
        painter.rotate((90, 180, 0, 0)[self.place])
        painter.scale(self.unit, self.unit)
        shine = QLinearGradient(0, -16, 0, 16)
        shine.setColorAt(0, QColor("#6cc0ff"))
        shine.setColorAt(1, QColor("#1466dd"))
        painter.setBrush(shine)
        painter.setPen(QPen(QColor("#e4f3ff"), 1.6, j=Qt.PenJoinStyle.RoundJoin))
        outline = ((-17, -7), (0, -7), (0, -16), (18, 0), (0, 16), (0, 7), (-17, 7))
        painter.drawPolygon(QPolygonF([QPointF(*point) for point in outline]))


class Ring(Piece):
    """Stitching round the middle of the table, where tricks are played."""

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        painter.setPen(QPen(QColor(245, 215, 130, 60), 2 * unit))
        painter.setBrush(QColor(0, 30, 14, 26))
        corner = self.rect.height() / 2
        painter.drawRoundedRect(self.rect, corner, corner)
        painter.setPen(QPen(QColor(245, 215, 130, 50), unit, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(grown(self.rect, -7 * unit), corner - 7 * unit, corner - 7 * unit)


class Caption(Piece):
    text = ""

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, self.rect, self.text, 14 * self.unit, MUTED, RIGHT)


class Question(Piece):
    """What the buttons below it answer, and why one of them may not be used."""

    def __init__(self) -> None:
        super().__init__()
        self.text = self.why_not = ""

    def spoken(self) -> str:
        return sentences(self.text, self.why_not)

    def draw(self, painter: QPainter) -> None:
        rect, unit = self.rect, self.unit
        asked = band(rect, 0, 0.56) if self.why_not else rect
        draw_text(painter, asked, self.text, 24 * unit, CREAM, CENTRE, bold=True)
        draw_text(painter, band(rect, 0.56, 1), self.why_not, 16 * unit, GOLD)
