"""The guests of a hosted game: who is at the door, who has which seat, and who is missing.

It lasts from one game to the next, and knows nothing of how a device is reached.
"""

import os
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import count, takewhile
from typing import Literal, NamedTuple

from cardtable.play.keeper import Keeper
from cardtable.play.line_up import USUAL_LEVEL, LineUp, occupants_of, seat_person
from cardtable.play.live import LiveGame
from cardtable.play.pacing.pacing import pacing_of
from cardtable.play.running import TOO_LATE
from cardtable.play.timing import Clock
from cardtable.play.update import Change, Occupant
from cardtable.rules.game import sides_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove, Refusal
from cardtable.storage.guest_book import Device, GuestBook, save_guest_book
from cardtable.storage.household import PERSON_PICTURES, same_name, tidy_name
from cardtable.storage.settings import LONGEST_NAME
from cardtable.storage.sitting import Sitting

NO_NAME = QT_TRANSLATE_NOOP("Reason", "Please give your name first.")
DOOR_IS_FULL = QT_TRANSLATE_NOOP(
    "Reason", "Too many people are waiting to be let in. Please try again in a minute."
)
MOST_AT_THE_DOOR = 8
_PHRASE_SHOWN_MS = 6000

# How a guest's seat is filled just now.
Attendance = Literal["present", "missing", "stand_in", "empty"]


@dataclass
class Guest:
    key: str
    name: str
    picture: str
    auto_count: bool | None = None  # None until they choose
    seat: int | None = None
    is_present: bool = False
    arrival: int = 0  # the later, the higher
    language: str = ""


class Saying(NamedTuple):
    number: int
    seat: int
    phrase: str


