"""What is shown and said under Euchre's family rules."""

from contextlib import suppress
from itertools import count
from random import Random

import msgspec
import pytest

from cardtable import IllegalMove, new_game
from cardtable.coach.advice import DEAL
from cardtable.coach.league_round import after_hands
from cardtable.coach.reasons import Reason
from cardtable.play.keeper import Keeper
from cardtable.play.replay import Replay
from cardtable.play.update import Change
from cardtable.present.euchre.look_back import LookBack
from cardtable.present.euchre.talk import EuchreTalk
from cardtable.present.presenter import Preferences, present
from cardtable.present.records.book import RecordWords
from cardtable.rules.cards import read_cards, write_cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.moves import Under
from cardtable.rules.events import since_shuffle
from cardtable.rules.game import events_of, rewound, sides_of
from cardtable.storage.home import Home
from cardtable.storage.settings import Settings
from tests.euchre_deals import HANDS, arranged, to_the_end_of_the_hand
from tests.games import played_out
from tests.play.evening import NAMES, Evening, seated
from tests.present.test_scenes import sent_to
from tests.present.test_sharing import sharer
from tests.rules.test_every_game import redealt
from tools.headless import WORDS
from tools.stress.mixes import random_options

STEPS = 120  # about three hands
PARTNERS_BEST = "order, alone, discard 9D, discard 9C, give JH"


def scenes(game, seat=0, people=(0,)):
    """Just after the last move, and once any pause has ended. Computers go by `NAMES`."""
    found = []
    for update, _ in sent_to(seat, game, people):
        named = zip(update.occupants, NAMES, strict=False)
        occupants = tuple(
            each if each.is_person else each._replace(name=name) for each, name in named
        )
        found.append(
            present(update._replace(occupants=occupants), WORDS, Preferences(score_cards=True))
        )
    return found


def said(scene):
    return " ".join([*scene.news, *scene.readings, scene.message.prompt])


@pytest.mark.parametrize("seed", range(10))
def test_any_mix_can_be_played_from_its_scenes_and_no_person_sees_another_s_cards(seed):
    chance = Random(seed)
    options = random_options("euchre", chance) | {"target": 5}
    game = new_game("euchre", seed=seed, options=options)
    seats = range(len(sides_of(game)))
    people = tuple(sorted(chance.sample(seats, chance.randint(1, len(seats)))))
    evening = Evening(seated(game, people))
    for _ in range(STEPS):
        update, scene, game = evening.update, evening.scene, evening.sitting.game
        assert "{" not in "".join(strings_in(msgspec.json.decode(msgspec.json.encode(scene))))
        assert scene.message.prompt
        assert len(scene.details.players) == len(scene.faces) == len(seats)
        on_show = {each.card for zone in scene.zones for each in zone.cards}
        for other in (seat for seat in seats if seat != update.view.seat):
            assert on_show & set(game.view(other).hand) <= {update.view.table.turned}
        offered = {each.action.value.partition(",")[0] for each in scene.buttons if each.is_enabled}
        offered |= {each.move for each in scene.zones[0].cards if not each.is_dimmed}
        offered |= set(scene.selection.moves.values() if scene.selection else ())
        if update.legal and not (update.can_go_on or update.is_automatic):
            assert set(map(str, update.legal)) <= offered
            evening.screen.submit(chance.choice(update.legal), update.revision)
        elif not game.is_over:
            evening.step()


def strings_in(data):
    if isinstance(data, dict | list):
        for each in data.values() if isinstance(data, dict) else data:
            yield from strings_in(each)
    elif isinstance(data, str):
        yield data


@pytest.mark.parametrize(
    ("game", "seats"),
    [
        (arranged("under 9C 9S TC", going_under=True, pack=32), (1, 2, 3)),
        (arranged(PARTNERS_BEST, partners_best=True), (1, 3)),
    ],
)
def test_what_is_drawn_or_given_is_hidden_from_the_others(game, seats):
    chance = Random(1)
    for seat in seats:
        compared = 0
        for _ in range(5):
            with suppress(IllegalMove):
                twin = redealt(game, seat, chance)
                assert [*sent_to(seat, twin, (seat,))] == [*sent_to(seat, game, (seat,))]
                compared += twin.deals != game.deals
        assert compared


