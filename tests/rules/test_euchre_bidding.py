"""Euchre from the deal to the first lead. East deals unless a test says otherwise."""

import pytest

from cardtable import IllegalMove, new_game
from cardtable.rules.cards import Suit, read_cards, write_cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.trumps import in_order
from cardtable.rules.events import CardMoved
from tests.players.deals import EAST, NORTH, SOUTH, WEST, after, dealt, offered, passes

DEFAULTS = {
    "target": 10,
    "must_hold_suit": "dealer",
    "stick_the_dealer": False,
    "canadian_loner": False,
    "defend_alone": False,
    "loner_lead": "dealer",
    "super_euchre": False,
    "farmers_hand": False,
    "ace_no_face": False,
    "benny": False,
    "first_dealer": None,
    "players": 4,
    "pack": 24,
    "discard_turned": False,
    "going_under": False,
    "no_trump": False,
    "partners_best": False,
    "hands": None,
}
LEFT_ONLY = "JD AS KS QS AC"  # of hearts


def refusal(game, move):
    with pytest.raises(IllegalMove) as raised:
        game.play(move)
    return str(raised.value)


def cards_seen(game, seat):
    events = game.view(seat).events
    return {str(event.card) for event in events if isinstance(event, CardMoved) and event.card}


def test_a_card_played_in_the_first_round_is_refused_in_the_words_of_that_seat():
    game = new_game("euchre", seed=1).play("deal")
    assert "must order up" in refusal(game, "play 9H")
    assert "must pick up" in refusal(game.play("pass").play("pass").play("pass"), "play 9H")


def test_defaults_and_presets():
    assert new_game("euchre").options == DEFAULTS
    assert PRESETS == {
        "classic": {},
        "stick_the_dealer": {"stick_the_dealer": True, "must_hold_suit": "none"},
        "ontario": {
            "stick_the_dealer": True,
            "must_hold_suit": "all",
            "canadian_loner": True,
            "ace_no_face": True,
        },
        "british": {
            "benny": True,
            "target": 11,
            "must_hold_suit": "none",
            "canadian_loner": True,
            "defend_alone": True,
            "loner_lead": "loner",
        },
        "michigan": {
            "stick_the_dealer": True,
            "must_hold_suit": "none",
            "discard_turned": True,
            "going_under": True,
        },
        "league_round": {
            "stick_the_dealer": True,
            "must_hold_suit": "none",
            "discard_turned": True,
            "hands": 8,
        },
    }


@pytest.mark.parametrize(
    "option", [("target", 9), ("benny", 1), ("first_dealer", 4), ("loner_lead", "maker")]
)
def test_a_bad_option_is_named(option):
    with pytest.raises(ValueError, match=option[0]):
        new_game("euchre", options=dict([option]))


def test_a_seed_gives_the_same_cards_and_dealer_in_every_release():
    assert after(new_game("euchre", seed=7), f"deal, {passes(8)} deal").deals == (
        "KC TH TC KS 9C AD JD TD AC AH JC JH QH QC 9S QD AS TS KH 9D 9H QS JS KD",
        "KD TD 9C QD 9H JC 9S TH KH JS QC QH JD AC QS KS AD AH JH AS TC KC 9D TS",
    )
    assert new_game("euchre", seed=2**53 - 1).play("deal").deals == (
        "AC AS KS TS JH KH JC QS QH QC QD AH TH 9C JD KC AD 9D JS 9S TC 9H TD KD",
    )
    assert new_game("euchre", seed=7, options={"benny": True}).play("deal").deals == (
        "KH TS 9D QH AH TC JC QC 9H AC JH KS QS JK KC 9C AS TH KD QD 9S TD JD AD JS",
    )
    dealers = [new_game("euchre", seed=seed).to_move for seed in range(12)]
    assert dealers == [1, 3, 1, 3, 1, 1, 3, 0, 2, 3, 1, 3]


