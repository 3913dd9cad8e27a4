"""Both cribbage coaches value claims and explain discards with these functions."""

from cardtable.coach.reasons import Reason
from cardtable.players.options import Option
from cardtable.rules.cards import Cards, Rank, without
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.cribbage.pegging import count_of
from cardtable.rules.cribbage.show import Peg
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

WHOLE_COUNT = QT_TRANSLATE_NOOP("Reason", "These cards count {total}.")
WRONG_COUNT = QT_TRANSLATE_NOOP("Reason", "These cards count {total}, not {claim}.")
SURE = QT_TRANSLATE_NOOP(
    "Reason",
    "The four you keep count {held} already, and {hand} on average with the starter. {crib}",
)
HOPEFUL = QT_TRANSLATE_NOOP(
    "Reason", "The four you keep count nothing yet, but {hand} on average with the starter. {crib}"
)
SURE_OF_THREE = QT_TRANSLATE_NOOP(
    "Reason",
    "The three you keep count {held} already, and {hand} on average with the starter. {crib}",
)
HOPEFUL_OF_THREE = QT_TRANSLATE_NOOP(
    "Reason", "The three you keep count nothing yet, but {hand} on average with the starter. {crib}"
)
OWN_PAIR = QT_TRANSLATE_NOOP("Reason", "The pair thrown helps your crib to average {crib}.")
OWN_FIFTEEN = QT_TRANSLATE_NOOP("Reason", "The fifteen thrown helps your crib to average {crib}.")
OWN_FIVE = QT_TRANSLATE_NOOP("Reason", "The five thrown helps your crib to average {crib}.")
OWN_CLOSE = QT_TRANSLATE_NOOP(
    "Reason", "The two thrown may make a run, and your crib averages {crib}."
)
OWN_PLAIN = QT_TRANSLATE_NOOP("Reason", "Your crib averages {crib}.")
GIFT = QT_TRANSLATE_NOOP("Reason", "The two thrown help the other crib, which averages {crib}.")
WIDE = QT_TRANSLATE_NOOP(
    "Reason", "The two thrown are far apart, which holds the other crib to about {crib}."
)
PARTNERS_FIVE = QT_TRANSLATE_NOOP(
    "Reason", "The five thrown helps your partner's crib to average {crib}."
)
PARTNERS_PLAIN = QT_TRANSLATE_NOOP("Reason", "Your partner's crib averages {crib}.")
RIVALS_FIVE = QT_TRANSLATE_NOOP(
    "Reason", "The five thrown helps an opponent's crib, which averages {crib}."
)
RIVALS_PLAIN = QT_TRANSLATE_NOOP("Reason", "The crib is an opponent's, and averages {crib}.")


def claim_options(view: View, total: int, *, muggins: bool = False) -> list[Option]:
    """Each is worth the points that it pegs, less any that it gives away."""
    claims = [move for move in view.legal_moves() if isinstance(move, Peg)]
    options = [
        Option(claim, min(claim.points, total) - muggins * abs(total - claim.points))
        for claim in claims
    ]
    return sorted(options, key=lambda option: -option.value)


def claim_reason(claim: Peg, total: int) -> Reason:
    if claim.points == total:
        return Reason(WHOLE_COUNT, total=total)
    return Reason(WRONG_COUNT, total=total, claim=claim.points)


def discard_reason(
    hand: Cards, thrown: Cards, option: Option, *, own_crib: bool, partners_crib: bool = False
) -> Reason:
    if len(thrown) == 2:
        template = _of_two(thrown, own_crib=own_crib)
    elif thrown[0].rank is Rank.FIVE:
        template = OWN_FIVE if own_crib else PARTNERS_FIVE if partners_crib else RIVALS_FIVE
    else:
        template = OWN_PLAIN if own_crib else PARTNERS_PLAIN if partners_crib else RIVALS_PLAIN
    crib, kept = Reason(template, crib=float(option.figures["crib"])), without(hand, thrown)
    sure, hopeful = (SURE, HOPEFUL) if len(kept) == 4 else (SURE_OF_THREE, HOPEFUL_OF_THREE)
    held, average = count_cards(kept, None, crib=False).total, float(option.figures["hand"])
    return Reason(sure if held else hopeful, held=held, hand=average, crib=crib)


def _of_two(thrown: Cards, *, own_crib: bool) -> str:
    low, high = thrown
    if low.rank is high.rank:
        template = OWN_PAIR
    elif count_of(thrown) == 15:
        template = OWN_FIFTEEN
    elif Rank.FIVE in (low.rank, high.rank):
        template = OWN_FIVE
    else:
        template = OWN_CLOSE if high.rank - low.rank <= 2 else OWN_PLAIN
    if own_crib:
        return template
    return WIDE if template == OWN_PLAIN else GIFT
