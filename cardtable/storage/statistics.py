"""A small row for each person's seat in each finished game, which adds up without its save."""

import json
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import starmap
from typing import Literal

import msgspec

from cardtable.rules.events import CardMoved, Pile, Shuffled
from cardtable.rules.game import (
    ONLOOKER,
    Game,
    changed_options,
    events_of,
    head_start_of,
    position_of,
    sides_of,
)
from cardtable.rules.ruleset import Options, rules_of
from cardtable.storage.household import Household
from cardtable.storage.saves import BadSave, decode_sitting
from cardtable.storage.sitting import FIRST_SEAT, Sitting

Tally = dict[str, float]

# Raise it when a tally gains a name or the grade changes, and older rows are tallied and graded
# again. A new figure must be divided by a new name too, or the older rows would dilute it.
EDITION = 3
_SAVE_IS_LOST = -1  # the edition of a row that cannot be tallied again

THEIR = "their_"  # before a name, for the opponents' average
BEST = "best_"  # begins a name whose numbers are ranked, and never added up
AGAINST_PEOPLE = "people"  # in place of a level
HEAD_START = "head_start"  # among the rules of a game that had one, to keep it apart

_SLICE = 2000  # rows that can be looked through between two frames


class Seated(msgspec.Struct, omit_defaults=True):
    """Who had a seat, as the person whose row it is saw it, and how they fared."""

    role: Literal["own", "partner", "opponent"]
    level: str | None = None  # None for a person
    style: str = ""
    member: str = ""  # their identity in the household
    name: str = ""
    won: bool = False
    match: Literal["", "won", "not won"] = ""  # if this game ended one


class Record(msgspec.Struct, frozen=True, gc=False):
    """Its JSON is left unread, since most of it is not wanted at once. See `RecordSet`."""

    identity: str
    kind: str
    level: str  # the opponents'; empty in solitaire
    finished: str
    assisted: bool
    rules: str
    company: str | None
    edition: int
    tally_json: bytes
    decisions: int | None
    cost: float | None

    @property
    def tally(self) -> Tally:
        """With the coach's grading. It is empty if it is spoilt."""
        with suppress(ValueError):
            grading = {"decisions": self.decisions or 0, "cost": self.cost or 0}
            return _TALLY.decode(self.tally_json) | (grading if self.decisions else {})
        return {}

    @property
    def awaits_tallying(self) -> bool:
        return _SAVE_IS_LOST < self.edition < EDITION


_TALLY = msgspec.json.Decoder(Tally)


