"""Reading and writing Euchre Game Notation."""

import json
from random import Random

import pytest

from cardtable import BadSave, load, new_game, save
from cardtable.rules.cards import Suit, read_cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.trumps import suit_of
from cardtable.rules.game import head_start_of, play_all, provenance_of, rewound, turns_of
from cardtable.rules.guesses import guessed_cards, has_guesses, resting_on_guesses
from cardtable.rules.moves import Deal, Play
from cardtable.rules.reasons import Refusal
from cardtable.storage.egn.writing import encode_notation
from cardtable.storage.saves import load_sitting
from tests.notation import NAMES, TRICKS, UNSEEN, deal, record, written
from tools.headless import WORDS

MIXES = [
    {},
    {"target": 11, "defend_alone": True, "loner_lead": "loner", "canadian_loner": True},
    {"target": 7, "partners_best": True, "going_under": True, "discard_turned": True},
    {"target": 5, "partners_best": True, "defend_alone": True, "pack": 32, "no_trump": True},
    {"target": 5, "players": 2, "pack": 28, "going_under": True},
    PRESETS["league_round"],
]


@pytest.fixture
def read(tmp_path):
    return lambda fields: load(written(tmp_path, fields))


def random_game(options, seed, scores=None):
    game, chance = new_game("euchre", seed=seed, options=options, scores=scores), Random(seed)
    while not game.is_over:
        game = game.play(chance.choice(game.legal_moves()))
    return game


def exported(game):
    return json.loads(encode_notation(game, NAMES[: game.options["players"]]))


def hands_dealt(game):
    seats, deals = range(game.options["players"]), [each.split() for each in game.deals]
    return [[set(cards[5 * seat : 5 * seat + 5]) for seat in seats] for cards in deals]


def unjudged_seats(game):
    return {turns_of(game)[made].seat for made in resting_on_guesses(game)}


def test_a_file_is_known_by_its_content_and_played_through_the_rules(tmp_path):
    players = [*NAMES[:3], {"name": "Di\n\u202eLee", "playerIds": []}]
    fields = record(initialScore=[3, 8], players=players, finalScore=[3, 10])
    sitting = load_sitting(written(tmp_path, fields, "no suffix"))
    game = sitting.game
    assert (game.scores, game.winner, head_start_of(game)) == ((3, 10), 1, (3, 8))
    assert (game.options["stick_the_dealer"], game.options["must_hold_suit"]) == (True, "none")
    assert [each.card for each in game.moves if isinstance(each, Play)] == [
        *read_cards(" ".join(TRICKS))
    ]
    assert sitting.names == (*NAMES[:3], "Di Lee")
    assert (sitting.is_imported, sitting.file) == (True, None)


@pytest.mark.parametrize(
    ("given", "caption"),
    [
        ({"title": "Week\n3", "date": "2026-06-27T04:29"}, "Week 3 · 27 June 2026"),
        ({"title": 7, "date": "Last Tuesday"}, "Last Tuesday"),
        ({"title": "x" * 500}, "x" * 79 + "…"),
        ({}, ""),
    ],
)
def test_a_title_and_date_are_kept_on_one_line(read, given, caption):
    provenance = provenance_of(read(record(**given)))
    assert WORDS.caption(provenance.title, provenance.date) == caption


@pytest.mark.parametrize(
    ("date", "kept"),
    [("2026-06-27T04:29", True), ("2026-06-27T04:29:00-05:00", True), ("Last Tuesday", False)],
)
def test_an_export_keeps_the_title_and_any_date_that_the_notation_allows(read, date, kept):
    game = read(record(title="Week 3", date=date))
    told = json.loads(encode_notation(game, NAMES, "2030-01-01T10:00"))["metadata"]
    assert (told["title"], told.get("date")) == ("Week 3", date if kept else None)


def test_an_unknown_discard_is_the_poorest_card_and_leaves_only_the_dealer_unjudged(read):
    game = read(record())
    assert set(guessed_cards(game)) == set(read_cards(UNSEEN))
    assert str(game.moves[3]) == "discard 9D"
    by_the_dealer = {made for made, turn in enumerate(turns_of(game)) if turn.seat == 0}
    assert resting_on_guesses(game) == dict.fromkeys(by_the_dealer - {0}, (read_cards("9D"), True))


@pytest.mark.parametrize(
    "known", [{"discard": "Js"}, {"cards": ["Js Qh Kh Kc Ac", "", "", ""]}], ids=str
)
def test_what_follows_from_the_file_is_no_guess(read, known):
    game = read(record(deal(**known)))
    assert str(game.moves[3]) == "discard JS"
    assert not has_guesses(game)
    assert resting_on_guesses(game) == {}


