import shutil

import pytest
from PySide6.QtWidgets import QApplication, QLabel

from cardtable.storage.home import Home
from cardtable.storage.household import VISITOR
from cardtable.storage.saves import save_sitting
from cardtable.ui.screens.title import TitleScreen
from cardtable.ui.table.look import LOOK
from cardtable.ui.widgets.language import install_language
from tests.games import best_played, finished
from tests.play.household import Computer
from tests.storage.test_old_files import FIXTURES


@pytest.fixture
def family(data_folder):
    return Computer(data_folder, "Zoë", "Bob")


@pytest.fixture(autouse=True)
def back_to_english(program):
    yield
    install_language(program, "en")


def faces(person):
    return [each.accessibleName() for each in person.table.faces.values()]


def click_face(person, place):
    face = list(person.table.faces.values())[place]
    person.click(face, face.rect().center())
    person.pause()


def test_one_person_is_asked_nothing_until_another_is_added_by_keyboard(person):
    assert (faces(person.start()), person.dialog) == ([], None)
    person.press(*["Left"] * 4, "Return", "Alt+A")
    person.wait_for(lambda: person.dialog.windowTitle() != "People")
    assert (person.dialog.windowTitle(), person.dialog.ok.isEnabled()) == (
        "First, Who Are You?",
        False,
    )
    person.type("Zoë")
    person.press("Return")
    person.type(" zoë")
    assert (person.dialog.ok.isEnabled(), "already" in person.dialog.fault.text()) == (False, True)
    person.type(" & <b>李</b>")
    person.press("Tab", "Right", "Return", "Return")
    assert faces(person) == ["Switch to Zoë", "zoë & <b>李</b> is playing", "Switch to Visitor"]
    assert [each.picture for each in person.window.host.household.people()] == ["fox", "cat"]
    assert faces(person.start())[1].endswith("is playing")


def test_one_click_brings_their_games_looks_and_language(person, family):
    family.play("Zoë", finished(1), 3)
    bob = family["Bob"]
    bob.settings.language, bob.settings.text_size, bob.settings.felt = "fr", 150, "wine"
    bob.store_settings()
    assert isinstance(person.start().table, TitleScreen)
    assert person.table.tiles["solitaire"].play.text() == "Continue"
    click_face(person, 1)
    assert (person.table.tiles["solitaire"].play.text(), LOOK.text_size, LOOK.felt) == (
        "Jouer",
        150,
        "wine",
    )
    assert person.window.windowTitle() == "Bob"
    person.press("Return")
    person.wait_for(lambda: person.game.moves)
    seed = person.game.seed
    person.press("Ctrl+G")
    click_face(person, 0)
    person.press("Return")
    assert (person.game.seed, LOOK.felt, person.window.menus.file.title()) == (1, "green", "&File")
    assert family.holdings() == {"Zoë": (0, 1000, [(1, 3)]), "Bob": (0, 1000, [(seed, 1)])}


def test_removal_asks_first_and_can_be_undone(person, family):
    person.start().window.menus.people.trigger()
    people = person.dialog
    person.click_button("Remove…")
    person.press("Return")
    assert len(person.window.host.household.people()) == 2
    person.click_button("Remove…")
    person.click_button("Remove")
    assert (person.window.host.settings.names[0], faces(person)) == ("Bob", [])
    assert people.list.currentItem().text() == "Zoë\nRemoved"
    person.click_button("Bring Back")
    assert len(faces(person)) == 3


def test_a_very_long_name_stretches_nothing(person, family):
    family.household.rename("", "W" * 5000, "owl")
    window = person.start().window
    size = window.size()
    for show in (window.menus.people.trigger, lambda: window.screens.filing.new("euchre")):
        show()
        assert person.dialog.width() < size.width()
        person.dialog.reject()
    window.screens.play("euchre")
    person.pause()
    assert (window.size(), len(window.windowTitle()) < 60) == (size, True)


