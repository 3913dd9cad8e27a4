"""Each Euchre reason is checked against the real cards, and against the figures that it cites."""

import re
from random import Random
from threading import Event

import pytest

from cardtable import new_game
from cardtable.coach.advice import EFFORT, coach_of, is_worse
from cardtable.coach.euchre_reasons import (
    bids,
    cards,
    following,
    keeping,
    leading,
    loners,
    outcomes,
    passing,
    side_leads,
    ties,
)
from cardtable.coach.euchre_reasons.contrasts import Contrast, often
from cardtable.coach.ideas import Idea
from cardtable.coach.lessons import LESSONS
from cardtable.players.options import Option
from cardtable.rules.cards import Bower, Card, Rank, Suit
from cardtable.rules.euchre.trumps import deck_of
from cardtable.rules.game import play_all, position_of
from cardtable.rules.moves import cards_of
from tests.coach import euchre_bid_claims as bid_claims
from tests.coach import euchre_claims as claims
from tests.coach.sight import Sight, is_bower, rank_in, suit_in
from tools import reasons as sampler
from tools.stress.mixes import random_options

COACH = coach_of("euchre")
FEWEST_HANDS, MOST_HANDS = 250, 1500
STICK = {"stick_the_dealer": True, "must_hold_suit": "none"}
FIGURES = ("points", "euchred", "euchres", "march", "making", "marched", "loner", "trick")
MODULES = {
    keeping: claims.KEEPING,
    following: claims.FOLLOWING,
    leading: claims.LEADING,
    side_leads: claims.SIDE_LEADS,
    cards: claims.CARDS,
    ties: claims.TIES,
    bids: bid_claims.BIDS,
    passing: bid_claims.PASSING,
    loners: bid_claims.LONERS,
}
NUMBERS = {"no": 0, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def sentences_of(module, name):
    """Each template, and whether it is said of the better move, the worse or either."""
    found = getattr(module, name)
    return (
        {found.praise: True, found.fault: False} if isinstance(found, Contrast) else {found: None}
    )


CHECKS = {
    template: (name, check, side)
    for module, checks in MODULES.items()
    for name, check in checks.items()
    for template, side in sentences_of(module, name).items()
}
CONSEQUENCES = [each for each in vars(outcomes).values() if isinstance(each, outcomes.Consequence)]


class Details:
    """A sentence's details, with the two options that it is taken to compare."""

    def __init__(self, sentence, high, low, options):
        given = sentence.details.items()
        vars(self).update({key: v.card if isinstance(v, Bower) else v for key, v in given})
        self.high, self.low = high, low
        self.good = [each for each in options if not is_worse(each, options[0])]
        self.good_cards = {card for each in self.good for card in cards_of(each.move)}
        by_verb = {each.move.verb: each.figures for each in options}
        self.alone, self.together = by_verb.get("alone"), by_verb.get("together")

    def gap(self, figure):
        return self.high.figures[figure] - self.low.figures[figure]

    def is_about(self, share, detail="often"):
        words = str(getattr(self, detail))
        if words == "less than one time in 20":
            return share < 0.05
        if small := re.fullmatch(r"about one time in (\d+)", words):
            return abs(share * int(small[1]) - 1) <= 0.25
        times = {"about half the time": 5, "almost every time": 10}.get(words)
        times = times or int(re.fullmatch(r"about ([3-9]) times in 10", words)[1])
        return abs(10 * share - times) <= 0.5 + 1e-9


def describes(words, hand, suit):
    """Whether the words for a hand are true of it, as read back from the English."""
    trumps = [card for card in hand if suit_in(card, suit) is suit]
    aces = sum(card.rank is Rank.ACE for card in hand if card not in trumps)
    said = {
        noun: NUMBERS[n]
        for n, noun in re.findall(r"\b(\w+) (?<!other )(trump|ace)s?\b(?! of)", words)
    }
    said |= {"trump": 2} if "no other trump" in words else {}
    ranks = {rank_in(card, suit) for card in trumps}
    return (
        said.get("trump", 0) == min(5, len(trumps))
        and said.get("ace", 0) == max(0, min(aces, 5 - len(trumps)))
        and (9 in ranks) == bool(re.search("right bower|both bowers", words))
        and (8 in ranks) == bool(re.search("left bower|both bowers", words))
        and (10 in ranks) == ("joker" in words)
    )


def outcome_holds(p, sentence, d):
    (said,) = (each for each in CONSEQUENCES if sentence.template in (each.gain, each.loss))
    is_wanted = said.figure in ("march", "euchres")
    shares = [str(round(100 * each.figures[said.figure])) for each in (d.high, d.low)]
    cited = re.findall(r"(\d+)%", str(sentence))
    return (
        (said.figure in ("euchres", "marched")) == p.defending
        and d.gap(said.figure) * (1 if is_wanted else -1) > 0
        and (
            cited == shares
            if cited
            else sentence.template == said.gain or abs(d.gap(said.figure)) < 0.05
        )
    )


def holds(p, sentence, d, *, of_better):
    if sentence.template not in CHECKS:
        return outcome_holds(p, sentence, d)
    _, check, side = CHECKS[sentence.template]
    details = sentence.details
    for key, option in (("better", d.high), ("worse", d.low)):
        if key in details and (getattr(d, key),) != cards_of(option.move):
            return False
    if "holding" in details:
        suit = p.trump or d.suit
        if not describes(str(d.holding), p.hand, suit):
            return False
        if "lesser" in details and not describes(str(d.lesser), p.hand, d.other):
            return False
    if "turned" in details:
        made = {getattr(each.move, "suit", d.turned) for each in (d.high, d.low)}
        if (d.card, d.turned) != (p.table.turned, p.table.turned.suit) or d.suit not in made:
            return False
    if "{ally}" in sentence.template and ("partner" in str(d.ally)) != (p.house.players == 4):
        return False
    try:
        return side in (None, of_better) and check(p, d)
    except AttributeError:  # this pair of moves is not of the kind that the sentence compares
        return False


def parts(reason):
    return list(reason.details.values()) if reason.template.startswith("{part") else [reason]


def credits_a_spare_card(p, reason):
    """One trick stops a march, so a card kept to win after one's own winner cannot help."""
    if not re.search("stop them taking|Their chance of all five", str(reason)):
        return False
    kept = (
        each.details["worse"]
        for each in parts(reason)
        if re.search("later trick|win later|may win too|won after|long shot|its turn", str(each))
        and not p.is_trump(getattr(each.details["worse"], "card", each.details["worse"]))
    )
    return any(
        p.outranks(high, card) and not p.above(high)
        for card in kept
        if p.phase == "DISCARD" or (p.table.led and not p.takes(card))
        for high in p.hand
    )


def check_position(game, options):
    """Returns the names of the claims that were made."""
    p, view, best = Sight(game), game.view(game.to_move), options[0]
    told = {each.move: COACH.reason(view, each, options) for each in options}
    for option in options:
        reason, is_mistake = told[option.move], is_worse(option, best)
        words, where = str(reason), (str(option.move), str(reason), game.options, game.deals[-1])
        others = [each for each in options if each is not option] or [option]
        is_faulted = is_mistake or parts(reason)[-1].template in REPROOFS
        pairs = [(best, option)] if is_mistake else [(option, each) for each in others]
        pairs = [(each, option) for each in others] if is_faulted > is_mistake else pairs
        assert any(
            all(
                holds(p, each, Details(each, *pair, options), of_better=not is_faulted)
                for each in parts(reason)
            )
            for pair in pairs
        ), (*where, [*map(str, game.moves)][-30:])
        assert not credits_a_spare_card(p, reason), where
        assert not re.search(f"({CONCEDES}).*our chance of all five", words), where
        assert re.fullmatch(r"([A-Z][^.]+\. ?){1,3}", words), where
        assert not re.search(r"\ba (8|11|18)\d?%|None|only no ", words), where
        assert p.house.has_partners or "partner" not in words, where
        assert p.trump is not Suit.NONE or not re.search("bower|(?<!no )trump", words), where
        for each in parts(reason) if p.trump else ():
            named = [v for v in each.details.values() if isinstance(v, Card)]
            assert not any(is_bower(card, p.trump) for card in named), where
        if "as good as another" in words:
            assert not any(is_worse(each, best) for each in options), where
        if is_mistake:
            assert reason.idea and told[best.move].idea, where
            assert not {*map(str, parts(reason))} & {*map(str, parts(told[best.move]))}, where
        elif option is not best:
            assert re.search(AS_GOOD, words), where
    return {CHECKS[s.template][0] for r in told.values() for s in parts(r) if s.template in CHECKS}


REPROOFS = (cards.COSTS_LITTLE, cards.SOUNDER, bids.SOUNDER_BID)
CONCEDES = "even if|takes it|this trick go|lead back|give up the lead|cost (them|an opponent)"
AS_GOOD = (
    "as good|as well|the same|equals|(little|much) to choose|"
    "(not|hardly) matter|(any|either) card will do|costs (very )?little|seldom makes a difference"
)


def made_up(game, chance):
    """Options in any order and with any figures: a claim must hold whatever the search finds."""
    value, options, figures, moves = (
        chance.choice((0.9, 0.9, 0.9, 0.99, 0.01)),
        [],
        {},
        game.legal_moves(),
    )
    is_flat = chance.random() < 0.2 or position_of(game).table.is_blind_call
    is_foregone = is_flat and chance.random() < 0.3
    for move in chance.sample(moves, len(moves)):
        if not (is_flat and figures):
            figures = {
                name: chance.random() ** chance.choice((0.1, 1, 1, 3, 20)) for name in FIGURES
            }
            figures["euchred"] *= figures["making"] if move.verb == "pass" else 1
        if is_foregone:
            figures |= dict.fromkeys(("euchred", "euchres", "march", "marched"), 0)
            figures["euchres"] = float(game.seed % 2)
        options.append(Option(move, value, 0, figures))
        value -= 0 if is_flat or chance.random() < 0.2 else chance.uniform(0.01, 0.1)
    return options


def positions(hands):
    """Of single hands played at random, under any rules, at any score or last in a round."""
    for seed in range(hands):
        chance = Random(seed)
        options = random_options("euchre", chance)
        scores = [chance.randrange(options["target"]) for _ in range(2 + (options["players"] == 3))]
        game = new_game("euchre", seed=seed, options=options, scores=scores).play("deal")
        while options["hands"] and not seed % 10 and position_of(game).table.hands_scored < 7:
            game = game.play(chance.choice(game.legal_moves()))
        if game.legal_moves()[0].verb == "deal":
            game = game.play("deal")
        while not game.is_over and (moves := game.legal_moves())[0].verb != "deal":
            yield game, chance
            usual = [move for move in moves if move.verb in ("pass", "together")]
            game = game.play(chance.choice(usual if usual and chance.random() < 0.5 else moves))


@pytest.mark.timeout(120)
def test_every_claim_is_true_of_its_position():
    unseen = {name for name, _, _ in CHECKS.values()}
    for game, chance in positions(MOST_HANDS):
        unseen -= check_position(game, made_up(game, chance))
        if not unseen and game.seed >= FEWEST_HANDS:
            break
    assert unseen == set()


def test_every_contrast_has_a_check():
    for module in MODULES:
        contrasts = (each for each in vars(module).values() if isinstance(each, Contrast))
        assert all(each.praise in CHECKS and each.fault in CHECKS for each in contrasts)


def searched(game, effort=EFFORT):
    return COACH.options(game.view(game.to_move), Event(), effort)


@pytest.mark.timeout(120)
def test_the_claims_hold_with_the_real_search_in_real_games():
    for number in range(25):
        game = sampler.position("euchre", 0, number)
        assert check_position(game, searched(game, 1))


def told(game):
    """Each move's reason, best first, once every claim in them has been checked."""
    options, view = searched(game), game.view(game.to_move)
    check_position(game, options)
    return {str(each.move): COACH.reason(view, each, options) for each in options}


def dealt(hand, turned, dealer, moves="", scores=(0, 0), **rules):
    rest = [str(card) for card in deck_of(benny=False) if str(card) not in f"{hand} {turned}"]
    deal = " ".join([hand, *rest[:15], turned, *rest[15:]])
    options = {"first_dealer": dealer, **STICK, **rules}
    game = new_game("euchre", seed=0, options=options, deals=[deal], scores=scores)
    return play_all(game, ["deal", *moves.split()])


def test_a_donation_is_called_one():
    reasons = told(dealt("9H TH QD 9C TD", "JS", 3, scores=(6, 3), target=7))
    assert list(reasons) == ["order", "pass"]
    for reason in reasons.values():
        assert reason.idea is Idea.DONATING
        assert "a loner that would win them the game" in str(reason)


def test_next_is_called_next():
    move, reason = next(iter(told(dealt("KS TH 9D TC TD", "QH", 3, "pass " * 4)).items()))
    assert (move, reason.idea) == ("call D", Idea.NEXT)
    assert "probably has no bower in diamonds" in str(reason)
    assert "passing" in str(reason)


def test_a_loner_is_worth_waiting_for_in_next():
    reasons = told(dealt("JD JH KD AC 9H", "QD", 3, scores=(4, 2)))
    assert list(reasons) == ["pass", "order"]
    for reason in reasons.values():
        assert re.search("in next, hearts.*alone.*all five", str(reason))


def test_a_trump_is_not_led_to_draw_only_partners():
    deal = "JH JD AH KH 9C KS TS QC TD 9D 9S TH QS QD KD AS JC JS KC AD 9H TC AC QH"
    game = new_game("euchre", seed=0, options={"first_dealer": 2, **STICK}, deals=[deal])
    plays = (f"play {card}" for card in ["AS", "KH", "TS", "QS", "JH", "9D", "9H", "JS"])
    game = play_all(game, ["deal", "pass", "order", "together", "discard 9S", *plays])
    assert str(told(game)["play JD"]).startswith(
        "The other side is out of trumps, so the left bower would only draw any that your partner"
    )


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0.03, "less than one time in 20"),
        (0.15, "about one time in 7"),
        (0.3, "about 3 times in 10"),
    ],
)
def test_a_small_chance_is_not_rounded_to_tenths(share, words):
    assert str(often(share)) == words


