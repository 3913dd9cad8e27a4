"""Writes a deal number and some small numbers as a code that can be read out, and finds it again.

A code is a version mark, the numbers and three check characters, in groups of four. Codes are
kept in old messages, so none of this may change. A later version takes another mark, and keeps
the letters, the groups and the check, so that this one can tell it from a slip.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from cardtable.rules.chance import MAX_SEED
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, Refusal

NO_CODE = QT_TRANSLATE_NOOP(
    "Reason", "There is no challenge code in that. A code looks like {example}."
)
SLIP = QT_TRANSLATE_NOOP(
    "Reason", "A letter or digit of that challenge code is wrong or missing. Please check it."
)
NEWER = QT_TRANSLATE_NOOP(
    "Reason", "That challenge comes from a newer Card Table. Install the latest one to play it."
)
EXAMPLE = "7K4M-XC3H-9TAF-R2EW"

_LETTERS = "0123456789ACDEFHJKMNPQRTVWXY"
_BASE = len(_LETTERS)
# Each letter that is left out is read as the one that it looks like.
_LOOK_ALIKES = str.maketrans("OILZSGBU", "0112568V")
# No letter is taken for any of these, so no word begins a code.
_MARK, _LATER_MARKS = "7", "349"
# The modulus is a prime, so one wrong character or two swapped never pass.
_CHECKS, _MODULUS = 3, 21943
_GROUP, _SHORTEST, _LONGEST = 4, 16, 64
_SEED_BITS = MAX_SEED.bit_length()


class SmallNumbers:
    """The numbers after the deal number, taken in turn. Past the last, there are only zeros."""

    def __init__(self, bits: int) -> None:
        self._bits = bits

    @property
    def are_used_up(self) -> bool:
        return not self._bits

    def take(self) -> int:
        size = 0
        while self._take_bits(1):
            size += 1
        return (1 << size | self._take_bits(size)) - 1

    def _take_bits(self, size: int) -> int:
        self._bits, taken = divmod(self._bits, 1 << size)
        return taken


def write_code(seed: int, numbers: Sequence[int]) -> str:
    """Each number is in Elias's gamma code, so that it has no limit and a zero takes one bit."""
    bits, place = seed, _SEED_BITS
    for number in numbers:
        size = (number + 1).bit_length() - 1
        ones, rest = (1 << size) - 1, number + 1 - (1 << size)
        bits |= (ones | rest << size + 1) << place
        place += 2 * size + 1
    length = _SHORTEST - len(_MARK) - _CHECKS
    while bits >= _BASE**length:
        length += _GROUP
    code = _MARK + _spelt(bits, length)
    code += _check(code)
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))


def readings_of(text: str) -> list[tuple[int, SmallNumbers]]:
    """Of the first code in the text, whatever words are round it. Raises Refusal.

    Now and then part of a code passes the check too, or a code with the next word. So there may
    be several readings, and the longest comes first.
    """
    words = _words(text)
    codes = [each for each in _candidates(words) if each[-_CHECKS:] == _check(each[:-_CHECKS])]
    if not codes:
        raise Refusal(SLIP) if _has_most_of_a_code(words) else Refusal(NO_CODE, example=EXAMPLE)
    if codes[0][0] != _MARK:
        raise Refusal(NEWER)
    values = (_value(each[1:-_CHECKS]) for each in codes[::-1] if each.startswith(codes[0]))
    return [(each % (1 << _SEED_BITS), SmallNumbers(each >> _SEED_BITS)) for each in values]


def _words(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).upper()
    return re.findall("[0-9A-Z]+", plain)


def _candidates(words: list[str]) -> Iterator[str]:
    """Each run of whole words that could be a code."""
    for first, word in enumerate(words):
        code = ""
        for each in words[first : first + _LONGEST] if word[0] in _MARK + _LATER_MARKS else ():
            code += each.translate(_LOOK_ALIKES)
            if _SHORTEST <= len(code) <= _LONGEST and len(code) % _GROUP == 0:
                yield code


def _has_most_of_a_code(words: list[str]) -> bool:
    """Letters mixed with digits, in three groups or all in one piece."""
    pieces = re.findall(r"\b(?:\w{4}(?: \w{3,5}\b){2,}|\w{12,})", " ".join(words))
    return any(re.search(r"\d[A-Z]|[A-Z]\d", piece) for piece in pieces)


def _check(code: str) -> str:
    """It makes the whole code, as one number, a multiple of the modulus."""
    return _spelt(-_value(code) * pow(_BASE, -len(code), _MODULUS) % _MODULUS, _CHECKS)


def _spelt(value: int, length: int) -> str:
    return "".join(_LETTERS[value // _BASE**place % _BASE] for place in range(length))


def _value(letters: str) -> int:
    return sum(_LETTERS.index(each) * _BASE**place for place, each in enumerate(letters))
