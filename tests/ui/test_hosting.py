"""Hosting from the window, with guests who speak HTTP on loopback."""

import errno
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from types import SimpleNamespace

import pytest
import segno
import wakepy
from PySide6.QtWidgets import QApplication

from cardtable import new_game
from cardtable.network import lines
from cardtable.network.routes import key_of
from cardtable.present.scene import Remark
from cardtable.storage import guest_book
from cardtable.storage.guest_book import GuestBook, load_guest_book, save_guest_book
from cardtable.storage.saves import save_sitting
from cardtable.ui.games.seats import A_GUEST
from cardtable.ui.hosting import invitation, network_help
from cardtable.ui.hosting.invitation import InvitationDialog
from cardtable.ui.platform.single_instance import Request
from tests.play.household import Computer
from tests.ui.person import hand, shown
from tests.ui.tour import close_dialogs
from tools.guests.client import Client
from tools.guests.table import for_guests


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def port(home, monkeypatch):
    """The guest book's. No guest is missed unless a test says so."""
    monkeypatch.setattr(lines, "GRACE_S", 600)
    number = free_port()
    save_guest_book(home, GuestBook(port=number))
    return number


class Guest(Client):
    """The window must go on running while a request waits for it."""

    def __init__(self, person, port):
        super().__init__(f"http://127.0.0.1:{port}")
        self.person = person

    def request(self, *arguments, **headers):
        with ThreadPoolExecutor(1) as pool:
            answer = pool.submit(super().request, *arguments, **headers)
            self.person.wait_for(answer.done)
        self.person.pause()
        return answer.result()

    def drop(self):
        party = self.person.screens.hosting.party
        self.person.screens.hosting.listener.server._routes._lines[
            key_of(self.token)
        ].language = None
        party.lose(party.guests[key_of(self.token)])
        self.person.pause()


def invite(person, kind="cribbage", *, shared_table=False):
    person.screens.filing.new(kind, with_guests=True)
    if shared_table:
        person.dialog.seats.cards[0].seat(A_GUEST)
    else:
        person.dialog.seats.fields[0].setText("Gran")
    person.dialog.rules.set(person.dialog.rules.options() | {"first_dealer": 1})
    person.click_button("Play")
    if not isinstance(person.dialog, InvitationDialog):
        person.click_button("Continue")
    person.wait_for(lambda: isinstance(person.dialog, InvitationDialog))
    return person.dialog


def let_in(person, port, name):
    guest = Guest(person, port)
    guest.join(name)
    person.click_button("Let In")
    return guest


def dealt(person, port):
    """Gran is at this computer, and is the first to discard."""
    invite(person.start())
    bob = let_in(person, port, "Bob")
    person.click_button("Start the Game")
    bob.look()
    bob.act("move", "deal")
    return bob


