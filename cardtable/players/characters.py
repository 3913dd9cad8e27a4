"""These are the computer characters: each plays at a public level, in a style of their own."""

from functools import partial
from pkgutil import resolve_name
from typing import Literal, NamedTuple

from cardtable.players.register import Player, Strategy, computer_player
from cardtable.rules.reasons import excerpt
from cardtable.rules.values import frozen


class Character(NamedTuple):
    """A character is a named computer player. A steady one plays exactly as their level does."""

    name: str
    level: str
    style: Literal["steady", "bold", "careful"]


# They run from the weakest to the strongest, as measured in docs/players.md.
CHARACTERS: dict[str, Character] = {
    "nora": Character("Nora", "beginner", "careful"),
    "pablo": Character("Pablo", "beginner", "steady"),
    "leo": Character("Leo", "beginner", "bold"),
    "hugo": Character("Hugo", "club", "careful"),
    "zuri": Character("Zuri", "club", "bold"),
    "mei": Character("Mei", "club", "steady"),
    "kofi": Character("Kofi", "expert", "bold"),
    "ingrid": Character("Ingrid", "expert", "careful"),
    "sita": Character("Sita", "expert", "steady"),
}

# Where each game's styles are. In a game that has none, every character is steady.
STYLES = {
    "cribbage": "cardtable.players.cribbage.styles:choose",
    "euchre": "cardtable.players.euchre.styles:choose",
}


@frozen
class StyledPlayer(Player):
    """This player judges moves as its level does, and then leans to the bold or the careful."""

    bold: bool

    def _strategy(self) -> Strategy:
        return partial(resolve_name(STYLES[self.kind]), level=self.level, bold=self.bold)


def character_player(kind: str, key: str, *, seed: int = 0) -> Player:
    """A character's player for any seat. A bad argument raises ValueError naming it."""
    if not isinstance(key, str) or key not in CHARACTERS:
        raise ValueError(f"key must be one of {', '.join(CHARACTERS)}, not {excerpt(key)}")
    _, level, style = CHARACTERS[key]
    steady = computer_player(kind, level, seed=seed)
    if style == "steady" or kind not in STYLES:
        return steady
    return StyledPlayer(kind, level, seed, style == "bold")
