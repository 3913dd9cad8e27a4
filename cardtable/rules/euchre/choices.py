"""What the player to move may do, and why not anything else."""

from itertools import combinations

from cardtable.rules.cards import SUITS, Cards, Rank, Suit
from cardtable.rules.euchre.moves import Alone, Call, Give, Order, Pass, Redeal, Together, Under
from cardtable.rules.euchre.public import UNDER, EuchrePhase, EuchreTable, partner_of
from cardtable.rules.euchre.trumps import is_low, left_bower, playable, suit_of
from cardtable.rules.moves import DEAL_FIRST, NOT_IN_HAND, PLAY_A_CARD, Deal, Discard, Move, Play
from cardtable.rules.reasons import QT_TRANSLATE_NOOP, IllegalMove

ORDER_OR_PASS = QT_TRANSLATE_NOOP("Reason", "You must order up the turned card, or pass.")
PICK_UP_OR_PASS = QT_TRANSLATE_NOOP("Reason", "You must pick up the turned card, or pass.")
CALL_A_SUIT = QT_TRANSLATE_NOOP("Reason", "It is time to call a suit.")
ALONE_OR_NOT = QT_TRANSLATE_NOOP("Reason", "You must say whether you are going alone.")
DISCARD_ONE = QT_TRANSLATE_NOOP("Reason", "You must discard one of the five cards you were dealt.")
DISCARD_ANY = QT_TRANSLATE_NOOP("Reason", "You must discard one of your cards.")
GIVE_ONE = QT_TRANSLATE_NOOP("Reason", "You must give your partner one of your cards.")
NO_GOING_UNDER = QT_TRANSLATE_NOOP("Reason", "The house rules do not allow going under.")
ALREADY_UNDER = QT_TRANSLATE_NOOP("Reason", "Only one player may go under in a hand.")
THREE_LOW = QT_TRANSLATE_NOOP(
    "Reason", "To go under, show three of your cards, each a ten or lower."
)
NEEDS_A_SUIT = QT_TRANSLATE_NOOP("Reason", "The house rules do not allow a call of no trump.")
NO_PICK_UP = QT_TRANSLATE_NOOP("Reason", "You may not pick it up: you hold no {suit}.")
NO_TRUMP_HELD = QT_TRANSLATE_NOOP("Reason", "You may not make {suit} trump: you hold none.")
ONLY_THE_LEFT = QT_TRANSLATE_NOOP("Reason", "{reason} The {card} does not count.")
TURNED_DOWN = QT_TRANSLATE_NOOP("Reason", "You may not call {suit}: that suit was turned down.")
STUCK = QT_TRANSLATE_NOOP("Reason", "The dealer is stuck, and must call a suit.")
BLIND = QT_TRANSLATE_NOOP("Reason", "The joker is up, so the dealer must call a suit unseen.")
MUST_GO_ALONE = QT_TRANSLATE_NOOP("Reason", "Having ordered up your partner, you must go alone.")
NO_REDEAL = QT_TRANSLATE_NOOP("Reason", "The house rules allow no redeal for this hand.")
FOLLOW_SUIT = QT_TRANSLATE_NOOP("Reason", "You must follow suit with {suit}.")
IS_A_TRUMP = QT_TRANSLATE_NOOP("Reason", "{reason} The {card} is a trump now.")


def legal_moves(table: EuchreTable, hand: Cards) -> tuple[Move, ...]:
    match table.phase:
        case EuchrePhase.DEAL:
            return (Deal(),)
        case EuchrePhase.ORDER:
            assert table.turned
            order = (Order(),) if _may_make(table, hand, table.turned.suit) else ()
            redeal = (Redeal(),) if _may_redeal(table, hand) else ()
            return (*order, Pass(), *redeal, *_ways_under(table, hand))
        case EuchrePhase.CALL:
            assert table.turned
            suits = [suit for suit in SUITS if suit is not table.turned.suit]
            calls = tuple(Call(suit) for suit in suits if _may_make(table, hand, suit))
            calls += (Call(Suit.NONE),) * table.house.no_trump
            return calls if _must_call(table) else (*calls, Pass())
        case EuchrePhase.ALONE if table.ordered and ordering_means_alone(table, table.turn):
            return (Alone(),)
        case EuchrePhase.ALONE | EuchrePhase.DEFEND:
            return Alone(), Together()
        case EuchrePhase.DISCARD if table.house.discard_turned and table.turned:
            return tuple(Discard((card,)) for card in (*hand, table.turned))
        case EuchrePhase.DISCARD | EuchrePhase.MAKE_ROOM:
            return tuple(Discard((card,)) for card in hand)
        case EuchrePhase.GIVE:
            return tuple(map(Give, hand))
        case EuchrePhase.PLAY:
            assert table.trump
            return tuple(map(Play, playable(hand, table.trump, table.led)))
    return ()


