"""Cribbage for three, for four and with five cards, through the window."""

from itertools import combinations

import pytest
from PySide6.QtCore import QSizeF

from cardtable.play import timing
from cardtable.present.presenter import Preferences, present
from cardtable.rules.cards import read_cards
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.games.cribbage.furniture import CribbageFurniture
from cardtable.ui.table.board import PEGS
from cardtable.ui.table.furniture import Showing
from cardtable.ui.table.stage import Stage
from tests.games import played_out
from tests.play.evening import Evening, seated, short_game
from tests.present.test_family_cribbage_scenes import SHORT_PLAY, THROWN_BY_FOUR, every_variant
from tests.rules.test_family_cribbage import FIVE_CARD, FOUR, THREE, dealt, playing
from tests.ui.person import button, picture_is_true, shown
from tests.ui.test_cribbage_table import take_a_turn
from tools.art.vision import VISIONS, distance, lab
from tools.headless import WORDS


@every_variant
def test_a_whole_game(person, at, monkeypatch, options):
    monkeypatch.setitem(timing.PAUSES, "off", 0)
    start = short_game("cribbage", **options)
    table = at(start)
    while not person.game.is_over:
        assert person.prompt
        take_a_turn(person, mouse=options.get("players") == 4)
    assert person.game == played_out(start)
    assert picture_is_true(table)
    pegs = [front for _, front in table.furniture.board.pegs]
    assert pegs == [min(61, each) for each in person.game.scores]
    assert button(table).text() == "Play Again"


def things_on(furniture, scene):
    """By name, the rectangles of all that must not lie on anything else."""
    cards = [
        (f"{zone.role} {zone.place}".replace("spent", "hand"), place.rect)
        for zone in scene.zones
        for place in furniture.places(zone)
    ]
    slots = furniture.crib_slot, furniture.deck_slot, furniture.under_deck, furniture.counting
    pieces = ("board", "scores", "talk", "count", "bubble", "speaker", "summary")
    return [
        *cards,
        ("starter 0", furniture.deck.rect),
        *(("tags", each.rect) for each in furniture.tags.tags),
        *(("face", each.portrait) for each in furniture.plates if each.isVisible()),
        *(
            (each.caption, each.caption_rect().adjusted(12 * each.unit, 4, -12 * each.unit, -4))
            for each in slots
            if each.isVisible() and each.caption
        ),
        *((name, each.rect) for name in pieces if (each := getattr(furniture, name)).isVisible()),
    ]


@pytest.mark.parametrize("players", [3, 4])
def test_nothing_is_covered_or_off_the_table(program, players):
    sitting = seated(short_game("cribbage", 8, players=players))
    sitting.open_cards = True
    updates = Evening(sitting).play_out().updates
    scenes = [present(each, WORDS, Preferences()) for each in updates]
    stage, seen = Stage(), set()
    furniture = CribbageFurniture(stage)
    for size in (QSizeF(800, 400), QSizeF(470, 420), QSizeF(1400, 810), QSizeF(900, 1000)):
        for scene in (each for at, each in enumerate(scenes) if at < 50 or each.remark):
            furniture.arrange(Showing(scene, scene.message, "", False), size)
            things = things_on(furniture, scene)
            seen |= {name for name, _ in things}
            for name, rect in things:
                assert 0 <= rect.left() <= rect.right() <= size.width(), (name, size)
                assert 0 <= rect.top() <= rect.bottom() <= size.height(), (name, size)
            for (one, first), (other, second) in combinations(things, 2):
                assert one == other or not first.intersects(second), (one, other, size)
    assert seen >= {"tags", "bubble", "speaker", "summary", "Starter", "Your hand", "crib 0"}


def test_each_card_of_the_count_has_its_players_name_and_colour(person, at, frozen):
    table = at(dealt(FOUR, THROWN_BY_FOUR + playing("8D 3H 4S"), players=4))
    tags, plates = table.furniture.tags.tags, table.furniture.plates
    assert [(each.name, each.lane) for each in tags] == [
        (plates[place].face.name, place % 2) for place in (1, 2, 3)
    ]
    for tag, card in zip(tags, read_cards("8D 3H 4S"), strict=True):
        assert tag.rect.left() == pytest.approx(shown(table)[card].rect.left())
    assert [each.label.has_the_turn for each in plates] == [True, False, False, False]
    assert plates[2].spoken().endswith("a computer player, Partner")


def test_the_peg_dialog_knows_what_three_cards_can_count(person, at, frozen):
    at(dealt(FIVE_CARD, SHORT_PLAY + ",peg 3", five_card=True))
    person.press("Ctrl+P")
    person.type("16")
    assert person.dialog.message.text() == "No hand of three cards can count 16."
    person.dialog.help.click()
    assert "3 or 4" in person.dialog.findChild(HelpDialog).page.toPlainText()


@pytest.mark.parametrize(
    ("game", "title"),
    [
        (dealt(THREE, players=3), "Cribbage for Three or Four"),
        (dealt(FIVE_CARD, five_card=True), "Five-Card Cribbage"),
    ],
)
def test_the_rules_button_opens_the_page_of_the_game_being_played(
    person, program, at, frozen, game, title
):
    at(game)
    person.window.menus.rules.trigger()
    windows = program.topLevelWidgets()
    assert title in [each.windowTitle() for each in windows if each.isVisible()]


@pytest.mark.parametrize("vision", VISIONS)
def test_the_pegs_differ_to_the_colour_blind(vision):
    colours = [lab(middle, vision) for _, middle, _ in PEGS]
    assert min(distance(*pair) for pair in combinations(colours, 2)) > 25
