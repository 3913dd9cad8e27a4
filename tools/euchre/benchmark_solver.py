"""Time the open-hand solver beside a plain alpha-beta: `python -m tools.euchre.benchmark_solver`.

Each deal is a full five tricks for four players, with a random trump, maker and dealer.
"""

import argparse
import time
from collections.abc import Sequence
from random import Random

from cardtable.players.kernels import are_compiled
from cardtable.players.kernels.constants.euchre import (
    BID,
    JOKER,
    LOW_TRUMP,
    PASS,
    SEATS,
    SUIT_SIZE,
    SUITS,
    TRICKS,
    TRUMP,
)
from cardtable.players.kernels.euchre_hand import HandState
from tools.euchre.solver import OpenHandSolver

DECK = range(JOKER)
SUIT_OF = [TRUMP if card >= LOW_TRUMP else card // SUIT_SIZE for card in DECK]
POINTS = (-2, -2, -2, 1, 1, 2)  # by the makers' tricks


def random_deal(chance: Random) -> HandState:
    cards, hand = chance.sample(DECK, len(DECK)), HandState()
    hand.seat_players(0, chance.randrange(SEATS), 10, 10)
    for seat in range(SEATS):
        hand.give(seat, sum(1 << card for card in cards[seat * TRICKS : (seat + 1) * TRICKS]))
    hand.turn_up(cards[-1], 0)
    for _ in range(SEATS + chance.randrange(SEATS)):
        hand.play(PASS)
    hand.play(BID + 2 * chance.choice([suit for suit in range(SUITS) if suit != hand.suit]))
    return hand


def plain_points(hand: HandState) -> int:
    """Alpha-beta on the score, with no move ordering, equal cards, sure tricks or table."""
    hands = [[card for card in DECK if held >> card & 1] for held in hand.held]
    makers = hand.maker & 1

    def search(seat: int, trick: list[int], won: int, low: int, high: int) -> int:
        if len(trick) == SEATS:
            best = max(card for card in trick if SUIT_OF[card] in (TRUMP, SUIT_OF[trick[0]]))
            winner = (seat + trick.index(best)) % SEATS
            won += winner & 1 == makers
            if POINTS[won] == POINTS[won + len(hands[winner])]:
                return POINTS[won]
            return search(winner, [], won, low, high)
        held, making = hands[seat], seat & 1 == makers
        following = [card for card in held if trick and SUIT_OF[card] == SUIT_OF[trick[0]]]
        for card in following or held:
            hands[seat] = [each for each in held if each != card]
            points = search((seat + 1) % SEATS, [*trick, card], won, low, high)
            low, high = (max(low, points), high) if making else (low, min(high, points))
            if low >= high:
                break
        hands[seat] = held
        return low if making else high

    return search(hand.turn, [], 0, min(POINTS), max(POINTS))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.euchre.benchmark_solver", description=__doc__
    )
    parser.add_argument("--deals", type=int, default=100_000, help="for the solver")
    parser.add_argument("--plain", type=int, default=500, help="of those, for the alpha-beta")
    asked = parser.parse_args(arguments)
    chance = Random(1)
    deals = [random_deal(chance) for _ in range(asked.deals)]
    rates, answers = [], []
    for solve, some in ((OpenHandSolver().points, deals), (plain_points, deals[: asked.plain])):
        start = time.process_time()
        answers.append([solve(deal) for deal in some])
        rates.append(len(some) / max(time.process_time() - start, 1e-9))
    if answers[0][: asked.plain] != answers[1]:
        raise SystemExit("The solver and the alpha-beta disagree.")
    print(f"Solver, {'compiled' if are_compiled() else 'interpreted'}: {rates[0]:,.0f} deals/s")
    print(f"Plain alpha-beta, interpreted: {rates[1]:,.0f} deals/s")
    print(f"{rates[0] / rates[1]:,.0f} times as fast, with the same scores")


if __name__ == "__main__":
    main()
