"""Undo, open cards, deal numbers, watching, medals and chips, through the window."""

import re
from datetime import date
from random import Random

import pytest
from PySide6.QtWidgets import QApplication

from cardtable import new_game
from cardtable.play import timing
from cardtable.rules.game import position_of, rewound
from cardtable.rules.ruleset import KINDS
from cardtable.storage.deal_numbers import deal_of_the_day
from cardtable.storage.winnable import winnable_deals
from cardtable.ui.widgets.language import install_language
from tests.games import best_played, finished, usual_seats
from tests.ui.person import backs, items, picture_is_true, shown

every_kind = pytest.mark.parametrize("kind", KINDS)


pytestmark = pytest.mark.usefixtures("frozen")


def random_game(kind, moves=5000):
    """Stopped at the person's first choice after so many moves."""
    game, chance = new_game(kind, seed=3), Random(3)
    while not game.is_over:
        if len(game.moves) >= moves and game.to_move == 0 and len(game.legal_moves()) > 1:
            break
        game = game.play(chance.choice(game.legal_moves()))
    return game


def choose(box, data):
    if not box.isVisible():
        box.window().more.click()
    box.setCurrentIndex(box.findData(data))
    box.activated.emit(box.currentIndex())


@every_kind
def test_undo_warns_once_and_redo_comes_back(person, at, kind):
    game = random_game(kind, 20)
    table = at(game)
    person.press("Ctrl+Z")
    assert "assisted" in person.dialog.text()
    person.press("Esc")
    assert (person.game, person.sitting.assisted) == (game, False)
    person.press("Ctrl+Z", "Return", "Ctrl+Z")
    assert person.dialog is None
    assert person.game.to_move == 0
    assert len(person.game.moves) < len(game.moves) - 1
    assert picture_is_true(table)
    person.start().press("Ctrl+Y", "Ctrl+Y")
    assert person.game == game
    assert not person.window.menus.replay.redo.isEnabled()
    assert person.window.status.note.text() == "Assisted game"


def test_undo_moves_the_pegs_back(person, at):
    table = at(rewound(best_played(0), 4))
    person.press("Ctrl+Z", "Return", "Ctrl+Z", "Ctrl+Z")
    assert table.furniture.board.pegs == [(-1, 0)]


@pytest.mark.parametrize(("button", "moves"), [("From the Start", 0), ("This Hand Only", 9)])
def test_restart(person, at, button, moves):
    at(rewound(finished(7), 11))
    person.window.menus.replay.restart.trigger()
    assert "assisted" in person.dialog.text()
    person.click_button(button)
    assert person.game.moves == finished(7).moves[:moves]
    assert person.sitting.assisted


@every_kind
def test_open_cards_and_the_mark_that_restoring_does_not_wash_off(person, saved, kind):
    game = random_game(kind, 1)
    path = saved(game, identity="one")
    table = person.start(file=path).table
    assert backs(table)
    person.press("Ctrl+E", "Return")
    for seat in range(usual_seats(kind)):
        assert all(shown(table)[card].face_up for card in position_of(game).hand_of(seat))
    person.press("Ctrl+E")
    assert backs(table)
    person.start(file=path)
    assert "already had help" in person.dialog.text()


@every_kind
def test_watching_a_finished_game_changes_nothing(person, at, kind):
    game = random_game(kind)
    at(game)
    if person.dialog:
        person.press("Esc")
    person.press("Ctrl+G")
    person.window.menus.replay.finished.trigger()
    assert re.search(r" \d{4}, \d+:\d\d", person.dialog.games.index(0, 0).data())
    person.press("Return")
    table, slider = person.table, person.screens.replay.slider
    person.press("Right", "1", "Return", "Ctrl+D", "P")
    assert person.game.moves == game.moves[:1]
    assert person.prompt.startswith("Round 1 — " if kind == "solitaire" else "Deal 1, the ")
    assert shown(table) and not backs(table)
    for moves in (*range(2, min(40, len(game.moves))), 7, len(game.moves)):
        slider.setValue(moves)
        assert person.game.moves == game.moves[:moves]
        assert picture_is_true(table)
    ending = table.shown.message.status.rsplit(". ", 1)[-1]
    assert all(str(each.points) in ending for each in table.shown.scores)
    assert ending.startswith(("You won", "You lost", "You scored"))
    person.press("Home", "Right")
    person.screens.replay.try_here.trigger()
    person.press("Return")
    assert (person.game.moves, person.sitting.assisted) == (game.moves[:1], True)
    assert person.screens.replay is None
    assert [each.assisted for each in person.window.host.keeper.results.finished()] == [False]


