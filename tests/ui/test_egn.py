"""Games from elsewhere, through the window."""

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from cardtable import load, new_game, save
from cardtable.rules.cards import read_cards
from cardtable.rules.game import provenance_of, rewound
from cardtable.ui.coach.review import ReviewPanel
from tests.games import played_out, sitting_of
from tests.notation import NAMES, UNSEEN, record, written
from tests.ui.person import items

pytestmark = pytest.mark.usefixtures("frozen")


def marked(table):
    return {each.card for each in items(table) if each.guessed}


def test_an_unfinished_game_is_only_watched_with_its_guesses_marked_even_once_saved(
    person, tmp_path
):
    recorded = written(tmp_path, record(title="<b>Final</b> {x}", date="2026-06-27T04:29"))
    save(load(recorded), kept := tmp_path / "kept.cardtable")
    person.start(file=recorded)
    for is_the_save in (False, True):
        if is_the_save:
            person.press("Esc", "Ctrl+O")
            person.name_file(kept)
        assert "question mark" in person.dialog.text()
        assert person.dialog.text().startswith(caption := "<b>Final</b> {x} · 27 June 2026")
        assert person.table.shown.message.heading == caption
        person.press("Return", "Right")
        scene, menus = person.table.shown, person.window.menus
        assert [face.name for face in scene.faces] == NAMES
        assert marked(person.table) == set(read_cards(UNSEEN))
        assert "nine of diamonds (a guess)" in scene.readings[0]
        spoken = [each.spoken for zone in scene.zones for each in zone.cards]
        assert sum("(a guess)" in each for each in spoken) == 4
        person.press("Ctrl+Shift+D")
        assert person.window.status.note.text() == "No cards to copy"
        person.press("Right", "Right", "Right")
        assert person.table.shown.message.prompt.endswith("diamonds (a guess)")
        assert not person.screens.replay.try_here.isVisible()
        assert not (menus.save.isEnabled() or menus.replay.copy.isEnabled())
    keeper = person.window.host.keeper
    assert keeper.sitting("euchre") is None
    assert keeper.results.owner_of(person.screens.on_show.identity) is None


def test_a_dropped_game_is_reviewed_from_any_seat_but_never_on_a_guess(person, at, tmp_path):
    at(mine := new_game("euchre", seed=0, options={"first_dealer": 3}).play("deal"))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(written(tmp_path, record(initialScore=[9, 9])))])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    person.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    person.wait_for_dialog()
    person.press("Return", "Ctrl+R")
    panel = person.window.findChild(ReviewPanel)
    person.wait_for(lambda: panel.found)
    assert (panel.found.decisions, panel.found.guessed) == ([], 4)
    assert panel.closing.expert.isHidden()
    person.screens.replay.turn_to(2)
    person.wait_for(lambda: panel.found)
    assert panel.found.decisions
    assert panel.found.guessed == 0
    person.screens.replay.slider.setValue(4)
    person.screens.replay.why.trigger()
    assert not person.window.menus.coach.why.table.advice
    assert "had to be guessed" in person.window.menus.coach.why.table.reason.text()
    reason = person.window.menus.coach.why.table.reason
    assert "does not name the discard, so the nine of diamonds is a guess" in reason.text()
    person.screens.replay.last.trigger()
    assert reason.text().startswith("There was no choice")
    assert person.table.shown.message.status.endswith("Di & Co win, 11 to 9!")
    person.wait_for(lambda: person.table.shown.message.heading.endswith("win, 11 to 9!"))
    assert "That scores 2 point" in person.table.shown.message.text
    person.screens.replay.stop.trigger()
    person.wait_for(lambda: person.sitting)
    assert (person.game, person.sitting.assisted) == (mine, False)


def test_export_writes_a_file_that_opens_or_says_why_not(person, at, tmp_path):
    assert not person.start().window.menus.export.isEnabled()
    game = played_out(new_game("euchre", seed=2, options={"target": 5}))
    at(rewound(game, 1))
    person.window.menus.export.trigger()
    assert "No hand has been played to its end" in person.dialog.text()
    person.press("Return")
    person.screens.watch(sitting_of(game))
    person.window.menus.export.trigger()
    person.name_file(tmp_path / "Friday 1.5")
    assert load(tmp_path / "Friday 1.5.egn").moves == game.moves
    assert provenance_of(load(tmp_path / "Friday 1.5.egn")).names[0] == "Player 1"
    assert not provenance_of(load(tmp_path / "Friday 1.5.egn")).date  # it was not finished here
    note = "Exported. You are “Player 1” in it. Set your name in File > People."
    assert person.window.status.note.text() == note
