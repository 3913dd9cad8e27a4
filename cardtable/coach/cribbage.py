"""This module holds the coach for cribbage, and its reasons in the play."""

from collections.abc import Mapping, Sequence
from threading import Event

from cardtable.coach.advice import Advice, Coach
from cardtable.coach.cribbage_reasons import claim_options, claim_reason, discard_reason
from cardtable.coach.reasons import Reason
from cardtable.players.cribbage import expert
from cardtable.players.cribbage.scoring import true_claim
from cardtable.players.cribbage.seating import is_on_our_side, is_our_crib, points_needed, repliers
from cardtable.players.options import Option
from cardtable.rules.cards import DECK, Card, Cards, without
from cardtable.rules.cribbage.counting import Kind
from cardtable.rules.cribbage.pegging import LIMIT, count_of, pips, scored_by
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.cribbage.show import Peg
from cardtable.rules.game import Game
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

GOES_OUT = QT_TRANSLATE_NOOP("Reason", "The {card} pegs {points}, and wins the game.")
SCORES = {
    Kind.FIFTEEN: QT_TRANSLATE_NOOP("Reason", "The {card} makes fifteen, and pegs {points}."),
    Kind.THIRTY_ONE: QT_TRANSLATE_NOOP("Reason", "The {card} makes 31, and pegs {points}."),
    Kind.PAIR: QT_TRANSLATE_NOOP("Reason", "The {card} pairs the last card, and pegs {points}."),
    Kind.RUN: QT_TRANSLATE_NOOP("Reason", "The {card} makes a run, and pegs {points}."),
}
LOW_LEAD = QT_TRANSLATE_NOOP("Reason", "Lead the {card}: no one card can make fifteen from it.")
FROM_A_PAIR = QT_TRANSLATE_NOOP(
    "Reason", "Lead from your pair: if the {card} is paired, you have a third for six."
)
OPEN_TO_A_TEN = QT_TRANSLATE_NOOP(
    "Reason", "The {card} makes {count}, which lets any ten or court card score."
)
PAST_FIFTEEN = QT_TRANSLATE_NOOP(
    "Reason", "The {card} makes {count}: past fifteen, and too low for one card to reach 31."
)
NEAR_THE_GO = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}, so no ten or court card can follow, and you may get the go.",
)
BAIT = QT_TRANSLATE_NOOP(
    "Reason", "The {card} makes {count}. If the next card makes fifteen, you can pair it."
)
SAFE_FROM_TENS = QT_TRANSLATE_NOOP(
    "Reason", "The {card} makes {count}, so no ten or court card can make fifteen."
)
LATER = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}. Over the rest of the play, expect to peg {points} more than your "
    "opponent.",
)
LATER_BEHIND = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}. Over the rest of the play, expect to peg {points} less than your "
    "opponent.",
)
LATER_THAN_TWO = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}. Over the rest of the play, expect to peg {points} more than your "
    "opponents' average.",
)
LATER_BEHIND_TWO = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}. Over the rest of the play, expect to peg {points} less than your "
    "opponents' average.",
)
LATER_AS_A_SIDE = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}. Over the rest of the play, expect your side to peg {points} more "
    "than theirs.",
)
LATER_BEHIND_AS_A_SIDE = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}. Over the rest of the play, expect your side to peg {points} less "
    "than theirs.",
)
SETS_UP_A_TEN = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} makes {count}. Your partner is next, and scores with any ten or court card.",
)
PARTNER_IS_NEXT = QT_TRANSLATE_NOOP(
    "Reason", "The {card} makes {count}, and your partner has the first chance to reply."
)
# By the number of players: when the rest of the play should gain, and when it should lose.
_LATER = {
    2: (LATER, LATER_BEHIND),
    3: (LATER_THAN_TWO, LATER_BEHIND_TWO),
    4: (LATER_AS_A_SIDE, LATER_BEHIND_AS_A_SIDE),
}


class CribbageCoach(Coach[CribbageTable]):
    """This coach values discards and cards by the chance of winning, and claims in points."""

    def options(self, view: View[CribbageTable], stop: Event, effort: int) -> Sequence[Option]:
        table = view.table
        if table.phase in (CribbagePhase.HAND, CribbagePhase.CRIB):
            return claim_options(view, true_claim(table).points, muggins=table.muggins)
        return expert.options(view, 0, stop, effort)

    def reason(
        self, view: View[CribbageTable], option: Option, options: Sequence[Option]
    ) -> Reason:
        table, move = view.table, option.move
        if isinstance(move, Peg):
            return claim_reason(move, true_claim(table).points)
        if isinstance(move, Discard):
            own = table.dealer == view.seat
            partners = is_our_crib(view) and not own
            return discard_reason(
                view.hand, move.cards, option, own_crib=own, partners_crib=partners
            )
        assert isinstance(move, Play)
        return _play_reason(view, move.card, float(option.figures["pegging"]))

    def outlook(self, game: Game, side: int) -> float:
        table: CribbageTable = game.view(0).table
        return expert.outlook(table, table.scores, table.dealer)[side]

    def unseen(self, view: View[CribbageTable]) -> Cards:
        return without(DECK, view.seen_this_deal())

    def in_points(self, move: Move) -> bool:
        return isinstance(move, Peg)

    def weigh(self, game: Game, advice: Advice) -> float:
        """A miscount is weighed by how it moves the pegs, as if the next deal followed."""
        if not isinstance(advice.move, Peg):
            return advice.cost
        table: CribbageTable = game.view(0).table
        side, next_dealer = table.side_of(table.turn), table.variant.left_of(table.dealer)
        right, wrong = (
            expert.outlook(table, after.scores, next_dealer)[side]
            for after in (game.play(true_claim(table)), game.play(advice.move))
        )
        return max(0.0, right - wrong)

    def chances(self, view: View[CribbageTable], move: Move) -> Mapping[int, float]:
        return expert.hand_chances(view, move) if isinstance(move, Discard) else {}


def _play_reason(view: View[CribbageTable], card: Card, pegging: float) -> Reason:
    table = view.table
    made, count = scored_by((*table.pile, card)), count_of((*table.pile, card))
    if points := sum(each.points for each in made):
        out = points >= points_needed(view)
        return Reason(GOES_OUT if out else SCORES[made[-1].kind], card=card, points=points)
    waiting, suits_a_ten = repliers(view), count in (5, LIMIT - 10)
    if waiting and is_on_our_side(view, waiting[0]):
        return Reason(SETS_UP_A_TEN if suits_a_ten else PARTNER_IS_NEXT, card=card, count=count)
    if waiting:
        # A trap cannot be sprung if a third seat plays before the turn comes back.
        comes_back = len(waiting) == 1
        if suits_a_ten:
            return Reason(OPEN_TO_A_TEN, card=card, count=count)
        if comes_back and not table.pile and sum(each.rank is card.rank for each in view.hand) > 1:
            return Reason(FROM_A_PAIR, card=card)
        if not table.pile and pips(card) < 5:
            return Reason(LOW_LEAD, card=card)
        if count > 15:
            return Reason(PAST_FIFTEEN if count < 21 else NEAR_THE_GO, card=card, count=count)
        if count > 5:
            can_pair = any(pips(each) == 15 - count for each in without(view.hand, (card,)))
            return Reason(
                BAIT if comes_back and can_pair else SAFE_FROM_TENS, card=card, count=count
            )
    template = _LATER[table.variant.players][pegging < 0]
    return Reason(template, card=card, count=count, points=abs(pegging))


COACH = CribbageCoach()
