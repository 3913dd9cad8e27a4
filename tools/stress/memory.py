"""Whole games through the window, with errands between them, to see whether memory grows."""

import sys
from itertools import cycle, islice
from math import ceil
from random import Random

from PySide6.QtWidgets import QApplication, QToolButton

from cardtable.play import timing
from cardtable.rules.ruleset import KINDS
from cardtable.ui.table.card import CardItem
from tools.stress.bench import Bench, bench, move_at_random, resident_megabytes
from tools.stress.errands import Errands
from tools.stress.guests import Guests
from tools.stress.mixes import SHORT_GAMES, choose_company

# The most that the second half of a long run may add.
GROWTH = 1.03
_LONG_RUN, _HOSTED_EVERY = 100, 7


def _parts() -> int:
    """Widgets, and the cards and buttons that Python holds: each has a reference to its class."""
    held = sum(map(sys.getrefcount, (CardItem, QToolButton)))
    return held + len(QApplication.allWidgets())


def _close_dialogs(rig: Bench) -> None:
    rig.breathe(30)
    while dialog := QApplication.activeModalWidget():
        dialog.close()
        rig.breathe()


def run(games: int, seed: int) -> str:
    chance, sizes, widgets = Random(seed), [], []
    with bench() as rig:
        errands, guests, screens = Errands(rig, chance), Guests(rig, seed), rig.window.screens
        timing.PAUSES["off"] = 1000
        # Even a short run has each errand twice.
        to_do, at_a_time = cycle(errands.every), ceil(2 * len(errands.every) / games)
        for number in range(games):
            rig.is_alive()
            kind, rig.host.settings.speed = list(KINDS)[number % len(KINDS)], "off"
            choose_company(rig.host.settings, kind, chance)
            if games < _LONG_RUN:
                rig.host.settings.options[kind] |= SHORT_GAMES[kind]
            if kind != "solitaire" and number % _HOSTED_EVERY == 1:
                guests.invite(kind)
            else:
                screens.play(kind, chance.randrange(10**9))
            while (live := screens.live) and not live.sitting.game.is_over:
                move_at_random(live, chance)
                rig.breathe()
            guests.send_home()
            _close_dialogs(rig)
            for errand in islice(to_do, at_a_time):
                errand()
                _close_dialogs(rig)
            screens.show_title()
            _close_dialogs(rig)
            sizes.append(resident_megabytes())
            # An errand's last message may come late. Whatever has leaked is there both times.
            at_first = _parts()
            _close_dialogs(rig)
            widgets.append(min(at_first, _parts()))
    # By then every table has been seen, and the caches of pictures and counts have mostly filled.
    warm = max(len(errands.every) // at_a_time, games // 4)
    assert max(widgets[warm:]) <= max(widgets[:warm]), f"widgets pile up: {widgets}"
    quarters = ", ".join(f"{sizes[games * part // 4 - 1]:.1f}" for part in (1, 2, 3, 4))
    report = f"MB after each quarter of {games} games: {quarters}"
    assert games < _LONG_RUN or sizes[-1] <= GROWTH * sizes[games // 2 - 1], report
    return report
