"""This module holds the Euchre coach, and its reasons for each bid, discard and play."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from threading import Event

from cardtable.coach.advice import Coach
from cardtable.coach.reasons import Reason
from cardtable.players.euchre import expert
from cardtable.players.euchre.alliances import ally_of, gives_way
from cardtable.players.euchre.bidding import points_needed
from cardtable.players.euchre.memory import CardMemory
from cardtable.players.euchre.outlook import chances
from cardtable.players.euchre.strength import low_to_high, trumps_in
from cardtable.players.options import Option
from cardtable.rules.cards import Card, Cards, Rank, Suit, without
from cardtable.rules.euchre.moves import Alone, Call, Give, Order, Pass, Redeal, Under
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import height, in_order, playable, power, suit_of
from cardtable.rules.game import Game
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

MAKE = QT_TRANSLATE_NOOP("Reason", "With {suit} as trump you have {trumps}. {risk}")
MAKE_WITH_ACE = QT_TRANSLATE_NOOP(
    "Reason", "With {suit} as trump you have {trumps}, and an ace outside. {risk}"
)
LET_IT_GO = QT_TRANSLATE_NOOP(
    "Reason", "Pass: with {suit} as trump you would have {trumps}. {risk}"
)
MAKE_NO_TRUMP = QT_TRANSLATE_NOOP(
    "Reason", "With no trump, the aces are highest, and you hold {count} of the four. {risk}"
)
PASS_NO_TRUMP = QT_TRANSLATE_NOOP(
    "Reason", "Pass: for a call of no trump, you hold {count} of the four aces. {risk}"
)
UNDER = QT_TRANSLATE_NOOP(
    "Reason", "Change three low cards for three that nobody has seen. You may still bid afterwards."
)
RISK = QT_TRANSLATE_NOOP("Reason", "The chance of being euchred is about {percent}%.")
NO_TRUMPS = QT_TRANSLATE_NOOP("Reason", "no trumps")
ONE_TRUMP = QT_TRANSLATE_NOOP("Reason", "one trump, the {card}")
TRUMPS = QT_TRANSLATE_NOOP("Reason", "{count} trumps but no bower")
WITH_BOWERS = QT_TRANSLATE_NOOP("Reason", "{count} trumps with both bowers")
WITH_RIGHT = QT_TRANSLATE_NOOP("Reason", "{count} trumps with the right bower")
WITH_LEFT = QT_TRANSLATE_NOOP("Reason", "{count} trumps with the left bower")
MUST_PASS = QT_TRANSLATE_NOOP("Reason", "The house rules do not let you make trump with this hand.")
BLIND = QT_TRANSLATE_NOOP("Reason", "You have not seen your cards, so any suit is as good.")
REDEAL = QT_TRANSLATE_NOOP("Reason", "Your hand is poor enough for a redeal.")
ALONE = QT_TRANSLATE_NOOP(
    "Reason", "Alone, you have about a {percent}% chance of all five tricks, for four points."
)
TOGETHER = QT_TRANSLATE_NOOP(
    "Reason", "Keep your partner: alone, your chance of all five tricks is about {percent}%."
)
NO_NEED = QT_TRANSLATE_NOOP("Reason", "Two points win the game, so going alone gains nothing.")
DEFEND_ALONE = QT_TRANSLATE_NOOP(
    "Reason", "Defending alone, you have about a {percent}% chance of a euchre, for four points."
)
DEFEND_TOGETHER = QT_TRANSLATE_NOOP(
    "Reason", "With your partner's help, the chance of a euchre is about {percent}%."
)


class EuchreCoach(Coach[EuchreTable]):
    """This coach values every Euchre move by the expert's chance of winning the game."""

    def options(self, view: View[EuchreTable], stop: Event, effort: int) -> Sequence[Option]:
        return expert.options(view, 0, stop, effort)

    def reason(self, view: View[EuchreTable], option: Option, options: Sequence[Option]) -> Reason:
        table, move = view.table, option.move
        match move:
            case Play(card):
                return play_reason(view, card)
            case Discard((card,)):
                return discard_reason(view, card)
            case Give(card):
                return _giving(view, card)
            case Under():
                return Reason(UNDER)
            case Redeal():
                return Reason(REDEAL)
            case Pass():
                making = [each for each in options if isinstance(each.move, Order | Call)]
                return _making(view, making[0], passing=True) if making else Reason(MUST_PASS)
            case Order() | Call():
                return Reason(BLIND) if table.is_blind_call else _making(view, option)
        if table.phase is EuchrePhase.DEFEND:
            template = DEFEND_ALONE if move == Alone() else DEFEND_TOGETHER
            return Reason(template, percent=_percent(option, "euchres"))
        if move != Alone() and points_needed(table, view.seat) <= 2:
            return Reason(NO_NEED)
        alone = next(each for each in options if each.move == Alone())
        return Reason(ALONE if move == Alone() else TOGETHER, percent=_percent(alone, "march"))

    def outlook(self, game: Game, side: int) -> float:
        return chances(game.view(0).table)[side]

    def suits(self, view: View[EuchreTable]) -> Sequence[Cards]:
        """Trumps first, each suit from high to low, and the left bower among the trumps."""
        trump = view.table.trump
        deck = in_order(view.table.house.deck, trump)
        rows = groupby(
            deck, lambda card: suit_of(card, trump) if trump else card.suit or Suit.SPADES
        )
        return [tuple(row) for _, row in rows]

    def voids(self, view: View[EuchreTable]) -> Mapping[int, Sequence[Suit]]:
        table, found = view.table, dict[int, list[Suit]]()
        if table.trump and table.phase is EuchrePhase.PLAY:
            for trick in (*table.tricks, table.trick):
                for seat, card in zip(*trick, strict=True):
                    led = suit_of(trick.cards[0], table.trump)
                    if seat != view.seat and led not in (
                        suit_of(card, table.trump),
                        *found.get(seat, ()),
                    ):
                        found.setdefault(seat, []).append(led)
        return dict(sorted(found.items()))

    def unseen(self, view: View[EuchreTable]) -> Cards:
        return without(view.table.house.deck, view.seen_this_deal())


