"""The rules of Euchre, short enough for a phone, as they are at this table."""

from cardtable.present.scene import CardRow
from cardtable.present.words import Translator, Wording, spaced
from cardtable.rules.cards import read_cards
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.ruleset import Options


class EuchreBriefing(Wording):
    def __init__(self, translator: Translator, options: Options) -> None:
        super().__init__(translator)
        self._options, self._house = options, HouseRules.of(options)

    def rows(self) -> list[CardRow]:
        house = self._house
        aim = spaced(
            self.tr("The side that makes trump must take three of the five tricks."),
            self.tr("The higher score after eight hands wins.")
            if house.hands
            else self.tr("The game is to {target} points.").format(target=house.target),
        )
        trumps = self.tr(
            "The jack of trump is high, then the other jack of that colour, which counts as a"
            " trump. These are the best with hearts as trump. In other suits the ace is high."
        )
        best = read_cards(["JK"] * house.benny + ["JH", "JD", "AH", "KH", "QH"])
        tricks = self.tr(
            "Follow the suit led if you can. If not, play any card. The highest trump wins, or"
            " else the highest card of the suit led. The winner leads next."
        )
        if house.benny:
            trumps = spaced(trumps, self.tr("The joker beats them all."))
        switches = EuchreSwitches(self.translator).explained()
        return [
            CardRow(self.tr("The aim"), (), aim),
            CardRow(self.tr("The trumps"), best, trumps),
            CardRow(self.tr("Choosing trump"), (), self._bidding()),
            CardRow(self.tr("The tricks"), (), tricks),
            CardRow(self.tr("Scoring"), (), self._scoring()),
            *(CardRow(name, (), line) for option, name, line in switches if self._options[option]),
        ]

    def _bidding(self) -> str:
        holding = {
            "dealer": self.tr("To pick up the card unasked, the dealer must hold one of its suit."),
            "all": self.tr("You must hold a card of a suit to make it trump."),
        }
        return spaced(
            self.tr(
                "In turn, pass or order up the turned card. Its suit is then trump, and the dealer"
                " takes it and discards. If all pass, each in turn may call another suit."
            ),
            holding.get(self._house.must_hold_suit, ""),
        )

    def _scoring(self) -> str:
        return spaced(
            self.tr("Three or four tricks score 1, and all five score {points}.").format(
                points=3 if self._house.players == 3 else 2
            ),
            self.tr("Go alone, without your partner, and all five score 4.")
            * self._house.has_partners,
            self.tr("With fewer than three you are euchred, and each other side scores 2.")
            if self._house.players == 3
            else self.tr("With fewer than three you are euchred, and the other side scores 2."),
        )


class EuchreSwitches(Wording):
    def explained(self) -> list[tuple[str, str, str]]:
        """Each option that is on or off, with its name and what it does."""
        return [
            (
                "stick_the_dealer",
                self.tr("Stick the dealer"),
                self.tr("If everyone else passes twice, the dealer must call a suit."),
            ),
            (
                "canadian_loner",
                self.tr("Canadian loner"),
                self.tr("Order up your partner and you must go alone."),
            ),
            (
                "defend_alone",
                self.tr("Defend alone"),
                self.tr("You may go alone against a loner. A euchre then scores 4."),
            ),
            (
                "super_euchre",
                self.tr("Super euchre"),
                self.tr("Defenders who take all five tricks score 4."),
            ),
            (
                "farmers_hand",
                self.tr("Farmer's hand"),
                self.tr("With only nines and tens, you may ask for a redeal."),
            ),
            (
                "ace_no_face",
                self.tr("Ace, no face"),
                self.tr("With one ace, the rest nines and tens, you may ask for a redeal."),
            ),
            ("benny", self.tr("Benny"), self.tr("A joker is added, and is the highest trump.")),
            (
                "no_trump",
                self.tr("No trump"),
                self.tr(
                    "In the second round you may call no trump. Aces are high. Not with Benny."
                ),
            ),
            (
                "discard_turned",
                self.tr("Discard the turned card"),
                self.tr("The dealer may discard the very card that was picked up."),
            ),
            (
                "going_under",
                self.tr("Going under"),
                self.tr("Before you bid, you may change three low cards for undealt ones."),
            ),
            (
                "partners_best",
                self.tr("Partner's best"),
                self.tr("A loner discards, and is given a card by their partner."),
            ),
        ]
