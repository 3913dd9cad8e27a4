"""Practice through the real window."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QPainter

from cardtable import count, new_game
from cardtable.coach.practice import library
from cardtable.coach.practice.lessons import lessons
from cardtable.coach.practice.puzzle import Puzzle, Setting
from cardtable.coach.typed import short_name
from cardtable.play.practice.progress import Standing
from cardtable.play.practice.rounds import Exercise, Round
from cardtable.play.practice.table import PuzzleTable
from cardtable.rules.game import rewound
from cardtable.rules.moves import Play, cards_of
from cardtable.storage.practice import Activity
from cardtable.ui.practice.home import PracticeHome
from cardtable.ui.screens.title import TitleScreen
from cardtable.ui.table import stage
from cardtable.ui.table.paint import unbroken
from cardtable.ui.widgets.language import WORDS
from tests.games import sitting_of
from tests.hands import set_up
from tests.play.evening import seated, short_game
from tests.play.test_keeper import locked
from tests.play.test_practice import three_fives, wrong_move
from tests.ui.person import hand
from tests.ui.tour import close_dialogs
from tests.ui.tour_practice import answer


def at_home(person, kind, **settings):
    person.start(**settings).press("Ctrl+U")
    person.click(person.table.games[kind])
    person.wait_for(lambda: person.table.kind == kind)


def choose(person, activity):
    person.click(person.table.tiles[activity].button)


def tile(person, activity):
    return person.table.tiles[activity].offer


def said(person):
    return [each for each in person.screens.bar.note.paper.comments if each.tone != "aside"]


def keys_for(person, move):
    places = [str(hand(person.table).index(card) + 1) for card in cards_of(move)]
    return [*places, "Return"] if person.table.selection else places


def set_leads(person, kind="euchre"):
    """A round of puzzles in which a card is to be played."""
    plays = [each for each in library.puzzles(kind) if each.answers[0].startswith("play")]
    exercises = [Exercise(each, each.identity) for each in plays[:2]]
    standing = Standing.read(person.window.host.keeper)
    person.window.practice.start(Round(standing, Activity.PUZZLE, kind, exercises))
    assert person.screens.bar.isVisible()  # before the table's first paint
    person.pause()
    return plays[:2]


def test_the_daily_puzzle_by_keyboard_from_the_title_survives_a_kill(person):
    person.start().click_button("Practice and Puzzles")
    person.press("Left", "Left", "Left", "Return")
    assert person.table.kind == "solitaire"
    person.press("Right", "Right", "Right", "Return")
    person.press(*keys_for(person, person.source.puzzle.accepted[0]))
    assert [each.tone for each in said(person)] == ["right"]
    assert not person.table.selected
    person.start().press("Ctrl+U")
    assert "You solved it" in tile(person, Activity.DAILY).text
    assert tile(person, Activity.DAILY).is_ticked
    person.press("Esc")
    assert isinstance(person.table, TitleScreen)


def test_a_round_says_why_without_covering_the_cards_and_ends_with_its_score(person):
    at_home(person, "euchre")
    first, second = set_leads(person)
    person.click_card(wrong_move(first).card)
    person.wait_for(lambda: person.screens.side.update.puzzle.why_best)
    assert [each.tone for each in said(person)] == ["wrong", "best"]
    starred = [each.card for each in person.table.shown.zones[0].cards if each.is_starred]
    assert [Play(*starred)] == [first.accepted[0]]
    note, window = person.screens.bar.note, person.window
    assert note.mapTo(window, QPoint(0, note.height())).y() <= person.table.y()
    # Another try is talked over but not counted, and a stray key leaves Enter on Next.
    person.press(*keys_for(person, first.accepted[0]), "Z")
    assert [each.tone for each in said(person)] == ["right"]
    person.press("Return")
    assert person.source.puzzle == second
    person.press(*keys_for(person, second.accepted[0]), "Return")
    assert person.table.news.words == "You found the best move in 1 of 2."
    assert "Solved: 1 of" in tile(person, Activity.PUZZLE).text


def test_a_screen_reader_hears_the_earlier_tricks_and_the_verdict(person, monkeypatch):
    heard = []
    monkeypatch.setattr(stage, "announce", lambda widget, text: heard.append(text))
    at_home(person, "euchre")
    puzzle = next(each for each in library.puzzles("euchre") if each.view.table.tricks)
    standing = Standing.read(person.window.host.keeper)
    person.window.practice.start(Round(standing, Activity.PUZZLE, "euchre", [Exercise(puzzle, "")]))
    person.wait_for(lambda: any("What is your best move?" in each for each in heard))
    for card in puzzle.view.table.tricks[0].cards:
        assert WORDS.card_name(card) in " ".join(heard)
    answer(person, rightly=False)
    person.wait_for(lambda: all(each.spoken in heard[-1] for each in said(person)))
    assert person.window.focusWidget().text() == "Finish"
    note = person.screens.bar.note
    assert len(note.tricks) == len(puzzle.view.table.tricks)
    assert all(e.isVisible() and not e.rect.intersects(note.paper.rect) for e in note.tricks)


def test_large_text_enlarges_the_tiles_and_the_verdict_evenly(person, monkeypatch):
    sizes, draw = {}, QPainter.drawText

    def watch(painter, room, flags, text):
        sizes[text] = painter.font().pixelSize()
        draw(painter, room, flags, text)

    def size_of(texts):
        person.window.grab()
        (size,) = {sizes[unbroken(each)] for each in texts if each}
        return size

    def measure(text_size):
        person.start(text_size=text_size).window.resize(1000, 700)
        person.window.practice.show_home("solitaire")
        person.pause()
        offers = [each.offer for each in person.table.tiles.values()]
        found = [size_of(getattr(e, part) for e in offers) for part in ("title", "text", "button")]
        person.window.practice.begin(Activity.DAILY)
        answer(person, rightly=False)
        return [*found, size_of(part for each in said(person) for part in each[1:])]

    monkeypatch.setattr(QPainter, "drawText", watch)
    monkeypatch.setattr(library, "daily_puzzle", lambda kind, day: library.puzzles(kind)[0])
    for usual, large in zip(measure(100), measure(150), strict=True):
        assert large >= 1.2 * usual


def test_a_doubled_enter_does_not_skip_the_verdict(person, hasty):
    at_home(person, "solitaire")
    choose(person, Activity.DAILY)
    keys = keys_for(person, person.source.puzzle.accepted[0])
    hasty()
    person.press(*keys, "Return")
    assert [each.tone for each in said(person)] == ["right"]


def test_a_staked_game_waits_unassisted_and_nothing_enters_the_statistics(person):
    keeper = person.start().window.host.keeper
    sitting = sitting_of(new_game("solitaire", seed=9).play("deal"))
    sitting.stake = 10
    keeper.begin(sitting)
    person.screens.show_game(sitting)
    before = sitting.game, keeper.results.chips.bankroll()
    person.press("Ctrl+U")
    choose(person, Activity.DISCARD)
    person.wait_for(lambda: person.screens.side)
    answer(person, rightly=True)
    menus = person.window.menus
    assert not any(each.isEnabled() for each in (menus.save, menus.coach.hint, menus.replay.copy))
    person.press("Esc")
    person.click_button("Back to the Game")
    assert person.sitting is sitting
    assert (sitting.game, keeper.results.chips.bankroll()) == before
    assert (sitting.assisted, keeper.at_stake(sitting)) == (False, 10)
    assert keeper.results.finished() == keeper.autosaves.displaced() == []
    assert menus.toolbar.isVisible()


def test_it_is_shut_while_people_play_without_help(person):
    person.start().screens.show_game(seated(short_game("cribbage").play("deal"), (0, 1)))
    person.press("Ctrl+U")
    assert person.screens.live


def test_a_mistake_in_a_finished_game_comes_back_as_a_puzzle(person):
    at_home(person, "solitaire")
    assert not tile(person, Activity.MISTAKE).is_open
    game = three_fives()
    sitting = sitting_of(rewound(game, len(game.moves) - 1))
    person.screens.show_game(sitting)
    person.play(game.moves[-1])
    person.pause()
    close_dialogs(person)
    person.window.menus.coach.practice.trigger()
    person.wait_for(lambda: tile(person, Activity.MISTAKE).is_open)
    person.wait_for(lambda: not person.window.collector.is_busy)
    choose(person, Activity.MISTAKE)
    hands = [each.puzzle.view.hand for each in person.window.practice.round.exercises]
    assert [5, 5, 5, 9, 11, 13] in [sorted(card.rank for card in each) for each in hands]
    assert "The suits have been changed" in said(person)[0].text
    for _ in hands:
        person.press("Ctrl+Return")
        made = WORDS.move_in_words(person.source.puzzle.made)
        assert said(person)[-1].heading == f"In your game you chose: {made}"
        person.press("Return")
    assert tile(person, Activity.MISTAKE).is_done
    assert not tile(person, Activity.MISTAKE).is_ticked


def test_a_missed_daily_puzzle_gets_no_tick_and_euchre_has_a_drill(person):
    at_home(person, "euchre")
    choose(person, Activity.DAILY)
    answer(person, rightly=False)
    person.press("Return")
    daily = tile(person, Activity.DAILY)
    assert (daily.is_done, daily.is_ticked) == (True, False)
    choose(person, Activity.BIDDING)
    person.wait_for(lambda: person.screens.side)
    answer(person, rightly=True)
    person.press("Esc")
    assert tile(person, Activity.BIDDING).text.endswith("one hand so far, and got it right.")


def test_a_bidding_puzzle_has_the_buttons_of_a_game(person):
    house = {"must_hold_suit": "none", "stick_the_dealer": True}
    game = set_up("euchre", "order", "JH JD AH AS 9C KH", house, dealer=0).game
    standing = Standing.read(person.start().window.host.keeper)
    exercise = Exercise(Puzzle("x", Setting.of(game), ("order",)), "x")
    person.window.practice.start(course := Round(standing, Activity.PUZZLE, "euchre", [exercise]))
    assert person.screens.bar.note.paper.comments[1].text == "House rule: Stick the Dealer."
    person.click_button("Go Alone")
    person.wait_for(lambda: person.screens.side.update.puzzle.why_best)
    assert (said(person)[0].heading, course.answers) == ("Right! Pick it up, alone", [True])


def test_a_hand_still_being_dealt_does_not_come_up_after_leaving(person):
    at_home(person, "solitaire")
    person.window.practice.begin(Activity.DISCARD)
    person.screens.show_title()
    person.qtbot.wait(300)
    assert isinstance(person.table, TitleScreen)


def test_a_new_language_or_person_gives_way_to_the_right_screen(person):
    at_home(person, "euchre")
    choose(person, Activity.DAILY)
    answer(person, rightly=True)
    host = person.window.host
    host.settings.text_size = 125
    host.change_settings()
    person.wait_for(lambda: isinstance(person.table, PracticeHome))
    assert tile(person, Activity.DAILY).is_done
    host.switch_to(host.household.welcome("Bob", "fox"))
    assert isinstance(person.table, TitleScreen)
    person.window.practice.show_home("euchre")
    assert not tile(person, Activity.DAILY).is_done


def test_five_in_a_row_pass_a_counting_level_for_good(person):
    person.start().window.menus.drill.trigger()
    dialog = person.dialog
    for slip in (0, 1, 0, 0, 0, 0, 0):
        assert dialog.level.currentIndex() == 0
        cards = dialog.hand.cards
        person.type(str(count(cards[:4], cards[4]).total + slip))
        person.press("Return", "Return")
    assert (dialog.level.currentText(), dialog.tally.text()) == ("Runs", "6 right out of 7")
    person.start().window.menus.drill.trigger()
    assert person.dialog.level.currentText() == "Runs"
    assert person.dialog.level.itemText(0) == "Fifteens and pairs (passed)"


def test_the_counting_drill_can_be_answered_with_the_mouse_alone(person):
    person.start().window.menus.drill.trigger()
    dialog = person.dialog
    for _ in range(dialog.hand.worth.total + 1):
        person.click(dialog.more)
    person.click(dialog.fewer)
    person.click(dialog.step)
    assert (dialog.verdict.text(), dialog.more.isEnabled()) == ("Right!", False)


def test_nothing_of_practice_is_loaded_by_the_launch():
    code = """import sys, cardtable.ui.shell.application, cardtable.ui.screens.title
