"""The kernels for the cribbage variants score as the rules do, and deal only what may be so."""

import json
import subprocess
import sys
from collections import Counter
from random import Random
from statistics import mean

import pytest

from cardtable import new_game
from cardtable.players.cribbage import expert, sampling
from cardtable.players.cribbage.club import could_be_held
from cardtable.players.cribbage.encoding import NUMBER, hand_number, thrown_by
from cardtable.players.cribbage.trained_tables import BOARD_SCALE, trained_for, untrained
from cardtable.players.kernels.constants.cribbage import KEPT
from cardtable.players.kernels.constants.cribbage_variants import CRIB_ROW, NOBODY, ROWS_SIZE
from cardtable.players.kernels.cribbage_deal import DealInPlay
from cardtable.rules.cards import DECK, Rank
from cardtable.rules.cribbage.house import Variant
from cardtable.rules.cribbage.public import CribbagePhase
from cardtable.rules.game import position_of
from tests.cribbage_deals import VARIANTS, dealt_five, kept_of_five, played
from tools.cribbage import train_variants

every_variant = pytest.mark.parametrize("name", VARIANTS)

INTERPRETED = """
import json, sys
from importlib.machinery import FileFinder, SourceFileLoader
import tools.cribbage
from cardtable.players import kernels
for folder in (*kernels.__path__, *tools.cribbage.__path__):
    sys.path_importer_cache[folder] = FileFinder(folder, (SourceFileLoader, [".py"]))
from tests.players.test_cribbage_variant_kernels import samples, sampling
assert not sampling.COMPILED
print(json.dumps([sampling.ROUNDS, sampling.LAPS, samples()]))
"""


def samples():
    games = (
        dealt_five("2C 3D 7H 8S JD", "", scores=(52, 57), target=61),
        played(kept_of_five("4C 9D 2H JS", "8H 7C 5D 3S", ""), "4C"),
        played(kept_of_five("KC 2C AC 3C", "9D TD", "9S AH 2H 8H", ""), "KC 9D 9S 2C AH"),
    )
    found = [expert.options(game.view(game.to_move)) for game in games]
    return [[[str(each.move), each.value, each.error] for each in options] for options in found]


def at_the_lead(name, seed, chance, scores=None):
    rules = VARIANTS[name] | {"first_dealer": VARIANTS[name].get("players", 2) - 1}
    game = new_game("cribbage", seed=seed, options=rules, scores=scores).play("deal")
    while position_of(game).table.phase is CribbagePhase.DISCARD:
        game = game.play(chance.choice(game.legal_moves()))
    return game


def row(cards):
    return [NUMBER[card] for card in cards] + [0] * (KEPT - len(cards))


@every_variant
def test_a_deal_is_played_and_counted_as_the_rules_have_it(name):
    chance, winners = Random(1), set()
    table = new_game("cribbage", options=VARIANTS[name]).view(0).table
    variant, sides = table.variant, len(table.scores)
    for seed in range(200):
        scores = [table.target - chance.randint(1, 30) for _ in range(sides)]
        game = at_the_lead(name, seed, chance, scores)
        position, deal = position_of(game), DealInPlay(trained_for(variant))
        hands = [*position.hands, (), ()][:4]
        deal.cards = [number for cards in (*hands, position.crib) for number in row(cards)]
        deal.hands = [hand_number(hand) for hand in hands]
        deal.needs = [table.target - score for score in [*scores, 0][:3]]
        deal.starter = NUMBER[position.table.starter]
        deal.turn_starter()
        while not game.is_over and (now := position_of(game).table).phase.name != "DEAL":
            if now.is_in_show:
                assert deal.turn == NOBODY
                move = game.legal_moves()[-1]
                deal.score(now.turn, deal.count_crib() if now.crib else deal.count_hand(now.turn))
            else:
                assert deal.turn == game.to_move
                move = chance.choice(game.legal_moves())
                deal.play(move.card.rank - 1)
            game = game.play(move)
            if not game.is_over:
                assert [a + b for a, b in zip(scores, deal.made, strict=False)] == [*game.scores]
        assert deal.winner == (game.winner if game.is_over else NOBODY)
        winners.add(deal.winner)
    assert winners == {NOBODY, *range(sides)}


