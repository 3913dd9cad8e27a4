"""This module says why two cards are as good as each other."""

from collections.abc import Sequence
from typing import Any

from cardtable.coach.advice import is_worse
from cardtable.coach.euchre_reasons.facts import PlayFacts
from cardtable.coach.euchre_reasons.outcomes import chance_after
from cardtable.coach.reasons import Reason, joined
from cardtable.players.euchre.bidding import lead_of
from cardtable.players.options import Option
from cardtable.rules.cards import Card
from cardtable.rules.euchre.public import TO_MAKE, EuchrePhase, EuchreTable
from cardtable.rules.moves import cards_of
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

DECIDED = QT_TRANSLATE_NOOP("Reason", "The game is already decided, so any card will do.")
SETTLED = QT_TRANSLATE_NOOP(
    "Reason", "The points for this hand are already settled, so any card will do."
)
SETTLES = QT_TRANSLATE_NOOP(
    "Reason", "This trick settles the points, so it does not matter which card you keep."
)
EQUALS = QT_TRANSLATE_NOOP(
    "Reason", "The {card} and the {other} are equals: no other player can hold a card between them."
)
BOTH_WIN = QT_TRANSLATE_NOOP(
    "Reason",
    "The other side can beat neither the {card} nor the {other}, so the order does not matter.",
)
NO_HOPE = QT_TRANSLATE_NOOP(
    "Reason",
    "Neither the {card} nor the {other} is likely to win a trick, so it hardly matters which goes.",
)
BOTH_BEATABLE = QT_TRANSLATE_NOOP(
    "Reason",
    "The other side may hold a higher card than either the {card} or the {other}, so "
    "there is little to choose.",
)
BOTH_HIGH = QT_TRANSLATE_NOOP(
    "Reason",
    "The other side has nothing above the {card} or the {other} in their suits, so there "
    "is little to choose.",
)
BOTH_NEED_LUCK = QT_TRANSLATE_NOOP(
    "Reason",
    "The {card} or the {other} can win later only if its suit is led and not trumped, so "
    "there is little to choose.",
)
NEED_BOTH = QT_TRANSLATE_NOOP("Reason", "{need}, so the order hardly matters.")
FAR_BEHIND = QT_TRANSLATE_NOOP(
    "Reason", "The game is very hard to win from here, so this choice hardly matters."
)
FAR_AHEAD = QT_TRANSLATE_NOOP(
    "Reason", "The game is very hard to lose from here, so this choice hardly matters."
)
IDLE = QT_TRANSLATE_NOOP(
    "Reason",
    "The other side has no {suit} to lead, so the {card} is unlikely to score and it "
    "hardly matters which goes.",
)
STILL_HIGH = QT_TRANSLATE_NOOP(
    "Reason",
    "Letting the {card} go costs little: you keep the {twin}, and no other player has a "
    "card between them.",
)
SURE_TRUMPS = QT_TRANSLATE_NOOP(
    "Reason", "Your top trumps are sure to take the tricks that you need, so either card will do."
)
SURE_TRUMP = QT_TRANSLATE_NOOP(
    "Reason",
    "Your {sure} is sure to take the trick that you need, now or later, so either card will do.",
)
NO_TURN = QT_TRANSLATE_NOOP(
    "Reason", "The other side has no {suit} to lead, so it hardly matters which of them you keep."
)
WE_WIN = QT_TRANSLATE_NOOP(
    "Reason",
    "You are on course for the point that wins the game, so one card is as good as another.",
)
THEY_WIN = QT_TRANSLATE_NOOP(
    "Reason",
    "The other side is on course for the winning point, so one card is as good as another.",
)
OTHER_GOES_OUT = QT_TRANSLATE_NOOP(
    "Reason",
    "The maker is likely to be euchred, which gives the other defender the game, so any "
    "card will do.",
)
WE_SWEEP = QT_TRANSLATE_NOOP(
    "Reason", "You are on course to take all five tricks, so one card is as good as another."
)
WE_MAKE_ONE = QT_TRANSLATE_NOOP(
    "Reason", "You are on course for your one point and no more, so one card is as good as another."
)
WE_ARE_EUCHRED = QT_TRANSLATE_NOOP(
    "Reason", "You are likely to be euchred, so one card is as good as another."
)
THEY_SWEEP = QT_TRANSLATE_NOOP(
    "Reason", "The other side is on course for all five tricks, so one card is as good as another."
)
THEY_MAKE_ONE = QT_TRANSLATE_NOOP(
    "Reason",
    "The other side very likely has the cards for one point but not for all five tricks, "
    "so one card is as good as another.",
)
MARCH_STOPPED = QT_TRANSLATE_NOOP(
    "Reason",
    "Your side has stopped them taking all five tricks, and a euchre is very unlikely, so"
    " one card is as good as another.",
)
THEY_ARE_EUCHRED = QT_TRANSLATE_NOOP(
    "Reason", "You are on course to euchre the other side, so one card is as good as another."
)

