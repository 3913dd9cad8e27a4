"""A deal or a count of solitaire cribbage, worded to be sent to someone."""

from cardtable.present.cribbage.sharing import CRIB_COUNT, HAND_COUNT, LAST_COUNT, CountingSharer
from cardtable.present.sharing import Phrases
from cardtable.rules.cribbage.solitaire import ROUNDS
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

_SO_FAR = QT_TRANSLATE_NOOP("Sharing", "Round {number} of {deals}. Score so far: {points}")


class SolitaireSharer(CountingSharer):
    phrases = Phrases(hand_counts=(HAND_COUNT, LAST_COUNT), crib_counts=(CRIB_COUNT,))

    def situation(self) -> list[str]:
        (points,) = self.scores_when_dealt([self.view.table.score])
        return [self.say(_SO_FAR, number=self.view.table.round, deals=ROUNDS, points=points)]


SHARER = SolitaireSharer
