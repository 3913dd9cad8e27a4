"""A computer with people on it, run without a window."""

from dataclasses import replace
from functools import cache

from cardtable.play.bringing_in import bring_in, likely_matches
from cardtable.play.keeper import Keeper
from cardtable.rules.game import rewound
from cardtable.rules.ruleset import KINDS
from cardtable.storage.backup import BackupWriter, read_backup
from cardtable.storage.home import Home
from cardtable.storage.household import Household
from tests.games import sitting_of


class Computer:
    def __init__(self, folder, *names):
        self.home = Home(folder)
        self.household = household = Household(self.home)
        self.keeper_of = cache(lambda key: Keeper(self.home, household=household, person=key))
        if names:
            household.rename("", names[0], "owl")
        for name in names[1:]:
            household.welcome(name, "fox")

    def __getitem__(self, name):
        people = self.household.people(with_removed=True)
        return self.keeper_of(next(each.key for each in people if each.name == name))

    def restarted(self):
        return Computer(self.home.folder)

    def play(self, name, game, moves=None, **about):
        """From its start to its end, or else for so many moves."""
        sitting = replace(sitting_of(rewound(game, 0)), **about)
        self[name].begin(sitting)
        sitting.game = game if moves is None else rewound(game, moves)
        self[name].store(sitting)
        return sitting

    def play_on(self, name, game):
        sitting = self[name].unfinished(game.kind)
        sitting.game = game
        self[name].store(sitting)

    def back_up(self, name="backup"):
        path = self.home.folder.with_name(f"{self.home.folder.name} {name}")
        BackupWriter(self.household).write(path)
        return path

    def bring_in(self, path, matches=None):
        backup = read_backup(path, self.home.folder)
        try:
            return bring_in(
                backup, matches or likely_matches(self.household, backup), self.keeper_of
            )
        finally:
            backup.close()

    def holdings(self):
        """By name, as the next run finds them: finished games, chips, and unfinished games."""
        again, found = self.restarted(), {}
        for person in again.household.people(with_removed=True):
            keeper = again.keeper_of(person.key)
            keeper.settle_in()
            assert keeper.mark_tampered() == {}
            waiting = (*map(keeper.unfinished, KINDS), *keeper.autosaves.displaced_games().values())
            found[person.name] = (
                len(keeper.results.statistics.records()),
                keeper.results.chips.bankroll(),
                [(each.game.seed, len(each.game.moves)) for each in waiting if each],
            )
        return found
