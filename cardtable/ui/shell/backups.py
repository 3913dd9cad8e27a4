"""File > Back Up and Bring In a Backup, and the backups that are made without being asked for."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from pathlib import Path
from threading import Event
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QProgressDialog, QWidget

from cardtable.play.bringing_in import Gains, bring_in, likely_matches
from cardtable.rules.reasons import Refusal
from cardtable.storage.automatic_backups import AutomaticBackups
from cardtable.storage.backup import SUFFIX, Backup, BackupWriter, read_backup
from cardtable.ui.platform.background import worker
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.widgets.file_chooser import (
    choose_to_open,
    choose_to_save,
    documents_folder,
    whereabouts,
)
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import ask, inform, present, tell, when_free

Result = TypeVar("Result")
_LONG_WAIT_MS = 400


class Backups(QObject):
    def __init__(self, window: QWidget, host: Host, screens: Navigator) -> None:
        super().__init__(window)
        self._window, self._host, self._screens = window, host, screens
        self.automatic = AutomaticBackups(host.home.folder)
        self._tried_on: date | None = None

    def choose_and_back_up(self) -> None:
        offered = documents_folder() / f"Card Table {date.today().isoformat()}{SUFFIX}"
        choose_to_save(self._window, self.tr("Back Up"), offered, self._filters(), self.back_up)

    def back_up(self, path: Path) -> None:
        def done(_: None) -> None:
            text = self.tr(
                "Everybody's games, records and settings are now in “{file}”. {where}\n\n"
                "Keep it somewhere safe. On another computer, choose File > Bring In a Backup."
            )
            if self._host.would_be_lost():
                text += "\n\n" + self.tr("It lacks the latest moves, which could not be stored.")
            inform(self._window, text.format(file=path.name, where=whereabouts(path)))

        failed = partial(self._fail, self.tr("“{file}” could not be written. {cause}"), path)
        self._host.catch_up()
        try:
            writer = BackupWriter(self._host.household)
        except OSError as error:
            failed(error)
        else:
            self._wait_for(self.tr("Backing up…"), partial(writer.write, path), done, failed)

    def choose_and_bring_in(self) -> None:
        title = self.tr("Bring In a Backup")
        choose_to_open(self._window, title, documents_folder(), self._filters(), self.bring_in)

    def bring_in(self, path: Path) -> None:
        read = partial(self._read, path, self._ask_who_is_who, partial(self._refuse, path))
        if warning := self._host.guests_warning():
            ask(self._window, warning, self.tr("&Bring It In"), read, risky=True)
        else:
            read()

    def keep_a_copy(self) -> None:
        """It is tried once a day at most, and nobody waits for it."""
        today = date.today()
        if self._tried_on != today and self.automatic.is_due(today):
            self._tried_on = today
            with suppress(OSError):
                writer = BackupWriter(self._host.household)
                worker().run(lambda stop: self.automatic.make(writer, today), lambda done: None)

    def offer_a_copy(self, trouble: str) -> bool:
        """After damage to the results. False if there is no copy to offer."""
        copies = self.automatic.newest_first()
        with suppress(OSError, IndexError):
            made = WORDS.long_date(datetime.fromtimestamp(copies[0].stat().st_mtime))
            text = self.tr(
                "Card Table kept a copy on {date}. Bring back what is missing from that?"
            ).format(date=made)
            recover = partial(self._recover, copies)
            ask(self._window, f"{trouble}\n\n{text}", self.tr("&Bring It Back"), recover)
            return True
        return False

    def _recover(self, copies: list[Path]) -> None:
        """If the latest is damaged too, an older one serves."""

        def merge(backup: Backup) -> None:
            self._merge(copies[0], backup, likely_matches(self._host.household, backup))

        def failed(cause: Exception) -> None:
            self._recover(copies[1:]) if copies[1:] else self._refuse(copies[0], cause)

        self._read(copies[0], lambda path, backup: merge(backup), failed)

    def _read(
        self, path: Path, use: Callable[[Path, Backup], None], failed: Callable[[Exception], None]
    ) -> None:
        work = partial(read_backup, path, self._host.home.folder)
        self._wait_for(self.tr("Reading the backup…"), work, partial(use, path), failed)

    def _ask_who_is_who(self, path: Path, backup: Backup) -> None:
        from cardtable.ui.dialogs.who_is_who import WhoIsWhoDialog

        def show() -> None:
            dialog = WhoIsWhoDialog(self._window, self._host, backup)
            dialog.accepted.connect(lambda: self._merge(path, backup, dialog.matches))
            dialog.rejected.connect(lambda: backup.close())
            present(dialog)

        when_free(self._window, show)

    def _merge(self, path: Path, backup: Backup, matches: list[str | None]) -> None:
        # The game on the table may be among those that the backup takes further.
        self._screens.show_title()
        self._window.setCursor(Qt.CursorShape.WaitCursor)
        # Nothing may be played during the merge, so the window waits, and first says why.
        self._screens.prompted.emit(self.tr("Bringing in the backup…"))
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self._window.repaint()
        try:
            outcome: Gains | OSError = bring_in(backup, matches, self._host.keeper_of)
        except OSError as error:
            outcome = error
        finally:
            backup.close()
            self._window.unsetCursor()
        self._host.switch_to(self._host.household.playing)  # which may bring another language
        if isinstance(outcome, Gains):
            inform(self._window, self._summary(outcome))
        else:
            text = self.tr(
                "Not all of “{file}” could be brought in. {cause}\n\n"
                "Nothing has been lost, and it is safe to bring it in again."
            )
            self._fail(text, path, outcome)

    def _summary(self, gains: Gains) -> str:
        lines = (
            self.tr("People added: {number}"),
            self.tr("Finished games added: {number}"),
            self.tr("Unfinished games added or brought up to date: {number}"),
            self.tr("Answers in Practice added: {number}"),
        )
        added = [line.format(number=n) for line, n in zip(lines, gains, strict=True) if n > 0]
        if not added:
            return self.tr("Every game in this backup was here already.")
        return self.tr("The backup has been brought in.") + "\n\n" + "\n".join(added)

    def _refuse(self, path: Path, cause: Exception) -> None:
        text = self.tr("“{file}” could not be brought in. {cause}\n\nNothing here has changed.")
        self._fail(text, path, cause)

    def _fail(self, text: str, path: Path, cause: Exception) -> None:
        tell(self._window, text.format(file=path.name, cause=WORDS.explain(cause)))

    def _wait_for(
        self,
        text: str,
        work: Callable[[], Result],
        use: Callable[[Result], None],
        failed: Callable[[Exception], None],
    ) -> None:
        """Years of games take some seconds, and the window must not seem to have stopped."""
        busy = QProgressDialog(text, "", 0, 0, self._window)
        busy.setCancelButton(None)
        busy.reset()  # or it would show itself
        QTimer.singleShot(_LONG_WAIT_MS, busy, lambda: present(busy))
        is_open = [busy]
        busy.destroyed.connect(is_open.clear)

        def attempt(stop: Event) -> Result | Exception:
            try:
                return work()
            except (OSError, Refusal) as cause:
                return cause

        def finish(outcome: Result | Exception) -> None:
            for each in is_open:
                each.hide()
                each.deleteLater()
            failed(outcome) if isinstance(outcome, Exception) else use(outcome)

        worker().run(attempt, finish, self)

    def _filters(self) -> list[str]:
        return [self.tr("Card Table backups") + f" (*{SUFFIX})", self.tr("All files") + " (*)"]
