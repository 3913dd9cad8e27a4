import pytest
from PySide6.QtWidgets import QWidget

from cardtable import computer_player
from cardtable.play import timing
from cardtable.players.characters import CHARACTERS
from cardtable.rules.cards import DECK, without
from cardtable.rules.game import onlooker_view, position_of
from cardtable.rules.moves import cards_of
from cardtable.ui.coach.review import ReviewPanel
from cardtable.ui.table import stage
from cardtable.ui.widgets.language import WORDS
from tests.play.evening import seated, short_game
from tests.ui.person import button, hand, items, picture_is_true, shown
from tools.stress.mixes import SHORT_GAMES

pytestmark = pytest.mark.usefixtures("brisk")


def sit_down(person, kind, people, *, allows_help=False, **settings):
    person.start(**settings).screens.filing.take_up(
        seated(short_game(kind), people, allows_help=allows_help)
    )
    person.pause()
    return person.table


def take_a_step(person):
    """By the keyboard alone."""
    table, update = person.table, person.screens.side.update
    if person.dialog:
        person.type(str(max(each.points for each in update.legal)))
        person.press("Return")
        return
    if update.is_automatic or not update.legal or (table.shown.is_paused and button(table)):
        person.press("Return") if button(table) else person.pause()
        return
    move = computer_player(update.view.kind, "club").choose(update.view)
    keys = [str(hand(table).index(card) + 1) for card in cards_of(move)]
    keys += [each.key for each, _ in table.controls.with_role("answer") if each.name == str(move)]
    person.press(*keys, *["Return"] * (len(keys) != 1))


def go_to_a_handover(person):
    while not person.table.shown.handover:
        take_a_step(person)
    person.wait_for(lambda: button(person.table).ready)


@pytest.mark.parametrize(("kind", "people"), [("cribbage", (0, 1)), ("euchre", (0, 1, 3))])
def test_a_whole_game_hides_the_hands_from_eyes_and_readers(person, monkeypatch, kind, people):
    said, handovers = [], 0
    monkeypatch.setattr(stage, "announce", lambda widget, text: said.append(text))
    table = sit_down(person, kind, people)
    while not person.game.is_over:
        assert not person.window.status.deal_number.isVisible()
        assert picture_is_true(table)
        if table.shown.handover:
            handovers += 1
            secret = without(DECK, onlooker_view(person.game).seen_this_deal())
            assert not shown(table).keys() & secret
            # Speech is sent once the moment's events are over, and until then the last is stale.
            person.wait_for(lambda: not table._news)
            names = [
                each.accessibleName() for each in table.findChildren(QWidget) if each.isVisible()
            ]
            words = " ".join([*names, *table.readings(), table.shown.standing, *said[-1:]])
            assert not [
                card for card in secret if WORDS.card_name(card) in words or card in shown(table)
            ]
            assert (table.curtain.isVisible(), button(table).text()) == (True, "Show My Cards")
            person.wait_for(lambda: button(table).ready)
            person.press("Return")
            assert set(hand(table)) == set(position_of(person.game).hand_of(person.game.to_move))
            assert min(shown(table)[card].y for card in hand(table)) > table.height() * 0.7
        take_a_step(person)
    assert handovers > 10
    assert person.window.status.deal_number.text() == "Deal no. 5"
    person.window.menus.replay.finished.trigger()
    assert person.dialog.games.index(0, 4).data().startswith("Won by ")


def test_a_hand_is_hidden_at_once_however_slow_the_animation(person, monkeypatch):
    table = sit_down(person, "cribbage", (0, 1))
    go_to_a_handover(person)
    person.press("Return", "1", "2")
    monkeypatch.setitem(timing.MOTION, "off", 1000)
    person.press("Return")
    assert table.motion.is_running
    assert [item.card for item in items(table)] == [None] * 12


def test_a_doubled_enter_does_not_show_the_next_hand(person, hasty):
    table = sit_down(person, "cribbage", (0, 1))
    go_to_a_handover(person)
    person.press("Return", "1", "2")
    hasty()
    person.press("Return", "Return")
    assert (table.curtain.isVisible(), shown(table)) == (True, {})


