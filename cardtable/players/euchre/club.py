"""The Euchre club player counts trumps, remembers voids and minds the score."""

from collections.abc import Iterable
from threading import Event

from cardtable.players.euchre.alliances import ally_of, card_to_give_way, gives_way, is_defending
from cardtable.players.euchre.bars import bar_to_go_alone, bar_to_make
from cardtable.players.euchre.bidding import (
    bids_open,
    blind_call,
    cannot_march,
    points_needed,
    should_block,
)
from cardtable.players.euchre.claim import sure_tricks
from cardtable.players.euchre.exchanges import best_gift, discardable, way_under
from cardtable.players.euchre.memory import CardMemory
from cardtable.players.euchre.strength import (
    as_played,
    best_trumps,
    bidding_count,
    discard,
    guards_the_left,
    lone_count,
    low_to_high,
    no_trump_count,
    trumps_in,
)
from cardtable.players.euchre.sure_things import sure_card
from cardtable.rules.cards import Card, Cards, Rank, Suit, without
from cardtable.rules.euchre.choices import ordering_means_alone
from cardtable.rules.euchre.moves import Alone, Order, Pass, Redeal, Together
from cardtable.rules.euchre.public import TO_MAKE, EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import height, left_bower, playable, suit_of
from cardtable.rules.moves import Discard, Move, Play
from cardtable.rules.view import View


def choose(
    view: View[EuchreTable], seed: int, stop: Event, to_call: float = 0, to_go_alone: float = 0
) -> Move:
    """A character's style lowers the two bars by `to_call` and `to_go_alone`."""
    table = view.table
    match table.phase:
        case EuchrePhase.ORDER | EuchrePhase.CALL:
            return blind_call(view, seed) if table.is_blind_call else bid(view, to_call)
        case EuchrePhase.ALONE:
            return Alone() if goes_alone(view, to_go_alone) else Together()
        case EuchrePhase.DEFEND:
            return Alone() if defends_alone(view) else Together()
        case EuchrePhase.DISCARD | EuchrePhase.MAKE_ROOM:
            assert table.trump
            return Discard((discard(discardable(view), table.trump),))
        case EuchrePhase.GIVE:
            return best_gift(view)
    if gives_way(table, view.seat):
        return Play(card_to_give_way(view))
    return Play(sure_card(view) or card_by_rule(view))


def card_by_rule(view: View[EuchreTable]) -> Card:
    table = view.table
    assert table.trump
    # It does not take partner's trick just to be able to claim.
    is_partners = table.led and table.trick.winner(table.trump) == ally_of(table, view.seat)
    if not is_partners and (claim := sure_tricks(view)):
        return claim[0]
    return (follow if table.led else lead)(PlaySituation(view))


# The bidding goes by a point count, against a bar set by the seat and the score.


def bid(view: View[EuchreTable], eagerness: float = 0) -> Move:
    table, moves, bids = view.table, view.legal_moves(), bids_open(view)
    margins = {move: _margin(view, table, suit) for move, suit in bids.items()}
    best = max(margins, key=margins.__getitem__, default=None)
    under = way_under(view)
    if best and (margins[best] + eagerness >= 0 or Pass() not in moves):
        # The bid can still be made after changing three cards that are not trumps.
        return under if under and not trumps_in(under.cards, bids[best]) else best
    if Redeal() in moves:
        return Redeal()
    return under or (Order() if should_block(view) else Pass())


def goes_alone(view: View[EuchreTable], eagerness: float = 0) -> bool:
    table = view.table
    assert table.trump
    hand = as_played(view.hand, table, view.seat, table.trump)
    count = (
        no_trump_count(hand, table)
        if table.trump is Suit.NONE
        else lone_count(hand, table, table.trump)
    )
    bar = bar_to_go_alone(table, view.seat, table.trump)
    return count + eagerness >= bar and not cannot_march(view)


def defends_alone(view: View[EuchreTable]) -> bool:
    """Only with trumps enough to stop the march unaided, and a fair hope of three tricks."""
    table = view.table
    assert table.trump
    if table.trump is Suit.NONE:
        return False
    trumps = trumps_in(view.hand, table.trump)
    high = sum(card in trumps for card in best_trumps(table, table.trump))
    return points_needed(table, view.seat) > 2 and len(trumps) + high >= 5


def _margin(view: View[EuchreTable], table: EuchreTable, trump: Suit) -> int:
    """How far the hand is above what it needs to make this suit trump."""
    hand, bar = as_played(view.hand, table, view.seat, trump), bar_to_make(table, view.seat, trump)
    if trump is Suit.NONE:
        return no_trump_count(hand, table) - bar
    if table.phase is EuchrePhase.ORDER and ordering_means_alone(table, view.seat):
        return lone_count(hand, table, trump) - bar
    if table.house.super_euchre and best_trumps(table, trump)[0] not in hand:
        bar += 1  # no sure trick
    return bidding_count(hand, table, trump) - bar


