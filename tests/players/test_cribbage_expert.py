import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import mean
from threading import Event

import pytest

from cardtable import computer_player, count, new_game
from cardtable.players.cribbage.encoding import thrown_by
from cardtable.players.cribbage.expert import hand_chances, options, winning_chance
from cardtable.players.cribbage.scoring import pegged_by
from cardtable.players.cribbage.trained_tables import TYPES, path_of
from cardtable.players.register import Cancelled
from cardtable.rules.cards import DECK, read_cards, without, write_cards
from cardtable.rules.cribbage.public import CribbagePhase
from cardtable.rules.moves import Deal
from tests.cribbage_deals import DEALER, PONE, dealt, kept, played
from tests.games import on_turn

EXPERT = computer_player("cribbage", "expert")

CLUB_GAME = """
import cardtable, sys
game = cardtable.new_game("cribbage", seed=1, options={"target": 61})
players = [cardtable.computer_player("cribbage", level) for level in ("club", "beginner")]
while not game.is_over:
    game = game.play(players[game.to_move].choose(game.view(game.to_move)))
print(*sys.modules)
"""

IN_A_SMALL_THREAD = """
import cardtable, threading
def play():
    game = cardtable.new_game("cribbage", seed=1)
    for _ in range(6):
        game = game.play(player.choose(game.view(game.to_move)))
    print(len(game.moves) == 6)
player = cardtable.computer_player("cribbage", "expert")
threading.stack_size(512 * 1024)
threading.Thread(target=play).start()
"""


def by_move(game):
    return {str(option.move): option for option in options(on_turn(game))}


def best(game):
    return str(options(on_turn(game))[0].move)


@pytest.fixture(scope="module")
def views():
    """Every discard and card of games to both targets, with wild moves that no habit explains."""
    chance, found = Random(1), []
    for seed, target in enumerate((121, 61, 61, 61)):
        game = new_game("cribbage", seed=seed, options={"target": target})
        while not game.is_over:
            view = on_turn(game)
            move = EXPERT.choose(view)
            if view.table.phase in (CribbagePhase.DISCARD, CribbagePhase.PLAY):
                found.append((view, move))
                move = chance.choice((move, chance.choice(view.legal_moves())))
            game = game.play(move)
    return found


def test_every_move_is_listed_best_first_and_the_best_is_chosen(views):
    for view, chosen in views:
        listed = options(view)
        assert sorted(str(each.move) for each in listed) == sorted(map(str, view.legal_moves()))
        assert listed[0].move == chosen
        values = [each.value for each in listed]
        assert values == sorted(values, reverse=True)
        assert 0 <= values[-1] <= values[0] <= 1
        if view.table.phase is CribbagePhase.PLAY:
            for each in listed:
                assert each.figures["now"] == pegged_by((*view.table.pile, each.move.card))


def test_two_threads_get_the_same_figures(views):
    some = [view for view, _ in views[:80]]
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(options, some)) == [options(view) for view in some]


def test_a_seat_remembers_only_this_deals_discard():
    game = new_game("cribbage", seed=2)
    while game.moves.count(Deal()) < 2 or on_turn(game).table.phase is not CribbagePhase.PLAY:
        game = game.play(game.legal_moves()[0])
    view = on_turn(game)
    assert sorted(thrown_by(view)) == list(game.moves[-2].cards)


def test_hidden_cards_change_nothing():
    one, other = (kept("4C 9D 2H JS 3C 3D", hand, "6S") for hand in ("8H 7C 5D", "8H KH QD AC"))
    assert options(on_turn(one)) == options(on_turn(other))
    assert by_move(played(one, "4C 8H")) == by_move(played(other, "4C 8H"))


@pytest.mark.parametrize("hand", ["5H 5D 5S JC 9H KD", "2H 4H JH 8H QH JS", "7C 7D 7H 7S 8C AD"])
def test_the_hands_figures_are_exact(hand):
    view = on_turn(dealt(hand))
    for option in options(view):
        four = without(view.hand, option.move.cards)
        totals = [count(four, starter).total for starter in without(DECK, view.hand)]
        assert option.figures["hand"] == pytest.approx(mean(totals))
        assert (option.figures["least"], option.figures["most"]) == (min(totals), max(totals))
        assert hand_chances(view, option.move) == {n: totals.count(n) / 46 for n in totals}


