"""The deck's drawings, rendered once for each size in real pixels."""

from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPixmapCache
from PySide6.QtSvg import QSvgRenderer

from cardtable.bundle import bundled
from cardtable.rules.cards import JOKER, Card, Cards, Suit, rank_name
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import (
    INK,
    RED,
    band,
    blank,
    draw_shadow,
    draw_sharp,
    draw_text,
    painting,
    ratio_of,
)
from cardtable.ui.table.picture_cache import PICTURES

# A card's height, corner and shadow, for a width of 1.
TALL, CORNER, BLUR = 1.4, 0.064, 0.07
FOUR_COLOURS = {
    Suit.CLUBS: "#0a5cc2",
    Suit.DIAMONDS: "#b45f00",
    Suit.HEARTS: "#960004",
    Suit.SPADES: "#1b1722",
}
# Pictures kept, of the largest card yet drawn: enough for a deal of Euchre at two sizes.
_KEPT, _LEAST_KB = 64, 10 * 1024


@lru_cache(maxsize=8)
def _renderer(name: str) -> QSvgRenderer:
    renderer = QSvgRenderer(str(bundled(f"resources/{name}.svg")))
    if not renderer.isValid():
        raise FileNotFoundError(f"resources/{name}.svg is missing or damaged")
    return renderer


def _render(name: str, width: float, height: float, ratio: float) -> QPixmap:
    pixmap = blank(width, height, ratio)
    with painting(pixmap) as painter:
        _renderer(name).render(painter, QRectF(QPointF(), pixmap.deviceIndependentSize()))
    return pixmap


@cache
def _edition(name: str) -> str:
    """It changes with the drawing, so that no picture of an older one is used."""
    drawing = bundled(f"resources/{name}.svg").stat()
    return f"{name.replace('/', '-')} {drawing.st_size} {int(drawing.st_mtime)}"


def picture(name: str, width: float, height: float, ratio: float) -> QPixmap:
    key = PICTURES.key(_edition(name), width, height, ratio)
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = PICTURES.fetch(key, ratio, lambda: _render(name, width, height, ratio))
        room = _KEPT * pixmap.width() * pixmap.height() // 256 if name.startswith("cards") else 0
        QPixmapCache.setCacheLimit(max(_LEAST_KB, room, QPixmapCache.cacheLimit()))
        QPixmapCache.insert(key, pixmap)
    return pixmap


def card_picture(card: Card | None, width: float, ratio: float) -> QPixmap:
    """None is the back."""
    back = "back" if LOOK.back == "red" else f"back-{LOOK.back}"
    return picture(_in_deck(str(card or back), *LOOK.folders), width, width * TALL, ratio)


@cache
def _in_deck(name: str, *folders: str) -> str:
    names = [f"cards/{folder}{name}" for folder in folders]
    return next((each for each in names if bundled(f"resources/{each}.svg").exists()), names[-1])


@lru_cache(maxsize=8)
def card_shadow(width: float, ratio: float) -> QPixmap:
    """Larger than the card by twice BLUR on every side."""
    margin = 2 * BLUR * width
    pixmap = blank(width + 2 * margin, width * TALL + 2 * margin, ratio)
    with painting(pixmap) as painter:
        card = QRectF(margin, margin, width, width * TALL)
        draw_shadow(painter, card, CORNER * width, BLUR * width)
    return pixmap


def suit_picture(suit: Suit, size: float, ratio: float) -> QPixmap:
    return picture(_in_deck(f"suit-{suit.letter}", *LOOK.folders), size, size, ratio)


def draw_suit(painter: QPainter, suit: Suit, centre: QPointF, size: float) -> None:
    pip = suit_picture(suit, size, ratio_of(painter))
    draw_sharp(painter, centre - QPointF(size, size) / 2, pip)


def draw_token(painter: QPainter, card: Card, rect: QRectF) -> None:
    """A card too small for its picture: just its rank over its suit."""
    width = rect.width()
    painter.setPen(QPen(QColor(60, 50, 30, 150), 0.8))
    painter.setBrush(QColor("#fffdf6"))
    painter.drawRoundedRect(rect, width * 0.14, width * 0.14)
    if card == JOKER:
        draw_text(painter, rect, "★", width * 0.8, RED)
        return
    rank = rank_name(card.rank)
    colour = RED if card.suit.is_red else INK
    colour = QColor(FOUR_COLOURS[card.suit]) if LOOK.four_colour else colour
    # The gap is for the tails of J and Q.
    draw_text(painter, band(rect, 0, 0.46), rank, width * 0.64, colour, bold=True)
    draw_suit(painter, card.suit, band(rect, 0.54, 0.97).center(), width * 0.54)


def card_icon(cards: Cards, width: float, ratio: float) -> QIcon:
    """Not tinted when its row is selected."""
    icon, strip = QIcon(), card_strip(cards, width, ratio)
    for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
        icon.addPixmap(strip, mode)
    return icon


def card_groups(groups: list[Cards], width: float, room: float, ratio: float) -> QPixmap:
    """Rows of tokens side by side, smaller than `width` if they would not fit."""
    width = min(width, room / max(1, sum(len(group) * 1.08 + 0.6 for group in groups)))
    pixmap, x = blank(room, width * TALL + 2, ratio), 0.0
    with painting(pixmap) as painter:
        for group in groups:
            draw_sharp(painter, QPointF(x, 0), card_strip(group, width, ratio))
            x += width * (len(group) * 1.08 + 0.6)
    return pixmap


def card_strip(cards: Cards, width: float, ratio: float) -> QPixmap:
    """A row of tokens, each `width` wide, for a dialog or a help page."""
    step = width * 1.08
    strip = blank(step * len(cards) + 2, width * TALL + 2, ratio)
    with painting(strip) as painter:
        for place, card in enumerate(cards):
            draw_token(painter, card, QRectF(1 + place * step, 1, width, width * TALL))
    return strip
