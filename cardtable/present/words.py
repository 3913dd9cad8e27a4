"""Cards, moves, numbers, names and refusals in one person's language."""

import errno
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Protocol

from cardtable.coach.reasons import Reason
from cardtable.play.update import Occupant
from cardtable.rules.cards import JOKER, Bower, Card, Suit
from cardtable.rules.moves import Move, Naming, cards_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.spelling import Language
from cardtable.rules.view import View

_SUITS = (
    QT_TRANSLATE_NOOP("Cards", "clubs"),
    QT_TRANSLATE_NOOP("Cards", "diamonds"),
    QT_TRANSLATE_NOOP("Cards", "hearts"),
    QT_TRANSLATE_NOOP("Cards", "spades"),
)
_RANKS = (
    QT_TRANSLATE_NOOP("Cards", "ace of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "two of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "three of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "four of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "five of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "six of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "seven of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "eight of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "nine of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "ten of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "jack of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "queen of {suit}"),
    QT_TRANSLATE_NOOP("Cards", "king of {suit}"),
)
_RIGHT_BOWER = QT_TRANSLATE_NOOP("Cards", "right bower")
_LEFT_BOWER = QT_TRANSLATE_NOOP("Cards", "left bower")
_LONG_DATE = QT_TRANSLATE_NOOP("Language", "d MMMM yyyy")
# By each move's own phrase.
RECALLED = {
    "Deal": QT_TRANSLATE_NOOP("Moves", "Dealing"),
    "Discard the {cards}": QT_TRANSLATE_NOOP("Moves", "Discarding the {cards}"),
    "Play the {card}": QT_TRANSLATE_NOOP("Moves", "Playing the {card}"),
    "Peg {points}": QT_TRANSLATE_NOOP("Moves", "Counting {points}"),
    "Pass": QT_TRANSLATE_NOOP("Moves", "Passing"),
    "Order up": QT_TRANSLATE_NOOP("Moves", "Ordering up"),
    "Pick it up": QT_TRANSLATE_NOOP("Moves", "Picking it up"),
    "Ask for a redeal": QT_TRANSLATE_NOOP("Moves", "Asking for a redeal"),
    "Go alone": QT_TRANSLATE_NOOP("Moves", "Going alone"),
    "Play with partner": QT_TRANSLATE_NOOP("Moves", "Playing with partner"),
    "Call {suit}": QT_TRANSLATE_NOOP("Moves", "Calling {suit}"),
    "Go under with the {cards}": QT_TRANSLATE_NOOP("Moves", "Going under with the {cards}"),
    "Give the {card}": QT_TRANSLATE_NOOP("Moves", "Giving the {card}"),
}


class Translator(Protocol):
    """One language."""

    def look_up(self, context: str, english: str, number: int) -> str:
        """`number` chooses the plural and takes the place of %n. It is -1 where there is none."""

    def decimal(self, number: float, places: int) -> str: ...

    def date(self, day: date, form: str) -> str:
        """`form` is in Qt's notation."""


class Wording:
    """Anything that has sentences of its own.

    The catalogues file each one under the class that says it, so such a class has no subclass.
    """

    def __init__(self, translator: Translator) -> None:
        self.translator = translator

    def tr(self, english: str, comment: str = "", number: int = -1) -> str:
        return self.translator.look_up(type(self).__name__, english, number)


class Words(Wording):
    """The words that every game needs."""

    def template(self, context: str, english: str) -> str:
        """Translate a text that was marked where it is kept."""
        return self.translator.look_up(context, english, -1)

    def suit_name(self, suit: Suit) -> str:
        """As it stands in the middle of a sentence."""
        if suit is Suit.NONE:
            return self.tr("no trump")
        return self.template("Cards", _SUITS[suit - 1])

    def card_name(self, card: Card | Bower) -> str:
        if isinstance(card, Bower):
            return self.template("Cards", _RIGHT_BOWER if card.is_right else _LEFT_BOWER)
        if card == JOKER:
            return self.tr("joker")
        return self.template("Cards", _RANKS[card.rank - 1]).format(suit=self.suit_name(card.suit))

    def card_language(self) -> Language:
        """What this language calls the cards."""
        return Language(
            [self.template("Cards", rank) for rank in _RANKS],
            [self.template("Cards", suit) for suit in _SUITS],
            self.card_name(JOKER),
            self.tr("{first} and {last}"),
        )

    def listed(self, things: Sequence[str]) -> str:
        *first, last = things
        both = self.tr("{first} and {last}")
        return both.format(first=", ".join(first), last=last) if first else last

    def cards_in_words(self, cards: Sequence[Card | Bower]) -> str:
        return self.listed([self.card_name(card) for card in cards])

    def move_in_words(
        self, move: Move, view: View | None = None, *, is_recalled: bool = False
    ) -> str:
        """With any seat's view from just before or after it, as it is called in that position.

        A move that is recalled, and no longer to be made, is not worded as an order.
        """
        phrase, details = move.phrase, dict(vars(move))
        if view and isinstance(view.table, Naming):
            phrase, cards = (
                view.table.phrase_of(move),
                tuple(map(view.table.name_of, cards_of(move))),
            )
            details |= {"card": cards, "cards": cards} if cards else {}
        spoken = {name: self._detail(value) for name, value in details.items()}
        phrase = RECALLED[phrase] if is_recalled else phrase
        return self.template("Moves", phrase).format_map(spoken)

    def long_date(self, day: date) -> str:
        return self.translator.date(day, self.template("Language", _LONG_DATE))

    def caption(self, title: str, when: str) -> str:
        """Of a game from elsewhere. A date that is not in ISO form stays as it was written."""
        with suppress(ValueError):
            when = self.long_date(datetime.fromisoformat(when))
        return " · ".join(filter(None, (title, when)))

    def level_name(self, level: str) -> str:
        return {
            "beginner": self.tr("Beginner"),
            "club": self.tr("Club player"),
            "expert": self.tr("Expert"),
        }[level]

    def you(self) -> str:
        return self.tr("You")

    def unnamed_person(self, number: int) -> str:
        return self.tr("Player {number}").format(number=number)

    def names(self, occupants: Sequence[Occupant]) -> list[str]:
        """By seat."""
        people = [seat for seat, each in enumerate(occupants) if each.is_person]
        usual = {seat: self.unnamed_person(number) for number, seat in enumerate(people, 1)}
        taken = {occupants[seat].name.casefold() for seat in people}
        if (host := self.tr("Host")).casefold() not in taken:
            usual |= {seat: host for seat in people if occupants[seat].is_host}
        return [
            self.tr("{name} (computer)").format(name=each.name)
            if not each.is_person and each.name.casefold() in taken
            else each.name or (usual[seat] if people[1:] else self.you())
            for seat, each in enumerate(occupants)
        ]

    def standing(
        self, occupants: Sequence[Occupant], sides: Sequence[int], scores: Sequence[int]
    ) -> str:
        """The score of a game among several people, each side under the names of its own."""
        seated = list(zip(self.names(occupants), sides, strict=True))
        teams = (
            self.listed([name for name, each in seated if each == side])
            for side in range(len(scores))
        )
        return ", ".join(
            self.said_by(team, str(score)) for team, score in zip(teams, scores, strict=True)
        )

    def said_by(self, name: str, words: str) -> str:
        return self.tr("{name}: {move}").format(name=name, move=words)

    def winnings(self, chips: int | None) -> str:
        """How a stake was settled. Empty if there was none."""
        if chips is None:
            return ""
        if chips == 0:
            return self.tr("You keep your chips.")
        if chips < 0:
            return self.tr("You lose %n chip(s).", "", -chips)
        return self.tr("You win %n chip(s).", "", chips)

    def against(self, scores: Sequence[int], side: int) -> dict[str, str]:
        """A side's score as `ours`, and the others' as `theirs`, highest first."""
        others = sorted((score for each, score in enumerate(scores) if each != side), reverse=True)
        return {"ours": str(scores[side]), "theirs": self.listed([*map(str, others)])}

    def verdict(self, name: str | None, scores: Sequence[int], side: int) -> str:
        """How a game ended for a side. With no name, it is told to the one person who played."""
        if scores.count(max(scores)) > 1:
            text = self.tr("A tie, {ours} to {theirs}")
        elif name is not None:
            text = self.tr("{name} won, {ours} to {theirs}!")
        elif scores[side] == max(scores):
            text = self.tr("You won, {ours} to {theirs}!")
        else:
            text = self.tr("You lost, {ours} to {theirs}")
        return text.format(name=name, **self.against(scores, side))

    def decimal(self, number: float, places: int) -> str:
        return self.translator.decimal(number, places)

    def percent(self, share: float, places: int = 0) -> str:
        return self.tr("{number}%").format(number=self.decimal(100 * share, places))

    def amount(self, value: float, *, in_points: bool) -> str:
        """One of the coach's values."""
        return self.decimal(value, 2) if in_points else self.percent(value, 1)

    def explain(self, cause: Exception | Reason) -> str:
        if isinstance(cause, Refusal | Reason):
            details = {name: self._detail(value) for name, value in cause.details.items()}
            template = self.template("Reason", cause.template)
            text = template.format_map(details)
            # A sentence may open with a name that has no capital of its own.
            is_sentence = isinstance(cause, Reason) and template.endswith(".")
            return capitalised(text) if is_sentence else text
        return self._failure(cause) if isinstance(cause, OSError) else str(cause)

    def _detail(self, value: object) -> object:
        if isinstance(value, Card | Bower):
            return self.card_name(value)
        if isinstance(value, tuple):
            return self.cards_in_words(value)
        if isinstance(value, Suit):
            return self.suit_name(value)
        if isinstance(value, float):
            return self.decimal(value, 1)
        return self.explain(value) if isinstance(value, Refusal | Reason) else value

    def _failure(self, error: OSError) -> str:
        match error.errno:
            case errno.ENOSPC | errno.EDQUOT:
                return self.tr("The disk is full.")
            case errno.EACCES | errno.EPERM | errno.EROFS:
                return self.tr(
                    "The file or its folder is read-only, or you have no permission for it."
                )
            case errno.ENOENT | errno.ENOTDIR:
                return self.tr("The file or its folder is not there.")
            case errno.EBUSY:
                return self.tr("Another program, such as antivirus or a backup, is using the file.")
            case errno.EISDIR:
                return self.tr("That is a folder, not a file.")
        return self.tr("The system says: {cause}.").format(cause=error.strerror or error)


def score_line(scores: Sequence[int]) -> str:
    return "–".join(map(str, scores))


def grouped(number: int) -> str:
    """A long number in threes, so that it can be read out."""
    return f"{number:,}".replace(",", "\N{NO-BREAK SPACE}")


def signed(text: str, value: float) -> str:
    """`text` is of the size alone."""
    is_zero = not any(digit in text for digit in "123456789")
    return text if is_zero else ("−" if value < 0 else "+") + text


def sentences(*parts: str) -> str:
    """One after another, with a stop after each that has none, so that a reader pauses."""
    return " ".join(part if part[-1] in ".!?…:”»“" else f"{part}." for part in parts if part)


def spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))


def paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
