"""Getting to the cards, the company at the table, and how hands and games end."""

import re

import pytest
from PySide6.QtWidgets import QLabel

from cardtable import computer_player, new_game
from cardtable.play import timing
from cardtable.players.characters import CHARACTERS
from cardtable.present.scene import GO_ON
from cardtable.rules.cards import read_cards, write_cards
from cardtable.rules.cribbage.show import Heels
from cardtable.rules.euchre.match import EuchreMatch
from cardtable.rules.game import position_of
from cardtable.rules.moves import Deal
from cardtable.rules.ruleset import KINDS
from cardtable.ui.coach.review import ReviewPanel
from cardtable.ui.games.lesson_offer import LessonOffer
from cardtable.ui.screens.title import TitleScreen
from cardtable.ui.table import view
from cardtable.ui.table.card import CardItem
from cardtable.ui.widgets.language import WORDS
from tests.games import PERFECT, best_played, dealt, played_out
from tests.play.evening import seated, short_game
from tests.ui.person import backs, button, items, shown
from tests.ui.test_cribbage_table import show
from tests.ui.test_euchre_table import TO_FOLLOW, game_of
from tests.ui.test_several_people import take_a_step

pytestmark = pytest.mark.usefixtures("frozen")


def play_out(person, until=lambda game: False):
    while not (game := person.game).is_over and not until(game):
        person.play(computer_player(game.kind, "club").choose(game.view(game.to_move)))


def sit_down(person, sitting):
    person.start().screens.filing.take_up(sitting, is_new=True)
    person.pause()
    return person.table


@pytest.mark.parametrize("kind", KINDS)
def test_play_on_the_title_screen_deals_at_once_with_the_last_choices(person, monkeypatch, kind):
    monkeypatch.setitem(timing.PAUSES, "off", 0)
    last = {"options": {"euchre": {"benny": True}}, "match_lengths": {"cribbage": 5}}
    title = person.start(stakes={kind: 10}, **last).table
    person.click(title.tiles[kind].play)
    person.wait_for(lambda: person.game.moves)
    sitting = person.sitting
    assert (person.dialog, sitting.stake, sitting.game.options.get("benny", True)) == (
        None,
        10,
        True,
    )
    assert bool(sitting.match) == (kind == "cribbage")


@pytest.mark.parametrize("answer", ["take", "decline"])
def test_the_offer_of_a_lesson_stays_until_it_is_answered(person, answer):
    for _ in range(2):
        person.start().press("Ctrl+G")
        person.click(person.table.tiles["euchre"].new)
        assert person.dialog.findChild(LessonOffer).isVisible()
        person.press("Esc")
    person.click(person.table.tiles["euchre"].play)
    person.click(getattr(person.screens.bar.offer, answer))
    assert bool(person.table.shown.banner) == (answer == "take")
    assert person.start().window.host.settings.lessons_offered == ["euchre"]


def test_an_offer_passed_over_in_new_game_is_not_made_again_at_the_table(person):
    person.start().screens.filing.new("cribbage")
    person.dialog.accept()
    person.pause()
    assert (person.game.kind, person.screens.bar) == ("cribbage", None)


def test_the_offer_at_the_table_lasts_for_one_deal(person, monkeypatch):
    monkeypatch.setitem(timing.PAUSES, "off", 0)
    person.click(person.start(auto_count=True).table.tiles["solitaire"].play)
    person.wait_for(lambda: person.game.moves)
    while person.game.moves.count(Deal()) < 2:
        assert person.screens.bar.offer.isVisible()
        take_a_step(person)
    assert person.screens.bar is None
    assert person.window.host.settings.lessons_offered == ["solitaire"]


def test_a_character_cannot_sit_in_two_seats(person):
    person.start(kind="euchre").press("Ctrl+N")
    seats = person.dialog.seats
    _, left, partner, right = seats.chosen.characters
    seats.boxes[1].setCurrentIndex(seats.boxes[1].findData(right))
    assert seats.chosen.characters == ("", right, partner, left)
    seats.boxes[0].setCurrentIndex(seats.boxes[0].findData(partner))
    assert len(set(seats.chosen.characters) - {""}) == 4


@pytest.mark.parametrize("remarks", [True, False])
def test_a_computer_is_plainly_one_and_its_remarks_can_be_turned_off(person, at, remarks):
    table = at(short_game("cribbage"), remarks=remarks)
    face = table.furniture.faces[1]
    assert face.spoken() == f"{CHARACTERS[face.face.character].name}, a computer player"
    assert table.furniture.bubble.isVisible() == remarks


