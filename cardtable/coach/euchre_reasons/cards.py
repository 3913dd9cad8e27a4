"""This module explains a card played, discarded or given: how it differs, and what comes of it."""

from collections.abc import Sequence
from typing import Any

from cardtable.coach.advice import is_worse
from cardtable.coach.euchre_reasons import following, keeping, leading, side_leads
from cardtable.coach.euchre_reasons.contrasts import Contrast, Difference
from cardtable.coach.euchre_reasons.facts import PlayFacts
from cardtable.coach.euchre_reasons.outcomes import EUCHRE, EUCHRED, chief_gap, outcome
from cardtable.coach.euchre_reasons.ties import (
    ALLY_IS_WINNING,
    foregone,
    likeness,
    lopsided,
    scene_of,
    tie,
)
from cardtable.coach.ideas import Idea
from cardtable.coach.reasons import Reason, joined
from cardtable.players.options import Option
from cardtable.rules.cards import Card
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

GIVE_A_TRUMP = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP("Reason", "Your partner needs all five tricks, so give your best trump."),
    QT_TRANSLATE_NOOP(
        "Reason",
        "This keeps your best trump, the {better}, out of the hand, when your partner needs "
        "all five tricks.",
    ),
)
GIVE_A_WINNER = Contrast(
    Idea.GOING_ALONE,
    QT_TRANSLATE_NOOP(
        "Reason",
        "Your partner needs all five tricks, and the {better} is likelier to win one than the"
        " {worse}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason", "The {worse} is less likely than the {better} to win a trick for your partner."
    ),
)
PLAYS_BETTER = Contrast(
    Idea.KEEPING_WINNERS,
    QT_TRANSLATE_NOOP(
        "Reason",
        "No rule of thumb settles this, but the {better} works out better than the {worse}.",
    ),
    QT_TRANSLATE_NOOP(
        "Reason",
        "No rule of thumb settles this, but the {worse} works out worse than the {better}.",
    ),
)

ONLY_CARD = QT_TRANSLATE_NOOP("Reason", "The {card} is the only card that you may play.")
AS_GOOD = QT_TRANSLATE_NOOP("Reason", "The {other} is about as good.")
INSTEAD = QT_TRANSLATE_NOOP("Reason", "Choosing the {other} instead is about as good.")
CLOSE = QT_TRANSLATE_NOOP(
    "Reason", "There is not much to choose between the {card} and the {other}."
)
UNUSUAL = QT_TRANSLATE_NOOP(
    "Reason", "The {card} does about as well here, though the {other} is the usual card."
)
SELDOM_SCORES = QT_TRANSLATE_NOOP(
    "Reason",
    "It hardly matters: for the {card} to win later, {suit} would have to be led and not trumped.",
)
SOUNDER = QT_TRANSLATE_NOOP("Reason", "In a closer game, the {other} would be the better card.")
BETTER_HABIT = QT_TRANSLATE_NOOP("Reason", "Keeping it is still the better habit.")
JUST_THE_SAME = QT_TRANSLATE_NOOP("Reason", "The {other} would do just the same.")
HARDLY_MATTERS = QT_TRANSLATE_NOOP("Reason", "Here it seldom makes a difference, though.")
COSTS_LITTLE = QT_TRANSLATE_NOOP("Reason", "Here that costs very little, though.")

# An alternative counts as this many times as far, if it is of the same suit or differs finely.
# A fine point counts for more where it makes one move clearly best, and a loner comes first.
_ALIKE_COUNTS = 2
_FINE_COUNTS = 8
# A greater gap in the chance of winning may be real, though the search has not proved it.
_TRIFLE = 0.005
# In points. A card that scores this much less ties only because of the score.
_SLOPPY = 0.05
# These are slight, so an alternative that differs in some other way teaches more.
_FINE_POINTS = (
    *(keeping.BETTER_CHANCE, keeping.KEEP_IT_COMPANY, keeping.LIVELIER_SUIT, keeping.LOWER_STILL),
    *(side_leads.BEST_CHANCE, side_leads.FRESH_SUIT, side_leads.LOSER_FIRST, side_leads.SHORT_SUIT),
)
# These go against the usual advice, so they are told only where the play-outs bear them out.
_EXCEPTIONS = (
    *(keeping.COVER_BOTH, keeping.EITHER_VOID, keeping.KEEP_THE_PAIR),
    *(following.HOLD_UP, following.KEEP_AN_EXIT, following.MAY_BE_BEATEN, following.TAKE_THE_LEAD),
    *(leading.CASH_FIRST, side_leads.FORCE_A_TRUMP, leading.KEEP_THE_HIGH_ONE, leading.KEEP_TRUMPS),
    *(leading.LOW_TO_PARTNER, leading.FORCE_OUT, keeping.KEEP_IT_GUARDED),
    *(leading.ONE_ABOVE, leading.WIN_OR_FORCE, following.LEAD_TO_ME),
)
# These reckon on losing a trick, so they cannot be the way to all five.
_CONCEDING = (
    *(leading.FORCE_OUT, leading.PROMOTE, leading.LEAD_LOW, leading.KEEP_TRUMPS),
    *(leading.NONE_TO_DRAW, side_leads.BACKED_UP, side_leads.FORCE_A_TRUMP),
    *(following.HOLD_UP, following.KEEP_AN_EXIT, following.LEAD_TO_ME),
)
# Nobody needs telling not to discard a trump or an ace.
_OBVIOUS = (keeping.DISCARD_NO_TRUMP, keeping.KEEP_THE_ACE, keeping.KEEP_THE_WINNER)
# These keep a card for the trick that it may win itself.
_FOR_A_LATER_TRICK = (
    *(keeping.BETTER_CHANCE, keeping.KEEP_THE_PAIR, keeping.LIVELIER_SUIT, keeping.LOWER_STILL),
    *(keeping.NEVER_LED, keeping.THROW_LOW, keeping.YOURS_TO_GUARD),
)


