import statistics
from dataclasses import replace
from threading import Event

import pytest

from cardtable import advise, computer_player, new_game
from cardtable.coach.advice import Rating
from cardtable.coach.grade import BEGINNER, CLUB, YARDSTICKS, Band, worth_of_a_point
from cardtable.coach.review import review
from cardtable.present.review_words import ReviewWords
from cardtable.rules.cards import read_cards
from cardtable.rules.game import play_all, rewound, sides_of
from cardtable.rules.guesses import Guess
from cardtable.rules.ruleset import KINDS, rules_of
from tests.games import best_played, played_out
from tools import grades
from tools.headless import WORDS


def test_every_seating_has_a_yardstick_that_puts_the_levels_in_their_bands():
    seatings = {
        (kind, len(sides_of(new_game(kind, options={"players": players} if players else {}))))
        for kind in KINDS
        for players in rules_of(kind).options.get("players", [None])
    }
    assert set(YARDSTICKS) == seatings
    for each in YARDSTICKS.values():
        assert [*map(each.grade, (0, each.club, each.beginner))] == [100, CLUB, BEGINNER]
        falling = [each.grade(each.most * step / 200) for step in range(201)]
        assert falling == sorted(falling, reverse=True) and falling[-1] >= 0
    assert [*map(Band.of, (100, CLUB, BEGINNER))] == [Band.EXCELLENT, Band.GOOD, Band.LEARNING]


def test_the_levels_earn_their_grades_in_short_games():
    found = grades.play("cribbage", {"target": 61}, ["beginner", "club"], 14)
    means = {level: statistics.mean(each.grade for each in found[level]) for level in found}
    assert means == pytest.approx({"beginner": BEGINNER, "club": CLUB}, abs=9)


def test_the_best_play_is_graded_100_whatever_the_cards_bring():
    games = sorted(map(best_played, range(12)), key=lambda game: game.scores)
    unlucky, lucky = (review(games[end], Event()) for end in (0, -1))
    assert (unlucky.grade, lucky.grade) == (100, 100)
    said = [ReviewWords(WORDS, None).closing(each, has_won=None)[-1] for each in (unlucky, lucky)]
    assert said == ["The cards were poorer than usual.", "The cards were kinder than usual."]


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_whoever_follows_the_hints_makes_no_mistake(kind):
    scores = {"cribbage": (80, 80), "euchre": (7, 7)}[kind]
    game, club = new_game(kind, seed=2, scores=scores), computer_player(kind, "club")
    while (seat := game.to_move) is not None:
        view = game.view(seat)
        game = game.play(club.choose(view) if seat else advise(view)[0].move)
    found = review(game, Event())
    assert found.decisions and {each.rating for each in found.decisions} <= {
        Rating.BEST,
        Rating.AS_GOOD,
    }


def test_a_mistake_weighs_about_the_same_in_a_close_game_and_a_lopsided_one():
    deal = ["2H 3S 7D 8C QC KD 3H 4S 7C 9D KH QS 6C"]
    found = []
    for scores in ((40, 40), (60, 30), (25, 55)):
        game = new_game("cribbage", options={"first_dealer": 1}, deals=deal, scores=scores)
        game = game.play("deal").play("discard 2H QC")
        found.append(review(game, Event()).costliest)
    close, *lopsided = found
    for each in lopsided:
        assert each.cost < close.cost * 0.6
        assert each.points == pytest.approx(close.points, rel=0.35)


def test_a_point_is_worth_more_near_the_end_of_a_close_game():
    early, late, lopsided = (
        worth_of_a_point(new_game("euchre", seed=1, scores=scores), 0)
        for scores in ((1, 1), (8, 8), (8, 1))
    )
    assert late > early > lopsided > 0


def test_a_game_twice_as_long_and_as_well_played_has_the_same_grade():
    found = review(played_out(new_game("cribbage", seed=1), "beginner"), Event())
    assert replace(found, deals=found.deals * 2).grade == found.grade < CLUB


def test_a_miscount_never_raises_a_grade():
    whole = played_out(new_game("solitaire", seed=1), "beginner")
    slip = f"peg {whole.moves[2].points - 1}"
    slipped = play_all(rewound(whole, 0), [*whole.moves[:2], slip, *whole.moves[3:]])
    assert review(slipped, Event()).loss == pytest.approx(review(whole, Event()).loss + 1 / 6)


def test_a_decision_that_rests_on_a_guess_is_not_judged_and_the_review_says_so():
    game = played_out(new_game("cribbage", seed=1), "beginner")
    mistakes = {each.moves for each in review(game, Event()).mistakes}
    guess = Guess(read_cards("9D JS"))
    found = review(game, Event(), guessed=dict.fromkeys(mistakes, guess))
    assert (found.guessed, found.mistakes, found.grade) == (len(mistakes), [], 100)
    closing = ReviewWords(WORDS, None).closing(found, has_won=False)
    assert f"leaves {len(mistakes)} decision(s) ungraded" in closing[-1]
    assert closing[0] == "The coach agreed with every decision that it could judge."
    words, deal = ReviewWords(WORDS, None), next(each for each in found.deals if each.guessed)
    assert words.of_a_deal(deal).endswith("this hand: nine of diamonds and jack of spades.")
    assert words.grade_caption(found) == "Only for the decisions that could be judged."
    assert review(game, Event(), guessed=dict.fromkeys(range(len(game.moves)), guess)).grade is None
