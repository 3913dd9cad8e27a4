"""This module holds the coach for cribbage."""

from collections.abc import Mapping, Sequence
from threading import Event

from cardtable.coach.advice import Advice, Coach
from cardtable.coach.cribbage_reasons.board import BoardPosition
from cardtable.coach.cribbage_reasons.choosing import (
    ClaimReason,
    claim_options,
    points_miscounted,
    soundest_first,
)
from cardtable.coach.cribbage_reasons.discard_words import OWN_CRIB, PARTNERS_CRIB, THEIR_CRIB
from cardtable.coach.cribbage_reasons.discards import discard_reason
from cardtable.coach.cribbage_reasons.keeps import DiscardSetting, Keep
from cardtable.coach.cribbage_reasons.play import play_reason
from cardtable.coach.reasons import Reason
from cardtable.coach.situation import Situation, as_seen_from
from cardtable.players.cribbage import expert
from cardtable.players.cribbage.scoring import true_claim
from cardtable.players.cribbage.seating import (
    is_our_crib,
    point_worth,
    points_needed,
)
from cardtable.players.options import Option
from cardtable.rules.cards import DECK, Cards, without
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.cribbage.show import Peg
from cardtable.rules.game import Game
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View


class CribbageCoach(Coach[CribbageTable]):
    """This coach values discards and cards by the chance of winning, and claims in points."""

    def options(self, view: View[CribbageTable], stop: Event, effort: int) -> Sequence[Option]:
        table = view.table
        if table.phase in (CribbagePhase.HAND, CribbagePhase.CRIB):
            return claim_options(view, true_claim(table).points, muggins=table.muggins)
        options = expert.options(view, 0, stop, effort, with_outcomes=True)
        if isinstance(options[0].move, Discard):
            setting = setting_of(view)
            return soundest_first(options, lambda each: Keep(setting, each).points)
        if options[0].figures["now"] >= points_needed(view):
            return options
        return soundest_first(
            options, lambda each: each.figures["pegged"] - each.figures["conceded"]
        )

    def reason(
        self, view: View[CribbageTable], option: Option, options: Sequence[Option]
    ) -> Reason:
        table, move = view.table, option.move
        if isinstance(move, Peg):
            return ClaimReason(move, table.true_count)
        if isinstance(move, Discard):
            return discard_reason(setting_of(view), option, options)
        return play_reason(view, option, options)

    def outlook(self, game: Game, side: int) -> float:
        table: CribbageTable = game.view(0).table
        return expert.outlook(table, table.scores, table.dealer)[side]

    def unseen(self, view: View[CribbageTable]) -> Cards:
        return without(DECK, view.seen_this_deal())

    def miscounted(self, game: Game, seat: int) -> int:
        return points_miscounted(game, seat)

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

    def figures(self, view: View[CribbageTable], advice: Advice) -> Mapping[str, float]:
        known = advice.figures
        if "crib" not in known or advice.in_points:
            return known
        crib = point_worth(view, view.table.dealer) * known["crib"]
        return {**known, "total": known["hand"] + crib + known["pegging"]}

    def chances(self, view: View[CribbageTable], move: Move) -> Mapping[int, float]:
        return expert.hand_chances(view, move) if isinstance(move, Discard) else {}

    def recall(self, game: Game, view: View[CribbageTable]) -> tuple[str, Situation] | None:
        table, move = view.table, view.legal_moves()[0]
        asked = as_seen_from(view.seat, game, table.scores, table.dealer)
        if isinstance(move, Play):
            hand = view.hand + table.played_by(view.seat)
            return "play", asked._replace(hand=hand, turned=table.starter, played=table.played)
        return ("discard", asked) if isinstance(move, Discard) else None


def setting_of(view: View[CribbageTable]) -> DiscardSetting:
    """What the seat's discard is judged by."""
    dealer = view.table.dealer
    ours = OWN_CRIB if dealer == view.seat else PARTNERS_CRIB
    crib = ours if is_our_crib(view) else THEIR_CRIB
    return DiscardSetting(
        view.hand, without(DECK, view.hand), crib, point_worth(view, dealer), BoardPosition(view)
    )


COACH = CribbageCoach()