import cardtable.ui.shell.window
print([name for name in sys.modules if "practice" in name or "fsrs" in name])"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_puzzles_are_chosen_by_theme_and_difficulty(person, kind):
    at_home(person, kind)
    choose(person, Activity.PUZZLE)
    person.dialog.difficulty.setCurrentText("Medium")
    person.press("Down", "Return")
    course = person.window.practice.round
    assert course.theme in library.ideas_in(kind)
    assert {(each.puzzle.idea, each.puzzle.difficulty) for each in course.exercises} == {
        (course.theme, 2)
    }


def test_a_lesson_is_read_tried_and_ticked_off(person):
    at_home(person, "cribbage")
    first, second, *_ = lessons("cribbage")
    choose(person, Activity.LESSON)
    assert person.dialog.page.toPlainText() == str(first.text)
    person.press("Return")
    for example in first.examples:
        assert isinstance(person.source, PuzzleTable)
        assert person.source.puzzle == example
        person.press("Ctrl+Return", "Return")
    assert str(first.title) in tile(person, Activity.LESSON).text
    choose(person, Activity.LESSON)
    person.press("Return")
    assert said(person)[0].text.endswith("?")  # the lesson's own question
    for example in first.examples:
        answer(person, rightly=example is not first.examples[0])
        person.press("Return")
    assert str(second.title) in tile(person, Activity.LESSON).text


def test_analyse_opens_on_a_puzzle_once_it_has_been_tried(person):
    at_home(person, "euchre")
    puzzle, _ = set_leads(person)
    analyse = person.window.menus.coach.analyse
    analyse.trigger()
    assert person.wait_for_dialog().entry.text == ""
    close_dialogs(person)
    answer(person, rightly=False)
    analyse.trigger()
    entry = person.wait_for_dialog().entry
    assert entry.question == "play"
    assert set(map(short_name, puzzle.view.hand)) <= set(entry.text.split())


def test_exit_asks_first_while_an_answer_cannot_be_stored(person, home):
    at_home(person, "euchre")
    set_leads(person)
    with locked(home):
        answer(person, rightly=True)
        person.wait_for_dialog()
        person.press("Esc", "Ctrl+Q")
        assert "answers in Practice could not be stored" in person.wait_for_dialog().text()
        person.press("Esc")
    person.press("Ctrl+Q")
    assert not person.window.isVisible()
    assert len(person.start().window.host.keeper.practice.attempts()) == 1