def test_cards_may_be_written_in_the_notations_other_ways(read):
    tricks = ("R 10h Nc NH", "L Qc 9s Qh", *TRICKS[2:])
    assert read(record(deal(tricks=tricks))) == read(record())


def test_a_whole_number_may_have_a_point_and_version_1_0_its_own_spelling(read):
    old = deal(cards=["Js Qh Kh Kc Ac"])
    old["initialState"]["player_cards"] = old["initialState"].pop("playerCards")
    fields = record(old, initialScore=[4.0, 0], rules={"winning_score": 7.0})
    game = read(fields | {"version": "1.0.0"})
    assert (game.scores, game.options["target"], has_guesses(game)) == ((4, 2), 7, False)


def test_a_card_known_in_part_is_guessed_to_fit(read):
    for known in ({"discard": "Xs"}, {"cards": ["Xx Jx Qh Kh Kc"]}):
        assert str(read(record(deal(**known))).moves[3]) == "discard JS"
    game = read(record(deal("", (), cards=["", "Xc Xc Xc Xc Ad"])))
    assert sorted(card.suit for card in game.view(1).hand) == [*[Suit.CLUBS] * 4, Suit.DIAMONDS]


def test_guesses_fit_the_bids_and_the_suits_not_followed(read):
    game = read(record(deal("Pass Order", ["As 9c Ks Ts"])))
    assert not [card for card in game.view(2).hand if suit_of(card, Suit.HEARTS) is Suit.SPADES]
    dealt = rewound(game, 1)
    passer, maker = (
        sum(suit_of(card, Suit.HEARTS) is Suit.HEARTS for card in dealt.view(seat).hand)
        for seat in (1, 2)
    )
    assert passer < 3 <= maker
    assert unjudged_seats(game) == {0, 1, 2, 3}


def test_a_dealer_who_never_plays_the_turned_card_has_discarded_it(read):
    game = read(
        record(deal(tricks=["Jh Th 9c Qh", "Jd Qc 9s Kh", "Ah Ts Jc Tc", "As Qs Ks Kc", TRICKS[4]]))
    )
    assert (str(game.moves[3]), game.options["discard_turned"]) == ("discard 9H", True)
    assert not read(record()).options["discard_turned"]


@pytest.mark.parametrize("options", MIXES, ids=str)
def test_an_export_comes_back_whole_and_without_its_hands_is_guessed_truly(read, options):
    game = random_game(options, 5, scores=(1, 0))
    fields = exported(game)
    back = read(fields)
    assert (back.moves, back.scores) == (game.moves, game.scores)
    assert hands_dealt(back) == hands_dealt(game)
    assert resting_on_guesses(back) == {}
    for each in fields["deals"]:
        del each["initialState"]["playerCards"]
        bidding = each["phases"][0]
        bidding.pop("discard", None)
        exchanges = bidding.get("cardExchanges", [])
        bidding["cardExchanges"] = [each for each in exchanges if "sender" not in each]
    guessed = read(fields)
    assert guessed.scores == game.scores
    unjudged, one, other = resting_on_guesses(guessed), rewound(game, 0), rewound(guessed, 0)
    assert unjudged
    for made, (move, guess) in enumerate(zip(game.moves, guessed.moves, strict=True)):
        if made not in unjudged and move != Deal():
            real, supposed = one.view(one.to_move), other.view(one.to_move)
            assert (guess, set(supposed.hand)) == (move, set(real.hand))
            assert set(supposed.seen_this_deal()) == set(real.seen_this_deal())
        one, other = one.play(move), other.play(guess)
    assert provenance_of(read(exported(guessed))) == provenance_of(guessed)


def test_guesses_stay_guesses_when_the_game_is_played_on_and_saved(read, tmp_path):
    game = read(record()).play("deal")
    save(game, path := tmp_path / "kept.cardtable")
    sitting = load_sitting(path)
    assert json.loads(path.read_text())["version"] == 2
    assert (sitting.game, sitting.is_imported, sitting.names) == (game, True, tuple(NAMES))
    assert resting_on_guesses(sitting.game) == resting_on_guesses(game) != {}
    assert guessed_cards(sitting.game) == ()
    assert set(guessed_cards(rewound(sitting.game, 1))) == set(read_cards(UNSEEN))


def test_an_export_leaves_out_the_hand_in_play(read):
    game = read(record()).play("deal").play("pass")
    assert len(exported(game)["deals"]) == 1
    assert "finalScore" not in exported(game)["metadata"]


