"""Moves and their notation. Those that more than one game uses are here."""

from collections.abc import Iterable
from typing import ClassVar, Protocol, Self, runtime_checkable

from cardtable.rules.cards import Bower, Card, Cards, read_cards, write_cards
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove, Refusal, excerpt
from cardtable.rules.values import frozen

NOT_A_MOVE = QT_TRANSLATE_NOOP("Reason", "{text} is not a move in this game.")
NOT_IN_HAND = QT_TRANSLATE_NOOP("Reason", "That card is not in the hand: {card}.")
PLAY_A_CARD = QT_TRANSLATE_NOOP("Reason", "You must play a card.")
DEAL_FIRST = QT_TRANSLATE_NOOP("Reason", "The cards must be dealt first.")


@frozen
class Move:
    verb: ClassVar[str]
    # As a player would say it: an English template over the move's fields.
    phrase: ClassVar[str]
    # Beside its cards, where they alone would not tell it from the other moves.
    caption: ClassVar[str] = ""
    # A count is right or wrong. It is no choice, so it makes no puzzle and has no lesson.
    is_a_count: ClassVar[bool] = False

    def __str__(self) -> str:
        return self.verb

    @classmethod
    def read(cls, rest: str) -> Self:
        """Make the move from what follows its verb, or raise ValueError."""
        if rest:
            raise ValueError(rest)
        return cls()


class Deal(Move):
    verb = "deal"
    phrase = QT_TRANSLATE_NOOP("Moves", "Deal")


@frozen
class MoveOfCards(Move):
    """Its cards are the same move in any order."""

    cards: Cards

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))

    def __str__(self) -> str:
        return f"{self.verb} {write_cards(self.cards)}"

    @classmethod
    def read(cls, rest: str) -> Self:
        return cls(read_cards(rest))


@frozen
class MoveOfOneCard(Move):
    card: Card

    def __str__(self) -> str:
        return f"{self.verb} {self.card}"

    @classmethod
    def read(cls, rest: str) -> Self:
        (card,) = read_cards(rest)
        return cls(card)


class Discard(MoveOfCards):
    verb = "discard"
    phrase = QT_TRANSLATE_NOOP("Moves", "Discard the {cards}")


class Play(MoveOfOneCard):
    verb = "play"
    phrase = QT_TRANSLATE_NOOP("Moves", "Play the {card}")


@runtime_checkable
class Naming(Protocol):
    """A table has this where the position changes what players call a move or a card."""

    def phrase_of(self, move: Move) -> str: ...

    def name_of(self, card: Card) -> Card | Bower: ...


def cards_of(move: Move) -> Cards:
    if isinstance(move, MoveOfOneCard):
        return (move.card,)
    return move.cards if isinstance(move, MoveOfCards) else ()


def read_move(text: object, kinds: Iterable[type[Move]]) -> Move:
    words = text.strip().lower() if isinstance(text, str) else ""
    for kind in kinds:
        if words.startswith(kind.verb):
            try:
                return kind.read(words.removeprefix(kind.verb).strip())
            except Refusal as refusal:
                raise IllegalMove(refusal.template, **refusal.details) from None
            except ValueError:
                break
    raise IllegalMove(NOT_A_MOVE, text=excerpt(text))
