"""A game needs no styles, guided hand, Analyse, sharing or Practice. Euchre does without here."""

import pytest

from cardtable import computer_player
from cardtable.coach.hands import QUESTIONS
from cardtable.coach.lessons import LESSONS
from cardtable.coach.practice.making import DRILLS
from cardtable.players.characters import STYLES, character_player
from cardtable.present.sharing import SHARERS
from cardtable.ui.games.lesson_offer import LessonOffer


@pytest.fixture(autouse=True)
def plain_euchre(monkeypatch):
    for register in (STYLES, LESSONS, QUESTIONS, SHARERS, DRILLS):
        monkeypatch.delitem(register, "euchre")


def test_its_characters_play_at_their_levels():
    assert character_player("euchre", "zuri") == computer_player("euchre", "club")


def test_nothing_is_offered_that_it_lacks(person):
    window = person.start(kind="euchre").window
    window.menus.new.trigger()
    assert not person.dialog.findChild(LessonOffer).isVisible()
    person.dialog.reject()

    window.menus.coach.analyse.trigger()
    games = person.dialog.game
    assert [games.itemData(place) for place in range(games.count())] == list(QUESTIONS)
    assert person.dialog.entry.kind == "solitaire"
    person.dialog.reject()

    window.menus.coach.practice.trigger()
    person.pause()
    assert set(person.screens.stage.games) == set(DRILLS)
    assert person.screens.stage.kind == "cribbage"
