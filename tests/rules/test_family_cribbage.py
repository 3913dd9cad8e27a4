"""Cribbage for three and four, and five-card."""

from collections import Counter
from itertools import combinations

import pytest

from cardtable import IllegalMove, new_game
from cardtable.rules.cards import DECK, read_cards
from cardtable.rules.cribbage.counting import POSSIBLE_WITH_THREE, count_cards
from cardtable.rules.cribbage.match import CribbageMatch
from cardtable.rules.cribbage.pegging import Go, LastCard
from cardtable.rules.game import events_of, play_all, position_of, turns_of

THREE = "KC QC JC TC 2C  KD QD 9D 8D 2D  AH 3H KH QH 2H  2S 7S"
FOUR = "KC QC JC TC 2C  KD QD 9D 8D 2D  AH 3H KH QH 2H  4S 6S 9S KS 2S  7S"
FIVE_CARD = "5H 6H 7H KC QC  KD QD JS 2C 3C  8H"


def dealt(deal, moves="", scores=None, **options):
    """Seat 0 deals."""
    options = {"first_dealer": 0, **options}
    game = new_game("cribbage", seed=1, options=options, deals=[deal], scores=scores)
    return play_all(game, ["deal", *filter(None, moves.split(","))])


def playing(cards):
    return "".join(f",play {card}" for card in cards.split())


def movers(game):
    return [turn.seat for turn in turns_of(game)]


THROWN = "discard 2D,discard 2H,discard 2C"
PLAYED = THROWN + playing("KD QH KC AH QC QD KH JC 9D 3H 8D TC")


def test_three_throw_one_each_from_the_dealers_left_and_the_deck_completes_the_crib():
    game = dealt(THREE, THROWN, players=3)
    assert (movers(game), game.to_move) == ([0, 1, 2, 0], 1)
    assert sorted(position_of(game).crib) == sorted(read_cards("2C 2D 2H 2S"))
    assert not any(read_cards("2S")[0] in game.view(seat).seen_this_deal() for seat in range(3))
    with pytest.raises(IllegalMove, match="One card must go"):
        dealt(THREE, "discard 2D KD", players=3)


def test_play_passes_over_whoever_cannot_and_the_next_to_the_left_leads_again():
    game = dealt(THREE, PLAYED, players=3)
    assert movers(game)[4:] == [1, 2, 0, 2, 0, 1, 2, 0, 1, 2, 1, 0]
    said = [each for each in events_of(game) if isinstance(each, Go | LastCard)]
    assert said == [Go(1), Go(0), Go(1), LastCard(2), Go(0), LastCard(1), LastCard(0)]


def test_the_show_goes_round_to_the_dealer_and_muggins_goes_left():
    game = dealt(THREE, PLAYED, players=3, muggins=True)
    before = game.scores
    game = play_all(game, ["peg 0", "peg 0", "peg 0", "peg 0"])
    assert (movers(game)[-4:], game.to_move) == ([1, 2, 0, 0], 1)
    # The hands count 9, 4 and 8 from seat 1, and the crib 14.
    assert [now - then for now, then in zip(game.scores, before, strict=True)] == [4, 22, 9]


def test_four_peg_as_two_sides():
    moves = "discard 2D,discard 2H,discard 2S,discard 2C" + playing("KD KH KS")
    game = dealt(FOUR, moves, players=4)
    assert (movers(game), game.scores) == ([0, 1, 2, 3, 0, 1, 2, 3], (2, 6))


def test_each_loser_is_judged_for_a_skunk_and_pays_for_it():
    game = dealt(THREE, THROWN + playing("KD KH"), (95, 60, 120), players=3)
    end = position_of(game)
    assert (game.winner, [end.table.skunks_of(side) for side in range(3)]) == (2, [0, 2, 0])
    assert [end.payout(side) for side in range(3)] == [-1, -4, 5]
    match = CribbageMatch.before(game, 5, ()).after(game)
    following = match.next_game(game)
    assert (match.points, following.to_move, following.scores) == ((0, 0, 2), 1, (95, 60, 120))


@pytest.mark.parametrize("players", [3, 4])
def test_the_lowest_cut_deals(players):
    tables = [
        new_game("cribbage", seed=n, options={"players": players}).view(0).table for n in range(60)
    ]
    assert {table.dealer for table in tables} == set(range(players))
    for table in tables:
        assert [card.rank <= table.cut[table.dealer].rank for card in table.cut].count(True) == 1


def test_three_for_last_is_pegged_once_and_only_from_nothing():
    assert dealt(FIVE_CARD, five_card=True).scores == (0, 3)
    assert dealt(FIVE_CARD, scores=(0, 1), five_card=True).scores == (0, 1)


def test_five_card_plays_one_count_and_shows_all_three_cards():
    game = dealt(FIVE_CARD, "discard 2C 3C,discard KC QC" + playing("KD 7H QD"), five_card=True)
    assert (game.scores, game.to_move) == ((0, 4), 1)
    assert set(read_cards("5H 6H JS")) <= set(game.view(1).seen_this_deal())
    game = game.play("peg 3")
    assert str(game.legal_moves()[-1]) == "peg 10"  # a fifteen, a run of four and a flush of four
    with pytest.raises(IllegalMove, match="No hand of three cards can count 16"):
        game.play("peg 16")
    game = play_all(game, ["peg 10", "peg 4", "deal"])
    assert game.scores == (14, 7)


def test_the_five_card_scorer_gives_the_known_table():
    known = (
        "260220 18180 403032 63288 144716 69300 72928 16832 18668 5964 4044 824 4372 164 268 96 4"
    )
    # Hands that differ only in the names of their suits count alike, so one stands for them all.
    alike = {}
    for hand in combinations(DECK, 3):
        suits = {each.suit: tuple(c.rank for c in hand if c.suit is each.suit) for each in hand}
        alike.setdefault(tuple(sorted(suits.values())), []).append(hand)
    found = Counter()
    for hand, *others in alike.values():
        for starter in set(DECK) - set(hand):
            found[count_cards(hand, starter, crib=False).total] += 1 + len(others)
    assert found == dict(zip(POSSIBLE_WITH_THREE, map(int, known.split()), strict=True))
