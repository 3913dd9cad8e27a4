"""Whatever the data folder suffers, no game, result or chip is lost or counted twice."""

import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace

import pytest

from cardtable import new_game
from cardtable.play.keeper import Keeper
from cardtable.rules.cards import read_cards
from cardtable.rules.cribbage.match import CribbageMatch
from cardtable.rules.game import rewound
from cardtable.storage import database
from cardtable.storage.home import Home
from cardtable.storage.sitting import Assist, Sitting, new_identity
from tests.games import best_played, cut_short, finished, played_out, sitting_of

SILVER = best_played(0)  # wins 8 on a stake of 20


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(database, "FIRST_WAIT", 0.02)


@pytest.fixture
def keeper(home):
    return launched()


def launched():
    keeper = Keeper(Home())
    keeper.settle_in()
    return keeper


@contextmanager
def locked(home):
    with closing(sqlite3.connect(home.folder / "results.sqlite")) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def begin(keeper, game, moves=0, **around):
    sitting = Sitting(rewound(game, 0), new_identity(), **around)
    keeper.take_up(sitting)
    assert keeper.place_stake(sitting)
    play(keeper, sitting, game.moves[:moves])
    return sitting


def play(keeper, sitting, moves):
    for move in moves:
        sitting.play(move)
        keeper.store(sitting)


def assert_counted_once(keeper, sitting):
    results = keeper.results
    assert [(each.identity, each.assisted) for each in results.finished()] == [
        (sitting.identity, False)
    ]
    assert len(results.statistics.records()) == 1
    assert results.chips.bankroll() == 1008
    assert not list(keeper.home.folder.glob("unrecorded/*"))


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_game_finished_while_the_results_are_locked(keeper, home, is_killed):
    sitting = begin(keeper, SILVER, -1, stake=20)
    with locked(home):
        play(keeper, sitting, SILVER.moves[-1:])
        after = begin(keeper, finished(2), 3)
        assert keeper.would_be_lost() == []
    if is_killed:
        keeper = launched()
    keeper.catch_up()
    assert_counted_once(keeper, sitting)
    assert keeper.unfinished("solitaire").game == after.game
    assert keeper.mark_tampered() == {}
    assert not keeper.is_behind


def test_a_game_finished_on_a_full_disk_waits_for_room(keeper, home, full_disk):
    sitting = begin(keeper, SILVER, -1, stake=20)
    make_room = full_disk()
    with locked(home):
        play(keeper, sitting, SILVER.moves[-1:])
        begin(keeper, finished(2))
        keeper.catch_up()
        assert [each.game for each in keeper.would_be_lost()] == [SILVER]
    make_room()
    keeper.catch_up()
    assert keeper.would_be_lost() == []
    assert_counted_once(launched(), sitting)


def test_the_only_copy_of_a_finished_game_is_not_written_over(keeper, home):
    sitting = begin(keeper, SILVER, -1, stake=20)
    (home.folder / "unrecorded").write_text("a file is in the way")
    with locked(home):
        play(keeper, sitting, SILVER.moves[-1:])
        assert keeper.would_be_lost() == []
        begin(keeper, finished(2), 1)
    assert_counted_once(launched(), sitting)


def test_an_unrecorded_finish_stands_though_it_is_taken_back(keeper, home):
    sitting = begin(keeper, SILVER, -2, stake=20)
    with locked(home):
        play(keeper, sitting, SILVER.moves[-2:])
        sitting.assisted = True
        sitting.go_to(3)
        keeper.store(sitting)
    assert_counted_once(launched(), sitting)


def test_each_game_of_a_match_is_recorded_after_a_lock(keeper, home):
    game = played_out(new_game("cribbage", seed=3, options={"target": 61}))
    first = begin(keeper, game, -1, match=CribbageMatch(7, 61))
    with locked(home):
        play(keeper, first, game.moves[-1:])
        second = first.next_in_match()
        keeper.take_up(second, keep_displaced=False)
        play(keeper, second, played_out(second.game).moves)
    finishes = launched().results.finished()
    assert [each.identity for each in finishes] == [second.identity, first.identity]


