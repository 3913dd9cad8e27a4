"""A position from the kitchen table, as someone tells it."""

from typing import NamedTuple

from cardtable.coach.reasons import PARTNER, Reason
from cardtable.rules.cards import Card, Cards, Suit
from cardtable.rules.game import Game, sides_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.ruleset import Options

ASKER = 0  # the seat of whoever is asking

NEXT_TO_PLAY = QT_TRANSLATE_NOOP("Reason", "Next to play is {who}. Add the card that they played.")
NOT_YOURS = QT_TRANSLATE_NOOP(
    "Reason",
    "It was your turn, but the {card} is not in your hand. Check the dealer and the order of play.",
)
NOT_THEIRS = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} is your card, but next to play was {who}. Check the dealer and the order of play.",
)
NOTHING_LEFT = QT_TRANSLATE_NOOP(
    "Reason", "You have no card left to play. Take back some of the cards played."
)
_OPPONENT = QT_TRANSLATE_NOOP("Reason", "your opponent")
_LEFT = QT_TRANSLATE_NOOP("Reason", "the player on your left")
_RIGHT = QT_TRANSLATE_NOOP("Reason", "the player on your right")
_OTHERS = {2: (_OPPONENT,), 3: (_LEFT, _RIGHT), 4: (_LEFT, PARTNER, _RIGHT)}


class Situation(NamedTuple):
    """A situation is what someone remembers of a hand. Seats count clockwise from theirs."""

    options: Options
    hand: Cards  # with any cards that they have already played
    turned: Card | None = None  # or the starter
    played: Cards = ()  # by everyone, in order
    scores: tuple[int, ...] = (0, 0)  # by side, at the moment asked about
    dealer: int = ASKER
    maker: int = ASKER
    trump: Suit | None = None  # None is the suit of the turned card
    is_alone: bool = False
    hand_number: int = 1  # in a league round
    has_suits: bool = True  # otherwise the suits are stand-ins


class SetUp(NamedTuple):
    """A game that has come to the asker's choice, and what had to be assumed to get there."""

    game: Game
    assumed: tuple[Reason, ...] = ()


class Incomplete(Refusal):
    """Nothing is wrong so far, but more must be told."""


def as_seen_from(seat: int, game: Game, scores: tuple[int, ...], dealer: int) -> Situation:
    """The seat's hand, with the scores and the dealer counted from its place."""
    sides = sides_of(game)
    scores = scores[sides[seat] :] + scores[: sides[seat]]
    hand = game.view(seat).hand
    return Situation(game.options, hand, scores=scores, dealer=(dealer - seat) % len(sides))


def who_sits_at(seat: int, players: int) -> Reason:
    """Any seat but the asker's, for the middle of a sentence."""
    return Reason(_OTHERS[players][seat - 1])
