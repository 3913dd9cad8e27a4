"""A hosted game with no window: the real server, and a game thread whose clock takes no time."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Self, TypeVar

from cardtable.network.addresses import LOOPBACK
from cardtable.network.files import served_files
from cardtable.network.reception import Reception
from cardtable.network.routes import key_of
from cardtable.network.server import GuestServer
from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp
from cardtable.play.live import LiveGame
from cardtable.play.party import Guest, Party
from cardtable.present.words import Words
from cardtable.rules.game import Game, sides_of
from cardtable.storage.guest_book import load_guest_book
from cardtable.storage.home import Home
from cardtable.storage.sitting import Sitting
from tools.guests.client import Client
from tools.headless import WORDS, Timeline

Answer = TypeVar("Answer")
NAMES = ("Ann", "Bob", "Cy", "Di")


def for_guests(game: Game, guests: Sequence[int], here: Sequence[int] = ()) -> Sitting:
    """Computers have the other seats."""
    levels = [None if seat in (*guests, *here) else "club" for seat in range(len(sides_of(game)))]
    return LineUp.of_levels(levels, ())._replace(guests=tuple(guests)).sit_down(game)


class HostedTable:
    """Leaving it raises any error that the game's thread met."""

    def __init__(
        self,
        folder: Path,
        sitting: Sitting,
        public: str = "",
        languages: Mapping[str, Words] | None = None,
    ) -> None:
        self.sitting, self.time, self.games_wanted = sitting, Timeline(), 0
        self._thread, self._done = ThreadPoolExecutor(1), list[Future[None]]()
        self.keeper = Keeper(Home(folder))
        self.party = Party(load_guest_book(self.keeper.home), self.keeper, self.time, sitting)
        spoken = languages or {"en": WORDS}
        self.server = GuestServer(LOOPBACK, 0, public)
        self.server.start(
            Reception(self.party, spoken, self._want_another),
            lambda work: self._done.append(self._thread.submit(work)),
            served_files(spoken, {code: code for code in spoken}),
        )
        self.url = self.server.url

    def _want_another(self) -> None:
        self.games_wanted += 1

    def do(self, work: Callable[[], Answer]) -> Answer:
        """On the game's thread."""
        return self._thread.submit(work).result()

    def guest(self, client: Client) -> Guest:
        return self.party.guests[key_of(client.token)]

    def seat(self, seat: int, name: str = "") -> Client:
        client = Client(self.url)
        client.join(name or NAMES[seat])
        self.do(lambda: self.party.admit(self.guest(client), seat))
        return client

    def start(self) -> list[Client]:
        """With a guest in each of their seats that is still empty."""
        clients = [self.seat(seat) for seat in self.party.empty_seats]
        self.do(self._start)
        for each in clients:
            each.look()
        return clients

    def _start(self) -> None:
        self.keeper.take_up(self.sitting)
        self.live = LiveGame(self.sitting, self.keeper, self.time, self.time)
        self.party.attach(self.live)
        self.live.start()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.server.stop()
        self._thread.shutdown()
        for each in self._done:
            each.result()
