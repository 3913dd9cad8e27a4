"""These contrasts say why passing is better than making trump."""

from cardtable.coach.euchre_reasons.contrasts import Contrast, Difference, often
from cardtable.coach.euchre_reasons.holdings import (
    HOPELESS,
    SOUND,
    aces_in,
    bidding_hand,
    bowers_in,
    colour_rule,
    details_of,
    length_and_height,
    suit_made,
)
from cardtable.coach.ideas import Idea
from cardtable.players.euchre.bidding import (
    is_last_hand,
    lead_of,
    opponents_need,
    place_of,
    points_needed,
)
from cardtable.players.euchre.strength import trumps_in
from cardtable.players.options import Option
from cardtable.rules.cards import SUITS, Suit
from cardtable.rules.euchre.choices import ordering_means_alone
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import same_colour
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

WEAK = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "In {suit} you would have only {holding}."),
    QT_TRANSLATE_NOOP("Reason", "This hand is too weak: in {suit} you have only {holding}."),
)
FAIR = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "In {suit} you would have {holding}, but it pays to pass."),
    QT_TRANSLATE_NOOP("Reason", "In {suit} you have {holding}, but passing is still better."),
)
NOTHING = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "In {suit} you would have no trumps at all."),
    QT_TRANSLATE_NOOP("Reason", "In {suit} you have no trumps at all."),
)
NO_ACES = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "No trump would need aces, and you have none."),
    QT_TRANSLATE_NOOP("Reason", "No trump needs aces, and you have none."),
)
FEEDS_THE_DEALER = Contrast(
    Idea.TURNED_CARD,
    QT_TRANSLATE_NOOP("Reason", "Ordering up would give the dealer an extra trump, the {card}."),
    QT_TRANSLATE_NOOP("Reason", "Ordering up gives the dealer an extra trump, the {card}."),
)
THIRD_SEAT = Contrast(
    Idea.SEAT,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Third seat needs a strong hand: your partner has passed, and the dealer gets the {card}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Third seat is the worst place to order: your partner has passed, and the dealer gets"
        " the {card}.",
    ),
)
WAIT_FOR_BETTER = Contrast(
    Idea.SEAT,
    QT_TRANSLATE_NOOP(
        "Reason", "If it is turned down you speak first, with a good hand in {other}."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "By passing, you would speak first in the second round, with a good hand in {other}.",
    ),
)
WAIT_FOR_NEXT = Contrast(
    Idea.SEAT,
    QT_TRANSLATE_NOOP(
        "Reason", "If it is turned down you speak first, with a good hand in next, {other}."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "By passing, you would speak first in the second round, with a good hand in next, {other}.",
    ),
)
LONER_IN_WAIT = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason", "You could go alone there, with a better chance of all five tricks."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "There you could have gone alone, with a better chance of all five tricks."
    ),
)
BETTER_ELSEWHERE = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "Your hand is better in {other}, which you may yet get to call."),
    QT_TRANSLATE_NOOP(
        "Reason", "This gives up the chance of calling {other}, where your hand is better."
    ),
)
MUST_GO_ALONE = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason", "Under these rules, ordering up your partner would mean going alone."
    ),
    QT_TRANSLATE_NOOP("Reason", "Under these rules, ordering up your partner means going alone."),
)
LEAVE_IT_TO_PARTNER = Contrast(
    Idea.SEAT,
    QT_TRANSLATE_NOOP(
        "Reason", "Your partner can still pick up the {card} with a good hand, and may go alone."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This takes the choice from your partner, who could pick up the {card} and perhaps go"
        " alone.",
    ),
)
DO_NOT_CROSS = Contrast(
    Idea.CROSSING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Calling {suit} would cross the suit: the dealer turned down {turned}, and is "
        "likelier to hold this colour.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This crosses the suit: the dealer turned down {turned}, and is likelier to hold this"
        " colour.",
    ),
)
NOT_NEXT = Contrast(
    Idea.NEXT,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Your partner turned down {turned}, and is unlikely to help in {suit}, of the same colour.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Next suits the other side: your partner turned down {turned}, and is unlikely to "
        "help in this colour.",
    ),
)
STICK_THE_DEALER = Contrast(
    Idea.SEAT,
    QT_TRANSLATE_NOOP(
        "Reason", "The dealer is stuck after you, and may have to call with a poor hand."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This lets off the dealer, who might have been stuck with a poor hand."
    ),
)
EUCHRE_LOSES = Contrast(
    Idea.THE_SCORE,
    QT_TRANSLATE_NOOP("Reason", "At this score, a euchre would lose you the game."),
    QT_TRANSLATE_NOOP("Reason", "At this score, a euchre loses you the game."),
)
ONE_IS_TOO_FEW = Contrast(
    Idea.THE_SCORE,
    QT_TRANSLATE_NOOP("Reason", "This is the last hand, and one point would not save the round."),
    QT_TRANSLATE_NOOP(
        "Reason", "On this last hand, the one point for making it still loses the round."
    ),
)
THROW_IT_IN = Contrast(
    Idea.SEAT,
    QT_TRANSLATE_NOOP(
        "Reason", "You speak last, so a pass throws the hand in and costs no points."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "You speak last, and could throw the hand in without losing a point."
    ),
)
TOO_RISKY = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "Bidding would get you euchred {often}."),
    QT_TRANSLATE_NOOP("Reason", "You would be euchred {often}, giving away two points."),
)
LIE_IN_WAIT = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "Your hand defends well: after a pass, you euchre them {often}."),
    QT_TRANSLATE_NOOP(
        "Reason", "This wastes a good defence: after a pass, you would euchre them {often}."
    ),
)
STILL_OURS = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "Even if you pass, your side ends up making trump {often}."),
    QT_TRANSLATE_NOOP(
        "Reason", "There is no hurry: after a pass, your side would still make trump {often}."
    ),
)