def test_the_peg_dialog_opens_by_itself_and_enter_throws_nothing_away(person, at):
    at(show().play("peg 2"))
    play_out(person, lambda game: game.to_move == 0 and game.legal_moves()[0].verb == "peg")
    before = person.game
    person.press("Return")
    dialog = person.wait_for_dialog()
    person.press("Return", "Return", "Space")
    assert (person.game, dialog.totals.checkedId(), dialog.peg.isEnabled()) == (before, -1, False)
    person.press("Down", "Backspace", "Return")
    assert person.game == before


@pytest.mark.parametrize("game", [dealt(PERFECT, "9H KD"), show()], ids=["solitaire", "cribbage"])
def test_typing_a_number_opens_the_peg_dialog_on_it(person, at, game):
    at(game)
    person.press("1", "2")
    assert (person.dialog.totals.checkedId(), person.game) == (12, game)


def test_the_cards_being_counted_are_the_largest_and_every_row_says_whose_it_is(person, at):
    table = at(show())
    counted = {shown(table)[card].width for card in table.shown.details.claim.cards}
    assert counted == {max(item.place.width for item in items(table))}
    assert sum(item.place.width in counted for item in items(table)) == 5
    things = table.furniture
    assert [things.counting.caption, things.crib_slot.caption] == ["Your hand", "Mei's crib"]
    assert [each.face.name for each in things.faces if each.isVisible()] == ["You", "Mei"]


def test_the_last_counts_can_be_looked_at_again(person, at):
    at(show().play("peg 2").play("peg 6"))
    person.press("Ctrl+L")
    (rows,) = person.dialog.columns
    assert [(row.title, write_cards(row.cards)) for row in rows] == [
        ("Your hand: 2", "4H 5C 9D KS 7C"),
        ("Mei's hand: 6", "2H 5D 5S TC 7C"),
    ]


@pytest.mark.parametrize("size", [(800, 500), (1200, 780), (800, 1100)])
def test_no_peg_stands_on_a_label_of_the_board(person, at, size):
    board = at(new_game("cribbage", seed=1)).furniture.board
    person.window.resize(*size)
    person.pause()
    for hole in range(1, 121):
        for lane in (0, 1):
            from_the_middle = abs(board.hole(hole, lane).y() - board.hole(hole).y())
            assert from_the_middle + board.peg_size <= board._breadth / 2 + board.unit


def test_a_finished_hand_of_euchre_is_laid_out_and_that_is_no_help(person):
    table = sit_down(person, seated(short_game("euchre", first_dealer=3)))
    assert person.source.finished_deal() == ()
    person.play("deal")
    hands = position_of(person.game).hands
    assert person.source.finished_deal() == ()
    play_out(person, lambda game: game.legal_moves()[0].verb == "deal")
    table.act(GO_ON)
    person.click_button("See the Hands")
    held, tricks = person.dialog.columns
    assert [len(row.cards) for row in (*held, *tricks)] == [5, 5, 5, 5, 4] + [4] * 5
    assert len({card for row in held for card in row.cards}) == 24
    assert [set(row.cards) for row in held[:3]] == [set(each) for each in hands[:3]]
    names = " ".join(each.accessibleName() for each in person.dialog.findChildren(QLabel))
    assert all(WORDS.card_name(card) in names for row in held for card in row.cards)
    assert not person.sitting.assisted
    assert all(sorted(row.players) == ["Hugo", "Mei", "You", "Zuri"] for row in tricks)
    turned = position_of(person.game).table.turned
    assert all(("outlined" in row.note) == (turned in row.cards) for row in held)


def test_a_finished_hand_keeps_its_dealer_and_no_bid_appears_under_next_hand(person):
    table = sit_down(person, seated(short_game("euchre", first_dealer=3)))
    person.play("deal")
    play_out(person, lambda game: game.legal_moves()[0].verb == "deal")
    table.act(GO_ON)
    assert [each.deals for each in table.shown.details.players] == [False, False, False, True]
    assert table.furniture.turned.isVisible()
    pressed = button(table).geometry()
    for move in ("deal", "pass", "pass", "pass"):
        person.play(move)
    bids = [widget.geometry() for _, widget in table.controls.with_role("answer")]
    assert len(bids) == 3
    assert not any(map(pressed.intersects, bids))


