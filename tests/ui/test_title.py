from cardtable.ui.screens.title import TitleScreen
from tests.games import cut_short, won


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
    person.click_button("Quit")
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
