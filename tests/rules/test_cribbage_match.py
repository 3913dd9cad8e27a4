import pytest

from cardtable import new_game
from cardtable.rules.cribbage.match import NINE_GAMES, CribbageMatch
from cardtable.rules.game import is_fairly_dealt

WIN, SKUNK, DOUBLE_SKUNK = (121, 91), (121, 90), (121, 60)
LOSS, SKUNKED = (91, 121), (90, 121)
next_game = CribbageMatch(3, 121).next_game


def finished(game, careless=None):
    """The careless seat claims nothing in the show."""
    while not game.is_over:
        game = game.play(game.legal_moves()[0 if game.to_move == careless else -1])
    return game


@pytest.mark.parametrize(
    ("target", "scores", "to_points", "over_nine"),
    [
        (121, WIN, (1, 0), (2, 0)),
        (121, SKUNK, (2, 0), (3, 0)),
        (121, DOUBLE_SKUNK, (2, 0), (3, 0)),
        (121, LOSS, (0, 1), (0, 2)),
        (121, SKUNKED, (0, 2), (0, 3)),
        (61, (61, 31), (1, 0), (2, 0)),
        (61, (30, 64), (0, 2), (0, 3)),
    ],
)
def test_match_points(target, scores, to_points, over_nine):
    assert CribbageMatch(5, target, (scores,)).points == to_points
    assert CribbageMatch(NINE_GAMES, target, (scores,)).points == over_nine


@pytest.mark.parametrize("length", [3, 5, 7])
def test_the_first_to_the_points_wins_whatever_the_spread(length):
    level = ((121, 120), LOSS) * (length - 1)
    assert (
        CribbageMatch(length, 121, level).is_over,
        CribbageMatch(length, 121, level).winner,
    ) == (False, None)
    for last, winner in ((121, 120), 0), (SKUNK, 0), (LOSS, 1):
        match = CribbageMatch(length, 121, (*level, last))
        assert (match.is_over, match.winner) == (True, winner)


def test_all_nine_games_are_played():
    eight, nine = (CribbageMatch(NINE_GAMES, 121, (SKUNK,) * games) for games in (8, 9))
    assert (eight.is_over, eight.winner) == (False, None)
    assert (nine.is_over, nine.winner, nine.points) == (True, 0, (27, 0))


@pytest.mark.parametrize(("loser", "spread", "winner"), [(100, 1, 0), (99, 0, None), (98, -1, 1)])
def test_spread_breaks_a_tie_over_nine_games(loser, spread, winner):
    # The winner's points past 121 do not count.
    results = ((130, 90), SKUNK, WIN, WIN, *[(96, 121)] * 4, (loser, 125))
    match = CribbageMatch(NINE_GAMES, 121, results)
    assert (match.is_over, match.points) == (True, (10, 10))
    assert (match.spread, match.winner) == (spread, winner)


def test_only_a_finished_game_is_counted():
    game, match = new_game("cribbage", seed=1), CribbageMatch(3, 121)
    assert match.after(game.play("deal")) == match
    end = finished(game)
    assert match.after(end).results == (end.scores,)


def test_the_loser_deals_first_under_the_same_rules_with_new_cards():
    game, winners, seeds = new_game("cribbage", seed=1, options={"target": 61}), set(), set()
    for _ in range(NINE_GAMES):
        end = finished(game)
        game = next_game(end)
        assert game.to_move == 1 - end.winner
        assert game.options == new_game("cribbage").options | {
            "target": 61,
            "first_dealer": game.to_move,
        }
        assert is_fairly_dealt(end)
        winners.add(end.winner)
        seeds.add(game.seed)
    assert (winners, len(seeds)) == ({0, 1}, NINE_GAMES)


def test_the_next_cards_do_not_depend_on_who_won():
    ends = [finished(new_game("cribbage", seed=2), careless=seat) for seat in (0, 1)]
    assert [end.winner for end in ends] == [1, 0]
    assert next_game(ends[0]).seed == next_game(ends[1]).seed
