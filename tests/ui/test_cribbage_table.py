from itertools import pairwise

import pytest
from PySide6.QtCore import QSizeF

from cardtable import computer_player, new_game
from cardtable.players.characters import CHARACTERS
from cardtable.rules.cards import read_cards
from cardtable.rules.cribbage.match import CribbageMatch
from cardtable.rules.game import position_of, rewound
from cardtable.storage.saves import save_sitting
from cardtable.storage.sitting import Sitting
from cardtable.ui.games.cribbage.layout import LayoutForMore, LayoutForTwo
from cardtable.ui.table.piles import Slot
from tests.cribbage_deals import dealt, kept, played
from tests.games import begun_here, played_out
from tests.play.evening import Evening, seated
from tests.present.test_family_cribbage_scenes import scene_of
from tests.ui.person import backs, button, command, hand, items, picture_is_true, shown

GENTLE = next(key for key, each in CHARACTERS.items() if each[1:] == ("beginner", "steady"))
CLUB = computer_player("cribbage", "club")


def take_a_turn(person, *, mouse):
    table, game = person.table, person.game

    def go_on():
        person.click(button(table)) if mouse else person.press("Return")

    def choose(card):
        person.click_card(card) if mouse else person.press(str(hand(table).index(card) + 1))

    move = CLUB.choose(game.view(0)) if game.to_move == 0 else None
    if person.dialog and mouse:
        person.click(person.dialog.totals.button(move.points))
        person.click(person.dialog.peg)
    elif person.dialog:
        person.type(str(move.points))
        person.press("Return")
    elif (table.shown.is_paused and not button(table)) or not (move or button(table)):
        person.pause()
    elif move and move.verb == "play":
        choose(move.card)
    elif move and move.verb == "peg":
        person.wait_for_dialog()
    else:
        for card in getattr(move, "cards", ()):
            choose(card)
        go_on()


@pytest.mark.parametrize(("mouse", "speed"), [(False, "off"), (True, "fast")])
def test_a_whole_game(person, at, brisk, mouse, speed):
    start = new_game("cribbage", seed=5, options={"target": 61})
    table = at(start, speed=speed)
    while not person.game.is_over:
        assert person.prompt
        take_a_turn(person, mouse=mouse)
    assert person.game == played_out(start)
    table.motion.finish()
    assert picture_is_true(table)
    assert [front for _, front in table.furniture.board.pegs] == [
        min(61, n) for n in person.game.scores
    ]
    assert button(table).text() == "Play Again"


def test_the_cut_for_deal_is_seen(person):
    table = person.start(kind="cribbage", seed=5).table
    assert (shown(table), command(table, "deal").isEnabled()) == ({}, False)
    bar, peg = person.window.menus.toolbar, command(table, "peg")
    before = bar.actionGeometry(peg)
    person.press("Ctrl+C")
    assert bar.actionGeometry(peg) == before
    ours, theirs = position_of(person.game).table.cut
    assert shown(table).keys() == {ours, theirs}
    assert shown(table)[min(ours, theirs)].outlined
    assert ("You deal" in table.furniture.talk.heading) == (ours < theirs)
    assert command(table, "cut").iconText() == "To the Crib"


def test_the_computers_cards_and_the_crib_are_hidden(person, at, frozen):
    table = at(kept("4H 6C 9D KS", "5S 5D TC 2H", "7C"))
    up = {card for card, place in shown(table).items() if place.face_up}
    assert up == set(read_cards("4H 6C 9D KS 7C"))
    assert table.furniture.crib_slot.caption == "Mei's crib"


@pytest.mark.parametrize(
    ("cards", "heading", "count"),
    [
        ("4H 6S 5C", "You: “Fifteen for two, and a run of three.”", 15),
        ("KS KD", "Mei: “Twenty, a pair for two.”", 20),
        ("KS KD 5C 6S", "Mei: “Thirty-one for two.”", 31),
        ("KS KD 9D", "You: “Twenty-nine, and one for the go.”", 29),
    ],
)
def test_each_score_in_the_play_is_called(person, at, frozen, cards, heading, count):
    table = at(kept("4H 5C 9D KS", "6S KD TC 8H", "7C"))
    for card in cards.split():
        person.play(played(person.game, card).moves[-1])
    assert (table.furniture.talk.heading, table.furniture.count.count) == (heading, count)


