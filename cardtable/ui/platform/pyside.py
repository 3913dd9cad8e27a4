"""Starting PySide without the parts of it that only a programmer uses.

At every start, PySide compiles and runs the modules that write its type stubs and spell out a
method's signature, which the program needs only to word a TypeError. They are loaded on first use
instead. `tests/test_launch.py` shows whether another version of PySide still allows it.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import LazyLoader
from types import ModuleType
from typing import Any, SupportsIndex

_SIGNATURES = ("errorhandler", "importhandler", "layout", "mapping", "parser")
_STUBS = ("lib.enum_sig", "lib.pyi_generator", "lib.tool")
POSTPONED = {f"shibokensupport.signature.{name}" for name in (*_SIGNATURES, *_STUBS)}


class _DeferredLoader(LazyLoader):
    def exec_module(self, module: ModuleType) -> None:
        if module.__name__.endswith(".mapping"):
            # Shiboken takes this straight from the module's dictionary, and aborts without it.
            vars(module)["update_mapping"] = lambda: module.update_mapping()
        super().exec_module(module)


class _Postponer:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in POSTPONED:
            return None
        specs = (each.find_spec(name, path, target) for each in sys.meta_path if each is not self)
        if (spec := next(filter(None, specs), None)) and spec.loader:
            spec.loader = _DeferredLoader(spec.loader)
        return spec


class _Finders(list[Any]):
    """The first stays first, though PySide puts a finder of its own at the front."""

    def insert(self, index: SupportsIndex, finder: Any) -> None:
        super().insert(index or 1, finder)


def start_pyside() -> None:
    """Call it before anything imports PySide6.

    Loading shiboken first also leaves out `from __feature__ import`, for whose sake PySide would
    read the source of every module imported from then on.
    """
    postponer = _Postponer()
    usual, sys.meta_path = sys.meta_path, _Finders([postponer, *sys.meta_path])
    try:
        import_module("shiboken6")
    finally:
        usual[:] = [each for each in sys.meta_path if each is not postponer]
        sys.meta_path = usual