def test_nobody_else_can_tell_whether_the_turned_card_was_discarded():
    game = arranged("order, together", discard_turned=True)
    kept, gone = (scenes(game.play(f"discard {card}")) for card in ("9D", "9H"))
    assert kept == gone


def test_a_euchre_among_three_scores_for_both_defenders_and_a_tie_plays_on():
    game = to_the_end_of_the_hand(arranged("order", players=3, scores=(2, 9, 9)))
    _, scene = scenes(game, 2, (2,))
    assert (scene.message.heading, scene.message.is_warning) == ("You euchred Ann!", False)
    assert scene.message.text.endswith(
        "That is 2 point(s) each for You and Bob. The lead is tied, so play goes on."
    )
    assert scene.transition.flourish.is_happy
    assert scene.readings[3] == "You: 11. Ann: 2. Bob: 11. Tied: play on."
    assert scene.details.trump_detail == "Ann against You and Bob"
    assert not scene.details.shows_score_cards
    sheet = scene.details.score_sheet
    assert sheet.figures.rows[0][-3:] == ["11 (+2)", "2", "11 (+2)"]
    assert sheet.caption.startswith("Game to 10. Head start (You: 9, Ann: 2, Bob: 9).")


@pytest.mark.parametrize("players", [2, 3])
def test_without_partners_nothing_speaks_of_one_or_of_going_alone(players):
    game = new_game("euchre", seed=3, options={"players": players, "target": 5})
    for update in Evening(seated(game)).play_out().updates:
        text = msgspec.json.encode(present(update, WORDS, Preferences())).decode().lower()
        assert not [word for word in ("partner", "lone", "together", '"they ') if word in text]
    pages = RecordWords("euchre", WORDS).pages(sides_of(game))
    assert "lone" not in repr(pages).lower()


def test_no_trump_has_no_bowers():
    game = arranged("pass, pass, pass, pass, pass, pass, call N, together", no_trump=True)
    _, scene = scenes(game, 2, (2,))
    assert scene.readings[0] == (
        "Your hand: ace of spades, king of hearts, queen of hearts, jack of hearts, ace of clubs."
    )
    assert "bower" not in repr(scene)
    assert scene.readings[2].startswith("No trump, aces high. Maker: You.")
    assert scenes(to_the_end_of_the_hand(game))[1].message.text.startswith(
        "You and Cy called no trump and took 2 of"
    )


def test_everyone_is_told_the_three_cards_but_only_one_player_the_new_ones():
    game = arranged("under 9C 9S TC", going_under=True)
    ours, theirs = scenes(game)[0], scenes(game, 1, (1,))[0]
    three = "nine of clubs, nine of spades and ten of clubs"
    assert theirs.news == [f"Ann: Go under with the {three}."]
    assert theirs.readings[2].endswith(f"Ann went under: {three}.")
    new = {each.card for each in ours.zones[0].cards if each.is_outlined}
    assert new == set(game.view(0).hand) - set(read_cards(HANDS[0]))
    assert all(WORDS.card_name(card) in ours.news[0] for card in new)
    assert not any(WORDS.card_name(card) in said(theirs) for card in new)


def test_a_hint_to_go_under_stars_the_button_and_the_three_cards():
    (update, _), _ = sent_to(0, arranged(going_under=True), (0,))
    move = Under(read_cards("9C 9S TS"))
    hinted = update._replace(change=Change.NONE, marked=(move,), hint=(Reason(DEAL),))
    scene = present(hinted, WORDS, Preferences())
    assert [each.label for each in scene.buttons if each.is_starred] == ["Go Under"]
    assert {each.card for each in scene.zones[0].cards if each.is_starred} == set(move.cards)
    assert scene.news == ["Go under with the nine of clubs, nine of spades and ten of spades."]


