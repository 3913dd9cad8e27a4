import re
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from cardtable import new_game
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.ruleset import KINDS
from tools import match, openspiel


def pairs_of(kind, one, other, number, jobs=1, **terms):
    return list(match.play_pairs(match.Terms(kind, (one, other), **terms), range(number), jobs))


@pytest.mark.parametrize("kind", KINDS)
def test_swapping_sides_cancels_the_cards(kind):
    pairs = pairs_of(kind, "club", "club", 3)
    sides = max(2, len(new_game(kind).scores))
    assert [pair.won for pair in pairs] == [1 / sides] * 3
    assert match.lead_per_hand(pairs) == (0, 0)


@pytest.mark.parametrize(
    ("kind", "one", "other", "number"),
    [
        ("euchre", "club", "beginner", 25),
        ("euchre", "beginner", "random", 6),
        ("solitaire", "expert", "beginner", 80),
    ],
)
def test_a_higher_level_beats_a_lower(kind, one, other, number):
    assert match.interval([pair.won for pair in pairs_of(kind, one, other, number)])[0] > 0.5


def first_move(kind, seed):
    return SimpleNamespace(choose=lambda view: view.legal_moves()[0])


def test_single_hands_partners_and_two_processes():
    one, two = (
        pairs_of("euchre", "club+random", "beginner", 8, jobs, single_hands=True) for jobs in (1, 2)
    )
    assert [pair.points for pair in one] == [pair.points for pair in two]
    assert {pair.hands for pair in one} == {2}
    clubs = pairs_of("euchre", "club", "beginner", 8, single_hands=True)
    assert [pair.points for pair in one] != [pair.points for pair in clubs]


def test_the_intervals_are_the_usual_ones_and_allow_for_luck_in_a_sweep():
    assert match.interval([0, 1] * 200) == pytest.approx((0.451, 0.549), abs=0.001)
    assert match.interval([1] * 10)[0] < 0.8
    pairs = [match.Pair(hands=2, points=points) for points in ([4, 0], [0, 0])] * 50
    assert match.lead_per_hand(pairs) == pytest.approx((1, 0.196))


def test_openspiel_is_asked_the_question_that_the_game_asks():
    # Its own search cannot be seeded, so a random stand-in answers for it.
    outsider, chance, asked = openspiel.OpenSpiel(1), Random(1), []

    def step(state):
        asked.append(state.legal_actions())
        return chance.choice(asked[-1])

    outsider.bot = SimpleNamespace(step=step)
    for seed in range(3):
        game = new_game("euchre", seed=seed, options=PRESETS["stick_the_dealer"])
        while not game.is_over:
            move, moves = outsider(game, game.to_move), game.legal_moves()
            assert len(moves) == 1 or len(asked[-1]) == len(moves)
            game = game.play(move)
    assert len(asked) > 100


def test_the_command_takes_an_outside_player(capsys):
    outsider = "tests.players.test_match:first_move"
    match.main(["cribbage", "club", outsider, "--games", "4", "--jobs", "1"])
    won, lead, ours, _ = capsys.readouterr().out.splitlines()
    assert won.startswith(f"club beats {outsider} in 100.0% of 4 games (95% interval")
    assert re.fullmatch(r"\+\d+\.\d+ ± .+ points a hand, over 2 deal numbers", lead)
    assert re.fullmatch(r"club: .+ a decision, 99% within .+ points not dealing", ours)


def test_a_level_in_another_checkout_is_asked_about_the_same_game():
    terms = {"preset": "stick_the_dealer", "single_hands": True}
    here, there = (
        [pair.points for pair in pairs_of("euchre", "club", other, 8, **terms)]
        for other in ("beginner", f"beginner@{Path(match.__file__).parents[1]}")
    )
    assert here == there


def test_the_other_checkout_chooses_by_its_own_code(tmp_path, capfd):
    (tmp_path / "cardtable").mkdir()
    (tmp_path / "cardtable/__init__.py").write_text("input(); raise SystemExit('its own code')")
    with pytest.raises(RuntimeError, match="stopped"):
        pairs_of("euchre", "club", f"club@{tmp_path}", 1)
    assert "its own code" in capfd.readouterr().err


@pytest.mark.parametrize("side", ["master", "openspiel", "master@.", "club@nowhere"])
def test_the_command_refuses_a_side_that_cannot_play(side, capsys):
    with pytest.raises(SystemExit):
        match.main(["euchre", "club", side])
    assert side in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_one_entrant_takes_each_of_three_seats_against_two_of_the_other(kind):
    three = (("players", 3),)
    pairs = pairs_of(kind, "random", "random", 3, changes=three)
    assert [pair.won for pair in pairs] == [1 / 3] * 3
    assert match.lead_per_hand(pairs) == (0, 0)
    assert all(len(pair.seconds[1]) == 2 * len(pair.seconds[0]) for pair in pairs)


def test_a_tied_league_round_is_half_a_win():
    pairs = pairs_of("euchre", "random", "random", 30, preset="league_round")
    assert {pair.won for pair in pairs} == {0.5}


def test_the_command_refuses_rules_that_cannot_be_played(capsys):
    with pytest.raises(SystemExit):
        match.main(["euchre", "club", "club", "--preset", "british", "--option", "players=3"])
    assert "canadian_loner True cannot be combined with players 3" in capsys.readouterr().err
