"""One running copy for each data folder. Later launches leave a note for it and end."""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import msgspec
from PySide6 import QtCore
from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from cardtable.rules.chance import MAX_SEED
from cardtable.rules.ruleset import KINDS
from cardtable.storage.files import with_retries, write_safely

_PATIENCE_S = 10
# Whatever is deleting the folder is given this long to finish.
_SETTLE_MS = 200
LAST_PORT = 65535
ACTIVATION_TOKEN = "XDG_ACTIVATION_TOKEN"


class Request(NamedTuple):
    """What a launch asks for."""

    file: str | None = None
    kind: str | None = None
    seed: int | None = None
    activation_token: str | None = None  # Wayland's leave to bring a window to the front
    invite: tuple[str, int | None] | None = None  # where to listen; each part may be left empty


class SingleInstance(QObject):
    """Notes in a watched folder need no socket, so no firewall has anything to ask."""

    asked = Signal(object)  # a later launch's Request
    folder_lost = Signal()  # it was deleted or moved, and has been made again

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self._inbox = folder / "inbox"
        self._lock_path = folder / "lock"
        self._lock = QLockFile(str(self._lock_path))
        # A lock is stale when its process has gone, never because of its age.
        self._lock.setStaleLockTime(0)
        self._watcher: QtCore.QFileSystemWatcher | None = None
        self._look_again = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._look_again.timeout.connect(self._keep_hold)

    def claim(self) -> bool:
        """False if another copy is running. A folder that cannot be locked does not stop play."""
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
        if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
            return True
        # Qt trusts a lock that it cannot read, or that names another computer, for ever. It
        # will not remove one that a live process here still holds.
        if self._lock.removeStaleLockFile():
            return self._lock.tryLock(0)
        return not os.access(self._lock_path.parent, os.W_OK)

    def holder(self) -> int:
        """The process of the running copy, or 0."""
        return self._lock.getLockInfo()[0]

    def hand_over(self, request: Request) -> bool:
        """True once the running copy has the request; False if it has ended and we are the one."""
        if sys.platform == "win32":
            import ctypes

            # Windows lets only the program just started give the foreground away.
            ctypes.windll.user32.AllowSetForegroundWindow(-1)
        note = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        write_safely(note, json.dumps(request).encode())
        deadline = time.monotonic() + _PATIENCE_S
        while note.exists():
            ours = self.claim()
            if ours or time.monotonic() > deadline:
                note.unlink(missing_ok=True)
                if ours:
                    return False
                raise TimeoutError
            time.sleep(0.05)
        return True

    def listen(self) -> None:
        if self._watcher:
            self._watcher.deleteLater()
        # Moving the folder to the wastebasket is heard only by a watch on the folder above it.
        watched = (self._inbox, self._lock_path, self._inbox.parent.parent)
        self._watcher = QtCore.QFileSystemWatcher(
            [str(each) for each in watched if each.exists()], self
        )
        self._watcher.directoryChanged.connect(self._changed)
        self._watcher.fileChanged.connect(self._changed)
        self._read_notes()

    def release(self) -> None:
        self._lock.unlock()

    def _changed(self) -> None:
        self._read_notes()
        if not self._look_again.isActive():
            self._look_again.start()

    def _keep_hold(self) -> None:
        """A second launch may have made the inbox again, so the watch on it is checked too."""
        is_locked = os.path.lexists(self._lock_path)
        is_heard = self._watcher and str(self._inbox) in self._watcher.directories()
        if is_locked and is_heard and self._inbox.is_dir():
            return
        if not is_locked:
            self.release()
            self.claim()
        with suppress(OSError):
            self._inbox.mkdir(parents=True, exist_ok=True)
            self.listen()
            self.folder_lost.emit()

    def _read_notes(self) -> None:
        for note in sorted(self._inbox.glob("*.json")):
            with suppress(OSError, ValueError, msgspec.ValidationError):
                data, age = with_retries(note.read_bytes), time.time() - note.stat().st_mtime
                with_retries(note.unlink)
                request = msgspec.convert(json.loads(data), Request)
                known = request.kind in (None, *KINDS) and 0 <= (request.seed or 0) <= MAX_SEED
                known &= not request.invite or 0 <= (request.invite[1] or 0) <= LAST_PORT
                if known and age < _PATIENCE_S:
                    self.asked.emit(request)
