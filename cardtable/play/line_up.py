"""Who sits where and under which rules, as chosen for a new game or as last chosen."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple, Self

from cardtable.play.update import Occupant
from cardtable.players import LEVELS, Player
from cardtable.players.characters import CHARACTERS, character_player
from cardtable.rules.game import Game, new_game, sides_of
from cardtable.rules.ruleset import Options
from cardtable.storage.household import Household, tidy_name
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import FIRST_SEAT, Sitting, new_identity

USUAL_LEVEL = "club"
_PLAIN = "steady"  # the style that is just the level


class LineUp(NamedTuple):
    """Who fills each seat. The names and the help matter only where several people play.

    Help is not remembered, since each new company must agree to it.
    """

    levels: tuple[str | None, ...]  # None for a person
    styles: tuple[str, ...]
    names: tuple[str, ...]
    allows_help: bool
    members: tuple[str, ...] = ()  # each person's identity; empty for a visitor
    pictures: tuple[str, ...] = ()
    guests: tuple[int, ...] = ()  # the people's seats that are on other devices

    @classmethod
    def of(cls, sitting: Sitting) -> Self:
        given = cls(
            sitting.levels,
            sitting.styles,
            sitting.names,
            sitting.allows_help,
            sitting.members,
            sitting.pictures,
            sitting.guests,
        )
        return given._filled(len(sides_of(sitting.game)), sitting.people)

    @classmethod
    def of_levels(cls, levels: Sequence[str | None], styles: Sequence[str]) -> Self:
        """A person's seat has no level."""
        people = [seat for seat, level in enumerate(levels) if level is None]
        return cls(tuple(levels), tuple(styles), (), True)._filled(len(levels), people)

    @classmethod
    def as_last_chosen(
        cls, settings: Settings, kind: str, seats: int, *, has_guests: bool = False
    ) -> Self:
        kind = _heading(kind, has_guests=has_guests)
        people = [seat for seat in settings.people.get(kind, ()) if 0 <= seat < seats]
        levels, styles = tuple(settings.levels.get(kind, ())), tuple(settings.styles.get(kind, ()))
        own = settings.names[0] or (_name_as_host(settings) if has_guests else "")
        names = tuple(settings.seat_names.get(kind, [own]))
        members, pictures = settings.members.get(kind, ()), settings.pictures.get(kind, ())
        guests = tuple(seat for seat in people if seat in settings.guests.get(kind, ()))
        chosen = cls(levels, styles, names, False, tuple(members), tuple(pictures), guests)
        return chosen._filled(seats, people or [FIRST_SEAT])

    @classmethod
    def of_characters(cls, keys: Sequence[str], names: Sequence[str], *, allows_help: bool) -> Self:
        """An empty key is a person's seat."""
        levels = tuple(CHARACTERS[key].level if key else None for key in keys)
        styles = tuple(CHARACTERS[key].style if key else _PLAIN for key in keys)
        return cls(levels, styles, tuple(names), allows_help)

    def _filled(self, seats: int, people: Sequence[int]) -> Self:
        """A file may name no level or style, or one that only a later release has."""
        lists = self.levels, self.styles, self.names, self.members, self.pictures
        levels, styles, *texts = ((*each, *[""] * seats)[:seats] for each in lists)
        names, members, pictures = (tuple(each or "" for each in text) for text in texts)
        known = {each.style for each in CHARACTERS.values()}
        return self._replace(
            levels=tuple(
                None if seat in people else level if level in LEVELS else USUAL_LEVEL
                for seat, level in enumerate(levels)
            ),
            styles=tuple(style if style and style in known else _PLAIN for style in styles),
            names=names,
            members=members,
            pictures=pictures,
        )

    @property
    def characters(self) -> tuple[str, ...]:
        """Where two computers play alike, the second borrows another face of its level."""
        keys = [""] * len(self.levels)
        for must_match in (True, False):
            for seat, (level, style) in enumerate(zip(self.levels, self.styles, strict=True)):
                free = (
                    key
                    for key, each in CHARACTERS.items()
                    if each.level == level and key not in keys
                )
                alike = (key for key in free if CHARACTERS[key].style == style or not must_match)
                keys[seat] = keys[seat] or next(alike, "")
        return tuple(keys)

    def player(self, kind: str, seat: int) -> Player:
        """A club player stands in for a person."""
        way = self.levels[seat] or USUAL_LEVEL, self.styles[seat]
        key = next(key for key, each in CHARACTERS.items() if (each.level, each.style) == way)
        return character_player(kind, key, seed=seat)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, level in enumerate(self.levels) if level is None)

    @property
    def is_shared(self) -> bool:
        return len(self.people) > 1 or bool(self.guests)

    def with_person(self, seat: int, name: str, picture: str, member: str) -> Self:
        names, pictures, members = (
            (*each[:seat], new, *each[seat + 1 :])
            for each, new in ((self.names, name), (self.pictures, picture), (self.members, member))
        )
        return self._replace(names=names, pictures=pictures, members=members)

    def remember(self, settings: Settings, kind: str) -> None:
        kind = _heading(kind, has_guests=bool(self.guests))
        # A computer left out of a smaller game keeps its seat for the next large one.
        unused = slice(0) if self.guests else slice(len(self.levels), None)
        settings.levels[kind] = [*self.levels, *settings.levels.get(kind, [])[unused]]
        settings.styles[kind] = [*self.styles, *settings.styles.get(kind, [])[unused]]
        settings.people[kind], settings.guests[kind] = list(self.people), list(self.guests)
        if self.is_shared:
            settings.seat_names[kind] = list(self.names)
            settings.members[kind], settings.pictures[kind] = (
                list(self.members),
                list(self.pictures),
            )

    def sit_down(self, game: Game, *, is_chosen_deal: bool = False) -> Sitting:
        """For no stake."""
        sitting = Sitting(
            game, new_identity(), is_chosen_deal, levels=self.levels, people=self.people
        )
        sitting.guests = self.guests
        if set(self.styles) != {_PLAIN}:
            sitting.styles = self.styles
        if sitting.is_shared:
            pairs = zip(self.names, self.levels, strict=True)
            sitting.names = tuple("" if level else name for name, level in pairs)
            # Help shows hidden cards, and a guest cannot see the host take it.
            sitting.allows_help = self.allows_help and not self.guests
            sitting.members, sitting.pictures = self.members, self.pictures
        return sitting


