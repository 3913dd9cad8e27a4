"""Review, Why? and the list of options, as someone at the window meets them."""

from dataclasses import replace
from functools import cache
from threading import Event

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from cardtable import advise, new_game
from cardtable.coach.advice import Rating, explained, options_to_judge, why_better
from cardtable.coach.review import review
from cardtable.present.cribbage.count_words import CountWords
from cardtable.present.review_words import ReviewWords
from cardtable.rules.game import rewound, turns_of
from cardtable.rules.moves import cards_of
from cardtable.rules.ruleset import KINDS
from cardtable.ui.coach.options import OptionsTable
from cardtable.ui.coach.review import ReviewPanel
from cardtable.ui.table import paint
from cardtable.ui.widgets.language import WORDS
from tests.games import played_out, sitting_of
from tests.play.evening import seated
from tests.ui.test_coach import starred
from tools.stress.mixes import SHORT_GAMES

pytestmark = pytest.mark.usefixtures("frozen")


@pytest.fixture(autouse=True)
def without_figures(monkeypatch):
    monkeypatch.setattr(OptionsTable, "wants_figures", False)


@cache
def badly_played(kind):
    return played_out(new_game(kind, seed=1, options=SHORT_GAMES[kind]), "beginner")


def reviewed(person):
    person.press("Ctrl+R")
    panel = person.window.findChild(ReviewPanel)
    person.wait_for(lambda: panel.found)
    return panel


@pytest.mark.parametrize("kind", KINDS)
def test_enter_goes_through_every_deal_and_mistake_to_the_grade(person, at, kind):
    game = badly_played(kind)
    at(game)
    if person.dialog:
        person.press("Esc")
    panel = reviewed(person)
    found, page, headings, met = panel.found, panel.page, {}, []
    mistakes = {each.moves: each for each in found.mistakes}
    while not panel.closing.isVisible():
        headings[page.heading.text()] = None
        mistake = mistakes.get(len(person.game.moves))
        assert page.better.isVisible() == bool(mistake)
        if mistake:
            met.append(mistake)
            assert page.made.title.text().startswith("You chose")
            assert page.made.reason.isHidden()
            reason = why_better(mistake.view, mistake.best, mistake.made)
            assert page.better.reason.text() == f"The coach would have said: “{reason}”"
            assert starred(person.table) == set(cards_of(mistake.best.move))
        person.press("Return")
    deals = [str(move) for move in game.moves].count("deal")
    assert [*headings] == [f"Deal {number} of {deals}" for number in range(1, deals + 1)]
    assert met == found.mistakes != []
    right = len(found.decisions) - len(met)
    assert f"in {right} of {len(found.decisions)} decisions." in panel.closing.spoken()
    assert f"Grade: {found.grade} out of 100" in panel.closing.spoken()
    assert "%" not in panel.closing.spoken()

    grader = person.window.menus.coach.grader
    person.wait_for(lambda: not grader.is_busy)
    (record,) = person.window.host.keeper.results.statistics.records()
    assert record.tally["grade"] == found.grade
    person.press("Return")
    person.wait_for(lambda: person.sitting and not person.window.findChild(ReviewPanel))


def test_the_strip_the_chart_and_the_buttons_each_move_the_table(person):
    game = badly_played("cribbage")
    person.start().screens.show_game(seated(game))
    panel = reviewed(person)
    found, costliest = panel.found, panel.found.costliest
    person.click(panel.strip, panel.strip.tile(2).center().toPoint())
    assert found.deal_at(len(person.game.moves)) == 2
    row = panel.page.row
    person.click(row.viewport(), row.visualItemRect(row.item(1)).center())
    assert len(person.game.moves) == found.deals[2].decisions[1].moves
    person.click(panel.grade)
    person.click(panel.chart, QPoint(round(panel.chart.across(costliest.moves)), 50))
    assert person.game.moves == game.moves[: costliest.moves]

    person.click(panel.page.options)
    why = person.window.menus.coach.why
    person.wait_for(lambda: why.table.advice)
    assert why.card.accessibleName() == panel.page.made.accessibleName()
    assert why.table.reason.text() == panel.page.better.reason.text()
    assert not panel.isVisible()
    person.press("Right", "Left", "Esc")
    assert (panel.isVisible(), why.isVisible()) == (True, False)
    assert starred(person.table) == set(cards_of(costliest.best.move))

    person.click(panel.grade)
    person.click(panel.closing.expert)
    person.wait_for(lambda: "With the same cards" in panel.closing.expert_result.text())
    person.click(panel.closing.expert)
    assert person.screens.on_show.game.deals[0] == game.deals[0]
    assert person.screens.on_show.game.moves != game.moves


