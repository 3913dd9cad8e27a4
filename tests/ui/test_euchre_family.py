"""Euchre's family rules, through the window."""

from types import SimpleNamespace

import pytest

from cardtable import computer_player, new_game
from cardtable.play import line_up, timing
from cardtable.rules.cards import read_cards, write_cards
from cardtable.rules.euchre.house import PRESETS
from cardtable.rules.euchre.moves import Alone, Call, Give, Order, Pass, Under
from cardtable.rules.euchre.public import EuchrePhase
from cardtable.rules.moves import cards_of
from tests.euchre_deals import HANDS, arranged
from tests.ui.person import button, hand, items, picture_is_true, shown
from tests.ui.test_euchre_table import is_waiting, lines, offered

CLUB = computer_player("euchre", "club", seed=2)
ALL_LOW = ("9S 9C TC TS 7D", *HANDS[1:])
NO_TRUMP = "under 9C 9S TC, pass, pass, pass, pass"


pytestmark = pytest.mark.usefixtures("frozen")


def adventurous(view):
    """It makes each of the family rules' moves when it can, and goes alone."""
    legal = view.legal_moves()
    wanted = (move for move in legal if isinstance(move, Under | Alone) or str(move) == "call N")
    if view.table.house.no_trump and view.table.phase is EuchrePhase.ORDER:
        return Pass()
    return next(wanted, None) or CLUB.choose(view)


def make_by_keyboard(person, move):
    table = person.table
    keys = {each.name: each.key for each in table.shown.buttons}
    if isinstance(move, Under):
        person.press("U")
        if table.selection:
            person.press(*(str(hand(table).index(card) + 1) for card in move.cards), "Return")
    elif cards := cards_of(move):
        person.press(str(hand(table).index(cards[0]) + 1))
    else:
        person.press(keys.get(f"{move}, alone") or keys[str(move)])


@pytest.mark.parametrize(
    ("options", "seed", "verbs"),
    [
        ({"players": 2, "pack": 32, "going_under": True, "target": 5}, 1, {"under"}),
        ({"players": 3, "pack": 28, "no_trump": True, "target": 5}, 1, {"call N"}),
        ({**PRESETS["league_round"], "partners_best": True}, 1, {"give", "discard"}),
    ],
    ids=["two", "three", "league"],
)
def test_a_whole_game(person, at, monkeypatch, options, seed, verbs):
    monkeypatch.setitem(timing.PAUSES, "off", 0)
    player = SimpleNamespace(choose=lambda view, stop: adventurous(view))
    monkeypatch.setattr(line_up, "character_player", lambda *given, seed: player)
    table, made = at(new_game("euchre", seed=seed, options=options), score_cards=True), []
    while True:
        person.wait_for(lambda: is_waiting(table))
        assert picture_is_true(table)
        if person.game.is_over:
            break
        before = len(person.game.moves)
        if button(table):
            person.press("Return")
            continue
        made.append(adventurous(person.game.view(0)))
        make_by_keyboard(person, made[-1])
        assert person.game.moves[before] == made[-1]
    assert all(any(str(move).startswith(verb) for move in made) for verb in verbs)
    assert [each.points for each in table.furniture.scores.teams] == list(person.game.scores)
    assert table.furniture.summary.isVisible()
    person.press("Ctrl+K")
    assert person.dialog.list.rowCount() == len(lines(person.game))
    person.press("Esc", "V")
    assert len(person.dialog.columns[1]) == 5


def test_without_partners_there_is_no_going_alone(person, at):
    table = at(arranged(players=3))
    assert offered(table) == {"Order Up": True, "Pass": True}
    person.press("O")
    assert person.game.moves[-1] == Order()
    assert [each.isVisible() for each in table.furniture.plates] == [True, True, True, False]
    person.window.menus.rules.trigger()
    assert person.window.menus._help.windowTitle() == "Euchre’s Family Rules"


def test_choosing_which_three_cards_go_under(person, at):
    table = at(game := arranged(going_under=True))
    assert write_cards(hand(table)) == "TS 9S TC 9C JD"
    person.click_card(hand(table)[0])
    assert table.selected == []
    person.click_button("Go Under")
    assert offered(table) == {}
    person.click_card(hand(table)[4])
    assert person.prompt == "To go under, show three of your cards, each a ten or lower."
    person.press("1", "2", "Return")
    assert (person.game, person.prompt) == (game, "Choose 1 more card.")
    person.press("Esc")
    assert (table.selected, offered(table)["Pass"]) == ([], True)
    person.click_button("Go Under")
    for card in read_cards("TS 9S TC 9C"):
        person.click_card(card)
    person.click_button("Go Under")
    assert person.game == game.play("under 9C 9S TC")
    assert set(read_cards("9C 9S TC")) <= set(shown(table))
    assert "Go Under" not in offered(table)


