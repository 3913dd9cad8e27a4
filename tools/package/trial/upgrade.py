"""Installing over an earlier release that is running, and has a year of games in its folder."""

import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import cardtable
from cardtable.storage.saves import load_sitting
from tools.package.about import ROOT
from tools.package.trial import games, study
from tools.package.trial.program import KINDS, Program, System
from tools.package.trial.screen import Screen, expect, wait_for

# Release 1.0.0's own code stored these 211 games, with their stakes and the hall of fame.
WELL_USED = ROOT / "tests/fixtures/release-1.0.0-well-used.zip"
_TITLES = {"solitaire": "Solitaire Cribbage", "cribbage": "Cribbage", "euchre": "Euchre"}
_RECORDS = (
    "SELECT identity, kind, finished, assisted, save FROM results",
    "SELECT identity, kind, seed, furthest, trail, assisted FROM games",
    "SELECT identity, total, counts, state, initials FROM hall_of_fame",
    "SELECT identity, stake, set_aside, net FROM stakes",
    "SELECT identity, level FROM statistics",
)


class _Belongings(NamedTuple):
    records: list[set[object]]
    games: dict[Path, object]  # under way, put aside and saved
    settings: dict[str, object]


def fill_data_folder(system: System) -> None:
    shutil.unpack_archive(WELL_USED, system.data)


def try_out(
    screen: Screen, system: System, install_over: Callable[[Program], None], portable: Path
) -> None:
    """`install_over` leaves the earlier program ended, and the files of `portable` installed."""
    system.open_shortcut()
    earlier = _at_table(screen, system, "")
    for kind in KINDS:
        _turn_to(earlier, kind, "before")
        games.take_a_turn(earlier, kind)
        earlier.name_file("ctrl+s", "Save the Game", f"My {kind}")
        earlier.wait_for_table()
    _photograph_records(earlier, "before")
    before = _belongings(earlier)
    install_over(earlier)
    _check_files(system.program_folder, portable)

    system.open_shortcut()
    program = _at_table(screen, system, "My euchre")
    for kind in KINDS:
        system.open_file(system.documents / f"My {kind}.cardtable")
        screen.wait_for_window(f"My {kind}", start=True)
        screen.photograph(f"after-{kind}")
    _photograph_records(program, "after")
    _compare(before, _belongings(program))
    for kind in KINDS:
        _turn_to(program, kind, "resumed")
        games.take_a_turn(program, kind)
        sitting = load_sitting(system.data / f"autosave/{kind}.cardtable")
        expect(sitting.stake and not sitting.assisted, f"{kind} goes on, unassisted, for its stake")
    program.change("after-title", "ctrl+g")
    study.practice(program)
    program.quit()


def _at_table(screen: Screen, system: System, title: str) -> Program:
    wait_for(lambda: screen.title().endswith("Card Table"), "the program's window")
    screen.wait_for_window(title, start=True)
    return Program(screen, system, by_mouse=False)


def _turn_to(program: Program, kind: str, when: str) -> None:
    """A second launch hands its request to the program that is running."""
    program.system.start_program("--game", kind).wait()
    screen, title = program.screen, _TITLES[kind]
    wait_for(lambda: title in screen.title().replace(" - ", " — ").split(" — "), title)
    screen.settle(1)
    screen.photograph(f"{when}-{kind}-table")


def _photograph_records(program: Program, when: str) -> None:
    program.visit(f"{when}-settings", "ctrl+comma", "Settings")
    program.visit(f"{when}-statistics", "alt+c s", "Statistics")


def _belongings(program: Program) -> _Belongings:
    system = program.system
    files = [*system.data.glob("*/*.cardtable"), *system.documents.glob("*.cardtable")]
    return _Belongings(
        [set(program.rows(query)) for query in _RECORDS],
        {file: cardtable.load(file) for file in files},
        json.loads((system.data / "settings.json").read_bytes()),
    )


def _compare(before: _Belongings, after: _Belongings) -> None:
    results, _, entries, stakes, _ = map(len, before.records)
    kept = f"{results} results, {entries} games in the hall of fame's record and {stakes} stakes"
    expect(before.records == after.records, f"{kept} are as they were")
    expect(before.games == after.games, f"{len(before.games)} unfinished games are at their moves")
    # The length of a match has moved.
    length = before.settings.pop("match_length")
    wanted = before.settings | {"match_lengths": {"cribbage": length}}
    changed = [name for name, value in wanted.items() if after.settings[name] != value]
    expect(not changed, f"{len(wanted)} settings are as they were{_but(changed)}")


def _check_files(installed: Path, portable: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(portable, folder)
        (shipped,) = Path(folder).iterdir()
        found, wanted = _contents(installed), _contents(shipped)
    wrong = sorted(name for name in found | wanted if found.get(name) != wanted.get(name))
    expect(not wrong, f"its {len(found)} files are the new release's, with no other{_but(wrong)}")


def _but(exceptions: list[str]) -> str:
    return f" (see {', '.join(exceptions)})" if exceptions else ""


def _contents(folder: Path) -> dict[str, bytes]:
    """The program's own files, without those that only one kind of package has."""
    files = (path for path in folder.rglob("*") if path.is_file())
    named = {path.relative_to(folder).as_posix(): path for path in files}
    extras = ("Uninstall.exe", "add-to-menu.sh", "share/")
    return {name: path.read_bytes() for name, path in named.items() if not name.startswith(extras)}
