"""Who gets in, and how much they may ask. Every request goes to a server of the test's own."""

import asyncio
import base64
import errno
import gzip
import logging
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from cardtable import new_game
from cardtable.bundle import bundled
from cardtable.network import limits, lines
from cardtable.network.server import GuestServer
from cardtable.play.party import MOST_AT_THE_DOOR
from tests.waiting import wait_until
from tools.guests.client import Client, deed
from tools.guests.table import HostedTable, for_guests


def connect(table):
    return socket.create_connection(("127.0.0.1", table.server.port), timeout=30)


def test_a_token_has_128_random_bits_and_is_in_no_file_or_log(hosted, data_folder, caplog):
    caplog.set_level(logging.DEBUG)
    table = hosted()
    ann, bob = table.start()
    bob.act("move", "deal")
    with connect(table) as line:
        line.sendall(f"GET / HTTP/1.1\r\nAuthorization\0: Bearer {ann.token}\r\n\r\n".encode())
        assert b" 400 " in line.recv(99)
    assert len(base64.urlsafe_b64decode(ann.token + "==")) == 16
    assert ann.token != bob.token
    stored = b"".join(path.read_bytes() for path in data_folder.rglob("*") if path.is_file())
    assert b"Ann" in stored
    for each in (ann, bob):
        assert each.token.encode() not in stored
        assert each.token not in caplog.text


@pytest.mark.parametrize("token", ["", "x", "é", "A" * 22])
def test_loopback_has_no_seat_without_a_token(hosted, token):
    table = hosted()
    _, bob = table.start()
    stranger = Client(table.url, token)
    assert stranger.request("/page").status == 401
    assert stranger.request("/act", deed(bob.page, "move", "deal")).status == 401
    assert table.sitting.game.moves == ()


def test_the_key_in_the_guest_book_is_no_token(hosted):
    table = hosted()
    ann, _ = table.start()
    assert Client(table.url, table.guest(ann).key).request("/page").status == 401


def test_someone_at_the_door_sees_nothing_and_can_do_nothing(hosted):
    table = hosted()
    _, bob = table.start()
    eve = Client(table.url)
    page = eve.join("Eve")
    assert (page["stage"], page["scene"], page["table"]) == ("door", None, "")
    assert b"Bob" not in eve.received[-1].body
    for kind, value in [("move", "deal"), ("go_on", ""), ("say", "luck"), ("dialog", "last-show")]:
        assert "recap" not in eve.request("/act", deed(bob.page, kind, value)).json
    assert (table.sitting.game.moves, table.party.sayings) == ((), {})


@pytest.mark.parametrize("path", ["/", "/page", "/main.js"])
@pytest.mark.parametrize("host", ["evil.example", "evil.example:{port}", "127.0.0.1:1", ""])
def test_another_host_name_is_refused(hosted, path, host):
    table = hosted()
    answer = table.seat(0).request(path, Host=host.format(port=table.server.port), Origin=None)
    assert answer.status == 421


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1", None])
def test_another_origin_cannot_post(hosted, origin):
    table = hosted()
    _, bob = table.start()
    assert bob.request("/act", deed(bob.page, "move", "deal"), Origin=origin).status == 403
    assert bob.request("/join", {"name": "Eve"}, Origin=origin).status == 403
    assert bob.request("/page", Origin=origin).status == (403 if origin else 200)
    assert (table.sitting.game.moves, len(table.party.guests)) == ((), 2)


def test_every_answer_has_the_policy_and_none_has_cors(hosted):
    ann, _ = hosted().start()
    for path in ("/", "/nothing", "/cards/plain/AS.svg"):
        ann.request(path)
    ann.request("/act", b"{")
    for answer in ann.received:
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
        assert "unsafe" not in answer.headers["Content-Security-Policy"]
        assert not [name for name in answer.headers if name.lower().startswith("access-control")]


