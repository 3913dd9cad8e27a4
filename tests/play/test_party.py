"""Guests at a hosted game, with no server and no time passing."""

import pytest

from cardtable import IllegalMove, computer_player, new_game
from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp, as_last_chosen, with_guests
from cardtable.play.live import LiveGame
from cardtable.play.party import Party
from cardtable.play.screen import Screen
from cardtable.play.update import Change
from cardtable.present.guest_page import page_for, recap_for
from cardtable.present.presenter import Preferences, present
from cardtable.rules.reasons import Refusal
from cardtable.storage.guest_book import FILE_NAME, GuestBook, load_guest_book
from cardtable.storage.home import Home
from cardtable.storage.saves import decode_sitting, encode_sitting
from tests.play.evening import NAMES, short_game
from tools.guests.table import for_guests
from tools.headless import WORDS, Timeline


class Gathering:
    def __init__(self, sitting, keeper=None):
        self.keeper, self.time, self.sitting = keeper or Keeper(Home()), Timeline(), sitting
        self.party = Party(load_guest_book(self.keeper.home), self.keeper, self.time, sitting)

    def knock(self, name, key=None):
        self.party.knock(key or name, name, "")
        guest = self.party.guests[key or name]
        self.party.arrive(guest, "en")
        return guest

    def fill(self):
        for seat in self.party.empty_seats:
            self.party.admit(self.knock(NAMES[seat]), seat)
        return self.start(self.sitting)

    def start(self, sitting):
        self.sitting = sitting
        self.keeper.take_up(sitting)
        self.live = LiveGame(sitting, self.keeper, self.time, self.time)
        self.party.attach(self.live)
        self.live.start()
        return self

    def page(self, seat):
        return page_for(self.party, self.party.guest_in(seat), Change.NONE, WORDS)

    def submit(self, seat, move, revision=None):
        revision = self.live.revision if revision is None else revision
        self.party.submit(self.party.guest_in(seat), self.party.table, revision, str(move))

    def play_out(self):
        while not self.sitting.game.is_over:
            self.take_a_step()

    def take_a_step(self):
        game = self.sitting.game
        update = self.live.update_for(game.to_move, Change.NONE)
        if self.time.step():
            return
        if update.can_go_on:
            self.live.go_on(update.revision, lingers=update.beat.lingers)
        else:
            self.submit(game.to_move, computer_player(game.kind, "club").choose(update.view))


def dealt(guests, here=(), players=3):
    """Seat 1 is the first to discard, and seat 0 the last."""
    game = new_game("cribbage", seed=4, options={"players": players, "first_dealer": 0})
    return Gathering(for_guests(game.play("deal"), guests, here)).fill()


def test_everyone_may_discard_at_once_and_in_any_order():
    at = dealt((0, 1, 2))
    looked_at, chosen = at.live.revision, [next(iter(at.page(seat).moves)) for seat in range(3)]
    at.submit(0, chosen[0], looked_at)
    page = at.page(0)
    assert (page.moves, page.scene.selection, page.scene.awaits_move) == ({}, None, False)
    assert [f"discard {c.card}" for c in page.scene.zones[0].cards if c.is_dimmed] == chosen[:1]
    at.submit(1, chosen[1], looked_at)
    at.submit(2, chosen[2], looked_at)
    at.time.run_out()
    assert [*map(str, at.sitting.game.moves[1:])] == [chosen[1], chosen[2], chosen[0]]


def test_an_early_discard_outlasts_a_kill():
    before = dealt((0, 1, 2))
    chosen = [next(iter(before.page(seat).moves)) for seat in range(3)]
    before.submit(0, chosen[0])
    keeper = Keeper(Home())
    after = Gathering(keeper.unfinished("cribbage"), keeper)
    after.start(after.sitting)
    assert after.page(0).moves == {}
    assert after.page(0).scene.message.heading == "Your choice for the crib is made"
    for seat in (1, 2):
        after.submit(seat, chosen[seat])
    after.time.run_out()
    assert (str(after.sitting.game.moves[3]), after.sitting.chosen_early) == (chosen[0], {})


