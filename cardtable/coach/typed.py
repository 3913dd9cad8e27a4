"""This module reads and edits the text that someone is typing to name a hand.

Cards fill a question's places in order: the hand, any turned card, and then the cards played.
A word such as "starter" sends a card to its place, and a question mark leaves a place empty.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum, auto

from cardtable.coach.hands import SUITS_NEEDED, HandQuestion
from cardtable.coach.reasons import Reason, joined
from cardtable.coach.situation import Incomplete
from cardtable.rules.cards import (
    ENGLISH_WORDS,
    JOKER,
    SUITS,
    TWICE,
    Card,
    Cards,
    Rank,
    card_named,
    rank_name,
    whole_cards,
)
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal
from cardtable.rules.spelling import RANK_LETTERS, Written, folded_text, scan

FIVE_OF_A_RANK = QT_TRANSLATE_NOOP("Reason", "A deck has only four cards of each rank.")
TOO_MANY = QT_TRANSLATE_NOOP(
    "Reason", "That is {found} cards, and this question takes only {most}."
)
HAND_SO_FAR = QT_TRANSLATE_NOOP("Reason", "Click or type your cards: {found} of {size} so far.")
PLAYED_NEXT = QT_TRANSLATE_NOOP("Reason", "Click or type the next card that was played.")
TURNED_IN_HAND = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} is the turned card, so leave it out of your hand."
    " Give the five cards that you were dealt.",
)

GAP = "?"
_GAP = re.compile(r"(?<![^\s,;:])[?_]+(?![^\s,;])")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
# After a word, as in "led a 4" or "il a joué", this is no ace.
_ARTICLE = re.compile(r" +a(?= +\w)")
_BREAK = re.compile(r"[,;.()\n\r]|\s[-–—/]\s")


class CardLabel(Enum):
    """A label is what a word among the cards says of them."""

    HAND = auto()
    TURNED = auto()
    PLAYED = auto()
    NOTHING = auto()


# A translation lists whatever words its own speakers would use, however many.
LABEL_WORDS = {
    CardLabel.HAND: QT_TRANSLATE_NOOP("Typed", "hand hold holding held have had dealt kept keep"),
    CardLabel.TURNED: QT_TRANSLATE_NOOP(
        "Typed", "starter cut turned turn up upcard down turnup flipped kitty"
    ),
    CardLabel.PLAYED: QT_TRANSLATE_NOOP("Typed", "played plays play led leads lead"),
    CardLabel.NOTHING: QT_TRANSLATE_NOOP(
        "Typed",
        "I I've my he she they we it dealer got was were is with in on then so far card cards",
    ),
}


def labels_of(*languages: Mapping[CardLabel, str]) -> dict[str, CardLabel]:
    """The meaning of each word of English, and of these translations of `LABEL_WORDS`."""
    listed = (each for language in (LABEL_WORDS, *languages) for each in language.items())
    return {_plain(word): label for label, words in listed for word in words.split()}


def short_name(card: Card) -> str:
    """As it is written for someone who has clicked it."""
    return str(card) if card == JOKER else rank_name(card.rank) + "♣♦♥♠"[card.suit - 1]


def _plain(word: str) -> str:
    return folded_text(word).replace("’", "'")


class TypedHand:
    """A typed hand is text that names the cards for a question, and may be unfinished."""

    def __init__(
        self,
        text: str,
        question: HandQuestion,
        words: dict[str, str] = ENGLISH_WORDS,
        labels: Mapping[str, CardLabel] | None = None,
    ) -> None:
        self.text, self.question = text, question
        self.first_played = question.hand_size + bool(question.turned_title)
        labels = labels or labels_of()
        found = [each for each in _WORD.finditer(text) if _plain(each[0]) in labels]
        bare = list(text)
        for each in found:
            end = (_ARTICLE.match(text, each.end()) or each).end()
            bare[each.start() : end] = " " * (end - each.start())
        self._parts = scan("".join(bare), words)
        gaps = [Written(*each.span()) for each in _GAP.finditer(text)]
        self._gaps = set(gaps)
        marks = [(each, labels[_plain(each[0])]) for each in found]
        self._places = self._in_places(sorted([*self._parts, *gaps]), marks)
        self._reached = len(self._places)  # counting any left empty at the end
        while self._places and self._places[-1] is None:
            self._places.pop()

    def __len__(self) -> int:
        return len(self._parts)

    @property
    def is_suitless(self) -> bool:
        return bool(self._parts) and all(part.rank and not part.suit for part in self._parts)

    @property
    def is_being_typed(self) -> bool:
        """Whether the text ends in the middle of a card or a word, and has no fault before that."""
        faults = [part for part in self._parts if not part.name]
        return len(faults) == 1 and faults[0].end == len(self.text)

    @property
    def shown(self) -> list[Card | Rank | None]:
        """What lies in each place, as far as it can be read."""
        return [part and _meaning(part) for part in self._places]

    @property
    def next_place(self) -> int | None:
        """Where a clicked card goes. None if every place is full."""
        shown = [
            each if isinstance(each, Card) or self._keeps_ranks else None for each in self.shown
        ]
        shown += [None] * (self.first_played + self.question.has_play - len(shown))
        is_optional = self.question.has_play and not self.question.needs_turned
        is_passed_over = (
            is_optional
            and self._reached >= self.first_played
            and (self._reached > self.first_played or len(self._places) < self.first_played)
        )
        empty = [place for place, each in enumerate(shown) if each is None]
        wanted = [each for each in empty if each != self.question.hand_size or not is_passed_over]
        return next(iter(wanted), len(shown) if self.question.has_play else None)

    def prompt_for(self, place: int) -> Reason:
        """What to ask for, when the next card will go to this place."""
        question, size = self.question, self.question.hand_size
        if place >= size:
            return Reason(PLAYED_NEXT if place >= self.first_played else question.turned_prompt)
        so_far = Reason(HAND_SO_FAR, found=sum(map(bool, self.shown[:size])), size=size)
        return joined(so_far, Reason(question.hand_prompt) if question.hand_prompt else None)

    def open_at(self, place: int) -> tuple[str, int, int]:
        """The text, and the start and length to select in it, so that typing fills this place."""
        pieces = self._pieces + [GAP] * (place - len(self._pieces))
        spaced = [f"{each} " for each in pieces]
        return "".join(spaced), len("".join(spaced[:place])), len("".join(pieces[place:][:1]))

    def in_use(self, place: int | None) -> dict[Card, int]:
        """Where each card lies that cannot go to this place. One in the hand may be played."""
        size, may_repeat = self.question.hand_size, self.question.may_hold_turned
        places = list(enumerate(self.shown))
        if place is not None and place >= self.first_played:
            places = places[self.first_played if may_repeat else size :]
        elif place is not None and may_repeat:
            places = places[:size] if place < size else []
        return {card: at for at, card in places if isinstance(card, Card)}

    def read(self) -> tuple[Cards, Card | None, Cards]:
        """The hand, any turned card and the cards played. Raises Refusal.

        A suitless hand gets stand-in suits, which make no flush.
        """
        question, size = self.question, self.question.hand_size
        cards = self._with_stand_ins() if self._keeps_ranks else self._with_suits()
        if not question.has_play and len(cards) > self.first_played:
            raise Refusal(TOO_MANY, found=len(cards), most=self.first_played)
        cards += [None] * (self.first_played - len(cards))
        hand, turned, played = (
            tuple(filter(None, cards[start:end]))
            for start, end in ((0, size), (size, self.first_played), (self.first_played, None))
        )
        if question.needs_turned and not question.may_hold_turned and set(turned) & set(hand):
            raise Refusal(TURNED_IN_HAND, card=turned[0])
        # Whether a card in the hand may be the turned one, or be played, is for the rules to say.
        apart = [hand, played] if question.may_hold_turned else [hand + turned, turned + played]
        for together in apart[: 1 if self._keeps_ranks else 2]:
            if again := [card for card, times in Counter(together).items() if times > 1]:
                raise Refusal(TWICE, card=again[0])
        if len(hand) < size:
            raise Incomplete(HAND_SO_FAR, found=len(hand), size=size)
        if question.needs_turned and not turned:
            raise Incomplete(question.turned_prompt)
        return hand, next(iter(turned), None), played

    def with_card(self, place: int, card: Card) -> str:
        """The text with this card in that place. Among bare ranks, it is a bare rank too."""
        pieces = self._pieces + [GAP] * (place + 1 - len(self._pieces))
        pieces[place] = rank_name(card.rank) if self._keeps_ranks else short_name(card)
        return _joined(pieces)

    def without(self, place: int) -> str:
        """The other cards stay in their places, except that the cards played close up."""
        pieces = self._pieces
        pieces[place : place + 1] = [GAP] * (place < self.first_played)
        return _joined(pieces)

    def within(self, deck: Cards) -> str:
        """The text without the cards that this deck lacks. Play that had one is dropped."""
        lacks = [isinstance(each, Card) and each not in deck for each in self.shown]
        pieces = [GAP if gone else each for each, gone in zip(self._pieces, lacks, strict=True)]
        end = self.first_played if any(lacks[self.first_played :]) else None
        return _joined(pieces[:end]) if any(lacks) else self.text

    def for_another(self, question: HandQuestion, kept: Sequence[int] = ()) -> str:
        """The same cards, in another question's places. `kept` picks from too big a hand."""
        pieces, size = self._pieces + [GAP] * self.first_played, self.question.hand_size
        # A dealer's hand has the turned card only once it has been picked up.
        left_out = pieces[size] if question.needs_turned and not question.may_hold_turned else GAP
        hand = [each for each in pieces[:size] if each not in (GAP, left_out)]
        if len(hand) > question.hand_size and kept:
            return _joined(pieces[place] for place in kept)
        if not self.question.turned_title:
            return _joined(hand[: question.hand_size + (len(hand) < size)])
        if len(hand) > question.hand_size or not question.turned_title:
            return _joined(hand[: question.hand_size])
        played = pieces[self.first_played :] if question.has_play else []
        return _joined([*hand, *[GAP] * (question.hand_size - len(hand)), pieces[size], *played])

    @property
    def _keeps_ranks(self) -> bool:
        """The 5 of a half-typed 5H is not yet a hand without suits."""
        return self.is_suitless and len(self) > 1

    @property
    def _pieces(self) -> list[str]:
        return [GAP if part is None else self._piece(part) for part in self._places]

    def _piece(self, part: Written) -> str:
        meaning = _meaning(part)
        if isinstance(meaning, Card):
            return short_name(meaning)
        return rank_name(meaning) if meaning else self.text[part.start : part.end]

    def _with_suits(self) -> list[Card | None]:
        if not all(part.name for part in self._parts):
            whole_cards(self.text, self._parts)  # which names the part at fault
        return [part and card_named(part.name) for part in self._places]

    def _with_stand_ins(self) -> list[Card | None]:
        """A card played may be one of those held, which is settled in reading the play."""
        if not self.question.without_suits:
            raise Refusal(SUITS_NEEDED)
        ranks = [each if isinstance(each, Rank) else None for each in self.shown]
        held = sorted(
            (rank, place) for place, rank in enumerate(ranks[: self.first_played]) if rank
        )
        for some in (ranks[: self.first_played], ranks[self.question.hand_size :]):
            if max(Counter(filter(None, some)).values(), default=0) > len(SUITS):
                raise Refusal(FIVE_OF_A_RANK)
        suits = {place: SUITS[number % len(SUITS)] for number, (_, place) in enumerate(held)}
        return [
            Card(rank, suits.get(at, SUITS[0])) if rank else None for at, rank in enumerate(ranks)
        ]

    def _in_places(
        self, parts: list[Written], marks: list[tuple[re.Match[str], CardLabel]]
    ) -> list[Written | None]:
        size, labelled = self.question.hand_size, self._labelled(parts, marks)
        turned = [part for part in parts if labelled.get(part) is CardLabel.TURNED][:1]
        played = [part for part in parts if labelled.get(part) is CardLabel.PLAYED]
        if not self.question.has_play:
            played = []
        rest: list[Written | None] = [part for part in parts if part not in turned + played]
        if turned:
            padding = [None] * (size - len(rest)) * bool(self.question.turned_title)
            rest = [*rest[:size], *padding, *turned, *rest[size:]]
        if played:
            rest += [*[None] * (self.first_played - len(rest)), *played]
        return [None if part in self._gaps else part for part in rest]

    def _labelled(
        self, parts: list[Written], marks: list[tuple[re.Match[str], CardLabel]]
    ) -> dict[Written, CardLabel]:
        """A word is about the cards after it, unless none follows closely, as in "8D led"."""
        labelled: dict[Written, CardLabel] = {}
        marks = [(word, label) for word, label in marks if label is not CardLabel.NOTHING]
        for number, (word, label) in enumerate(marks):
            end = next((each.start() for each, _ in marks[number + 1 :]), len(self.text))
            after = [part for part in parts if word.end() < part.end <= end]
            # In "turned up", the second word says it all.
            if not after and end < len(self.text) and marks[number + 1][1] is label:
                continue
            before = [part for part in parts if part.end <= word.start()]
            between = self.text[word.end() : after[0].start] if after else ","
            is_apart = ":" not in between and _BREAK.search(between) is not None
            # In "KH up JH JD AH", the word is about the one card before it.
            is_first = len(before) == 1 and len(after) > 1 and before[0] not in labelled
            if not before or label is CardLabel.HAND or not (is_apart or is_first):
                about = after[:1] if label is CardLabel.TURNED else after
            elif label is CardLabel.PLAYED and len(before) > self.question.hand_size:
                about = [*self._last_clause(before[self.question.hand_size - 1 :]), *after]
            else:
                about = before[-1:]
            labelled |= dict.fromkeys(about, label)
        return labelled

    def _last_clause(self, parts: list[Written]) -> list[Written]:
        """Those after the last comma or the like. Where there is none, the last alone."""
        for place in reversed(range(1, len(parts))):
            if _BREAK.search(self.text, parts[place - 1].end, parts[place].start):
                return parts[place:]
        return parts[-1:]


def _meaning(part: Written) -> Card | Rank | None:
    if part.name:
        return card_named(part.name)
    return Rank(RANK_LETTERS.index(part.rank) + 1) if part.rank else None


def _joined(pieces: Iterable[str]) -> str:
    """The space after the last card keeps it apart from whatever is typed next."""
    text = " ".join(pieces).rstrip(f" {GAP}")
    return text and f"{text} "
