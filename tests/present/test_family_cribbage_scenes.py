"""What is shown and said in cribbage for three, for four, and with five cards."""

from contextlib import suppress
from random import Random

import msgspec
import pytest

from cardtable import IllegalMove, new_game
from cardtable.coach.advice import advise, coach_of
from cardtable.play.running import RunningGame
from cardtable.play.update import Beat, Change
from cardtable.present.characters import Occasion, remark
from cardtable.present.cribbage.talk import CribbageTalk
from cardtable.present.presenter import Preferences, present
from cardtable.present.records.book import RecordWords
from cardtable.present.review_words import ReviewWords
from cardtable.present.sharing import together
from cardtable.rules.cards import read_cards, write_cards
from cardtable.rules.cribbage.match import CribbageMatch
from cardtable.rules.cribbage.tally import CountedHand
from cardtable.rules.game import ONLOOKER, onlooker_view, play_all, sides_of
from cardtable.storage.settings import Settings
from cardtable.storage.statistics import tally_of
from tests import games
from tests.cribbage_deals import kept, played
from tests.games import played_out
from tests.play.evening import Evening, seated, short_game
from tests.present.test_scenes import sent_to
from tests.present.test_sharing import READER, sharer
from tests.rules.test_every_game import goes, redealt
from tests.rules.test_family_cribbage import FIVE_CARD, FOUR, PLAYED, THREE, THROWN, dealt, playing
from tools.headless import WORDS, Timeline

VARIANTS = {"three": {"players": 3}, "four": {"players": 4}, "five-card": {"five_card": True}}
every_variant = pytest.mark.parametrize("options", VARIANTS.values(), ids=VARIANTS)
THROWN_BY_FOUR = "discard 2D,discard 2H,discard 2S,discard 2C"
# Seat 0 keeps the 6 and 7 of hearts back, and seat 1 the jack.
SHORT_PLAY = "discard 2C 3C,discard KC QC" + playing("KD 5H QD 6H")


def scene_of(game, people=(0,), *, seat=None, lingers=True, match=None):
    sitting = seated(game, people)
    sitting.match = match
    running = RunningGame(sitting, Settings(), Timeline())
    running.beat = running.pacing.beat_after(game, Beat()) if lingers else Beat()
    update = running.update_for(people[0] if seat is None else seat, Change.MOVED)
    return present(update, WORDS, Preferences())


def cards_in(scene, role, place=0):
    (zone,) = [each for each in scene.zones if (each.role, each.place) == (role, place)]
    return [each.card and str(each.card) for each in zone.cards]


@every_variant
def test_redealing_what_a_seat_cannot_see_changes_nothing_that_it_is_sent(options):
    chance, compared = Random(1), 0
    game = short_game("cribbage", **options).play("deal")
    seats = tuple(range(len(sides_of(game))))
    for _ in range(30):
        for seat in (*seats, ONLOOKER):
            is_seated = seat != ONLOOKER
            with suppress(IllegalMove):  # the other seats' moves may rule that deal out
                twin = redealt(game, seat, chance, None if is_seated else onlooker_view(game))
                if goes(twin) == goes(game):
                    ours, theirs = (
                        [*sent_to(seat if is_seated else 0, each, seats, sees_hand=is_seated)]
                        for each in (game, twin)
                    )
                    assert ours == theirs
                    compared += twin.deals != game.deals
        game = game.play(chance.choice(game.legal_moves()))
    assert compared >= 30


@pytest.mark.parametrize(
    ("variant", "people"),
    [
        ("three", (2,)),
        ("three", (0, 1, 2)),
        ("four", (3,)),
        ("four", (0, 2)),
        ("five-card", (0, 1)),
    ],
    ids=str,
)
def test_every_scene_is_json_offers_each_move_and_shows_one_hand_at_most(variant, people):
    evening = Evening(seated(short_game("cribbage", **VARIANTS[variant]), people)).play_out()
    for update in evening.updates:
        scene, table = present(update, WORDS, Preferences()), update.view.table
        text = msgspec.json.encode(scene).decode()
        assert scene.message.prompt
        assert "{name" not in text
        assert len(people) == 1 or not any(each in text for each in ("You won", '"You"', "Your h"))
        offered = {each.action.value for each in scene.buttons if each.is_enabled}
        offered |= {each.move for each in scene.zones[0].cards if not each.is_dimmed}
        offered |= set(scene.selection.moves.values() if scene.selection else ())
        offered |= set(scene.details.claim.moves.values() if scene.details.claim else ())
        assert set(map(str, update.legal)) <= offered or update.can_go_on
        if not (table.shown or table.cut or scene.is_over):
            hands = [each for each in scene.zones if each.role == "hand"]
            seen = {each.place for each in hands if any(card.card for card in each.cards)}
            assert seen <= (set() if scene.handover else {0})
    _, *columns = zip(*scene.summary.rows, strict=True)
    assert [sum(map(int, each)) for each in columns] == [each.points for each in scene.scores]


