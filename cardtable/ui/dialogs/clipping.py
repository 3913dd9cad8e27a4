"""Puts a shared hand on the clipboard, as text or as a picture of its cards on the felt."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPen
from PySide6.QtWidgets import QApplication

from cardtable.present.scene import CardRow
from cardtable.present.sharing import Clipping
from cardtable.ui.table.art import BLUR, CORNER, TALL, card_picture, card_shadow
from cardtable.ui.table.card import AMBER
from cardtable.ui.table.felt import draw_felt
from cardtable.ui.table.paint import (
    CREAM,
    GOLD,
    MUTED,
    blank,
    draw_sharp,
    font_of,
    grown,
    painting,
)

translate = QCoreApplication.translate

# The picture has two pixels to each unit of these, so that it stays sharp on a phone.
_RATIO = 2
_MARGIN, _GAP = 36, 18
_LARGE_CARD, _SMALL_CARD, _NARROWEST = 92, 64, 420
# From one card to the next, and before one that lies apart, for a width of 1.
_STEP, _APART = 1.09, 0.35
_CENTRED = Qt.AlignmentFlag.AlignHCenter.value | Qt.TextFlag.TextWordWrap.value


def copy_as_text(clipping: Clipping) -> str:
    """Returns what to tell the player."""
    QApplication.clipboard().setText(clipping.text)
    return translate("Clipping", "Copied as text")


def copy_as_picture(clipping: Clipping) -> str:
    """Returns what to tell the player."""
    QApplication.clipboard().setImage(picture_of(clipping))
    return translate("Clipping", "Copied as a picture")


def picture_of(clipping: Clipping) -> QImage:
    layout = _ClippingLayout(clipping)
    with painting(blank(1, 1, _RATIO)) as measuring:
        height = layout.draw(measuring)
    pixmap, whole = blank(layout.width, height, _RATIO), QRectF(0, 0, layout.width, height)
    with painting(pixmap) as painter:
        draw_felt(painter, whole, _RATIO)
        painter.setPen(QPen(QColor(245, 205, 104, 120), 1.5))
        painter.drawRoundedRect(grown(whole, -10), 12, 12)
        layout.draw(painter)
    # Some programs paste transparency as black, and none knows of Qt's ratio.
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(1)
    return image


def _is_last_apart(row: CardRow) -> bool:
    return bool(row.players) and not row.players[0]


def _span(row: CardRow) -> float:
    """For cards 1 wide."""
    return _STEP * (len(row.cards) - 1) + 1 + _APART * _is_last_apart(row)


class _ClippingLayout:
    """Each part is drawn from a given top, and returns where it ends."""

    def __init__(self, clipping: Clipping) -> None:
        self._clipping = clipping
        columns: Sequence[Sequence[CardRow]] = [each for each in clipping.columns if each]
        # Single cards, such as a trick's, lie side by side.
        if all(len(row.cards) == 1 for column in columns for row in column):
            columns = [[row] for column in columns for row in column]
        self._columns = columns
        self._card = _SMALL_CARD if max(map(len, columns)) > 3 else _LARGE_CARD
        across = max(_span(row) for column in columns for row in column) * self._card
        self._column = round(max(across + 2 * _GAP, _NARROWEST / len(columns)))
        self.width = self._column * len(columns) + 2 * _MARGIN

    def draw(self, painter: QPainter) -> int:
        room = self.width - 2 * _MARGIN
        top = _write(painter, _MARGIN, _MARGIN - 8, room, self._clipping.heading, 17, MUTED)
        for number in range(max(map(len, self._columns))):
            top = max(
                self._row(painter, _MARGIN + place * self._column, top + _GAP / 2, column[number])
                for place, column in enumerate(self._columns)
                if number < len(column)
            )
        top += _GAP / 2
        for line in self._clipping.caption:
            top = _write(painter, _MARGIN, top, room, line, 19, CREAM) + 3
        return round(top + _MARGIN - 12)

    def _row(self, painter: QPainter, left: float, top: float, row: CardRow) -> float:
        width, room, scale = self._card, self._column, (self._card / _LARGE_CARD) ** 0.6
        title = _elided(row.title, 24 * scale, room - _GAP, bold=True)
        top = _write(painter, left, top, room, title, 24 * scale, GOLD, bold=True) + 8
        bottom = foot = top + width * TALL + 6
        for place, card in enumerate(row.cards):
            is_apart = _is_last_apart(row) and place == len(row.cards) - 1
            x = left + room / 2 + width * (_STEP * place + _APART * is_apart - _span(row) / 2)
            corner, margin = QPointF(x, top), 2 * BLUR * width
            draw_sharp(painter, corner - QPointF(margin, margin), card_shadow(width, _RATIO))
            draw_sharp(painter, corner, card_picture(card, width, _RATIO))
            if card in row.outlined:
                painter.setPen(QPen(AMBER, 3))
                outline = grown(QRectF(x, top, width, width * TALL), 1)
                painter.drawRoundedRect(outline, CORNER * width, CORNER * width)
            if row.players:
                spare = width * (_APART if is_apart else 0.02)
                name = _elided(row.players[place], 15 * scale, width + 2 * spare)
                bottom = _write(
                    painter, x - spare, foot, width + 2 * spare, name, 15 * scale, MUTED
                )
        if row.note:
            bottom = _write(painter, left + 8, bottom + 2, room - 16, row.note, 17 * scale, CREAM)
        return bottom + 4


def _elided(text: str, size: float, width: float, *, bold: bool = False) -> str:
    metrics = QFontMetricsF(font_of(size, bold=bold))
    return metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, width - 1)


def _write(
    painter: QPainter,
    left: float,
    top: float,
    width: float,
    text: str,
    size: float,
    colour: QColor,
    *,
    bold: bool = False,
) -> float:
    """Centred and wrapped. Returns where it ends."""
    room = QRectF(left, top, width, 10_000)
    painter.setFont(font_of(size, bold=bold))
    painter.setPen(colour)
    painter.drawText(room, _CENTRED, text)
    return painter.boundingRect(room, _CENTRED, text).bottom()