@pytest.mark.parametrize(
    "path",
    [
        "/../pyproject.toml",
        "/cards/plain/../../help/en/keys.html",
        "/%2e%2e/guests.json",
        "/cards/",
        "//main.js",
        "/main.js/",
        "/tables/winnable-deals.txt",
        "/guests.json",
    ],
)
def test_only_the_listed_files_are_served(hosted, path):
    assert Client(hosted().url).request(path).status == 404


def test_files_are_zipped_cached_and_taken_from_the_right_deck(hosted):
    client = Client(hosted().url)
    zipped = client.request("/main.js", Accept_Encoding="gzip")
    assert gzip.decompress(zipped.body) == bundled("resources/web/main.js").read_bytes()
    assert client.request("/main.js", If_None_Match=zipped.headers["ETag"]).status == 304
    for asked, file in [("four/2C", "four/2C"), ("four/2S", "2S"), ("large-four/2S", "large/2S")]:
        found = client.request(f"/cards/{asked}.svg").body
        assert found == bundled(f"resources/cards/{file}.svg").read_bytes()


def test_a_tunnel_s_address_is_taken_only_once_it_is_set(hosted):
    public = "https://gran.example.net"
    through = {"Host": "gran.example.net", "Origin": public}
    assert Client(hosted().url).request("/join", {"name": "Al"}, **through).status == 421
    assert (
        Client(hosted(public=public).url).request("/join", {"name": "Al"}, **through).json["token"]
    )


@pytest.mark.parametrize(
    ("message", "headers", "status"),
    [
        (b'{"name": "' + b"a" * limits.MOST_MESSAGE_BYTES + b'"}', {}, 413),
        (b'{"name": "Al"}', {"Content_Type": "text/plain"}, 415),
        (gzip.compress(b'{"name": "Al"}'), {"Content_Encoding": "gzip"}, 400),
        (b'{"name": 5}', {}, 400),
        (b'{"name": "\xff"}', {}, 400),
        (b"[" * 2000, {}, 400),
    ],
    ids=["long", "form", "zipped", "number", "bytes", "deep"],
)
def test_a_bad_message_is_refused(hosted, message, headers, status):
    table = hosted()
    assert Client(table.url).request("/join", message, **headers).status == status
    assert table.party.guests == {}