def _percent(option: Option, figure: str) -> int:
    return round(100 * option.figures[figure])


def _suit_made(view: View[EuchreTable], move: Move) -> Suit:
    turned = view.table.turned
    assert turned
    return move.suit if isinstance(move, Call) else turned.suit


def _making(view: View[EuchreTable], option: Option, *, passing: bool = False) -> Reason:
    table, suit = view.table, _suit_made(view, option.move)
    risk = Reason(RISK, percent=_percent(option, "euchred"))
    if suit is Suit.NONE:
        aces = sum(card.rank is Rank.ACE for card in view.hand)
        return Reason(PASS_NO_TRUMP if passing else MAKE_NO_TRUMP, count=aces, risk=risk)
    picks_up = option.move == Order() and table.dealer == view.seat
    hand = (*view.hand, *([table.turned] if picks_up and table.turned else []))
    # Of six trumps, one would have to go.
    trumps = tuple(card for card in hand if suit_of(card, suit) is suit)
    ace = any(card.rank is Rank.ACE for card in without(hand, trumps)) and len(trumps) < 5
    return Reason(
        LET_IT_GO if passing else MAKE_WITH_ACE if ace else MAKE,
        suit=suit,
        trumps=_holding(trumps, suit),
        risk=risk,
    )


def _holding(trumps: Cards, suit: Suit) -> Reason:
    if len(trumps) < 2:
        return Reason(ONE_TRUMP, card=trumps[0]) if trumps else Reason(NO_TRUMPS)
    bowers = [card.suit is suit for card in trumps if card.rank is Rank.JACK]
    if len(bowers) == 1:
        template = WITH_RIGHT if bowers[0] else WITH_LEFT
    else:
        template = WITH_BOWERS if bowers else TRUMPS
    return Reason(template, count=min(5, len(trumps)))


