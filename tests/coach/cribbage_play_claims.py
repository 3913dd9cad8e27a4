"""What each sentence about a card of the play claims."""

from itertools import product

from cardtable.coach.cribbage_reasons import board, phrases, play_words
from tests.coach.cribbage_claims import (
    ALIKE,
    names_in,
    pegs,
    ranks_of,
    total,
)
from tests.coach.cribbage_play_facts import PlayFacts


class PlayClaims(PlayFacts):
    names = names_in(play_words, board, phrases)

    def PLAY_OFF(self):
        return self.lead("conceded") < 0

    def PLAY_ON(self):
        return self.lead("pegged") > 0 or self.lead("out") > 0

    def ONLY_CARD(self):
        return len(self.options) == 1

    def ANY_SUIT(self):
        return self.a != self.b and self.card == self.other

    def AS_GOOD(self):
        are_good = not self.worse(self.a, self.best) and not self.worse(self.b, self.best)
        return self.card != self.other and are_good

    NOTHING_IN_IT = AS_GOOD

    def NEARLY(self):
        return self.worse(self.a, self.best) and self.best.value - self.a.value < 0.005

    def ONLY_POINTS(self):
        return self.AS_GOOD() and self.lead("pegged") > self.lead("conceded")

    def SAME_COUNT(self, count):
        return self.are_level() and self.count(self.card) == self.count(self.other) == count

    def are_level(self):
        """Two ranks score nothing, and are as good as each other or a trifle apart."""
        is_near = self.AS_GOOD() or (self.card != self.other and self.TRIFLE())
        return is_near and not self.points(self.card) and not self.points(self.other)

    def scoring_on(self, card):
        return sum(copies for rank, copies in self.unseen.items() if self.points(card, rank))

    def SAME_RISK(self):
        gap = self.scoring_on(self.card) - self.scoring_on(self.other)
        return self.rival_is_next and self.are_level() and abs(gap) < 3

    def BOTH_FIT(self, what, count, lower):
        orders = [self.card, self.other], [self.other, self.card]
        is_higher = count == self.count(self.card) > self.count(self.other) == lower
        a, b = (self.chance(each, range(1, 14)) for each in (self.a, self.b))
        return is_higher and a < b and all(self.makes(each, what) for each in orders)

    def EVENS_OUT(self):
        return self.AS_GOOD() and not self.points(self.card) and not self.points(self.other)

    def GOES_OUT(self, what, points=None):
        return self.makes([self.card], what, points) and self.points(self.card) >= self.need

    def WINS_LATER(self, what):
        return self.GOES_OUT(what) and self.b.value > 0.99

    def SCORES(self, what, points):
        return self.makes([self.card], what, points)

    def SCORES_MORE(self, what, points, fewer):
        return self.SCORES(what, points) and self.points(self.other) == fewer < points

    SCORES_LESS = SCORES_MORE

    def PASSES_UP(self, what, points):
        return self.SCORES_MORE(what, points, 0)

    def ONLY_THE_GO(self, what, points):
        goes_on = any(self.points(self.other, rank) for rank in self.kept(self.b))
        return self.PASSES_UP(what, points) and not self.waiting and not goes_on

    def WORTH_THE_RISK(self, replies, points):
        found = [rank for rank in sorted(self.unseen) if self.points(self.card, rank) == points]
        return self.rival_is_next and found == replies

    def RISKS_THE_GAME(self, replies):
        return self.rival_is_next and set(replies) <= set(self.ending(self.card))

    def ANY_WILL_DO(self, need):
        are_safe = all(
            each.figures["they_out"] < 0.001 and each.value > 0.99 for each in self.options
        )
        return need == self.their_need and self.HOME_IN_HAND() and are_safe

    def TAKE_LESS(self, points, fewer):
        return self.points(self.other) == points > fewer == self.points(self.card)

    def RESIST(self, points):
        return self.TAKE_LESS(points, 0)

    def TEMPTING(self, points):
        return self.points(self.other) == points > self.points(self.card)

    def PAST_FIFTEEN(self):
        return self.count(self.card) > 15 > total(self.pile)

    def UNDER_FIVE(self):
        return self.count(self.card) < 5

    def SHORT_OF_31(self):
        return self.count(self.card) < 21

    def NO_CHANCE(self, what):
        return not self.offering(self.card, what)

    def NO_RUN(self):
        return self.NO_CHANCE("a run")

    def LESS_CHANCE(self, what, replies):
        return self.offering(self.card, what) == replies

    def OFFERS(self, what, replies):
        return self.rival_is_next and self.offering(self.other, what) == replies

    WOULD_OFFER = OFFERS

    def scores_offered(self):
        """For each kind of score, and for going out, the replies to each card that make it."""
        names = ("fifteen", "31", "a run", *ALIKE.values())
        found = [(self.offering(self.card, n), self.offering(self.other, n)) for n in names]
        return [*found, (self.ending(self.card), self.ending(self.other))]

    def OFFERS_NONE(self):
        return any(many and not few for few, many in self.scores_offered())

    def rarer(self):
        pairs = self.scores_offered()
        return [(f, m) for f, m in pairs if self.chance(self.a, f) < self.chance(self.b, m)]

    def OFFERS_UNLIKELIER(self, replies):
        return any(few == replies for few, _ in self.rarer())

    def ENDS_UNLIKELIER(self):
        return self.rarer()

    def OFFERS_SMALLER(self):
        most = [
            max(self.made(c, r).get("a run", 0) for r in self.offering(c, "a run"))
            for c in (self.card, self.other)
            if self.offering(c, "a run")
        ]
        return len(most) == 2 and most[0] < most[1]

    def FIVES_WITH_TENS(self):
        shown = self.table.played_by(self.waiting[0])
        return self.FIVES_ARE_KEPT() and any(card.rank > 9 for card in shown)

    def HARD_TO_PAIR(self):
        return self.rival_is_next and self.unseen[self.card] < self.unseen[self.other]

    def SELDOM_PAIRED(self):
        return self.rival_is_next and (
            self.chance(self.a, [self.card]) < self.chance(self.b, [self.other])
        )

    def TOO_HIGH_TO_PAIR(self, count):
        return count == self.count(self.card) and self.made(self.card, self.card) is None

    def NO_WAY_OUT(self, need):
        return need == self.need_of(self.waiting[0]) and not self.ending(self.card)

    def FEWER_WAYS_OUT(self, need):
        few, many = self.ending(self.card), self.ending(self.other)
        return need == self.need_of(self.waiting[0]) and (few, many) in self.rarer()

    def WOULD_END(self, replies):
        return self.rival_is_next and self.ending(self.other) == replies

    def ENDS(self, need, replies):
        return need == self.need_of(self.waiting[0]) and self.WOULD_END(replies)

    def ENDS_LESS_OFTEN(self, replies):
        return self.ending(self.card) == replies

    def springs(self, replies, answer, what, points):
        """The turn comes straight back, the game is not over, and the card is held."""
        return (
            self.rival_is_next
            and len(self.waiting) == 1
            and answer[0] in self.kept(self.a)
            and not set(replies) & set(self.ending(self.card))
            and all(
                self.unseen[r]
                and (
                    self.makes([self.card, r, *answer], what, points)
                    # The one ten-card that also gives a pair still gives the 31.
                    or (
                        replies[1:]
                        and (what, points) == ("31", 2)
                        and self.makes([self.card, r, *answer], "31 and a pair")
                    )
                )
                for r in replies
            )
        )

    def answer_to(self, rank):
        """Our best score on that reply to the worse card."""
        return max(self.points(self.other, rank, each) for each in self.kept(self.b))

    def MISSED_TRAP(self, replies, points, **score):
        is_its_own = any(self.answer_to(rank) < points for rank in replies)
        return is_its_own and self.springs(replies, points=points, **score)

    def POOR_BAIT(self, theirs, replies, **score):
        is_likelier = self.chance(self.a, replies) > self.chance(self.b, replies)
        return is_likelier and self.COVERED(theirs, replies, **score)

    def UNCOVERED(self, theirs, replies, **score):
        others = self.offering(self.other, theirs)
        is_open = others and not any(map(self.answer_to, others))
        is_covered = self.LESS_CHANCE(theirs, replies) and self.COVERED(theirs, replies, **score)
        return is_open and is_covered

    def TRAP(self, replies, **score):
        is_quiet = not any(self.points(self.card, rank) for rank in replies)
        return is_quiet and self.springs(replies, **score)

    def COVERED(self, theirs, replies, **score):
        scores = all(self.makes([self.card, rank], theirs) for rank in replies)
        return scores and self.springs(replies, **score)

    def A_THIRD(self, points):
        made = self.made(*[self.card] * 3) or {}
        return "three of a kind" in made and self.springs(
            [self.card], [self.card], " and ".join(made), points
        )

    def TRAP_WINS(self):
        answers = product(self.unseen, self.kept(self.a))
        most = max(self.points(self.card, *each) for each in answers if self.unseen[each[0]])
        return self.rival_is_next and self.points(self.card) + most >= self.need

    def TRAP_FAULT(self):
        def answers(option):
            card = option.move.card.rank
            replies = [r for r in self.unseen if r not in self.ending(card)]
            bests = {r: max(self.points(card, r, k) for k in self.kept(option)) for r in replies}
            wins = {r for r in bests if bests[r] + self.points(card) >= self.need}
            return sum(self.chance(option, [r]) * bests[r] for r in bests), self.chance(
                option, wins
            )

        return any(a > b for a, b in zip(answers(self.a), answers(self.b), strict=True))

    def AFTER_A_GO(self, answer, what, points):
        return answer[0] in self.kept(self.a) and self.makes([self.card, *answer], what, points)

    def FOLLOW_UP(self, **score):
        return not self.waiting and self.AFTER_A_GO(**score)

    def FOR_PARTNER(self, what, replies):
        return self.is_ours(self.waiting[0]) and self.offering(self.card, what) == replies

    def GO(self):
        return self.lead("go") > 0

    def HIGH_COUNT(self, count):
        return self.GO() and count == self.count(self.card) > self.count(self.other)

    def ROOM_LEFT(self):
        return self.GO() and self.made(self.card, min(self.kept(self.a))) is not None

    def GO_AS_WELL(self):
        return self.count(self.other) == 31 and self.points(self.card) and self.a.figures["go"]

    def LAST_CARD(self):
        return self.later("ours", "go") > 0

    def TOGETHER(self):
        return self.kept(self.a).count(self.other) == 2 and self.SETS_UP("a pair", [self.other])

    def ALL_TOGETHER(self):
        return self.kept(self.a).count(self.other) == 3 and self.SETS_UP("a pair", [self.other])

    def SETS_UP(self, what, keeper):
        return keeper[0] in self.kept(self.a) and self.later("ours", what, keeper[0]) > 0

    def SCORED_ON(self, what, keeper):
        return keeper[0] in self.kept(self.b) and self.later("theirs", what, keeper[0]) < 0

    def OUT_OFTENER(self):
        return self.lead("out") > 0

    def THEY_OUT(self):
        return self.lead("they_out") < 0

    def LATER_DANGER(self, what):
        return self.later("theirs", what) < 0

    def ANSWERED(self, points, replies, most):
        return self.points(self.card) == points and self.WORTH_THE_RISK(replies, most)

    def MADE_UP(self, points):
        now = points - self.points(self.other)
        is_made_up = self.lead("pegged") - self.lead("conceded") < now / 2
        return self.points(self.card) == points and now > 0 and is_made_up

    def AT_THIS_SCORE(self):
        return self.a.value > self.b.value and self.lead("pegged") <= self.lead("conceded")

    def ANY_ORDER(self):
        return not self.waiting and self.are_level()

    def LOW_CARD_BACK(self):
        fits_later = self.LAST_CARD() or self.later("ours", "31", self.other) > 0
        return (self.GO() or fits_later) and self.other < self.card

    def PEGS_MORE(self, points):
        return self.lead("pegged") > 0 and abs(self.lead("pegged") - points) < 0.1

    def SAFER(self, points):
        return self.lead("conceded") < 0 and abs(self.lead("conceded") + points) < 0.1

    def SURE_TO_PEG(self, need):
        outs = [each.figures["out"] for each in (self.a, self.b)]
        return self.AS_GOOD() and need == self.need and min(outs) > 0.99

    def NO_FIFTEEN_ON_EITHER(self):
        offers = [self.offering(each, "fifteen") for each in (self.card, self.other)]
        return self.are_level() and not any(offers)

    def FEWER_SCORE(self, few, many):
        a, b = self.scoring_on(self.card), self.scoring_on(self.other)
        return self.rival_is_next and few == a < b == many

    def NEIGHBOURS(self, keeper):
        is_near = keeper[0] in self.kept(self.a) and 0 < abs(keeper[0] - self.other) <= 2
        return is_near and self.later("ours", "a run") > 0

    def TO_PAIR(self):
        return self.kept(self.a) == [self.other] and self.later("ours", "a pair") > 0

    def SPARE_KING(self):
        return self.card == 13 and 1 < self.other < 13 and self.later("ours", "a run") > 0

    def SAVES_FIVE(self):
        return self.other == 5 and self.SETS_UP("fifteen", [5])

    def RID_OF_FIVE(self):
        return self.card == 5 and self.SCORED_ON("fifteen", [5])

    def FIVES_ARE_KEPT(self):
        return any(5 in many and 5 not in few for few, many in self.rarer())

    def SAID_GO(self, replies):
        return not {card.rank for card in self.position.hands[self.waiting[0]]} & set(replies)

    def DID_NOT_SCORE(self, what, replies):
        pile, missed = [], set()
        for seat, card in zip(self.table.players, self.table.played, strict=True):
            pile = pile if total([*pile, card.rank]) <= 31 else []
            if seat == self.waiting[0] and not pegs([*pile, card.rank]):
                missed |= {rank for rank in replies if what in (pegs([*pile, rank]) or {})}
            pile.append(card.rank)
        return missed == set(replies)

    def KEPT_TOGETHER(self, shown, replies):
        (rank,) = ranks_of(shown)
        is_shown = rank in {card.rank for card in self.table.played_by(self.waiting[0])}
        do_fit = all(abs(each - rank) < 2 or total([each, rank]) == 15 for each in replies)
        return is_shown and do_fit and any(set(replies) <= set(many) for _, many in self.rarer())

    def KEPT_IN_PAIRS(self, shown):
        return self.KEPT_TOGETHER(shown, ranks_of(shown))

    def KEPT_OFTENER(self, replies, rarer):
        is_no_commoner = self.unseen[replies[0]] <= self.unseen[ranks_of(rarer)[0]]
        has_played = self.table.played_by(self.waiting[0])
        return is_no_commoner and not has_played and (ranks_of(rarer), replies) in self.rarer()

    def are_counted(self, few, many, rarer=None, likelier=None):
        return (
            any(
                [sum(self.unseen[rank] for rank in each) for each in (one, other)] == [few, many]
                and rarer in (None, one)
                and likelier in (None, other)
                for one, other in self.rarer()
            )
            and few < many
        )

    def WOULD_BE_LIKELIER(self, replies, few, many):
        return self.are_counted(few, many, likelier=replies)

    def OFFERS_FEWER(self, replies, few, many):
        return self.are_counted(few, many, rarer=replies)

    def UNLIKELIER_CARD(self, what, replies, likelier):
        offered = replies, ranks_of(likelier)
        return (
            self.LESS_CHANCE(what, replies)
            and self.OFFERS(what, offered[1])
            and offered in self.rarer()
        )

    def KEEPS_PAIR(self):
        is_held = self.kept(self.a).count(self.other) == 2 and self.unseen[self.other]
        return is_held and self.players == 2 and not self.table.variant.five_card

    def NO_SAVING(self, need):
        return (
            need == self.their_need
            and self.ALL_BUT_LOST()
            and self.option.figures["they_out"] > 0.99
        )

    def LONG_ODDS(self, need):
        return need == self.their_need and self.option.figures["they_out"] > 0.9

    def SLIM_CHANCE(self):
        return 0.1 > self.a.value > self.b.value

    def COMPLETES(self):
        scored = self.points(self.option.move.card.rank)
        return self.first == self.seat and 0 < self.need - self.shown_in_hand() <= scored

    def THE_FOURTH(self, points):
        made = self.made(*[self.card] * 3) or {}
        return "four of a kind" in made and self.springs(
            [self.card], [self.card], " and ".join(made), points
        )
