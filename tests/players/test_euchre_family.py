"""Every level under Euchre's family rules. The last seat deals."""

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random
from statistics import mean, stdev
from threading import Event

import pytest

from cardtable import computer_player, new_game
from cardtable.coach.advice import coach_of
from cardtable.coach.review import review
from cardtable.players import LEVELS
from cardtable.players.euchre import outlook
from cardtable.players.euchre.evaluation import FIGURE_NAMES
from cardtable.players.euchre.expert import options
from cardtable.players.euchre.memory import CardMemory
from cardtable.players.euchre.network_playouts import networks_understand
from cardtable.players.euchre.outlook import chances
from cardtable.players.euchre.variant_playouts import VariantPlayouts
from cardtable.players.register import Cancelled
from cardtable.rules.cards import read_cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.trumps import suit_of
from cardtable.rules.game import position_of, sides_of
from tests.games import played_out
from tests.players.deals import EAST, NORTH, SOUTH, WEST, after, dealt, passes, random_hand, view_of
from tools.euchre import short_handed

VARIANTS = {
    "two": {"players": 2},
    "three": {"players": 3},
    "28": {"pack": 28},
    "32": {"pack": 32},
    "michigan": PRESETS["michigan"],
    "no trump": {"no_trump": True},
    "partner's best": {"partners_best": True},
    "league": PRESETS["league_round"],
}
RUBBISH = "9C TC 9S TS QD"
WEST_CALLS_HEARTS = passes(4) + "call H, "
SOUTH_CALLS_HEARTS = passes(3) + "call H, "


def three(*hands, **options):
    return dealt("9C", *hands, players=3, dealer=NORTH, **options)


def table_at(scores, dealer=SOUTH, hands_scored=0, **options):
    table = new_game("euchre", seed=1, options=options).view(0).table
    return table._replace(scores=scores, dealer=dealer, hands_scored=hands_scored)


@pytest.fixture(params=LEVELS)
def choice(request):
    def choose(game, moves=""):
        view = view_of(game, moves)
        assert len(view.legal_moves()) > 1
        return str(computer_player("euchre", request.param).choose(view))

    return choose


def test_a_defender_does_not_overtrump_the_other(choice):
    game = three("AS JH JD", "9H TD QD KD AD", "AH QH 9D TC QC")
    assert choice(game, SOUTH_CALLS_HEARTS + "AS 9H") in ("play 9D", "play TC")


def test_a_defender_does_not_trump_the_others_ace_but_trumps_the_makers(choice):
    hands = "AS", "9S", "9H TH 9D QD KD"
    assert choice(three(*hands), WEST_CALLS_HEARTS + "AS 9S") == "play 9D"
    assert choice(three(*hands), SOUTH_CALLS_HEARTS + "AS 9S") == "play 9H"


def test_a_defender_lets_the_maker_through_if_a_euchre_gives_the_other_the_game(choice):
    def at(scores):
        game = three("AS", "9S", "9H TH 9D QD KD", scores=scores)
        return choice(game, SOUTH_CALLS_HEARTS + "AS 9S")

    assert at((2, 8, 5)) in ("play 9D", "play QD", "play KD")
    assert at((2, 5, 5)) == at((2, 8, 9)) == "play 9H"


def test_even_a_rival_stops_a_march_that_would_win(choice):
    game = three("JH JD AH KS QS", "9D TD TC QC TS", "9H TH QH AS 9S", scores=(7, 8, 5))
    assert choice(game, SOUTH_CALLS_HEARTS + "JH 9D 9H, JD TD TH, AH TC QH, KS TS") == "play AS"


def test_goes_under_with_rubbish_but_keeps_three_trumps(choice):
    assert choice(dealt("KH", RUBBISH, going_under=True)).startswith("under")
    assert choice(dealt("QH", "9H TH JH JD 9C", going_under=True)) == "order"


def test_calls_no_trump_on_aces(choice):
    assert choice(dealt("9H", "AS AC AD AH KH", no_trump=True), passes(4)) == "call N"


def test_gives_a_loner_the_best_trump_and_the_loner_makes_room(choice):
    game = after(dealt("9C", "JH AH KH AS 9D", north="JD 9H AC", partners_best=True), passes(4))
    assert choice(game, "call H, alone") == "discard 9D"
    assert choice(game, "call H, alone, discard 9D") == "give JD"


