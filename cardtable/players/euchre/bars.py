"""These are the counts that the Euchre club player needs to bid, on the scales of strength.py."""

from typing import NamedTuple

from cardtable.rules.euchre.house import HouseRules


class Bars(NamedTuple):
    """Each lists the count needed in each place, from the dealer's left round to the dealer."""

    to_order: tuple[int, ...]
    # A turn-down says that the dealer's side is short of that colour's bowers.
    to_call_next: tuple[int, ...]
    to_cross: tuple[int, ...]
    to_call_no_trump: tuple[int, ...]


_BY_PLAYERS = {
    4: Bars((21, 13, 22, 15), (11, 16, 14, 11), (17, 13, 14, 13), (17, 20, 20, 20)),
    3: Bars((24, 24, 21), (20, 20, 20), (21, 21, 21), (20, 24, 24)),
    2: Bars((18, 13), (12, 13), (13, 13), (15, 20)),
}
TO_GO_ALONE = (39, 40, 43, 40)
TO_GO_ALONE_IN_NO_TRUMP = (28, 33, 33, 33)
# Lower than a free choice, since the other course is to pass a good hand.
TO_ORDER_ALONE = 34
# What partner's best card adds to the count of a lone hand.
PARTNERS_BEST = 8
# A bigger pack leaves more of the best cards undealt, so the same count is worth more.
_EASIER_BY_PACK = {24: 0, 28: 1, 32: 1}


def bars_for(house: HouseRules) -> Bars:
    easier = _EASIER_BY_PACK[house.pack]
    return Bars(*(tuple(bar - easier for bar in bars) for bars in _BY_PLAYERS[house.players]))
