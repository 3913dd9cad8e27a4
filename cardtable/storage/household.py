"""The people who share this computer.

Each has a folder, whose settings hold their name and picture. The first person's is the data folder
itself. `household.json` adds only what no one person owns, so losing it loses nobody.
"""

import os
import re
import time
import unicodedata
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from cardtable.storage import documents
from cardtable.storage.home import Home
from cardtable.storage.settings import Settings, load_settings, save_settings

if TYPE_CHECKING:
    from cardtable.storage.database import Database

FORMAT, VERSION = "cardtable-household", 1
FILE_NAME = "household.json"

# A key names a person on this computer, and an identity names them on any.
FIRST_PERSON, VISITOR = "", "visitor"
IDENTITY = r"^([0-9a-f]{24}|visitor)\Z"

# They are drawn in resources/people.
PERSON_PICTURES = (
    *("fox", "owl", "cat", "dog", "rabbit", "bear"),
    *("robin", "frog", "sunflower", "sailboat", "teapot", "lighthouse"),
)


class Person(NamedTuple):
    key: str
    name: str  # empty until they give one
    picture: str
    is_removed: bool = False


class _Roll(msgspec.Struct):
    playing: str = FIRST_PERSON
    removed: list[str] = []
    aliases: dict[str, str] = {}  # the key for each identity that is not itself a key


class Household:
    """Each method that changes it raises OSError if that cannot be stored."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._settings: dict[str, Settings] = {}
        self._is_behind = False  # the roll has changed, and that could not be stored
        path = home.folder / FILE_NAME
        self._roll = home.load(path, _decode_roll) or _Roll()
        home.take_back(path, self._take_back)
        self._keys = [FIRST_PERSON]
        with suppress(OSError):
            # A kill may have left a folder that nobody has moved into.
            folders = (
                each.name for each in home.folder.glob("people/*") if any(each.glob("[!.]*"))
            )
            self._keys += sorted(name for name in folders if re.match(IDENTITY, name))

    @cached_property
    def database(self) -> "Database":
        # SQLite is not needed for the first paint.
        from cardtable.storage.database import Database

        return Database(self.home)

    def home_of(self, key: str) -> Home:
        return self.home.within(f"people/{key}") if key else self.home

    def settings_of(self, key: str) -> Settings:
        if key not in self._settings:
            self._settings[key] = load_settings(self.home_of(key))
        return self._settings[key]

    def person(self, key: str) -> Person:
        settings = self.settings_of(key)
        picture = settings.picture if settings.picture in PERSON_PICTURES else ""
        return Person(key, tidy_name(settings.names[0]), picture, key not in self._present())

    def people(self, *, with_removed: bool = False) -> list[Person]:
        """In the order that they came. The visitor is not among them."""
        keys = self._keys if with_removed else self._present()
        return [self.person(key) for key in keys if key != VISITOR]

    def everyone(self) -> list[str]:
        """The keys of all who have anything stored."""
        return list(self._keys)

    def _present(self) -> list[str]:
        staying = [key for key in self._keys if key not in (*self._roll.removed, VISITOR)]
        return [*(staying or [FIRST_PERSON]), VISITOR]

    @property
    def playing(self) -> str:
        present = self._present()
        return self._roll.playing if self._roll.playing in present else present[0]

    @property
    def has_several(self) -> bool:
        """Whether it is worth saying who is playing."""
        return self._present() != [self.playing, VISITOR]

    def is_taken(self, name: str, *, besides: str | None = None) -> bool:
        others = (each for each in self.people(with_removed=True) if each.key != besides)
        return any(same_name(each.name, name) for each in others)

    def switch_to(self, key: str) -> None:
        """It holds for this run even if it cannot be stored."""
        if key == VISITOR:
            self.expect_a_visitor()
        if key != self._roll.playing:
            self._roll.playing, self._is_behind = key, True
            self._store(self._roll)

    def expect_a_visitor(self) -> None:
        if VISITOR not in self._keys:
            self.settings_of(VISITOR).language = self.settings_of(self.playing).language
            self._keys.append(VISITOR)
            save_settings(self.home_of(VISITOR), self.settings_of(VISITOR))

    def welcome(self, name: str, picture: str) -> str:
        """Add someone who has never played. Returns their key."""
        language = self.settings_of(self.playing).language
        return self.add(name, Settings(picture=picture, language=language), _new_identity())

    def add(self, name: str, settings: Settings, identity: str) -> str:
        """Their identity becomes their key."""
        settings = msgspec.structs.replace(settings, names=(tidy_name(name), *settings.names[1:]))
        save_settings(self.home_of(identity), settings)
        self._settings[identity] = settings
        self._keys = sorted({*self._keys, identity})
        return identity

    def rename(self, key: str, name: str, picture: str) -> None:
        settings = self.settings_of(key)
        names = (tidy_name(name), *settings.names[1:])
        changed = msgspec.structs.replace(settings, names=names, picture=picture)
        save_settings(self.home_of(key), changed)
        settings.names, settings.picture = names, picture

    def remove(self, key: str) -> None:
        """Nothing of theirs is deleted, so that they can be brought back."""
        self._store(msgspec.structs.replace(self._roll, removed=[*self._roll.removed, key]))

    def bring_back(self, key: str) -> None:
        removed = [each for each in self._roll.removed if each != key]
        self._store(msgspec.structs.replace(self._roll, removed=removed))

    def key_of(self, identity: str) -> str | None:
        """None for a stranger."""
        key = identity if identity and identity in self._keys else self._roll.aliases.get(identity)
        return key if key in self._keys else None

    def identities_of(self, key: str) -> list[str]:
        """Someone who was added on two computers has two. The first person's is made at need."""
        known = [key] * bool(key) + [each for each, to in self._roll.aliases.items() if to == key]
        if not known:
            self._roll.aliases[identity := _new_identity()] = key
            self._is_behind = True
            self.catch_up()
            return [identity]
        return known

    def know_as(self, key: str, identities: list[str]) -> None:
        new = {each: key for each in identities if self.key_of(each) is None}
        if new:
            self._store(msgspec.structs.replace(self._roll, aliases=self._roll.aliases | new))

    def catch_up(self) -> None:
        """Try again to store what holds only for this run. It raises nothing."""
        if self._is_behind:
            with suppress(OSError):
                self._store(self._roll)

    def _take_back(self, data: bytes) -> None:
        """Games already played name people by the identities in a file that was set aside."""
        earlier, roll = _decode_roll(data), self._roll
        removed = sorted({*earlier.removed, *roll.removed})
        self._store(_Roll(roll.playing, removed, earlier.aliases | roll.aliases))

    def _store(self, roll: _Roll) -> None:
        self.home.write(self.home.folder / FILE_NAME, documents.encode(FORMAT, VERSION, roll))
        self._roll, self._is_behind = roll, False


def _decode_roll(data: bytes) -> _Roll:
    return documents.decode(data, FORMAT, VERSION, _Roll)


def tidy_name(name: str) -> str:
    """On one line, with nothing that would turn the words around it back to front."""
    kept = (each for each in name if unicodedata.bidirectional(each) not in _REORDERING)
    printable = (" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in kept)
    return unicodedata.normalize("NFC", " ".join("".join(printable).split()))


_REORDERING = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def same_name(one: str, other: str) -> bool:
    return bool(one) and tidy_name(one).casefold() == tidy_name(other).casefold()


def _new_identity() -> str:
    """The time comes first, so that people sort in the order that they came."""
    return f"{time.time_ns():016x}{os.urandom(4).hex()}"