@pytest.mark.parametrize("dealer", range(4))
def test_hands_go_by_seat_and_bidding_starts_on_the_dealers_left(dealer):
    game = new_game("euchre", seed=7, options={"first_dealer": dealer})
    assert (game.to_move, offered(game)) == (dealer, {"deal"})
    game = game.play("deal")
    cards = game.deals[0].split()
    assert game.to_move == (dealer + 1) % 4
    for seat in range(4):
        hand = cards[5 * seat : 5 * seat + 5]
        assert set(map(str, game.view(seat).hand)) == set(hand)
        assert cards_seen(game, seat) == {*hand, cards[20]}


def test_the_second_round_offers_the_other_suits():
    game = after(dealt("9H"), passes(4))
    assert (game.to_move, offered(game)) == (SOUTH, {"call C", "call D", "call S", "pass"})
    assert "turned down" in refusal(game, "call H")
    game = after(game, "pass, call ♠, together")
    assert (game.to_move, game.legal_moves()[0].verb) == (SOUTH, "play")


def test_when_all_pass_nobody_scores_and_the_deal_moves_left():
    game = after(dealt("9H", scores=(3, 2)), passes(8))
    assert (game.scores, game.to_move, offered(game)) == ((3, 2), SOUTH, {"deal"})
    assert game.play("deal").to_move == WEST


def test_stick_the_dealer():
    game = after(dealt("9H", stick_the_dealer=True), passes(7))
    assert offered(game) == {"call C", "call D", "call S"}
    assert "stuck" in refusal(game, "pass")


@pytest.mark.parametrize(
    ("rule", "others_may", "dealer_may"),
    [("dealer", True, False), ("all", False, False), ("none", True, True)],
)
def test_who_needs_a_card_printed_with_the_suit_to_order(rule, others_may, dealer_may):
    assert ("order" in offered(dealt("9H", LEFT_ONLY, must_hold_suit=rule))) == others_may
    game = after(dealt("9H", east=LEFT_ONLY, must_hold_suit=rule), passes(3))
    assert ("order" in offered(game)) == dealer_may
    assert "order" in offered(after(dealt("9H", east="TH", must_hold_suit=rule), passes(3)))


def test_a_dealer_who_may_not_pick_up_is_told_why():
    game = after(dealt("9H", east=LEFT_ONLY), passes(3))
    assert refusal(game, "order") == (
        "You may not pick it up: you hold no hearts. The JD does not count."
    )


def test_calls_need_the_suit_only_under_all_and_never_from_a_stuck_dealer():
    def calls(**options):
        return offered(after(dealt("9C", east=LEFT_ONLY, **options), passes(7)))

    assert calls(must_hold_suit="all") == {"call D", "call S", "pass"}
    assert calls(must_hold_suit="dealer") == {"call D", "call H", "call S", "pass"}
    assert calls(must_hold_suit="all", stick_the_dealer=True) == {"call D", "call H", "call S"}


def test_only_the_dealers_partner_who_ordered_is_a_canadian_loner():
    assert offered(after(dealt("9H"), "pass, order")) == {"alone", "together"}
    game = dealt("9H", east="TH", canadian_loner=True)
    assert offered(after(game, "pass, order")) == {"alone"}
    assert "must go alone" in refusal(after(game, "pass, order"), "together")
    for bidding in ("order", passes(2) + "order", passes(3) + "order", passes(5) + "call S"):
        assert offered(after(game, bidding)) == {"alone", "together"}


def test_the_dealer_discards_a_dealt_card_which_nobody_else_sees():
    game = after(dealt("9H", east=LEFT_ONLY), "order, together")
    assert game.to_move == EAST
    assert offered(game) == {f"discard {card}" for card in LEFT_ONLY.split()}
    assert "five cards you were dealt" in refusal(game, "discard 9H")
    one, other = game.play("discard QS"), game.play("discard AC")
    assert set(one.view(EAST).hand) == set(read_cards("JD AS KS 9H AC"))
    for seat in (SOUTH, WEST, NORTH):
        assert one.view(seat) == other.view(seat)
        assert "QS" not in cards_seen(one, seat)