CANNOT_WIN = QT_TRANSLATE_NOOP("Reason", "You cannot beat the {top}.")
ALLY_IS_WINNING = QT_TRANSLATE_NOOP("Reason", "{ally} is winning with the {top}.")
EITHER_WINS = QT_TRANSLATE_NOOP("Reason", "Either card takes this trick.")

# A game is as good as over within this much of won or lost.
_LOPSIDED = 0.02
_FAR = 3  # points
_CERTAIN = 0.97


def tie(facts: PlayFacts, option: Option, other: Option, result: Reason | None) -> Reason | None:
    """A fact that makes the two moves alike, if there is one. `result` is any foregone one."""
    card, rival = cards = option.card, other.card
    names: dict[str, Any] = {"card": facts.name(card), "other": facts.name(rival)}
    scene = scene_of(facts, cards)
    is_losing = bool(scene and scene.template in (CANNOT_WIN, ALLY_IS_WINNING))
    if facts.made >= TO_MAKE and _one_point_wins(facts):
        return Reason(DECIDED)
    if facts.is_settled:
        return Reason(SETTLED)
    if is_losing and facts.will_be_settled:
        return joined(scene, Reason(SETTLES))
    if facts.are_equals(*cards):
        return joined(scene, Reason(EQUALS, **names))
    if not facts.table.led and facts.is_last_choice and not any(map(facts.threats, cards)):
        return Reason(BOTH_WIN, **names)
    if result and result.template in (THEY_WIN, OTHER_GOES_OUT):
        return result
    if (sure := _sure_trumps(facts)) and result:
        return sure
    if result and result.template == WE_WIN:
        return result
    why = _between_losers(facts, card, rival) if is_losing else None
    return why and joined(scene, why)


def _sure_trumps(facts: PlayFacts) -> Reason | None:
    """The third trick, or against three tricks the one that stops a march, may be in hand."""
    needed = 1 if facts.is_defending and facts.made >= TO_MAKE else TO_MAKE - facts.ours
    if not 0 < needed <= len(facts.sure_trumps):
        return None
    sure = facts.name(facts.sure_trumps[0])
    return Reason(SURE_TRUMP, sure=sure) if needed == 1 else Reason(SURE_TRUMPS)


def _between_losers(facts: PlayFacts, card: Card, rival: Card) -> Reason | None:
    if facts.is_trump(card) or facts.is_trump(rival):
        return None
    if min(len(facts.above(card)), len(facts.above(rival))) > 1:
        return Reason(NO_HOPE, card=card, other=rival)
    if facts.suit(card) is facts.suit(rival) and not facts.out(facts.suit(card)):
        return Reason(NO_TURN, suit=facts.suit(card))
    is_idle = not facts.out(facts.suit(card)) and not facts.trumps and facts.is_defending
    is_stopper = facts.is_top(rival) and facts.out(facts.suit(rival))
    if is_idle and not is_stopper and facts.table.trick.winner(facts.trump) in facts.opponents:
        return Reason(IDLE, suit=facts.suit(card), card=card)
    twin = facts.twin(card)
    is_costless = twin and facts.is_top(card) >= facts.is_top(rival)
    return Reason(STILL_HIGH, twin=twin, card=card) if is_costless else None


