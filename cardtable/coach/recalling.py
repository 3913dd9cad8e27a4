"""Tells a decision from a real game as someone would tell it to Analyse."""

from typing import NamedTuple

from cardtable.coach.league_round import hands_scored
from cardtable.coach.situation import Situation
from cardtable.coach.typed import short_name
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import in_order
from cardtable.rules.game import Game, rewound, sides_of, turns_of
from cardtable.rules.moves import Deal, Discard, Play
from cardtable.rules.view import View

_EUCHRE_QUESTIONS = {
    EuchrePhase.ORDER: "order",
    EuchrePhase.CALL: "call",
    EuchrePhase.ALONE: "alone",
    EuchrePhase.DEFEND: "alone",
    EuchrePhase.DISCARD: "discard",
    EuchrePhase.PLAY: "play",
}
_OTHER_QUESTIONS = {Discard: "discard", Play: "play"}


class Recalled(NamedTuple):
    question: str
    asked: Situation

    @property
    def text(self) -> str:
        """The cards, as they would be typed."""
        cards = (*self.asked.hand, *filter(None, [self.asked.turned]), *self.asked.played)
        return "".join(f"{short_name(card)} " for card in cards)


def latest_decision(game: Game, moves: int, seat: int) -> Recalled | None:
    """The one that the seat faces after so many moves, or else its last in that deal."""
    turns = turns_of(game)
    for made in range(moves, -1, -1) if moves < len(turns) else ():
        if game.moves[made] == Deal() and made < moves:
            break
        is_own = turns[made].seat == seat and turns[made].was_a_choice
        if is_own and (found := recalled(rewound(game, made))):
            return found
    return None


def recalled(game: Game) -> Recalled | None:
    """For the seat to move, with only what it knows. None if Analyse has no such question."""
    assert game.to_move is not None
    view, sides = game.view(game.to_move), sides_of(game)
    own, table = sides[view.seat], view.table
    asked = Situation(game.options, view.hand, scores=(0,))
    if isinstance(table, EuchreTable | CribbageTable):
        asked = asked._replace(
            scores=table.scores[own:] + table.scores[:own],
            dealer=(table.dealer - view.seat) % len(sides),
            hand_number=hands_scored(game) + 1,
        )
    if isinstance(table, EuchreTable):
        return _in_euchre(view, asked)
    question = _OTHER_QUESTIONS.get(type(view.legal_moves()[0]))
    if question == "play":
        hand = view.hand + table.played_by(view.seat)
        asked = asked._replace(hand=hand, turned=table.starter, played=table.played)
    return Recalled(question, asked) if question else None


def _in_euchre(view: View[EuchreTable], asked: Situation) -> Recalled | None:
    table = view.table
    if table.phase not in _EUCHRE_QUESTIONS or table.is_blind_call:
        return None
    hand = view.hand + tuple(card for seat, card in table.plays if seat == view.seat)
    maker = view.seat if table.maker is None else table.maker
    asked = asked._replace(
        hand=in_order(hand, table.trump),
        turned=table.turned,
        played=tuple(card for _, card in table.plays),
        maker=(maker - view.seat) % table.house.players,
        trump=None if table.turned and table.trump is table.turned.suit else table.trump,
        is_alone=bool(table.loners),
    )
    return Recalled(_EUCHRE_QUESTIONS[table.phase], asked)
