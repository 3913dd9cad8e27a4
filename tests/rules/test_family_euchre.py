"""Euchre for two and three, larger packs, and the other family rules."""

import pytest

from cardtable import IllegalMove, new_game
from cardtable.rules.cards import read_cards, without, write_cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.match import EuchreMatch
from cardtable.rules.game import play_all, turns_of
from cardtable.rules.ruleset import rules_of

HEARTS, SPADES, CLUBS = "JH JD AH KH QH", "9S TS QS KS AS", "9C TC QC KC AC"
DIAMONDS = "9D TD QD KD AD"


def dealt(cards, moves="", scores=None, **options):
    """Seat 0 deals. The cards that are not named follow in order."""
    options = new_game(
        "euchre", options={"first_dealer": 0, "must_hold_suit": "none", **options}
    ).options
    named, (deck, _) = read_cards(cards), rules_of("euchre").next_deal(options, ())
    deals = [write_cards(named + without(deck, named))]
    game = new_game("euchre", seed=1, options=options, deals=deals, scores=scores)
    return play_all(game, ["deal", *filter(None, moves.split(","))])


def played_out(game):
    while game.legal_moves() and game.legal_moves()[0].verb != "deal":
        game = game.play(game.legal_moves()[0])
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


@pytest.mark.parametrize(
    ("players", "moves", "scores"),
    [
        (2, "pass,order,discard QH", (2, 0)),
        (2, "order,discard QH", (2, 0)),
        (3, "pass,pass,order,discard QH", (3, 0, 0)),
        (3, "order,discard QH", (2, 0, 2)),
    ],
)
def test_without_partners_the_maker_plays_against_the_rest(players, moves, scores):
    hands = " ".join([HEARTS, SPADES, CLUBS][:players])
    game = dealt(f"{hands} 9H", moves, players=players)
    assert (game.to_move, game.legal_moves()[0].verb) == (1, "play")
    game = played_out(game)
    assert (game.scores, game.to_move) == (scores, 1)


@pytest.mark.parametrize(("scores", "winner"), [((9, 0, 9), None), ((8, 0, 9), 2), ((9, 9, 0), 0)])
def test_three_play_on_until_one_is_past_the_target_and_ahead(scores, winner):
    game = played_out(dealt(f"{HEARTS} {SPADES} {CLUBS} 9H", "order", scores, players=3))
    assert (game.is_over, game.winner) == (winner is not None, winner)


def test_eights_and_sevens_rank_lowest():
    assert [len(dealt("", pack=pack).deals[0].split()) for pack in (24, 28, 32)] == [24, 28, 32]
    deal, called = "7H 8S 9D TD QD  7S AC KC QC TC  9H", "pass,order,discard QD"
    assert dealt(deal, called + ",play 7S,play 8S", players=2, pack=32).to_move == 0
    assert dealt(deal, called + ",play AC,play 7H", players=2, pack=32).to_move == 0
    assert dealt(deal, called + ",play AC,play 8S", players=2, pack=32).to_move == 1


def test_a_farmers_hand_may_hold_eights_and_sevens():
    assert "redeal" in legal(dealt(f"{HEARTS} 7S 8S 9S TS 7C", pack=32, farmers_hand=True))


FOUR = f"{HEARTS} {SPADES} {CLUBS} {DIAMONDS} 9H"


def test_nobody_else_can_tell_whether_the_turned_card_was_discarded():
    assert "discard 9H" not in legal(dealt(FOUR, "order,together"))
    game = dealt(FOUR, "order,together", discard_turned=True)
    thrown, kept = game.play("discard 9H"), game.play("discard QH")
    assert thrown.view(0).hand == read_cards(HEARTS)
    assert kept.view(0).hand == read_cards("JH JD AH KH 9H")
    assert all(thrown.view(seat) == kept.view(seat) for seat in (1, 2, 3))


def test_one_player_may_go_under_and_then_bids():
    deal = "JH JD AH KH QH  9S TS 9C KS AS  QS TC QC KC AC  9D TD TH KD AD  9H JC JS QD"
    assert not any("under" in move for move in legal(dealt(deal)))
    game = dealt(deal, going_under=True)
    assert legal(game) == ["order", "pass", "under 9C 9S TS"]
    with pytest.raises(IllegalMove, match="each a ten or lower"):
        game.play("under 9C 9S KS")
    assert "under 9D TD TH" in legal(play_all(game, ["pass", "pass"]))
    game = game.play("under 10s 9s 9c")
    assert (game.to_move, game.view(1).hand) == (1, read_cards("KS AS JC JS QD"))
    assert set(game.view(2).seen_this_deal()) == set(read_cards("QS TC QC KC AC 9H 9C 9S TS"))
    with pytest.raises(IllegalMove, match="Only one player"):
        play_all(game, ["pass", "pass", "under 9D TD TH"])


def test_with_no_trump_there_are_no_bowers_and_aces_are_high():
    deal, passed = "JH JD AH KH QH  TH TS QS KS AS  9H", "pass,pass"
    with pytest.raises(IllegalMove, match="do not allow a call of no trump"):
        dealt(deal, passed + ",call N", players=2)
    game = dealt(deal, passed, players=2, no_trump=True, must_hold_suit="all")
    assert legal(game) == ["call S", "call N", "pass"]
    assert game.play("call no trump") == game.play("call N")
    assert "play JD" not in legal(play_all(game, ["call N", "play TH"]))
    assert play_all(game, ["call N", "play TS", "play JH"]).to_move == 1


def test_partners_best_follows_the_pick_up_and_comes_before_a_lone_defence():
    moves = "pass,order,alone,discard QH,discard 9C,give JH"
    game = dealt(FOUR, moves, partners_best=True, defend_alone=True)
    assert [turn.seat for turn in turns_of(game)][-3:] == [0, 2, 0]
    assert game.view(2).hand == read_cards("TC QC KC AC JH")
    assert (game.to_move, legal(game)) == (1, ["alone", "together"])
    assert set(game.view(1).seen_this_deal()) == set(read_cards(f"{SPADES} 9H"))
    assert dealt(FOUR, "order,together,discard QH", partners_best=True).to_move == 1


def test_a_league_round_is_eight_scored_hands_with_no_target():
    game = new_game("euchre", seed=1, options={"hands": 8, "target": 5, "first_dealer": 0})
    game = play_all(game, ["deal", *["pass"] * 8])
    assert game.to_move == 0
    ends = []
    for seed in range(30):
        game = new_game("euchre", seed=seed, options={**PRESETS["league_round"], "target": 5})
        for _ in range(8):
            game = played_out(game.play("deal"))
        assert game.is_over
        ends.append(game)
    tied = next(each for each in ends if each.scores[0] == each.scores[1])
    assert tied.winner is None
    assert max(max(each.scores) for each in ends) >= 9
    match = EuchreMatch.before(tied, 3, ()).after(tied)
    assert match.points == (0, 0)
    assert EuchreMatch.before(match.next_game(tied), 3, match.results) == match
