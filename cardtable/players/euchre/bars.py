"""These are the counts that the Euchre club player needs to bid, on the scales of strength.py."""

from typing import NamedTuple

from cardtable.players.euchre.bidding import (
    is_last_hand,
    lead_of,
    opponents_need,
    place_of,
    points_needed,
)
from cardtable.rules.cards import Rank, Suit
from cardtable.rules.euchre.choices import ordering_means_alone
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.euchre.trumps import same_colour


class Bars(NamedTuple):
    """Each lists the count needed in each place, from the dealer's left round to the dealer."""

    to_order: tuple[int, ...]
    # A turn-down says that the dealer's side is short of that colour's bowers.
    to_call_next: tuple[int, ...]
    to_cross: tuple[int, ...]
    to_call_no_trump: tuple[int, ...]


# The size of the pack makes no difference that can be measured.
BY_PLAYERS = {
    4: Bars((21, 13, 22, 15), (11, 16, 14, 11), (17, 13, 14, 13), (13, 17, 17, 21)),
    3: Bars((23, 26, 20), (19, 21, 21), (21, 22, 21), (20, 24, 23)),
    2: Bars((25, 8), (8, 12), (10, 12), (8, 20)),
}
TO_GO_ALONE = (39, 40, 43, 40)
TO_GO_ALONE_IN_NO_TRUMP = (23, 25, 28, 29)
# Lower than a free choice, since the other course is to pass a good hand.
TO_ORDER_ALONE = 34
# What partner's best card adds to the count of a lone hand.
PARTNERS_BEST = 15
PARTNERS_BEST_IN_NO_TRUMP = 6
# No count is as far from nought as this.
NEVER = 1000


def bar_to_make(table: EuchreTable, seat: int, trump: Suit) -> int:
    """The turned suit is ordered, and any other called. A Canadian loner's is a lone count."""
    assert table.turned
    bars, place = BY_PLAYERS[table.house.players], place_of(table, seat)
    if trump is Suit.NONE:
        bar = bars.to_call_no_trump[place]
    elif trump is not table.turned.suit:
        is_next = same_colour(trump) is table.turned.suit
        bar = (bars.to_call_next if is_next else bars.to_cross)[place]
    elif ordering_means_alone(table, seat):
        return TO_ORDER_ALONE - PARTNERS_BEST * table.house.partners_best
    else:
        gives_away = not table.is_dealers_side(seat)
        bar = bars.to_order[place] + 4 * (gives_away and table.turned.rank is Rank.JACK)
    theirs = opponents_need(table, seat)
    if theirs == 2:
        bar += 2  # a euchre loses the game, and their making a point does not
    elif theirs == points_needed(table, seat) == 1:
        bar -= 4  # a euchre costs no more than letting them make it
    return bar


def bar_to_go_alone(table: EuchreTable, seat: int, trump: Suit) -> int:
    ours, theirs = points_needed(table, seat), opponents_need(table, seat)
    if ours <= 2:
        return NEVER
    if is_last_hand(table) and lead_of(table, seat) < -2:
        return -NEVER  # nothing less will do
    bar = (TO_GO_ALONE_IN_NO_TRUMP if trump is Suit.NONE else TO_GO_ALONE)[place_of(table, seat)]
    if theirs <= 2:
        bar -= 4 if theirs == 1 else 2  # there may be no other chance to catch up
    elif ours == 3:
        bar += 2  # the fourth point would be wasted
    gift = PARTNERS_BEST_IN_NO_TRUMP if trump is Suit.NONE else PARTNERS_BEST
    return bar - gift * table.house.partners_best