def card_reason(view: View[EuchreTable], option: Option, options: Sequence[Option]) -> Reason:
    facts, best = PlayFacts(view), options[0]
    if len(options) == 1:
        return Reason(ONLY_CARD, card=facts.name(option.card))
    if is_worse(option, best):
        found = _difference(facts, best, option) or _by_results(facts, best, option)
        result = _result(facts, found, best, option, of_better=False)
        return joined(found.told(of_better=False), result)
    peers = [each for each in options if each.move != option.move and not is_worse(each, best)]
    worse = [each for each in options if is_worse(each, best)]
    is_best = option.move == best.move
    if not worse and is_best:
        return _among_peers(facts, option, _telling_peer(facts, option, peers), options)
    is_another_plan = _plan(facts, option) != _plan(facts, best)
    if not worse or (not is_best and (is_another_plan or lopsided(view, option))):
        return _among_peers(facts, option, best, options)
    other, found = _nearest(facts, option, worse, is_clear=not peers)
    # If a peer would take the trick more cheaply, saving the dearer card is no reason to duck.
    is_duck = facts.table.led and not _plan(facts, option) and _plan(facts, other)
    if is_duck and peers and _plan(facts, peers[0]):
        other, found = peers[0], _difference(facts, option, peers[0]) or found
    shape = found.contrast in _OBVIOUS and keeping.discard_for_shape(facts, option.card)
    praise = shape or found.told(of_better=True)
    is_slight = not is_best and found.contrast in _FINE_POINTS
    if peers and (is_slight or found.contrast is PLAYS_BETTER):
        said = _among_peers(facts, option, peers[0], options)
        return Reason(said.template, said.idea or praise.idea, **said.details)
    scene = scene_of(facts, (option.card, other.card))
    news = scene if scene and scene.template == ALLY_IS_WINNING else None
    # A peer that ranks below a mistake is one only for want of proof, so it is not recommended.
    if not peers or (is_best and peers[0].value < worse[0].value):
        return joined(news, praise, _result(facts, found, option, other, of_better=True))
    is_equal = facts.are_equals(option.card, peers[0].card)
    names = _names(facts, option, peers[0])
    return joined(news, praise, Reason(JUST_THE_SAME if is_equal else AS_GOOD, **names))


def _result(
    facts: PlayFacts, found: Difference, better: Option, worse: Option, *, of_better: bool
) -> Reason | None:
    is_spare = found.contrast in _FOR_A_LATER_TRICK and facts.is_spare(worse.card)
    concedes = found.contrast in _CONCEDING
    return outcome(facts, better, worse, of_better=of_better, is_spare=is_spare, concedes=concedes)


def _telling_peer(facts: PlayFacts, option: Option, peers: Sequence[Option]) -> Option:
    """Where no card is a mistake, the one that a rule of thumb most clearly rejects."""
    unlike = [each for each in peers if not facts.are_equals(option.card, each.card)]
    taught = [each for each in unlike if _usual_rule(facts, option, each)]
    if not taught:
        return (unlike or peers)[0]
    return min(taught, key=lambda each: (facts.is_spare(each.card), len(facts.above(each.card))))


def _nearest(
    facts: PlayFacts, option: Option, worse: Sequence[Option], *, is_clear: bool
) -> tuple[Option, Difference]:
    """The real alternative: near in value, and different in a way that can be taught."""
    found = [(each, told) for each in worse if (told := _difference(facts, option, each))]
    if not found:
        return worse[0], _by_results(facts, option, worse[0])

    def distance(pair: tuple[Option, Difference]) -> float:
        other, difference = pair
        is_alike = facts.suit(other.card) is facts.suit(option.card)
        times = float(_ALIKE_COUNTS if is_alike else 1)
        if difference.contrast in _FINE_POINTS:
            times = _ALIKE_COUNTS if is_clear else _FINE_COUNTS
        elif difference.contrast.idea is Idea.STOPPING_A_LONER:
            times = 1 / _FINE_COUNTS
        return (option.value - other.value) * times

    return min(found, key=distance)


