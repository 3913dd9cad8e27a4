"""Setting up the positions that Analyse is asked about."""

from collections import Counter
from random import Random

import pytest

from cardtable import new_game
from cardtable.coach import hands
from cardtable.coach.recalling import recalled
from cardtable.coach.situation import Incomplete, Situation
from cardtable.coach.typed import TypedHand
from cardtable.rules.cards import JOKER, Suit, read_cards, write_cards
from cardtable.rules.euchre.trumps import suit_of
from cardtable.rules.fitting import deal_to_fit
from cardtable.rules.game import position_of, sides_of
from cardtable.rules.reasons import Refusal
from tests.hands import question, set_up
from tools.headless import WORDS
from tools.stress.mixes import random_options

EUCHRE_QUESTIONS = {
    "ORDER": "order",
    "CALL": "call",
    "ALONE": "alone",
    "DEFEND": "alone",
    "DISCARD": "discard",
    "PLAY": "play",
}


def choices_of_seat_0(kind, games):
    """From random play under random rules, without the two moves that Analyse cannot be told."""
    for seed in range(games):
        chance = Random(seed)
        game = new_game(kind, seed=seed, options=random_options(kind, chance))
        while not game.is_over and len(game.moves) < 60:
            moves, phase = game.legal_moves(), game.view(0).table.phase.name
            if game.to_move == 0:
                yield game, phase
            moves = [each for each in moves if each.verb != "under"]
            game = game.play(moves[-1] if phase == "DEFEND" else chance.choice(moves))


def test_any_choice_in_euchre_is_set_up_as_it_was():
    met = Counter()
    for game, phase in choices_of_seat_0("euchre", 50):
        view, table = game.view(0), game.view(0).table
        if phase not in EUCHRE_QUESTIONS or table.is_blind_call:
            continue
        if table.is_decided or (not table.house.hands and max(table.scores) >= table.house.target):
            continue
        name, asked = recalled(game)
        assert name == EUCHRE_QUESTIONS[phase]
        asking = question("euchre", EUCHRE_QUESTIONS[phase], **game.options)
        found = hands.set_up("euchre", asking, asked, Random(len(game.moves))).game.view(0)
        scored = table.hands_scored if table.house.hands else 0
        assert found.table == table._replace(hands_scored=scored)
        assert set(found.hand) == set(view.hand)
        met[phase] += 1
    assert min(map(met.get, EUCHRE_QUESTIONS)) >= 3, met


def test_any_choice_in_cribbage_is_set_up_as_it_was():
    met = Counter()
    for game, phase in choices_of_seat_0("cribbage", 30):
        view, table = game.view(0), game.view(0).table
        if phase not in ("DISCARD", "PLAY"):
            continue
        asked = recalled(game).asked
        asking = question("cribbage", phase.lower(), **game.options)
        found = hands.set_up("cribbage", asking, asked, Random(len(game.moves))).game.view(0)
        assert (found.hand, found.table.played) == (view.hand, table.played)
        assert (found.table.pile, found.legal_moves()) == (table.pile, view.legal_moves())
        # With more than two, a go can leave it open which neighbour played a card.
        if table.variant.players == 2:
            assert found.table == table._replace(cut=())
        met[phase, table.variant] += 1
    assert len(met) == 8


@pytest.mark.parametrize("kind", hands.QUESTIONS)
def test_any_seat_s_decision_is_recalled_in_text_that_sets_it_up_again(kind):
    met = set()
    for seed in range(6):
        chance = Random(seed)
        game = new_game(kind, seed=seed, options=random_options(kind, chance))
        while not game.is_over and len(game.moves) < 40:
            moves, seat = game.legal_moves(), game.to_move
            if moves[1:] and (found := recalled(game)):
                asking = question(kind, found.question, **game.options)
                hand, turned, played = TypedHand(found.text, asking).read()
                asked = found.asked._replace(hand=hand, turned=turned, played=played)
                again = hands.set_up(kind, asking, asked, chance).game
                assert {*map(str, again.legal_moves())} == {*map(str, moves)}
                own = game.scores[sides_of(game)[seat]]
                assert kind == "solitaire" or again.scores[0] == own
                met.update([found.question] * (seat > 0 or kind == "solitaire"))
            moves = [each for each in moves if each.verb != "under"]
            is_defending = game.view(0).table.phase.name == "DEFEND"
            game = game.play(moves[-1] if is_defending else chance.choice(moves))
    assert len(met) == {"solitaire": 1, "cribbage": 2, "euchre": 5}[kind]


@pytest.mark.parametrize(
    ("text", "facts", "cause"),
    [
        ("5H 6H 7H 8H 2C KS", {"dealer": 1}, "your turn, but the king of spades is not in your"),
        ("5H 6H 7H 8H 2C 5H", {}, "five of hearts is your card, but next to play was your opp"),
        ("KH QH 2H 8H 2C KS KH 5S QH", {}, "queen of hearts does not fit on a count of 25"),
        ("KH QH 2H 3H 2C KH KS 2H 3H 4S", {"dealer": 1}, "four of spades would have fitted"),
        ("AH 2H 3H 4H 9C AH AS 2H 2S 3H 3S 4H", {"dealer": 1}, "no card left to play"),
        ("5H 6H 7H 8H 2C 2C", {}, "appears twice"),
        ("5H 6H 7H 8H 8H", {}, "appears twice"),
        ("5H 6H 7H 8H", {"dealer": 1, "scores": (61, 3)}, "61 has already won a game to 61"),
        ("6 7 8 9 5 5 6 5 7 5 8 5", {}, "only four cards of each rank"),
    ],
)
def test_an_impossible_pegging_position_names_its_cause(text, facts, cause):
    with pytest.raises(Refusal) as raised:
        set_up("cribbage", "play", text, {"target": 61}, **facts)
    assert cause in WORDS.explain(raised.value)
    assert not isinstance(raised.value, Incomplete)


