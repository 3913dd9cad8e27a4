"""What the statistics show of cribbage."""

from cardtable.present.cribbage.show_records import ShowRecords
from cardtable.present.records.measures import BestHand, Measure, MeasurePage, Section, average
from cardtable.present.words import Translator, Wording
from cardtable.rules.ruleset import Options, OptionValue
from cardtable.storage.record_set import RecordSet


class CribbageRecords(Wording):
    is_graded_in_points, has_best_hands = False, True

    def __init__(self, translator: Translator) -> None:
        super().__init__(translator)
        self._show = ShowRecords(translator)

    def overview(self) -> list[Measure]:
        return [
            Measure(self.tr("Skunks given"), "skunks"),
            Measure(self.tr("Skunks suffered"), "skunked"),
        ]

    def pages(self, seats: int) -> list[MeasurePage]:
        hand, crib = self._show.averages()
        pegging = average(self.tr("Average pegging in a deal"), "pegged", "deals")

        def playing_as(role: str) -> list[Measure]:
            return [
                average(each.name, f"{role}_{each.of}", f"{role}_{each.per[0]}")
                for each in (pegging, hand)
            ]

        dealer, pone = self._roles().values()
        sections = (
            Section(dealer, [*playing_as("dealer"), crib]),
            Section(pone, playing_as("pone")),
            Section(self.tr("In all deals"), (pegging, hand)),
            self._show.counting(),
        )
        return [MeasurePage(self.tr("Points"), sections)]

    def _roles(self) -> dict[str, str]:
        return {"dealer": self.tr("As dealer"), "pone": self.tr("As non-dealer")}

    def luck(self) -> list[Measure]:
        return self._show.luck()

    def best_hands(self, games: RecordSet) -> list[BestHand]:
        return self._show.best_hands(games)

    def presets(self) -> list[tuple[str, Options]]:
        return [
            (self.tr("The usual game"), {}),
            (self.tr("A short game"), {"target": 61}),
            (self.tr("With muggins"), {"muggins": True}),
        ]

    def rule(self, option: str, value: OptionValue) -> str | None:
        names = {
            "target": self.tr("To {points}").format(points=value),
            "muggins": self.tr("Muggins"),
        }
        return names.get(option)

    def headings(self, seats: int) -> dict[str, str]:
        headings = {
            **{each.of: each.name for each in self.overview()},
            "pegged": self.tr("Points in pegging"),
            **self._show.headings(),
        }
        parts = {"deals": self.tr("Deals")} | {
            name: headings[name] for name in ("pegged", "hands", "hand_points")
        }
        return headings | {
            f"{role}_{name}": f"{part} ({title})"
            for role, title in self._roles().items()
            for name, part in parts.items()
        }
