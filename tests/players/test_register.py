import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from cardtable import computer_player, new_game
from cardtable.players import LEVELS
from cardtable.players.register import PLAYERS
from cardtable.rules.ruleset import rules_of
from tests.players.deals import SOUTH, WEST
from tools.stress.mixes import random_options

every_level = pytest.mark.parametrize("level", LEVELS)
every_player = pytest.mark.parametrize(
    ("kind", "level"), [(kind, level) for kind in PLAYERS for level in LEVELS]
)

WHOLE_GAMES = """
import cardtable
for kind, options in ("euchre", {"benny": True, "target": 15}), ("cribbage", {}):
    game = cardtable.new_game(kind, seed=3, options=options)
    players = [cardtable.computer_player(kind, level, seed=5) for level in ("expert", "beginner")]
    while not game.is_over:
        game = game.play(players[game.to_move % 2].choose(game.view(game.to_move)))
    print(*game.moves)
"""


def run(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment,
        capture_output=True,
        text=True,
        check=True,
    ).stdout


def choices(player, seed):
    """Each view, and the player's move, in a game with random house rules and some wild moves."""
    chance, made = Random(seed), []
    game = new_game(player.kind, seed=seed, options=random_options(player.kind, chance))
    while not game.is_over:
        view = game.view(game.to_move)
        made.append((view, player.choose(view)))
        game = game.play(
            chance.choice(view.legal_moves()) if chance.random() < 0.2 else made[-1][1]
        )
    return made


@pytest.mark.parametrize(
    ("kind", "level", "seed", "message"),
    [
        ("bridge", "club", 0, r"kind .*euchre.*'bridge'"),
        (["euchre"], "club", 0, r"kind .*euchre"),
        ("euchre", "master", 0, r"level .*beginner, club, expert, not 'master'"),
        ("euchre", ["club"], 0, r"level .*beginner, club"),
        ("euchre", "club", "1", r"seed .*whole number"),
        ("euchre", "club", True, r"seed .*whole number"),
    ],
)
def test_a_bad_argument_is_named(kind, level, seed, message):
    with pytest.raises(ValueError, match=message):
        computer_player(kind, level, seed=seed)


@every_level
def test_a_player_deals_but_never_moves_out_of_turn(level):
    player = computer_player("euchre", level)
    game = new_game("euchre", seed=1, options={"first_dealer": SOUTH})
    assert str(player.choose(game.view(SOUTH))) == "deal"
    with pytest.raises(ValueError, match="not seat 1's turn"):
        player.choose(game.view(WEST))
    for not_its_view in (game, new_game("solitaire").view(0)):
        with pytest.raises(ValueError, match="view must be"):
            player.choose(not_its_view)


@every_player
def test_every_move_is_legal_under_any_house_rules(kind, level, quick_experts):
    player = computer_player(kind, level)
    made = [choice for seed in range(20) for choice in choices(player, seed)]
    assert all(move in view.legal_moves() for view, move in made)
    assert {type(move) for _, move in made} == set(rules_of(kind).moves)


@every_player
def test_a_choice_does_not_depend_on_earlier_ones_or_on_the_thread(kind, level):
    views, moves = zip(*choices(computer_player(kind, level, seed=4), 0)[::-1], strict=True)
    with ThreadPoolExecutor(4) as pool:
        assert tuple(pool.map(computer_player(kind, level, seed=4).choose, views)) == moves


def test_the_seed_sways_a_beginners_close_bids():
    players = [computer_player("euchre", "beginner", seed=seed) for seed in (1, 2)]
    views = [view for seed in range(3) for view, _ in choices(players[0], seed)]
    assert any(players[0].choose(view) != players[1].choose(view) for view in views)


def test_choices_are_the_same_in_every_process():
    assert run(WHOLE_GAMES, PYTHONHASHSEED="1") == run(WHOLE_GAMES, PYTHONHASHSEED="2")


def test_importing_the_interface_loads_no_games_players():
    loaded = run("from cardtable import *; import sys; print(*sys.modules)")
    assert not [kind for kind in PLAYERS if f"players.{kind}" in loaded]
