from itertools import combinations
from statistics import mean

import pytest

from cardtable import computer_player, count, new_game
from cardtable.players import LEVELS
from cardtable.players.cribbage.club import could_be_held, crib_value, hand_values
from cardtable.rules.cards import DECK, read_cards, without
from cardtable.rules.cribbage.show import Counted
from cardtable.rules.game import events_of
from tests.cribbage_deals import DEALER, PONE, dealt, kept, played

every_level = pytest.mark.parametrize("level", LEVELS)


def choices(level, game):
    """Every move that the level makes here, over many seeds."""
    view = game.view(game.to_move)
    return {str(computer_player("cribbage", level, seed=seed).choose(view)) for seed in range(20)}


def as_dealer(hand):
    game = dealt("", hand)
    return game.play(game.legal_moves()[0])


def finished(seed, levels, **options):
    players = [computer_player("cribbage", level, seed=seed + 1) for level in levels]
    game = new_game("cribbage", seed=seed, options=options)
    while not game.is_over:
        game = game.play(players[game.to_move].choose(game.view(game.to_move)))
    return game


@every_level
@pytest.mark.parametrize("muggins", [False, True])
def test_the_true_count_is_always_claimed(level, muggins):
    games = [finished(seed, (level, level), muggins=muggins) for seed in range(3)]
    counts = [event for game in games for event in events_of(game) if isinstance(event, Counted)]
    assert len(counts) > 50
    assert all(each.claimed == each.count.total for each in counts)


@pytest.mark.parametrize("hand", ["5H 5D 5S JC 9H KD", "2H 4H JH 8H QH JS", "7C 7D 7H 7S 8C AD"])
def test_hand_values_are_exact(hand):
    cards = read_cards(hand)
    starters = without(DECK, cards)
    assert hand_values(cards) == {
        thrown: sum(count(without(cards, thrown), each).total for each in starters) / 46
        for thrown in combinations(cards, 2)
    }


@pytest.mark.parametrize(
    ("thrown", "own", "opponents"),
    [("5C 5D", 8.79, 9.37), ("3C 2D", 7.00, 7.33), ("7C 8D", 6.53, 7.63), ("TC KD", 2.84, 3.88)],
)
def test_crib_values_are_near_michael_schells(thrown, own, opponents):
    # They depend on the other player's habits, so no two tables agree closely.
    assert crib_value(read_cards(thrown), own_crib=True) == pytest.approx(own, abs=0.5)
    assert crib_value(read_cards(thrown), own_crib=False) == pytest.approx(opponents, abs=0.5)


def test_club_minds_whose_crib_it_is_and_the_beginner_does_not():
    hand = "2C 3D 7H 8S 8C KD"
    assert choices("club", as_dealer(hand)) == {"discard 2C 3D"}
    assert "discard 2C 3D" not in choices("club", dealt(hand))
    assert choices("beginner", as_dealer(hand)) == choices("beginner", dealt(hand))


def test_the_beginner_keeps_the_points_in_sight():
    hand = "2C 3D 4H 7S 8C 8D"
    cards = read_cards(hand)
    in_sight = [count(without(cards, thrown)).total for thrown in combinations(cards, 2)]
    for move in choices("beginner", dealt(hand)):
        assert count(without(cards, read_cards(move.split()[1:]))).total == max(in_sight)


@every_level
def test_a_five_is_not_led(level):
    assert "play 5C" not in choices(level, kept("5C 4D 9H KS"))


@pytest.mark.parametrize("level", ["beginner", "club"])
def test_a_fifteen_is_taken(level):
    assert choices(level, played(kept("KC", "5D 2H 7S 9C"), "KC")) == {"play 5D"}


def test_club_leads_the_card_that_is_hardest_to_score_on():
    assert choices("club", kept("3C 3D 4H KS")) <= {"play 3C", "play 3D"}


def test_club_does_not_make_the_count_twenty_one():
    game = played(kept("4C 9D 2H KS", "8H"), "4C 8H")
    assert "play 9D" not in choices("club", game)
    assert "play 9D" in choices("beginner", game)


def test_a_go_rules_out_the_cards_that_would_have_fitted():
    game = played(kept("KC 6C AC 2C 3C 3D", "9D TD JD QD", "9S"), "KC TD")
    unseen = without(DECK, read_cards("KC 6C AC 2C 3C 3D 9S TD"))
    assert could_be_held(game.view(PONE), DEALER) == unseen
    game = played(game, "6C")
    assert could_be_held(game.view(PONE), DEALER) == tuple(card for card in unseen if card.rank > 5)
    assert min(could_be_held(game.view(DEALER), PONE)).rank == 1


def test_so_does_stopping_short_of_thirty_one():
    game = played(kept("KC 8C 9C 7C", "8D TD JD QD"), "KC TD 8C")
    assert min(could_be_held(game.view(DEALER), PONE)).rank == 4


def test_club_looks_no_further_than_the_reply():
    # The two and the four would make 31 together, but the five leaves least room for a reply.
    game = played(kept("6H KC QC JC", "9D 5D 2D 4D"), "KC 9D 6H")
    assert choices("club", game) == {"play 5D"}


def test_club_beats_the_beginner():
    # Each deal number is played from both seats.
    orders = (("club", "beginner"), ("beginner", "club"))
    wins = [order[finished(seed, order).winner] == "club" for seed in range(40) for order in orders]
    assert mean(wins) > 0.55
