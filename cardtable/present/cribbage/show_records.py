"""The statistics that every kind of cribbage has, solitaire or not."""

from heapq import nlargest

from cardtable.present.records.measures import BestHand, Measure, Section, average, share
from cardtable.present.words import Wording
from cardtable.rules.cribbage.tally import ONE_POINT, CountedHand
from cardtable.storage.record_set import RecordSet

_KEPT = 10
_ONE_RANK = 1 / 13


class ShowRecords(Wording):
    def averages(self) -> list[Measure]:
        return [
            average(self.tr("Average hand"), "hand_points", "hands"),
            average(self.tr("Average crib"), "crib_points", "cribs"),
        ]

    def counting(self) -> Section:
        counts = "hands", "cribs"
        measures = (
            share(self.tr("Right counts, of all tries"), "counted_right", *counts, "refused"),
            average(self.tr("Points missed in a count"), "missed", *counts),
            Measure(self.tr("Times you counted too many"), "counted_high"),
        )
        return Section(self.tr("Counting"), [each._replace(is_compared=False) for each in measures])

    def luck(self) -> list[Measure]:
        measures = (
            share(self.tr("Fives among the cards dealt"), "fives", "dealt"),
            share(self.tr("Jacks cut as the dealer"), "jacks", "cuts"),
        )
        return [each._replace(places=1, by_chance=_ONE_RANK) for each in measures]

    def best_hands(self, games: RecordSet) -> list[BestHand]:
        """Of two that count the same, the later comes first."""
        found = []
        for name, column in games.columns(("best_hand", "best_crib")).items():
            ranked = ((number // ONE_POINT, at) for at, number in enumerate(column) if number)
            found += [(*each, name, column[each[1]]) for each in nlargest(_KEPT, ranked)]
        best = []
        for _, at, name, number in nlargest(_KEPT, found):
            points, cards, starter = CountedHand.of_number(number)
            title = (
                self.tr("A crib of {points}")
                if name == "best_crib"
                else self.tr("A hand of {points}")
            )
            best.append(
                BestHand(title.format(points=points), cards, starter, games.records[at].finished)
            )
        return best

    def headings(self) -> dict[str, str]:
        return {
            "hands": self.tr("Hands counted"),
            "hand_points": self.tr("Points in hands"),
            "cribs": self.tr("Cribs counted"),
            "crib_points": self.tr("Points in cribs"),
            "counted_right": self.tr("Right counts"),
            "missed": self.tr("Points missed"),
            "counted_high": self.tr("Times you counted too many"),
            "dealt": self.tr("Cards dealt"),
            "fives": self.tr("Fives dealt"),
            "cuts": self.tr("Starters cut"),
            "jacks": self.tr("Jacks cut as the dealer"),
        }
