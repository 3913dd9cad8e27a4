import pytest
from PySide6.QtTest import QTest

from cardtable import advise, count, new_game
from cardtable.coach.lessons import LESSONS
from cardtable.play import timing
from cardtable.present.clue_words import ClueWords
from cardtable.rules.cards import read_cards
from cardtable.rules.game import rewound
from cardtable.rules.moves import cards_of
from cardtable.rules.ruleset import KINDS
from cardtable.ui.coach.review import ReviewPanel
from cardtable.ui.widgets.language import WORDS
from tests.games import PERFECT, dealt, finished
from tests.ui.person import button, hand, items
from tests.ui.test_replay import random_game
from tests.ui.test_solitaire import spoken

every_kind = pytest.mark.parametrize("kind", KINDS)


pytestmark = pytest.mark.usefixtures("frozen")


def starred(table):
    return {item.card for item in items(table) if item.starred}


@every_kind
@pytest.mark.parametrize("moves", [1, 7])
def test_a_hint_warns_and_then_marks_the_best_move(person, at, kind, moves):
    table = at(random_game(kind, moves))
    person.press("Ctrl+T")
    assert "assisted" in person.dialog.text()
    person.press("Return")
    person.wait_for(table.hint.isVisible)
    best = advise(person.game.view(0))[0]
    reason = str(best.reason)
    if claim := getattr(table.shown.details, "claim", None):
        is_crib = "crib" in claim.question
        reason = spoken(count(claim.cards[:4], claim.cards[4], crib=is_crib))
    assert table.hint.text == reason
    assert starred(table) == set(cards_of(best.move))
    assert starred(table) or any(each.starred for each in table.controls.widgets.values())
    person.play(best.move)
    assert (table.hint.isVisible(), starred(table)) == (False, set())


