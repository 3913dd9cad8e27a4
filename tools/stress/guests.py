"""Guests who come to the window's invitation, on loopback, and then play at random."""

from contextlib import redirect_stdout
from http import HTTPStatus
from http.client import HTTPException
from json import JSONDecodeError
from random import Random
from threading import Event, Thread

from cardtable.network.addresses import LOOPBACK
from cardtable.ui.hosting.invitation import InvitationDialog
from cardtable.ui.shell.window import Window
from tools.guests.client import Client, choice
from tools.stress.bench import Bench

# This keeps a guest within the requests that one device is allowed.
_SECONDS_BETWEEN_MOVES = 0.04
_MOST_WAITS = 500
# The host has freed the seat, or is leaving.
_SENT_AWAY = (HTTPStatus.UNAUTHORIZED, HTTPStatus.SERVICE_UNAVAILABLE)


def open_the_invitation(window: Window, kind: str, chance: Random) -> InvitationDialog:
    with redirect_stdout(None):  # it prints the address
        window.screens.invite(kind, chance.randrange(10**9), (LOOPBACK, 0))
    return window.findChildren(InvitationDialog)[-1]


class Guests:
    """Each has a thread, since the answer to a request needs the window's."""

    def __init__(self, rig: Bench, seed: int) -> None:
        self._rig, self._chance = rig, Random(seed)
        self._gone_home = Event()
        self.moves = 0

    def invite(self, kind: str) -> None:
        """Start a game with a guest in every seat but the first."""
        self.send_home()
        screens = self._rig.window.screens
        dialog = open_the_invitation(self._rig.window, kind, self._chance)
        assert screens.hosting
        server = screens.hosting.listener.server
        assert server
        self._gone_home = Event()
        for number in range(len(screens.hosting.party.sitting.guests)):
            given = Client(server.url), f"Guest {number}", Random(self._chance.random())
            Thread(target=self._play, args=(*given, self._gone_home), daemon=True).start()
        for _ in range(_MOST_WAITS):
            for row in list(dialog.door.values()):
                row.admit.click()
            if not screens.hosting.party.empty_seats:
                break
            self._rig.breathe(10)
        self._rig.breathe()
        dialog.start.click()

    def send_home(self) -> None:
        self._gone_home.set()

    def _play(self, client: Client, name: str, chance: Random, gone_home: Event) -> None:
        try:
            client.join(name)
            deed = None
            while not gone_home.wait(_SECONDS_BETWEEN_MOVES):
                client.received.clear()
                page = client.look(waits=not deed)
                if deed := choice(page, chance) if page.get("stage") == "playing" else None:
                    self.moves += not client.act(*deed).get("refusal")
        except (OSError, HTTPException):
            pass  # The host may stop listening at any time.
        except JSONDecodeError:
            assert client.received[-1].status in _SENT_AWAY, client.received[-1]