# These are the reasons to discard or play a card. Each is a fact of the position.

VOID = QT_TRANSLATE_NOOP(
    "Reason", "Without the {card} you have no {suit}, and can trump when they are led."
)
SPARE = QT_TRANSLATE_NOOP("Reason", "The {card} is not a trump, and you keep others of its suit.")
A_TRUMP = QT_TRANSLATE_NOOP("Reason", "This gives up a trump, the {card}.")
MAKE_ROOM = QT_TRANSLATE_NOOP("Reason", "The {card} makes room for your partner's best card.")
BEST_GIFT = QT_TRANSLATE_NOOP(
    "Reason", "The {card} is your best trump, and your partner plays alone."
)
LESSER_GIFT = QT_TRANSLATE_NOOP(
    "Reason",
    "Your partner gets the {card}, and the {best}, your best trump, stays out of the hand.",
)
GIFT = QT_TRANSLATE_NOOP(
    "Reason", "Your partner gets the {card}, and your other cards stay out of the hand."
)
ONLY_CARD = QT_TRANSLATE_NOOP("Reason", "The {card} is the only card that you may play.")
TO_PARTNER = QT_TRANSLATE_NOOP(
    "Reason", "Your partner made {suit} trump: lead the {card} to draw trumps."
)
DRAW = QT_TRANSLATE_NOOP("Reason", "You made {suit} trump: lead the {card} to draw trumps.")
TOP_TRUMP = QT_TRANSLATE_NOOP("Reason", "The {card} is the best trump left, so it takes the trick.")
INTO_MAKER = QT_TRANSLATE_NOOP(
    "Reason", "The {card} leads trump into the makers, to use theirs up."
)
INTO_LONE_MAKER = QT_TRANSLATE_NOOP("Reason", "The {card} leads trump, to use up the maker's.")
LAST_TRUMPS = QT_TRANSLATE_NOOP("Reason", "Nobody else can hold a trump, so the {card} wins.")
CASH = QT_TRANSLATE_NOOP(
    "Reason", "Nobody else can hold higher {suit}, so the {card} wins unless it is trumped."
)
SURE_WINNER = QT_TRANSLATE_NOOP("Reason", "Nobody else can hold higher {suit}, so the {card} wins.")
ALLY_VOID = QT_TRANSLATE_NOOP(
    "Reason", "The other defender has no {suit}, and may trump the {card}."
)
PARTNER_VOID = QT_TRANSLATE_NOOP("Reason", "Your partner has no {suit}, and may trump the {card}.")
SINGLETON = QT_TRANSLATE_NOOP(
    "Reason", "Leading the {card} leaves you no {suit}, so you could trump them later."
)
WAIT = QT_TRANSLATE_NOOP("Reason", "Lead the {card}, and keep your other cards for later tricks.")
PARTNER_HAS_IT = QT_TRANSLATE_NOOP(
    "Reason", "Your partner is winning the trick with the {best}, so let the {card} go."
)
OVERTAKE = QT_TRANSLATE_NOOP("Reason", "The {card} takes over from your partner's {best}.")
ALLY_HAS_IT = QT_TRANSLATE_NOOP(
    "Reason", "The other defender is winning the trick with the {best}, so let the {card} go."
)
OVERTAKE_ALLY = QT_TRANSLATE_NOOP(
    "Reason", "The {card} takes over from the other defender's {best}."
)
GIVE_WAY = QT_TRANSLATE_NOOP(
    "Reason", "A euchre would give the other defender the game, so let the {card} go to the maker."
)
CANNOT_WIN = QT_TRANSLATE_NOOP("Reason", "You cannot beat the {best}, so let the {card} go.")
DUCK = QT_TRANSLATE_NOOP(
    "Reason", "The {card} does not beat the {best}, but saves your better card for later."
)
RUFF = QT_TRANSLATE_NOOP("Reason", "You have no {suit}, so trump in with the {card}.")
CHEAPLY = QT_TRANSLATE_NOOP(
    "Reason", "The {card} is the lowest of your cards that beat the {best}."
)
HIGH = QT_TRANSLATE_NOOP("Reason", "The {card} beats the {best}, with something to spare.")


