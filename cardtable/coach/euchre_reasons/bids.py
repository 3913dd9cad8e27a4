"""This module explains a bid against a pass, and one call against another."""

from collections.abc import Sequence

from cardtable.coach.advice import is_worse
from cardtable.coach.euchre_reasons.contrasts import Contrast, Difference, often
from cardtable.coach.euchre_reasons.holdings import (
    HOPELESS,
    SOUND,
    WORTH_A_WORD,
    bowers_in,
    colour_rule,
    details_of,
    holding,
    length_and_height,
    suit_made,
)
from cardtable.coach.euchre_reasons.passing import FAIR, TOO_RISKY, WEAK, for_a_pass
from cardtable.coach.euchre_reasons.ties import lopsided
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason, joined
from cardtable.players.euchre.bidding import opponents_need, points_needed
from cardtable.players.euchre.strength import trumps_in
from cardtable.players.options import Option
from cardtable.rules.cards import Suit
from cardtable.rules.euchre.choices import ordering_means_alone
from cardtable.rules.euchre.moves import Call, Order, Pass, Redeal, Under
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.moves import Move, cards_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

# Making trump is better than passing.
DONATE_THE_GAME = Contrast(
    Idea.DONATING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Donate: you expect to be euchred, but giving up two points stops a loner that would "
        "win them the game.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Passing lets the other side try a loner that would win them the game. Ordering up "
        "gives them only two points.",
    ),
)
DONATE = Contrast(
    Idea.DONATING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Donate: you will probably be euchred, but two points are cheaper than the four of a "
        "loner.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Passing leaves the other side a real chance of a loner, for four points. A euchre "
        "would cost only two.",
    ),
)
PASSING_IS_WORSE = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP(
        "Reason",
        "You will probably be euchred, but passing is even worse: the other side then takes "
        "all five tricks {often}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "After a pass the other side takes all five tricks {often}, so even a likely euchre "
        "costs less.",
    ),
)
NOTHING_TO_LOSE = Contrast(
    Idea.THE_SCORE,
    QT_TRANSLATE_NOOP(
        "Reason",
        "The other side needs only one point, so a euchre costs no more than letting them "
        "make trump.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "The other side needs only one point, so passing is no safer than being euchred."
    ),
)
NEXT = Contrast(
    Idea.NEXT,
    QT_TRANSLATE_NOOP(
        "Reason",
        "This is next: the dealer turned down {turned}, so that side probably has no bower in"
        " {suit}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This misses next: the dealer turned down {turned}, so that side probably has no "
        "bower in {suit}.",
    ),
)
CROSS = Contrast(
    Idea.CROSSING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Cross the suit: your partner turned down {turned}, and is likelier to help in the "
        "other colour.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This misses a chance to cross to {suit}: your partner turned down {turned}, and is "
        "likelier to help in the other colour.",
    ),
)
PICK_UP = Contrast(
    Idea.TURNED_CARD,
    QT_TRANSLATE_NOOP("Reason", "Picking up the {card} gives you {holding}."),
    QT_TRANSLATE_NOOP("Reason", "This turns down the {card}, which would give you {holding}."),
)
ASSIST = Contrast(
    Idea.TURNED_CARD,
    QT_TRANSLATE_NOOP("Reason", "Your partner gets the {card}, and you have {holding}."),
    QT_TRANSLATE_NOOP(
        "Reason", "Your partner may turn down the {card}, though you have {holding}."
    ),
)
ORDER_ALONE = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason", "Ordering up your partner means going alone, and you have {holding}."
    ),
    QT_TRANSLATE_NOOP("Reason", "This passes up a loner, with {holding}."),
)
STRONG = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "In {suit} you have {holding}."),
    QT_TRANSLATE_NOOP("Reason", "This passes up {suit}, where you have {holding}."),
)
STRONG_TOO = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "You have {holding}."),
    QT_TRANSLATE_NOOP("Reason", "You would have {holding}."),
)
MAKES_IT = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "You should make it {often}."),
    QT_TRANSLATE_NOOP("Reason", "You would make it {often}."),
)
ONE_WINS = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "One point wins the game, and you should make it {often}."),
    QT_TRANSLATE_NOOP("Reason", "One point would win the game, and you would make it {often}."),
)
LESSER_EVIL = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP(
        "Reason", "You make it {often}, but passing is worse: your side then scores {less}."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "After a pass your side scores {less}, but you would make it {often}."
    ),
)
WORTH_THE_RISK = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "It is a risk, but passing works out worse."),
    QT_TRANSLATE_NOOP("Reason", "Making trump is a risk, but a smaller one than passing."),
)
LONE_CHANCE = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP("Reason", "That is enough to take all five tricks {often}."),
    QT_TRANSLATE_NOOP("Reason", "You would take all five tricks {often}."),
)
# One call is better than another.
BETTER_SUIT = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "You are stronger in {suit} than in {other}, with {holding}."),
    QT_TRANSLATE_NOOP("Reason", "In {other} you have {lesser}, but in {suit} you have {holding}."),
)
BETTER_CALL = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "In {suit} you have {holding}, which plays better than {other}."),
    QT_TRANSLATE_NOOP("Reason", "This plays worse than {suit}, where you have {holding}."),
)
HIGHER_TRUMPS = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP(
        "Reason", "Your trumps are higher in {suit} than in {other}: you have {holding}."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "Your trumps are lower in {other} than in {suit}, where you have {holding}."
    ),
)
SAFER_CALL = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "That makes a euchre less likely."),
    QT_TRANSLATE_NOOP("Reason", "You would be euchred {risk}, but in {suit} {less}."),
)
# Three cards may be changed, or all five.
GO_UNDER = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP(
        "Reason",
        "These three low cards are unlikely to win a trick, so change them; you can still bid"
        " afterwards.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This misses a free chance to change three low cards, after which you could still bid.",
    ),
)
STAY_ABOVE = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP(
        "Reason", "Keep your cards: going under would give up more than it is likely to bring."
    ),
    QT_TRANSLATE_NOOP("Reason", "This gives up cards that are worth more than three unknown ones."),
)
UNDER_A_TRUMP = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "Keep the {card}, which is a trump if {suit} are made."),
    QT_TRANSLATE_NOOP("Reason", "This gives up the {card}, which is a trump if {suit} are made."),
)
KEEP_THE_SUIT = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP(
        "Reason", "Keep the {card} with your other {suit}, in case they become trump."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This gives up the {card}, which belongs with your other {suit} in case they become trump.",
    ),
)
OTHER_THREE = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "The {card} is the low card most worth keeping."),
    QT_TRANSLATE_NOOP("Reason", "This gives up the {card}, the low card most worth keeping."),
)
REDEAL = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP(
        "Reason", "This hand is so poor that five new cards are likely to do better."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This plays on with a poor hand, when you could have five new cards."
    ),
)
PLAY_ON = Contrast(
    Idea.HAND_STRENGTH,
    QT_TRANSLATE_NOOP("Reason", "Poor as it looks, this deal is better for you than a new one."),
    QT_TRANSLATE_NOOP(
        "Reason",
        "A new deal would give up more than it gains: this one is better for you than it looks.",
    ),
)