def test_trouble_is_told_once_until_storing_works_again(home):
    told = []
    keeper = Keeper(home, on_failed=told.append)
    sitting = begin(keeper, SILVER)
    for moves in (SILVER.moves[:3], SILVER.moves[3:6]):
        with locked(home):
            play(keeper, sitting, moves)
        keeper.catch_up()
    assert len(told) == 2


@pytest.mark.parametrize(
    "empty",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
        lambda path: sqlite3.connect(path).executescript("DROP TABLE games").connection.close(),
    ],
    ids=["cut to nothing", "deleted", "a table dropped"],
)
def test_results_emptied_in_the_middle_of_a_game(keeper, home, empty):
    sitting = begin(keeper, SILVER, 4)
    empty(home.folder / "results.sqlite")
    play(keeper, sitting, SILVER.moves[4:])
    assert keeper.trouble is None
    assert [each.identity for each in keeper.results.finished()] == [sitting.identity]


def test_a_deleted_folder_is_written_again(keeper, home):
    put_by = begin(keeper, finished(3), 2)
    begin(keeper, finished(4), 2)
    euchre = begin(keeper, new_game("euchre", seed=1).play("deal"), 1)
    keeper.settings.volume = 15
    keeper.store_settings()
    keeper = launched()
    shutil.rmtree(home.folder)
    play(keeper, keeper.sitting("solitaire"), finished(4).moves[2:3])
    keeper = launched()
    assert keeper.settings.volume == 15
    assert keeper.unfinished("euchre") == euchre
    assert keeper.unfinished("solitaire").game == cut_short(finished(4), 3)
    assert list(keeper.autosaves.displaced_games().values()) == [put_by]


def test_the_game_last_at_the_table_resumes(keeper):
    game = played_out(new_game("cribbage", seed=3, options={"target": 61}))
    begin(keeper, game, len(game.moves), match=CribbageMatch(7, 61))
    keeper.note_played("cribbage")
    begin(keeper, SILVER, 2)
    keeper.note_played("solitaire")
    for kind in ("solitaire", "solitaire", "cribbage", "cribbage"):
        keeper.note_played(kind)
        keeper.catch_up()
        keeper = launched()
        assert keeper.last_unfinished().game.kind == kind


@pytest.mark.parametrize("saved_at", [2, 4, 6])
def test_a_game_leaves_recent_when_it_is_taken_up_or_finished(keeper, saved_at):
    sitting = begin(keeper, SILVER, 4)
    other = begin(keeper, finished(3), 2)
    restored = replace(sitting, game=rewound(SILVER, saved_at))
    keeper.take_up(restored)
    further_on = [sitting.game] if saved_at < 4 else []
    waiting = keeper.autosaves.displaced_games().values()
    assert {each.game for each in waiting} == {other.game, *further_on}
    play(keeper, restored, SILVER.moves[saved_at:])
    assert list(keeper.autosaves.displaced_games().values()) == [other]


def test_a_game_under_recent_cannot_be_analysed_unmarked(keeper):
    sitting = begin(keeper, SILVER, 1)
    hand = sitting.game.view(0).hand
    begin(keeper, finished(3))
    swapped = read_cards(" ".join(map(str, hand)).translate(str.maketrans("CDHS", "DCSH")))
    assert keeper.is_held(hand)
    assert keeper.is_held(swapped, by_rank=True)
    assert not keeper.is_held(cut_short(finished(4), 1).view(0).hand)


def test_a_restore_that_cannot_be_checked_is_assisted(keeper, home):
    earlier = replace(begin(keeper, SILVER, 6), game=rewound(SILVER, 2))
    with locked(home):
        assert keeper.why_assisted(earlier) is Assist.UNCHECKED
    assert keeper.why_assisted(earlier) is Assist.BEHIND


def test_a_mark_made_while_the_results_are_locked_is_not_shaken_off(keeper, home):
    sitting = begin(keeper, SILVER, 1)
    unmarked = replace(sitting)
    with locked(home):
        sitting.assisted = True
        keeper.store(sitting)
        begin(keeper, finished(3))
    assert launched().why_assisted(unmarked) is Assist.MARKED


