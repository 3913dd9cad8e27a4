import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from itertools import count
from random import Random
from zipfile import ZipFile

import pytest

from cardtable.play.bringing_in import Gains
from cardtable.rules.cribbage.match import CribbageMatch
from cardtable.rules.reasons import Refusal
from cardtable.storage import backup
from cardtable.storage.automatic_backups import KEPT, AutomaticBackups
from cardtable.storage.backup import BackupWriter
from cardtable.storage.hall_of_fame import HallOfFame
from tests.games import best_played, cut_short, finished, played_out
from tests.play.evening import short_game
from tests.play.household import Computer
from tests.storage.test_old_files import FIXTURES

NOTHING = Gains(0, 0, 0)


@pytest.fixture
def old(tmp_path):
    computer = Computer(tmp_path / "old", "Zoë", "Bob")
    computer.play("Zoë", best_played(0), stake=20)
    computer.play("Zoë", finished(1), 3)
    computer.play("Zoë", finished(2), 4, stake=10)
    computer.play("Bob", finished(3))
    computer["Zoë"].settings.felt = "wine"
    hall = HallOfFame(computer.household.database)
    hall.sign(hall.waiting(), "ZZ")
    return computer


@pytest.fixture
def new(tmp_path):
    return Computer(tmp_path / "new")


