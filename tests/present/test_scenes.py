"""What must hold for every scene of every game."""

import re
from contextlib import suppress
from random import Random

import msgspec
import pytest

from cardtable import IllegalMove, new_game
from cardtable.play.keeper import Keeper
from cardtable.play.running import RunningGame
from cardtable.play.update import Beat, Change
from cardtable.present.euchre.results import HandResults
from cardtable.present.presenter import Preferences, present
from cardtable.present.words import Words
from cardtable.rules.cards import Suit
from cardtable.rules.euchre.house import HouseRules
from cardtable.rules.euchre.moves import HandEnded, Outcome
from cardtable.rules.game import ONLOOKER, onlooker_view, sides_of
from cardtable.rules.ruleset import KINDS
from cardtable.storage.home import Home
from cardtable.storage.settings import Settings
from tests.games import usual_seats
from tests.play.evening import Evening, seated, short_game
from tests.play.test_live import every_seating
from tests.rules.test_every_game import goes, random_play, redealt
from tools.headless import WORDS, English, Timeline


def sent_to(seat, game, people, *, sees_hand=True):
    """The update and its scene, just after the last move and once any pause has ended."""
    running = RunningGame(seated(game, people), Settings(), Timeline())
    for beat, change in (
        (running.pacing.beat_after(game, Beat()), Change.MOVED),
        (Beat(), Change.WENT_ON),
    ):
        running.beat = beat
        update = running.update_for(seat, change, sees_hand=sees_hand)
        yield update, msgspec.json.encode(present(update, WORDS, Preferences()))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(4))
def test_redealing_what_a_seat_cannot_see_changes_nothing_that_it_is_sent(kind, seed):
    chance, compared = Random(seed), 0
    stages = random_play(kind, seed)[1:-1]
    seats = tuple(range(len(sides_of(stages[0]))))
    for game in chance.sample(stages, min(60, len(stages))):
        for seat in seats:
            with suppress(IllegalMove):  # the other seats' moves may rule that deal out
                twin = redealt(game, seat, chance)
                if goes(twin) == goes(game):
                    for people in {(seat,), seats}:
                        assert [*sent_to(seat, twin, people)] == [*sent_to(seat, game, people)]
                    compared += twin.deals != game.deals
    assert compared >= 10


@pytest.mark.parametrize("kind", ["cribbage", "euchre"])
@pytest.mark.parametrize("seed", range(3))
def test_nor_does_redealing_every_hand_while_the_screen_is_handed_over(kind, seed):
    chance, compared = Random(seed), 0
    stages = random_play(kind, seed)[1:-1]
    seats = tuple(range(len(sides_of(stages[0]))))
    for game in chance.sample(stages, min(80, len(stages))):
        with suppress(IllegalMove):
            twin = redealt(game, ONLOOKER, chance, onlooker_view(game))
            if goes(twin) == goes(game):
                ours, theirs = (
                    [*sent_to(0, each, seats, sees_hand=False)] for each in (game, twin)
                )
                assert ours == theirs
                compared += twin.deals != game.deals
    assert compared >= 10


@every_seating
def test_every_scene_is_json_with_no_seed_and_says_what_to_do(kind, people):
    seed = 987654321012
    updates = Evening(seated(short_game(kind, seed), people)).play_out().updates
    for update in updates:
        scene = present(update, WORDS, Preferences())
        text = msgspec.json.encode(scene).decode()
        assert str(seed) not in text + repr(update)
        assert "{name}" not in text
        assert scene.message.prompt
        assert scene.zones[0].place == 0
        offered = {each.action.value.partition(",")[0] for each in scene.buttons if each.is_enabled}
        offered |= {each.move for each in scene.zones[0].cards if not each.is_dimmed}
        offered |= set(scene.selection.moves.values() if scene.selection else ())
        offered |= set(
            claim.moves.values() if (claim := getattr(scene.details, "claim", None)) else ()
        )
        assert set(map(str, update.legal)) <= offered or update.can_go_on
        if len(people) > 1:
            assert not any(words in text for words in ("You won", "You lost", "Your hand", '"You"'))
        if len(people) == usual_seats(kind):
            assert "omputer" not in text