def test_the_left_bower_is_sorted_among_the_trumps_for_the_discard():
    view = after(dealt("9H", east="AD JD AH JH 9D"), "order, together").view(EAST)
    assert write_cards(in_order(view.hand, view.table.trump)) == "JH JD AH AD 9D"


def test_a_dealer_who_sits_out_does_not_discard():
    game = after(dealt("9H"), "pass, order, alone")
    assert (game.to_move, game.legal_moves()[0].verb) == (SOUTH, "play")


@pytest.mark.parametrize(
    ("hand", "allowed_by"),
    [
        ("9C 9D TC TD TS", "farmers_hand"),
        ("9C 9D TC TD AS", "ace_no_face"),
        ("9C 9D TC AD AS", None),
        ("9C 9D TC TD JS", None),
        ("9C 9D TC TD JK", None),
    ],
)
@pytest.mark.parametrize("option", ["farmers_hand", "ace_no_face"])
def test_which_hands_may_be_redealt(hand, allowed_by, option):
    game = dealt("KH", hand, benny=True, **{option: True})
    assert ("redeal" in offered(game)) == (option == allowed_by)
    assert "redeal" not in offered(after(game, passes(4)))
    assert "no redeal" in refusal(dealt("KH", hand, benny=True), "redeal")


def test_after_a_redeal_the_same_dealer_deals_the_next_deal():
    game = dealt("KH", west="9C 9D TC TD TS", farmers_hand=True)
    again = after(game, "pass, redeal")
    assert (again.to_move, again.scores) == (EAST, (0, 0))
    assert again.play("deal").deals[1] == after(game, passes(8) + "deal").deals[1]


def test_a_turned_joker_makes_the_dealer_call_unseen():
    game = dealt("JK", east=LEFT_ONLY, benny=True, must_hold_suit="all")
    assert (game.to_move, offered(game)) == (EAST, {"call C", "call D", "call H", "call S"})
    assert (game.view(EAST).hand, cards_seen(game, EAST)) == ((), {"JK"})
    assert game.view(EAST) == dealt("JK", benny=True, must_hold_suit="all").view(EAST)
    assert "unseen" in refusal(game, "pass")
    game = game.play("call H")
    assert set(game.view(EAST).hand) == set(read_cards(LEFT_ONLY))
    assert cards_seen(game, EAST) == {"JK", *LEFT_ONLY.split()}
    assert not cards_seen(game, SOUTH) & set(LEFT_ONLY.split())
    view = after(game, "together, discard QS").view(EAST)
    assert (set(view.hand), view.table.trump) == (set(read_cards("JK JD AS KS AC")), Suit.HEARTS)


def test_defenders_are_asked_from_the_dealers_left_until_one_goes_alone():
    game = dealt("9H", east=LEFT_ONLY, defend_alone=True)
    asked = after(game, "order, alone, discard QS")
    assert (asked.to_move, offered(asked)) == (WEST, {"alone", "together"})
    assert (asked.play("together").to_move, offered(asked.play("together"))) == (
        EAST,
        {"alone", "together"},
    )
    for moves in ("alone", "together, alone", "together, together"):
        assert after(asked, moves).legal_moves()[0].verb == "play"
    assert after(game, "order, together, discard QS").legal_moves()[0].verb == "play"


@pytest.mark.parametrize(
    ("rule", "leaders"),
    [("dealer", [SOUTH, SOUTH, WEST, SOUTH]), ("loner", [WEST, NORTH, EAST, SOUTH])],
)
def test_who_leads_against_each_loner(rule, leaders):
    game = dealt("9H", loner_lead=rule)
    assert [after(game, passes(4 + seat) + "call S, alone").to_move for seat in range(4)] == leaders
    assert after(game, passes(5) + "call S, together").to_move == SOUTH


def test_the_lead_passes_over_a_lone_defenders_partner():
    game = dealt("9H", loner_lead="loner", defend_alone=True)
    assert after(game, passes(4) + "call S, alone, together, alone").to_move == EAST
