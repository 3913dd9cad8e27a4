"""The reasons of cribbage and solitaire, in real games and in positions that once misled."""

from functools import cache
from random import Random
from threading import Event

import pytest

from cardtable import advise, computer_player, count, new_game
from cardtable.coach.advice import EFFORT, coach_of, is_worse
from cardtable.coach.cribbage_reasons.choosing import LONGEST
from cardtable.coach.ideas import Idea
from cardtable.coach.ranks import consider_ranks
from cardtable.rules.game import Game
from tests import hands
from tests.coach.cribbage_claims import sentences
from tests.coach.cribbage_discard_claims import DiscardClaims
from tests.coach.cribbage_play_claims import PlayClaims
from tests.cribbage_deals import VARIANTS, dealt, dealt_five, kept, kept_of_five, played

# Games from the start, and more from near the end, where the board decides.
GAMES = {"standard": (2, 24), "five-card": (1, 3), "three": (0, 3), "four": (0, 4)}
every_form = pytest.mark.parametrize("form", [*GAMES, "solitaire"])


def games(form, first_seed):
    if form == "solitaire":
        return [new_game(form, seed=first_seed + seed) for seed in range(2)]
    (whole, endings), options = GAMES[form], VARIANTS.get(form, {})
    target, found = options.get("target", 121), []
    for seed in range(first_seed, first_seed + whole + endings):
        chance = Random(seed)
        reach = chance.choice((6, 14, 30))
        scores = [target - chance.randint(1, reach) for _ in range(2 + (form == "three"))]
        start = None if seed - first_seed < whole else scores
        found.append(new_game("cribbage", seed=seed, options=options, scores=start))
    return found


@cache
def decisions(form, first_seed=0):
    """Each choice, with its options and their reasons. Club players sometimes stray."""
    found = []
    for number, game in enumerate(games(form, first_seed)):
        coach, club = coach_of(game.kind), computer_player(game.kind, "club", seed=number)
        chance = Random(number)
        while not game.is_over:
            view, moves = game.view(game.to_move), game.legal_moves()
            is_choice = moves[0].verb in ("discard", "play")
            if is_choice:
                options = coach.options(view, Event(), 1)
                found.append((game, options, [coach.reason(view, o, options) for o in options]))
            strays = is_choice and chance.random() < 0.15
            game = game.play(chance.choice(moves) if strays else club.choose(view))
    return found


def false_claims(found):
    for game, options, reasons in found:
        kind = PlayClaims if options[0].move.verb == "play" else DiscardClaims
        for option, reason in zip(options, reasons, strict=True):
            claims = kind(game, option, options)
            for sentence in sentences(reason):
                if not claims.holds(claims.names[sentence.template], sentence):
                    yield claims.name, f"{option.move}: {reason}", game.view(game.to_move)


@every_form
def test_every_claim_and_figure_is_true(form):
    assert list(false_claims(decisions(form))) == []


@every_form
def test_a_worse_move_has_words_of_its_own_and_an_equal_one_is_called_so(form):
    mistakes = 0
    for game, options, reasons in decisions(form):
        in_points = game.kind == "solitaire"
        for option, reason in zip(options[1:], reasons[1:], strict=True):
            said = str(reason)
            assert len(sentences(reason)) <= 3
            assert len(said) <= LONGEST, said
            if is_worse(option, options[0], in_points=in_points):
                mistakes += 1
                assert str(sentences(reason)[0]) not in str(reasons[0])
                assert "as good" not in said
                assert None not in (reason.idea, reasons[0].idea), said
            else:
                assert any(each in said for each in ("as good", "much the same", "win")), said
    assert mistakes > 20


def test_every_idea_of_cribbage_comes_up():
    found = {r.idea for form in GAMES for _, _, reasons in decisions(form) for r in reasons}
    ideas = list(Idea)
    assert found - {None} == set(ideas[ideas.index(Idea.KEEPING_POINTS) :])


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (played(kept("4S 4C 7C TD", "4H"), "4S 4H"), "pegs only"),
        (
            played(kept_of_five("KC KD JC JD", "QC QD TC TD", "2C 4D 5H 8S"), "KC QC 2C"),
            "Nobody else can play",
        ),
        (dealt("JC JH 4H 5H 6D 2H"), "more of its suit are unseen"),
        (dealt("2H 4H 8H QH QS KC"), "breaks up a flush"),
        (dealt("AS 2S 5S 6S KC KH", scores=(100, 109)), "a starter of that suit adds a point"),
    ],
)
def test_rarer_reasons_are_true(game, words):
    coach, view = coach_of("cribbage"), game.view(game.to_move)
    options = coach.options(view, Event(), 1)
    reasons = [coach.reason(view, each, options) for each in options]
    assert any(words in str(each) for each in reasons), reasons
    assert list(false_claims([(game, options, reasons)])) == []


def test_a_false_figure_is_caught():
    game = played(kept("KC", "5H 7S TD JC"), "KC")
    options = coach_of("cribbage").options(game.view(1), Event(), 1)
    claims = PlayClaims(game, options[0], options)
    scores, *_ = sentences(coach_of("cribbage").reason(game.view(1), options[0], options))
    assert claims.holds("SCORES", scores)
    scores.details["points"] = 3
    assert not claims.holds("SCORES", scores)


