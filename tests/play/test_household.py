import pytest

from cardtable.bundle import bundled
from cardtable.present.pictures import picture_name
from cardtable.storage.hall_of_fame import HallOfFame
from cardtable.storage.household import PERSON_PICTURES, VISITOR, tidy_name
from cardtable.storage.sitting import Assist
from tests.games import best_played, cut_short, finished, played_out, sitting_of
from tests.play.evening import short_game
from tests.play.household import Computer
from tools.headless import WORDS


@pytest.fixture
def computer(data_folder):
    return Computer(data_folder, "Zoë", "Bob", "Cy")


def test_each_has_their_own_games_chips_and_settings(computer, data_folder):
    computer.play("Zoë", best_played(0), stake=20)
    computer.play("Zoë", finished(1), 3)
    computer.play("Bob", finished(2), 4, stake=50)
    computer["Bob"].settings.text_size = 150
    computer["Bob"].store_settings()
    assert computer.holdings() == {
        "Zoë": (1, 1008, [(1, 3)]),
        "Bob": (0, 950, [(2, 4)]),
        "Cy": (0, 1000, []),
    }
    assert [computer.restarted()[name].settings.text_size for name in ("Zoë", "Bob")] == [100, 150]
    assert (data_folder / "autosave/solitaire.cardtable").exists()


def test_each_has_a_first_try_at_the_same_cards_and_all_share_the_hall(computer):
    computer.play("Zoë", best_played(0))
    again = sitting_of(cut_short(finished(0), 0))
    assert [computer[name].why_assisted(again) for name in ("Zoë", "Bob")] == [
        Assist.PLAYED_BEFORE,
        None,
    ]
    computer.play("Bob", finished(0))
    for name in ("Bob", "Zoë"):
        hall = HallOfFame(computer.household.database, computer[name].person)
        hall.sign(hall.waiting(), name)
        assert hall.waiting() is None
    assert [each.initials for each in hall.best()] == ["Zoë", "Bob"]


def test_a_game_among_several_counts_for_each_and_for_no_visitor(computer):
    game = played_out(short_game("euchre"))
    bob, cy = (computer.household.identities_of(computer[name].person)[0] for name in ("Bob", "Cy"))
    computer.play("Zoë", game, people=(0, 1, 2), members=(bob, cy, "", ""))
    results = {name: computer[name].results for name in ("Zoë", "Bob", "Cy")}
    scores = [
        [each.tally.get("score", 0) for each in own.statistics.records()]
        for own in results.values()
    ]
    assert scores == [[], [game.scores[0]], [game.scores[1]]]
    assert [len(each.finished()) for each in results.values()] == [1, 1, 1]
    assert computer["Cy"].why_assisted(sitting_of(short_game("euchre"))) is Assist.PLAYED_BEFORE


def test_a_game_shared_while_the_disk_was_full_still_counts_for_each(computer, full_disk):
    make_room = full_disk()
    members = tuple(
        computer.household.identities_of(key)[0] for key in ("", computer["Bob"].person)
    )
    make_room()
    game = played_out(short_game("cribbage"))
    computer.play("Bob", game, 1, people=(0, 1), members=members)
    again = computer.restarted()
    again.play_on("Bob", game)
    assert [games for games, _, _ in again.holdings().values()] == [1, 1, 0]


def test_a_switch_that_could_not_be_stored_is_stored_later(computer, full_disk):
    make_room = full_disk()
    with pytest.raises(OSError, match="space"):
        computer.household.switch_to(computer["Bob"].person)
    make_room()
    computer["Bob"].catch_up()
    assert computer.restarted().household.playing == computer["Bob"].person


def test_a_start_with_the_drive_away_forgets_nobody(computer, data_folder):
    (identity,) = computer.household.identities_of("")
    computer.household.remove(computer["Cy"].person)
    away = data_folder.rename(data_folder.with_name(f"{data_folder.name} away"))
    blind = computer.restarted()
    away.rename(data_folder)
    (another,) = blind.household.identities_of("")
    household = computer.restarted().household
    assert (household.key_of(identity), household.key_of(another)) == ("", "")
    assert [each.name for each in household.people()] == ["Zoë", "Bob"]


def test_removal_can_be_undone_after_a_restart(computer):
    computer.play("Zoë", finished(1), 3)
    before = computer.holdings()
    computer.household.remove("")
    household = computer.restarted().household
    assert [each.name for each in household.people()] == ["Bob", "Cy"]
    assert household.person(household.playing).name == "Bob"
    household.bring_back("")
    assert [each.name for each in computer.restarted().household.people()] == ["Zoë", "Bob", "Cy"]
    assert computer.holdings() == before


def test_a_visitor_plays_without_being_added(data_folder):
    computer = Computer(data_folder, "Zoë")
    assert not computer.household.has_several
    computer.household.switch_to(VISITOR)
    computer.keeper_of(VISITOR).begin(sitting_of(finished(1)))
    again = computer.restarted()
    assert (again.household.playing, again.household.has_several) == (VISITOR, True)
    assert again.holdings() == {"Zoë": (0, 1000, [])}
    assert len(again.keeper_of(VISITOR).results.finished()) == 1


@pytest.mark.parametrize("damage", [b"", b"{", b'{"format": "cardtable-household", "version": 9}'])
def test_a_spoilt_list_loses_nobody(computer, data_folder, damage):
    computer.play("Bob", finished(1))
    before = computer.holdings()
    (data_folder / "household.json").write_bytes(damage)
    assert computer.holdings() == before


def test_a_change_that_cannot_be_stored_is_not_made(computer, full_disk):
    household, before = computer.household, computer.household.people()
    full_disk()
    for change in (
        lambda: household.welcome("Di", "cat"),
        lambda: household.rename("", "Di", "cat"),
        lambda: household.remove(""),
    ):
        with pytest.raises(OSError, match="No space"):
            change()
    assert household.people() == before == computer.restarted().household.people()


@pytest.mark.parametrize(
    ("typed", "name"),
    [(" Zoe\u0308\n", "Zoë"), ("\u202eAl\t\x00B", "Al B"), ("می\u200cنا 👩‍🦳", "می\u200cنا 👩‍🦳")],
)
def test_a_name_is_one_plain_line(typed, name):
    assert tidy_name(typed) == name


def test_each_picture_is_drawn_and_named():
    drawn = sorted(each.stem for each in bundled("resources/people").iterdir())
    assert drawn == sorted(PERSON_PICTURES)
    assert len({picture_name(each, WORDS) for each in PERSON_PICTURES}) == len(drawn)