def _plan(facts: PlayFacts, option: Option) -> bool:
    """Whether it tries for the trick, or leads trump: the part of the choice that a player sees."""
    return facts.beats(option.card) if facts.table.led else facts.is_trump(option.card)


def _names(facts: PlayFacts, option: Option, other: Option) -> dict[str, Any]:
    return {"card": facts.name(option.card), "other": facts.name(other.card)}


def _difference(facts: PlayFacts, better: Option, worse: Option) -> Difference | None:
    cards = better.card, worse.card
    if facts.table.phase is EuchrePhase.GIVE:
        return _giving(facts, *cards)
    if facts.table.phase is not EuchrePhase.PLAY:
        return keeping.keeping(facts, *cards)
    if facts.table.led:
        return following.following(
            facts, *cards, decides=chief_gap(facts, better, worse) in (EUCHRED, EUCHRE)
        )
    return leading.leading(
        facts, *cards, wins_more=better.figures["trick"] > worse.figures["trick"]
    )


def _giving(facts: PlayFacts, better: Card, worse: Card) -> Difference | None:
    names = {"better": facts.name(better), "worse": facts.name(worse)}
    if facts.is_trump(better) and not any(facts.is_higher(c, better) for c in facts.trumps):
        return GIVE_A_TRUMP.of(**names)
    is_stronger = (facts.is_trump(better), facts.is_higher(better, worse))
    return GIVE_A_WINNER.of(**names) if is_stronger > (facts.is_trump(worse), False) else None


def _by_results(facts: PlayFacts, better: Option, worse: Option) -> Difference:
    return PLAYS_BETTER.of(better=facts.name(better.card), worse=facts.name(worse.card))


def _among_peers(
    facts: PlayFacts, option: Option, other: Option, options: Sequence[Option]
) -> Reason:
    """Neither move is a mistake, so this gives the usual rule, and why it matters so little."""
    result = foregone(facts, options)
    if reason := tie(facts, option, other, result):
        return reason
    card, rival, names = option.card, other.card, _names(facts, option, other)
    scene, why = scene_of(facts, (card, rival)), lopsided(facts.view, option) or result
    if why and (warning := _bad_habit(facts, option, options, why)):
        return warning
    if rule := _usual_rule(facts, option, other):
        praise = rule.told(of_better=True)
        is_habit = "{worse}" in praise.template and not _usual_rule(facts, other, option)
        if not why and option.move == options[0].move and option.value - other.value > _TRIFLE:
            return joined(scene, praise)
        return joined(praise, why or Reason(HARDLY_MATTERS if is_habit else INSTEAD, **names))
    if option.move != options[0].move and (broken := _usual_rule(facts, other, option)):
        if why:
            return joined(Reason(UNUSUAL, **names), why)
        is_thrown = facts.table.led and not facts.beats(card) and not facts.beats(rival)
        if is_thrown and not facts.is_trump(card) and facts.are_trumps_against:
            seldom = Reason(SELDOM_SCORES, card=card, suit=facts.suit(card))
            return joined(seldom, Reason(BETTER_HABIT))
        return joined(broken.told(of_better=False), Reason(COSTS_LITTLE))
    if why := why or likeness(facts, card, rival):
        return joined(scene, why)
    if found := _difference(facts, option, other):
        return joined(scene, found.told(of_better=True), Reason(INSTEAD, **names))
    return joined(scene, Reason(CLOSE, **names))


def _bad_habit(
    facts: PlayFacts, option: Option, options: Sequence[Option], why: Reason
) -> Reason | None:
    """A card that does no harm only because the result is foregone must not be recommended."""
    if option.move == options[0].move:
        return None
    peers = [
        each for each in options if each.move != option.move and not is_worse(each, options[0])
    ]
    soundest = max(peers, key=lambda each: each.figures["points"])
    is_sloppy = option.figures["points"] < soundest.figures["points"] - _SLOPPY
    if is_sloppy and lopsided(facts.view, option):
        found = _difference(facts, soundest, option)
        sounder = Reason(SOUNDER, other=facts.name(soundest.card))
        return joined(found and found.told(of_better=False), why, sounder)
    for each in peers:
        is_alike = facts.are_equals(each.card, option.card)
        if (
            not is_alike
            and _usual_rule(facts, each, option)
            and not _usual_rule(facts, option, each)
        ):
            return joined(Reason(UNUSUAL, **_names(facts, option, each)), why)
    return None


def _usual_rule(facts: PlayFacts, better: Option, worse: Option) -> Difference | None:
    found = _difference(facts, better, worse)
    return None if not found or found.contrast in (*_FINE_POINTS, *_EXCEPTIONS) else found
