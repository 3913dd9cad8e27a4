"""These are a discard's cards and figures, and the wording of a difference between two."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from cardtable.coach.cribbage_reasons import discard_words as say
from cardtable.coach.cribbage_reasons.board import BoardPosition
from cardtable.coach.cribbage_reasons.phrases import written
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason, mentioned
from cardtable.players.cribbage.scoring import by_starter, rank_points, tally
from cardtable.players.options import Option
from cardtable.rules.cards import Cards, Rank, without
from cardtable.rules.cribbage.counting import Kind, count_cards
from cardtable.rules.moves import cards_of

_OF_COUNTS = (
    *(say.HOLDS, say.HOLDS_FAULT, say.IMPROVES, say.IMPROVES_FAULT),
    *(say.WORTH_THE_HAND, say.NOT_WORTH_THE_HAND, say.NEVER_ENOUGH),
    *(say.ALWAYS_ENOUGH, say.ALWAYS_ENOUGH_FAULT, say.OFTEN_ENOUGH, say.OFTEN_ENOUGH_FAULT),
)


class DiscardSetting(NamedTuple):
    """This is what a discard is judged by, besides its own cards."""

    hand: Cards
    starters: Cards
    crib: str = say.OWN_CRIB  # whose it is
    crib_worth: float = 1  # of a point in it
    board: BoardPosition | None = None  # None where values are points
    has_suits: bool = True


class Keep:
    """This is one discard: the cards on each side of it, and its figures."""

    def __init__(self, setting: DiscardSetting, option: Option) -> None:
        self.thrown = tuple(sorted(cards_of(option.move)))
        self.kept = without(setting.hand, self.thrown)
        self.ranks = [card.rank for card in self.thrown]
        self.value, self.hand = option.value, option.figures["hand"]
        self.crib = setting.crib_worth * option.figures["crib"]
        self.pegging, self.figures = option.figures.get("pegging", 0), option.figures
        self.points = self.hand + self.crib + self.pegging
        made = count_cards(self.kept, None, crib=False).formations
        self.made = [each for each in made if setting.has_suits or each.kind is not Kind.FLUSH]
        self.held = sum([each.points for each in self.made])
        self.flush = sum([each.points for each in self.made if each.kind is Kind.FLUSH])
        self._starters = setting.starters

    @cached_property
    def by_rank(self) -> dict[Rank, int]:
        """What the hand is sure to count, by the starter's rank."""
        counts = by_starter(tally(card.rank for card in self.kept))
        return {rank: count + self.flush for rank, count in counts.items()}

    @cached_property
    def counts(self) -> list[int]:
        """With each starter. Only the end of a game calls for these."""
        return [count_cards(self.kept, each, crib=False).total for each in self._starters]

    @cached_property
    def gives(self) -> int:
        """The points that the cards thrown make by themselves."""
        return rank_points(tally(self.ranks))

    @property
    def as_counted(self) -> Reason | str:
        """The cards kept. Ranks alone would make the count of a flush look wrong."""
        cards = written(self.kept)
        return Reason(say.IN_ONE_SUIT, cards=cards) if self.flush else cards

    def reaching(self, total: int) -> int:
        return sum(count >= total for count in self.counts)


class DiscardContrast(NamedTuple):
    """This is the difference between two discards, worded for each of them."""

    idea: Idea
    praise: Sequence[Reason | None]
    fault: Sequence[Reason | None]


class TwoKeeps:
    """This holds what a better discard gains over a worse, in points."""

    def __init__(self, setting: DiscardSetting, better: Keep, worse: Keep) -> None:
        self.setting, self.better, self.worse = setting, better, worse
        self.hand, self.crib = better.hand - worse.hand, better.crib - worse.crib
        self.pegging = better.pegging - worse.pegging
        self.points = self.hand + self.crib + self.pegging
        self.is_ours = setting.crib_worth > 0

    def say(self, template: str, **details: object) -> Reason:
        known = {
            "kept": written(self.better.kept),
            "thrown": written(self.better.thrown),
            "other_kept": written(self.worse.kept),
            "other_thrown": written(self.worse.thrown),
            "crib": Reason(self.setting.crib),
        }
        if template in _OF_COUNTS:
            known["other_kept"] = self.worse.as_counted
            if "what" not in details:
                known["kept"] = self.better.as_counted
        return Reason(template, None, **mentioned(template, known), **details)

    def both(self, idea: Idea, praise: str, fault: str, **details: object) -> DiscardContrast:
        return DiscardContrast(idea, [self.say(praise, **details)], [self.say(fault, **details)])
