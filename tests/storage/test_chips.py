from dataclasses import replace
from random import Random

import pytest

from cardtable import computer_player, new_game
from cardtable.rules.game import rewound
from cardtable.storage.sitting import Sitting, new_identity
from cardtable.storage.winnable import winnable_deals
from tests.games import best_played, finished, played_out


def staked(results, game, stake=10):
    sitting = Sitting(rewound(game, 0), new_identity(), stake=stake)
    results.note(sitting)
    results.chips.place(sitting)
    return replace(sitting, game=game)


def thrown(seed):
    """Seat 0 plays at random and claims nothing."""
    game, club = new_game("cribbage", seed=seed), computer_player("cribbage", "club")
    while not game.is_over:
        ours = game.legal_moves()[0] if game.legal_moves()[0].verb == "peg" else None
        ours = ours or Random(seed).choice(game.legal_moves())
        game = game.play(club.choose(game.view(1)) if game.to_move else ours)
    return game


def test_the_greatest_loss_is_set_aside_and_a_game_settles_once(results):
    sitting = staked(results, thrown(1), 50)
    assert results.chips.bankroll() == 800
    assert sitting.game.scores[0] <= 60
    for again in (sitting, replace(sitting, assisted=True), sitting):
        results.note(again)
        results.chips.place(again)
        results.chips.forfeit(again)
        assert results.chips.bankroll() == 800


@pytest.mark.parametrize(("seed", "bankroll"), [(3, 1010), (4, 990)])
def test_euchre_pays_on_the_result(results, seed, bankroll):
    games = (played_out(new_game("euchre", seed=each)) for each in range(seed, 99))
    game = next(game for game in games if (game.winner == 0) == (bankroll > 1000))
    results.note(staked(results, game))
    assert results.chips.bankroll() == bankroll


def test_solitaire_pays_by_medal(results):
    for game, gain in (
        (finished(7), -20),
        (best_played(0), 8),
        (best_played(min(winnable_deals())), 1588),
    ):
        before = results.chips.bankroll()
        results.note(staked(results, game, 20))
        assert results.chips.bankroll() - before == gain


def test_a_stake_is_lost_to_the_mark_even_if_the_save_has_none(results):
    sitting = staked(results, best_played(0))
    results.note(replace(sitting, game=rewound(sitting.game, 3), assisted=True, stake=0))
    results.note(sitting)
    assert results.chips.bankroll() == 990


@pytest.mark.parametrize(
    ("scores", "loss"),
    [((0, 0), 10), ((50, 90), 10), ((91, 100), 10), ((90, 91), 20), ((60, 120), 40)],
)
def test_giving_up_is_no_way_out_of_a_skunk(results, scores, loss):
    sitting = staked(results, new_game("cribbage", seed=1, scores=scores))
    results.chips.forfeit(sitting)
    assert results.chips.bankroll() == 1000 - loss


def test_someone_elses_stake_wins_nothing(results):
    results.note(Sitting(best_played(0), "mailed", stake=100))
    assert results.chips.bankroll() == 1000


def test_only_an_empty_bankroll_starts_again(results):
    chips = results.chips
    for left in range(900, -1, -100):
        chips.start_again()
        results.note(staked(results, finished(7), 100))
        assert chips.bankroll() == left
    assert chips.bet_on(staked(results, finished(7))) is None
    chips.start_again()
    assert chips.bankroll() == 1000
