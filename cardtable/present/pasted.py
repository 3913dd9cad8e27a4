"""Finds shared hands in a message, in any language, whatever a mail program has done to it.

Only letters, digits and suits are compared, so quoting, wrapping and punctuation do not matter.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import chain
from string import Formatter
from typing import NamedTuple

from cardtable.play.line_up import known_options
from cardtable.present.sharing import (
    DEALT,
    JOKER_WORD,
    SHARERS,
    SYMBOLS,
    Phrases,
    Rule,
    heading_of,
    sharer_type,
)
from cardtable.present.words import Words
from cardtable.rules.cards import SUITS
from cardtable.rules.ruleset import rules_of
from cardtable.rules.spelling import SUIT_OF_SYMBOL

_SYMBOL_OF = {suit.letter: symbol for suit, symbol in zip(SUITS, SYMBOLS, strict=True)}
_PLAIN_SUITS = str.maketrans({each: _SYMBOL_OF[suit] for each, suit in SUIT_OF_SYMBOL.items()})
# Forums and chat programs may give a symbol back by its name, as :hearts: or &hearts;.
_NAMED_SUIT = re.compile(r"[:&](club|diam|heart|spade)(?:ond)?s?(?:_suit)?[:;]")
# Some mail programs quote with the writer's initials.
_NOISE = re.compile(r"^ *[a-z]{1,3}>|&(?:gt|nbsp);|<br ?/?>", re.MULTILINE)
_CARD = f"(?:10|[2-9ajqk])[{SYMBOLS}]"
_COUNTED, _FEWEST = 4, 3


class PastedHand(NamedTuple):
    """A deal or a count, as Analyse asks for it. `dealer` counts clockwise from the asker."""

    kinds: tuple[str, ...]  # several if the heading was left out
    cards: str
    is_crib: bool = False
    dealer: int = 0
    scores: tuple[int, ...] = (0, 0)
    target: int = 0  # 0 if it is not told
    is_second_round: bool = False
    family_rules: frozenset[Rule] = frozenset()
    hand_number: int = 1  # in a league round
    is_count: bool = False


class HandReader:
    def __init__(self, languages: Sequence[Words]) -> None:
        self._languages = languages
        self._card = "|".join([_CARD, *sorted(set(map(_squashed, self._forms(JOKER_WORD))))])
        self._headings = {
            _squashed(heading_of(kind, words)): kind for words in languages for kind in SHARERS
        }
        self._rules = {
            kind: {
                _squashed(name): rule
                for words in languages
                for name, rule in sharer_type(kind).family_rules(words).items()
            }
            for kind in SHARERS
        }

    def hands_in(self, message: str) -> list[PastedHand]:
        """In the order that they come, each once."""
        longest_first = "|".join(sorted(self._headings, key=len, reverse=True))
        before, *rest = re.split(f"({longest_first})", _squashed(message))
        parts = [(kind, before) for kind in SHARERS]
        parts += zip(map(self._headings.__getitem__, rest[::2]), rest[1::2], strict=True)
        found = [list(self._hands(kind, text)) for kind, text in parts]
        return list(dict.fromkeys(chain(_merged(found[: len(SHARERS)]), *found[len(SHARERS) :])))

    def _hands(self, kind: str, text: str) -> Iterator[PastedHand]:
        phrases = sharer_type(kind).phrases
        for dealt in self._find(DEALT, text)[:1]:
            yield self._deal(kind, phrases, dealt["cards"], text)
        counts = [
            (found, template in phrases.crib_counts)
            for template in (*phrases.hand_counts, *phrases.crib_counts)
            for found in self._find(template, text)
        ]
        for found, is_crib in sorted(counts, key=lambda each: each[0].start()):
            cards = self._cards(found["cards"])[-_COUNTED:]
            rules = frozenset([("five_card", True)] * (len(cards) < _COUNTED))
            cards += self._cards(found.groupdict().get("card", ""))
            if all(name in rules_of(kind).options for name, _ in rules):
                yield PastedHand(
                    (kind,), " ".join(cards), is_crib, family_rules=rules, is_count=True
                )

    def _deal(self, kind: str, phrases: Phrases, dealt: str, text: str) -> PastedHand:
        turned = self._find(phrases.turned, text)[:1]
        cards = dealt + "".join(each["card"] for each in turned)
        places = {each: place for place, each in enumerate(phrases.dealers)}
        dealers = [
            (found, place)
            for template, place in (places | dict(phrases.other_dealers)).items()
            for found in self._find(template, text)
        ]
        # One phrase may begin another, as "me" does "meine".
        dealers.sort(key=lambda each: (each[0].start(), -each[0].end()))
        # The rules come between the cards and the dealer, and the same words elsewhere are chat.
        start = text.find(dealt)
        between = text[start : dealers[0][0].start() if dealers else len(text)]
        rules = frozenset(rule for name, rule in self._rules[kind].items() if name in between)
        players = len(rules_of(kind).sides(known_options(kind, dict(rules))))
        hand = PastedHand(
            (kind,),
            " ".join(self._cards(cards)),
            dealer=dealers[0][1] % players if dealers else 0,
            is_second_round=bool(self._find(phrases.second_round, text)),
            family_rules=rules,
        )
        for template in (phrases.score, *phrases.other_scores):
            for score in self._find(template, text)[:1]:
                told = {name: int(number) for name, number in score.groupdict().items()}
                hand = hand._replace(
                    scores=tuple(
                        told[each] for each in ("ours", "theirs", "third") if each in told
                    ),
                    target=told.get("target", 0),
                    hand_number=told.get("number", 1),
                )
        return hand

    def _cards(self, text: str) -> list[str]:
        found: list[str] = re.findall(self._card, text)
        return [each.upper() if each[-1] in SYMBOLS else "JK" for each in found]

    def _forms(self, template: str) -> set[str]:
        return {words.template("Sharing", template) for words in self._languages}

    def _find(self, template: str, text: str) -> list[re.Match[str]]:
        patterns = map(self._pattern, self._forms(template) if template else ())
        found = (each for pattern in patterns for each in re.finditer(pattern, text))
        return sorted(found, key=lambda each: each.start())

    def _pattern(self, form: str) -> str:
        fields = {"card": self._card, "cards": f"(?:{self._card}){{{_FEWEST},6}}"}
        return "".join(
            _squashed(words) + (f"(?P<{name}>{fields.get(name, '[0-9]{1,3}')})" if name else "")
            for words, name, _, _ in Formatter().parse(form)
        )


def _merged(by_kind: list[list[PastedHand]]) -> list[PastedHand]:
    """Text with no heading belongs to the games that make the most of it."""

    def sense(hands: list[PastedHand]) -> tuple[int, ...]:
        told = (len(each.cards) + bool(each.dealer) + bool(each.target) for each in hands)
        return len(hands), sum(told)

    best = [hands for hands in by_kind if sense(hands) == max(map(sense, by_kind))]
    kinds = tuple(hands[0].kinds[0] for hands in best if hands)
    return [each._replace(kinds=kinds) for each in best[0]]


def _squashed(text: str) -> str:
    plain = _NOISE.sub("", unicodedata.normalize("NFKD", text).casefold())
    plain = _NAMED_SUIT.sub(lambda found: _SYMBOL_OF[found[1][0].upper()], plain)
    return re.sub(rf"[^\w{SYMBOLS}]|_", "", plain.translate(_PLAIN_SUITS))
