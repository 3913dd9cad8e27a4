"""A screen of felt with buttons and cards on it, all within reach of the keyboard."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QAction,
    QHideEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsItem, QGraphicsScene, QGraphicsView, QWidget

from cardtable.ui.table.button import TableButton
from cardtable.ui.table.card import CardItem
from cardtable.ui.table.felt import draw_felt
from cardtable.ui.table.overlay import Overlay, Spot
from cardtable.ui.table.paint import Piece
from cardtable.ui.widgets.guard import new_question
from cardtable.ui.widgets.soon import soon
from cardtable.ui.widgets.speech import announce, take_back

Target = TableButton | CardItem
Item = TypeVar("Item", bound=QGraphicsItem)

_STEPS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Backtab: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Tab: 1,
}
_COMMAND_KEYS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class Stage(QGraphicsView):
    """The scene is laid out afresh in the window's own pixels, never scaled, so it stays sharp."""

    prompted = Signal(str)  # what to do next
    new_game_wanted = Signal(str)  # the kind
    title_wanted = Signal(str)  # how the game ended, if it has
    first_painted = Signal()

    def __init__(self) -> None:
        super().__init__()
        # Our own, because asking Qt for its viewport makes PySide load every widget class.
        self.surface = QWidget()
        self.setViewport(self.surface)
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        # PySide may delete an item that Python does not hold.
        self._items: list[QGraphicsItem] = []
        self._painted = False
        # Making the overlay's widgets would hold up a motion's first frame.
        self.overlay_waits = False
        self._news: list[str] = []
        self.prompt = ""
        self.focus: Target | None = None
        self.is_shifted = False  # whether Shift was down with the last key
        self.is_watched = False  # a replay: nobody plays, and every card is face up
        self.tab_out: Callable[[], bool] = lambda: False  # gives the focus to a panel, if any
        self.overlay = Overlay(self.surface)
        self.setMinimumWidth(470)  # beside a panel; any less and its words will not fit
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, False)
        self.setAcceptDrops(False)
        self.setInteractive(False)

    def enter(self) -> None:
        """The screen has been put in the window."""

    def arrange(self) -> None:
        """Lay everything out for the size of `self.sceneRect()`."""

    def commands(self) -> list[list[QAction]]:
        """The Game menu, in groups."""
        return []

    def targets(self) -> list[Target]:
        """What the arrow keys move among, in order."""
        return []

    def default_target(self) -> Target | None:
        """What Enter chooses."""
        return self.focus

    def first_target(self) -> Target | None:
        """Where Enter or Space puts the focus, when there is nothing for it to choose."""
        return next(iter(self.targets()), None)

    def choose(self, target: Target) -> None:
        if isinstance(target, TableButton):
            target.click()

    def add(self, item: Item) -> Item:
        self._items.append(item)
        self._scene.addItem(item)
        return item

    def add_button(self, text: str, act: Callable[[], object]) -> TableButton:
        return TableButton(self.surface, text, act)

    def say(self, text: str, status: str = "") -> None:
        """What to do next. The status bar has `status` instead, where the table shows the rest."""
        self.prompted.emit(status or text)
        if text != self.prompt:
            self._news = [each for each in self._news if each != self.prompt]  # it is out of date
            self.prompt = text
            self.tell("" if text.endswith("…") else text)  # being told to wait is only noise

    def tell(self, text: str) -> None:
        """Say it to a screen reader, after whatever else this moment brings."""
        if text and not self._news and self._painted:
            soon(self, self._announce)
        self._news += [text] if text and text not in " ".join(self._news) else []

    def hush(self) -> None:
        """What it has yet to say is out of date."""
        self._news = []
        if self._painted:
            take_back(self)

    def _announce(self) -> None:
        news, self._news = self._news, []
        announce(self, " ".join(news))

    def spots(self) -> list[Spot]:
        """What a screen reader finds here, besides the buttons."""
        pieces = [item for item in self._items if isinstance(item, Piece) and item.isVisible()]
        return [Spot(piece, piece.rect, words) for piece in pieces if (words := piece.spoken())]

    def expose(self) -> None:
        """Show what has changed in the pieces and the focus, to the eye and to a screen reader."""
        if not self._painted:
            return
        for item in self._items:
            if isinstance(item, Piece):
                item.update_if_changed()
        if self.overlay_waits:
            return
        self.overlay.lay(self.spots())
        holder = self.window().focusWidget()
        if holder is None or holder is self or self.isAncestorOf(holder):
            focus = self.focus
            widget = self.overlay.choice_for(focus.card) if isinstance(focus, CardItem) else focus
            (widget if widget and widget.isVisible() and widget.isEnabled() else self).setFocus()

    def release_overlay(self) -> None:
        if self.overlay_waits:
            self.overlay_waits = False
            self.expose()

    def set_focus(self, target: Target | None) -> None:
        for each, focused in ((self.focus, False), (target, True)):
            if each is not None:
                each.focused = focused
                each.update()
        self.focus = target
        self.expose()

    def press(self, key: int) -> bool:
        """Act on a plain key, if it means something here."""
        targets = self.targets()
        if self.focus is not None and self.focus not in targets:
            self.set_focus(None)
        if key == Qt.Key.Key_Tab and targets[-1:] in ([], [self.focus]) and self.tab_out():
            return True
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            target = self.default_target()
        elif key == Qt.Key.Key_Space:
            target = self.focus
        elif key in _STEPS:
            target = None
        else:
            return False
        if target is not None:
            self.choose(target)
        elif key not in _STEPS:
            self.set_focus(self.first_target())
            new_question()
        elif targets:
            step = _STEPS[key]
            place = min(step, 0) if self.focus is None else targets.index(self.focus) + step
            self.set_focus(targets[place % len(targets)])
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.is_shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if event.modifiers() & _COMMAND_KEYS or not self.press(event.key()):
            event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        return False  # so that Tab arrives as a key

    def hideEvent(self, event: QHideEvent) -> None:
        self.hush()
        super().hideEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setSceneRect(QRectF(self.surface.rect()))
        self.resetCachedContent()
        super().resizeEvent(event)
        self.arrange()
        self.expose()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        draw_felt(painter, self.sceneRect(), self.devicePixelRatioF())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.overlay_waits:
            soon(self, self.release_overlay)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()
            soon(self, self.expose)
            soon(self, self._announce)
