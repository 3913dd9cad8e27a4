"""Fixed deals of cribbage."""

from cardtable import new_game
from cardtable.rules.cards import DECK, Rank, read_cards, without, write_cards
from cardtable.rules.game import play_all

PONE, DEALER = 0, 1


def dealt(pone, dealer="", starter="", *, scores=(0, 0), **options):
    """Six cards each, seat 1 dealing. Cards not named are the highest left over, but no jacks."""
    named = [read_cards(cards) for cards in (pone, dealer, starter)]
    spare = [card for card in without(DECK, sum(named, ())) if card.rank is not Rank.JACK]
    deal = []
    for cards, size in zip(named, (6, 6, 1), strict=True):
        deal += [*cards, *(spare.pop() for _ in range(size - len(cards)))]
    options = {"first_dealer": DEALER, **options}
    game = new_game("cribbage", seed=1, options=options, deals=[write_cards(deal)], scores=scores)
    return game.play("deal")


def kept(pone, dealer="", starter="", **options):
    """At the first lead. Each has kept the first four cards named."""
    game = dealt(pone, dealer, starter, **options)
    cards = read_cards(game.deals[0])
    return play_all(game, [f"discard {write_cards(cards[n : n + 2])}" for n in (4, 10)])


def played(game, cards):
    return play_all(game, [f"play {card}" for card in cards.split()])


VARIANTS = {
    "five-card": {"five_card": True, "target": 61},
    "three": {"players": 3},
    "four": {"players": 4},
}


def dealt_five(*hands, starter="", scores=None, **options):
    """Five cards for each hand given, the last dealing. Cards not named are as in `dealt`."""
    named = [read_cards(cards) for cards in (*hands, *[""] * (len(hands) == 3), starter)]
    spare = [card for card in without(DECK, sum(named, ())) if card.rank is not Rank.JACK]
    deal = []
    for place, cards in enumerate(named):
        size = 5 if place < len(hands) else 1
        deal += [*cards, *(spare.pop() for _ in range(size - len(cards)))]
    seating = {"players": len(hands), "five_card": len(hands) == 2, "first_dealer": len(hands) - 1}
    options, deals = seating | options, [write_cards(deal)]
    return new_game("cribbage", seed=1, options=options, deals=deals, scores=scores).play("deal")


def kept_of_five(*hands, **options):
    """At the first lead. Each has kept the cards named first."""
    game = dealt_five(*hands, **options)
    cards, thrown = read_cards(game.deals[0]), 4 // len(hands)
    ends = range(5, 5 * len(hands) + 1, 5)
    return play_all(game, [f"discard {write_cards(cards[end - thrown : end])}" for end in ends])
