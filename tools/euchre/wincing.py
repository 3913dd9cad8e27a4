"""Count the cards, at the fourth trick, that are never better than the other and sometimes worse.

`python -m tools.euchre.wincing` checks each choice against every layout that the cards seen allow,
played out face up. Club players, beginners and a few random moves lead to the positions.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from random import Random
from threading import Event

from tqdm import tqdm

from cardtable import computer_player, new_game
from cardtable.coach.advice import consider
from cardtable.players.euchre.outlook import chances
from cardtable.rules.cards import SUITS, Card, Cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.public import EuchrePhase, EuchreTable
from cardtable.rules.euchre.trumps import power, suit_of
from cardtable.rules.game import Game, is_between_deals
from cardtable.rules.moves import Move, Play
from cardtable.rules.view import View
from tools.euchre.layout_check import LayoutCheck
from tools.stress.mixes import random_options

MIXED = "mixed"
STRAYS = 0.05
CHOOSERS: dict[str, Callable[[View[EuchreTable]], Move]] = {
    "beginner": computer_player("euchre", "beginner").choose,
    "club": computer_player("euchre", "club").choose,
    "expert": computer_player("euchre", "expert").choose,
    "hint": lambda view: consider(view, Event())[0].move,
}


def hands(preset: str, seed: int) -> Iterator[list[Game]]:
    """For each hand that is played, of game after game: its choices at the fourth trick."""
    chance = Random(seed)
    while True:
        options = random_options("euchre", chance) if preset == MIXED else PRESETS[preset]
        game, found = new_game("euchre", seed=seed, options=options), []
        levels = chance.choices(("club", "beginner"), (3, 1), k=4)
        seed += 1
        while (seat := game.to_move) is not None:
            moves = game.legal_moves()
            move, is_card = chance.choice(moves), isinstance(moves[0], Play)
            if len(moves) > 1:
                view = game.view(seat)
                if is_card and len(view.hand) == 2:
                    found.append(game)
                elif chance.random() > STRAYS:
                    move = CHOOSERS[levels[seat]](view)
            game = game.play(move)
            if is_card and is_between_deals(game):
                yield found
                found = []


def possible_hands(view: View[EuchreTable], seat: int) -> Iterator[Cards]:
    """The two cards that another seat may have begun the fourth trick with."""
    table, house = view.table, view.table.house
    trump, turned, maker = table.trump, table.turned, table.maker
    assert trump and turned
    tricks = [trick for trick in (*table.tricks, table.trick) if seat in trick.seats]
    played = [trick.cards[trick.seats.index(seat)] for trick in tricks]
    leads = [suit_of(trick.cards[0], trump) for trick in tricks]
    voids = {led for led, card in zip(leads, played, strict=True) if suit_of(card, trump) != led}
    cards = sorted(set(house.deck) - set(view.seen_this_deal()))
    picked_up = seat == table.dealer and table.dealer_picks_up
    exchanged = house.partners_best and seat in table.loners[:1]
    given = exchanged and table.dealer_picks_up and table.sits_out(table.dealer)
    if (picked_up or given) and all(turned not in t.cards for t in (*table.tricks, table.trick)):
        cards.append(turned)
    cards = [card for card in cards if suit_of(card, trump) not in voids]
    keeps_turned = picked_up and not house.discard_turned and not exchanged
    is_stuck = seat == table.dealer and house.stick_the_dealer
    held_the_suit = seat == maker and house.must_hold_suit == "all" and trump in SUITS
    held_the_suit &= not (picked_up or exchanged or is_stuck)
    for rest in combinations(cards, 5 - len(played)):
        five = (*played, *rest)
        if keeps_turned and turned not in five:
            continue
        if not held_the_suit or any(card.suit is trump for card in five):
            yield five[3:]


def results(view: View[EuchreTable]) -> set[tuple[int, int]]:
    """Each pair that can occur, of the makers' further tricks after the first card and second."""
    table, deck = view.table, view.table.house.deck
    trump, maker = table.trump, table.maker
    assert trump and maker is not None
    leader = (*table.trick.seats, view.seat)[0]
    seats = [leader, *table.house.round_from(leader)[:-1]]
    seats = [seat for seat in seats if not table.sits_out(seat)]
    check = LayoutCheck(
        [SUITS.index(suit_of(card, trump)) for card in deck],
        [power(card, trump, led) for card in deck for led in SUITS],
        [table.side_of(seat) == table.side_of(maker) for seat in seats],
    )
    numbers = {card: number for number, card in enumerate(deck)}
    for at, seat in enumerate(seats):
        for first, second in [view.hand] if seat == view.seat else possible_hands(view, seat):
            check.allow(at, numbers[first], numbers[second])
    return check.results(seats.index(view.seat))


