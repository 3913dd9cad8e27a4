import os
import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

from cardtable.storage import database, migrations, schema
from cardtable.storage.home import Home, Remedy
from cardtable.storage.household import Household
from cardtable.storage.results import Results
from tests.games import finished, sitting_of
from tests.storage.test_old_files import FIXTURES

RELEASED = FIXTURES / "release-1.0.0"


def rows_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return [*connection.iterdump(), schema.version_of(connection)]


def figures(home):
    results = Results(home)
    scores = [each.tally["score"] for each in results.statistics.records()]
    return scores, results.chips.bankroll(), home.take_notices()


@pytest.mark.parametrize("folder", ["version-1", "version-2", "release-1.0.0"])
def test_a_copy_is_taken_first_and_the_tables_end_as_a_new_files_do(home, folder):
    shutil.copytree(FIXTURES / folder, home.folder)
    for _ in range(2):
        Results(home).chips.bankroll()
    (copy,) = (home.folder / "backups").iterdir()
    assert rows_of(copy) == rows_of(FIXTURES / folder / "results.sqlite")
    with closing(sqlite3.connect(home.folder / "results.sqlite")) as connection:
        assert schema.check(connection) == schema.VERSION
        for table, columns in schema.tables_at(schema.VERSION).items():
            found = connection.execute("SELECT name FROM pragma_table_info(?)", (table,))
            assert [name for (name,) in found] == list(columns)


def test_the_first_releases_games_are_the_first_persons_under_their_own_rules(home):
    shutil.copytree(RELEASED, home.folder)
    household = Household(home)
    newcomer = Results(home, household.welcome("Ann", "fox"), household)
    assert (newcomer.finished(), newcomer.chips.bankroll()) == ([], 1000)
    assert household.database.run("SELECT identity, person, rules FROM statistics") == [
        ("silver", "", "{}"),
        ("short", "", '{"target": 5}'),
        ("match", "", '{"target": 61}'),
    ]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="it kills a forked copy")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_at_any_statement_loses_nothing(tmp_path):
    for statement in count():
        home = Home(tmp_path / str(statement))
        shutil.copytree(RELEASED, home.folder)
        if (child := os.fork()) == 0:
            die_at(statement, home)
        was_killed = os.waitpid(child, 0)[1] != 0
        assert figures(home) == ([90, 6, 66], 954, [])
        if not was_killed:
            break
    assert statement > 15


def die_at(statement, home):
    left = iter(range(statement))

    def migrate(connection, start, end):
        connection.execute("PRAGMA cache_size = 1")  # so that half a step reaches the file
        connection.set_trace_callback(lambda text: next(left, None) is None and os._exit(9))
        migrations.migrate(connection, start, end)

    try:
        database.migrate = migrate
        Results(home).chips.bankroll()
    finally:
        os._exit(0)


def test_with_no_room_for_the_copy_the_file_is_left_as_it_was(home, full_disk):
    shutil.copytree(RELEASED, home.folder)
    make_room = full_disk()
    with pytest.raises(OSError, match="No space"):
        Results(home).chips.bankroll()
    assert rows_of(home.folder / "results.sqlite") == rows_of(RELEASED / "results.sqlite")
    make_room()
    assert figures(home) == ([90, 6, 66], 954, [])


def test_a_large_file_is_checked_again_only_if_something_else_has_changed_it(home, monkeypatch):
    monkeypatch.setattr(database, "ALWAYS_CHECKED_BYTES", 0)
    Results(home).note(sitting_of(finished(1)))
    checks, check = [], schema.check
    monkeypatch.setattr(schema, "check", lambda file: checks.append(file) or check(file))
    Results(home).note(sitting_of(finished(2)))
    assert (len(Results(home).finished()), checks) == (2, [])
    with closing(sqlite3.connect(home.folder / "results.sqlite")) as connection:
        connection.executescript("UPDATE games SET furthest = zeroblob(9000)")
    assert len(Results(home).finished()) == 2
    assert [each.remedy for each in home.take_notices()] == [Remedy.MENDED]
