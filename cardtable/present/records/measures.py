"""What a game says about its statistics, and the register of those games."""

from collections.abc import Mapping, Sequence
from pkgutil import resolve_name
from typing import NamedTuple

from cardtable.present.words import Wording, Words
from cardtable.rules.cards import Card, Cards
from cardtable.rules.ruleset import Options, OptionValue
from cardtable.storage.record_set import RecordSet
from cardtable.storage.statistics import THEIR

# Each names a class that is a GameRecords.
RECORDS = {
    "solitaire": "cardtable.present.solitaire.records:SolitaireRecords",
    "cribbage": "cardtable.present.cribbage.records:CribbageRecords",
    "euchre": "cardtable.present.euchre.records:EuchreRecords",
}
_SMALL_COUNT = 100


class Measure(NamedTuple):
    """A row of the statistics: one tally, or one over others. It is hidden while they are 0."""

    name: str
    of: str
    per: tuple[str, ...] = ()  # added together
    places: int = 0
    is_share: bool = False
    by_chance: float | str | None = None  # a value, or the tally that chance would give for `of`
    is_compared: bool = True  # with the opponents'

    @property
    def tallies(self) -> list[str]:
        """All that it reads."""
        own = [self.of, *self.per]
        chance = [self.by_chance] if isinstance(self.by_chance, str) else []
        return [*own, *chance, *(THEIR + name for name in own if self.is_compared)]

    def value(self, sums: Mapping[str, float], whose: str = "") -> float | None:
        """`whose` is empty, or THEIR."""
        if whose and not self.is_compared:
            return None
        whole = sum(sums[whose + name] for name in self.per) if self.per else 1
        return sums[whose + self.of] / whole if whole else None

    def chance(self, sums: Mapping[str, float]) -> float | None:
        if isinstance(self.by_chance, str):
            return self._replace(of=self.by_chance).value(sums)
        return self.by_chance

    def write(self, value: float, words: Words) -> str:
        """A small count that is an average keeps its tenths, or half a loner would read as one."""
        has_tenths = not self.per and value < _SMALL_COUNT and round(value, 1) % 1 != 0
        places = max(self.places, int(has_tenths))
        return (words.percent if self.is_share else words.decimal)(value, places)


def share(name: str, of: str, *per: str) -> Measure:
    return Measure(name, of, per, is_share=True)


def average(name: str, of: str, *per: str) -> Measure:
    return Measure(name, of, per, places=2)


class Section(NamedTuple):
    heading: str  # it may be empty
    measures: Sequence[Measure]


class MeasurePage(NamedTuple):
    title: str
    sections: Sequence[Section]
    note: str = ""


class BestHand(NamedTuple):
    title: str
    cards: Cards
    starter: Card | None
    finished: str  # ISO


class GameRecords(Wording):
    """A game's subclass says what it adds to the statistics that every game has."""

    is_graded_in_points = has_best_hands = False

    def overview(self) -> Sequence[Measure]:
        """What it adds to the first page."""
        return ()

    def pages(self, seats: int) -> Sequence[MeasurePage]:
        return ()

    def luck(self) -> Sequence[Measure]:
        return ()

    def best_hands(self, games: RecordSet) -> Sequence[BestHand]:
        return ()

    def presets(self) -> Sequence[tuple[str, Options]]:
        """Each one's name, and how it differs from the defaults."""
        return ()

    def rule(self, option: str, value: OptionValue) -> str | None:
        """The name of an option that is away from its default."""
        return None

    def headings(self, seats: int) -> Mapping[str, str]:
        """For its own tallies, in an export."""
        return {}


def records_of(kind: str, words: Words) -> GameRecords:
    records: GameRecords = resolve_name(RECORDS[kind])(words.translator)
    return records
