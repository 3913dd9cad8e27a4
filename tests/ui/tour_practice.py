"""A walk through Practice, for tests that must hold on all its screens."""

from dataclasses import replace
from threading import Event

from cardtable.coach.advice import consider
from cardtable.coach.practice import library
from cardtable.coach.practice.lessons import lessons
from cardtable.coach.practice.making import DRILLS
from cardtable.play.practice.progress import Standing
from cardtable.play.practice.rounds import Exercise, Round
from cardtable.rules.euchre.moves import Alone
from cardtable.storage.practice import Activity
from tests.ui.tour import close_dialogs


def answer(person, *, rightly):
    """Until the coach has said why."""
    puzzle = person.source.puzzle
    move = next(m for m in puzzle.game.legal_moves() if puzzle.accepts(m) == rightly)
    after = puzzle.game.play(move)
    if rightly and Alone() in after.legal_moves():
        second = consider(after.view(after.to_move), Event())[0].move
        person.source.submit_both(move, str(second))
    else:
        person.play(move)
    person.wait_for(lambda: person.screens.side.update.puzzle.why_best)


def practice(person):
    window = person.window
    for kind in DRILLS:
        window.practice.show_home(kind)
        yield f"practice {kind}"
        for activity in (*[Activity.LESSON] * bool(lessons(kind)), Activity.PUZZLE):
            window.practice.begin(activity)
            yield f"practice {kind} {activity}"
            close_dialogs(person)
        # The one furthest into its deal has the most to show.
        puzzle = max(library.puzzles(kind), key=lambda each: len(each.setting.moves))
        wrong = [each for each in puzzle.game.legal_moves() if not puzzle.accepts(each)]
        puzzle = replace(puzzle, mistake=str(wrong[-1]))
        exercises = [Exercise(puzzle, "", 1_800_000_000)] * 10
        standing = Standing.read(window.host.keeper)
        window.practice.start(Round(standing, Activity.MISTAKE, kind, exercises))
        yield f"puzzle {kind}"
        for rightly in (False, True):
            answer(person, rightly=rightly)
            yield f"puzzle {kind} answered {rightly}"
    window.practice.show_home("cribbage")
    window.practice.begin(Activity.COUNTING)
    for level in range(person.dialog.level.count()):
        person.dialog.level.setCurrentIndex(level)
        yield f"counting level {level}"
    person.dialog.step.click()
    yield "counted"
    close_dialogs(person)
    window.screens.show_title()