@pytest.mark.parametrize("size", [(800, 500), (1170, 780), (1366, 700), (900, 1000)])
def test_no_card_covers_a_caption(person, at, frozen, size):
    table = at(new_game("cribbage", seed=8))
    person.window.resize(*size)
    seen = set()
    while len(person.game.moves) < 32:
        if person.dialog:
            person.dialog.reject()
        person.play(CLUB.choose(person.game.view(person.game.to_move)))
        for slot in vars(table.furniture).values():
            if isinstance(slot, Slot) and slot.isVisible() and slot.caption:
                seen.add(slot.caption)
                ink = slot.caption_rect().adjusted(12 * slot.unit, 4, -12 * slot.unit, -4)
                covering = [each for each in items(table) if each.place.rect.intersects(ink)]
                assert not covering, slot.caption
    assert seen >= {"Starter", "Your crib", "Mei's crib", "Your hand", "Mei's hand"}


@pytest.mark.parametrize("size", [QSizeF(470, 420), QSizeF(780, 520), QSizeF(1400, 810)])
def test_a_crib_that_lies_face_up_is_clear_of_the_hand(program, size):
    sitting = seated(kept("4H 5C 9D KS", "6S KD TC 8H", "7C"), people=(1,))
    sitting.open_cards = True
    layout = LayoutForTwo(size, Evening(sitting).scene)
    assert layout.crib.width() > 104 * layout.unit
    assert not layout.hands[0].intersects(layout.crib)


def test_a_card_that_passes_31_is_dimmed_and_refused(person, at, frozen):
    table = at(played(kept("AH 2C QD KS", "6S KD TC 8H", "7C"), "2C 6S KS 8H"))
    ace, queen = hand(table)
    assert (shown(table)[ace].dimmed, shown(table)[queen].dimmed) == (False, True)
    person.click_card(queen)
    assert person.prompt == "The queen of diamonds would take the count past 31."
    person.press("1")
    assert "“go”" in person.prompt


def test_a_go_is_not_spoken_of_once_the_next_count_begins(person, at, frozen):
    table = at(played(kept("4H 5C 9D KS", "6S KD TC 8H", "7C"), "KS KD"))
    person.click_card(hand(table)[-1])
    assert "“go”" in person.prompt
    person.press("Return")
    assert (table.furniture.count.count, "“go”" in person.prompt) == (0, False)


def show(**options):
    game = kept("4H 5C 9D KS", "5S 5D TC 2H", "7C", **options)
    while game.legal_moves()[0].verb == "play":
        game = game.play(game.legal_moves()[0])
    return game


def test_the_computer_counts_aloud_a_call_at_a_time(person, at, frozen):
    table = at(show().play("peg 2"))
    assert table.furniture.talk.lines == []
    person.wait_out_the_pause()
    assert [each.text for each in table.furniture.talk.lines] == ["Fifteen two (+2)"]
    marked = {card for card, place in shown(table).items() if place.outlined}
    assert marked == set(read_cards("5D TC"))
    before = person.game.scores[1]
    person.press("Return")
    assert [each.text for each in table.furniture.talk.lines][-1] == "A pair is six (+2)"
    assert (person.game.scores[1], table.furniture.talk.text) == (before + 6, "Mei pegs 6.")
    assert len(backs(table)) == len(position_of(person.game).table.crib) == 4


@pytest.mark.parametrize(("claim", "ours", "theirs"), [("0", 0, 2), ("7", 2, 5)])
def test_muggins(person, at, frozen, claim, ours, theirs):
    table = at(show(muggins=True))
    before = person.game.scores
    person.press("Ctrl+P", claim, "Return")
    assert person.game.scores == (before[0] + ours, before[1] + theirs)
    assert table.furniture.talk.text.startswith("Muggins!")


