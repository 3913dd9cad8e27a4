"""Saying things to a screen reader."""

import sys
import time
from collections.abc import Callable
from functools import cache, partial

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import isValid

from cardtable.ui.widgets.mnemonics import KEYLESS

# A reader falls silent when the focus moves, so speech waits until the focus has been still.
SETTLE_MS = 120
_LONGEST_WAIT = 2  # seconds, for the desktop to hand the focus back after a dialog
TIME_TO_LOOK = 1  # seconds, for a reader to fetch the description of what has taken the focus


def is_listened_to() -> bool:
    # PySide takes a while to make this, and nothing is said before the first paint.
    from PySide6.QtGui import QAccessible

    return QAccessible.isActive()


def announce(widget: QWidget, text: str) -> None:
    if text and is_listened_to():
        _voice().say(widget, text)


def take_back(widget: QWidget) -> None:
    """Leave unsaid whatever of the widget's is still waiting."""
    if is_listened_to():
        _voice().take_back(widget)


def hide_from_a_reader(label: QLabel) -> None:
    """For words that are said elsewhere. A reader runs a dialog's loose labels together."""
    label.setAccessibleName(" ")


def reads_panels_unasked() -> bool:
    """Orca reads the labels of a panel as the focus enters it."""
    return sys.platform == "linux"


def offer_to_a_reader(widget: QWidget) -> None:
    """Let Tab stop at words or a picture. For anyone else the focus would seem to vanish there."""
    if is_listened_to():
        widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class Voice(QObject):
    def __init__(self) -> None:
        super().__init__()
        self._waiting: list[tuple[QWidget, str]] = []
        self._due = self._moved = 0.0
        self._window: QWidget | None = None  # the last to have the focus
        self._borrowed: dict[QWidget, str] = {}  # each one's own description
        self._settle = QTimer(self, singleShot=True, interval=SETTLE_MS)
        self._settle.timeout.connect(self._speak)

    def say(self, widget: QWidget, text: str) -> None:
        if not self._waiting:
            self._due = time.monotonic() + _LONGEST_WAIT
            self._settle.start()
        if not self._waiting or self._waiting[-1][1] != text:
            self._waiting.append((widget, text))

    def take_back(self, widget: QWidget) -> None:
        self._waiting = [each for each in self._waiting if each[0] is not widget]
        if not self._waiting:
            self._settle.stop()

    def follow(self, _: QWidget | None, focused: QWidget | None) -> None:
        self._moved = time.monotonic()
        if self._waiting and self._moved < self._due:
            self._settle.start()
        if self._borrowed:
            QTimer.singleShot(0, self, self._give_back)  # once the reader knows of the move
        if focused and sys.platform == "linux":
            self._help_orca(focused)

    def _help_orca(self, focused: QWidget) -> None:
        """It does not name a window that opens with the focus on a tab."""
        window, last = focused.window(), self._window
        self._window = window
        if isinstance(focused, QtWidgets.QComboBox):
            _make_audible(focused)
        elif focused.inherits("QTabBar") and window is not last:
            announce(window, window.windowTitle())

    def _speak(self) -> None:
        from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent

        focused, now = QApplication.focusWidget(), time.monotonic()
        described = focused if _misses_announcements() else None
        dialog = QApplication.activeModalWidget()
        is_moving = not focused or (dialog and not dialog.isActiveWindow())
        is_new = now < self._moved + TIME_TO_LOOK
        is_unread = is_new and described and described.accessibleDescription()
        if (is_moving or is_unread) and now < self._due:
            self._settle.start()
            return
        waiting, self._waiting = self._waiting, []
        text = " ".join(text for _, text in waiting)
        windows = (each.window() for each, _ in waiting if isValid(each))
        if source := focused or next(windows, None):
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, text))
        if described:
            self._describe(described, text)
            _describe_the_part(described, text)

    def _describe(self, focused: QWidget, text: str) -> None:
        """An older Orca does speak a new description of whatever has the focus."""
        if own := focused.accessibleDescription().strip():
            self._borrowed[focused] = own
        focused.setAccessibleDescription(text)
        # Its own description would be spoken if it came back now, and so would a tooltip.
        focused.setAccessibleDescription("  " if focused.toolTip() else "")
        if focused.toolTip():
            self._borrowed.setdefault(focused, "")

    def _give_back(self) -> None:
        for widget in [each for each in self._borrowed if not (isValid(each) and each.hasFocus())]:
            own = self._borrowed.pop(widget)
            if isValid(widget) and not widget.accessibleDescription().strip():
                widget.setAccessibleDescription(own)


@cache
def _voice() -> Voice:
    voice, app = Voice(), QApplication.instance()
    assert isinstance(app, QApplication)
    app.focusChanged.connect(voice.follow)
    return voice


def _misses_announcements() -> bool:
    if sys.platform != "linux":
        return False
    from cardtable.ui.widgets.at_spi import misses_announcements

    return misses_announcements()


def _describe_the_part(focused: QWidget, text: str) -> None:
    """To a reader the focus is on a tab or a row, which has a description of its own."""
    from PySide6.QtGui import QAccessible, QAccessibleEvent
    from PySide6.QtWidgets import QAbstractItemView, QTabBar

    def lend(describe: Callable[[str], object], own: str) -> None:
        whole = QAccessible.queryAccessibleInterface(focused)
        if part := whole.focusChild():
            for words in (text, ""):
                describe(words)
                event = QAccessibleEvent(focused, QAccessible.Event.DescriptionChanged)
                event.setChild(whole.indexOfChild(part))
                QAccessible.updateAccessibility(event)
            describe(own)  # with no event, or it would be spoken

    if isinstance(focused, QTabBar):
        tab = focused.currentIndex()
        lend(partial(focused.setTabToolTip, tab), focused.tabToolTip(tab))
    elif isinstance(focused, QAbstractItemView) and (cell := focused.currentIndex()).isValid():
        model, role = focused.model(), Qt.ItemDataRole.AccessibleDescriptionRole
        with QSignalBlocker(model):
            lend(lambda words: model.setData(cell, words, role), cell.data(role))


def _make_audible(box: "QtWidgets.QComboBox") -> None:
    """On Linux, Qt names a box by its choice alone, and Orca says nothing as that changes."""
    if box.property("isAudible"):
        return
    box.setProperty("isAudible", True)
    box.textActivated.connect(lambda text: announce(box, text) if box.hasFocus() else None)
    labels = box.window().findChildren(QLabel)
    if box.accessibleName() and not any(each.buddy() is box for each in labels):
        label = QLabel(box.accessibleName().replace("&", "&&"), box.parentWidget())
        label.setProperty(KEYLESS, True)
        label.setBuddy(box)
        label.hide()
