"""Tells a decision from a real game as someone would tell it to Analyse."""

from typing import NamedTuple

from cardtable.coach.advice import coach_of
from cardtable.coach.situation import Situation
from cardtable.coach.typed import short_name
from cardtable.rules.game import Game, rewound, turns_of
from cardtable.rules.moves import Deal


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
    found = coach_of(game.kind).recall(game, game.view(game.to_move))
    return Recalled(*found) if found else None
