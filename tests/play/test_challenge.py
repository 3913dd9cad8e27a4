from dataclasses import replace
from random import Random

import pytest

from cardtable import new_game
from cardtable.play import challenge_code
from cardtable.play.challenge import ARRANGED, NOT_BEGUN, Challenge
from cardtable.play.challenge_code import NEWER, NO_CODE, SLIP, write_code
from cardtable.play.keeper import Keeper
from cardtable.play.line_up import LineUp
from cardtable.players import LEVELS
from cardtable.rules.chance import MAX_SEED
from cardtable.rules.game import changed_options, sides_of
from cardtable.rules.match import match_before
from cardtable.rules.reasons import Refusal
from cardtable.rules.ruleset import KINDS, rules_of
from cardtable.storage.hall_of_fame import HallOfFame
from cardtable.storage.saves import decode_sitting, encode_sitting
from cardtable.storage.sitting import Assist
from tests.games import best_played, played_out, sitting_of, won
from tests.play.evening import seated, short_game
from tools.stress.mixes import random_options

BRITISH = {"target": 11, "benny": True}


def euchre_match():
    game = new_game("euchre", seed=123456789, options=BRITISH)
    line_up = LineUp.of_levels(
        ["expert", "club", None, "beginner"], ["bold", "steady", "", "careful"]
    )
    return replace(line_up.sit_down(game), match=match_before(game, 3))


CODE = Challenge.of(euchre_match(), 2).code


def refusal_of(text):
    with pytest.raises(Refusal) as raised:
        Challenge.read(text)
    return raised.value.template


def test_codes_in_old_messages_keep_their_meaning():
    assert Challenge.read("75JK-Y8CK-912E-MWAV-XEPY-19C7") == Challenge.of(euchre_match(), 2)
    assert Challenge.read("7700-0000-0000-0D21").game == new_game("solitaire", seed=7)
    short = Challenge.read("7QDX-4PYW-KP0W-1D10-0E6R")
    assert (short.game, short.computers) == (short_game("cribbage"), (("club", "steady"),))


@pytest.mark.parametrize("kind", KINDS)
def test_a_friend_gets_the_same_cards_rules_seat_and_company(kind):
    chance = Random(1)
    for seed in (0, MAX_SEED, *(chance.randrange(MAX_SEED) for _ in range(200))):
        options = random_options(kind, chance)
        game = new_game(kind, seed=seed, options=options)
        if seed % 2:
            most = rules_of(kind).greatest_head_start(options)
            scores = [chance.randint(0, most) for _ in game.scores]
            game = new_game(kind, seed=seed, options=options, scores=scores)
        seats = range(len(sides_of(game)))
        seat = chance.choice(seats)
        levels = [None if each == seat else chance.choice(LEVELS) for each in seats]
        styles = ["" if each == seat else chance.choice(["bold", "careful"]) for each in seats]
        mine = LineUp.of_levels(levels, styles).sit_down(game)
        code = Challenge.of(replace(mine, game=game.play("deal"), stake=50), seat).code
        theirs = Challenge.read(code).sitting()
        assert theirs == replace(mine, identity=theirs.identity, is_challenge=True)
        is_plain = not seed % 2 and not changed_options(game).keys() & rules_of(kind).added_options
        assert len(code) <= (34 if is_plain else 44)


@pytest.mark.parametrize(
    "typed",
    [
        CODE.lower(),
        CODE.replace("-", ""),
        CODE.replace("-", " "),
        CODE.replace("-", "\u2013"),
        CODE.replace("-", "-\r\n> ", 1),
        CODE.replace("0", "O").replace("1", "l").replace("5", "S").replace("8", "B"),
        "".join(chr(ord(each) + 0xFEE0) for each in CODE),
        f"On 7 March at 19:30, Ann wrote:\n> Try “{CODE}”, I got 121!",
    ],
)
def test_a_code_is_read_as_people_type_and_mail_it(typed):
    assert Challenge.read(typed) == Challenge.read(CODE)


def test_no_single_slip_or_swap_gives_other_cards():
    plain = CODE.replace("-", "")
    places, letters = range(len(plain)), challenge_code._LETTERS
    slips = {plain[:at] + letter + plain[at + 1 :] for at in places for letter in letters}
    slips |= {plain[: at - 1] + plain[at] + plain[at - 1] + plain[at + 1 :] for at in places[1:]}
    slips |= {plain[:at] + plain[at + 1 :] for at in places}
    assert {refusal_of(each) for each in slips - {plain}} == {SLIP}


@pytest.mark.parametrize("text", ["", "hello", "123 456 789", "7", "李" * 99])
def test_other_text_is_no_code(text):
    assert refusal_of(text) == NO_CODE


@pytest.mark.parametrize(
    "numbers",
    [
        [9],
        [1, 1, 40, 0],
        [1, 1, 0, 40],
        [1, 0, 4],
        [1, 0, 0, 2],
        [1, 0, 0, 0, 7],
        [0, 0, 0, 0, 0, 1],
        [0, 0, 0, 0, 121],
    ],
)
def test_a_choice_that_is_not_known_is_put_down_to_a_newer_release(numbers):
    assert refusal_of(write_code(7, numbers)) == NEWER


def test_arranged_cards_and_an_unseen_deal_number_make_no_challenge():
    typed = replace(sitting_of(new_game("solitaire", seed=7)), assisted=True)
    for sitting, why in ((sitting_of(won()), ARRANGED), (typed, NOT_BEGUN)):
        with pytest.raises(Refusal) as raised:
            Challenge.of(sitting, 0)
        assert raised.value.template == why


def test_a_later_game_of_a_match_goes_alone_with_its_own_dealer():
    first = seated(played_out(short_game("cribbage")))
    first.match = match_before(short_game("cribbage"), 7)
    second = first.next_in_match()
    theirs = Challenge.read(Challenge.of(second, 0).code).sitting()
    assert (theirs.game, theirs.match) == (second.game, None)


def test_the_first_try_counts_but_enters_no_hall_of_fame_and_the_second_is_assisted(home):
    keeper, game = Keeper(home), best_played(0)
    challenge = Challenge.of(sitting_of(game), 0)
    first = challenge.sitting()
    assert keeper.vet(first) is None
    keeper.begin(first)
    first = decode_sitting(encode_sitting(first))
    first.game = game
    keeper.store(first)
    (record,) = keeper.results.statistics.records()
    assert (record.assisted, record.tally["score"]) == (False, game.scores[0])
    hall = HallOfFame(keeper.results.database)
    assert (hall.waiting(), hall.best(), keeper.results.chips.bankroll()) == (None, [], 1000)
    assert keeper.vet(challenge.sitting()) is Assist.PLAYED_BEFORE


def test_a_code_is_read_whole_though_its_first_groups_pass_the_check_too():
    code = "7RPD-MW2D-RP6W-MY2H-ET50-0000"
    assert Challenge.read(f"Try {code} tonight").code == code