EDITS = {
    "seed": lambda save: save.update(seed=77),
    "options": lambda save: save["options"].update(target=5),
    "levels": lambda save: save["sitting"].update(levels=[None, "beginner", "expert", "beginner"]),
}


@pytest.mark.parametrize("edit", EDITS)
def test_editing_a_staked_autosave_marks_it(keeper, home, edit):
    begin(keeper, new_game("euchre", seed=1), stake=20, levels=(None, "club", "club", "club"))
    assert launched().mark_tampered() == {}
    path = home.folder / "autosave/euchre.cardtable"
    save = json.loads(path.read_bytes())
    EDITS[edit](save)
    path.write_text(json.dumps(save))
    keeper = launched()
    assert keeper.mark_tampered() == {"euchre": Assist.EDITED}
    assert keeper.results.chips.bet_on(keeper.sitting("euchre")).net == -20


def test_an_edited_seed_wins_nothing_even_unnoticed(keeper):
    sitting = begin(keeper, finished(7), stake=20)
    keeper.store(replace(sitting, game=SILVER))
    assert keeper.results.chips.bankroll() == 980
    assert keeper.results.finished()[0].assisted


def test_whose_finished_game_it_is(keeper):
    mine = begin(keeper, SILVER, -1)
    assert not keeper.was_finished_elsewhere(replace(mine, game=SILVER))
    assert keeper.was_finished_elsewhere(replace(mine, game=finished(0)))
    assert keeper.was_finished_elsewhere(sitting_of(SILVER))
    assert not keeper.was_finished_elsewhere(sitting_of(cut_short(finished(3), 4)))


def test_watching_a_game_gives_its_cards_away(keeper):
    keeper.note_seen(sitting_of(SILVER))
    assert keeper.why_assisted(sitting_of(rewound(SILVER, 0))) is Assist.PLAYED_BEFORE
    assert keeper.results.finished() == []


def test_a_save_of_the_very_position_in_play_needs_no_check(keeper, home):
    sitting = begin(keeper, SILVER, 6, stake=20)
    with locked(home):
        assert keeper.why_assisted(replace(sitting, file=home.folder / "friday")) is None


@pytest.mark.parametrize("moves", [3, len(SILVER.moves)])
def test_a_game_is_kept_if_its_drive_was_away_at_the_start(keeper, home, moves):
    waiting = begin(keeper, best_played(1), 5, stake=20)
    keeper.settings.speed = "slow"
    keeper.store_settings()
    away = home.folder.rename(home.folder.with_name("away"))
    unaware = Keeper(Home())
    assert unaware.sitting("solitaire") is None
    away.rename(home.folder)

    begin(unaware, SILVER, moves)
    unaware.store_settings()

    later = launched()
    games = [later.sitting("solitaire"), *later.autosaves.displaced_games().values()]
    assert waiting in games
    assert later.settings.speed == "slow"


def test_a_kill_just_after_help_is_taken_still_forfeits_the_stake(keeper):
    sitting = begin(keeper, SILVER, 3, stake=20)
    keeper.autosaves.save(replace(sitting, assisted=True))
    assert launched().results.chips.bet_on(sitting).net == -20


@pytest.mark.parametrize("is_over", [True, False])
def test_a_game_taken_back_behind_another_is_still_settled(keeper, home, is_over):
    sitting = begin(keeper, SILVER, 3, stake=20)
    owing = replace(sitting, game=SILVER) if is_over else replace(sitting, assisted=True)
    keeper.autosaves.save(owing)
    away = home.folder.rename(home.folder.with_name("away"))
    unaware = Keeper(Home())
    assert unaware.sitting("solitaire") is None
    away.rename(home.folder)
    begin(unaware, best_played(1), 2)

    later = launched()
    assert later.results.is_finished(sitting.identity) == is_over
    assert later.results.chips.bet_on(sitting).net == (8 if is_over else -20)
    assert [*later.autosaves.displaced_games().values()] == ([] if is_over else [owing])
