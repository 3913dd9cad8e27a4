"""Euchre's drill sets bids that are worth a thought."""

from collections.abc import Iterator
from random import Random

from cardtable.coach.practice.drill import Drill, club_move
from cardtable.players.euchre.bidding import bids_open
from cardtable.rules.euchre.moves import Pass
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.euchre.trumps import suit_of
from cardtable.rules.game import Game
from cardtable.rules.ruleset import Options
from cardtable.rules.view import View

# Any seat may make any suit, so that no answer hangs on a house rule that the solver may not play.
PLAIN_EUCHRE: Options = {"must_hold_suit": "none", "stick_the_dealer": True}
# This share of the bidding drill's hands come after the card has been turned down.
_SECOND_ROUND = 0.3
# With fewer trumps than this, nobody is tempted to bid.
_TEMPTING = 2
# Some kinds of hand hardly ever come to some seats, so after so many deals another is sought.
_PATIENCE = 25


def _bids(deals: Iterator[Game], random: Random) -> Iterator[Game]:
    """Seat 0's turns to speak, with a hand that is worth a thought.

    Most hands are passes, so a coin decides whether to seek one that a club player would bid.
    """
    for tried, dealt in enumerate(deals):
        if tried % _PATIENCE == 0:
            seeks_a_bid, passes = random.random() < 1 / 2, int(random.random() < _SECOND_ROUND)
        game = _at_the_bid(dealt, passes)
        if game and _most_trumps(game.view(0)) >= _TEMPTING and _would_bid(game) == seeks_a_bid:
            yield game


def _at_the_bid(game: Game, passes: int) -> Game | None:
    """Seat 0's turn after it has passed so many times. None if a club player would bid first."""
    while game.to_move or passes:
        if _would_bid(game):
            return None
        game, passes = game.play(Pass()), passes - (game.to_move == 0)
    return game


def _would_bid(game: Game) -> bool:
    return club_move(game) != Pass()


def _most_trumps(view: View[EuchreTable]) -> int:
    suits = bids_open(view).values()
    return max(sum(suit_of(card, suit) is suit for card in view.hand) for suit in suits)


EUCHRE_DRILL = Drill(
    tuple({**PLAIN_EUCHRE, "first_dealer": seat} for seat in range(4)), _bids, is_bidding=True
)
