"""Puzzles: their stored form, their suits, their verdicts, and making them from mistakes."""

import json
import weakref
from datetime import date, timedelta
from threading import Event

import pytest

from cardtable.coach.advice import advise, is_plainly_worse, is_worse
from cardtable.coach.ideas import Idea
from cardtable.coach.practice.clarity import CLEAR, clear_answers
from cardtable.coach.practice.judging import in_agreement, judge, solution
from cardtable.coach.practice.library import daily_puzzle, puzzles
from cardtable.coach.practice.making import DRILLS, drill_hand, puzzle_from_mistake
from cardtable.coach.practice.puzzle import (
    DAMAGED,
    TOO_NEW,
    Difficulty,
    Puzzle,
    Setting,
    read_puzzle,
    write_puzzle,
)
from cardtable.coach.practice.suits import CHANGES, with_suits_changed
from cardtable.players import computer_player
from cardtable.players.options import Option
from cardtable.players.register import Cancelled
from cardtable.rules.cards import SUITS, read_cards
from cardtable.rules.game import new_game, play_all
from cardtable.rules.moves import Deal, Play
from cardtable.rules.reasons import IllegalMove, Refusal

VERSION_1 = (
    '[1,"076d3ad9b4",["euchre",[["must_hold_suit","none"],["stick_the_dealer",true],'
    '["first_dealer",1]],[0,2],"ADKC9C9HKSACJHQDTC9DTSJDKHTHJCQCQHKDQS9SJSASAHTD",'
    '["pass","pass","pass","pass","pass","pass"]],["call C"],"crossing",3]'
)
VARIANTS = [
    ("solitaire", {}),
    ("cribbage", {"target": 61, "muggins": True}),
    ("cribbage", {"five_card": True}),
    ("cribbage", {"players": 3}),
    ("cribbage", {"players": 4}),
    ("euchre", {"benny": True, "defend_alone": True}),
    ("euchre", {"players": 2, "pack": 32}),
    ("euchre", {"players": 3, "no_trump": True}),
    ("euchre", {"going_under": True, "partners_best": True, "discard_turned": True, "hands": 8}),
]
A, B, C = map(Play, read_cards("AS KS QS"))


def decisions(kind, options, deals):
    """The game at each choice of a beginners' game."""
    game, player = new_game(kind, seed=5, options=options), computer_player(kind, "beginner")
    while not game.is_over and game.moves.count(Deal()) <= deals:
        if len(game.legal_moves()) > 1:
            yield game
        game = game.play(player.choose(game.view(game.to_move)))


def test_a_line_of_version_1_is_still_read_and_written():
    puzzle = read_puzzle(VERSION_1)
    assert (puzzle.kind, puzzle.seat, puzzle.game.scores) == ("euchre", 0, (0, 2))
    assert (puzzle.idea, puzzle.difficulty) == (Idea.CROSSING, Difficulty.HARD)
    assert puzzle.accepts("call clubs")
    assert not puzzle.accepts("pass")
    assert puzzle.setting.digest() == puzzle.identity
    assert write_puzzle(puzzle) == VERSION_1


@pytest.mark.parametrize(
    "line",
    [
        "",
        "{}",
        "[" * 5000,
        "\ud800",
        VERSION_1[:-9],
        VERSION_1.replace("[1,", "[0,", 1),
        VERSION_1.replace("euchre", "whist"),
        VERSION_1.replace("ADKC", "ADAD"),
        VERSION_1.replace("[0,2]", "[0,10]"),
        VERSION_1.replace('"pass"]', '"order"]'),
        VERSION_1.replace("call C", "order"),
        VERSION_1.replace('"call C"', ""),
        VERSION_1.replace('"call C"', '"call C","call D","call H","pass"'),
        VERSION_1.replace(",3]", ',3,"call C"]'),
        VERSION_1.replace(",3]", ',3,"play AD"]'),
    ],
    ids=lambda line: str(len(line)),
)
def test_a_damaged_line_is_refused(line):
    with pytest.raises(Refusal) as refusal:
        read_puzzle(line)
    assert refusal.value.template == DAMAGED


