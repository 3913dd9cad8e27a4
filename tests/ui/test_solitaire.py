import gc
import sys

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolButton

from cardtable import count, new_game
from cardtable.coach.lessons import LESSONS
from cardtable.present.cribbage.count_words import CountWords
from cardtable.rules.cribbage.counting import POSSIBLE_TOTALS
from cardtable.rules.cribbage.solitaire import SolitairePhase
from cardtable.rules.game import position_of
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.games.cribbage.peg_dialog import PegDialog
from cardtable.ui.widgets.language import WORDS
from tests.games import PERFECT, cut_short, dealt, finished, won
from tests.ui.person import backs, button, command, hand, items, picture_is_true, shown
from tests.ui.test_cribbage_table import show

spoken = CountWords(WORDS.translator).spoken
both_speeds = pytest.mark.parametrize("speed", ["off", "normal"])


def assert_picture_is_true(table):
    assert picture_is_true(table)
    assert table.furniture.board.pegs[0][1] == min(121, table.shown.scores[0].points)


def enabled_steps(table):
    return [
        step.iconText()
        for step in (command(table, "deal"), command(table, "cut"), command(table, "peg"))
        if step.isEnabled()
    ]


@both_speeds
def test_a_whole_game_by_keyboard(person, at, speed):
    expected = finished(7)
    table = at(new_game("solitaire", seed=7), speed=speed)
    for number, move in enumerate(expected.moves):
        assert enabled_steps(table) == [{"discard": "Cut"}.get(move.verb, move.verb.title())]
        assert person.prompt
        shortcuts = number // 4 % 2
        if move.verb == "discard":
            person.press(
                *(("F5", "6") if shortcuts else ("Left", "Left", "Space", "Left", "Space"))
            )
        key = {"deal": "Ctrl+D", "discard": "Ctrl+C", "peg": "Ctrl+P"}[move.verb]
        person.press(key if shortcuts else "Return")
        if move.verb == "peg":
            person.type(str(move.points))
            person.press("Return")
    assert person.game == expected
    assert "You scored 66" in person.wait_for_dialog().text()
    assert "55 short" in table.furniture.verdict.text
    assert_picture_is_true(table)
    person.press("Return")
    person.type("KT")
    person.press("Return", "Return")
    assert person.dialog is None
    person.press("Return")
    person.wait_for(lambda: len(person.game.moves) == 1)


@both_speeds
def test_a_whole_game_by_mouse(person, at, speed):
    expected = finished(12)
    table = at(new_game("solitaire", seed=12), speed=speed)
    for number, move in enumerate(expected.moves):
        for card in getattr(move, "cards", ()):
            person.click_card(card)
        person.click(button(table))
        if move.verb == "peg":
            person.click(person.dialog.totals.button(move.points))
            person.click_button(f"Peg {move.points}")
        if number < 4:
            person.wait_for(lambda: not table.motion.is_running)
            assert_picture_is_true(table)
    assert person.game == expected
    person.wait_for_dialog()
    person.click_button("No")
    person.click_button("Play Again")
    person.wait_for(lambda: len(person.game.moves) == 1)


def test_selecting_a_third_card_releases_the_earliest(person, at):
    table = at(cut_short(finished(7), 1))
    held = hand(table)
    person.press("1", "Ctrl+C", "Return")
    assert len(person.game.moves) == 1
    person.press("F3", "5")
    assert table.selected == [held[2], held[4]]
    places = shown(table)
    assert [card for card in held if places[card].outlined] == table.selected
    assert places[held[2]].y < places[held[0]].y
    person.click_card(held[2])
    assert table.selected == [held[4]]


