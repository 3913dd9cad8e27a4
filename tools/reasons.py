"""Print positions from real games, each with the coach's reasons for its best move and one other.

The text is for a reader to judge without the code: is each reason true, to the point and useful?
Club players play the games, under each preset and some random mixes of the rules. Each position
comes from a game of its own, and is shown as its seat saw it.
"""

import argparse
import shelve
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import nullcontext
from random import Random
from threading import Event

from cardtable import computer_player, new_game
from cardtable.coach.advice import EFFORT, coach_of, is_worse
from cardtable.players.options import Option
from cardtable.rules.cards import write_cards
from cardtable.rules.cribbage.public import CribbageTable
from cardtable.rules.euchre.moves import Bid
from cardtable.rules.euchre.public import EuchreTable
from cardtable.rules.euchre.trumps import in_order
from cardtable.rules.events import since_shuffle
from cardtable.rules.game import Game, changed_options
from cardtable.rules.view import View
from tools.match import PRESETS
from tools.stress.mixes import random_options

# This share of the games has a random mix of rules, and the rest a preset.
MIXED = 0.25
SEAT_NAMES = {
    2: ("you", "opponent"),
    3: ("you", "left", "right"),
    4: ("you", "left", "partner", "right"),
}


def position(kind: str, seed: int, number: int) -> Game:
    """A real choice, picked evenly from those of one game."""
    chance = Random(f"{kind} {seed} {number}")
    is_mixed = chance.random() < MIXED
    options = random_options(kind, chance) if is_mixed else chance.choice([*PRESETS[kind].values()])
    game = new_game(kind, seed=chance.randrange(10**9), options=options)
    player, choices = computer_player(kind, "club", seed=number), []
    while game.to_move is not None:
        moves = game.legal_moves()
        if len(moves) > 1 and not moves[0].is_a_count:
            choices.append(game)
        game = game.play(player.choose(game.view(game.to_move)) if moves[1:] else moves[0])
    return chance.choice(choices)


def _names(view: View, players: int) -> list[str]:
    return [SEAT_NAMES[players][(seat - view.seat) % players] for seat in range(players)]


def _score(scores: Sequence[int], side: int) -> str:
    others = (str(score) for each, score in enumerate(scores) if each != side)
    return f"You have {scores[side]}, against {' and '.join(others)}"


def _euchre(view: View[EuchreTable]) -> Iterator[str]:
    table, house = view.table, view.table.house
    names = _names(view, house.players)
    end = f"hand {table.hands_scored + 1} of {house.hands}" if house.hands else f"to {house.target}"
    yield f"{_score(table.scores, table.side_of(view.seat))}, {end}. Dealer: {names[table.dealer]}."
    bids = (each for each in since_shuffle(view.events) if isinstance(each, Bid))
    said = ", ".join(f"{names[each.seat]} {each.move}" for each in bids)
    yield f"Turned: {table.turned}. Bids: {said or 'none yet'}."
    if table.trump and table.maker is not None:
        yield f"Trump: {table.trump}, made by {names[table.maker]}."
    for trick in (*table.tricks, table.trick):
        if played := ", ".join(f"{names[seat]} {card}" for seat, card in zip(*trick, strict=True)):
            yield f"{'Now' if trick is table.trick else 'Trick'}: {played}"
    yield f"Hand: {write_cards(in_order(view.hand, table.trump))}"


def _cribbage(view: View[CribbageTable]) -> Iterator[str]:
    table = view.table
    names = _names(view, table.variant.players)
    score = _score(table.scores, table.side_of(view.seat))
    yield f"{score}, to {table.target}. Dealer: {names[table.dealer]}."
    if table.starter:
        played = zip(table.players, table.played, strict=True)
        said = ", ".join(f"{names[seat]} {card}" for seat, card in played)
        yield f"Starter: {table.starter}. Played: {said or 'nothing yet'}."
        yield f"In this count: {write_cards(table.pile) or 'nothing yet'}"
    yield f"Hand: {write_cards(sorted(view.hand))}"


def _solitaire(view: View) -> Iterator[str]:
    yield f"Round {view.table.round}, with {view.table.score} points."
    yield f"Hand: {write_cards(sorted(view.hand))}"


DESCRIBERS: dict[str, Callable[[View], Iterator[str]]] = {
    "euchre": _euchre,
    "cribbage": _cribbage,
    "solitaire": _solitaire,
}


def entry(game: Game, number: int, cache: MutableMapping[str, Sequence[Option]]) -> Iterator[str]:
    assert game.to_move is not None
    view, coach = game.view(game.to_move), coach_of(game.kind)
    key = repr((game.options, game.deals, [*map(str, game.moves)]))
    if key not in cache:
        cache[key] = coach.options(view, Event(), EFFORT)
    options = cache[key]
    best, other = options[0], Random(key).choice(options[1:])
    rules = ", ".join(f"{name}={value}" for name, value in changed_options(game).items())
    yield f"#{number}  Rules: {rules or 'the usual'}"
    yield from DESCRIBERS[game.kind](view)
    in_points = coach.in_points(best.move)
    values = (f"{each.move} {each.value:{'.2f' if in_points else '.1%'}}" for each in options[:6])
    yield f"{'Points' if in_points else 'Chance of winning'}: {', '.join(values)}"
    verdict = "worse" if is_worse(other, best, in_points=in_points) else "as good"
    for letter, option, standing in (("a", best, "best"), ("b", other, verdict)):
        reason = coach.reason(view, option, options)
        yield f"  {number}{letter} {option.move} ({standing}) [{reason.idea or '-'}]: {reason}"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reasons", description=__doc__)
    parser.add_argument("kind", choices=DESCRIBERS)
    parser.add_argument("--count", type=int, default=200, help="reasons, at two a position")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cache", metavar="FILE", help="keeps the searches, for a quick rerun")
    given = parser.parse_args(arguments)
    unsaved: dict[str, Sequence[Option]] = {}
    with shelve.open(given.cache) if given.cache else nullcontext(unsaved) as cache:
        for number in range(1, (given.count + 1) // 2 + 1):
            game = position(given.kind, given.seed, number)
            print(*entry(game, number, cache), sep="\n", end="\n\n")


if __name__ == "__main__":
    main()