@every_variant
def test_the_hidden_cards_are_dealt_as_they_may_lie(name):
    chance, narrowed = Random(2), 0
    for seed in range(12):
        game = at_the_lead(name, seed, chance)
        while (view := game.view(game.to_move)).table.phase is CribbagePhase.PLAY:
            table, hidden = view.table, sampling.hidden_from(view, seed)
            others, kept = table.variant.round_from(view.seat)[:-1], table.variant.kept
            possible = {seat: set(could_be_held(view, seat)) for seat in others}
            narrowed += any(
                table.played_by(seat)[kept - 1 :] == () and min(possible[seat]).rank > 2
                for seat in others
            )
            for _ in range(10):
                hidden.deal()
                cards = [DECK[number] for number in hidden.start.cards]
                hands = [cards[n * KEPT :][:kept] for n in range(table.variant.players)]
                every = [card for each in (*hands, cards[CRIB_ROW:ROWS_SIZE]) for card in each]
                assert len({*every, table.starter}) == len(every) + 1
                assert set(thrown_by(view)) < set(cards[CRIB_ROW:])
                assert set(hands[view.seat]) == {*view.hand, *table.played_by(view.seat)}
                for seat in others:
                    shown = len(table.played_by(seat))
                    assert tuple(hands[seat][:shown]) == table.played_by(seat)
                    assert set(hands[seat][shown:]) <= possible[seat]
                    assert hidden.start.hands[seat] == hand_number(hands[seat][shown:])
            game = game.play(chance.choice(game.legal_moves()))
    assert narrowed or name == "five-card"


def ranks_dealt(game, places):
    hidden, ranks = sampling.hidden_from(game.view(game.to_move), 0), Counter()
    for _ in range(2000):
        hidden.deal()
        cards = hidden.start.cards
        ranks.update(DECK[cards[place]].rank for place in places)
    return ranks


def test_a_seat_that_passed_up_a_fifteen_is_thought_to_have_no_five():
    hands = "KC 2C 3C AC", "9D 8D 8H 8S", "2H 2S 3H AH"
    second_seat = range(KEPT + 1, 2 * KEPT)
    passed_up = ranks_dealt(played(kept_of_five(*hands), "KC 9D"), second_seat)
    had_no_chance = ranks_dealt(played(kept_of_five(*hands), "2C 9D"), second_seat)
    assert passed_up[Rank.FIVE] < had_no_chance[Rank.FIVE] / 3


def test_the_dealers_partner_is_thought_to_throw_more_fives_than_an_opponent():
    game = kept_of_five("KC 2C 3C AC", "", "", "")
    partner, opponent = (ranks_dealt(game, [CRIB_ROW + seat])[Rank.FIVE] for seat in (1, 2))
    assert partner > 3 * opponent


def test_training_is_seeded_and_a_little_comes_near_the_shipped_board(monkeypatch):
    variant = Variant(five_card=True)

    def practised(seed, deals=500):
        tables = untrained(variant)
        self_play = train_variants.self_play_of(variant, tables, seed)
        self_play.learn(deals, 0.2)
        return tables, self_play

    assert practised(1)[0].habits == practised(1)[0].habits != practised(2)[0].habits
    tables, self_play = practised(1, 2000)
    monkeypatch.setitem(train_variants.BOARDS, 2, (200, 1))
    board = train_variants.solve(self_play, tables)
    shipped = trained_for(variant).board[: len(board)]
    assert mean(abs(ours - theirs) for ours, theirs in zip(board, shipped, strict=True)) < 0.05
    assert sum(train_variants.as_steps(board, 2)) == round(BOARD_SCALE * board[-1])


def test_the_source_gives_the_same_values_interpreted(monkeypatch, request):
    run = [sys.executable, "-c", INTERPRETED]
    done = subprocess.run(run, cwd=request.config.rootpath, capture_output=True, check=True)
    rounds, laps, found = json.loads(done.stdout)
    monkeypatch.setattr(sampling, "ROUNDS", rounds)
    monkeypatch.setattr(sampling, "LAPS", laps)
    for theirs, ours in zip(found, samples(), strict=True):
        assert theirs == [pytest.approx(option, abs=2e-6) for option in ours]
