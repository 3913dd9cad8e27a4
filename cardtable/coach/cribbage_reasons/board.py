"""This module says how the place on the board bears on a choice: whether to play on or off."""

from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason
from cardtable.players.cribbage.seating import is_on_our_side, points_needed
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

ENOUGH_IN_HAND = QT_TRANSLATE_NOOP(
    "Reason", "You count first and hold enough to go out, so only their pegging can beat you."
)
THEY_COUNT_FIRST = QT_TRANSLATE_NOOP(
    "Reason", "They count first and need only {need}, so every point you give them matters."
)
THEY_ARE_CLOSE = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, so every point you give them matters."
)
ONE_IS_CLOSE = QT_TRANSLATE_NOOP(
    "Reason", "One opponent needs only {need}, so every point you give away matters."
)
WELL_PLACED = QT_TRANSLATE_NOOP(
    "Reason", "You are well placed on the board, so play off: holding them back matters most."
)
PLAY_OFF = QT_TRANSLATE_NOOP(
    "Reason", "From this place on the board, play off: their points matter more than yours."
)
SHORT = QT_TRANSLATE_NOOP(
    "Reason", "You count first, but your hand leaves you {short} short, so you need to peg."
)
RACE = QT_TRANSLATE_NOOP(
    "Reason",
    "They count first and need only {theirs}, so try to peg {need} and go out before they do.",
)
WE_ARE_CLOSE = QT_TRANSLATE_NOOP("Reason", "You need only {need}, so every point you peg matters.")
BEHIND = QT_TRANSLATE_NOOP(
    "Reason", "You are behind on the board, so play on: take a risk for points."
)
PLAY_ON = QT_TRANSLATE_NOOP(
    "Reason", "From this place on the board, play on: your points matter more than theirs."
)
HOME_IN_HAND = QT_TRANSLATE_NOOP(
    "Reason", "You count first and your hand already holds enough to go out."
)
NEARLY_HOME = QT_TRANSLATE_NOOP(
    "Reason", "You need only {need}, so the game is all but won either way."
)
THEY_ARE_NEARLY_HOME = QT_TRANSLATE_NOOP(
    "Reason", "They need only {need}, so the game is all but lost either way."
)
ALL_BUT_WON = QT_TRANSLATE_NOOP("Reason", "The game is all but won either way.")
ALL_BUT_LOST = QT_TRANSLATE_NOOP("Reason", "The game is all but lost either way.")

# A hand and its pegging may well bring this many, and with the crib this many.
_ONE_COUNT, _WITH_CRIB = 14, 22
_PEGGABLE, _LAST_LAP = 7, 16
_FAVOURED, _DECIDED = 0.6, 0.99


class BoardPosition:
    """This is the race as one seat sees it. Five-card deals score about half as much."""

    def __init__(self, view: View[CribbageTable], *, may_peg_out: bool = True) -> None:
        table, variant = view.table, view.table.variant
        order = variant.round_from(table.dealer)
        rivals = [seat for seat in order if not is_on_our_side(view, seat)]
        nearest = max(rivals, key=lambda seat: table.scores[table.side_of(seat)])
        self.need = points_needed(view)
        self.their_need = table.target - table.scores[table.side_of(nearest)]
        self.has_two_rivals = len(table.scores) > 2
        self.is_head_to_head = variant.players == 2
        self.counts_first = order[0] == view.seat
        self.they_count_first = not self.has_two_rivals and order[0] in rivals
        scale = 0.6 if variant.five_card else 1
        self.we_are_close = self.need <= scale * _ONE_COUNT
        is_their_crib = table.side_of(nearest) == table.side_of(table.dealer)
        reach = _WITH_CRIB if is_their_crib or variant.has_partners else _ONE_COUNT
        self.they_are_close = self.their_need <= scale * reach
        self._may_peg_out = may_peg_out
        self._view, self._last_lap = view, scale * _LAST_LAP

    def _short(self) -> int | None:
        """In the play, what the seat that counts first will still need after its hand."""
        view = self._view
        if not (self.counts_first and view.table.starter):
            return None
        hand = view.hand + view.table.played_by(view.seat)
        return self.need - count_cards(hand, view.table.starter, crib=False).total

    @property
    def is_home(self) -> bool:
        """Whether we count first, with a hand that is enough to go out."""
        return (short := self._short()) is not None and short <= 0

    def is_completed_by(self, points: int, fewer: int) -> bool:
        """Whether the greater score, and not the lesser, leaves our first count enough."""
        short = self._short()
        return short is not None and fewer < short <= points

    def caution(self) -> Reason | None:
        """Why to give nothing away, if the end of the game is the cause."""
        if not self.they_are_close:
            return None
        if self.is_home:
            return Reason(ENOUGH_IN_HAND, Idea.FIRST_COUNT)
        # A seat that is all but out on its first count thinks of its own points.
        short = self._short()
        if short is not None and short <= _PEGGABLE and self.their_need > _ONE_COUNT:
            return None
        if self.they_count_first:
            return Reason(THEY_COUNT_FIRST, Idea.PLAYING_OFF, need=self.their_need)
        template = ONE_IS_CLOSE if self.has_two_rivals else THEY_ARE_CLOSE
        return Reason(template, Idea.PLAYING_OFF, need=self.their_need)

    def urgency(self) -> Reason | None:
        """Why to peg all that can be pegged, if the end of the game is the cause."""
        if (short := self._short()) is not None:
            return Reason(SHORT, Idea.FIRST_COUNT, short=short) if 0 < short <= _PEGGABLE else None
        if self.need > _PEGGABLE or not self._view.table.starter:
            return None
        if self.they_count_first and self.they_are_close:
            race = Reason(RACE, Idea.PEGGING_OUT, need=self.need, theirs=self.their_need)
            return race if self._may_peg_out else None
        return Reason(WE_ARE_CLOSE, Idea.PEGGING_OUT, need=self.need)

    def playing_off(self, chance: float) -> Reason:
        """Why a move is best though it gives up points on balance, to hold the others back."""
        return self.caution() or Reason(
            WELL_PLACED if chance > _FAVOURED else PLAY_OFF, Idea.PLAYING_OFF
        )

    def playing_on(self, chance: float) -> Reason:
        """Why a move is best though it gives up points on balance, to move our own peg."""
        return self.urgency() or Reason(
            BEHIND if chance < 1 - _FAVOURED else PLAY_ON, Idea.PLAYING_ON
        )

    def is_ending(self, chance: float) -> bool:
        """Whether the side that is likely to win should do so in this deal."""
        return (self.need if chance > 1 / 2 else self.their_need) <= self._last_lap

    def foregone(self, chance: float) -> Reason | None:
        """Says so, if the game is as good as over."""
        is_ending = self.is_ending(chance)
        if chance > _DECIDED and self.is_home:
            return Reason(HOME_IN_HAND)
        if chance > _DECIDED:
            return Reason(NEARLY_HOME, need=self.need) if is_ending else Reason(ALL_BUT_WON)
        if chance >= 1 - _DECIDED:
            return None
        if is_ending:
            return Reason(THEY_ARE_NEARLY_HOME, need=self.their_need)
        return Reason(ALL_BUT_LOST)
