import re
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random
from threading import Event

import pytest

from cardtable import IllegalMove, advise, computer_player, count, new_game
from cardtable.coach.advice import Rating, coach_of, consider, explained, in_step, why_better
from cardtable.coach.cribbage_reasons.phrases import written
from cardtable.coach.lone_bids import LoneBid, with_lone_bids
from cardtable.present.words import RECALLED
from cardtable.rules.cards import DECK, read_cards, without
from cardtable.rules.euchre.moves import Order
from cardtable.rules.game import play_all, position_of, rewound
from cardtable.rules.moves import Move
from cardtable.rules.ruleset import KINDS
from tests import hands
from tests.games import finished
from tests.rules.test_every_game import random_play, redealt

every_kind = pytest.mark.parametrize("kind", KINDS)


@every_kind
def test_every_legal_move_is_listed_best_first(kind):
    for game in random_play(kind, 1)[:-1][:24]:
        advice = consider(game.view(game.to_move), Event(), 1)
        assert sorted(map(str, game.legal_moves())) == sorted(str(each.move) for each in advice)
        assert not advice[0].is_mistake
        assert not any(each.value > advice[0].value + each.margin + 1e-9 for each in advice)
        assert all(str(each.reason).endswith(".") for each in advice)


def test_there_is_no_advice_out_of_turn_and_none_for_a_game():
    game = new_game("euchre", seed=1, options={"first_dealer": 0})
    assert advise(game.view(1)) == []
    with pytest.raises(ValueError, match="view"):
        advise(game)


def test_solitaire_values_are_those_of_a_plain_enumeration():
    game = rewound(finished(7), 21)
    position = position_of(game)
    unseen = position.deck + position.crib
    assert sorted(coach_of("solitaire").unseen(game.view(0))) == sorted(unseen)
    for each in advise(game.view(0)):
        kept = without(position.hand, each.move.cards)
        totals = [
            count(kept, starter).total + count(each.move.cards + two, starter, crib=True).total
            for starter in unseen
            for two in combinations(without(unseen, (starter,)), 2)
        ]
        assert each.value == float(Fraction(sum(totals), len(totals)))


@every_kind
def test_advice_does_not_change_when_hidden_cards_do(kind):
    chance, compared = Random(2), 0
    for game in random_play(kind, 2)[1:14]:
        try:
            twin = redealt(game, game.to_move, chance)
        except IllegalMove:
            continue
        if twin.to_move == game.to_move and twin.deals != game.deals:
            first, second = (consider(g.view(game.to_move), Event(), 1) for g in (game, twin))
            assert first == second
            compared += 1
    assert compared >= 4


@every_kind
def test_the_hint_is_the_experts_own_evaluation(kind):
    expert = computer_player(kind, "expert")
    for game in random_play(kind, 3)[1:12]:
        view = game.view(game.to_move)
        assert consider(view, Event(), 1)[0].move == expert.choose(view)


def test_a_typed_hand_is_set_up_as_described():
    view = hands.cribbage_hand("5h 5s 10d jc qh 2c", (100, 7), dealing=True)
    assert (view.table.dealer, view.table.scores, len(view.legal_moves())) == (0, (100, 7), 15)
    for dealer in range(4):
        view = hands.euchre_hand("JH JD AH TS 9C KS", (9, 3), dealer, {}, second_round=True)
        assert (view.table.dealer, view.table.scores) == (dealer, (9, 3))
        assert view.hand == read_cards("JH JD AH TS 9C")
        assert str(advise(view)[0].move) == "call H"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("5H 5H 5S 2C 3C 4C", "appears twice: 5H"),
        ("5H 5X", "cannot be read as cards"),
        ("5H 5S", "2 of 6 so far"),
        ("5H 5D 5S 2C 3C JK", "not in the deck: JK"),
    ],
)
def test_a_mistyped_hand_is_refused_by_name(text, message):
    with pytest.raises(ValueError, match=message):
        hands.solitaire_hand(text)


