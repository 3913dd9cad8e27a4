"""The expert's figures, and its tools. East deals unless a test says not."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice, product
from statistics import mean, stdev
from threading import Event

import pytest

from cardtable import computer_player, new_game
from cardtable.players.euchre import networks
from cardtable.players.euchre import winning_chances as chances
from cardtable.players.euchre.evaluation import FIGURE_NAMES, MoveEvaluator
from cardtable.players.euchre.expert import options
from cardtable.players.euchre.network_playouts import NetworkPlayouts
from cardtable.players.euchre.winning_chances import winning_chance
from cardtable.players.register import Cancelled
from cardtable.rules.euchre.house import DEFAULTS, PRESETS, HouseRules
from tests.players.deals import EAST, NORTH, SOUTH, WEST, dealt, passes, view_of
from tools.euchre import calls, duel, imitate, results, sampling, train

LONER = "JH JD AH KH QH"
NOTHING = dict.fromkeys(FIGURE_NAMES, 0)
CLOSE_CALL = "JH TH AS KC 9D"

INTERPRETED = """
import json, sys
from importlib.machinery import FileFinder, SourceFileLoader
from cardtable.players import kernels

import tools.euchre

if sys.argv[1] == "interpreted":
    for folder in (*kernels.__path__, *tools.euchre.__path__):
        sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))

from random import Random
from cardtable.players.euchre import encoding, expert, networks, variant_encoding
from cardtable.players.kernels.euchre_variant_worlds import VariantWorlds
from tests.players.deals import after, dealt, random_hand
from tools.euchre import self_play, solver
from tools.euchre.benchmark_solver import random_deal

def variant_world(game):
    view = game.view(game.to_move)
    policy = variant_encoding.rules_of_thumb(view.table)
    worlds = VariantWorlds(variant_encoding.VariantKnowledge(view), 1, policy)
    worlds.expect(4)
    weight = worlds.deal()
    policy.play_out(worlds.hand)
    return weight, worlds.hand.gone, worlds.hand.ending()

