"""What each sentence about a discard claims."""

import re
from functools import cache
from itertools import combinations, product
from math import comb

from cardtable.coach.cribbage_reasons import board, discard_words, phrases
from cardtable.rules.cards import DECK
from tests.coach.cribbage_claims import (
    ALIKE,
    Claims,
    counted,
    names_in,
    parts,
    ranks_of,
    total,
)


class DiscardClaims(Claims):
    """`a` is the better option and `b` the worse, in each way that the sentence can be read."""

    names = names_in(discard_words, board, phrases)

    def __init__(self, game, option, options):
        super().__init__(game, option, options)
        if self.in_points:
            self.starters, self.whose = self.position.deck + self.position.crib, "your crib"
        else:
            self.starters = [card for card in DECK if card not in self.hand]
            ours = "your crib" if self.table.dealer == self.seat else "your partner's crib"
            self.whose = ours if self.is_ours(self.table.dealer) else "their crib"
        self.worth = 1 if self.whose != "their crib" else -1 / (len(self.table.scores) - 1)

    def kept(self, option):
        return [card for card in self.hand if card not in option.move.cards]

    def thrown(self, option):
        return sorted(card.rank for card in option.move.cards)

    def fitting(self, prefix):
        hand, is_flush, _ = self.said.get(prefix + "kept", "").partition(" (a flush)")
        kept, thrown = ranks_of(hand), ranks_of(self.said.get(prefix + "thrown", ""))
        return [
            each
            for each in self.options
            if kept in ([], sorted(card.rank for card in self.kept(each)))
            and thrown in ([], self.thrown(each))
            and (not is_flush or parts(self.kept(each))["flush"])
        ]

    def readings(self):
        if self.said.get("crib", self.whose) != self.whose:
            return
        for a, b in product(self.fitting(""), self.fitting("other_")):
            self.a, self.b = a, b
            if self.is_compared():
                yield

    def figures_said(self):
        cards = ("kept", "thrown", "other_kept", "other_thrown", "crib")
        return {key: value for key, value in self.said.items() if key not in cards}

    def lead(self, figure):
        return self.a.figures.get(figure, 0) - self.b.figures.get(figure, 0)

    def points(self):
        return self.lead("hand") + self.worth * self.lead("crib") + self.lead("pegging")

    def counts(self, option):
        return [counted(self.kept(option), starter) for starter in self.starters]

    def contains(self, what):
        """Whether the better hand's points are these and no others."""
        made = parts(self.kept(self.a))
        runs = "" if not made["run"] else "a run" if made["run"] < 5 else "a double run"
        pairs = {0: "", 2: "a pair", 4: "two pairs", 6: ALIKE[3], 12: ALIKE[4]}[made["pair"]]
        fifteens = ["", "a fifteen", "two fifteens", "three fifteens", "four fifteens"]
        names = [runs or pairs, fifteens[made["fifteen"] // 2], "a flush" * bool(made["flush"])]
        return re.split(", | and ", what) == [each for each in names if each]

    def brings(self, option, what):
        ranks, gap = self.thrown(option), self.thrown(option)[-1] - self.thrown(option)[0]
        facts = {
            "a pair": len(ranks) == 2 and not gap,
            "a fifteen, and a five": total(ranks) == 15 and 5 in ranks,
            "a fifteen, and the start": ranks == [7, 8],
            "a fifteen": total(ranks) == 15,
            "a five": 5 in ranks,
            "two cards that add up to five": len(ranks) == 2 and sum(ranks) == 5,
            "two touching cards": gap == 1,
            "two close cards": gap == 2,
            "a jack": 11 in ranks,
        }
        return next(holds for start, holds in facts.items() if what.startswith(start))

    def matches(self, option, what):
        """Whether the throw brings that, or something that a player would think as good."""
        likes = {
            "a pair": "a fifteen",
            "a fifteen": "a pair",
            "two cards that add up to five, for fifteens": "a five",
        }
        like = "two touching cards" if what.startswith("two close") else likes.get(what, what)
        return self.brings(option, what) or self.brings(option, like)

    def more_thrown(self, ranks):
        a, b = (sum(rank in ranks for rank in self.thrown(each)) for each in (self.a, self.b))
        return a - b

    def PLAY_OFF(self):
        return self.lead("crib") < 0 or self.lead("conceded") < 0

    def PLAY_ON(self):
        return self.lead("hand") > 0

    def AS_GOOD(self):
        are_good = not self.worse(self.a, self.best) and not self.is_mistake
        return are_good and self.thrown(self.a) != self.thrown(self.option)

    ALSO_GOOD = AS_GOOD

    def OTHER_SUITS(self):
        return not self.is_mistake and self.thrown(self.best) == self.thrown(self.option)

    def NEARLY(self):
        gap = self.best.value - self.a.value
        return self.worse(self.a, self.best) and gap < (0.2 if self.in_points else 0.005)

    def ONLY_POINTS(self):
        return not self.is_mistake and self.points() > 0

    def PLAIN(self, hand):
        return abs(sum(self.counts(self.a)) / len(self.starters) - hand) < 0.05

    def COSTS(self, points):
        return self.is_mistake and abs(self.points() - points) < 0.01

    def STILL_HOLDS(self, what, held):
        return self.contains(what) and counted(self.kept(self.a)) == held

    def HOLDS(self, what, held, fewer):
        return self.STILL_HOLDS(what, held) and counted(self.kept(self.b)) == fewer < held

    def HOLDS_NOTHING(self, what, held):
        return self.HOLDS(what, held, 0)

    def IMPROVES(self, starters, total):
        cuts = [card for card in self.starters if card.rank in ranks_of(starters)]
        gains = self.lead("hand") - counted(self.kept(self.a)) + counted(self.kept(self.b))
        are_unseen = {card.rank for card in cuts} == set(ranks_of(starters))
        return (
            gains > 0 and are_unseen and min(counted(self.kept(self.a), c) for c in cuts) >= total
        )

    def NOBS(self):
        a, b = (
            sum(parts(self.kept(each), cut)["nobs"] for cut in self.starters)
            for each in (self.a, self.b)
        )
        return a > b

    def FLUSH_GROWS(self):
        a, b = (parts(self.kept(each))["flush"] for each in (self.a, self.b))
        return a > b and any(card.suit is self.kept(self.a)[0].suit for card in self.starters)

    def LIKELIER_NOBS(self, card):
        return card in self.kept(self.a) and card not in self.kept(self.b) and self.NOBS()

    def FLUSH_KEPT(self, points, cards=None):
        gain = counted(self.kept(self.a)) - counted(self.kept(self.b))
        is_named = cards is None or set(cards) == set(self.a.move.cards)
        return is_named and parts(self.kept(self.a))["flush"] == gain == points

    def WORTH_THE_CRIB(self):
        return self.worth > 0 and self.lead("crib") < 0 and self.a.value > self.b.value

    def WORTH_THE_GIFT(self):
        return self.worth < 0 and self.lead("crib") > 0 and self.a.value > self.b.value

    def WORTH_THE_HAND(self):
        return self.lead("hand") < 0 and self.a.value > self.b.value

    NOT_WORTH_FEEDING, NOT_WORTH_BALKING = WORTH_THE_CRIB, WORTH_THE_GIFT
    NOT_WORTH_THE_HAND = WORTH_THE_HAND

    @property
    def feeds(self):
        return self.worth > 0 and self.lead("crib") > 0

    @property
    def balks(self):
        return self.worth < 0 and self.lead("crib") < 0

    def FEEDS(self, what):
        return self.worth > 0 and self.brings(self.a, what)

    def FEEDS_FAULT(self, what):
        return self.feeds and self.brings(self.a, what) and not self.matches(self.b, what)

    def FEEDS_A_FIVE(self):
        return self.FEEDS_FAULT("a five")

    def FEEDS_MORE(self, points):
        return self.feeds and abs(self.lead("crib") - points) < 0.1

    def BALKS(self, what):
        return self.balks and self.brings(self.b, what) and not self.matches(self.a, what)

    def BALKS_A_FIVE(self):
        return self.BALKS("a five")

    def BALKS_A_JACK(self):
        return self.BALKS("a jack")

    def BALKS_WIDE(self):
        low, high = self.thrown(self.a)
        return self.balks and high - low > 4

    def BALKS_MORE(self, points):
        return self.balks and abs(self.lead("crib") + points) < 0.1

    def CRIB_SUITS(self, cards=None):
        is_named = cards is None or set(cards) == set(self.a.move.cards)
        return (
            is_named and self.thrown(self.a) == self.thrown(self.b) and (self.feeds or self.balks)
        )

    def lows(self, option):
        return sum(card.rank < 5 for card in self.kept(option))

    def PEGS(self):
        return self.lead("pegging") > 0

    def WHY_LOW(self):
        is_lower = total(self.thrown(self.a)) > total(self.thrown(self.b))
        return self.lows(self.a) > self.lows(self.b) or is_lower

    def WHY_SPREAD(self):
        a, b = ({card.rank for card in self.kept(each)} for each in (self.a, self.b))
        return len(a) > len(b)

    def WHY_LOW_LEAD(self):
        return self.first == self.seat and self.lows(self.a) > self.lows(self.b) == 0

    def LOW_CARDS(self):
        return self.PEGS() and self.WHY_LOW()

    def SPREAD(self):
        return self.PEGS() and self.WHY_SPREAD()

    def LOW_LEAD(self):
        return self.PEGS() and self.WHY_LOW_LEAD()

    def PEGS_SAFELY(self):
        return self.lead("conceded") < 0

    def PEGS_OUT(self):
        return self.lead("out") > 0

    def HOLDS_THEM(self):
        return self.lead("they_out") < 0

    def NO_CRIB(self, need):
        return self.worth > 0 and self.THEY_COUNT_FIRST(need) and need < 5

    def STOP_THEM(self, need):
        return self.THEY_COUNT_FIRST(need)

    def PEG_OUT(self, need):
        return need == self.need < 5

    def THEY_MAY_PEG_OUT(self, need):
        return need == self.their_need < 5

    def EITHER_IS_ENOUGH(self):
        are_enough = min(self.counts(self.a) + self.counts(self.b)) >= self.need
        return self.first == self.seat and self.a != self.b and are_enough

    def FIRST_COUNT(self, need):
        return self.COUNTS_FIRST(need) and self.lead("crib") > 0

    def COUNTS_FIRST(self, need):
        return self.first == self.seat and need == self.need < 30

    def NEEDS(self, need):
        return need == self.need < 15

    def LEFT_TO_PEG(self, points):
        return 0 < points < self.need and max(self.counts(self.a)) + points >= self.need

    def ALWAYS_ENOUGH(self, total):
        return min(self.counts(self.a)) >= total > min(self.counts(self.b))

    def OFTEN_ENOUGH(self, total, many, few):
        a, b = (sum(count >= total for count in self.counts(each)) for each in (self.a, self.b))
        return many == a > b == few

    def NEVER_ENOUGH(self, total, starters):
        cuts = [card for card in self.starters if card.rank in ranks_of(starters)]
        least = min(counted(self.kept(self.a), cut) for cut in cuts)
        return least >= total > max(self.counts(self.b))

    def SURE_OF_IT(self, need):
        return self.COUNTS_FIRST(need) and min(self.counts(self.option)) >= need

    def NEITHER_IS_SURE(self, need):
        leasts = [min(self.counts(each)) for each in (self.a, self.b)]
        return self.COUNTS_FIRST(need) and self.a is not self.b and max(leasts) < need

    def GIVES_UP_THE_HAND(self, held):
        is_bigger = counted(self.kept(self.b)) == held > counted(self.kept(self.a))
        return is_bigger and self.a.value >= self.b.value

    def SPARES_THE_HAND(self, need, held):
        return self.ALL_THREE(need) and self.GIVES_UP_THE_HAND(held)

    def LONG_SHOT(self):
        return self.a.value <= 0.5 and max(self.counts(self.a)) > max(self.counts(self.b))

    def STEADY(self):
        return self.a.value > 0.5 and min(self.counts(self.a)) > min(self.counts(self.b))

    def WINS_THE_RACE(self):
        return self.a.value > self.b.value and min(self.need, self.their_need) < 3

    def AT_THIS_SCORE(self):
        return self.a.value > self.b.value and self.points() <= 0

    def more_kept(self, rank):
        return -self.more_thrown([rank])

    def WHY_KING(self):
        return self.more_kept(13) > 0

    def WHY_NO_FIVE(self):
        return self.first == self.seat and self.more_kept(5) < 0

    def WHY_FIVE(self):
        return not self.is_ours(self.first) and self.more_kept(5) > 0

    def WHY_PAIR(self):
        return self.players == 2 and parts(self.kept(self.a))["pair"]

    def SURE_POINTS(self, need):
        return need == self.need < 9

    def WHY_FIFTEEN(self):
        ranks = {card.rank for card in self.kept(self.a)}
        return self.first == self.seat and ({6, 9} <= ranks or {7, 8} <= ranks)

    def WHY_TOUCHING(self):
        ranks = {card.rank for card in self.kept(self.a)}
        return any(rank + 1 in ranks for rank in ranks)

    def IF_THEY_FALL_SHORT(self, theirs, need):
        return self.worth > 0 and self.THEY_COUNT_FIRST(theirs) and need == self.need < 27

    def ALL_THREE(self, need):
        return self.worth > 0 and need == self.need < 15

    def LAST_COUNT(self, need):
        return self.COUNTS_FIRST(need) and self.their_need < 23

    def LAST_HOPE(self, need):
        return self.THEY_ARE_NEARLY_HOME(need)

    def WHY_WIDE(self):
        a, b = (
            sum(abs(one.rank - two.rank) < 3 for one, two in combinations(self.kept(each), 2))
            for each in (self.a, self.b)
        )
        return a < b

    def SAME_POINTS(self, what, held):
        return (
            self.b is self.best
            and self.STILL_HOLDS(what, held)
            and (counted(self.kept(self.b)) == held)
        )

    def HAND_FOR_CRIB(self):
        return self.b is self.best and self.lead("hand") > 0 > self.worth * self.lead("crib")

    def CRIB_FOR_HAND(self):
        return self.b is self.best and self.lead("hand") < 0 < self.worth * self.lead("crib")

    def SUITS_THE_DECK(self, helpers, many, left):
        def added(option, card):
            made = (parts([*option.move.cards, *more]) for more in ([card], []))
            with_it, without = (each["fifteen"] + each["pair"] + each["run"] for each in made)
            return with_it - without

        cards = [card for card in self.starters if card.rank in ranks_of(helpers)]
        return (
            self.feeds
            and (many, left) == (len(cards), len(self.starters))
            and {card.rank for card in cards} == set(ranks_of(helpers))
            and all(added(self.a, card) > added(self.b, card) for card in cards)
        )

    def SCORES_THERE(self):
        made = parts(self.a.move.cards)
        is_kept = set(self.a.move.cards) <= set(self.kept(self.b))
        return self.feeds and is_kept and made["pair"] + made["fifteen"]

    def EITHER_WAY(self):
        made = parts(self.b.move.cards)
        is_kept = set(self.b.move.cards) <= set(self.kept(self.a))
        return self.worth > 0 and is_kept and made["pair"] + made["fifteen"] == 2

    def GROWS_THERE(self):
        return self.EITHER_WAY() and self.lead("crib") + 2 > 0

    def IF_YOU_FALL_SHORT(self, need):
        return self.worth < 0 and self.COUNTS_FIRST(need) and min(self.counts(self.a)) < need

    def FEEDS_RUNS(self, end):
        return (
            self.feeds and ranks_of(end)[0] in (1, 12, 13) and self.more_thrown(ranks_of(end)) < 0
        )

    def BALKS_HIGH(self, end):
        return (
            self.balks and ranks_of(end)[0] in (1, 12, 13) and self.more_thrown(ranks_of(end)) > 0
        )

    def FEEDS_FIFTEENS(self, rich, poor):
        rich, poor = ranks_of(rich), ranks_of(poor)
        differ = self.more_thrown(rich) > 0 > self.more_thrown(poor)
        return self.feeds and differ and fifteens_with(*rich) > fifteens_with(*poor)

    def BALKS_FIFTEENS(self, rich, poor):
        rich, poor = ranks_of(rich), ranks_of(poor)
        differ = self.more_thrown(rich) < 0 < self.more_thrown(poor)
        return self.balks and differ and fifteens_with(*rich) > fifteens_with(*poor)


@cache
def fifteens_with(rank):
    """How many fifteens a card is part of, over every four cards of a real deck beside it."""
    others = [min(card.rank, 10) for card in DECK]
    others.remove(min(rank, 10))
    return sum(
        comb(len(others) - size, 4 - size)
        for size in (1, 2, 3)
        for each in combinations(others, size)
        if sum(each) + min(rank, 10) == 15
    )
