"""The cribbage board: three streets, a game hole, and in each lane two pegs that leapfrog."""

import math
import sys
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPolygonF,
    QRadialGradient,
)

from cardtable.present.scene import Track, TrackMark
from cardtable.ui.table.felt import speckle
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import (
    Piece,
    blank,
    draw_shadow,
    draw_sharp,
    draw_text,
    grown,
    painting,
    ratio_of,
)
from cardtable.ui.table.picture_cache import PICTURES

STREETS, GROUP = 3, 5
# In hole spacings: between groups.
_GAP = 0.7
# In thousandths of the board's length: clear at each end, and the size that things are drawn to.
_END, _BORE = 0.082, 0.019
_MARGIN = 14
# By lane, from the light to the shade. The heads differ in shape too.
PEGS = (
    ("#ffc2b8", "#e0262f", "#6d0710"),
    ("#cfe6ff", "#2470d8", "#0b2a66"),
    ("#fffbd6", "#ffd92e", "#8a6200"),
)
LANES = ("#f3b3a0", "#b3cdee", "#ffee9c")
MEDALS = {"bronze": QColor("#dd9355"), "silver": QColor("#c5ccd6"), "gold": QColor("#f2c14e")}
# When this drawing last changed. A frozen program has no source files.
_BUILT = Path(__file__ if Path(__file__).exists() else sys.executable).stat().st_mtime


