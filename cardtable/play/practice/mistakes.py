"""A person's own mistakes: picking them out of a graded game, and having each one confirmed."""

from threading import Event

from cardtable.coach.practice.making import puzzle_from_mistake
from cardtable.coach.practice.puzzle import write_puzzle
from cardtable.coach.review import Review
from cardtable.rules.game import Game

# One bad game should not fill a week's practice.
MOST_FROM_A_GAME = 3


def suspects_in(found: Review) -> list[int]:
    """How many moves came before each of the worst. Miscounts are left to the counting drill."""
    costly = sorted(found.mistakes, key=lambda each: -each.cost)
    return [each.moves for each in costly if not each.made.move.is_a_count][:MOST_FROM_A_GAME]


def confirmed(game: Game, moves: int, stop: Event) -> str:
    """The puzzle in its stored form. Empty unless a larger search finds the move clearly wrong."""
    puzzle = puzzle_from_mistake(game, moves, stop) if 0 <= moves < len(game.moves) else None
    return write_puzzle(puzzle) if puzzle else ""
