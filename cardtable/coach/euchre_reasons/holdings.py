"""This module sizes up a hand as a bidder would: its trumps, its aces and its seat."""

from cardtable.coach.reasons import Reason
from cardtable.players.euchre.strength import low_to_high, trumps_in, with_turned_card
from cardtable.players.options import Option
from cardtable.rules.cards import JOKER, Cards, Rank, Suit, without
from cardtable.rules.euchre.moves import Call
from cardtable.rules.euchre.public import TRICKS, EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import ACE_HEIGHT, height, named, same_colour
from cardtable.rules.reasons import QT_TRANSLATE_NOOP
from cardtable.rules.view import View

# Translations may use these only as what somebody has.
NO_TRUMPS = QT_TRANSLATE_NOOP("Reason", "no trumps")
ONE_TRUMP = QT_TRANSLATE_NOOP("Reason", "one trump (the {card})")
TWO_TRUMPS = QT_TRANSLATE_NOOP("Reason", "two trumps")
THREE_TRUMPS = QT_TRANSLATE_NOOP("Reason", "three trumps")
FOUR_TRUMPS = QT_TRANSLATE_NOOP("Reason", "four trumps")
FIVE_TRUMPS = QT_TRANSLATE_NOOP("Reason", "five trumps")
NO_BOWER = QT_TRANSLATE_NOOP("Reason", "{trumps} without a bower")
BOTH_BOWERS = QT_TRANSLATE_NOOP("Reason", "{trumps} including both bowers")
ONLY_BOWERS = QT_TRANSLATE_NOOP("Reason", "both bowers and no other trump")
HEADED_BY = QT_TRANSLATE_NOOP("Reason", "{trumps} including the {cards}")
NO_ACE = QT_TRANSLATE_NOOP("Reason", "no ace")
ONE_ACE = QT_TRANSLATE_NOOP("Reason", "one ace")
TWO_ACES = QT_TRANSLATE_NOOP("Reason", "two aces")
THREE_ACES = QT_TRANSLATE_NOOP("Reason", "three aces")
FOUR_ACES = QT_TRANSLATE_NOOP("Reason", "four aces")
WITH_ACES = QT_TRANSLATE_NOOP("Reason", "{trumps}, and {aces} outside")

_TRUMPS = (TWO_TRUMPS, THREE_TRUMPS, FOUR_TRUMPS, FIVE_TRUMPS)
_ACES = (NO_ACE, ONE_ACE, TWO_ACES, THREE_ACES, FOUR_ACES)
# These shares of the play-outs are where a teacher's words change.
HOPELESS = 0.65
SOUND = 0.35
WORTH_A_WORD = 0.1


def bidding_hand(view: View[EuchreTable]) -> Cards:
    return with_turned_card(view.hand, view.table, view.seat)


def bowers_in(hand: Cards, suit: Suit) -> Cards:
    """The trumps above the ace, highest first."""
    return tuple(c for c in low_to_high(hand, suit)[::-1] if height(c, suit) > ACE_HEIGHT)


def aces_in(hand: Cards, suit: Suit) -> int:
    """Outside trumps, and no more than there is room for beside those."""
    trumps = trumps_in(hand, suit)
    aces = sum(card.rank is Rank.ACE for card in without(hand, trumps))
    return max(0, min(aces, TRICKS - len(trumps)))


def holding(hand: Cards, suit: Suit) -> Reason:
    aces = aces_in(hand, suit)
    if suit is Suit.NONE:
        return Reason(_ACES[aces])
    trumps = _trumps(hand, suit)
    return Reason(WITH_ACES, trumps=trumps, aces=Reason(_ACES[aces])) if aces else trumps


def _trumps(hand: Cards, suit: Suit) -> Reason:
    trumps, bowers = trumps_in(hand, suit), bowers_in(hand, suit)
    if len(trumps) < 2:
        return Reason(ONE_TRUMP, card=named(trumps[0], suit)) if trumps else Reason(NO_TRUMPS)
    count = Reason(_TRUMPS[min(TRICKS, len(trumps)) - 2])
    if len(bowers) == 2 and JOKER not in bowers:
        return Reason(BOTH_BOWERS, trumps=count) if trumps[2:] else Reason(ONLY_BOWERS)
    if bowers:
        return Reason(HEADED_BY, trumps=count, cards=tuple(named(card, suit) for card in bowers))
    return Reason(NO_BOWER, trumps=count)


def suit_made(view: View[EuchreTable], option: Option) -> Suit:
    assert view.table.turned
    return option.move.suit if isinstance(option.move, Call) else view.table.turned.suit


def details_of(view: View[EuchreTable], bid: Option) -> dict[str, object]:
    suit, turned = suit_made(view, bid), view.table.turned
    assert turned
    return {
        "suit": suit,
        "turned": turned.suit,
        "card": named(turned, turned.suit),
        "holding": holding(bidding_hand(view), suit),
    }


def colour_rule(view: View[EuchreTable], suit: Suit) -> tuple[bool, bool] | None:
    """Whether this seat is against the dealer, and the suit is next, where that tells anything."""
    table = view.table
    assert table.turned
    if table.phase is not EuchrePhase.CALL or view.seat == table.dealer or suit is Suit.NONE:
        return None
    is_against = not table.is_dealers_side(view.seat)
    return is_against, suit is same_colour(table.turned.suit)


def length_and_height(hand: Cards, suit: Suit) -> tuple[int, int]:
    """A bower counts as half a trump more."""
    trumps = trumps_in(hand, suit)
    length = 2 * len(trumps) + len(bowers_in(hand, suit))
    return length, sum(height(card, suit) for card in trumps)
