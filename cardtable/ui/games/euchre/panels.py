"""The pieces of the Euchre table that carry words and marks."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from cardtable.present.euchre.details import NamePlate, Progress, Reminder
from cardtable.present.scene import Face, Score
from cardtable.present.words import score_line, sentences
from cardtable.rules.cards import SUITS, Suit
from cardtable.ui.table.art import TALL, draw_suit, draw_token
from cardtable.ui.table.company import PORTRAIT, draw_portrait
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    GOLD,
    INK,
    LEFT,
    MUTED,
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
    if suit is Suit.NONE:
        # All four suits, since none outranks another.
        for each, (x, y) in zip(SUITS, ((-1, 0), (0, 1), (0, -1), (1, 0)), strict=True):
            draw_suit(painter, each, centre + QPointF(x, y) * size * 0.25, size * 0.33)
    elif suit:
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


def _draw_trump(
    painter: QPainter, room: QRectF, trump: Suit | None, heading: str, detail: str, scale: float
) -> None:
    words = _draw_badge(painter, trump, room)
    top = band(words, -0.05, 0.55 if detail else 1)
    draw_text(painter, top, heading, 17 * scale, CREAM, LEFT, bold=True)
    draw_text(painter, band(words, 0.5, 1.06), detail, 16 * scale, MUTED, LEFT)


class TrumpPanel(Piece):
    """Trump and its maker, for a table whose scores leave no room for them."""

    trump: Suit | None = None
    heading = detail = ""

    def draw(self, painter: QPainter) -> None:
        draw_panel(painter, self.rect, self.unit)
        room = grown(self.rect, -9 * self.unit)
        _draw_trump(painter, room, self.trump, self.heading, self.detail, 1.2 * self.unit)


class TeamScores(Piece):
    """Each side's points. Two sides leave room for trump, with who made it."""

    def __init__(self) -> None:
        super().__init__()
        self.teams: list[Score] = []
        self.trump: Suit | None = None
        self.tricks: list[int] = []
        self.labels: dict[str, str] = {}
        self.goal = self.points = self.heading = self.detail = ""

    @property
    def has_room_for_trump(self) -> bool:
        return len(self.teams) <= 2

    def spoken(self) -> str:
        tricks = f"{self.labels['tricks']}: {score_line(self.tricks)}"
        return sentences(self.points, tricks, self.heading, self.detail)

    def draw(self, painter: QPainter) -> None:
        unit = self.unit
        draw_panel(painter, self.rect, unit)
        inside = self.rect.adjusted(10 * unit, 3 * unit, -12 * unit, -5 * unit)
        column = 52 * unit

        def draw_row(line: QRectF, name: str, tricks: str, points: str, size: float) -> None:
            is_heading, last = size < 17, line.adjusted(line.width() - column, 0, 0, 0)
            words = line.adjusted(0, -unit / 2, -2 * column - 8 * unit, unit / 2)
            draw_text(
                painter,
                words,
                name,
                min(17, size) * unit,
                MUTED if is_heading else CREAM,
                LEFT | WRAP,
            )
            last.adjust(3 * unit, 0, 6 * unit, 0)
            # Any larger, the three headings would read as one.
            size, most = (13.5, round(14 * unit)) if is_heading else (size, None)
            first = last.translated(-column - 2 * unit, 0)
            draw_text(painter, first, tricks, min(19, size) * unit, MUTED, largest=most)
            draw_text(
                painter,
                last,
                points,
                size * unit,
                MUTED if is_heading else GOLD,
                bold=not is_heading,
                largest=most,
            )

        draw_row(band(inside, 0, 0.19), self.goal, self.labels["tricks"], self.labels["points"], 15)
        pitch = 0.22 if self.has_room_for_trump else 0.81 / len(self.teams)
        for row, (team, tricks) in enumerate(zip(self.teams, self.tricks, strict=True)):
            line = band(inside, 0.19 + row * pitch, 0.19 + (row + 1) * pitch)
            draw_row(line, team.name, str(tricks), str(team.points), 25)
            if row:  # Names on two lines would run together.
                painter.setPen(QPen(QColor(245, 205, 104, 30), unit))
                painter.drawLine(line.topLeft(), line.topRight())
        if not self.has_room_for_trump:
            return
        rule = band(inside, 0.645, 0.645)
        painter.setPen(QPen(QColor(245, 205, 104, 50), unit))
        painter.drawLine(rule.topLeft(), rule.topRight())
        _draw_trump(painter, band(inside, 0.67, 1), self.trump, self.heading, self.detail, unit)


