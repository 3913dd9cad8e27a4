"""Seeded evenings through `play` and storage, each repeated with every write failing in turn.

Two people start, play, give up and take up games, alone, together or with a guest. They take help,
practise, watch imported games, back up, and quit. They do as the window would, and they cancel
whenever it would warn that a game will be lost.
"""

import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import cache, lru_cache
from itertools import count, islice
from pathlib import Path
from random import Random
from unittest.mock import patch

from cardtable import new_game
from cardtable.play.bringing_in import bring_in, likely_matches
from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp, seat_person
from cardtable.play.live import LiveGame
from cardtable.play.party import Party
from cardtable.play.practice.progress import Standing
from cardtable.play.replay import Replay
from cardtable.rules.game import Game, play_all, sides_of
from cardtable.rules.match import match_before
from cardtable.rules.moves import Move
from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import KINDS
from cardtable.storage.backup import BackupWriter, read_backup
from cardtable.storage.files import write_safely
from cardtable.storage.guest_book import load_guest_book
from cardtable.storage.home import Home
from cardtable.storage.household import FIRST_PERSON, Household
from cardtable.storage.practice import Activity
from cardtable.storage.saves import NOTATION_SUFFIX, load_sitting
from cardtable.storage.settings import Settings
from cardtable.storage.sitting import Sitting
from tools.headless import Timeline
from tools.stress.bad_disk import BadDisk, Fault, Killed, can_fail
from tools.stress.ledger import Answer, Entry, Ledger
from tools.stress.mixes import SHORT_GAMES, in_notation

_ACTS, _STAKE, _SECOND_PERSON = 14, 10, "b" * 24
_EVENINGS_A_SEED = 1_000_000
# So many acts pass before the disk is mended. The last outlasts the evening.
_OUTAGES = (0, 1, 3, _ACTS)


# An evening is spent hundreds of times over, so the rules' part in it is worked out only once.
@lru_cache(maxsize=256)
def _played(game: Game, moves: tuple[Move | str, ...]) -> Game:
    return play_all(game, moves)


@lru_cache(maxsize=16)
def _all_but_finished(game: Game, seed: float) -> tuple[Game, Move]:
    """It comes with the move that ends it."""
    chance = Random(seed)
    while not (after := game.play(last := chance.choice(game.legal_moves()))).is_over:
        game = after
    return game, last


@lru_cache(maxsize=16)
def _recorded_elsewhere(seed: float) -> bytes:
    return in_notation(Random(seed))