def test_an_early_discard_that_the_hand_does_not_allow_is_dropped_from_a_save():
    sitting = dealt((0, 1, 2)).sitting
    anothers = sitting.game.legal_moves()[0]
    sitting.chosen_early = {0: anothers, 9: anothers}
    assert decode_sitting(encode_sitting(sitting)).chosen_early == {}


def test_an_early_discard_is_taken_once_and_is_nobody_else_s_business():
    at = dealt((0, 1, 2))
    first, second, *_ = at.page(0).moves
    before = at.page(2)
    at.submit(0, first)
    assert at.page(2) == before
    for move in (first, second):
        with pytest.raises(IllegalMove):
            at.submit(0, move)
    with pytest.raises(IllegalMove):
        at.submit(2, first)


def test_a_discard_meant_for_the_last_deal_is_late():
    at = Gathering(for_guests(new_game("cribbage", options={"first_dealer": 0}), (0, 1))).fill()
    at.submit(0, "deal")
    with pytest.raises(IllegalMove, match="moved on"):
        at.submit(0, next(iter(at.page(0).moves)), revision=0)


def test_the_host_may_discard_early_too_but_not_at_a_screen_that_is_passed_round():
    assert dealt((1, 2), (0,)).live.update_for(0, Change.NONE).legal
    assert not dealt((1,), (0, 2)).live.update_for(0, Change.NONE).legal


def test_the_shared_table_shows_no_hand_and_takes_no_move():
    at = dealt((0, 1, 2))
    screen = Screen(at.live, at.sitting.seats_here, lambda update: None)
    scene = present(screen.latest(Change.NONE), WORDS, Preferences())
    assert [card.card for zone in scene.zones for card in zone.cards if card.card] == []
    assert "hide" not in [each.name for each in scene.buttons]
    with pytest.raises(IllegalMove):
        screen.submit(next(iter(at.page(1).moves)), at.live.revision)


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_each_guest_is_told_the_ending_from_their_own_side(kind):
    at = Gathering(for_guests(short_game(kind), (0, 1))).fill()
    at.play_out()
    at.time.run_out()
    scenes = [at.page(seat).scene for seat in (at.sitting.game.winner, 1 - at.sitting.game.winner)]
    assert [each.message.is_warning for each in scenes] == [False, True]
    steps = [each.action.kind for each in scenes[0].buttons if each.role != "command"]
    assert steps == ["again"]


@pytest.mark.parametrize("muggins", [False, True])
def test_each_guest_chooses_whether_to_be_counted_for_except_in_muggins(muggins):
    game = new_game("cribbage", seed=4, options={"first_dealer": 0, "muggins": muggins})
    while not any(str(move).startswith("peg") for move in game.legal_moves()):
        game = game.play(game.legal_moves()[0])
    at = Gathering(for_guests(game, (0, 1))).fill()
    assert at.page(1).scene.details.claim
    assert at.page(0).scene.message.heading == "Bob is counting…"
    at.party.choose_counting(at.party.guest_in(1), is_automatic=True)
    at.time.run_out()
    assert len(at.sitting.game.moves) == len(game.moves) + (not muggins)
    assert [at.page(seat).auto_count for seat in (0, 1)] == (
        [None, None] if muggins else [False, True]
    )
    at.live.go_on(at.live.revision, lingers=True)
    at.time.run_out()
    assert at.page(at.sitting.game.to_move).scene.details.claim
    assert load_guest_book(Home()).devices["Bob"].auto_count


def test_the_computer_plays_for_someone_who_leaves_but_never_for_the_last():
    at = dealt((0, 1), players=2)
    at.party.leave(at.party.guest_in(1))
    at.time.run_out()
    assert (len(at.sitting.game.moves), at.page(0).notice) == (
        2,
        "The computer is playing for Bob.",
    )
    assert not at.page(0).is_held_up
    assert at.party.likeliest_seat(at.knock("Bob", "again")) == 1
    at.party.leave(at.party.guest_in(0))
    at.time.run_out()
    assert (len(at.sitting.game.moves), load_guest_book(Home()).devices) == (2, {})