def test_a_later_release_is_named_unless_only_its_idea_is_new():
    with pytest.raises(Refusal) as refusal:
        read_puzzle(json.dumps([2, {"another": "shape"}]))
    assert refusal.value.template == TOO_NEW
    assert read_puzzle(VERSION_1.replace("crossing", "squeeze")).idea is None


@pytest.mark.parametrize(("kind", "options"), VARIANTS)
def test_any_decision_can_be_cut_out_stored_and_given_other_suits(kind, options):
    for number, game in enumerate(decisions(kind, options, deals=3)):
        answer = (str(game.legal_moves()[-1]),)
        puzzle = read_puzzle(write_puzzle(Puzzle("x", Setting.of(game), answer)))
        assert puzzle.game.moves.count(Deal()) == 1
        assert puzzle.seat == game.to_move
        if kind == "solitaire":
            assert puzzle.setting.scores == ()
        else:
            assert puzzle.game.scores == game.scores
        assert puzzle.view.hand == game.view(puzzle.seat).hand
        assert puzzle.game.legal_moves() == game.legal_moves()

        changed = read_puzzle(write_puzzle(with_suits_changed(puzzle, number)))
        assert (changed.identity, changed.seat) == ("x", puzzle.seat)
        assert changed.game.play(changed.accepted[0]).scores == puzzle.game.play(answer[0]).scores
        assert len(changed.game.legal_moves()) == len(game.legal_moves())
    assert number > 2


def test_every_suit_changes_and_the_colours_stay_paired():
    assert len({tuple(change.values()) for change in CHANGES}) == 5
    for change in CHANGES:
        assert all(change[suit] is not suit for suit in SUITS)
        assert len({change[suit].is_red for suit in SUITS if suit.is_red}) == 1
    puzzle = read_puzzle(VERSION_1)
    calls = {with_suits_changed(puzzle, number).answers for number in range(5)}
    assert calls == {("call D",), ("call H",), ("call S",)}


@pytest.mark.parametrize(
    ("values", "error", "accepted"),
    [
        ((0.5, 0.48, 0.4), 0, (A,)),
        ((0.5, 0.499, 0.4), 0, (A, B)),
        ((0.5, 0.495, 0.4), 0, ()),
        ((0.5, 0.48, 0.4), 0.006, ()),
        ((0.5, 0.5, 0.5), 0, ()),
    ],
)
def test_an_answer_is_clear_only_if_no_move_is_in_doubt(values, error, accepted):
    options = [Option(move, value, error) for move, value in zip((A, B, C), values, strict=True)]
    assert clear_answers(options, CLEAR[False]) == accepted


@pytest.mark.parametrize("in_points", [False, True])
@pytest.mark.parametrize("accepted", [(A,), (B,), (C,), (B, A), (A, C), (C, B)])
def test_a_search_that_disagrees_gives_way_to_the_stored_verdict(accepted, in_points):
    options = [Option(A, 0.5), Option(B, 0.499, 0.01), Option(C, 0.3, 0.01)]
    best, *_ = agreed = in_agreement(options, accepted, CLEAR[in_points])
    assert best.move == accepted[0]
    assert [each.value for each in agreed] == sorted((each.value for each in agreed), reverse=True)
    right = [each.move for each in agreed if not is_worse(each, best, in_points=in_points)]
    assert set(right) == set(accepted) == {each.move for each in agreed[: len(accepted)]}


def test_a_wrong_answer_is_never_said_to_be_a_close_call():
    options = [Option(A, 0.5), Option(B, 0.489, 0.004)]
    assert not is_plainly_worse(options[1], options[0])
    best, wrong = in_agreement(options, (A,), CLEAR[False])
    assert is_plainly_worse(wrong, best)


@pytest.mark.parametrize("kind", DRILLS)
def test_the_reasons_agree_with_the_verdict_in_any_suits(kind):
    for number, each in enumerate(puzzles(kind)[:5]):
        puzzle = with_suits_changed(each, number)
        advice = solution(puzzle, Event())
        assert {each.move for each in advice} == set(puzzle.game.legal_moves())
        assert advice[0].move == puzzle.accepted[0]
        assert all(each.is_mistake != puzzle.accepts(each.move) for each in advice)


