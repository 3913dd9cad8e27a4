"""One bad value costs only itself, and what a later release can read is taken back."""

import errno
import json
import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from cardtable import load, save
from cardtable.storage import files, saves, schema, settings
from cardtable.storage.autosaves import Autosaves
from cardtable.storage.database import copy_database
from cardtable.storage.home import Home, Remedy
from cardtable.storage.results import Results
from cardtable.storage.settings import Settings, load_settings, save_settings
from tests.games import best_played, cut_short, finished, sitting_of
from tests.storage.test_chips import staked
from tests.storage.test_old_files import FIXTURES

CHOSEN = Settings(
    speed="slow",
    names=("Zoë", "", "Al", ""),
    options={"euchre": {"target": 7, "benny": True}},
    stakes={"euchre": 20, "cribbage": 50},
    recent_files=["a", "b"],
)


def remedies(home):
    return [notice.remedy for notice in home.take_notices()]


@pytest.mark.parametrize(
    "wrong",
    [
        {"volume": 101},
        {"felt": "tartan", "sound": "yes"},
        {"names": ["Zoë", 5, "Al", None]},
        {"options": {"euchre": {"target": 7, "benny": True, "odd": []}, "poker": 3}},
        {"stakes": {"euchre": 20, "solitaire": "all", "cribbage": 50}},
        {"recent_files": ["a", 0, "b"]},
    ],
    ids=lambda wrong: next(iter(wrong)),
)
def test_one_bad_setting_costs_no_other(home, wrong):
    save_settings(home, CHOSEN)
    path = home.folder / "settings.json"
    spoilt = json.dumps(json.loads(path.read_bytes()) | wrong)
    path.write_text(spoilt)
    assert load_settings(home) == CHOSEN
    (notice,) = home.take_notices()
    assert (notice.remedy, notice.moved_to.read_text()) == (Remedy.MENDED, spoilt)
    assert (load_settings(home), remedies(home)) == (CHOSEN, [])


def fill(home, games):
    results = Results(home)
    for number in range(games):
        results.note(sitting_of(finished(number), f"game-{number}"))
    return home.folder / "results.sqlite"


def identities(results):
    return [each.identity for each in reversed(results.finished())]


@pytest.mark.parametrize(
    ("statement", "lost"),
    [
        ("UPDATE games SET furthest = 'far' WHERE identity = 'game-1'", []),
        ("UPDATE statistics SET cost = 'much'", []),
        ("INSERT INTO hall_of_fame VALUES (NULL, 1, 1, 'out', '')", []),
        ("DROP TABLE stakes", []),
        ("UPDATE results SET assisted = 'no' WHERE identity = 'game-1'", ["game-1"]),
    ],
)
def test_one_odd_row_costs_no_other(home, statement, lost):
    with closing(sqlite3.connect(fill(home, 3))) as connection:
        connection.executescript(statement)
    results = Results(home)
    kept = [each for each in ("game-0", "game-1", "game-2") if each not in lost]
    assert identities(results) == kept
    results.statistics.catch_up()
    # A game whose save is lost still counts in the statistics.
    assert [each.identity for each in results.statistics.records()] == sorted(kept + lost)
    assert remedies(home) == [Remedy.MENDED]
    assert (identities(Results(home)), remedies(home)) == (kept, [])


def test_a_spoilt_page_costs_only_the_games_on_it(home):
    path = fill(home, 30)
    data = bytearray(path.read_bytes())
    page = data.index(b'"identity": "game-15"') // 4096 * 4096
    on_it = data[page : page + 4096].count(b'"identity"')
    data[page : page + 4096] = b"\xee" * 4096
    path.write_bytes(data)
    kept = identities(Results(home))
    assert len(kept) == 30 - on_it >= 25
    assert (kept[0], kept[-1]) == ("game-0", "game-29")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b"CREATE INDEX games_by_deal", b"CRE\xffTE INDEX games_by_deal"),
        (b"indexgames_by_deal", b"ind\xffxgames_by_deal"),
    ],
)
def test_a_byte_that_is_not_text_is_mended_with_the_file_closed(home, monkeypatch, old, new):
    path = fill(home, 3)
    path.write_bytes(path.read_bytes().replace(old, new))

    def replace_as_windows_does(source, target, real=os.replace):
        assert path.resolve() not in {each.resolve() for each in Path("/proc/self/fd").glob("*")}
        real(source, target)

    if os.name != "nt":  # where the system refuses by itself
        monkeypatch.setattr(os, "replace", replace_as_windows_does)
    assert identities(Results(home)) == ["game-0", "game-1", "game-2"]
    assert remedies(home) == [Remedy.MENDED]


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE statistics SET finished = CAST(x'32ff' AS TEXT) WHERE identity = 'game-1'",
        # The row moves while SQLite knows of no index, so the index points at nothing.
        """PRAGMA writable_schema = ON;
        CREATE TEMP TABLE kept AS SELECT * FROM sqlite_master WHERE name = 'statistics_by_person';
        DELETE FROM sqlite_master WHERE name = 'statistics_by_person';
        PRAGMA writable_schema = RESET;
        UPDATE statistics SET rowid = 99 WHERE identity = 'game-2';
        PRAGMA writable_schema = ON;
        INSERT INTO sqlite_master SELECT * FROM kept""",
    ],
    ids=["text", "index"],
)
def test_damage_that_the_quick_check_misses_is_mended_when_it_is_met(home, statement):
    with closing(sqlite3.connect(fill(home, 3))) as connection:
        connection.executescript(statement)
    Results(home).finished()
    assert remedies(home) == [Remedy.MENDED]
    # A row of statistics that was lost is worked out again from its save.
    assert sorted(identities(Results(home))) == ["game-0", "game-1", "game-2"]


