"""The user's choices."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal

import msgspec

from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import OptionValue
from cardtable.storage import documents
from cardtable.storage.home import Home

FORMAT, VERSION = "cardtable-settings", 1
FILE_NAME = "settings.json"

Speed = Literal["slow", "normal", "fast", "off"]
Felt = Literal["green", "blue", "wine", "slate"]
TEXT_SIZES = (100, 125, 150)  # percent
LONGEST_NAME = 40
Slip = Literal["any", "small", "fair", "large"]


class Settings(msgspec.Struct):
    speed: Speed = "normal"
    sound: bool = True
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 70
    show_count: bool = True
    auto_count: bool = False
    wait_after_counts: bool = False
    auto_last_card: bool = False
    auto_claim: bool = False
    skip_sitting_out: bool = False
    score_cards: bool = False  # Euchre's score is shown with a six and a four too
    remarks: bool = True
    names: tuple[str, str, str, str] = ("", "", "", "")  # by seat; empty for the usual name
    picture: str = ""
    # By kind of game, as last chosen for a new one.
    options: dict[str, dict[str, OptionValue]] = msgspec.field(default_factory=dict)
    head_starts: dict[str, list[int]] = msgspec.field(default_factory=dict)
    levels: dict[str, list[str | None]] = msgspec.field(default_factory=dict)
    styles: dict[str, list[str]] = msgspec.field(default_factory=dict)
    people: dict[str, list[int]] = msgspec.field(default_factory=dict)  # their seats
    guests: dict[str, list[int]] = msgspec.field(default_factory=dict)  # those on other devices
    seat_names: dict[str, list[str]] = msgspec.field(default_factory=dict)
    members: dict[str, list[str]] = msgspec.field(default_factory=dict)  # their identities
    pictures: dict[str, list[str]] = msgspec.field(default_factory=dict)
    cards: dict[str, str] = msgspec.field(default_factory=dict)
    stakes: dict[str, int] = msgspec.field(default_factory=dict)
    match_lengths: dict[str, int] = msgspec.field(default_factory=dict)
    match_length: int = 0  # the first release's, which was cribbage's
    # By kind of game and then by name: the options that are not the usual.
    named_rules: dict[str, dict[str, dict[str, OptionValue]]] = msgspec.field(default_factory=dict)
    language: str = ""  # empty for the system's
    felt: Felt = "green"
    back: Literal["red", "blue", "green", "plain"] = "red"
    large_index: bool = False
    four_colour: bool = False
    high_contrast: bool = False
    text_size: Annotated[int, msgspec.Meta(ge=100, le=150)] = 100
    tutor: bool = False
    tutor_stops_at: Slip = "fair"
    # The kinds of game whose lesson has been taken or declined.
    lessons_offered: list[str] = msgspec.field(default_factory=list)
    last_played: list[str] = msgspec.field(default_factory=list)  # kinds of game, the latest first
    window: bytes = b""  # Qt's record of its size and place
    recent_files: list[str] = msgspec.field(default_factory=list)

    def __post_init__(self) -> None:
        if self.match_length:
            self.match_lengths, self.match_length = (
                {"cribbage": self.match_length} | self.match_lengths,
                0,
            )


def load_settings(home: Home) -> Settings:
    """A wrong value costs only itself."""
    path = home.folder / FILE_NAME
    settings, fault = home.load(path, read_settings) or (Settings(), None)
    if fault:
        with suppress(OSError):
            home.mend(path, encode_settings(settings), fault)
    home.take_back(path, lambda earlier: _take_back(home, settings, earlier))
    return settings


def save_settings(home: Home, settings: Settings) -> None:
    home.write(home.folder / FILE_NAME, encode_settings(settings))


def encode_settings(settings: Settings) -> bytes:
    return documents.encode(FORMAT, VERSION, settings)


def read_settings(data: bytes) -> tuple[Settings, Refusal | None]:
    """The good settings, and what was wrong with the others."""
    fields = documents.read_fields(data, FORMAT, VERSION)
    try:
        return documents.convert(fields, Settings), None
    except Refusal as fault:
        return documents.convert(_good_part(fields, _is_valid), Settings), fault


def _is_valid(fields: object) -> bool:
    with suppress(Refusal):
        return bool(documents.convert(fields, Settings))
    return False


def _good_part(value: object, fits: Callable[[object], bool]) -> object:
    """As much of `value` as fits. If none of it does, the result does not fit either."""
    if fits(value):
        return value
    if isinstance(value, dict) and fits({}):
        parts = (
            (key, _good_part(each, lambda part, key=key: fits({key: part})))  # type: ignore[misc]
            for key, each in value.items()
        )
        return {key: part for key, part in parts if fits({key: part})}
    if isinstance(value, list) and fits([]):
        return [each for each in value if fits([each])]
    if isinstance(value, list):
        return [each if isinstance(each, str) else "" for each in value]  # names keep their seats
    return value


def fill_in(settings: Settings, others: Settings) -> None:
    """Take from the others each setting that has not been chosen here."""
    usual = Settings()
    for name in settings.__struct_fields__:
        ours, theirs = getattr(settings, name), getattr(others, name)
        if name == "named_rules":
            ours |= {kind: each | ours.get(kind, {}) for kind, each in theirs.items()}
        elif isinstance(ours, dict):
            setattr(settings, name, theirs | ours)
        elif ours == getattr(usual, name):
            setattr(settings, name, theirs)


def _take_back(home: Home, settings: Settings, earlier: bytes) -> None:
    """Bring back settings that were set aside, except where another has been chosen since."""
    fill_in(settings, read_settings(earlier)[0])
    save_settings(home, settings)
