"""A card on the table."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from cardtable.rules.cards import Card
from cardtable.ui.table.art import BLUR, CORNER, TALL, card_picture, card_shadow
from cardtable.ui.table.hint import draw_star
from cardtable.ui.table.paint import CENTRE, FOCUS, draw_sharp, font_of, grown, ratio_of

AMBER = QColor("#ffc226")
_VIOLET = QColor("#5b2d9e")


class Place(NamedTuple):
    """Where a card lies and how it looks there. One not `shown` is only somewhere to fly to."""

    x: float
    y: float
    width: float
    face_up: bool = False
    layer: float = 0
    angle: float = 0
    shown: bool = True
    outlined: bool = False
    dimmed: bool = False

    @property
    def rect(self) -> QRectF:
        height = self.width * TALL
        return QRectF(self.x - self.width / 2, self.y - height / 2, self.width, height)


def spread(centre: float, room: float, width: float, number: int, gap: float = 0.06) -> list[float]:
    """The middles of a row of cards, overlapped as far as `room` needs."""
    step = min(width * (1 + gap), (room - width) / max(1, number - 1))
    return [centre + step * (place - (number - 1) / 2) for place in range(number)]


def row_of(number: int, room: QRectF, gap: float = 0.06, *, layer: int = 0) -> list[Place]:
    """The places of cards that are as tall as `room`."""
    width, y = room.height() / TALL, room.center().y()
    middles = spread(room.center().x(), room.width(), width, number, gap)
    return [Place(x, y, width, layer=layer + place) for place, x in enumerate(middles)]


class CardItem(QGraphicsItem):
    def __init__(self, card: Card | None, place: Place) -> None:
        super().__init__()
        self.card = card
        self.focused = self.starred = self.guessed = False
        self.place = place
        self.rest(place)

    def turn_into(self, card: Card | None) -> None:
        """A jump may put another card in the very same place, where no motion would repaint it."""
        if card != self.card:
            self.card = card
            self.update()

    def rest(self, place: Place) -> None:
        self._pose(place, place.width, float(place.face_up), 0, moving=False)
        self.setVisible(place.shown)

    def travel(self, start: Place, end: Place, done: float) -> None:
        """Be the fraction `done` of the way, turning over in the air if need be."""
        if done >= 1:
            self.rest(end)
            return
        eased = 1 - (1 - done) ** 3 if start.face_up == end.face_up else done**2 * (3 - 2 * done)

        def between(a: float, b: float) -> float:
            return a + (b - a) * eased

        far = math.hypot(end.x - start.x, end.y - start.y) > 2.5 * end.width or not start.shown
        turning = start.face_up != end.face_up
        now = end._replace(
            x=between(start.x, end.x),
            y=between(start.y, end.y),
            width=between(start.width, end.width),
            angle=between(start.angle, end.angle),
            outlined=start.outlined and end.outlined,
            layer=end.layer + (100 if far or turning else 0),
        )
        height = math.sin(math.pi * eased) if far or turning else 0
        face = between(start.face_up, end.face_up)
        self._pose(now, max(start.width, end.width), face, height, moving=True)
        self.setVisible(True)

    def _pose(self, place: Place, art: float, face: float, height: float, *, moving: bool) -> None:
        self.prepareGeometryChange()
        self.place, self._art, self._face = place, art, face
        self._height, self._moving = height, moving
        self.setZValue(10 + place.layer)
        self.update()

    def boundingRect(self) -> QRectF:
        place = self.place
        margin = 0.55 if place.angle else 0.3 if self._moving else 0.2
        return grown(place.rect, place.width * margin + 4)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        place, width, ratio = self.place, self._art, ratio_of(painter)
        face = card_picture(self.card if self._face > 0.5 else None, width, ratio)
        shadow, margin = card_shadow(width, ratio), 2 * BLUR * width
        rect = place.rect
        if self._moving or place.angle:
            scale = place.width / width * (1 + 0.06 * self._height)
            painter.translate(place.x, place.y)
            painter.rotate(place.angle)
            painter.scale(scale * max(0.02, abs(math.cos(math.pi * self._face))), scale)
            rect = Place(0, 0, width).rect
        drop = 0.08 * width * self._height
        draw_sharp(painter, rect.topLeft() - QPointF(margin, margin - drop), shadow)
        # Not for the shadow, which is a blur already and would double the cost of a frame.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self._moving)
        draw_sharp(painter, rect.topLeft(), face)
        corner = CORNER * width
        if place.dimmed:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(12, 24, 20, 88))
            painter.drawRoundedRect(rect, corner, corner)
        if self.guessed and self._face > 0.5:
            _mark_as_a_guess(painter, rect)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        line = max(3.0, 0.032 * width)
        if place.outlined:
            # Edged in brown, because gold alone is faint against the next card's white.
            for colour, breadth in ((QColor("#7a4a00"), line * 1.2 + 2), (AMBER, line * 1.2)):
                painter.setPen(QPen(colour, breadth))
                painter.drawRoundedRect(grown(rect, line * 0.2), corner, corner)
        if self.focused:
            reach = line * (1.5 if place.outlined else 0.4)
            painter.setPen(QPen(FOCUS, line))
            painter.drawRoundedRect(grown(rect, reach), corner + reach, corner + reach)
        if self.starred:
            draw_star(painter, QPointF(rect.x() + 0.42 * width, rect.y()), max(9, 0.14 * width))


def _mark_as_a_guess(painter: QPainter, card: QRectF) -> None:
    """The question mark is at the left edge, which shows however the cards overlap."""
    width = card.width()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_VIOLET.red(), _VIOLET.green(), _VIOLET.blue(), 44))
    painter.drawRoundedRect(card, CORNER * width, CORNER * width)
    across = max(15.0, 0.32 * width)
    disc = QRectF(card.x() + 0.04 * width, card.bottom() - 0.05 * width - across, across, across)
    painter.setPen(QPen(QColor("#ffffff"), 0.07 * across))
    painter.setBrush(_VIOLET)
    painter.drawEllipse(disc)
    painter.setFont(font_of(0.8 * across, bold=True))
    painter.drawText(disc, CENTRE, "?")
