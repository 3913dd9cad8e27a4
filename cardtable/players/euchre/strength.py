"""These functions size up a Euchre hand. In their counts, ten is worth about one point."""

from collections import Counter

from cardtable.rules.cards import JOKER, Card, Cards, Rank, Suit, without
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import ALL_RANKS, height, left_bower, power, same_colour, suit_of


def trumps_in(hand: Cards, trump: Suit) -> Cards:
    return tuple(card for card in hand if suit_of(card, trump) is trump)


def low_to_high(hand: Cards, trump: Suit) -> Cards:
    return tuple(sorted(hand, key=lambda card: (power(card, trump, trump), card)))


def guards_the_left(trumps: Cards, trump: Suit) -> bool:
    """Whether the trumps are the left bower and just one below it."""
    return len(trumps) == 2 and low_to_high(trumps, trump)[1] == left_bower(trump)


def best_trumps(table: EuchreTable, trump: Suit) -> Cards:
    """The three highest."""
    top = (Card(Rank.JACK, trump), left_bower(trump), Card(Rank.ACE, trump))
    return (JOKER, *top[:2]) if table.house.benny else top


def discard(hand: Cards, trump: Suit) -> Card:
    """A singleton, to make a void for trumping; otherwise the lowest card. Aces and trumps stay."""
    plain = without(hand, trumps_in(hand, trump))
    lengths = Counter(card.suit for card in plain)

    def worth(card: Card) -> tuple[bool, bool, int, Card]:
        leaves_some = lengths[card.suit] > 1 and trump is not Suit.NONE
        return card.rank is Rank.ACE, leaves_some, height(card, trump), card

    return min(plain or hand, key=worth)


def with_turned_card(hand: Cards, table: EuchreTable, seat: int) -> Cards:
    """A hand that has made no discard, and the turned card if that would come to this seat."""
    gets_it = seat == table.dealer and (table.ordered or table.phase is EuchrePhase.ORDER)
    return (*hand, table.turned) if gets_it and table.turned else hand


def as_played(hand: Cards, table: EuchreTable, seat: int, trump: Suit) -> Cards:
    """The five cards that this seat would play with, before any discard has been made."""
    six = with_turned_card(hand, table, seat)
    if six == hand:
        return hand
    return without(six, (discard(six if table.house.discard_turned else hand, trump),))


def bidding_count(hand: Cards, table: EuchreTable, trump: Suit) -> int:
    """How much better the hand does with this trump than if it passes."""
    trumps = trumps_in(hand, trump)
    count = 5 * len(trumps) + 3 * (len(trumps) >= 3) + 2 * _voids(hand, trump)
    count += (5 if table.house.benny else 8) * (Card(Rank.JACK, trump) in hand)
    count += 2 * (left_bower(trump) in hand)
    # The suit of trump's colour is a card short, so its ace is trumped more often.
    count += sum(1 if suit is same_colour(trump) else 2 for suit in _aces(hand, table, trump))
    # A jack may be a bower against someone else's call, so it is worth something after a pass.
    return count - 3 * sum(card.rank is Rank.JACK for card in hand)


def lone_count(hand: Cards, table: EuchreTable, trump: Suit) -> int:
    """How likely the hand is to take five tricks without help."""
    trumps = trumps_in(hand, trump)
    plain = without(hand, trumps)
    count = 4 * len(trumps) + 4 * (len(trumps) >= 3) + 5 * _voids(hand, trump)
    extras = zip(best_trumps(table, trump), (8, 3, 2), strict=True)
    count += sum(extra for card, extra in extras if card in hand)
    aces = _aces(hand, table, trump)
    for suit in {card.suit for card in plain}:
        ranks = [card.rank for card in plain if card.suit is suit]
        if suit in aces:
            # A long suit's third card is still a loser, for all the voids it makes.
            count += 7 + 3 * (Rank.ACE in ranks and Rank.KING in ranks) - 10 * (len(ranks) > 2)
        elif Rank.KING in ranks:
            count += 4
    return count


def no_trump_count(hand: Cards, table: EuchreTable) -> int:
    """For a call and for going alone: top cards, the next best, and any others behind a top one."""
    count = 0
    for suit in {card.suit for card in hand}:
        out = without(tuple(Card(rank, suit) for rank in ALL_RANKS), (*hand, *table.shown))
        heights = [height(card, None) for card in out if card != table.turned]
        above = [sum(each > height(c, None) for each in heights) for c in hand if c.suit is suit]
        count += sum(7 if not n else 4 if 0 in above else 2 if n == 1 else 0 for n in above)
    return count


def _voids(hand: Cards, trump: Suit) -> int:
    """They count only with a trump to spare."""
    if len(trumps_in(hand, trump)) < 2:
        return 0
    return 4 - len({suit_of(card, trump) for card in hand})


def _aces(hand: Cards, table: EuchreTable, trump: Suit) -> list[Suit]:
    """The side suits whose top card is held: the king, if the ace was turned down."""
    return [
        card.suit
        for card in hand
        if card.suit is not trump
        and card.rank is (Rank.KING if table.turned == Card(Rank.ACE, card.suit) else Rank.ACE)
    ]
