"""The computer characters play at their levels, and lean the way that their styles say."""

from functools import cache
from statistics import mean
from threading import Event

import pytest

from cardtable import computer_player, new_game
from cardtable.players import LEVELS
from cardtable.players.characters import CHARACTERS, STYLES, character_player
from cardtable.players.cribbage.club import crib_value, outlook_after
from cardtable.players.cribbage.scoring import by_starter, pegged_by, tally
from cardtable.players.register import Cancelled
from cardtable.rules.cards import without
from cardtable.rules.euchre.moves import Alone, Pass, Together
from tests.players.test_register import choices, run
from tools import match

KEYS = {(each.level, each.style): key for key, each in CHARACTERS.items()}
every_kind = pytest.mark.parametrize("kind", STYLES)
every_level = pytest.mark.parametrize("level", LEVELS)
every_leaner = pytest.mark.parametrize(
    "key", [key for key, each in CHARACTERS.items() if each.style != "steady"]
)


@cache
def positions(kind, *phases, games=5):
    """The real choices of these phases, in games between club players."""
    player, found = computer_player(kind, "club"), []
    for seed in range(games):
        game = new_game(kind, seed=seed)
        while not game.is_over:
            view = game.view(game.to_move)
            if view.table.phase.name in phases and len(view.legal_moves()) > 1:
                found.append(view)
            game = game.play(player.choose(view))
    return found


def averages(level, views, measure):
    """The mean measure of the careful, the steady and the bold character's moves."""
    keys = [KEYS[level, style] for style in ("careful", "steady", "bold")]
    players = [character_player(views[0].kind, key) for key in keys]
    return [mean(measure(view, player.choose(view)) for view in views) for player in players]


def test_each_level_has_each_style_and_the_levels_are_in_order():
    assert len(KEYS) == len(CHARACTERS) == 9
    levels = [each.level for each in CHARACTERS.values()]
    assert levels == sorted(levels, key=LEVELS.index)


def test_names_are_short_and_have_different_initials():
    assert all(key == each.name.lower() and len(key) <= 7 for key, each in CHARACTERS.items())
    assert len({key[0] for key in CHARACTERS}) == len(CHARACTERS)


@every_kind
@every_level
def test_a_steady_character_is_the_public_level(kind, level):
    steady = character_player(kind, KEYS[level, "steady"], seed=3)
    assert steady == computer_player(kind, level, seed=3)


@every_level
def test_the_bold_call_more_and_the_careful_less(level):
    views = [view for view in positions("euchre", "ORDER", "CALL") if Pass() in view.legal_moves()]
    careful, steady, bold = averages(level, views, lambda view, move: move != Pass())
    assert careful * 1.15 < steady < bold / 1.15


@every_level
def test_the_bold_go_alone_more_and_the_careful_less(level):
    views = positions("euchre", "ALONE", games=12 if level == "expert" else 40)
    careful, steady, bold = averages(level, views, lambda view, move: move == Alone())
    assert careful * 1.3 < steady < bold / 1.3


@every_level
def test_not_even_the_bold_go_alone_when_two_points_win(level):
    views = positions("euchre", "ALONE", games=12)
    near_home = [view for view in views if view.table.scores[view.seat % 2] >= 8]
    player = character_player("euchre", KEYS[level, "bold"])
    assert {player.choose(view) for view in near_home} == {Together()}


@every_level
def test_the_careful_give_less_to_the_others_crib(level):
    views = [view for view in positions("cribbage", "DISCARD") if view.table.dealer != view.seat]
    careful, steady, bold = averages(
        level, views, lambda view, move: crib_value(move.cards, own_crib=False)
    )
    assert careful + 0.1 < min(steady, bold)


@every_level
def test_the_bold_keep_hands_that_a_lucky_cut_makes_bigger(level):
    def luckiest(view, move):
        return max(by_starter(tally(c.rank for c in without(view.hand, move.cards))).values())

    careful, steady, bold = averages(level, positions("cribbage", "DISCARD"), luckiest)
    assert bold - 0.4 > max(careful, steady)


@every_level
def test_the_bold_invite_a_scoring_reply_and_the_careful_give_up_points_to_avoid_one(level):
    views = positions("cribbage", "PLAY")
    careful, steady, bold = averages(level, views, lambda v, move: -outlook_after(v, move.card))
    assert careful + 0.03 < steady < bold - 0.03
    careful, steady, bold = averages(level, views, lambda v, m: pegged_by((*v.table.pile, m.card)))
    assert careful < steady <= bold


@every_leaner
def test_no_style_passes_up_pegging_out(key):
    def wins(view, move):
        return view.table.scores[view.seat] + pegged_by((*view.table.pile, move.card)) >= 121

    views = positions("cribbage", "PLAY", games=40)
    chances = [view for view in views if any(wins(view, move) for move in view.legal_moves())]
    player = character_player("cribbage", key)
    assert {wins(view, player.choose(view)) for view in chances} == {True}


@every_kind
@pytest.mark.parametrize("key", CHARACTERS)
def test_every_character_finishes_legal_games_under_any_house_rules(kind, key, quick_experts):
    player = character_player(kind, key)
    games = range(2 if player.level == "expert" else 8)
    made = [choice for seed in games for choice in choices(player, seed)]
    assert {move in view.legal_moves() for view, move in made} == {True}


@pytest.mark.parametrize(("kind", "phase"), [("cribbage", "DISCARD"), ("euchre", "ORDER")])
def test_an_expert_with_a_style_stops_when_told(kind, phase):
    stop = Event()
    stop.set()
    with pytest.raises(Cancelled):
        character_player(kind, KEYS["expert", "bold"]).choose(positions(kind, phase)[0], stop)


@pytest.mark.parametrize(
    ("kind", "key", "seed", "message"),
    [
        ("whist", "leo", 0, r"kind .*cribbage, euchre.*, not 'whist'"),
        ("euchre", "Leo", 0, r"key .*leo.*not 'Leo'"),
        ("euchre", ["leo"], 0, r"key .*leo"),
        ("euchre", "leo", "1", r"seed .*whole number"),
    ],
)
def test_a_bad_argument_is_named(kind, key, seed, message):
    with pytest.raises(ValueError, match=message):
        character_player(kind, key, seed=seed)


def test_only_an_expert_loads_the_kernels():
    loaded = run(
        "import sys, cardtable\n"
        "from cardtable.players.characters import character_player\n"
        "for kind in 'cribbage', 'euchre':\n"
        "    game = cardtable.new_game(kind, seed=1)\n"
        "    while not game.is_over:\n"
        "        game = game.play(character_player(kind, 'zuri').choose(game.view(game.to_move)))\n"
        "print(*sys.modules)"
    )
    assert "players.euchre.styles" in loaded
    assert "players.kernels" not in loaded


def test_a_match_takes_characters_for_the_games_that_they_play(capsys):
    match.main(["euchre", "mei", "club", "--games", "4", "--jobs", "1"])
    assert capsys.readouterr().out.startswith("mei beats club in 50.0% of 4 games")
    with pytest.raises(SystemExit):
        match.main(["solitaire", "mei", "club"])
    assert "mei plays only cribbage and euchre" in capsys.readouterr().err
