"""At the table a bid and going alone are one choice, so its options are listed together."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from threading import Event

from cardtable.coach.advice import Advice, consider
from cardtable.coach.reasons import Reason, joined
from cardtable.rules.euchre.moves import Alone, Together
from cardtable.rules.moves import Move
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

WORSE_STILL = QT_TRANSLATE_NOOP("Reason", "Going alone is worse still.")


@dataclass(frozen=True)
class LoneBid(Move):
    """It stands for two moves in a list of options, and cannot be played."""

    verb = Alone.verb
    bid: Move


def whole_bid(bid: Move, second: Move | str) -> Move:
    """The option that stands for a bid and the way in which it is played."""
    return LoneBid(bid) if str(second) == str(Alone()) else bid


def halves_of(whole: Move) -> tuple[Move, Move]:
    """The two moves that an option stands for, if its bid may be made alone."""
    return (whole.bid, Alone()) if isinstance(whole, LoneBid) else (whole, Together())


def consider_with_lone_bids(
    view: View, afterwards: Mapping[Move, View], stop: Event
) -> list[Advice]:
    return with_lone_bids(consider(view, stop), afterwards, stop)


def with_lone_bids(
    advice: Sequence[Advice], afterwards: Mapping[Move, View], stop: Event
) -> list[Advice]:
    """Best first. `afterwards` has the view after each bid that may be made alone."""
    found = []
    for each in advice:
        if each.move in afterwards:
            ways = consider(afterwards[each.move], stop)
            found += [_both(each, way, is_best_way=way is ways[0]) for way in ways]
        else:
            found.append(each)
    return sorted(found, key=lambda each: each.cost)


def blaming_the_bid(whole: Advice, bid: Advice) -> Advice:
    """Whether to bid at all matters more than how. A bid's figures are those of its better way."""
    is_worse_alone = isinstance(whole.move, LoneBid) and whole.cost > bid.cost + whole.margin
    reason = joined(bid.reason, Reason(WORSE_STILL)) if is_worse_alone else bid.reason
    return replace(whole, reason=reason)


def _both(bid: Advice, way: Advice, *, is_best_way: bool) -> Advice:
    """A bid's own value is that of the better way to play it."""
    is_alone = way.move == Alone()
    # Both reasons describe the hand, so only the one that decides this row is told.
    turns_on_the_way = (all if bid.is_mistake else any)((is_alone, way.is_mistake))
    both = bid
    if not is_best_way:
        both = replace(
            way,
            value=max(0, bid.value - way.cost),
            cost=bid.cost + way.cost,
            margin=max(bid.margin, way.margin),
        )
    reason = (way if turns_on_the_way else bid).reason
    return replace(both, move=whole_bid(bid.move, way.move), reason=reason)
