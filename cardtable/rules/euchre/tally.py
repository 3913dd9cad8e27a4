"""What a game of Euchre adds to one seat's statistics."""

from collections import defaultdict
from collections.abc import Sequence

from cardtable.rules.cards import JOKER, Card, Cards, Rank
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import Bid, Call, HandEnded, Order, Outcome, Pass
from cardtable.rules.euchre.public import TRICKS
from cardtable.rules.euchre.trumps import left_bower
from cardtable.rules.events import CardMoved, Events, Pile, Shuffled


def bidding_tallies(bidding_round: int, place: int) -> tuple[str, str]:
    """The names of the calls made and the turns to bid, so many seats left of the dealer."""
    return f"call_{bidding_round}_{place}", f"turn_{bidding_round}_{place}"


def tally_euchre(events: Events, seat: int, house: HouseRules) -> dict[str, float]:
    tally: dict[str, float] = defaultdict(int)
    hand: list[Card] = []
    turned, place, bidding_round = None, 0, 1
    for event in events:
        match event:
            case Shuffled():
                hand, turned = [], None
            case CardMoved(card, Pile.DECK, Pile.HAND) if (
                card and event.seat == seat and not turned
            ):
                hand.append(card)
            case CardMoved(card, Pile.DECK, Pile.TURNED, dealer):
                turned, place, bidding_round = card, (seat - dealer) % house.players, 1
            case CardMoved(_, Pile.TURNED, Pile.OUT):
                bidding_round = 2
            # A dealer who turns up the joker names trump blind, which is no bid.
            case Bid(move=Pass() | Order() | Call()) if event.seat == seat and turned != JOKER:
                calls, turns = bidding_tallies(bidding_round, place)
                tally[turns] += 1
                tally[calls] += not isinstance(event.move, Pass)
            case HandEnded() if turned:
                _add_bowers(tally, hand, turned, house.deck)
                _add_hand(tally, event, seat, house.sides)
    return tally


def _add_bowers(tally: dict[str, float], hand: list[Card], turned: Card, deck: Cards) -> None:
    """Those of the turned suit, since trump itself is chosen for the bowers held."""
    if turned.rank is not Rank.JOKER:
        bowers = {Card(Rank.JACK, turned.suit), left_bower(turned.suit)} - {turned}
        tally["bowers"] += len(bowers.intersection(hand))
        tally["bowers_by_chance"] += TRICKS * len(bowers) / (len(deck) - 1)


def _add_hand(tally: dict[str, float], line: HandEnded, seat: int, sides: Sequence[int]) -> None:
    if line.maker is None:
        return
    euchred, marched = line.outcome is Outcome.EUCHRED, line.outcome is Outcome.MARCH
    if line.maker == seat:
        tally["calls"] += 1
        tally["euchred" if euchred else "made"] += 1
        if line.loners:
            tally["loners"] += 1
            tally["loners_made"] += marched
    if sides[line.maker] == sides[seat]:
        tally["marches"] += marched
    else:
        tally["defences"] += 1
        tally["euchres"] += euchred
        if line.loners:
            tally["loners_faced"] += 1
            tally["loners_stopped"] += not marched
