"""The Replay menu. Whatever would make a game assisted says so first."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow

from cardtable.play.live import LiveGame
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.widgets.actions import make_action
from cardtable.ui.widgets.messages import ask, message_box, present
from cardtable.ui.widgets.shortcuts import is_mac

if TYPE_CHECKING:
    from cardtable.ui.shell.share_menu import ShareMenu


class ReplayCommands(QObject):
    copied = Signal(str)  # what to tell the player
    games_wanted = Signal()

    def __init__(self, window: QMainWindow, host: Host, screens: Navigator, owner: QObject) -> None:
        super().__init__(owner)
        self._window, self._host, self._screens = window, host, screens
        action = partial(make_action, self)
        self.undo = action(self.tr("&Undo"), self._undo, "Ctrl+Z", "undo")
        self.redo = action(self.tr("&Redo"), self._redo, "Ctrl+Y", "redo")
        if not is_mac():
            self.redo.setShortcuts([self.redo.shortcut(), QKeySequence("Ctrl+Shift+Z")])
        for each in (self.undo, self.redo):
            each.setPriority(QAction.Priority.LowPriority)  # an icon without its text
        self.restart = action(self.tr("Re&start This Deal…"), self._on_game(self._restart))
        self.open_cards = action(self.tr("&Open Cards"), self._on_game(self._open), "Ctrl+E")
        self.open_cards.setCheckable(True)
        self.copy = action(self.tr("&Copy Deal Number"), self._copy, "Ctrl+Shift+C")
        self.watch = action(self.tr("&Watch This Game"), self._on_game(self._watch), "Ctrl+W")
        self.finished = action(self.tr("&Finished Games…"), self.games_wanted.emit)

    @cached_property
    def share(self) -> "ShareMenu":
        from cardtable.ui.shell.share_menu import ShareMenu

        return ShareMenu(self._window, self._host, self._screens, self.copied.emit)

    def groups(self) -> list[list[QAction]]:
        return [
            [self.undo, self.redo, self.restart],
            [self.open_cards, self.copy, self.share.menuAction()],
            [self.watch, self.finished],
        ]

    def follow(self) -> None:
        live, shown = self._screens.live, self._screens.on_show
        sitting = live.sitting if live and live.sitting.allows_help else None
        coached = self._screens.coached
        played = coached.sitting if coached and coached.sitting.allows_help else None
        self.undo.setEnabled(bool(played and played.last_decision is not None))
        self.redo.setEnabled(bool(played and played.redo))
        self.restart.setEnabled(bool(sitting and sitting.game.moves))
        self.open_cards.setEnabled(bool(sitting and not sitting.game.is_over))
        self.open_cards.setChecked(bool(sitting and sitting.open_cards))
        self.copy.setEnabled(bool(shown and not self._host.keeper.hides_deal_number(shown)))
        self.watch.setEnabled(bool(live and live.sitting.game.is_over))

    def _on_game(self, act: Callable[[LiveGame], None]) -> Callable[[], None]:
        return lambda: act(self._screens.live) if self._screens.live else None

    def _undo(self) -> None:
        if coached := self._screens.coached:
            text = self.tr("Take back your last move?")
            self._screens.assist(coached.sitting, text, self.undo.text(), coached.undo)

    def _redo(self) -> None:
        if coached := self._screens.coached:
            coached.redo()

    def _restart(self, live: LiveGame) -> None:
        text = self.tr("Play the same cards again? Redo can bring your moves back.")
        warning = self._screens.assist.warning(live.sitting)
        box = message_box(
            self._window, f"{text}\n\n{warning}".strip(), QtWidgets.QMessageBox.Icon.Question
        )
        for label, moves in (
            (self.tr("From the &Start"), 0),
            (self.tr("This &Hand Only"), live.start_of_this_hand),
        ):
            if moves is not None:
                button = box.addButton(label, QtWidgets.QMessageBox.ButtonRole.AcceptRole)
                button.clicked.connect(lambda _=False, moves=moves: live.go_to(moves))
        box.addButton(QtWidgets.QMessageBox.StandardButton.Cancel)
        present(box)

    def _open(self, live: LiveGame) -> None:
        self.follow()  # the tick waits for the answer
        sitting, yes = live.sitting, self.tr("&Show the Cards")
        if sitting.is_shared and not sitting.open_cards:
            # It is asked every time, because a slip would show someone else's hand.
            ask(
                self._window,
                self.tr("Show everyone's cards to everyone?"),
                yes,
                live.switch_open_cards,
                risky=True,
            )
        else:
            text = self.tr("Show every hidden card? The computer still sees only its own.")
            self._screens.assist(sitting, text, yes, live.switch_open_cards)

    def _watch(self, live: LiveGame) -> None:
        self._screens.watch(live.sitting)

    def _copy(self) -> None:
        if shown := self._screens.on_show:
            QApplication.clipboard().setText(str(shown.game.seed))
            self.copied.emit(self.tr("Deal number copied"))
