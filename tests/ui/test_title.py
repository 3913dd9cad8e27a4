from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from cardtable.bundle import bundled
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.screens.title import TitleScreen
from tests.games import cut_short, won
from tests.ui.person import hand


def labels(person):
    return [tile.play.text() for tile in person.table.tiles.values()]


def test_each_kind_keeps_its_own_game(person):
    assert isinstance(person.start().table, TitleScreen)
    assert labels(person) == ["Play", "Play", "Play"]
    assert not person.window.menus.save.isEnabled()
    person.press("Return")
    person.wait_for(lambda: person.game.moves)
    person.press("Ctrl+G")
    assert labels(person) == ["Continue", "Play", "Play"]
    person.click(person.table.surface, person.table.tiles["euchre"].rect.center().toPoint())
    person.wait_for(lambda: person.game.moves)
    person.press("Ctrl+G")
    assert labels(person) == ["Continue", "Play", "Continue"]
    assert person.start().game.kind == "euchre"
    assert len(person.start(kind="solitaire").game.moves) == 1
    assert person.window.host.keeper.autosaves.displaced() == []


def test_new_asks_which_game(person):
    person.start().press("Ctrl+N", "Return", "Return")
    assert person.game.kind == "solitaire"


def test_sound_switch_and_quit(person):
    person.start().click_button("Sound: On")
    assert person.start().table.sound.text() == "Sound: Off"
    person.click_button("Exit")
    assert not person.window.isVisible()


def test_moves_make_their_sounds(person, at, monkeypatch):
    at(cut_short(won(), 8), auto_count=True)
    heard = []
    monkeypatch.setattr(person.window.host.sounds, "play", heard.append)
    person.press("Return", "5", "6")
    assert heard == ["deal"]
    person.press("Return", "Return", "Return")
    assert heard[1:] == ["card", "peg", "card", "peg", "win"]


def test_a_click_anywhere_on_a_tile_plays_its_game(person):
    title = person.start().table
    person.click(title.surface, title.tiles["euchre"].rect.center().toPoint())
    assert person.screens.kind == "euchre"


def test_the_title_leads_to_larger_text_a_lesson_and_phones(person):
    person.start().click_button("Larger Text…")
    person.press("End", "Return")
    assert person.window.host.settings.text_size == 150
    person.click_button("Play with Phones…")
    person.click_button("Euchre")
    assert person.dialog.seats.chosen.guests
    person.press("Esc")
    person.click_button("Learn to Play…")
    person.click_button("Cribbage")
    assert person.screens.side.update.lesson
    assert person.game.kind == "cribbage"


def test_larger_text_loses_neither_a_lesson_nor_the_offer_of_one(person):
    person.start().press("Return", "Ctrl+=")
    assert person.window.host.settings.text_size == 125
    person.click(person.screens.bar.offer.take)
    person.press("Return", "Ctrl++")
    assert (person.window.host.settings.text_size, len(person.game.moves)) == (150, 1)
    assert not person.window.menus.view.larger.isEnabled()
    person.click_card(hand(person.table)[0])
    person.click_card(hand(person.table)[1])
    person.press("Return", "Ctrl+-")
    assert (person.window.host.settings.text_size, len(person.game.moves)) == (125, 2)
    assert person.screens.bar.words.text().endswith("Peg 14.")


def test_f1_is_help_away_from_a_table_and_help_leads_to_every_page(person):
    person.start().press("F1", "Return")
    (help_,) = [
        w for w in QApplication.topLevelWidgets() if isinstance(w, HelpDialog) and w.isVisible()
    ]
    titles = set()
    for action in help_.findChildren(QAction):
        action.trigger()
        titles.add(help_.windowTitle())
    # The counting table for five cards is a part of that game's page.
    assert len(titles) == len(list(bundled("resources/help/en").glob("*.html"))) - 1
    help_.close()
    person.press("Return")
    person.wait_for(lambda: hand(person.table))
    person.press("F1")
    assert person.table.selected == [hand(person.table)[0]]


def test_the_menus_lead_to_the_hall_of_fame_and_to_larger_text(person):
    menus = person.start().window.menus
    menus.game.aboutToShow.emit()
    menus.game.actions()[-1].trigger()
    assert person.wait_for_dialog().windowTitle() == "Hall of Fame"
    person.press("Esc")
    menus.settings.trigger()
    person.click_button("Text and Cards…")
    assert person.dialog.windowTitle() == "Cards, Table and Text"


def test_the_bottom_line_explains_the_menu_item_that_is_pointed_at(person):
    status = person.start().window.status
    person.press("Alt+C")
    QApplication.activePopupWidget().setActiveAction(person.window.menus.coach.tutoring)
    assert status.tip.isVisible() and "costly move" in status.tip.text()
    person.press("Esc")
    assert status.prompt.isVisible() and not status.tip.isVisible()


def test_a_tip_that_was_left_behind_gives_way_to_the_next_prompt(person):
    window = person.start(kind="solitaire").window
    window.statusBar().showMessage("Opens a game that you saved.")
    person.press("Return")
    assert window.status.prompt.isVisible() and not window.status.tip.isVisible()
