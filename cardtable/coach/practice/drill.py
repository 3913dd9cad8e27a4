"""What a game says of its drill: the tables to deal at, and the decision to set."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from cardtable.players import computer_player
from cardtable.rules.game import Game
from cardtable.rules.moves import Move
from cardtable.rules.ruleset import Options


def club_move(game: Game) -> Move:
    assert game.to_move is not None
    return computer_player(game.kind, "club").choose(game.view(game.to_move))


def _first_turns(deals: Iterator[Game], random: Random) -> Iterator[Game]:
    for dealt in deals:
        game = dealt
        while game.to_move:
            game = game.play(club_move(game))
        yield game


class Drill(NamedTuple):
    """A drill sets the opening decision of fresh hands: a bid, or else a discard."""

    tables: tuple[Options, ...]  # it takes them in turn
    # It brings fresh deals to seat 0's decision, and may leave some out.
    positions: Callable[[Iterator[Game], Random], Iterator[Game]] = _first_turns
    is_bidding: bool = False