class Evening:
    def __init__(self, seed: int, disk: BadDisk, outage: int) -> None:
        self.chance, self.disk, self._outage = Random(seed), disk, outage
        self.ledger, self.story = Ledger(), list[str]()
        self.kind = self.chance.choice(list(KINDS))
        self._backup = disk.folder / "family.cardtable-backup"
        self._keys: dict[str, str] = {}  # by each identity that has been given a seat
        self._acts: dict[Callable[[], None], int] = {
            self.move: 5,
            self.finish: 4,
            self.begin: 4,
            self.share: 2,
            self.practise: 2,
            self.watch_imported: 1,
            self.take_up: 2,
            self.take_help: 1,
            self.switch_game: 1,
            self.switch_person: 1,
            self.back_up: 1,
            self.quit: 3,
        }

    def spend(self) -> None:
        acts = self.chance.choices(list(self._acts), list(self._acts.values()), k=_ACTS)
        for act in (self.start, self.begin, *acts):
            self._do(act)
            if self.disk.fault:
                self._outage -= 1
                if self._outage < 0:
                    self._do(self.mend)
        # Twice, since the fault may begin during the first. Each start is audited.
        for act in (self.mend, self.quit) * 2:
            self._do(act)

    def _do(self, act: Callable[[], None]) -> None:
        self.story.append(
            f"{act.__name__} ({self.disk.fault})" if self.disk.fault else act.__name__
        )
        try:
            act()
        except Killed:
            self.disk.mend()
            self._do(self.start)

    @property
    def keeper(self) -> Keeper:
        return self.keeper_of(self.household.playing)

    def _keepers(self) -> list[Keeper]:
        return [self.keeper_of(key) for key in self.household.everyone()]

    def start(self) -> None:
        home = Home(self.disk.folder / "data")
        self._fresh_answers: list[Answer] = []
        household = self.household = Household(home)
        self.keeper_of = cache(lambda key: Keeper(home, household=household, person=key))
        home.remove_temporary_files()
        for keeper in self._keepers():
            keeper.settle_in()
            # An autosave that could be neither replaced nor removed outlives its game's result.
            for each in filter(None, map(keeper.sitting, keeper.mark_tampered())):
                assert self.ledger.is_finished(each), "a game seems to have been tampered with"
        try:
            if not self.disk.fault:
                self.ledger.audit(self._keepers())
        except OSError:
            # A write that the audit causes may be the one that fails.
            if not self.disk.fault:
                raise

    def mend(self) -> None:
        self.disk.mend()
        self._catch_up()

    def _catch_up(self) -> None:
        for keeper in self._keepers():
            keeper.catch_up()
        for answer in self._fresh_answers:
            answer.is_due |= not self.disk.fault

    def quit(self) -> None:
        self._catch_up()
        if not any(keeper.would_be_lost() for keeper in self._keepers()):
            self.start()
        else:
            assert self.disk.fault, "a game is not stored, though the disk is sound"

    def begin(self) -> None:
        """The next game of a match, or else a new game."""
        old = self.keeper.unfinished(self.kind)
        if old and old.game.is_over and not self.ledger.is_finished(old.next_in_match()):
            self._open(old.next_in_match(), keep_displaced=False)
            return
        sitting = self._sit_down(people=1)
        sitting.stake = _STAKE
        self._displace(sitting)

    def share(self) -> None:
        """Both play, and Bob may be a guest."""
        self.kind = self.chance.choice(["cribbage", "euchre"])
        self._welcome_bob()
        sitting = self._sit_down(people=2)
        for seat, key in enumerate(self.household.everyone()):
            member = self.household.identities_of(key)[0]
            self._keys[member] = key
            seat_person(sitting, seat, self.household.person(key).name, "", member)
        if self.chance.random() < 0.5:
            party = self._party(sitting)
            party.knock("phone", "Bob", "")
            party.admit(party.guests["phone"], 1)
            self._displace(sitting)
            if (live := self._live()) and live.sitting is sitting:
                party.attach(live)
        else:
            self._displace(sitting)

    def _party(self, sitting: Sitting) -> Party:
        return Party(load_guest_book(self.household.home), self.keeper, Timeline(), sitting)

    def _sit_down(self, people: int) -> Sitting:
        options = SHORT_GAMES[self.kind]
        game = new_game(self.kind, seed=self.chance.randrange(10**9), options=options)
        levels = [None if seat < people else "club" for seat in range(len(sides_of(game)))]
        sitting = LineUp.of_levels(levels, ()).sit_down(game)
        sitting.match = match_before(game, 3) if options and self.chance.random() < 0.3 else None
        return sitting

    def _displace(self, sitting: Sitting) -> None:
        if old := self.keeper.unfinished(self.kind):
            self.ledger[old.identity].was_given_up = True
        with suppress(OSError):
            self._open(sitting, keep_displaced=True)

    def _open(self, sitting: Sitting, *, keep_displaced: bool) -> None:
        entry = Entry(self.keeper.person, had_help=sitting.assisted)
        entry.company = {self._keys[each] for each in sitting.members if each}
        self.ledger[sitting.identity] = entry
        is_staked = self.keeper.begin(sitting, keep_displaced=keep_displaced)
        entry.is_staked = is_staked and bool(sitting.stake)
        self.ledger.show(sitting)

    def _live(self) -> LiveGame | None:
        sitting = self.keeper.unfinished(self.kind)
        if not sitting or sitting.game.is_over or self.ledger.is_finished(sitting):
            return None
        self.ledger.recognise(sitting)
        # The clock never runs, so the computer leaves its moves to us.
        live = LiveGame(sitting, self.keeper, never := Timeline(), never)
        if sitting.guests:
            self._party(sitting).attach(live)
        live.start()
        return live

    def move(self) -> None:
        if live := self._live():
            game = live.sitting.game
            assert game.to_move is not None
            live.submit(game.to_move, self.chance.choice(game.legal_moves()), live.revision)
            self.ledger.show(live.sitting)

    def finish(self) -> None:
        """The moves before the last are all stored alike, so they are stored as one."""
        if live := self._live():
            sitting = live.sitting
            sitting.game, last = _all_but_finished(sitting.game, self.chance.random())
            assert sitting.game.to_move is not None
            self.keeper.store(sitting)
            self.ledger.show(sitting)
            live.submit(sitting.game.to_move, last, live.revision)
            self.ledger.show(sitting)

    def take_help(self) -> None:
        if (live := self._live()) and live.sitting.allows_help:
            self.ledger[live.sitting.identity].had_help = True
            live.accept_help()
            self.ledger.show(live.sitting)

    def practise(self) -> None:
        with suppress(OSError):
            standing, subject = Standing.read(self.keeper), str(len(self.ledger.answers))
            answer = self.ledger.answers[subject] = Answer(self.keeper.person)
            self._fresh_answers.append(answer)
            standing.record(Activity.PUZZLE, self.kind, subject, is_right=True)
            answer.is_due = not self.disk.fault

    def watch_imported(self) -> None:
        """It is written as an export is, so it must be whole or not there."""
        path = self.disk.folder / f"club{NOTATION_SUFFIX}"
        with suppress(OSError):
            write_safely(path, _recorded_elsewhere(self.chance.random()))
        if path.exists():
            replay = Replay(load_sitting(path), self.keeper.settings)
            replay.go_to(replay.last)
            self.keeper.settings.recent_files = [str(path)]
            self.keeper.store_settings(quietly=True)

    def take_up(self) -> None:
        """A game from File > Recent. The player does not accept an assisted mark for it."""
        waiting = sorted(self.keeper.autosaves.displaced_games().items())
        if waiting and not self.keeper.vet(sitting := self.chance.choice(waiting)[1]):
            with suppress(OSError):
                self.keeper.take_up(sitting)
                self.kind = sitting.game.kind

    def switch_game(self) -> None:
        self.kind = self.chance.choice(list(KINDS))

    def _welcome_bob(self) -> None:
        with suppress(OSError):
            if _SECOND_PERSON not in self.household.everyone():
                self.household.add("Bob", Settings(), _SECOND_PERSON)

    def switch_person(self) -> None:
        self._welcome_bob()
        with suppress(OSError):
            self.household.switch_to(FIRST_PERSON if self.household.playing else _SECOND_PERSON)

    def back_up(self) -> None:
        """Make a backup, or bring in the one made earlier."""
        with suppress(OSError, Refusal):
            if not self._backup.exists():
                BackupWriter(self.household).write(self._backup)
                return
            with closing(read_backup(self._backup, self.household.home.folder)) as backup:
                bring_in(backup, likely_matches(self.household, backup), self.keeper_of)


