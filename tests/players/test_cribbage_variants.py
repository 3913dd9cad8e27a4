"""Every level plays three-player, four-player and five-card cribbage."""

from contextlib import suppress
from functools import cache
from itertools import combinations
from random import Random
from statistics import mean, stdev
from threading import Event

import pytest

from cardtable import computer_player, new_game
from cardtable.players import LEVELS
from cardtable.players.characters import CHARACTERS, character_player
from cardtable.players.cribbage.club import could_be_held, hand_values
from cardtable.players.cribbage.expert import hand_chances, options, outlook
from cardtable.players.register import Cancelled
from cardtable.rules.cards import DECK, read_cards, without
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.game import play_all, position_of
from cardtable.rules.reasons import IllegalMove
from tests.cribbage_deals import VARIANTS, dealt_five, kept_of_five, played
from tests.games import on_turn
from tests.rules.test_every_game import goes, redealt

every_variant = pytest.mark.parametrize("name", VARIANTS)
thoughtful = pytest.mark.parametrize("level", ["club", "expert"])
every_character = pytest.mark.parametrize("key", CHARACTERS)


def choice(level, game):
    return str(computer_player("cribbage", level).choose(on_turn(game)))


def by_move(game, **given):
    return {str(option.move): option for option in options(on_turn(game), **given)}


def at_the_discard_of(seat, hand, players=4):
    game = dealt_five(*[hand if each == seat else "" for each in range(players)])
    for _ in range(seat):
        game = game.play(game.legal_moves()[0])
    return game


@cache
def wild_stages(name):
    """Each real choice of short games with head starts and muggins, and moves no habit explains."""
    chance, found = Random(1), []
    for seed in range(3):
        rules = VARIANTS[name] | {"target": 61, "muggins": True}
        scores = [chance.randrange(61) for _ in new_game("cribbage", options=rules).scores]
        game = new_game("cribbage", seed=seed, options=rules, scores=scores)
        while not game.is_over:
            moves, table = game.legal_moves(), position_of(game).table
            found += [game] * (len(moves) > 1)
            game = game.play(
                f"peg {table.true_count.total}" if table.is_in_show else chance.choice(moves)
            )
    return found


@every_variant
@every_character
def test_every_move_is_legal_and_every_claim_is_true(name, key):
    player = character_player("cribbage", key)
    moves = [(game, player.choose(on_turn(game))) for game in wild_stages(name)[::2]]
    assert {move.verb for _, move in moves} == {"discard", "play", "peg"}
    for game, move in moves:
        assert move in game.legal_moves()
        assert move.verb != "peg" or move.points == position_of(game).table.true_count.total


@every_variant
def test_the_hidden_cards_change_nothing(name):
    chance, compared = Random(2), 0
    for game in wild_stages(name)[::2]:
        with suppress(IllegalMove):  # the other seats' moves may rule that deal out
            twin = redealt(game, game.to_move, chance)
            if goes(twin) == goes(game) and not position_of(game).table.is_in_show:
                assert options(on_turn(twin)) == options(on_turn(game))
                assert [choice(each, twin) for each in LEVELS[:2]] == [
                    choice(each, game) for each in LEVELS[:2]
                ]
                compared += twin.deals != game.deals
    assert compared >= 3


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("hand", ["5H 5D 5S JC KD", "2H 4H JH 8H JS", "7C 7D 7H 7S 8C"])
def test_the_hands_figures_are_exact(hand, size):
    cards, game = read_cards(hand), dealt_five(hand, *[""] * (3 if size == 1 else 1))
    figures = {each.move.cards: each for each in options(on_turn(game))}
    for thrown in combinations(sorted(cards), size):
        kept, option = without(cards, thrown), figures[thrown]
        counts = [count_cards(kept, cut, crib=False).total for cut in without(DECK, cards)]
        assert hand_values(tuple(sorted(cards)), size)[thrown] == pytest.approx(mean(counts))
        assert option.figures["hand"] == pytest.approx(mean(counts))
        assert (option.figures["least"], option.figures["most"]) == (min(counts), max(counts))
        assert set(hand_chances(on_turn(game), option.move)) == set(counts)


@thoughtful
@pytest.mark.parametrize("hand", ["5C 3D 3H 8S 8C", "5C 7D 8H 9S KC"])
def test_a_five_goes_to_partners_crib_and_not_to_the_opponents(level, hand):
    thrown = [choice(level, at_the_discard_of(seat, hand)) == "discard 5C" for seat in range(4)]
    assert thrown == [False, True, False, True]
    thrown = [choice(level, at_the_discard_of(seat, hand, 3)) == "discard 5C" for seat in range(3)]
    assert thrown == [False, False, True]


def test_the_beginner_fears_only_the_opponents_crib():
    def gives_the_five(seat):
        view = on_turn(at_the_discard_of(seat, "5C AD 3H 8S 8C"))
        players = (computer_player("cribbage", "beginner", seed=seed) for seed in range(20))
        return "discard 5C" in {str(player.choose(view)) for player in players}

    assert [gives_the_five(seat) for seat in range(4)] == [False, True, False, True]


