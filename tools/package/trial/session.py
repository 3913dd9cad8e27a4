"""One player's whole acquaintance with the program, from the installer to the uninstaller."""

import json
from pathlib import Path
from typing import NamedTuple

from tools.package.trial import games, hosting, installer, study, tour
from tools.package.trial.program import KINDS, Program
from tools.package.trial.screen import Screen, trial_screen, wait_for
from tools.package.wine_prefix import Prefix

# Short games, briskly played.
_SETTINGS = {
    "format": "cardtable-settings",
    "version": 1,
    "speed": "fast",
    "options": {"cribbage": {"target": 61}, "euchre": {"target": 5}},
}


class Computer(NamedTuple):
    version: str  # of Windows, which decides Qt's style
    width: int
    height: int
    percent: int
    by_mouse: bool

    @property
    def name(self) -> str:
        return f"{self.version}-{self.percent}"


COMPUTERS = (
    Computer("win10", 1366, 768, 100, by_mouse=False),
    Computer("win11", 1920, 1080, 150, by_mouse=True),
)


def try_on(computer: Computer, setup: Path) -> None:
    name = computer.name
    with (
        trial_screen(name, computer.width, computer.height) as screen,
        Prefix(name, screen.display, computer.version, computer.percent) as prefix,
        screen.photographing_failure(),
    ):
        _choose(prefix)
        installer.install(screen, prefix, setup)
        _use(Program(screen, prefix, by_mouse=computer.by_mouse))
        prefix.wait()
        _choose(prefix, text_size=150)
        _come_back(screen, prefix, by_mouse=computer.by_mouse)
        prefix.wait()
        _choose(prefix)
        hosting.try_out(screen, prefix)
        prefix.wait()
        installer.uninstall(screen, prefix)


def _choose(prefix: Prefix, **settings: object) -> None:
    prefix.data.mkdir(parents=True, exist_ok=True)
    (prefix.data / "settings.json").write_text(json.dumps(_SETTINGS | settings))


def _use(program: Program) -> None:
    program.screen.photograph("title")
    tour.analyse(program)
    for kind in KINDS:
        games.play(program, kind)
        tour.at_table(program, kind)
        if kind == "cribbage":
            tour.two_people(program)
    study.practice(program)
    study.imported_game(program)
    tour.dialogs(program)
    program.quit()


def _come_back(screen: Screen, prefix: Prefix, *, by_mouse: bool) -> None:
    prefix.open_shortcut()
    screen.wait_for_window("Earlier euchre - Euchre - Card Table")
    program = Program(screen, prefix, by_mouse=by_mouse)
    tour.large_text(program)
    screen.press("F11")
    wait_for(lambda: screen.area().size().toTuple() == screen.look().size, "the full screen")
    screen.settle(1)
    screen.photograph("full-screen")
    program.quit()
