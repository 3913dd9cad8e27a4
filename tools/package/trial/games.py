"""Playing a game to its end, with a save on the way and a restore afterwards."""

import shutil
from pathlib import Path

import cardtable
from tools.package.trial import sight
from tools.package.trial.program import KINDS, MESSAGE, Game, Program
from tools.package.trial.screen import expect, wait_for
from tools.package.trial.tables import Table, waits_after_a_count

# This is longer than any pause of the table's own at the fast speed.
_AT_REST_S = 1.0
# The game is saved before this choice of cards or bid.
_SAVE_AT = 3


def play(program: Program, kind: str) -> None:
    """Start from the title screen, and leave the restored game on the table."""
    screen, file = program.screen, program.system.documents / f"My {kind}.cardtable"
    _start(program, kind)
    last_seen = _play_out(program, kind, file)
    earlier = shutil.copyfile(file, file.with_stem(f"Earlier {kind}"))
    if kind == "solitaire":
        _enter_hall_of_fame(program)
    screen.settle(2 * _AT_REST_S)
    screen.photograph(f"{kind}-over")
    screen.press("ctrl+s")
    wait_for(lambda: cardtable.load(file).is_over, "the finished game to be saved")
    game, means = cardtable.load(file), "mouse" if program.by_mouse else "keys"
    is_same = game.moves[: len(last_seen.moves)] == last_seen.moves
    expect(is_same, f"{kind} deal {game.seed} is played by {means}, to {game.scores}")
    if kind == "euchre":
        program.visit("score-sheet", "ctrl+k", "Score Sheet")
    _restore(program, earlier)


def _start(program: Program, kind: str) -> None:
    """Cribbage begins from New Game, and the others from Play once New Game has been seen."""
    screen, tile = program.screen, KINDS.index(kind)

    def use_button(colour: sight.Colour, *keys: str) -> None:
        if program.by_mouse:
            row = wait_for(lambda: sight.tile_buttons(program.felt(), colour, len(KINDS)), "tiles")
            screen.click(row[tile])
        else:
            screen.press(*keys, "Return")

    # The outline is on Continue for the game just left, and each game has two buttons.
    use_button(sight.is_ivory, *["Right"] * (3 if tile else 1))
    program.wait_for_dialog("New Game of")
    screen.photograph(f"{kind}-new")
    height = screen.area().height()
    screen.press("alt+m")
    wait_for(lambda: screen.area().height() > height, "More to open")
    screen.settle()
    screen.photograph(f"{kind}-new-more")
    if kind == "cribbage":
        program.accept()
        program.wait_for_table()
        return
    screen.press("Escape")
    program.wait_for_table()
    use_button(sight.is_gold, "Left")
    wait_for(lambda: (game := program.unfinished(kind)) and game.moves, "Play to deal")
    screen.settle(_AT_REST_S)
    screen.photograph(f"{kind}-lesson-offer")
    screen.press("alt+n")
    wait_for(lambda: kind in program.settings().lessons_offered, "the lesson to be declined")


def _play_out(program: Program, kind: str, file: Path) -> Game:
    """Play until the autosave goes, and return the last state that it held."""
    screen = program.screen
    game, choices = wait_for(lambda: program.unfinished(kind), f"a game of {kind}"), 0
    while True:
        meant, steps = None, 1
        if _waits_for_player(game):
            moves = _choice(game)
            verb, steps = moves[0].split()[0], len(moves)
            screen.settle(_AT_REST_S)
            if (kind, verb) != ("cribbage", "peg"):
                screen.photograph_once(f"{kind}-{verb}" if game.moves else f"{kind}-start")
            if verb not in ("deal", "peg") and (choices := choices + 1) == _SAVE_AT:
                _save(program, game, file)
            _look_back(program, game, verb)
            meant = Table(program, game).make(", ".join(moves))
        elif waits_after_a_count(game):
            screen.settle(_AT_REST_S)
            Table(program, game).go_on()
        if not (later := _after(program, game, steps)):
            return game
        made = ", ".join(map(str, later.moves[len(game.moves) :][:steps]))
        if meant and made not in meant:
            expect(False, f"the move made is among {sorted(meant)}: it is “{made}”")
        game = later


