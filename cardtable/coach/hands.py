"""A hand from the kitchen table, set up as a view that the coach can advise on."""

from collections.abc import Callable
from typing import NamedTuple

from cardtable.rules.cards import DECK, JOKER, Cards, read_cards, without, write_cards
from cardtable.rules.cribbage.counting import Count, Kind, count_cards
from cardtable.rules.euchre.moves import Pass
from cardtable.rules.euchre.public import TRICKS
from cardtable.rules.euchre.trumps import deck_of
from cardtable.rules.game import NOT_IN_DECK, new_game
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.ruleset import Options
from cardtable.rules.view import View

SIX_CARDS = QT_TRANSLATE_NOOP("Reason", "A cribbage hand is six cards. So far: {found}.")
FIVE_AND_ONE = QT_TRANSLATE_NOOP(
    "Reason", "Give the five cards of the hand, and then the turned card. So far: {found}."
)
SUITS_NEEDED = QT_TRANSLATE_NOOP("Reason", "Euchre needs the suit of each card, as in JS or J♠.")
JOKER_UP = QT_TRANSLATE_NOOP(
    "Reason", "With the joker turned up, the dealer calls without looking."
)
USUAL_TARGET = 121
_EUCHRE_SEATS = 4  # Analyse knows only the usual game.
_COUNTED = 4


def _six(text: str | Cards, deck: Cards, wrong_size: str) -> tuple[Cards, Cards]:
    """Six cards of the deck, and the rest of it. Raises Refusal."""
    cards = read_cards(text)
    if strays := without(cards, deck):
        raise Refusal(NOT_IN_DECK, card=strays[0])
    if len(cards) != 6:
        raise Refusal(wrong_size, found=len(cards))
    return cards, without(deck, cards)


def solitaire_hand(text: str | Cards) -> View:
    hand, rest = _six(text, DECK, SIX_CARDS)
    deal = write_cards((*hand[:3], *rest[:2], *hand[3:], rest[2]))
    return new_game("solitaire", seed=0, deals=[deal]).play("deal").view(0)


def cribbage_hand(
    text: str | Cards, scores: tuple[int, int], *, dealing: bool, target: int = USUAL_TARGET
) -> View:
    hand, rest = _six(text, DECK, SIX_CARDS)
    options = {"first_dealer": 0 if dealing else 1, "target": target}
    deal = write_cards(hand + rest[:7])
    game = new_game("cribbage", seed=0, options=options, deals=[deal], scores=scores).play("deal")
    return (game.play(game.legal_moves()[0]) if dealing else game).view(0)


def euchre_hand(
    text: str | Cards, scores: tuple[int, int], dealer: int, house: Options, *, second_round: bool
) -> View:
    """At seat 0's turn to bid, everyone before having passed."""
    cards, rest = _six(text, deck_of(benny=bool(house.get("benny"))), FIVE_AND_ONE)
    if cards[-1] == JOKER:
        raise Refusal(JOKER_UP)
    others = (_EUCHRE_SEATS - 1) * TRICKS
    deal = write_cards((*cards[:TRICKS], *rest[:others], cards[-1], *rest[others:]))
    options = {**house, "first_dealer": dealer}
    game = new_game("euchre", seed=0, options=options, deals=[deal], scores=scores).play("deal")
    for _ in range(_EUCHRE_SEATS * second_round + _EUCHRE_SEATS - 1 - dealer):
        game = game.play(Pass())
    return game.view(0)


def count_of(cards: Cards, *, is_crib: bool, has_suits: bool) -> Count:
    """Of four cards, and then any starter. Raises Refusal."""
    if strays := without(cards, DECK):
        raise Refusal(NOT_IN_DECK, card=strays[0])
    count = count_cards(cards[:_COUNTED], next(iter(cards[_COUNTED:]), None), crib=is_crib)
    by_suit = () if has_suits else (Kind.FLUSH, Kind.NOBS)
    parts = tuple(each for each in count.formations if each.kind not in by_suit)
    return Count(sum(each.points for each in parts), parts)


class Situation(NamedTuple):
    """What is asked about, from the asker's seat. `dealer` counts from them, clockwise."""

    cards: Cards
    scores: tuple[int, int]
    dealer: int
    options: Options
    is_second_round: bool


class HandForm(NamedTuple):
    """What Analyse asks for one kind of game. Its words are English templates."""

    set_up: Callable[[Situation], View]
    instructions: str
    dealers: tuple[str, ...] = ()
    without_suits: str = ""  # what is then left out; empty if suits are needed
    has_second_round: bool = False
    usual_target: int = 0  # where the rules last chosen are not used
    counts: bool = False  # four cards and a starter
    counts_four: bool = False  # with no starter, if their suits are given

    def is_a_count(self, cards: int, *, has_suits: bool) -> bool:
        if cards == _COUNTED:
            return self.counts_four and has_suits
        return self.counts and cards == _COUNTED + 1


_SIX = QT_TRANSLATE_NOOP(
    "Reason",
    "Click or type six cards, as in 5H 5S 10D JC QH 2C. To count, give four and the starter.",
)
NO_FLUSH = QT_TRANSLATE_NOOP("Reason", "No suits were given, so no flush or nobs is counted.")
_YOU = QT_TRANSLATE_NOOP("Reason", "You")

FORMS = {
    "solitaire": HandForm(
        lambda asked: solitaire_hand(asked.cards),
        _SIX,
        without_suits=NO_FLUSH,
        counts=True,
        counts_four=True,
    ),
    "cribbage": HandForm(
        lambda asked: cribbage_hand(
            asked.cards,
            asked.scores,
            dealing=asked.dealer == 0,
            target=int(asked.options["target"] or 0),
        ),
        _SIX,
        (_YOU, QT_TRANSLATE_NOOP("Reason", "Your opponent")),
        QT_TRANSLATE_NOOP(
            "Reason",
            "No suits were given, so no flush or nobs is counted, and the scores are not used.",
        ),
        usual_target=USUAL_TARGET,
        counts=True,
    ),
    "euchre": HandForm(
        lambda asked: euchre_hand(
            asked.cards,
            asked.scores,
            asked.dealer,
            asked.options,
            second_round=asked.is_second_round,
        ),
        QT_TRANSLATE_NOOP(
            "Reason",
            "Click or type your five cards and then the turned card, as in JH JD AH 10S 9C KH.",
        ),
        (
            _YOU,
            QT_TRANSLATE_NOOP("Reason", "On your left"),
            QT_TRANSLATE_NOOP("Reason", "Your partner"),
            QT_TRANSLATE_NOOP("Reason", "On your right"),
        ),
        has_second_round=True,
    ),
}
