"""The few backups that the program keeps in its data folder without being asked."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from cardtable.rules.reasons import Refusal
from cardtable.storage.backup import SUFFIX, BackupWriter
from cardtable.storage.home import COPIES_FOLDER

KEPT = 5


class AutomaticBackups:
    """There is at most one for each day."""

    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / COPIES_FOLDER

    def newest_first(self) -> list[Path]:
        with suppress(OSError):
            return sorted(self.folder.glob(f"automatic-[0-9]*{SUFFIX}"), reverse=True)
        return []

    def is_due(self, today: date) -> bool:
        return self._path(today) not in self.newest_first()

    def make(self, writer: BackupWriter, today: date) -> None:
        """The oldest goes only once the new one is whole. This can run on any thread."""
        with suppress(OSError, Refusal):
            self.folder.mkdir(exist_ok=True)
            writer.write(path := self._path(today))
            # After the clock has been put back, the new one is not the first in order.
            for old in [each for each in self.newest_first() if each != path][KEPT - 1 :]:
                old.unlink()

    def _path(self, day: date) -> Path:
        return self.folder / f"automatic-{day.isoformat()}{SUFFIX}"