@pytest.mark.parametrize(
    ("text", "facts", "cause"),
    [
        ("JH JD AH TS 9C KH AS", {"dealer": 3}, "ace of spades is not in your hand"),
        ("JH JD AH TS 9C KH TS", {"dealer": 2}, "next to play was the player on your right"),
        ("JH JD AH TS 9C KH AS 9C", {"dealer": 2}, "follow suit with the ten of spades"),
        ("JH JD AH TS 9C KH KH", {"dealer": 2}, "only a dealer who picked it up"),
        ("JH JD AH TS KH KH", {"dealer": 3}, "cannot be in your hand as well"),
        ("JH JD AH TS 9C KH", {"dealer": 0}, "the card in your hand that you discarded for it"),
        ("JH JD AH TS 9C KH", {"dealer": 3, "maker": 2, "is_alone": True}, "you sit out"),
        ("JH JD AH TS 9C KH JH 9S 9H 9D", {"dealer": 3}, "had a trump to follow suit with"),
        ("JH JD AH TS 9C KH JH 9S 9H QH JD TH", {"dealer": 3}, "your left did not follow hearts"),
        ("JH JD AH TS 9C KH", {"dealer": 2}, "Next to play is the player on your right"),
        ("JH JD AH TS 9C KH", {"dealer": 3, "scores": (9, 2)}, "9 has already won a game to 7"),
        ("JH JD AH TS 5C KH", {"dealer": 3}, "not in the deck"),
    ],
)
def test_an_impossible_trick_names_its_cause(text, facts, cause):
    with pytest.raises(Refusal) as raised:
        set_up("euchre", "play", text, {"target": 7}, **facts)
    assert cause in WORDS.explain(raised.value)


def test_the_score_given_is_the_score_now():
    game, assumed = set_up("cribbage", "play", "7H 5D KS TD 2C 8D 7H 7S", scores=(107, 109))
    assert (game.scores, assumed) == ((107, 109), ())
    game, (assumed,) = set_up("cribbage", "play", "7H 5D KS TD 2C 8D 7H 7S")
    assert (game.scores, str(assumed)[-4:]) == ((2, 2), "2–2.")


def test_a_go_and_a_missing_starter_are_owned_up_to():
    game, assumed = set_up("cribbage", "play", "K Q 3 2 ? K 10 3", dealer=1)
    assert [move.card.rank for move in game.legal_moves()] == [2]
    assert [str(each)[:30] for each in assumed] == [
        "This assumes that your opponen",
        "With no starter given, this as",
    ]
    assert min(min(card.rank, 10) for card in game.view(1).hand) > 8


def test_a_dealer_is_told_where_the_turned_card_belongs():
    with pytest.raises(Refusal, match="leave it out of your hand"):
        set_up("euchre", "discard", "JH JD AH TS KH KH")
    _, (assumed,) = set_up("euchre", "play", "JH JD AH TS QH 9H 9S QS KS", {"discard_turned": True})
    assert str(assumed).endswith("assumes that you discarded it.")


def test_the_joker_turned_up_needs_the_dealer_and_a_suit():
    with pytest.raises(Refusal, match="calls without looking"):
        set_up("euchre", "order", "JH JD AH TS 9C JK", {"benny": True})
    with pytest.raises(Incomplete, match="Choose the suit"):
        set_up("euchre", "discard", "JH JD AH TS 9C JK", {"benny": True})
    game, _ = set_up("euchre", "discard", "JH JD AH TS 9C JK", {"benny": True}, trump=Suit.HEARTS)
    assert JOKER in game.play("discard 9C").view(0).hand


def test_the_unseen_cards_vary_but_not_the_view_and_suit_the_bids():
    cards, options = read_cards("AC KC 9D TS QD 9H"), new_game("euchre").options
    asked = Situation(options, cards[:5], cards[5], dealer=3, maker=1)
    games = [
        hands.likely_game("euchre", question("euchre", "play"), asked, Random(seed))
        for seed in range(12)
    ]
    assert len({(each.view(0).hand, each.view(0).table) for each in games}) == 1
    makers = [position_of(each).hand_of(1) for each in games]
    assert len({write_cards(sorted(each)) for each in makers}) > 8
    # Chance alone would give the maker 20 trumps in twelve deals.
    assert sum(suit_of(card, Suit.HEARTS) is Suit.HEARTS for each in makers for card in each) > 25


def test_dealing_finds_the_only_way_and_knows_when_there_is_none():
    low, high = read_cards("2C KC")
    for seed in range(6):
        assert deal_to_fit((low, high), [bool, low.__eq__], Random(seed)) == [high, low]
    with pytest.raises(Refusal, match="too few cards"):
        deal_to_fit((low, high), [low.__eq__, low.__eq__], Random(0))