def test_the_household_sits_down_together(person, family):
    person.start().screens.filing.new("cribbage")
    dialog = person.dialog
    mine, theirs = dialog.seats.boxes
    theirs.setCurrentIndex(theirs.findText("Bob"))
    mine.setCurrentIndex(mine.findData("nora"))
    assert (dialog.play.isEnabled(), "switch to them" in dialog.seats.about.text()) == (False, True)
    mine.setCurrentIndex(mine.findText("Zoë"))
    person.click_button("Play")
    household = person.window.host.household
    assert list(map(household.key_of, person.sitting.members)) == ["", family["Bob"].person]
    assert {(each.name, each.picture) for each in person.table.shown.faces} == {
        ("Zoë", "owl"),
        ("Bob", "fox"),
    }
    person.screens.filing.new("cribbage")
    assert [each.currentText() for each in person.dialog.seats.boxes] == ["Zoë", "Bob"]


def test_someone_elses_save_is_restored_as_theirs(person, family, tmp_path):
    save_sitting(family.play("Bob", finished(1), 3, stake=10), tmp_path / "bob.cardtable")
    person.start(file=tmp_path / "bob.cardtable")
    assert "belongs to Bob" in person.dialog.text()
    person.click_button("Switch")
    assert (person.window.host.settings.names[0], person.sitting.assisted) == ("Bob", False)


def test_back_up_and_bring_in_on_another_computer(person, family, tmp_path, monkeypatch):
    family.play("Bob", finished(1))
    family.household.switch_to(VISITOR)
    person.start().window.menus.back_up.trigger()
    person.name_file(tmp_path / "all")
    where = f"“all.cardtable-backup”. It is in the folder “{tmp_path.name}”."
    assert where in person.wait_for_dialog().text()
    monkeypatch.setenv("CARDTABLE_HOME", str(tmp_path / "new"))
    for summary in ("Finished games added: 1", "here already"):
        person.start(file=tmp_path / "all.cardtable-backup").wait_for_dialog()
        assert "Zoë" in [each.text() for each in person.dialog.findChildren(QLabel)]
        person.click_button("Bring It In")
        assert summary in person.wait_for_dialog().text()
        assert "Bringing in" not in person.prompt
    assert faces(person) == ["Zoë is playing", "Switch to Bob", "Switch to Visitor"]
    assert not list(Home().folder.glob("*.tmp"))


def test_a_foreign_file_is_refused_with_the_cause(person, tmp_path):
    (tmp_path / "letter").write_text("Dear Zoë")
    person.start().window.menus.bring_in.trigger()
    person.name_file(tmp_path / "letter")
    assert "not a Card Table backup" in person.wait_for_dialog().text()


@pytest.mark.parametrize("damage", [b"\xee" * 9000, None])
def test_a_copy_is_kept_after_a_game_and_offered_after_damage(person, family, data_folder, damage):
    family.play("Bob", best_played(0), stake=20)
    family.play("Zoë", finished(1), len(finished(1).moves) - 1, assisted=True)
    person.start(kind="solitaire").play(finished(1).moves[-1])
    person.wait_for(person.window.backups.automatic.newest_first)
    before, path = family.holdings(), data_folder / "results.sqlite"
    if damage:
        path.write_bytes(damage)
        person.start()
    else:
        path.unlink()
        person.screens.play("solitaire", 5)
    assert "kept a copy" in person.wait_for_dialog().text()
    person.click_button("Bring It Back")
    assert "Finished games added: 2" in person.wait_for_dialog().text()
    assert family.holdings() == before


def test_an_upgrade_is_followed_by_a_backup(person, data_folder):
    shutil.copytree(FIXTURES / "release-1.0.0", data_folder)
    assert person.start().sitting
    person.wait_for(person.window.backups.automatic.newest_first)
    assert QApplication.activeModalWidget() is None