@pytest.mark.parametrize("kind", KINDS)
def test_why_explains_any_seats_move_from_that_seats_own_view(person, kind):
    game, seats = badly_played(kind), set()
    replay = person.start().screens.watch(seated(game))
    person.press("W")
    why = person.window.menus.coach.why
    assert why.table.reason.text().startswith("Step forward")
    for made, turn in enumerate(turns_of(game)[:9]):
        person.press("Right")
        if turn.was_a_choice:
            person.wait_for(lambda: why.table.advice)
            view = rewound(game, made).view(turn.seat)
            advice = explained(view, options_to_judge(view, game.moves[made], Event()))
            row = [each.move for each in advice].index(game.moves[made])
            reason = advice[row].reason
            if advice[row].is_mistake:
                reason = why_better(view, advice[0], advice[row])
                advice[0] = replace(advice[0], reason=reason)
            assert why.table.advice == advice
            if game.moves[made].is_a_count:
                reason = f"{reason} {CountWords(WORDS.translator).spoken(reason.count)}"
            assert why.table.reason.text() == f"The coach would have said: “{reason}”"
            assert why.table.list.item(row).text().split()[0].rstrip(".").endswith("ing")
            assert "(chosen)" in why.table.list.item(row).text()
            assert why.note.isVisible() == (turn.seat != 0)
            seats.add(turn.seat)
        elif str(game.moves[made]) != "deal":
            assert why.table.reason.text().startswith("There was no choice")
    assert seats == {turn.seat for turn in turns_of(game)}
    person.press("W")
    assert (why.isVisible(), replay.why.isChecked()) == (False, False)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("lines_wide", [12, 30])
def test_the_options_fit_any_width_with_or_without_figures(
    qtbot, program, monkeypatch, kind, lines_wide
):
    fits, fit_text = [], paint.fit_text
    monkeypatch.setattr(paint, "fit_text", lambda *a: fits.append(fit_text(*a)) or fits[-1])
    game = rewound(badly_played(kind), 1)
    view, table = game.view(game.to_move), OptionsTable()
    qtbot.addWidget(table)
    table.ensurePolished()
    width = lines_wide * table.list.line
    table.resize(width, 400)
    table.show()
    table.show_advice(view, advise(view))
    height = table.list.sizeHintForRow(0)
    for _ in range(2):
        table.grab()
        assert table.list.sizeHintForRow(0) == height
        written = len(table.painter.figure_places())
        for figure in table.painter.rows[0].figures[written:]:
            assert figure.value in table.reason.text().replace("\N{NO-BREAK SPACE}", " ")
        assert (table.width(), table.list.horizontalScrollBar().maximum()) == (width, 0)
        room = table.list.viewport().width()
        assert all(each.right() <= room for each in table.painter.figure_places())
        table.figures.click()
    assert fits and all(each.is_whole for each in fits)
    bars = [row.bar for row in table.painter.rows]
    assert [bar == 1 for bar in bars] == [
        row.rating <= Rating.AS_GOOD for row in table.painter.rows
    ]
    assert min(bars) > 0


