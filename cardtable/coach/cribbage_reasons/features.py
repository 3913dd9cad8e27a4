"""These functions name what a few cards have: points in hand, help for a crib, an edge in play."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, product, starmap
from math import comb
from statistics import fmean

from cardtable.coach.cribbage_reasons import discard_words as say
from cardtable.coach.cribbage_reasons.board import BoardPosition
from cardtable.coach.cribbage_reasons.phrases import ALIKE, PAIR, RUN, listed
from cardtable.coach.reasons import Reason
from cardtable.players.cribbage.scoring import rank_points, tally
from cardtable.rules.cards import Card, Cards, Rank
from cardtable.rules.cribbage.counting import Formation, Kind
from cardtable.rules.cribbage.pegging import count_of

_LOWER = 4  # pips


def holdings(made: Sequence[Formation]) -> Reason:
    """Such as "a double run and 2 fifteens"."""
    runs, pairs, fifteens, flushes = (
        [each for each in made if each.kind is kind]
        for kind in (Kind.RUN, Kind.PAIR, Kind.FIFTEEN, Kind.FLUSH)
    )
    found = [Reason(say.DOUBLE_RUN if runs[1:] else RUN)] if runs else []
    if pairs and not runs:
        alike = {1: PAIR, 2: say.TWO_PAIRS, 3: ALIKE[3], 6: ALIKE[4]}
        found.append(Reason(alike[len(pairs)]))
    if fifteens:
        several = say.ONE_FIFTEEN, say.TWO_FIFTEENS, say.THREE_FIFTEENS, say.FOUR_FIFTEENS
        found.append(Reason(several[len(fifteens) - 1]))
    return listed(found + [Reason(say.FLUSH)] * len(flushes))


def crib_gifts(thrown: Sequence[Card], *, has_suits: bool) -> list[str]:
    """What the cards bring to a crib, from the most valuable down."""
    low, high, is_two = thrown[0], thrown[-1], len(thrown) == 2
    ranks, total = (low.rank, high.rank), count_of(tuple(thrown))
    facts = {
        PAIR: is_two and low.rank is high.rank,
        say.FIVE_IN_FIFTEEN: Rank.FIVE in ranks and total == 15,
        say.A_FIVE: Rank.FIVE in ranks,
        say.SEVEN_EIGHT: ranks == (Rank.SEVEN, Rank.EIGHT),
        say.ONE_FIFTEEN: total == 15,
        say.MAKE_FIVE: is_two and total == 5,
        say.TOUCHING: high.rank - low.rank == 1,
        say.NEAR: high.rank - low.rank == 2,
        say.A_JACK: has_suits and Rank.JACK in ranks,
    }
    return [name for name, holds in facts.items() if holds]


@cache
def fifteens_with(rank: Rank) -> float:
    """How many fifteens a card is part of among four others, on average, with a bottomless deck."""
    others = [min(each, 10) for each in range(Rank.ACE, Rank.KING + 1)]
    wanted = 15 - min(rank, 10)
    return sum(
        comb(4, size) * fmean(sum(each) == wanted for each in product(others, repeat=size))
        for size in (1, 2, 3)
    )


def helpers(more: Cards, less: Cards, unseen: Cards) -> list[Rank]:
    """The unseen ranks that add more to one throw than to another, the most telling first."""

    def added(thrown: Cards, rank: Rank) -> int:
        ranks = tally(card.rank for card in thrown)
        return rank_points(ranks + tally([rank])) - rank_points(ranks)

    copies = Counter(card.rank for card in unseen)
    gains = {rank: copies[rank] * (added(more, rank) - added(less, rank)) for rank in copies}
    return sorted((rank for rank in gains if gains[rank] > 0), key=lambda r: (-gains[r], r))


def _is_bait(low: Card, high: Card) -> bool:
    return low.rank + high.rank == 15 and low.rank > Rank.FIVE


def pegging_edge(better: Cards, worse: Cards, board: BoardPosition | None) -> str | None:
    """The likeliest cause, when the search finds that one hand pegs better than another."""

    def more(*ranks: int) -> int:
        return sum(each.rank in ranks for each in better) - sum(
            each.rank in ranks for each in worse
        )

    def more_twos(holds: Callable[[Card, Card], bool]) -> int:
        ours, others = (
            sum(starmap(holds, combinations(sorted(each), 2))) for each in (better, worse)
        )
        return ours - others

    is_head_to_head = bool(board and board.is_head_to_head)
    leads = bool(board and board.counts_first)
    lows = more(*range(Rank.FIVE))
    variety = len({each.rank for each in better}) - len({each.rank for each in worse})
    facts = {
        say.WHY_LOW_LEAD: leads and lows > 0 and min(worse).rank >= Rank.FIVE,
        say.WHY_LOW: lows > 0,
        say.WHY_SPREAD: variety > 0,
        say.WHY_NO_FIVE: leads and more(Rank.FIVE) < 0,
        say.WHY_FIVE: bool(board and board.they_count_first) and more(Rank.FIVE) > 0,
        say.WHY_PAIR: variety < 0 and is_head_to_head,
        say.WHY_FIFTEEN: leads and is_head_to_head and more_twos(_is_bait) > 0,
        say.WHY_KING: more(Rank.KING) > 0,
        say.WHY_TOUCHING: more_twos(lambda low, high: high.rank - low.rank == 1) > 0,
        say.WHY_WIDE: more_twos(lambda low, high: high.rank - low.rank <= 2) < -1,
    }
    is_lower = count_of(better) + _LOWER <= count_of(worse)
    return next((name for name in facts if facts[name]), say.WHY_LOW if is_lower else None)
