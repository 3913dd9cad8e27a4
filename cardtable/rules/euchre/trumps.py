"""How cards rank once trump is made."""

from functools import cache

from cardtable.rules.cards import DECK, JOKER, SUITS, Bower, Card, Cards, Rank, Suit

# High to low, in any suit but trump.
ALL_RANKS = (
    Rank.ACE,
    Rank.KING,
    Rank.QUEEN,
    Rank.JACK,
    Rank.TEN,
    Rank.NINE,
    Rank.EIGHT,
    Rank.SEVEN,
)
RANKS = ALL_RANKS[:6]  # of the usual pack
ACE_HEIGHT = 5  # only the bowers and the joker stand above it


@cache
def deck_of(*, benny: bool, pack: int = 24) -> Cards:
    plain = tuple(card for card in DECK if card.rank in ALL_RANKS[: pack // len(SUITS)])
    return (*plain, JOKER) if benny else plain


def is_low(card: Card) -> bool:
    """Whether it is a ten or lower."""
    return Rank.ACE < card.rank <= Rank.TEN


def same_colour(suit: Suit) -> Suit:
    """The other suit of that colour: "next"."""
    return SUITS[3 - SUITS.index(suit)]


def left_bower(trump: Suit) -> Card:
    return Card(Rank.JACK, same_colour(trump))


@cache
def suit_of(card: Card, trump: Suit) -> Suit:
    """The suit that the card belongs to in play. With no trump, that is its own."""
    if trump is Suit.NONE:
        return card.suit
    return trump if card == JOKER or card == left_bower(trump) else card.suit


def named(card: Card, trump: Suit | None) -> Card | Bower:
    """The card as it is spoken of with this trump."""
    is_bower = trump and card.rank is Rank.JACK and suit_of(card, trump) is trump
    return Bower(card, card.suit is trump) if is_bower else card


def height(card: Card, trump: Suit | None) -> int:
    """Its standing within its suit: 0 for a nine, 5 for an ace, 6 and 7 for bowers, 8 the joker.

    An eight and a seven are below 0.
    """
    if card == JOKER:
        return 8
    if trump and card.rank is Rank.JACK and suit_of(card, trump) is trump:
        return 7 if card.suit is trump else 6
    return ACE_HEIGHT - ALL_RANKS.index(card.rank)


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
    first = suits.index(trump) if trump in suits else 0
    suits = [Suit.NONE, *suits[first:], *suits[:first]]

    def place(card: Card) -> tuple[int, int]:
        return suits.index(suit_of(card, trump) if trump else card.suit), -height(card, trump)

    return tuple(sorted(hand, key=place))
