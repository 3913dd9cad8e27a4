"""A prospect is what one card of the play leads to: its score, the replies, and their answers."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from cardtable.coach.cribbage_reasons.board import BoardPosition
from cardtable.coach.cribbage_reasons.clues import ONE_OF_EACH, PeggingClues
from cardtable.players.cribbage.outcomes import PlayOutcome
from cardtable.players.cribbage.seating import is_on_our_side, points_needed, repliers
from cardtable.players.options import Option
from cardtable.rules.cards import DECK, Card, Cards, Rank, without
from cardtable.rules.cribbage.counting import Formation
from cardtable.rules.cribbage.pegging import LIMIT, count_of, playable, scored_by
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.view import View


class Laid(NamedTuple):
    """This is a card, and what it makes on the pile."""

    card: Card
    made: tuple[Formation, ...]
    points: int


class NextCard(NamedTuple):
    """This is a rank that the next seat may play, and the best score that we hold on top of it."""

    rank: Rank
    chance: float
    made: tuple[Formation, ...]
    points: int
    answer: Laid | None


class PeggingTurn:
    """This holds what a seat knows as it chooses a card, whichever card that is."""

    def __init__(self, view: View[CribbageTable]) -> None:
        table, waiting = view.table, repliers(view)
        self.view, self.need = view, points_needed(view)
        self.unseen = Counter(card.rank for card in without(DECK, view.seen_this_deal()))
        self.is_alone, self.is_home = not waiting, BoardPosition(view).is_home
        self.partner_is_next = bool(waiting) and is_on_our_side(view, waiting[0])
        # A trap cannot be sprung if a third seat plays before the turn comes back.
        self.comes_back = len(waiting) == 1 and not self.partner_is_next
        self.next_need = table.target - table.scores[table.side_of(waiting[0])] if waiting else 0
        self.clues = PeggingClues(table, waiting[0] if waiting else view.seat)

    def prospect(self, option: Option) -> "Prospect":
        card, outcome = option.card, PlayOutcome.from_figures(option.figures)
        pile, kept = (*self.view.table.pile, card), without(self.view.hand, (card,))
        replies = [
            NextCard(rank, outcome.replies[rank - 1], reply.made, reply.points, answer)
            for rank, reply, answer in _exchanges(pile, kept if self.comes_back else ())
            if self.unseen[rank] and not self.is_alone
        ]
        return Prospect(
            *_laid(pile),
            count=count_of(pile),
            kept=kept,
            value=option.value,
            outcome=outcome,
            replies=replies,
            follow_up=_best_score(pile, kept),
        )


@dataclass(frozen=True)
class Prospect:
    """This is one card that may be played, with the facts and the search's figures for it."""

    card: Card
    made: tuple[Formation, ...]
    points: int
    count: int
    kept: Cards
    value: float
    outcome: PlayOutcome
    replies: Sequence[NextCard]
    follow_up: Laid | None  # our best score straight after it, should nobody else play

    @property
    def net(self) -> float:
        return self.outcome.pegged - self.outcome.conceded

    @property
    def risk(self) -> float:
        """What the next seat pegs on the card, on average."""
        return sum(each.chance * each.points for each in self.replies)

    @property
    def no_reply(self) -> float:
        """The chance that the next seat cannot play."""
        return 1 - sum(self.outcome.replies)

    @property
    def can_go_on(self) -> bool:
        return any(self.count + count_of((card,)) <= LIMIT for card in self.kept)


def _laid(pile: Cards) -> Laid:
    made = scored_by(pile)
    return Laid(pile[-1], made, sum([each.points for each in made]))


def _best_score(pile: Cards, hand: Cards) -> Laid | None:
    scores = [_laid((*pile, card)) for card in playable(hand, pile)]
    return max((each for each in scores if each.points), key=lambda each: each.points, default=None)


# Every card of a hand is compared with the same best one.
@lru_cache(maxsize=8)
def _exchanges(pile: Cards, kept: Cards) -> list[tuple[Rank, Laid, Laid | None]]:
    """Each rank that fits on the pile, what it scores, and our best score on it."""
    fitting = playable(ONE_OF_EACH, pile)
    return [(card.rank, _laid((*pile, card)), _best_score((*pile, card), kept)) for card in fitting]
