"""Writing a CSV file that Excel opens as it was meant."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from cardtable.storage.files import write_safely

Cell = str | float | None


def write_spreadsheet(
    rows: Iterable[Sequence[Cell]], path: Path, separator: str = ",", decimal_mark: str = "."
) -> None:
    """The byte-order mark tells Excel that it is UTF-8. A `sep=` line would make it ignore that."""

    @cache
    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            return _as_text(cell)
        return "" if cell is None else f"{cell:.6g}".replace(".", decimal_mark)

    text = "".join(separator.join(map(written, row)) + "\r\n" for row in rows)
    write_safely(path, text.encode("utf-8-sig", "replace"))


def _as_text(words: str) -> str:
    """A spreadsheet would run a cell that begins like a formula.

    Text is always quoted, so that another region's separator cannot start a cell inside it.
    """
    guard = "'" if words.lstrip().startswith((*"=+-@", *"＝＋－＠")) else ""
    return '"' + guard + words.replace('"', '""') + '"'