def files_of(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_everybody_moves_to_a_new_computer_once_however_often(old, new):
    assert new.bring_in(old.back_up()) == Gains(1, 2, 2)
    assert (
        new.holdings()
        == old.holdings()
        == {"Zoë": (1, 998, [(2, 4), (1, 3)]), "Bob": (1, 1000, [])}
    )
    assert (new["Zoë"].person, new["Zoë"].settings.felt, new["Bob"].settings.picture) == (
        "",
        "wine",
        "fox",
    )
    assert [each.initials for each in HallOfFame(new.household.database).best()] == ["ZZ"]
    new["Zoë"].settings.felt = "green"
    new.household.rename(new["Bob"].person, "Robert", "dog")
    before = new.holdings()
    assert [new.bring_in(old.back_up()), new.bring_in(new.back_up())] == [NOTHING, NOTHING]
    assert (new.holdings(), new["Zoë"].settings.felt) == (before, "green")
    assert old.bring_in(new.back_up()) == NOTHING


def test_what_was_there_stays(old, tmp_path):
    used = Computer(tmp_path / "used", "Al", "ZOË")
    used.play("Al", finished(4))
    used.play("ZOË", best_played(5), stake=10)
    used.play("ZOË", finished(6), 5)
    chips = used["ZOË"].results.chips.bankroll()
    used["ZOË"].settings.felt = "blue"
    assert used.bring_in(old.back_up()) == Gains(1, 2, 2)
    found = used.holdings()
    assert (found["Al"], found["Bob"]) == ((1, 1000, []), (1, 1000, []))
    games, bankroll, (waiting, *aside) = found["ZOË"]
    assert (games, bankroll, waiting, sorted(aside)) == (2, chips - 2, (6, 5), [(1, 3), (2, 4)])
    assert used["ZOË"].settings.felt == "blue"


def test_a_namesake_who_is_someone_else_is_told_apart(old, tmp_path):
    used = Computer(tmp_path / "used", "Bob")
    used.bring_in(old.back_up(), [None, None])
    assert {name: games for name, (games, _, _) in used.holdings().items()} == {
        "Bob": 0,
        "Zoë": 1,
        "Bob 2": 1,
    }
    assert old.bring_in(used.back_up(), None) == Gains(1, 0, 0)


def test_a_game_goes_back_and_forth_and_settles_once(old, new):
    new.bring_in(stale := old.back_up("stale"))
    new.play_on("Zoë", cut_short(finished(2), 9))
    assert (new.bring_in(stale), old.bring_in(new.back_up())) == (NOTHING, Gains(0, 0, 1))
    assert old.holdings()["Zoë"] == (1, 998, [(2, 9), (1, 3)])
    old.play_on("Zoë", finished(2))
    assert new.bring_in(old.back_up()) == Gains(0, 1, 0)
    assert new.bring_in(stale) == NOTHING
    assert new.holdings() == old.holdings()
    assert new.holdings()["Zoë"][::2] == (2, [(1, 3)])


def test_a_game_played_on_in_two_ways_stays_unassisted_here(old, new):
    new.bring_in(old.back_up())
    game = cut_short(finished(2), 5)
    new.play_on("Zoë", game.play(game.legal_moves()[0]))
    old.play_on("Zoë", cut_short(finished(2), 9))
    for _ in range(2):
        new.bring_in(old.back_up())
        games, chips, (waiting, *aside) = new.holdings()["Zoë"]
        assert (games, chips, waiting, sorted(aside)) == (1, 998, (2, 6), [(1, 3), (2, 9)])


def test_a_match_that_has_gone_on_is_not_put_back(old, new):
    first = old.play("Bob", played_out(short_game("cribbage")), match=CribbageMatch(7, 61))
    new.bring_in(stale := old.back_up("stale"))
    old["Bob"].begin(second := first.next_in_match(), keep_displaced=False)
    for path in (old.back_up(), stale):
        new.bring_in(path)
        assert new.holdings()["Bob"] == (2, 1000, [(second.game.seed, 0)])


def test_the_first_releases_folder_moves_whole(tmp_path, new):
    shutil.copytree(FIXTURES / "release-1.0.0", tmp_path / "released")
    released = Computer(tmp_path / "released")
    new.bring_in(released.back_up())
    assert new.holdings() == released.holdings()
    assert new.holdings()["Zoë"][:2] == (3, 954)


def test_a_backup_of_the_first_format_opens_whole(new):
    new.bring_in(FIXTURES / "backup-1.cardtable-backup")
    assert new.holdings() == {"Zoë": (1, 998, [(2, 4), (1, 3)]), "Bob": (1, 1000, [])}


def test_someone_removed_arrives_removed(old, new):
    old.household.remove(old["Bob"].person)
    new.bring_in(old.back_up())
    assert [each.is_removed for each in new.household.people(with_removed=True)] == [False, True]


def test_a_failure_at_any_write_loses_nothing_and_can_be_made_good(old, tmp_path, monkeypatch):
    path, real = old.back_up(), os.fsync
    for write in count():
        used = Computer(tmp_path / f"used {write}", "Zoë")
        used.play("Zoë", finished(6), 5)
        left = iter(range(write))
        with monkeypatch.context() as failing:
            failing.setattr(
                os, "fsync", lambda file, left=left: real(file if next(left, -1) >= 0 else 9999)
            )
            try:
                used.bring_in(path)
            except OSError:
                assert used.holdings()["Zoë"][2][0] == (6, 5)
            else:
                break
        used.restarted().bring_in(path)
        found = used.holdings()
        assert (list(found), found["Zoë"][:2], len(found["Zoë"][2])) == (
            ["Zoë", "Bob"],
            (1, 998),
            3,
        )
    assert write > 5


def rewritten(path, change):
    with ZipFile(path) as zipped:
        entries = {name: zipped.read(name) for name in zipped.namelist()}
    contents = json.loads(entries["backup.json"])
    change(entries, contents)
    with ZipFile(path, "w") as zipped:
        for name, data in (entries | {"backup.json": json.dumps(contents)}).items():
            zipped.writestr(name, data)


def with_statement(statement):
    def change(entries, contents):
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.deserialize(entries["results.sqlite"])
            connection.executescript(statement)
            entries["results.sqlite"] = connection.serialize()

    return lambda path: rewritten(path, change)


def with_contents(change):
    return lambda path: rewritten(path, lambda entries, contents: change(contents))


def with_entries(change):
    return lambda path: rewritten(path, lambda entries, contents: change(entries))


FAULTS = {
    "empty": (lambda path: path.write_bytes(b""), "is empty"),
    "text": (lambda path: path.write_text("Dear Zoë"), "not a Card Table backup"),
    "another zip": (lambda path: ZipFile(path, "w").close(), "not a Card Table backup"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-90]), "cut short"),
    "newer": (with_contents(lambda found: found.update(version=2)), "newer Card Table"),
    "newer results": (with_statement("PRAGMA user_version = 99"), "newer Card Table"),
    "odd row": (with_statement("UPDATE stakes SET net = 'all'"), "damaged"),
    "trigger": (
        with_statement("CREATE TRIGGER t AFTER INSERT ON games BEGIN SELECT 1; END"),
        "damaged",
    ),
    "no results": (with_entries(lambda found: found.pop("results.sqlite")), "damaged"),
    "spoilt results": (
        with_entries(lambda found: found.update({"results.sqlite": "x" * 999})),
        "damaged",
    ),
    "spoilt game": (with_entries(lambda found: found.update({"0/0.cardtable": "{"})), "damaged"),
    "a path": (
        with_contents(lambda found: found["people"][1].update(identities=["../../x"])),
        "wrong",
    ),
    "a crowd": (
        with_contents(lambda found: found.update(people=found["people"] * 101)),
        "too large",
    ),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(old, tmp_path, fault):
    spoil, cause = FAULTS[fault]
    spoil(path := old.back_up())
    before = files_of(tmp_path)
    with pytest.raises(Refusal, match=cause):
        old.bring_in(path)
    assert files_of(tmp_path) == before


