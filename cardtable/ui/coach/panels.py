"""The panels that dock beside the table."""

from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent
from PySide6.QtWidgets import (
    QDockWidget,
    QMainWindow,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from cardtable.coach.advice import Advice, coach_of
from cardtable.play.live import LiveGame
from cardtable.rules.ruleset import rules_of
from cardtable.rules.view import View
from cardtable.ui.coach.deck_grid import DeckGrid
from cardtable.ui.coach.options import OptionsTable
from cardtable.ui.screens.tableside import Tableside
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.mnemonics import mark_controls, menu_keys


class Panel(QDockWidget):
    def __init__(self, window: QMainWindow, title: str, lines_wide: int) -> None:
        super().__init__(title, window)
        self.main = window
        self._lines_wide = lines_wide
        self._widths = 0, 0  # of the window, before and after it made room
        self.setAllowedAreas(
            Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea
        )
        # In a low window with large text it scrolls, and spills over nothing.
        page, scroll = QWidget(), QScrollArea(widgetResizable=True)
        scroll.setFrameShape(QScrollArea.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(page)
        self.setWidget(scroll)
        self.column = QVBoxLayout(page)
        self.hide()
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)

    def mark_keys(self) -> None:
        mark_controls(self.widget(), menu_keys(self.main))

    def come_out(self) -> None:
        if not self.isVisible():
            self.mark_keys()
            wanted = self._lines_wide * self.fontMetrics().height()
            self._make_room(wanted)
            self.show()
            wanted = min(wanted, self.main.width() * 45 // 100)
            self.main.resizeDocks([self], [wanted], Qt.Orientation.Horizontal)

    def hideEvent(self, event: QHideEvent) -> None:
        """Give the room back, unless the window has been sized by hand since."""
        if self.isHidden():
            window, (before, after), self._widths = self.main, self._widths, (0, 0)
            if window.width() == after:
                QTimer.singleShot(0, window, lambda: window.resize(before, window.height()))

    def _make_room(self, wanted: int) -> None:
        """A narrow window widens, as far as the screen allows, or its table would be tiny."""
        window, screen = self.main, self.main.screen().availableGeometry()
        width = min(window.minimumWidth() + wanted, screen.width())
        if width > window.width() and window.windowState() == Qt.WindowState.WindowNoState:
            self._widths = window.width(), width
            window.resize(width, window.height())
            if (over := window.frameGeometry().right() - screen.right()) > 0:
                window.move(max(screen.x(), window.x() - over), window.y())


class FollowingPanel(Panel):
    """It shows the game at the table, and steps aside while there is none."""

    closed = Signal()
    is_wanted = False

    def closeEvent(self, event: QCloseEvent) -> None:
        self.is_wanted = False
        self.closed.emit()

    def follow(self, side: Tableside | None) -> None:
        if side and self.is_wanted:
            self.come_out()
            self.describe(side)
        else:
            self.hide()

    def describe(self, side: Tableside) -> None:
        raise NotImplementedError


class OptionsPanel(FollowingPanel):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window, "", 33)
        self.setWindowTitle(self.tr("Options"))
        self._about: object = None
        self.table = OptionsTable()
        self.table.list.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the table its keys
        self.allow = QPushButton(self.tr("Show the Options"))
        self.setFocusProxy(self.table.list)
        self.column.addWidget(self.table)
        self.column.addWidget(self.allow)

    def describe(self, side: Tableside) -> None:
        update, live = side.update, side.source
        barred = not update.is_assisted and update.to_move is not None
        self.allow.setVisible(barred)
        if barred:
            self._about = None
            self.table.say(self.tr("Seeing the options makes this an assisted game."))
        elif (about := (live, update.revision, update.legal)) != self._about:
            self._about = about
            self.table.say(self.tr("Your options will be here when you have a choice."))
            if len(update.legal) > 1 and isinstance(live, LiveGame):
                self.table.say(self.tr("Thinking…"))
                live.advise(partial(self._show_advice, about, update.view))

    def _show_advice(self, about: object, view: View, advice: list[Advice]) -> None:
        if about == self._about and isValid(self):
            self.table.show_advice(view, advice)


class TrackerPanel(FollowingPanel):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window, "", 24)
        self.setWindowTitle(self.tr("Card Tracker"))
        self.grid = DeckGrid()
        self.caption = plain_label(wrap=True)
        self.column.addWidget(self.grid)
        self.column.addWidget(self.caption)
        self.column.addStretch()

    def describe(self, side: Tableside) -> None:
        game, view = side.source.sitting.game, side.update.view
        coach, names = coach_of(game.kind), WORDS.names(side.update.occupants)
        unseen = coach.unseen(view)
        self.grid.lay_out(
            rules_of(game.kind).next_deal(game.options, ())[0], unseen, coach.suits(view)
        )
        lines = [self.tr("You have yet to see %n card(s).", "", len(unseen))]
        for seat, suits in coach.voids(view).items():
            lacking = WORDS.listed([WORDS.suit_name(suit) for suit in suits])
            lines.append(
                self.tr("{name} is out of {suits}.").format(name=names[seat], suits=lacking)
            )
        self.caption.setText("\n".join(lines))
