"""What a screen reader is told, and when."""

import re
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QListWidget,
    QPushButton,
    QScrollArea,
    QTabBar,
)

from cardtable import new_game
from cardtable.play import timing
from cardtable.rules.moves import Play
from cardtable.rules.ruleset import KINDS
from cardtable.storage.sitting import Sitting
from cardtable.ui.coach import review
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.widgets import speech
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import read_only_list
from tests.ui.person import hand


@pytest.fixture
def heard(monkeypatch):
    """Each announcement, as it leaves for the reader."""
    said = []
    monkeypatch.setitem(timing.PAUSES, "off", 1000)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: said.append(e.message()))
    monkeypatch.setattr(speech, "_misses_announcements", lambda: False)
    yield said
    speech._voice()._waiting.clear()  # or the next test would hear it


def hear(person, heard, words):
    person.wait_for(lambda: words in " ".join(heard))
    everything = " ".join(heard)
    heard.clear()
    return everything


def name_of(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


def euchre_after(*moves):
    game = new_game("euchre", seed=4)
    for move in moves:
        game = game.play(move)
    return game


def shown_dialog(qtbot, control):
    dialog = QDialog()
    qtbot.addWidget(dialog)
    control.setParent(dialog)
    dialog.show()
    dialog.activateWindow()
    qtbot.waitUntil(control.hasFocus)
    return dialog


def test_an_old_orca_is_told_by_a_description_that_is_then_given_back(qtbot, heard, monkeypatch):
    monkeypatch.setattr(speech, "_misses_announcements", lambda: True)
    monkeypatch.setattr(speech, "TIME_TO_LOOK", 0)
    button, told = QPushButton(accessibleDescription="Its own"), []
    dialog, describe = shown_dialog(qtbot, button), button.setAccessibleDescription
    button.setAccessibleDescription = lambda text: (told.append(text), describe(text))
    speech.announce(dialog, "Fifteen two.")
    qtbot.waitUntil(lambda: told == ["Fifteen two.", ""])
    button.clearFocus()
    qtbot.waitUntil(lambda: button.accessibleDescription() == "Its own")


def tabs():
    bar = QTabBar()
    for name in ("Overview", "Luck"):
        bar.addTab(name)
    bar.setCurrentIndex(1)
    bar.setTabToolTip(1, "Its own")
    return bar


def options():
    found = QListWidget()
    found.addItems(["Overview", "Luck"])
    found.setCurrentRow(1)
    found.item(1).setData(Qt.ItemDataRole.AccessibleDescriptionRole, "Its own")
    return found


def figures():
    found = read_only_list(["", "Figure"], [["Overview", "1"], ["Luck", "2"]])
    found.setCurrentCell(1, 0)
    found.item(1, 0).setData(Qt.ItemDataRole.AccessibleDescriptionRole, "Its own")
    return found


@pytest.mark.parametrize("make", [tabs, options, figures])
def test_an_old_orca_is_told_through_the_tab_or_row_that_it_is_on(qtbot, heard, monkeypatch, make):
    told = []

    def send(event):
        if event.type() == QAccessible.Event.DescriptionChanged:
            part, text = event.accessibleInterface(), QAccessible.Text
            told.append((part.text(text.Name), part.text(text.Description)))

    monkeypatch.setattr(speech, "_misses_announcements", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", send)
    control = make()
    speech.announce(shown_dialog(qtbot, control), "Fifteen two.")
    qtbot.waitUntil(lambda: told[-2:] == [("Luck", "Fifteen two."), ("Luck", "")])
    part = QAccessible.queryAccessibleInterface(control).focusChild()
    assert part.text(QAccessible.Text.Description) == "Its own"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' readers need no help")
def test_a_dialog_that_opens_on_a_tab_is_named_once(person, heard):
    person.start()
    hear(person, heard, "Choose a game")
    person.press("Ctrl+,")
    assert hear(person, heard, "Settings") == "Settings"
    person.press("Tab", "Shift+Backtab")
    speech.announce(person.dialog, "No more.")
    assert hear(person, heard, "No more.") == "No more."


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_that_deals_itself_does_not_ask_for_the_deal(person, heard, kind):
    person.start()
    hear(person, heard, "Choose a game")
    person.table.tiles[kind].play.click()
    assert "Enter" not in hear(person, heard, "read the table aloud") + person.status


def test_new_game_names_each_seat_with_its_player(person, heard):
    person.start().screens.filing.new("euchre")
    card = person.wait_for_dialog().seats.cards[2]
    assert card.about.accessibleName() == "Your partner: Hugo (Club player)."
    assert (card.title.buddy(), card.title.text()) == (card.box, "Your partner")


def test_euchre_says_who_sits_out_the_card_played_and_the_score(person, at, heard):
    table = at(euchre_after("deal", "pass", "pass"))
    person.press("A")
    hear(person, heard, "Hugo: Sitting out.")
    while person.game.to_move:
        person.play(person.game.legal_moves()[0])
    (card, *_) = (move.card for move in person.game.legal_moves())
    person.press(str(hand(table).index(card) + 1))
    hear(person, heard, f"{WORDS.card_name(card).capitalize()}.")
    while not any(person.game.scores):
        person.play(person.game.legal_moves()[0])
    person.wait_out_the_pause()
    ours, theirs = person.game.scores
    said = hear(person, heard, f"You and Hugo: {ours}. Mei and Zuri: {theirs}.")
    assert said.count(table.shown.message.heading) == 1
    assert table.shown.message.heading in table.shown.standing
    person.press("V")
    assert QApplication.focusWidget().accessibleName().startswith("You. ")
    labels = person.dialog.findChild(QScrollArea).findChildren(QLabel)
    assert {name_of(each).strip() for each in labels if each.text()} == {""}
    person.press("Return")
    person.press("Ctrl+L")
    assert re.search(r"You: \w+ of \w+", QApplication.focusWidget().accessibleName())


@pytest.mark.parametrize("is_heard", [False, True])
def test_tab_stops_at_the_totals_of_statistics_only_for_a_reader(person, request, is_heard):
    if is_heard:
        request.getfixturevalue("heard")
    person.start().press("Alt+C", "S")
    person.wait_for_dialog()
    person.press("Tab")
    name = QApplication.focusWidget().accessibleName()
    assert name.startswith("Games played: 0.") == is_heard


def test_speech_waits_for_a_window_to_have_the_focus(qtbot, heard):
    button = QPushButton()
    dialog = shown_dialog(qtbot, button)
    button.clearFocus()
    speech.announce(dialog, "Fifteen two.")
    qtbot.wait(2 * speech.SETTLE_MS)
    assert not heard
    button.setFocus()
    qtbot.waitUntil(lambda: heard[-1:] == ["Fifteen two."])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems' readers need no help")
def test_a_combo_box_has_a_label_and_says_its_new_choice(qtbot, heard):
    speech.announce(QLabel(), "The voice is awake.")
    box = QComboBox(accessibleName="Your partner")
    box.addItems(["Mei", "Hugo"])
    dialog = shown_dialog(qtbot, box)
    label = dialog.findChild(QLabel)
    assert (label.text(), label.buddy(), label.isVisible()) == ("Your partner", box, False)
    qtbot.keyClick(box, Qt.Key.Key_Down)
    qtbot.waitUntil(lambda: "".join(heard).endswith("Hugo"))


def test_help_is_text_that_a_caret_moves_through(qtbot, heard):
    dialog = HelpDialog(None)
    qtbot.addWidget(dialog)
    dialog.turn_to("euchre")
    qtbot.waitUntil(dialog.page.hasFocus)
    qtbot.keyClick(dialog.page, Qt.Key.Key_Down)
    assert dialog.page.textCursor().position() > 0
    assert QAccessible.queryAccessibleInterface(dialog.page).role() == QAccessible.Role.EditableText


def test_euchre_is_told_on_coming_back_and_can_be_heard_again(person, at, heard):
    table = at(euchre_after("deal", "pass", "pass"))
    opening = hear(person, heard, "Make spades trump?")
    assert "Dealer: Mei. Turned card: ace of spades. Your hand: queen of spades" in opening
    assert "O (Order Up), A (Go Alone), P (Pass)." in opening
    assert "read the table aloud" in opening
    assert not table.accessibleDescription()  # or the prompt would be said twice
    person.press("Right", "Return")
    hear(person, heard, "Spades are trump.")
    while person.game.to_move:
        person.play(person.game.legal_moves()[0])
    news = hear(person, heard, "Your turn.")
    person.press("Ctrl+5")
    assert hear(person, heard, "Your turn.") == news
    assert news.startswith("Picked up: ace of spades. Hugo: ")
    barred = [card for card in hand(table) if Play(card) not in person.game.legal_moves()]
    for card in barred[:2]:
        person.press(str(hand(table).index(card) + 1))
        hear(person, heard, "You must follow suit")
    person.play(person.game.legal_moves()[0])
    person.play(person.game.legal_moves()[0])
    assert "Tricks: You and Hugo " in table.shown.readings[3]


def test_a_card_chosen_by_number_and_points_missed_are_told(person, at, heard):
    table = at(new_game("solitaire", seed=1).play("deal"))
    first, second = map(WORDS.card_name, hand(table)[:2])
    person.press("1")
    hear(person, heard, "Choose one more card.")
    person.press("Return")
    hear(person, heard, "Choose one more card.")
    person.press("2")
    assert "Choose Cut, or" in hear(person, heard, f"Your choice: {first}, {second}.")
    person.press("Return", "0")
    starter = WORDS.card_name(person.game.view(0).table.starter)
    assert person.wait_for_dialog().accessibleDescription().endswith(f"starter is the {starter}.")
    person.press("Return")
    hear(person, heard, "so you missed")


@pytest.mark.parametrize(
    ("system", "first", "row"),
    [
        ("linux", "Dealer", ["1. Dealer: Hugo", "Us: 2"]),
        ("linux", "", ["Hugo", "Us: 2"]),
        ("win32", "Dealer", ["1. Hugo", "2"]),
    ],
)
def test_a_row_is_read_with_its_columns_names(qtbot, monkeypatch, system, first, row):
    monkeypatch.setattr(sys, "platform", system)
    table = read_only_list([first, "Us"], [["Hugo", "2"]])
    cells = [table.item(0, column) for column in (0, 1)]
    assert [each.data(Qt.ItemDataRole.AccessibleTextRole) for each in cells] == row


def test_a_screen_that_has_gone_says_no_more(person, heard):
    person.start()
    hear(person, heard, "Choose a game")
    speech.announce(person.table, "Too late.")
    person.table.tiles["solitaire"].play.click()
    assert "Too late." not in hear(person, heard, "read the table aloud")


def test_the_keys_reach_an_empty_recent_menu_for_a_reader(person, heard):
    (entry,) = person.start().recent()
    assert (entry.text(), entry.isEnabled()) == ("No recent games", True)


def test_the_peg_pad_repeats_neither_the_cards_nor_a_refusal(person, at, heard):
    game = new_game("cribbage", seed=4)
    while not (game.to_move == 0 and len(game.view(0).hand) == 1):
        game = game.play(game.legal_moves()[0])
    at(game)
    person.play(game.legal_moves()[0])
    while not person.dialog:
        person.press("Return")
    pad = person.dialog
    said = hear(person, heard, "Count your hand.")
    assert "Your hand: eight of clubs" in said
    assert said.count("Nothing to count") == 1
    assert not pad.accessibleDescription()
    person.press("2", "5")
    assert hear(person, heard, "25") == "No cribbage hand can count 25."
    assert not name_of(pad.message).strip()


@pytest.mark.parametrize("reads_panels", [False, True])
def test_review_says_its_first_page_once(person, heard, monkeypatch, reads_panels):
    monkeypatch.setattr(review, "reads_panels_unasked", lambda: reads_panels)
    monkeypatch.setattr(speech.Voice, "_speak", lambda _: None)
    game = new_game("solitaire", seed=4)
    while not game.is_over:
        game = game.play(game.legal_moves()[0])
    person.start().screens.watch(Sitting(game, "watched"))
    person.press("Alt+C", "R")
    person.wait_for(lambda: person.window.findChild(review.ReviewPanel).found)
    said = " ".join(text for _, text in speech._voice()._waiting)
    assert said.count("Deal 1 of 7") == (not reads_panels)
    assert "Round 7" not in said
