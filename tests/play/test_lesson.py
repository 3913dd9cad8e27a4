"""A guided hand's words are about the cards on the table."""

from cardtable.play.lesson import GuidedHand
from cardtable.play.screen import Screen
from cardtable.storage.settings import Settings
from tools.headless import WORDS, Timeline


def test_the_words_for_a_count_wait_until_the_last_count_has_been_put_away():
    time, updates, said = Timeline(), [], []
    lesson = GuidedHand("cribbage", Settings(), time)
    screen = Screen(lesson, (0,), updates.append)
    lesson.start()
    while not (update := updates[-1]).lesson.is_done:
        if time.step():
            continue
        words = " ".join(WORDS.explain(update.lesson.words).split()[:3])
        if update.can_go_on:
            said.append((words, "go on"))
            lesson.go_on(update.revision, lingers=update.beat.lingers)
        else:
            said.append((words, str(update.marked[0])))
            screen.submit(update.marked[0], update.revision)
    assert said[-4:] == [
        ("Now each hand", "go on"),
        ("Now your own", "peg 8"),
        ("Now your own", "go on"),
        ("Now your crib.", "peg 5"),
    ]
