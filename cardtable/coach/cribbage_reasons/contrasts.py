"""This module finds the difference between two discards that a teacher would name."""

from collections.abc import Sequence

from cardtable.coach.cribbage_reasons import discard_words as say
from cardtable.coach.cribbage_reasons.board import BoardPosition
from cardtable.coach.cribbage_reasons.choosing import TRIFLING
from cardtable.coach.cribbage_reasons.features import crib_gifts, holdings, pegging_edge
from cardtable.coach.cribbage_reasons.keeps import DiscardContrast, TwoKeeps
from cardtable.coach.cribbage_reasons.phrases import CLOSE_CALL, any_of
from cardtable.coach.cribbage_reasons.throws import SURE_GIFTS, crib_contrast
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason
from cardtable.rules.cards import Rank, without

# Differences in points: the least that can be shown, and the least that is worth conceding.
_SHOWN, NOTABLE = 0.05, 0.4
CLOSE_IN_POINTS, _CLOSE = 0.2, 0.005
_SAFE_EDGES = say.WHY_LOW_LEAD, say.WHY_LOW, say.WHY_NO_FIVE, say.WHY_KING, say.WHY_WIDE
WHYS = *_SAFE_EDGES, say.WHY_FIVE, say.WHY_PAIR, say.WHY_FIFTEEN, say.WHY_TOUCHING
_OF_THE_CRIB = Idea.FEEDING_THE_CRIB, Idea.BALKING
OF_POINTS = Idea.KEEPING_POINTS, *_OF_THE_CRIB
_PEGGING_WORDS: dict[str | None, tuple[str, str]] = {
    say.WHY_LOW_LEAD: (say.LOW_LEAD, say.LOW_LEAD_FAULT),
    say.WHY_LOW: (say.LOW_CARDS, say.LOW_CARDS_FAULT),
    say.WHY_SPREAD: (say.SPREAD, say.SPREAD_FAULT),
}
_FORECASTS = say.PEGS, say.FEEDS_MORE, say.BALKS_MORE, say.AT_THIS_SCORE
# A hand must reach its total with this many more starters, for that to be the cause.
_MORE_STARTERS = 6
_IN_SIGHT = 1.5
_LISTED = 4  # ranks
# Pegging often brings a side this many points, and seldom more.
PEGGED = 4
# The dealer seldom scores more than this in one deal.
_WHOLE_DEAL = 26


