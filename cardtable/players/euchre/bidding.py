"""These functions read the state of the bidding, for every level of Euchre player."""

from random import Random

from cardtable.players.euchre.strength import best_trumps, trumps_in
from cardtable.rules.cards import Cards, Rank, Suit
from cardtable.rules.euchre.moves import Call, Order
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import power
from cardtable.rules.moves import Move
from cardtable.rules.view import View

# What a side is taken to need while the end of a league round is still out of reach.
OUT_OF_REACH = 10


def bids_open(view: View[EuchreTable]) -> dict[Move, Suit]:
    """Each legal bid, and the suit it makes trump."""
    turned, moves = view.table.turned, view.legal_moves()
    assert turned
    if Order() in moves:
        return {Order(): turned.suit}
    return {move: move.suit for move in moves if isinstance(move, Call)}


def place_of(table: EuchreTable, seat: int) -> int:
    """0 on the dealer's left, and so on round to the dealer."""
    return (seat - table.dealer - 1) % table.house.players


def points_needed(table: EuchreTable, seat: int) -> int:
    """To win the game with this hand."""
    house = table.house
    if house.hands and not is_last_hand(table):
        return OUT_OF_REACH
    to_target = 1 if house.hands else house.target - table.scores[table.side_of(seat)]
    return max(to_target, 1 - lead_of(table, seat))


def opponents_need(table: EuchreTable, seat: int) -> int:
    """The fewest points that any other side needs."""
    others = (each for each, side in enumerate(table.house.sides) if side != table.side_of(seat))
    return min(points_needed(table, other) for other in others)


def is_last_hand(table: EuchreTable) -> bool:
    """Of a league round."""
    return table.hands_scored + 1 == table.house.hands


def lead_of(table: EuchreTable, seat: int) -> int:
    """Over the best of the other sides."""
    scores = list(table.scores)
    return scores.pop(table.side_of(seat)) - max(scores)


def seeded_random(view: View[EuchreTable], seed: int) -> Random:
    """Chance for choices that skill does not settle. A text seed is the same in every process."""
    return Random(f"{seed:x} {view.seat} {sorted(view.hand)} {view.table.scores}")


def blind_call(view: View[EuchreTable], seed: int) -> Move:
    moves = view.legal_moves()
    return moves[int(seeded_random(view, seed).random() * len(moves))]


def should_block(view: View[EuchreTable]) -> bool:
    """Whether to order up, expecting a euchre, so that the dealer cannot win with a loner."""
    table = view.table
    assert table.turned
    if Order() not in view.legal_moves() or not table.house.has_partners:
        return False
    if place_of(table, view.seat) != 0 or points_needed(table, view.seat) != 1:
        return False
    # Under super euchre the sacrifice could cost the very four points it is meant to save.
    if table.house.super_euchre or _stops_a_loner(view.hand, table, table.turned.suit):
        return False
    if table.house.hands:
        return lead_of(table, view.seat) in (3, 4)  # enough to survive a euchre, but not a loner
    theirs = points_needed(table, table.dealer)
    return theirs == 3 or (theirs == 4 and table.turned.rank is Rank.JACK)


def cannot_march(view: View[EuchreTable]) -> bool:
    """Whether a maker who went alone would have no trump to beat the one that it ordered up."""
    table = view.table
    trump, turned = table.trump, table.turned
    if table.phase is not EuchrePhase.ALONE or not table.ordered:
        return False
    assert trump and turned
    if table.is_dealers_side(view.seat):
        return False
    cards = table.house.deck if table.house.partners_best else view.hand
    return all(power(card, trump, trump) <= power(turned, trump, trump) for card in cards)


def _stops_a_loner(hand: Cards, table: EuchreTable, trump: Suit) -> bool:
    """The best trump, or a lower one with a guard for each above it."""
    length = len(trumps_in(hand, trump))
    return any(card in hand for card in best_trumps(table, trump)[:length])
