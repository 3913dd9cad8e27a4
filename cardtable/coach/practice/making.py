"""This module makes puzzles while the program runs: from a person's mistakes, and for a drill."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from threading import Event

from cardtable.coach.advice import coach_of
from cardtable.coach.practice.clarity import (
    CLEAR,
    CONFIRMING_EFFORT,
    CONFIRMING_SEED,
    clear_answers,
    search,
)
from cardtable.coach.practice.drill import Drill
from cardtable.coach.practice.euchre_drill import EUCHRE_DRILL
from cardtable.coach.practice.judging import idea_of
from cardtable.coach.practice.puzzle import Difficulty, Puzzle, Setting
from cardtable.players import computer_player
from cardtable.players.register import Cancelled
from cardtable.rules.chance import MAX_SEED
from cardtable.rules.game import Game, new_game, rewound, turns_of
from cardtable.rules.moves import Deal
from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import Options

# Practice offers these games, and the first to someone who has played none of them.
DRILLS = {
    "cribbage": Drill(({"first_dealer": 0}, {"first_dealer": 1})),
    "solitaire": Drill(({},)),
    "euchre": EUCHRE_DRILL,
}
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
    for game in drill.positions(deals, random):
        if puzzle := _confirmed(Setting.of(game), stop):
            return _described(puzzle, stop)
    raise Cancelled


def _deals(kind: str, options: Options, random: Random, stop: Event) -> Iterator[Game]:
    while not stop.is_set():
        yield new_game(kind, seed=int(random.random() * MAX_SEED), options=options).play(Deal())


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