def test_the_euchre_table_shows_what_regulars_watch(person, at):
    table = at(game_of(TO_FOLLOW + ", play 9H", dealer=0), score_cards=True)
    things = table.furniture
    assert (things.scores.tricks, things.scores.goal) == ([1, 0], "Game to 10")
    assert things.turned.spoken() == "Picked up: nine of hearts"
    assert things.score_cards.isVisible()
    person.window.menus.coach.track.trigger()
    tracker = person.window.menus.coach.tracker
    assert tracker.grid.rows[0] == read_cards("JH JD AH KH QH TH 9H")
    assert tracker.caption.text().splitlines()[1:] == ["Hugo is out of diamonds."]


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_ends_with_play_again_review_and_the_title_screen(person, monkeypatch, kind):
    first = seated(short_game(kind))
    first.assisted, first.styles = True, ("steady", "bold") if kind == "cribbage" else ()
    table = sit_down(person, first)
    play_out(person)
    table.act(GO_ON)
    person.click_button("Review")
    assert person.window.findChild(ReviewPanel)
    person.press("Esc")
    person.click_button("Title Screen")
    assert isinstance(person.table, TitleScreen)
    person.screens.show_game(first)
    person.click_button("Play Again")
    again = person.sitting
    assert (again.game.options, again.levels, again.styles) == (
        first.game.options,
        first.levels,
        first.styles,
    )
    assert (again.game.seed != first.game.seed, again.assisted) == (True, False)


def test_cribbage_ends_with_the_crib_turned_up(person):
    games = (played_out(short_game("cribbage", seed)) for seed in range(50))
    ended_in_the_play = next(game for game in games if game.moves[-1].verb == "play")
    table = sit_down(person, seated(short_game("cribbage", ended_in_the_play.seed)))
    play_out(person)
    assert set(position_of(person.game).crib) <= set(shown(table))
    assert (backs(table), table.furniture.summary.isVisible()) == ([], True)


def test_the_parts_of_a_solitaire_score_add_up(person, at):
    games = map(best_played, range(20))
    game = next(each for each in games if Heels in map(type, each.view(0).events))
    parts = re.findall(r"(?:Hands|Cribs|His heels): (\d+)", at(game).shown.details.verdict.text)
    assert (len(parts), sum(map(int, parts))) == (3, game.scores[0])


def test_a_match_of_euchre_has_a_card_game_by_game(person):
    sitting = seated(short_game("euchre"))
    sitting.match = EuchreMatch(3, 5, ((2, 6),))
    table = sit_down(person, sitting)
    play_out(person)
    table.act(GO_ON)
    (ours, theirs), is_level = person.game.scores, person.game.winner == 0
    assert button(table).text() == ("Next Game" if is_level else "Play Again")
    person.click_button("Match Card")
    cells = [[person.dialog.list.item(row, n).text() for n in range(4)] for row in range(2)]
    last = ["Game 2", str(ours), str(theirs), "1–1" if is_level else "0–2"]
    assert cells == [["Game 1", "2", "6", "0–1"], last]


def test_a_replay_goes_by_deals_and_says_where_it_is(person, at):
    at(played_out(short_game("euchre")))
    person.press("Ctrl+W", "PgDown", "PgDown")
    assert person.status.startswith("Deal 2, the bidding")
    assert person.screens.replay.slider.deals[1] == len(person.game.moves)
    while (
        len(position_of(person.game).table.tricks) < 1
        or not position_of(person.game).table.trick.cards
    ):
        person.press("Right")
    assert person.status.startswith("Deal 2, second trick")
    person.press("PgUp", "PgUp")
    assert len(person.game.moves) == 1


def test_a_jump_repaints_a_card_that_changes_where_it_lies(person, at, monkeypatch):
    at(played_out(short_game("cribbage")))
    person.press("Ctrl+W", "PgDown")
    repainted = set()
    monkeypatch.setattr(CardItem, "update", lambda item: repainted.add((item, item.card)))
    before = {(item, item.card) for item in items(person.table)}
    person.press("PgDown")
    changed = {(item, item.card) for item in items(person.table)} - before
    assert changed
    assert changed <= repainted


def test_a_perfect_hand_has_its_moment(person, at, monkeypatch):
    table = at(dealt(PERFECT, "9H KD"), auto_count=True)
    monkeypatch.setitem(timing.MOTION, "off", 10)
    person.press("Return")
    person.wait_for(table.confetti.isVisible)
    assert table.furniture.notice.heading == "Twenty-nine: the perfect hand!"
    table.motion.finish()
    assert not table.confetti.isVisible()


def test_no_key_or_click_shows_the_next_hand_at_once(person, monkeypatch):
    table = sit_down(person, seated(short_game("cribbage", first_dealer=0), (0, 1)))
    monkeypatch.setattr(view, "HANDOVER_MS", 600_000)
    person.press("Return", "1", "Return")
    person.click(button(table))
    assert (table.curtain.isVisible(), shown(table), button(table).ready) == (True, {}, False)