def reasons_by_move(view):
    return {str(each.move): str(each.reason) for each in advise(view)}


def test_a_ten_on_an_eight_offers_a_run_when_they_are_near_home():
    game = played(kept("8D", "TH 5D KS TD", "2C", scores=(109, 107)), "8D")
    said = reasons_by_move(game.view(1))
    assert next(iter(said)) == "play KS"
    assert said["play TH"].startswith("The ten lets them make a run with a nine.")
    assert "need only 12" in said["play TH"]


def test_a_card_that_they_did_not_score_with_is_given_as_the_clue():
    game = played(kept("9C JD 6C 7S", "KC 2C 7D 8H", "AH", scores=(109, 97)), "9C KC JD 2C")
    best = advise(game.view(0))[0]
    assert str(best.move) == "play 6C"
    assert "With a six they could have made fifteen earlier, and they did not." in str(best.reason)


def test_a_trap_that_either_card_sets_is_not_the_cause():
    said = reasons_by_move(kept("7S 8D 8H JH", "2C 3C 4D KS", "TD", scores=(37, 33)).view(0))
    assert "you have a third for 6" in said["play 8D"]
    assert not any("a pair for 2" in said[each] for each in ("play 8D", "play 7S"))


def test_cards_that_differ_by_a_trifle_are_given_no_cause():
    game = played(kept("3H TS JC QH", "KH 2C 7D 8D", "AD", scores=(69, 76)), "3H KH")
    for said in reasons_by_move(game.view(0)).values():
        assert "hardly matters" in said or "much the same" in said


def test_a_hand_that_is_sure_to_go_out_is_called_so():
    best = advise(hands.cribbage_hand("AH 2C 6D 7D 8H KS", (114, 110), dealing=True))[0]
    assert str(best.reason).startswith(
        "You need only 7. Keeping 2-6-7-8 counts at least 7 whatever the starter"
    )


def test_passing_up_points_is_explained():
    best = advise(played(kept("KC", "5H 2C 7S 9D"), "KC").view(1))[0]
    assert str(best.move) == "play 9D"
    assert str(best.reason).startswith("Pass up the 2 points that the five would peg.")


def test_a_fifteen_that_ends_the_game_is_no_bait():
    game = played(kept("4D", "2H 5S 5D 6C", "KC", scores=(119, 119)), "4D")
    best, *others = advise(game.view(1))
    assert best.idea is Idea.PEGGING_OUT
    for each in (best, *others):
        assert "pair it" not in str(each.reason)
        assert "They need only 2" in str(each.reason)
        assert "peg out with" in str(each.reason)


def test_a_crib_that_will_not_be_counted_is_not_praised():
    game = dealt("", "2H 5S 5D 5C 9H JD", scores=(120, 119))
    best = advise(game.play(game.legal_moves()[0]).view(1))[0]
    assert "your crib will hardly ever be counted: keep the cards that peg" in str(best.reason)
    assert best.idea is Idea.KEEPING_PEGGERS


def test_a_third_card_is_no_risk_to_one_who_holds_the_fourth():
    game = played(kept("KS 5C 5H TH", "5S 2C 7D 8D", "9C", scores=(106, 98)), "KS 5S")
    said = reasons_by_move(game.view(0))["play 5C"]
    assert "you have the fourth for 12" in said
    assert "risk" not in said


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (kept("2H 3C JD JH", "6C 7C 9D KS", "5S", scores=(24, 36)), "JD", "a third for 6"),
        (kept("AS 7D 7H 8C", "2C 3C 9D KS", "5C", scores=(115, 115)), "7D", "win the game at once"),
        (kept("2S 6C 6D 9D", "3C 7C 8D KS", "6H"), "2S", "misses a trap"),
        (kept("3S 7S 8S TS", "2C 6C 9D KS", "JS", scores=(17, 19)), "8S", "fifteen with a seven"),
        (kept("4H 5D 6S TH", "2C 7C 9D KS", "9S", scores=(120, 100)), "5D", "any card should win"),
        (
            played(kept_of_five("KH 4H 9S", "8C 2D 3D", starter="QC"), "KH 8C"),
            "4H",
            "makes 22 rather than 27, so they are more likely to play before your nine can make 31",
        ),
        (
            played(kept("4C 5S 8D 9D", "JC 2H 5H QS", "KH", scores=(116, 115)), "4C JC 5S"),
            "5H",
            "They could answer with a five and peg out",
        ),
    ],
)
def test_a_card_is_told_what_a_teacher_would_say_first(game, move, words):
    coach, view = coach_of("cribbage"), game.view(game.to_move)
    options = coach.options(view, Event(), EFFORT)
    reasons = [coach.reason(view, each, options) for each in options]
    said = {str(each.move): str(why) for each, why in zip(options, reasons, strict=True)}
    assert words in said[f"play {move}"]
    assert list(false_claims([(game, options, reasons)])) == []