def test_two_people_can_read_one_update_in_different_languages():
    class Shouting(English):
        def look_up(self, context, english, number):
            return f"¡{english}!"

    update = Evening(seated(short_game("solitaire"))).update
    prompts = [
        present(update, each, Preferences()).message.prompt for each in (WORDS, Words(Shouting()))
    ]
    assert prompts == ["Deal the cards (Enter).", "¡Deal the cards (Enter).!"]


@pytest.mark.parametrize("kind", KINDS)
def test_the_status_bar_never_repeats_the_table(kind):
    for update in Evening(seated(short_game(kind))).play_out().updates:
        scene = present(update, WORDS, Preferences())
        for message in scene.selection.messages if scene.selection else [scene.message]:
            plates = [each.message for each in getattr(scene.details, "players", ())]
            on_the_table = " ".join([message.heading, message.text, *plates])
            assert (message.status or message.prompt) not in on_the_table


@pytest.mark.parametrize("kind", ["solitaire", "cribbage"])
def test_with_automatic_counting_nothing_says_to_count(kind):
    keeper = Keeper(Home())
    keeper.settings.auto_count = True
    for update in Evening(seated(short_game(kind)), keeper).play_out().updates:
        scene = present(update, WORDS, Preferences(auto_count=True))
        assert not re.search(r"(?i)count (your|the|these)|add up|total", repr(scene.message))
        assert not (scene.transition.opens or scene.takes_a_number)


@pytest.mark.parametrize("seed", range(6))
def test_cribbage_s_summary_adds_up_to_the_scores(seed):
    game = short_game("cribbage", seed, muggins=True)
    chance = Random(seed)
    while not game.is_over:
        game = game.play(chance.choice(game.legal_moves()))
    scene = Evening(seated(game)).scene
    _, *columns = zip(*scene.summary.rows, strict=True)
    assert [sum(map(int, each)) for each in columns] == [each.points for each in scene.scores]


@pytest.mark.parametrize(
    ("outcome", "maker", "is_alone", "headline"),
    [
        (Outcome.MADE, 2, False, "You made it"),
        (Outcome.MADE, 1, False, "They made it"),
        (Outcome.MADE, 1, True, "You stopped the loner!"),
        (Outcome.MADE, 0, True, "Made, but not all five"),
        (Outcome.MARCH, 0, False, "A march! All five tricks"),
        (Outcome.MARCH, 3, True, "Their loner took all five"),
        (Outcome.EUCHRED, 1, False, "You euchred them!"),
        (Outcome.EUCHRED, 0, False, "Euchred!"),
    ],
)
def test_euchre_s_headlines_take_my_side(outcome, maker, is_alone, headline):
    side = (maker + (outcome is Outcome.EUCHRED)) % 2
    line = HandEnded(outcome, 0, (0, 0), maker, Suit.HEARTS, (maker,) * is_alone, 3, (side,), 1)
    house = HouseRules.of(short_game("euchre").options)
    assert HandResults(WORDS, "ABCD", house, 0).heading(line) == headline


def test_a_stopped_loner_s_point_is_said_to_be_theirs():
    line = HandEnded(Outcome.MADE, 0, (0, 1), 1, Suit.HEARTS, (1,), 3, (1,), 1)
    house = HouseRules.of(short_game("euchre").options)
    assert HandResults(WORDS, "ABCD", house, 0).points(line).startswith("B and D score 1 point")


def test_a_march_a_euchre_and_a_skunk_each_have_their_moment():
    moments = set()
    skunk = new_game("cribbage", seed=1, options={"target": 61}, scores=(0, 55))
    for game in (*(short_game("euchre", seed) for seed in range(12)), skunk):
        for update in Evening(seated(game)).play_out().updates:
            scene = present(update, WORDS, Preferences())
            if flourish := scene.transition.flourish:
                assert flourish.is_happy != scene.message.is_warning
                moments.add(scene.message.heading)
    assert moments >= {"A march! All five tricks", "You euchred them!", "Euchred!"}
    assert any("kunked" in each for each in moments)