def why_not(table: EuchreTable, hand: Cards, move: Move) -> IllegalMove:
    match table.phase, move:
        case EuchrePhase.DEAL, _:
            return IllegalMove(DEAL_FIRST)
        case EuchrePhase.ORDER, Order():
            assert table.turned
            dealing = table.turn == table.dealer
            return _not_held(NO_PICK_UP if dealing else NO_TRUMP_HELD, hand, table.turned.suit)
        case EuchrePhase.ORDER, Under() if not table.house.going_under:
            return IllegalMove(NO_GOING_UNDER)
        case EuchrePhase.ORDER, Under():
            return IllegalMove(THREE_LOW if table.went_under is None else ALREADY_UNDER)
        case EuchrePhase.ORDER, Redeal():
            return IllegalMove(NO_REDEAL)
        case EuchrePhase.ORDER, _:
            return IllegalMove(PICK_UP_OR_PASS if table.turn == table.dealer else ORDER_OR_PASS)
        case EuchrePhase.CALL, Call(Suit.NONE):
            return IllegalMove(NEEDS_A_SUIT)
        case EuchrePhase.CALL, Call(suit) if table.turned and suit is table.turned.suit:
            return IllegalMove(TURNED_DOWN, suit=suit)
        case EuchrePhase.CALL, Call(suit):
            return _not_held(NO_TRUMP_HELD, hand, suit)
        case EuchrePhase.CALL, Pass():
            return IllegalMove(BLIND if table.is_blind_call else STUCK)
        case EuchrePhase.CALL, _:
            return IllegalMove(CALL_A_SUIT)
        case EuchrePhase.ALONE | EuchrePhase.DEFEND, _:
            return IllegalMove(MUST_GO_ALONE if isinstance(move, Together) else ALONE_OR_NOT)
        case EuchrePhase.DISCARD, _ if not table.house.discard_turned:
            return IllegalMove(DISCARD_ONE)
        case EuchrePhase.DISCARD | EuchrePhase.MAKE_ROOM, _:
            return IllegalMove(DISCARD_ANY)
        case EuchrePhase.GIVE, _:
            return IllegalMove(GIVE_ONE)
        case EuchrePhase.PLAY, Play(card) if card not in hand:
            return IllegalMove(NOT_IN_HAND, card=card)
        case EuchrePhase.PLAY, Play(card):
            assert table.trump
            reason = IllegalMove(FOLLOW_SUIT, suit=table.led)
            # A card that is not of its printed suit is what catches people out.
            for each in (
                (card,) if card.suit is table.led else playable(hand, table.trump, table.led)
            ):
                if suit_of(each, table.trump) is not each.suit:
                    return IllegalMove(IS_A_TRUMP, reason=reason, card=each)
            return reason
    return IllegalMove(PLAY_A_CARD)


def _not_held(template: str, hand: Cards, suit: Suit) -> IllegalMove:
    reason = IllegalMove(template, suit=suit)
    if left_bower(suit) in hand:
        return IllegalMove(ONLY_THE_LEFT, reason=reason, card=left_bower(suit))
    return reason


def _must_call(table: EuchreTable) -> bool:
    return table.is_blind_call or (table.house.stick_the_dealer and table.turn == table.dealer)


def _may_make(table: EuchreTable, hand: Cards, suit: Suit) -> bool:
    rule = table.house.must_hold_suit
    if table.phase is EuchrePhase.ORDER:
        must_hold = rule == "all" or (rule == "dealer" and table.turn == table.dealer)
    else:
        must_hold = rule == "all" and not _must_call(table)
    return not must_hold or any(card.suit is suit for card in hand)


def _may_redeal(table: EuchreTable, hand: Cards) -> bool:
    high = [card.rank for card in hand if not is_low(card)]
    return table.house.ace_no_face if high == [Rank.ACE] else table.house.farmers_hand and not high


def _ways_under(table: EuchreTable, hand: Cards) -> tuple[Move, ...]:
    if not table.house.going_under or table.went_under is not None:
        return ()
    return tuple(map(Under, combinations(filter(is_low, hand), UNDER)))


def ordering_means_alone(table: EuchreTable, seat: int) -> bool:
    return table.house.canadian_loner and seat == partner_of(table.dealer)
