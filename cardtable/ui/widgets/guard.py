"""Keeps a held or doubled key or click from answering the next question."""

from PySide6 import QtGui
from PySide6.QtCore import QElapsedTimer, QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QDialog

# From when the question appears. Older hands double-click slowly, and drift as they do.
DOUBLED_KEY_MS, DOUBLED_CLICK_MS = 450, 650
_SAME_SPOT = 40

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_NEVER_REPEAT = (*_ENTER, Qt.Key.Key_Escape)
_ALWAYS_REPEAT = frozenset(
    Qt.Key[f"Key_{name}"]
    for name in ("Left", "Right", "Up", "Down", "PageUp", "PageDown", "Tab", "Backtab")
)
_KEYS = (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
_WATCHED = frozenset((*_KEYS, *_CLICKS, QEvent.Type.Show, QEvent.Type.Hide))


class Guard(QObject):
    """Watches the whole application. A dialog opening counts as a new question by itself."""

    on_duty: "Guard | None" = None

    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self._last: int | QPointF | None = None
        self._released: tuple[int, int] | None = None
        self._clock = QElapsedTimer()
        self._spent = False
        app.installEventFilter(self)
        Guard.on_duty = self

    def spend(self) -> None:
        # A question that comes long after the last press cannot be answered by its double.
        if self._clock.isValid() and not self._clock.hasExpired(2 * DOUBLED_CLICK_MS):
            self._spent = True
            self._clock.start()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind not in _WATCHED:
            return False
        # Input reaches the window once, before the widgets in it.
        if isinstance(event, QKeyEvent):
            return self._drops_key(event, first_sight=isinstance(watched, QtGui.QWindow))
        if isinstance(event, QMouseEvent):
            return isinstance(watched, QtGui.QWindow) and self._drops_click(event.globalPosition())
        # A dialog that closes may uncover a button or a card just under the pointer.
        clicked = isinstance(self._last, QPointF)
        if isinstance(watched, QDialog) and (kind == QEvent.Type.Show or clicked):
            self.spend()
        return False

    def _drops_key(self, event: QKeyEvent, *, first_sight: bool) -> bool:
        key, pressed = event.key(), event.type() == QEvent.Type.KeyPress
        if key in _ALWAYS_REPEAT:
            self._last = None
            return False
        # X11 repeats a key as a release and a press at one instant, and Qt misses some of them.
        moment = (key, event.timestamp()) if first_sight and event.timestamp() else None
        held = event.isAutoRepeat() or (pressed and moment is not None and moment == self._released)
        if moment and not pressed:
            self._released = moment
        if held:
            self._clock.start()
            return key in _NEVER_REPEAT or not _is_typing()
        key = Qt.Key.Key_Return if key in _ENTER else key
        return pressed and first_sight and self._is_doubled(key, key == self._last, DOUBLED_KEY_MS)

    def _drops_click(self, spot: QPointF) -> bool:
        last = self._last
        same = isinstance(last, QPointF) and (spot - last).manhattanLength() < _SAME_SPOT
        within = max(DOUBLED_CLICK_MS, QApplication.doubleClickInterval())
        return self._is_doubled(spot, same, within)

    def _is_doubled(self, press: int | QPointF, same: bool, within: int) -> bool:
        if self._spent and same and not self._clock.hasExpired(within):
            return True
        self._last, self._spent = press, False
        self._clock.start()
        return False


def new_question() -> None:
    """The last key or click has been used; a quick repeat of it is a slip."""
    if Guard.on_duty:
        Guard.on_duty.spend()


def _is_typing() -> bool:
    widget = QApplication.focusWidget()
    return widget is not None and widget.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