def test_too_high_a_claim_is_said_at_once(person, at, frozen):
    at(show())
    person.press("Ctrl+P", "7", "Return")
    assert "less than 7" in person.dialog.message.text()
    assert person.game == show()


def test_the_dealer_who_goes_out_on_the_cut_wins(person, at, frozen):
    table = at(dealt("", starter="JH"))
    person.sitting.game = dealt("", starter="JH", scores=(80, 120))
    person.source.refresh()
    person.press("1", "2", "Return")
    person.play(person.game.legal_moves()[0])
    assert table.furniture.talk.heading == "Skunked!"
    assert person.sitting.scores == (80, 121)
    assert "Mei: 2 pegged, making 121." in table.shown.news
    assert "heels" in table.furniture.talk.text
    assert table.furniture.talk.text.endswith("You lost, 80 to 121.")
    assert len(person.window.host.keeper.results.finished()) == 1


def test_a_match_is_resumed_between_games_and_ends(person, tmp_path, frozen):
    game = played_out(new_game("cribbage", seed=12, options={"target": 61}))
    path = tmp_path / "match.cardtable"
    save_sitting(Sitting(game, "one", match=CribbageMatch(5, 61, ((61, 20),))), path)
    begun_here(path)
    person.start(file=path)
    table = person.start().table
    assert (table.furniture.scores.match, button(table).text()) == ("Match: 3–0", "Next Game")
    person.press("Return")
    assert (person.game.to_move, person.game.moves) == (1, ())
    assert person.start().table.furniture.scores.goal == "Game 3, match to 5"
    assert person.window.host.keeper.autosaves.displaced() == []
    save_sitting(
        Sitting(rewound(game, len(game.moves)), "one", match=CribbageMatch(3, 61, ((61, 20),))),
        path,
    )
    person.start(file=path).click_button("Restore")
    assert "You win the match, 3 to 0!" in person.table.furniture.talk.text


def test_the_new_game_dialog_starts_a_match(person):
    dialog = person.start(kind="cribbage").window.menus.new.trigger() or person.dialog
    dialog.seats.boxes[1].setCurrentIndex(dialog.seats.boxes[1].findData(GENTLE))
    dialog.length.setCurrentIndex(4)
    dialog.presets.box.activated.emit(2)
    person.press("Return")
    sitting = person.start().sitting
    assert (sitting.match, sitting.levels) == (CribbageMatch(9, 121), (None, "beginner"))
    assert sitting.game.options["muggins"]


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("dealer", [0, 1])
def test_a_crib_left_at_the_end_shows_every_rank(program, players, dealer):
    options = {"players": players, "first_dealer": dealer}
    scores = [120] * (2 + players % 2)
    scene = scene_of(played_out(new_game("cribbage", seed=2, options=options, scores=scores)))
    layout = (LayoutForTwo if players == 2 else LayoutForMore)(QSizeF(800, 400), scene)
    (crib,) = [each for each in scene.zones if each.role == "crib"]
    places = layout.places(crib)
    assert len(places) == 4 and all(each.card for each in crib.cards)
    assert all(over.x - one.x > 0.65 * one.width for one, over in pairwise(places))
    assert not any(each.rect.intersects(layout.bubble) for each in places)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_what_a_hand_pegged_hides_no_suit_and_stays_on_the_table(program, players):
    game = new_game("cribbage", seed=9, options={"players": players, "first_dealer": 1})
    while game.view(0).table.phase.name != "CRIB":
        game = game.play(game.legal_moves()[-1])
    scene = scene_of(game)
    layout = (LayoutForTwo if players == 2 else LayoutForMore)(QSizeF(800, 400), scene)
    hands = [each for each in scene.zones if each.role == "hand" and each.cards]
    assert len(hands) == players - 1  # the dealer's is being counted
    for zone in hands:
        label, card = layout.label_on(zone.place), layout.places(zone)[0].rect
        # The suit under a large rank ends seven tenths of the way down.
        assert card.top() + 0.7 * card.height() <= label.top() < label.bottom() <= 400