# The play goes by rules of thumb, for leading and then for following.


class PlaySituation:
    """This is the play of a hand as the club player sizes it up before choosing a card.

    `hand`, `trumps` and `plain` (the other cards) each run from low to high. Among three, a
    defender's `partner` is the other defender.
    """

    def __init__(self, view: View[EuchreTable]) -> None:
        self._memory = memory = CardMemory(view)
        self.table = table = memory.table
        self.trump = trump = memory.trump
        self.hand = low_to_high(view.hand, trump)
        self.trumps = trumps_in(self.hand, trump)
        self.plain = without(self.hand, self.trumps)

        self.partner = ally_of(table, view.seat)
        self.alone = self.partner not in memory.others
        self.is_maker = table.maker == view.seat
        self.defending = is_defending(table, view.seat)
        self.opponents = tuple(seat for seat in memory.others if seat != self.partner)
        self.yet_to_play = tuple(seat for seat in self.opponents if seat not in table.trick.seats)
        self.partner_to_play = not self.alone and self.partner not in table.trick.seats

        self.won = sum(trick.winner(trump) in (view.seat, self.partner) for trick in table.tricks)
        self.lost = len(table.tricks) - self.won
        self.trumps_led = any(trick.led(trump) is trump for trick in table.tricks)

    @property
    def is_settled(self) -> bool:
        """No trick to come can change the score."""
        makers, defenders = (self.lost, self.won) if self.defending else (self.won, self.lost)
        return self.table.is_settled_by(makers, defenders)

    @property
    def needs_every_trick(self) -> bool:
        """To make or stop the point, or for a march that is in sight."""
        in_sight = bool(self.table.loners) or self.won >= TO_MAKE
        on_a_march = in_sight and not self.defending and not self.lost
        return on_a_march or (self.lost == 2 and self.won < TO_MAKE)

    def out(self, suit: Suit, seats: Iterable[int] | None = None) -> set[Card]:
        """The cards of a suit that these seats, or else the opponents, might hold."""
        return {
            card
            for seat in (self.opponents if seats is None else seats)
            for card in self._memory.might_hold(seat)
            if suit_of(card, self.trump) is suit
        }

    def above(self, card: Card, seats: Iterable[int] | None = None) -> int:
        """How many of those outrank this card in its suit."""
        rivals = self.out(suit_of(card, self.trump), seats)
        return sum(height(rival, self.trump) > height(card, self.trump) for rival in rivals)

    def is_boss(self, card: Card) -> bool:
        return not self.above(card)

    def may_trump(self, seat: int | None, suit: Suit) -> bool:
        """The seat has shown out of this suit, and not out of trumps."""
        if seat is None:
            return False
        return suit in self._memory.voids[seat] and bool(self.out(self.trump, (seat,)))

    def holding(self, suit: Suit) -> list[Card]:
        return [card for card in self.plain if card.suit is suit]


def lead(seen: PlaySituation) -> Card:
    if not seen.plain:
        return seen.trumps[-1]
    trump = _trump_lead(seen) if seen.trumps and not seen.defending else None
    return trump or _plain_lead(seen)


def _trump_lead(seen: PlaySituation) -> Card | None:
    """For the making side: the trump to lead, if it is time for one."""
    top, low, length = seen.trumps[-1], seen.trumps[0], len(seen.trumps)
    bosses = sum(map(seen.is_boss, seen.plain))
    if seen.needs_every_trick and seen.is_boss(top) and (seen.alone or len(seen.plain) == 1):
        return top  # with no trick to spare, there is nothing to keep it back for
    if not seen.out(seen.trump):
        # Saving the loser for last makes the defenders guess which card to keep.
        return top if not seen.lost and (seen.alone or len(seen.plain) == 1) else None
    if not seen.is_maker:
        # One round helps partner; more would draw partner's trumps along with theirs.
        if not seen.trumps_led:
            return top if seen.is_boss(top) or top.rank is Rank.JACK else low
        return top if seen.is_boss(top) and bosses == len(seen.plain) else None
    if seen.is_boss(top):
        # The last trump is the way back into the lead, unless there are winners to cash now.
        return top if length > 1 or bosses or seen.won >= 2 else None
    if length > 2 or (length == 2 and bosses and not seen.trumps_led):
        # Drive out the boss, from the top only if the next card is as good.
        return top if seen.above(top) == seen.above(seen.trumps[-2]) else low
    return None


