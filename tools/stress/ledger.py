"""What the players have been shown, and whether the data folder bears it out."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from cardtable.play.keeper import Keeper
from cardtable.rules.game import position_of
from cardtable.rules.ruleset import KINDS
from cardtable.storage.chips import FIRST_BANKROLL, to_set_aside
from cardtable.storage.sitting import Sitting


@dataclass
class Entry:
    person: str
    shown: Sitting | None = None  # None if the program died before it showed the game
    is_staked: bool = False
    had_help: bool = False
    was_given_up: bool = False
    company: set[str] = field(default_factory=set)  # those of the household in a shared game


@dataclass
class Answer:
    person: str
    is_due: bool = False  # the disk has been sound since it was given


class Ledger(dict[str, Entry]):
    """By each game's identity. Each check raises AssertionError."""

    def __init__(self) -> None:
        self.answers: dict[str, Answer] = {}  # in practice, each by a subject of its own

    def show(self, sitting: Sitting) -> None:
        self[sitting.identity].shown = replace(sitting)

    def is_finished(self, sitting: Sitting) -> bool:
        entry = self.get(sitting.identity)
        return bool(entry and entry.shown and entry.shown.game.is_over)

    def recognise(self, found: Sitting) -> None:
        """It may be a move ahead of what was shown, if a kill came between."""
        entry = self[found.identity]
        assert entry.had_help or not found.assisted, "a game is assisted, with no help taken"
        if entry.shown:
            shown = entry.shown.game.moves
            assert (found.game.moves + found.redo)[: len(shown)] == shown, "a move is lost"

    def audit(self, keepers: Iterable[Keeper]) -> None:
        """For a program that has just started, on a sound disk."""
        found: dict[str, dict[str, Sitting]] = {}
        for keeper in keepers:
            games = found[keeper.person] = self._games_of(keeper)
            self._audit_chips(keeper, games)
            self._audit_answers(keeper)
        for identity, entry in self.items():
            game = found.get(entry.person, {}).get(identity)
            was_begun = entry.shown and (entry.shown.game.moves or entry.is_staked)
            assert game or not was_begun, f"game {identity} is lost"
            for person in entry.company if game and game.game.is_over else ():
                assert identity in found[person], "a shared game does not count for all who played"

    def _audit_answers(self, keeper: Keeper) -> None:
        given = {key: each for key, each in self.answers.items() if each.person == keeper.person}
        stored = [each.subject for each in keeper.practice.attempts()]
        assert len(stored) == len(set(stored)), "an answer counts twice"
        assert given.keys() >= set(stored), "an answer has changed hands"
        assert all(key in stored for key in given if given[key].is_due), "an answer is lost"

    def _games_of(self, keeper: Keeper) -> dict[str, Sitting]:
        finishes = keeper.results.finished()
        games = {each.identity: keeper.results.finished_game(each.identity) for each in finishes}
        assert len(games) == len(finishes), "a result counts twice"
        counted = sorted(each.identity for each in keeper.results.statistics.records())
        assert counted == sorted(games), "the statistics differ from the results"
        for finish in finishes:
            assert self[finish.identity].had_help or not finish.assisted, "a result is assisted"
        waiting = (*map(keeper.unfinished, KINDS), *keeper.autosaves.displaced_games().values())
        for each in filter(None, waiting):
            assert each.identity in games or not each.game.is_over, "a finished game has no result"
            games.setdefault(each.identity, each)
        for identity, each in games.items():
            assert identity in self, "a game that was only watched has been kept"
            entry = self[identity]
            owners = {entry.person, *(entry.company if each.game.is_over else ())}
            assert keeper.person in owners, "a game has changed hands"
            known = {keeper.household.key_of(member) for member in each.members}
            assert entry.company <= known, "a shared game has forgotten who is playing"
            self.recognise(each)
        return games

    def _audit_chips(self, keeper: Keeper, games: dict[str, Sitting]) -> None:
        due = FIRST_BANKROLL
        for identity, sitting in games.items():
            entry, bet = self[identity], keeper.results.chips.bet_on(sitting)
            if bet is None:
                assert not entry.is_staked, "a stake is lost"
                continue
            position, side = position_of(sitting.game), sitting.own_side
            paid = round(bet.stake * position.payout(side)) if sitting.game.is_over else None
            if sitting.assisted or (bet.net != paid and (entry.was_given_up or entry.had_help)):
                assert bet.net is not None and bet.net < 0, "a stake was not forfeited"
            else:
                assert bet.net == paid, f"a stake paid {bet.net}, and not {paid}"
            due += -to_set_aside(sitting.game, bet.stake) if bet.net is None else bet.net
        bankroll = keeper.results.chips.bankroll()
        assert bankroll == due, f"there are {bankroll} chips, and not {due}"
