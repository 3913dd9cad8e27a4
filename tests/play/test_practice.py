"""Practice with no window: the table, the rounds, the schedule, and what is kept for whom."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from threading import Event

import pytest

from cardtable import IllegalMove, count, new_game
from cardtable.coach.advice import why_better
from cardtable.coach.practice import library
from cardtable.coach.practice.judging import solution
from cardtable.coach.practice.making import DRILLS
from cardtable.coach.practice.puzzle import Difficulty, Puzzle, Setting, read_puzzle, write_puzzle
from cardtable.coach.review import review
from cardtable.play.practice import rounds
from cardtable.play.practice.counting import CountingLevel, hand_to_count
from cardtable.play.practice.mistakes import confirmed, suspects_in
from cardtable.play.practice.progress import Standing
from cardtable.play.practice.spacing import next_due
from cardtable.play.practice.table import PuzzleTable
from cardtable.play.screen import Screen
from cardtable.present.practice import PuzzleWords
from cardtable.present.presenter import Preferences, present
from cardtable.rules.cards import Suit, read_cards
from cardtable.rules.chance import Chance
from cardtable.rules.cribbage.counting import Kind
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.moves import Order
from cardtable.rules.game import changed_options, move_in, play_all, rewound
from cardtable.storage.practice import Activity, Attempt, Suspects
from cardtable.storage.settings import Settings
from tests.games import played_out
from tests.hands import set_up
from tests.play.household import Computer
from tests.storage.test_old_files import FIXTURES
from tools.headless import WORDS, Timeline

MONDAY = date(2027, 3, 1)


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path / "home", "Ann", "Bob")


def on(keeper, days=0):
    return Standing.read(keeper, MONDAY + timedelta(days))


def wrong_move(puzzle):
    return next(move for move in puzzle.game.legal_moves() if not puzzle.accepts(move))


def three_fives(seed=1):
    """A whole game of solitaire that begins by splitting three fives and a jack."""
    game = new_game("solitaire", seed=seed, deals=["5H 5D 5S 2C 3C JC 9H KD 7C"])
    return played_out(game.play("deal").play("discard 5H 9H"))


def slip_up(computer, name, seed=1):
    sitting = computer.play(name, game := three_fives(seed))
    suspects = Suspects(computer.household.database)
    suspects.add(sitting.identity, 0, [1])
    suspects.settle(suspects.next(), confirmed(game, 1, Event()))
    return sitting


class Seat:
    def __init__(self, puzzle):
        self.time, self.updates, self.heard = Timeline(), [], []
        self.table = PuzzleTable(puzzle, Settings(), self.time, self.heard.append)
        self.screen = Screen(self.table, [puzzle.seat], self.updates.append)
        self.table.start()
        while self.time.step():
            pass

    @property
    def scene(self):
        return present(self.updates[-1], WORDS, Preferences())

    @property
    def comments(self):
        return [each for each in self.all_comments if each.tone != "aside"]

    @property
    def all_comments(self):
        return PuzzleWords(WORDS).comments(self.updates[-1], "", "")


def best_against(puzzle, move):
    advice = {each.move: each for each in solution(puzzle, Event())}
    return WORDS.explain(why_better(puzzle.view, advice[puzzle.accepted[0]], advice[move]))


@pytest.mark.parametrize("kind", DRILLS)
def test_only_the_first_answer_counts_and_nothing_is_given_away_before_it(kind):
    puzzle = library.puzzles(kind)[0]
    seat = Seat(puzzle)
    assert not any(update.marked or any(update.puzzle) for update in seat.updates)
    assert all(not any(hand) for hand in seat.updates[-1].hands[1:])
    seat.screen.submit(wrong_move(puzzle), 0)
    assert [each.tone for each in seat.comments] == ["wrong", "best"]
    assert seat.updates[-1].marked == puzzle.accepted[:1]
    assert [each.text for each in seat.comments] == ["", best_against(puzzle, wrong_move(puzzle))]
    seat.screen.submit(puzzle.accepted[-1], 0)
    assert [each.tone for each in seat.comments] == ["right"]
    assert (seat.heard, seat.table.sitting.game) == ([False], puzzle.game)


def test_the_reason_is_about_the_move_that_was_tried_or_else_the_one_made_in_the_game():
    start = new_game("solitaire", seed=1, deals=["5H 5D 5S 2C 3C JC 9H KD 7C"]).play("deal")
    puzzle = Puzzle("x", Setting.of(start), ("discard 9H JC",), mistake="discard 5H 9H")
    seat, other = Seat(puzzle), move_in(start, "discard 5S KD")
    assert [each.tone for each in seat.comments] == ["asking"]
    made, chose = best_against(puzzle, puzzle.made), "Discard the five of hearts and nine of hearts"
    assert made != best_against(puzzle, other)
    in_the_game = ("wrong", f"In your game you chose: {chose}", "")
    seat.table.give_up()
    assert (seat.comments[0].text, seat.comments[1:]) == (made, [in_the_game])
    seat.screen.submit(puzzle.accepted[0], 0)
    assert (seat.comments[0].text, seat.comments[1:]) == (made, [in_the_game])
    seat.screen.submit(other, 0)
    assert (seat.comments[1].text, seat.comments[2]) == (best_against(puzzle, other), in_the_game)
    seat.screen.submit(puzzle.made, 0)
    assert [each.heading for each in seat.comments] == [
        f"Not the best, as in your game: {chose}",
        "Better: Discard the nine of hearts and jack of clubs",
    ]


def test_only_what_a_player_would_call_a_house_rule_is_listed():
    told, usual = PuzzleWords(WORDS).house_rules, {"must_hold_suit": "none", "first_dealer": 1}
    assert told("euchre", usual) == ""
    own = usual | {"ace_no_face": True, "benny": True}
    assert told("euchre", own) == "House rules: Ace, no face; Benny."


def test_an_earlier_discard_is_told_as_past_and_stays_after_the_answer():
    deal = "3C 3D 4H 7S QC KC  3H 3S 9D 8C QD KD  2H"
    start = new_game("cribbage", seed=1, options={"first_dealer": 1}, deals=[deal])
    game = play_all(start, ["deal", "discard QC KC", "discard QD KD"])
    seat = Seat(Puzzle("x", Setting.of(game), ("play 3C", "play 3D")))
    aside = ("aside", "", "Earlier, you discarded the queen of clubs and king of clubs.")
    assert seat.all_comments[-1] == aside
    seat.screen.submit("play 7S", 0)
    assert seat.all_comments[-1] == aside


def test_an_illegal_move_is_no_answer_and_being_shown_is_a_miss():
    seat = Seat(library.puzzles("solitaire")[0])
    with pytest.raises(IllegalMove):
        seat.screen.submit("deal", 0)
    assert seat.heard == []
    seat.table.give_up()
    assert (seat.heard, [each.tone for each in seat.comments]) == ([False], ["best"])


def bidding(cards, **house):
    game = set_up("euchre", "order", cards, house, dealer=0).game
    return Puzzle("bid", Setting.of(game), ("order",))


@pytest.mark.parametrize(
    ("cards", "right", "wrong", "headings"),
    [
        ("JH JD AH AS 9C KH", "alone", "together", ["Pick it up", "Pick it up, alone"]),
        ("9H TH QH TS 9C KH", "together", "alone", ["Pick it up, alone", "Pick it up"]),
    ],
)
def test_a_bid_is_judged_with_the_way_that_it_is_made(cards, right, wrong, headings):
    seat = Seat(bidding(cards))
    seat.table.submit_both(Order(), wrong)
    assert [each.heading.partition(": ")[2] for each in seat.comments] == headings
    assert "alone" in seat.comments[1].text
    starred = [each.action.value for each in seat.scene.buttons if each.is_starred]
    assert (starred, seat.heard) == ([f"order, {right}"], [False])
    seat.table.submit_both(Order(), right)
    assert [each.tone for each in seat.comments] == ["right"]


def test_a_bid_that_comes_before_the_coach_is_ready_waits_for_its_verdict():
    time, heard = Timeline(), []
    table = PuzzleTable(bidding("JH JD AH AS 9C KH"), Settings(), time, heard.append)
    table.start()
    table.submit_both(Order(), "alone")
    table.submit(0, "pass", 0)
    assert heard == []
    time.run_out()
    assert heard == [True]


def test_a_puzzle_from_a_league_round_keeps_its_place_in_the_round():
    game = played_out(new_game("euchre", seed=1, options=PRESETS["league_round"]), "beginner")
    game = rewound(game, [at for at, move in enumerate(game.moves) if str(move) == "deal"][6] + 1)
    puzzle = read_puzzle(write_puzzle(Puzzle("x", Setting.of(game), ("pass",))))
    assert puzzle.view.table == game.view(puzzle.seat).table
    assert rewound(puzzle.game, 1).view(0).table.hands_scored == 6
    told = PuzzleWords(WORDS).house_rules("euchre", changed_options(puzzle.game))
    assert told == "House rules: League round."


def test_right_answers_push_a_mistake_further_off_and_a_miss_brings_it_back():
    answers, day, gaps = [], MONDAY, []
    for is_right in (False, True, True, True, False):
        answers.append(Attempt("", Activity.MISTAKE, "", "", 0, day, is_right))
        gaps.append((next_due(answers) - day).days)
        day = next_due(answers)
    assert gaps[0] == 1
    assert gaps[0] < gaps[1] < gaps[2] < gaps[3]
    assert gaps[4] < gaps[2]
    # A second go on the same day, as after a merge, changes nothing.
    assert next_due([*answers, answers[-1]._replace(is_right=True)]) == day


def test_the_worst_moves_of_a_game_are_suspected_and_only_a_real_mistake_is_confirmed():
    game = three_fives()
    suspects = suspects_in(review(game, Event()))
    assert 1 in suspects
    assert len(suspects) <= 3
    # The jack is as good for his nobs in the crib, where it may also make a run with the nine.
    assert read_puzzle(confirmed(game, 1, Event())).answers == ("discard 9H JC",)
    well_played = new_game("solitaire", seed=1, deals=game.deals[:1]).play("deal")
    assert confirmed(well_played.play("discard 9H JC"), 1, Event()) == ""
    assert confirmed(game, 10_000, Event()) == ""


def test_a_mistake_comes_back_to_its_maker_in_other_suits_each_time(computer):
    slip_up(computer, "Bob")
    assert rounds.mistakes_round(on(computer["Ann"]), "solitaire").length == 0
    hands = [set(read_cards("5H 5D 5S JC 9H KD"))]
    for day in (0, 1):
        course = rounds.mistakes_round(on(computer.restarted()["Bob"], day), "solitaire")
        puzzle = course.exercises[0].puzzle
        hands.append(set(puzzle.view.hand))
        five, nine = puzzle.made.cards
        assert (five.rank, nine.rank, five.suit) == (5, 9, nine.suit)
        assert five.suit is not Suit.HEARTS
        course.answer(False)
        due = on(computer["Bob"], day).mistakes("solitaire")
        assert (due.today, due.next_day) == ([], MONDAY + timedelta(day + 1))
    assert len({frozenset(hand) for hand in hands}) == 3
    assert len({tuple(sorted(card.rank for card in hand)) for hand in hands}) == 1


def test_ten_mistakes_a_day_are_enough_and_a_damaged_one_is_passed_over(computer):
    slip_up(computer, "Ann")
    for number in range(12):
        computer.household.database.run(
            """INSERT INTO mistakes SELECT ?, person, kind, game, moves, finished + 1,
                CASE WHEN ? THEN puzzle ELSE '[1,' END FROM mistakes WHERE rowid = 1""",
            str(number),
            number,
        )
    course = rounds.mistakes_round(on(computer["Ann"]), "solitaire")
    assert course.length == 10
    for _ in range(10):
        course.answer(True)
    assert on(computer["Ann"]).mistakes("solitaire") == ([], MONDAY + timedelta(1))
    assert len(on(computer["Ann"], 1).mistakes("solitaire").today) == 2


def test_only_the_latest_suspects_are_worth_a_search(computer, monkeypatch):
    monkeypatch.setattr(Suspects, "LATEST", 2)
    suspects, checked = Suspects(computer.household.database), []
    identity = computer.play("Ann", three_fives()).identity
    for _ in range(2):
        suspects.add(identity, 0, [5, 1, 9, 13])
    while suspect := suspects.next():
        checked.append(suspect.moves)
        suspects.settle(suspect, "" if suspect.moves == 5 else "kept")
    assert checked == [5, 1, 9]


def test_rounds_go_on_to_new_puzzles_and_a_miss_returns_on_another_day(computer):
    def subjects(day):
        course = rounds.puzzle_round(on(computer["Ann"], day), "cribbage", None, Difficulty.EASY)
        assert {each.puzzle.difficulty for each in course.exercises} == {Difficulty.EASY}
        return course, [each.subject for each in course.exercises]

    course, first = subjects(0)
    assert on(computer["Ann"]).suitable_difficulty("cribbage") is Difficulty.EASY
    for number in range(10):
        course.answer(number != 4)
    assert course.is_over
    assert not set(first) & set(subjects(0)[1])
    assert set(first) & set(subjects(1)[1]) == {first[4]}
    assert on(computer["Ann"]).solved("cribbage") == set(first) - {first[4]}
    assert on(computer["Ann"]).suitable_difficulty("cribbage") is Difficulty.MEDIUM


def test_the_daily_puzzle_counts_once_a_day_and_a_missed_day_ends_the_run(computer):
    ann = computer["Ann"]
    for day, is_right in ((0, True), (2, False), (2, True), (3, True)):
        rounds.daily_round(on(ann, day), "euchre").answer(is_right)
    assert not on(ann, 2).todays_answer("euchre").is_right
    assert [on(ann, day).days_in_a_row("euchre") for day in (3, 4, 5)] == [2, 2, 0]
    assert on(ann, 3).days_in_a_row("cribbage") == 0


@pytest.mark.parametrize(
    ("kind", "activity"), [("solitaire", Activity.DISCARD), ("euchre", Activity.BIDDING)]
)
def test_a_drill_deals_ten_different_hands(computer, kind, activity):
    time, dealt = Timeline(), []
    course = rounds.DrillRound(on(computer["Ann"]), kind, time, 0)
    while not course.is_over:
        course.set_next(dealt.append)
        while time.step():
            pass
        course.answer(True)
    assert len({each.puzzle.view.hand for each in dealt}) == len(course.exercises) == 10
    assert len(on(computer["Ann"]).of(kind, activity)) == 10
    if activity is Activity.BIDDING:
        assert {each.puzzle.accepted[0].verb for each in dealt} >= {"pass", "order"}
        assert {each.puzzle.view.table.dealer for each in dealt} == {0, 1, 2, 3}
        assert all(each.puzzle.seat == 0 and not each.puzzle.view.table.trump for each in dealt)


def test_a_hand_that_is_held_in_a_game_without_help_is_not_set(computer):
    puzzle = library.daily_puzzle("solitaire", MONDAY)
    computer.play("Ann", puzzle.game, len(puzzle.game.moves))
    assert rounds.daily_round(on(computer["Ann"]), "solitaire").length == 0
    assert rounds.daily_round(on(computer["Bob"]), "solitaire").length == 1


@pytest.mark.parametrize("level", CountingLevel)
def test_each_counting_level_deals_what_it_teaches(level):
    chance = Chance(1, 0)
    hands = [hand_to_count(level, chance) for _ in range(60)]
    counts = [count(each.cards[:4], each.cards[4], crib=each.is_crib) for each in hands]
    assert [each.worth for each in hands] == counts
    met = {each.kind for one in counts for each in one.formations}
    totals = {each.total for each in counts}
    assert {
        "fifteens": met == {Kind.FIFTEEN, Kind.PAIR},
        "runs": met == {Kind.FIFTEEN, Kind.PAIR, Kind.RUN} and min(totals) >= 3,
        "suits": {Kind.FLUSH, Kind.NOBS} <= met and any(each.is_crib for each in hands),
        "big_hands": min(totals) >= 12,
        "any_hand": 0 in totals,
    }[level]


def progress(keeper):
    standing = on(keeper)
    return standing.solved("euchre"), len(standing.mistakes("solitaire").today)


def test_progress_follows_a_rename_and_is_put_away_with_a_removed_person(computer):
    on(computer["Bob"]).record(Activity.PUZZLE, "euchre", "one", True)
    slip_up(computer, "Bob")
    household, key = computer.household, computer["Bob"].person
    household.rename(key, "Robert", "fox")
    assert progress(computer.restarted()["Robert"]) == ({"one"}, 1)
    household.remove(key)
    assert progress(computer.keeper_of(household.welcome("Bob", "cat"))) == (set(), 0)
    household.bring_back(key)
    assert progress(computer.restarted()["Robert"]) == ({"one"}, 1)


def test_two_computers_practice_merges_and_counts_once(computer, tmp_path):
    other = Computer(tmp_path / "other", "Bob")
    on(computer["Bob"]).record(Activity.PUZZLE, "euchre", "one", True)
    on(other["Bob"]).record(Activity.PUZZLE, "euchre", "two", True)
    # It is suspected in the first backup, and confirmed by the second.
    suspects, game = Suspects(computer.household.database), three_fives()
    suspects.add(computer.play("Bob", game).identity, 0, [1])
    assert other.bring_in(computer.back_up()).answers == 1
    suspects.settle(suspects.next(), confirmed(game, 1, Event()))
    assert other.bring_in(computer.back_up()).answers == 0
    assert computer.bring_in(other.back_up()).answers == 1
    for each in (computer, other):
        assert progress(each.restarted()["Bob"]) == ({"one", "two"}, 1)
        assert progress(each.restarted()["Ann"]) == (set(), 0)


def test_an_answer_waits_out_a_lock_and_still_counts_meanwhile(computer, monkeypatch):
    monkeypatch.setattr("cardtable.storage.database.FIRST_WAIT", 0.01)
    ann, standing = computer["Ann"], on(computer["Ann"])
    with closing(sqlite3.connect(computer.home.folder / "results.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        standing.record(Activity.PUZZLE, "euchre", "one", True)
        assert ann.is_behind and ann.trouble
        assert progress(ann) == ({"one"}, 0)
    ann.catch_up()
    assert not ann.is_behind
    assert progress(computer.restarted()["Ann"]) == ({"one"}, 0)


def test_an_earlier_releases_folder_takes_practice_and_keeps_its_results(tmp_path):
    shutil.copytree(FIXTURES / "release-1.0.0", tmp_path / "old")
    keeper = Computer(tmp_path / "old").keeper_of("")
    on(keeper).record(Activity.PUZZLE, "euchre", "one", True)
    again = Computer(tmp_path / "old").keeper_of("")
    assert (progress(again), len(again.results.finished())) == (({"one"}, 0), 3)