def test_a_starred_card_keeps_its_face_under_the_outline(person, at):
    table = at(rewound(finished(7), 1))
    item = table.cards.find(hand(table)[-1]).item
    item.starred = True
    person.press("Left", "Left")
    assert item.focused and item.starred
    face = table.surface.grab(item.place.rect.toRect()).toImage()
    colours = {face.pixel(x, face.height() // 2) for x in range(20, face.width() - 20)}
    assert 0xFFFFFDF7 in colours  # the paper


def test_enter_after_a_counting_hint_pegs_the_hinted_total(person, at):
    table = at(dealt(PERFECT, "9H KD"))
    person.press("Ctrl+T")
    person.wait_for(table.hint.isVisible)
    person.press("Return", "Return")
    assert person.game.scores == (29,)


def test_a_panel_gives_back_the_room_that_it_took(person, at):
    at(rewound(finished(7), 1))
    person.window.resize(820, 520)
    for width in (lambda n: n > 1000, lambda n: n == 820):
        person.window.menus.coach.track.trigger()
        person.wait_for(lambda width=width: width(person.window.width()))


def test_the_panel_lists_every_option_but_only_for_an_assisted_game(person, at):
    at(rewound(finished(7), 5))
    person.press("Ctrl+Shift+T", "Return")
    options = person.window.menus.coach.panel.table
    person.wait_for(lambda: options.advice)
    value = f"Points: {advise(person.game.view(0))[0].value:.2f}"
    assert options.list.count() == 15
    for is_asked_for in (False, True):
        assert (value in options.list.item(0).text()) == is_asked_for
        person.click(options.figures)
    assert sum(options.chart.chances.values()) == pytest.approx(1)
    person.press(*["Tab"] * 8, "Down")
    assert options.reason.text() == str(options.advice[1].reason)
    person.press("Ctrl+N", "Return", "Return", "Return")
    person.qtbot.wait(200)
    assert (len(person.game.moves), options.advice) == (1, [])
    assert not person.sitting.assisted


def test_a_bid_has_a_row_for_going_alone_and_a_pass_cannot_be_euchred(person, at):
    at(new_game("euchre", seed=3, options={"first_dealer": 3}).play("deal"))
    person.press("Ctrl+Shift+T", "Return")
    options = person.window.menus.coach.panel.table
    person.wait_for(lambda: options.advice)
    for _ in range(2):
        person.click(options.figures)
        if options.figures.isChecked():
            rows = {row.face.words: [f.title for f in row.figures] for row in options.painter.rows}
    of_a_bid = ["Win", "Points", "Euchred", "All five", "Cost"]
    assert rows == {
        "Order up": of_a_bid,
        "Order up, alone": of_a_bid,
        "Pass": ["Win", "Points", "Cost"],
    }


def test_the_tracker_is_no_assistance(person, at):
    at(rewound(finished(7), 5))
    person.window.menus.coach.track.trigger()
    assert person.window.menus.coach.tracker.caption.text() == "You have yet to see 38 cards."
    assert (person.dialog, person.sitting.assisted) == (None, False)


def test_the_tutor(person, at):
    table = at(new_game("solitaire", seed=1, deals=[PERFECT]).play("deal"), tutor=True)
    tutor, advice = person.window.menus.coach.tutor, advise(person.game.view(0))
    (mine,) = (each for each in advice if each.move.cards == read_cards("5D 5H"))
    clue = ClueWords(WORDS.translator).question(mine.idea)
    person.press("1", "2", "Return")
    person.wait_for(lambda: tutor.note)
    person.pause()
    assert (person.dialog, tutor.note.card.reason.text()) == (None, clue)
    assert not tutor.note.geometry().intersects(table.geometry())
    for key in ("Return", "Esc"):
        person.press(key)
        assert (tutor.note, len(person.game.moves)) == (None, 1)
        person.press("Return")
        person.wait_for(lambda: tutor.note)
    person.press("Tab")
    buttons = tutor.note.think_again, tutor.note.show_me, tutor.note.play_anyway
    colours = [each.grab().toImage().pixelColor(6, each.height() // 2) for each in buttons]
    assert colours[0] != colours[1] == colours[2]
    person.press("Return")
    assert starred(table) == set(advice[0].move.cards)
    better = WORDS.move_in_words(advice[0].move)
    assert tutor.note.card.reason.text() == f"{mine.reason} Better: {better}."
    assert not table.hint.isVisible()
    person.click(tutor.note.play_anyway)
    assert (tutor.note, person.game.moves[-1]) == (None, mine.move)
    person.press("Return", "Return")
    person.wait_for(lambda: tutor.note)
    assert tutor.note.card.name.text() == "You chose: Peg 0"
    assert tutor.note.card.reason.text() == "Count the cards again."


@pytest.mark.parametrize("meanwhile", ["best move", "title", "switched off"])
def test_the_tutors_note_goes_when_its_move_is_no_longer_in_question(person, at, meanwhile):
    table = at(new_game("solitaire", seed=1, deals=[PERFECT]).play("deal"), tutor=True)
    coach, best = person.window.menus.coach, advise(person.game.view(0))[0].move
    person.press("1", "2", "Return")
    person.wait_for(lambda: coach.tutor.note)
    if meanwhile == "best move":
        table.submit(str(best))
        assert person.game.moves[-1] == best
    else:
        (person.window.menus.title if meanwhile == "title" else coach.tutoring).trigger()
    assert coach.tutor.note is None


def test_the_tutor_lets_a_small_slip_by_if_asked(person, at):
    at(dealt(PERFECT, "9H KD"), tutor=True, tutor_stops_at="large")
    person.press("Return", "2", "8", "Return")
    person.wait_for(lambda: person.game.scores == (28,))


def test_a_tutor_left_on_never_marks_a_new_game_unasked(person, at):
    at(rewound(finished(7), 1), tutor=True)
    person.press("1", "2", "Return")
    person.click_button("Switch It Off")
    assert (len(person.game.moves), person.sitting.assisted) == (2, False)


@pytest.mark.parametrize("is_up", [False, True])
@pytest.mark.parametrize("meanwhile", ["move", "new game"])
def test_the_tutors_question_lapses_when_the_game_moves_on(person, at, is_up, meanwhile):
    at(rewound(finished(7), 2), tutor=True)
    old = person.sitting
    person.press("Return")
    if is_up:
        person.press("Return")
        person.wait_for_dialog()
    else:
        peg_box = person.dialog
        person.window.menus.about.trigger()  # the question waits for this to close
        peg_box.accept()
        assert person.game.moves == rewound(finished(7), 2).moves
    if meanwhile == "move":
        person.play(old.game.legal_moves()[0])
    else:
        person.screens.play("solitaire", 99)
    game = person.game
    if is_up:
        person.click_button("Keep the Tutor")
    else:
        person.press("Esc")
    QTest.qWait(400)
    assert (person.dialog, person.game, old.assisted) == (None, game, False)
    assert person.window.host.keeper.autosaves.load("solitaire").game == game


def test_a_review_during_the_game_is_assistance_and_can_be_cancelled(person, at):
    at(random_game("euchre", 60))
    person.press("Ctrl+R")
    person.dialog.defaultButton().click()
    person.window.findChild(ReviewPanel).cancel.click()
    person.press("Esc")
    assert person.sitting.assisted
    assert not person.window.findChild(ReviewPanel)


def test_solitaire_ends_with_par(person, at):
    table = at(finished(0))
    assert table.furniture.par.heading == "Par: 97"


def test_analyse_gives_no_free_hint_on_a_waiting_game(person, at):
    held = hand(at(rewound(finished(7), 1)))
    person.press("Ctrl+G")
    person.window.menus.coach.analyse.trigger()
    person.type(" ".join(map(str, held)))
    assert "unfinished game" in person.dialog.answer.message.text()


def test_statistics(person, at, tmp_path):
    at(finished(7))
    person.press("Esc")
    person.window.menus.coach.statistics.trigger()
    table, headlines = person.dialog.list, person.dialog.headlines

    def rows():
        listed = {table.item(n, 0).text(): table.item(n, 1).text() for n in range(table.rowCount())}
        return {each.name: each.figure for each in headlines.shown} | listed

    assert (rows()["Average score"], rows()["Games played"]) == ("66.0", "1")
    person.wait_for(lambda: "What mistakes cost, in points a move" in rows())
    person.click_button("Export…")
    person.name_file(tmp_path / "games")
    assert "Your statistics are now in" in person.wait_for_dialog().text()
    person.press("Return")
    assert "Solitaire Cribbage" in (tmp_path / "games.csv").read_text("utf-8-sig")
    person.click_button("Reset…")
    person.press("Return")
    assert rows()["Games played"] == "1"
    person.click_button("Reset…")
    person.click_button("Reset")
    assert (rows()["Games played"], table.isVisible()) == ("0", False)


@pytest.mark.parametrize("kind", LESSONS)
def test_a_lesson_guides_a_whole_hand_and_displaces_nothing(person, at, kind, monkeypatch):
    waiting = random_game(kind, 1)
    at(waiting)
    person.press("Ctrl+N")
    monkeypatch.setitem(timing.PAUSES, "off", 0)
    person.click_button("Show Me How")
    table, script = person.table, LESSONS[kind].moves()
    while len(person.game.moves) < len(script):
        move = script[len(person.game.moves)]
        if person.dialog:
            person.press("Esc")
        elif button(table) and button(table).text() == "Continue":
            person.press("Return")
        elif person.game.to_move == 0:
            if others := [each for each in person.game.legal_moves() if each != move]:
                table.submit(str(others[0]))
                person.pause()
                assert person.screens.bar.words.text().startswith("For this lesson")
            assert starred(table) == set(cards_of(move))
            table.submit(str(move))
        person.pause()
    assert person.game.moves == script
    assert person.screens.bar.words.text() == LESSONS[kind].closing
    monkeypatch.setitem(timing.PAUSES, "off", 1000)
    assert person.start().game == waiting
    person.press("Ctrl+N")
    assert not any(
        each.isVisible() and "Show" in each.text().replace("&", "")
        for each in person.dialog.findChildren(type(person.dialog.play))
    )
