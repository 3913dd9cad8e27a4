"""The title screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QAction, QPainter

from cardtable.present.games import GAMES, Listing
from cardtable.present.words import sentences
from cardtable.rules.cards import read_cards
from cardtable.storage.household import VISITOR
from cardtable.storage.settings import TEXT_SIZES
from cardtable.ui.platform.host import Host
from cardtable.ui.table.art import TALL, picture
from cardtable.ui.table.button import TableButton, even_labels
from cardtable.ui.table.card import CardItem, Place, spread
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    GOLD,
    WRAP,
    Piece,
    draw_panel,
    draw_sharp,
    draw_text,
    ratio_of,
    unit_for,
)
from cardtable.ui.table.stage import Target
from cardtable.ui.table.tiles import TiledStage
from cardtable.ui.widgets.actions import make_action, shortened
from cardtable.ui.widgets.language import WORDS

MOST_FACES = 11


class _Banner(Piece):
    def draw(self, painter: QPainter) -> None:
        art = picture("art/title", self.rect.width(), self.rect.height(), ratio_of(painter))
        draw_sharp(painter, self.rect.topLeft(), art)


class _Tile(Piece):
    def __init__(self, listing: Listing, text: str, play: TableButton) -> None:
        super().__init__()
        self.listing, self.text, self.play = listing, text, play
        self.new: TableButton | None = None
        self.cards = [CardItem(card, Place(0, 0, 1)) for card in read_cards(listing.emblem)]

    def put(self, rect: QRectF, unit: float) -> None:
        super().put(rect, unit)
        height = rect.height() - 172 * unit - self._extra
        middles = spread(
            rect.center().x(), rect.width() * 0.78, height / TALL, len(self.cards), -0.3
        )
        for layer, (item, x) in enumerate(zip(self.cards, middles, strict=True)):
            item.rest(Place(x, rect.y() + 16 * unit + height / 2, height / TALL, True, layer))
        buttons = [self.play, self.new] if self.new else [self.play]
        width = min(190 * unit, rect.width() * (0.43 if self.new else 0.6))
        middles = spread(rect.center().x(), rect.width(), width, len(buttons), 0.09)
        for button, x in zip(buttons, middles, strict=True):
            button.put(QRectF(x - width / 2, rect.bottom() - 64 * unit, width, 48 * unit))

    @property
    def _extra(self) -> float:
        """The room that the cards give up to larger words."""
        return (LOOK.text_size - 100) * 0.8 * self.unit

    def spoken(self) -> str:
        return sentences(self.listing.title(WORDS), self.text)

    def draw(self, painter: QPainter) -> None:
        rect, unit = self.rect, self.unit
        draw_panel(painter, rect, unit)
        top = rect.bottom() - 146 * unit - self._extra
        line = QRectF(rect.x() + 14 * unit, top, 0, 36 * unit)
        line.setWidth(rect.width() - 28 * unit)
        draw_text(painter, line, self.listing.title(WORDS), 27 * unit, GOLD, bold=True)
        line.adjust(0, 33 * unit, 0, 38 * unit + self._extra)
        draw_text(painter, line, self.text, 17 * unit, CREAM, CENTRE | WRAP)


class TitleScreen(TiledStage):
    """`kind` is the game just left. If that has ended, `result` says how."""

    play_wanted = Signal(str)  # the kind: resume it, or deal again as before
    switch_wanted = Signal(str)  # the person's key
    people_wanted = Signal()
    practice_wanted = Signal()
    lesson_wanted = Signal()
    phones_wanted = Signal()
    looks_wanted = Signal()

    def __init__(self, host: Host, kind: str = "", result: str = "") -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Title screen"))
        self._host = host
        self._result = result
        self.banner = self.add(_Banner())
        self.tiles = {each: self._make_tile(each, result if each == kind else "") for each in GAMES}
        self.faces = self._make_faces() if host.household.has_several else {}
        self.learn = self.add_button(self.tr("Learn to Play…"), self.lesson_wanted.emit)
        self.practice = self.add_button(self.tr("Practice and Puzzles"), self.practice_wanted.emit)
        self.phones = self.add_button(self.tr("Play with Phones…"), self.phones_wanted.emit)
        self.people = self.add_button(self.tr("People…"), self.people_wanted.emit)
        self.quit = self.add_button(self.tr("Exit"), lambda: self.window().close())
        self.looks = self.add_button(self.tr("Larger Text…"), self.looks_wanted.emit)
        if host.settings.text_size == max(TEXT_SIZES):
            self.looks.setText(self.tr("Text and Cards…"))
        self.sound = self.add_button("", self._switch_sound)
        self._row = self.learn, self.practice, self.phones, self.people, self.quit
        self._default = self.tiles[kind or next(iter(GAMES))].play
        self._actions = [
            make_action(self, tile.listing.title(WORDS), tile.play.click)
            for tile in self.tiles.values()
        ]
        self._label_sound()
        host.settings_changed.connect(self._label_sound)

    def _make_faces(self) -> dict[str, TableButton]:
        """With more people than there is room for, the rest are under People."""
        from cardtable.ui.screens.person_button import PersonButton

        household, faces = self._host.household, dict[str, TableButton]()
        people = [*household.people(), household.person(VISITOR)]
        shown = sorted(people, key=lambda each: each.key not in (household.playing, VISITOR))[
            :MOST_FACES
        ]
        for person in (each for each in people if each in shown):
            name = self._host.name_of(person.key)
            switch = partial(self.switch_wanted.emit, person.key)
            faces[person.key] = face = PersonButton(self.surface, name, person.picture, switch)
            face.gold = person.key == household.playing
            said = self.tr("{name} is playing") if face.gold else self.tr("Switch to {name}")
            face.setAccessibleName(said.format(name=name))
        return faces

    def _make_tile(self, kind: str, result: str) -> _Tile:
        listing, sitting = GAMES[kind], self._host.keeper.unfinished(kind)
        new: Callable[[], None] = partial(self.new_game_wanted.emit, kind)
        play: Callable[[], None] = partial(self.play_wanted.emit, kind)
        if sitting:
            text = self.tr("Your game is waiting. The score is {score}.").replace(". ", ".\n")
            text = text.format(score=self._host.score_of(sitting))
            if sitting.game.is_over:
                text = self.tr("Your match is waiting for its next game.")
            tile = _Tile(listing, text, self.add_button(self.tr("Continue"), play))
        elif result:
            tile = _Tile(listing, result, self.add_button(self.tr("Play Again"), play))
        else:
            tile = _Tile(
                listing, listing.description(WORDS), self.add_button(self.tr("Play"), play)
            )
        tile.new = self.add_button(self.tr("New Game…"), new)
        tile.play.gold = True
        tile.play.setAccessibleDescription(tile.text)
        for button in filter(None, (tile.play, tile.new)):
            button.setAccessibleName(f"{button.text()}, {listing.title(WORDS)}")
        for item in tile.cards:
            self.add(item)
        return self.add(tile)

    def enter(self) -> None:
        self.set_focus(self._default)
        choose = self.tr("Choose a game: click its button, or use the arrow keys and Enter.")
        if self.faces:
            choose = self.tr(
                "{name} is playing. Choose a game, or choose your own picture."
            ).format(name=shortened(self._host.name_of(self._host.household.playing)))
        self.say(f"{self._result} {choose}".strip())

    def commands(self) -> list[list[QAction]]:
        return [self._actions]

    def targets(self) -> list[Target]:
        buttons = [button for tile in self.tiles.values() for button in (tile.play, tile.new)]
        return [*filter(None, buttons), *self._row, self.looks, self.sound, *self.faces.values()]

    def arrange(self) -> None:
        width, height = self.sceneRect().size().toTuple()
        unit = unit_for(self.sceneRect().size())
        spare = min(max(0, height - 520 * unit), 130 * unit)
        top = (height - 520 * unit - spare) / 2 + 8 * unit
        art = 160 * unit + spare * 0.45
        strip = (88 * unit + spare * 0.12) * bool(self.faces)
        banner = art - strip
        self.banner.put(QRectF(width / 2 - banner / 0.6, top, banner / 0.3, banner), unit)
        each = min(strip * 1.15, (width - 40 * unit) / max(1, len(self.faces)))
        for place, face in enumerate(self.faces.values()):
            face.put(
                QRectF(width / 2 + (place - len(self.faces) / 2) * each, top + banner, each, strip)
            )
        wide = min(420 * unit, (width - 84 * unit) / len(self.tiles))
        row = QRectF(0, top + art + 8 * unit, wide, 280 * unit + spare * 0.45)
        middles = spread(width / 2, width, wide, len(self.tiles), 0.07)
        for tile, x in zip(self.tiles.values(), middles, strict=True):
            tile.put(row.translated(QPointF(x - wide / 2, 0)), unit)
        span = max(middles) - min(middles) + wide
        whole = QRectF((width - span) / 2, top + 8 * unit, span, 42 * unit)
        self.looks.put(whole.adjusted(0, 0, 190 * unit - span, 0))
        self.sound.put(whole.adjusted(span - 190 * unit, 0, 0, 0))
        even_labels([self.looks, self.sound])
        y = row.bottom() + 14 * unit + spare * 0.05
        self._put_the_row(QRectF(whole.x(), y, span, 38 * unit), 14 * unit)

    def _put_the_row(self, room: QRectF, gap: float) -> None:
        """Each button is as wide as its words need, so that they can all be one size."""
        needs = [self.fontMetrics().horizontalAdvance(f"{each.text()}MM") for each in self._row]
        scale, x = (room.width() - gap * (len(needs) - 1)) / sum(needs), room.x()
        for button, need in zip(self._row, needs, strict=True):
            button.put(QRectF(x, room.y(), need * scale, room.height()))
            x += need * scale + gap
        even_labels(self._row)

    def tile_buttons(self) -> list[tuple[QRectF, TableButton]]:
        return [(tile.rect, tile.play) for tile in self.tiles.values()]

    def _switch_sound(self) -> None:
        self._host.settings.sound = not self._host.settings.sound
        self._host.change_settings()
        self._host.sounds.play("peg")

    def _label_sound(self) -> None:
        on = self._host.settings.sound
        self.sound.setText(self.tr("Sound: On") if on else self.tr("Sound: Off"))
