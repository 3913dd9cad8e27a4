"""Someone at the keyboard and mouse. Input goes in through the window, as the system's does."""

from collections import Counter
from unittest.mock import patch

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QFileDialog, QLineEdit

from cardtable.storage.home import Home
from cardtable.ui.platform.host import Host
from cardtable.ui.platform.single_instance import Request
from cardtable.ui.shell.window import Window
from cardtable.ui.table.card import CardItem
from cardtable.ui.widgets.messages import dialog_on_the_table

# With the guard's intervals shortened to match, each press is a separate decision.
PAUSE_MS = 6


class Person:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.window = None

    def start(self, *, file=None, kind=None, seed=None, **settings):
        """Launch the program, ending any earlier run without warning."""
        self.kill()
        host = Host(Home())
        for name, value in {"speed": "off", **settings}.items():
            setattr(host.settings, name, value)
        self.window = Window(host)
        with self.qtbot.waitSignal(self.window.first_painted, timeout=30_000):
            self.window.start(Request(file and str(file), kind, seed))
        self.pause()
        return self

    def kill(self):
        if self.window:
            self.window.screens.stop()
            self.window.screens.stop_hosting()
            self.window.host.sounds.close()
            for widget in QApplication.topLevelWidgets():
                widget.blockSignals(True)
                widget.hide()
            self.window.menus.close_help()
            self.window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.window = None

    @property
    def table(self):
        return self.window.screens.stage

    @property
    def screens(self):
        return self.window.screens

    @property
    def source(self):
        return self.screens.side.source

    @property
    def sitting(self):
        """The game or lesson being played, if there is one."""
        return self.source.sitting if self.screens.side and not self.screens.replay else None

    @property
    def game(self):
        """As the table has it."""
        return self.source.sitting.game

    def play(self, move):
        """For whichever seat is to move, with no keys or clicks."""
        self.source.submit(self.game.to_move, move, self.source.revision)

    def play_unseen(self, move):
        """On the way to a position that matters. The table catches up at the next change."""
        with patch.object(self.screens.side.screen, "_show", lambda update: None):
            self.play(move)

    @property
    def prompt(self):
        """What to do next, as a screen reader is told it."""
        return self.table.prompt

    @property
    def status(self):
        return self.window.status.prompt.text()

    @property
    def dialog(self):
        return QApplication.activeModalWidget() or (
            self.window and dialog_on_the_table(self.window)
        )

    def pause(self):
        QTest.qWait(PAUSE_MS)

    def wait_out_the_pause(self):
        (timer,) = [each for each in self.window.host.clock.children() if each.isActive()]
        timer.timeout.emit()

    def wait_for(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def wait_for_dialog(self):
        self.wait_for(lambda: self.dialog)
        return self.dialog

    def _front(self):
        front = (QApplication.activePopupWidget() or self.dialog or self.window).window()
        if not front.isActiveWindow():
            front.activateWindow()
            QApplication.processEvents()
        return front.windowHandle()

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._front(), combination.key(), combination.keyboardModifiers())
            self.pause()

    def hold(self, key):
        """The repeats that follow a press."""
        for _ in range(5):
            for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
                code = QKeySequence(key)[0].key()
                repeat = QKeyEvent(kind, code, Qt.KeyboardModifier.NoModifier, "", True)
                QApplication.sendEvent(self._front(), repeat)
            self.pause()

    def hold_as_x11_does(self, key):
        """Repeats that Qt failed to mark: a release and a press at the same instant."""
        for instant in range(1, 6):
            self.qtbot.wait(PAUSE_MS)
            for kind in (QEvent.Type.KeyRelease, QEvent.Type.KeyPress):
                event = QKeyEvent(kind, QKeySequence(key)[0].key(), Qt.KeyboardModifier.NoModifier)
                event.setTimestamp(instant)
                QApplication.sendEvent(self._front(), event)

    def type(self, text):
        for character in text:
            key = ord(character.upper()) if character.isascii() else 0
            event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, character)
            QApplication.sendEvent(self._front(), event)
        self.pause()

    def click(self, widget, point=None, button=Qt.MouseButton.LeftButton):
        assert widget.isVisible()
        top = widget.window()
        point = point or QPoint(min(12, widget.width() // 2), widget.height() // 2)
        QTest.mouseClick(top.windowHandle(), button, pos=widget.mapTo(top, point))
        self.pause()

    def spot(self, card):
        """A point on the card's left edge, which overlapping never hides."""
        rect = self.table.cards.find(card).place.rect
        return QPoint(round(rect.left() + rect.width() / 8), round(rect.center().y()))

    def click_card(self, card):
        self.click(self.table.surface, self.spot(card))

    def drag_card(self, card, by, meanwhile=lambda: None):
        handle, start = (
            self.window.windowHandle(),
            self.table.surface.mapTo(self.window, self.spot(card)),
        )
        QTest.mousePress(handle, Qt.MouseButton.LeftButton, pos=start)
        for part in (0.5, 1):
            QTest.mouseMove(handle, start + by * part)
        meanwhile()
        carried = self.table.cards.find(card).item.place
        QTest.mouseRelease(handle, Qt.MouseButton.LeftButton, pos=start + by)
        self.pause()
        return carried

    def click_button(self, text):
        buttons = (self.dialog or self.table).findChildren(QAbstractButton)
        (button,) = [b for b in buttons if b.isVisible() and b.text().replace("&", "") == text]
        self.click(button, button.rect().center())

    def name_file(self, path):
        assert isinstance(self.dialog, QFileDialog)
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.press("Return")

    def recent(self):
        self.window.menus.recent.aboutToShow.emit()
        return [action for action in self.window.menus.recent.actions() if action.text()]


def items(table):
    return [each for each in table.items() if isinstance(each, CardItem) and each.isVisible()]


def shown(table):
    """The places of the faces that are drawn."""
    return {item.card: item.place for item in items(table) if item.place.face_up}


def backs(table):
    return [item.place for item in items(table) if not item.place.face_up]


def picture_is_true(table):
    drawn = Counter(
        (item.card if item.place.face_up else None, item.place) for item in items(table)
    )
    lying = [each for each in table.cards.lying if each.place.shown]
    in_scene = [each.card for zone in table.shown.zones if zone.label for each in zone.cards]
    return drawn == Counter(zip(in_scene, (each.place for each in lying), strict=True))


def hand(table):
    """The cards that can be chosen, from the left."""
    return tuple(each.about.card for each in table.cards.choices)


def button(table):
    """The gold one, if it is on show."""
    return next((widget for _, widget in table.controls.with_role("next")), None)


def command(table, name):
    return table.controls.commands[name]