@pytest.mark.parametrize(
    ("seat", "text"),
    [
        (0, "It will score for you."),
        (1, "It will score against you."),
        (2, "You are partners, so it will score for you."),
    ],
)
def test_a_player_is_told_whose_side_the_crib_is_on(seat, text):
    scene = scene_of(dealt(FOUR, players=4), (seat,))
    assert (scene.selection.number, scene.message.text) == (1, text)
    assert [each.badge for each in scene.details.seats].index("Dealer") == -seat % 4
    assert [each.note for each in scene.details.seats] == ["", "", "Partner", ""]


def test_the_decks_card_is_in_the_crib_from_the_deal():
    scene = scene_of(dealt(THREE, players=3))
    assert (cards_in(scene, "crib"), scene.details.deck_size) == ([None], 36)
    assert "comes from the deck" in scene.message.text


def test_a_screen_reader_is_told_who_played_what_and_who_cannot():
    game = dealt(THREE, THROWN + playing("KD QH KC"), players=3)
    scene = scene_of(game, (1,))
    assert scene.readings[1:3] == (
        "Played. You: king of diamonds. Hugo: queen of hearts. Mei: king of clubs. "
        "The count is 30.",
        "Starter: seven of spades. Mei's crib.",
    )
    assert "You have no card that fits, and say “go”." in scene.news
    assert scene.zones[1].cards[1].spoken == "queen of hearts, Hugo, Played, 2 of 3"


def test_all_who_say_go_at_once_are_named():
    game = dealt(FOUR, THROWN_BY_FOUR + playing("KD QH KS"), players=4)
    assert scene_of(game, (0,)).message.text.startswith(
        "You have no card that fits, and say “go”. Mei has no card"
    )
    assert scene_of(game, (2,)).message.text.startswith("Mei and Hugo have no card that fits")


def test_the_cards_of_a_finished_count_go_back_to_their_players():
    game = dealt(THREE, THROWN + playing("KD QH KC AH"), players=3)
    assert cards_in(scene_of(game), "play") == ["KD", "QH", "KC", "AH"]
    scene = scene_of(game, lingers=False)
    assert cards_in(scene, "play") == []
    assert [cards_in(scene, "spent", place) for place in range(3)] == [["KC"], ["KD"], ["QH", "AH"]]


def test_partners_score_under_one_name():
    game = dealt(FOUR, THROWN_BY_FOUR + playing("KD QH KS AH"), players=4)
    scene = scene_of(game, (0, 1, 2, 3))
    assert "Ann and Cy: 2 pegged, making 2." in scene.news
    assert scene.readings[3].startswith("Ann and Cy: 2. Bob and Di: 0.")
    assert scene_of(game, (2,)).scores[0].name == "You and Mei"


def test_muggins_is_said_of_the_seat_on_the_left():
    game = dealt(THREE, PLAYED + ",peg 0", players=3, muggins=True)
    assert "so Cy pegs" in scene_of(game, (0, 1, 2)).message.text


@pytest.mark.parametrize(("claim", "pegged", "slip"), [(8, 8, 2), (14, 10, 4)])
def test_a_miscount_under_muggins_is_in_every_account_of_the_game(claim, pegged, slip):
    game = dealt(FIVE_CARD, f"{SHORT_PLAY},peg 3,peg {claim}", five_card=True, muggins=True)
    details = scene_of(game, lingers=False).details
    assert details.pegged == [(f"Pegged {pegged}", 0), ("Pegged 3", 1)]
    assert details.earlier[2:] == [f"Muggins: {slip} to Mei"]
    theirs, ours = CribbageTalk(WORDS, "AB", 0).last_show(game.view(0).events)
    assert "Muggins" not in theirs.note
    assert ours.note.endswith(f"Muggins! It was worth 10, not {claim}, so B pegs {slip}.")
    assert tally_of(seated(game)).get("counted_high", 0) == (claim > pegged)
    assert [coach_of("cribbage").miscounted(game, seat) for seat in (0, 1)] == [slip, 0]


