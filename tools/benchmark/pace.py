"""The clicks and the waiting that a deal of cribbage costs, at normal speed.

Games run through `play` and `present` on a clock that only counts, so no machine changes a figure.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

from cardtable import computer_player, new_game
from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp
from cardtable.play.live import LiveGame
from cardtable.play.screen import Screen
from cardtable.play.timing import FLIGHT, LEAP
from cardtable.play.update import Update
from cardtable.present.presenter import Preferences, present
from cardtable.rules.moves import Deal
from cardtable.storage.home import Home
from tools.headless import WORDS, Timeline

GAMES = 40


class DealCost(NamedTuple):
    clicks: float
    seconds: float


class PatientPlayer:
    """They count rightly, never skip a pause, and wait for every card and peg to come to rest."""

    def __init__(self, keeper: Keeper, seed: int) -> None:
        line_up = LineUp.as_last_chosen(keeper.settings, "cribbage", 2)
        self.sitting = line_up.sit_down(new_game("cribbage", seed=seed))
        self.time, self.clicks, self._at_rest = Timeline(), 0, 0.0
        self._preferences = Preferences(auto_count=keeper.settings.auto_count)
        self._live = LiveGame(self.sitting, keeper, self.time, self.time)
        self._screen = Screen(self._live, self.sitting.people, self._see)

    def _see(self, update: Update) -> None:
        self._update, self._scene = update, present(update, WORDS, self._preferences)
        shown = self._scene.transition
        ends = [FLIGHT * shown.is_far, *(each.at + FLIGHT for each in shown.flights)]
        self._at_rest = self.time.now + max(*ends, 0, *(each.at + LEAP for each in shown.leaps))

    def play(self) -> None:
        self._live.start()
        self._live.deal_at_once()
        while not self.sitting.game.is_over:
            if self.time.step():
                continue
            update, scene = self._update, self._scene
            self.time.now = max(self.time.now, self._at_rest)
            if any(each.role == "next" and each.action.kind == "go_on" for each in scene.buttons):
                self.clicks += 1
                self._live.go_on(update.revision, lingers=update.beat.lingers)
                continue
            if scene.selection:
                self.clicks += scene.selection.number + 1
            else:
                # A claim is the total and Peg, after the button if the dialog does not open itself.
                self.clicks += 3 - bool(scene.transition.opens) if scene.details.claim else 1
            self._screen.submit(
                computer_player("cribbage", "club").choose(update.view), update.revision
            )


def cost_of_a_deal(games: int, *, auto_count: bool) -> DealCost:
    """A game's last deal is cut short, so its share of a deal is reckoned by its moves."""
    clicks, milliseconds, deals = 0, 0.0, 0.0
    with tempfile.TemporaryDirectory() as folder:
        keeper = Keeper(Home(Path(folder)))
        keeper.settings.auto_count = auto_count
        for seed in range(games):
            player = PatientPlayer(keeper, seed)
            player.play()
            moves = player.sitting.game.moves
            deals += len(moves) / moves.index(Deal(), 1)
            clicks, milliseconds = clicks + player.clicks, milliseconds + player.time.now
    return DealCost(clicks / deals, milliseconds / 1000 / deals)


def measure(runs: int) -> None:
    for name, auto_count in (("counting for oneself", False), ("automatic counting", True)):
        clicks, seconds = cost_of_a_deal(GAMES, auto_count=auto_count)
        print(f"A deal of cribbage, {name}: {clicks:.1f} clicks, {seconds:.1f} s of waiting")