def test_after_the_cut_nobody_is_told_to_check_a_count():
    at = Gathering(for_guests(new_game("cribbage", seed=4), (0, 1))).fill()
    at.live.go_on(at.live.revision, lingers=False)
    prompt = at.page(1 - at.sitting.game.to_move).scene.message.prompt
    assert prompt == "Choose Continue, or press Enter."


def test_a_go_is_told_above_the_hand_and_not_again_below_it():
    at, pauses = dealt((0, 1, 2)), []

    def note(change):
        pages = (at.page(seat) for seat in range(3))
        pauses.extend(each for each in pages if each.lingers and each.scene.details.count)

    at.party.watchers.append(note)
    while not any("no card that fits" in each.scene.message.text for each in pauses):
        at.take_a_step()
    assert {each.scene.message.prompt for each in pauses} == {"No more cards can go on this count."}


def test_leaving_before_the_game_frees_the_seat():
    at = Gathering(for_guests(new_game("euchre"), (1,), (0,)))
    at.party.admit(bob := at.knock("Bob"), 1)
    at.party.leave(bob)
    assert (at.party.empty_seats, at.sitting.names[1], at.party.guests) == ([1], "", {})


@pytest.mark.parametrize(
    ("kind", "options", "said", "unsaid"),
    [
        ("cribbage", {}, ["121", "two cards", "new count"], ["Partners", "Count wrongly"]),
        ("cribbage", {"players": 4, "muggins": True}, ["one card", "Count wrongly"], []),
        ("cribbage", {"five_card": True, "target": 61}, ["to 61", "only one count"], []),
        ("euchre", {}, ["to 10", "all five score 2", "Go alone"], ["joker", "must call"]),
        ("euchre", {"players": 3}, ["all five score 3", "each other side"], ["alone"]),
        ("euchre", {"hands": 8, "stick_the_dealer": True}, ["eight", "must call"], ["to 10"]),
        ("euchre", {"benny": True, "must_hold_suit": "none"}, ["joker beats"], ["must hold"]),
    ],
)
def test_the_rules_are_those_of_this_table_and_can_be_read_at_the_door(kind, options, said, unsaid):
    at = Gathering(for_guests(new_game(kind, options=options), (1,)))
    text = " ".join(row.note for row in recap_for(at.party, at.knock("Bob"), "rules", WORDS).rows)
    assert [each for each in (*said, *unsaid) if each in text] == said


def test_a_guests_empty_score_sheet_says_what_it_is_for():
    at = Gathering(for_guests(new_game("euchre"), (1,))).fill()
    sheet = recap_for(at.party, at.party.guest_in(1), "score-sheet", WORDS)
    assert sheet.caption.endswith("Game to 10. Each hand is written here when it ends.")


def test_an_unnamed_host_is_the_host_until_they_give_a_name_which_is_kept():
    at = Gathering(for_guests(new_game("euchre"), (1, 2), (0,)))
    at.party.admit(at.knock("Bob"), 2)
    assert "Your partner is Host." in at.page(2).text
    at.party.name_here(0, " Dad ")
    assert "Your partner is Dad." in at.page(2).text
    assert with_guests(Keeper(Home()).household, "", "euchre").names == ("Dad", "", "", "")


def test_known_devices_are_offered_seats_in_the_order_that_they_come_back():
    dealt((0, 1, 2))
    party, offered = Gathering(for_guests(new_game("euchre"), (1, 2, 3))).party, []
    for name in ("Ann", "Cy", "Bob"):
        party.arrive(party.guests[name], "en")
        offered.append(party.likeliest_seat(party.guests[name]))
    assert offered == [1, 2, 3]


