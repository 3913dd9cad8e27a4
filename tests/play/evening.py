"""Games run through `play` with no window, and no time passing."""

from cardtable import computer_player, new_game
from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp
from cardtable.play.live import LiveGame
from cardtable.play.screen import Screen
from cardtable.present.presenter import Preferences, present
from cardtable.rules.game import sides_of
from cardtable.storage.home import Home
from tools.headless import WORDS, Timeline
from tools.stress.mixes import SHORT_GAMES

NAMES = ("Ann", "Bob", "Cy", "Di")


def seated(game, people=(0,), *, allows_help=False):
    seats = range(len(sides_of(game)))
    levels = tuple(None if seat in people else "club" for seat in seats)
    return LineUp(levels, ("steady",) * len(seats), NAMES[: len(seats)], allows_help).sit_down(game)


def short_game(kind, seed=5, **options):
    return new_game(kind, seed=seed, options=SHORT_GAMES[kind] | options)


class Evening:
    """People at one screen, who play as the club player would."""

    def __init__(self, sitting, keeper=None, *, is_new=True):
        self.keeper = keeper or Keeper(Home())
        if is_new:
            self.keeper.begin(sitting)
        self.sitting, self.time, self.updates = sitting, Timeline(), []
        self.live = LiveGame(sitting, self.keeper, self.time, self.time)
        self.screen = Screen(self.live, sitting.people, self.updates.append)
        self.live.start()

    @property
    def update(self):
        return self.updates[-1]

    @property
    def scene(self):
        return present(self.update, WORDS, Preferences())

    def step(self):
        """Do the next thing, with nothing but what the screen was told."""
        update = self.update
        if self.time.step():
            return
        if update.handover is not None:
            self.screen.ready(update.revision)
        elif update.can_go_on:
            self.live.go_on(update.revision, lingers=update.beat.lingers)
        else:
            move = computer_player(update.view.kind, "club", seed=update.seat).choose(update.view)
            self.screen.submit(move, update.revision)

    def play_until(self, is_there):
        while not is_there(self.update):
            self.step()
        return self

    def play_out(self):
        return self.play_until(lambda update: update.to_move is None)
