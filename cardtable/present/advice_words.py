"""The coach's ratings and figures, in one person's language."""

from collections.abc import Mapping
from typing import NamedTuple

from cardtable.coach.advice import Advice, Rating
from cardtable.coach.cribbage_reasons.choosing import ClaimReason
from cardtable.coach.reasons import Reason
from cardtable.present.cribbage.count_words import CountWords
from cardtable.present.words import Wording, Words, signed, spaced


class AdviceFigure(NamedTuple):
    """This is one of the figures behind a piece of advice."""

    title: str
    value: str
    meaning: str


class AdviceWords(Wording):
    """These are the words for how good a move is."""

    def __init__(self, words: Words) -> None:
        super().__init__(words.translator)
        self._words = words

    def rating(self, rating: Rating) -> str:
        return {
            Rating.BEST: self.tr("Best"),
            Rating.AS_GOOD: self.tr("As good"),
            Rating.CLOSE_CALL: self.tr("Close call"),
            Rating.SLIP: self.tr("A little worse"),
            Rating.MISTAKE: self.tr("Worse"),
            Rating.BLUNDER: self.tr("Much worse"),
        }[rating]

    def reason(self, reason: Reason) -> str:
        """A count is also called, as it is at the table."""
        text = self._words.explain(reason)
        if isinstance(reason, ClaimReason):
            return spaced(text, CountWords(self.translator).spoken(reason.count))
        return text

    def alone(self, bid: str) -> str:
        return self.tr("{bid}, alone").format(bid=bid)

    def figures(self, advice: Advice, known: Mapping[str, float]) -> list[AdviceFigure]:
        """Those that matter most come first. `known` are the game's own."""
        words = self._words

        def net(number: float) -> str:
            return signed(words.decimal(abs(number), 2), number)

        title, meaning = self.tr("Win"), self.tr("Your chance of winning the game")
        if advice.in_points:
            title, meaning = self.tr("Points"), self.tr("The points to expect")
        value = words.amount(advice.value, in_points=advice.in_points)
        cost = words.amount(advice.cost, in_points=advice.in_points)
        if advice.margin and advice.cost:
            cost += f" ±{words.decimal(100 * advice.margin, 1)}"
        found = [AdviceFigure(title, value, meaning)]
        for name, title, meaning, write in (
            (
                "total",
                self.tr("Points"),
                self.tr("Hand and pegging together, plus your crib or less theirs"),
                net,
            ),
            (
                "hand",
                self.tr("Hand"),
                self.tr("The average count of the hand"),
                lambda count: words.decimal(count, 2),
            ),
            (
                "crib",
                self.tr("Crib"),
                self.tr("The average count of the crib"),
                lambda count: words.decimal(count, 2),
            ),
            (
                "pegging",
                self.tr("Pegging"),
                self.tr("How much more you can expect to peg than an opponent"),
                net,
            ),
            (
                "most",
                self.tr("Range"),
                self.tr("The least and most that the hand can count"),
                lambda most: f"{known['least']:.0f}–{most:.0f}",
            ),
            ("points", self.tr("Points"), self.tr("What your side should gain on this hand"), net),
            ("euchred", self.tr("Euchred"), self.tr("The chance of being euchred"), words.percent),
            (
                "march",
                self.tr("All five"),
                self.tr("The chance that your side takes all five tricks"),
                words.percent,
            ),
            (
                "euchres",
                self.tr("Euchre them"),
                self.tr("The chance that you euchre the makers"),
                words.percent,
            ),
            (
                "marched",
                self.tr("They take all five"),
                self.tr("The chance that the makers take all five tricks"),
                words.percent,
            ),
        ):
            if name in known:
                found.append(AdviceFigure(title, write(known[name]), meaning))
        meaning = self.tr("About how much this gives up, compared with the best move")
        return [*found, AdviceFigure(self.tr("Cost"), cost, meaning)]