CLOSE_CALL = QT_TRANSLATE_NOOP("Reason", "It is a close call: {one} is about as good as {other}.")
BORDERLINE = QT_TRANSLATE_NOOP("Reason", "In {suit} you would have {holding}.")
BOTH_POOR = QT_TRANSLATE_NOOP(
    "Reason", "A bid would be euchred {often}, but a pass is unlikely to score either."
)
SOUNDER_BID = QT_TRANSLATE_NOOP("Reason", "In a closer game, {other} would be better.")
PASSING = QT_TRANSLATE_NOOP("Reason", "passing")
ORDERING = QT_TRANSLATE_NOOP("Reason", "ordering up")
PICKING_UP = QT_TRANSLATE_NOOP("Reason", "picking it up")
CALLING = QT_TRANSLATE_NOOP("Reason", "calling {suit}")
GOING_UNDER = QT_TRANSLATE_NOOP("Reason", "going under")
ANOTHER_THREE = QT_TRANSLATE_NOOP("Reason", "Another choice of three is about as good.")
REDEALING = QT_TRANSLATE_NOOP("Reason", "a redeal")
MUST_PASS = QT_TRANSLATE_NOOP("Reason", "The house rules do not let you make trump with this hand.")
BLIND = QT_TRANSLATE_NOOP("Reason", "You have not seen your cards, so any suit is as good.")

# A loner that is rarer than this is not what a sacrifice is for.
_LONER_THREAT = 0.05
# In points. Moves that tie although they are this far apart do so only because of the score.
_MUCH = 0.2


def bid_reason(view: View[EuchreTable], option: Option, options: Sequence[Option]) -> Reason:
    best = options[0]
    if view.table.is_blind_call:
        return Reason(BLIND)
    if len(options) == 1:
        return Reason(MUST_PASS)
    if is_worse(option, best):
        return _told(_differences(view, best, option), of_better=False)
    others = [each for each in options if each.move != option.move]
    if not is_worse(others[0], best):
        peers = [each for each in others if not is_worse(each, best)]
        return _by_the_score(view, option, peers) or _close_call(view, option, others[0])
    # To a bidder the real alternative is to pass, even if some poor call comes nearer.
    passes = (each for each in others if each.move == Pass() and is_worse(each, best))
    return _told(_differences(view, option, next(passes, others[0])), of_better=True)


