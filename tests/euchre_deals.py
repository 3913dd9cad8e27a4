"""Deals of Euchre arranged for the family rules."""

from cardtable import new_game
from cardtable.rules.cards import read_cards, without, write_cards
from cardtable.rules.euchre.trumps import deck_of
from cardtable.rules.game import play_all

# From South, clockwise. South has four cards that could go under, and the nine of hearts is turned.
HANDS = ("JD 9S 9C TC TS", "KD QD TD QC KS", "JH KH QH AC AS", "AD 9D JC JS QS")


def arranged(moves="", *, dealer=None, scores=None, held=HANDS, **options):
    """South bids first, unless another dealer is named."""
    seats = options.get("players", 4)
    named = read_cards(" ".join([*held[:seats], "9H"]))
    deck = deck_of(benny=options.get("benny", False), pack=options.get("pack", 24))
    game = new_game(
        "euchre",
        seed=1,
        options={"first_dealer": seats - 1 if dealer is None else dealer, **options},
        deals=[write_cards(named + without(deck, named))],
        scores=scores,
    )
    return play_all(game, filter(None, ["deal", *moves.split(", ")]))


def to_the_end_of_the_hand(game):
    """Everyone makes the first legal move."""
    while game.legal_moves() and str(game.legal_moves()[0]) != "deal":
        game = game.play(game.legal_moves()[0])
    return game
