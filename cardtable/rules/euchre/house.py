"""House rules."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardtable.rules.cards import Cards
from cardtable.rules.euchre.trumps import deck_of
from cardtable.rules.ruleset import Options, OptionValue
from cardtable.rules.seating import Seating

_SWITCH = (False, True)

# The defaults, which come first, are those of the 1992 game.
OPTIONS: Mapping[str, tuple[OptionValue, ...]] = {
    "target": (10, 5, 7, 11, 15),
    "must_hold_suit": ("dealer", "all", "none"),
    "stick_the_dealer": _SWITCH,
    "canadian_loner": _SWITCH,
    "defend_alone": _SWITCH,
    "loner_lead": ("dealer", "loner"),
    "super_euchre": _SWITCH,
    "farmers_hand": _SWITCH,
    "ace_no_face": _SWITCH,
    "benny": _SWITCH,
    "first_dealer": (None, 0, 1, 2, 3),
    "players": (4, 3, 2),
    "pack": (24, 28, 32),
    "discard_turned": _SWITCH,
    "going_under": _SWITCH,
    "no_trump": _SWITCH,
    "partners_best": _SWITCH,
    "hands": (None, 8),
}
DEFAULTS = {name: values[0] for name, values in OPTIONS.items()}
ADDED_OPTIONS = (
    "players",
    "pack",
    "discard_turned",
    "going_under",
    "no_trump",
    "partners_best",
    "hands",
)
# These may leave their defaults only where there are partners.
_NEED_FOUR = (
    "canadian_loner",
    "defend_alone",
    "loner_lead",
    "super_euchre",
    "partners_best",
    "hands",
)

# How each differs from the defaults.
PRESETS: Mapping[str, Options] = {
    "classic": {},
    "stick_the_dealer": {"stick_the_dealer": True, "must_hold_suit": "none"},
    "ontario": {
        "stick_the_dealer": True,
        "must_hold_suit": "all",
        "canadian_loner": True,
        "ace_no_face": True,
    },
    "british": {
        "benny": True,
        "target": 11,
        "must_hold_suit": "none",
        "canadian_loner": True,
        "defend_alone": True,
        "loner_lead": "loner",
    },
    "michigan": {
        "stick_the_dealer": True,
        "must_hold_suit": "none",
        "discard_turned": True,
        "going_under": True,
    },
    "league_round": {
        "stick_the_dealer": True,
        "must_hold_suit": "none",
        "discard_turned": True,
        "hands": 8,
    },
}


class _HouseOptions(NamedTuple):
    target: int
    must_hold_suit: str
    stick_the_dealer: bool
    canadian_loner: bool
    defend_alone: bool
    loner_lead: str
    super_euchre: bool
    farmers_hand: bool
    ace_no_face: bool
    benny: bool
    players: int
    pack: int
    discard_turned: bool
    going_under: bool
    no_trump: bool
    partners_best: bool
    hands: int | None  # in a league round, which has no target


class HouseRules(_HouseOptions, Seating):
    """The options of one game of Euchre, and what follows from them."""

    __slots__ = ()

    @classmethod
    def of(cls, options: Options) -> "HouseRules":
        return cls._make(options[name] for name in cls._fields)

    @property
    def deck(self) -> Cards:
        return deck_of(benny=self.benny, pack=self.pack)

    @property
    def family_rules(self) -> dict[str, OptionValue]:
        """Those of the added options that are away from their defaults."""
        chosen = ((name, getattr(self, name)) for name in ADDED_OPTIONS)
        return {name: value for name, value in chosen if value != DEFAULTS[name]}

    def points_for_a_march(self, *, alone: bool) -> int:
        return 4 if alone else 3 if self.players == 3 else 2


def conflicts(options: Options) -> Iterator[tuple[str, str]]:
    house = HouseRules.of(options)
    for name in () if house.has_partners else _NEED_FOUR:
        if options[name] != DEFAULTS[name]:
            yield name, "players"
    if house.no_trump and house.benny:
        yield "no_trump", "benny"
    if int(options["first_dealer"] or 0) >= house.players:
        yield "first_dealer", "players"
