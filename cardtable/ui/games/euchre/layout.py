"""Where things lie on the Euchre table, for any size of window and any number of seats."""

from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from cardtable.ui.table.art import TALL
from cardtable.ui.table.card import Place, row_of
from cardtable.ui.table.paint import band, unit_for

BOTTOM, LEFT_EDGE, TOP, RIGHT_EDGE = range(4)
# By the number of seats: the edge of the table at which each place is.
_EDGES = {
    2: (BOTTOM, TOP),
    3: (BOTTOM, LEFT_EDGE, RIGHT_EDGE),
    4: (BOTTOM, LEFT_EDGE, TOP, RIGHT_EDGE),
}
# And where each place's card lies in a trick, in card widths from the middle.
_TRICK = {
    2: ((-0.55, 0.24), (0.55, -0.24)),
    3: ((0, 0.3), (-1.1, -0.3), (1.1, -0.3)),
    4: ((0, 0.74), (-1.14, 0), (0, -0.74), (1.14, 0)),
}
# The most cards of an open kitty that lie in one row.
_SMALL_KITTY = 5


class EuchreLayout:
    """Designed at 1000 by 520 units. Spare height makes the cards larger."""

    def __init__(
        self,
        size: QSizeF,
        seats: int,
        *,
        buried: int,
        reminders: int,
        is_over: bool,
        has_two_rows: bool,
    ) -> None:
        """`buried` is the number of the kitty's cards that lie face up.

        `reminders` is the number of places taken under the suit led.
        """
        self.edges, self._trick = _EDGES[seats], _TRICK[seats]
        self.unit = unit = unit_for(size)
        tall = min(size.height() / 520, unit * 1.3)
        width = min(size.width() - 28 * unit, 1180 * unit)
        height = min(size.height() - 22 * tall, 620 * tall)
        whole = QRectF(0, 0, width, height)
        whole.moveCenter(QPointF(size.width() / 2, size.height() / 2))
        left, top, right, bottom = whole.left(), whole.top(), whole.right(), whole.bottom()
        x = whole.center().x()
        side, plate = 204 * unit, 74 * unit

        self.hand_card = min(108 * tall, (width - 2 * side - 28 * unit) / 5.12)
        self.small_card = 54 * tall
        fan = QSizeF(150 * unit, self.small_card * TALL)
        south = QRectF(left + side + 14 * unit, bottom - self.hand_card * TALL, 0, 0)
        south.setBottomRight(QPointF(right - side - 14 * unit, bottom))
        north = QRectF(QPointF(x + 38 * unit, top), fan)
        self.middle = QPointF(x, (max(north.bottom(), top + plate) + south.top()) / 2)

        self.scores = QRectF(left, top, 252 * unit, 130 * unit)
        self.led = QRectF(right - side, top, side, 42 * unit)
        self.turned = self.led.translated(0, 46 * unit)
        self.gone_under = self.turned.translated(0, 46 * unit)
        self.trump = QRectF(x - 160 * unit, top, 320 * unit, 62 * unit)
        self._lay_out_the_kitty(buried, seats, tall)
        y = (self.scores.bottom() + south.top() - fan.height() - plate - 48 * unit) / 2
        west = QRectF(QPointF(left + (side - fan.width()) / 2, y), fan)
        hands = (south, west, north, west.translated(width - side, 0))
        below = QRectF(left, west.bottom() + 13 * unit, side, plate)
        plates = (
            QRectF(left, south.top(), side, south.height()),
            below,
            QRectF(x + 24 * unit - side, top + max(0, fan.height() - plate) / 2, side, plate),
            below.translated(width - side, 0),
        )
        self.hands = [hands[edge] for edge in self.edges]
        self.plates = [plates[edge] for edge in self.edges]
        self.hint = self.plates[BOTTOM].translated(width - side, 0).adjusted(0, -14 * unit, 0, 0)
        # A long reason reaches up to the player on the right, who moves up for a longer one.
        corner_ends = (self.led, self.turned, self.gone_under)[reminders].bottom()
        if buried:
            corner_ends = max(corner_ends, self._buried.bottom())
        self._most_lift = max(0, west.top() - corner_ends - 4 * unit)
        clear = below.bottom() + 10 * unit
        # Only text that would still be hard to read covers the plate, and never a hand.
        tops = (clear, clear - self._most_lift, west.bottom() + 2 * unit - self._most_lift)
        self.taller_hints = [self.hint.adjusted(0, min(0, y - self.hint.y()), 0, 0) for y in tops]
        self.corner = self.plates[BOTTOM].translated(width - side, 0)
        self.progress = QRectF(self.corner.x(), bottom - 80 * unit, side, 80 * unit)
        self.tools = QRectF(south.x(), bottom - 44 * unit, south.width(), 40 * unit)

        reach = QPointF(250 * unit, (south.top() - north.bottom()) / 2 - 8 * unit)
        self.ring = QRectF(self.middle - reach, self.middle + reach)
        self.trick_card = min(92 * tall, (self.ring.height() - 20 * unit) / 2.88)
        # Fewer cards in a trick can be larger.
        self.played_card = self.trick_card
        if seats < 4:
            self.played_card = min(self.hand_card, (self.ring.height() - 30 * unit) / 2)
        self.buttons = QRectF(x - 262 * unit, self.ring.bottom() - 57 * unit, 524 * unit, 48 * unit)
        self.question = QRectF(
            self.buttons.x(), self.buttons.y() - 58 * unit, 524 * unit, 54 * unit
        )
        self.next_step = self.buttons.adjusted(166 * unit, 0, -166 * unit, 0)
        self.kitty = self.at(QPointF(x, (self.ring.top() + self.question.top()) / 2 + 4 * unit))
        self.under = QRectF(self.kitty.rect.right() + 22 * unit, 0, 176 * unit, 62 * tall * TALL)
        self.under.setHeight(min(self.under.height(), 100 * unit))
        self.under.moveBottom(min(self.kitty.rect.bottom(), self.question.top() - 4 * unit))
        self.notice = QRectF(x - 240 * unit, 0, 480 * unit, 150 * unit)
        self.notice.moveBottom(min(self.buttons.y() - 18 * unit, self.middle.y() + 75 * unit))
        self.summary = QRectF(self.notice.x(), 0, self.notice.width(), 128 * unit)
        if is_over:
            self.next_step.moveBottom(self.tools.top() - 14 * unit)
            self.summary.moveBottom(self.next_step.top() - 14 * unit)
            self.notice.moveBottom(self.summary.top() - 8 * unit)
        else:
            # A second click on Next Hand must not land on a bid.
            self.tools.moveTop(self.buttons.top() + 6 * unit)
            self.next_step.moveTop(south.top() + 8 * unit)
        self.notice.setTop(max(self.notice.top(), self.scores.bottom() + 6 * unit))
        if has_two_rows:
            for rect in (self.buttons, self.question, self.under):
                rect.translate(0, -30 * unit)
            self.kitty = self.kitty._replace(
                y=self.kitty.y - 18 * unit, width=self.trick_card * 0.7
            )
        self.under.setTop(max(self.under.top(), north.bottom() + 27 * unit))
        self.under_caption = QRectF(self.under.x(), 0, self.under.width(), 22 * unit)
        self.under_caption.moveBottom(self.under.top() - 2 * unit)

    def make_way_for(self, hint: QRectF) -> None:
        """The plate on the right says who dealt and who passed, which a hint often speaks of."""
        if RIGHT_EDGE in self.edges and hint.top() < self.plates[-1].bottom() + 9 * self.unit:
            for rect in (self.hands[-1], self.plates[-1]):
                rect.translate(0, -self._most_lift)

    def _lay_out_the_kitty(self, cards: int, seats: int, tall: float) -> None:
        """Fewer seats leave more cards over, and an empty edge of the table to spread them on."""
        unit, room = self.unit, QRectF(self.gone_under)
        room.setHeight(42 * tall)
        self._kitty_rows = 1
        if seats == 2:
            self._kitty_rows = ceil(cards / 6)
            room.setHeight(self._kitty_rows * 51 * tall)
            room.translate(0, 20 * unit)
            self.buried_caption = QRectF(room.x(), self.gone_under.y(), room.width(), 18 * unit)
        else:
            if seats == 3 and cards:
                self._kitty_rows = 2
                self.trump.moveLeft(self.scores.right() + 8 * unit)
                self.trump.setWidth(232 * unit)
                room = QRectF(self.trump.topRight(), self.led.topLeft())
                room.adjust(56 * unit, 0, -8 * unit, 84 * tall)
            elif cards <= _SMALL_KITTY:
                room.setLeft(room.right() - room.width() * 0.72)
            wide = (50 if seats == 3 else 70) * unit
            self.buried_caption = room.adjusted(-wide, 0, -room.width() - 2, 0)
        self._buried = room

    def spread_the_kitty(self, cards: int, *, has_progress: bool) -> None:
        """Its cards can be read in the bottom corner, when little else is there."""
        unit, room = self.unit, QRectF(self.corner)
        if has_progress:
            room.setBottom(self.progress.top() - 4 * unit)
        if RIGHT_EDGE not in self.edges:
            most = room.bottom() - self._buried.top()
            self._buried.setHeight(min(most, self._kitty_rows * self.small_card * TALL))
        elif cards <= _SMALL_KITTY or not has_progress:
            self._buried, self._kitty_rows = room, 1 + (cards > _SMALL_KITTY)
            room.setHeight(min(room.height(), self._kitty_rows * 1.2 * self.small_card * TALL))
            self.buried_caption = QRectF(room.x(), room.y() - 24 * unit, room.width(), 22 * unit)

    def buried(self, cards: int) -> list[Place]:
        """The places of a kitty that lies face up."""
        rows, places = self._kitty_rows, list[Place]()
        for row in range(rows):
            room = band(self._buried, row / rows, (row + 1 - 0.04 * (rows > 1)) / rows)
            places += row_of(ceil((cards - len(places)) / (rows - row)), room, -0.4)
        return places

    def played(self, place: int) -> Place:
        """That player's card in a trick."""
        spot = self.middle + QPointF(*self._trick[place]) * self.played_card
        return Place(spot.x(), spot.y(), self.played_card)

    def bubble(self, place: int, *, has_cards: bool) -> tuple[QRectF, QPointF]:
        """Where that player's cards would be, or else beside them; and which way it points."""
        unit, fan, plate, edge = self.unit, self.hands[place], self.plates[place], self.edges[place]
        if edge == TOP and has_cards:
            under = QRectF(self.scores.right() + 8 * unit, plate.bottom() + 13 * unit, 0, 78 * unit)
            under.setRight(self.kitty.rect.left() - 12 * unit)
            return under, QPointF(0, -1)
        if edge == TOP:
            return QRectF(fan.x(), plate.y(), 205 * unit, plate.height()), QPointF(-1, 0)
        rect = QRectF(plate.x(), fan.y(), plate.width(), fan.height() - 8 * unit)
        if has_cards:
            way = QPointF(-1 if edge == LEFT_EDGE else 1, 0)
            return rect.translated(-way * (plate.width() - 8 * unit)), way
        return rect, QPointF(0, 1)

    def at(self, point: QPointF) -> Place:
        return Place(point.x(), point.y(), self.trick_card)

    def with_player(self, place: int) -> Place:
        """Out of sight, at that player's elbow."""
        centre = self.plates[place].center()
        return Place(centre.x(), centre.y(), self.small_card * 0.6, shown=False)
