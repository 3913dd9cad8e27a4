import pytest
from PySide6.QtWidgets import QLabel

from cardtable import new_game
from cardtable.storage.sitting import Sitting
from cardtable.ui.coach.charts import Line, LineChart, scale
from cardtable.ui.coach.record_pages import FiguresPage
from cardtable.ui.widgets.language import WORDS
from tests.games import played_out, sitting_of, won
from tests.ui.tour_records import keep_games


@pytest.mark.parametrize(
    ("low", "high", "ends"),
    [(0, 1, (0, 1)), (1, 1, (0.8, 1)), (0, 0, (0, 0.2)), (0.31, 0.58, (0.3, 0.6))],
)
def test_a_scale_takes_in_its_range_and_no_share_beyond_the_whole(program, low, high, ends):
    ticks = scale(low, high, 5, WORDS.percent)
    assert (ticks[0], ticks[-1]) == pytest.approx(ends)
    assert len(set(map(WORDS.percent, ticks))) == len(ticks)


def test_after_one_win_games_won_runs_from_nothing_to_all(person):
    person.start().window.host.keeper.results.note(sitting_of(won()))
    person.window.menus.coach.statistics.trigger()
    chart = person.dialog.figures.chart
    assert (chart.title, chart.bounds, chart.lines[0].points) == ("Games won", (0, 1), {1: 1})


def test_a_benchmark_for_one_game_is_still_a_dashed_line(qtbot, program):
    qtbot.addWidget(chart := LineChart(10))
    chart.resize(400, 200)
    chart.lines, chart.bounds = [Line("", {1: 0.2}), Line("", {1: 0.5})], (0, 1)
    picture, y = chart.grab().toImage(), round(chart.plot.center().y())
    inked = "".join(
        " -"[min(picture.pixelColor(x, y + by).lightness() for by in (-1, 0)) < 170]
        for x in range(round(chart.plot.left()), round(chart.plot.right()))
    )
    assert len(inked.split()) > 20


def test_every_page_is_reached_with_a_controller_s_arrows_and_has_a_name(person):
    keep_games(person.start().window.host, "<b>李</b>" + "W" * 30)
    person.window.menus.coach.statistics.trigger()
    dialog, seen = person.dialog, []
    dialog.game.setCurrentIndex(dialog.game.findData("cribbage"))
    width = dialog.width()
    for _ in range(dialog.tabs.count()):
        seen.append(dialog.stack.currentWidget().accessibleName() or dialog.list.accessibleName())
        person.press("Right")
    assert seen == [
        "Overview",
        "Your grade over time",
        "Head to Head",
        "Best Hands",
        "Points",
        "Luck",
    ]
    assert dialog.rivals.item(0, 0).text().startswith("<b>李</b>W")
    assert dialog.width() == width
    person.press("Tab")
    assert dialog.list.hasFocus()
    person.press("Up")
    assert dialog.tabs.hasFocus()


def test_games_under_other_rules_are_owned_to_and_listed_by_their_rules(person):
    results = person.start().window.host.keeper.results
    for seed, muggins in enumerate((False, True)):
        game = new_game("cribbage", seed=seed, options={"muggins": muggins}, scores=(115, 115))
        results.note(Sitting(played_out(game), str(seed)))
    person.window.menus.coach.statistics.trigger()
    assert person.dialog.note.text().startswith("Games shown: 1 of 2.")
    person.click_button("Finished Games…")
    games = person.wait_for_dialog().games
    rules = {games.index(row, 5).data() for row in (0, 1)}
    assert rules == {"With a head start", "With muggins, With a head start"}


def test_a_question_asked_over_the_felt_can_be_read(person):
    person.start().window.menus.coach.statistics.trigger()
    person.click_button("Reset…")
    ink = person.dialog.findChild(QLabel, "qt_msgbox_label").palette().windowText().color()
    assert ink.lightness() - person.dialog.grab().toImage().pixelColor(6, 6).lightness() > 150


def test_a_small_window_keeps_the_names_and_drops_the_chart(person):
    keep_games(person.start(text_size=150).window.host)
    person.window.menus.coach.statistics.trigger()
    dialog = person.dialog
    dialog.resize(18 * dialog.line, 17 * dialog.line)
    person.pause()
    assert not dialog.figures.chart.isVisible()
    person.press("Ctrl+Tab", "Ctrl+Tab")
    assert dialog.rivals.isVisible()
    assert dialog.rivals.columnWidth(0) >= dialog.rivals.iconSize().width() + 4 * dialog.line
    page = dialog.tabs.currentIndex()
    person.press("Ctrl+Shift+Tab")
    assert dialog.tabs.currentIndex() == page - 1


def test_each_persons_grades_are_charted_in_order(person):
    host = person.start().window.host
    for grade in (40, None, 60, 95):
        host.keeper.results.note(sitting := sitting_of(won()))
        host.keeper.results.statistics.grade(sitting.identity, 0, 6, 1, grade)
    person.window.menus.coach.statistics.trigger()
    person.press("Right")
    page = person.dialog.grades
    assert (page.medal.grade, page.chart.lines[0].points) == (65, {1: 40, 3: 60, 4: 95})
    assert page.medal.accessibleName().startswith("The average of your last 3 games.")
    person.press("Left")
    (overview,) = [each for each in person.dialog.findChildren(FiguresPage) if each.isVisible()]
    overview.list.setCurrentCell([each.name for each in overview.rows].index("Average grade"), 0)
    assert overview.chart.bounds == page.chart.bounds == (0, 100)
    person.press("Esc")
    host.switch_to(host.household.welcome("Bob", ""))
    host.keeper.results.note(sitting := sitting_of(won()))
    host.keeper.results.statistics.grade(sitting.identity, 0, 6, 0, 100)
    person.window.menus.coach.statistics.trigger()
    person.press("Right")
    assert person.dialog.grades.chart.lines[0].points == {1: 100}
