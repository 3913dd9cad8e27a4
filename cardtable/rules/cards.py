"""Cards, and how they are written."""

import re
from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal, excerpt
from cardtable.rules.spelling import SUIT_OF_SYMBOL, Written, scan, vocabulary
from cardtable.rules.values import frozen

NOT_CARDS = QT_TRANSLATE_NOOP("Reason", "{text} cannot be read as cards.")
NO_SUITS = QT_TRANSLATE_NOOP(
    "Reason", "The suits are missing from {text}. Give each card its suit, as in 5S or 5♠."
)
NO_SUIT = QT_TRANSLATE_NOOP("Reason", "The suit is missing from {text}.")
NO_RANK = QT_TRANSLATE_NOOP("Reason", "The rank is missing from {text}.")
TWICE = QT_TRANSLATE_NOOP("Reason", "The same card appears twice: {card}.")

# The joker, JK, has a rank and a suit of its own.
_RANK_LETTERS, _SUIT_LETTERS = "A23456789TJQKJ", "CDHSK"


class Suit(IntEnum):
    CLUBS = 1
    DIAMONDS = 2
    HEARTS = 3
    SPADES = 4
    NONE = 5  # the joker's, and trump in a hand that has none

    def __str__(self) -> str:
        return "no trump" if self is Suit.NONE else self.name.lower()

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14


class Card(NamedTuple):
    """Cards sort by rank, then suit."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank - 1] + _SUIT_LETTERS[self.suit - 1]

    def __repr__(self) -> str:
        return str(self)


@frozen
class Bower:
    """A bower is a jack of trump's colour, which players call by that name."""

    card: Card
    is_right: bool

    def __str__(self) -> str:
        return "right bower" if self.is_right else "left bower"


Cards = tuple[Card, ...]

SUITS = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
JOKER = Card(Rank.JOKER, Suit.NONE)
DECK_RANKS: tuple[Rank, ...] = tuple(rank for rank in Rank if rank is not Rank.JOKER)
DECK: Cards = tuple(Card(rank, suit) for rank in DECK_RANKS for suit in SUITS)

_BY_NAME = {str(card): card for card in (*DECK, JOKER)}
# Mail and phones add a variation selector after a suit symbol.
_SPELLINGS = str.maketrans({**SUIT_OF_SYMBOL, **dict.fromkeys("\ufe0e\ufe0f,", "")})
ENGLISH_WORDS = vocabulary()


def rank_name(rank: Rank) -> str:
    """As the corner of a card has it."""
    return _RANK_LETTERS[rank - 1].replace("T", "10")


def plain_spelling(text: str) -> str:
    """Upper case, letters for suits, T for 10, and no spaces."""
    return "".join(text.split()).upper().translate(_SPELLINGS).replace("10", "T")


def card_named(name: str) -> Card:
    """`name` is in the notation."""
    return _BY_NAME[name]


def read_cards(cards: str | Card | Iterable[str | Card], *, with_joker: bool = True) -> Cards:
    """Read different cards, in any spelling. Without a joker, `J K` is a jack and a king."""
    if isinstance(cards, Card) or not isinstance(cards, Iterable):
        cards = str(cards)
    text = cards if isinstance(cards, str) else write_cards(cards)
    # Saves hold the notation, which is read quickly, and in which spacing means nothing.
    names = re.findall("..?", plain_spelling(text))
    if all(name in _BY_NAME for name in names) and (with_joker or str(JOKER) not in names):
        return _different(names)
    return whole_cards(text, scan(text, ENGLISH_WORDS))


def whole_cards(text: str, parts: list[Written]) -> Cards:
    """The cards that `scan` found in `text`. Raises Refusal if it found anything else."""
    faults = [part for part in parts if not part.name]
    if not faults:
        return _different([part.name for part in parts])
    if len(parts) > 1 and all(part.rank and not part.suit for part in parts):
        raise Refusal(NO_SUITS, text=excerpt(text))
    fault = next((part for part in faults if part.is_unreadable), faults[0])
    cause = NOT_CARDS if fault.is_unreadable else NO_SUIT if fault.rank else NO_RANK
    raise Refusal(cause, text=excerpt(text[fault.start : fault.end]))


def _different(names: list[str]) -> Cards:
    if len(set(names)) < len(names):
        again = next(name for place, name in enumerate(names) if name in names[:place])
        raise Refusal(TWICE, card=_BY_NAME[again])
    return tuple([_BY_NAME[name] for name in names])


def write_cards(cards: Iterable[str | Card]) -> str:
    return " ".join(map(str, cards))


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)