def test_a_stand_in_plays_until_the_guest_returns():
    at = dealt((0, 1), players=2)
    bob = at.party.guest_in(1)
    at.party.let_stand_in(1)
    assert at.party.attendance(1) == "present"
    at.party.lose(bob)
    at.time.run_out()
    assert (len(at.sitting.game.moves), at.page(0).notice) == (1, "Bob is not connected.")
    assert at.page(0).is_held_up
    at.party.let_stand_in(1)
    at.time.run_out()
    assert (len(at.sitting.game.moves), at.page(0).notice) == (
        2,
        "The computer is playing for Bob.",
    )
    at.submit(0, next(iter(at.page(0).moves)))
    at.party.arrive(bob, "en")  # while the computer is about to lead
    at.time.run_out()
    assert (len(at.sitting.game.moves), at.page(0).notice) == (3, "")
    assert at.page(1).moves


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
def test_a_stand_in_can_finish_a_game(kind):
    at = Gathering(for_guests(short_game(kind), (0, 1))).fill()
    bob = at.party.guest_in(1)
    at.party.turn_away(bob)
    at.party.let_stand_in(1)
    at.play_out()
    assert at.sitting.people == (0, 1)


def test_the_same_devices_have_the_same_seats_after_a_kill():
    before = dealt((1, 2), (0,))
    keeper = Keeper(Home())
    after = Gathering(keeper.unfinished("cribbage"), keeper)
    after.start(after.sitting)
    assert after.sitting == before.sitting
    assert [(each.key, each.seat) for each in after.party.guests.values()] == [
        ("Bob", 1),
        ("Cy", 2),
    ]
    bob = after.party.guest_in(1)
    with pytest.raises(IllegalMove, match="moved on"):
        after.party.submit(bob, before.party.table, 0, next(iter(after.page(1).moves)))


def test_a_known_device_must_be_let_in_again_on_another_day():
    dealt((0, 1), players=2)
    later = Gathering(for_guests(new_game("euchre"), (1,)))
    later.party.arrive(later.party.guests["Bob"], "en")
    assert [each.name for each in later.party.at_the_door] == ["Bob"]
    assert later.party.empty_seats == [1]


def test_only_a_guest_whose_seat_is_there_and_free_skips_the_door_at_the_next_game():
    company = dealt((0, 1, 2, 3), players=4).party.company
    later = Gathering(for_guests(new_game("cribbage", options={"players": 3}), (1, 2), (0,)))
    later.party.expected = company
    later.party.admit(later.knock("Eve"), 2)
    for name in NAMES:
        later.party.arrive(later.party.guests[name], "en")
    assert later.party.company == {"Bob": 1, "Eve": 2}
    assert [each.name for each in later.party.at_the_door] == ["Ann", "Cy", "Di"]


def test_guests_keep_their_seats_for_play_again_but_not_for_a_game_from_elsewhere():
    at = dealt((0, 1), players=2)
    again = at.sitting.again()
    assert at.party.is_ready_for(again)
    assert at.start(again).party.empty_seats == []
    mailed = for_guests(new_game("cribbage").play("deal"), (0, 1))
    assert at.start(mailed).party.empty_seats == [0, 1]
    assert mailed.series not in load_guest_book(Home()).seats


def test_what_was_said_from_a_seat_is_not_carried_to_a_game_without_that_seat():
    at = dealt((0, 1, 2))
    at.party.say(2, "luck")
    assert len(at.page(0).sayings) == 1
    assert at.start(for_guests(new_game("cribbage"), (0, 1))).page(0).sayings == []


def test_computers_fill_the_empty_seats():
    at = Gathering(for_guests(new_game("euchre"), (1, 2, 3), (0,)))
    at.party.admit(at.knock("Cy"), 2)
    at.party.fill_with_computers()
    assert (at.sitting.levels, at.sitting.guests) == ((None, "club", None, "club"), (2,))


def test_names_are_tidied_told_apart_and_matched_to_the_household():
    at = Gathering(for_guests(new_game("euchre"), (0, 1, 2)))
    gran = at.keeper.household.welcome("Gran", "teapot")
    for seat, name in enumerate([" gran\n", "\u202eAl\0", "AL"]):
        at.party.admit(at.knock(name), seat)
    assert at.sitting.names[:3] == ("gran", "Al", "AL 2")
    assert (at.sitting.members[:3], at.sitting.pictures[0]) == ((gran, "", ""), "teapot")
    with pytest.raises(Refusal, match="give your name"):
        at.knock(" \t\u200b")


