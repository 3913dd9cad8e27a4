"""Every game is in each register that docs/developing.md requires."""

import re

import pytest

from cardtable.bundle import bundled
from cardtable.coach.advice import COACHES
from cardtable.play.pacing.pacing import PACINGS
from cardtable.players.register import PLAYERS
from cardtable.present.games import GAMES
from cardtable.present.records.measures import RECORDS
from cardtable.rules.game import has_company
from cardtable.rules.ruleset import KINDS
from cardtable.ui.games.register import PARTS

REGISTERS = {
    "PLAYERS": PLAYERS,
    "COACHES": COACHES,
    "PACINGS": PACINGS,
    "GAMES": GAMES,
    "RECORDS": RECORDS,
    "PARTS": PARTS,
}


@pytest.mark.parametrize("name", REGISTERS)
def test_it_lists_every_game(name):
    assert list(REGISTERS[name]) == list(KINDS)


@pytest.mark.parametrize("kind", KINDS)
def test_it_has_its_rules_in_help(kind):
    assert bundled(f"resources/help/en/{kind}.html").is_file()


def test_the_guests_page_lists_every_game_for_two_or_more():
    source = bundled("resources/web/table.js").read_text(encoding="utf-8")
    (listed,) = re.findall(r"const GAMES = \{(.*?)\}", source, re.DOTALL)
    assert re.findall(r"\w+", listed) == list(filter(has_company, KINDS))
