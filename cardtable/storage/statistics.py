"""A small row for each finished game, so that ten thousand of them add up at once."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec

from cardtable.rules.events import CardMoved, Pile, Shuffled
from cardtable.rules.game import ONLOOKER, changed_options, events_of, sides_of
from cardtable.rules.ruleset import rules_of
from cardtable.storage.files import write_safely
from cardtable.storage.household import Household
from cardtable.storage.saves import BadSave, decode_sitting
from cardtable.storage.sitting import FIRST_SEAT, Sitting

Tally = dict[str, float]
_TALLY = msgspec.json.Decoder(Tally)


class Record(NamedTuple):
    identity: str
    kind: str
    level: str  # the opponents'; empty in solitaire
    finished: str
    assisted: bool
    tally: Tally


class Statistics:
    """One person's."""

    def __init__(self, household: Household, person: str) -> None:
        self._run, self._household, self._person = household.database.run, household, person

    def add(self, sitting: Sitting) -> None:
        """Count a game that is in the results for each person who had a seat in it."""
        self._add(sitting, self._person)

    def _add(self, sitting: Sitting, owner: str) -> None:
        if self._run("SELECT 1 FROM statistics WHERE identity = ?", sitting.identity):
            return  # only a game's first finish counts
        seats = len(sides_of(sitting.game))
        rules = changed_options(sitting.game)
        rules.pop("first_dealer", None)
        for seat, person in self._people_in(sitting, owner).items():
            opponent = (seat + 1) % seats
            level = sitting.levels[opponent] if opponent < len(sitting.levels) else None
            self._run(
                """INSERT INTO statistics SELECT identity, ?, ?, kind,
                    coalesce(CAST(strftime('%s', finished) AS INTEGER), 0), finished, assisted,
                    ?, ?, NULL, 0, ?, NULL, NULL FROM results WHERE identity = ?""",
                seat,
                person,
                json.dumps(rules, sort_keys=True),
                "" if opponent in sitting.people else level or "club",
                None if seat == ONLOOKER else msgspec.json.encode(tally_of(sitting, seat)).decode(),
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
        for save, owner in self._run(
            """SELECT CAST(save AS BLOB), coalesce(person, '')
                FROM results LEFT JOIN games USING (identity) WHERE identity IN
                (SELECT identity FROM results EXCEPT SELECT identity FROM statistics)"""
        ):
            with suppress(BadSave):
                self._household.database.transaction(
                    partial(self._add, decode_sitting(save), owner)
                )

    def records(self) -> list[Record]:
        """Oldest first."""
        found = []
        for *about, text, decisions, cost in self._run(
            """SELECT identity, kind, level, finished, assisted, tally, decisions, cost
                FROM statistics WHERE person = ? AND tally IS NOT NULL ORDER BY at, rowid""",
            self._person,
        ):
            with suppress(msgspec.DecodeError, TypeError):
                tally = _TALLY.decode(text)
                if decisions:
                    tally |= {"decisions": float(decisions), "cost": float(cost)}
                found.append(Record._make((*about, tally)))
        return found

    def ungraded(self) -> str | None:
        """The newest game whose mistakes have not been costed."""
        rows = self._run(
            """SELECT identity FROM statistics
                WHERE person = ? AND tally IS NOT NULL AND decisions IS NULL
                ORDER BY at DESC LIMIT 1""",
            self._person,
        )
        return rows[0][0] if rows else None

    def grade(self, identity: str, decisions: int, cost: float) -> None:
        grading = "UPDATE statistics SET decisions = ?, cost = ? WHERE identity = ? AND person = ?"
        self._run(grading, decisions, cost, identity, self._person)

    def reset(self) -> None:
        """The rows stay, empty, so that their games are not taken in again."""
        self._run("UPDATE statistics SET tally = NULL WHERE person = ?", self._person)


def tally_of(sitting: Sitting, seat: int = FIRST_SEAT) -> Tally:
    """What a finished game adds to the statistics of the person in this seat."""
    game, side, events = sitting.game, sides_of(sitting.game)[seat], events_of(sitting.game)
    moved = Counter(
        event.target
        for event in events
        if isinstance(event, CardMoved) and (event.source, event.seat) == (Pile.DECK, seat)
    )
    tally = {
        "games": 1,
        "score": game.scores[side],
        "won": int(game.winner == side),
        "refused": sitting.refused_claims,
        "deals": sum(isinstance(event, Shuffled) for event in events),
        "dealt": moved[Pile.HAND],
        "cuts": moved[Pile.TURNED],
        **rules_of(game.kind).tally(game.options, events, seat),
    }
    return {name: number for name, number in tally.items() if number}


def total(records: Iterable[Record]) -> Counter[str]:
    sums: dict[str, float] = {}
    for record in records:
        for name, number in record.tally.items():
            sums[name] = sums.get(name, 0) + number
    return Counter(sums)


def streaks(records: Iterable[Record]) -> tuple[int, int]:
    """Wins in a row: now, and at best. An assisted game ends a streak."""
    now = best = 0
    for record in records:
        now = now + 1 if record.tally.get("won") and not record.assisted else 0
        best = max(best, now)
    return now, best


def export(
    records: Sequence[Record],
    player: str,
    path: Path,
    separator: str = ",",
    decimal_mark: str = ".",
) -> None:
    """A row for each game.

    The byte-order mark tells Excel that it is UTF-8. A `sep=` line would make Excel ignore that.
    """
    names = sorted({name for record in records for name in record.tally})
    rows = [["player", "finished", "game", "level", "assisted", *names]]
    for each in records:
        # Excel takes this for a date, but not with its T and its time zone.
        finished = each.finished[:19].replace("T", " ")
        words = map(_as_text, (player, finished, each.kind, each.level))
        numbers = (f"{each.tally.get(name, 0):.6g}".replace(".", decimal_mark) for name in names)
        rows.append([*words, str(int(each.assisted)), *numbers])
    text = "".join(separator.join(row) + "\r\n" for row in rows)
    write_safely(path, text.encode("utf-8-sig", "replace"))


def _as_text(words: str) -> str:
    """A spreadsheet would run a cell that begins like a formula.

    Text is always quoted, so that another region's separator cannot start a cell inside it.
    """
    guard = "'" if words.lstrip().startswith((*"=+-@", *"＝＋－＠")) else ""
    return '"' + guard + words.replace('"', '""') + '"'
