"""What the statistics show of cribbage."""

from cardtable.present.cribbage.show_records import ShowRecords
from cardtable.present.records.measures import (
    BestHand,
    GameRecords,
    Measure,
    MeasurePage,
    Section,
    average,
)
from cardtable.present.words import Translator
from cardtable.rules.cribbage.house import PRESETS, Variant
from cardtable.rules.ruleset import Options, OptionValue
from cardtable.storage.record_set import RecordSet


class CribbageRecords(GameRecords):
    has_best_hands = True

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

        roles = self._roles(seats)
        cribs = {
            "dealer": [crib],
            "partner": [average(crib.name, "partner_crib_points", "partner_cribs")],
        }
        sections = (
            *(
                Section(title, [*playing_as(role), *cribs.get(role, ())])
                for role, title in roles.items()
            ),
            Section(self.tr("In all deals"), (pegging, hand)),
            self._show.counting(),
        )
        return [MeasurePage(self.tr("Points"), sections)]

    def _roles(self, seats: int) -> dict[str, str]:
        if not Variant(seats).has_partners:
            return {"dealer": self.tr("As dealer"), "pone": self.tr("As non-dealer")}
        return {
            "dealer": self.tr("As dealer"),
            "partner": self.tr("As the dealer's partner"),
            "pone": self.tr("Against the dealer"),
        }

    def luck(self) -> list[Measure]:
        return self._show.luck()

    def best_hands(self, games: RecordSet) -> list[BestHand]:
        return self._show.best_hands(games)

    def presets(self) -> list[tuple[str, Options]]:
        return [
            (self.tr("The usual game"), {}),
            (self.tr("With muggins"), {"muggins": True}),
            (self.tr("A short game"), {"target": 61}),
            (self.tr("Five-card, to 61"), PRESETS["five_card"]),
            (self.tr("Three players"), {"players": 3}),
            (self.tr("Four players, as partners"), {"players": 4}),
        ]

    def rule(self, option: str, value: OptionValue) -> str | None:
        names = {
            "target": self.tr("To {points}").format(points=value),
            "muggins": self.tr("Muggins"),
            "players": self.tr("Three players")
            if value == 3
            else self.tr("Four players, as partners"),
            "five_card": self.tr("Five-card"),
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
        roles = self._roles(seats)
        cribs = {name: headings[name] for name in ("cribs", "crib_points")}
        return headings | {
            f"{role}_{name}": f"{part} ({title})"
            for role, title in roles.items()
            for name, part in (parts | cribs if role == "partner" else parts).items()
        }
