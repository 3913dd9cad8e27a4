"""What hosting remembers between runs: where it listens, and which device has which seat."""

from functools import partial
from typing import Annotated

import msgspec

from cardtable.storage import documents
from cardtable.storage.home import Home

FORMAT, VERSION = "cardtable-guests", 1
FILE_NAME = "guests.json"
USUAL_PORT = 8121
_GAMES_KEPT = 20


class Device(msgspec.Struct):
    """A phone or other computer, by what its holder last called themselves."""

    name: Annotated[str, msgspec.Meta(max_length=200)]
    picture: str = ""
    auto_count: bool | None = None  # None until they choose


class GuestBook(msgspec.Struct):
    """A device's key is the hash of its token, so that no file holds a way into a seat."""

    has_explained: bool = False  # the firewall's question
    address: str = ""  # of this computer, if one was chosen over the likeliest
    port: Annotated[int, msgspec.Meta(ge=1, le=65535)] = USUAL_PORT
    public_address: str = ""
    devices: dict[str, Device] = {}
    # By game or match, the latest last, and then by key.
    seats: dict[str, dict[str, int]] = {}

    def note(self, series: str, seats: dict[str, int]) -> None:
        """A device is forgotten with the last game that it sat in."""
        others = [each for each in self.seats.items() if each[0] != series]
        self.seats = dict([*others, (series, seats)][-_GAMES_KEPT:])
        seated = {key for each in self.seats.values() for key in each}
        self.devices = {key: each for key, each in self.devices.items() if key in seated}


def load_guest_book(home: Home) -> GuestBook:
    decode = partial(documents.decode, name=FORMAT, version=VERSION, shape=GuestBook)
    return home.load(home.folder / FILE_NAME, decode) or GuestBook()


def save_guest_book(home: Home, book: GuestBook) -> None:
    home.write(home.folder / FILE_NAME, documents.encode(FORMAT, VERSION, book))
