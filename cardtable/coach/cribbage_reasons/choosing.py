"""Both cribbage coaches value claims and pick what to compare with these functions."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardtable.coach.advice import is_worse
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason, joined
from cardtable.players.options import Option
from cardtable.rules.cribbage.counting import Count
from cardtable.rules.cribbage.show import Counted, Peg
from cardtable.rules.game import Game, events_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

WHOLE_COUNT = QT_TRANSLATE_NOOP("Reason", "These cards count {total}.")
WRONG_COUNT = QT_TRANSLATE_NOOP("Reason", "These cards count {total}, not {claim}.")

MOST_SENTENCES = 3
# A longer reason, in letters of English, may not fit its panel in German.
LONGEST = 220
# A move that costs less than this chance of winning, for no plain cause, hardly matters.
TRIFLING = 0.008
# Chances of winning that differ by less than this are one, and this near the ends are settled.
_SAME, _SETTLED = 0.0001, 0.001
_SOUNDER = 0.25  # points
_CLOSE, _CLOSE_IN_POINTS, _LEAST_EVENNESS = 0.004, 0.2, 0.25


def briefly(*sentences: Reason | None, idea: Idea | None = None) -> Reason:
    """The sentences in order. What does not fit is left off the end."""
    said = [*filter(None, sentences)][:MOST_SENTENCES]
    while said[1:] and len(str(joined(*said))) > LONGEST:
        said.pop()
    return joined(*said, idea=idea)


def claim_options(view: View, total: int, *, muggins: bool = False) -> list[Option]:
    """Each is worth the points that it pegs, less any that it gives away."""
    claims = [move for move in view.legal_moves() if isinstance(move, Peg)]
    options = [
        Option(claim, min(claim.points, total) - muggins * abs(total - claim.points))
        for claim in claims
    ]
    return sorted(options, key=lambda option: -option.value)


class ClaimReason(Reason):
    """It says what the cards count, and carries the count for whoever has the words to call it."""

    def __init__(self, claim: Peg, count: Count) -> None:
        if claim.points == count.total:
            super().__init__(WHOLE_COUNT, total=count.total)
        else:
            super().__init__(WRONG_COUNT, total=count.total, claim=claim.points)
        self.count = count


def points_miscounted(game: Game, seat: int) -> int:
    counts = (each for each in events_of(game) if isinstance(each, Counted))
    return sum(each.out_by for each in counts if each.seat == seat)


def soundest_first(
    options: Sequence[Option], points: Callable[[Option], float]
) -> Sequence[Option]:
    """Once the game is settled, the points choose among the moves that tie for best."""
    best = options[0]
    if _SETTLED < best.value < 1 - _SETTLED:
        return options
    soundest = max((each for each in options if best.value - each.value < _SAME), key=points)
    if points(soundest) - points(best) < _SOUNDER:
        return options
    others = [each for each in options if each is not soundest]
    return [replace(soundest, value=best.value, error=best.error), *others]


def is_close(option: Option, best: Option, *, in_points: bool = False) -> bool:
    """Whether a move costs too little to teach anything. A point matters most in an even game."""
    evenness = max(4 * best.value * (1 - best.value), _LEAST_EVENNESS)
    return best.value - option.value < (_CLOSE_IN_POINTS if in_points else _CLOSE * evenness)


def nearest_worse(
    option: Option, options: Sequence[Option], *, in_points: bool = False
) -> Option | None:
    """The nearest real alternative to a move that is as good as the best, which comes first."""
    mistakes = [
        each
        for each in options
        if all(is_worse(each, good, in_points=in_points) for good in (option, options[0]))
    ]
    clear = (each for each in mistakes if not is_close(each, options[0], in_points=in_points))
    return next(clear, mistakes[0] if mistakes else None)