def test_an_answer_is_judged_or_refused_with_the_rule_that_it_breaks():
    puzzle = puzzles("cribbage")[0]
    wrong = next(move for move in puzzle.game.legal_moves() if not puzzle.accepts(move))
    judgement = judge(puzzle, wrong, Event())
    assert (judgement.is_right, judgement.given.move) == (False, wrong)
    assert judgement.best.move == puzzle.accepted[0]
    assert judge(puzzle, puzzle.answers[0], Event()).is_right
    with pytest.raises(IllegalMove):
        judge(puzzle, "deal", Event())


@pytest.mark.parametrize("kind", DRILLS)
def test_the_daily_puzzle_grows_harder_through_the_week_and_does_not_repeat(kind):
    monday = date(2027, 1, 4)
    days = [daily_puzzle(kind, monday + timedelta(day)) for day in range(200)]
    assert [each.difficulty for each in days[:7]] == [1, 2, 2, 2, 3, 3, 3]
    assert len({each.identity for each in days}) == len(days)
    assert daily_puzzle(kind, monday) == days[0]


def test_a_clear_mistake_becomes_a_puzzle_and_the_right_move_does_not():
    deal = "5H 5S 5D JC KH 2C  AS 3D 7C 8H 9S QD  4C"
    start = new_game("cribbage", seed=1, options={"first_dealer": 1}, deals=[deal], scores=(40, 44))
    puzzle = puzzle_from_mistake(play_all(start, ["deal", "discard 5H 5S"]), 1, Event())
    assert (puzzle.answers, puzzle.mistake) == (("discard 2C KH",), "discard 5H 5S")
    assert (puzzle.seat, puzzle.game.scores) == (0, (40, 44))
    assert puzzle.idea == advise(puzzle.view)[0].idea
    # A beginner cannot tell the jack from the king, and so may lose the chance of nobs.
    assert puzzle.difficulty is Difficulty.MEDIUM
    assert read_puzzle(write_puzzle(puzzle)) == puzzle
    right = play_all(start, ["deal", "discard 2C KH"])
    assert puzzle_from_mistake(right, 1, Event()) is None
    assert puzzle_from_mistake(right, 0, Event()) is None


@pytest.mark.parametrize(("kind", "options"), [VARIANTS[0], VARIANTS[3], VARIANTS[7]])
def test_mistakes_in_later_deals_and_family_games_become_puzzles(kind, options):
    def from_the_worst_move(game):
        worst = advise(game.view(game.to_move))[-1].move
        return puzzle_from_mistake(game.play(worst), len(game.moves), Event()), worst

    later = (game for game in decisions(kind, options, deals=4) if game.moves.count(Deal()) > 1)
    puzzle, worst = next(found for found in map(from_the_worst_move, later) if found[0])
    assert worst.verb != "peg"
    assert not judge(puzzle, worst, Event()).is_right


@pytest.mark.parametrize("kind", ["solitaire", "cribbage"])
def test_the_drill_deals_a_new_discard_for_each_number(kind):
    hands = [drill_hand(kind, number, Event()) for number in range(4)]
    assert len({each.identity for each in hands}) == 4
    assert {(each.seat, len(each.view.hand), each.accepted[0].verb) for each in hands} == {
        (0, 6, "discard")
    }
    dealers = {each.game.options.get("first_dealer") for each in hands}
    assert len(dealers) == len(DRILLS[kind].tables)
    assert hands[0] == drill_hand(kind, 0, Event())
    stop = Event()
    stop.set()
    with pytest.raises(Cancelled):
        drill_hand(kind, 0, stop)


def test_a_mistake_made_after_four_of_a_kind_is_explained():
    deal = "3C 3D 4H 7S QC KC  3H 3S 9D 8C QD KD  2H"
    start = new_game("cribbage", seed=1, options={"first_dealer": 0}, deals=[deal])
    plays = [f"play {card}" for card in ("3H", "3C", "3S", "3D", "9D")]
    game = play_all(start, ["deal", "discard QD KD", "discard QC KC", *plays])
    puzzle = Puzzle("x", Setting.of(game), ("play 7S",))
    assert not judge(puzzle, "play 4H", Event()).is_right


def test_the_library_does_not_keep_every_game_that_it_has_dealt():
    first, *others = puzzles("solitaire")[:40]
    game = weakref.ref(first.game)
    assert all(each.game.legal_moves() for each in others)
    assert game() is None
