"""The View menu: looks, full screen, and reading the table aloud."""

from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from cardtable.storage.settings import TEXT_SIZES
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.widgets.actions import make_action
from cardtable.ui.widgets.shortcuts import shortcut, shortcut_in_words
from cardtable.ui.widgets.speech import announce


class ViewCommands(QObject):
    def __init__(self, window: QWidget, host: Host, screens: Navigator, owner: QObject) -> None:
        super().__init__(owner)
        self._window, self._host, self._screens = window, host, screens
        action = partial(make_action, self)
        self.looks = action(self.tr("&Cards, Table and Text…"), screens.show_looks)
        self.larger = action(self.tr("&Larger Text"), partial(self._size_text, 1), "Ctrl++")
        # On most keyboards the plus shares a key with the equals sign, and needs Shift.
        self.larger.setShortcuts([self.larger.shortcut(), shortcut("Ctrl+=")])
        self.smaller = action(self.tr("S&maller Text"), partial(self._size_text, -1), "Ctrl+-")
        self.full_screen = action(self.tr("&Full Screen"), self._switch_full_screen, "F11")
        self.full_screen.setCheckable(True)
        self._has_named_the_keys = False
        texts = (
            self.tr("Read My &Hand"),
            self.tr("Read the Cards in &Play"),
            self.tr("Read &Trump or the Starter"),
            self.tr("Read the &Score"),
            self.tr("Read the &Last Moves"),
        )
        self.readings = [
            action(text, partial(self._read, part), f"Ctrl+{part + 1}")
            for part, text in enumerate(texts)
        ]

    def groups(self) -> list[list[QAction]]:
        return [[self.larger, self.smaller, self.looks, self.full_screen], self.readings]

    def follow(self) -> None:
        self.full_screen.setChecked(self._window.isFullScreen())
        self.larger.setEnabled(bool(self._size_after(1)))
        self.smaller.setEnabled(bool(self._size_after(-1)))
        for each in self.readings:
            each.setEnabled(self._screens.side is not None)
        if (side := self._screens.side) and not self._has_named_the_keys:
            self._has_named_the_keys = True
            text = self.tr("{first} to {last} read the table aloud.")
            first, last = map(shortcut_in_words, ("Ctrl+1", f"Ctrl+{len(self.readings)}"))
            side.table.tell(text.format(first=first, last=last))

    def _size_text(self, step: int) -> None:
        if size := self._size_after(step):
            self._host.settings.text_size = size
            self._host.change_settings()

    def _size_after(self, step: int) -> int | None:
        now = self._host.settings.text_size
        return next((each for each in TEXT_SIZES[::step] if (each - now) * step > 0), None)

    def _switch_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.follow()

    def _read(self, part: int) -> None:
        if side := self._screens.side:
            text = side.table.readings()[part]
            side.table.prompted.emit(text)
            announce(side.table, text)