@pytest.mark.parametrize(
    ("thrown", "own", "opponents"),
    [("5C 5D", 8.79, 9.37), ("2D 3C", 7.00, 7.33), ("7C 8D", 6.53, 7.63), ("TC KD", 2.84, 3.88)],
)
def test_crib_figures_are_near_michael_schells(thrown, own, opponents):
    # His are averages over the cards kept, and against other habits of discarding.
    chance, spare = Random(4), without(DECK, read_cards(thrown))
    hands = [f"{thrown} {write_cards(chance.sample(spare, 4))}" for _ in range(20)]
    as_dealer = [game.play(game.legal_moves()[0]) for game in (dealt("", each) for each in hands)]
    for games, published in ((as_dealer, own), (map(dealt, hands), opponents)):
        cribs = [by_move(game)[f"discard {thrown}"].figures["crib"] for game in games]
        assert mean(cribs) == pytest.approx(published, rel=0.1)


def test_the_chance_of_winning_follows_the_score():
    assert winning_chance(121, (0, 0), 0) == pytest.approx(0.56, abs=0.01)  # DeLynn Colvert's
    assert winning_chance(121, (30, 50), 0) == pytest.approx(1 - winning_chance(121, (50, 30), 1))
    assert winning_chance(61, (10, 20), 1) == winning_chance(121, (70, 80), 1)
    assert (winning_chance(121, (123, 99), 1), winning_chance(61, (60, 61), 0)) == (1, 0)
    for dealer in (0, 1):
        chances = [winning_chance(121, (score, 100), dealer) for score in range(121)]
        assert chances == sorted(chances)
    # The non-dealer counts first, but the dealer always pegs.
    assert winning_chance(121, (113, 113), 1) > 0.6
    assert winning_chance(121, (116, 120), 1) < 0.2


@pytest.mark.parametrize("scores", [(0, 0), (84, 90), (110, 105)])
def test_the_best_discard_averages_the_chance_before_the_deal(scores):
    chance = Random(3)
    hands = [write_cards(chance.sample(DECK, 6)) for _ in range(150)]
    values = [options(on_turn(dealt(hand, scores=scores)))[0].value for hand in hands]
    assert mean(values) == pytest.approx(winning_chance(121, scores, DEALER), abs=0.04)


def test_low_cards_are_kept_to_peg_out_whatever_it_gives_the_crib():
    hand = "AC 2D 3H 5S JC JD"
    assert "5S" not in best(dealt(hand))
    assert best(dealt(hand, scores=(119, 117))) in ("discard 5S JC", "discard 5S JD")


def test_a_card_that_goes_out_is_a_certain_win():
    game = played(kept("KC", "5D 2H 7S 9C", scores=(100, 119)), "KC")
    assert best(game) == "play 5D"
    assert by_move(game)["play 5D"].value == 1


def test_a_pair_is_declined_when_three_of_a_kind_would_lose_a_won_game():
    cards = "4C 9C 9D 6H 2C 3C", "9H", "6S"
    assert best(played(kept(*cards), "4C 9H")) == "play 9C"
    assert best(played(kept(*cards, scores=(110, 113)), "4C 9H")) == "play 6H"


@pytest.mark.parametrize(("cards", "said_go"), [("KC TD 6C 9D", True), ("KC TD", False)])
def test_after_a_go_it_does_not_matter_which_low_cards_are_out_of_play(cards, said_go):
    def pegging(thrown):
        game = played(kept(f"KC 6C 7H QH {thrown}", "TD 9D 8D 8S", "2S"), cards)
        return [by_move(game)[move].figures["pegging"] for move in ("play 7H", "play QH")]

    assert (pegging("AC AD") == pytest.approx(pegging("4C 4D"))) == said_go


def test_a_search_can_be_stopped():
    stop = Event()
    stop.set()
    for game in (dealt("2C 3D 7H 8S 8C KD"), kept("4C 9D 2H JS")):
        with pytest.raises(Cancelled):
            EXPERT.choose(on_turn(game), stop)


def test_more_effort_only_refines_the_values():
    view = on_turn(kept("4C 9D 2H JS"))
    usual, finer = ({each.move: each.value for each in options(view, effort=n)} for n in (1, 4))
    assert usual != finer
    assert usual == pytest.approx(finer, abs=0.01)


def test_a_view_with_no_such_choice_is_refused():
    game = dealt("2C 3D 7H 8S 8C KD")
    for view in (game.view(DEALER), on_turn(new_game("cribbage", seed=1))):
        with pytest.raises(ValueError, match="view must be"):
            options(view)
    with pytest.raises(ValueError, match="move must be"):
        hand_chances(game.view(PONE), Deal())


def test_the_expert_needs_little_stack():
    run = [sys.executable, "-c", IN_A_SMALL_THREAD]
    assert subprocess.run(run, capture_output=True, text=True, check=True).stdout == "True\n"


def test_the_tables_are_small():
    assert sum(path_of(name).stat().st_size for name in TYPES) < 600_000


def test_the_other_levels_load_no_kernels():
    run = [sys.executable, "-c", CLUB_GAME]
    assert "kernels" not in subprocess.run(run, capture_output=True, text=True, check=True).stdout