@pytest.mark.parametrize(
    ("game", "move", "words"),
    [
        (kept("6H 7S JS KD", "2C 3C 9D KS", "8H"), "play 6H", "on the six, you cannot hit back"),
        (
            played(kept("QS JD 5S 6H", "QD 3C 9D KS", "QH", scores=(80, 73)), "QS QD JD 3C"),
            "play 6H",
            "The six is poorer bait",
        ),
        (
            played(kept("KH JH 5C 2D", "TD 9S 6H 8C", "3C"), "KH TD JH 9S 5C"),
            "play 6H",
            "The six lets them make a run with a four or a seven",
        ),
        (
            played(kept("QC KC 7C 9D", "QD KS TH JH", "TC"), "QC QD KC KS 7C"),
            "play JH",
            "more likely than the ten to pair one of their cards",
        ),
        (
            played(
                kept_of_five(
                    "7H 5H 6C", "7C 6H 9D 3H JC", starter="2H", scores=(26, 12), target=61
                ),
                "7H 7C 5H",
            ),
            "play 9D",
            "The six pegs 3 now, but they could answer it with a four or a six for 4",
        ),
        (
            kept_of_five(
                "2C 2D 2S 6C", "3C 7D 9H KS", "4D 8S TH QC", starter="3S", scores=(53, 41, 68)
            ),
            "play 2S",
            "breaks up your three of a kind",
        ),
        (
            hands.cribbage_hand("2H 7S 9H TS QC QH", (28, 43), dealing=True),
            "discard QC QH",
            "The Q-Q scores its 2 points either way",
        ),
        (
            dealt_five("3C 7D 9H KS QD", "2C 2S 4D 4S 5S", scores=(3, 7)).play("discard KS QD"),
            "discard 2C 2S",
            "the better hand, 2-4-5 (a flush)",
        ),
    ],
)
def test_the_cause_given_is_one_that_the_other_move_lacks(game, move, words):
    view = game.view(game.to_move) if isinstance(game, Game) else game
    assert words in reasons_by_move(view)[move]


def test_nobody_is_told_to_peg_out_who_cannot():
    game = kept_of_five("7C 5C KD", "3C 3D 9H", starter="8S", scores=(55, 56))
    for said in reasons_by_move(played(game, "7C 3C 5C").view(1)).values():
        assert "try to peg" not in said


def test_a_need_of_one_is_not_called_points():
    said = reasons_by_move(hands.cribbage_hand("2S 4H 8D TH QS KC", (120, 107), dealing=False))
    assert any("up to 1:" in each for each in said.values())
    assert not any(" 1 points" in each for each in said.values())


def test_a_hand_that_is_enough_to_go_out_sets_no_trap_that_cannot_win():
    said = reasons_by_move(kept("5S JC KC KH", "2C 3C 7D 8S", "3S", scores=(113, 117)).view(0))
    assert "a third" not in said["play KC"]
    assert "only their pegging can beat you" in said["play KC"]


def test_in_a_lost_game_the_hint_is_still_the_sound_card():
    game = played(kept("9C 7H 8D 9H", "6D 2C KD QD", "4S", scores=(100, 117)), "9C 6D")
    said = reasons_by_move(game.view(0))
    assert next(iter(said)) == "play 9H"
    assert "the nine is the sounder play" in said["play 7H"]


def test_in_a_lost_game_a_double_run_is_still_worth_keeping():
    said = reasons_by_move(hands.cribbage_hand("AS 2H TS JC QH QS", (80, 116), dealing=False))
    assert "double run" in said["discard AS 2H"]
    assert "the A-2 is the sounder throw" in said["discard 2H QH"]


def test_a_solitaire_mistake_gives_both_hands_and_the_difference():
    advice = advise(hands.solitaire_hand("2H 3S 8D 8C TH QS"))
    mine = next(each for each in advice if str(each.move) == "discard 2H 8D")
    assert str(mine.reason).startswith(
        "This keeps 3-8-10-Q, no points before the starter, where 2-3-10-Q has 4 with two fifteens."
    )
    assert str(mine.reason).endswith(f"costs about {mine.cost:.1f} points.")


@pytest.mark.parametrize("dealing", [True, False])
def test_advice_on_ranks_says_nothing_of_the_stand_in_suits(dealing):
    one, other = (
        [str(each.reason) for each in consider_ranks(view, Event()).advice]
        for text in ("2H 4H 6H 8H JH KH", "2C 4D 6H 8S JC KD")
        for view in [hands.cribbage_hand(text, (0, 0), dealing=dealing)]
    )
    assert one == other
    assert not any(word in each for each in one for word in ("flush", "nobs", "suit", "heart"))


def test_a_claim_is_told_its_true_count():
    game = new_game("cribbage", seed=3, options={"muggins": True})
    while game.legal_moves()[0].verb != "peg":
        game = game.play(game.legal_moves()[0])
    view = game.view(game.to_move)
    true = count(view.table.to_be_counted, view.table.starter).total
    for each in advise(view):
        wrong = "" if each.move.points == true else f", not {each.move.points}"
        assert str(each.reason) == f"These cards count {true}{wrong}."
