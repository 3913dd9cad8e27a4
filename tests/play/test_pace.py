"""These count clicks, and time on a clock that only counts, so no machine can change them."""

import pytest

from cardtable import new_game
from cardtable.play.keeper import Keeper
from cardtable.rules.cribbage.show import Counted, Peg
from cardtable.storage.home import Home
from tests.play.evening import Evening, seated, short_game
from tools.benchmark.pace import cost_of_a_deal


@pytest.mark.parametrize(("auto_count", "most_clicks"), [(False, 11), (True, 8)])
def test_a_deal_of_cribbage_costs_few_clicks_and_little_waiting(auto_count, most_clicks):
    clicks, seconds = cost_of_a_deal(12, auto_count=auto_count)
    assert 7 < clicks <= most_clicks
    assert 5 < seconds <= 10


def test_the_computer_deals_without_being_asked():
    evening = Evening(seated(short_game("cribbage", first_dealer=1)))
    evening.time.run_out()
    assert len(evening.update.view.hand) == 6


def test_a_cut_that_was_asked_for_stays_long_enough_to_read():
    games = (short_game("cribbage", seed) for seed in range(20))
    evening = Evening(seated(next(game for game in games if game.to_move == 1)))
    evening.live.go_on(evening.update.revision, lingers=False)
    assert " cut the " in evening.scene.message.text
    evening.time.step()
    assert len(evening.update.view.hand) == 6
    assert evening.time.now >= 3000


@pytest.mark.parametrize("is_right", [True, False])
def test_only_a_miscount_waits_to_be_read(is_right):
    evening = Evening(seated(short_game("cribbage", first_dealer=1)))
    update = evening.play_until(lambda u: Peg(2) in u.legal and not u.beat.lingers).update
    evening.screen.submit(update.legal[-1 if is_right else 0], update.revision)
    evening.time.run_out()
    assert (evening.update.revision == update.revision + 1) != is_right


def test_an_undone_count_is_not_pegged_again_by_itself():
    keeper = Keeper(Home())
    keeper.settings.auto_count = True
    evening = Evening(seated(short_game("cribbage", first_dealer=1)), keeper)
    evening.play_until(lambda update: update.revision > 3 and update.view.table.dealer == 0)
    evening.live.undo()
    evening.time.run_out()
    assert isinstance(evening.update.legal[0], Peg)


@pytest.mark.parametrize("auto_count", [False, True])
def test_every_count_waits_for_a_player_who_asks_it_to(auto_count):
    keeper = Keeper(Home())
    keeper.settings.auto_count, keeper.settings.wait_after_counts = auto_count, True
    evening = Evening(seated(short_game("cribbage", first_dealer=0)), keeper)
    update = evening.play_until(lambda u: Counted in map(type, u.view.events)).update
    evening.time.run_out()
    assert (evening.update.revision, evening.update.beat.lingers) == (update.revision, True)


@pytest.mark.parametrize("person", [0, 1])
def test_the_count_that_wins_the_game_waits_too(person):
    keeper = Keeper(Home())
    keeper.settings.auto_count = keeper.settings.wait_after_counts = True
    deal = "5H AC 5D 3C 5S 7C JC 9C KH 2D QH 4D 5C"
    game = new_game("cribbage", options={"first_dealer": 1}, deals=[deal], scores=(110, 0))
    evening = Evening(seated(game, (person,)), keeper)
    evening.play_until(lambda update: update.beat.calls_made).time.run_out()
    scene = evening.scene
    assert len(scene.details.lines) == scene.details.room_for > 0
    assert [each.label for each in scene.buttons if each.role == "next"] == ["Continue"]
    evening.step()
    assert evening.update.winner == 0