def take_a_turn(program: Program, kind: str) -> None:
    """Make the player's move, and wait until they are to move again."""
    game = wait_for(lambda: program.unfinished(kind), f"a game of {kind}")
    meant = Table(program, game).make(", ".join(_choice(game)))

    def next_turn() -> Game | None:
        later = program.unfinished(kind)
        return later if later and later != game and _waits_for_player(later) else None

    later = wait_for(next_turn, f"the next turn of {kind}")
    program.screen.settle(_AT_REST_S)
    *earlier, made = later.moves[: len(game.moves) + 1]
    is_next = tuple(earlier) == game.moves and str(made) in meant
    expect(is_next, f"“{made}” follows the {len(earlier)} moves of {kind}")


def _choice(game: Game) -> list[str]:
    """Whoever makes trump says in the same breath whether they go alone."""
    if game.to_move != 0:
        return ["deal"]
    adviser = cardtable.computer_player(game.kind, "club")
    move = adviser.choose(game.view(0))
    if str(move).startswith(("order", "call")):
        return [str(move), str(adviser.choose(game.play(move).view(0)))]
    return [str(move)]


def _waits_for_player(game: Game) -> bool:
    """The player also cuts for the first crib, and says when a hand of Euchre has been read."""
    legal = [str(move) for move in game.legal_moves()]
    if game.to_move == 0:
        return legal != ["pass"]
    return legal == ["deal"] and (not game.moves or _ends_a_hand_of_euchre(game))


def _ends_a_hand_of_euchre(game: Game) -> bool:
    """This is asked between hands. One that was thrown in ends with a pass."""
    return game.kind == "euchre" and str(game.moves[-1]).startswith("play")


def _look_back(program: Program, game: Game, verb: str) -> None:
    """Open each dialog of past cards, at the first chance."""
    if game.kind == "euchre" and verb == "play" and len(game.view(0).hand) == 4:
        name, keys, title = "last-trick", "ctrl+l", "Last Trick"
    elif verb == "deal" and _ends_a_hand_of_euchre(game):
        name, keys, title = "hands", "v", "The Hands"
    elif (game.kind, verb) == ("cribbage", "discard") and len(game.moves) > 2:
        name, keys, title = "last-count", "ctrl+l", "Last Count"
    else:
        return
    if not program.screen.has_photograph(name):
        program.visit(name, keys, title)


def _after(program: Program, game: Game, steps: int) -> Game | None:
    """Wait for so many more moves. A game that has ended has no autosave, and gives None."""
    wanted = len(game.moves) + steps

    def has_moved() -> bool:
        later = program.unfinished(game.kind)
        return later is None or len(later.moves) >= wanted

    wait_for(has_moved, f"move {wanted} of {game.kind} deal {game.seed}")
    return program.unfinished(game.kind)


def _save(program: Program, game: Game, file: Path) -> None:
    program.name_file("ctrl+s", "Save the Game", file.stem)
    program.wait_for_table()
    wait_for(file.exists, str(file))
    expect(cardtable.load(file) == game, f"{game.kind} is saved through Windows' dialog")


def _restore(program: Program, file: Path) -> None:
    saved = cardtable.load(file)
    program.name_file("ctrl+o", "Restore a Game", file.name)
    program.wait_for_dialog(MESSAGE)
    program.screen.photograph_once("assisted-warning")
    program.accept()
    program.wait_for_table()
    restored = wait_for(lambda: program.unfinished(saved.kind), "the restored game")
    expect(restored == saved, f"{saved.kind} is restored through Windows' dialog")


def _enter_hall_of_fame(program: Program) -> None:
    screen = program.screen
    program.wait_for_dialog(MESSAGE)
    screen.photograph("hall-of-fame-offer")
    program.accept()
    program.wait_for_dialog("Hall of Fame")
    screen.type("ZOE")
    screen.settle()
    screen.photograph("hall-of-fame")
    program.accept()
    screen.settle()
    screen.press("Escape")
    program.wait_for_table()
