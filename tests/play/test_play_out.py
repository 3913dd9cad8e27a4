from functools import partial
from random import Random

import pytest

from cardtable import computer_player, new_game
from cardtable.coach import hands
from cardtable.coach.situation import Situation
from cardtable.play.line_up import LineUp
from cardtable.play.play_out import PlayedOutHand, company_of
from cardtable.play.update import Change
from cardtable.players.characters import CHARACTERS
from cardtable.present.presenter import Preferences, present
from cardtable.rules.cards import read_cards
from cardtable.storage.settings import Settings
from tests.hands import question, set_up
from tools.headless import WORDS, Timeline


def test_a_passed_out_hand_waits_and_then_comes_again():
    *hand, turned = read_cards("9C TC 9D TS QD 9H")
    asked = Situation(new_game("euchre").options, tuple(hand), turned)
    deal = partial(hands.likely_game, "euchre", question("euchre", "call"), asked, Random(1))
    clock = Timeline()
    source = PlayedOutHand(deal, lambda cards: False, Settings(), clock, clock)
    source.start()
    first = source.sitting.game
    source.submit(0, "pass", source.revision)
    clock.run_out()
    assert source.is_done
    source.go_on(source.revision, lingers=False)
    again = source.sitting.game
    assert (again.moves, again.view(0).hand) == (first.moves, first.view(0).hand)
    assert again.deals != first.deals


@pytest.mark.parametrize(
    ("kind", "name", "text"),
    [
        ("solitaire", "discard", "5H 5S 5D JC 9H 2D"),
        ("cribbage", "play", "TH 5D KS TD 2C 8D"),
        ("euchre", "play", "JH JD AH TS KH KH 9C QC KC KH"),
    ],
)
def test_the_table_offers_the_same_hand_again_and_not_the_next(kind, name, text):
    game, clock = set_up(kind, name, text).game, Timeline()
    source = PlayedOutHand(lambda: game, lambda cards: False, Settings(), clock, clock)

    def labels():
        scene = present(source.update_for(0, Change.NONE), WORDS, Preferences())
        return [each.label for each in scene.buttons if each.role == "next"]

    while not source.is_done:
        assert "Deal Again" not in labels()
        playing = source.sitting
        playing.play(computer_player(kind, "club").choose(playing.game.view(playing.game.to_move)))
    assert labels() == ["Deal Again"]


def test_there_is_no_help_where_a_review_could_step_back_to_a_waiting_game_s_cards():
    game, clock = set_up("euchre", "play", "JH JD AH TS KH KH 9C QC KC KH").game, Timeline()

    def is_helped(held):
        is_held = set(read_cards(held)).__eq__
        hand = PlayedOutHand(
            lambda: game, lambda cards: is_held(set(cards)), Settings(), clock, clock
        )
        return hand.sitting.allows_help

    assert not is_helped("JH JD AH TS KH")
    assert is_helped("JH JD AH TS QH")


def test_a_hand_from_a_game_keeps_that_game_s_characters_in_their_seats():
    game, clock = set_up("euchre", "play", "JH JD AH TS KH KH 9C QC KC KH").game, Timeline()
    real = LineUp.of_characters(["", "kofi", "leo", "sita"], (), allows_help=True).sit_down(game)
    company = company_of(real, 0)
    hand = PlayedOutHand(lambda: game, lambda cards: False, Settings(), clock, clock, company)
    occupants = hand.update_for(0, Change.NONE).occupants
    assert [each.character for each in occupants] == ["", "kofi", "leo", "sita"]
    left, stand_in, right = company_of(real, 2)
    assert (left, right, CHARACTERS[stand_in].level) == ("sita", "kofi", "expert")
    assert stand_in not in (left, right)