def spend(seed: int, fault: Fault | None = None, at: int = -1) -> Evening:
    replaying = patch("cardtable.storage.saves.play_all", lambda g, moves: _played(g, (*moves,)))
    with tempfile.TemporaryDirectory() as name, replaying:
        disk = BadDisk(Path(name, "drive"), fault, at)
        disk.folder.mkdir()
        evening = Evening(seed, disk, Random(f"{seed} {fault} {at}").choice(_OUTAGES))
        try:
            with disk.in_use():
                evening.spend()
        except Exception as error:
            error.add_note(f"spend({seed}, {fault}, {at}): {', '.join(evening.story)}")
            raise
        return evening


def troubles(seed: int) -> Iterator[tuple[int, Fault, int]]:
    """Each evening's are shuffled, so that a short run is a fair sample."""
    for evening in count(seed * _EVENINGS_A_SEED):
        writes = enumerate(spend(evening).disk.writes)
        every = [(at, fault) for at, write in writes for fault in Fault if can_fail(write, fault)]
        Random(evening).shuffle(every)
        yield from ((evening, fault, at) for at, fault in every)


def run(evenings: int, seed: int) -> str:
    faults, done, stories = Counter[Fault](), Counter[str](), set[int]()
    for evening, fault, at in islice(troubles(seed), evenings):
        spent = spend(evening, fault, at)
        shown = [each.shown for each in spent.ledger.values() if each.shown]
        done["games"] += len(shown)
        done["of them finished"] += sum(each.game.is_over for each in shown)
        done["shared"] += sum(each.is_shared for each in shown)
        done["with a guest"] += sum(bool(each.guests) for each in shown)
        done["answers"] += len(spent.ledger.answers)
        done["imports"] += sum(each.startswith("watch_imported") for each in spent.story)
        faults[fault] += 1
        stories.add(evening)
    counts = ", ".join(f"{faults[each]} {each}" for each in Fault)
    totals = ", ".join(f"{number} {what}" for what, number in done.items())
    return f"{evenings} evenings from {len(stories)} stories ({counts}; {totals}): nothing lost"
