"""This module gives the short lessons: a paragraph on one idea, and positions to try it in."""

from functools import cache
from typing import NamedTuple

from cardtable.coach.ideas import Idea
from cardtable.coach.practice.lesson_texts import TEXTS
from cardtable.coach.practice.library import puzzles_in
from cardtable.coach.practice.names import idea_name
from cardtable.coach.practice.puzzle import Puzzle
from cardtable.coach.reasons import Reason


class IdeaLesson(NamedTuple):
    """In each of a lesson's examples, the coach's best move turns on the lesson's idea."""

    idea: Idea
    title: Reason
    text: Reason
    examples: tuple[Puzzle, ...]


def examples_name(kind: str) -> str:
    """The file of a game's examples, for `puzzles_in`."""
    return f"{kind}-lessons"


@cache
def lessons(kind: str) -> tuple[IdeaLesson, ...]:
    """In the order that a deal meets their ideas."""
    examples = puzzles_in(examples_name(kind))
    return tuple(
        IdeaLesson(idea, idea_name(idea), Reason(TEXTS[idea]), own)
        for idea in Idea
        if (own := tuple(each for each in examples if each.idea is idea))
    )