def _told(found: Sequence[Difference], *, of_better: bool, first: Sequence[Reason] = ()) -> Reason:
    """Every bid is about the strength of the hand, so any other idea names the lesson."""
    ideas = (each.contrast.idea for each in found if each.contrast.idea is not Idea.HAND_STRENGTH)
    sentences = (each.told(of_better=of_better) for each in found)
    return joined(*first, *sentences, idea=next(ideas, Idea.HAND_STRENGTH))


def _is_bid(option: Option) -> bool:
    return isinstance(option.move, Order | Call)


def _by_the_score(
    view: View[EuchreTable], option: Option, peers: Sequence[Option]
) -> Reason | None:
    """Moves that are far apart in points are no close call, even if the game is as good as over."""
    rival = max(peers, key=lambda each: each.figures["points"])
    score, gap = lopsided(view, option), option.figures["points"] - rival.figures["points"]
    if not score or abs(gap) <= _MUCH:
        return None
    if gap > 0:
        return _told(_differences(view, option, rival)[:2], of_better=True, first=(score,))
    if isinstance(option.move, Under) and isinstance(rival.move, Under):
        return joined(score, idea=Idea.THE_SCORE)
    fault = _differences(view, rival, option)[0].told(of_better=False)
    return joined(
        fault, score, Reason(SOUNDER_BID, other=_doing(view, rival.move)), idea=Idea.THE_SCORE
    )


def _close_call(view: View[EuchreTable], option: Option, other: Option) -> Reason:
    if isinstance(option.move, Under) and isinstance(other.move, Under):
        return joined(GO_UNDER.of().told(of_better=True), Reason(ANOTHER_THREE))
    close = Reason(CLOSE_CALL, one=_doing(view, option.move), other=_doing(view, other.move))
    found = [each for each in _differences(view, option, other) if each.contrast not in _VERDICTS]
    bid, rest = (option, other) if _is_bid(option) else (other, option)
    if _is_bid(rest):
        found = [STRONG.of(**details_of(view, option)), *found]
    elif _is_bid(bid) and rest.move == Pass():
        risk, hand = bid.figures["euchred"], Reason(BORDERLINE, None, **details_of(view, bid))
        has_a_motive = bid is option and any(each.contrast in _SACRIFICES for each in found)
        if risk > 0.5 > _we_score(rest) and not has_a_motive:
            poor = Reason(BOTH_POOR, often=often(risk))
            return joined(close, hand, poor, idea=Idea.HAND_STRENGTH)
        if rest is option and len(found) < 2:
            return _told(found, of_better=True, first=(close, hand))
        if len(found) < 2 and risk < 0.5:
            found.append(MAKES_IT.of(often=often(1 - risk)))
    return _told(found[:2], of_better=True, first=(close,))


def _doing(view: View[EuchreTable], move: Move) -> Reason:
    if isinstance(move, Call):
        return Reason(CALLING, suit=move.suit)
    if move == Order():
        return Reason(PICKING_UP if view.seat == view.table.dealer else ORDERING)
    return Reason({Pass(): PASSING, Redeal(): REDEALING}.get(move, GOING_UNDER))


def _differences(view: View[EuchreTable], better: Option, worse: Option) -> list[Difference]:
    """In the order that they are told."""
    if Redeal() in (better.move, worse.move):
        return [(REDEAL if better.move == Redeal() else PLAY_ON).of()]
    if isinstance(better.move, Under) or isinstance(worse.move, Under):
        return _going_under(view, better, worse)
    if not _is_bid(better):
        return for_a_pass(view, better, worse)
    return (_between_calls if _is_bid(worse) else _for_a_bid)(view, better, worse)


def _going_under(view: View[EuchreTable], better: Option, worse: Option) -> list[Difference]:
    turned = view.table.turned
    assert turned
    if not isinstance(worse.move, Under):
        risk = worse.figures["euchred"]
        is_rash = _is_bid(worse) and risk > SOUND
        return [GO_UNDER.of(), *[TOO_RISKY.of(often=often(risk))] * is_rash]
    kept = [card for card in worse.move.cards if card not in cards_of(better.move)]
    if trumps := trumps_in(tuple(kept), turned.suit):
        return [UNDER_A_TRUMP.of(card=trumps[-1], suit=turned.suit)]
    if not isinstance(better.move, Under):
        return [STAY_ABOVE.of()]
    left = [card.suit for card in view.hand if card not in better.move.cards]
    if paired := [card for card in kept if left.count(card.suit) > 1]:
        return [KEEP_THE_SUIT.of(card=paired[-1], suit=paired[-1].suit)]
    return [OTHER_THREE.of(card=kept[-1])]


