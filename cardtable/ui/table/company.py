"""The players' portraits, and what the computers say."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from cardtable.present.scene import Face
from cardtable.storage.household import PERSON_PICTURES
from cardtable.ui.table.art import picture as art_picture
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    GOLD,
    INK,
    WRAP,
    Piece,
    band,
    blank,
    draw_sharp,
    draw_text,
    grown,
    painting,
    ratio_of,
)

# A portrait's height, for a width of 1.
PORTRAIT = 1.2


def draw_portrait(painter: QPainter, rect: QRectF, character: str, picture: str = "") -> None:
    """With no character it is a person's: their `picture`, or else an outline."""
    width, frame = rect.width(), QPainterPath()
    frame.addRoundedRect(rect, width * 0.12, width * 0.12)
    painter.save()
    painter.setClipPath(frame)
    if character or picture in PERSON_PICTURES:
        name = f"portraits/{character}" if character else f"people/{picture}"
        art = art_picture(name, width, rect.height(), ratio_of(painter))
        draw_sharp(painter, rect.topLeft(), art)
    else:
        painter.fillRect(rect, QColor("#17402c"))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor("#e9dcb4"))
        painter.drawEllipse(band(rect, 0, 0.78).center(), width * 0.21, width * 0.24)
        painter.drawEllipse(band(rect, 1, 1).center(), width * 0.42, width * 0.42)
    painter.restore()
    painter.strokePath(frame, QPen(GOLD.darker(115), max(1.2, width * 0.03)))
    if character:
        _draw_screen(painter, rect.topRight() + QPointF(-0.1, 0.1) * width, max(6, width * 0.17))


def _draw_screen(painter: QPainter, centre: QPointF, radius: float) -> None:
    """The small computer that tells a character from a person."""
    painter.setPen(QPen(GOLD.darker(115), radius * 0.14))
    painter.setBrush(QColor("#10201a"))
    painter.drawEllipse(centre, radius, radius)
    painter.setPen(QPen(CREAM, radius * 0.15))
    painter.setBrush(QColor("#3fa4ff"))
    painter.drawRect(
        QRectF(centre + QPointF(-0.5, -0.5) * radius, centre + QPointF(0.5, 0.22) * radius)
    )
    painter.drawLine(centre + QPointF(-0.3, 0.55) * radius, centre + QPointF(0.3, 0.55) * radius)


def portrait_picture(character: str, width: float, ratio: float, picture: str = "") -> QPixmap:
    margin = width * 0.1
    pixmap = blank(width + margin, width * PORTRAIT + margin + 2, ratio)
    with painting(pixmap) as painter:
        draw_portrait(painter, QRectF(1, margin, width, width * PORTRAIT), character, picture)
    return pixmap


class Portrait(Piece):
    """A face over its name."""

    face = Face("", "", "")

    def spoken(self) -> str:
        return self.face.spoken

    def draw(self, painter: QPainter) -> None:
        unit, rect = self.unit, self.rect
        height = min(rect.height() - 12 * unit, rect.width() * PORTRAIT)
        frame = QRectF(0, rect.y(), height / PORTRAIT, height)
        frame.moveLeft(rect.center().x() - frame.width() / 2)
        draw_portrait(painter, frame, self.face.character, self.face.picture)
        ribbon = QRectF(rect.x(), frame.bottom() - 7 * unit, rect.width(), 20 * unit)
        painter.setPen(QPen(GOLD.darker(115), unit))
        painter.setBrush(QColor("#10201a"))
        painter.drawRoundedRect(ribbon, 6 * unit, 6 * unit)
        draw_text(
            painter,
            ribbon.adjusted(3 * unit, 0, -3 * unit, 0),
            self.face.name,
            15 * unit,
            bold=True,
        )


class Bubble(Piece):
    """A remark, with a tail that points `way`: left, right or down."""

    def __init__(self) -> None:
        super().__init__()
        self.way = QPointF(-1, 0)
        self.setZValue(250)

    def say(self, text: str, rect: QRectF, unit: float, way: QPointF) -> None:
        self.words, self.way = text, way
        self.setVisible(bool(text))
        self.put(rect, unit)

    def draw(self, painter: QPainter) -> None:
        unit, rect, way = self.unit, self.rect, self.way
        edge = rect.center() + QPointF(way.x() * rect.width(), way.y() * rect.height()) / 2
        across = QPointF(way.y(), way.x()) * 8 * unit
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(CREAM)
        painter.drawRoundedRect(rect, 14 * unit, 14 * unit)
        painter.drawPolygon(
            QPolygonF([edge - way + across, edge + way * 11 * unit, edge - way - across])
        )
        draw_text(painter, grown(rect, -7 * unit), self.words, 17 * unit, INK, CENTRE | WRAP)
