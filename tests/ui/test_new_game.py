"""Choosing the players, the family rules and a head start."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QCheckBox, QLabel

from cardtable import new_game
from cardtable.rules.game import head_start_of
from cardtable.rules.ruleset import rules_of


def opened(person, kind):
    person.start().window.screens.filing.new(kind)
    person.dialog.more.click()
    return person.dialog


def seat(dialog, players):
    box = dialog.rules.controls["players"]
    box.setCurrentIndex(box.findData(rules_of(dialog.kind).options["players"].index(players)))


def offered(box):
    return [box.itemText(n) for n in range(box.count()) if box.model().item(n).isEnabled()]


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_table_is_set_for_that_many_and_remembered(person, kind, players):
    dialog = opened(person, kind)
    seat(dialog, players)
    assert len(offered(dialog.rules.controls["first_dealer"])) == 1 + players
    assert [card.isVisible() for card in dialog.seats._cards] == [n < players for n in range(4)]
    person.click_button("Play")
    assert person.game.options["players"] == len(person.table.shown.faces) == players
    assert len(opened(person, kind).seats.boxes) == players


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_no_forbidden_mix_can_be_chosen(person, kind):
    dialog = opened(person, kind)
    for players in (4, 2, 3, 4, 3):
        seat(dialog, players)
        for name, control in dialog.rules.controls.items():
            before = dialog.rules.options()
            if name == "players" or not (control.isEnabled() and control.isVisible()):
                continue
            if isinstance(control, QCheckBox):
                control.setChecked(True)
            else:
                control.setCurrentText(offered(control)[-1])
            now = new_game(kind, options=dialog.rules.options()).options
            assert {each for each in now if now[each] != before[each]} <= {name, "target"}


def test_rules_for_partners_go_when_there_are_none(person):
    dialog = opened(person, "euchre")
    dialog.rules.controls["partners_best"].setChecked(True)
    dialog.rules.controls["no_trump"].setChecked(True)
    assert not dialog.rules.controls["benny"].isEnabled()
    seat(dialog, 3)
    assert not dialog.rules.controls["partners_best"].isVisible()
    assert (
        dialog.rules.options()
        == new_game("euchre", options={"players": 3, "no_trump": True}).options
    )
    assert offered(dialog.presets.box) == [
        "Classic 1992",
        "Stick the Dealer",
        "Michigan",
        "My own rules",
    ]


def test_a_person_whose_seat_goes_takes_the_first(person):
    dialog = opened(person, "euchre")
    dialog.seats.boxes[3].setCurrentIndex(0)
    assert dialog.seats.chosen.people == (3,)
    seat(dialog, 2)
    assert (dialog.seats.chosen.people, dialog.play.isEnabled()) == ((0,), True)


def test_a_mix_of_rules_is_named_found_again_and_forgotten(person):
    dialog = opened(person, "euchre")
    assert not dialog.presets.keep.isVisible()
    dialog.rules.controls["going_under"].setChecked(True)
    dialog.presets.keep.click()
    person.dialog.name.setText(" michigan ")
    assert not person.dialog.ok.isEnabled()
    person.dialog.name.setText("<b>Nan</b>")
    person.dialog.ok.click()
    dialog.reject()
    dialog = opened(person, "euchre")
    seat(dialog, 3)
    dialog.presets.box.activated.emit(dialog.presets.box.findText("<b>Nan</b>"))
    assert (
        dialog.rules.options()
        == new_game("euchre", options={"players": 3, "going_under": True}).options
    )
    dialog.presets.forget.click()
    person.click_button("Forget")
    assert dialog.presets.box.currentText() == "My own rules"
    assert opened(person, "euchre").presets.box.findText("<b>Nan</b>") == -1


def test_a_head_start_takes_no_stake_and_is_never_hidden(person):
    dialog = opened(person, "cribbage")
    dialog.stake.box.setCurrentIndex(1)
    dialog.head_start.boxes[0].setCurrentIndex(70)
    assert not dialog.stake.box.isEnabled()
    dialog.rules.controls["target"].setCurrentText("61")
    assert dialog.head_start.scores == [0, 0]
    dialog.head_start.boxes[0].setCurrentIndex(20)
    person.click_button("Play")
    assert (head_start_of(person.game), person.sitting.stake) == ((20, 0), 0)
    assert head_start_of(person.sitting.again().game) == (20, 0)
    person.start().window.screens.filing.new("cribbage")
    dialog = person.dialog
    assert (dialog.head_start.isVisible(), dialog.rules.isVisible()) == (True, False)
    dialog.cards.setCurrentText("Deal of the Day")
    assert not head_start_of(dialog.sitting().game)


def test_the_wheel_changes_no_choice(person):
    box = opened(person, "euchre").presets.box
    nothing = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
    wheel = QWheelEvent(QPointF(5, 5), QPointF(), QPoint(), QPoint(0, -120), *nothing, False)
    QApplication.sendEvent(box, wheel)
    assert box.currentIndex() == 0


def test_rules_that_gave_way_come_back_with_the_fourth_player(person):
    dialog = opened(person, "euchre")
    dialog.presets.box.activated.emit(dialog.presets.box.findText("League round"))
    seat(dialog, 2)
    assert dialog.rules.options()["hands"] is None
    seat(dialog, 4)
    assert dialog.presets.box.currentText() == "League round"


def test_the_list_of_opponents_shows_the_experts_and_a_match_says_what_it_counts(person):
    person.start().screens.filing.new("cribbage")
    dialog = person.dialog
    box = dialog.seats.boxes[1]
    box.showPopup()
    view = box.view()
    assert view.viewport().rect().contains(view.visualRect(box.model().index(box.count() - 1, 0)))
    box.hidePopup()
    for length, said in ((3, "A win is 1 point, and any skunk 2."), (9, "A win is 2 points")):
        dialog.length.setCurrentIndex(dialog.length.findData(length))
        assert any(each.text().startswith(said) for each in dialog.findChildren(QLabel))


def test_a_renamed_seat_is_given_the_name_that_it_will_have(person):
    person.start(names=("", "Walt", "", "")).window.screens.filing.new("euchre")
    _, west, north, _ = (each.about.text() for each in person.dialog.seats.cards)
    assert west.startswith("Called Walt at the table.") and north.startswith("Computer player.")


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_the_lists_line_up_with_the_house_rules(person, kind):
    person.start().screens.filing.new(kind)
    dialog = person.dialog
    person.click_button("More")
    boxes = dialog.length, dialog.cards, *map(dialog.rules.controls.get, ("players", "target"))
    assert len({box.mapTo(dialog, box.rect().topLeft()).x() for box in boxes}) == 1


def test_a_guided_hand_is_offered_only_to_one_person_and_in_the_dialogs_letters(person):
    screens = person.start(text_size=150).screens
    for with_guests in (True, False):
        screens.filing.new("cribbage", with_guests=with_guests)
        assert person.dialog.offer.isVisible() != with_guests
        size = person.dialog.offer.take.font().pointSizeF()
        person.press("Esc")
    screens.stage.play_wanted.emit("cribbage")
    assert screens.bar.offer.take.font().pointSizeF() == size