def test_a_message_that_never_ends_is_given_up(hosted, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGE_TIME_S", 0.05)
    table = hosted()
    answer = Client(table.url).request("/join", b"{", Content_Length="50")
    assert answer.status == 408


def test_the_door_holds_only_so_many_and_says_so(hosted):
    table = hosted()
    for number in range(MOST_AT_THE_DOOR):
        Client(table.url).join(f"Eve {number}")
    reply = Client(table.url).request("/join", {"name": "Al"}).json
    assert reply == {
        "refusal": "Too many people are waiting to be let in. Please try again in a minute."
    }


def test_past_the_limit_on_knocks_the_game_goes_on(hosted, monkeypatch):
    monkeypatch.setattr(limits, "KNOCKS", (30, 0))
    table = hosted()
    _, bob = table.start()
    statuses = [Client(table.url).request("/join", {"name": "Eve"}).status for _ in range(60)]
    assert statuses == [200] * 28 + [429] * 32
    assert len(table.party.guests) <= 2 + MOST_AT_THE_DOOR + 1
    assert bob.act("move", "deal") == {}


def test_one_guest_s_flood_does_not_stop_another(hosted, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_EACH", (10, 0))
    monkeypatch.setattr(limits, "SAYINGS_EACH", (2, 0))
    ann, bob = hosted().start()
    said = [ann.request("/act", deed(ann.page, "say", "luck")).status for _ in range(3)]
    assert said == [200, 200, 429]
    assert [ann.request("/page").status for _ in range(9)][-1] == 429
    assert bob.act("move", "deal") == {}


def test_idle_connections_make_room_and_never_push_out_a_guest(hosted, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS", 12)
    table = hosted()
    ann, bob = table.start()
    with ThreadPoolExecutor() as pool, ExitStack() as idlers:
        waiting = pool.submit(ann.look, waits=True)
        wait_until(lambda: table.server._routes.server.in_use)
        idle = [idlers.enter_context(connect(table)) for _ in range(40)]
        assert bob.act("move", "deal") == {}
        assert waiting.result()["moves"]
        # Some systems report a connection that was cut as reset.
        with suppress(ConnectionResetError):
            assert idle[0].recv(1) == b""


def test_a_device_that_stops_polling_is_missed_and_comes_back(hosted, monkeypatch):
    table = hosted()
    ann, bob = table.start()
    with monkeypatch.context() as briefly:
        briefly.setattr(lines, "GRACE_S", 0.01)
        bob.look()
        wait_until(lambda: not table.guest(bob).is_present)
    page = ann.look()
    assert (page["notice"], page["absences"]) == ("Bob is not connected.", ["", "Not connected"])
    assert bob.look()["stage"] == "playing"
    assert ann.look()["notice"] == ""


def test_a_quiet_poll_ends_with_no_page(hosted, monkeypatch):
    monkeypatch.setattr(lines, "POLL_S", 0.01)
    ann, _ = hosted().start()
    ann.look()
    ann.look(waits=True)
    assert ann.received[-1].status == 204


def test_a_seat_given_away_ends_the_old_token_at_once(hosted):
    table = hosted()
    ann, bob = table.start()
    bob.act("move", "deal")
    hand = ann.look()["scene"]["zones"][0]["cards"]
    other = Client(table.url)
    other.join("Ann")
    ann.look()
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ann.request, f"/page?after={ann.page['serial']}")
        table.do(lambda: table.party.admit(table.guest(other), 0))
        assert waiting.result().status == 401
    assert other.look()["scene"]["zones"][0]["cards"] == hand


def test_a_doubled_or_late_move_is_made_once(hosted):
    table = hosted()
    ann, bob = table.start()
    dealing = deed(bob.page, "move", "deal")
    with ThreadPoolExecutor() as pool:
        replies = [*pool.map(lambda _: bob.request("/act", dealing).json, range(6))]
    assert sorted(replies, key=len) == [{}, *[{"is_late": True}] * 5]
    discard = deed(ann.look(), "move", next(iter(ann.page["moves"])))
    assert ann.request("/act", discard | {"table": "another"}).json == {"is_late": True}
    assert [ann.request("/act", discard).json for _ in range(2)] == [{}, {"is_late": True}]
    assert len(table.sitting.game.moves) == 2


def test_nothing_listens_once_it_has_stopped_and_the_port_can_be_had_again(data_folder):
    with ThreadPoolExecutor() as pool:
        with HostedTable(data_folder, for_guests(new_game("cribbage"), (0, 1))) as table:
            ann, _ = table.start()
            waiting = pool.submit(ann.request, f"/page?after={ann.page['serial']}")
            wait_until(lambda: table.server._routes.server.in_use)
        assert waiting.result().status == 503
    with pytest.raises(ConnectionRefusedError):
        connect(table)
    socket.create_server(("127.0.0.1", table.server.port)).close()


def test_a_port_in_use_is_an_error_unless_any_will_do(hosted):
    port = hosted().server.port
    with pytest.raises(OSError):
        GuestServer("127.0.0.1", port)
    moved = GuestServer("127.0.0.1", port, may_move=True)
    assert moved.port > port
    moved._sockets[0].close()


def test_the_server_never_takes_the_system_s_usual_event_loop(hosted, monkeypatch):
    class Usual(asyncio.SelectorEventLoop):
        """It stands for Windows' own, which one dropped connection can stop."""

    monkeypatch.setattr(asyncio.events, "new_event_loop", Usual)
    assert type(hosted().server._loop) is asyncio.SelectorEventLoop


def test_a_socket_that_takes_no_options_is_no_error(hosted, monkeypatch, caplog):
    def refuse(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    table = hosted()
    monkeypatch.setattr(asyncio.trsock.TransportSocket, "setsockopt", refuse)
    assert Client(table.url).request("/").status == 200
    assert caplog.text == ""