def test_another_seats_review_speaks_of_that_seat_by_name(person):
    game = badly_played("cribbage")
    person.start().screens.show_game(seated(game))
    panel = reviewed(person)
    person.press("T")
    person.wait_for(lambda: panel.found)
    name = panel.seats.currentText()
    assert {each.seat for each in panel.found.decisions} == {1}
    assert f"{name} chose the best move" in panel.closing.spoken()
    assert "You" not in panel.closing.spoken() + panel.chart.title


def test_a_verdict_outlasts_forward_and_the_chart_is_never_cut_off(person):
    person.start().screens.show_game(seated(badly_played("solitaire")))
    panel = reviewed(person)
    panel.closing.costliest.click()
    verdict = panel.page.better.accessibleName()
    person.press("Right")
    assert len(person.game.moves) == panel.found.costliest.moves + 1
    assert (panel.page.better.isVisible(), panel.page.better.accessibleName()) == (True, verdict)
    panel.grade.click()
    seen = set()
    for height in range(800, 560, -30):
        person.window.resize(1200, height)
        person.pause()
        person.pause()
        view = panel.scroller.viewport().rect()
        chart = panel.chart.geometry()
        assert panel.chart.isHidden() or view.contains(chart) or not view.intersects(chart)
        seen.add(panel.chart.isVisible() and view.contains(chart))
    assert seen == {True, False}


def test_two_panels_share_the_height_and_one_size_of_large_text(person, at):
    at(rewound(badly_played("solitaire"), 1), text_size=150)
    coach = person.window.menus.coach
    coach.track.trigger()
    person.press("Ctrl+Shift+T", "Return")
    person.wait_for(lambda: coach.panel.table.advice)
    assert coach.panel.height() == pytest.approx(coach.tracker.height(), rel=0.1)
    parts = [*coach.panel.findChildren(QWidget), *coach.tracker.findChildren(QWidget)]
    assert len({each.fontInfo().pixelSize() for each in parts if each.isVisible()}) == 1


@pytest.mark.parametrize(
    ("place", "tally"),
    [
        (0, "The coach agreed with every decision."),
        (-1, "At every decision, the coach found a better move."),
    ],
)
def test_none_or_all_right_is_said_without_figures(program, place, tally):
    game = rewound(badly_played("solitaire"), 1)
    found = review(game.play(advise(game.view(0))[place].move), Event())
    assert ReviewWords(WORDS, None).closing(found, has_won=None)[0] == tally


def test_a_second_review_keeps_the_room_that_the_first_made(person):
    person.start().screens.show_game(seated(badly_played("solitaire")))
    window = person.window
    window.resize(820, 520)
    for _ in range(2):
        person.press("Ctrl+R", "W")
        person.pause()
        assert window.width() > 1000
    person.press("Esc", "Esc")
    person.wait_for(lambda: window.width() == 820)


@pytest.mark.parametrize("kind", KINDS)
def test_analyse_opens_on_the_decision_under_review(person, at, kind):
    at(badly_played(kind))
    if person.dialog:
        person.press("Esc")
    panel = reviewed(person)
    decision = panel.page.row.decisions[panel.page.row.currentRow()]
    person.window.menus.coach.analyse.trigger()
    options = person.dialog.answer.options
    person.wait_for(lambda: options.advice)
    assert {each.move for each in options.advice} >= set(decision.view.legal_moves())


def test_a_replay_offers_the_score_sheet(person):
    game = badly_played("euchre")
    person.start().screens.watch(sitting_of(game), len(game.moves))
    person.press("Ctrl+K")
    assert person.dialog.windowTitle() == "Score Sheet"


def test_options_are_listed_by_their_ratings(program):
    view = new_game("solitaire", seed=1).play("deal").view(0)
    best, second, third = advise(view)[:3]
    table = OptionsTable()
    table.show_advice(view, [best, replace(second, cost=1), replace(third, cost=2, margin=3)])
    assert [row.rating for row in table.painter.rows] == [
        Rating.BEST,
        Rating.AS_GOOD,
        Rating.MISTAKE,
    ]
