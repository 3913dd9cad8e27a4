"""The keys that a Windows user expects to work everywhere."""

from itertools import groupby

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from cardtable import new_game
from tests.ui.person import hand


def focus_on(dialog, text):
    buttons = dialog.findChildren(QPushButton)
    (button,) = [each for each in buttons if each.text().replace("&", "") == text]
    button.setFocus()


@pytest.mark.parametrize("first", [(), ("Right",), ("Return", "Right")])
def test_f10_opens_the_menus(person, at, first):
    at(new_game("solitaire", seed=1))
    if person.window.menuBar().isNativeMenuBar():
        pytest.skip("the menu bar is the system's")
    person.press(*first, "F10")
    assert QApplication.activePopupWidget().title() == "&File"
    person.press("Esc", "Esc")
    assert not QApplication.activePopupWidget()
    assert person.table.isAncestorOf(QApplication.focusWidget())


def test_enter_presses_the_button_that_has_the_focus_and_not_the_default(person):
    person.start().screens.filing.new("euchre")
    dialog = person.wait_for_dialog()
    focus_on(dialog, "More")
    person.press("Return")
    assert dialog.hidden.isVisible()
    focus_on(dialog, "Cancel")
    person.press("Return")
    assert (person.dialog, person.sitting) == (None, None)


def test_in_the_bar_above_the_table_esc_goes_back_and_enter_presses(person):
    person.start().press("Return")
    bar = person.screens.bar
    person.wait_for(bar.isVisible)
    focus_on(bar, "No, Thanks")
    person.press("Esc")
    assert person.table.hasFocus()
    focus_on(bar, "No, Thanks")
    person.press("Return")
    assert person.screens.bar is None


def test_tab_goes_round_the_table_the_bar_and_the_panel(person, brisk):
    person.start().press("Return")
    person.wait_for(lambda: hand(person.table))
    person.press("Ctrl+Shift+T")
    person.wait_for_dialog().defaultButton().click()
    table, panel = person.table, person.window.menus.coach.panel
    person.wait_for(lambda: panel.table.advice)
    parts, visited = (table, person.screens.bar, panel), []
    for _ in range(20):
        person.press("Tab")
        focus = person.window.focusWidget()
        visited += [each for each in parts if each.isAncestorOf(focus)]
        assert focus is table or table.isAncestorOf(focus) == (table.focus is not None)
    assert [each for each, _ in groupby(visited)][:4] == [*parts, table]