class Board(Piece):
    """Holes score from 1, `target` is the game hole, and the pegs start in -1 and 0."""

    def __init__(self) -> None:
        super().__init__()
        self.target, self.marks = 0, list[TrackMark]()
        self.pegs: list[tuple[int, int]] = []  # by lane: back and front
        self._leap: tuple[int, int, float] | None = None
        self._wood = QPixmap()
        self._made_for = ""

    def stand(self, track: Track) -> None:
        self.target, self.marks, self.pegs = track.target, track.marks, list(track.pegs)
        self._street = (self.target - 1) // STREETS
        self._last = self._street - 1 + (self._street // GROUP - 1) * _GAP

    def leap(self, lane: int, hole: int, done: float) -> None:
        """The back peg is the fraction `done` of its way over the front one."""
        self._leap = (lane, hole, done) if done < 1 else None
        if done >= 1:
            self.pegs[lane] = self.pegs[lane][1], hole
        self.update()

    @property
    def _pitch(self) -> float:
        return self.rect.width() * (1 - 2 * _END) / self._last

    @property
    def _bore(self) -> float:
        return self.rect.width() * _BORE

    @property
    def _turn(self) -> float:
        return self.rect.height() * 0.28

    @property
    def _breadth(self) -> float:
        """Of the inlay."""
        if len(self.pegs) == 1:
            return min(self._turn * 0.5, self._bore * 1.45)
        return self._turn * (0.6 if len(self.pegs) == 2 else 0.67)

    @property
    def _lane(self) -> float:
        """The breadth of one."""
        return self._breadth / len(self.pegs)

    @property
    def peg_size(self) -> float:
        """The radius of a head."""
        over_the_edge = self.unit * (0.8 if len(self.pegs) < 3 else 1.5)
        return min(self._bore * 0.58, self._lane / 2 + over_the_edge)

    def hole(self, number: int, lane: int | None = None) -> QPointF:
        """With no lane, the middle of the track."""
        bores = self._bore / self._pitch
        if number >= self.target:
            return self._spot(2, self._last + 2.2 * bores)
        street, place = divmod(max(0, number - 1), self._street)
        place = self._street - 1 - place if street == 1 else place
        along = place + place // GROUP * _GAP if number > 0 else (number - 1.5) * bores
        across = 0 if lane is None else lane - (len(self.pegs) - 1) / 2
        # The outer lane of one bend is the inner lane of the next.
        across *= -self._lane if street == 1 else self._lane
        return self._spot(street, along) + QPointF(0, across)

    def _spot(self, street: float, along: float) -> QPointF:
        rect = self.rect
        y = rect.y() + rect.height() * 0.185 + self._turn * street
        return QPointF(rect.x() + _END * rect.width() + along * self._pitch, y)

    def boundingRect(self) -> QRectF:
        return grown(self.rect, _MARGIN * self.unit).adjusted(0, -2.5 * self._bore, 0, 0)

    def draw(self, painter: QPainter) -> None:
        ratio, margin = ratio_of(painter), _MARGIN * self.unit
        whole = grown(self.rect, margin)
        key = PICTURES.key(self._edition(), whole.width(), whole.height(), ratio)
        if self._made_for != key:
            self._made_for = key
            self._wood = PICTURES.fetch(key, ratio, lambda: self._carve(whole, ratio))
        draw_sharp(painter, whole.topLeft(), self._wood)
        standing = []
        for lane, holes in enumerate(self.pegs):
            back, front = (self.hole(hole, lane) for hole in holes)
            lift = 0.0
            if self._leap and self._leap[0] == lane:
                _, target, done = self._leap
                back += (self.hole(target, lane) - back) * (done * done * (3 - 2 * done))
                lift = math.sin(math.pi * done) * 1.7 * self._bore
            standing += [(0.0, lane, front), (lift, lane, back)]
        size = self.peg_size
        for lift, lane, foot in sorted(standing, key=lambda peg: (peg[0], peg[2].y())):
            draw_peg(painter, lane, foot, size, lift, sunk=1 - min(1, lift / size))

    def _edition(self) -> str:
        """It changes with anything that alters the wood."""
        shown = self.rect.getRect(), self.unit, self.target, self.marks, len(self.pegs)
        return f"board {crc32(repr((shown, LOOK, QFont().key(), _BUILT)).encode())}"

    def _carve(self, whole: QRectF, ratio: float) -> QPixmap:
        wood = blank(whole.width(), whole.height(), ratio)
        with painting(wood) as carver:
            carver.translate(-whole.topLeft())
            self._draw_wood(carver)
            self._draw_track(carver)
            self._draw_marks(carver)
            self._draw_holes(carver)
        return wood

    def _draw_wood(self, painter: QPainter) -> None:
        rect, unit = self.rect, self.unit
        corner = 16 * unit
        draw_shadow(painter, rect.translated(0, 2 * unit), corner, 7 * unit)
        painter.setBrush(QColor("#35190a"))
        painter.drawRoundedRect(rect.translated(0, 4 * unit), corner, corner)
        walnut = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        walnut.setColorAt(0, QColor("#7b4824"))
        walnut.setColorAt(1, QColor("#5d3216"))
        painter.setBrush(walnut)
        painter.drawRoundedRect(rect, corner, corner)
        bevel = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        bevel.setColorAt(0, QColor(255, 220, 170, 150))
        bevel.setColorAt(1, QColor(255, 200, 140, 30))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(bevel, 1.4 * unit))
        painter.drawRoundedRect(grown(rect, -unit), corner - unit, corner - unit)

    def _draw_track(self, painter: QPainter) -> None:
        """A maple inlay, with the grain running through it and the walnut alike."""
        pitch, last, turn, width = self._pitch, self._last, self._turn, self._breadth
        over = 0.9 * self._bore / pitch
        track = QPainterPath(self.hole(-1))
        for street, along, sweep in ((0, last + over, -180), (1, -over, 180)):
            end = self._spot(street, along)
            track.arcTo(QRectF(end.x() - turn / 2, end.y(), turn, turn), 90, sweep)
        track.lineTo(self.hole(self.target))
        for colour, extra in (("#3a1c0b", 1.8 * self.unit), ("#ebcb92", 0)):
            pen = QPen(QColor(colour), width + extra, c=Qt.PenCapStyle.RoundCap)
            painter.strokePath(track, pen)
        if len(self.pegs) > 1:
            self._tint_lanes(painter)
        if len(self.pegs) == 2:  # with three, the middle of the track is a lane
            painter.strokePath(track, QPen(QColor(74, 36, 12, 110), self.unit * 0.8))
        painter.save()
        painter.setClipRect(self.rect)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        inside = QPainterPath()
        inside.addRoundedRect(grown(self.rect, -self.unit), 15 * self.unit, 15 * self.unit)
        painter.setClipPath(inside)
        # Noise stretched lengthways reads as grain.
        for across, down, strength in ((4, 16, 30), (12, 130, 30), (92, 170, 16)):
            grain = speckle(across, down, strength, QColor("#2a1000"), QColor("#ffc890"))
            painter.drawImage(self.rect, grain)
        painter.restore()
        painter.setPen(QPen(QColor(74, 36, 12, 150), self.unit))
        for street in range(STREETS):
            for group in range(self._street // GROUP + 1):
                along = group * (GROUP + _GAP) - (1 + _GAP) / 2
                mark = self._spot(street, max(-over, min(last + over, along)))
                painter.drawLine(mark - QPointF(0, width / 2), mark + QPointF(0, width / 2))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(110, 58, 22, 200))
        for along, between in (
            (last + over + turn / 2 / pitch, 0.5),
            (-over - turn / 2 / pitch, 1.5),
        ):
            middle, size = self._spot(between, along), self._bore * 0.3
            points = ((-size, -size * 0.7), (size, -size * 0.7), (0, size))
            painter.drawPolygon(QPolygonF([middle + QPointF(x, y) for x, y in points]))

    def _tint_lanes(self, painter: QPainter) -> None:
        """Each lane has its pegs' colour, and keeps it round the bends."""
        over = 0.9 * self._bore / self._pitch
        for lane, colour in enumerate(LANES[: len(self.pegs)]):
            shift = (lane - (len(self.pegs) - 1) / 2) * self._lane
            path = QPainterPath(self.hole(-1, lane))
            for street, along, sweep, out in (
                (0, self._last + over, -180, -shift),
                (1, -over, 180, shift),
            ):
                end, turn = self._spot(street, along), self._turn
                path.arcTo(grown(QRectF(end.x() - turn / 2, end.y(), turn, turn), out), 90, sweep)
            path.lineTo(self.hole(self.target) + QPointF(0, shift))
            painter.strokePath(
                path, QPen(QColor(colour), self._lane - self.unit, c=Qt.PenCapStyle.RoundCap)
            )

    def _draw_marks(self, painter: QPainter) -> None:
        unit, width = self.unit, self._breadth
        labels = {number: (str(number), QColor("#fbe7bb")) for number in range(10, self.target, 10)}
        for mark in self.marks:
            hole, name, colour = mark.hole, mark.name, MEDALS.get(mark.medal)
            spot = self.hole(hole)
            if colour:
                painter.setPen(QPen(colour.darker(220), unit))
                painter.setBrush(colour)
                painter.drawEllipse(spot, self._bore * 0.66, self._bore * 0.66)
                if self.hole(hole - 1).y() == spot.y():
                    labels.pop(hole - 1, None)
            else:
                way = -1 if (hole - 1) // self._street == 1 else 1
                spot += QPointF(way * min(self._pitch, self._bore * 2) * (1 + _GAP) / 2, 0)
                painter.setPen(QPen(QColor("#17110c"), 3.4 * unit, c=Qt.PenCapStyle.FlatCap))
                painter.drawLine(spot - QPointF(0, width / 2), spot + QPointF(0, width / 2))
            labels[hole] = f"{name} {hole}", (colour or QColor("#ffffff")).lighter(135)
        gap = self._turn - width
        for number, (text, ink) in labels.items():
            below = self.hole(number) + QPointF(-4 * self._bore, width / 2 + unit / 2)
            label = QRectF(below.x(), below.y(), 8 * self._bore, gap)
            draw_text(painter, label, text, min(12.5 * unit, gap * 0.8), ink, bold=True)

    def _draw_holes(self, painter: QPainter) -> None:
        radius = self._bore * (0.25, 0.21, 0.18)[len(self.pegs) - 1]
        painter.setPen(QPen(QColor("#6b4410"), self.unit))
        painter.setBrush(QColor("#f2c14e"))
        ring = max(self._bore * 0.83, self._breadth / 2 * (len(self.pegs) > 2))
        painter.drawEllipse(self.hole(self.target), ring, ring)
        numbers, lanes = range(-1, self.target + 1), range(len(self.pegs))
        holes = [self.hole(number, lane) for number in numbers for lane in lanes]
        painter.setPen(Qt.PenStyle.NoPen)
        for colour, drop in ((QColor(255, 248, 225, 200), 0.3), (QColor("#2b1406"), 0)):
            painter.setBrush(colour)
            for hole in holes:
                painter.drawEllipse(hole + QPointF(0, radius * drop), radius, radius)


