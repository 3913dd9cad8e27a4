"""The score kept the old way: a six and a four, laid so that the pips on show are the points."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from cardtable.present.scene import Score
from cardtable.rules.cards import Suit
from cardtable.ui.table.art import CORNER, TALL, card_picture, draw_suit
from cardtable.ui.table.paint import CENTRE, MUTED, WRAP, Piece, band, draw_text, ratio_of

_SIX, _FOUR = 6, 4
# In card widths: between the columns of pips, and between the rows of the six.
_COLUMNS, _ROWS = 0.42, 0.42
_SLANT = -38
_SUITS = (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS)


def _draw_face(painter: QPainter, rect: QRectF, suit: Suit, pips: int) -> None:
    """Without its corners, whose small pips would be counted too."""
    width = rect.width()
    painter.setPen(QPen(QColor(60, 50, 30, 150), 0.8))
    painter.setBrush(QColor("#fffdf6"))
    painter.drawRoundedRect(rect, CORNER * width, CORNER * width)
    for y in (-1, 0, 1) if pips == _SIX else (-1, 1):
        for x in (-0.5, 0.5):
            draw_suit(
                painter,
                suit,
                rect.center() + QPointF(x * _COLUMNS, y * _ROWS) * width,
                width * 0.25,
            )


def draw_score(painter: QPainter, rect: QRectF, suit: Suit, points: int) -> None:
    """`rect` is the six. Up to six points the four covers it face down, and after that face up."""
    width, is_four_up = rect.width(), points > _SIX
    shown = min(_SIX, points - _FOUR * is_four_up)
    _draw_face(painter, rect, suit, _SIX)
    painter.save()
    painter.translate(rect.center() + QPointF(0, (shown - 3) / 2 * _ROWS * width) * bool(shown))
    painter.rotate(_SLANT * (shown % 2))
    top = 0 if shown else -width * TALL / 2
    cover = QRectF(
        -width * (0.75 if shown == 1 else 0.55 if shown % 2 else 0.5), top, width, width * TALL
    )
    if is_four_up:
        _draw_face(painter, cover, suit, _FOUR)
    else:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawPixmap(cover.topLeft(), card_picture(None, width, ratio_of(painter)))
    painter.restore()


class ScoreCards(Piece):
    """Each side has its own suit, and neighbours have different colours."""

    def __init__(self) -> None:
        super().__init__()
        self.teams: list[Score] = []

    def draw(self, painter: QPainter) -> None:
        share = self.rect.width() / len(self.teams)
        width = min(share * 0.5, self.rect.height() * 0.8 / 2.1 / TALL)
        for place, (team, suit) in enumerate(zip(self.teams, _SUITS, strict=False)):
            room = QRectF(
                self.rect.x() + place * share, self.rect.y(), share - 4, self.rect.height()
            )
            draw_text(painter, band(room, 0, 0.2), team.name, 13 * self.unit, MUTED, CENTRE | WRAP)
            six = QRectF(
                room.center().x() - width * 0.7, band(room, 0.23, 1).y(), width, width * TALL
            )
            draw_score(painter, six, suit, team.points)
