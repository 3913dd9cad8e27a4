"""Analyse's pictures of cards: the deck to click them from, and the places that they go to."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from cardtable.rules.cards import Card, Cards, Rank, Suit, rank_name
from cardtable.ui.table.art import BLUR, CORNER, TALL, card_picture, card_shadow, draw_token
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import (
    CREAM,
    GOLD,
    INK,
    LEFT,
    draw_sharp,
    draw_text,
    font_of,
    grown,
    ratio_of,
)
from cardtable.ui.widgets.language import WORDS

_SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.NONE)
# For a card 1 wide: the corner that holds its rank and suit, and the step when none overlaps.
_INDEX_WIDTH, _INDEX_HEIGHT, _APART = 0.3, 0.54, 1.07
_OVERLAPPED = 0.42  # the step between cards that share their row with the cards played
_GAP = 0.4  # between two groups of places
# Widths go in steps of this many pixels, so that resizing seldom draws a deck afresh.
_GRAIN = 4
_NARROWEST = 40  # pixels; a card shrinks no further to make room for a title
_SHADE, _EDGE = QColor(4, 32, 18, 190), QColor(60, 50, 30, 170)
_ARROWS = {
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
}


class _CardButton(QAbstractButton):
    """An unpainted button over a card, for the mouse, the keyboard and screen readers."""

    stepped = Signal(int, int)  # rows down, and places to the right

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Its parent draws the card."""

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click has already acted."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self.stepped.emit(*_ARROWS[Qt.Key(event.key())])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


class _CardRows(QWidget):
    """Rows of card buttons. Tab stops once in each row, and the arrows move among them all."""

    chosen = Signal(int)  # counting through the rows

    def __init__(self, most: int) -> None:
        super().__init__()
        # All are made at once, so that their place in the dialog's tab order is settled.
        self.buttons = [_CardButton(self) for _ in range(most)]
        for number, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._choose, number))
            button.stepped.connect(partial(self._step, number))
        self._rows: list[range] = []
        self._column = 0
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        raise NotImplementedError

    def _choose(self, number: int) -> None:
        self.chosen.emit(number)

    def _set_rows(self, lengths: Sequence[int]) -> None:
        starts = [sum(lengths[:row]) for row in range(len(lengths))]
        self._rows = [range(at, at + length) for at, length in zip(starts, lengths, strict=True)]
        for button in self.buttons[: sum(lengths)]:
            button.show()
        for button in self.buttons[sum(lengths) :]:
            if button.hasFocus():
                self.buttons[sum(lengths) - 1].setFocus()
            button.hide()
        self._set_the_stops()

    def _set_the_stops(self) -> None:
        stops = [row[min(self._column, len(row) - 1)] for row in self._rows]
        for number, button in enumerate(self.buttons):
            policy = Qt.FocusPolicy.TabFocus if number in stops else Qt.FocusPolicy.NoFocus
            button.setFocusPolicy(policy)

    def _step(self, number: int, down: int, across: int) -> None:
        now = next(place for place, row in enumerate(self._rows) if number in row)
        row = self._rows[(now + down) % len(self._rows)]
        self._column = (min(self._rows[now].index(number), len(row) - 1) + across) % len(row)
        self._set_the_stops()
        self.buttons[row[self._column]].setFocus(Qt.FocusReason.OtherFocusReason)

    def _outline_the_focus(self, painter: QPainter) -> None:
        for button in self.buttons:
            if button.isVisible() and (button.hasFocus() or button.underMouse()):
                painter.setPen(QPen(QColor("#1f8fff") if button.hasFocus() else GOLD, 3))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(grown(QRectF(button.geometry()), -1.5), 5, 5)


