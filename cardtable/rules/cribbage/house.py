"""The options of cribbage, and the form of the game that they give."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from cardtable.rules.ruleset import Options, OptionValue
from cardtable.rules.seating import Seating

OPTIONS: Mapping[str, tuple[OptionValue, ...]] = {
    "target": (121, 61),
    "muggins": (False, True),
    "first_dealer": (None, 0, 1, 2, 3),
    "players": (2, 3, 4),
    "five_card": (False, True),
}
ADDED_OPTIONS = ("players", "five_card")

# How each differs from the defaults.
PRESETS: Mapping[str, Options] = {
    "classic": {},
    "five_card": {"five_card": True, "target": 61},
}
CRIB_SIZE = 4


class _VariantOptions(NamedTuple):
    players: int = 2
    five_card: bool = False


class Variant(_VariantOptions, Seating):
    """Who plays with whom, and how many cards they are dealt."""

    __slots__ = ()

    @classmethod
    def of(cls, options: Options) -> Self:
        return cls(int(options["players"] or 0), bool(options["five_card"]))

    @property
    def is_standard(self) -> bool:
        return self == Variant()

    @property
    def dealt(self) -> int:
        return 6 if self.is_standard else 5

    @property
    def thrown(self) -> int:
        """The cards that each seat gives the crib."""
        return CRIB_SIZE // self.players

    @property
    def kept(self) -> int:
        return self.dealt - self.thrown

    @property
    def from_the_deck(self) -> int:
        """The cards that complete the crib."""
        return CRIB_SIZE % self.players


def conflicts(options: Options) -> Iterator[tuple[str, str]]:
    players, five_card = Variant.of(options)
    if five_card and players != 2:
        yield "five_card", "players"
    if int(options["first_dealer"] or 0) >= players:
        yield "first_dealer", "players"
