"""Practice, and the review of a league's game."""

from itertools import cycle

import cardtable
from cardtable.storage.egn.writing import encode_notation
from tools.package.trial.program import DELIBERATE_S, MESSAGE, THINKING_S, Game, Program
from tools.package.trial.screen import expect, wait_for

_LEAGUE = ["Zoë", "Wes", "Marge", "Ed"]


def practice(program: Program) -> None:
    """From the title screen and back, by way of today's puzzle."""
    screen = program.screen
    program.change("practice", "ctrl+u")
    expect(screen.title().startswith("Practice"), "Practice opens")
    program.change("puzzle", "Return")

    # Whatever the day's question, one of these keys answers it.
    keys = cycle(["1", "2", "Return"])

    def is_answered() -> bool:
        screen.press(next(keys))
        screen.settle(DELIBERATE_S)
        return bool(program.rows("SELECT * FROM attempts"))

    wait_for(is_answered, "the puzzle's answer to be stored")
    screen.settle(THINKING_S)
    screen.photograph("puzzle-answered")
    program.change("title-after-practice", "ctrl+g")


def imported_game(program: Program) -> None:
    """From the title screen and back."""
    screen, file = program.screen, program.system.documents / "League night.egn"
    file.write_bytes(encode_notation(_league_game(), _LEAGUE))
    results = program.rows("SELECT identity FROM results")
    program.name_file("ctrl+o", "Restore a Game", file.name)
    program.wait_for_dialog(MESSAGE)
    screen.photograph("egn-opened")
    program.accept()
    program.wait_for_table()
    expect(screen.title().startswith("Euchre"), "an .egn file opens")
    program.change("egn-first-hand", "Home Next")
    program.change("egn-review", "ctrl+r", still_s=4)
    program.change("title-after-egn", "ctrl+g")
    expect(program.rows("SELECT identity FROM results") == results, "its review adds no result")


def _league_game() -> Game:
    """Beginners leave the review something to say."""
    game = cardtable.new_game("euchre", seed=3, options={"target": 5})
    player = cardtable.computer_player("euchre", "beginner")
    while not game.is_over:
        seat = game.to_move
        game = game.play(game.legal_moves()[0] if seat is None else player.choose(game.view(seat)))
    return game
