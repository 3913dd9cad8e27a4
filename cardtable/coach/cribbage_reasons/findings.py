"""Each function here finds one way in which a card of the play does better than another.

A finding rests on facts of the position, and is sized by the search's own figures.
"""

from collections.abc import Iterable, Iterator, Sequence

from cardtable.coach.cribbage_reasons import play_words as say
from cardtable.coach.cribbage_reasons.later import Finding, TwoCards
from cardtable.coach.cribbage_reasons.phrases import (
    FIFTEEN,
    FOUR_ALIKE,
    PAIR,
    RUN,
    THIRTY_ONE,
    THREE_ALIKE,
    any_of,
    score_name,
    score_names,
)
from cardtable.coach.cribbage_reasons.prospects import Laid, NextCard, Prospect
from cardtable.coach.cribbage_reasons.replies import (
    answer_points,
    as_ten_cards,
    chance_of,
    expected,
    exposure,
    making,
    rivals,
    score_details,
    score_offered,
    scores_on,
)
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason
from cardtable.rules.cribbage.pegging import LIMIT, pips

# A score that ends the game is sized as this many points.
_GAME = 12
# The go is worth this much between getting it and giving it, since the loser leads no worse off.
_GO = 1.2
_SLIGHTEST = 0.015
_GO_IN_SIGHT = 12  # a count
_UNLIKELY = 0.01
_WORTH_TELLING, _THIRD = 0.15, 0.12  # points
_LIKELY_GO = 0.1  # a chance
_NET_SHARE = 3
_TEMPTED = 1.2  # times as likely
# These name the worse card themselves, so they need no sentence before them.
WHOLE_FAULTS = say.A_THIRD_FAULT, say.UNCOVERED, say.POOR_BAIT