def _gains(table: EuchreTable, tricks: int) -> list[int]:
    """Each side's points, if the makers end with so many tricks."""
    assert table.maker is not None
    makers, sides = table.side_of(table.maker), range(len(table.scores))
    if tricks >= 3:
        points = table.house.points_for_a_march(alone=bool(table.loners)) if tricks == 5 else 1
        return [points * (side == makers) for side in sides]
    is_big = len(table.loners) == 2 or (table.house.super_euchre and not tricks)
    return [(4 if is_big else 2) * (side != makers) for side in sides]


def _has_divided_interests(view: View[EuchreTable]) -> bool:
    """Among three, whether some defender's chance of the game grows with the maker's tricks."""
    table = view.table
    if table.house.players != 3:
        return False
    outlooks = []
    for tricks in (2, 3, 5):
        scores = tuple(map(sum, zip(table.scores, _gains(table, tricks), strict=True)))
        outlooks.append(
            chances(table._replace(scores=scores, dealer=table.house.left_of(table.dealer)))
        )
    defenders = ([each[seat] for each in outlooks] for seat in range(3) if seat != table.maker)
    return any(each != sorted(each, reverse=True) for each in defenders)


def worse_card(view: View[EuchreTable]) -> tuple[Card, str] | None:
    """The card that is never better and sometimes worse, and whether for "points" or "tricks"."""
    table, side = view.table, view.table.side_of(view.seat)
    assert table.phase is EuchrePhase.PLAY and table.maker is not None
    made = table.tricks_of_side(table.side_of(table.maker))
    sign = 1 if table.side_of(table.maker) == side else -1
    gains = [_gains(table, made + more) for more in range(3)]
    measures = {
        "points": [each[side] or -max(each) for each in gains],
        "tricks": [sign * more for more in range(3)],
    }
    pairs = results(view)
    for name, worth in measures.items():
        better = {worth[one] > worth[other] for one, other in pairs if worth[one] != worth[other]}
        if len(better) == 1:
            return view.hand[better.pop()], name
    return None


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.euchre.wincing", description=__doc__)
    parser.add_argument("--hands", type=int, default=20_000)
    parser.add_argument("--preset", choices=[*PRESETS, MIXED], default="stick_the_dealer")
    parser.add_argument("--seed", type=int, default=5_000_000, help="the first deal number")
    asked, counts = parser.parse_args(arguments), Counter[str]()
    played = islice(hands(asked.preset, asked.seed), asked.hands)
    for game in (game for hand in tqdm(played, total=asked.hands, disable=None) for game in hand):
        assert game.to_move is not None
        view = game.view(game.to_move)
        if _has_divided_interests(view):
            counts["divided"] += 1
            continue
        counts["choices"] += 1
        if worse := worse_card(view):
            card, measure = worse
            counts[measure] += 1
            counts.update(
                f"{name} {measure}"
                for name, choose in CHOOSERS.items()
                if choose(view) == Play(card)
            )
    print(
        f"Of {counts['choices']} choices in {asked.hands} hands, {counts['points']} had a worse "
        f"card for the points, and {counts['tricks']} more for the tricks."
    )
    if counts["divided"]:
        print(f"Left out: {counts['divided']} among three, where a defender would spare the maker.")
    for name in CHOOSERS:
        print(f"{name} played {counts[f'{name} points']} and {counts[f'{name} tricks']} of them.")


if __name__ == "__main__":
    main()
