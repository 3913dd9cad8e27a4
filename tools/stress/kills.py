"""Kill the running program at random moments, and see what it comes back with. Needs fork.

Each run is forked with the code already imported, so that the kills fall in play, not in loading.
"""

import json
import os
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import chdir
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import NoReturn, TextIO

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from cardtable.coach.practice.library import puzzles_in
from cardtable.coach.practice.making import DRILLS
from cardtable.play.keeper import Keeper
from cardtable.play.line_up import as_last_chosen
from cardtable.play.party import Party
from cardtable.play.running import RunningGame
from cardtable.rules.game import position_of
from cardtable.rules.moves import Move
from cardtable.rules.ruleset import KINDS
from cardtable.storage.chips import FIRST_BANKROLL
from cardtable.storage.hall_of_fame import HallOfFame
from cardtable.storage.home import Home
from cardtable.storage.results import Results
from cardtable.storage.sitting import Sitting
from cardtable.ui.games.register import furniture_of
from cardtable.ui.platform.single_instance import Request
from cardtable.ui.shell import application
from cardtable.ui.shell.window import Window
from tools.stress import household_kills
from tools.stress.bench import move_at_random, no_network
from tools.stress.errands import open_imported, set_a_puzzle
from tools.stress.guests import open_the_invitation
from tools.stress.mixes import SHORT_GAMES, choose_company

_STAKE = 10
# A kill is timed by what the program has done, so that a busy computer makes no difference.
_MOST_LINES, _MOST_SECONDS = 60, 0.02
# The chance of an errand in place of a move, and that a new game has guests.
_ERRAND, _HOSTED = 0.03, 0.3


def _say(out: TextIO, what: str, sitting: Sitting | None) -> None:
    where = [sitting.identity, len(sitting.game.moves)] if sitting else ["", 0]
    print(json.dumps([what, *where, bool(sitting and sitting.game.is_over)]), file=out)


def _report_moves(out: TextIO) -> None:
    """Before and after each, including those that the program makes by itself."""
    make = RunningGame._make

    def reported(self: RunningGame, move: Move) -> None:
        _say(out, "moving", self.sitting)
        make(self, move)
        _say(out, "moved", self.sitting)

    RunningGame._make = reported  # type: ignore[method-assign]


class _Player:
    """Plays every seat as fast as it can."""

    def __init__(self, window: Window, chance: Random, out: TextIO) -> None:
        self.window, self.chance, self._out = window, chance, out
        window.host.settings.speed, window.host.settings.sound = "off", False
        _say(out, "resumed", window.screens.on_show)
        _check_records(window.host.home)

    def step(self) -> None:
        window, live = self.window, self.window.screens.live
        if dialog := QApplication.activeModalWidget():
            hall = HallOfFame(window.host.keeper.results.database)
            if entry := hall.waiting():
                hall.sign(entry, "AA")
            dialog.close()
        elif window.screens.replay or window.screens.is_practising:
            window.screens.come_back()
        elif live is None or live.sitting.game.is_over:
            self._begin()
        elif self.chance.random() < _ERRAND:
            self.chance.choice([self._practise, self._watch_imported])()
        elif live.sitting.game.to_move in live.sitting.guests:
            assert window.screens.hosting
            self._move_as_a_guest(window.screens.hosting.party)
        else:
            move_at_random(live, self.chance)

    def _begin(self) -> None:
        kind, settings = self.chance.choice(list(KINDS)), self.window.host.settings
        choose_company(settings, kind, self.chance)
        settings.options[kind] |= SHORT_GAMES[kind]
        if kind != "solitaire" and self.chance.random() < _HOSTED:
            self._invite(kind)
        else:
            fresh = as_last_chosen(settings, kind)
            stake = 0 if fresh.is_shared else _STAKE
            self.window.screens.filing.take_up(replace(fresh, stake=stake), is_new=True)

    def _invite(self, kind: str) -> None:
        """A run is too short for a real device, so the guests speak straight to the party."""
        dialog = open_the_invitation(self.window, kind, self.chance)
        assert self.window.screens.hosting
        party = self.window.screens.hosting.party
        for seat in party.empty_seats:
            party.knock(key := f"device {seat}", f"Guest {seat}", "")
            party.admit(party.guests[key], seat)
        dialog.accept()

    def _move_as_a_guest(self, party: Party) -> None:
        game = party.sitting.game
        assert party.live and game.to_move is not None
        guest = party.guest_in(game.to_move)
        assert guest, "a guest has lost their seat"
        move = self.chance.choice(game.legal_moves())
        party.submit(guest, party.table, party.live.revision, str(move))

    def _practise(self) -> None:
        puzzle = set_a_puzzle(self.window, self.chance)
        _say(self._out, "answering", None)
        move_at_random(puzzle, self.chance)
        # A bid is neither judged nor counted until the coach has weighed going alone.
        side = self.window.screens.side
        assert side and side.update.puzzle
        if side.update.puzzle.tries:
            _say(self._out, "answered", None)

    def _watch_imported(self) -> None:
        open_imported(self.window, self.chance)
        _say(self._out, "imported", None)


