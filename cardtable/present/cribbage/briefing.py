"""The rules of cribbage, short enough for a phone, as they are at this table."""

from cardtable.present.scene import CardRow
from cardtable.present.words import Translator, Wording, spaced
from cardtable.rules.cards import read_cards
from cardtable.rules.cribbage.house import Variant
from cardtable.rules.ruleset import Options


class CribbageBriefing(Wording):
    def __init__(self, translator: Translator, options: Options) -> None:
        super().__init__(translator)
        self._options, self._variant = options, Variant.of(options)

    def rows(self) -> list[CardRow]:
        return [
            CardRow(title, read_cards(cards), text)
            for title, cards, text in (*self._a_hand(), *self._combinations())
        ]

    def _a_hand(self) -> list[tuple[str, str, str]]:
        variant = self._variant
        aim = spaced(
            self.tr("The first to {target} points wins, even in the middle of a hand.").format(
                target=self._options["target"]
            ),
            self.tr("Partners share one score.") * variant.has_partners,
        )
        crib = spaced(
            self.tr("Give one card to the crib.")
            if variant.thrown == 1
            else self.tr("Give two cards to the crib."),
            self.tr(
                "It is an extra hand, which scores for the dealer. Then the starter is turned up."
                " If that is a jack, the dealer scores 2."
            ),
        )
        play = spaced(
            self.tr(
                "Take turns to play a card, adding them up, but never past 31. An ace is 1, and a"
                " picture card 10. Bring the count to 15 or 31 for 2 points, or make a pair or a"
                " run with the cards just played. If the count stops short, the last card scores 1."
            ),
            self.tr("There is only one count.")
            if variant.five_card
            else self.tr("Then a new count begins."),
        )
        show = spaced(
            self.tr(
                "Each hand is counted with the starter, and the crib last. A card may be used"
                " again in each different combination below."
            ),
            self.tr("Count wrongly, high or low, and the next player pegs the difference.")
            * bool(self._options["muggins"]),
        )
        return [
            (self.tr("The aim"), "", aim),
            (self.tr("The crib"), "", crib),
            (self.tr("The play"), "", play),
            (self.tr("The show"), "", show),
        ]

    def _combinations(self) -> list[tuple[str, str, str]]:
        return [
            (self.tr("Fifteen"), "5H KS", self.tr("Any cards that add up to 15 score 2.")),
            (
                self.tr("Pair"),
                "8C 8D",
                self.tr("Two of a kind score 2, three score 6, and four score 12."),
            ),
            (
                self.tr("Run"),
                "9D TS JH",
                self.tr("Three or more in a row, in any suits, score 1 each. The ace is low."),
            ),
            (
                self.tr("Flush"),
                " ".join(["2H", "4H", "8H", "QH"][: self._variant.kept]),
                self.tr(
                    "A whole hand of one suit scores 1 a card, and 1 more if the starter matches."
                    " In the crib, the starter must match."
                ),
            ),
            (self.tr("Nobs"), "JD 3D", self.tr("The jack of the starter's suit scores 1.")),
        ]
