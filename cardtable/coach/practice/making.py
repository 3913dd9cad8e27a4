"""This module makes puzzles while the program runs: from a person's mistakes, and for a drill."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from threading import Event
from typing import NamedTuple

from cardtable.coach.advice import coach_of
from cardtable.coach.practice.clarity import (
    CLEAR,
    CONFIRMING_EFFORT,
    CONFIRMING_SEED,
    clear_answers,
    search,
)
from cardtable.coach.practice.judging import idea_of
from cardtable.coach.practice.puzzle import Difficulty, Puzzle, Setting
from cardtable.players import computer_player
from cardtable.players.euchre.bidding import bids_open
from cardtable.players.register import Cancelled
from cardtable.rules.chance import MAX_SEED
from cardtable.rules.euchre.moves import Pass
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.euchre.trumps import suit_of
from cardtable.rules.game import Game, new_game, rewound, turns_of
from cardtable.rules.moves import Deal, Move
from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import Options
from cardtable.rules.view import View

# Any seat may make any suit, so that no answer hangs on a house rule that the solver may not play.
PLAIN_EUCHRE: Options = {"must_hold_suit": "none", "stick_the_dealer": True}


class Drill(NamedTuple):
    """A drill sets the opening decision of fresh hands: a bid, or else a discard."""

    tables: tuple[Options, ...]  # it takes them in turn
    is_bidding: bool = False


# Practice offers these games, and the first to someone who has played none of them.
DRILLS = {
    "cribbage": Drill(({"first_dealer": 0}, {"first_dealer": 1})),
    "solitaire": Drill(({},)),
    "euchre": Drill(
        tuple({**PLAIN_EUCHRE, "first_dealer": seat} for seat in range(4)), is_bidding=True
    ),
}
# This share of the bidding drill's hands come after the card has been turned down.
_SECOND_ROUND = 0.3
# With fewer trumps than this, nobody is tempted to bid.
_TEMPTING = 2
# Some kinds of hand hardly ever come to some seats, so after so many deals another is sought.
_PATIENCE = 25
# A beginner breaks ties at random, and so has to be right several times over.
_TRIES = {"beginner": 3, "club": 1}


def puzzle_from_mistake(game: Game, moves: int, stop: Event) -> Puzzle | None:
    """The decision that came after so many moves, if a fresh search finds it clearly mistaken.

    It is searched as it will be set, with no earlier deal. A miscount makes no puzzle.
    """
    made = game.moves[moves]
    if game.kind not in DRILLS or not turns_of(game)[moves].was_a_choice or made.is_a_count:
        return None
    try:
        puzzle = _confirmed(Setting.of(rewound(game, moves)), stop)
    except Refusal:
        # No game can begin from a tie at the target.
        return None
    if not puzzle or puzzle.accepts(made):
        return None
    return replace(_described(puzzle, stop), mistake=str(made))


def drill_hand(kind: str, number: int, stop: Event) -> Puzzle:
    """A fairly dealt hand with a clear answer for seat 0. Each number has its own."""
    drill, random = DRILLS[kind], Random(f"{kind} {number}")
    deals = _deals(kind, drill.tables[number % len(drill.tables)], random, stop)
    for game in _bids(deals, random) if drill.is_bidding else map(_at_the_discard, deals):
        if puzzle := _confirmed(Setting.of(game), stop):
            return _described(puzzle, stop)
    raise Cancelled


def _deals(kind: str, options: Options, random: Random, stop: Event) -> Iterator[Game]:
    while not stop.is_set():
        yield new_game(kind, seed=int(random.random() * MAX_SEED), options=options).play(Deal())


def _at_the_discard(game: Game) -> Game:
    while game.to_move:
        game = game.play(_club_move(game))
    return game


def _bids(deals: Iterator[Game], random: Random) -> Iterator[Game]:
    """Seat 0's turns to speak, with a hand that is worth a thought.

    Most hands are passes, so a coin decides whether to seek one that a club player would bid.
    """
    for tried, dealt in enumerate(deals):
        if tried % _PATIENCE == 0:
            seeks_a_bid, passes = random.random() < 1 / 2, int(random.random() < _SECOND_ROUND)
        game = _at_the_bid(dealt, passes)
        if game and _most_trumps(game.view(0)) >= _TEMPTING and _would_bid(game) == seeks_a_bid:
            yield game


def _at_the_bid(game: Game, passes: int) -> Game | None:
    """Seat 0's turn after it has passed so many times. None if a club player would bid first."""
    while game.to_move or passes:
        if _would_bid(game):
            return None
        game, passes = game.play(Pass()), passes - (game.to_move == 0)
    return game


def _would_bid(game: Game) -> bool:
    return _club_move(game) != Pass()


def _club_move(game: Game) -> Move:
    assert game.to_move is not None
    return computer_player(game.kind, "club").choose(game.view(game.to_move))


def _most_trumps(view: View[EuchreTable]) -> int:
    suits = bids_open(view).values()
    return max(sum(suit_of(card, suit) is suit for card in view.hand) for suit in suits)


def difficulty_of(puzzle: Puzzle) -> Difficulty:
    view, accepted = puzzle.view, puzzle.accepted

    def misses(level: str) -> bool:
        players = (computer_player(puzzle.kind, level, seed=seed) for seed in range(_TRIES[level]))
        return any(player.choose(view) not in accepted for player in players)

    return Difficulty(1 + sum(map(misses, _TRIES)))


def _confirmed(setting: Setting, stop: Event) -> Puzzle | None:
    view = Puzzle("", setting, ()).view
    options = search(view, CONFIRMING_SEED, CONFIRMING_EFFORT, stop)
    accepted = clear_answers(options, CLEAR[coach_of(view.kind).in_points(options[0].move)])
    return Puzzle(setting.digest(), setting, tuple(map(str, accepted))) if accepted else None


def _described(puzzle: Puzzle, stop: Event) -> Puzzle:
    return replace(puzzle, idea=idea_of(puzzle, stop), difficulty=difficulty_of(puzzle))