class TwoDiscards(TwoKeeps):
    """This compares two discards by hand, crib and pegging, and by the board."""

    def is_trifle(self) -> bool:
        gap = self.better.value - self.worse.value
        return gap < (TRIFLING if self.setting.board else NOTABLE)

    def contrast(self) -> DiscardContrast:
        board = self.setting.board
        if self.better.ranks == self.worse.ranks:
            return self._suits()
        if board and (found := self.at_the_end(board)):
            return found
        if board and (self.points < -_SHOWN or max(self.hand, self.crib, self.pegging) <= 0):
            return self._by_the_board(board)
        return self.on_points()

    def on_points(self) -> DiscardContrast:
        """The greatest difference, then a second or what was given up for it, and the cost."""
        if moved := self._moved():
            return moved
        held = min(self.better.held - self.worse.held, self.hand)
        causes = [
            # Points already made are the first thing that a player sees.
            (self.hand * (_IN_SIGHT if held > 0 else 1), self._hand),
            (self.crib, self._crib),
            (self.pegging, self._peg),
        ]
        if held > 0:
            causes.append((min(self.hand - held, self.hand) / 2, self._starters))
        (most, first), (next_most, second), *_ = sorted(causes, key=lambda each: -each[0])
        idea, praise, fault = first()
        # Nobs is worth a quarter of a point, so any other plain cause comes before it.
        is_nobs = any(each and each.template == say.NOBS for each in praise)
        if is_nobs and next_most > most / 2 and not is_vague(second()):
            (idea, praise, fault), next_most = second(), 0
        given_up = self._given_up()
        gifts = crib_gifts(self.better.thrown, has_suits=False)[:1] if self.better.ranks[1:] else []
        if (
            idea not in _OF_THE_CRIB
            and self.is_ours
            and gifts
            and gifts[0] in (*SURE_GIFTS, say.SEVEN_EIGHT)
        ):
            more: Reason | None = self.say(say.FEEDS, what=Reason(gifts[0]))
        elif self.better.held and idea is not Idea.KEEPING_POINTS:
            holds = {"what": holdings(self.better.made), "held": self.better.held}
            more = self.say(say.STILL_HOLDS, **holds)
        else:
            more = None
        if given_up:
            praise, fault = (
                [*praise, given_up[0], None if self.crib < 0 else more],
                [*fault, given_up[1]],
            )
        elif next_most > max(NOTABLE, most / 4) and not is_vague(also := second()):
            is_untold = more and more.template == say.FEEDS and also.idea not in _OF_THE_CRIB
            if is_untold:
                praise = [*praise, more, *also.praise]
            else:
                praise = [
                    *praise,
                    *also.praise,
                    more if also.idea is Idea.KEEPING_PEGGERS else None,
                ]
            fault = [*fault, *also.fault]
        else:
            praise = [*praise, more]
        stakes = (
            self._stakes(is_for_hand=idea is Idea.KEEPING_POINTS) if idea in OF_POINTS else None
        )
        if stakes:
            # What was given up refers back to the first sentence, so it stays beside it.
            place = 2 if given_up else 1
            praise, fault = ([*each[:place], stakes, *each[place:]] for each in (praise, fault))
        return DiscardContrast(idea, praise, [*fault, self._cost()])

    def _moved(self) -> DiscardContrast | None:
        """The real difference, if the points that the worse throw gives up go to our own crib."""
        better, worse = self.better, self.worse
        is_moved = worse.gives > better.gives and set(worse.thrown) <= set(better.kept)
        if not (self.is_ours and is_moved and better.held - worse.held == worse.gives):
            return None
        hand, crib = self.hand - worse.gives, self.crib + worse.gives
        if max(hand, crib, self.pegging) <= 0:
            return None
        same, last = self.say(say.EITHER_WAY), self._cost()
        if self.pegging > 2 * max(hand, crib):
            found = self._peg()
        elif hand > crib:
            found = self._starters()
        else:
            found = self.both(Idea.FEEDING_THE_CRIB, say.GROWS_THERE, say.GROWS_THERE_FAULT)
            if gifts := crib_gifts(better.thrown, has_suits=False):
                last = self.say(say.FEEDS, what=Reason(gifts[0]))
                found = found._replace(praise=[last])
        return found._replace(praise=[*found.praise, same], fault=[*found.fault, same, last])

    def _stakes(self, *, is_for_hand: bool) -> Reason | None:
        """Why points are still what matters, though the game may end in this deal."""
        board = self.setting.board
        if not board or board.foregone(self.better.value):
            return None
        if not self.is_ours:
            is_near = board.counts_first and board.we_are_close
            if is_near and not is_for_hand and min(self.better.counts) < board.need:
                return Reason(say.IF_YOU_FALL_SHORT, need=board.need)
            is_last = board.counts_first and board.they_are_close
            is_last = is_last and board.need <= max(self.better.counts) + PEGGED
            return Reason(say.LAST_COUNT, need=board.need) if is_last and is_for_hand else None
        if (
            board.they_count_first
            and board.their_need < board.need <= _WHOLE_DEAL
            and board.they_are_close
        ):
            return Reason(say.IF_THEY_FALL_SHORT, theirs=board.their_need, need=board.need)
        return Reason(say.ALL_THREE, need=board.need) if board.we_are_close else None

    def _given_up(self) -> tuple[Reason, Reason] | None:
        """What the worse discard has in its favour."""
        is_plain = self.crib > self.pegging or self.worse.held > self.better.held
        if self.hand < -NOTABLE and is_plain:
            return self.say(say.WORTH_THE_HAND), self.say(say.NOT_WORTH_THE_HAND)
        if self.crib < -NOTABLE and self.is_ours:
            return self.say(say.WORTH_THE_CRIB), self.say(say.NOT_WORTH_FEEDING)
        if self.crib < -NOTABLE:
            return self.say(say.WORTH_THE_GIFT), self.say(say.NOT_WORTH_BALKING)
        return None

    def _cost(self) -> Reason | None:
        # Near home, average points are no longer the measure of a discard.
        board = self.setting.board
        is_ending = board and (board.we_are_close or board.they_are_close)
        if self.points >= CLOSE_IN_POINTS and not is_ending:
            return Reason(say.COSTS, points=float(self.points))
        is_close = not self.setting.board or self.better.value - self.worse.value < _CLOSE
        return Reason(CLOSE_CALL) if is_close else None

    def _suits(self) -> DiscardContrast:
        better, worse = self.better, self.worse
        if better.flush > worse.flush:
            praise = Reason(say.FLUSH_KEPT, points=better.flush)
            fault = Reason(say.FLUSH_KEPT_FAULT, points=better.flush, cards=better.thrown)
            return DiscardContrast(Idea.KEEPING_POINTS, [praise], [fault])
        jacks = [each for each in without(better.kept, worse.kept) if each.rank is Rank.JACK]
        if jacks and self.hand > 0:
            templates = say.LIKELIER_NOBS, say.LIKELIER_NOBS_FAULT
            return self.both(Idea.KEEPING_POINTS, *templates, card=jacks[0])
        idea = Idea.FEEDING_THE_CRIB if self.is_ours else Idea.BALKING
        fault = self.say(say.CRIB_SUITS_FAULT, cards=better.thrown)
        return DiscardContrast(idea, [self.say(say.CRIB_SUITS)], [fault])

    # The hand.

    def _hand(self) -> DiscardContrast:
        better, worse = self.better, self.worse
        if better.held <= worse.held:
            return self._starters()
        held = {"what": holdings(better.made), "held": better.held}
        if worse.held:
            fault = self.say(say.HOLDS_FAULT, fewer=worse.held, **held)
        else:
            fault = self.say(say.HOLDS_NOTHING_FAULT, **held)
        return DiscardContrast(
            Idea.KEEPING_POINTS, [self.say(say.HOLDS, fewer=worse.held, **held)], [fault]
        )

    def _starters(self) -> DiscardContrast:
        better, worse = self.better.by_rank, self.worse.by_rank
        ranks = [card.rank for card in self.setting.starters]
        gain = sum(better[rank] - worse[rank] for rank in ranks) / len(ranks)
        if gain < self.hand / 2 and self.better.flush > self.worse.flush:
            return self.both(Idea.KEEPING_POINTS, say.FLUSH_GROWS, say.FLUSH_GROWS_FAULT)
        if gain < self.hand / 2:
            return self.both(Idea.KEEPING_POINTS, say.NOBS, say.NOBS_FAULT)
        helpful = sorted(
            (rank for rank in set(ranks) if better[rank] > worse[rank]),
            key=lambda rank: (
                -ranks.count(rank) * (better[rank] - worse[rank]) * better[rank],
                rank,
            ),
        )
        top = better[helpful[0]]
        alike = [rank for rank in helpful if better[rank] >= top]
        tens = [rank for rank in alike if rank >= Rank.TEN]
        shown = {alike[0], *tens} if len(tens) == 4 else set(alike[:3])
        details = {"starters": any_of(shown), "total": top}
        return self.both(Idea.KEEPING_POINTS, say.IMPROVES, say.IMPROVES_FAULT, **details)

    def _crib(self) -> DiscardContrast:
        return crib_contrast(self)

    # The play, and the board.

    def _peg(self) -> DiscardContrast:
        why = pegging_edge(self.better.kept, self.worse.kept, self.setting.board)
        if why in _PEGGING_WORDS:
            return self.both(Idea.KEEPING_PEGGERS, *_PEGGING_WORDS[why])
        found = self.both(Idea.KEEPING_PEGGERS, say.PEGS, say.PEGS_FAULT)
        told = Reason(why) if why else None
        return DiscardContrast(found.idea, [*found.praise, told], [*found.fault, told])

    def _after(self, first: Reason, rest: DiscardContrast) -> DiscardContrast:
        return DiscardContrast(first.idea or rest.idea, [first, *rest.praise], [*rest.fault, first])

    def _lead_in(self, figure: str) -> float:
        return self.better.figures.get(figure, 0) - self.worse.figures.get(figure, 0)

    def _race(self, board: BoardPosition) -> DiscardContrast | None:
        """How the better cards do in the pegging, if the search bears that out."""
        out, kept_in = self._lead_in("out"), -self._lead_in("they_out")
        gap = max(self.better.value - self.worse.value, 0)
        if out > max(kept_in, gap / 2):
            found = self.both(Idea.PEGGING_OUT, say.PEGS_OUT, say.PEGS_OUT_FAULT)
        elif kept_in > gap / 2:
            found = self.both(Idea.PLAYING_OFF, say.HOLDS_THEM, say.HOLDS_THEM_FAULT)
        elif board.they_are_close and self._lead_in("conceded") < -_SHOWN:
            found = self.both(Idea.PLAYING_OFF, say.PEGS_SAFELY, say.PEGS_SAFELY_FAULT)
        elif self.pegging > 0:
            return self._peg()
        elif min(board.need, board.their_need) <= 2 and self.hand + self.crib <= 0 < gap:
            found = self.both(Idea.KEEPING_PEGGERS, say.WINS_THE_RACE, say.WINS_THE_RACE_FAULT)
        else:
            return None
        why = pegging_edge(self.better.kept, self.worse.kept, board)
        if found.idea is Idea.PLAYING_OFF and why not in _SAFE_EDGES:
            return found
        return found._replace(praise=[*found.praise, Reason(why) if why else None])

    def at_the_end(self, board: BoardPosition) -> DiscardContrast | None:
        """The difference, if the game is likely to end before every card is counted."""
        if not (board.we_are_close or board.they_are_close):
            return None
        need, theirs, race = board.need, board.their_need, self._race(board)
        # With the others near home, this count may be our last, however much we need from it.
        is_in_reach = (
            need <= max(self.better.counts) and self.better.reaching(need - PEGGED) > _MORE_STARTERS
        )
        counts = board.counts_first and (board.we_are_close or is_in_reach)
        if race and counts and min(*self.better.counts, *self.worse.counts) >= need:
            return self._after(Reason(say.EITHER_IS_ENOUGH, Idea.KEEPING_PEGGERS), race)
        if counts and self.crib < -_SHOWN:
            first_count = Reason(say.FIRST_COUNT, Idea.FIRST_COUNT, need=need)
        else:
            first_count = Reason(say.COUNTS_FIRST, Idea.FIRST_COUNT, need=need)
        if counts and (enough := self._enough(range(need, need - PEGGED, -1), need)):
            return self._after(first_count, enough)
        is_sure = min(self.better.counts) >= need > min(self.worse.counts)
        is_too_late = board.they_count_first and theirs <= PEGGED
        if is_sure and need > 2 and not is_too_late and (enough := self._enough([need])):
            return self._after(Reason(say.NEEDS, Idea.KEEPING_POINTS, need=need), enough)
        # Far from home, we must still count our way there if they fall short.
        if need > 2 * PEGGED and self.hand + self.crib > 0:
            race = None
        if race and board.they_count_first and theirs < PEGGED and self.is_ours:
            return self._after(Reason(say.NO_CRIB, Idea.KEEPING_PEGGERS, need=theirs), race)
        is_defence = race is not None and race.idea is Idea.PLAYING_OFF
        is_spare = need <= PEGGED or self.hand + self.crib < 0
        if race and is_defence and board.they_count_first and is_spare:
            return self._after(Reason(say.STOP_THEM, need=theirs), race)
        if race and not is_defence and need <= PEGGED:
            return self._after(Reason(say.PEG_OUT, Idea.PEGGING_OUT, need=need), race)
        if race and theirs <= PEGGED and not board.has_two_rivals:
            return self._after(
                Reason(say.THEY_MAY_PEG_OUT, Idea.KEEPING_PEGGERS, need=theirs), race
            )
        is_the_hand = counts and self.hand > max(0, self.crib / 2, self.pegging)
        return self._after(first_count, self._hand()) if is_the_hand else None

    def _enough(self, totals: Sequence[int], need: int = 0) -> DiscardContrast | None:
        """How much oftener the better hand reaches one of these totals, if on the whole it does."""
        better, worse = self.better, self.worse
        leads = {total: better.reaching(total) - worse.reaching(total) for total in totals}
        if sum(leads.values()) <= 0:
            return None
        total = next(each for each in totals if 2 * leads[each] >= max(leads.values()))
        many, few = better.reaching(total), worse.reaching(total)
        if many < len(better.counts) and many - few < _MORE_STARTERS and total < need:
            return None
        if many == len(better.counts):
            found = self.both(
                Idea.FIRST_COUNT, say.ALWAYS_ENOUGH, say.ALWAYS_ENOUGH_FAULT, total=total
            )
        else:
            templates = say.OFTEN_ENOUGH, say.OFTEN_ENOUGH_FAULT
            found = self.both(Idea.FIRST_COUNT, *templates, total=total, many=many, few=few)
            sure = [rank for rank, count in better.by_rank.items() if count >= total]
            sure = [rank for rank in sure if any(c.rank is rank for c in self.setting.starters)]
            if not few and 0 < len(sure) <= _LISTED:
                never = self.say(say.NEVER_ENOUGH, total=total, starters=any_of(sure))
                found = found._replace(fault=[never])
        left = Reason(say.LEFT_TO_PEG, points=need - total) if need > total else None
        return found._replace(praise=[*found.praise, left])

    def _by_the_board(self, board: BoardPosition) -> DiscardContrast:
        """The difference, when the better discard is worth fewer points."""
        chance = self.better.value
        if not self.is_ours and self.crib > max(self.hand, 0):
            note, (_, praise, fault) = board.playing_off(chance), self._crib()
        elif not self.is_ours and self.hand > 0:
            note, (_, praise, fault) = board.playing_on(chance), self._hand()
        elif board.they_are_close and self._lead_in("conceded") < -_SHOWN:
            safer = self.both(Idea.PLAYING_OFF, say.PEGS_SAFELY, say.PEGS_SAFELY_FAULT)
            note, (_, praise, fault) = board.playing_off(chance), safer
            is_unsure = max(min(self.better.counts), min(self.worse.counts)) < board.need
            if board.counts_first and board.we_are_close and is_unsure:
                first = Reason(say.NEITHER_IS_SURE, Idea.PLAYING_OFF, need=board.need)
                why = pegging_edge(self.better.kept, self.worse.kept, board)
                cause = Reason(why) if why and why in _SAFE_EDGES else note
                return self._after(first, safer._replace(praise=[*praise, cause]))
        elif board.we_are_close and self._lead_in("out") > _SHOWN / 2:
            note = Reason(say.NEEDS, Idea.PEGGING_OUT, need=board.need)
            out = self.both(Idea.PEGGING_OUT, say.PEGS_OUT, say.PEGS_OUT_FAULT)
            why = pegging_edge(self.better.kept, self.worse.kept, board)
            told = Reason(why) if why else None
            return DiscardContrast(out.idea, [note, *out.praise, told], [*out.fault, told, note])
        else:
            return self._by_the_spread(board)
        return DiscardContrast(note.idea or Idea.PLAYING_ON, [*praise, note], [*fault, note])

    def _by_the_spread(self, board: BoardPosition) -> DiscardContrast:
        need = board.need
        if need <= 2 * PEGGED and (few := self._enough(range(need, max(need - PEGGED, 0), -1))):
            return self._after(Reason(say.SURE_POINTS, Idea.KEEPING_POINTS, need=need), few)
        is_ahead = self.better.value > 1 / 2
        is_bigger = max(self.better.counts) > max(self.worse.counts)
        if not is_ahead and is_bigger and (big := self._enough([max(self.worse.counts) + 1])):
            return self._after(Reason(say.LONG_SHOT, Idea.PLAYING_ON), big)
        least = min(self.better.counts)
        if is_ahead and least > min(self.worse.counts) and (sure := self._enough([least])):
            return self._after(Reason(say.STEADY, Idea.PLAYING_OFF), sure)
        most_of = max(self.hand, self.crib, self.pegging)
        if most_of == self.hand > 0:
            return self._hand()
        if most_of == self.crib > 0:
            return self._crib()
        if self.pegging > 0:
            return self._peg()
        if self._lead_in("out") > 0:
            return self.both(Idea.PEGGING_OUT, say.PEGS_OUT, say.PEGS_OUT_FAULT)
        if self._lead_in("conceded") < 0:
            return self.both(Idea.PLAYING_OFF, say.PEGS_SAFELY, say.PEGS_SAFELY_FAULT)
        return self.both(Idea.PLAYING_ON, say.AT_THIS_SCORE, say.AT_THIS_SCORE_FAULT)


def is_vague(contrast: DiscardContrast) -> bool:
    """Whether it opens by repeating the search's result, with no cause."""
    first, *rest = (each.template for each in contrast.praise if each)
    return first in _FORECASTS and not (first == say.PEGS and rest and rest[0] in WHYS)
