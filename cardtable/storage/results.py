"""What is known of each game by its identity: how far it got, and how it ended."""

import json
import zlib
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from cardtable.rules.game import Game, changed_options, head_start_of, is_fairly_dealt
from cardtable.rules.moves import Move
from cardtable.storage.chips import Chips
from cardtable.storage.home import Home
from cardtable.storage.household import FIRST_PERSON, Household
from cardtable.storage.merging import MERGE_GAMES
from cardtable.storage.saves import BadSave, decode_sitting, encode_sitting
from cardtable.storage.sitting import Assist, Sitting
from cardtable.storage.statistics import Statistics

# The games whose cards a person has seen: their own, and those in which they had a seat.
_SEEN = """furthest > 0 AND (person = ?1 OR EXISTS
    (SELECT 1 FROM statistics WHERE identity = games.identity AND +statistics.person = ?1))"""


class Finish(NamedTuple):
    identity: str
    when: str
    assisted: bool


class Results:
    """One person's, in the database that the household shares."""

    def __init__(
        self, home: Home, person: str = FIRST_PERSON, household: Household | None = None
    ) -> None:
        household = household or Household(home)
        self.database, self._person = household.database, person
        self.chips = Chips(self.database, person)
        self.statistics = Statistics(household, person)

    def note(self, sitting: Sitting, when: datetime | None = None) -> None:
        """Record how far the game has come and, if it is over for the first time, its result."""
        self.database.transaction(lambda: self._note(sitting, when or datetime.now()))

    def _note(self, sitting: Sitting, when: datetime) -> None:
        game, run = sitting.game, self.database.run
        self._note_progress(sitting.identity, game, sitting.assisted or self._is_edited(sitting))
        run("INSERT OR IGNORE INTO terms VALUES (?, ?)", sitting.identity, _terms(sitting))
        if game.is_over:
            run(
                """INSERT OR IGNORE INTO results
                    SELECT identity, ?, ?, assisted, ? FROM games WHERE identity = ?""",
                game.kind,
                when.astimezone().isoformat(timespec="seconds"),
                encode_sitting(sitting),
                sitting.identity,
            )
            self.statistics.add(sitting)
        if run("SELECT 1 FROM games WHERE identity = ? AND assisted", sitting.identity):
            self.chips.forfeit(sitting)
        elif game.is_over:
            self.chips.settle(sitting)

    def note_seen(self, game: Game) -> None:
        """Record that someone else's game has been watched, which gives its cards away."""
        identity = f"seen {game.kind} {game.seed} {self._person}".strip()
        self._note_progress(identity, game, assisted=True)

    def _note_progress(self, identity: str, game: Game, assisted: bool) -> None:
        self.database.run(
            f"INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?) {MERGE_GAMES}",
            identity,
            game.kind,
            game.seed,
            len(game.moves),
            _trail(game.moves),
            assisted,
            self._person,
        )

    def settle_finished(self) -> None:
        """A stake and its game's result may have come together from two different files."""
        for (identity,) in self.database.run(
            """SELECT identity FROM stakes JOIN results USING (identity)
                WHERE person = ? AND net IS NULL""",
            self._person,
        ):
            with suppress(BadSave):
                self.note(self.finished_game(identity))

    def finished(self) -> list[Finish]:
        """Newest first."""
        self.statistics.catch_up()
        listing = """SELECT identity, finished, assisted FROM statistics WHERE person = ?
            AND EXISTS (SELECT 1 FROM results WHERE identity = statistics.identity)
            ORDER BY at DESC, rowid DESC"""
        return [Finish(*row) for row in self.database.run(listing, self._person)]

    def is_finished(self, identity: str) -> bool:
        return bool(self.database.run("SELECT 1 FROM results WHERE identity = ?", identity))

    def owner_of(self, identity: str) -> str | None:
        """The key of whoever began this game here."""
        rows = self.database.run("SELECT person FROM games WHERE identity = ?", identity)
        return rows[0][0] if rows else None

    def finished_game(self, identity: str) -> Sitting:
        """Raises BadSave if it is damaged or gone."""
        reading = "SELECT CAST(save AS BLOB) FROM results WHERE identity = ?"
        rows = self.database.run(reading, identity)
        return decode_sitting(rows[0][0] if rows else b"")

    def numbers_played(self, kind: str) -> set[int]:
        played = f"SELECT seed FROM games WHERE {_SEEN} AND kind = ?"
        return {seed for (seed,) in self.database.run(played, self._person, kind)}

    def was_played_here(self, sitting: Sitting) -> bool:
        """Whether this is a game that was begun here, on the line of play that it took."""
        known = self.database.run(
            "SELECT furthest, trail FROM games WHERE identity = ?", sitting.identity
        )
        return bool(known) and _follows(sitting.game, *known[0]) and not self._is_edited(sitting)

    def assist(self, sitting: Sitting) -> Assist | None:
        game = sitting.game
        if not is_fairly_dealt(game):
            return Assist.ARRANGED
        if self._is_edited(sitting):
            return Assist.EDITED
        known = self.database.run(
            "SELECT furthest, trail, assisted FROM games WHERE identity = ?", sitting.identity
        )
        if known:
            furthest, trail, assisted = known[0]
            if not _follows(game, furthest, trail):
                return Assist.BEHIND
            if assisted:
                return Assist.MARKED
            if game.is_over and len(game.moves) == furthest:
                return None
        # Another game on these cards shows them, whether it came before this one or since.
        played = self.database.run(
            f"SELECT 1 FROM games WHERE {_SEEN} AND kind = ? AND seed = ? AND identity != ?",
            self._person,
            game.kind,
            game.seed,
            sitting.identity,
        )
        return Assist.PLAYED_BEFORE if played else None

    def _is_edited(self, sitting: Sitting) -> bool:
        """Whether the game of this identity began with other cards, rules or opponents."""
        for kind, seed, terms in self.database.run(
            """SELECT kind, seed, terms FROM games LEFT JOIN terms USING (identity)
                WHERE identity = ?""",
            sitting.identity,
        ):
            is_same_deal = (kind, seed) == (sitting.game.kind, sitting.game.seed)
            return not is_same_deal or terms not in (None, _terms(sitting))
        return False


def _terms(sitting: Sitting) -> str:
    """Options at their defaults are left out, so that a later release can add more."""
    terms: list[object] = [changed_options(sitting.game), sitting.levels, *sitting.styles]
    terms += filter(None, [head_start_of(sitting.game)])
    return json.dumps(terms + ["challenge"] * sitting.is_challenge, sort_keys=True)


def _follows(game: Game, furthest: int, trail: int) -> bool:
    return len(game.moves) >= furthest and _trail(game.moves[:furthest]) == trail


def _trail(moves: Sequence[Move]) -> int:
    return zlib.crc32(",".join(map(str, moves)).encode())
