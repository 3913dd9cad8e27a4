"""A bold or careful cribbage player adds a leaning, in points, to its level's value of a move."""

from collections import Counter
from threading import Event

from cardtable.players.cribbage import beginner, club
from cardtable.players.cribbage.scoring import by_starter, pegged_by, tally, true_claim
from cardtable.players.cribbage.seating import is_our_crib, points_needed, repliers
from cardtable.rules.cards import Card, Cards, without
from cardtable.rules.cribbage.counting import count_cards
from cardtable.rules.cribbage.pegging import playable
from cardtable.rules.cribbage.public import CribbagePhase, CribbageTable
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View

# The bold add these multiples of the count with the luckiest starter, of the points pegged at once,
# and of what they would peg back after a scoring reply.
LUCKY_CUT = 0.7
AT_ONCE = 2.0
COMEBACK = 6.0
# The careful take off these multiples of the other's crib, and of what the reply may peg.
CRIB_FEAR = 3.0
REPLY_FEAR = 5.0
# The expert leans by this much of an even game for each point: about half of what one is worth.
POINT = 0.012


def choose(view: View[CribbageTable], seed: int, stop: Event, *, level: str, bold: bool) -> Move:
    table = view.table
    if table.phase not in (CribbagePhase.DISCARD, CribbagePhase.PLAY):
        return true_claim(table)
    for move in view.legal_moves():
        if isinstance(move, Play) and _pegs_out(view, move.card):
            return move
    values, point = _VALUES[level](view, seed, stop)
    leaning = _boldness if bold else _caution
    return max(values, key=lambda move: round(values[move] + point * leaning(view, move), 9))


def _pegs_out(view: View[CribbageTable], card: Card) -> bool:
    return pegged_by((*view.table.pile, card)) >= points_needed(view)


# Each level gives the value of every move, and the value of one point. Its own choice comes first,
# so that it settles a tie.
Values = tuple[dict[Move, float], float]


def _beginner_values(view: View[CribbageTable], seed: int, stop: Event) -> Values:
    def value(move: Move) -> float:
        if isinstance(move, Discard):
            return count_cards(without(view.hand, move.cards), None, crib=False).total
        assert isinstance(move, Play)
        return pegged_by((*view.table.pile, move.card))

    moves = beginner.choose(view, seed, stop), *view.legal_moves()
    return {move: value(move) for move in moves}, 1


def _club_values(view: View[CribbageTable], seed: int, stop: Event) -> Values:
    table = view.table
    values: dict[Move, float] = {club.choose(view, seed, stop): 0}
    if table.phase is CribbagePhase.DISCARD:
        for thrown, value in club.discard_values(view).items():
            values[Discard(thrown)] = value
    else:
        for card in playable(view.hand, table.pile):
            values[Play(card)] = pegged_by((*table.pile, card)) + club.outlook_after(view, card)
    return values, 1


def _expert_values(view: View[CribbageTable], seed: int, stop: Event) -> Values:
    # Only a game with an expert pays for loading the kernels.
    from cardtable.players.cribbage import expert

    options = expert.options(view, seed, stop)
    chance = options[0].value
    # A point matters less in a lopsided game, and the leaning must shrink with it.
    return {each.move: each.value for each in options}, POINT * 4 * chance * (1 - chance)


_VALUES = {"beginner": _beginner_values, "club": _club_values, "expert": _expert_values}


def _boldness(view: View[CribbageTable], move: Move) -> float:
    if isinstance(move, Discard):
        kept = tally(card.rank for card in without(view.hand, move.cards))
        return LUCKY_CUT * max(by_starter(kept).values())
    assert isinstance(move, Play)
    pile = (*view.table.pile, move.card)
    rest, waiting = without(view.hand, (move.card,)), repliers(view)
    leaning = AT_ONCE * pegged_by(pile)
    # A trap cannot be sprung if a third seat plays before the turn comes back.
    if len(waiting) < 2:
        seat = waiting[0] if waiting else view.table.variant.left_of(view.seat)
        leaning += COMEBACK * _comeback(pile, rest, club.could_be_held(view, seat))
    return leaning


def _comeback(pile: Cards, hand: Cards, unseen: Cards) -> float:
    """What the hand would peg back if the reply scored, weighed by how common each reply is."""
    copies = Counter(card.rank for card in unseen)
    total = 0
    for reply in {card.rank: card for card in playable(unseen, pile)}.values():
        if pegged_by(after := (*pile, reply)):
            answers = [pegged_by((*after, card)) for card in playable(hand, after)]
            total += copies[reply.rank] * max(answers, default=0)
    return total / len(unseen) if total else 0


def _caution(view: View[CribbageTable], move: Move) -> float:
    if isinstance(move, Play):
        return REPLY_FEAR * club.outlook_after(view, move.card)
    assert isinstance(move, Discard)
    if is_our_crib(view):
        return 0
    return -CRIB_FEAR * club.crib_value(move.cards, view.table.variant, own_crib=False)
