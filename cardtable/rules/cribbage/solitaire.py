"""Solitaire cribbage: 121 in thirteen counts, from one deck."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import combinations
from typing import NamedTuple

from cardtable.rules.cards import DECK, Card, Cards, Rank, without
from cardtable.rules.chance import Chance
from cardtable.rules.cribbage.counting import Count, count_cards
from cardtable.rules.cribbage.medals import ODDS, medal_for
from cardtable.rules.cribbage.show import (
    DISCARD_TWO,
    PEG_FIRST,
    Counted,
    Heels,
    Peg,
    claims,
    refuse_claim,
)
from cardtable.rules.cribbage.tally import tally_cribbage
from cardtable.rules.events import CardMoved, Event, Events, Pile, PointsScored, Shuffled
from cardtable.rules.moves import DEAL_FIRST, NOT_IN_HAND, Deal, Discard, Move
from cardtable.rules.reasons import IllegalMove
from cardtable.rules.ruleset import Options, Position, Ruleset
from cardtable.rules.values import frozen

TARGET = 121
ROUNDS = 7


class SolitairePhase(Enum):
    DEAL = auto()
    DISCARD = auto()
    HAND = auto()
    CRIB = auto()
    OVER = auto()


class SolitaireTable(NamedTuple):
    phase: SolitairePhase
    round: int
    score: int
    starter: Card | None
    crib: Cards  # empty until it is turned up

    def true_count(self, hand: Cards) -> Count:
        """Of the cards now to be pegged."""
        is_crib = self.phase is SolitairePhase.CRIB
        return count_cards(self.crib if is_crib else hand, self.starter, crib=is_crib)


@frozen
class Solitaire(Position):
    phase: SolitairePhase = SolitairePhase.DEAL
    round: int = 0  # deals made
    counts: int = 0
    score: int = 0
    deck: Cards = DECK
    hand: Cards = ()
    crib: Cards = ()
    crib_is_up: bool = False
    starter: Card | None = None
    to_be_cut: Card | None = None

    @property
    def to_move(self) -> int | None:
        return None if self.phase is SolitairePhase.OVER else 0

    @property
    def scores(self) -> tuple[int, ...]:
        return (self.score,)

    @property
    def winner(self) -> int | None:
        return 0 if self.score >= TARGET else None

    def payout(self, side: int) -> float:
        medal = medal_for(self.score)
        return ODDS[medal] / 10 if medal else -1

    @property
    def count(self) -> Count:
        """The true count of the cards now to be pegged."""
        crib = self.phase is SolitairePhase.CRIB
        return count_cards(self.crib if crib else self.hand, self.starter, crib=crib)

    def at_score(self, scores: tuple[int, ...]) -> Position:
        return replace(self, score=scores[0])

    def hand_of(self, seat: int) -> Cards:
        return self.hand

    def concealed(self) -> tuple[tuple[Cards, ...], Mapping[Pile, Cards]]:
        starter = (self.to_be_cut,) if self.to_be_cut else ()
        return (self.hand,), {Pile.CRIB: self.crib, Pile.TURNED: starter, Pile.DECK: self.deck}

    def in_plain_sight(self) -> SolitaireTable:
        crib = self.crib if self.crib_is_up else ()
        return SolitaireTable(self.phase, self.round, self.score, self.starter, crib)

    def legal_moves(self) -> tuple[Move, ...]:
        match self.phase:
            case SolitairePhase.DEAL:
                return (Deal(),)
            case SolitairePhase.DISCARD:
                return tuple(map(Discard, combinations(self.hand, 2)))
            case SolitairePhase.HAND | SolitairePhase.CRIB:
                return claims(self.count)
        return ()

    def why_not(self, move: Move) -> IllegalMove:
        if self.phase is SolitairePhase.DEAL:
            return IllegalMove(DEAL_FIRST)
        if self.phase is not SolitairePhase.DISCARD:
            return refuse_claim(move) if isinstance(move, Peg) else IllegalMove(PEG_FIRST)
        if isinstance(move, Discard) and (strays := without(move.cards, self.hand)):
            return IllegalMove(NOT_IN_HAND, card=strays[0])
        return IllegalMove(DISCARD_TWO)

    def deal(self, cards: Cards) -> tuple[Position, Events]:
        last = self.round == ROUNDS - 1
        dealt, crib = cards[:8], () if last else cards[3:5]
        after = replace(
            self,
            phase=SolitairePhase.HAND if last else SolitairePhase.DISCARD,
            round=self.round + 1,
            deck=without(self.deck, dealt),
            hand=tuple(sorted(without(dealt, crib))),
            crib=crib,
            to_be_cut=None if last else cards[8],
        )
        events: list[Event] = [] if self.round else [Shuffled()]
        events += (
            CardMoved(card, Pile.DECK, Pile.CRIB, 0, seen_by=())
            if card in crib
            else CardMoved(card, Pile.DECK, Pile.HAND, 0)
            for card in dealt
        )
        return after, tuple(events)

    def play(self, move: Move) -> tuple[Position, Events]:
        events: list[Event] = []
        if isinstance(move, Discard):
            after = self._cut(move.cards, events)
        else:
            assert isinstance(move, Peg)
            after = self._peg(move.points, events)
        return after, tuple(events)

    def _cut(self, discards: Cards, events: list[Event]) -> "Solitaire":
        starter = self.to_be_cut
        assert starter is not None
        events += (CardMoved(card, Pile.HAND, Pile.CRIB, 0) for card in discards)
        events.append(CardMoved(starter, Pile.DECK, Pile.TURNED, 0))
        after = replace(
            self,
            phase=SolitairePhase.HAND,
            hand=without(self.hand, discards),
            crib=self.crib + discards,
            starter=starter,
            to_be_cut=None,
        )
        if starter.rank is not Rank.JACK:
            return after
        events.append(Heels(0))
        return after._score(2, events)

    def _peg(self, points: int, events: list[Event]) -> "Solitaire":
        pile = Pile.CRIB if self.phase is SolitairePhase.CRIB else Pile.HAND
        events.append(Counted(0, pile, self.count, points))
        after = replace(self, counts=self.counts + 1)._score(points, events)
        if after.phase is SolitairePhase.OVER or self.round == ROUNDS:
            return replace(after, phase=SolitairePhase.OVER)
        if pile is Pile.HAND:
            crib = tuple(sorted(self.crib))
            events += (CardMoved(card, Pile.CRIB, Pile.CRIB, 0) for card in crib)
            return replace(after, phase=SolitairePhase.CRIB, crib=crib, crib_is_up=True)
        events += (CardMoved(card, Pile.HAND, Pile.OUT, 0) for card in self.hand)
        events += (CardMoved(card, Pile.CRIB, Pile.OUT, 0) for card in self.crib)
        events.append(CardMoved(self.starter, Pile.TURNED, Pile.DECK, 0))
        return replace(
            after, phase=SolitairePhase.DEAL, hand=(), crib=(), crib_is_up=False, starter=None
        )

    def _score(self, points: int, events: list[Event]) -> "Solitaire":
        score = self.score + points
        if points:
            events.append(PointsScored(0, points, score))
        return replace(
            self, score=score, phase=SolitairePhase.OVER if score >= TARGET else self.phase
        )


class SolitaireRules(Ruleset):
    moves = (Deal, Discard, Peg)

    def sides(self, options: Options) -> tuple[int, ...]:
        return (0,)

    def greatest_head_start(self, options: Options) -> int:
        return TARGET - 1

    def tally(self, end: Position, events: Events, seat: int) -> dict[str, float]:
        return tally_cribbage(events, seat)

    def start(self, options: Options, chance: Chance) -> Position:
        return Solitaire()

    def next_deal(self, options: Options, earlier: Sequence[Cards]) -> tuple[Cards, int]:
        # Drawing afresh from what is left is the same as one shuffle with each starter put back
        # at random.
        deck = without(DECK, tuple(card for deal in earlier for card in deal[:8]))
        return deck, min(9, len(deck))


RULES = SolitaireRules()
