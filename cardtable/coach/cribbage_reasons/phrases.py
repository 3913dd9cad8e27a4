"""These are the parts of cribbage's sentences: cards by rank alone, and what a card makes.

A translation of a rank carries its article. In German it is dative, so it follows a preposition.
"""

from collections.abc import Iterable, Sequence

from cardtable.coach.reasons import Reason
from cardtable.rules.cards import Card, Rank, rank_name
from cardtable.rules.cribbage.counting import Formation, Kind
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

THE_RANKS = (
    QT_TRANSLATE_NOOP("Reason", "ace"),
    QT_TRANSLATE_NOOP("Reason", "two"),
    QT_TRANSLATE_NOOP("Reason", "three"),
    QT_TRANSLATE_NOOP("Reason", "four"),
    QT_TRANSLATE_NOOP("Reason", "five"),
    QT_TRANSLATE_NOOP("Reason", "six"),
    QT_TRANSLATE_NOOP("Reason", "seven"),
    QT_TRANSLATE_NOOP("Reason", "eight"),
    QT_TRANSLATE_NOOP("Reason", "nine"),
    QT_TRANSLATE_NOOP("Reason", "ten"),
    QT_TRANSLATE_NOOP("Reason", "jack"),
    QT_TRANSLATE_NOOP("Reason", "queen"),
    QT_TRANSLATE_NOOP("Reason", "king"),
)
ANY_OF_RANKS = (
    QT_TRANSLATE_NOOP("Reason", "an ace"),
    QT_TRANSLATE_NOOP("Reason", "a two"),
    QT_TRANSLATE_NOOP("Reason", "a three"),
    QT_TRANSLATE_NOOP("Reason", "a four"),
    QT_TRANSLATE_NOOP("Reason", "a five"),
    QT_TRANSLATE_NOOP("Reason", "a six"),
    QT_TRANSLATE_NOOP("Reason", "a seven"),
    QT_TRANSLATE_NOOP("Reason", "an eight"),
    QT_TRANSLATE_NOOP("Reason", "a nine"),
    QT_TRANSLATE_NOOP("Reason", "a ten"),
    QT_TRANSLATE_NOOP("Reason", "a jack"),
    QT_TRANSLATE_NOOP("Reason", "a queen"),
    QT_TRANSLATE_NOOP("Reason", "a king"),
)
ANY_TEN_CARD = QT_TRANSLATE_NOOP("Reason", "any ten or court card")
EITHER = QT_TRANSLATE_NOOP("Reason", "{one} or {other}")
BOTH = QT_TRANSLATE_NOOP("Reason", "{one} and {other}")
SERIES = "{one}, {other}"

FIFTEEN = QT_TRANSLATE_NOOP("Reason", "fifteen")
THIRTY_ONE = "31"
PAIR = QT_TRANSLATE_NOOP("Reason", "a pair")
THREE_ALIKE = QT_TRANSLATE_NOOP("Reason", "three of a kind")
FOUR_ALIKE = QT_TRANSLATE_NOOP("Reason", "four of a kind")
RUN = QT_TRANSLATE_NOOP("Reason", "a run")
LONG_RUN = QT_TRANSLATE_NOOP("Reason", "a run of {length}")
CLOSE_CALL = QT_TRANSLATE_NOOP("Reason", "It is a close call.")
ALIKE = {2: PAIR, 3: THREE_ALIKE, 4: FOUR_ALIKE}

TEN_CARDS = frozenset((Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING))


def named(card: Card) -> Reason:
    """The card's rank, to follow "the"."""
    return Reason(THE_RANKS[card.rank - 1])


def written(cards: Sequence[Card]) -> Reason | str:
    """Several cards as players write them, such as 5-5-J-Q. One card goes by its name."""
    if len(cards) == 1:
        return named(cards[0])
    return "-".join(rank_name(card.rank) for card in sorted(cards))


def any_of(ranks: Iterable[Rank]) -> Reason:
    """Such as "a six or a nine"."""
    wanted = set(ranks)
    tens = [Reason(ANY_TEN_CARD)] if wanted >= TEN_CARDS else []
    others = sorted(wanted - TEN_CARDS if tens else wanted)
    return listed([*(Reason(ANY_OF_RANKS[rank - 1]) for rank in others), *tens], EITHER)


def listed(things: Sequence[Reason], last_link: str = BOTH) -> Reason:
    found = things[0]
    for place, thing in enumerate(things[1:], 2):
        found = Reason(last_link if place == len(things) else SERIES, one=found, other=thing)
    return found


def score_name(formation: Formation) -> str:
    """The template that names a score of the play."""
    if formation.kind is Kind.PAIR:
        return ALIKE[len(formation.cards)]
    return {Kind.FIFTEEN: FIFTEEN, Kind.THIRTY_ONE: THIRTY_ONE, Kind.RUN: RUN}[formation.kind]


def score_names(formations: Sequence[Formation]) -> Reason:
    """Such as "fifteen and a run"."""
    return listed([Reason(score_name(each)) for each in formations])