def draw_peg(
    painter: QPainter, lane: int, foot: QPointF, size: float, lift: float = 0, sunk: float = 0
) -> None:
    """One that is wholly `sunk` shows little but its head, and so keeps off the board's labels."""
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(20, 6, 0, 110))
    painter.drawEllipse(
        foot + QPointF(size * 0.5 + lift / 2, size * 0.35), size * 1.05, size * 0.75
    )
    foot, tall = foot - QPointF(0, lift), 2 - 2 * sunk
    head = foot - QPointF(0, size * tall)
    stem = QLinearGradient(foot - QPointF(size * 0.6, 0), foot + QPointF(size * 0.6, 0))
    ball = QRadialGradient(head - QPointF(size, size) * 0.35, size * 1.45)
    for shade in (stem, ball):
        for at, colour in zip((0, 0.35, 1), PEGS[lane], strict=True):
            shade.setColorAt(at, QColor(colour))
    painter.setPen(QPen(QColor(PEGS[lane][-1]).darker(160), size / 10))
    painter.setBrush(stem)
    outline = ((-0.62, -tall), (0.62, -tall), (0.42, 0.15), (0, 0.36), (-0.42, 0.15))
    painter.drawPolygon(QPolygonF([foot + QPointF(x, y) * size for x, y in outline]))
    painter.setBrush(ball)
    if lane == 0:
        painter.drawEllipse(head, size, size)
    elif lane == 1:
        painter.drawRoundedRect(grown(QRectF(head, head), size * 0.92), size / 4, size / 4)
    else:
        # A pale head needs a firm edge to stand out from the maple.
        painter.setPen(QPen(QColor("#2b1406"), size / 5))
        corners = ((0, -1.25), (1.25, 0), (0, 1.25), (-1.25, 0))
        painter.drawPolygon(QPolygonF([head + QPointF(x, y) * size for x, y in corners]))