# A risk or a chance of a euchre that is this great may be the reason by itself.
_NOTABLE = 0.25
_GOOD_DEFENCE = 0.2
_MORE_SWEEPS = 0.05
_STRONG = 8  # four trumps, or three with both bowers


def for_a_pass(view: View[EuchreTable], passing: Option, bid: Option) -> list[Difference]:
    suit, details, risk = suit_made(view, bid), details_of(view, bid), bid.figures["euchred"]
    hand = bidding_hand(view)
    if suit is not Suit.NONE and not trumps_in(hand, suit):
        return [NOTHING.of(**details), TOO_RISKY.of(often=often(risk))]
    trumps, aces = len(trumps_in(hand, suit)), aces_in(hand, suit)
    if suit is Suit.NONE and not aces:
        return [NO_ACES.of(), TOO_RISKY.of(often=often(risk))]
    is_thin = trumps < 3 and len(bowers_in(hand, suit)) < 2 and trumps + aces < 4
    found = [(WEAK if is_thin and risk >= SOUND else FAIR).of(**details)]
    if because := _against_a_bid(view, suit, risk):
        found.append(because[0].of(**details, other=because[1]))
    euchres = passing.figures["euchres"]
    waits = because and because[0] in (WAIT_FOR_BETTER, WAIT_FOR_NEXT)
    sweeps_more = passing.figures["march"] > bid.figures["march"] + _MORE_SWEEPS
    if because and waits and sweeps_more and _is_a_loner(view, because[1]):
        found.append(LONER_IN_WAIT.of(other=because[1]))
    elif risk >= SOUND or (risk >= _NOTABLE and euchres < _NOTABLE):
        found.append(TOO_RISKY.of(often=often(risk)))
    elif euchres >= _GOOD_DEFENCE:
        found.append(LIE_IN_WAIT.of(often=often(euchres)))
    elif passing.figures["making"] >= SOUND:
        found.append(STILL_OURS.of(often=often(passing.figures["making"])))
    return found


def _is_a_loner(view: View[EuchreTable], suit: Suit) -> bool:
    """Both bowers and at most one loser, at a score where four points are better than two."""
    hand = view.hand
    winners = len(trumps_in(hand, suit)) + aces_in(hand, suit)
    is_wanted = view.table.house.has_partners and points_needed(view.table, view.seat) > 2
    is_strong = length_and_height(hand, suit)[0] >= _STRONG and len(bowers_in(hand, suit)) > 1
    return is_wanted and is_strong and winners >= 4


def _against_a_bid(
    view: View[EuchreTable], suit: Suit, risk: float
) -> tuple[Contrast, Suit] | None:
    """What the seat, the turned card or the score adds, and the suit that it speaks of."""
    table, hand, place = view.table, view.hand, place_of(view.table, view.seat)
    is_dealer, has_partners = view.seat == table.dealer, table.house.has_partners
    if table.phase is EuchrePhase.ORDER and ordering_means_alone(table, view.seat):
        return MUST_GO_ALONE, suit
    if risk > HOPELESS and len(trumps_in(hand, suit)) < 2:
        return None
    if opponents_need(table, view.seat) == 2 and len(table.scores) == 2 and risk >= _NOTABLE:
        return EUCHRE_LOSES, suit
    if is_last_hand(table) and lead_of(table, view.seat) < -1:
        return ONE_IS_TOO_FEW, suit
    if table.phase is EuchrePhase.CALL:
        if is_dealer:
            return THROW_IT_IN, suit
        rule = colour_rule(view, suit)
        if table.house.stick_the_dealer and place == table.house.players - 2:
            return STICK_THE_DEALER, suit
        if rule in ((True, False), (False, True)):
            return (DO_NOT_CROSS if rule == (True, False) else NOT_NEXT), suit
        return None
    if table.house.no_trump and aces_in(hand, Suit.NONE) > 2:
        return BETTER_ELSEWHERE, Suit.NONE
    other = max({*SUITS} - {suit}, key=lambda each: (length_and_height(hand, each), each))
    if len(trumps_in(hand, other)) + len(bowers_in(hand, other)) > 3:
        if place == 0:
            return (WAIT_FOR_NEXT if other is same_colour(suit) else WAIT_FOR_BETTER), other
        if length_and_height(hand, other) > length_and_height(bidding_hand(view), suit):
            return BETTER_ELSEWHERE, other
    if not table.is_dealers_side(view.seat):
        is_short = has_partners and place == 2 and length_and_height(hand, suit)[0] < _STRONG
        return (THIRD_SEAT if is_short else FEEDS_THE_DEALER), suit
    is_a_loner_wanted = points_needed(table, view.seat) > 2
    return (LEAVE_IT_TO_PARTNER, suit) if is_a_loner_wanted and not is_dealer else None
