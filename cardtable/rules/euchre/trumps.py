"""How cards rank once trump is made."""

from functools import cache

from cardtable.rules.cards import DECK, JOKER, SUITS, Card, Cards, Rank, Suit

# High to low, in any suit but trump.
RANKS = (Rank.ACE, Rank.KING, Rank.QUEEN, Rank.JACK, Rank.TEN, Rank.NINE)
_PLAIN_DECK = tuple(card for card in DECK if card.rank in RANKS)


def deck_of(*, benny: bool) -> Cards:
    return (*_PLAIN_DECK, JOKER) if benny else _PLAIN_DECK


def same_colour(suit: Suit) -> Suit:
    """The other suit of that colour: "next"."""
    return SUITS[3 - SUITS.index(suit)]


def left_bower(trump: Suit) -> Card:
    return Card(Rank.JACK, same_colour(trump))


@cache
def suit_of(card: Card, trump: Suit) -> Suit:
    """The suit that the card belongs to in play."""
    return trump if card == JOKER or card == left_bower(trump) else card.suit


def height(card: Card, trump: Suit | None) -> int:
    """Its standing within its suit: 0 for a nine, 5 for an ace, 6 and 7 for bowers, 8 the joker."""
    if card == JOKER:
        return 8
    if trump and card.rank is Rank.JACK and suit_of(card, trump) is trump:
        return 7 if card.suit is trump else 6
    return 5 - RANKS.index(card.rank)


@cache
def power(card: Card, trump: Suit, led: Suit) -> int:
    """The card with the most wins the trick."""
    suit = suit_of(card, trump)
    return height(card, trump) + (20 if suit is trump else 10 if suit is led else 0)


def playable(hand: Cards, trump: Suit, led: Suit | None) -> Cards:
    return tuple(card for card in hand if suit_of(card, trump) is led) or hand


def in_order(hand: Cards, trump: Suit | None) -> Cards:
    """As a player holds them: trumps first, colours alternating, high to low."""
    suits = [Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS]
    first = suits.index(trump) if trump else 0
    suits = [Suit.NONE, *suits[first:], *suits[:first]]

    def place(card: Card) -> tuple[int, int]:
        return suits.index(suit_of(card, trump) if trump else card.suit), -height(card, trump)

    return tuple(sorted(hand, key=place))
