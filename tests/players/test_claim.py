from random import Random

import pytest

from cardtable import computer_player, new_game
from cardtable.players.euchre.claim import sure_tricks
from cardtable.rules.cards import write_cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.moves import TrickWon
from cardtable.rules.euchre.public import EuchrePhase
from cardtable.rules.game import position_of
from cardtable.rules.moves import Play
from tests.players.deals import NORTH, SOUTH, after, dealt, passes
from tools.stress.mixes import random_options

HEARTS = passes(4) + "call H, together"


def claim(game, seat=SOUTH):
    order = sure_tricks(game.view(seat))
    return order and write_cards(order)


def always_wins(position, seat, order):
    """Whether `order` takes every trick against every way the real cards can be played."""
    if position.table.phase is not EuchrePhase.PLAY:
        return True
    moves = position.legal_moves()
    if position.to_move == seat:
        if Play(order[0]) not in moves:
            return False
        moves, order = [Play(order[0])], order[1:]
    for move in moves:
        later, events = position.play(move)
        if any(isinstance(event, TrickWon) and event.seat != seat for event in events):
            return False
        if not always_wins(later, seat, order):
            return False
    return True


@pytest.mark.parametrize("preset", ["classic", "british", "any mix"])
def test_a_claim_survives_every_defence_and_stands_until_the_last_card(preset):
    club, claims, mid_trick = computer_player("euchre", "club"), 0, 0
    for seed in range(300):
        chance, claimant = Random(seed), None
        options = PRESETS[preset] if preset in PRESETS else random_options("euchre", chance)
        game = new_game("euchre", seed=seed, options=options).play("deal")
        while position_of(game).table.phase is not EuchrePhase.DEAL:
            view = game.view(game.to_move)
            order = sure_tricks(view)
            if order:
                assert sorted(order) == sorted(view.hand)
                assert always_wins(position_of(game), view.seat, order), seed
                claims, mid_trick = claims + 1, mid_trick + bool(view.table.led)
                claimant, move = view.seat, Play(order[0])
            else:
                assert view.seat != claimant or len(view.hand) == 1, seed
                careless = view.table.phase is EuchrePhase.PLAY and chance.random() < 0.3
                move = chance.choice(view.legal_moves()) if careless else club.choose(view)
            game = game.play(move)
    assert claims > 60
    assert mid_trick > 10


def test_trumps_are_drawn_before_the_aces_are_cashed():
    assert claim(after(dealt("9C", "AS KH JD AH JH"), HEARTS)) == "JH JD AH KH AS"


def test_a_claim_needs_certainty_and_not_just_a_kind_lie_of_the_cards():
    # Three leads cannot be sure of drawing four unseen trumps, though here they would.
    game = after(dealt("9C", "JH JD AH AS AC", "KH", "QH", "TH"), HEARTS)
    assert always_wins(position_of(game), SOUTH, game.view(SOUTH).hand)
    assert claim(game) is None


def test_the_joker_is_reckoned_with():
    assert claim(after(dealt("9C", "JH JD AH KH QH", benny=True), HEARTS)) is None


def test_shown_voids_prove_that_the_missing_trump_is_buried():
    game = dealt("9C", "JH AH AS KS AC", "9D TD QD KD AD", "TC JC QC KC 9S", "TS JS QS 9H TH")
    assert claim(after(game, passes(4) + "call H, together, JH 9D TC 9H")) is None
    game = dealt("9C", "JH AH AS KS AC", "9D TD QD KD AD", "9H", "TC JC QC KC 9S")
    assert claim(after(game, passes(4) + "call H, alone, JH 9D TC")) == "AH AC AS KS"
    # Partner, still in the hand, might be left with nothing but a trump.
    assert claim(after(game, passes(4) + "call H, together, JH 9D 9H TC")) is None


def test_the_turned_card_counts_only_if_the_dealer_plays_it():
    hand = "JD AH KH QH TH"
    game = dealt("JH", hand, east="9C")
    assert claim(after(game, "order, alone, discard 9C")) is None
    game = dealt("JH", hand, dealer=NORTH, loner_lead="loner", west="9C", east="TC")
    assert claim(after(game, "pass, order, alone, 9C TC")) == "TH JD AH KH QH"


def test_a_loner_may_have_been_given_the_turned_card():
    def defending(moves, **options):
        game = dealt("JH", "JD AH KH QH TH", "9C TC QC KC AC", east="9D TD", **options)
        return claim(after(game, "pass, order, alone" + moves))

    assert defending("")
    assert defending(", discard 9D, discard 9C, give TD", partners_best=True) is None


def test_with_no_trump_the_top_cards_are_sure():
    def holding(hand):
        return claim(after(dealt("9C", hand, no_trump=True), passes(4) + "call N, alone"))

    assert holding("AS KS AH AD AC") == "AS KS AH AC AD"
    assert holding("AS QS AH AD AC") is None


def test_the_dealer_remembers_its_own_discard():
    game = dealt("JH", "JD KH QH TH AH", dealer=SOUTH, west="9C", north="TC", east="JC")
    assert claim(after(game, passes(3) + "order, together, discard JD, 9C TC JC"))


def test_there_is_no_claim_out_of_turn_or_for_the_last_card():
    game = dealt("9C", "JH JD AH KH QH")
    assert claim(game) is None
    game = after(game, HEARTS)
    while len(game.view(SOUTH).hand) > 1 or game.to_move != SOUTH:
        assert (claim(game) is not None) == (game.to_move == SOUTH)
        game = game.play(game.legal_moves()[0])
    assert claim(game) is None