class Party:
    """Watchers are told of each change to the game, and with None of any other."""

    def __init__(self, book: GuestBook, keeper: Keeper, clock: Clock, sitting: Sitting) -> None:
        self.book, self._keeper, self._clock, self.sitting = book, keeper, clock, sitting
        self.guests = {
            key: Guest(key, d.name, d.picture, d.auto_count) for key, d in book.devices.items()
        }
        self.live: LiveGame | None = None  # None until the host starts
        self.is_paused = False  # the host has something else on the screen
        # A revision means nothing without it, since each game and each run counts from 0.
        self.table = ""
        self.is_half_way = False  # through a choice that is two moves
        self.sayings: dict[int, Saying] = {}  # by seat
        self.watchers: list[Callable[[Change | None], None]] = []
        self.keen: set[int] = set()  # the seats that have asked for another game
        # By key, the seats of an earlier game this evening, which need no Let In to be taken again.
        self.expected: dict[str, int] = {}
        self._stand_ins: set[int] = set()
        self._numbers = count(1)
        self._take_up(sitting)

    # Games

    def expect(self, sitting: Sitting) -> None:
        """Gather for a game that has yet to begin."""
        self.live, self._stand_ins = None, set()
        self._take_up(sitting)
        self._tell()

    def is_ready_for(self, sitting: Sitting) -> bool:
        """Whether it is another game for the very same company, as after Play Again."""
        same = (sitting.guests, sitting.names) == (self.sitting.guests, self.sitting.names)
        return same and self.live is not None

    def fill_with_computers(self) -> None:
        """Before the game begins, give each seat that nobody has taken to a computer."""
        sitting, empty = self.sitting, self.empty_seats
        sitting.levels = tuple(
            USUAL_LEVEL if seat in empty else level for seat, level in enumerate(sitting.levels)
        )
        sitting.people = tuple(seat for seat in sitting.people if seat not in empty)
        sitting.guests = tuple(seat for seat in sitting.guests if seat not in empty)

    def attach(self, live: LiveGame) -> None:
        self._take_up(live.sitting)
        self.expected = {}
        self.live, self.is_paused, self.table = live, False, os.urandom(8).hex()
        live.stand_ins, live.auto_counts = self._stand_ins, self._auto_counts()
        live.watchers.append(self._tell)
        if self._seats():
            self._note_seats()

    def pause(self) -> None:
        self.is_paused = True
        self._tell()

    def _take_up(self, sitting: Sitting) -> None:
        """Guests keep their seats for a new game. Any other has its own, or nobody's."""
        if sitting is not self.sitting:
            self.keen, self.sayings = set(), {}
        kept = self._seats() if sitting is self.sitting or not sitting.game.moves else {}
        seats, self.sitting = self.book.seats.get(sitting.series, kept), sitting
        for guest in self.guests.values():
            guest.seat = None
        for key, seat in seats.items():
            if key in self.guests and seat in self.empty_seats:
                self._seat(self.guests[key], seat)
        self._stand_ins &= set(sitting.guests)

    # Who is where

    @property
    def occupants(self) -> tuple[Occupant, ...]:
        return occupants_of(LineUp.of(self.sitting), self._keeper.settings)

    @property
    def at_the_door(self) -> list[Guest]:
        """In the order that they came."""
        waiting = (each for each in self.guests.values() if each.is_present and each.seat is None)
        return sorted(waiting, key=lambda each: each.arrival)

    @property
    def empty_seats(self) -> list[int]:
        return [seat for seat in self.sitting.guests if not self.guest_in(seat)]

    @property
    def company(self) -> dict[str, int]:
        """Who is to be expected when hosting next begins."""
        return self.expected | self._seats()

    def guest_in(self, seat: int) -> Guest | None:
        return next((each for each in self.guests.values() if each.seat == seat), None)

    def is_taken(self, seat: int) -> bool:
        return seat not in self.empty_seats

    def partners_of(self, seat: int) -> list[int]:
        sides = sides_of(self.sitting.game)
        return [each for each, side in enumerate(sides) if side == sides[seat] and each != seat]

    def attendance(self, seat: int) -> Attendance:
        guest = self.guest_in(seat)
        if seat not in self.sitting.guests or (guest and guest.is_present):
            return "present"
        return "stand_in" if seat in self._stand_ins else "missing" if guest else "empty"

    @property
    def missing(self) -> list[int]:
        """The guests' seats that nobody is playing."""
        awaited = ("missing", "empty")
        return [seat for seat in self.sitting.guests if self.attendance(seat) in awaited]

    def is_own_seat(self, guest: Guest, seat: int) -> bool:
        occupant = self.occupants[seat]
        return occupant.is_person and same_name(occupant.name, guest.name)

    def seats_for(self, guest: Guest) -> list[int]:
        """Any whose device is missing and, once play has begun, a computer's or their own."""
        return [
            seat
            for seat, occupant in enumerate(self.occupants)
            if self.attendance(seat) != "present"
            or (self.live and not occupant.is_person)
            or (self.live and seat in self.sitting.seats_here and self.is_own_seat(guest, seat))
        ]

    def likeliest_seat(self, guest: Guest) -> int | None:
        """Their own, or else one that is nobody's. Those who came first are served first."""
        occupants, spoken_for = self.occupants, list[int | None]()
        for each in [*takewhile(lambda other: other is not guest, self.at_the_door), guest]:
            ranks = {
                seat: (
                    not self.is_own_seat(each, seat),
                    occupants[seat].is_person and bool(occupants[seat].name),
                    seat in spoken_for,
                )
                for seat in self.seats_for(each)
            }
            spoken_for.append(min(ranks, key=ranks.__getitem__, default=None))
        return spoken_for[-1]

    @property
    def undecided(self) -> list[int]:
        """The people who are there, and have not asked for another game."""
        there = (seat for seat in self.sitting.people if self.attendance(seat) == "present")
        return [seat for seat in there if seat not in self.keen]

    def auto_count_of(self, guest: Guest) -> bool | None:
        """The host's choice, until they make their own. None if this game gives them none."""
        game = self.sitting.game
        if not pacing_of(game.kind).lets_each_choose_counting(game):
            return None
        return self._keeper.settings.auto_count if guest.auto_count is None else guest.auto_count

    def _auto_counts(self) -> dict[int, bool]:
        return {
            each.seat: each.auto_count
            for each in self.guests.values()
            if each.seat is not None
            and each.auto_count is not None
            and self.auto_count_of(each) is not None
        }

    # What a device does

    def knock(self, key: str, name: str, picture: str) -> None:
        """Raises Refusal."""
        name = tidy_name(name)[:LONGEST_NAME].strip()
        # Spaces and invisible marks alone are no name.
        if all(unicodedata.category(each)[0] in "CZM" for each in name):
            raise Refusal(NO_NAME)
        if len(self.at_the_door) >= MOST_AT_THE_DOOR:
            raise Refusal(DOOR_IS_FULL)
        gone = [each for each in self.guests.values() if self._has_left_the_door(each)]
        for each in gone[:-MOST_AT_THE_DOOR]:
            del self.guests[each.key]
        self.guests[key] = Guest(key, name, picture if picture in PERSON_PICTURES else "")
        self._tell()

    def _has_left_the_door(self, guest: Guest) -> bool:
        return not guest.is_present and guest.seat is None and guest.key not in self.book.devices

    def arrive(self, guest: Guest, language: str) -> None:
        guest.arrival = guest.arrival if guest.is_present else next(self._numbers)
        guest.is_present, guest.language = True, language
        seat = self.expected.pop(guest.key, None)
        if seat in self.empty_seats and guest.seat is None:
            self.admit(guest, seat)
        elif guest.seat in self._stand_ins:
            self._stand_ins.remove(guest.seat)
            self._refresh()
        else:
            self._tell()

    def lose(self, guest: Guest) -> None:
        guest.is_present = False
        self._tell()

    def leave(self, guest: Guest) -> None:
        """The computer plays for them, unless that would leave it playing by itself."""
        seat = guest.seat
        if seat is not None:
            self.keen.discard(seat)
            if not self.live:
                seat_person(self.sitting, seat, "", "", "")
            elif any(
                self.attendance(each) == "present" for each in {*self.sitting.people} - {seat}
            ):
                self._stand_ins.add(seat)
        self.turn_away(guest)

    def choose_counting(self, guest: Guest, *, is_automatic: bool) -> None:
        if guest.auto_count != is_automatic:
            guest.auto_count = is_automatic
            (self._tell if guest.seat is None else self._reseated)()

    def submit(self, guest: Guest, table: str, revision: int, moves: str) -> None:
        """One move, or two with a comma between them. Raises IllegalMove."""
        live, seat = self.game_for(guest, table)
        first, _, second = moves.partition(", ")
        self.is_half_way = bool(second)
        try:
            live.submit(seat, first, revision)
        finally:
            self.is_half_way = False
        if second:
            try:
                live.submit(seat, second, live.revision)
            except IllegalMove:
                self._tell()
                raise

    def game_for(self, guest: Guest, table: str) -> tuple[LiveGame, int]:
        """The game that they were looking at, and their seat. Raises IllegalMove if it is gone."""
        if self.live is None or guest.seat is None or self.is_paused or table != self.table:
            raise IllegalMove(TOO_LATE)
        return self.live, guest.seat

    def ask_for_another(self, seat: int) -> None:
        self.keen.add(seat)
        self._tell()

    def say(self, seat: int, phrase: str) -> None:
        self.sayings[seat] = saying = Saying(next(self._numbers), seat, phrase)
        self._clock.after(_PHRASE_SHOWN_MS, partial(self._unsay, saying))
        self._tell()

    def _unsay(self, saying: Saying) -> None:
        if self.sayings.get(saying.seat) is saying:
            del self.sayings[saying.seat]
            self._tell()

    # What the host decides

    def admit(self, guest: Guest, seat: int) -> None:
        """Any device that had the seat loses its token.

        If the seat was played at this computer, the table must then be laid afresh.
        """
        sitting = self.sitting
        if seat not in sitting.guests:
            levels = enumerate(LineUp.of(sitting).levels)
            sitting.levels = tuple(None if each == seat else level for each, level in levels)
            sitting.people = tuple(sorted({*sitting.people, seat}))
            sitting.guests = tuple(sorted({*sitting.guests, seat}))
        if before := self.guest_in(seat):
            self._forget(before)
        self._seat(guest, seat)
        self._stand_ins.discard(seat)
        self._reseated()

    def unseat(self, guest: Guest) -> None:
        """They go back to the door. A game that has begun keeps their name on the seat."""
        if guest.seat is not None and not self.live:
            seat_person(self.sitting, guest.seat, "", "", "")
        guest.seat = None
        self._reseated()

    def name_here(self, seat: int, name: str) -> None:
        """Before the game, name someone at this computer. New Game will offer the name again."""
        line_up, settings, kind = (
            LineUp.of(self.sitting),
            self._keeper.settings,
            self.sitting.game.kind,
        )
        name = self._distinct(tidy_name(name), seat)
        seat_person(self.sitting, seat, name, line_up.pictures[seat], line_up.members[seat])
        named = LineUp.of(self.sitting)
        for each in named.guests:
            named = named.with_person(each, "", "", "")
        named.remember(settings, kind)
        self._keeper.store_settings()
        self._tell()

    def turn_away(self, guest: Guest) -> None:
        self._forget(guest)
        self._reseated()

    def let_stand_in(self, seat: int, *, is_wanted: bool = True) -> None:
        """It lasts until they return."""
        self._stand_ins.discard(seat)
        if is_wanted and self.attendance(seat) != "present":
            self._stand_ins.add(seat)
        self._refresh()

    def bring_here(self, seat: int) -> None:
        """The seat is played at this computer instead. The table must then be laid afresh."""
        if guest := self.guest_in(seat):
            guest.seat = None
        self.sitting.guests = tuple(each for each in self.sitting.guests if each != seat)
        self._stand_ins.discard(seat)
        self._reseated()

    def cover_the_hands_here(self, *, is_wanted: bool) -> None:
        if self.live:
            self.live.is_overlooked = is_wanted
            self._refresh()

    def store_the_book(self) -> None:
        try:
            save_guest_book(self._keeper.household.home, self.book)
        except OSError as error:
            self._keeper.report(error)

    def _seat(self, guest: Guest, seat: int) -> None:
        """A guest with the name of one of the household plays as that person."""
        guest.seat, household = seat, self._keeper.household
        name = self._distinct(guest.name, seat)
        person = next((each for each in household.people() if same_name(name, each.name)), None)
        member = household.identities_of(person.key)[0] if person else ""
        picture = guest.picture or (person.picture if person else "")
        seat_person(self.sitting, seat, name, picture, member)

    def _distinct(self, name: str, seat: int) -> str:
        taken = [self.occupants[other].name for other in self.sitting.people if other != seat]
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        return name and next(each for each in names if not any(same_name(each, t) for t in taken))

    def _forget(self, guest: Guest) -> None:
        del self.guests[guest.key]
        self.book.devices.pop(guest.key, None)

    def _seats(self) -> dict[str, int]:
        return {key: each.seat for key, each in self.guests.items() if each.seat is not None}

    def _note_seats(self) -> None:
        seats = self._seats()
        for guest in (self.guests[key] for key in seats):
            self.book.devices[guest.key] = Device(guest.name, guest.picture, guest.auto_count)
        self.book.note(self.sitting.series, seats)
        self.store_the_book()

    def _reseated(self) -> None:
        if self.live:
            self.live.auto_counts = self._auto_counts()
            self._note_seats()
            self._keeper.store(self.sitting)
        self._refresh()

    def _refresh(self) -> None:
        if self.live and not self.is_paused:
            self.live.refresh()
        else:
            self._tell()

    def _tell(self, change: Change | None = None) -> None:
        for watcher in list(self.watchers):
            watcher(change)
