"""The main window: menus, toolbar and status bar around the screen of the moment."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QKeyEvent,
    QMoveEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QStatusBar

from cardtable.present.games import GAMES
from cardtable.storage.home import is_backup_owed
from cardtable.ui.dialogs import troubles
from cardtable.ui.games.register import follow_up
from cardtable.ui.platform.host import Host
from cardtable.ui.platform.single_instance import ACTIVATION_TOKEN, Request
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.shell.menus import Menus
from cardtable.ui.shell.status import Status
from cardtable.ui.table.look import LOOK, Look, wear
from cardtable.ui.table.picture_cache import PICTURES
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.fonts import size_text
from cardtable.ui.widgets.language import WORDS, install_language
from cardtable.ui.widgets.messages import ask, tell, when_free
from cardtable.ui.widgets.windows_styles import mend_bars, title_dash

if TYPE_CHECKING:
    from cardtable.ui.coach.grader import GradedGame
    from cardtable.ui.hosting.hosting import Place
    from cardtable.ui.practice.collector import MistakeCollector
    from cardtable.ui.practice.practice import Practice
    from cardtable.ui.shell.backups import Backups
    from cardtable.ui.shell.controller import Controllers

SMALLEST = QSize(800, 500)
USUAL = QSize(1200, 780)


def _dropped_file(event: QDropEvent) -> str | None:
    files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
    return files[0] if len(files) == 1 else None


class Window(QMainWindow):
    first_painted = Signal()

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.screens = screens = Navigator(self, host)
        self.controllers: Controllers | None = None
        self._language, self._person = host.settings.language, host.keeper.person
        self._name = host.settings.names[0]
        PICTURES.folder = host.home.folder / "pictures"
        wear(Look.of(host.settings))
        size_text(LOOK.text_size)
        self._furnish()
        self._may_close = False
        self._unsettled: Request | None = None
        self._moved = QTimer(self, singleShot=True, interval=1000)
        self._moved.timeout.connect(self._remember_place)
        screens.filing.saved.connect(self._saved)
        screens.filing.exported.connect(lambda text: self.status.confirm(text))
        screens.painted.connect(self._settle_in, Qt.ConnectionType.QueuedConnection)
        screens.replaced.connect(lambda: self.menus.follow())
        screens.prompted.connect(lambda text: self.status.say(text))
        screens.changed.connect(self._keep_up)
        host.settings_changed.connect(self._follow_settings, Qt.ConnectionType.QueuedConnection)
        host.caught_up.connect(self._finish_business, Qt.ConnectionType.QueuedConnection)
        host.people_changed.connect(self._follow_people)
        screens.filing.backup_given.connect(lambda path: self.backups.bring_in(path))
        screens.game_ended.connect(lambda: self.backups.keep_a_copy())
        screens.practice_wanted.connect(self._practise)
        host.stored.connect(self._stored)
        host.failed.connect(self._failed, Qt.ConnectionType.QueuedConnection)
        self.setAcceptDrops(True)
        self.setMinimumSize(SMALLEST)
        if not self.restoreGeometry(host.settings.window):
            self.resize(USUAL.boundedTo(self.screen().availableSize() * 0.92))

    def _furnish(self) -> None:
        self.menus = Menus(
            self, self.host, self.screens, lambda: self.backups, lambda: self.practice
        )
        self.menus.coach.graded.connect(self._collect_mistakes)
        self.setStatusBar(QStatusBar())
        mend_bars(self, LOOK.text_size)
        self.status = Status(self.statusBar(), self.host, self.menus.replay.copy.trigger)
        self.menus.replay.copied.connect(self.status.confirm)

    @cached_property
    def backups(self) -> "Backups":
        from cardtable.ui.shell.backups import Backups

        return Backups(self, self.host, self.screens)

    @cached_property
    def collector(self) -> "MistakeCollector":
        from cardtable.ui.practice.collector import MistakeCollector

        return MistakeCollector(self, self.host)

    @cached_property
    def practice(self) -> "Practice":
        from cardtable.ui.practice.practice import Practice

        return Practice(self, self.host, self.screens, self.collector)

    def _collect_mistakes(self, game: "GradedGame") -> None:
        self.collector.take(game.identity, game.seat, game.review)

    def _practise(self) -> None:
        self.practice.open()
        # The last run may have ended before its games had been gone through.
        self.menus.coach.grader.catch_up()
        self.collector.catch_up()

    def _follow_settings(self) -> None:
        """A new language or look means new menus and a new table, with the same game on it."""
        settings = self.host.settings
        if (Look.of(settings), settings.language) != (LOOK, self._language):
            self._refurnish()
            self.screens.show_afresh()
        elif self._name != settings.names[0] and not self.screens.side:
            self.screens.show_title()
        self._name = settings.names[0]
        self._describe()

    def _follow_people(self) -> None:
        """Another person has their own looks and language, and begins at the title."""
        is_another, self._person = self._person != self.host.keeper.person, self.host.keeper.person
        self._name = self.host.settings.names[0]
        if is_another or not self.screens.side:
            self.screens.stop()
            self._refurnish()
            self.screens.show_title()
            self._take_stock()
            self._finish_business()
        else:
            self.screens.side.refresh()
            self._describe()

    def _refurnish(self) -> None:
        settings, app = self.host.settings, QCoreApplication.instance()
        if app and settings.language != self._language:
            self._language = settings.language
            install_language(app, settings.language)
        wear(Look.of(settings))
        size_text(LOOK.text_size)
        self.menus.take_down()
        self._furnish()
        self.menus.fill()
        # This waits for the new font to spread, by when the menus may have been made yet again.
        QTimer.singleShot(0, self, lambda: self.menus.fit_toolbars())

    def start(self, request: Request) -> None:
        if request.invite:
            self.screens.show_title()
        elif request.kind:
            self.screens.play(request.kind, request.seed)
        if self.screens.stage is None:
            # Where several share the computer, it may not be the same person as last time.
            if not self.host.household.has_several and (game := self.host.keeper.last_unfinished()):
                self.screens.show_game(game)
            else:
                self.screens.show_title()
        self._unsettled = request
        self.show()
        self.menus.fill()  # while the desktop is putting the window up

    def _settle_in(self) -> None:
        """What can wait until the first screen has been painted."""
        request, self._unsettled = self._unsettled, None
        if request is None:
            return
        PICTURES.keep()
        self.first_painted.emit()
        if LOOK.text_size > 100:
            self.menus.fit_toolbars()  # which were fitted before the font had spread to them
        self.host.sounds.warm_up()
        self.host.home.remove_temporary_files()
        self._take_stock()
        if file := request.file:
            self.screens.filing.restore(Path(file))
        if request.kind and request.invite:
            self.screens.invite(request.kind, request.seed, request.invite)
        self._finish_business()
        if is_backup_owed(self.host.home.folder):
            self.backups.keep_a_copy()

    def _take_stock(self) -> None:
        """Finish whatever this person's last run was cut short in."""
        self.host.keeper.settle_in()
        self._stored()
        for kind, why in self.host.keeper.mark_tampered().items():
            text = self.tr("Your game of {game} now counts as assisted.")
            tell(
                self,
                f"{text.format(game=GAMES[kind].title(WORDS))} {self.screens.assist.cause(why)}",
            )

    def _finish_business(self) -> None:
        for kind in GAMES:
            follow_up(kind, self, self.host)
        if self.screens.side:
            self.screens.side.refresh()  # its assisted mark or its winnings may have changed
        self._stored()

    def listen_to_controllers(self) -> None:
        from cardtable.ui.shell.controller import Controllers

        self.controllers = Controllers(self)

    def come_forward(self, request: Request) -> None:
        """Answer a second launch, or a file that the desktop hands over."""
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.raise_()
        file, kind, seed, token, invite = request
        # Under Wayland, Qt reads the token from here. Without it the window would only flash.
        if token and token.isprintable():
            os.environ[ACTIVATION_TOKEN] = token
        self.activateWindow()
        os.environ.pop(ACTIVATION_TOKEN, None)
        if file:
            when_free(self, lambda: self.screens.filing.restore(Path(file)))
        elif kind:
            when_free(self, lambda: self._go_to(kind, seed, invite))

    def _go_to(self, kind: str, seed: int | None, invite: "Place | None") -> None:
        screens = self.screens

        def go() -> None:
            if invite:
                screens.invite(kind, seed, invite)
            else:
                screens.play(kind, seed)

        # The game that is up already stops for nobody.
        if seed is None and screens.hosting and screens.hosting.party.sitting.game.kind == kind:
            go()
        else:
            screens.leave_for(go)

    def _keep_up(self) -> None:
        self._describe()
        self.menus.keep_up()

    def _describe(self) -> None:
        live, kind = self.screens.live, self.screens.kind
        parts = [GAMES[kind].title(WORDS)] if kind else []
        if self.screens.is_practising:
            parts.insert(0, self.tr("Practice"))
        if live and live.sitting.file:
            parts.insert(0, live.sitting.file.stem)
        if self.host.household.has_several:
            parts.append(shortened(self.host.name_of(self.host.keeper.person)))
        # Qt takes [*] for its "modified" mark unless it is doubled.
        self.setWindowTitle(title_dash().join(parts).replace("[*]", "[*][*]"))
        self.status.describe(self.screens.on_show, is_in_play=live is not None)
        hosting = self.screens.hosting
        if hosting and hosting.party.is_paused and not self.host.keeper.unstored:
            self.status.flash(self.tr("Your guests are waiting"))

    def _saved(self) -> None:
        self._describe()
        self.status.flash(self.tr("Saved"))

    def _stored(self) -> None:
        self._describe()
        if self.isVisible() and (notices := self.host.home.take_notices()):
            text = "\n\n".join(map(troubles.about_file, notices))
            if not (
                any(map(troubles.has_cost_results, notices)) and self.backups.offer_a_copy(text)
            ):
                tell(self, text)

    def _failed(self, error: OSError) -> None:
        tell(self, troubles.cannot_write(self.host.home.folder, error))

    def _remember_place(self) -> None:
        place = bytes(self.saveGeometry().data())
        if place != self.host.settings.window:
            self.host.settings.window = place
            self.host.keeper.store_settings(quietly=True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """F10 opens the menus. In a bar or a panel, Enter presses a button and Esc goes back."""
        from cardtable.ui.widgets.buttons import press_on_enter

        stage, focus, bar = self.screens.stage, self.focusWidget(), self.menuBar()
        if event.key() == Qt.Key.Key_F10 and not (event.modifiers() or bar.isNativeMenuBar()):
            bar.setActiveAction(bar.actions()[0])
        elif not (stage and focus) or stage.isAncestorOf(focus):
            event.ignore()
        elif event.key() == Qt.Key.Key_Escape:
            stage.setFocus()
            stage.expose()
        elif not press_on_enter(event, focus):
            event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        left = self.focusWidget()
        has_moved = super().focusNextPrevChild(next)
        self.screens.tab_back_from(left, is_forward=next)
        return has_moved

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event):
            # Never a move: the file manager would delete the save.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if file := _dropped_file(event):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # After the drop, so that a question does not leave the file manager waiting.
            QTimer.singleShot(0, self, lambda: self.come_forward(Request(file)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.menus.fit_toolbars()
        self._moved.start()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # The system has its own ways into and out of full screen.
        if event.type() == QEvent.Type.WindowStateChange and self.screens.stage:
            self.menus.keep_up()

    def moveEvent(self, event: QMoveEvent) -> None:
        super().moveEvent(event)
        self._moved.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.host.catch_up()
        lost = self.host.would_be_lost()
        text = self.host.guests_warning()
        if lost or self.host.has_unstored_practice:
            text = troubles.lost_by_exit(lost, self.host.keeper.trouble)
        if text and not self._may_close:
            event.ignore()
            ask(self, text, self.tr("E&xit Anyway"), self._close_anyway, risky=True)
            return
        self._remember_place()
        self.screens.stop()
        self.screens.stop_hosting()
        PICTURES.in_use.clear()
        self.grab()  # to learn which pictures the next launch will begin with
        PICTURES.keep()
        self.host.sounds.close()
        if self.controllers:
            self.controllers.stop()
        self.menus.close_help()
        event.accept()

    def _close_anyway(self) -> None:
        self._may_close = True
        self.close()
