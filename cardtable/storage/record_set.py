"""Adding up many games' records at once."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from operator import attrgetter
from typing import Any

import msgspec

from cardtable.rules.ruleset import Options, rules_of
from cardtable.storage.statistics import Record, Seated

_GRADING = ("decisions", "cost")  # which a row has beside its tally
_COMPANY = msgspec.json.Decoder(list[Seated])


class RecordSet:
    """It reads from the tallies only the names that are asked for, which is most of its speed."""

    def __init__(self, records: Sequence[Record]) -> None:
        self.records = records
        self._columns: dict[str, list[float]] = {}

    def columns(self, names: Iterable[str]) -> dict[str, list[float]]:
        """Each name's number in each game. A spoilt tally is all noughts."""
        names = set(names)
        unread = names - self._columns.keys()
        for name in unread.intersection(_GRADING):
            self._columns[name] = [each or 0 for each in map(attrgetter(name), self.records)]
        if tallied := tuple(sorted(unread.difference(_GRADING))):
            rows = list(self._decoded(tallied))
            self._columns |= {name: list(map(attrgetter(name), rows)) for name in tallied}
        return {name: self._columns[name] for name in names}

    def _decoded(self, names: tuple[str, ...]) -> Iterator[object]:
        decode = _decoder(names).decode
        for record in self.records:
            try:
                yield decode(record.tally_json)
            except ValueError:
                yield decode(b"{}")

    def total(
        self, names: Iterable[str], start: int = 0, end: int | None = None
    ) -> dict[str, float]:
        return {name: sum(column[start:end]) for name, column in self.columns(names).items()}

    def streaks(self) -> tuple[int, int]:
        """Wins in a row: now, and at best. An assisted game ends a streak."""
        now = best = 0
        for record, won in zip(self.records, self.columns(["won"])["won"], strict=True):
            now = now + 1 if won and not record.assisted else 0
            best = max(best, now)
        return now, best

    def only(self, *, assisted: bool) -> "RecordSet":
        """It keeps what has been read."""
        places = [at for at, each in enumerate(self.records) if each.assisted == assisted]
        if len(places) == len(self.records):
            return self
        part = RecordSet([self.records[at] for at in places])
        part._columns = {name: [each[at] for at in places] for name, each in self._columns.items()}
        return part

    def companies(self) -> Iterator[tuple[list[Seated], int]]:
        """Each company with each outcome, and how many games had it."""
        for text, games in Counter(map(attrgetter("company"), self.records)).items():
            yield company_in(text), games


@cache
def _decoder(names: tuple[str, ...]) -> msgspec.json.Decoder[Any]:
    fields: list[Any] = [(name, int | float, 0) for name in names]
    return msgspec.json.Decoder(msgspec.defstruct("Numbers", fields, gc=False))


def company_in(text: str | None) -> list[Seated]:
    """It is empty for a row that has yet to be tallied again."""
    with suppress(ValueError):
        return _COMPANY.decode(text or "")
    return []


def rules_in(text: str) -> Options:
    """The options that a record's game had away from their defaults."""
    with suppress(ValueError, RecursionError):
        if isinstance(rules := json.loads(text), dict):
            return rules
    return {}


def sides_under(kind: str, rules: Options) -> tuple[int, ...]:
    """A rule that only a later release knows is passed over."""
    ruleset = rules_of(kind)
    return ruleset.sides(
        {
            name: rules[name] if name in rules and rules[name] in values else values[0]
            for name, values in ruleset.options.items()
        }
    )
