"""The table's colours, and small drawing jobs that its pieces share."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from cardtable.ui.table.look import LOOK

CREAM = QColor("#fbf5e2")
MUTED = QColor("#d8e8d9")
GOLD = QColor("#ffdb7d")
INK = QColor("#23190c")
RED = QColor("#b8182b")
WARNING = QColor("#ffd3c2")
FOCUS = QColor("#8fd8ff")

CENTRE = Qt.AlignmentFlag.AlignCenter.value
LEFT = (Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter).value
RIGHT = (Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter).value
WRAP = Qt.TextFlag.TextWordWrap.value


class Piece(QGraphicsItem):
    """Something drawn in a rectangle of the scene. `unit` scales with the window."""

    def __init__(self) -> None:
        super().__init__()
        self.rect = QRectF()
        self.unit = 1.0
        self.words = ""  # for a screen reader
        self._drawn = ""

    def put(self, rect: QRectF, unit: float) -> None:
        if (rect, unit) != (self.rect, self.unit):
            self.prepareGeometryChange()
            self.rect, self.unit = rect, unit

    def update_if_changed(self) -> None:
        """Repainting every piece after every move would miss a frame on a large screen."""
        state = repr([value for name, value in vars(self).items() if not name.startswith("_")])
        if state != self._drawn:
            self._drawn = state
            self.update()

    def boundingRect(self) -> QRectF:
        return grown(self.rect, 12 * self.unit)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if not self.rect.isEmpty():
            self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError

    def spoken(self) -> str:
        """What it shows, for a screen reader. Empty if it is only ornament."""
        return self.words


def unit_for(size: QSizeF) -> float:
    """Every screen is designed at 1000 by 520 units."""
    return max(0.3, min(size.width() / 1000, size.height() / 520))


def grown(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(-by, -by, by, by)


def band(rect: QRectF, top: float, bottom: float) -> QRectF:
    """A horizontal slice of `rect`, between two fractions of its height."""
    return QRectF(
        rect.x(), rect.y() + top * rect.height(), rect.width(), (bottom - top) * rect.height()
    )


def ratio_of(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


def draw_sharp(painter: QPainter, corner: QPointF, pixmap: QPixmap) -> None:
    """Pixel for pixel: a pixmap that falls between pixels would blur."""
    ratio = pixmap.devicePixelRatio()
    snapped = QPointF(round(corner.x() * ratio) / ratio, round(corner.y() * ratio) / ratio)
    painter.drawPixmap(snapped, pixmap)


def pixels(width: float, height: float, ratio: float) -> tuple[int, int]:
    return max(1, round(width * ratio)), max(1, round(height * ratio))


def blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(*pixels(width, height, ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


@contextmanager
def painting(pixmap: QPixmap) -> Iterator[QPainter]:
    painter = QPainter(pixmap)
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield painter
    finally:
        painter.end()


def font_of(size: float, *, bold: bool = False) -> QFont:
    font = QFont()
    font.setPixelSize(max(1, round(size)))
    font.setBold(bold)
    return font


def unbroken(text: str) -> str:
    """A score such as "121 to 95" stays on one line."""
    return re.sub(r"(\d) (\w+) (\d)", "\\1\N{NO-BREAK SPACE}\\2\N{NO-BREAK SPACE}\\3", text)


class Fit(NamedTuple):
    size: int
    squeeze: float  # of its width
    is_whole: bool


@lru_cache(maxsize=512)
def fit_text(
    text: str, usual: int, percent: int, bold: bool, flags: int, width: float, height: float
) -> Fit:
    """As large as is wanted and there is room for. Past a point it is narrowed, not shrunk."""
    wraps = bool(flags & WRAP)
    largest = max(usual, min(usual * percent // 100, round(height * 0.9)))
    smallest = min(usual, max(9, usual * 3 // 5 if wraps else usual * 7 // 10))
    tries = [(size, 1.0) for size in range(largest, smallest - 1, -1)]
    tries += [(smallest, squeeze) for squeeze in (0.92, 0.84, 0.76, 0.68)]
    for size, squeeze in tries:
        room = QRectF(0, 0, width / squeeze, height)
        needed = QFontMetricsF(font_of(size, bold=bold)).boundingRect(room, flags, text)
        if needed.width() <= room.width() + 1 and (not wraps or needed.height() <= height + 1):
            return Fit(size, squeeze, True)
    return Fit(*tries[-1], False)


def fit_in(rect: QRectF, text: str, size: float, flags: int, *, bold: bool = False) -> Fit:
    """As `draw_text` would have it. Texts that belong together can all take the least size."""
    text = unbroken(text) if flags & WRAP else text
    return fit_text(text, round(size), LOOK.text_size, bold, flags, rect.width(), rect.height())


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: float,
    colour: QColor = CREAM,
    flags: int = CENTRE,
    *,
    bold: bool = False,
    largest: int | None = None,
) -> None:
    """Plain text, made to fit, and elided if it cannot be. `largest` caps its letters."""
    if not text:
        return
    if flags & WRAP:
        text = unbroken(text)
    fit = fit_in(rect, text, size, flags, bold=bold)
    font = font_of(min(fit.size, largest or fit.size), bold=bold)
    room = QRectF(rect.x() / fit.squeeze, rect.y(), rect.width() / fit.squeeze, rect.height())
    if not fit.is_whole:
        metrics, at_end = QFontMetricsF(font), Qt.TextElideMode.ElideRight
        piece = r"[^ \n]+" if flags & WRAP else r"(?s).+"
        text = re.sub(piece, lambda found: metrics.elidedText(found[0], at_end, room.width()), text)
    painter.save()
    painter.scale(fit.squeeze, 1)
    painter.setFont(font)
    painter.setPen(QColor("#ffffff") if LOOK.high_contrast and colour in (CREAM, MUTED) else colour)
    painter.drawText(room, flags | Qt.TextFlag.TextDontClip.value, text)
    painter.restore()


def draw_shadow(painter: QPainter, rect: QRectF, radius: float, blur: float) -> None:
    """Rings that fade outwards from `rect`, which the caller covers."""
    rings = 7
    painter.setPen(Qt.PenStyle.NoPen)
    for ring in range(rings):
        spread = blur * (1 - ring / (rings - 2))
        painter.setBrush(QColor(0, 12, 4, 5 + 4 * ring))
        corner = max(0.0, radius + spread)
        painter.drawRoundedRect(grown(rect, spread).translated(0, blur * 0.45), corner, corner)


def draw_panel(painter: QPainter, rect: QRectF, unit: float, edge: QColor | None = None) -> None:
    """A darker patch of felt for words to sit on."""
    line = QColor("#ffffff") if LOOK.high_contrast else QColor(245, 205, 104, 60)
    painter.setPen(
        QPen(edge, (3 if LOOK.high_contrast else 2) * unit) if edge else QPen(line, unit)
    )
    painter.setBrush(QColor(2, 14, 10, 118))
    painter.drawRoundedRect(rect, 12 * unit, 12 * unit)
