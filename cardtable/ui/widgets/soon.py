"""Putting off a widget's work until the events that are waiting have been handled."""

from collections.abc import Callable
from weakref import WeakMethod

from PySide6.QtCore import QObject, QTimer


def soon(owner: QObject, method: Callable[..., object], *arguments: object) -> None:
    """PySide keeps a call for good if its owner goes first, so the method is held weakly."""
    held = WeakMethod(method)

    def call() -> None:
        if act := held():
            act(*arguments)

    QTimer.singleShot(0, owner, call)
