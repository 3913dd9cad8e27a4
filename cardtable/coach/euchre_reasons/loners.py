"""This module explains going alone, and defending alone, against keeping a partner."""

from collections.abc import Sequence

from cardtable.coach.advice import is_worse
from cardtable.coach.euchre_reasons.contrasts import Contrast, Difference, often
from cardtable.coach.euchre_reasons.holdings import bidding_hand, bowers_in, holding
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason, joined
from cardtable.players.euchre.bidding import lead_of, points_needed
from cardtable.players.euchre.strength import as_played, trumps_in
from cardtable.players.options import Option
from cardtable.rules.cards import Card, Cards, Rank, Suit, without
from cardtable.rules.euchre.choices import MUST_GO_ALONE
from cardtable.rules.euchre.moves import Alone
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable, partner_of
from cardtable.rules.euchre.trumps import ACE_HEIGHT, height, named
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

GO_ALONE = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason", "Holding {holding}, you take all five tricks alone {often}, for four points."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This gives up the chance of four points: with {holding}, you take all five tricks "
        "alone {often}.",
    ),
)
LITTLE_RISK = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP("Reason", "You are hardly any likelier to be euchred without your partner."),
    QT_TRANSLATE_NOOP("Reason", "Your partner adds little to your safety."),
)
FOUR_WINS = Contrast(
    Idea.THE_SCORE,
    QT_TRANSLATE_NOOP("Reason", "Four points would win the game, and two would not."),
    QT_TRANSLATE_NOOP("Reason", "With your partner, you cannot win the game on this hand."),
)
MUST_GAMBLE = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason", "You are far behind, so even a long shot at four points is worth taking."
    ),
    QT_TRANSLATE_NOOP("Reason", "You are too far behind to settle for one or two."),
)
NO_NEED = Contrast(
    Idea.THE_SCORE,
    QT_TRANSLATE_NOOP(
        "Reason",
        "You can win the game on this hand with your partner's help, so four points would "
        "gain nothing.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "You do not need four points to win the game, so this gives up your partner's help "
        "for nothing.",
    ),
)
NEEDS_HELP = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Holding {holding}, keep your partner: alone, you would take all five tricks {often}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Four points need all five tricks, and with {holding}, you would take them alone {often}.",
    ),
)
TWO_LOSERS = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Your {losers} are likely losers, so keep your partner: alone, you would take all "
        "five tricks {often}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Your {losers} are likely losers, so alone you would take all five tricks {often}.",
    ),
)
RIGHT_AGAINST = Contrast(
    Idea.TURNED_CARD,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Keep your partner: the dealer is picking up the right bower, so a lone march is out "
        "of reach.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "The dealer is picking up the right bower, so the four points are out of reach."
    ),
)
BENCHED = Contrast(
    Idea.TURNED_CARD,
    QT_TRANSLATE_NOOP(
        "Reason", "Your partner is picking up the {card}, so keep that hand in play."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "Going alone sits out your partner, and the {card} that you have just ordered up."
    ),
)
SAFER_TOGETHER = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP("Reason", "With help, you are less likely to be euchred."),
    QT_TRANSLATE_NOOP(
        "Reason", "Without help, the risk of being euchred rises from about {before}% to {after}%."
    ),
)
MARCH_TOGETHER = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP("Reason", "Together you take all five {often}, for two points."),
    QT_TRANSLATE_NOOP("Reason", "Together you would take all five {often}, for two points."),
)
DEFEND_ALONE = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason", "Defending alone, you euchre the maker {often}, and that scores four points."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This gives up four points for a lone euchre, which you would get {often}."
    ),
)
DEFEND_TOGETHER = Contrast(
    Idea.STOPPING_A_LONER,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Keep your partner: two hands have a better chance than one of stopping the loner.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This loses your partner's help in stopping the loner, and alone you would euchre the"
        " maker {often}.",
    ),
)

CLOSE_ALONE = QT_TRANSLATE_NOOP(
    "Reason", "It is a close call: going alone is about as good as keeping your partner."
)
CLOSE_TOGETHER = QT_TRANSLATE_NOOP(
    "Reason", "It is a close call: keeping your partner is about as good as going alone."
)
EITHER_WAY = QT_TRANSLATE_NOOP(
    "Reason", "Alone, you take all five tricks {often}, and with your partner {helped}."
)
SAFE_ALONE = QT_TRANSLATE_NOOP(
    "Reason", "You do not need four points, but this hand makes its point {often} even alone."
)
TRADE_OFF = QT_TRANSLATE_NOOP(
    "Reason", "Alone, you take all five tricks {often}, but are likelier to be euchred."
)