def test_the_careful_do_not_starve_partners_crib():
    view = on_turn(at_the_discard_of(1, "5C 7D 8H 9S KC"))
    assert str(character_player("cribbage", "hugo").choose(view)) == "discard 5C"


@thoughtful
@pytest.mark.parametrize(
    ("hands", "cards"),
    [
        (
            ("2D KH 2S 3C", "6D 9H 2C 4S", "6C 9D 9S 5D", "4D 5H 6S KS"),
            "2D 2C 9D 6S KH 2S 4S 9S KS 3C 5D",
        ),
        (
            ("4C 7S 4H 9D", "TH QS JC JD", "7C AH JS 8H", "5H QH 5C KH"),
            "4C QS AH 5C 7S 4H JC JS KH 9D JD 8H",
        ),
    ],
)
def test_a_five_is_led_when_partner_is_next_to_play(level, hands, cards):
    assert choice(level, played(kept_of_five(*hands), cards)) == "play 5H"


@thoughtful
@pytest.mark.parametrize("players", [2, 3, 4])
def test_but_not_when_an_opponent_is(level, players):
    assert choice(level, kept_of_five("5H 4D KS 6S", *[""] * (players - 1))) != "play 5H"


def test_a_go_rules_cards_out_for_that_seat_alone():
    game = played(kept_of_five("KC 2C AC 3C", "9D TD JD QD", "9S AH 2H 8H"), "KC 9D 9S 2C")
    assert (game.to_move, position_of(game).table.gone) == (2, (1,))
    game = played(game, "AH")
    assert [min(could_be_held(game.view(0), seat)).rank for seat in (1, 2)] == [2, 1]


@every_character
def test_a_partner_pegs_out_on_the_sides_score(key):
    hands = "2C", "9D", "4H KS 8H 7S", ""
    game = played(kept_of_five(*hands, scores=(119, 60)), "2C 9D")
    assert str(character_player("cribbage", key).choose(on_turn(game))) == "play 4H"


def test_the_expert_plays_the_board():
    def thrown(scores):
        return choice("expert", dealt_five("5C TD 7H 8S 2C", "", scores=scores, target=61))

    assert "5C" not in thrown((20, 20))
    # The dealer will be out before the crib is counted, so only a big hand can win.
    assert thrown((53, 58)) == "discard 5C TD"


@every_variant
@pytest.mark.parametrize("scores", [(3, 0, 0), (45, 50, 38)])
def test_the_best_discard_averages_the_chance_before_the_deal(name, scores):
    rules = VARIANTS[name] | {"target": 61, "first_dealer": 1}
    scores, gaps = scores[: 2 + (name == "three")], []
    for seed in range(60):
        game = new_game("cribbage", seed=seed, options=rules, scores=scores).play("deal")
        game = play_all(game, game.legal_moves()[: seed % 2])
        view = on_turn(game)
        before = outlook(view.table, scores, 1)[view.table.side_of(view.seat)]
        gaps.append(options(view)[0].value - before)
    # The board is for play by points, which a discard for the game betters a little.
    margin = 3 * stdev(gaps) / len(gaps) ** 0.5
    assert -margin < mean(gaps) < 0.02 + margin < 0.12


@every_variant
def test_the_outlook_follows_the_score(name):
    table = new_game("cribbage", options=VARIANTS[name]).view(0).table
    sides, home = len(table.scores), table.target - 1
    for dealer in range(table.variant.players):
        for side in range(sides):
            boards = [
                [n if each == side else 30 for each in range(sides)] for n in (15, 32, 45, home)
            ]
            chances = [outlook(table, scores, dealer) for scores in boards]
            assert all(sum(each) == pytest.approx(1) for each in chances)
            ours = [each[side] for each in chances]
            assert ours == sorted(ours) and ours[0] < 0.25 and ours[-1] > 0.99
        # The dealer is ahead at the start, but near the end counts last.
        dealing = table.side_of(dealer)
        early, late = (outlook(table, [n] * sides, dealer)[dealing] for n in (2, table.target - 6))
        assert early > 1 / sides and late < early


def test_the_outlook_allows_for_three_for_last():
    table = new_game("cribbage", options=VARIANTS["five-card"]).view(0).table
    assert outlook(table, (0, 0), 0) == outlook(table, (0, 3), 0) != outlook(table, (0, 1), 0)


def test_the_error_is_the_real_scatter_and_effort_shrinks_it():
    game = dealt_five("5C 5D TH 2S 9C", "", "")
    runs = [by_move(game, seed=seed) for seed in range(40)]
    gaps = [max(each.value for each in run.values()) - run["discard 5C"].value for run in runs]
    error = mean(run["discard 5C"].error for run in runs)
    assert 0.6 < stdev(gaps) / error < 1.5
    assert by_move(game, effort=3)["discard 5C"].error < error / 2


@every_variant
def test_a_search_can_be_stopped(name):
    stop = Event()
    stop.set()
    with pytest.raises(Cancelled):
        options(on_turn(wild_stages(name)[0]), 0, stop)
