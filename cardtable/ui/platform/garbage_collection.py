"""Garbage collection on the interface thread only.

Python collects on whichever thread happens to allocate, and a Qt object destroyed on the sound or
thinking thread crashes the program.
"""

import gc
import sys
from collections.abc import Callable
from functools import cache
from threading import Event

from PySide6.QtCore import QAbstractEventDispatcher

_NEW_OBJECTS = 20_000
_M_ARENA_MAX = -8
_wanted = Event()


def collect_between_events() -> None:
    """Costs nothing at rest: it runs only when the event loop has been woken for something else."""
    gc.disable()
    # What start-up made lasts for good, and need not be looked through again.
    gc.freeze()
    # A heap for each thread would leave more gaps with every game.
    _glibc("mallopt")(_M_ARENA_MAX, 1)
    QAbstractEventDispatcher.instance().aboutToBlock.connect(_collect)


def collect_soon() -> None:
    """For garbage that is few objects but much memory, such as a table with its pictures."""
    _wanted.set()


def _collect() -> None:
    if _wanted.is_set() or gc.get_count()[0] > _NEW_OBJECTS:
        _wanted.clear()
        gc.collect()
        _glibc("malloc_trim")(0)  # or it keeps the most memory that has ever been used


@cache
def _glibc(name: str) -> Callable[..., object]:
    """It does nothing under any other C library."""
    import ctypes

    found = getattr(ctypes.CDLL(None), name, None) if sys.platform == "linux" else None
    return found or (lambda *arguments: None)