def discard_reason(view: View[EuchreTable], card: Card) -> Reason:
    trump = view.table.trump
    assert trump
    suit = suit_of(card, trump)
    if suit is trump:
        return Reason(A_TRUMP, card=card)
    if view.table.phase is EuchrePhase.MAKE_ROOM:
        return Reason(MAKE_ROOM, card=card)
    only = sum(suit_of(each, trump) is suit for each in view.hand) == 1
    return Reason(VOID if only else SPARE, card=card, suit=suit)


def _giving(view: View[EuchreTable], card: Card) -> Reason:
    trump = view.table.trump
    assert trump
    trumps = low_to_high(trumps_in(view.hand, trump), trump)
    if not trumps:
        return Reason(GIFT, card=card)
    return Reason(BEST_GIFT if card == trumps[-1] else LESSER_GIFT, card=card, best=trumps[-1])


def play_reason(view: View[EuchreTable], card: Card) -> Reason:
    if len(view.legal_moves()) == 1:
        return Reason(ONLY_CARD, card=card)
    return _following(view, card) if view.table.led else _leading(view, card)


def _leading(view: View[EuchreTable], card: Card) -> Reason:
    memory, partner = CardMemory(view), ally_of(view.table, view.seat)
    has_partners = view.table.house.has_partners
    trump, maker = memory.trump, memory.table.maker
    suit = suit_of(card, trump)
    out = {each for seat in memory.others for each in memory.might_hold(seat)}
    rivals = [height(each, trump) for each in out if suit_of(each, trump) is suit]
    is_top = all(height(card, trump) > rival for rival in rivals)
    rest = [suit_of(each, trump) for each in without(view.hand, (card,))]
    if suit is trump and not rivals:
        template = LAST_TRUMPS
    elif suit is trump and maker in (view.seat, partner):
        template = DRAW if maker == view.seat else TO_PARTNER
    elif suit is trump:
        template = TOP_TRUMP if is_top else INTO_MAKER if has_partners else INTO_LONE_MAKER
    elif trump is Suit.NONE:
        template = SURE_WINNER if is_top else WAIT
    elif is_top:
        template = CASH
    elif partner in memory.others and memory.voids[partner] & {suit, trump} == {suit}:
        template = PARTNER_VOID if has_partners else ALLY_VOID
    else:
        template = SINGLETON if suit not in rest and trump in rest else WAIT
    return Reason(template, card=card, suit=suit)


def _following(view: View[EuchreTable], card: Card) -> Reason:
    table = view.table
    trump, led = table.trump, table.led
    assert trump
    assert led
    winner = table.trick.winner(trump)
    best = table.trick.cards[table.trick.seats.index(winner)]
    powers = {each: power(each, trump, led) for each in playable(view.hand, trump, led)}
    beating = sorted(each for each in powers.values() if each > power(best, trump, led))
    beats = powers[card] in beating
    if winner == ally_of(table, view.seat) and table.house.has_partners:
        template = OVERTAKE if beats else PARTNER_HAS_IT
    elif winner == ally_of(table, view.seat):
        template = OVERTAKE_ALLY if beats else ALLY_HAS_IT
    elif not beats and winner == table.maker and gives_way(table, view.seat):
        template = GIVE_WAY
    elif not beats:
        template = DUCK if beating else CANNOT_WIN
    elif suit_of(card, trump) is not led:
        template = RUFF
    else:
        template = CHEAPLY if powers[card] == beating[0] else HIGH
    return Reason(template, card=card, best=best, suit=led)


COACH = EuchreCoach()