def _check_records(home: Home) -> None:
    results = Results(home)
    finished = [results.finished_game(each.identity) for each in results.finished()]
    records = results.statistics.records()
    # A shared game that seats only visitors is in nobody's statistics.
    own = [each.identity for each in reversed(finished) if any(each.members) or not each.is_shared]
    assert [each.identity for each in records] == own
    bets = [
        (results.chips.bet_on(each), position_of(each.game).payout(each.own_side))
        for each in finished
    ]
    assert all(bet is None or bet.net == round(_STAKE * payout) for bet, payout in bets)
    rows = results.database.run("SELECT set_aside, net FROM stakes")
    assert results.chips.bankroll() == FIRST_BANKROLL + sum(-a if n is None else n for a, n in rows)
    best = [entry.identity for entry in HallOfFame(results.database).best()]
    assert len(best) == len(set(best))
    assert not list(home.folder.rglob("*set-aside*")) + list(home.folder.glob("errors.log"))
    assert not list(home.folder.rglob("*.tmp")), "a half-written file was left"


def _be_the_program(seed: int, pipe: int) -> NoReturn:
    out = os.fdopen(pipe, "w", buffering=1)
    _report_moves(out)
    settle_in = Window._settle_in

    def then_play(window: Window) -> None:
        Window._settle_in = settle_in  # type: ignore[method-assign]
        starting = window._unsettled
        settle_in(window)
        if starting:
            sys.excepthook = fail
            player, timer = _Player(window, Random(seed), out), QTimer(window)
            timer.timeout.connect(lambda: player.step())
            timer.start()

    def fail(*error: object) -> NoReturn:
        traceback.print_exception(*error)  # type: ignore[call-overload]
        os._exit(1)

    Window._settle_in = then_play  # type: ignore[method-assign, assignment]
    try:
        application.run(Request(), "en")
    finally:
        os._exit(1)


def run(kills: int, seed: int) -> str:
    chance, done, answers = Random(seed), Counter[str](), 0
    last = ["moved", "", 0, True]
    over = set()
    for kind in KINDS:
        furniture_of(kind)
    for kind in DRILLS:
        puzzles_in(kind)
    with tempfile.TemporaryDirectory() as folder, chdir(folder), no_network():
        os.environ["CARDTABLE_HOME"] = str(Path(folder, "data"))
        for _ in range(kills):
            reading, writing = os.pipe()
            if (child := os.fork()) == 0:
                _be_the_program(chance.randrange(10**9), writing)
            os.close(writing)
            with os.fdopen(reading) as said:
                heard = list(islice(said, chance.randrange(2, _MOST_LINES)))
                time.sleep(chance.uniform(0, _MOST_SECONDS))
                os.kill(child, signal.SIGKILL)
                lines = [json.loads(line) for line in (*heard, *said) if line.endswith("\n")]
            assert os.waitpid(child, 0)[1] == signal.SIGKILL, "the program failed"
            what, identity, moves, was_over = last
            _, resumed, made, _ = lines[0]
            results = {each.identity for each in Results(Home()).finished()}
            if not was_over and moves and identity not in results:
                assert resumed == identity, f"{last} came back as {lines[0]}"
            if resumed == identity:
                assert made in (moves, moves + (what == "moving")), f"{last}, then {lines[0]}"  # type: ignore[operator]
            over |= {line[1] for line in lines if line[3] and line[1]}
            assert over <= results, "a finished game has no result"
            said_now = Counter(line[0] for line in lines)
            before, answers = answers, len(Keeper(Home()).practice.attempts())
            assert said_now["answered"] <= answers - before <= said_now["answering"], lines
            last = [last, *(line for line in lines if line[1])][-1]
            done.update(imported=said_now["imported"], moving=lines[-1][0] == "moving")
        hosted = sum(bool(Results(Home()).finished_game(each).guests) for each in results)
    in_play = (
        f"{kills} kills in play ({done['moving']} during a move; {len(results)} games finished, "
        f"{hosted} with guests; {answers} puzzles; {done['imported']} imported games)"
    )
    return f"{in_play}, {household_kills.run(kills, seed)}: nothing lost"
