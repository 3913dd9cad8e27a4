"""A guided hand's words are about the cards on the table."""

import pytest

from cardtable.coach.lessons import LESSONS
from cardtable.play.lesson import GuidedHand
from cardtable.play.screen import Screen
from cardtable.present.presenter import Preferences, present
from cardtable.rules.moves import cards_of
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


@pytest.mark.parametrize("kind", LESSONS)
def test_at_the_end_the_gold_button_leads_to_a_real_game(kind):
    time, updates, settings = Timeline(), [], Settings()
    lesson = GuidedHand(kind, settings, time)
    screen = Screen(lesson, (0,), updates.append)
    lesson.start()
    while True:
        if time.step():
            continue
        if (update := updates[-1]).lesson.is_done:
            break
        if update.can_go_on:
            lesson.go_on(update.revision, lingers=update.beat.lingers)
        else:
            screen.submit(update.marked[0], update.revision)
    scene = present(update, WORDS, Preferences.of(settings))
    (gold,) = [each for each in scene.buttons if each.role == "next"]
    assert (gold.label, gold.action.kind) == ("Play a Real Game", "new_game")
    assert gold.label in scene.message.prompt
    assert gold.label in (scene.message.spoken or scene.message.prompt)


def waits_of(kind, settings):
    """Each scene at which the lesson waits, with all the words shown since the last."""
    time, updates = Timeline(), []
    lesson = GuidedHand(kind, settings, time)
    screen = Screen(lesson, (0,), updates.append)
    lesson.start()
    while True:
        time.run_out()
        update = updates[-1]
        words = [WORDS.explain(each.lesson.words) for each in updates]
        yield update, present(update, WORDS, Preferences.of(settings)), words
        updates.clear()
        if update.lesson.is_done:
            return
        if update.can_go_on:
            lesson.go_on(update.revision, lingers=update.beat.lingers)
        else:
            screen.submit(update.marked[0], update.revision)


@pytest.mark.parametrize("is_automatic", [False, True])
@pytest.mark.parametrize("kind", LESSONS)
def test_no_teaching_goes_until_the_player_has_acted_on_it(kind, is_automatic):
    settings = Settings()
    settings.auto_last_card = settings.auto_claim = settings.auto_count = is_automatic
    read = set()
    for _, _, words in waits_of(kind, settings):
        read.add(words[-1])
        assert set(words) <= read
    assert read == {words for _, words in LESSONS[kind].steps if words} | {LESSONS[kind].closing}


@pytest.mark.parametrize("kind", LESSONS)
def test_a_lesson_asks_for_the_starred_cards_and_never_for_any(kind):
    scenes = [
        scene
        for update, scene, _ in waits_of(kind, Settings())
        if update.marked and cards_of(update.marked[0]) and not update.can_go_on
    ]
    assert scenes
    for scene in scenes:
        assert "starred" in scene.message.status
        assert "starred" in scene.message.prompt
        assert "any card" not in repr(scene.details)
        assert not scene.selection or "starred" in scene.selection.messages[0].status
