"""What a household does besides playing. Each begins at the window, with no dialog open."""

from contextlib import suppress
from pathlib import Path
from random import Random

from cardtable.coach.practice.making import DRILLS
from cardtable.play.practice.progress import Standing
from cardtable.play.practice.rounds import puzzle_round
from cardtable.play.practice.table import PuzzleTable
from cardtable.storage.backup import SUFFIX
from cardtable.storage.household import FIRST_PERSON
from cardtable.storage.saves import NOTATION_SUFFIX
from cardtable.ui.practice.offers import Offers
from cardtable.ui.shell.window import Window
from tools.stress.bench import Bench, move_at_random
from tools.stress.mixes import in_notation

_NAMES = ("Ann", "<b>Bob</b>", "Zoë & 游戏")


def set_a_puzzle(window: Window, chance: Random) -> PuzzleTable:
    window.practice.show_home(kind := chance.choice(list(DRILLS)))
    window.practice.start(puzzle_round(Standing.read(window.host.keeper), kind, None, None))
    assert window.screens.side and isinstance(window.screens.side.source, PuzzleTable)
    return window.screens.side.source


def open_imported(window: Window, chance: Random) -> None:
    """The file is left in the current folder."""
    path = Path.cwd() / f"club{NOTATION_SUFFIX}"
    path.write_bytes(in_notation(chance))
    window.screens.filing.restore(path)
    replay = window.screens.replay
    assert replay and replay.source.original.is_imported
    replay.source.go_to(chance.randrange(replay.source.last))


class Errands:
    def __init__(self, rig: Bench, chance: Random) -> None:
        self._window, self._host, self._chance = rig.window, rig.host, chance
        added = [rig.host.household.welcome(name, "owl") for name in _NAMES]
        self._people = [FIRST_PERSON, *added]
        self.every = (
            self.practise,
            self.switch_person,
            self.back_up,
            self.watch,
            self.answer_a_puzzle,
            self.watch_imported,
        )

    def practise(self) -> None:
        if self._window.menus.coach.practice.isEnabled():
            self._window.practice.show_home(kind := self._chance.choice(list(DRILLS)))
            offers = Offers(Standing.read(self._host.keeper), kind).all()
            self._window.practice.begin(self._chance.choice(offers).activity)

    def answer_a_puzzle(self) -> None:
        if self._window.menus.coach.practice.isEnabled():
            move_at_random(set_a_puzzle(self._window, self._chance), self._chance)

    def watch_imported(self) -> None:
        open_imported(self._window, self._chance)

    def switch_person(self) -> None:
        self._host.switch_to(self._chance.choice(self._people))

    def back_up(self) -> None:
        """Or bring in the one made earlier."""
        path = Path.cwd() / f"family{SUFFIX}"
        if path.exists() and self._chance.random() < 0.6:
            self._window.screens.filing.restore(path)
        else:
            self._window.backups.back_up(path)

    def watch(self) -> None:
        """The game that this person last finished."""
        results = self._host.keeper.results
        with suppress(IndexError):
            self._window.screens.watch(results.finished_game(results.finished()[0].identity))