@pytest.mark.parametrize("allows_help", [False, True])
def test_help_is_off_unless_it_was_allowed(person, allows_help):
    sit_down(person, "cribbage", (0, 1), allows_help=allows_help)
    go_to_a_handover(person)
    person.press("Return", "1", "2", "Return", "Return")
    replay, coach = person.window.menus.replay, person.window.menus.coach
    helps = (replay.undo, replay.restart, replay.open_cards, coach.hint, coach.options)
    helps += (coach.tutoring, coach.review, coach.analyse)
    assert {each.isEnabled() for each in helps} == {allows_help}
    assert not replay.copy.isEnabled()


def test_a_tutor_left_on_keeps_out_of_a_game_without_help(person):
    sit_down(person, "cribbage", (0, 1), tutor=True)
    go_to_a_handover(person)
    person.press("Return", "1", "2", "Return")
    assert (person.dialog, len(person.game.moves), person.sitting.assisted) == (None, 2, False)


def test_the_panels_forget_a_hand_that_has_been_hidden(person):
    sit_down(person, "cribbage", (0, 1), allows_help=True)
    go_to_a_handover(person)
    coach = person.window.menus.coach
    coach.track.trigger()
    person.press("Return", "Ctrl+Shift+T", "Return")
    person.wait_for(lambda: coach.panel.table.advice)
    assert "46 cards" in coach.tracker.caption.text()
    person.press("1", "2", "Return")
    assert (coach.panel.table.advice, "52 cards" in coach.tracker.caption.text()) == ([], True)


def test_new_game_seats_people_and_remembers_them(person, monkeypatch):
    monkeypatch.setitem(timing.PAUSES, "off", 1000)
    person.start(kind="euchre", stakes={"euchre": 10}).press("Ctrl+N")
    dialog = person.dialog
    seats = dialog.seats
    assert not any(each.isVisible() for each in (*seats.fields, seats.help))
    seats.boxes[0].setCurrentIndex(seats.boxes[0].findText("Nora (Beginner)"))
    assert (dialog.play.isEnabled(), seats.about.text()) == (
        False,
        "At least one seat needs a person.",
    )
    for seat in (1, 2):
        seats.boxes[seat].setCurrentIndex(seats.boxes[seat].findText("A visitor"))
    seats.fields[1].setText(" <b>Gran</b>  {0}")
    assert [each.isVisible() for each in seats.fields] == [False, True, True, False]
    assert (dialog.stake.chosen, dialog.stake.box.isEnabled(), seats.help.isChecked()) == (
        0,
        False,
        False,
    )
    seats.fields[2].setText("<B>GRAN</B> {0}")
    assert (dialog.play.isEnabled(), "same name" in seats.about.text()) == (False, True)
    seats.fields[2].clear()
    dealers = dialog.rules.controls["first_dealer"]
    names = [next(iter(CHARACTERS.values())).name, "<b>Gran</b> {0}", "Player 2", "Zuri"]
    assert [dealers.itemText(n) for n in range(1, 5)] == names
    person.click_button("Play")
    sitting = person.sitting
    assert (sitting.levels, sitting.stake) == (("beginner", None, None, "club"), 0)
    assert {plate.player.name for plate in person.table.furniture.plates} == set(names)
    person.start(kind="euchre", seed=1).press("Ctrl+N")
    assert (person.sitting.people, person.dialog.seats.names) == ((1, 2), names)
    assert person.window.host.settings.stakes == {"euchre": 10}


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_a_finished_game_is_reviewed_from_any_seat(person, kind):
    sit_down(person, kind, (0, 1), options={kind: SHORT_GAMES[kind]})
    beginner = computer_player(kind, "beginner")
    while not person.game.is_over:
        person.play(beginner.choose(person.game.view(person.game.to_move)))
    winner = person.game.winner
    person.press("Ctrl+R")
    panel = person.window.findChild(ReviewPanel)
    for seat in (0, 1):
        person.wait_for(lambda: panel.found)
        assert (
            {each.seat for each in panel.found.decisions}
            == {seat}
            == {person.screens.side.update.seat}
        )
        assert panel.found.course[panel.found.settled] == (winner == seat)
        person.screens.replay.turn.trigger()


def test_escape_hides_a_hand_and_open_cards_always_asks(person):
    table = sit_down(person, "cribbage", (0, 1), allows_help=True)
    go_to_a_handover(person)
    person.source.accept_help()
    person.press("Return", "Esc", "Ctrl+E", "Return")
    assert (table.curtain.isVisible(), shown(table), person.sitting.open_cards) == (True, {}, False)
    person.press("Ctrl+G")
    assert "Ann: 0, Bob: 0" in person.table.tiles["cribbage"].text
