"""What the statistics show of Euchre."""

from cardtable.present.records.measures import (
    GameRecords,
    Measure,
    MeasurePage,
    Section,
    share,
)
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.tally import bidding_tallies
from cardtable.rules.ruleset import Options, OptionValue


class EuchreRecords(GameRecords):
    def overview(self) -> list[Measure]:
        return [share(self.tr("Calls that succeeded"), "made", "calls")]

    def pages(self, seats: int) -> list[MeasurePage]:
        titles = self.headings(seats)
        calls, marches, euchres, loners, made, faced, stopped = (
            Measure(titles[name], name)
            for name in (
                *("calls", "marches", "euchres"),
                *("loners", "loners_made", "loners_faced", "loners_stopped"),
            )
        )
        making = (
            calls,
            share(self.tr("Share of deals called"), "calls", "deals"),
            *self.overview(),
            share(self.tr("Calls that were euchred"), "euchred", "calls"),
        )
        defending = euchres, share(self.tr("Opponents' calls euchred"), "euchres", "defences")
        own = self.tr("Making trump") if seats < 4 else self.tr("One player's own calls")
        calling = MeasurePage(
            self.tr("Calling"),
            [Section(own, making), *self._calling(seats)],
            self.tr("Each round shows how often trump was called, out of the turns to bid."),
        )
        if seats < 4:
            sections = Section(own, (marches,)), Section(self.tr("Defending"), defending)
            return [calling, MeasurePage(self.tr("Marches and Euchres"), sections)]
        alone = loners, made, share(self.tr("Share that took all five"), made.of, loners.of)
        against_a_loner = faced, stopped, share(self.tr("Share stopped"), stopped.of, faced.of)
        sections = (
            Section(own, alone),
            Section(self.tr("Both partners together"), (marches, *defending, *against_a_loner)),
        )
        note = self.tr(
            "Your own calls leave out your partner's."
            " A loner is stopped when the defenders take a trick."
        )
        return [calling, MeasurePage(self.tr("Marches and Loners"), sections, note)]

    def _calling(self, seats: int) -> list[Section]:
        places = {1: self.tr("Left of the dealer")}
        if seats == 4:
            places[2] = self.tr("Dealer's partner")
        if seats > 2:
            places[seats - 1] = self.tr("Right of the dealer")
        places[0] = self.tr("As dealer")
        return [
            Section(
                title, [share(name, *bidding_tallies(number, at)) for at, name in places.items()]
            )
            for number, title in enumerate((self.tr("First round"), self.tr("Second round")), 1)
        ]

    def luck(self) -> list[Measure]:
        """Those of the turned suit, since trump itself is chosen for the bowers held."""
        dealt = self.tr("Bowers dealt, of the turned suit")
        luck = share(self.tr("Luck with bowers (over 100% is lucky)"), "bowers", "bowers_by_chance")
        return [Measure(dealt, "bowers", by_chance="bowers_by_chance"), luck._replace(by_chance=1)]

    def presets(self) -> list[tuple[str, Options]]:
        return [
            (self.tr("Classic 1992"), PRESETS["classic"]),
            (self.tr("Stick the Dealer"), PRESETS["stick_the_dealer"]),
            (self.tr("Ontario"), PRESETS["ontario"]),
            (self.tr("British"), PRESETS["british"]),
            (self.tr("Michigan"), PRESETS["michigan"]),
            (self.tr("League round"), PRESETS["league_round"]),
        ]

    def rule(self, option: str, value: OptionValue) -> str | None:
        holders = (
            self.tr("Making trump needs a card of that suit")
            if value == "all"
            else self.tr("Making trump needs no card of that suit")
        )
        return {
            "target": self.tr("To {points}").format(points=value),
            "must_hold_suit": holders,
            "stick_the_dealer": self.tr("Stick the Dealer"),
            "canadian_loner": self.tr("Canadian loner"),
            "defend_alone": self.tr("Defend alone"),
            "loner_lead": self.tr("Lead from the loner's left"),
            "super_euchre": self.tr("Super euchre"),
            "farmers_hand": self.tr("Farmer's hand"),
            "ace_no_face": self.tr("Ace, no face"),
            "benny": self.tr("Benny"),
            "players": self.tr("Two players") if value == 2 else self.tr("Three players"),
            "pack": self.tr("{number} cards").format(number=value),
            "discard_turned": self.tr("Discard the turned card"),
            "going_under": self.tr("Going under"),
            "no_trump": self.tr("No trump"),
            "partners_best": self.tr("Partner's best"),
            "hands": self.tr("{number} hands").format(number=value),
        }.get(option)

    def headings(self, seats: int) -> dict[str, str]:
        headings = {
            "calls": self.tr("Calls"),
            "made": self.tr("Calls that succeeded"),
            "euchred": self.tr("Calls that were euchred"),
            "marches": self.tr("Marches"),
            "defences": self.tr("Hands defended"),
            "euchres": self.tr("Euchres scored"),
            "loners": self.tr("Loners tried"),
            "loners_made": self.tr("Loners that took all five"),
            "loners_faced": self.tr("Loners faced"),
            "loners_stopped": self.tr("Loners stopped"),
            "bowers": self.tr("Bowers of the turned suit"),
            "bowers_by_chance": self.tr("Bowers expected by chance"),
        }
        for section in self._calling(seats):
            for each in section.measures:
                where = f" ({section.heading}, {each.name})"
                headings[each.of] = headings["calls"] + where
                headings[each.per[0]] = self.tr("Turns to bid") + where
        return headings
