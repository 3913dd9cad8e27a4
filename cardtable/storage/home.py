"""The data folder, and what happens to files in it that go missing or cannot be used."""

import errno
import os
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from cardtable.rules.reasons import Refusal
from cardtable.storage.documents import is_damage, read_bytes
from cardtable.storage.files import TEMPORARY, os_error, unused_name, with_retries, write_safely

# A file named the first way may be readable one day. One named the second has no more to give.
_WAITING, _SPENT = "set-aside", "set-aside-old"
COPIES_FOLDER = "backups"

Loaded = TypeVar("Loaded")


class Remedy(Enum):
    SET_ASIDE = auto()
    MENDED = auto()
    TAKEN_BACK = auto()
    STARTED_AGAIN = auto()


class FileNotice(NamedTuple):
    """Something done to a file, which the user should hear of."""

    remedy: Remedy
    path: Path
    moved_to: Path | None = None  # None if it could not be renamed
    cause: Exception | None = None


class Home:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or _usual_folder()).absolute()
        self._untold: list[FileNotice] = []
        self._stuck: set[Path] = set()
        self._copies: dict[Path, bytes] = {}
        self._not_found: set[Path] = set()

    def within(self, name: str) -> "Home":
        """A folder inside this one, whose troubles are told with its own."""
        inner = copy(self)
        inner.folder = self.folder / name
        return inner

    def prepare(self, path: Path) -> None:
        """Make `path` ready to be written, or raise OSError."""
        if path in self._stuck:
            raise os_error(errno.EACCES, path)
        path.parent.mkdir(parents=True, exist_ok=True)

    def read(self, path: Path) -> bytes:
        try:
            self._copies[path] = read_bytes(path)
        except FileNotFoundError:
            self._not_found.add(path)
            raise
        self._not_found.discard(path)
        return self._copies[path]

    def load(self, path: Path, decode: Callable[[bytes], Loaded]) -> Loaded | None:
        """None if the file is not there, or had to be set aside. `decode` may raise Refusal."""
        try:
            return decode(self.read(path))
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (Refusal, OSError) as cause:
            self.set_aside(path, cause)
        return None

    def write(self, path: Path, data: bytes) -> None:
        self.prepare(path)
        self._keep_if_unread(path)
        write_safely(path, data)
        self._copies[path] = data
        self._not_found.discard(path)

    def remove(self, path: Path) -> None:
        self._copies.pop(path, None)
        self._keep_if_unread(path)
        with_retries(lambda: path.unlink(missing_ok=True))

    def _keep_if_unread(self, path: Path) -> None:
        """Its drive may have been away when it was looked for. The next start takes it back."""
        if path in self._not_found and os.path.lexists(path):
            with_retries(lambda: path.rename(_name_beside(path, _WAITING)))

    def rewrite_missing(self) -> None:
        """Put back each file that has been read or written, and has since been deleted."""
        for path, data in list(self._copies.items()):
            if not os.path.lexists(path):
                self.write(path, data)

    def remove_temporary_files(self) -> None:
        """Remove what a crash left half written. Only the one running copy may do this."""
        with suppress(OSError):
            for path in self.folder.rglob(f"{TEMPORARY}*"):
                # The inbox's files are being written by other launches.
                if path.parent.name != "inbox":
                    path.unlink()

    def set_aside(self, path: Path, cause: Exception) -> None:
        """Rename a damaged or newer file. If even that fails, it is never written over."""
        if path in self._stuck:
            return
        self._copies.pop(path, None)
        name = _name_beside(path, _SPENT if is_damage(cause) else _WAITING)
        try:
            moved_to = with_retries(lambda: path.rename(name))
        except OSError:
            moved_to = None
            self._stuck.add(path)
        self._untold.append(FileNotice(Remedy.SET_ASIDE, path, moved_to, cause))

    def mend(self, path: Path, good_part: bytes, cause: Exception) -> None:
        """Replace a damaged file with its good part, keeping a copy of it as it was."""
        kept = _name_beside(path, _SPENT)
        write_safely(kept, with_retries(path.read_bytes))
        write_safely(path, good_part)
        if path in self._copies:
            self._copies[path] = good_part
        self._untold.append(FileNotice(Remedy.MENDED, path, kept, cause))

    def set_aside_from(self, path: Path) -> list[Path]:
        """The files that once stood at `path` and may be worth taking back, the oldest first."""
        found = path.parent.glob(f"{path.stem}-{_WAITING}-[0-9]*{path.suffix}")
        with suppress(OSError):
            return sorted(found, key=lambda each: (len(each.name), each.name))
        return []

    def take_back(self, path: Path, use: Callable[[bytes], None]) -> None:
        """Offer each file that was set aside from `path`, newest first. `use` may raise Refusal."""
        for aside in reversed(self.set_aside_from(path)):
            with suppress(OSError):
                try:
                    use(read_bytes(aside))
                except Refusal as cause:
                    if is_damage(cause):
                        self.finish_with(aside, path, taken_back=False)
                else:
                    self.finish_with(aside, path, taken_back=True)

    def finish_with(self, aside: Path, path: Path, *, taken_back: bool) -> None:
        """Rename a file that was set aside from `path`, so that it is not tried again."""
        with_retries(lambda: aside.rename(_name_beside(path, _SPENT)))
        if taken_back and (notice := FileNotice(Remedy.TAKEN_BACK, path)) not in self._untold:
            self._untold.append(notice)

    def note_lost(self, path: Path) -> None:
        self._untold.append(FileNotice(Remedy.STARTED_AGAIN, path))

    def take_notices(self) -> list[FileNotice]:
        """Those that the user has yet to hear."""
        notices = self._untold.copy()
        self._untold.clear()
        return notices


def is_backup_owed(data_folder: Path) -> bool:
    """An earlier release's results have been upgraded, and no backup has been made since."""
    with suppress(OSError):
        return {each.suffix for each in (data_folder / COPIES_FOLDER).iterdir()} == {".sqlite"}
    return False


def _name_beside(path: Path, label: str) -> Path:
    return unused_name(path.parent, f"{path.stem}-{label}", path.suffix)


def _usual_folder() -> Path:
    if chosen := os.environ.get("CARDTABLE_HOME"):
        return Path(chosen).expanduser()
    import platformdirs

    return platformdirs.user_data_path("cardtable", appauthor=False)
