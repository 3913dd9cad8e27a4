"""A deal or a count, worded to be sent to someone. It is made from what one seat has seen.

`pasted.py` reads these sentences back by their words, in every language, and old messages hold
them. So each must keep its wording, and a number or a card needs a word between it and the next.
"""

from collections.abc import Sequence
from functools import cached_property
from importlib import import_module
from typing import ClassVar, NamedTuple

from cardtable.play.update import Update
from cardtable.present.games import GAMES
from cardtable.present.scene import CardRow
from cardtable.present.words import Words, spaced
from cardtable.rules.cards import JOKER, Card, Cards, rank_name
from cardtable.rules.events import CardMoved, Events, Pile, PointsScored
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.ruleset import OptionValue

Rule = tuple[str, OptionValue]  # an option and its value

# Each module has a SHARER. The deals of a game that has none cannot be copied.
SHARERS = {
    "solitaire": "cardtable.present.solitaire.sharing",
    "cribbage": "cardtable.present.cribbage.sharing",
    "euchre": "cardtable.present.euchre.sharing",
}
SYMBOLS = "♣♦♥♠"

_HEADING = QT_TRANSLATE_NOOP("Sharing", "Card Table: {game}")
DEALT = QT_TRANSLATE_NOOP("Sharing", "I was dealt: {cards}")
MY_HAND = QT_TRANSLATE_NOOP("Sharing", "My hand")
I_DEALT = QT_TRANSLATE_NOOP("Sharing", "Dealer: me")
JOKER_WORD = QT_TRANSLATE_NOOP("Sharing", "Joker")


class Clipping(NamedTuple):
    """What is shared. The text is its heading and lines; the picture, its cards and caption."""

    heading: str
    lines: Sequence[str]
    columns: Sequence[Sequence[CardRow]]
    caption: Sequence[str] = ()

    @property
    def text(self) -> str:
        return "\n".join((self.heading, *self.lines))


class Phrases(NamedTuple):
    """The English templates by which one game's hands are known again, besides the cards dealt."""

    dealers: tuple[str, ...] = ()  # clockwise from whoever is telling
    score: str = ""  # with `ours`, `theirs` and `target`
    turned: str = ""  # with the `card` that Analyse takes after the hand
    second_round: str = ""
    hand_counts: tuple[str, ...] = ()  # with three or four `cards`, and perhaps a `card`
    crib_counts: tuple[str, ...] = ()
    # At tables of other sizes: each dealer with their place, where -1 is the teller's right.
    other_dealers: tuple[tuple[str, int], ...] = ()
    other_scores: tuple[str, ...] = ()  # perhaps with a `third` score, or a hand's `number`


def sharer_type(kind: str) -> type["Sharer"]:
    sharer: type[Sharer] = import_module(SHARERS[kind]).SHARER
    return sharer


def sharer_of(update: Update, words: Words) -> "Sharer":
    return sharer_type(update.view.kind)(update, words)


def heading_of(kind: str, words: Words) -> str:
    return words.template("Sharing", _HEADING).format(game=GAMES[kind].title(words))


def latest_deal(events: Events) -> Events:
    """From its first card on. Not every deal begins with a shuffle."""

    def is_dealt(place: int) -> bool:
        event = events[place]
        if not isinstance(event, CardMoved):
            return False
        return event.source is Pile.DECK and event.target is not Pile.TURNED

    start = next(filter(is_dealt, reversed(range(len(events)))), len(events))
    while 0 < start < len(events) and is_dealt(start - 1):
        start -= 1
    return events[start:]


def seen_going(deal: Events, source: Pile, target: Pile, seat: int | None = None) -> Cards:
    """The cards that were seen to go that way, for one seat or for any."""
    moved = (each for each in deal if isinstance(each, CardMoved) and seat in (None, each.seat))
    way = source, target
    return tuple(each.card for each in moved if each.card and (each.source, each.target) == way)


class Sharer:
    """Each game words its own deals and counts, and this holds what all of them need."""

    phrases: ClassVar[Phrases]

    def __init__(self, update: Update, words: Words) -> None:
        self.update, self.words, self.view = update, words, update.view

    @staticmethod
    def family_rules(words: Words) -> dict[str, Rule]:
        """By the words that a shared deal has for each."""
        return {}

    def deal(self) -> Clipping:
        """The latest, as it was dealt to this seat. There must be a `hand`."""
        raise NotImplementedError

    def counts(self) -> list[Clipping]:
        """Those made in the latest deal that has had one, in order."""
        return []

    def with_rows(self, title: str, columns: Sequence[Sequence[CardRow]]) -> Clipping:
        """Cards that are being looked back at. The text leads with the deal, for Analyse."""
        lines = [*self.deal().lines, ""] if self.hand else []
        lines.append(title)
        for row in (row for column in columns for row in column):
            cards = [self.written((card,)) for card in row.cards]
            played = ", ".join(map(spaced, row.players, cards)) or " ".join(cards)
            note = row.note.replace(self.about_the_outline(), "").strip()
            lines.append(self.words.said_by(row.title, spaced(played, note and f"— {note}")))
        return Clipping(self.heading, lines, columns, [title])

    def about_the_outline(self) -> str:
        """What a row's note may say of its picture, which means nothing in text."""
        return ""

    @cached_property
    def events(self) -> Events:
        return latest_deal(self.view.events)

    @cached_property
    def hand(self) -> Cards:
        """As dealt. It is empty while the seat may not look at it."""
        seat = self.view.seat
        dealt = seen_going(self.events, Pile.DECK, Pile.HAND, seat)
        return dealt or seen_going(self.events, Pile.HAND, Pile.HAND, seat)

    @property
    def heading(self) -> str:
        return heading_of(self.view.kind, self.words)

    def say(self, template: str, **details: object) -> str:
        return self.words.template("Sharing", template).format_map(details)

    def written(self, cards: Cards) -> str:
        return " ".join(self.say(JOKER_WORD) if each == JOKER else _short(each) for each in cards)

    def row(self, title: str, cards: Cards, apart: Cards, label: str, note: str = "") -> CardRow:
        """Any card `apart` comes last, over its label."""
        labels = [*[""] * len(cards), self.say(label)] if apart else []
        return CardRow(title, cards + apart, note, players=labels)

    def scores_when_dealt(self, now: Sequence[int]) -> list[int]:
        scores = list(now)
        for event in self.events:
            if isinstance(event, PointsScored):
                scores[event.side] -= event.points
        return scores

    @property
    def dealer_place(self) -> int:
        """Clockwise from this seat. The dealer is whoever got the last card."""
        moved = (each for each in self.events if isinstance(each, CardMoved))
        *_, last = (each for each in moved if (each.source, each.target) == (Pile.DECK, Pile.HAND))
        return (last.seat - self.view.seat) % len(self.update.sides)

    def standing(self, scores_now: Sequence[int], target: int) -> list[str]:
        """Who dealt, and at what score."""
        sides, seat = self.update.sides, self.view.seat
        scores = self.scores_when_dealt(scores_now)
        ours = scores.pop(sides[seat])
        return [
            self.say(self.phrases.dealers[self.dealer_place]),
            self.say(self.phrases.score, ours=ours, theirs=max(scores), target=target),
        ]


def together(clippings: Sequence[Clipping]) -> Clipping:
    """One under another, under one heading."""
    lines = [line for each in clippings for line in ("", *each.lines)][1:]
    rows = [row for each in clippings for column in each.columns for row in column]
    return Clipping(clippings[0].heading, lines, [rows])


def _short(card: Card) -> str:
    return rank_name(card.rank) + SYMBOLS[card.suit - 1]