bidding = dealt("9H", "JH JD AH KH AS", benny=True, defend_alone=True)
playing = dealt("9H", "AS", "9S", "JH TH 9D QD KD", "9C")
playing = after(playing, "pass, order, together, discard 9C, AS 9S")
views = [game.view(game.to_move) for game in (bidding, playing)]
hands = [encoding.SeatKnowledge(view).now for view in views]
short = dealt("9H", "JH JD AH KH AS", players=3, dealer=2, pack=32, going_under=True).view(0)
worlds = [variant_world(game) for seed in range(12) for game in random_hand(seed)[:-1][::4]]
trainer = self_play.EuchreSelfPlay(networks.new_policy(), 1)
print(json.dumps({
    "source": solver.__file__,
    "solved": [solver.OpenHandSolver().points(random_deal(Random(n))) for n in range(30)],
    "played": [trainer.play(house, 9, 9) for house in range(0, 1024, 100)],
    "worth": [worth for hand in hands for worth in networks.new_policy().evaluate(hand).values()],
    "moves": [str(expert.options(view)[0].move) for view in (*views, short)],
    "worlds": worlds,
}))
"""


def house(**changes):
    return HouseRules.of(DEFAULTS | changes)


def by_move(view, **settings):
    return {str(option.move): option for option in options(view, **settings)}


@pytest.mark.parametrize("preset", PRESETS)
def test_every_legal_move_is_valued_and_the_first_is_played(preset):
    player = computer_player("euchre", "expert", seed=3)
    game = new_game("euchre", seed=5, options=PRESETS[preset]).play("deal")
    while str(game.legal_moves()[0]) != "deal":
        view = game.view(game.to_move)
        listed = options(view, 3)
        assert sorted(map(str, game.legal_moves())) == sorted(str(each.move) for each in listed)
        values = [each.value for each in listed]
        assert values[0] <= 1 and values == sorted(values, reverse=True) and values[-1] >= 0
        assert listed[0].error == 0 and all(0 <= each.error < 0.05 for each in listed)
        assert all(tuple(e.figures) == FIGURE_NAMES for e in listed)
        assert player.choose(view) == listed[0].move
        game = game.play(listed[0].move)


def test_a_certain_loner_has_exact_figures():
    listed = by_move(view_of(dealt("9H", LONER), "order"))
    assert listed["alone"].figures == NOTHING | {"points": 4, "march": 1, "making": 1}
    assert listed["alone"].value == pytest.approx(winning_chance(house(), (4, 0), SOUTH))
    assert listed["together"].value == pytest.approx(winning_chance(house(), (2, 0), SOUTH))
    assert listed["together"].error == pytest.approx(0, abs=1e-6)


def test_the_figures_are_the_movers_own():
    (best, *_) = options(view_of(dealt("9C", west=LONER), passes(4) + "call H, together, 9D"))
    assert best.figures == NOTHING | {"points": 2, "euchres": 1, "march": 1, "trick": 1}
    assert best.value == pytest.approx(1 - winning_chance(house(), (0, 2), SOUTH))
    rash = by_move(view_of(dealt("JH", "9C TC 9S TS QD")))["order"].figures
    assert rash["euchred"] > 0.7 and rash["euchres"] == 0 and rash["points"] < -1


@pytest.mark.parametrize("pack", [24, 32])
def test_the_figures_say_who_takes_the_trick_and_what_a_loner_does(pack):
    game = dealt("9C", "AS JH JD AH KH", "9H 9D TD TC JC", pack=pack)
    listed = by_move(view_of(game, passes(4) + "call H, alone, AS"))
    assert listed["play 9H"].figures["trick"] == pytest.approx(1)
    assert listed["play 9H"].figures["marched"] == pytest.approx(0, abs=1e-9)
    duck = listed["play 9D"].figures
    assert duck["trick"] < 0.5 and duck["making"] == 0
    assert duck["loner"] == duck["marched"] > 0.1


def test_a_redeal_is_worth_the_same_score_with_the_same_dealer():
    listed = by_move(view_of(dealt("KH", "9C TC 9S TS 9D", farmers_hand=True, scores=(3, 6))))
    assert listed["redeal"].value == pytest.approx(winning_chance(house(), (3, 6), EAST))


def test_the_blind_call_favours_no_suit():
    assert len({option.value for option in options(view_of(dealt("JK", benny=True)))}) == 1


def test_the_hidden_cards_change_nothing():
    one = view_of(dealt("9H", CLOSE_CALL, west="JD AH KH QH AD"))
    other = view_of(dealt("9H", CLOSE_CALL, north="JD AH KH QH AD"))
    assert options(one) == options(other) != options(one, seed=1)


def test_two_threads_get_the_answers_of_one():
    view = view_of(dealt("9H", CLOSE_CALL))
    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(lambda seed: options(view, seed), range(6)))
    assert together == [options(view, seed) for seed in range(6)]


def test_the_error_is_the_real_scatter_and_effort_shrinks_it():
    view = view_of(dealt("JH", "9C TC 9S TS AD"))
    runs = [by_move(view, seed=seed) for seed in range(40)]
    scatter = stdev(run["pass"].value - run["order"].value for run in runs)
    error = mean(run["order"].error for run in runs)
    assert 0.6 < scatter / error < 1.5
    assert by_move(view, effort=9)["order"].error < error / 2


def test_a_bid_is_worth_what_the_next_decision_finds():
    game = dealt("9H", "JH AH KH AS 9C")
    before = by_move(view_of(game), effort=10)["order"]
    assert options(view_of(game, "order"), effort=10)[0].value == pytest.approx(
        before.value, abs=0.01
    )


def test_a_search_keeps_near_its_budget_where_fitting_worlds_are_rare():
    deal = "QH TS AS TH 9D JH KH 9C KC QS KD JS QD AC KS TC TD QC JC JD 9H AH AD 9S"
    rules = {"first_dealer": SOUTH, "target": 15, "stick_the_dealer": True}
    game = new_game("euchre", seed=1, options=rules, deals=[deal], scores=(14, 10))
    playouts = NetworkPlayouts(view_of(game, "deal, " + passes(7)), seed=1)
    playouts.budget = playouts.budget._replace(work=1)
    MoveEvaluator(playouts).run(3, Event())
    assert playouts.totals.played == playouts.budget.fewest


def test_a_search_stops_part_way():
    class Soon(Event):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks > 3

    with pytest.raises(Cancelled):
        options(view_of(dealt("9H", CLOSE_CALL)), stop=Soon(), effort=10**6)


def test_options_need_a_decision():
    waiting = new_game("euchre", seed=1, options={"first_dealer": SOUTH})
    for view in (waiting.view(SOUTH), dealt("9H").view(NORTH)):
        with pytest.raises(ValueError, match="view must be"):
            options(view)
    with pytest.raises(ValueError, match="effort must be"):
        options(view_of(dealt("9H")), effort=0)


@pytest.mark.parametrize("switches", list(product((False, True), repeat=3)))
def test_the_chance_of_winning_follows_the_score(switches):
    rules = house(target=15, **dict(zip(chances.RULES, switches, strict=True)))
    for ours, theirs in product(range(15), repeat=2):
        chance = winning_chance(rules, (ours, theirs), SOUTH)
        assert 0 < chance < winning_chance(rules, (ours + 1, theirs), NORTH) <= 1
        assert chance == pytest.approx(1 - winning_chance(rules, (theirs, ours), WEST))
    assert winning_chance(rules, (14, 14), SOUTH) > winning_chance(rules, (0, 0), SOUTH) > 0.5
    assert [winning_chance(rules, scores, WEST) for scores in ((17, 3), (3, 15))] == [1, 0]


def test_a_hand_passed_out_only_moves_the_deal():
    tally = [0, 0, 1, 4, 3, 0, 0]
    worked = chances.chances_from(dict.fromkeys(product(range(1, 6), repeat=2), tally))
    assert worked[1, 1] == pytest.approx(3 / 8 + 4 / 8 * (1 - worked[1, 1]))
    assert worked[2, 1] == pytest.approx(3 / 8 * (1 - worked[1, 1]) + 4 / 8 * (1 - worked[1, 2]))


def test_the_same_source_runs_interpreted():
    built, plain = (
        json.loads(subprocess.check_output([sys.executable, "-c", INTERPRETED, way]))
        for way in ("as built", "interpreted")
    )
    assert plain["source"].endswith(".py")
    assert plain["moves"] == built["moves"] == ["order", "play 9D", "order"]
    assert plain["worth"] == pytest.approx(built["worth"], abs=1e-4)
    assert all(plain[key] == built[key] for key in ("solved", "played", "worlds"))


def test_the_other_levels_load_no_kernels():
    code = (
        "import cardtable, sys\n"
        "game = cardtable.new_game('euchre', seed=1).play('deal')\n"
        "cardtable.computer_player('euchre', 'club').choose(game.view(game.to_move))\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert "euchre.club" in loaded and "kernels" not in loaded


def test_training_follows_its_seed():
    plan = train.ROUNDS[0]._replace(steps=1)
    made = train.train(plan, seed=1)
    assert made == train.train(plan, seed=1) != train.train(plan, seed=2)
    assert train.train(plan._replace(rate=0), 3, made) == made
    assert train.train(plan._replace(rate=1), 3, made) != made


def test_a_widened_network_starts_as_it_was_and_a_duel_tells_policies_apart(tmp_path, capsys):
    def lead_over(table):
        duel.main([str(table), "--deals", "1500"])
        return capsys.readouterr().out

    plan = train.WIDENING._replace(steps=1, rate=0)
    (wide := tmp_path / "wide").write_bytes(train.train(plan, 1, networks.TABLE.read_bytes()))
    sizes = [
        [layers[:2] for layers in networks.read_layers(table.read_bytes())]
        for table in (wide, networks.TABLE)
    ]
    assert sizes == [[train.SMALL, train.LARGE], [train.SMALL, train.SMALL]]
    assert lead_over(wide) == "+0.0000 ± 0.0000 points a hand\n"
    assert float(lead_over(networks.CLUB_TABLE).split()[0]) > 0.05


def test_the_club_model_still_plays_as_the_club_player_does(tmp_path):
    """If this fails after a change to the club player, run tools.euchre.imitate."""
    choices = list(islice(imitate.watch(seed=2), 1500))
    agreement = imitate.agreement(networks.CLUB_TABLE, choices)
    assert agreement > 0.95 > 0.85 > imitate.agreement(networks.TABLE, choices)
    (table := tmp_path / "table").write_bytes(imitate.imitate(choices[:200], 80, seed=1))
    assert imitate.agreement(table, choices[:200]) > 0.95


def test_the_table_of_results_has_the_rows_that_its_tool_makes():
    made, shipped = list(results.lines(2)), chances.TABLE.read_text().splitlines()
    assert [line.split()[:5] for line in made] == [line.split()[:5] for line in shipped]
    assert {sum(map(int, line.split()[5:])) for line in made if line[0] != "#"} == {2}


def test_plain_sampling_bids_and_plays():
    player = sampling.player("euchre", 1)
    game = dealt("9H", LONER)
    assert [str(player.choose(view_of(game, said))) for said in ("", "order")] == ["order", "alone"]
    assert str(player.choose(view_of(dealt("JH", "9C TC 9S TS QD")))) == "pass"
    game = new_game("euchre", seed=2, options=PRESETS["british"] | {"target": 5})
    while not game.is_over:
        game = game.play(player.choose(game.view(game.to_move)))


def test_only_the_sampler_that_solves_a_pass_waits_in_first_seat_for_the_second_round():
    views = [view_of(new_game("euchre", seed=seed), "deal") for seed in range(30)]
    solving, flat = (
        sum(str(make("euchre", 1).choose(view)) == "order" for view in views)
        for make in (sampling.player, sampling.flat)
    )
    assert solving < flat < 10


def test_every_call_is_counted_for_one_side(capsys):
    calls.main(["club", "beginner", "--hands", "20"])
    made = [int(line.split()[4]) for line in capsys.readouterr().out.splitlines()]
    assert len(made) == 2 and sum(made) == 20  # the dealer is stuck, so none is passed out
