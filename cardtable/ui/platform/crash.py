"""An unexpected error is logged and shown, and play goes on."""

import os
import sys
import traceback
from collections.abc import Callable
from contextlib import closing
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6 import QtWidgets
from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication

from cardtable.ui.platform.replaced import is_replaced
from cardtable.ui.widgets.messages import message_box, present
from cardtable.version import __version__

LOG_NAME = "errors.log"
_LOG_LIMIT = 1024 * 1024


class CrashReporter(QObject):
    # Queued, because the error may come in the middle of painting or from another thread.
    _caught = Signal(str, bool)

    def __init__(self, folder: Path, keep_game: Callable[[], None]) -> None:
        super().__init__()
        self._log = folder / LOG_NAME
        self._keep_game = keep_game
        self._seen: set[str] = set()
        self._showing = False
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes back with every frame.
        if report in self._seen:
            return
        self._seen.add(report)
        sys.stderr.write(report)
        self._caught.emit(report, not is_replaced(os.getpid()) and self._write(report))

    def _write(self, report: str) -> bool:
        from logging import makeLogRecord
        from logging.handlers import RotatingFileHandler

        heading = f"{datetime.now():%Y-%m-%d %H:%M:%S} Card Table {__version__}, Qt {qVersion()}"
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            log = RotatingFileHandler(self._log, "a", _LOG_LIMIT, 1, "utf-8", errors="replace")
            with closing(log):
                log.emit(makeLogRecord({"msg": f"{heading}, {sys.platform}\n{report}"}))
        except OSError:
            return False
        return True

    def _show(self, report: str, logged: bool) -> None:
        if self._showing:
            return
        self._showing = True
        text = self.tr(
            "Something went wrong in Card Table. Your game has been kept. If the table looks "
            "wrong, close the program and start it again."
        )
        if is_replaced(os.getpid()):
            text = self.tr(
                "Card Table has been updated or removed while it was open. Your game has been "
                "kept. Close the program, and start it again."
            )
        if logged:
            text += "\n\n" + self.tr("The details are in {file}").format(file=self._log)
        self._box = message_box(
            QApplication.activeWindow(), text, QtWidgets.QMessageBox.Icon.Critical
        )
        self._box.setStandardButtons(QtWidgets.QMessageBox.StandardButton.Ok)
        self._box.setDetailedText(report)
        self._box.finished.connect(self._closed)
        present(self._box)
        self._keep_game()

    def _closed(self) -> None:
        self._showing = False