def test_a_deal_number_is_copied_and_typed_in(person):
    seed = person.start(kind="solitaire").game.seed
    person.click(person.window.status.deal_number)
    assert QApplication.clipboard().text() == str(seed)
    person.press("Ctrl+N")
    choose(person.dialog.cards, "typed")
    person.type("12x")
    assert not person.dialog.play.isEnabled()
    assert "whole number" in person.dialog.about_cards.text()
    person.press("Ctrl+A", "Ctrl+V", "Return")
    assert (person.game.seed, person.sitting.assisted) == (seed, True)


@pytest.mark.parametrize(
    ("code", "word"),
    [("en", "Deal no."), ("fr", "Donne n°"), ("de", "Spiel Nr."), ("es", "Reparto n.º")],
)
def test_a_deal_number_is_taken_as_the_status_bar_shows_it(person, program, request, code, word):
    request.addfinalizer(lambda: install_language(program, "en"))
    install_language(program, code)
    shown = person.start(kind="solitaire", seed=2**53 - 1).window.status.deal_number.text()
    assert shown.startswith(f"{word} 9\xa0007")
    person.press("Ctrl+N")
    choose(person.dialog.cards, "typed")
    person.type(shown)
    assert person.dialog.sitting().game.seed == 2**53 - 1


def test_a_fraction_is_no_deal_number(person):
    person.start(kind="solitaire").press("Ctrl+N")
    choose(person.dialog.cards, "typed")
    person.type("12.5")
    assert not person.dialog.play.isEnabled()
    assert person.dialog.about_cards.text() == (
        "Please check the deal number. It should look like 1\xa0234\xa0567."
    )


def test_only_the_first_deal_of_the_day_counts(person):
    person.start(kind="euchre", options={"euchre": {"benny": True}})
    for assisted in (False, True):
        person.press("Ctrl+N")
        choose(person.dialog.cards, "daily")
        person.press("Return")
        if assisted:
            assert "seen these cards before" in person.dialog.text()
            person.press("Return")
        assert person.game == new_game("euchre", seed=deal_of_the_day("euchre", date.today()))
        assert person.sitting.assisted == assisted
        person.play(person.game.legal_moves()[0])
    assert person.window.host.settings.options["euchre"]["benny"]


def test_a_winnable_deal_enters_its_own_hall_of_fame(person):
    person.start(kind="solitaire").press("Ctrl+N")
    choose(person.dialog.cards, "winnable")
    assert not person.dialog.stake.box.isEnabled()
    person.press("Return")
    assert person.game.seed in winnable_deals()
    for move in best_played(person.game.seed).moves:
        person.play(move)
    assert "1 game in 660" in person.table.furniture.verdict.text
    person.wait_for_dialog()
    person.press("Return")
    tabs = person.dialog.tabs
    assert tabs.currentIndex() == 1
    assert tabs.widget(0).item(0, 1) is None
    assert tabs.widget(1).item(0, 1).text() == str(person.game.scores[0])


def test_a_medal_is_celebrated(person, at):
    table = at(best_played(0))
    assert table.furniture.verdict.heading == "Silver medal!"
    assert "1 game in 8" in table.furniture.verdict.text


def stake_a_game(person, stake):
    person.press("Ctrl+N")
    choose(person.dialog.stake.box, stake)
    person.press("Return")


def test_giving_up_forfeits_the_stake_and_so_does_help(person):
    chips = person.start(kind="cribbage").window.host.keeper.results.chips
    stake_a_game(person, 50)
    assert (chips.bankroll(), person.window.status.note.text()) == (800, "Stake: 50 chips")
    stake_a_game(person, 10)
    assert "forfeits your stake of 50 chips" in person.dialog.text()
    person.click_button("New Game")
    assert chips.bankroll() == 910
    person.press("Ctrl+E")
    assert "10 chips will be lost" in person.dialog.text()
    person.click_button("Show the Cards")
    assert chips.bankroll() == 940


def test_a_stake_is_settled_on_the_table_and_an_empty_bankroll_starts_again(person):
    chips = person.start(kind="solitaire").window.host.keeper.results.chips
    chips._run("INSERT INTO stakes VALUES ('lost', 990, 990, -990, '')")
    stake_a_game(person, 10)
    while not person.game.is_over:
        person.play(person.game.legal_moves()[0])
    assert "You lose 10 chips." in person.table.furniture.verdict.text
    person.wait_for_dialog()
    person.press("Esc", "Ctrl+N")
    person.click_button("More")
    person.click_button("Start Again")
    assert person.dialog.stake.about.text().startswith("You have 1000 chips.")


def test_undo_slides_each_card_back_and_deals_nothing(person, at, monkeypatch):
    table = at(random_game("cribbage", 8))
    person.source.accept_help()
    before = set(items(table))
    monkeypatch.setitem(timing.MOTION, "off", 1000)
    person.press("Ctrl+Z")
    assert table.motion.is_running
    assert {each.item for each in table.cards.lying} == before
