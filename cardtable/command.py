"""The `cardtable` command."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from cardtable.ui.platform.pyside import start_pyside


def main(arguments: Sequence[str] | None = None) -> int:
    # A windowed program on Windows has no streams, and argparse would fall over them.
    if sys.stdout is None or sys.stderr is None:
        sys.stdout = sys.stderr = io.StringIO()
    # Most launches have no arguments, and need not wait for a parser.
    if words := sys.argv[1:] if arguments is None else arguments:
        from cardtable.arguments import parse

        return _launch(**vars(parse(words)))
    return _launch()


def _launch(
    *,
    file: Path | None = None,
    game: str | None = None,
    seed: int | None = None,
    invite: tuple[str, int | None] | None = None,
    language: str | None = None,
    self_test: bool = False,
) -> int:
    gc.disable()  # for a quick start; the interface collects from its first paint on
    try:
        start_pyside()
        from cardtable.ui.platform.single_instance import ACTIVATION_TOKEN, Request
        from cardtable.ui.shell.application import run
    except ImportError:
        from cardtable.libraries import advice

        if text := advice():
            sys.exit(text)
        raise
    if self_test:
        from cardtable.ui.shell.self_test import run as run_self_test

        return run_self_test(language)
    path, token = str(file.absolute()) if file else None, os.environ.get(ACTIVATION_TOKEN)
    return run(Request(path, game, seed, token, invite), language)