class Comparison(TwoCards):
    """This adds what happens in the next exchange of cards, and ranks every finding."""

    def findings(self) -> list[Finding]:
        """The greatest first. The last resort is a finding that names no cause."""
        found = [*self._points(), *self._go(), *self._follow_up(), *self._later_scores()]
        if self.turn.partner_is_next:
            found += self._for_partner()
        else:
            found += [*self._ways_out(), *self._offers(), *self._traps()]
        found = [each for each in found if each.size > _SLIGHTEST]
        return sorted(found, key=lambda each: -each.size) or [self._last_resort()]

    def open_to_tens(self) -> Reason | None:
        """The first thing that a teacher would say of a worse card that makes 5 or 21."""
        count = self.worse.count
        if count not in (5, LIMIT - 10) or self.better.count == count or self.turn.partner_is_next:
            return None
        name = FIFTEEN if count == 5 else THIRTY_ONE
        ranks = [each.rank for each in making(self.worse, name)]
        return self.say(say.OFFERS, what=Reason(name), replies=any_of(ranks)) if ranks else None

    def open_to_run(self) -> Reason | None:
        """The fault of a card that gives away more, and allows a run where the better does not."""
        many, is_riskier = making(self.worse, RUN), self.worse.risk > self.better.risk
        if self.turn.partner_is_next or making(self.better, RUN) or self._saved <= 0:
            return None
        ranks = any_of(each.rank for each in many) if many and is_riskier else None
        return self.say(say.OFFERS, what=Reason(RUN), replies=ranks) if ranks else None

    def counter(self) -> tuple[Reason, Reason] | None:
        """How we hit back if they score on the better card, worded for each card."""
        groups = [each for each in self._own_traps() if each[0].points]
        group = max(groups, key=lambda each: self._answers(self.better, each), default=None)
        is_likely = group and self._answers(self.better, group) >= _WORTH_TELLING
        return self._trap_words(group) if group and is_likely else None

    def third(self) -> tuple[Reason, Reason] | None:
        """The trap of a card played from a pair, which a teacher would never leave out."""
        groups = (each for each in self._own_traps() if self._answers(self.better, each) > _THIRD)
        words = map(self._trap_words, groups)
        return next((each for each in words if each[0].template == say.A_THIRD), None)

    def next_card(self) -> Reason | None:
        """What we score straight after the better card, if they are likely to let us."""
        card, is_alone = self.better, self.turn.is_alone
        if not card.follow_up or not (is_alone or card.no_reply > _LIKELY_GO):
            return None
        return self.say(
            say.FOLLOW_UP if is_alone else say.AFTER_A_GO, **score_details(card.follow_up)
        )

    def own_trap(self) -> Reason | None:
        """The better card's best trap, whether or not the worse card sets the like."""
        card = self.better
        group = max(self._trap_groups(), key=lambda each: self._answers(card, each), default=None)
        is_likely = group and self._answers(card, group) >= _WORTH_TELLING
        return self._trap_words(group)[0] if group and is_likely else None

    def open_to_fifteen(self) -> list[Reason]:
        """The fault of a riskier card that allows a fifteen, where the better card allows none."""
        many = making(self.worse, FIFTEEN)
        is_riskier = many and self.worse.risk > self.better.risk and not self.turn.partner_is_next
        if not is_riskier or making(self.better, FIFTEEN):
            return []
        ranks = any_of(each.rank for each in many)
        return [
            self.say(say.OFFERS, what=Reason(FIFTEEN), replies=ranks),
            self.say(say.OFFERS_NONE),
        ]

    def slight_trap(self) -> Finding | None:
        """The better card's likeliest trap, and one that only it sets, if it pegs more."""

        def best(groups: Iterable[list[NextCard]]) -> list[NextCard] | None:
            return max(groups, key=lambda each: self._answers(self.better, each), default=None)

        own, likeliest = best(self._own_traps()), best(self._trap_groups())
        if not (own and likeliest) or self._gained <= 0 or chance_of(own) < _UNLIKELY:
            return None
        praise, missed = self._trap_words(own)
        first = [] if likeliest == own else [self._trap_words(likeliest)[0]]
        return Finding(0, Idea.TRAPPING, [*first, praise], [missed])

    def merit(self) -> Reason | None:
        """What can be said for the better card and not for the worse."""
        card, other = self.better, self.worse
        is_opposed = not (self.turn.is_alone or self.turn.partner_is_next)
        if is_opposed and card.count < 5 <= other.count:
            return self.say(say.UNDER_FIVE)
        group = max(self._own_traps(), key=lambda each: self._answers(card, each), default=None)
        if group and self._answers(card, group) >= _WORTH_TELLING:
            return self._trap_words(group)[0]
        return self.say(say.PAST_FIFTEEN) if is_opposed and other.count < 15 < card.count else None

    # What each step is worth.

    def _worth(self, card: Prospect, laid: Laid) -> int:
        if card.points + laid.points >= self.turn.need:
            return _GAME
        # A hand that is enough to go out needs no more points, short of pegging out.
        return 0 if self.turn.is_home else laid.points

    def _ends_game(self, reply: NextCard) -> bool:
        return reply.points >= self.turn.next_need

    def _answers(self, card: Prospect, replies: Iterable[NextCard]) -> float:
        return sum(
            each.chance * self._worth(card, each.answer)
            for each in replies
            if each.answer and not self._ends_game(each)
        )

    def _unopposed(self, card: Prospect) -> float:
        if not card.follow_up or not (self.turn.is_alone or self.turn.comes_back):
            return 0
        return card.no_reply * self._worth(card, card.follow_up)

    def _go_worth(self, card: Prospect) -> float:
        # Nobody has the go after 31.
        share = 0.5 if card.count == LIMIT else card.outcome.go
        return share * _GO * (self.ours + self.theirs) / 2

    # The findings.

    def _points(self) -> Iterator[Finding]:
        better, worse = self.better, self.worse
        goes_on = worse.follow_up.points if self.turn.is_alone and worse.follow_up else 0
        if better.points <= worse.points + goes_on:
            return
        made = {"what": score_names(better.made), "points": better.points}
        if worse.points:
            praise = [self.say(say.SCORES_MORE, fewer=worse.points, **made)]
            fault = self.say(say.SCORES_LESS, fewer=worse.points, **made)
        else:
            is_go = self.turn.is_alone and better.count == LIMIT
            praise = [self.say(say.SCORES, **made)]
            fault = self.say(say.ONLY_THE_GO if is_go else say.PASSES_UP, **made)
        most = max((each.points for each in better.replies), default=0)
        if most > better.points and not self.turn.partner_is_next:
            praise.append(self._risk([each for each in better.replies if each.points == most]))
        # Points in hand are the first thing that a player sees, so they count double.
        size = 2 * max(self.ours, 0.5) * (better.points - worse.points)
        yield Finding(size, Idea.TAKING_POINTS, praise, [fault])

    def _risk(self, replies: Sequence[NextCard]) -> Reason:
        """Their biggest answer to our score, which is no risk if we can top it."""
        reply, laid = replies[0], replies[0].answer
        if laid and not replies[1:] and laid.points >= reply.points and not self._ends_game(reply):
            if reply.rank is laid.card.rank is self.better.card.rank:
                return Reason(say.THE_FOURTH, points=laid.points)
            return self._trap_words(replies)[0]
        ranks = any_of(each.rank for each in replies)
        if self._ends_game(reply):
            return Reason(say.RISKS_THE_GAME, replies=ranks)
        return Reason(say.WORTH_THE_RISK, replies=ranks, points=reply.points)

    def _ways_out(self) -> Iterator[Finding]:
        few, many = (
            [each for each in card.replies if self._ends_game(each)]
            for card in (self.better, self.worse)
        )
        if not many:
            return
        need, ranks = self.turn.next_need, any_of(each.rank for each in many)
        if not few:
            safer = self.say(say.OFFERS_NONE)
        elif self._cards(few) < self._cards(many):
            safer = self.say(say.ENDS_LESS_OFTEN, replies=any_of(each.rank for each in few))
        else:
            safer = self.say(say.ENDS_UNLIKELIER)
        likely, unlikely = ([each.rank for each in replies] for replies in (many, few))
        is_rarer = self._cards(few) < self._cards(many)
        clue = None if is_rarer or not few else self.turn.clues.likelier(likely, unlikely)
        clues = [clue] if clue else []
        yield Finding(
            _GAME * (chance_of(many) - chance_of(few)),
            Idea.PEGGING_OUT,
            [
                self.say(say.FEWER_WAYS_OUT if few else say.NO_WAY_OUT, need=need),
                self.say(say.WOULD_END, replies=ranks),
                *clues,
            ],
            [self.say(say.ENDS, need=need, replies=ranks), safer, *clues],
            is_defence=True,
            tells_need=True,
        )

    def _offers(self) -> Iterator[Finding]:
        # Shutting off one score is no merit in a card that opens another as large.
        most = _NET_SHARE * self.theirs * (exposure(self.worse) - exposure(self.better))
        for name in scores_on(self.worse):
            few, many = making(self.better, name), making(self.worse, name)
            saved = expected(many, name) - expected(few, name)
            cover = self._answers(self.worse, many) - self._answers(self.better, few)
            size = min(self.theirs * saved - self.ours * max(cover, 0), most)
            if size > 0 and (words := self._offer_words(name, few, many)):
                yield Finding(size, Idea.OFFERING_NOTHING, *words, is_defence=True)

    def _offer_words(
        self, name: str, few: Sequence[NextCard], many: Sequence[NextCard]
    ) -> tuple[list[Reason], list[Reason]] | None:
        """None if the search's odds rest on nothing that a player could see."""
        is_rarer = self._cards(few) < self._cards(many)
        likely, unlikely = ([each.rank for each in replies] for replies in (many, few))
        clue = self.turn.clues.likelier(likely, unlikely) if few and not is_rarer else None
        if name == PAIR and (few or not self.turn.unseen[self.better.card.rank]):
            if is_rarer:
                return [self.say(say.HARD_TO_PAIR)], [self.say(say.HARD_TO_PAIR_FAULT)]
            if not clue:
                return None
            return [self.say(say.SELDOM_PAIRED), clue], [self.say(say.SELDOM_PAIRED_FAULT), clue]
        what, ranks = score_offered(name, many), any_of(each.rank for each in many)
        offers = self.say(say.OFFERS, what=what, replies=ranks)
        would = self.say(say.WOULD_OFFER, what=what, replies=ranks)
        if not few:
            # A card that makes no pair plainly offers no third, which needs no saying.
            safe = [] if name in (THREE_ALIKE, FOUR_ALIKE) else [self._why_safe(name)]
            return [*safe, would], [offers, self.say(say.OFFERS_NONE)]
        if chance_of(few) >= chance_of(many):
            smaller = self.say(say.OFFERS_SMALLER)
            return [would, smaller], [offers, smaller]
        needed = any_of(unlikely)
        # One unseen card more is a poor cause, beside what their own play has shown.
        if self._cards(many) == self._cards(few) + 1:
            clue = self.turn.clues.likelier(likely, unlikely)
            is_rarer = not clue or clue.template == say.KEPT_OFTENER
        if is_rarer:
            counts = {"few": self._cards(few), "many": self._cards(many)}
            praise = [
                self.say(say.LESS_CHANCE, what=Reason(name), replies=needed),
                self.say(say.WOULD_BE_LIKELIER, replies=ranks, **counts),
            ]
            return praise, [offers, self.say(say.OFFERS_FEWER, replies=needed, **counts)]
        if not clue:
            return None
        odds = self.say(say.UNLIKELIER_CARD, what=Reason(name), replies=needed, likelier=ranks)
        return [odds, clue], [offers, self.say(say.OFFERS_UNLIKELIER, replies=needed), clue]

    def _why_safe(self, name: str) -> Reason:
        count = self.better.count
        if name == FIFTEEN and not 5 <= count <= 15:
            return self.say(say.UNDER_FIVE if count < 5 else say.PAST_FIFTEEN)
        if name == THIRTY_ONE and count < LIMIT - 10:
            return self.say(say.SHORT_OF_31)
        if name == PAIR and count + pips(self.better.card) > LIMIT:
            return self.say(say.TOO_HIGH_TO_PAIR, count=count)
        return self.say(say.NO_RUN) if name == RUN else self.say(say.NO_CHANCE, what=Reason(name))

    def _trap_groups(self) -> Iterable[list[NextCard]]:
        """The replies to the better card that we can score on, grouped by how it then goes."""
        groups: dict[object, list[NextCard]] = {}
        for reply in as_ten_cards(self.better.replies):
            if (answer := reply.answer) and not self._ends_game(reply):
                made = [tuple(map(score_name, each)) for each in (reply.made, answer.made)]
                groups.setdefault((answer.card.rank, answer.points, *made), []).append(reply)
        return groups.values()

    def _own_traps(self) -> list[list[NextCard]]:
        """The better card's traps, but for those of which the worse card sets the like."""

        def is_matched(group: Sequence[NextCard]) -> bool:
            if self._is_uncovered(group):
                return False
            like = [each for each in as_ten_cards(self.worse.replies) if rivals(each, group[0])]
            same = [] if self._is_bait(group) else self._same_answers(group)
            return 2 * max(self._cards(like), self._cards(same)) >= self._cards(group)

        return [each for each in self._trap_groups() if not is_matched(each)]

    def _same_answers(self, group: Sequence[NextCard]) -> list[NextCard]:
        """These very replies to the worse card, where we would score as much on them."""
        ranks, points = {each.rank for each in group}, answer_points(group[0])
        replies = self.worse.replies
        return [each for each in replies if each.rank in ranks and answer_points(each) >= points]

    def _is_bait(self, group: Sequence[NextCard]) -> bool:
        """Whether either card sets this trap, but only the better tempts them into it."""
        same = self._same_answers(group)
        is_tempting = bool(same) and all(each.points < group[0].points for each in same)
        on_worse = (each for each in self.worse.replies if each.rank in {r.rank for r in group})
        return is_tempting and chance_of(group) > _TEMPTED * chance_of(on_worse)

    def _is_uncovered(self, group: Sequence[NextCard]) -> bool:
        """Whether they can make this same score on the worse card, where we have no answer."""
        if len(group[0].made) != 1:
            return False
        name = score_name(group[0].made[0])
        same = making(self.worse, name)
        is_whole = len(group) == len(making(self.better, name))
        return is_whole and bool(same) and not any(each.answer for each in same)

    def _trap_words(self, group: Sequence[NextCard]) -> tuple[Reason, Reason]:
        reply, laid = group[0], group[0].answer
        assert laid
        if reply.rank is laid.card.rank is self.better.card.rank and reply.points == 2:
            return (
                self.say(say.A_THIRD, points=laid.points),
                self.say(say.A_THIRD_FAULT, points=laid.points),
            )
        details = {**score_details(laid), "replies": any_of(each.rank for each in group)}
        missed = self.say(say.MISSED_TRAP, **details)
        if not reply.points:
            return self.say(say.TRAP, **details), missed
        details["theirs"] = score_names(reply.made)
        if self._is_uncovered(group):
            missed = self.say(say.UNCOVERED, **details)
        elif self._is_bait(group):
            missed = self.say(say.POOR_BAIT, **details)
        return self.say(say.COVERED, **details), missed

    def _traps(self) -> Iterator[Finding]:
        better, worse = self.better, self.worse

        def edge(group: Sequence[NextCard]) -> float:
            """What these replies bring that they would not bring after the worse card."""
            same = [each for each in worse.replies if each.rank in {one.rank for one in group}]
            return self._answers(better, group) - self._answers(worse, same)

        group = max(self._own_traps(), key=edge, default=None)
        if not group or chance_of(group) < _UNLIKELY:
            return
        gain = self._answers(better, better.replies) - self._answers(worse, worse.replies)
        # The trap that is named must account for the gain, and pairing a stray card is no trap.
        is_stray = (
            group[0].answer and group[0].answer.card.rank is group[0].rank and not group[0].points
        )
        gain = min(gain, edge(group) * (0.5 if is_stray else 2))
        risk = max(better.risk - worse.risk, 0) if group[0].points else 0
        praise, missed = self._trap_words(group)
        largest = max(self._own_traps(), key=lambda each: self._answers(better, each))
        is_dwarfed = self._answers(better, largest) > 2 * self._answers(better, group)
        told = [praise]
        if is_dwarfed:
            first, missed = self._trap_words(largest)
            told.insert(0, first)
        fault = [missed] if missed.template in WHOLE_FAULTS else [self.say(say.TRAP_FAULT), missed]
        yield Finding(self.ours * gain - self.theirs * risk, Idea.TRAPPING, told, fault)

    def _follow_up(self) -> Iterator[Finding]:
        better, worse, alone = self.better, self.worse, self.turn.is_alone
        laid, back = better.follow_up, worse.follow_up
        if not laid:
            return
        details = score_details(laid)
        is_mutual = back and (laid.card.rank, back.card.rank) == (worse.card.rank, better.card.rank)
        if alone:
            templates = say.FOLLOW_UP, say.FOLLOW_UP_FAULT
        elif back and is_mutual and score_names(back.made) == details["what"]:
            if better.count <= worse.count:
                return
            templates = say.BOTH_FIT, say.BOTH_FIT_FAULT
            details = {"what": details["what"], "count": better.count, "lower": worse.count}
        else:
            templates = say.AFTER_A_GO, say.AFTER_A_GO_FAULT
        praise, fault = ([self.say(each, **details)] for each in templates)
        gain = self._unopposed(better) - self._unopposed(worse)
        is_likely = alone or better.no_reply > _LIKELY_GO
        idea = Idea.TAKING_POINTS if alone else Idea.THE_GO
        yield Finding(self.ours * gain, idea, praise, fault, is_remote=not is_likely)

    def _for_partner(self) -> Iterator[Finding]:
        for name in scores_on(self.better):
            many, few = making(self.better, name), making(self.worse, name)
            details = {"what": Reason(name), "replies": any_of(each.rank for each in many)}
            yield Finding(
                self.ours * (expected(many, name) - expected(few, name)),
                Idea.TRAPPING,
                [self.say(say.FOR_PARTNER, **details)],
                [self.say(say.FOR_PARTNER_FAULT, **details)],
            )

    def _has_more_room(self) -> bool:
        """Whether clearly more replies leave us a card that fits, after the better card."""

        def rooms(card: Prospect) -> int:
            lowest = min(map(pips, card.kept), default=LIMIT)
            return min(max(LIMIT - card.count - lowest, -1), 10)

        return rooms(self.better) > rooms(self.worse) + 1 or not self.worse.can_go_on

    def _go(self) -> Iterator[Finding]:
        better, worse = self.better, self.worse
        details = {}
        if better.count == LIMIT or (worse.count == LIMIT and not better.points):
            return
        if worse.count != LIMIT and self._go_is_swapped():
            return
        if worse.count == LIMIT:
            praise, fault = say.GO_AS_WELL, say.GO_AS_WELL_FAULT
        elif better.count > max(worse.count, LIMIT - 10):
            praise, fault, details = say.HIGH_COUNT, say.HIGH_COUNT_FAULT, {"count": better.count}
        elif self._saves_a_low_card():
            praise, fault = say.LOW_CARD_BACK, say.LOW_CARD_BACK_FAULT
        elif better.can_go_on and better.count < worse.count and self._has_more_room():
            praise, fault = say.ROOM_LEFT, say.ROOM_LEFT_FAULT
        else:
            return
        size = self._go_worth(better) - self._go_worth(worse)
        is_remote = better.count < 15
        words = [self.say(praise, **details)], [self.say(fault, **details)]
        size /= 2 if better.count < _GO_IN_SIGHT else 1
        yield Finding(size, Idea.THE_GO, *words, is_remote=is_remote)
