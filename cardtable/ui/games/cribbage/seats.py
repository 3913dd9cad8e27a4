"""The pieces that say who is who at cribbage, most of them for three or four players."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.present.cribbage.details import SeatLabel
from cardtable.present.scene import Face
from cardtable.ui.table.board import LANES, PEGS, draw_peg
from cardtable.ui.table.company import draw_portrait
from cardtable.ui.table.paint import (
    CREAM,
    GOLD,
    INK,
    LEFT,
    MUTED,
    RIGHT,
    Piece,
    draw_panel,
    draw_text,
)


class SeatPlate(Piece):
    """A peg and a name, over a face and room for cards. A gold edge shows whose turn it is."""

    def __init__(self) -> None:
        super().__init__()
        self.face, self.label = Face("", "", ""), SeatLabel(0, "", "", False, "")
        self.portrait = QRectF()

    def spoken(self) -> str:
        return ", ".join(filter(None, [self.face.spoken, self.label.spoken]))

    def draw(self, painter: QPainter) -> None:
        unit, rect, label = self.unit, self.rect, self.label
        draw_panel(painter, rect, unit, GOLD if label.has_the_turn else None)
        line = QRectF(rect.x() + 5 * unit, rect.y() + 2 * unit, rect.width() - 11 * unit, 21 * unit)
        peg = line.topLeft() + QPointF(8, 11) * unit
        if rect.width() < 2 * self.portrait.width():
            peg += QPointF(-unit, line.height())  # so that the name has the whole line
        else:
            line.setLeft(line.x() + 19 * unit)
            if label.note:
                note = line.adjusted(line.width() * 0.6, 0, 0, 0)
                draw_text(painter, note, label.note, 14 * unit, MUTED, RIGHT)
                line.setRight(note.x() - 3 * unit)
        draw_peg(painter, label.lane, peg, 5.5 * unit, sunk=1)
        ink = GOLD if label.has_the_turn else CREAM
        draw_text(painter, line, self.face.name, 16 * unit, ink, LEFT, bold=True)
        draw_portrait(painter, self.portrait, self.face.character, self.face.picture)
        if label.badge:
            badge = self.portrait.adjusted(-6 * unit, 0, 7 * unit, 2 * unit)
            badge.setTop(badge.bottom() - 17 * unit)
            _draw_tag(painter, badge, label.badge, GOLD, GOLD.darker(200))


class NameTag(NamedTuple):
    rect: QRectF
    name: str
    lane: int


class NameTags(Piece):
    """Labels in the sides' colours: who played each card, or what each hand pegged."""

    def __init__(self) -> None:
        super().__init__()
        self.tags: list[NameTag] = []
        self.setZValue(100)  # over the cards that are at rest

    def draw(self, painter: QPainter) -> None:
        for rect, name, lane in self.tags:
            _draw_tag(painter, rect, name, QColor(LANES[lane]), QColor(PEGS[lane][1]))


class SpeakerFace(Piece):
    """The face of whoever is making a remark."""

    character = picture = ""

    def draw(self, painter: QPainter) -> None:
        draw_portrait(painter, self.rect, self.character, self.picture)


def _draw_tag(painter: QPainter, rect: QRectF, text: str, fill: QColor, edge: QColor) -> None:
    height = rect.height()
    painter.setPen(QPen(edge, height / 14))
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, height / 3, height / 3)
    draw_text(painter, rect.adjusted(2, 0, -2, 0), text, height * 0.74, INK, bold=True)
