"""No Euchre player above the beginner makes a move that is never better and sometimes worse."""

from itertools import islice
from threading import Event

import pytest

from cardtable import computer_player, new_game
from cardtable.coach.advice import consider
from cardtable.players.characters import character_player
from cardtable.players.euchre import expert
from cardtable.players.euchre.encoding import NUMBERS, SeatKnowledge
from cardtable.players.euchre.layouts import Layouts
from cardtable.players.euchre.networks import new_policy
from cardtable.players.euchre.sure_things import is_wasteful, sure_card
from cardtable.players.kernels.euchre_worlds import WorldSampler
from cardtable.rules.cards import read_cards
from tests.players.deals import WEST, dealt, passes, view_of
from tools.euchre import wincing

# The dealer, the deal, the moves so far, and the right moves.
FAULTS = {
    "the trump before the ace": (
        0,
        "JC AH JS AD 9D KD TH QH 9S KS 9H TS AC TD JH QD TC KC JD KH QC QS AS 9C",
        "pass, pass, pass, order, alone, discard 9D, KD QD AD JC TH TC JS QH KC",
        {"play QC"},
    ),
    "partner is losing the trick that makes the point": (
        1,
        "KS KD QD TC AS JS 9D 9H TH TS QS 9S AH 9C JH JD AD QH QC TD AC KH KC JC",
        passes(4) + "call S, together, QS JD KS JS 9D 9S AD QD AH QH TC 9H 9C QC",
        {"play AS"},
    ),
    "both tricks are needed": (
        1,
        "TC JD QC JH KD QD AD 9H QS KS 9C 9S TS JC KC AC 9D QH AS JS KH TH TD AH",
        "pass, order, together, discard KS, 9C AC TC QD 9D KD AD 9S 9H TS QH JD",
        {"play JH"},
    ),
    "trumping makes the point certain": (
        3,
        "JH KC TC AC 9H TH JD 9D QD KD KH JC AD TS QS QH TD JS AS QC AH 9S 9C KS",
        "order, together, discard QC, JH TH KH QH AC JD JC TD 9D AD AH TC JS",
        {"play 9H"},
    ),
    "a higher trump makes the march sure": (
        2,
        "JH JD AH KH TH TD 9S AS 9D JS KC QS JC TC KD AD QC 9C QD KS 9H QH TS AC",
        "pass, order, alone, AD",
        {"play JH", "play JD", "play AH", "play KH"},
    ),
    "the dealer will hold the right bower": (
        3,
        "AH QS KS AS JC TC 9H JD 9D TS QH KC QD TH 9S KD KH 9C JH AD JS QC TD AC",
        "order",
        {"together"},
    ),
}


def choices(view, seeds=3):
    """Of the club player, the hint, and the expert with several seeds."""
    experts = [computer_player("euchre", "expert", seed=seed) for seed in range(seeds)]
    moves = [player.choose(view) for player in (computer_player("euchre", "club"), *experts)]
    return {str(move) for move in (*moves, consider(view, Event())[0].move)}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_move_that_once_went_wrong(fault):
    dealer, deal, moves, right = FAULTS[fault]
    options = {"first_dealer": dealer, "stick_the_dealer": True, "must_hold_suit": "none"}
    view = view_of(new_game("euchre", seed=1, options=options, deals=[deal]), "deal, " + moves)
    assert view.seat == 0 and choices(view, seeds=6) <= right


@pytest.mark.parametrize("preset", ["stick_the_dealer", wincing.MIXED])
def test_the_layouts_agree_with_trying_each_in_turn(preset):
    worse = 0
    for hand in islice(wincing.hands(preset, seed=1), 60):
        for view in (game.view(game.to_move) for game in hand):
            layouts = Layouts(view)
            first, second = (
                (layouts.possible ^ one, one ^ both, both)
                for one, both in map(layouts.taken_after, view.hand)
            )
            pairs = {(a, b) for a in range(3) for b in range(3) if first[a] & second[b]}
            assert pairs == wincing.results(view)
            if view.table.house.players != 3 and (found := wincing.worse_card(view)):
                assert {sure_card(view), found[0]} == set(view.hand)
                worse += 1
    assert worse > 30