@pytest.mark.parametrize(("version", "place"), [("12.7.6", "Preferences"), ("13.0", "Settings")])
def test_a_mac_is_sent_to_the_firewall_where_its_version_has_it(monkeypatch, version, place):
    monkeypatch.setattr(network_help, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(network_help.platform, "mac_ver", lambda: (version, (), ""))
    assert network_help._firewall_remedy(8121).startswith(f"In System {place},")


def test_a_name_typed_in_the_invitation_is_taken_when_the_game_starts(person, port):
    person.start().screens.invite("cribbage", None, ("127.0.0.1", port))
    let_in(person, port, "Bob")
    person.dialog.seats[0].field.insert("Dad")
    person.dialog.start.click()
    assert person.screens.live.sitting.names == ("Dad", "Bob")


def test_nothing_listens_until_the_firewall_has_been_explained_nor_after_cancel(person, port):
    person.start().window.menus.invite.trigger()
    answers = {each.text().replace("&", "") for each in person.dialog.buttons()}
    assert answers == {"Cribbage", "Euchre", "Cancel"}
    person.press("Return")
    person.click_button("Play")
    assert "firewall" in person.dialog.text() or "Allow" in person.dialog.text()
    assert not is_listening(port)
    person.click_button("Continue")
    person.wait_for(lambda: is_listening(port))
    assert not person.dialog.start.isEnabled()
    person.press("Esc")
    assert not is_listening(port)
    assert person.screens.hosting is None


def test_the_code_holds_the_address_that_is_shown(person, port):
    dialog = invite(person.start())
    assert dialog.address.text() == f"127.0.0.1:{port}"
    squares = [*map(list, segno.make_qr(f"http://127.0.0.1:{port}", error="m").matrix_iter())]
    image = dialog.code.pixmap().toImage()
    step = image.width() // len(squares)
    places = range(step // 2, image.width(), step)
    assert [[int(image.pixelColor(x, y).value() < 128) for x in places] for y in places] == squares
    person.click_button("Copy the Address")
    assert QApplication.clipboard().text() == f"http://127.0.0.1:{port}"


def test_the_host_lets_in_seats_and_starts_by_keyboard_and_computers_fill_the_rest(person, port):
    dialog = invite(person.start(), "euchre")
    eve, cy = Guest(person, port), Guest(person, port)
    eve.join("<b>Eve</b> & co")
    assert next(iter(dialog.door.values())).name.text() == "<b>Eve</b> & co would like to join"
    person.click_button("Turn Away")
    assert eve.request("/page").status == 401
    cy.join("Cy")
    dialog.copy.setFocus()
    person.press("Tab", "Down", "Tab", "Return")
    assert cy.look()["text"].startswith("Your partner is Gran.")
    person.click_button("Start the Game")
    assert (person.sitting.guests, person.sitting.levels) == ((2,), (None, "club", None, "club"))
    assert cy.look()["stage"] == "playing"


def test_the_host_sees_only_their_own_cards_and_has_no_help(person, port):
    dealt(person, port)
    assert set(shown(person.table)) == set(hand(person.table)) == set(person.game.view(0).hand)
    menus = person.window.menus
    helps = menus.coach.hint, menus.coach.options, menus.coach.review, menus.coach.analyse
    assert not any(
        each.isEnabled() for each in (*helps, menus.replay.open_cards, menus.replay.copy)
    )
    assert not person.window.status.deal_number.isVisible()


def test_the_shared_table_shows_no_card(person, port):
    invite(person.start(), shared_table=True)
    _, bob = (let_in(person, port, name) for name in ("Ann", "Bob"))
    person.click_button("Start the Game")
    bob.look()
    bob.act("move", "deal")
    person.press("1", "2", "Return")
    assert (shown(person.table), len(person.game.moves)) == ({}, 1)
    assert not person.screens.bar.say.isVisible()


def test_the_game_goes_on_while_the_host_has_a_dialog_open(person, port):
    bob = dealt(person, port)
    bob.act("move", next(iter(bob.look()["moves"])))
    person.window.menus.about.trigger()
    person.play(person.game.legal_moves()[0])
    person.wait_for(lambda: len(person.game.moves) == 3)
    assert person.dialog


def test_phrases_go_both_ways(person, port):
    bob = dealt(person, port)
    bob.act("say", "luck")
    assert person.screens.bar.words.text() == "Bob: Good luck!"
    person.screens.bar.phrases.actions()[2].trigger()
    assert {"place": 1, "text": "Thank you!"} in bob.look()["sayings"]
    assert person.table.shown.remark == Remark(1, "Good luck!")


def test_a_guest_s_bubble_keeps_off_the_cards_of_the_count(person, port):
    game, is_shown = new_game("cribbage", seed=5, options={"first_dealer": 1}).play("deal"), []
    person.start()
    for _ in range(4):  # each discard, and the first card of the play
        person.screens.show_game(for_guests(game, (1,), (0,)))
        person.screens.hosting.party.say(1, "luck")
        person.pause()
        is_shown.append(person.table.furniture.bubble.isVisible())
        game = game.play(game.legal_moves()[0])
    assert is_shown == [True, True, True, False]


def test_the_same_company_goes_on_to_another_game_by_way_of_the_title(person, port):
    invite(person.start(), "euchre")
    guests = [let_in(person, port, name) for name in ("Bob", "Cy", "Di")]
    person.click_button("Start the Game")
    person.screens.show_title()
    person.screens.filing.new("cribbage", with_guests=True)
    opened = person.dialog.size()
    person.pause()
    assert person.dialog.size() == opened
    person.click_button("Play")
    person.wait_for(lambda: isinstance(person.dialog, InvitationDialog))
    assert [each.look()["stage"] for each in reversed(guests)] == ["seated"] * 3
    person.click_button("Start the Game")
    assert person.screens.live.sitting.names == ("Gran", "Bob", "Cy", "Di")


def test_an_empty_seat_has_no_row_of_its_own_while_it_is_being_offered(person, port):
    dialog = invite(person.start(), "euchre")
    for name in ("Bob", "Cy"):
        Guest(person, port).join(name)
    assert [row.isVisible() for row in dialog.seats] == [True, False, False, True]
    next(iter(dialog.door.values())).admit.click()
    person.pause()
    assert [row.isVisible() for row in dialog.seats] == [True, True, False, True]


def test_a_missing_guest_is_named_and_the_computer_can_stand_in(person, port):
    bob = dealt(person, port)
    person.press("1", "2", "Return")
    bob.drop()
    bar = person.screens.bar
    assert bar.words.text() == "Bob is not connected."
    person.click(bar.stand_in)
    person.wait_for(lambda: len(person.game.moves) == 3)
    assert bar.words.text() == "The computer is playing for Bob."
    bob.look()
    assert (bar.words.text(), bar.stand_in.isVisible()) == ("Everyone is connected.", False)


def test_a_missing_guest_s_seat_can_be_played_here(person, port):
    dealt(person, port).drop()
    person.click(person.screens.bar.guests)
    person.click_button("Play It Here")
    assert "rest of this game will be played without phones" in person.dialog.text()
    person.click_button("Play It Here")
    person.wait_for(lambda: person.screens.hosting is None)
    assert (person.sitting.seats_here, shown(person.table)) == ((0, 1), {})
    assert not is_listening(port)


def euchre_for_three(person, port):
    """Gran is at this computer, Bob and Cy are on phones, and the computer has the last seat."""
    invite(person.start(), "euchre")
    guests = [let_in(person, port, name) for name in ("Bob", "Cy")]
    person.click_button("Start the Game")
    person.play("deal")
    return guests


def test_a_seat_that_was_played_here_goes_back_to_its_phone(person, port):
    bob, _ = euchre_for_three(person, port)
    cards = bob.look()["scene"]["zones"][0]["cards"]
    bob.drop()
    person.click(person.screens.bar.guests)
    for _ in range(2):
        person.click_button("Play It Here")
    person.wait_for(
        lambda: person.dialog is None and not shown(person.table).keys() - {turned(person)}
    )
    assert bob.look()["stage"] == "door"
    person.click(person.screens.bar.guests)
    person.click_button("Let In")
    person.wait_for(lambda: len(hand(person.table)) == 5 and len(shown(person.table)) == 6)
    assert (person.sitting.seats_here, person.sitting.names[1]) == ((0,), "Bob")
    assert [each["card"] for each in bob.look()["scene"]["zones"][0]["cards"]] == [
        each["card"] for each in cards
    ]


def turned(person):
    return person.game.view(0).table.turned


def test_nobody_is_given_another_person_s_cards_without_a_question(person, port):
    bob, _ = euchre_for_three(person, port)
    bob.drop()
    di = Guest(person, port)
    di.join("Di")
    person.click(person.screens.bar.guests)
    row = next(iter(person.dialog.door.values()))
    assert row.seats.currentData() == 3
    row.seats.setCurrentIndex(row.seats.findData(1))
    person.click_button("Let In")
    assert person.dialog.text().startswith("This is Bob's seat.")
    person.press("Return")
    assert di.look()["stage"] == "door"


def test_the_host_s_cards_are_covered_while_the_code_is_up(person, port):
    dealt(person, port)
    person.click(person.screens.bar.guests)
    person.wait_for(lambda: not shown(person.table))
    person.press("Esc")
    person.wait_for(lambda: len(shown(person.table)) == 6)


@pytest.mark.parametrize("way", ["title", "exit", "another game"])
def test_leaving_stops_the_server_and_coming_back_brings_the_same_phone(person, port, way):
    bob = dealt(person, port)
    cards = bob.look()["scene"]["zones"][0]
    leave = {
        "title": person.screens.show_title,
        "exit": lambda: (person.window.close(), person.click_button("Exit Anyway")),
        "another game": lambda: person.screens.play("solitaire"),
    }
    leave[way]()
    assert not is_listening(port)
    person.start(kind="cribbage")
    assert person.dialog is None
    assert bob.look()["scene"]["zones"][0] == cards


def test_the_host_is_asked_before_stopping_a_guests_game(person, port):
    invite(person.start())
    bob = let_in(person, port, "Bob")
    person.click_button("Start the Game")
    person.press("Ctrl+Q")
    assert person.dialog.text() == "This stops the game for Bob too."
    person.press("Return")
    bob.look()
    bob.act("move", "deal")
    person.press("Ctrl+G")
    assert "for Bob too. It is kept" in person.dialog.text()
    person.press("Return")
    assert person.window.isVisible() and is_listening(port)
    bob.drop()
    person.press("Ctrl+G")
    assert (person.dialog, is_listening(port)) == (None, False)


def test_the_host_is_asked_before_another_game_person_or_backup_stops_it(
    person, port, saved, tmp_path
):
    dealt(person, port)
    host, filing, game = person.window.host, person.screens.filing, person.game
    other = host.household.welcome("Pop", "")

    def people(row, button):
        person.window.menus.people.trigger()
        person.dialog.list.setCurrentRow(row)
        getattr(person.dialog, button).click()

    for leave in (
        lambda: filing.deal_as_last_chosen("solitaire"),
        lambda: filing.restore(saved(new_game("euchre", seed=1))),
        lambda: filing._offer_to_switch(other, tmp_path),
        lambda: person.window.come_forward(Request(kind="solitaire")),
        lambda: person.window.come_forward(Request(kind=game.kind, seed=4)),
        lambda: person.window.backups.bring_in(Computer(tmp_path / "other", "001").back_up()),
        lambda: people(1, "play"),
        lambda: people(0, "remove"),
    ):
        leave()
        assert "This stops the game for Bob too. It is kept" in person.dialog.text()
        person.press("Return")
        close_dialogs(person)
        assert (person.game, is_listening(port)) == (game, True)
    person.window.come_forward(Request(kind=game.kind))
    assert (person.dialog, person.game, is_listening(port)) == (None, game, True)
    people(1, "play")
    person.click_button("Switch Anyway")
    assert (host.keeper.person, person.dialog, is_listening(port)) == (other, None, False)


def test_a_new_game_keeps_the_guests_seats(person, port):
    bob = dealt(person, port)
    before = person.sitting
    person.press("Ctrl+N")
    person.click_button("Play")
    person.click_button("New Game")
    assert bob.look()["stage"] == "seated"
    person.click_button("Start the Game")
    assert person.sitting is not before and person.sitting.guests == before.guests
    assert (person.dialog, bob.look()["stage"]) == (None, "playing")


def test_going_back_to_a_save_says_that_the_guests_game_will_be_assisted(person, port, tmp_path):
    bob, path = dealt(person, port), tmp_path / "early.cardtable"
    save_sitting(person.sitting, path)
    bob.act("move", next(iter(bob.look()["moves"])))
    person.play(person.screens.side.update.legal[0])
    person.screens.filing.restore(path)
    assert "will count as assisted" in person.dialog.text()


def test_guests_wait_through_a_lesson_and_a_change_of_looks(person, port):
    bob = dealt(person, port)
    person.screens.teach("euchre")
    assert (bob.look()["moves"], bob.page["scene"]["kind"]) == ({}, "cribbage")
    assert "stepped away" in bob.page["notice"]
    assert bob.page["scene"]["message"]["prompt"] == ""
    assert person.window.status.note.text() == "Your guests are waiting"
    person.screens.bar.closed.emit()
    person.pause()
    assert person.window.status.note.text() == ""
    person.window.host.settings.felt = "blue"
    person.window.host.change_settings()
    person.pause()
    assert bob.act("move", next(iter(bob.look()["moves"]))) == {}


def test_a_game_from_elsewhere_opens_no_port_unasked(person, port, tmp_path):
    path = tmp_path / "mailed.cardtable"
    save_sitting(for_guests(new_game("cribbage").play("deal"), (1,), (0,)), path)
    for file in (path, None):
        person.start(file=file)
        assert "Choose Guests" in person.screens.bar.words.text()
        assert not is_listening(port)


def test_the_next_game_begins_once_everyone_has_asked_for_it(person, port):
    invite(person.start(), shared_table=True)
    guests = [let_in(person, port, name) for name in ("Ann", "Bob")]
    person.click_button("Start the Game")
    while not person.game.is_over:
        person.play(person.game.legal_moves()[-1])
    first = person.sitting
    for each in guests:
        each.look()
    guests[0].act("again")
    assert (person.sitting, guests[0].look()["scene"]["message"]["prompt"]) == (
        first,
        "Waiting for Bob…",
    )
    assert guests[1].look()["notice"] == "Ready for another game: Ann."
    assert [each.act("again") for each in guests[::-1]] == [{}, {"is_late": True}]
    assert (person.dialog, person.sitting.names) == (None, first.names)
    assert person.sitting.identity != first.identity


def test_what_to_check_comes_out_when_nobody_arrives(person, port, monkeypatch):
    monkeypatch.setattr(invitation, "PATIENCE_MS", 1)
    dialog = invite(person.start())
    person.wait_for(dialog.help.isVisible)
    for cause in ("same Wi-Fi", "“guest” Wi-Fi", "VPN", "irewall"):
        assert cause in dialog.help.checks.text()


def test_a_public_address_is_checked_kept_and_shown(person, port, home):
    dialog = invite(person.start())
    person.click_button("Trouble Joining?")
    for typed in ("gran.example.net/cards", " Gran.Example.net/"):
        assert dialog.address.text() == f"127.0.0.1:{port}"
        dialog.help.public.setFocus()
        dialog.help.public.setText(typed)
        person.press("Return")
        assert ("looks like" in dialog.help.about_public.text()) == ("cards" in typed)
    assert (
        dialog.address.text() == load_guest_book(home).public_address == "https://gran.example.net"
    )
    assert is_listening(port)


def test_a_port_that_is_taken_is_explained_or_else_passed_over(person, port, capsys):
    with socket.create_server(("127.0.0.1", port)):
        person.start().window.come_forward(Request(kind="euchre", invite=("127.0.0.1", port)))
        assert "Another program is using that port." in person.dialog.steps.text()
        assert "Another program is using that port." in capsys.readouterr().err
        person.press("Esc")
        person.window.come_forward(Request(kind="euchre", invite=("", None)))
        printed = capsys.readouterr().out
    assert printed == f"http://{person.dialog.address.text()}\n" != f"http://127.0.0.1:{port}\n"


def test_a_full_disk_does_not_stop_hosting(person, port, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(guest_book.Home, "write", refuse)
    person.start().window.come_forward(Request(kind="euchre", invite=("127.0.0.1", port)))
    assert Guest(person, port).join("Al")["stage"] == "door"


def test_the_computer_is_kept_awake_only_while_hosting(person, port, monkeypatch):
    is_held = Event()

    @contextmanager
    def presenting(on_fail):
        is_held.set()
        yield SimpleNamespace(active=True)
        is_held.clear()

    monkeypatch.setattr(wakepy.keep, "presenting", presenting)
    dealt(person, port)
    person.wait_for(is_held.is_set)
    person.screens.show_title()
    person.wait_for(lambda: not is_held.is_set())


def test_none_of_it_is_loaded_until_someone_hosts():
    code = """
import sys
from cardtable.storage.home import Home
from cardtable.ui.platform.host import Host
from cardtable.ui.platform.single_instance import Request
from cardtable.ui.shell.application import start_qt
from cardtable.ui.shell.window import Window
app = start_qt(None)
window = Window(Host(Home()))
window.start(Request(kind="euchre"))
window.screens.filing.new("euchre")
print(sys.modules.keys() & {"aiohttp", "asyncio", "segno", "ifaddr", "wakepy", "cardtable.network"})
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