def test_a_double_click_selects_a_card(person, at, program):
    program.setDoubleClickInterval(600_000)
    table = at(cut_short(finished(7), 1))
    spot = table.surface.mapTo(person.window, person.spot(hand(table)[2]))
    QTest.mouseDClick(person.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
    assert table.selected == [hand(table)[2]]


def test_the_counting_table_is_at_hand_while_pegging(person, at):
    at(dealt(PERFECT, "9H KD"))
    person.press("Return")
    dialog = person.dialog
    person.click_button("Counting Table")
    assert "Nobs" in dialog.findChild(HelpDialog).page.toPlainText()
    assert (person.dialog, len(person.game.moves)) == (dialog, 2)


def test_input_finishes_the_animation_and_then_acts(person, at):
    table = at(new_game("solitaire", seed=7), speed="slow")
    command(table, "deal").trigger()
    assert table.motion.is_running
    person.press("2")
    assert table.selected == [hand(table)[1]]
    assert all(shown(table)[card].face_up for card in hand(table))


def test_piles_lie_in_order_and_the_crib_stays_down(person, at):
    table = at(dealt(PERFECT, "9H KD"))
    position, places = position_of(person.game), shown(table)
    held, crib = [places[card] for card in position.hand], backs(table)
    assert max(p.x for p in held) < min(p.x for p in crib) < places[position.starter].x
    assert (len(crib), len(places)) == (4, 5)
    texts = (
        table.furniture.score.score,
        table.furniture.score.round,
        table.furniture.score.cards_left,
    )
    assert texts == ("0", "Round 1 of 7", "44 cards left")


def test_the_last_hand_has_no_crib_and_no_deck(at):
    table = at(cut_short(finished(7), -1))
    assert len(shown(table)) == 4
    assert not (
        table.furniture.slots["crib"].isVisible()
        or table.furniture.slots["deck"].isVisible()
        or table.furniture.deck.size
    )
    assert enabled_steps(table) == ["Peg"]


@pytest.mark.parametrize(("on", "back"), [("Down", "Up"), ("Right", "Left")])
def test_the_arrows_step_through_every_total(person, at, on, back):
    at(dealt(PERFECT, "5H 5D"))
    person.press("Ctrl+P")
    totals = [*range(19), 20, 21, 22, 23, 24, 28, 29]
    for key, stops in ((on, [*totals[1:], 29]), (back, [*totals[-2::-1], 0])):
        for total in stops:
            person.press(key)
            assert person.dialog.totals.checkedId() == total


def test_the_peg_dialog(person, at):
    at(dealt(PERFECT, "5H 5D"))
    person.press("Ctrl+P")
    dialog = person.dialog
    assert [int(radio.text()) for radio in dialog.totals.buttons()] == list(POSSIBLE_TOTALS)
    assert dialog.totals.checkedId() == 0
    for keys, total in (
        ("Down Right", 2),
        ("Up Left Left", 0),
        ("1 8 Right", 20),
        ("Backspace", 0),
    ):
        person.press(*keys.split())
        assert dialog.totals.checkedId() == total
    size = dialog.size()
    person.press("1", "9", "Return")
    assert "No cribbage hand can count 19" in dialog.message.text()
    person.press("1", "2", "Return")
    assert dialog.message.text() == "These cards count less than 12. Count again."
    assert (dialog.size(), person.sitting.refused_claims) == (size, 1)
    person.press("Esc")
    assert (person.dialog, position_of(person.game).phase) == (None, SolitairePhase.HAND)
    person.press("Return", "8", "Return")
    assert person.table.furniture.notice.heading == (
        "Hand: you pegged 8. It was worth 11, so you missed 3."
    )


def test_the_peg_dialog_leaves_no_record_of_the_toolbar_behind(person, at):
    at(cut_short(finished(7), 2))
    held, settings = [], person.window.host.settings
    for size in (125, 100, 125):
        person.press("Return")
        assert isinstance(person.dialog, PegDialog)
        person.press("Esc")
        settings.text_size = size  # which makes the toolbar anew
        person.window.host.change_settings()
        person.pause()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        held.append(sys.getrefcount(QToolButton))
    assert held == [held[0]] * 3


@pytest.mark.parametrize("place", [(0, 0, 800, 500), (1100, 690, 800, 500), (0, 0, 1920, 1190)])
@pytest.mark.parametrize("moves", [2, 3, -1, None])
def test_the_peg_dialog_covers_neither_the_cards_nor_the_board(person, at, place, moves):
    table = at(cut_short(finished(7), moves) if moves else show())
    person.window.setGeometry(*place)
    person.pause()
    person.press("Return")
    frame, corner = person.dialog.geometry(), table.surface.mapTo(person.window, QPoint())
    assert table.surface.rect().translated(corner).contains(frame)
    for rect in (table.furniture.board.rect, *(item.place.rect for item in items(table))):
        assert not frame.intersects(rect.toRect().translated(corner))
    controls = [each.geometry() for each in person.dialog.findChildren(QAbstractButton)]
    assert all(person.dialog.rect().contains(each) and each.height() >= 24 for each in controls)


def test_the_window_stays_alive_round_the_peg_dialog(person, at):
    at(dealt(PERFECT, "9H KD"))
    person.source.accept_help()
    menus = person.window.menus
    person.press("Return", "2")
    dialog = person.dialog
    # Neither the felt nor asking again takes the keys away, or what was typed.
    person.click(person.table.surface, QPoint(3, 3))
    person.click(menus.toolbar.widgetForAction(command(person.table, "peg")))
    person.press("1")
    assert (person.dialog, dialog.totals.checkedId()) == (dialog, 21)
    for _ in range(6):
        person.press("Tab")
        assert dialog.isAncestorOf(person.window.focusWidget())
    person.click(menus.toolbar.widgetForAction(menus.coach.hint))
    person.wait_for(person.table.hint.isVisible)
    assert person.dialog is None
    person.press("Return")
    assert person.dialog.totals.checkedId() == 29
    person.press("Ctrl+Z")
    assert (person.dialog, len(person.game.moves)) == (None, 1)
    person.press("Ctrl+Y", "Return")
    assert person.dialog
    person.press("Ctrl+G")
    assert (person.dialog, person.screens.side) == (None, None)


def test_a_held_key_never_answers(person, at):
    at(new_game("solitaire", seed=7))
    person.press("Return", "1")
    person.hold("1")
    person.press("2", "Return")
    person.hold("Return")
    assert (len(person.game.moves), person.dialog) == (2, None)
    person.press("Return")
    person.hold("Return")
    person.hold_as_x11_does("Return")
    assert len(person.game.moves) == 2
    assert isinstance(person.dialog, PegDialog)


def test_a_doubled_key_never_answers(person, at, hasty):
    at(dealt(PERFECT, "9H KD"))
    hasty()
    person.press("Return", "Return", "Enter")
    assert len(person.game.moves) == 2
    person.press("2", "2", "Return")
    assert person.game.scores == (22,)


@pytest.mark.parametrize(
    ("cards", "starter", "words"),
    [
        ("5H KS KD 2C", "8C", "Fifteen two, fifteen four, fifteen six, and a pair is eight."),
        ("5H KS QD 2C", "4C", "Fifteen two, fifteen four."),
        ("2H 4H 6H 8S", "KH", "Nothing to count: a “nineteen” hand."),
        ("2H 4H 6H 8H", "KS", "A flush is four."),
        ("9H TH JH QS", "2H", "A run of four is four, and one for his nobs is five."),
        ("2H 2S 2D 4S", "4H", "Three of a kind is six, and a pair is eight."),
    ],
)
def test_counts_are_spoken(program, cards, starter, words):
    assert spoken(count(cards, starter)) == words


def test_the_best_hand_is_spoken(program):
    words = spoken(count("5H 5D 5S JC", "5C"))
    assert words.endswith(
        "fifteen sixteen, four of a kind is twenty-eight, and one for his nobs is twenty-nine."
    )


def test_settings_hide_the_count_and_count_for_the_player(person, at):
    table = at(dealt(PERFECT, "9H KD"))
    person.window.menus.settings.trigger()
    for switch in ("show_count", "auto_count"):
        person.dialog.tabs.setCurrentIndex(1)
        person.click(person.dialog.switches[switch])
    person.click_button("OK")
    person.press("Return")
    assert (person.dialog, person.game.scores, table.furniture.notice.lines) == (None, (29,), None)
    assert person.start().window.host.settings.auto_count


def test_the_back_peg_leaps_the_front(person, at):
    table = at(dealt(PERFECT, "9H KD"), auto_count=True)
    pegs = [(table.furniture.board.pegs[0][0], table.furniture.board.pegs[0][1])]
    for _ in range(2):
        person.press("Return")
        pegs.append((table.furniture.board.pegs[0][0], table.furniture.board.pegs[0][1]))
    assert pegs == [(-1, 0), (0, 29), (29, 33)]
    assert len({table.furniture.board.hole(number).toTuple() for number in range(1, 122)}) == 121


def test_a_win_is_announced(person, at):
    table = at(cut_short(won(), -1), auto_count=True)
    person.press("Return")
    assert table.furniture.verdict.isVisible()
    assert (table.furniture.verdict.heading, table.furniture.board.pegs[0][1]) == ("You won!", 121)
    assert person.dialog is None  # arranged cards enter no hall of fame


@pytest.mark.parametrize("size", [(800, 500), (800, 1100), (2400, 500), (3840, 2160)])
def test_everything_fits_the_window(person, at, size):
    table = at(new_game("solitaire", seed=7), auto_count=True)
    person.window.resize(*size)
    for keys in (["Return", "1", "2"], ["Return"], ["Return"]):
        person.press(*keys)
        parts = [
            table.furniture.board.rect,
            table.furniture.score.rect,
            table.furniture.notice.rect,
            button(table).geometry().toRectF(),
        ]
        cards = [item.place.rect for item in items(table)]
        assert all(table.sceneRect().contains(rect) for rect in parts + cards)
        for number, part in enumerate(parts):
            assert not any(part.intersects(other) for other in parts[number + 1 :] + cards)
    assert person.window.size().toTuple() == size


def test_the_count_on_show_is_the_one_that_the_button_pegs(person, at):
    table = at(LESSONS["solitaire"].start().play("deal").play("discard 2D 2S"), auto_count=True)
    for pile, total, calls in (("hand", 14, 7), ("crib", 4, 2)):
        notice = table.furniture.notice
        assert notice.heading == f"Your {pile} is worth {total}"
        assert (button(table).text(), len(notice.lines)) == (f"Peg {total}", calls)
        person.press("Return")