def test_a_sure_point_at_nine_all_is_not_called_being_far_ahead():
    game = dealt("JS AS KS QS AC", "TS", 3, "order together", scores=(9, 9))
    game = game.play(game.legal_moves()[0])
    assert all("the point that wins the game" in str(each) for each in told(game).values())


@pytest.mark.parametrize("move", ["pass", "order"])
def test_a_hopeless_bid_in_a_game_that_is_won_is_no_close_call(move):
    game = dealt("AS KS KH TH JC", "TD", 3, scores=(9, 0))
    figures = dict.fromkeys(FIGURES, 0.0)
    results = {"pass": {"points": -0.5}, "order": {"points": -1.5, "euchred": 0.8}}
    moves = {str(each): each for each in game.legal_moves()}
    options = {name: Option(moves[name], 1, 0, figures | results[name]) for name in results}
    words = str(COACH.reason(game.view(0), options[move], [*options.values()]))
    assert "very hard to lose" in words
    assert "close call" not in words
    assert ("passing would be better" in words) == (move == "order")


def test_a_discard_that_makes_a_void_says_so():
    game = dealt("JC 9S 9H AC QD", "QS", 0, "pass pass pass order together")
    assert "no diamonds" in str(told(game)["discard QD"])


def test_two_aces_are_two_aces():
    assert "two aces outside" in str(told(dealt("JH JD KH AS AC", "9H", 3))["order"])


def test_the_first_lesson_makes_the_moves_that_hint_gives():
    game = LESSONS["euchre"].start()
    for move in LESSONS["euchre"].moves():
        if game.to_move == 0 and len(game.legal_moves()) > 1:
            options = searched(game)
            (taught,) = (each for each in options if each.move == move)
            assert taught is options[0] or (
                move.verb == "play" and not is_worse(taught, options[0])
            )
        game = game.play(move)


@pytest.mark.parametrize("kind", sampler.DESCRIBERS)
def test_a_sample_for_reading_is_the_same_from_its_cache(kind, tmp_path, capsys):
    arguments = [kind, "--count", "2", "--seed", "5", "--cache", str(tmp_path / "searches")]
    sampler.main(arguments)
    first = capsys.readouterr().out
    sampler.main(arguments)
    assert capsys.readouterr().out == first
    assert re.fullmatch(r"#1 .*Hand: .*\n  1a .*\(best\).*\n  1b .*", first, re.DOTALL)
