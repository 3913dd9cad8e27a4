"""The ten best games of solitaire cribbage, and the ten best on winnable deals.

Each step of entering is stored as it is taken.
"""

from datetime import date
from enum import StrEnum
from typing import NamedTuple

from cardtable.rules.cribbage.solitaire import TARGET, Solitaire
from cardtable.rules.game import head_start_of, position_of
from cardtable.storage.database import Database
from cardtable.storage.household import FIRST_PERSON
from cardtable.storage.saves import BadSave, decode_sitting
from cardtable.storage.winnable import winnable_deals

PLACES = 10


class State(StrEnum):
    OFFERED = "offered"
    UNSIGNED = "unsigned"  # accepted, and waiting for initials
    SIGNED = "signed"
    OUT = "out"


class Entry(NamedTuple):
    identity: str
    total: int
    counts: int
    state: State
    initials: str
    day: date | None
    winnable: bool = False
    person: str = FIRST_PERSON

    @property
    def won(self) -> bool:
        return self.total >= TARGET

    @property
    def standing(self) -> tuple[bool, int, int]:
        """Lower is better."""
        return not self.won, self.counts if self.won else 0, -self.total


class HallOfFame:
    """The lists are the whole household's, but `person` is asked only about their own games."""

    def __init__(self, database: Database, person: str = FIRST_PERSON) -> None:
        self._database, self._person = database, person

    def best(self, *, winnable: bool = False) -> list[Entry]:
        # The sort is stable, so on a tie the earlier entry stays ahead.
        listed = self._entries(State.UNSIGNED, State.SIGNED)
        entries = [entry for entry in listed if entry.winnable == winnable]
        return sorted(entries, key=lambda entry: entry.standing)[:PLACES]

    def place_for(self, entry: Entry) -> int:
        """The place, from 1, that a game not yet on the list would take."""
        best = self.best(winnable=entry.winnable)
        return 1 + sum(other.standing <= entry.standing for other in best)

    def waiting(self) -> Entry | None:
        """A finished game that belongs on the list and still needs an answer or initials."""
        self._take_in_results()
        for entry in self._entries(State.OFFERED, State.UNSIGNED):
            if entry.person != self._person:
                continue
            if entry.state is State.UNSIGNED:
                belongs = entry in self.best(winnable=entry.winnable)
            else:
                belongs = self.place_for(entry) <= PLACES
            if belongs:
                return entry
            self.decline(entry)
        return None

    def accept(self, entry: Entry) -> None:
        self._update(entry, State.UNSIGNED, "")

    def decline(self, entry: Entry) -> None:
        self._update(entry, State.OUT, "")

    def sign(self, entry: Entry, initials: str) -> None:
        self._update(entry, State.SIGNED, initials)

    def _update(self, entry: Entry, state: State, initials: str) -> None:
        self._database.run(
            "UPDATE hall_of_fame SET state = ?, initials = ? WHERE identity = ?",
            state.value,
            initials,
            entry.identity,
        )

    def _take_in_results(self) -> None:
        for identity, save in self._database.run(
            """SELECT identity, CAST(save AS BLOB) FROM results WHERE rowid IN
                (SELECT rowid FROM results WHERE kind = 'solitaire' AND assisted = 0
                AND identity NOT IN (SELECT identity FROM hall_of_fame)) ORDER BY rowid"""
        ):
            try:
                sitting = decode_sitting(save)
            except BadSave:
                continue  # one spoilt row must not close the hall to the rest
            end = position_of(sitting.game)
            assert isinstance(end, Solitaire)
            is_barred = sitting.is_challenge or head_start_of(sitting.game)
            self._database.run(
                "INSERT INTO hall_of_fame VALUES (?, ?, ?, ?, '')",
                identity,
                end.score,
                end.counts,
                (State.OUT if is_barred else State.OFFERED).value,
            )

    def _entries(self, first: State, second: State) -> list[Entry]:
        rows = self._database.run(
            """SELECT identity, total, counts, state, initials, date(substr(finished, 1, 10)),
                seed, coalesce(person, '') FROM hall_of_fame JOIN results USING (identity)
                LEFT JOIN games USING (identity)
                WHERE state IN (?, ?) ORDER BY strftime('%s', finished), hall_of_fame.rowid""",
            first.value,
            second.value,
        )
        return [
            Entry(
                identity,
                total,
                counts,
                State(state),
                initials,
                day and date.fromisoformat(day),
                seed in winnable_deals(),
                person,
            )
            for identity, total, counts, state, initials, day, seed, person in rows
        ]