def _plain_lead(seen: PlaySituation) -> Card:
    against_a_loner = seen.defending and bool(seen.table.loners)
    # Defenders are glad to make the maker spend a trump; makers are not glad to be trumped.
    safe = [
        card
        for card in seen.plain
        if seen.defending or not any(seen.may_trump(seat, card.suit) for seat in seen.opponents)
    ]
    cards = safe or list(seen.plain)
    bosses = [card for card in cards if seen.is_boss(card)]
    if against_a_loner and len(bosses) == 1 and not seen.table.tricks:
        # A single ace stops the march as well at the last trick, where it cannot be trumped.
        others = [card for card in cards if card.suit is not bosses[0].suit]
        return (others or bosses)[-1]
    if bosses and seen.trump is Suit.NONE:
        return max(reversed(bosses), key=lambda card: len(seen.holding(card.suit)))
    if bosses:
        # The more cards of its suit are out, the likelier everyone must follow.
        return max(reversed(bosses), key=lambda card: len(seen.out(card.suit)))
    for_partner = [card for card in cards if seen.may_trump(seen.partner, card.suit)]
    pick = max if seen.alone or against_a_loner else min
    return pick(for_partner or cards, key=lambda card: height(card, seen.trump))


def follow(seen: PlaySituation) -> Card:
    trump, trick, led = seen.trump, seen.table.trick, seen.table.led
    assert led
    cards = playable(seen.hand, trump, led)
    following = suit_of(cards[0], trump) is led
    spare = cards[0] if following or not seen.plain else _throw(seen)
    best, winners = seen.table.top, tuple(filter(seen.table.beats, cards))
    ours = trick.winner(trump) == seen.partner
    if not winners or (ours and not seen.yet_to_play):
        return spare
    if not seen.yet_to_play:
        return winners[0]
    contest = _cover if following else _trump_in
    return contest(seen, winners, best, ours=ours) or spare


def _cover(seen: PlaySituation, winners: Cards, best: Card, *, ours: bool) -> Card | None:
    """Following suit with an opponent still to play: the card to beat `best` with, if any."""

    def threats(card: Card) -> int:
        return seen.above(card, seen.yet_to_play)

    strong = min(winners, key=threats)  # the lowest of equals
    if ours:
        return strong if threats(strong) < threats(best) else None
    if seen.table.led is not seen.trump:
        return strong
    if not threats(strong):
        return winners[0] if seen.partner_to_play else strong
    # Second hand low: the left bower is not put up in front of the right.
    return None if seen.defending and winners[0] == left_bower(seen.trump) else winners[0]


def _trump_in(seen: PlaySituation, winners: Cards, best: Card, *, ours: bool) -> Card | None:
    """Void, with an opponent still to play: the trump to play, if any."""
    trumped = suit_of(best, seen.trump) is seen.trump
    if ours and (trumped or not seen.above(best, seen.yet_to_play)):
        return None
    if seen.needs_every_trick and not ours and (card := _trump_to_be_sure(seen, winners)):
        return card
    partner_may_win = ours or (seen.partner_to_play and not trumped and not seen.is_boss(best))
    if (
        seen.defending
        and guards_the_left(seen.trumps, seen.trump)
        and not seen.is_boss(winners[-1])
    ):
        # Trumping with the guard would leave the left bower to fall under the right.
        return None if partner_may_win and seen.plain else winners[-1]
    if partner_may_win and not ours and seen.plain and seen.is_boss(winners[0]):
        return None  # the boss trump takes a trick whenever it likes
    return winners[0]


def _trump_to_be_sure(seen: PlaySituation, winners: Cards) -> Card | None:
    """With no trick to spare: high for fear of an overtrump, or low with winners to follow."""
    led = seen.table.led
    assert led
    sure = [card for card in winners if not seen.above(card, seen.yet_to_play)]
    if sure and any(seen.may_trump(seat, led) for seat in seen.yet_to_play):
        return sure[0]
    rest = without(seen.hand, winners[:1])
    return winners[0] if all(map(seen.is_boss, rest)) else None


def _throw(seen: PlaySituation) -> Card:
    """The side card that is least likely to be missed."""
    if seen.is_settled:
        return seen.plain[0]

    def worth(card: Card) -> float:
        holding, above = seen.holding(card.suit), seen.above(card)
        value = height(card, seen.trump) / 10 - above / 2
        if not above and seen.out(card.suit):
            value += 10  # a winner, in a suit that may yet be led
        if len(holding) == 1 and seen.trumps:
            value -= 1  # makes a void
        if len(holding) == 2 and card == holding[0] and seen.above(holding[1]) == 1:
            value += 0.6  # guards a king
        return value

    card = min(seen.plain, key=worth)
    return seen.holding(card.suit)[0]