def lopsided(view: View[EuchreTable], option: Option) -> Reason | None:
    """Moves may tie only because the score leaves the game as good as over."""
    lead = lead_of(view.table, view.seat)
    if option.value >= 1 - _LOPSIDED and lead >= _FAR:
        return Reason(FAR_AHEAD)
    return Reason(FAR_BEHIND) if option.value <= _LOPSIDED and lead <= -_FAR else None


def foregone(facts: PlayFacts, options: Sequence[Option]) -> Reason | None:
    """The result that the hand is set for, whichever card is played."""
    result, *others = {_foregone(facts, each) for each in options}
    is_open = others or any(is_worse(each, options[0]) for each in options)
    return Reason(result) if result and not is_open else None


def likeness(facts: PlayFacts, card: Card, rival: Card) -> Reason | None:
    """What two cards have in common, where nothing makes them quite the same."""
    is_lead = facts.table.phase is EuchrePhase.PLAY and not facts.table.led
    if is_lead and facts.is_last_choice and facts.needs_every_trick:
        return Reason(NEED_BOTH, need=facts.need)
    if facts.is_trump(card) or facts.is_trump(rival):
        return None
    if facts.is_top(card) != facts.is_top(rival):
        is_thrown = facts.table.led and not facts.beats(card) and not facts.beats(rival)
        is_unlikely = is_thrown and facts.are_trumps_against
        return Reason(BOTH_NEED_LUCK, card=card, other=rival) if is_unlikely else None
    return Reason(BOTH_HIGH if facts.is_top(card) else BOTH_BEATABLE, card=card, other=rival)


def scene_of(facts: PlayFacts, cards: tuple[Card, Card]) -> Reason | None:
    """How the trick stands, whichever of the cards is played."""
    if facts.table.phase is not EuchrePhase.PLAY or not facts.table.led:
        return None
    if any(map(facts.beats, cards)):
        are_sure = all(facts.beats(card) and not facts.threats(card) for card in cards)
        return Reason(EITHER_WINS) if are_sure else None
    if facts.table.trick.winner(facts.trump) == facts.ally:
        return Reason(ALLY_IS_WINNING, ally=facts.ally_name, top=facts.name(facts.top))
    can_win = any(facts.beats(cards_of(move)[0]) for move in facts.view.legal_moves())
    return None if can_win else Reason(CANNOT_WIN, top=facts.name(facts.top))


def _one_point_wins(facts: PlayFacts) -> bool:
    """Whether it would give the makers the game."""
    return not facts.table.house.hands and chance_after(facts, 1, 0) == (not facts.is_defending)


def _foregone(facts: PlayFacts, option: Option) -> str | None:
    """The result of nearly every play-out, if they agree."""
    figures = option.figures
    euchre = figures["euchres" if facts.is_defending else "euchred"]
    if _one_point_wins(facts) and euchre < 1 - _CERTAIN:
        return THEY_WIN if facts.is_defending else WE_WIN
    is_rival = facts.is_defending and not facts.table.house.has_partners
    if is_rival and euchre > _CERTAIN and not chance_after(facts, 0, 2):
        return OTHER_GOES_OUT
    if facts.is_defending:
        shares = {THEY_ARE_EUCHRED: figures["euchres"], THEY_SWEEP: figures["marched"]}
        shares[MARCH_STOPPED if facts.ours else THEY_MAKE_ONE] = 1 - sum(shares.values())
    else:
        shares = {WE_ARE_EUCHRED: figures["euchred"], WE_SWEEP: figures["march"]}
        shares[WE_MAKE_ONE] = 1 - sum(shares.values())
    return next((result for result, share in shares.items() if share > _CERTAIN), None)
