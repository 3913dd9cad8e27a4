import pytest

from cardtable.storage.hall_of_fame import Entry, HallOfFame, State
from cardtable.storage.results import Results
from cardtable.storage.sitting import Assist
from tests.games import cut_short, finished, sitting_of, won


@pytest.fixture
def hall(results):
    return HallOfFame(results.database)


def test_what_makes_a_restored_game_assisted(results):
    game = finished(5)
    assert results.assist(sitting_of(cut_short(game, 6), "one")) is None
    results.note(sitting_of(cut_short(game, 7), "one"))
    assert results.assist(sitting_of(cut_short(game, 7), "one")) is None
    assert results.assist(sitting_of(cut_short(game, 9), "one")) is None
    assert results.assist(sitting_of(cut_short(game, 6), "one")) is Assist.BEHIND
    another_way = cut_short(game, 6).play("peg 0")
    assert results.assist(sitting_of(another_way, "one")) is Assist.BEHIND
    assert results.assist(sitting_of(cut_short(game, 7), "two")) is Assist.PLAYED_BEFORE
    assert results.assist(sitting_of(won())) is Assist.ARRANGED


def test_the_mark_outlives_the_save(results, hall):
    marked = sitting_of(cut_short(finished(5), 3), "one")
    marked.assisted = True
    results.note(marked)
    assert results.assist(sitting_of(finished(5), "one")) is Assist.MARKED
    results.note(sitting_of(finished(5), "one"))
    assert hall.waiting() is None


def test_wins_come_first_by_speed_and_the_rest_by_total():
    order = [(121, 10), (130, 11), (122, 11), (140, 13), (120, 13), (64, 13)]
    entries = [Entry("", total, counts, State.SIGNED, "", None) for total, counts in order]
    worst_first = entries[::-1]
    assert sorted(worst_first, key=lambda entry: entry.standing) == entries


def enter(results, hall, game, initials):
    results.note(sitting_of(game))
    if entry := hall.waiting():
        hall.accept(entry)
        hall.sign(entry, initials)
    return entry


def test_only_the_ten_best_and_ties_go_to_the_earlier(results, hall):
    for number in range(10):
        assert enter(results, hall, finished(7), str(number))
    assert enter(results, hall, finished(7), "TIE") is None
    assert enter(results, hall, won(), "WIN")
    assert [entry.initials for entry in hall.best()] == ["WIN", *"012345678"]


def test_a_game_enters_once_and_each_step_survives_a_restart(home, results, hall):
    def restarted():
        return HallOfFame(Results(home).database)

    results.note(sitting_of(finished(7), "one"))
    assert restarted().waiting().state is State.OFFERED
    hall.accept(hall.waiting())
    assert restarted().waiting().state is State.UNSIGNED
    hall.sign(hall.waiting(), "李")
    again = sitting_of(finished(7), "one")
    again.assisted = True
    results.note(again)
    assert restarted().waiting() is None
    assert [(entry.initials, entry.total) for entry in restarted().best()] == [("李", 66)]


def test_a_declined_game_is_not_offered_again(results, hall):
    results.note(sitting_of(finished(7), "one"))
    hall.decline(hall.waiting())
    results.note(sitting_of(finished(7), "one"))
    assert (hall.waiting(), hall.best()) == (None, [])
