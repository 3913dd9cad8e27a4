"""`cardtable --self-test`: play every game through the real window, and load all that ships."""

import faulthandler
import os
import shutil
import sys
import tempfile
import time
import traceback
import wave
from collections.abc import Callable
from pathlib import Path
from threading import Event
from typing import TextIO

from PySide6.QtCore import QDate, QEvent, QEventLoop, QLocale, Qt, QTimer, QTranslator
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from cardtable import new_game
from cardtable.bundle import bundled
from cardtable.coach.advice import consider
from cardtable.play import timing
from cardtable.players.kernels import are_compiled
from cardtable.present.scene import Figures
from cardtable.rules.cards import DECK, JOKER
from cardtable.rules.ruleset import KINDS, rules_of
from cardtable.storage.backup import BackupWriter, read_backup
from cardtable.storage.home import Home
from cardtable.storage.saves import load
from cardtable.ui.dialogs.pdf import Sheet, paper_for, pdf_of
from cardtable.ui.platform import native_dialogs, sdl, sound
from cardtable.ui.platform.garbage_collection import collect_between_events
from cardtable.ui.platform.host import Host
from cardtable.ui.platform.single_instance import Request
from cardtable.ui.shell.application import start_qt
from cardtable.ui.shell.self_test_checks import Failure, require
from cardtable.ui.shell.window import Window
from cardtable.ui.table.art import card_picture
from cardtable.ui.table.view import TableView
from cardtable.ui.widgets.actions import icon
from cardtable.ui.widgets.messages import dialog_on_the_table
from cardtable.version import __version__

LOG_NAME = "self-test.log"
_TIME_LIMIT_S = 600
_DIALOG_TIME_LIMIT_S = 60
_MOST_TRIES = 20_000


def run(language: str | None) -> int:
    """The temporary folder, with the log in it, is left behind only on failure."""
    folder = Path(tempfile.mkdtemp(prefix="cardtable-self-test-"))
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with (folder / LOG_NAME).open("w", encoding="utf-8", buffering=1) as log:
        faulthandler.enable(log)
        faulthandler.dump_traceback_later(_TIME_LIMIT_S, exit=True, file=log)
        passed = _SelfTest(folder / "Café 游戏", log).run(language)
        faulthandler.cancel_dump_traceback_later()
        faulthandler.disable()
    if passed:
        shutil.rmtree(folder, ignore_errors=True)
    else:
        print(f"The log is {folder / LOG_NAME}", file=sys.stderr)
    return 0 if passed else 1


