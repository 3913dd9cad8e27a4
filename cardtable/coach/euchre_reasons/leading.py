"""These contrasts are between two cards that may be led."""

from cardtable.coach.euchre_reasons.contrasts import Contrast, Difference
from cardtable.coach.euchre_reasons.facts import PlayFacts
from cardtable.coach.euchre_reasons.following import GIVE_WAY
from cardtable.coach.euchre_reasons.keeping import KEEP_THE_GUARD
from cardtable.coach.euchre_reasons.side_leads import (
    ALLY_MAY_TRUMP,
    CASH,
    FORCE_A_TRUMP,
    KEEP_THE_SECOND,
    SURE_LEAD,
    THEY_WOULD_TRUMP,
    between_suits,
    is_for_a_ruff,
    may_be_trumped,
    second_best,
)
from cardtable.coach.ideas import Idea
from cardtable.players.euchre.alliances import gives_way
from cardtable.players.euchre.strength import low_to_high
from cardtable.rules.cards import Card
from cardtable.rules.euchre.public import TO_MAKE
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

# A trump is better than a side suit.
DRAW_FIRST = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Draw trumps with the {better} first, so that your {winner} is less likely to be trumped.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This leaves their trumps out, to catch your {winner}: draw them first with the {better}.",
    ),
)
DRAW = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason", "Lead the {better}: the other side cannot beat it, and it draws their trumps."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This lets the other side use their small trumps, which the {better} would draw while"
        " winning the trick.",
    ),
)
FOR_PARTNER = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason", "Your partner made trump, so lead one to help draw the other side's."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Your partner made trump and wants it led: this leaves the other side theirs to trump"
        " with.",
    ),
)
FORCE_OUT = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Lead the {better} to pull trumps: even if it loses, the other side has fewer left to"
        " trump with.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This leaves the other side's trumps where they are, while leading the {better} would"
        " pull them.",
    ),
)
ONE_ABOVE = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP("Reason", "Draw trumps with the {better}: only one card can beat it."),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This leaves their trumps out, when the {better} would draw them and only one card can "
        "beat it.",
    ),
)
PROMOTE = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Draw trumps with the {better}: if the one higher card takes it, the other side has "
        "nothing left above your {twin}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This holds back the {better}, which would win the trick or force out the one trump "
        "above your {twin}.",
    ),
)
ALL_OR_NOTHING = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "{need}, so lead the {better} first: a trump that it does not draw "
        "could trump your {worse}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "{need}, and the {worse} may fall to a small trump that the {better} would have drawn.",
    ),
)
TRUMP_FIRST = Contrast(
    Idea.LEADING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Take your sure trick with the {better} first: the other side may throw the card that"
        " beats your {worse}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This leads the {worse} too soon: on the {better}, the other side might throw the "
        "card that beats it.",
    ),
)
# A side suit is better than a trump.
ONLY_PARTNERS = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "The other side is out of trumps, so lead the {better}: a trump would only draw any "
        "that {ally} has.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The other side is out of trumps, so the {worse} would only draw any that {ally} has.",
    ),
)
NONE_TO_DRAW = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "The other side has no trumps to draw, so lead the {better} and keep the {worse} to "
        "win the lead back.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The other side has no trumps to draw, and this spends one that could win the lead back.",
    ),
)
NOT_INTO_THE_MAKER = Contrast(
    Idea.LEADING,
    QT_TRANSLATE_NOOP(
        "Reason", "Leading trump would do the maker's work, so lead the {better} and save yours."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "Leading trump does the maker's work, and spends one that might have taken a trick later.",
    ),
)
CASH_FIRST = Contrast(
    Idea.LEADING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Cash the {better} while the other side is likely to follow suit, and keep the "
        "{worse} for trumping in.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This spends a trump that could have trumped in later, when the {better} was ready to"
        " cash.",
    ),
)
WIN_OR_FORCE = Contrast(
    Idea.LEADING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "The other side must spend a trump to beat the {better}, so lead it and keep the "
        "{worse} back.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This spends the {worse}, when the other side would have had to use a trump to beat the"
        " {better}.",
    ),
)
SEPARATELY = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "{need}, so lead the {better}: then your trump and any that {ally} has "
        "can score separately.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "{need}, and this could spend your trump on the same one as any that {ally} has.",
    ),
)
LAST_TRUMP = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP("Reason", "Lead the {better}, and keep your only trump for trumping in."),
    QT_TRANSLATE_NOOP("Reason", "This spends your only trump, so you could not trump in later."),
)
KEEP_TRUMPS = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason", "Lead the {better} now, and keep your trumps to win the lead back."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This spends a trump that could win the lead back later, and you still have the "
        "{better} to lose.",
    ),
)
LET_THEM_COME = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "A higher trump may be out, so lead the {better}: the {worse} has a better chance by "
        "trumping in.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "If a higher trump is out, this leads straight into it; the {worse} has a better "
        "chance by trumping in.",
    ),
)
# The two cards are of one suit.
TOP_TRUMP = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Draw trumps from the top: the other side cannot beat the {better}, but might beat "
        "the {worse}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {worse} could lose to a higher trump, while the other side cannot beat the {better}.",
    ),
)
FORCE_HIGH = Contrast(
    Idea.DRAWING_TRUMPS,
    QT_TRANSLATE_NOOP(
        "Reason", "Draw trumps with the {better}: fewer can beat it than the {worse}."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "More trumps can beat the {worse} than the {better}, so it may lose a trick that you "
        "could win.",
    ),
)
LEAD_HIGH = Contrast(
    Idea.LEADING,
    QT_TRANSLATE_NOOP(
        "Reason", "Lead the higher card: the {better} is harder to beat than the {worse}."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {worse} is easier to beat than the {better}, so it may lose the trick cheaply.",
    ),
)
LEAD_LOW = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason", "Lead low, and keep the {worse} for when the higher cards have gone."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "The {worse} may fall to a higher card: lead the {better} to draw that out first."
    ),
)
LOW_TO_PARTNER = Contrast(
    Idea.TRUSTING_PARTNER,
    QT_TRANSLATE_NOOP(
        "Reason", "Lead low: {ally} may win this trick, and you keep the {worse} for another."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This spends the {worse} on a trick that {ally} might win over the {better}."
    ),
)
KEEP_THE_HIGH_ONE = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP("Reason", "Lead the {better} first, and keep the {worse} for a later trick."),
    QT_TRANSLATE_NOOP(
        "Reason", "This spends the {worse} now, and leaves you the weaker {better} for later."
    ),
)


