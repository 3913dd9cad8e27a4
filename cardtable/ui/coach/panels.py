"""The panels that dock beside the table."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QLineF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QHideEvent, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QDockWidget,
    QHBoxLayout,
    QMainWindow,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from cardtable.coach.advice import Advice, coach_of
from cardtable.coach.lone_bids import with_lone_bids
from cardtable.play.coached import CoachedGame
from cardtable.play.timing import Cancel
from cardtable.present.words import sentences
from cardtable.rules.game import deck_for
from cardtable.rules.view import View
from cardtable.ui.coach.deck_grid import DeckGrid
from cardtable.ui.coach.options import OptionsTable
from cardtable.ui.coach.paper import ONE_GOLD_BUTTON
from cardtable.ui.dialogs.felt import heading_label, paint_felt
from cardtable.ui.platform.background import worker
from cardtable.ui.screens.tableside import Tableside
from cardtable.ui.table.paint import CREAM, blank, painting
from cardtable.ui.widgets.felt_style import dress_in_felt
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.mnemonics import mark_controls, menu_keys
from cardtable.ui.widgets.speech import announce

_ROOMY = 30  # lines of text
_STYLE = """
QPushButton { min-width: 0 }
QScrollBar:vertical { width: 16px }
QScrollBar::handle:vertical { min-width: 0; margin-left: 3px; border-radius: 6px }
#close { background: transparent; border-color: transparent; padding: 0 }
#close:hover { background: rgba(255, 255, 255, 40) }
"""


def _cross(size: int, ratio: float) -> QPixmap:
    """It is drawn, since a font's own cross is tiny."""
    pixmap, near, far = blank(size, size, ratio), size * 0.15, size * 0.85
    with painting(pixmap) as painter:
        painter.setPen(QPen(CREAM, size * 0.13))
        painter.drawLines([QLineF(near, near, far, far), QLineF(near, far, far, near)])
    return pixmap