# A smaller gap in the risk of a euchre is not worth a mention.
_SLIGHT = 0.04
_LONG_SHOT = 0.25
_FAR = 5  # points


def loner_reason(view: View[EuchreTable], option: Option, options: Sequence[Option]) -> Reason:
    if len(options) == 1:
        return Reason(MUST_GO_ALONE, Idea.GOING_ALONE)
    best, other = options
    alone, together = options if best.move == Alone() else (other, best)
    if is_worse(other, best):
        found = (_for_alone if best is alone else _for_together)(view, alone, together)
        ideas = [each.contrast.idea for each in found]
        told = (each.told(of_better=option.move == best.move) for each in found)
        return joined(*told, idea=Idea.THE_SCORE if Idea.THE_SCORE in ideas else None)
    close = Reason(CLOSE_ALONE if option.move == Alone() else CLOSE_TOGETHER, Idea.GOING_ALONE)
    if view.table.phase is EuchrePhase.DEFEND:
        return close
    if points_needed(view.table, view.seat) <= 2:
        safe = Reason(SAFE_ALONE, often=often(1 - alone.figures["euchred"]))
        return joined(safe if option.move == Alone() else NO_NEED.of().told(of_better=True), close)
    chances = often(alone.figures["march"]), often(together.figures["march"])
    if alone.figures["euchred"] - together.figures["euchred"] >= _SLIGHT:
        return joined(close, Reason(TRADE_OFF, often=chances[0]))
    return joined(close, Reason(EITHER_WAY, often=chances[0], helped=chances[1]))


def _for_alone(view: View[EuchreTable], alone: Option, together: Option) -> list[Difference]:
    table = view.table
    assert table.trump
    if table.phase is EuchrePhase.DEFEND:
        return [DEFEND_ALONE.of(often=often(alone.figures["euchres"]))]
    hand = holding(bidding_hand(view), table.trump)
    found = [GO_ALONE.of(holding=hand, often=often(alone.figures["march"]))]
    if points_needed(table, view.seat) in (3, 4):
        found.append(FOUR_WINS.of())
    elif lead_of(table, view.seat) <= -_FAR and alone.figures["march"] < _LONG_SHOT:
        found.append(MUST_GAMBLE.of())
    elif alone.figures["euchred"] - together.figures["euchred"] < _SLIGHT:
        found.append(LITTLE_RISK.of())
    return found


def _for_together(view: View[EuchreTable], alone: Option, together: Option) -> list[Difference]:
    table = view.table
    assert table.turned
    assert table.trump
    if table.phase is EuchrePhase.DEFEND:
        return [DEFEND_TOGETHER.of(often=often(alone.figures["euchres"]))]
    is_against = table.ordered and not table.is_dealers_side(view.seat)
    is_partners = table.ordered and table.dealer == partner_of(view.seat)
    is_benched = is_partners and not table.house.partners_best
    sweep = alone.figures["march"]
    if points_needed(table, view.seat) <= 2:
        found = [NO_NEED.of()]
    elif is_against and table.turned.rank is Rank.JACK and not table.house.benny:
        found = [RIGHT_AGAINST.of()]
    elif is_benched and height(table.turned, table.trump) >= ACE_HEIGHT:
        found = [BENCHED.of(card=named(table.turned, table.trump))]
    elif len(losers := _losers(view, table.trump)) == 2 and _has_the_trumps(view, table.trump):
        found = [TWO_LOSERS.of(losers=losers, often=often(sweep))]
    else:
        found = [
            NEEDS_HELP.of(holding=holding(bidding_hand(view), table.trump), often=often(sweep))
        ]
    before, after = together.figures["euchred"], alone.figures["euchred"]
    if after - before >= _SLIGHT:
        found.append(SAFER_TOGETHER.of(before=round(100 * before), after=round(100 * after)))
    elif together.figures["march"] > sweep and often(together.figures["march"]) != often(sweep):
        found.append(MARCH_TOGETHER.of(often=often(together.figures["march"])))
    return found


def _has_the_trumps(view: View[EuchreTable], trump: Suit) -> bool:
    """Without these, it is the trumps that fall short of a loner, and not the side cards."""
    hand = bidding_hand(view)
    return len(trumps_in(hand, trump)) > 2 and bool(bowers_in(hand, trump))


def _losers(view: View[EuchreTable], trump: Suit) -> Cards:
    """The side cards in suits without the ace, once any discard has been made."""
    hand = as_played(view.hand, view.table, view.seat, trump)
    side = without(hand, trumps_in(hand, trump))
    return tuple(card for card in side if Card(Rank.ACE, card.suit) not in side)