def test_sqlite_is_opened_as_python_3_15_demands(home, monkeypatch, tmp_path):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda path, **named: connect(path, **named))
    copy_database(fill(home, 1), tmp_path / "results.sqlite")
    assert identities(Results(Home(tmp_path))) == ["game-0"]


def test_a_file_cut_short_gives_up_what_it_has(home):
    path = fill(home, 30)
    path.write_bytes(path.read_bytes()[:-4096])
    assert len(identities(Results(home))) >= 25


def test_newer_results_come_back_with_the_upgrade(home, monkeypatch):
    path = fill(home, 2)
    with monkeypatch.context() as older:
        older.setattr(schema, "VERSION", schema.VERSION - 1)
        for told in ([Remedy.SET_ASIDE], []):
            assert (Results(home).database.run("SELECT * FROM results"), remedies(home)) == (
                [],
                told,
            )
    # The first release plays on, in a file of its own.
    shutil.copy(FIXTURES / "release-1.0.0/results.sqlite", path)
    for told in ([Remedy.TAKEN_BACK], []):
        results = Results(home)
        assert sorted(identities(results)) == ["game-0", "game-1", "match", "short", "silver"]
        assert (results.chips.bankroll(), remedies(home)) == (954, told)


def test_a_stake_in_one_file_is_settled_by_its_result_in_another(home):
    sitting = staked(Results(home), best_played(0), 20)
    (home.folder / "results.sqlite").rename(aside := home.folder / "aside")
    Results(home).note(sitting)
    aside.rename(home.folder / "results-set-aside-1.sqlite")
    results = Results(home)
    results.settle_finished()
    assert (results.chips.bankroll(), remedies(home)) == (1008, [Remedy.TAKEN_BACK])


def test_results_that_the_last_release_threw_out_for_one_row_come_back(home):
    path = fill(home, 2)
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript("UPDATE games SET furthest = 'far' WHERE identity = 'game-0'")
    path.rename(home.folder / "results-set-aside-1.sqlite")
    assert identities(Results(home)) == ["game-0", "game-1"]


def test_newer_settings_come_back_with_the_upgrade(home, monkeypatch):
    with monkeypatch.context() as newer:
        newer.setattr(settings, "VERSION", 2)
        save_settings(home, CHOSEN)
    meanwhile = load_settings(home)
    assert (meanwhile, remedies(home)) == (Settings(), [Remedy.SET_ASIDE])
    meanwhile.speed, meanwhile.stakes = "fast", {"euchre": 10}
    save_settings(home, meanwhile)
    monkeypatch.setattr(settings, "VERSION", 2)
    for told in ([Remedy.TAKEN_BACK], []):
        found = load_settings(home)
        assert (found.speed, found.names) == ("fast", CHOSEN.names)
        assert (found.stakes, remedies(home)) == ({"euchre": 10, "cribbage": 50}, told)


@pytest.mark.parametrize("has_played_since", [False, True])
def test_a_newer_game_comes_back_with_the_upgrade(home, monkeypatch, has_played_since):
    first, second = (sitting_of(cut_short(finished(seed), 3)) for seed in (1, 2))
    autosaves = Autosaves(home)
    with monkeypatch.context() as newer:
        newer.setattr(saves, "FIRST_VERSION", 99)
        autosaves.save(first)
    assert (autosaves.load("solitaire"), autosaves.load("solitaire")) == (None, None)
    if has_played_since:
        autosaves.save(second)
    monkeypatch.setattr(saves, "VERSION", 99)
    for _ in range(2):
        autosaves = Autosaves(Home())
        waiting = [autosaves.load("solitaire"), *autosaves.displaced_games().values()]
        assert waiting == ([second, first] if has_played_since else [first])


@pytest.fixture
def held(monkeypatch):
    """Make a method of Path fail so many times, as it does while Windows' antivirus looks."""
    waits = []
    monkeypatch.setattr(files.time, "sleep", waits.append)

    def hold(method, times, code=32):
        real, left = getattr(Path, method), iter(range(times))

        def act(path, *arguments, **options):
            if next(left, None) is None:
                return real(path, *arguments, **options)
            error = PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
            error.winerror = code
            raise error

        monkeypatch.setattr(Path, method, act)
        return waits

    return hold


@pytest.mark.parametrize("code", [5, 32])
def test_a_file_held_for_a_moment_is_written(held, tmp_path, code):
    held("replace", 5, code)
    save(finished(1), tmp_path / "game")
    assert load(tmp_path / "game") == finished(1)


def test_a_file_held_for_a_moment_is_read_and_removed(held, home):
    sitting, autosaves = sitting_of(cut_short(finished(1), 3)), Autosaves(home)
    autosaves.save(replace(sitting))
    held("open", 3)
    assert autosaves.load("solitaire") == sitting
    held("unlink", 3)
    autosaves.remove("solitaire")
    assert (autosaves.kinds(), remedies(home)) == ([], [])


def test_a_file_held_for_over_a_second_is_said_to_be_in_use(held, tmp_path):
    save(finished(1), tmp_path / "game")
    waits = held("replace", 99)
    with pytest.raises(OSError, match="game") as failure:
        save(finished(2), tmp_path / "game")
    assert (failure.value.errno, sum(waits)) == (errno.EBUSY, pytest.approx(1))
    assert load(tmp_path / "game") == finished(1)
    assert not list(tmp_path.glob("*.tmp"))