def test_the_dealer_may_keep_five_better_trumps(choice):
    game = dealt("9H", east="JH JD AH KH QH", discard_turned=True)
    assert choice(game, "order, together") == "discard 9H"


@pytest.mark.parametrize("level", ["club", "expert"])
def test_the_last_hand_of_a_league_round_is_played_for_the_result(level):
    def at(scores, hand, moves=""):
        view = view_of(dealt("JH", hand, scores=scores, **PRESETS["league_round"]), moves)
        last = replace(view, table=view.table._replace(hands_scored=7))
        return str(computer_player("euchre", level).choose(last))

    assert at((9, 6), RUBBISH) == "order"  # a euchre still wins, and their loner would not
    assert at((9, 8), RUBBISH) == "pass"
    assert at((5, 6), "JD AH KH QH AS", "order") == "together"


def test_cards_that_went_under_are_out():
    game = dealt("9H", "9C TC 9S AS AC", going_under=True)
    game = after(game, "under 9C 9S TC, order, together")
    view = view_of(game, str(game.legal_moves()[0]) + ", AS")
    assert not set(read_cards("9C 9S TC")) & set(CardMemory(view).might_hold(SOUTH))
    assert not set(read_cards("9C 9S TC")) & set(coach_of("euchre").unseen(view))


def test_worlds_are_soon_found_when_going_under_leaves_no_card_to_spare():
    games = [game for game in random_hand(1148)[:-1] if game.view(0).table.phase.name == "PLAY"]
    assert games[0].view(0).table.shown
    for view in map(view_of, games):
        playouts = VariantPlayouts(view, 1)
        playouts.run(10)
        assert not networks_understand(view) and playouts.work() < 3000


def test_the_expert_learns_that_the_turned_card_was_put_away():
    game = dealt("9H", "JH JD AH KH AS", east="9C TC QC KC AC", discard_turned=True)
    game = after(game, "order, alone, discard 9H")
    assert networks_understand(view_of(game))
    view = view_of(game, f"JH, {after(game, 'JH').legal_moves()[0]}, 9C")
    assert read_cards("9H")[0] not in CardMemory(view).might_hold(EAST)
    assert not networks_understand(view) and len(options(view)) == 4


def test_every_legal_move_is_valued_under_any_mix():
    kinds = Counter()
    for seed in range(40):
        for game in random_hand(seed)[:-1][seed % 3 :: 3]:
            view = game.view(game.to_move)
            listed = options(view)
            assert Counter(each.move for each in listed) == Counter(view.legal_moves())
            values = [each.value for each in listed]
            assert [1, *values, 0] == sorted([1, *values, 0], reverse=True)
            assert listed[0].error == 0 and all(0 <= each.error < 0.05 for each in listed)
            assert all(tuple(e.figures) == FIGURE_NAMES for e in listed)
            kinds[networks_understand(view)] += 1
    assert min(kinds[True], kinds[False]) > 10


@pytest.mark.parametrize(
    "variant", [{"players": 3, "dealer": NORTH}, {"going_under": True}, {"pack": 32}]
)
def test_the_hidden_cards_change_nothing(variant):
    one, other = (
        view_of(dealt("9H", "JH TH 9S TC 9D", west, **variant))
        for west in ("JD AH KH QH AD", "QC KC QS KS QD")
    )
    assert options(one) == options(other) != options(one, seed=1)


def test_a_certain_march_among_three_has_exact_figures():
    view = view_of(dealt("9H", "JH JD AH KH QH", players=3, dealer=NORTH))
    (order,) = (each for each in options(view) if str(each.move) == "order")
    assert order.figures == pytest.approx(
        dict.fromkeys(FIGURE_NAMES, 0) | {"points": 3, "march": 1, "making": 1}
    )
    assert order.value == pytest.approx(chances(table_at((3, 0, 0), players=3))[SOUTH])


def test_the_error_is_the_real_scatter():
    view = view_of(dealt("JH", north="9C TC 9S TS AD", pack=28), passes(2))
    runs = [{str(each.move): each for each in options(view, seed)} for seed in range(40)]
    scatter = stdev(run["pass"].value - run["order"].value for run in runs)
    assert 0.6 < scatter / mean(run["order"].error for run in runs) < 1.5