class _SelfTest:
    def __init__(self, folder: Path, log: TextIO) -> None:
        self._folder, self._log = folder, log
        self._errors: list[BaseException] = []

    def run(self, language: str | None) -> bool:
        sys.excepthook = lambda kind, error, trace: self._errors.append(error)
        try:
            self._say(f"Card Table {__version__} self-test")
            app = start_qt(language)
            collect_between_events()
            self._say(f"window system: {app.platformName()}")
            for check in (_art, _sounds, _translations, _experts, _pdf):
                check()
                self._say(f"{check.__name__[1:]}: ok")
            self._use_the_window()
        except Exception:
            self._say(f"FAILED\n{traceback.format_exc()}")
            return False
        self._say("passed")
        return True

    def _say(self, text: str) -> None:
        print(text, file=self._log)
        print(text.encode("ascii", "backslashreplace").decode(), flush=True)

    def _use_the_window(self) -> None:
        host = Host(Home(self._folder))
        host.settings.speed = "off"
        timing.PAUSES["off"] = 0
        self.window = window = Window(host)
        painted = []
        window.first_painted.connect(lambda: painted.append(True))
        window.start(Request())
        self._keep_on(lambda: None, lambda: bool(painted), "the window was never painted")
        for kind in KINDS:
            self._play(kind)
            self._say(f"{kind}: played, saved and restored")
        self._practise(host)
        self._say("practice: each game's puzzle answered and stored")
        menus = window.menus
        for action in (menus.save_as, menus.restore):
            self._cancel_file_dialog(action)
        self._say("file dialogs: opened and cancelled")
        self._back_up(host)
        self._say("backup: written and read")
        self._host_a_game()
        self._say("hosting: a guest joined and played")
        for action in (
            menus.settings,
            menus.about,
            menus.view.looks,
            menus.drill,
            menus.people,
            menus.replay.share.take,
            menus.coach.analyse,
            menus.coach.statistics,
            *menus.help.findChildren(QAction),
            menus.devices,
        ):
            action.trigger()
            self._breathe()
            if dialog := QApplication.activeModalWidget():
                dialog.close()
        require(not host.home.take_notices() and not host.keeper.unstored, "the data folder failed")
        require(window.close(), "the window would not close")
        self._breathe()

    def _play(self, kind: str) -> None:
        window = self.window
        window.screens.play(kind)
        first = window.screens.on_show
        assert first
        self._keep_on(self._take_a_turn, lambda: len(first.game.moves) >= 6, f"{kind} is stuck")
        first.file = self._folder / f"my {kind} ½.cardtable"
        window.menus.save.trigger()
        require(load(first.file) == first.game, f"{kind} was not saved as it stood")
        window.screens.show_title()
        window.screens.filing.restore(first.file)
        again = window.screens.on_show
        require(again is not first and again == first, f"{kind} was not restored as it was saved")
        assert again
        self._keep_on(self._take_a_turn, lambda: again.game.is_over, f"{kind} did not end")
        require(not window.grab().isNull(), "the table could not be drawn")
        self._clear_dialogs()

    def _clear_dialogs(self) -> None:
        self._keep_on(self._answer, lambda: not QApplication.activeModalWidget(), "a dialog stuck")

    def _host_a_game(self) -> None:
        # Imported here, so that a module missing from a package is named in the log.
        from cardtable.ui.shell.self_test_hosting import HostedGame

        HostedGame(self.window.screens, self._breathe, self._take_a_turn).play()

    def _practise(self, host: Host) -> None:
        from cardtable.ui.shell.self_test_practice import practise

        practise(self.window.practice, self.window.screens, host, self._keep_on)

    def _back_up(self, host: Host) -> None:
        path = self._folder / "my backup"
        BackupWriter(host.household).write(path)
        read_backup(path, self._folder).close()

    def _cancel_file_dialog(self, action: QAction) -> None:
        self._clear_dialogs()
        action.trigger()
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QFileDialog):
            raise Failure("no file dialog was opened")
        deadline = time.monotonic() + _DIALOG_TIME_LIMIT_S
        while not native_dialogs.is_on_screen(dialog):
            require(time.monotonic() < deadline, "the file dialog never came on the screen")
            self._breathe()
        native_dialogs.cancel(dialog)
        stuck = "the file dialog would not close"
        self._keep_on(lambda: None, lambda: QApplication.activeModalWidget() is not dialog, stuck)
        # The hall of fame's question comes once the cards are at rest, so it may have been waiting.
        self._clear_dialogs()

    def _take_a_turn(self) -> None:
        """Keys that get through any game: the first two cards, then the default step."""
        for key in (Qt.Key.Key_1, Qt.Key.Key_2, Qt.Key.Key_Return):
            sitting, stage = self.window.screens.on_show, self.window.screens.stage
            if self._answer() or not stage or not sitting or sitting.game.is_over:
                continue
            # If a dialog or a pause took one key, the two cards would only ever change places.
            if key is not Qt.Key.Key_Return and _is_selected(stage, key - Qt.Key.Key_1):
                continue
            _press(stage, key)

    def _answer(self) -> bool:
        dialog = QApplication.activeModalWidget() or dialog_on_the_table(self.window)
        if dialog:
            # In the peg dialog, Up finds a total that is never too high.
            for key in (Qt.Key.Key_Backspace, Qt.Key.Key_Up, Qt.Key.Key_Return):
                _press(dialog.focusWidget() or dialog, key)
            if dialog.isVisible():
                dialog.close()
        return dialog is not None

    def _keep_on(self, step: Callable[[], object], done: Callable[[], bool], stuck: str) -> None:
        for _ in range(_MOST_TRIES):
            if done():
                return
            step()
            self._breathe()
        raise Failure(stuck)

    def _breathe(self) -> None:
        loop = QEventLoop()
        QTimer.singleShot(2, loop.quit)
        loop.exec()
        if self._errors:
            raise self._errors[0]


def _is_selected(stage: QWidget, place: int) -> bool:
    if not isinstance(stage, TableView):
        return False
    there = stage.cards.choices[place : place + 1]
    return any(each.about.card in stage.selected for each in there)


def _press(widget: QWidget, key: Qt.Key) -> None:
    event = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(widget, event)


def _art() -> None:
    for card in (*DECK, JOKER, None):
        card_picture(card, 60, 1)
    for path in bundled("resources").rglob("*.svg"):
        require(QSvgRenderer(str(path)).isValid(), f"{path} is damaged")
    require(not icon("cardtable").pixmap(32).isNull(), "Qt cannot draw the icons")


def _sounds() -> None:
    require(sdl.submit(sdl.library).result(), "SDL could not be loaded")
    for name in sound.NAMES:
        with wave.open(str(bundled(f"resources/sounds/{name}.wav"))) as file:
            require(file.readframes(file.getnframes()), f"the {name} sound is empty")


def _experts() -> None:
    require(are_compiled() or not getattr(sys, "frozen", False), "the kernels are not compiled")
    for kind in KINDS:
        rules = rules_of(kind)
        # The family rules have tables and kernels of their own.
        family = ({name: each} for name in rules.added_options for each in rules.options[name][1:])
        for options in ({}, *family):
            game = new_game(kind, seed=1, options=options).play("deal")
            while game.to_move is not None and len(game.moves) < 9:
                game = game.play(consider(game.view(game.to_move), Event(), effort=1)[0].move)


def _translations() -> None:
    folder = bundled("translations")
    for path in {folder / "cardtable_en.qm", *folder.glob("*.qm")}:
        require(QTranslator().load(str(path)), f"{path} is missing or damaged")


def _pdf() -> None:
    sheet = Sheet("Card Table", "Café", "", Figures(["1"], [["2"]]))
    written = pdf_of(sheet, paper_for(QLocale()), QDate.currentDate())
    require(written.startswith(b"%PDF"), "Qt cannot write a PDF")
