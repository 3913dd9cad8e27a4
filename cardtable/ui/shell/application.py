"""Starting and ending the program."""

import os
import sys
from contextlib import suppress

from PySide6 import QtWidgets
from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QMessageLogContext,
    QtMsgType,
    Signal,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from cardtable.storage.home import Home
from cardtable.ui.platform.colour_scheme import follow_scheme
from cardtable.ui.platform.crash import CrashReporter
from cardtable.ui.platform.garbage_collection import collect_between_events
from cardtable.ui.platform.host import Host
from cardtable.ui.platform.replaced import is_replaced
from cardtable.ui.platform.single_instance import Request, SingleInstance
from cardtable.ui.shell.window import Window
from cardtable.ui.widgets.actions import icon
from cardtable.ui.widgets.guard import Guard
from cardtable.ui.widgets.language import install_language
from cardtable.ui.widgets.messages import message_box
from cardtable.ui.widgets.shortcuts import arguments_for_qt, let_tab_reach_everything
from cardtable.version import APP_ID, __version__


class Application(QApplication):
    asked = Signal(object)  # a Request

    def event(self, event: QEvent) -> bool:
        # Finder sends a file as an event, never as an argument.
        if isinstance(event, QFileOpenEvent) and event.file():
            self.asked.emit(Request(event.file()))
            return True
        return super().event(event)


def run(request: Request, language: str | None) -> int:
    app = start_qt(language)
    home = Home()
    only = SingleInstance(home.folder)
    if not only.claim() and (status := _leave_it_to_the_other(only, request)) is not None:
        return status
    host = Host(home)
    if host.settings.language and not language:
        install_language(app, host.settings.language)
    sys.excepthook = CrashReporter(home.folder, host.catch_up)
    window = Window(host)

    def settle_in() -> None:
        if "CARDTABLE_SAY_PAINTED" in os.environ:  # for tools/benchmark/launch.py
            print("painted", flush=True)
        _end_at_once_on_interrupt()
        collect_between_events()
        Guard(app)
        window.listen_to_controllers()
        app.setWindowIcon(icon("cardtable"))
        only.listen()

    window.first_painted.connect(settle_in)
    only.asked.connect(window.come_forward)
    only.folder_lost.connect(host.catch_up)
    app.asked.connect(window.come_forward)
    window.start(request)
    try:
        return app.exec()
    finally:
        only.release()


def _end_at_once_on_interrupt() -> None:
    """Every move is already on disk, so Ctrl+C in a terminal need wait for nothing."""
    import signal

    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _leave_it_to_the_other(only: SingleInstance, request: Request) -> int | None:
    """The status to end with, or None if the running copy has ended meanwhile."""
    if is_replaced(only.holder()):
        text = QCoreApplication.translate(
            "Application",
            "Card Table has been updated, but the earlier version is still open. Close its "
            "window, and start Card Table again. Your game will be kept.",
        )
    else:
        with suppress(OSError):
            return 0 if only.hand_over(request) else None
        text = QCoreApplication.translate(
            "Application", "Card Table is already running. Look for its window, or close it first."
        )
    message_box(None, text, QtWidgets.QMessageBox.Icon.Information).exec()
    return 1


def start_qt(language: str | None) -> Application:
    # Painting lets go of the GIL many times a frame, and must get it back from a thinking player.
    sys.setswitchinterval(0.0002)
    qInstallMessageHandler(_watch_start)
    app = Application(arguments_for_qt())
    qInstallMessageHandler(None)
    app.setApplicationName("cardtable")
    app.setApplicationDisplayName("Card Table")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    install_language(app, language)
    follow_scheme(app)
    let_tab_reach_everything(app)
    return app


def _watch_start(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
    """Qt aborts when it cannot open a window. Say why in words that help."""
    if kind == QtMsgType.QtFatalMsg and sys.platform == "linux":
        from cardtable.libraries import advice

        has_screen = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        text = advice() or (
            text if has_screen else "Card Table needs a desktop: no display is set."
        )
    print(text, file=sys.stderr, flush=True)
    if kind == QtMsgType.QtFatalMsg:
        os._exit(1)