def test_a_search_stops_when_told():
    (stop := Event()).set()
    with pytest.raises(Cancelled):
        options(view_of(three("JH TH AS KC 9D")), stop=stop, effort=10**6)


@pytest.mark.parametrize(("players", "stick"), list(product((2, 3), (False, True))))
def test_short_handed_chances_follow_the_score(players, stick):
    def at(scores, dealer=SOUTH):
        return chances(table_at(scores, dealer, players=players, stick_the_dealer=stick, target=5))

    for first, *others in product(range(5), repeat=players):
        now = at((first, *others))
        assert sum(now) == pytest.approx(1) and 0 < now[0] < at((first + 1, *others))[0]
        assert at((others[-1], first, *others[:-1]), WEST)[WEST] == pytest.approx(now[0])
    assert at((5, 4, 4)[:players])[0] == 1


def test_leaders_who_are_level_past_the_target_play_on():
    assert all(0 < chance < 0.7 for chance in chances(table_at((10, 10, 9), players=3)))


def test_short_handed_chances_agree_with_hands_drawn_from_their_table():
    rows = [list(map(int, line.split())) for line in outlook.TABLE.read_text().splitlines()[2:]]
    rows, chance, won = [row[2:] for row in rows if row[:2] == [3, 0]], Random(1), Counter()
    start = table_at((8, 6, 8), WEST, players=3)
    for _ in range(4000):
        table = start
        while not table.is_decided:
            ((_, *points),) = chance.choices(rows, [row[0] for row in rows])
            scores = tuple(n + points[seat - table.dealer] for seat, n in enumerate(table.scores))
            table = table._replace(scores=scores, dealer=(table.dealer + 1) % 3)
        won[table.scores.index(max(table.scores))] += 1 / 4000
    assert chances(start) == pytest.approx([won[seat] for seat in range(3)], abs=0.025)


def test_the_table_of_short_handed_results_is_what_its_tool_makes():
    def rows(lines):
        return {(*row[:2], *row[3:]): int(row[2]) for row in map(str.split, lines) if row[0] != "#"}

    made, shipped = rows(short_handed.lines(100)), rows(outlook.TABLE.read_text().splitlines())
    for row in made | shipped:
        assert made.get(row, 0) == pytest.approx(shipped[row] * 100 / short_handed.DEALS, abs=75)


def test_a_league_rounds_chances_count_the_hands_left():
    def at(lead, played):
        return chances(table_at((10 + lead, 10), hands_scored=played, hands=8))[0]

    assert [at(lead, 8) for lead in (-1, 0, 1)] == [0, 0.5, 1]
    assert 0.5 < at(3, 0) < at(3, 4) < at(3, 6) < at(5, 7) == 1


@pytest.mark.parametrize("name", VARIANTS)
def test_a_whole_game_is_reviewed_from_the_last_seat(name):
    rules = {"target": 5, **VARIANTS[name]}
    sides = sides_of(new_game("euchre", options=rules))
    start = new_game("euchre", seed=2, options=rules, scores=(2, 1, 0)[: len(set(sides))])
    game, coach = played_out(start, "beginner"), coach_of("euchre")
    found = review(game, Event(), seat=len(sides) - 1)
    assert found.decisions and found.given_up == sum(each.cost for each in found.decisions)
    assert found.course[0] == coach.outlook(start, sides[-1]) < coach.outlook(start, 0)
    assert found.course[found.settled] == (0.5 if game.winner is None else game.winner == sides[-1])


def test_the_card_tracker_is_true_from_every_seat():
    coach = coach_of("euchre")
    for seed in range(40):
        for game in random_hand(seed)[:-1][::3]:
            hands, table = position_of(game).hands, position_of(game).table
            for view in map(game.view, range(len(hands))):
                rows = coach.suits(view)
                assert sorted(card for row in rows for card in row) == sorted(table.house.deck)
                assert set(coach.unseen(view)).isdisjoint({*view.hand, *table.shown, table.turned})
                for seat, suits in coach.voids(view).items():
                    assert not [c for c in hands[seat] if suit_of(c, table.trump) in suits]