class ProgressPanel(Piece):
    """A league round's hands, as counters: gold if won, with a dash if lost, or else grey."""

    progress = Progress("", 0, 0, 0)

    def draw(self, painter: QPainter) -> None:
        unit, progress, inside = self.unit, self.progress, grown(self.rect, -10 * self.unit)
        draw_panel(painter, self.rect, unit)
        draw_text(painter, band(inside, 0, 0.55), progress.text, 22 * unit, bold=True)
        row = band(inside, 0.6, 1)
        step = row.width() / progress.hands
        for hand in range(1, progress.hands + 1):
            painter.setPen(QPen(CREAM, 2.5 * unit) if hand == progress.hand else QPen(GOLD, unit))
            is_grey = hand <= progress.scored and hand not in progress.lost
            shade = QColor(255, 255, 255, 110 if is_grey else 14)
            painter.setBrush(GOLD if hand in progress.won else shade)
            centre = QPointF(row.x() + (hand - 0.5) * step, row.center().y())
            painter.drawEllipse(centre, step * 0.34, step * 0.34)
            if hand in progress.lost:
                painter.setPen(QPen(CREAM, 2 * unit))
                dash = QPointF(step * 0.16, 0)
                painter.drawLine(centre - dash, centre + dash)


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
        draw_text(painter, band(words, -0.14, 0.54), self.label, 15 * unit, MUTED, LEFT)
        draw_text(
            painter, band(words, 0.44, 1.14), self.name or "–", 18 * unit, CREAM, LEFT, bold=True
        )


class ReminderPanel(Piece):
    """Cards that everyone saw, and what became of them."""

    reminder = Reminder((), "", "")

    def present(self, reminder: Reminder | None, rect: QRectF, unit: float) -> None:
        """With no reminder it is hidden."""
        self.setVisible(reminder is not None)
        self.reminder = reminder or self.reminder
        self.put(rect, unit)

    def spoken(self) -> str:
        return self.reminder.spoken

    def draw(self, painter: QPainter) -> None:
        unit, inside, cards = self.unit, grown(self.rect, -3 * self.unit), self.reminder.cards
        draw_panel(painter, self.rect, unit)
        token = QRectF(inside.x() + 6 * unit, inside.y(), inside.height() / TALL, inside.height())
        step = token.width() + 2 * unit
        for place, card in enumerate(cards):
            draw_token(painter, card, token.translated(place * step, 0))
        words = inside.adjusted(41 * unit + (len(cards) - 1) * step, 0, -4 * unit, 0)
        flags = LEFT | WRAP * (len(cards) > 1)
        draw_text(painter, words, self.reminder.label, 16 * unit, CREAM, flags)


class Arrow(Piece):
    """Points at the plate of whoever is to move."""

    def __init__(self) -> None:
        super().__init__()
        self.place = 0

    def point_at(self, place: int, plate: QRectF, unit: float) -> None:
        """`place` is one of four: bottom, left, top and right."""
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
    def __init__(self, size: float, flags: int) -> None:
        super().__init__()
        self.text, self._size, self._flags = "", size, flags

    def draw(self, painter: QPainter) -> None:
        draw_text(painter, self.rect, self.text, self._size * self.unit, MUTED, self._flags)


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
