"""This module holds the solitaire coach, and finds par and the best score with hindsight."""

from collections.abc import Callable, Mapping, Sequence
from threading import Event

from cardtable.coach.advice import Coach
from cardtable.coach.cribbage_reasons.choosing import (
    ClaimReason,
    claim_options,
    points_miscounted,
)
from cardtable.coach.cribbage_reasons.discards import discard_reason
from cardtable.coach.cribbage_reasons.keeps import DiscardSetting
from cardtable.coach.reasons import Reason
from cardtable.coach.situation import Situation
from cardtable.players import computer_player
from cardtable.players.cribbage.expectation import chances, expectations, unseen_cards
from cardtable.players.options import Option
from cardtable.rules.cards import Cards, without
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.cribbage.show import Peg
from cardtable.rules.cribbage.solitaire import ROUNDS, Solitaire, SolitaireTable
from cardtable.rules.events import CardMoved, Pile
from cardtable.rules.game import Game, position_of, rewound
from cardtable.rules.moves import Discard, Move
from cardtable.rules.view import View

# Means under best play: of a game (docs/measurements.md), and of four cards with no starter.
_GAME, _LAST_HAND = 83.98, 2.41


class SolitaireCoach(Coach[SolitaireTable]):
    """This coach values every solitaire move in points, exactly."""

    def options(self, view: View[SolitaireTable], stop: Event, effort: int) -> Sequence[Option]:
        last = view.legal_moves()[-1]
        if isinstance(last, Peg):
            return claim_options(view, last.points)
        return [
            Option(
                each.move,
                float(each.total),
                figures={name: float(getattr(each, name)) for name in each._fields[1:]},
            )
            for each in sorted(expectations(view), key=lambda each: -each.total)
        ]

    def recall(self, game: Game, view: View[SolitaireTable]) -> tuple[str, Situation] | None:
        asked = Situation(game.options, view.hand, scores=(0,))
        return ("discard", asked) if isinstance(view.legal_moves()[0], Discard) else None

    def reason(
        self, view: View[SolitaireTable], option: Option, options: Sequence[Option]
    ) -> Reason:
        if isinstance(option.move, Peg):
            return ClaimReason(option.move, view.table.true_count(view.hand))
        return discard_reason(DiscardSetting(view.hand, unseen_cards(view)), option, options)

    def outlook(self, game: Game, side: int) -> float:
        position = _position(game)
        rounds = (ROUNDS - 1 - position.round) / (ROUNDS - 1)
        return position.score + (0 if game.is_over else rounds * (_GAME - _LAST_HAND) + _LAST_HAND)

    def unseen(self, view: View[SolitaireTable]) -> Cards:
        table = view.table
        thrown = [getattr(event, "card", None) for event in view.events if _is_a_discard(event)]
        return without(unseen_cards(view), (*table.crib, *filter(None, [table.starter, *thrown])))

    def miscounted(self, game: Game, seat: int) -> int:
        return points_miscounted(game, seat)

    def in_points(self, move: Move) -> bool:
        return True

    def chances(self, view: View[SolitaireTable], move: Move) -> Mapping[int, float]:
        exact = chances(view, move) if isinstance(move, Discard) else {}
        return {total: float(chance) for total, chance in exact.items()}


def _is_a_discard(event: object) -> bool:
    return isinstance(event, CardMoved) and (event.source, event.target) == (Pile.HAND, Pile.CRIB)


def _position(game: Game) -> Solitaire:
    position = position_of(game)
    assert isinstance(position, Solitaire)
    return position


def par(game: Game) -> Game:
    """The same deal, played as well as it can be without seeing hidden cards."""
    game, expert = rewound(game, 0), computer_player(game.kind, "expert")
    while not game.is_over:
        game = game.play(expert.choose(game.view(0)))
    return game


def hindsight(game: Game) -> int:
    """The most that the deal could score, knowing each crib and starter."""
    game = rewound(game, 0)
    while not game.is_over:
        position, moves = _position(game), game.legal_moves()
        discards = [move for move in moves if isinstance(move, Discard)]
        game = game.play(max(discards, key=_worth(position)) if discards else moves[-1])
    return game.scores[0]


def _worth(position: Solitaire) -> Callable[[Discard], int]:
    def counted(move: Discard) -> int:
        hand, crib = without(position.hand, move.cards), position.crib + move.cards
        starter = position.to_be_cut
        return (
            count_cards(hand, starter, crib=False).total
            + count_cards(crib, starter, crib=True).total
        )

    return counted


COACH = SolitaireCoach()
