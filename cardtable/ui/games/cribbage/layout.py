"""Where things lie on a cribbage table, for any size of window."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from cardtable.present.cribbage.details import CribbageDetails
from cardtable.present.scene import Scene, Zone
from cardtable.ui.table.art import TALL
from cardtable.ui.table.card import Place, row_of
from cardtable.ui.table.company import PORTRAIT
from cardtable.ui.table.furniture import in_a_row
from cardtable.ui.table.paint import unit_for

_ROOM_IN_THE_PLAY = 8  # cards
_IN_SIGHT = 0.66  # of a card's width, which is enough for a large rank and its suit
_LEFTWARDS, _UPWARDS = QPointF(-1, 0), QPointF(0, -1)


class CribbageLayout:
    """Designed at 1000 by 520 units: the board, then three rows of cards beside the words.

    Spare height enlarges the cards. Each seating lays out its own `rows`.
    """

    sizes: tuple[float, ...]  # of the cards that are turned face up
    hands: tuple[QRectF, ...]  # by place
    deck: QRectF
    play: QRectF
    count: QRectF
    crib: QRectF
    bubble: QRectF
    bubble_way = _LEFTWARDS

    def __init__(self, size: QSizeF, scene: Scene) -> None:
        self.scene = scene
        self.details: CribbageDetails = scene.details
        self.is_counting = bool(self.details.counting_caption)
        self.has_teams = len(scene.scores) < len(scene.faces)
        self.unit = unit = unit_for(size)
        width = min(size.width() - 36 * unit, 1180 * unit)
        left = (size.width() - width) / 2
        spare = max(0, size.height() - 520 * unit)
        self.tall = tall = unit + min(spare * 0.55 / 320, 0.24 * unit)
        self.air = air = min((spare - 320 * (tall - unit)) / 5, 22 * unit)
        top = (spare - 320 * (tall - unit) - 3 * air) / 2 + 9 * unit
        bottom = top + 182 * unit + 3 * air + 320 * tall
        side, self.gap = (236 if self.has_teams else 196) * unit, 16 * unit
        third_lane = (14 * unit + air / 2) * (len(scene.scores) > 2)

        self.board = QRectF(left, top, width - side - self.gap, 138 * unit + third_lane)
        self.score = QRectF(self.board.right() + self.gap, top, side, 141 * unit + third_lane)
        words = (0.38 if scene.is_over else 0.3) * width
        y = top + 154 * unit + air + third_lane * 0.7
        self.rows = QRectF(left, y, width - words - self.gap, bottom - y)
        self.column = QRectF(self.rows.right() + self.gap, y, words, bottom - y)
        self.button = self.column.adjusted(0, self.column.height() - 54 * unit, 0, 0)
        self.words = self.column.adjusted(0, 0, 0, -66 * unit)
        self.tools = self.words.adjusted(0, self.words.height() - 36 * unit, 0, 0)
        self.summary = self.words.adjusted(0, self.words.height() - 146 * unit, 0, -46 * unit)
        # The names of teams take two lines.
        self.summary.adjust(0, -14 * unit * self.has_teams, 0, 0)
        if scene.is_over:
            self.words.setBottom(self.summary.top() - 8 * unit)

    @property
    def on_deck(self) -> Place:
        return Place(*self.deck.center().toTuple(), self.deck.width(), shown=False)

    def label_on(self, place: int) -> QRectF:
        """It hangs from the foot of a hand, clear of even the large ranks and their suits."""
        hand = self.hands[place]
        label = QRectF(0, 0, min(hand.width(), 110 * self.unit), 21 * self.unit)
        label.moveCenter(hand.center())
        label.moveBottom(hand.bottom() + 8 * self.unit)
        return label

    def spread_the_crib(self) -> None:
        """Once it is full the hands are shorter, and leave it room to lie face up."""
        (crib,) = (zone.cards for zone in self.scene.zones if zone.role == "crib")
        if len(crib) > 2 and any(each.card for each in crib):
            self.crib.adjust(-30 * self.unit, 0, 0, 0)

    def cards_in(self, role: str, place: int = 0) -> int:
        zones = self.scene.zones
        return sum(len(each.cards) for each in zones if (each.role, each.place) == (role, place))

    def places(self, zone: Zone) -> list[Place]:
        number, is_up = len(zone.cards), any(each.card for each in zone.cards)
        match zone.role:
            case "hand":
                return row_of(number, self.hands[zone.place], 0.05 if is_up else -0.35)
            case "crib" if is_up:
                # The cards are made smaller, rather than hide each other's ranks.
                room = QRectF(self.crib)
                widest = room.width() / (1 + _IN_SIGHT * (number - 1))
                room.setTop(max(room.top(), room.bottom() - widest * TALL))
                return row_of(number, room, 0.05, layer=10)
            case "crib":
                return row_of(number, self.crib, -0.8, layer=10)
            case "counting":
                return row_of(number, self.play, 0.05, layer=20)
        return [self.on_deck._replace(shown=True, layer=30)] * number


class LayoutForTwo(CribbageLayout):
    """The players face each other, and the crib lies beside its owner."""

    def __init__(self, size: QSizeF, scene: Scene) -> None:
        super().__init__(size, scene)
        unit, tall, gap, rows = self.unit, self.tall, self.gap, self.rows
        is_counting, is_cut = self.is_counting, bool(self.details.starter_caption)
        # The cards being counted are the largest on the table, and have a caption above them.
        theirs = QRectF(rows.x(), rows.y(), rows.width(), 78 * tall)
        self.sizes = (
            112 * tall / TALL,
            130 * tall / TALL,
            min(142 * tall / TALL, rows.width() / 5.45),
        )
        card = self.sizes[2 if is_counting else 0]
        ours = QRectF(rows.x(), 0, rows.width(), (78 if is_counting else 130) * tall)
        ours.moveBottom(rows.bottom())
        middle = QRectF(rows.x(), 0, rows.width(), card * TALL)
        middle.moveCenter(
            QPointF(rows.center().x(), (theirs.bottom() + ours.top()) / 2 + 9 * unit * is_counting)
        )
        self.deck = QRectF(rows.x() + 4 * unit, middle.y(), card, middle.height())
        corner, face, small = 104 * unit, 84 * unit, theirs.height()
        self.shows_both_faces = is_counting or self.details.is_shared_table
        if self.shows_both_faces and not is_counting:
            ours.setTop(ours.bottom() - small)
        self.faces = tuple(
            QRectF(rows.x(), row.y() - 2 * unit, face, small) for row in (ours, theirs)
        )
        beside = theirs.adjusted(face + gap, 0, -corner - gap, 0)
        fan = min(beside.width() * 0.52, small / TALL * 4.2)
        # The starter's caption hangs into the hand's row, which has room to spare by then.
        self.hands = (
            QRectF(beside.x(), ours.y(), fan, ours.height())
            if self.shows_both_faces
            else ours.adjusted((card + 8 * unit) * is_cut, 0, -corner - gap, 0),
            QRectF(beside.x(), beside.y(), fan, small),
        )
        self.bubble = beside.adjusted(fan + 16 * unit, 4 * unit, 4 * unit, -10 * unit)
        if not self.cards_in("hand", 1):
            self.bubble.moveLeft(beside.x())
        y = theirs.y() if scene.dealer_place else rows.bottom() - small - 28 * unit
        self.crib = QRectF(rows.right() - corner, y, corner, small - 24 * unit * is_counting)
        self.crib.translate(0, 26 * unit * (is_counting and not scene.dealer_place))
        self.count = QRectF(0, 0, 72 * unit, 72 * unit)
        self.count.moveCenter(QPointF(self.crib.center().x(), middle.center().y() + 16 * unit))
        self.play = middle.adjusted(card + 26 * unit, 0, 0 if is_counting else -corner - gap, 0)
        self.spread_the_crib()
        if scene.dealer_place:
            self.bubble.setRight(min(self.bubble.right(), self.crib.x() - 8 * unit))
        else:
            self.hands[0].setRight(min(self.hands[0].right(), self.crib.x() - 8 * unit))

    def places(self, zone: Zone) -> list[Place]:
        if zone.role != "play":
            return super().places(zone)
        # Each lies a little towards whoever played it.
        row = zip(zone.cards, row_of(_ROOM_IN_THE_PLAY, self.play, layer=20), strict=False)
        towards = 7 * self.unit, -7 * self.unit
        return [place._replace(y=place.y + towards[each.place]) for each, place in row]


class LayoutForMore(CribbageLayout):
    """The other seats have a plate each along the top, clockwise from the left."""

    # In units: a plate's line for its name, and the room under the middle row for names.
    NAME_LINE, TAG_LINE = 24, 29

    def __init__(self, size: QSizeF, scene: Scene) -> None:
        super().__init__(size, scene)
        unit, gap, rows = self.unit, self.gap, self.rows
        others = len(scene.faces) - 1
        plate = min(rows.height() * 0.27, (98 if others > 2 else 112) * unit)
        top = in_a_row(QRectF(rows.x(), rows.y(), rows.width(), plate), [1] * others, 8 * unit)
        # When there is no card to choose, the bottom seat is like the others.
        self.is_at_rest = self.is_counting or scene.is_over
        corner, narrow = 104 * unit, (plate - self.NAME_LINE * unit) / PORTRAIT + 28 * unit
        spare = rows.height() - plate - (10 + self.TAG_LINE) * unit - self.air
        held = min(spare * 0.56, (rows.width() - corner - narrow) / 3.7 * TALL)
        counted = min(rows.height() - 2 * plate - 38 * unit - self.air, rows.width() / 5.45 * TALL)
        played = min(spare * 0.44, counted)
        self.sizes = played / TALL, held / TALL, counted / TALL

        ours = QRectF(rows.x(), 0, rows.width(), plate if self.is_at_rest else held)
        ours.moveBottom(rows.bottom())
        middle = QRectF(rows.x(), 0, rows.width(), counted if self.is_counting else played)
        lower = (9 if self.is_counting else -self.TAG_LINE / 2 + 4) * unit
        middle.moveCenter(QPointF(rows.center().x(), (top[0].bottom() + ours.y()) / 2 + lower))
        card = middle.height() / TALL
        self.deck = QRectF(rows.x() + 4 * unit, middle.y(), card, middle.height())
        self.count = QRectF(0, 0, 72 * unit, 72 * unit)
        self.count.moveCenter(QPointF(rows.right() - corner / 2, middle.center().y()))
        self.play = middle.adjusted(card + 26 * unit, 0, 0 if self.is_counting else -corner, 0)
        crib = min(ours.height() - 30 * unit, 72 * unit)
        self.crib = QRectF(rows.right() - corner, rows.bottom() - crib - 27 * unit, corner, crib)

        own = QRectF(rows.x(), 0, min(top[0].width(), 216 * unit), plate)
        own.moveBottom(rows.bottom())
        if not self.is_at_rest:
            own.setWidth(narrow)
        self.plates = own, *top
        self.faces = [self._portrait(each) for each in self.plates]
        fans = list(map(self._fan, self.plates, self.faces))
        if not self.is_at_rest:
            self.faces[0].moveRight(own.right() - 10 * unit)
            fans[0] = ours.adjusted(narrow + 10 * unit, 0, -corner - gap, 0)
        self.hands = tuple(fans)

        self.speaker = QRectF()
        if self.is_at_rest:
            self.spread_the_crib()
            # The plates have no room for a remark, so the speaker's face comes down beside it.
            self.speaker = QRectF(own.right() + 10 * unit, 0, 40 * unit, 48 * unit)
            self.speaker.moveTop(own.center().y() - 24 * unit)
            self.bubble = own.adjusted(0, 8 * unit, 0, -8 * unit)
            self.bubble.setRight(self.crib.x() - gap)
            self.bubble.setLeft(self.speaker.right() + 14 * unit)
        else:
            above = self.plates[scene.remark.place if scene.remark else 1]
            self.bubble = QRectF(0, above.bottom() + 14 * unit, 184 * unit, 76 * unit)
            self.bubble.moveLeft(max(above.center().x() - 92 * unit, self.deck.right() + 10 * unit))
            self.bubble_way = _UPWARDS

    def _portrait(self, plate: QRectF) -> QRectF:
        height = plate.height() - (self.NAME_LINE + 7) * self.unit
        y = plate.y() + (self.NAME_LINE + 2) * self.unit
        return QRectF(plate.x() + 9 * self.unit, y, height / PORTRAIT, height)

    def _fan(self, plate: QRectF, portrait: QRectF) -> QRectF:
        fan = plate.adjusted(0, self.NAME_LINE * self.unit, -5 * self.unit, -4 * self.unit)
        fan.setLeft(portrait.right() + 12 * self.unit)
        return fan

    def places(self, zone: Zone) -> list[Place]:
        number, place = len(zone.cards), zone.place
        if zone.role == "play":
            return row_of(max(number, 4), self.play, 0.08, layer=20)[:number]
        if zone.role not in ("hand", "spent"):
            return super().places(zone)
        spent, held = self.cards_in("spent", place), self.cards_in("hand", place)
        if place or self.is_at_rest:
            row = row_of(spent + held, self.hands[place], 0.05)
            return row[:spent] if zone.role == "spent" else row[spent:]
        # Cards already played are kept small and apart, so that none is taken for one to choose.
        room = self.hands[0]
        small = QRectF(room.x(), 0, 0, self.hands[1].height())
        small.setWidth(small.height() / TALL * (0.6 + 0.4 * spent) * bool(spent))
        small.moveBottom(room.bottom() - 4 * self.unit)
        if zone.role == "spent":
            return row_of(spent, small)
        return row_of(held, room.adjusted(small.width(), 0, 0, 0), 0.05)
