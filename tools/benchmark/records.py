"""How reading grows with what is stored: a long save, and a large household's finished games."""

import sqlite3
import statistics
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from cardtable import computer_player, new_game
from cardtable.play.bringing_in import bring_in, likely_matches
from cardtable.play.keeper import Keeper
from cardtable.rules.game import play_all
from cardtable.rules.ruleset import KINDS
from cardtable.storage.backup import BackupWriter, read_backup
from cardtable.storage.database import FILE_NAME
from cardtable.storage.home import Home
from cardtable.storage.household import FIRST_PERSON, Household
from cardtable.storage.results import Results
from cardtable.storage.saves import decode_sitting, encode_sitting
from cardtable.storage.sitting import Sitting
from cardtable.ui.coach.statistics import StatisticsDialog
from cardtable.ui.platform.host import Host

MANY, PEOPLE = 100_000, 10


def median_ms(work: Callable[[], object], runs: int) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def store_games(folder: Path, number: int, people: int) -> None:
    """One real game of each kind, and copies of their rows shared evenly among the people."""
    household = Household(home := Home(folder))
    keys = [FIRST_PERSON, *(household.welcome(f"Player {n}", "") for n in range(1, people))]
    household.switch_to(FIRST_PERSON)
    results = Results(home, household=household)
    for kind in KINDS:
        game, player = new_game(kind, seed=1), computer_player(kind, "club")
        while game.to_move is not None:
            game = game.play(player.choose(game.view(game.to_move)))
        results.note(Sitting(game, kind))
        results.statistics.grade(kind, 0, 50, 0.5)
    results.database.run("INSERT INTO hall_of_fame VALUES ('solitaire', 50, 13, 'out', '')")
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection, connection:
        connection.row_factory = sqlite3.Row
        for table in ("games", "terms", "results", "hall_of_fame", "statistics"):
            rows = [dict(row) for row in connection.execute(f"SELECT * FROM {table}")]
            copies = (
                row | {"identity": f"{n}-{row['identity']}", "person": keys[n % people]}
                for n in range(number // len(KINDS))
                for row in rows
            )
            columns = ", ".join(f":{name}" for name in rows[0])
            connection.executemany(f"INSERT INTO {table} VALUES ({columns})", copies)
    # The program checks a file that another has written to, once, and a player's never is.
    results.is_finished("")


def _passed_out(hands: int) -> bytes:
    game = play_all(new_game("euchre", seed=1), ["deal", *["pass"] * 8] * hands)
    return encode_sitting(Sitting(game, "long"))


def measure(runs: int) -> None:
    usual, long = _passed_out(35), _passed_out(350)
    one, ten = (
        median_ms(lambda: decode_sitting(usual), runs),
        median_ms(lambda: decode_sitting(long), runs),
    )
    print(f"loading 315 moves {one:.0f} ms; 3,150 moves {ten:.0f} ms, {ten / one:.1f}x")
    _ = QApplication.instance() or QApplication([])
    baseline = 0.0
    for games, people in ((30, 1), (MANY, PEOPLE), (MANY, 1)):
        with tempfile.TemporaryDirectory() as folder:
            store_games(Path(folder, "here"), games, people)
            host, window = Host(Home(Path(folder, "here"))), QWidget()
            opening = max(median_ms(partial(_open, window, host, kind), runs) for kind in KINDS)
            baseline = baseline or opening
            print(
                f"{games} games among {people}: statistics open in {opening:.0f} ms,"
                f" {opening / baseline:.1f}x"
            )
            if people > 1:
                _move(host.household, Path(folder))


def _open(window: QWidget, host: Host, kind: str) -> None:
    dialog = StatisticsDialog(window, host, kind)
    dialog.grab()
    dialog.setParent(None)


def _move(household: Household, folder: Path) -> None:
    path, other = folder / "backup", Household(Home(folder / "there"))
    keeper_of = cache(lambda key: Keeper(other.home, household=other, person=key))
    writing = median_ms(lambda: BackupWriter(household).write(path), 1)
    start = time.perf_counter()
    with closing(read_backup(path, folder)) as backup:
        checking = 1000 * (time.perf_counter() - start)
        merging = median_ms(lambda: bring_in(backup, likely_matches(other, backup), keeper_of), 1)
    print(
        f"  backup written in {writing:.0f} ms, checked in {checking:.0f}, merged in {merging:.0f}"
    )