def test_going_under_with_a_controller_s_keys(person, at):
    at(game := arranged(going_under=True))
    person.press("Left", "Space", *["Right", "Space"] * 3, "Right", "Right", "Right", "Space")
    assert person.game == game.play("under 9S TC TS")


def test_three_low_cards_go_under_at_one_press(person, at):
    at(game := arranged(held=("JD AH 9C TC TS", *HANDS[1:]), going_under=True))
    person.press("U")
    assert person.game == game.play("under 9C TC TS")


def test_no_trump_has_its_button_and_its_key(person, at):
    table = at(arranged(NO_TRUMP, no_trump=True, going_under=True))
    assert offered(table)["No Trump"]
    person.press("Shift+N")
    assert person.game.moves[-2:] == (Call.read("N"), Alone())
    assert table.furniture.scores.heading == "No trump, aces high"
    assert table.furniture.gone_under.isVisible()


def test_the_turned_card_is_the_sixth_and_may_be_discarded(person, at):
    table = at(game := arranged("order, together", dealer=0, discard_turned=True))
    person.press("6")
    assert person.game == game.play("discard 9H")
    assert picture_is_true(table)


def test_a_dealer_who_sits_out_discards_and_then_gives(person, at):
    table = at(arranged("pass, order, alone", dealer=0, partners_best=True))
    person.click_card(*read_cards("9C"))
    person.play("discard AS")
    assert person.prompt.startswith("Choose your best card for Hugo")
    person.click_card(*read_cards("9H"))
    assert (person.game.moves[-1], hand(table)) == (Give.read("9H"), ())


def parts_of(table):
    things = table.furniture
    pieces = (things.scores, things.trump, things.led, things.turned, things.gone_under)
    pieces += (things.arrow, things.bubble, things.progress, things.score_cards, *things.plates)
    rects = [each.rect for each in pieces if each.isVisible()]
    rects += [each.rect for each in (things.under, things.buried) if each.isVisible() and each.text]
    if things.question.text:
        rects.append(things.question.rect.adjusted(0, 0, 0, -4 * things.question.unit))
    buttons = table.controls.widgets.values()
    return rects + [each.geometry().toRectF() for each in buttons if each.isVisible()]


@pytest.mark.parametrize(
    ("game", "has_open_cards"),
    [
        (arranged(players=2, pack=32, going_under=True), False),
        (arranged("order, discard QC, play JD", players=2, pack=32, benny=True), True),
        (arranged("under 9C 9S TC", players=3, pack=32, going_under=True), True),
        (arranged("order, discard AS, play 9S, play KS", players=3), False),
        (arranged(held=ALL_LOW, pack=32, going_under=True, farmers_hand=True, hands=8), False),
        (arranged(NO_TRUMP, no_trump=True, going_under=True), False),
        (arranged(f"{NO_TRUMP}, call N, together", no_trump=True, going_under=True), False),
        (arranged("order, together", dealer=0, discard_turned=True, pack=32), True),
    ],
)
def test_nothing_is_covered(person, at, game, has_open_cards):
    table = at(game, score_cards=True)
    if has_open_cards:
        person.source.switch_open_cards()
    for size in ((800, 500), (800, 1100), (1000, 500), (1400, 900), (2400, 500)):
        person.window.resize(*size)
        person.pause()
        parts, inset = parts_of(table), 3 * table.furniture.scores.unit
        zones = []
        lying = iter(table.cards.lying)
        for zone in table.shown.zones:
            places = [next(lying).place for _ in zone.cards]
            zones.append([place.rect for place in places if place.shown])
        assert sum(map(len, zones)) == len(items(table))
        groups = [[part] for part in parts] + zones
        for number, group in enumerate(groups):
            later = [rect for other in groups[number + 1 :] for rect in other]
            for rect in group:
                assert table.sceneRect().contains(rect)
                inside = rect.adjusted(inset, inset, -inset, -inset)
                assert not [other for other in later if inside.intersects(other)], (size, rect)