class Statistics:
    """Reading and resetting are one person's. Tallying and grading serve the whole household."""

    def __init__(self, household: Household, person: str) -> None:
        self._run, self._household, self._person = household.database.run, household, person
        self._transaction = household.database.transaction

    def add(self, sitting: Sitting) -> None:
        """Count a game that is in the results for each person who had a seat in it."""
        self._add(sitting, self._person)

    def _add(self, sitting: Sitting, owner: str) -> None:
        if self._run("SELECT 1 FROM statistics WHERE identity = ?", sitting.identity):
            return  # only a game's first finish counts
        rules = rules_to_record(sitting.game)
        for seat, person in self._people_in(sitting, owner).items():
            self._run(
                """INSERT INTO statistics SELECT identity, ?, ?, kind,
                    coalesce(CAST(strftime('%s', finished) AS INTEGER), 0), finished, assisted,
                    ?, ?, ?, ?, ?, NULL, NULL FROM results WHERE identity = ?""",
                seat,
                person,
                json.dumps(rules, sort_keys=True),
                *(("", None, EDITION, None) if seat == ONLOOKER else _tallied(sitting, seat)),
                sitting.identity,
            )

    def _people_in(self, sitting: Sitting, owner: str) -> dict[int, str]:
        """By seat. Someone who only set the game up has a row too, to find it by, but no tally."""
        if not sitting.is_shared:
            return {sitting.people[0]: owner}
        seated: dict[int, str] = {}
        for seat, identity in enumerate(sitting.members):
            key = self._household.key_of(identity)
            if key is not None and seat in sitting.people and key not in seated.values():
                seated[seat] = key
        return seated if owner in seated.values() else seated | {ONLOOKER: owner}

    def catch_up(self) -> None:
        """Take in results from before there were statistics, or that a crash left out."""
        for _ in self._take_in():
            pass

    def bring_up_to_date(self) -> Iterator[bool]:
        """Catch up, and tally older rows again. Each step is brief, and says if a row changed."""
        yield from self._take_in()
        for rows in self._in_slices(f"edition > {_SAVE_IS_LOST} AND edition < {EDITION}"):
            for row in rows:
                self._transaction(partial(self._tally_again, *row))
                yield True
            yield False

    def _take_in(self) -> Iterator[bool]:
        start = ""
        while True:
            ((end,),) = self._run(
                f"""SELECT max(identity) FROM (SELECT identity FROM results
                    WHERE identity > ? ORDER BY identity LIMIT {_SLICE})""",
                start,
            )
            if end is None:
                return
            for identity, owner in self._run(
                """SELECT identity, (SELECT person FROM games WHERE identity = results.identity)
                    FROM results WHERE identity > ? AND identity <= ? AND NOT EXISTS
                    (SELECT 1 FROM statistics WHERE identity = results.identity) ORDER BY +rowid""",
                start,
                end,
            ):
                if sitting := self._saved(identity):
                    self._transaction(partial(self._add, sitting, owner or ""))
                yield sitting is not None
            start = end
            yield False

    def _saved(self, identity: str) -> Sitting | None:
        reading = "SELECT CAST(save AS BLOB) FROM results WHERE identity = ?"
        for (save,) in self._run(reading, identity):
            with suppress(BadSave):
                return decode_sitting(save)
        return None

    def _tally_again(self, identity: str, seat: int) -> None:
        row = "WHERE identity = ? AND seat = ? AND tally IS NOT NULL"
        if sitting := self._saved(identity):
            self._run(
                f"""UPDATE statistics SET level = ?, company = ?, edition = ?, tally = ?,
                    decisions = NULL, cost = NULL {row}""",
                *_tallied(sitting, seat_played(sitting, seat)),
                identity,
                seat,
            )
        else:
            self._run(f"UPDATE statistics SET edition = {_SAVE_IS_LOST} {row}", identity, seat)

    def _in_slices(self, condition: str) -> Iterator[list[tuple[str, int]]]:
        """The identity and seat of the rows that meet it and are not reset, last stored first."""
        ((top,),) = self._run("SELECT max(rowid) FROM statistics")
        while top is not None:
            yield self._run(
                f"""SELECT identity, seat FROM statistics WHERE rowid <= ?1
                    AND rowid > ?1 - {_SLICE} AND {condition} AND tally IS NOT NULL
                    ORDER BY rowid DESC""",
                top,
            )
            ((top,),) = self._run(
                f"SELECT max(rowid) FROM statistics WHERE rowid <= ? - {_SLICE}", top
            )

    def ungraded(self) -> Iterator[list[tuple[str, int]]]:
        """The identity and seat of each row whose mistakes are not costed, a slice at a time."""
        return self._in_slices("decisions IS NULL")

    def person_in(self, identity: str, seat: int) -> str | None:
        """The key of whoever that row belongs to."""
        whose = "SELECT person FROM statistics WHERE identity = ? AND seat = ?"
        return next((person for (person,) in self._run(whose, identity, seat)), None)

    def grade(
        self, identity: str, seat: int, decisions: int, cost: float, grade: int | None = None
    ) -> None:
        """A game may be too short to have a `grade`. The tally counts one that has as `graded`."""
        self._run(
            """UPDATE statistics SET decisions = ?3, cost = ?4, tally = CASE
                WHEN ?5 IS NULL OR NOT json_valid(tally) THEN tally
                ELSE json_set(tally, '$.graded', 1, '$.grade', ?5) END
                WHERE identity = ?1 AND seat = ?2""",
            identity,
            seat,
            decisions,
            cost,
            grade,
        )

    def records(self, kind: str | None = None) -> list[Record]:
        """Oldest first."""
        rows = self._run(
            f"""SELECT identity, kind, level, finished, assisted, rules, company, edition,
                CAST(tally AS BLOB), decisions, cost FROM statistics
                WHERE person = ? {"AND kind = ?" if kind else ""} AND tally IS NOT NULL
                ORDER BY at, rowid""",
            self._person,
            *([kind] if kind else []),
        )
        return list(starmap(Record, rows))

    def latest_kind(self, kinds: list[str]) -> str:
        """The one that was finished last, or failing that the first."""
        latest = "SELECT coalesce(max(at), -1) FROM statistics WHERE person = ? AND kind = ?"
        return max(kinds, key=lambda kind: self._run(latest, self._person, kind))

    def reset(self) -> None:
        """The rows stay, empty, so that their games are not taken in again."""
        self.catch_up()
        emptying = "UPDATE statistics SET tally = NULL, company = NULL WHERE person = ?"
        self._run(emptying, self._person)


