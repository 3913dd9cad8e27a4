"""Install dist/'s .deb in a minimal Debian with no Python, and run it there as an ordinary user.

Needs root: `sudo .venv/bin/python -m tools.package.prove_deb`.
"""

import os
import subprocess

from tools.package.about import VERSION
from tools.package.debian_tree import Debian, fresh_debian
from tools.package.steps import DIST, need
from tools.package.trial import hosting, study
from tools.package.trial.program import Program
from tools.package.trial.screen import expect, trial_screen, wait_for


def try_wayland(debian: Debian) -> None:
    folder = debian.tree / "run/wayland"
    folder.mkdir(mode=0o700)
    command = ["weston", "--backend=headless-backend.so", "--socket=screen", "--log=/dev/null"]
    with subprocess.Popen(command, env={**os.environ, "XDG_RUNTIME_DIR": str(folder)}) as server:
        try:
            wait_for((folder / "screen").exists, "Weston's socket")
            debian.run("chown", "--recursive", "player", "/run/wayland")
            place = ("XDG_RUNTIME_DIR=/run/wayland", "WAYLAND_DISPLAY=screen")
            debian.as_player(*place, "QT_QPA_PLATFORM=wayland", "cardtable", "--self-test")
        finally:
            server.terminate()


def main() -> None:
    need(debootstrap="debootstrap", weston="weston")
    deb = next(DIST.glob(f"cardtable_{VERSION}_*.deb"))
    with (
        trial_screen("deb") as screen,
        fresh_debian(screen.display) as debian,
        screen.photographing_failure(),
    ):
        debian.install(deb)
        debian.as_player("cardtable", "--self-test")
        debian.start_program()
        screen.wait_for_window("Card Table")
        program = Program(screen, debian, by_mouse=False)
        study.practice(program)
        study.imported_game(program)
        program.quit()
        hosting.try_out(screen, debian)
        try_wayland(debian)
        scores = debian.data / "results.sqlite"
        before = scores.read_bytes()
        debian.install(deb)
        debian.apt("purge", "cardtable")
        is_kept = scores.read_bytes() == before
        expect(is_kept and not debian.program_folder.exists(), "apt removes it, but not the scores")
    print("All passed, under X11 and Wayland.")


if __name__ == "__main__":
    main()