def _heading(kind: str, *, has_guests: bool) -> str:
    """A company with guests is remembered apart, so that Play alone never starts hosting."""
    return f"{kind} with guests" if has_guests else kind


def _hosted(settings: Settings) -> list[str]:
    """The heading of each game that has been hosted."""
    return [heading for heading, guests in settings.guests.items() if guests]


def _name_as_host(settings: Settings) -> str:
    names = (name for each in _hosted(settings) for name in settings.seat_names.get(each, ())[:1])
    return next(filter(None, names), "")


def size_of_the_company(settings: Settings, kind: str) -> int:
    """The seats when this game was last hosted, or else the people at another. 0 if none was."""
    own = settings.levels.get(_heading(kind, has_guests=True), ())
    others = (len(settings.people.get(each, ())) for each in _hosted(settings))
    return len(own) or max(others, default=0)


def known_options(kind: str, stored: Options) -> Options:
    """An option that is wrong, or that only a later release has, costs only itself."""
    options = new_game(kind).options
    # Twice, since a first dealer may need a seat that a later option brings.
    for name, value in [*stored.items()] * 2:
        with suppress(ValueError):
            options = new_game(kind, options=options | {name: value}).options
    return options


def last_options(settings: Settings, kind: str) -> Options:
    return known_options(kind, settings.options.get(kind, {}))


def last_game(settings: Settings, kind: str, seed: int | None = None) -> Game:
    """With the rules and the head start last chosen."""
    options = last_options(settings, kind)
    with suppress(ValueError):
        return new_game(kind, seed=seed, options=options, scores=settings.head_starts.get(kind))
    return new_game(kind, seed=seed, options=options)


def as_last_chosen(settings: Settings, kind: str, seed: int | None = None) -> Sitting:
    """A single game for no stake."""
    game = last_game(settings, kind, seed)
    line_up = LineUp.as_last_chosen(settings, kind, len(sides_of(game)))
    return line_up.sit_down(game, is_chosen_deal=seed is not None)


def with_guests(household: Household, person: str, kind: str, seed: int | None = None) -> Sitting:
    """As last chosen for guests. The first time, every seat but this person's is a guest's."""
    settings, me = household.settings_of(person), household.person(person)
    game = last_game(settings, kind, seed)
    seats = len(sides_of(game))
    if (line_up := LineUp.as_last_chosen(settings, kind, seats, has_guests=True)).guests:
        return line_up.sit_down(game, is_chosen_deal=seed is not None)
    line_up = LineUp.of_levels([None] * seats, ())._replace(guests=tuple(range(1, seats)))
    sitting = line_up.sit_down(game, is_chosen_deal=seed is not None)
    name = me.name or _name_as_host(settings)
    seat_person(sitting, FIRST_SEAT, name, me.picture, household.identities_of(person)[0])
    return sitting


def seat_person(sitting: Sitting, seat: int, name: str, picture: str, member: str) -> None:
    """In a shared game. `member` is their identity in the household, if they have one."""
    after = LineUp.of(sitting).with_person(seat, name, picture, member)
    sitting.names, sitting.pictures, sitting.members = after.names, after.pictures, after.members


def occupants_of(line_up: LineUp, settings: Settings) -> tuple[Occupant, ...]:
    """Settings holds the name of a person playing alone, and then those of a table of four."""
    (own, *others), seats = settings.names, len(line_up.levels)
    computers = ["", *others] if seats == len(settings.names) else [""] * seats
    people = [(own, settings.picture)] * seats
    if line_up.is_shared:
        people = list(zip_longest(line_up.names, line_up.pictures, fillvalue=""))
    here = [seat for seat in line_up.people if line_up.guests and seat not in line_up.guests]
    return tuple(
        Occupant(tidy_name(computer) or CHARACTERS[key].name, False, key)
        if key
        else Occupant(tidy_name(name), True, picture=picture, is_host=here == [seat])
        for seat, (key, (name, picture), computer) in enumerate(
            zip(line_up.characters, people, computers, strict=True)
        )
    )
