"""The bundled puzzles and lessons. If the coach changes, run `python -m tools.puzzles select`."""

from collections import Counter
from threading import Event

import pytest

from cardtable.coach.advice import advise
from cardtable.coach.ideas import Idea
from cardtable.coach.practice.lessons import lessons
from cardtable.coach.practice.library import ideas_in, path_of, puzzles
from cardtable.coach.practice.making import DRILLS, difficulty_of
from cardtable.coach.practice.names import difficulty_name, idea_name
from cardtable.coach.practice.puzzle import Difficulty, read_puzzle, write_puzzle
from cardtable.players import computer_player
from cardtable.rules.game import new_game
from tools.puzzles.checking import OVERTURNED, SAME, recheck
from tools.puzzles.mining import from_seat_0, mine
from tools.puzzles.recipes import RECIPES
from tools.puzzles.selection import Candidate, select

LESSONS = [(kind, lesson.idea) for kind in DRILLS for lesson in lessons(kind)]


@pytest.mark.parametrize("kind", DRILLS)
def test_each_game_has_a_thousand_different_puzzles_that_can_be_played(kind):
    lines = path_of(kind).read_text(encoding="utf-8").splitlines()
    found = [read_puzzle(line) for line in lines]
    assert [*map(write_puzzle, found)] == lines
    examples = [each for lesson in lessons(kind) for each in lesson.examples]
    assert len({each.setting.deal for each in found + examples}) == len(found + examples)
    assert len(found) >= 1000
    for puzzle in found:
        assert (puzzle.kind, puzzle.seat, puzzle.identity) == (kind, 0, puzzle.setting.digest())
        assert 2 * len(puzzle.accepted) <= len(puzzle.game.legal_moves())


@pytest.mark.parametrize("kind", DRILLS)
def test_the_puzzles_are_spread_over_ideas_and_difficulties(kind):
    by_idea = [len(puzzles(kind, idea)) for idea in ideas_in(kind)]
    assert sum(by_idea) == len(puzzles(kind))
    assert min(by_idea) >= 10
    assert max(by_idea) <= 2 * sum(by_idea) / len(by_idea)
    assert all(len(puzzles(kind, difficulty=each)) >= 100 for each in Difficulty)


@pytest.mark.parametrize("kind", DRILLS)
def test_a_difficulty_says_how_many_levels_go_wrong(kind):
    for difficulty in Difficulty:
        sample = puzzles(kind, difficulty=difficulty)[:8]
        assert {difficulty_of(each) for each in sample} == {difficulty}


def test_every_idea_has_a_name_a_lesson_and_puzzles():
    assert {idea for _, idea in LESSONS} == set(Idea)
    names = [*map(idea_name, Idea), *map(difficulty_name, Difficulty)]
    assert len({str(name) for name in names}) == len(names)
    for kind in DRILLS:
        assert tuple(each.idea for each in lessons(kind)) == ideas_in(kind)
    assert ("solitaire", Idea.BALKING) not in LESSONS


@pytest.mark.parametrize(("kind", "idea"), LESSONS)
def test_a_lesson_agrees_with_the_coach(kind, idea):
    (lesson,) = (each for each in lessons(kind) if each.idea is idea)
    assert 2 <= len(lesson.examples) <= 3
    for example in lesson.examples:
        advice = advise(example.view)
        assert (advice[0].move, advice[0].idea) == (example.accepted[0], idea)
        assert {each.move for each in advice if not each.is_mistake} == set(example.accepted)


@pytest.mark.parametrize("kind", DRILLS)
def test_mining_goes_by_its_seed_and_its_finds_stand_a_further_search(kind):
    recipe = RECIPES[kind][kind == "euchre"]
    number, finds = next((n, finds) for n in range(50) if (finds := mine(kind, recipe, 7, n)))
    assert mine(kind, recipe, 7, number) == finds != mine(kind, recipe, 8, number)
    find = finds[0]
    assert recheck(find) == SAME
    wrong = next(str(move) for move in find.game.legal_moves() if not find.accepts(move))
    assert recheck(type(find)(find.identity, find.setting, (wrong,))) == OVERTURNED


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_turning_the_table_leaves_the_solver_the_same_choice(kind):
    game, club = new_game(kind, seed=3, scores=(2, 7)).play("deal"), computer_player(kind, "club")
    for _ in range(9):
        seat, turned = game.to_move, from_seat_0(game).game()
        assert (turned.to_move, turned.legal_moves()) == (0, game.legal_moves())
        assert turned.scores == (game.scores[::-1] if seat % 2 else game.scores)
        game = game.play(club.choose(game.view(seat), Event()))


def test_a_rare_idea_gets_its_share_of_a_library():
    common, rare = puzzles("euchre", Idea.LEADING)[:30], puzzles("euchre", Idea.NEXT)[:4]
    chosen = select([Candidate(each, 0) for each in common + rare + rare], size=12)
    assert Counter(each.idea for each in chosen) == {Idea.LEADING: 8, Idea.NEXT: 4}
