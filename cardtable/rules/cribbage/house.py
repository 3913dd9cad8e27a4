"""The options of cribbage, and the form of the game that they give."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Self

from cardtable.rules.ruleset import Options, OptionValue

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


class Variant(NamedTuple):
    """Who plays with whom, and how many cards they are dealt."""

    players: int = 2
    five_card: bool = False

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

    @property
    def has_partners(self) -> bool:
        return self.players == 4

    @property
    def sides(self) -> tuple[int, ...]:
        """By seat."""
        return (0, 1, 0, 1) if self.has_partners else tuple(range(self.players))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def round_from(self, seat: int) -> list[int]:
        """Every seat, from this one's left round to itself."""
        return [(seat + 1 + step) % self.players for step in range(self.players)]


def conflicts(options: Options) -> Iterator[tuple[str, str]]:
    players, five_card = Variant.of(options)
    if five_card and players != 2:
        yield "five_card", "players"
    if int(options["first_dealer"] or 0) >= players:
        yield "first_dealer", "players"