@pytest.mark.parametrize("players", [2, 3])
def test_the_rest_are_claimed_without_partners(players):
    keeper = Keeper(Home())
    keeper.settings.auto_claim = True
    held = ("JH JD AH KH QH", HANDS[1], HANDS[3])
    evening = Evening(seated(arranged("order", players=players, held=held)), keeper)
    while evening.time.step():
        pass
    assert evening.sitting.game.scores[0] == players
    assert evening.scene.message.heading == "A march! All five tricks"


def test_a_pass_is_not_made_for_someone_who_could_go_under():
    for going_under in (False, True):
        game = arranged("pass, pass, pass", dealer=0, going_under=going_under)
        (update, _), _ = sent_to(0, game, (0,))
        assert update.is_automatic != going_under


def test_only_the_maker_is_told_which_card_the_partner_gave():
    game = arranged(PARTNERS_BEST, partners_best=True)
    assert scenes(game)[0].news == ["Cy gave You the jack of hearts."]
    assert scenes(game, 1, (1,))[0].news == ["Cy gave Ann a card."]


def test_partners_at_one_screen_hand_it_over_for_each_step_of_partner_s_best():
    game = arranged("pass, order", dealer=0, partners_best=True)
    evening = Evening(seated(game, (0, 2)))
    for seat, move in ((2, "alone"), (0, "discard 9C"), (2, "discard AS"), (0, "give 9H")):
        assert (evening.update.handover, evening.update.view.hand) == (seat, ())
        evening.screen.ready(evening.update.revision)
        evening.screen.submit(move, evening.update.revision)
    assert evening.update.view.hand == ()


def test_the_hands_are_laid_out_as_they_were_played():
    moves = "under 9C 9S TC, order, alone, discard 9H, discard TS, give JH"
    rules = {"going_under": True, "partners_best": True, "discard_turned": True, "pack": 32}
    before = arranged(moves, **rules)
    game = to_the_end_of_the_hand(before)
    rows = LookBack(WORDS, NAMES, game.view(0).table, since_shuffle(events_of(game))).hands()
    assert [set(row.cards) for row in rows[:4]] == [set(before.view(n).hand) for n in range(4)]
    assert len(read_cards(write_cards(card for row in rows for card in row.cards))) == 32
    assert rows[0].note == (
        "Went under with the nine of clubs, nine of spades and ten of clubs."
        " Went alone in hearts. Discarded the ten of spades."
    )
    assert [row.note for row in rows[2:4]] == [
        "Gave the jack of hearts. Sat out.",
        "Dealt. Discarded the nine of hearts.",
    ]


def test_a_passed_hand_is_not_one_of_a_league_round_s():
    game = arranged("pass, " * 8, hands=8)
    _, scene = scenes(game)
    assert scene.message.text == "The hand does not count, and the same dealer deals again."
    assert scene.readings[3].endswith("League round. Hand 1 of 8.")
    game = to_the_end_of_the_hand(game.play("deal"))
    details = scenes(game)[1].details
    assert [row[0] for row in details.score_sheet.figures.rows] == ["–", "1"]
    assert details.progress.text == "Hand 1 of 8"
    assert details.progress.lost == (() if game.scores[0] else (1,))
    assert scenes(game.play("deal"))[1].details.progress.text == "Hand 2 of 8"


def test_a_tied_round_is_neither_a_win_nor_a_loss():
    rounds = (new_game("euchre", seed=n, options=PRESETS["league_round"]) for n in count())
    game = next(each for each in map(played_out, rounds) if each.winner is None)
    last, scene = scenes(game)
    assert scene.message.heading == "A tie, {} to {}".format(*game.scores)
    assert not scene.message.is_warning
    assert not {"win", "loss"} & set(last.transition.sounds)
    assert (scene.remark.place % 2, WORDS.winnings(0)) == (1, "You keep your chips.")


