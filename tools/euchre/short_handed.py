"""Count how hands end with two and three players: `python -m tools.euchre.short_handed`.

The club player's rules of thumb play every seat. The counts give the chances of winning.
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from random import Random

from cardtable.players.euchre.outlook import TABLE
from cardtable.players.euchre.variant_encoding import bits, new_hand, rules_of_thumb
from cardtable.players.euchre.variant_playouts import gains_of
from cardtable.players.kernels.euchre_variant_hand import VariantHand
from cardtable.rules.cards import without
from cardtable.rules.euchre.house import DEFAULTS, HouseRules
from cardtable.rules.euchre.public import TRICKS, EuchreTable

DEALS = 2000
SEED = 2


def tally(house: HouseRules, deals: int) -> Counter[tuple[int, ...]]:
    """The hands in which each seat scored so many points, with the dealer first."""
    chance, hand, ended = Random(SEED), VariantHand(), Counter[int]()
    for turned in house.deck:
        table = EuchreTable(house, 0, 0, (0,) * house.players, turned=turned)
        start, policy, rest = new_hand(table), rules_of_thumb(table), without(house.deck, (turned,))
        for _ in range(deals):
            cards = chance.sample(rest, house.players * TRICKS)
            hand.copy(start)
            for seat in range(house.players):
                hand.give(seat, bits(cards[seat :: house.players]))
            policy.play_out(hand)
            ended[hand.ending()] += 1
    return Counter(gains_of(house, ending) for ending in ended.elements())


def lines(deals: int) -> Iterator[str]:
    yield "# Made by tools.euchre.short_handed."
    yield "# players, stick_the_dealer; hands; the points scored by each seat, from the dealer."
    for players, stick in product((2, 3), (0, 1)):
        house = HouseRules.of(DEFAULTS | {"players": players, "stick_the_dealer": stick})
        for gains, hands in sorted(tally(house, deals).items()):
            yield " ".join(map(str, (players, stick, hands, *gains)))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.euchre.short_handed", description=__doc__
    )
    parser.add_argument(
        "--deals", type=int, default=DEALS, help="for each turned card and set of rules"
    )
    table = "\n".join(lines(parser.parse_args(arguments).deals))
    TABLE.write_text(table + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
