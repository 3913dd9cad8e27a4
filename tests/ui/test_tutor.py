"""The tutor at a Euchre table, where one press may make two moves."""

from dataclasses import replace

import pytest

from cardtable import new_game
from cardtable.coach import advice
from cardtable.coach.ideas import Idea
from cardtable.coach.practice.names import idea_name
from cardtable.present.clue_words import ClueWords
from cardtable.rules.euchre.moves import Pass
from cardtable.ui.widgets.language import WORDS
from tests.ui.test_analyse import analyse

WEAK = new_game("euchre", seed=3, options={"first_dealer": 3}).play("deal")


pytestmark = pytest.mark.usefixtures("frozen")


def sit(person, at, **settings):
    at(WEAK, tutor=True, **settings)
    person.source.accept_help()
    return person.window.menus.coach


def stopped(person, key):
    tutor = person.window.menus.coach.tutor
    before = tutor.note
    person.press(key)
    person.wait_for(lambda: tutor.note not in (None, before))
    person.pause()
    return tutor.note


def made(person):
    return [str(move) for move in person.game.moves[1:3]]


def test_each_idea_has_a_short_question_for_its_clue():
    for idea in Idea:
        clue = ClueWords(WORDS.translator).question(idea)
        assert clue.endswith("?") and len(clue) < 80 and str(idea_name(idea)) not in clue


def test_a_lone_bid_is_named_in_full_and_stopped_once(person, at):
    coach = sit(person, at)
    assert stopped(person, "O").card.name.text() == "You chose: Order up"
    note = stopped(person, "A")
    assert (note.card.name.text(), made(person)) == ("You chose: Order up, alone", [])
    assert note.card.reason.text() == ClueWords(WORDS.translator).question(Idea.TURNED_CARD)
    person.click(note.show_me)
    assert note.card.reason.text().startswith("This hand is too weak")
    assert note.card.reason.text().endswith("Going alone is worse still. Better: Pass.")
    person.click(note.play_anyway)
    assert (made(person), coach.tutor.note) == (["order", "alone"], None)


def test_the_tables_keys_work_under_the_note(person, at):
    coach = sit(person, at)
    note = stopped(person, "O")
    person.press("Z")
    assert note.focusWidget() is note.think_again is person.window.focusWidget()
    person.press("P")
    person.wait_for(lambda: made(person)[:1] == ["pass"])
    assert coach.tutor.note is None


def test_show_me_leaves_the_reason_to_an_open_panel_whose_figures_are_named(person, at):
    coach = sit(person, at)
    coach.options.trigger()
    options = coach.panel.table
    person.wait_for(lambda: options.advice)
    note = stopped(person, "A")
    person.click(note.show_me)
    assert (note.card.reason.text(), person.table.hint.isVisible()) == ("Better: Pass.", False)
    assert person.screens.side.update.marked == (Pass(),)
    person.click(options.figures)
    with_figures = options.reason.text()
    person.click(options.figures)
    assert with_figures.startswith("Order up, alone · ")
    assert options.reason.text() == str(options.advice[options.list.currentRow()].reason)


@pytest.mark.parametrize(("cost", "is_stopped"), [(0.011, False), (0.013, True)])
def test_a_close_call_is_let_by(person, at, monkeypatch, cost, is_stopped):
    first, second = advice.advise(WEAK.view(0))
    ranked = [
        replace(first, move=second.move),
        replace(second, move=Pass(), cost=cost, margin=0.01),
    ]
    assert ranked[1].is_mistake
    monkeypatch.setattr(advice, "consider", lambda view, stop: ranked)
    tutor = sit(person, at, tutor_stops_at="any").tutor
    person.press("P")
    person.wait_for(lambda: tutor.note or made(person))
    assert (tutor.note is not None, not made(person)) == (is_stopped, is_stopped)


def test_the_tutor_watches_a_hand_being_played_out(person):
    person.start(tutor=True)
    analyse(person, "euchre", 3).cards.setText("JH JD AH AS 9C KH")
    person.click_button("Play It Out")
    tutor, before = person.window.menus.coach.tutor, person.game
    person.table.submit("discard JH")
    person.wait_for(lambda: tutor.note)
    assert (person.game, person.dialog) == (before, None)
    person.pause()
    person.click(tutor.note.play_anyway)
    assert str(person.game.moves[len(before.moves)]) == "discard JH"
