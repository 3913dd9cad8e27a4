"""Writing so that a crash or a full disk leaves the earlier file whole."""

import errno
import os
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import TypeVar

TEMPORARY = ".cardtable-*.tmp"

# The waits between tries, in seconds. They come to about one.
_RETRY_WAITS = (0.01, 0.02, 0.04, 0.08, 0.15, 0.2, 0.25, 0.25)
# Windows reports a file that another program has open as access denied, or as a sharing or
# lock violation.
_HELD_OPEN = (5, 32, 33)

Result = TypeVar("Result")


def with_retries(act: Callable[[], Result]) -> Result:
    """Wait for antivirus or a syncing program, which holds each new file for a moment."""
    for wait in _RETRY_WAITS:
        with suppress(PermissionError):
            return act()
        time.sleep(wait)
    try:
        return act()
    except PermissionError as error:
        if getattr(error, "winerror", None) in _HELD_OPEN:
            raise os_error(errno.EBUSY, error.filename) from error
        raise


def os_error(number: int, path: Path | str) -> OSError:
    return OSError(number, os.strerror(number), str(path))


def temporary_in(folder: Path) -> Path:
    return folder / TEMPORARY.replace("*", os.urandom(6).hex())


def write_safely(path: Path, data: bytes) -> None:
    """Write under a temporary name, flush, and rename. An OSError names `path`."""
    with replacing(path) as temporary, temporary.open("xb") as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A temporary name to write to. Only once that is whole does it take the place of `path`."""
    target = Path(os.path.realpath(path))
    temporary = temporary_in(target.parent)
    try:
        if target.is_dir():
            raise os_error(errno.EISDIR, path)
        # A rename would replace a file that its owner has marked read-only.
        if target.exists() and not os.access(target, os.W_OK):
            raise os_error(errno.EACCES, path)
        yield temporary
        with with_retries(lambda: temporary.open("r+b")) as file:
            os.fsync(file.fileno())
        with suppress(OSError):
            temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        with_retries(lambda: temporary.replace(target))
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        with suppress(OSError):
            temporary.unlink()
    _flush_folder(target.parent)


def _flush_folder(folder: Path) -> None:
    """Make the rename survive a power cut. Windows cannot open a folder, and has no need."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def unused_name(folder: Path, stem: str, suffix: str) -> Path:
    names = (folder / f"{stem}-{number}{suffix}" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
