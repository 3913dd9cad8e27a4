"""This module holds the Euchre coach."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from threading import Event

from cardtable.coach.advice import Advice, Coach
from cardtable.coach.euchre_reasons.bids import bid_reason
from cardtable.coach.euchre_reasons.cards import card_reason
from cardtable.coach.euchre_reasons.loners import loner_reason
from cardtable.coach.league_round import hands_scored
from cardtable.coach.reasons import Reason, joined
from cardtable.coach.situation import Situation, as_seen_from
from cardtable.players.euchre import expert
from cardtable.players.euchre.outlook import chances
from cardtable.players.options import Option
from cardtable.rules.cards import Cards, Suit, without
from cardtable.rules.euchre.moves import Pass, Redeal, Under
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import in_order, suit_of
from cardtable.rules.game import Game
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

NARROWLY = QT_TRANSLATE_NOOP("Reason", "It is a close call, though.")
_QUESTIONS = {
    EuchrePhase.ORDER: "order",
    EuchrePhase.CALL: "call",
    EuchrePhase.ALONE: "alone",
    EuchrePhase.DEFEND: "alone",
    EuchrePhase.DISCARD: "discard",
    EuchrePhase.PLAY: "play",
}


class EuchreCoach(Coach[EuchreTable]):
    """This coach values every Euchre move by the expert's chance of winning the game."""

    def options(self, view: View[EuchreTable], stop: Event, effort: int) -> Sequence[Option]:
        return expert.options(view, 0, stop, effort)

    def reason(self, view: View[EuchreTable], option: Option, options: Sequence[Option]) -> Reason:
        if view.table.phase in (EuchrePhase.ORDER, EuchrePhase.CALL):
            return bid_reason(view, option, options)
        if view.table.phase in (EuchrePhase.ALONE, EuchrePhase.DEFEND):
            return loner_reason(view, option, options)
        return card_reason(view, option, options)

    def hedged(self, reason: Reason) -> Reason:
        return joined(reason, Reason(NARROWLY))

    def figures(self, view: View[EuchreTable], advice: Advice) -> Mapping[str, float]:
        """Only the makers can be euchred, and after a pass nobody knows who they will be."""
        names = ["points"]
        if not isinstance(advice.move, Pass | Redeal | Under):
            is_making = advice.figures["making"] > 1 / 2
            names += ["euchred", "march"] if is_making else ["euchres", "marched"]
        return {name: advice.figures[name] for name in names}

    def outlook(self, game: Game, side: int) -> float:
        return chances(game.view(0).table)[side]

    def suits(self, view: View[EuchreTable]) -> Sequence[Cards]:
        """Trumps first, each suit from high to low, and the left bower among the trumps."""
        trump = view.table.trump
        deck = in_order(view.table.house.deck, trump)
        rows = groupby(
            deck, lambda card: suit_of(card, trump) if trump else card.suit or Suit.SPADES
        )
        return [tuple(row) for _, row in rows]

    def voids(self, view: View[EuchreTable]) -> Mapping[int, Sequence[Suit]]:
        voids = view.table.voids if view.table.phase is EuchrePhase.PLAY else []
        return {seat: suits for seat, suits in enumerate(voids) if suits and seat != view.seat}

    def unseen(self, view: View[EuchreTable]) -> Cards:
        return without(view.table.house.deck, view.seen_this_deal())

    def recall(self, game: Game, view: View[EuchreTable]) -> tuple[str, Situation] | None:
        table = view.table
        if table.phase not in _QUESTIONS or table.is_blind_call:
            return None
        hand = view.hand + tuple(card for seat, card in table.plays if seat == view.seat)
        maker = view.seat if table.maker is None else table.maker
        asked = as_seen_from(view.seat, game, table.scores, table.dealer)._replace(
            hand=in_order(hand, table.trump),
            turned=table.turned,
            played=tuple(card for _, card in table.plays),
            maker=(maker - view.seat) % table.house.players,
            trump=None if table.turned and table.trump is table.turned.suit else table.trump,
            is_alone=bool(table.loners),
            hand_number=hands_scored(game) + 1,
        )
        return _QUESTIONS[table.phase], asked


COACH = EuchreCoach()
