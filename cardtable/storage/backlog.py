"""Games that the results database has yet to take in, because it is locked or the disk is full."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path

import msgspec

from cardtable.storage.home import Home
from cardtable.storage.saves import SUFFIX, BadSave, decode_sitting, encode_sitting
from cardtable.storage.sitting import Sitting


class _Waiting(msgspec.Struct):
    sitting: Sitting
    nanoseconds: int  # when it came, which also names its file
    has_file: bool = False
    is_written: bool = False  # whether that file holds it as it is now


class Backlog:
    """Each game passes through here in turn. Those that `note` refuses go to a file of their own.

    `note` records a game and its time, or raises OSError.
    """

    def __init__(self, home: Home, note: Callable[[Sitting, datetime], None]) -> None:
        self._home, self._note = home, note
        self._folder = home.folder / "unrecorded"
        self._waiting: list[_Waiting] = []
        with suppress(OSError):
            for path in sorted(self._folder.glob(f"[0-9]*{SUFFIX}")):
                try:
                    sitting = decode_sitting(home.read(path))
                except BadSave as cause:
                    home.set_aside(path, cause)
                else:
                    with suppress(ValueError):
                        self._waiting.append(_Waiting(sitting, int(path.stem), True, True))

    def sittings(self) -> list[Sitting]:
        return [each.sitting for each in self._waiting]

    def unsafe(self) -> list[Sitting]:
        """The finished games that are in no file of the backlog's."""
        unwritten = (each.sitting for each in self._waiting if not each.is_written)
        return [sitting for sitting in unwritten if sitting.game.is_over]

    def add(self, sitting: Sitting) -> None:
        """A finish stays as it was, whatever is taken back afterwards."""
        copy = replace(sitting)
        same = [each for each in self._waiting if each.sitting.identity == copy.identity]
        if same and same[-1].sitting == copy:
            return
        if same and not same[-1].sitting.game.is_over:
            copy.assisted |= same[-1].sitting.assisted
            same[-1].sitting, same[-1].is_written = copy, False
        else:
            latest = self._waiting[-1].nanoseconds if self._waiting else 0
            self._waiting.append(_Waiting(copy, max(time.time_ns(), latest + 1)))

    def record(self) -> None:
        """Raises OSError, having written what it can of the rest to files."""
        try:
            while self._waiting:
                first = self._waiting[0]
                self._note(first.sitting, self._time_of(first))
                if first.has_file:
                    self._home.remove(self._path(first))
                self._waiting.pop(0)
        except OSError:
            with suppress(OSError):
                self._write()
            raise

    def secure(self) -> None:
        """Raises OSError unless each finished game is in the database or in a file here."""
        try:
            if self.unsafe():
                self.record()
        except OSError:
            if self.unsafe():
                raise

    def _write(self) -> None:
        for each in self._waiting:
            if not each.is_written:
                self._home.write(self._path(each), encode_sitting(each.sitting))
                each.has_file = each.is_written = True

    def _time_of(self, waiting: _Waiting) -> datetime:
        """A game that has its file was finished when that was last written."""
        with suppress(OSError):
            if waiting.is_written:
                return datetime.fromtimestamp(self._path(waiting).stat().st_mtime)
        return datetime.now()

    def _path(self, waiting: _Waiting) -> Path:
        return self._folder / f"{waiting.nanoseconds}{SUFFIX}"
