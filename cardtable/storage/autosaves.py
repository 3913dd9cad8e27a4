"""Unfinished games: the autosave of each kind, and those that something displaced."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.ruleset import KINDS
from cardtable.storage.documents import read_bytes
from cardtable.storage.files import unused_name
from cardtable.storage.home import Home
from cardtable.storage.saves import SUFFIX, BadSave, decode_sitting, encode_sitting
from cardtable.storage.sitting import Sitting

WRONG_KIND = QT_TRANSLATE_NOOP("Reason", "The file holds another kind of game.")


class Autosaves:
    """`record` notes a game in the results, or raises OSError."""

    def __init__(self, home: Home, record: Callable[[Sitting], None] = lambda _: None) -> None:
        self._home, self._record = home, record
        self.recent_folder = home.folder / "recent"

    def save(self, sitting: Sitting) -> None:
        self._home.write(self._path(sitting.game.kind), encode_sitting(sitting, with_file=True))

    def remove(self, kind: str) -> None:
        self._home.remove(self._path(kind))

    def load(self, kind: str) -> Sitting | None:
        path = self._path(kind)
        self._home.take_back(path, lambda data: self._take_back(kind, data))
        return self._home.load(path, lambda data: _of_kind(kind, data))

    def kinds(self) -> list[str]:
        """Those that have an autosave, the latest written first."""
        kinds = {self._path(kind): kind for kind in KINDS}
        return [kinds[path] for path in _newest_first(list(kinds))]

    def put_by(self, sitting: Sitting) -> None:
        """Keep a displaced game. It stays until it is taken up again."""
        path = unused_name(self.recent_folder, sitting.game.kind, SUFFIX)
        self._home.write(path, encode_sitting(sitting, with_file=True))

    def displaced(self) -> list[Path]:
        try:
            return _newest_first(list(self.recent_folder.glob(f"*{SUFFIX}")))
        except OSError:
            return []

    def displaced_games(self, mentioning: str = "") -> dict[Path, Sitting]:
        """Replaying a game is slow, so only files with that text in them are read as games."""
        found = {}
        for path in self.displaced():
            with suppress(BadSave, OSError):
                if mentioning.encode() in (data := self._home.read(path)):
                    found[path] = decode_sitting(data)
        return found

    def keep_copies(self) -> None:
        """Read the displaced games, so that they can be put back if the folder is deleted."""
        for path in self.displaced():
            with suppress(OSError):
                self._home.read(path)

    def drop_superseded(self, sitting: Sitting, *, but_for_itself: bool = False) -> None:
        """Remove the displaced copies of a game that has been taken up again, or finished."""
        for path, copy in self.displaced_games(sitting.series).items():
            if sitting.supersedes(copy) and not (but_for_itself and copy == sitting):
                with suppress(OSError):
                    self._home.remove(path)

    def holds(self, path: Path) -> bool:
        """Whether this is one of the data folder's games rather than the user's file."""
        with suppress(OSError):
            folders = (self.recent_folder, self._home.folder / "autosave")
            return path.resolve().parent in [folder.resolve() for folder in folders]
        return False

    def read(self, path: Path) -> Sitting:
        return decode_sitting(read_bytes(path))

    def _take_back(self, kind: str, data: bytes) -> None:
        """A game that was set aside and can now be read resumes, or else goes under Recent."""
        sitting = _of_kind(kind, data)
        if not self._path(kind).exists():
            self.save(sitting)
            return
        # Nothing under Recent is looked at again for a result or a forfeit that is still owed.
        if may_be_unsettled(sitting):
            self._record(sitting)
        if sitting.is_unfinished:
            self.put_by(sitting)

    def _path(self, kind: str) -> Path:
        return self._home.folder / "autosave" / f"{kind}{SUFFIX}"


def may_be_unsettled(autosaved: Sitting) -> bool:
    """A kill may have come before its result was recorded, or its stake forfeited."""
    return autosaved.game.is_over or bool(autosaved.assisted and autosaved.stake)


def _of_kind(kind: str, data: bytes) -> Sitting:
    sitting = decode_sitting(data)
    if sitting.game.kind != kind:
        raise BadSave(WRONG_KIND)
    return sitting


def _newest_first(paths: list[Path]) -> list[Path]:
    """Leaves out those that are not there."""
    times = {}
    for path in paths:
        with suppress(OSError):
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)
