"""The register of games as players know them. A presenter is imported when its game is opened."""

from typing import NamedTuple

from cardtable.present.words import Words
from cardtable.rules.reasons import QT_TRANSLATE_NOOP


class Listing(NamedTuple):
    """Its words are English templates."""

    name: str
    blurb: str
    emblem: str  # the cards on its tile
    presenter: str  # a module with a PRESENTER
    has_a_hall_of_fame: bool = False
    briefing: str = ""  # a class that gives its rules in brief, for phones

    def title(self, words: Words) -> str:
        return words.template("Games", self.name)

    def description(self, words: Words) -> str:
        return words.template("Games", self.blurb)


GAMES = {
    "solitaire": Listing(
        QT_TRANSLATE_NOOP("Games", "Solitaire Cribbage"),
        QT_TRANSLATE_NOOP("Games", "Count your fifteens, and see how far you can peg."),
        "5H 5S 5D 5C JC",
        "cardtable.present.solitaire.presenter",
        has_a_hall_of_fame=True,
    ),
    "cribbage": Listing(
        QT_TRANSLATE_NOOP("Games", "Cribbage"),
        QT_TRANSLATE_NOOP("Games", "Race the computer or a friend round the board."),
        "4S 5D 5C 6H 6S",
        "cardtable.present.cribbage.presenter",
        briefing="cardtable.present.cribbage.briefing:CribbageBriefing",
    ),
    "euchre": Listing(
        QT_TRANSLATE_NOOP("Games", "Euchre"),
        QT_TRANSLATE_NOOP("Games", "Name trump and take tricks with a partner."),
        "JH JD AH KH QH",
        "cardtable.present.euchre.presenter",
        briefing="cardtable.present.euchre.briefing:EuchreBriefing",
    ),
}