def test_a_file_that_unpacks_to_too_much_is_refused(old, new, monkeypatch):
    path = old.back_up()
    monkeypatch.setattr(backup, "MAX_BYTES", path.stat().st_size + 1)
    with pytest.raises(Refusal, match="too large"):
        new.bring_in(path)


def test_any_changed_byte_is_refused_or_harmless(old, tmp_path):
    path, chance = old.back_up(), Random(1)
    sound, refused = path.read_bytes(), 0
    for _ in range(400):
        spoilt = bytearray(sound)
        spoilt[chance.choice([chance.randrange(len(sound)), -chance.randrange(1, 400)])] ^= (
            1 << chance.randrange(8)
        )
        path.write_bytes(spoilt)
        try:
            assert old.bring_in(path) == NOTHING
        except Refusal:
            refused += 1
    assert refused > 100
    assert not list(tmp_path.rglob("*.tmp"))


def test_nothing_in_it_reaches_outside_the_data_folder(old, new, tmp_path):
    def change(entries, contents):
        game = json.loads(entries.pop("0/0.cardtable"))
        game["sitting"]["file"] = str(tmp_path / "letter")
        entries["../../escaped"] = json.dumps(game)
        contents["people"][0]["games"][0] = "../../escaped"
        contents["people"][1]["key"] = "../elsewhere"

    rewritten(path := old.back_up(), change)
    before = files_of(tmp_path)
    new.bring_in(path)
    assert {
        each: data
        for each, data in files_of(tmp_path).items()
        if new.home.folder not in each.parents
    } == before
    assert new.restarted()["Zoë"].unfinished("solitaire").file is None


def test_a_failed_backup_leaves_the_earlier_one_whole(old, tmp_path, full_disk):
    old.back_up()
    before = files_of(tmp_path)
    full_disk()
    with pytest.raises(OSError, match="No space"):
        old.back_up()
    assert files_of(tmp_path) == before


def test_a_few_automatic_copies_are_kept(old):
    automatic, days = AutomaticBackups(old.home.folder), [date(2027, 1, n) for n in range(2, 9)]
    for day in (*days, date(2020, 1, 1)):
        assert automatic.is_due(day)
        automatic.make(BackupWriter(old.household), day)
        assert not automatic.is_due(day)
    kept = [each.stem[-2:] for each in automatic.newest_first()]
    assert (kept, len(kept)) == (["08", "07", "06", "05", "01"], KEPT)
