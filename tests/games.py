"""Games to test with."""

from dataclasses import replace

from cardtable import computer_player, new_game
from cardtable.players.cribbage.expectation import best_discard
from cardtable.rules.game import another_game, play_all, rewound, sides_of
from cardtable.storage.home import Home
from cardtable.storage.results import Results
from cardtable.storage.saves import load_sitting
from cardtable.storage.sitting import Sitting, new_identity

PERFECT = "5H 5D 5S 2C 3C JC 9H KD 5C"

# Keeping the first four cards of each hand, these reach exactly 121 in six counts.
WINNING_DEALS = (
    "5H 5D 5S 7C 7D JC 8C 8D 5C",
    "4C 4D 6C 7H 7S 6D 8H 8S 5C",
    "4H 4S 6H TC TD 6S TH TS 5C",
)


def dealt(deal, discard):
    return new_game("solitaire", seed=1, deals=[deal]).play("deal").play(f"discard {discard}")


def finished(seed):
    """A solitaire game played to its end, with every count pegged in full."""
    game = new_game("solitaire", seed=seed)
    while not game.is_over:
        game = game.play(game.legal_moves()[-1])
    return game


def won():
    game = new_game("solitaire", seed=1, deals=WINNING_DEALS)
    for deal in WINNING_DEALS:
        game = game.play("deal").play("discard " + " ".join(deal.split()[6:8]))
        for _ in range(2):
            game = game.play(game.legal_moves()[-1])
    return game


def cut_short(game, moves):
    """The same game after only so many moves; a negative number counts back from the end."""
    return play_all(another_game(game, seed=game.seed, deals=game.deals), game.moves[:moves])


def sitting_of(game, identity=None):
    return Sitting(game, identity or new_identity())


def on_turn(game):
    return game.view(game.to_move)


def played_out(game, level="club"):
    """To the end, by computer players in every seat."""
    player = computer_player(game.kind, level)
    while not game.is_over:
        game = game.play(player.choose(game.view(game.to_move)))
    return game


def best_played(seed):
    game = new_game("solitaire", seed=seed)
    while not game.is_over:
        last = game.legal_moves()[-1]
        game = game.play(best_discard(game.view(0)) if last.verb == "discard" else last)
    return game


def begun_here(path):
    """Record a saved game's start, or it would be taken for someone else's once it is over."""
    sitting = load_sitting(path)
    Results(Home()).note(replace(sitting, game=rewound(sitting.game, 0)))


def usual_seats(kind):
    return len(sides_of(new_game(kind, seed=0)))
