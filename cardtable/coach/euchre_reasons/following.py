"""These contrasts are between two cards that may be played to another seat's lead."""

from cardtable.coach.euchre_reasons.contrasts import Contrast, Difference
from cardtable.coach.euchre_reasons.facts import PlayFacts
from cardtable.coach.euchre_reasons.keeping import KEEP_THE_GUARD, keeping
from cardtable.coach.ideas import Idea
from cardtable.players.euchre.alliances import fears_a_euchre
from cardtable.rules.cards import Card, Rank
from cardtable.rules.euchre.public import TO_MAKE
from cardtable.rules.reasons import QT_TRANSLATE_NOOP

# An ally is winning the trick.
ALREADY_OURS = Contrast(
    Idea.TRUSTING_PARTNER,
    QT_TRANSLATE_NOOP("Reason", "{ally} already has this trick won, so save the {worse}."),
    QT_TRANSLATE_NOOP("Reason", "{ally} already has this trick won, so this wastes the {worse}."),
)
TRUST = Contrast(
    Idea.TRUSTING_PARTNER,
    QT_TRANSLATE_NOOP(
        "Reason", "{ally} is winning with the {top}, so trust it and save the {worse}."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This spends the {worse} on a trick that {ally} may win anyway with the {top}."
    ),
)
PROTECT = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason",
        "{ally} is winning, but the {top} could still be beaten, and the {better} is harder "
        "to beat.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This leaves the trick to the {top}, which could still be beaten; the {better} is "
        "harder to beat.",
    ),
)
TOO_LOW_TO_TRUST = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason",
        "{ally} is winning, but the {top} is too low to trust, so trump with the {better}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {top} is too low to trust with an opponent still to play, and you could trump "
        "with the {better}.",
    ),
)
MAKE_IT_SURE = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason",
        "{ally} is winning, but the {top} could still be beaten: the {better} makes sure of "
        "the trick.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This leaves the trick to the {top}, which could still be beaten; the {better} would "
        "make sure of it.",
    ),
)
TAKE_THE_LEAD = Contrast(
    Idea.LEADING,
    QT_TRANSLATE_NOOP("Reason", "Overtake with the {better}, so that the next lead is yours."),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This leaves the next lead to the wrong hand: overtaking with the {better} would make"
        " it yours.",
    ),
)
# One card beats an opponent's, and the other does not.
STOP_THE_LONER = Contrast(
    Idea.STOPPING_A_LONER,
    QT_TRANSLATE_NOOP("Reason", "One trick stops the loner, and the {better} takes it."),
    QT_TRANSLATE_NOOP(
        "Reason", "This passes up a sure trick with the {better}, which would stop the loner."
    ),
)
THIRD_TRICK = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason", "The {better} is sure to win, and that is the third trick that you need."
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This passes up your third trick, which the {better} was sure to win."
    ),
)
LAST_CHANCE = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason", "The other side needs only one more trick, so beat the {top} while you can."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The other side needs only one more trick, and this does not beat the {top}, as the "
        "{better} would.",
    ),
)
SURE_RUFF = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason", "You have no {suit}, so trump in: the {better} is sure to take the trick."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This passes up a sure trick: you have no {suit}, and could trump with the {better}.",
    ),
)
RUFF = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason",
        "You have no {suit}, so trump with the {better} rather than leave the {top} winning.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This leaves the {top} winning, when you could trump it with the {better}."
    ),
)
OVERTRUMP = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP("Reason", "Overtrump with the {better} rather than leave the {top} winning."),
    QT_TRANSLATE_NOOP(
        "Reason", "This leaves the {top} winning, when you could overtrump with the {better}."
    ),
)
SURE_TRICK = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP("Reason", "Take the trick while you can: the {better} is sure to win it."),
    QT_TRANSLATE_NOOP("Reason", "This passes up a trick that the {better} was sure to win."),
)
COVER = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Beat the {top} with the {better}: that wins the trick, or costs the other side a "
        "higher card.",
    ),
    QT_TRANSLATE_NOOP("Reason", "This leaves the {top} winning, when the {better} would beat it."),
)
GO_UP = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP("Reason", "Play the {better} now: it wins unless it is trumped."),
    QT_TRANSLATE_NOOP(
        "Reason", "This holds back the {better}, which would win the trick unless it was trumped."
    ),
)
GIVE_WAY = Contrast(
    Idea.THE_SCORE,
    QT_TRANSLATE_NOOP(
        "Reason",
        "A euchre would give the other defender the game, so let the maker have this trick.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This works towards a euchre, which would give the other defender the game."
    ),
)
SECOND_HAND_LOW = Contrast(
    Idea.SECOND_HAND_LOW,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Second hand low: {ally} is still to play and may win this trick, so save the {worse}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This spends the {worse} too soon: you are second to play, and {ally} may win the "
        "trick without it.",
    ),
)
MAY_BE_BEATEN = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason", "The {worse} could be beaten by a player after you, so save it for a later trick."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {worse} could be beaten by a player after you, and then it is gone for nothing.",
    ),
)
OVERTRUMPED = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "A player after you has no {suit} and may overtrump, so let the {better} go and keep "
        "your trumps.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "A player after you has no {suit} and may overtrump, and then the {worse} is gone for"
        " nothing.",
    ),
)
HOLD_UP = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Let this trick go: that gets rid of the {better}, and keeps the {worse} for a later one.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This wins now, but spends the {worse} and leaves you with the {better}."
    ),
)
LEAD_TO_ME = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Let this trick go and throw the {better}: you then hold only trumps, and the other "
        "side must lead to them.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This wins now, but then you must lead; throwing the {better} would make the other side"
        " lead to your trumps.",
    ),
)
ANY_TIME = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {worse} is a sure trick at any time, so keep it to capture a trump, and let the "
        "{better} go.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {worse} is a sure trick at any time, and could capture a trump later while the "
        "{better} goes now.",
    ),
)
# Both cards beat it.
ENOUGH = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP("Reason", "The {better} is enough to win the trick, so save the {worse}."),
    QT_TRANSLATE_NOOP(
        "Reason", "This wastes the {worse}: the {better} is enough to win the trick."
    ),
)
MAY_BE_ENOUGH = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {better} is enough to beat the {top}, and keeps the {worse} for another trick.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This spends the {worse}, which you will want later, when the {better} also beats the"
        " {top}.",
    ),
)
HIGH_ENOUGH = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason", "Go high: the {better} is sure to win, while the {worse} could be beaten."
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "The {worse} could be beaten by a player after you, while the {better} is sure to win.",
    ),
)
HIGHER = Contrast(
    Idea.TAKING_THE_TRICK,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Go high: a player after you is less likely to beat the {better} than the {worse}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "The {worse} is easier than the {better} for a player after you to beat."
    ),
)
KEEP_AN_EXIT = Contrast(
    Idea.LEADING,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Win with the {better}, and keep the {worse} as a low card to give up the lead with.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "This spends your low card, which you could have used later to give up the lead."
    ),
)


