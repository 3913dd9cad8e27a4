"""The self-test's practice: it proves that the puzzles, the lessons and fsrs are in the package."""

from collections.abc import Callable
from functools import partial

from cardtable.coach.practice.lessons import lessons
from cardtable.coach.practice.making import DRILLS
from cardtable.play.practice.progress import Standing
from cardtable.play.practice.spacing import next_due
from cardtable.play.practice.table import PuzzleTable
from cardtable.storage.practice import Activity
from cardtable.ui.platform.host import Host
from cardtable.ui.practice.practice import Practice
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.screens.tableside import Tableside
from cardtable.ui.shell.self_test_checks import Failure, require

# It takes a step until something is so, or else fails with those words.
KeepOn = Callable[[Callable[[], object], Callable[[], bool], str], None]


def practise(practice: Practice, screens: Navigator, host: Host, keep_on: KeepOn) -> None:
    for kind in DRILLS:
        require(all(each.examples[0].accepted for each in lessons(kind)), "a lesson is damaged")
        practice.show_home(kind)
        practice.begin(Activity.DAILY)
        side = screens.side
        if not side or not isinstance(side.source, PuzzleTable):
            raise Failure(f"today's puzzle in {kind} was not set")
        side.table.submit(side.source.puzzle.answers[0])
        keep_on(lambda: None, partial(_is_explained, side), "the coach gave no reason")
        require(not side.table.window().grab().isNull(), "the puzzle could not be drawn")
        answer = Standing.read(host.keeper).of(kind, Activity.DAILY)[-1]
        require(answer.is_right and not host.keeper.is_behind, "the answer was not stored")
        require(next_due([answer]) > answer.day, "fsrs set no later day")
    screens.come_back()
    require(screens.live, "the game was not there to come back to")


def _is_explained(side: Tableside) -> bool:
    return bool(side.update.puzzle and side.update.puzzle.why_best)
