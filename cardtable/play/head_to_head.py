"""One person's results against, and beside, each person and character that they have met."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardtable.play.line_up import LineUp
from cardtable.players.characters import CHARACTERS
from cardtable.storage.household import VISITOR, Household, tidy_name
from cardtable.storage.record_set import RecordSet
from cardtable.storage.statistics import Seated


class Acquaintance(NamedTuple):
    """A character, a person of the household, or a visitor known only by name."""

    name: str  # empty for a person who gave none
    character: str = ""
    key: str | None = None
    picture: str = ""


@dataclass
class HeadToHead:
    """A game that neither won, such as a tie, is only among `games`."""

    other: Acquaintance
    games: int = 0  # as opponents
    won: int = 0
    lost: int = 0
    matches_won: int = 0
    matches_lost: int = 0
    as_partners: int = 0
    won_as_partners: int = 0


def others_in(
    company: Sequence[Seated], household: Household
) -> Iterator[tuple[Seated, Acquaintance]]:
    line_up = LineUp.of_levels([each.level for each in company], [each.style for each in company])
    for seated, character in zip(company, line_up.characters, strict=True):
        if seated.role == "own":
            continue
        key = household.key_of(seated.member)
        if character:
            yield seated, Acquaintance(CHARACTERS[character].name, character)
        elif key is None or key == VISITOR:
            yield seated, Acquaintance(tidy_name(seated.name))
        else:
            person = household.person(key)
            yield seated, Acquaintance(person.name, key=key, picture=person.picture)


def head_to_head(games: RecordSet, household: Household) -> list[HeadToHead]:
    """People come before characters, and then those met most often."""
    found: dict[Acquaintance, HeadToHead] = {}
    for company, times in games.companies():
        own = next((each for each in company if each.role == "own"), None)
        if own is None:
            continue
        # A visitor is the same however their name was typed, and counts once in a game.
        met = {
            (other._replace(name=other.name.casefold()), seated.role): (seated, other)
            for seated, other in others_in(company, household)
        }
        for (known_as, role), (seated, other) in met.items():
            line = found.setdefault(known_as, HeadToHead(other))
            if role == "partner":
                line.as_partners += times
                line.won_as_partners += times * own.won
            else:
                line.games += times
                line.won += times * own.won
                line.lost += times * seated.won
                line.matches_won += times * (own.match == "won")
                line.matches_lost += times * (seated.match == "won")
    return sorted(
        found.values(),
        key=lambda each: (bool(each.other.character), -each.games - each.as_partners),
    )
