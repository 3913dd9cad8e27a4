from collections import Counter
from dataclasses import replace

import pytest

from cardtable import new_game
from cardtable.rules.cards import read_cards
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.cribbage.tally import CountedHand
from cardtable.rules.game import play_all
from cardtable.storage.record_set import RecordSet
from cardtable.storage.sitting import Sitting
from cardtable.storage.spreadsheet import write_spreadsheet
from cardtable.storage.statistics import tally_of
from tests.games import finished, played_out, sitting_of, won


def test_a_solitaire_game():
    game = won()
    tally = tally_of(Sitting(game, "one", refused_claims=2))
    assert tally["hand_points"] + tally["crib_points"] == tally["score"] == 121
    assert (tally["hands"], tally["counted_right"], tally["refused"]) == (3, 6, 2)
    assert tally["counted_high"] == 2
    assert (tally["fives"], tally["dealt"], tally["cuts"], tally["won"]) == (3, 18, 3, 1)
    slip = play_all(new_game("solitaire", seed=1, deals=game.deals), [*game.moves[:2], "peg 20"])
    assert tally_of(sitting_of(slip))["missed"] == 9


@pytest.mark.parametrize("seed", range(6))
def test_every_point_at_cribbage_is_accounted_for(seed):
    game = played_out(new_game("cribbage", seed=seed))
    tally = tally_of(sitting_of(game))
    parts = [
        tally.get(name, 0) for name in ("hand_points", "crib_points", "pegged", "jacks", "jacks")
    ]
    assert sum(parts) == game.scores[0]
    assert ("skunks" in tally, "skunked" in tally) == tuple(n <= 90 for n in game.scores[::-1])


def test_bowers_come_as_chance_predicts(results):
    for seed in range(30):
        results.note(sitting_of(played_out(new_game("euchre", seed=seed))))
    names = "bowers", "bowers_by_chance", "made", "euchred", "calls", "loners"
    sums = RecordSet(results.statistics.records()).total(names)
    assert sums["bowers"] == pytest.approx(sums["bowers_by_chance"], rel=0.2)
    assert sums["made"] + sums["euchred"] == sums["calls"] > sums["loners"] > 0


def test_a_game_counts_once_and_an_assisted_one_ends_a_streak(results):
    first = sitting_of(won())
    for sitting in (
        first,
        first,
        sitting_of(won()),
        replace(sitting_of(won()), assisted=True),
        sitting_of(won()),
    ):
        results.note(sitting)
    records = results.statistics.records()
    assert [each.assisted for each in records] == [False, False, True, False]
    assert RecordSet(records).streaks() == (1, 2)


def test_reset_keeps_the_games_and_does_not_count_them_again(results):
    sitting = sitting_of(finished(7))
    results.note(sitting)
    results.database.run("DELETE FROM statistics")
    results.statistics.catch_up()
    assert len(results.statistics.records()) == 1
    results.statistics.reset()
    results.note(sitting)
    results.statistics.catch_up()
    assert (results.statistics.records(), [*results.statistics.ungraded()]) == ([], [[]])
    assert results.finished_game(sitting.identity).game == sitting.game


@pytest.mark.parametrize("seed", range(4))
def test_cribbage_splits_by_dealer_and_mirrors_the_opponent(seed):
    sitting = sitting_of(played_out(new_game("cribbage", seed=seed)))
    mine, theirs = tally_of(sitting, 0), tally_of(sitting, 1)
    for name in ("pegged", "hands", "hand_points"):
        assert mine[f"dealer_{name}"] + mine[f"pone_{name}"] == mine[name]
    assert mine["dealer_deals"] == theirs["pone_deals"] == mine["cuts"]
    assert {n.removeprefix("their_"): v for n, v in mine.items() if n.startswith("their_")} == {
        n: v for n, v in theirs.items() if not n.startswith(("their_", "best_"))
    }
    for name in ("best_hand", "best_crib"):
        points, cards, starter = CountedHand.of_number(mine[name])
        assert count_cards(cards, starter, crib=name == "best_crib").total == points > 0


def test_the_best_hand_keeps_its_cards():
    points, cards, starter = CountedHand.of_number(tally_of(sitting_of(won()))["best_hand"])
    assert (points, (*cards, starter)) == (29, read_cards("5D 5H 5S JC 5C"))


def test_calls_are_counted_by_seat_and_round():
    game = new_game("euchre", seed=7, options={"first_dealer": 2}).play("deal")
    game = play_all(game, ["pass"] * 5)
    game = game.play(next(each for each in game.legal_moves() if each.verb == "call"))
    bids = [
        {name for name in tally_of(sitting_of(game), seat) if name[:5] in ("turn_", "call_")}
        for seat in range(4)
    ]
    assert bids == [
        {"turn_1_2", "turn_2_2", "call_2_2"},
        {"turn_1_3"},
        {"turn_1_0"},
        {"turn_1_1", "turn_2_1"},
    ]


def test_each_loner_and_euchre_is_seen_alike_from_both_sides():
    sums = [Counter() for _ in range(4)]
    for seed in range(20):
        sitting = sitting_of(played_out(new_game("euchre", seed=seed)))
        for seat, each in enumerate(sums):
            each.update(tally_of(sitting, seat))
    makers, defender = sums[1] + sums[3], sums[0]
    assert makers["loners"] == defender["loners_faced"] > defender["loners_stopped"] > 0
    assert makers["loners"] - makers["loners_made"] == defender["loners_stopped"]
    assert makers["euchred"] == defender["euchres"] > 0
    assert makers["calls"] == defender["defences"] == 2 * defender["their_calls"]


def test_an_older_row_is_tallied_again_from_its_save_and_graded_again(results):
    kept, lost = (sitting_of(played_out(new_game("cribbage", seed=seed))) for seed in (1, 2))
    for sitting in (kept, lost):
        results.note(sitting)
    fresh, _ = results.statistics.records()
    for sitting in (kept, lost):
        results.statistics.grade(sitting.identity, 0, 40, 0.5, 80)
    results.database.run("""UPDATE statistics SET edition = 0, tally = '{"games": 1}'""")
    results.database.run("UPDATE results SET save = x'00' WHERE identity = ?", lost.identity)
    assert sum(results.statistics.bring_up_to_date()) == 2
    again, as_it_was = results.statistics.records()
    assert (again, as_it_was.tally["games"], as_it_was.awaits_tallying) == (fresh, 1, False)
    assert ([*results.statistics.ungraded()], as_it_was.cost) == ([[(kept.identity, 0)]], 0.5)


@pytest.mark.parametrize(
    ("separator", "decimal_mark", "cost"),
    [(",", ".", "0.125"), (";", ",", "0,125"), (";", ".", "0.125")],
)
def test_an_export_uses_the_marks_given(tmp_path, separator, decimal_mark, cost):
    row = ["=Zoë;=1,=2.5", "euchre", 0, None, 0.125, 10]
    write_spreadsheet([row], tmp_path / "out.csv", separator, decimal_mark)
    assert (tmp_path / "out.csv").read_bytes().decode() == (
        f'\ufeff"\'=Zoë;=1,=2.5"|"euchre"|0||{cost}|10\r\n'
    ).replace("|", separator)
