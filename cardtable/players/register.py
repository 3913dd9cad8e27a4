"""This module says what a computer player is, and where each game's levels are found."""

from collections.abc import Callable
from pkgutil import resolve_name
from threading import Event

from cardtable.rules.moves import Move
from cardtable.rules.reasons import excerpt
from cardtable.rules.values import frozen
from cardtable.rules.view import View

# Picks one of two or more legal moves, from the view and the player's seed alone.
# A search raises Cancelled soon after the event is set.
Strategy = Callable[[View, int, Event], Move]

LEVELS = ("beginner", "club", "expert")

# Where each level's strategy is. It is imported when a player first has to choose, so only a game
# with an expert pays for loading the kernels.
PLAYERS = {
    "solitaire": "cardtable.players.cribbage.solitaire:{level}",
    "cribbage": "cardtable.players.cribbage.{level}:choose",
    "euchre": "cardtable.players.euchre.{level}:choose",
}


class Cancelled(Exception):
    """This is raised by a search that was told to stop."""


@frozen
class Player:
    """A player chooses moves at one level of one game.

    It keeps nothing between moves, so one player can serve any seats and threads.
    """

    kind: str
    level: str
    seed: int

    def choose(self, view: View, stop: Event | None = None) -> Move:
        """This seat's move. Raises ValueError unless it is the seat's turn.

        Setting `stop` from another thread makes a search give up with an exception.
        """
        if not isinstance(view, View) or view.kind != self.kind:
            raise ValueError(f"view must be a seat's view of {self.kind}, not {excerpt(view)}")
        moves = view.legal_moves()
        if not moves:
            raise ValueError(f"view must be of the seat to move; it is not seat {view.seat}'s turn")
        if len(moves) == 1:
            return moves[0]
        return self._strategy()(view, self.seed, stop or Event())

    def _strategy(self) -> Strategy:
        strategy: Strategy = resolve_name(PLAYERS[self.kind].format(level=self.level))
        return strategy


def computer_player(kind: str, level: str, *, seed: int = 0) -> Player:
    """A player for any seat. A bad argument raises ValueError naming it."""
    if not isinstance(kind, str) or kind not in PLAYERS:
        raise ValueError(f"kind must be one of {', '.join(PLAYERS)}, not {excerpt(kind)}")
    if level not in LEVELS:
        raise ValueError(f"level must be one of {', '.join(LEVELS)}, not {excerpt(level)}")
    if type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {excerpt(seed)}")
    return Player(kind, level, seed)
