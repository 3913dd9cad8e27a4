"""A deal of Euchre, worded to be sent to someone."""

from cardtable.present.sharing import (
    DEALT,
    I_DEALT,
    MY_HAND,
    Clipping,
    Phrases,
    Sharer,
    seen_going,
)
from cardtable.rules.euchre.moves import Bid, Pass
from cardtable.rules.euchre.trumps import in_order
from cardtable.rules.events import Pile
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

_TURNED = QT_TRANSLATE_NOOP("Sharing", "Turned up")


class EuchreSharer(Sharer):
    phrases = Phrases(
        dealers=(
            I_DEALT,
            QT_TRANSLATE_NOOP("Sharing", "Dealer: on my left"),
            QT_TRANSLATE_NOOP("Sharing", "Dealer: my partner"),
            QT_TRANSLATE_NOOP("Sharing", "Dealer: on my right"),
        ),
        score=QT_TRANSLATE_NOOP(
            "Sharing", "Score: {ours} for us and {theirs} for them, playing to {target} points"
        ),
        turned=QT_TRANSLATE_NOOP("Sharing", "Turned up: {card}"),
        second_round=QT_TRANSLATE_NOOP("Sharing", "Everyone passed in the first round."),
    )

    def deal(self) -> Clipping:
        table, hand = self.view.table, in_order(self.hand, None)
        turned = seen_going(self.events, Pile.DECK, Pile.TURNED)
        caption = self.standing(table.scores, table.house.target)
        bids = [each.move for each in self.events if isinstance(each, Bid)]
        if bids.count(Pass()) >= len(self.update.sides):
            caption.append(self.say(self.phrases.second_round))
        lines = [
            self.say(DEALT, cards=self.written(hand)),
            self.say(self.phrases.turned, card=self.written(turned)),
            *caption,
        ]
        row = self.row(self.say(MY_HAND), hand, turned, _TURNED)
        return Clipping(self.heading, lines, [[row]], caption)

    def about_the_outline(self) -> str:
        return self.words.template("LookBack", "The outlined card was the one turned up.")


SHARER = EuchreSharer
