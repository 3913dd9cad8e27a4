import statistics
from math import sqrt
from threading import Event

import pytest

from cardtable import computer_player, new_game
from cardtable.coach.advice import consider
from cardtable.coach.league_round import after_hands
from cardtable.coach.lessons import LESSONS
from cardtable.coach.review import duplicate, review
from cardtable.coach.solitaire import hindsight, par
from cardtable.players import LEVELS
from cardtable.players.register import Cancelled
from cardtable.present.review_words import ReviewWords
from cardtable.rules.game import play_all, rewound, supposing_scores
from cardtable.rules.ruleset import KINDS
from tests.games import best_played, finished, played_out, usual_seats
from tools.headless import WORDS
from tools.stress.mixes import SHORT_GAMES


def reviews(kind, level, games):
    """Seat 0 plays at `level`, among experts."""
    levels = [level, *["expert"] * (usual_seats(kind) - 1)]
    players = [computer_player(kind, each, seed=1) for each in levels]
    for seed in range(games):
        game = duplicate(new_game(kind, seed=seed, options=SHORT_GAMES[kind]), players, Event())
        yield review(game, Event())


@pytest.mark.parametrize(("kind", "games"), [("solitaire", 30), ("cribbage", 8), ("euchre", 6)])
def test_on_the_same_positions_the_levels_are_graded_in_order(kind, games):
    players = [computer_player(kind, level, seed=1) for level in LEVELS]
    costs = [0] * len(players)
    for seed in range(games):
        game = new_game(kind, seed=seed, options=SHORT_GAMES[kind])
        while not game.is_over:
            view = game.view(game.to_move)
            moves = [player.choose(view) for player in players]
            if len(view.legal_moves()) > 1:
                lost = {a.move: a.cost * a.is_mistake for a in consider(view, Event(), 1)}
                costs = [cost + lost[move] for cost, move in zip(costs, moves, strict=True)]
            game = game.play(moves[1])
    beginner, club, expert = costs
    assert beginner > club > expert
    assert expert < beginner / 10


@pytest.mark.parametrize(("kind", "games"), [("solitaire", 40), ("cribbage", 30), ("euchre", 10)])
def test_luck_evens_out(kind, games, quick_experts):
    luck = [each.luck for each in reviews(kind, "beginner", games)]
    assert abs(statistics.mean(luck)) < 3 * statistics.stdev(luck) / sqrt(games)


def test_the_parts_add_up_to_the_result_and_a_miscount_costs_its_points():
    whole = best_played(0)
    moves = [*whole.moves[:2], "peg 0", *whole.moves[3:]]
    found = review(play_all(rewound(whole, 0), moves), Event())
    missed = whole.moves[2].points
    assert (found.miscounted, found.given_up) == (missed, missed) != (0, 0)
    assert found.costliest.moves == 2
    assert found.luck == pytest.approx(whole.scores[0] - 83.98)


@pytest.mark.parametrize("kind", KINDS)
def test_an_unfinished_game_is_split_at_its_last_whole_deal(kind):
    game = new_game(kind, seed=1).play("deal")
    found = review(game.play(game.legal_moves()[0]), Event())
    assert (found.settled, found.given_up, found.luck, found.grade) == (0, 0, 0, None)


def test_a_review_can_be_cancelled():
    stop = Event()
    with pytest.raises(Cancelled):
        review(finished(7), stop, lambda done: stop.set())


def test_par_and_hindsight():
    assert par(finished(3)) == best_played(3)
    gains = [hindsight(finished(seed)) - best_played(seed).scores[0] for seed in range(25)]
    assert min(gains) >= 0
    assert 7 < statistics.mean(gains) < 13


@pytest.mark.parametrize("kind", LESSONS)
def test_a_lesson_is_one_whole_hand_and_its_counts_are_right(kind):
    lesson = LESSONS[kind]
    game = lesson.start()
    for made, move in enumerate(lesson.moves()):
        if move.verb == "peg":
            assert move == game.legal_moves()[-1]
            assert game.to_move or f"Peg {move.points}." in lesson.words(made)
        game = game.play(move)
    assert [str(move) for move in game.legal_moves()] == ["deal"]


def test_decisions_in_a_game_that_is_as_good_as_over_are_owned_up_to():
    start = new_game("euchre", seed=3, options={"hands": 8})
    game = after_hands(supposing_scores(start, (0, 9)), 7)
    found = review(played_out(game, "beginner"), Event())
    assert [each.is_moot for each in found.decisions] == [True] * len(found.decisions) != []
    found.deals *= 3
    closing = " ".join(ReviewWords(WORDS, None).closing(found, has_won=False))
    assert f"as good as over during {len(found.decisions)} decision" in closing