def stopping_at(move, **options):
    """One whole hand, which begins with a redeal or with the joker turned up, or is passed out."""
    cards = [
        "9C",
        "TC",
        "9D",
        "TD",
        "9H",
        "JC",
        "QC",
        "KC",
        "AC",
        "JD",
        "QD",
        "KD",
        "AD",
        "TH",
        "JH",
        "QH",
        "KH",
        "AH",
        "9S",
        "TS",
        "JS",
        "QS",
        "KS",
        "AS",
    ]
    cards[20:20] = ["JK"] * ("benny" in options)
    game = new_game("euchre", options={"first_dealer": 3, **options}, deals=[" ".join(cards)])
    game = play_all(game, ["deal", *move])
    while game.legal_moves() != (Deal(),):
        game = game.play(game.legal_moves()[0])
    return game


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (new_game("euchre").play("deal"), "No hand has been played"),
        (new_game("euchre", options={"players": 3}), "a game for 3 players"),
        (new_game("euchre", options={"super_euchre": True}), "super euchre"),
        (stopping_at(["redeal"], farmers_hand=True), "the redeal that was asked for in deal 1"),
        (stopping_at([], benny=True), "the joker that was turned up in deal 1"),
        (stopping_at(["pass"] * 8, hands=8), "deal 1, which was passed out"),
    ],
)
def test_what_the_notation_cannot_hold_is_refused_by_name(game, cause):
    with pytest.raises(Refusal, match=cause):
        exported(game)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (
            b"\x01\n\x14Euchre Game Notation\x12\x031.4\xff",
            r"binary form .*\.egnb.*Save the game as \.egn",
        ),
        ({"fileType": "Euchre Match Notation"}, r"whole match.*\.emn"),
        (record() | {"version": "2.0"}, "version '2.0'"),
        (record() | {"deals": []}, "no deal"),
        (record(*[deal()] * 101), "at most 100 deals"),
        (record("AQID"), "Deal 1: .*condensed"),
        (record(rules={"fast_break": True}), r"fast break \(fast_break\)"),
        (record(rules={"four_trick_tokens": True}), "four-trick tokens"),
        (record(rules={"loner_march_score": 5}), "5 for a loner's march"),
        (record(rules={"loner_euchred_score": 4}), "4 for euchring a loner"),
        (record(rules={"winning_score": 21}), "a game to 21"),
        (record(rules={"num_deals": 12}), "a round of 12 hands"),
        (record(rules={"num_deals": 8, "winning_score": 10}), "both a winning score"),
        (record(rules={"num_players": 6}), "6 players"),
        (record(rules={"min_rank": 6}), "lowest card is the 6"),
        (record(rules={"moon": True}), "does not know .'moon'"),
        (record(rules={"std": "no"}), "std: 'no'"),
        (record(initialScore=[10, 0]), "begin from a score of 10–0"),
        (record(initialScore=[0, 9], finalScore=[10, 9]), "as 10–9, but its hands come to 0–11"),
        (record(deal(), deal("", (), dealer=1), initialScore=[0, 9]), "Deal 2: .*over, at 0–11"),
        (record(deal(), deal(dealer=2)), "Deal 2: Zoë deals out of turn"),
        (record(deal(tricks=TRICKS[:4]), deal(dealer=1)), "Deal 1: It is not played to its end"),
        (record(deal(dealer=4)), "dealer: 4"),
        (record(deal("Pass " * 8, ())), "Ann breaks the rules. The dealer is stuck"),
        (record(deal("Pass Pass Pass Pass h")), "Bid 5, 'h'"),
        (record(deal("Order Pass")), "Bid 2, 'Pass'"),
        (record(deal("Pass Pass Pass Pass x")), "suit that was called is not named"),
        (record(deal("Pass")), "nobody has made trump"),
        (record(deal(up="Xx")), "everyone saw is not named: 'Xx'"),
        (record(deal(up="B"), rules={"joker": True}), "joker is turned up"),
        (record(deal(tricks=["7h"])), "'7h' is not a card"),
        (record(deal(tricks=["At"])), "'At' is named only by how it stands to trump"),
        (record(deal(tricks=["Jh Jh"])), "appears twice: JH"),
        (record(deal(tricks=["9h"])), "9H cannot have been everywhere"),
        (record(deal(tricks=[*TRICKS, "9d"])), "more than five tricks"),
        (record(deal(isAlone=True)), "trick 1 must be 3, not 4"),
        (record(deal(tricks=(), isAlone=True, aloneDefender=0)), "defends alone who may not"),
        (record(deal(tricks=["Jh 9c Th 9h", "Jd Qh"])), "Zoë did not follow hearts, but .* QH"),
        (record(deal(tricks=["Jh 9c"], cards=["", "", "Qh"])), "Zoë did not follow hearts"),
        (record(deal(cards=["", "Js"])), "No deal fits"),
        (record(deal(discard="Ac")), "No deal fits"),
        (record(deal(cardExchanges=[{"receiver": 1, "cards": ["9d"]}])), "Cards change hands"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_we_cannot_represent_is_refused_by_name(read, fields, cause):
    with pytest.raises(BadSave, match=cause):
        read(fields)