class DeckPicker(_CardRows):
    """The deck, fanned in racks so that each card's corner shows. Cards in use are shaded."""

    _MOST = 52

    def __init__(self) -> None:
        super().__init__(self._MOST)
        self.setAccessibleName(self.tr("The deck"))
        self.deck: Cards = ()
        self.taken: Collection[Card] = ()
        self._width = 0.0

    def minimumSizeHint(self) -> QSize:
        return QSize(13 * 30, 4 * 30)

    def lay_out(self, deck: Cards, taken: Collection[Card]) -> None:
        is_whole = len(deck) == self._MOST

        def place(card: Card) -> tuple[int, int]:
            is_high = card.rank is Rank.ACE and not is_whole
            return _SUIT_ORDER.index(card.suit), Rank.JOKER if is_high else card.rank

        self.deck, self.taken = tuple(sorted(deck, key=place)), taken
        half = len(deck) // 2
        self._set_rows([len(deck) // 4] * 4 if is_whole else [half, len(deck) - half])
        for card, button in zip(self.deck, self.buttons, strict=False):
            button.setAccessibleName(WORDS.card_name(card))
            button.setAccessibleDescription(self.tr("Chosen") if card in taken else "")
        self._arrange()

    def rect_of(self, card: Card) -> QRectF:
        """The part of it that shows."""
        return QRectF(self.buttons[self.deck.index(card)].geometry())

    def _arrange(self) -> None:
        if not self._rows:
            return
        across, rack = max(map(len, self._rows)), self.height() / len(self._rows)
        widest = self.width() / (1 + 1.5 * _INDEX_WIDTH * (across - 1))
        self._width = width = (
            min(self.width() / across - 1, (rack - 4) / TALL)
            if LOOK.large_index
            else _in_steps(min(widest, (rack - 4) / _INDEX_HEIGHT))
        )
        step, height = (self.width() - width) / (across - 1), min(rack - 4, width * TALL)
        for number, row in enumerate(self._rows):
            for column, place in enumerate(row):
                left = round(column * step)
                right = left + width if place == row[-1] else round((column + 1) * step)
                shows = QRectF(left, round(number * rack), min(width, right - left), height)
                self.buttons[place].setGeometry(shows.toRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        width = self._width
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for card, button in zip(self.deck, self.buttons, strict=False):
                shows = QRectF(button.geometry())
                whole = QRectF(shows.x(), shows.y(), width, width * TALL)
                painter.setClipRect(QRectF(0, shows.y(), self.width(), shows.height()))
                if LOOK.large_index:
                    # That deck's suit lies too far down the card to show in a rack.
                    painter.setOpacity(0.25 if card in self.taken else 1)
                    draw_token(painter, card, whole)
                    painter.setOpacity(1)
                else:
                    _draw_card(painter, card, whole, is_shaded=card in self.taken)
            painter.setClipping(False)
            self._outline_the_focus(painter)


class PlaceGroup(NamedTuple):
    """A group is the places of a hand, of a turned card or of the cards played, under a title."""

    title: str
    cards: Sequence[Card | Rank | None]  # a bare rank has no suit yet
    shaded: Collection[int] = ()
    room: int = 0  # for so many cards, so that the first few to come move nothing
    does: str = ""  # what a click on one of its cards says, if it does not take it back


class CardPlaces(_CardRows):
    """The cards told so far, with an outline for each still to come. The next one is gold."""

    _MOST = 32

    def __init__(self) -> None:
        super().__init__(self._MOST)
        self.groups: Sequence[PlaceGroup] = ()
        self._next: int | None = None
        self._rects: list[QRectF] = []
        self.titles: list[QRectF] = []

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height() + 84)

    def lay_out(self, groups: Sequence[PlaceGroup], next_place: int | None) -> None:
        self.groups, self._next, room = [], next_place, self._MOST
        for group in groups:
            self.groups.append(group._replace(cards=group.cards[:room]))
            room -= len(self.groups[-1].cards)
        self._set_rows([self._MOST - room])
        places = [(group, card) for group in self.groups for card in group.cards]
        for (group, card), button in zip(places, self.buttons, strict=False):
            name = self.tr("empty") if card is None else _spoken(card)
            button.setAccessibleName(WORDS.said_by(group.title, name))
            does = self.tr("Put the next card here") if card is None else self.tr("Take it back")
            does = group.does or does
            button.setAccessibleDescription(does)
            button.setToolTip(does)
        self._arrange()

    def _arrange(self) -> None:
        """The cards played get a row of their own, if the cards can then be larger."""
        if not self.groups:
            return
        groups = self.groups
        ways = [[groups], [groups[:-1], groups[-1:]]] if len(groups) > 2 else [[groups]]
        rows = max(ways, key=self._widest)
        width, line = self._widest(rows), self.fontMetrics().height() * 1.25
        self._rects, self.titles = [], []
        top = (self.height() - len(rows) * (line + width * TALL + 4)) / 2
        for row in rows:
            x, step = 2.0, _APART
            while step > _OVERLAPPED and not self._fits(row, width, step):
                step = max(_OVERLAPPED, step - 0.02)
            spans = self._spans(row, width, step)
            # On a screen too small even for that, the titles give way.
            squeeze = min(1, self._room_for(row, width) / sum(spans))
            for group, span in zip(row, spans, strict=True):
                self.titles.append(QRectF(x, top, span * squeeze + _GAP * width * 0.7, line))
                self._rects += [
                    QRectF(
                        round(x + step * squeeze * width * place),
                        round(top + line),
                        width,
                        width * TALL,
                    )
                    for place in range(len(group.cards))
                ]
                x += span * squeeze + _GAP * width
            self.titles[-1].setRight(self.width())
            top += line + width * TALL + 4
        cards = [card for group in self.groups for card in group.cards]
        showing = [QRectF(rect) for rect in self._rects]
        for number, (before, rect) in enumerate(pairwise(self._rects)):
            # An empty place lies under the card before it, and any other place lies over it.
            if rect.intersects(before) and cards[number] and not cards[number + 1]:
                showing[number + 1].setLeft(before.right())
            elif rect.intersects(before):
                showing[number].setRight(max(rect.left(), showing[number].left() + 4))
        for shows, button in zip(showing, self.buttons, strict=False):
            button.setGeometry(shows.toRect())
        self.update()

    def _spans(self, row: Sequence[PlaceGroup], width: float, step: float) -> list[float]:
        """A group is at least as wide as its title, so that every title has the same size."""
        titles = QFontMetricsF(font_of(self.fontInfo().pixelSize(), bold=True))
        return [
            max(
                width * (1 + step * (max(group.room, len(group.cards)) - 1)),
                titles.horizontalAdvance(group.title) + 2,
            )
            for group in row
        ]

    def _room_for(self, row: Sequence[PlaceGroup], width: float) -> float:
        return self.width() - 4 - _GAP * width * (len(row) - 1)

    def _fits(self, row: Sequence[PlaceGroup], width: float, step: float) -> bool:
        return sum(self._spans(row, width, step)) <= self._room_for(row, width)

    def _widest(self, rows: Sequence[Sequence[PlaceGroup]]) -> float:
        line = self.fontMetrics().height() * 1.25
        step = _OVERLAPPED if len(self.groups) > 2 else _APART
        width = _in_steps((self.height() / len(rows) - line - 4) / TALL)
        while width > _NARROWEST and not all(self._fits(row, width, step) for row in rows):
            width -= _GRAIN
        return width

    def paintEvent(self, event: QPaintEvent) -> None:
        usual = self.fontInfo().pixelSize() * 100 / LOOK.text_size
        places = [
            (card, place in group.shaded)
            for group in self.groups
            for place, card in enumerate(group.cards)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for group, title in zip(self.groups, self.titles, strict=True):
                draw_text(painter, title, group.title, usual, GOLD, LEFT, bold=True)
            empty = [number for number, (card, _) in enumerate(places) if card is None]
            for number in sorted(empty, key=lambda each: each == self._next):
                _draw_empty_place(painter, self._rects[number], is_next=number == self._next)
            for (card, is_shaded), rect in zip(places, self._rects, strict=True):
                if card:
                    _draw_card(painter, card, rect, is_shaded=is_shaded)
            if self._next in empty:
                shows = QRectF(self.buttons[self._next].geometry())
                draw_text(painter, shows, "+", shows.width() * 70 / LOOK.text_size, GOLD)
            self._outline_the_focus(painter)


def _in_steps(width: float) -> float:
    return max(1, width // _GRAIN) * _GRAIN


def _spoken(card: Card | Rank) -> str:
    if isinstance(card, Card):
        return WORDS.card_name(card)
    return WORDS.card_language().rank_words()[card - 1]


def _draw_card(painter: QPainter, card: Card | Rank, rect: QRectF, *, is_shaded: bool) -> None:
    width, ratio = rect.width(), ratio_of(painter)
    margin, corner = 2 * BLUR * width, CORNER * width
    draw_sharp(painter, rect.topLeft() - QPointF(margin, margin), card_shadow(width, ratio))
    painter.setPen(Qt.PenStyle.NoPen)
    if isinstance(card, Card):
        draw_sharp(painter, rect.topLeft(), card_picture(card, width, ratio))
    else:
        painter.setBrush(QColor("#fffdf6"))
        painter.drawRoundedRect(rect, corner, corner)
        index = QRectF(rect.x() + 2, rect.y() + 2, width * _OVERLAPPED - 3, width * 0.44)
        draw_text(painter, index, rank_name(card), width * 30 / LOOK.text_size, INK, bold=True)
    # The edge tells overlapping cards apart.
    painter.setPen(QPen(_EDGE, 1))
    painter.setBrush(_SHADE if is_shaded else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(grown(rect, -0.5), corner, corner)


def _draw_empty_place(painter: QPainter, rect: QRectF, *, is_next: bool) -> None:
    corner = CORNER * rect.width()
    faint = QColor(CREAM.red(), CREAM.green(), CREAM.blue(), 130)
    painter.setPen(QPen(GOLD, 3) if is_next else QPen(faint, 1.5, Qt.PenStyle.DashLine))
    painter.setBrush(QColor(9, 36, 22))
    painter.drawRoundedRect(grown(rect, -1.5), corner, corner)