def following(facts: PlayFacts, better: Card, worse: Card, *, decides: bool) -> Difference | None:
    """`decides` is whether the play-outs found that the choice mainly decides who scores."""
    names = {"better": facts.name(better), "worse": facts.name(worse), "top": facts.name(facts.top)}
    winner = facts.table.trick.winner(facts.trump)
    match facts.beats(better), facts.beats(worse):
        case False, False:
            return keeping(facts, better, worse)
        case True, True:
            contrast = _how_high(facts, better, worse)
        case False, True if winner == facts.ally:
            contrast = _leaving_it(facts, worse)
        case False, True:
            contrast = _ducking(facts, better, worse, winner)
        case _ if winner != facts.ally:
            contrast = _winning(facts, better, decides=decides)
        case _ if facts.threats(better) < facts.threats(facts.top):
            contrast = _protecting(facts, better)
        case _:
            contrast = TAKE_THE_LEAD
    return contrast and contrast.of(ally=facts.ally_name, suit=facts.table.led, **names)


def _winning(facts: PlayFacts, card: Card, *, decides: bool) -> Contrast:
    threats, is_ruff = facts.threats(card), facts.suit(card) is not facts.table.led
    if not threats and facts.must_stop_a_loner:
        return STOP_THE_LONER
    if decides and not threats and facts.ours == TO_MAKE - 1:
        return THIRD_TRICK
    if decides and facts.theirs == TO_MAKE - 1:
        return LAST_CHANCE
    if is_ruff and facts.is_trump(facts.top):
        return OVERTRUMP
    if is_ruff:
        return RUFF if threats else SURE_RUFF
    if not threats:
        return SURE_TRICK
    return COVER if any(facts.suit(each) is facts.suit(card) for each in threats) else GO_UP


def _protecting(facts: PlayFacts, card: Card) -> Contrast:
    if not facts.threats(card):
        return MAKE_IT_SURE
    higher = facts.threats(facts.top) & facts.above(facts.top)
    is_ruff = facts.suit(card) is not facts.suit(facts.top)
    return TOO_LOW_TO_TRUST if is_ruff and len(higher) > 1 else PROTECT


def _leaving_it(facts: PlayFacts, worse: Card) -> Contrast:
    """An ally's card is trusted only if it has a real chance of holding."""
    if not facts.threats(facts.top):
        return ALREADY_OURS
    if len(facts.above(facts.top)) < 2:
        return TRUST
    if facts.threats(worse):
        return MAY_BE_BEATEN
    return ANY_TIME if _captures_later(facts, worse) else TRUST


def _captures_later(facts: PlayFacts, card: Card) -> bool:
    is_ruff = facts.table.led is not facts.trump
    return is_ruff and card in facts.sure_trumps and facts.are_trumps_against


def _ducking(facts: PlayFacts, better: Card, worse: Card, winner: int) -> Contrast:
    if winner == facts.table.maker and fears_a_euchre(facts.table, facts.seat):
        return GIVE_WAY
    if facts.guards_the_left(worse):
        return KEEP_THE_GUARD
    later = (seat for seat in facts.to_play if seat in facts.opponents)
    is_exposed = any(facts.may_trump(seat, facts.table.trick.cards[0]) for seat in later)
    if is_exposed and facts.is_trump(worse) and facts.threats(worse):
        return OVERTRUMPED
    if facts.may_ally_win and better.rank is not Rank.ACE:
        return SECOND_HAND_LOW
    keeps_only_trumps = not facts.is_trump(better) and len(facts.trumps) == len(facts.hand) - 1 > 1
    if keeps_only_trumps and not facts.to_play and facts.are_trumps_against:
        return LEAD_TO_ME
    if _captures_later(facts, worse):
        return ANY_TIME
    return MAY_BE_BEATEN if facts.threats(worse) else HOLD_UP


def _how_high(facts: PlayFacts, better: Card, worse: Card) -> Contrast | None:
    threats = facts.threats(better)
    if facts.is_higher(worse, better):
        return MAY_BE_ENOUGH if threats else ENOUGH
    if threats < facts.threats(worse):
        return HIGHER if threats else HIGH_ENOUGH
    return None if facts.is_last_choice or facts.is_top(worse) else KEEP_AN_EXIT