def test_the_count_catches_the_beginner_and_nobody_else(capsys):
    wincing.main(["--hands", "40"])
    _, beginner, *others = capsys.readouterr().out.splitlines()
    assert beginner.startswith("beginner") and "0 and 0" not in beginner
    assert others == [f"{name} played 0 and 0 of them." for name in ("club", "expert", "hint")]


@pytest.mark.parametrize(
    ("turned", "hand", "card"),
    [
        ("9H", "JH JD AH KS 9S", "KS"),
        ("9H", "KC JD AD JC KD", "KC"),
        ("9H", "QD AS TS KH 9D", "QD"),
        ("QD", "JS JH TH KS QH", "QH"),
        ("TH", "QS QD AS 9D AC", "QD"),
    ],
)
@pytest.mark.parametrize("pack", [24, 32])
def test_the_higher_card_of_a_suit_is_not_discarded(turned, hand, card, pack):
    game = dealt(turned, east=hand, pack=pack, must_hold_suit="none")
    assert f"discard {card}" not in choices(view_of(game, passes(3) + "order, together"), seeds=2)


def test_the_wrong_card_of_a_suit_is_known_wherever_one_is_parted_with():
    def wasteful(game, moves=""):
        view = view_of(game, moves)
        return {str(move) for move in view.legal_moves() if is_wasteful(view, move)}

    game = dealt("9H", east="TH JD KS 9S AC")
    assert wasteful(game, "order, together") == {"discard KS", "discard JD"}
    game = dealt("9H", east="TH 9C KS 9D AD", discard_turned=True)
    assert wasteful(game, "order, together") == {"discard TH", "discard AD"}
    game = dealt("9C", "JH JD AH KS 9S", north="KH TH AS QD 9D", partners_best=True)
    assert wasteful(game, passes(4) + "call H, alone, discard 9S") == {"give TH", "give 9D"}
    (under,) = wasteful(dealt("KH", "9C TC 9S 9D AH", going_under=True))
    assert "TC" in under and "9C" not in under
    game = dealt("9C", "AS", "KD 9D KC QH TH")
    assert wasteful(game, passes(4) + "call H, together, AS") == {"play KD"}


def test_nobody_goes_alone_into_a_trump_that_it_cannot_beat():
    def chosen(turned, hand, **options):
        view = view_of(dealt(turned, hand, scores=(0, 9), **options), "order")
        return choices(view, seeds=1) | {str(character_player("euchre", "kofi").choose(view))}

    assert chosen("JD", "AD KD QD TD AS") == chosen("JD", "JH AD KD AC AS") == {"together"}
    assert chosen("JD", "JH AD KD AC AS", partners_best=True) == {"together"}
    assert chosen("JD", "JK JH AD KD AS", benny=True) == {"alone"}


def test_a_seat_may_hold_what_no_known_style_would_have_passed():
    """West has passed twice, and no model does that with both red bowers and the ace of hearts."""
    game = dealt("9H", east="9C TC 9S TS QD")
    worlds = WorldSampler(SeatKnowledge(view_of(game, passes(7))), 1, new_policy())
    worlds.expect(0.08, 0.035, 0, 40)
    top = sum(1 << NUMBERS[card] for card in read_cards("JH JD AH"))
    held = total = 0
    for _ in range(8000):
        weight = worlds.deal()
        held, total = held + weight * (worlds.hand.dealt[WEST] & top == top), total + weight
    unread = 5 * 4 * 3 / (18 * 17 * 16)
    assert unread / 40 < held / total < unread / 4


def test_a_claim_is_led_as_it_would_be_laid_down():
    game = dealt("9C", "JH JD AH KH AS")
    assert str(expert.options(view_of(game, passes(4) + "call H, alone"))[0].move) == "play JH"
