"""This module reads the expert's trained tables, which `tools.cribbage` trains."""

import sys
import zlib
from array import array
from collections.abc import Iterable
from functools import cache
from itertools import accumulate, chain
from pathlib import Path
from typing import Any

from cardtable.bundle import bundled
from cardtable.players.cribbage.seating import STANDARD
from cardtable.players.kernels.constants.cribbage import PEG_TOTALS
from cardtable.players.kernels.cribbage_tables import LookupTables
from cardtable.players.kernels.cribbage_variant import VariantTables
from cardtable.rules.cribbage.house import Variant

# How each is stored, as an `array` type code. Files are little-endian, and deflated.
TYPES = {"habits": "b", "keeps": "f", "throws": "f", "pegging": "B", "races": "f", "board": "f"}
VARIANT_TYPES = {"habits": "b", "discards": "B", "steps": "h"}
TYPE_CODES = TYPES | VARIANT_TYPES
VARIANT_NAMES = {Variant(five_card=True): "five-card", Variant(3): "three", Variant(4): "four"}
BOARD_SCALE = 8192  # a certain win, in a variant's `steps`


@cache
def trained() -> LookupTables:
    tables = LookupTables()
    tables.set_habits(_packed("habits"))
    tables.set_pegging(spreads_from(read("pegging")))
    tables.keeps, tables.throws = read("keeps"), read("throws")
    tables.races, tables.board = read("races"), read("board")
    return tables


@cache
def trained_for(variant: Variant) -> VariantTables:
    tables = untrained(variant)
    tables.set_habits(_packed("habits", variant))
    tables.discards = read("discards", variant)
    # The file has each side's chances in turn, as the steps from one to the next.
    chances = array("d", (each / BOARD_SCALE for each in accumulate(_packed("steps", variant))))
    size = len(chances) // tables.sides
    by_side = (chances[start : start + size] for start in range(0, len(chances), size))
    tables.set_board(chain.from_iterable(zip(*by_side, strict=True)))
    return tables


def untrained(variant: Variant) -> VariantTables:
    sides = len(set(variant.sides))
    return VariantTables(
        _counting_tables(), variant.players, sides, variant.kept, variant.five_card
    )


@cache
def _counting_tables() -> LookupTables:
    """The variants need only the part that is not trained, and share its megabytes."""
    return LookupTables()


def read(name: str, variant: Variant = STANDARD) -> list[Any]:
    return list(_packed(name, variant))


def _packed(name: str, variant: Variant = STANDARD) -> Any:
    """It is an array, since the larger tables would take megabytes as lists."""
    stored = zlib.decompress(path_of(name, variant).read_bytes())
    return in_file_order(array(TYPE_CODES[name], stored))


def path_of(name: str, variant: Variant = STANDARD) -> Path:
    game = "cribbage" if variant.is_standard else f"cribbage-{VARIANT_NAMES[variant]}"
    return bundled(f"resources/tables/{game}-{name}.bin")


def spreads_from(roots: Iterable[int]) -> list[float]:
    """The chances of pegging each total, from the square roots that are stored."""
    squares = [root * root for root in roots]
    chances: list[float] = []
    for start in range(0, len(squares), PEG_TOTALS):
        spread = squares[start : start + PEG_TOTALS]
        total = sum(spread)
        chances += [square / total for square in spread]
    return chances


def in_file_order(numbers: "array[Any]") -> "array[Any]":
    if sys.byteorder == "big":
        numbers.byteswap()
    return numbers
