"""This module finds how two cards of the play differ once the next exchange is over."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cardtable.coach.cribbage_reasons import play_words as say
from cardtable.coach.cribbage_reasons.phrases import FIFTEEN, PAIR, RUN, THIRTY_ONE, any_of, named
from cardtable.coach.cribbage_reasons.prospects import NextCard, PeggingTurn, Prospect
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason, mentioned
from cardtable.rules.cards import Rank, without
from cardtable.rules.cribbage.pegging import pips

# What happens after the next exchange must be this much larger, to be named in its place.
_REMOTENESS = 3
_LEAST_SHOWN = 0.1  # points
_CLEARLY_FEWER = 3  # cards
_CLEARLY_LOWER = 3  # pips
_LATER_SCORES = {"fifteen": FIFTEEN, "31": THIRTY_ONE, "pair": PAIR, "run": RUN}
_A_GO_AWAY = 2  # points
_SWAPPED = 0.75  # a share
_RARELY, _CLEAR_GO = 0.01, 0.1  # chances


class Finding(NamedTuple):
    """This is one difference between two cards, worded for each of them."""

    size: float  # in points
    idea: Idea
    praise: Sequence[Reason]
    fault: Sequence[Reason]
    is_defence: bool = False
    tells_need: bool = False
    is_remote: bool = False  # it lies beyond the next exchange of cards
    has_cause: bool = True  # that a player could see
    has_merit: bool = False  # the praise has such a cause, even if the fault has none


class TwoCards:
    """This holds a better card and a worse. `ours` and `theirs` weigh each side's points."""

    def __init__(
        self,
        turn: PeggingTurn,
        better: Prospect,
        worse: Prospect,
        ours: float = 1,
        theirs: float = 1,
    ) -> None:
        self.turn, self.better, self.worse = turn, better, worse
        self.ours, self.theirs = ours, theirs / (len(turn.view.table.scores) - 1)
        self._gained = ours * (better.outcome.pegged - worse.outcome.pegged)
        self._saved = theirs * (worse.outcome.conceded - better.outcome.conceded)

    def say(self, template: str, **details: object) -> Reason:
        cards = {"card": named(self.better.card), "other": named(self.worse.card)}
        return Reason(template, None, **mentioned(template, cards), **details)

    def _cards(self, replies: Iterable[NextCard]) -> int:
        return sum(self.turn.unseen[each.rank] for each in replies)

    def _scoring_cards(self) -> list[int]:
        """How many unseen cards score on the better card, and how many on the worse."""
        cards = self.better, self.worse
        return [self._cards(each for each in card.replies if each.points) for card in cards]

    def likeness(self) -> Reason | None:
        """Why there is little to choose between two cards that score nothing."""
        card, other, turn = self.better, self.worse, self.turn
        if card.points or other.points:
            return None
        if turn.is_alone and card.can_go_on and not (card.follow_up or other.follow_up):
            return Reason(say.ANY_ORDER)
        is_opposed = not (turn.is_alone or turn.partner_is_next)
        if is_opposed and max(card.count, other.count) < 5:
            return Reason(say.NO_FIFTEEN_ON_EITHER)
        if card.count == other.count:
            return Reason(say.SAME_COUNT, count=card.count)
        few, many = self._scoring_cards()
        if is_opposed and min(few, many) and abs(many - few) < _CLEARLY_FEWER:
            return Reason(say.SAME_RISK)
        return None

    def price(self) -> Reason | None:
        """What offsets the points that the better card pegs at once, if the two end level."""
        card, other = self.better, self.worse
        most = max((each.points for each in card.replies), default=0)
        if most and card.risk > other.risk + _LEAST_SHOWN and not self.turn.partner_is_next:
            replies = any_of(each.rank for each in card.replies if each.points == most)
            return self.say(say.ANSWERED, points=card.points, replies=replies, most=most)
        is_made_up = card.net - other.net < (card.points - other.points) / 2
        return self.say(say.MADE_UP, points=card.points) if is_made_up else None

    def _saves_a_low_card(self) -> bool:
        return pips(self.worse.card) < min(pips(self.better.card), Rank.SIX)

    def _go_is_swapped(self) -> bool:
        """Whether winning this go mostly hands them a later one, with the game still open."""
        if min(self.turn.need, self.turn.next_need or self.turn.need) <= _A_GO_AWAY:
            return False
        better, worse = (
            sum(
                chance if way.is_ours else -chance
                for way, chance in card.outcome.later.items()
                if way.kind == "go"
            )
            for card in (self.better, self.worse)
        )
        # A go that changes sides moves the balance by two.
        swing = 2 * (self.better.outcome.go - self.worse.outcome.go)
        return swing > 0 and worse - better > _SWAPPED * swing

    def _later_scores(self) -> Iterator[Finding]:
        """The scores after the first reply, by their kind and by our card in them."""
        gains: dict[tuple[bool, str], dict[int, float]] = {}
        for sign, card in ((1, self.better), (-1, self.worse)):
            for way, points in card.outcome.later.items():
                by_rank = gains.setdefault((way.is_ours, way.kind), {})
                worth = self.ours if way.is_ours else -self.theirs
                by_rank[way.rank] = by_rank.get(way.rank, 0) + sign * worth * points
        goes = [sum(gains.pop((side, "go"), {}).values()) for side in (True, False)]
        if goes[0] > 0 and self._saves_a_low_card():
            words = [self.say(say.LOW_CARD_BACK)], [self.say(say.LOW_CARD_BACK_FAULT)]
            yield Finding(sum(goes) / _REMOTENESS, Idea.THE_GO, *words, is_remote=True)
        for (is_ours, kind), by_rank in gains.items():
            rank, size = max(by_rank, key=by_rank.__getitem__), sum(by_rank.values()) / _REMOTENESS
            is_borne_out = size > 0 and (self._gained if is_ours else self._saved) > 0
            if is_borne_out and (cause := self._later_cause(is_ours, kind, rank)):
                praise, fault = ([self.say(each, **cause[2])] for each in cause[:2])
                idea = Idea.TRAPPING if is_ours else Idea.OFFERING_NOTHING
                yield Finding(size, idea, praise, fault, is_defence=not is_ours, is_remote=True)

    def _later_cause(
        self, is_ours: bool, kind: str, rank: int
    ) -> tuple[str, str, dict[str, Reason]] | None:
        """What in the cards that we keep accounts for a later score with that rank, or on it."""
        card, other = self.better.card.rank, self.worse.card.rank
        rest = without(self.better.kept, (self.worse.card,))
        is_twin = {each: any(one.rank is each for one in rest) for each in (card, other)}
        if not is_ours:
            is_five = kind == "fifteen" and rank == card == Rank.FIVE and not is_twin[card]
            return (say.RID_OF_FIVE, say.RID_OF_FIVE_FAULT, {}) if is_five else None
        if is_twin[other]:
            is_pair = kind == "pair" and rank == other and not is_twin[card]
            if is_pair and sum(each.rank is other for each in rest) > 1:
                return say.ALL_TOGETHER, say.ALL_TOGETHER_FAULT, {}
            return (say.TOGETHER, say.TOGETHER_FAULT, {}) if is_pair else None
        if kind == "fifteen" and rank == other == Rank.FIVE:
            return say.SAVES_FIVE, say.SAVES_FIVE_FAULT, {}
        if kind == "31" and rank == other and self._saves_a_low_card():
            return say.LOW_CARD_BACK, say.LOW_CARD_BACK_FAULT, {}
        is_no_safer = self.better.risk >= self.worse.risk
        if kind == "pair" and rank == other and not rest and is_no_safer:
            return say.TO_PAIR, say.TO_PAIR_FAULT, {}
        if kind != "run":
            return None
        near = [each for each in rest if abs(each.rank - other) <= 2]
        if near and not any(0 < abs(each.rank - card) <= 2 for each in rest):
            return say.NEIGHBOURS, say.NEIGHBOURS_FAULT, {"keeper": named(near[0])}
        is_king = card is Rank.KING and other is not Rank.ACE
        return (say.SPARE_KING, say.SPARE_KING_FAULT, {}) if is_king else None

    def _last_resort(self) -> Finding:
        few, many = self._scoring_cards()
        is_safer = self._saved > 0 and self.better.risk < self.worse.risk
        if is_safer and few + _CLEARLY_FEWER <= many and not self.turn.partner_is_next:
            templates = say.FEWER_SCORE, say.FEWER_SCORE_FAULT
            praise, fault = ([self.say(each, few=few, many=many)] for each in templates)
            return Finding(0, Idea.OFFERING_NOTHING, praise, fault, is_defence=True)
        return self._cards_left() or self._on_balance()

    def _cards_left(self) -> Finding | None:
        """What the better card leaves in hand, when the gain is too rare to show as a score."""
        better, worse, variant = self.better, self.worse, self.turn.view.table.variant
        rank = worse.card.rank
        held = [each.rank for each in better.kept]
        is_pair = held.count(rank) == 2 and better.card.rank not in held and self.turn.unseen[rank]
        may_lead = variant.players == 2 and not variant.five_card and worse.count > pips(worse.card)
        is_lower, go = (
            pips(worse.card) + _CLEARLY_LOWER <= pips(better.card),
            better.outcome.go - worse.outcome.go,
        )
        if is_pair and may_lead and self._gained > 0:
            idea, templates = Idea.TRAPPING, (say.KEEPS_PAIR, say.KEEPS_PAIR_FAULT)
        elif self._go_is_swapped():
            return None
        elif (self._saves_a_low_card() and go > 0) or (is_lower and go > _CLEAR_GO):
            idea, templates = Idea.THE_GO, (say.LOW_CARD_BACK, say.LOW_CARD_BACK_FAULT)
        else:
            return None
        praise, fault = ([self.say(each)] for each in templates)
        return Finding(0, idea, praise, fault, is_remote=True)

    def _on_balance(self) -> Finding:
        better, worse = self.better.outcome, self.worse.outcome
        out, kept_in = better.out - worse.out, worse.they_out - better.they_out
        enough = max((self.better.value - self.worse.value) / 2, _RARELY)
        details, points = {}, 0.0
        if out > max(kept_in, enough) and not self.turn.is_home:
            idea, templates = Idea.PEGGING_OUT, (say.OUT_OFTENER, say.OUT_OFTENER_FAULT)
        elif kept_in > (0 if self.turn.is_home else enough):
            idea, templates = Idea.PLAYING_OFF, (say.THEY_OUT, say.THEY_OUT_FAULT)
        elif self._saved > max(self._gained, 0):
            idea, templates = Idea.OFFERING_NOTHING, (say.SAFER, say.SAFER_FAULT)
            points = worse.conceded - better.conceded
        elif self._gained > 0:
            idea, templates = Idea.TAKING_POINTS, (say.PEGS_MORE, say.PEGS_MORE_FAULT)
            points = better.pegged - worse.pegged
        else:
            idea, templates = Idea.PLAYING_ON, (say.AT_THIS_SCORE, say.AT_THIS_SCORE_FAULT)
        if points:
            details["points"] = max(points, _LEAST_SHOWN)
        praise, fault = ([self.say(each, **details)] for each in templates)
        is_defence = idea in (Idea.PLAYING_OFF, Idea.OFFERING_NOTHING)
        if is_defence and (danger := self._later_danger()):
            praise, fault = [*praise, danger], [*fault, danger]
        return Finding(0, idea, praise, fault, is_defence, is_remote=True, has_cause=False)

    def _later_danger(self) -> Reason | None:
        """The kind of score that they gain most by, after the worse card's first reply."""
        more = dict.fromkeys(_LATER_SCORES, 0.0)
        for sign, card in ((-1, self.better), (1, self.worse)):
            for way, points in card.outcome.later.items():
                if not way.is_ours and way.kind in more:
                    more[way.kind] += sign * points
        kind = max(more, key=more.__getitem__)
        if more[kind] < _LEAST_SHOWN / 2:
            return None
        return self.say(say.LATER_DANGER, what=Reason(_LATER_SCORES[kind]))