def test_a_hand_is_labelled_only_once_it_is_counted_and_put_back():
    game = dealt(FIVE_CARD, SHORT_PLAY + ",peg 3", five_card=True)
    assert scene_of(game).details.pegged == [("", 0), ("", 1)]
    assert scene_of(game, lingers=False).details.pegged == [("", 0), ("Pegged 3", 1)]


def test_five_card_gives_three_for_last_and_turns_up_what_was_not_played():
    scene = scene_of(dealt(FIVE_CARD, five_card=True), (1,))
    assert "You peg “three for last”" in scene.message.text
    assert scene.track.pegs == [(-1, 0), (0, 3)]
    game = dealt(FIVE_CARD, SHORT_PLAY, five_card=True)
    scene = scene_of(game)
    assert (cards_in(scene, "hand"), cards_in(scene, "hand", 1)) == (["7H"], ["JS"])
    assert "Mei turns up the jack of spades." in scene.news
    assert cards_in(scene_of(game, lingers=False), "counting") == ["JS", "QD", "KD"]


def test_a_hand_of_three_has_its_own_totals_and_is_looked_back_at_whole():
    game = dealt(FIVE_CARD, SHORT_PLAY + ",peg 3", five_card=True)
    assert [*scene_of(game, lingers=False).details.claim.moves] == [*range(16), 20]
    game = game.play("peg 10")
    assert 29 in scene_of(game, lingers=False).details.claim.moves
    rows = CribbageTalk(WORDS, "AB", 0).last_show(game.view(0).events)
    assert [write_cards(each.cards) for each in rows] == ["JS QD KD 8H", "5H 6H 7H 8H"]
    assert together(sharer(game).counts()).lines[0] == "Mei: J♠ Q♦ K♦, with the starter 8♥"
    best = CountedHand.of_number(tally_of(seated(game))["best_hand"])
    assert best == (10, read_cards("5H 6H 7H"), *read_cards("8H"))


def test_pegs_begin_at_a_head_start_and_the_summary_owns_to_it():
    game = new_game("cribbage", seed=5, options={"players": 3}, scores=(100, 0, 90))
    scene = scene_of(game)
    assert scene.track.pegs == [(0, 100), (-1, 0), (0, 90)]
    assert scene.remark
    summary = scene_of(played_out(game)).summary
    assert summary.rows[0] == ["Head start", "100", "0", "90"]


def won_on_the_cut(deal, thrown, scores, **options):
    """Seat 0 deals, and goes out with his heels."""
    return dealt(deal.replace("7S", "JH"), thrown, scores=scores, **options)


@pytest.mark.parametrize(
    ("people", "losers", "heading", "said", "is_happy"),
    [
        ((0,), (95, 100), "You won, 121 to 100 and 95!", "", None),
        ((0,), (80, 70), "You skunked Mei and Hugo!", "", True),
        ((0,), (80, 60), "You double-skunked Hugo!", "You skunked Mei!", True),
        ((1,), (95, 60), "Mei won, 121 to 95 and 60!", "Mei double-skunked Hugo!", None),
        ((1,), (90, 95), "Skunked!", "Mei won", False),
        ((0, 1, 2), (95, 90), "Ann skunked Cy!", "Ann won", True),
    ],
)
def test_each_of_two_losers_has_their_own_skunk(people, losers, heading, said, is_happy):
    scene = scene_of(won_on_the_cut(THREE, THROWN, (120, *losers), players=3), people)
    assert scene.message.heading == heading
    assert said in scene.message.text
    assert getattr(scene.transition.flourish, "is_happy", None) == is_happy


@pytest.mark.parametrize("third", [94, 95])
def test_of_two_computers_it_is_the_winner_who_says_so(third):
    scene = scene_of(won_on_the_cut(THREE, THROWN, (120, 100, third), players=3), (1,))
    face = scene.faces[scene.remark.place]
    assert (face.name, scene.remark.text) == ("Mei", remark(face.character, Occasion.WON, WORDS, 0))


def test_a_team_wins_together():
    game = won_on_the_cut(FOUR, THROWN_BY_FOUR, (120, 100), players=4)
    assert scene_of(game, (2,)).message.heading == "You won, 121 to 100!"
    assert scene_of(game, (0, 1, 2)).message.heading == "Ann and Cy won, 121 to 100!"