def leading(facts: PlayFacts, better: Card, worse: Card, *, wins_more: bool) -> Difference | None:
    """`wins_more` is whether the better lead took this trick more often in the play-outs."""
    details: dict[str, object] = {
        "better": facts.name(better),
        "worse": facts.name(worse),
        "ally": facts.ally_name,
        "suit": facts.suit(better),
        "need": facts.need,
    }
    contrast: Contrast | None
    if gives_way(facts.table, facts.seat) and better not in facts.sure_trumps:
        contrast = GIVE_WAY
    elif facts.suit(better) is facts.suit(worse):
        contrast = _within_a_suit(facts, better, worse)
    elif facts.is_trump(better):
        cards = dict.fromkeys((worse, *reversed(low_to_high(facts.hand, facts.trump))))
        winners = [c for c in cards if not facts.is_trump(c) and facts.is_top(c)]
        details["winner"] = next(iter(winners), None)
        if twin := facts.twin(better):
            details["twin"] = facts.name(twin)
        contrast = _for_a_trump(facts, better, worse, winners=len(winners))
    elif facts.is_trump(worse):
        contrast = _against_a_trump(facts, better, worse)
    else:
        contrast = between_suits(facts, better, worse, wins_more=wins_more)
        if contrast is SURE_LEAD and facts.needs_every_trick and facts.above(worse):
            contrast = TRUMP_FIRST
        elif contrast in (THEY_WOULD_TRUMP, KEEP_THE_SECOND):
            details |= {"suit": facts.suit(worse), "guarded": second_best(facts, worse)}
    return contrast and contrast.of(**details)


def _for_a_trump(facts: PlayFacts, better: Card, worse: Card, *, winners: int) -> Contrast | None:
    if not facts.are_trumps_against:
        return None if facts.is_top(worse) else TRUMP_FIRST
    if facts.table.maker == facts.ally and not facts.is_top(better):
        return FOR_PARTNER
    if winners and (winners > 1 or len(facts.above(better)) < 2 or len(facts.trumps) > 1):
        return DRAW_FIRST
    if facts.is_top(better) and not (facts.is_last_choice and facts.needs_every_trick):
        return DRAW
    if facts.needs_every_trick and facts.can_beat_a_lead(better):
        return ALL_OR_NOTHING
    if len(facts.above(better)) == 1:
        return PROMOTE if facts.twin(better) else ONE_ABOVE
    return FORCE_OUT


def _against_a_trump(facts: PlayFacts, better: Card, worse: Card) -> Contrast:
    if not facts.are_trumps_against:
        return ONLY_PARTNERS if facts.may_ally_hold_trumps else NONE_TO_DRAW
    # Leading the left bower's equal forces the higher trump out, so no guard is lost.
    if facts.guards_the_left(worse) and not facts.twin(worse):
        return KEEP_THE_GUARD
    if facts.is_defending:
        is_exposed = len(facts.hand) <= TO_MAKE and facts.above(worse)
        return LET_THEM_COME if is_exposed else NOT_INTO_THE_MAKER
    if is_for_a_ruff(facts, better):
        return ALLY_MAY_TRUMP
    if facts.needs_every_trick and facts.can_count_on_ally_trumps:
        return SEPARATELY
    if facts.is_top(better) and not may_be_trumped(facts, better):
        return CASH_FIRST if facts.are_likely_to_follow(better) else WIN_OR_FORCE
    if not facts.is_top(worse) and len(facts.hand) <= TO_MAKE:
        return LET_THEM_COME
    if len(facts.trumps) == 1:
        return LAST_TRUMP
    if may_be_trumped(facts, better):
        return FORCE_A_TRUMP
    return KEEP_TRUMPS if facts.is_top(worse) else LET_THEM_COME


def _within_a_suit(facts: PlayFacts, better: Card, worse: Card) -> Contrast | None:
    if facts.is_higher(worse, better):
        ally = () if facts.ally is None else (facts.ally,)
        may_win = any(facts.is_higher(c, better) for c in facts.out(facts.suit(better), ally))
        if may_win and (facts.is_top(worse) or facts.table.maker == facts.ally):
            return LOW_TO_PARTNER
        return KEEP_THE_HIGH_ONE if facts.is_top(worse) else LEAD_LOW
    if facts.above(better) == facts.above(worse):
        return None
    if not facts.is_top(better):
        return FORCE_HIGH if facts.is_trump(better) else LEAD_HIGH
    if facts.is_trump(better):
        return TOP_TRUMP
    return CASH if facts.are_trumps_against else SURE_LEAD
