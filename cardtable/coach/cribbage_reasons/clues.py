"""This module reads what a seat's earlier cards reveal of the cards that it still holds."""

from collections.abc import Collection

from cardtable.coach.cribbage_reasons import play_words as say
from cardtable.coach.cribbage_reasons.phrases import any_of, score_name
from cardtable.coach.reasons import Reason
from cardtable.players.cribbage.scoring import pegged_by
from cardtable.rules.cards import DECK_RANKS, SUITS, Card, Cards, Rank, Suit
from cardtable.rules.cribbage.pegging import LIMIT, count_of, playable, scored_by
from cardtable.rules.cribbage.public import CribbageTable

ONE_OF_EACH = tuple(Card(rank, Suit.NONE) for rank in DECK_RANKS)


class PeggingClues:
    """This holds what anyone at the table could have noticed of one seat's play."""

    def __init__(self, table: CribbageTable, seat: int) -> None:
        self._shown = [card.rank for card in table.played_by(seat)]
        self._passed_up: dict[Rank, str] = {}
        self._would_have_fitted: set[Rank] = set()
        pile: Cards = ()
        for player, card in zip(table.players, table.played, strict=True):
            if count_of((*pile, card)) > LIMIT:
                self._note_go(pile)
                pile = ()
            if player == seat and not pegged_by((*pile, card)):
                for each in playable(ONE_OF_EACH, pile):
                    is_left = sum(card.rank is each.rank for card in pile) < len(SUITS)
                    if is_left and (made := scored_by((*pile, each))):
                        self._passed_up[each.rank] = score_name(made[0])
            pile = (*pile, card)
        if pile and not table.pile:
            self._note_go(pile)

    def _note_go(self, pile: Cards) -> None:
        self._would_have_fitted |= {card.rank for card in playable(ONE_OF_EACH, pile)}

    def against(self, ranks: Collection[Rank]) -> Reason | None:
        """Why the seat is unlikely to hold any of these ranks."""
        if self._would_have_fitted.issuperset(ranks):
            return Reason(say.SAID_GO, replies=any_of(ranks))
        doubted = [each for each in ranks if each in self._passed_up and each not in self._shown]
        if not doubted or 2 * len(doubted) < len(ranks):
            return None
        what = self._passed_up[doubted[0]]
        alike = any_of(each for each in doubted if self._passed_up[each] == what)
        return Reason(say.DID_NOT_SCORE, what=Reason(what), replies=alike)

    def likelier(self, likely: Collection[Rank], unlikely: Collection[Rank]) -> Reason | None:
        """Why the seat holds the first ranks more often than the second, if a player can tell."""
        if not self.against(likely) and (clue := self.against(unlikely)):
            return clue
        if Rank.FIVE in likely and Rank.FIVE not in unlikely and not self.against([Rank.FIVE]):
            has_a_ten = any(rank >= Rank.TEN for rank in self._shown)
            return Reason(say.FIVES_WITH_TENS if has_a_ten else say.FIVES_ARE_KEPT)
        for shown in self._shown:
            fitting = [each for each in likely if _go_together(each, shown)]
            if fitting and not any(_go_together(each, shown) for each in unlikely):
                if fitting == [shown]:
                    return Reason(say.KEPT_IN_PAIRS, shown=any_of(fitting))
                return Reason(say.KEPT_TOGETHER, shown=any_of([shown]), replies=any_of(fitting))
        # Players are known to hold on to jacks, for nobs, and to throw kings.
        is_habit = Rank.JACK in likely or Rank.KING in unlikely
        if is_habit and not self._shown and len(likely) == len(unlikely) == 1:
            return Reason(say.KEPT_OFTENER, replies=any_of(likely), rarer=any_of(unlikely))
        return None


def _go_together(one: Rank, other: Rank) -> bool:
    return abs(one - other) <= 1 or min(one, 10) + min(other, 10) == 15