def test_a_tied_match_of_three_is_decided_between_the_two_who_tied():
    results = (*[(100, 121, 100)] * 4, (100, 110, 121), *[(100, 100, 121)] * 3)
    game = won_on_the_cut(THREE, THROWN, (120, 100, 100), players=3)
    scene = scene_of(game, match=CribbageMatch(9, 121, results, 3))
    assert "decide it, by 10." in scene.message.text


def test_a_shared_deal_says_which_game_it_is():
    three = dealt(THREE, THROWN, scores=(10, 20, 30), players=3)
    assert sharer(three, 1).deal().lines[1:5] == [
        "Three players",
        "Dealer: on my right",
        "Score: 20 for me, 30 on my left and 10 on my right, playing to 121 points",
        "To the crib: 2♦",
    ]
    assert sharer(dealt(FOUR, scores=(10, 20), players=4), 2).deal().lines[1:] == [
        "Four players, as partners",
        "Dealer: my partner",
        "Score: 10 for us and 20 for them, playing to 121 points",
    ]
    assert sharer(dealt(FIVE_CARD, five_card=True)).deal().lines[1] == "Five-card cribbage"


def test_a_pasted_hand_is_not_mistaken_for_one_of_the_usual_game():
    three = sharer(dealt(THREE, PLAYED + ",peg 0", players=3))
    five = sharer(dealt(FIVE_CARD, SHORT_PLAY + ",peg 3", five_card=True))
    clippings = three.deal(), *three.counts(), five.deal(), *five.counts()
    found = [hand for each in clippings for hand in READER.hands_in(each.text)]
    assert [dict(each.family_rules) for each in found] == [
        {"players": 3},
        {},
        {"five_card": True},
        {"five_card": True},
    ]


def test_the_statistics_tell_a_partners_deal_from_an_opponents():
    game = dealt(FOUR, THROWN_BY_FOUR, players=4)
    while game.legal_moves()[0].verb != "deal":
        game = play_all(game, [game.legal_moves()[-1]])
    dealer, left, partner = (tally_of(seated(game, (seat,)), seat) for seat in range(3))
    assert dealer["crib_points"] == partner["partner_crib_points"] == 14
    assert (partner["partner_deals"], left["pone_deals"]) == (1, 1)
    assert not partner.keys() & {"pone_deals", "dealer_deals", "cribs"}
    wording = RecordWords("cribbage", WORDS)
    assert {"partner_crib_points", "partner_pegged"} <= wording.game.headings(4).keys()
    assert wording.rules_name({"muggins": True, "players": 3}) == "Three players, Muggins"


def test_two_losers_skunked_are_two_skunks_given():
    game = won_on_the_cut(THREE, THROWN, (120, 80, 50), players=3)
    assert tally_of(seated(game))["skunks"] == 2


def test_whoever_leads_after_their_go_is_not_told_that_no_card_fits():
    game = played(kept("KH QH 9H 8H", "KD QD 9D 8D", "2C"), "KH KD QH")
    assert scene_of(game, (1,)).message.text == "You said “go”, and now it is your lead."
    assert "has no card that fits" in scene_of(game, (0,)).message.text


@pytest.mark.parametrize(
    ("scores", "people", "text"),
    [
        ((117, 0), (0,), "You needed 3, and pegged 8 for your hand."),
        ((0, 111), (0,), "Mei needed 2, and pegged 5 for the crib."),
    ],
)
def test_the_end_says_which_count_won(scores, people, text):
    game = kept("KH QH JH TH 3S 7S", "KD QD 9D 8D 7C 4C", "2C", scores=scores)
    assert text in scene_of(played_out(game), people).message.text


@pytest.mark.parametrize("kind", ["cribbage", "solitaire"])
def test_review_calls_the_count(kind):
    if kind == "cribbage":
        game = kept("7H 8D 8C KS", "KD QD 9D 9H", "2C")
        while game.legal_moves()[0].verb != "peg":
            game = game.play(game.legal_moves()[0])
    else:
        game = games.dealt("7H 8D 8C QS JS KS 3D 4D 2C", "3D 4D")
    (four,) = [each for each in advise(game.view(0)) if each.move.points == 4]
    assert ReviewWords(WORDS, None).at_the_time(four.reason) == (
        "The coach would have said: “These cards count 6, not 4. "
        "Fifteen two, fifteen four, and a pair is six.”"
    )