class Panel(QDockWidget):
    """A panel is a strip of felt beside the table. Its `column` scrolls, and its `foot` stays."""

    def __init__(self, window: QMainWindow, lines_wide: int) -> None:
        super().__init__(window)
        self.main = window
        self._lines_wide = lines_wide
        self._widths = 0, 0  # of the window, before and after it made room
        self.setAllowedAreas(
            Qt.DockWidgetArea.LeftDockWidgetArea | Qt.DockWidgetArea.RightDockWidgetArea
        )
        dress_in_felt(self)
        self.setStyleSheet(self.styleSheet() + ONE_GOLD_BUTTON + _STYLE)
        self.line = self.fontMetrics().height()
        gap = self.line // 2
        self._add_title_bar(gap)
        # In a low window with large text it scrolls, and spills over nothing.
        body, page, self.scroller = QWidget(), QWidget(), QScrollArea(widgetResizable=True)
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.scroller.setWidget(page)
        self.column, self.foot = QVBoxLayout(page), QHBoxLayout()
        self.column.setContentsMargins(0, 0, 0, 0)
        whole = QVBoxLayout(body)
        whole.setContentsMargins(gap, 0, gap, gap)
        whole.addWidget(self.scroller)
        whole.addLayout(self.foot)
        self.setWidget(body)
        self.hide()
        window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)

    def _add_title_bar(self, gap: int) -> None:
        bar, title, close = QWidget(), heading_label(""), QPushButton()
        title.setWordWrap(False)
        self.windowTitleChanged.connect(title.setText)
        close.setObjectName("close")
        close.setIcon(_cross(self.line, self.devicePixelRatioF()))
        close.setIconSize(QSize(self.line, self.line))
        close.setAccessibleName(QCoreApplication.translate("Panel", "Close"))
        close.setToolTip(close.accessibleName())
        close.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        close.setFixedSize(QSize(3, 3) * self.line / 2)
        close.clicked.connect(self.close)
        self.head = QHBoxLayout(bar)
        self.head.setContentsMargins(gap, gap // 2, gap // 2, gap // 2)
        self.head.addWidget(title)
        self.head.addStretch()
        self.head.addWidget(close)
        self.setTitleBarWidget(bar)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_felt(self)

    @property
    def is_roomy(self) -> bool:
        """Whether it is tall enough for whole cards beside their words."""
        return self.height() > _ROOMY * self.line

    def mark_keys(self) -> None:
        for button in self.widget().findChildren(QPushButton):
            button.setAutoDefault(True)  # outside a dialog, this only lets Enter press it
        mark_controls(self.widget(), menu_keys(self.main))
        self._wrap_the_buttons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap_the_buttons()

    def _wrap_the_buttons(self) -> None:
        """Qt never breaks a button's words over two lines, and a narrow panel would cut them."""
        for button in self.widget().findChildren(QAbstractButton):
            text = button.text().replace("\n", " ")
            spaces = [at for at, letter in enumerate(text) if letter == " "]
            button.setText(text)
            if spaces and button.sizeHint().width() > self.width() - 2 * self.line:
                middle = min(spaces, key=lambda at: abs(2 * at - len(text)))
                button.setText(f"{text[:middle]}\n{text[middle + 1 :]}")

    def take_the_place_of(self, other: "Panel") -> None:
        """Any room that the window made for the other is now this one's to give back."""
        self._widths, other._widths = other._widths, (0, 0)
        width = other.width()
        other.hide()
        self.mark_keys()
        self.show()
        self.main.resizeDocks([self], [width], Qt.Orientation.Horizontal)

    def come_out(self) -> None:
        if not self.isVisible():
            self.mark_keys()
            wanted = self._lines_wide * self.fontMetrics().height()
            self._make_room(wanted)
            self.show()
            wanted = min(wanted, self.main.width() * 45 // 100)
            self.main.resizeDocks([self], [wanted], Qt.Orientation.Horizontal)
            # Qt would leave the second of two panels a sliver.
            panels = [each for each in self.main.findChildren(Panel) if each.isVisible()]
            shares = [self.main.height() // max(1, len(panels))] * len(panels)
            self.main.resizeDocks(panels, shares, Qt.Orientation.Vertical)

    def hideEvent(self, event: QHideEvent) -> None:
        """Give the room back, unless the window has been sized by hand since."""
        if self.isHidden():
            window, widths, self._widths = self.main, self._widths, (0, 0)
            if window.width() == widths[1]:
                QTimer.singleShot(0, window, partial(Panel._give_back, window, *widths))

    @staticmethod
    def _give_back(window: QMainWindow, before: int, after: int) -> None:
        """Another panel may be using the room by now, and then it is that one's to give back."""
        if heir := next((each for each in window.findChildren(Panel) if each.isVisible()), None):
            heir._widths = before, max(after, window.width())
        else:
            window.resize(before, window.height())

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
            announce(self, "" if self.isVisible() else sentences(self.windowTitle()))
            self.come_out()
            self.describe(side)
        else:
            self.hide()

    def describe(self, side: Tableside) -> None:
        raise NotImplementedError


class OptionsPanel(FollowingPanel):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window, 21)
        self.setWindowTitle(self.tr("Options"))
        self._about: object = None
        self._stop_thinking: Cancel = lambda: None
        self.table = OptionsTable()
        for part in (self.table.list, self.table.figures, self.table.with_chart):
            part.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the table its keys
        self.allow = QPushButton(self.tr("Show the Options"))
        self.allow.setProperty("isWanted", True)
        self.setFocusProxy(self.table.list)
        self.column.addWidget(self.table)
        self.foot.addWidget(self.allow)

    def describe(self, side: Tableside) -> None:
        update, live = side.update, side.source
        barred = not update.is_assisted and update.to_move is not None
        self.allow.setVisible(barred)
        self.setFocusProxy(self.allow if barred else self.table.list)
        if barred:
            self._about = None
            self.table.say(self.tr("Seeing the options makes this an assisted game."))
        elif (about := (live, update.revision, update.legal)) != self._about:
            self._about = about
            self._stop_thinking()
            self.table.say(self.tr("Your options will be here when you have a choice."))
            if len(update.legal) > 1 and isinstance(live, CoachedGame):
                self.table.say(self.tr("Thinking…"))
                live.advise(partial(self._complete, about, live, update.view))

    def _complete(self, about: object, live: CoachedGame, view: View, advice: list[Advice]) -> None:
        """A bid has a row for each of its buttons: with a partner, and alone."""
        if about != self._about or not isValid(self):
            return
        afterwards = live.pacing.second_halves(live.sitting.game)
        show = partial(self._show_advice, about, view)
        if afterwards:
            work = partial(with_lone_bids, advice, afterwards)
            self._stop_thinking = worker().run(work, show, self)
        else:
            show(advice)

    def _show_advice(self, about: object, view: View, advice: list[Advice]) -> None:
        if about == self._about:
            self.table.show_advice(view, advice)
            announce(self, sentences(self.windowTitle(), self.table.spoken()))


class TrackerPanel(FollowingPanel):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window, 24)
        self.setWindowTitle(self.tr("Card Tracker"))
        self.grid = DeckGrid()
        self.caption = plain_label(wrap=True)
        self.grid.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # for a screen reader
        self.setFocusProxy(self.grid)
        self.column.addWidget(self.grid)
        self.column.addWidget(self.caption)
        self.column.addStretch()

    def describe(self, side: Tableside) -> None:
        game, view = side.source.sitting.game, side.update.view
        coach, names = coach_of(game.kind), WORDS.names(side.update.occupants)
        unseen = coach.unseen(view)
        self.grid.lay_out(deck_for(game.kind, game.options), unseen, coach.suits(view))
        lines = [self.tr("You have yet to see %n card(s).", "", len(unseen))]
        for seat, suits in coach.voids(view).items():
            lacking = WORDS.listed([WORDS.suit_name(suit) for suit in suits])
            lines.append(
                self.tr("{name} is out of {suits}.").format(name=names[seat], suits=lacking)
            )
        self.caption.setText("\n".join(lines))
        self.grid.setAccessibleName(" ".join(lines))
