"""Spoilt requests to a hosted game. None may cause an error, or move for a seat out of turn."""

import json
import socket
import tempfile
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardtable import new_game
from cardtable.network import limits
from cardtable.rules.game import sides_of, turns_of
from tools.guests.client import Client, choice, deed
from tools.guests.table import HostedTable, for_guests
from tools.stress.fuzz import garbled, spoilt
from tools.stress.mixes import random_options

_MESSAGES_A_GAME = 400
_KINDS = ("move", "go_on", "again", "next_game", "dialog", "say", "auto_count", "review")
_VALUES = (
    "deal",
    "hands",
    "last-trick",
    "last-show",
    "match-card",
    "luck",
    "rules",
    "on",
    "order, alone",
    "peg 4",
)


def _raw_request(chance: Random, client: Client) -> str:
    """One whose very lines are spoilt. The answer is its status, if it gets one."""
    host, body = client.url.removeprefix("http://"), json.dumps(deed(client.page, "go_on"))
    lines = (
        chance.choice(["POST /act", "POST /join", "GET /page?after=1", "GET /cards/plain/5H.svg"])
        + f" HTTP/1.1\r\nHost: {host}\r\nOrigin: {client.url}\r\nContent-Type: application/json\r\n"
        f"Authorization: Bearer {client.token}\r\nContent-Length: {len(body)}\r\n\r\n{body}"
    )
    address, _, port = host.partition(":")
    with socket.create_connection((address, int(port)), timeout=0.03) as line:
        with suppress(TimeoutError, ConnectionError):
            line.sendall(garbled(chance, lines).encode())
            return line.recv(12)[9:].decode() or "none"
        return "none"


def _try_one(chance: Random, table: HostedTable, clients: list[Client]) -> str:
    seat = chance.randrange(len(clients))
    client, how, made = clients[seat], chance.random(), len(table.sitting.game.moves)
    if how < 0.1:
        return _raw_request(chance, client)
    proper = choice(client.look(), chance)
    if not proper or how < 0.3:
        proper = chance.choice(_KINDS), chance.choice(_VALUES)
    path, message = "/act", json.dumps(deed(client.page, *proper)).encode()
    if how > 0.9:
        path, message = "/join", json.dumps({"name": "Eve", "picture": "owl"}).encode()
    if how > 0.45:
        message = spoilt(chance, message)
    status = client.request(path, message).status
    game = table.sitting.game
    for move, turn in zip(game.moves[made:], turns_of(game)[made:], strict=True):
        # Anyone may say to go on, which deals, or makes a bid that is the only one.
        assert turn.seat == seat or not turn.was_a_choice, (message, move)
    return str(status)


def run(messages: int, seed: int) -> str:
    chance, statuses, moves = Random(seed), Counter[str](), 0
    unlimited = {"REQUESTS_EACH": (10**9, 0), "KNOCKS": (10**9, 0), "MOST_POLLS_EACH": 10**9}
    while statuses.total() < messages:
        kind = chance.choice(["cribbage", "euchre"])
        game = new_game(kind, seed=chance.randrange(999), options=random_options(kind, chance))
        sitting = for_guests(game, range(len(sides_of(game))))
        with (
            tempfile.TemporaryDirectory() as folder,
            patch.multiple(limits, **unlimited),  # type: ignore[call-overload]
            HostedTable(Path(folder), sitting) as table,
        ):
            clients = table.start()
            for _ in range(min(_MESSAGES_A_GAME, messages - statuses.total())):
                statuses[_try_one(chance, table, clients)] += 1
                table.do(table.time.run_out)
            assert all(each.look()["stage"] == "playing" for each in clients)
            moves += len(sitting.game.moves)
            assert all(each.act("leave") == {} for each in clients)
    assert not any(status.startswith("5") for status in statuses), statuses
    return f"{messages} messages and {moves} moves, no fault: {dict(sorted(statuses.items()))}"
