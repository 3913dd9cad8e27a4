"""Fixed deals of Euchre."""

from dataclasses import replace
from random import Random

from cardtable import new_game
from cardtable.rules.cards import read_cards, write_cards
from cardtable.rules.euchre.house import ADDED_OPTIONS, OPTIONS
from cardtable.rules.euchre.moves import Pass
from cardtable.rules.euchre.public import EuchrePhase
from cardtable.rules.euchre.trumps import deck_of
from cardtable.rules.game import play_all, position_of
from tests.games import on_turn
from tools.stress.mixes import random_options

SOUTH, WEST, NORTH, EAST = range(4)


def dealt(turned, south="", west="", north="", east="", *, dealer=EAST, scores=None, **options):
    """A hand just dealt. Short hands are filled with the cards left over, lowest first."""
    hands = [list(read_cards(hand)) for hand in (south, west, north, east)][
        : options.get("players", 4)
    ]
    named = read_cards(" ".join((turned, south, west, north, east)))
    deck = deck_of(benny=options.get("benny", False), pack=options.get("pack", 24))
    spare = [card for card in deck if card not in named]
    spare.sort(key=lambda card: card.rank.name == "ACE")
    for hand in hands:
        while len(hand) < 5:
            hand.append(spare.pop(0))
    deal = write_cards([*(card for hand in hands for card in hand), turned, *spare])
    game = new_game("euchre", seed=1, options={"first_dealer": dealer, **options}, deals=[deal])
    start = position_of(game)
    start = replace(start, table=start.table._replace(scores=scores or start.scores))
    return replace(game, _position=start).play("deal")


def random_hand(seed, player=None, *, standard=False):
    """Each game on the way through one hand under random rules, played at random or by a player."""
    chance = Random(seed)
    if standard:
        options = {
            name: chance.choice(OPTIONS[name]) for name in OPTIONS if name not in ADDED_OPTIONS
        }
    else:
        options = random_options("euchre", chance)
    game = new_game("euchre", seed=seed, options=options).play("deal")
    games = [game]
    while position_of(game).table.phase not in (EuchrePhase.DEAL, EuchrePhase.OVER):
        moves = game.legal_moves()
        passing = Pass() in moves and chance.random() < 0.6
        move = Pass() if passing else chance.choice(moves)
        games.append(game := game.play(player.choose(game.view(game.to_move)) if player else move))
    return games


def after(game, moves):
    """Play moves separated by commas. Cards alone, as in "AS 9S", are played one by one."""
    for move in filter(None, map(str.strip, moves.split(","))):
        game = play_all(
            game, [f"play {card}" for card in move.split()] if move.isupper() else [move]
        )
    return game


def view_of(game, moves=""):
    return on_turn(after(game, moves))


def passes(number):
    return "pass, " * number


def offered(game):
    return {str(move) for move in game.legal_moves()}