def _by_colour(view: View[EuchreTable], suit: Suit) -> Contrast | None:
    """What the turned-down card says for this call. With both bowers it needs no such help."""
    if len(bowers_in(view.hand, suit)) > 1:
        return None
    return {(True, True): NEXT, (False, False): CROSS, None: None}.get(colour_rule(view, suit))


def _for_a_bid(view: View[EuchreTable], bid: Option, passing: Option) -> list[Difference]:
    table, details, risk = view.table, details_of(view, bid), bid.figures["euchred"]
    is_first_round, they_need = table.phase is EuchrePhase.ORDER, opponents_need(table, view.seat)
    is_ours = table.is_dealers_side(view.seat)
    may_donate = is_first_round and not is_ours and table.house.has_partners
    if may_donate and risk > HOPELESS and they_need > 2:
        loner = passing.figures["loner"]
        if they_need <= 4 and loner and not table.house.super_euchre:
            return [DONATE_THE_GAME.of()]
        if loner > _LONER_THREAT:
            return [DONATE.of()]
    if is_first_round and view.seat == table.dealer:
        hand = PICK_UP.of(**details)
    elif is_first_round and ordering_means_alone(table, view.seat):
        hand = ORDER_ALONE.of(**details)
    elif is_first_round and is_ours and bid.figures["march"] <= 1 - SOUND:
        hand = ASSIST.of(**details)
    else:
        hand = STRONG.of(**details)
    if risk > HOPELESS and they_need > 1 and passing.figures["marched"] > WORTH_A_WORD:
        return [hand, PASSING_IS_WORSE.of(often=often(passing.figures["marched"]))]
    colour = _by_colour(view, suit_made(view, bid))
    found = [colour.of(**details) if colour else hand]
    if colour:
        found.append(STRONG_TOO.of(**details))
    if risk <= SOUND:
        if points_needed(table, view.seat) == 1:
            return [*found, ONE_WINS.of(often=often(1 - risk))]
        sweep = bid.figures["march"]
        if sweep > 1 - SOUND:
            return [*found, LONE_CHANCE.of(often=often(sweep))]
        return [*found, MAKES_IT.of(often=often(1 - risk))]
    if they_need == 1 and len(table.scores) == 2:
        return [*found, NOTHING_TO_LOSE.of()]
    scores = _we_score(passing)
    if scores < 1 - risk and often(scores) != often(1 - risk):
        return [*found, LESSER_EVIL.of(often=often(1 - risk), less=often(scores))]
    return [*found, WORTH_THE_RISK.of()]


def _we_score(option: Option) -> float:
    return option.figures["making"] - option.figures["euchred"] + option.figures["euchres"]


def _between_calls(view: View[EuchreTable], better: Option, worse: Option) -> list[Difference]:
    suit, other, hand = suit_made(view, better), suit_made(view, worse), view.hand
    details = details_of(view, better) | {"other": other, "lesser": holding(hand, other)}
    ours, theirs = length_and_height(hand, suit), length_and_height(hand, other)
    colour = _by_colour(view, suit)
    if Suit.NONE in (suit, other):
        found = [BETTER_CALL.of(**details)]
    elif ours[0] > theirs[0]:
        found = [BETTER_SUIT.of(**details)]
    elif colour and colour is not _by_colour(view, other):
        found = [colour.of(**details)]
    else:
        found = [(HIGHER_TRUMPS if ours > theirs else BETTER_CALL).of(**details)]
    less, risk = better.figures["euchred"], worse.figures["euchred"]
    if less < risk and often(less) != often(risk):
        found.append(SAFER_CALL.of(suit=suit, risk=often(risk), less=often(less)))
    return found


_SACRIFICES = (DONATE, DONATE_THE_GAME, NOTHING_TO_LOSE)
# These say that one move is the better, which a close call must not.
_VERDICTS = (
    WEAK,
    FAIR,
    OTHER_THREE,
    STAY_ABOVE,
    PLAY_ON,
    BETTER_SUIT,
    BETTER_CALL,
    LESSER_EVIL,
    PASSING_IS_WORSE,
    SAFER_CALL,
    WORTH_THE_RISK,
)
