from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement

import pytest

from cardtable import new_game
from cardtable.players.cribbage.expectation import (
    best_discard,
    chances,
    expectations,
    unseen_cards,
)
from cardtable.players.cribbage.scoring import rank_points, tally
from cardtable.rules.cards import DECK, SUITS, Card, Rank, read_cards, without
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.game import position_of
from cardtable.rules.moves import Discard


def at_discard(round, **given):
    game = new_game("solitaire", **given)
    while position_of(game).round < round:
        game = game.play(game.legal_moves()[0])
    return game


def check_by_brute_force(game, expected):
    position, move = position_of(game), expected.move
    unseen, kept = position.deck + position.crib, without(position.hand, move.cards)
    hands, totals = [], Counter()
    for starter in unseen:
        hands.append(count_cards(kept, starter, crib=False).total)
        for hidden in combinations(without(unseen, (starter,)), 2):
            totals[hands[-1] + count_cards(move.cards + hidden, starter, crib=True).total] += 1
    exact = {total: Fraction(ways, totals.total()) for total, ways in totals.items()}
    assert chances(game.view(0), move) == exact
    assert expected.total == sum(total * chance for total, chance in exact.items())
    assert expected.hand == Fraction(sum(hands), len(hands))
    assert (expected.least, expected.most) == (min(hands), max(hands))


@pytest.mark.parametrize(("round", "seed"), [(5, 0), (5, 1), *((6, seed) for seed in range(12))])
def test_late_rounds_agree_with_brute_force(round, seed):
    game = at_discard(round, seed=seed)
    found = expectations(game.view(0))
    assert tuple(each.move for each in found) == game.legal_moves()
    for each in found:
        check_by_brute_force(game, each)


def test_a_first_round_with_flushes_and_nobs_agrees_with_brute_force():
    game = at_discard(1, deals=["5H 6H 7H 2C 3C JH 5S JS 9D"])
    by_move = {each.move: each for each in expectations(game.view(0))}
    check_by_brute_force(game, by_move[Discard.read("5S JS")])


@pytest.mark.parametrize("deal", ["5H 6H 7H 2C 3C JH 9H JS 9D", "JC JD JH 2C 3C JS 5C 5D 9D"])
def test_every_hand_with_a_flush_or_jacks_is_counted_as_the_rules_do(deal):
    view = at_discard(1, deals=[deal]).view(0)
    for each in expectations(view):
        kept = without(view.hand, each.move.cards)
        hands = [count_cards(kept, starter, crib=False).total for starter in unseen_cards(view)]
        assert each[1:4] == (Fraction(sum(hands), len(hands)), min(hands), max(hands))


def test_rank_points_agree_with_the_rules():
    for ranks in combinations_with_replacement(range(1, 14), 5):
        cards = tuple(Card(Rank(rank), SUITS[place % 4]) for place, rank in enumerate(ranks))
        formations = count_cards(cards[:4], cards[4], crib=True).formations
        by_rank = sum(each.points for each in formations if each.kind.value != "nobs")
        assert rank_points(tally(ranks)) == by_rank


def test_counted_cards_are_gone_but_the_starter_is_back():
    game = at_discard(2, deals=["5H 5D 5S 2C 3C JC 9H KD 5C", "AC AD AH 7C 7D 2D 2H 2S 8C"])
    seen = read_cards("5H 5D 5S 2C 3C JC 9H KD AC AD AH 2D 2H 2S")
    assert unseen_cards(game.view(0)) == without(DECK, seen)


def test_the_best_discard_keeps_the_fives():
    view = at_discard(1, deals=["5H 5D 5S 2C 3C JC 9H 8D 5C"]).view(0)
    assert str(best_discard(view)) == "discard 8D 9H"


def test_a_tie_goes_to_the_first_legal_move():
    view = at_discard(1, deals=["5C 5D 5H 2C 3C KC KD KH 4S"]).view(0)
    found = expectations(view)
    most = max(each.total for each in found)
    tied = [each.move for each in found if each.total == most]
    assert len(tied) > 1
    assert best_discard(view) == tied[0]


def test_only_a_solitaire_discard_has_an_expectation():
    with pytest.raises(ValueError, match="at the discard"):
        best_discard(new_game("solitaire", seed=1).view(0))
    view = at_discard(1, deals=["5H 5D 5S 2C 3C JC 9H 8D 5C"]).view(0)
    with pytest.raises(ValueError, match="2C 3C"):
        chances(view, Discard.read("2C 3C"))