@every_kind
def test_the_tracker_never_drops_a_hidden_card(kind):
    for game in random_play(kind, 4)[1:20]:
        view = game.view(0)
        unseen = set(coach_of(kind).unseen(view))
        assert not unseen & set(view.hand)
        hidden = set(read_cards(game.deals[-1])) - {getattr(e, "card", None) for e in view.events}
        assert hidden & set(DECK) <= unseen


def test_the_better_move_is_explained_against_the_one_that_was_made():
    view = new_game("solitaire", seed=1).play("deal").view(0)
    best, *others = advise(view)
    reasons = {each.move: why_better(view, best, each) for each in others if each.is_mistake}
    assert len(set(map(str, reasons.values()))) > len(reasons) / 2
    for move, reason in reasons.items():
        named = {written(move.cards), written(without(view.hand, move.cards))}
        best_named = {written(best.move.cards), written(without(view.hand, best.move.cards))}
        assert set(re.findall(r"\w+(?:-\w+)+", str(reason))) <= set(map(str, named | best_named))


@pytest.mark.parametrize(("cost", "rating"), [(0.0032, Rating.CLOSE_CALL), (0.006, Rating.SLIP)])
def test_a_cost_that_barely_clears_its_margin_is_a_close_call_from_both_sides(cost, rating):
    view = new_game("euchre", seed=3, options={"first_dealer": 3}).play("deal").view(0)
    first, second = coach_of("euchre").options(view, Event(), 1)
    best, other = explained(view, [first, replace(second, value=first.value - cost, error=0.0012)])
    assert other.rating_against(best) is rating
    for reason in (best.reason, other.reason, why_better(view, best, other)):
        assert str(reason).endswith("It is a close call, though.") == other.is_close_call


@pytest.mark.parametrize("error", [0.0031, 0.01])
def test_a_move_that_does_worse_than_a_mistake_is_never_rated_above_it(error):
    game = new_game("euchre", seed=3, options={"first_dealer": 3, "must_hold_suit": "none"})
    view = play_all(game, ["deal", *["pass"] * 4]).view(0)
    first, second, third, *_ = coach_of("euchre").options(view, Event(), 1)
    sure = replace(second, value=first.value - 0.006, error=0.0012)
    unsure = replace(third, value=first.value - 0.008, error=error)
    best, *others = explained(view, in_step([first, sure, unsure]))
    assert [each.rating_against(best) for each in others] == [Rating.SLIP] * 2


def test_a_bid_made_the_worse_way_costs_both_its_mistakes():
    game = new_game("euchre", seed=3, options={"first_dealer": 3}).play("deal")
    after, advice = game.play("order").view(0), advise(game.view(0))
    costs = {each.move: each.cost for each in with_lone_bids(advice, {Order(): after}, Event())}
    bid = next(each.cost for each in advice if each.move == Order())
    ways = {each.move.verb: each.cost for each in advise(after)}
    assert costs[Order()] == bid + ways["together"]
    assert costs[LoneBid(Order())] == bid + ways["alone"] != costs[Order()]


@pytest.mark.parametrize(("dealer", "sign"), [(0, 1), (1, -1)])
def test_a_discards_total_counts_the_crib_for_its_owner(dealer, sign):
    game = new_game("cribbage", seed=1, options={"first_dealer": dealer}).play("deal")
    while game.to_move:
        game = game.play(game.legal_moves()[0])
    shown = coach_of("cribbage").figures(game.view(0), consider(game.view(0), Event(), 1)[0])
    assert shown["total"] == shown["hand"] + sign * shown["crib"] + shown["pegging"]


def test_every_move_can_be_recalled():
    kinds = [Move]
    for kind in kinds:
        kinds += kind.__subclasses__()
    phrases = {text for kind in kinds for name, text in vars(kind).items() if "phrase" in name}
    assert phrases == set(RECALLED)
