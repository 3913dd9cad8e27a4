"""What a household does besides playing. Each begins at the window, with no dialog open."""

from contextlib import suppress
from pathlib import Path
from random import Random

from cardtable.coach.practice.making import DRILLS
from cardtable.play.practice.progress import Standing
from cardtable.storage.backup import SUFFIX
from cardtable.storage.household import FIRST_PERSON
from cardtable.ui.practice.offers import Offers
from tools.stress.bench import Bench

_NAMES = ("Ann", "<b>Bob</b>", "Zoë & 游戏")


class Errands:
    def __init__(self, rig: Bench, chance: Random) -> None:
        self._window, self._host, self._chance = rig.window, rig.host, chance
        added = [rig.host.household.welcome(name, "owl") for name in _NAMES]
        self._people = [FIRST_PERSON, *added]
        self.every = (self.practise, self.switch_person, self.back_up, self.watch)

    def practise(self) -> None:
        if self._window.menus.coach.practice.isEnabled():
            self._window.practice.show_home(kind := self._chance.choice(list(DRILLS)))
            offers = Offers(Standing.read(self._host.keeper), kind).all()
            self._window.practice.begin(self._chance.choice(offers).activity)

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
