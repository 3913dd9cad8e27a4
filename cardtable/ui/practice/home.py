"""The home of Practice: a tile for each thing to do in the chosen game, saying how it stands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QPainter

from cardtable.coach.practice.making import DRILLS
from cardtable.play.update import SeenCards
from cardtable.present.games import GAMES
from cardtable.present.words import sentences
from cardtable.storage.practice import Activity
from cardtable.ui.practice.note import draw_mark
from cardtable.ui.table.art import TALL
from cardtable.ui.table.button import TableButton, even_labels
from cardtable.ui.table.card import CardItem, Place, spread
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import (
    CREAM,
    GOLD,
    LEFT,
    WRAP,
    Piece,
    draw_panel,
    draw_text,
    fit_in,
    unit_for,
)
from cardtable.ui.table.stage import Target
from cardtable.ui.table.tiles import TiledStage
from cardtable.ui.widgets.actions import make_action
from cardtable.ui.widgets.language import WORDS

# In units, at the usual text size.
_TITLE, _TEXT = 23, 17
# Text that is larger than this percentage needs the whole width of a tile.
_MOST_WITH_CARDS = 125


class Offer(NamedTuple):
    """This is what one tile says."""

    activity: Activity
    title: str
    text: str
    button: str
    cards: SeenCards
    share: float | None = None  # of the way through, for a bar
    is_done: bool = False  # for today, or for good
    was_missed: bool = False  # today
    is_open: bool = True

    @property
    def is_ticked(self) -> bool:
        """Everywhere else in Practice, a tick means a right answer."""
        return self.is_done and not self.was_missed


class _HomeText(Piece):
    def __init__(self, words: str, size: float, colour: QColor, flags: int) -> None:
        super().__init__()
        self.words, self._size, self._colour, self._flags = words, size, colour, flags

    def draw(self, painter: QPainter) -> None:
        size, is_bold = self._size * self.unit, self._colour is GOLD
        draw_text(painter, self.rect, self.words, size, self._colour, self._flags, bold=is_bold)


class _OfferTile(Piece):
    def __init__(self, offer: Offer, button: TableButton) -> None:
        super().__init__()
        self.offer, self.button = offer, button
        self.cards = [CardItem(card, Place(0, 0, 1)) for card in offer.cards]
        self._title = self._text = self._bar = QRectF()
        self.sizes = 0, 0  # of the title and the text, which all the tiles share

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        self.button.setText(offer.button)
        self.button.setAccessibleName(f"{offer.button}, {offer.title}")
        self.button.setAccessibleDescription(offer.text)
        self.button.setEnabled(offer.is_open)

    def put(self, rect: QRectF, unit: float) -> None:
        super().put(rect, unit)
        body = rect.adjusted(14 * unit, 48 * unit, -14 * unit, -58 * unit)
        fan = body.width() * 36 / LOOK.text_size  # larger text takes room from the cards
        width = min(body.height() * 0.94 / TALL, fan * 0.64)
        middles = spread(body.x() + fan / 2, fan, width, len(self.cards), -0.5)
        has_cards = LOOK.text_size <= _MOST_WITH_CARDS
        for layer, (item, x) in enumerate(zip(self.cards, middles, strict=True)):
            item.rest(Place(x, body.center().y(), width, item.card is not None, layer))
            item.setVisible(has_cards)
        beside = body.adjusted(fan + 12 * unit, 0, 0, 0)
        self._text = beside if has_cards else body
        self._bar = QRectF(body.x(), rect.bottom() - 35 * unit, fan, 8 * unit)
        self._title = QRectF(body.x(), rect.y() + 8 * unit, body.width(), 34 * unit)
        self._title.adjust(0, 0, -30 * unit * self.offer.is_ticked, 0)
        room = body if self.offer.share is None else beside
        wide = min(1.9 * LOOK.text_size * unit, room.width()) if has_cards else room.width()
        self.button.put(QRectF(body.right() - wide, rect.bottom() - 50 * unit, wide, 38 * unit))

    def largest_sizes(self) -> tuple[int, int]:
        offer, unit = self.offer, self.unit
        title = fit_in(self._title, offer.title, _TITLE * unit, LEFT, bold=True)
        return title.size, fit_in(self._text, offer.text, _TEXT * unit, LEFT | WRAP).size

    def spoken(self) -> str:
        return sentences(self.offer.title, self.offer.text)

    def draw(self, painter: QPainter) -> None:
        rect, unit, offer = self.rect, self.unit, self.offer
        draw_panel(painter, rect, unit)
        line, (title, text) = self._title, self.sizes
        draw_text(painter, line, offer.title, _TITLE * unit, GOLD, LEFT, bold=True, largest=title)
        if offer.is_ticked:
            centre = QPointF(rect.right() - 26 * unit, line.center().y())
            draw_mark(painter, centre, 12 * unit, is_right=True)
        draw_text(painter, self._text, offer.text, _TEXT * unit, CREAM, LEFT | WRAP, largest=text)
        if offer.share is not None:
            bar = QRectF(self._bar)
            painter.setPen(Qt.PenStyle.NoPen)
            begun = max(offer.share * bar.width(), bar.height() * (offer.share > 0))
            for width, colour in ((bar.width(), QColor(255, 255, 255, 60)), (begun, GOLD)):
                painter.setBrush(colour)
                bar.setWidth(width)
                painter.drawRoundedRect(bar, 4 * unit, 4 * unit)


class PracticeHome(TiledStage):
    """`news` says how the last round went, and `latest` is where the outline begins."""

    chosen = Signal(object)  # an Activity
    game_chosen = Signal(str)
    closed = Signal()

    def __init__(
        self, kind: str, offers: Sequence[Offer], news: str, back: str, latest: Activity | None
    ) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Practice"))
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.kind, self._latest = kind, latest
        self.heading = self.add(_HomeText(self.tr("Practice"), 34, GOLD, LEFT))
        calm = self.tr("Nothing here counts in your statistics, so try whatever you like.")
        self.news = self.add(_HomeText(news or calm, 19, GOLD if news else CREAM, LEFT | WRAP))
        self._outcome = news
        self.games = {each: self._game_button(each) for each in GAMES if each in DRILLS}
        self.tiles = {each.activity: self._make_tile(each) for each in offers}
        self.back = self.add_button(back, self.closed.emit)
        self._actions = [
            [
                make_action(self, each.title, self.tiles[each.activity].button.click)
                for each in offers
            ],
            [make_action(self, back, self.closed.emit, "Esc")],
        ]
        self.show_offers(offers)

    def _game_button(self, kind: str) -> TableButton:
        title = GAMES[kind].title(WORDS)
        button = self.add_button(title, partial(self.game_chosen.emit, kind))
        button.gold = kind == self.kind
        said = self.tr("Practising {game}") if button.gold else self.tr("Switch to {game}")
        button.setAccessibleName(said.format(game=title))
        return button

    def _make_tile(self, offer: Offer) -> _OfferTile:
        act: Callable[[], None] = partial(self.chosen.emit, offer.activity)
        tile = _OfferTile(offer, self.add_button("", act))
        for item in tile.cards:
            self.add(item)
        return self.add(tile)

    def show_offers(self, offers: Sequence[Offer]) -> None:
        """The gold button is the first thing that is still to be done."""
        wanted = next((each for each in offers if each.is_open and not each.is_done), None)
        for offer, action in zip(offers, self._actions[0], strict=True):
            tile = self.tiles[offer.activity]
            tile.show_offer(offer)
            tile.button.gold = offer is wanted
            action.setEnabled(offer.is_open)
        if self.isVisible():
            self.arrange()
        self.expose()

    def enter(self) -> None:
        tiles = self.tiles.values()
        latest = self.tiles.get(self._latest) if self._latest else None
        if latest and latest.offer.is_open and not latest.offer.is_done:
            self.set_focus(latest.button)
        else:
            self.set_focus(next((each.button for each in tiles if each.button.gold), self.back))
        self.tell(self._outcome)
        self.say(self.tr("Choose what to practise: click it, or use the arrow keys and Enter."))

    def commands(self) -> list[list[QAction]]:
        return self._actions

    def targets(self) -> list[Target]:
        buttons = (each.button for each in self.tiles.values() if each.offer.is_open)
        return [*self.games.values(), *buttons, self.back]

    def arrange(self) -> None:
        width, height = self.sceneRect().size().toTuple()
        unit = unit_for(self.sceneRect().size())
        room = QRectF(
            0, 0, min(width - 40 * unit, 1150 * unit), min(height - 20 * unit, 590 * unit)
        )
        room.moveCenter(self.sceneRect().center())
        gap, wide = 14 * unit, (140 + 0.6 * LOOK.text_size) * unit
        left = room.right() - len(self.games) * (wide + gap) + gap
        self.heading.put(QRectF(room.x(), room.y(), left - room.x() - gap, 46 * unit), unit)
        for place, button in enumerate(self.games.values()):
            button.put(QRectF(left + place * (wide + gap), room.y() + 3 * unit, wide, 40 * unit))
        foot = QRectF(room.x(), room.bottom() - 44 * unit, room.width() - wide - gap, 44 * unit)
        self.news.put(foot, unit)
        self.back.put(QRectF(room.right() - wide, foot.y() + 3 * unit, wide, 38 * unit))
        grid = room.adjusted(0, 46 * unit + gap, gap, -44 * unit)
        tiles, half = [*self.tiles.values()], (len(self.tiles) + 1) // 2
        for down, row in enumerate((tiles[:half], tiles[half:])):
            cell = QRectF(0, 0, grid.width() / len(row), grid.height() / 2)
            for across, tile in enumerate(row):
                cell.moveTo(grid.x() + across * cell.width(), grid.y() + down * cell.height())
                tile.put(cell.adjusted(0, 0, -gap, -gap), unit)
        self._even_the_letters(tiles)

    def _even_the_letters(self, tiles: Sequence[_OfferTile]) -> None:
        """Large text would otherwise grow most wherever there is least to say."""
        titles, texts = zip(*(each.largest_sizes() for each in tiles), strict=True)
        for tile in tiles:
            tile.sizes = min(titles), min(texts)
        even_labels([*self.games.values(), *(each.button for each in tiles), self.back])

    def tile_buttons(self) -> list[tuple[QRectF, TableButton]]:
        return [(tile.rect, tile.button) for tile in self.tiles.values()]
