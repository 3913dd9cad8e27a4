"""Hosting cribbage: a guest joins over HTTP, and the host lets them in and plays by keys."""

import os
import socket
from pathlib import Path
from subprocess import PIPE
from typing import IO

import cardtable
from cardtable.ui.shell.self_test_guest import SelfTestGuest
from tools.package.trial.program import DELIBERATE_S, Game, System
from tools.package.trial.screen import Screen, expect, wait_for

# The deal, both discards, and four cards.
_MOVES = 7


def try_out(screen: Screen, system: System) -> None:
    """This starts the program, which has ended when it returns."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        place = f"127.0.0.1:{free.getsockname()[1]}"
    program = system.start_program("--game", "cribbage", "--invite", place, output=PIPE)
    url, data = f"http://{place}", system.data
    assert program.stdout
    wait_for(lambda: screen.title().startswith("Guests for Cribbage"), "the invitation")
    screen.settle(DELIBERATE_S)
    screen.photograph("invitation")
    expect(_first_line(program.stdout) == url, "--invite prints the address to a pipe")
    guest = SelfTestGuest(url)
    guest.fetch_the_files()
    _let_in(screen, guest)
    _play(screen, guest, data / "autosave/cribbage.cardtable")
    screen.press("ctrl+q")
    screen.settle(DELIBERATE_S)
    expect(program.poll() is None, "quitting asks first, since a guest is playing")
    screen.press("alt+x")
    wait_for(lambda: program.poll() is not None, "the program to end")
    is_closed = guest.cut_off_by and not guest.finds_a_listener()
    is_clean = program.returncode == 0 and not (data / "errors.log").exists()
    expect(is_closed and is_clean, "quitting ends the hosting, with no error logged")


def _first_line(pipe: IO[bytes]) -> str:
    os.set_blocking(pipe.fileno(), False)
    return wait_for(pipe.readline, "a line on standard output").decode().strip()


def _let_in(screen: Screen, guest: SelfTestGuest) -> None:
    guest.join("Zoë")
    wait_for(lambda: guest.is_at("door"), "the guest to reach the door")
    screen.settle(DELIBERATE_S)
    screen.photograph("guest-at-the-door")
    screen.press("Tab", "Tab", "Return")
    wait_for(lambda: guest.is_at("seated"), "the guest to be let in")
    screen.settle(DELIBERATE_S)
    screen.photograph("guest-seated")
    screen.press("Return")
    wait_for(lambda: guest.is_at("playing"), "the hosted game to begin")


def _play(screen: Screen, guest: SelfTestGuest, autosave: Path) -> None:
    def has_played() -> bool:
        screen.settle(DELIBERATE_S)
        game = cardtable.load(autosave)
        if len(game.moves) >= _MOVES:
            return True
        if not guest.take_a_turn():
            screen.press(*_hosts_keys(game))
        return False

    wait_for(autosave.exists, "the hosted game to be stored")
    wait_for(has_played, f"{_MOVES} moves of the hosted game")
    screen.photograph("hosted-table")
    made = [str(move) for move in cardtable.load(autosave).moves]
    is_stored = len(guest.moves) >= 2 and set(guest.moves) < set(made)
    expect(is_stored, f"a guest is let in, and makes {guest.moves} of the moves {made}")


def _hosts_keys(game: Game) -> list[str]:
    """Enter cuts, deals, confirms a discard, and plays the outlined card."""
    is_discarding = any(str(move).startswith("discard") for move in game.legal_moves())
    return ["1", "2", "Return"] if is_discarding else ["Return"]
