"""Joins a source of updates to the table on this screen."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from cardtable.play.screen import Screen
from cardtable.play.source import Source
from cardtable.play.update import Change, Update
from cardtable.present.presenter import Preferences, presenter_of
from cardtable.present.scene import Action, Remark, Scene
from cardtable.rules.moves import Move
from cardtable.rules.reasons import IllegalMove
from cardtable.ui.games.context import TableContext
from cardtable.ui.games.register import furniture_of, open_dialog
from cardtable.ui.platform.host import Host
from cardtable.ui.table.view import TableView
from cardtable.ui.widgets.language import WORDS

# It is given a legal move, any second that is chosen with it, and what makes both.
# It may hold that back.
Vet = Callable[[Move, str, Callable[[], None]], None]


def unvetted(move: Move, second: str, make: Callable[[], None]) -> None:
    make()


class Tableside(QObject):
    """It lasts as long as its table does."""

    updated = Signal()
    next_game_wanted = Signal()  # of the match
    again_wanted = Signal()
    review_wanted = Signal()

    def __init__(
        self, host: Host, source: Source, seats: Sequence[int], vet: Vet = unvetted
    ) -> None:
        super().__init__()
        self._host, self.source, self._vet = host, source, vet
        self._saying: tuple[int, str] | None = None
        self.screen = Screen(source, seats, self._show)
        self.update = self.screen.latest(Change.NONE)
        self.table = TableView(furniture_of(self.update.view.kind), self._scene(), self._submit)
        self.setParent(self.table)
        self.table.acted.connect(self._act)
        self.table.asked.connect(self._open_dialog)
        self.table.sounded.connect(host.sounds.play)

    def start(self) -> None:
        self._host.settings_changed.connect(self.refresh)
        self.source.start()

    def stop(self) -> None:
        self.source.stop()
        self.table.leave()

    def refresh(self) -> None:
        self.source.refresh()

    def show_saying(self, saying: tuple[int, str] | None) -> None:
        """A guest's seat and words, which take the bubble from any computer's remark."""
        if saying != self._saying:
            self._saying = saying
            self.refresh()

    def _scene(self) -> Scene:
        presenter = presenter_of(self.update, WORDS, Preferences.of(self._host.settings))
        scene = presenter.scene()
        if scene.remark and presenter.has_just_met:
            # Each character has one greeting, which is worth hearing once in an evening.
            game = self.source.sitting.identity
            if self._host.greetings.setdefault(scene.remark.text, game) != game:
                scene.remark = None
        if self._saying:
            seat, text = self._saying
            scene.remark = Remark(presenter.place_of(seat), text)
        return scene

    def _show(self, update: Update) -> None:
        self.update = update
        self.table.draw(self._scene())
        self.updated.emit()

    def _submit(self, text: str) -> None:
        """The second of two moves waits until the first has been made."""
        revision, (first, _, second) = self.table.shown.revision, text.partition(", ")
        move = self.screen.check(first, revision)
        self._vet(move, second, partial(self._make, move, revision, second))

    def _make(self, move: Move, revision: int, second: str) -> None:
        # The game may have moved on while the move was held back.
        with suppress(IllegalMove):
            self.screen.submit(move, revision)
            if second and self.source.revision != revision:
                revision = self.table.shown.revision
                self.screen.submit(self.screen.check(second, revision), revision)

    def _open_dialog(self, name: str, typed: str) -> None:
        open_dialog(name, TableContext(self.table, self._host, self.source, self.update, typed))

    def _act(self, action: Action) -> None:
        update = self.update
        match action.kind:
            case "go_on":
                self.source.go_on(update.revision, lingers=update.beat.lingers)
            case "ready":
                self.screen.ready(update.revision)
            case "hide":
                self.screen.hide()
            case "again":
                self.again_wanted.emit()
            case "review":
                self.review_wanted.emit()
            case "next_game":
                self.next_game_wanted.emit()
            case "new_game":
                self.table.new_game_wanted.emit(update.view.kind)
            case "leave":
                self.table.title_wanted.emit(action.value)