def test_someone_on_a_new_phone_is_offered_their_own_seat():
    at = dealt((0, 1, 2))
    for seat in (0, 2):
        at.party.lose(at.party.guest_in(seat))
    assert at.party.likeliest_seat(at.knock("cy", "new")) == 2


def test_people_at_the_door_are_offered_different_seats():
    at = Gathering(for_guests(new_game("euchre"), (1, 2), (0,)))
    assert [at.party.likeliest_seat(at.knock(name)) for name in ("Bob", "Cy")] == [1, 2]


def test_a_latecomer_can_take_over_from_the_computer():
    at = dealt((0,), players=2)
    late = at.knock("Bob")
    at.party.admit(late, at.party.likeliest_seat(late))
    at.time.run_out()
    assert len(at.sitting.game.moves) == 1  # the computer was about to discard
    kept = Keeper(Home()).unfinished("cribbage")
    assert (kept.guests, kept.levels, kept.names) == ((0, 1), (None, None), ("Ann", "Bob"))
    at.play_out()


def test_someone_at_a_full_table_is_told_so():
    at = dealt((0, 1), players=2)
    assert "Every seat is taken" in page_for(at.party, at.knock("Cy"), Change.NONE, WORDS).text


def test_another_game_waits_for_the_host_but_not_for_a_missing_guest():
    at = dealt((1, 2), (0,))
    at.party.ask_for_another(1)
    at.party.lose(at.party.guest_in(2))
    assert at.party.undecided == [0]
    assert at.start(at.sitting.again()).party.keen == set()


def test_the_shared_table_says_whose_turn_it_is():
    at = dealt((0, 1), players=2)
    for seat in (1, 0):
        at.submit(seat, next(iter(at.page(seat).moves)))
    screen = Screen(at.live, (), lambda update: None)
    scene = present(screen.latest(Change.NONE), WORDS, Preferences())
    assert scene.message.text == "Bob, it is your turn."


def test_nothing_can_be_done_while_the_host_is_away():
    at = dealt((0, 1), players=2)
    move = next(iter(at.page(1).moves))
    at.party.pause()
    assert at.page(1).moves == {}
    with pytest.raises(IllegalMove):
        at.submit(1, move)


def test_a_hosted_game_has_no_help_and_no_stake_whatever_its_file_says():
    sitting = for_guests(new_game("cribbage"), (0,))
    assert not sitting.allows_help
    sitting.allows_help, sitting.open_cards, sitting.stake = True, True, 50
    saved = encode_sitting(sitting)
    read = decode_sitting(saved)
    assert b'"version": 2' in saved
    assert (read.guests, read.allows_help, read.open_cards, read.stake) == ((0,), False, False, 0)


def test_a_company_with_guests_is_remembered_apart(home):
    keeper = Keeper(home)
    assert with_guests(keeper.household, "", "euchre").guests == (1, 2, 3)
    LineUp.of(for_guests(new_game("euchre"), (0, 2))).remember(keeper.settings, "euchre")
    assert with_guests(keeper.household, "", "euchre").guests == (0, 2)
    assert as_last_chosen(keeper.settings, "euchre").guests == ()


def test_a_smaller_game_leaves_the_fourth_computer_its_seat(home):
    settings, experts = Keeper(home).settings, LineUp.of_levels([None, *["expert"] * 3], ())
    experts.remember(settings, "euchre")
    LineUp.of_levels([None, "club", "club"], ()).remember(settings, "euchre")
    assert LineUp.as_last_chosen(settings, "euchre", 4).levels == (None, "club", "club", "expert")


def test_the_guest_book_forgets_old_games_and_a_damaged_one_is_set_aside(home):
    dealt((0, 1), players=2)
    book = load_guest_book(home)
    assert book.devices.keys() == {"Ann", "Bob"}
    for number in range(20):
        book.note(f"game {number}", {"Ann": 0})
    assert book.devices.keys() == {"Ann"}
    (home.folder / FILE_NAME).write_text("{")
    assert load_guest_book(home) == GuestBook()
    assert [each.path.name for each in home.take_notices()] == [FILE_NAME]
