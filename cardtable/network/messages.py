"""What a device may send, and what it is answered."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cardtable.present.scene import Recap

_Text = Annotated[str, Meta(max_length=200)]


class Knock(Struct):
    """A request to join."""

    name: _Text
    picture: _Text = ""
    language: _Text = ""


class Deed(Struct):
    """Something that a guest does, and the moment that they were looking at."""

    kind: Literal["move", "go_on", "again", "next_game", "dialog", "say", "auto_count", "leave"]
    value: _Text = ""
    table: _Text = ""
    revision: int = -1
    lingers: bool = False


class Reply(Struct, omit_defaults=True):
    refusal: str = ""  # in the guest's language
    is_late: bool = False  # it was a repeat, or the game had moved on; nothing need be said
    recap: Recap | None = None
    token: str = ""