@pytest.mark.parametrize("players", [2, 3])
def test_a_replay_can_be_watched_from_any_seat(players):
    game = to_the_end_of_the_hand(arranged("under 9C 9S TC", players=players, going_under=True))
    for made in range(1, len(game.moves)):
        replay, then = Replay(seated(game), Settings(), made), rewound(game, made)
        for seat in range(players):
            scene = present(replay.update_for(seat, Change.MOVED), WORDS, Preferences())
            cards = [each.card for zone in scene.zones for each in zone.cards if each.card]
            assert len(cards) == len(set(cards))
            for zone in (zone for zone in scene.zones if zone.role == "hand"):
                held = then.view((seat + zone.place) % players).hand
                assert {each.card for each in zone.cards} == set(held)


def test_a_shared_deal_of_a_variant_reads_well():
    game = arranged("under 9C 9S TC", players=3, going_under=True, scores=(1, 2, 3))
    assert sharer(game).deal().lines == [
        "I was dealt: 10♠ 9♠ 10♣ 9♣ J♦",
        "Turned up: 9♥",
        "Rules: Three players, Going under",
        "Dealer: on my right",
        "Score: 1 for me, 2 on my left and 3 on my right, playing to 10 points",
        "I went under with 9♣ 9♠ 10♣, and drew A♦ A♥ 9♦",
    ]
    assert sharer(game, 2).deal().lines[3:] == [
        "Dealer: me",
        "Score: 3 for me, 1 on my left and 2 on my right, playing to 10 points",
        "Another player went under with 9♣ 9♠ 10♣",
    ]
    assert sharer(arranged(players=2)).deal().lines[3] == "Dealer: my opponent"
    assert sharer(arranged(hands=8)).deal().lines[-1].endswith("in hand 1 of 8")


def test_the_hands_before_a_made_up_one_are_neither_won_nor_lost():
    start = after_hands(new_game("euchre", seed=1, options={"hands": 8}), 3)
    game = to_the_end_of_the_hand(start.play("deal"))
    evening = Evening(seated(game))
    progress = evening.scene.details.progress
    assert progress.scored == 4
    assert (progress.won, progress.lost) == (((4,), ()) if game.scores[0] else ((), (4,)))
    shared = Evening(seated(game, (0, 1))).scene.details.progress
    assert (shared.scored, shared.won, shared.lost) == (4, (), ())


@pytest.mark.parametrize(
    ("passes", "plates"),
    [
        (3, ["Pass", "Pass", "Pass", ""]),
        (4, ["", "", "", "Turned it down"]),
        (6, ["Pass", "Pass", "", "Turned it down"]),
        (7, ["Pass", "Pass", "Pass", ""]),
    ],
)
def test_the_plates_tell_who_has_passed_in_this_round(passes, plates):
    view = arranged("pass, " * passes).view(0)
    assert EuchreTalk(WORDS, NAMES).last_words(view.table, since_shuffle(view.events)) == plates


def test_the_key_for_calling_alone_is_told_only_where_there_is_one():
    for players, is_told in ((4, True), (3, False)):
        _, scene = scenes(arranged("pass, " * players, players=players))
        assert scene.message.status.endswith("P (Pass). Add Shift to go alone.") == is_told


@pytest.mark.parametrize("dealer", range(4))
def test_between_hands_the_arrow_is_on_the_next_dealer(dealer):
    game = new_game("euchre", seed=1, options={"first_dealer": dealer}).play("deal").play("order")
    scene = scenes(to_the_end_of_the_hand(game))[-1]
    awaited = [place for place, each in enumerate(scene.details.players) if each.is_awaited]
    assert awaited == [(dealer + 1) % 4]


def test_a_greeting_goes_when_a_person_is_first_asked_to_bid():
    game, greeted = new_game("euchre", seed=1, options={"first_dealer": 1}), []
    for move in ("deal", "pass", "pass", "pass"):
        game = game.play(move)
        greeted.append(scenes(game)[-1].remark is not None)
    assert greeted == [True, True, False, False]


def test_an_empty_score_sheet_says_what_it_is_for():
    game = new_game("euchre", seed=1).play("deal").play("order")
    empty, begun = (scenes(each)[-1] for each in (game, to_the_end_of_the_hand(game)))
    assert empty.details.score_sheet.caption.endswith("Each hand is written here when it ends.")
    assert begun.details.score_sheet.caption.endswith("Game to 10.")