def rules_to_record(game: Game) -> Options:
    """What sets it apart from the usual game."""
    rules = changed_options(game)
    rules.pop("first_dealer", None)
    return rules | {HEAD_START: True} if head_start_of(game) else rules


def seat_played(sitting: Sitting, stored: int) -> int:
    """A row from before version 4 says seat 0, wherever its one person sat."""
    return stored if stored in sitting.people else sitting.people[0]


def _tallied(sitting: Sitting, seat: int) -> tuple[str, str, int, str]:
    """A row's level, company, edition and tally."""
    company = company_of(sitting, seat)
    from_the_left = company[seat:] + company[:seat]
    levels = [each.level for each in from_the_left if each.role == "opponent"]
    level = AGAINST_PEOPLE if None in levels else next(filter(None, levels), "")
    company_json, tally_json = (
        msgspec.json.encode(each).decode() for each in (company, tally_of(sitting, seat))
    )
    return level, company_json, EDITION, tally_json


def company_of(sitting: Sitting, seat: int) -> list[Seated]:
    """By seat."""
    game, sides = sitting.game, sides_of(sitting.game)
    levels, styles, members, names = (
        dict(enumerate(each))
        for each in (sitting.levels, sitting.styles, sitting.members, sitting.names)
    )
    match = sitting.match.after(game) if sitting.match else None
    company = []
    for each, side in enumerate(sides):
        seated = Seated("own" if each == seat else "partner" if side == sides[seat] else "opponent")
        if each in sitting.people:
            seated.member, seated.name = members.get(each) or "", names.get(each) or ""
        else:
            seated.level, seated.style = levels.get(each) or "club", styles.get(each) or ""
        seated.won = game.winner == side
        if match and match.is_over:
            seated.match = "won" if match.winner == side else "not won"
        company.append(seated)
    return company


def tally_of(sitting: Sitting, seat: int = FIRST_SEAT) -> Tally:
    """What a finished game adds to the statistics of the person in this seat."""
    sides = sides_of(sitting.game)
    tally = _seat_tally(sitting, seat)
    # A sitting does not say whose counts were refused.
    tally["refused"] = 0 if sitting.is_shared else sitting.refused_claims
    # A count that is too high is refused, except under muggins.
    tally["counted_high"] = tally.get("counted_high", 0) + tally["refused"]
    theirs = [_seat_tally(sitting, each) for each, side in enumerate(sides) if side != sides[seat]]
    for name in sorted({name for each in theirs for name in each if not name.startswith(BEST)}):
        tally[THEIR + name] = sum(each.get(name, 0) for each in theirs) / len(theirs)
    return {
        name: int(number) if number == int(number) else round(number, 4)
        for name, number in tally.items()
        if number
    }


def _seat_tally(sitting: Sitting, seat: int) -> Tally:
    game, sides, events = sitting.game, sides_of(sitting.game), events_of(sitting.game)
    moved = Counter(
        event.target
        for event in events
        if isinstance(event, CardMoved) and (event.source, event.seat) == (Pile.DECK, seat)
    )
    seated = company_of(sitting, seat)[seat]
    return {
        "games": 1,
        "score": position_of(game).shown_scores[sides[seat]],
        "won": seated.won,
        "tied": game.winner is None and len(set(sides)) > 1,
        "matches": bool(seated.match),
        "matches_won": seated.match == "won",
        "deals": sum(isinstance(event, Shuffled) for event in events),
        "dealt": moved[Pile.HAND],
        "cuts": moved[Pile.TURNED],
        **rules_of(game.kind).tally(position_of(game), events, seat),
    }
