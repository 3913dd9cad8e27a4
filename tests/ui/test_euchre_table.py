import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from cardtable import computer_player, load, new_game
from cardtable.play import line_up, timing
from cardtable.rules.cards import read_cards, without, write_cards
from cardtable.rules.euchre.moves import Alone, Call, HandEnded, Order, Outcome, Pass, Together
from cardtable.rules.euchre.public import EuchrePhase
from cardtable.rules.euchre.trumps import deck_of
from cardtable.rules.events import CardMoved, Pile
from cardtable.rules.game import events_of, play_all, position_of
from cardtable.rules.moves import Discard, Play
from cardtable.storage.sitting import Sitting, new_identity
from cardtable.ui.screens.title import TitleScreen
from tests.ui.person import button, hand, items, picture_is_true, shown

CLUB = computer_player("euchre", "club", seed=2)
# South, West, North, East, and the card turned up.
HANDS = "JD AH 9C TC AS  KD QD TD QC KS  JH KH QH AC 9S  AD 9D JC JS QS  9H"
SOUTH_HAS_NO_HEART = HANDS.replace("AH", "KC")
TOP_TRUMPS = "JH JD AH KH QH  KD QD TD QC KS  9C TC AS AC 9S  AD 9D JC JS QS  9H"


def game_of(moves, *, dealer=3, hands=HANDS, **options):
    named = read_cards(hands)
    deal = write_cards(named + without(deck_of(benny=options.get("benny", False)), named))
    game = new_game("euchre", seed=1, options={"first_dealer": dealer, **options}, deals=[deal])
    return play_all(game, filter(None, ["deal", *moves.split(", ")]))


TO_FOLLOW = "pass, pass, pass, order, together, discard 9C, play KD, play 9S, play AD"


@pytest.fixture
def short_timers(monkeypatch):
    """Animation and pauses run on their real timers, only shorter."""
    monkeypatch.setitem(timing.MOTION, "normal", 0.06)
    for speed in ("normal", "off"):
        monkeypatch.setitem(timing.PAUSES, speed, 0.01)


def lines(game):
    return [event for event in events_of(game) if isinstance(event, HandEnded)]


def scripted(view):
    """South picks up; then all pass; then each seat goes alone; then the club player takes over."""
    hand = sum(isinstance(event, HandEnded) for event in view.events)
    legal, maker = view.legal_moves(), {0: 0, 2: 0, 3: 1, 4: 2, 5: 3}.get(hand)
    if hand < 6 and Pass() in legal:
        return legal[0] if view.seat == maker else Pass()
    if hand < 6 and Alone() in legal:
        return Alone() if hand else Together()
    return computer_player("euchre", "club").choose(view)


def answer_for(person, move):
    """Making trump and going alone or not are one answer."""
    if not isinstance(move, Order | Call):
        return str(move or "next")
    after = person.game.play(move)
    return str(move) if scripted(after.view(0)) == Together() else f"{move}, alone"


def by_keyboard(person, move):
    if isinstance(move, Play | Discard):
        card = move.card if isinstance(move, Play) else move.cards[0]
        person.press(str(hand(person.table).index(card) + 1))
    else:
        keys = {each.name: each.key for each in person.table.shown.buttons}
        person.press(keys[answer_for(person, move)] or "Return")


def by_mouse(person, move):
    if isinstance(move, Play | Discard):
        person.click_card(move.card if isinstance(move, Play) else move.cards[0])
    else:
        person.click(person.table.controls.widgets[answer_for(person, move)])


@pytest.mark.parametrize(
    ("make", "speed"), [(by_keyboard, "normal"), (by_mouse, "normal"), (by_mouse, "off")]
)
def test_a_whole_game(person, at, short_timers, monkeypatch, make, speed):
    script = SimpleNamespace(choose=lambda view, stop: scripted(view))
    monkeypatch.setattr(line_up, "character_player", lambda *given, seed: script)
    options = {"first_dealer": 0, "target": 15, "must_hold_suit": "none"}
    table = at(new_game("euchre", seed=5, options=options, scores=(7, 7)), speed=speed)
    while True:
        person.wait_for(lambda: is_waiting(table))
        assert picture_is_true(table)
        assert person.prompt
        if person.game.is_over:
            break
        before = len(person.game.moves)
        move = None if button(table) else scripted(person.game.view(0))
        make(person, move)
        assert str(person.game.moves[before]) == str(move or "deal")
    game, sheet = person.game, lines(person.game)
    assert any(
        isinstance(e, CardMoved) and (e.target, e.seen_by) == (Pile.OUT, (0,))
        for e in events_of(game)
    )
    assert sheet[1].outcome is Outcome.PASSED_OUT
    assert [line.loners for line in sheet[2:6]] == [(0,), (1,), (2,), (3,)]

    team = ("You and Hugo", "Mei and Zuri")[game.winner]
    assert table.furniture.notice.text.endswith("took all five tricks. That scores 2 points.")
    assert "{} to {}".format(*game.scores) in table.furniture.notice.heading
    person.press("Ctrl+K")
    assert person.dialog.list.rowCount() == len(sheet)
    person.press("Esc")
    person.click_button("Title Screen")
    assert isinstance(person.table, TitleScreen)
    assert team in person.table.tiles["euchre"].text
    assert person.window.host.keeper.autosaves.kinds() == []
    person.click_button("Play Again")
    assert (person.dialog, person.game.kind, lines(person.game)) == (None, "euchre", [])


def is_waiting(table):
    is_still = not table.motion.is_running and not table.shown.is_paused
    return is_still and (table.shown.awaits_move or button(table))


def offered(table):
    answers = [each for _, each in table.controls.with_role("answer") if each.isVisible()]
    return {each.accessibleName() or each.text(): each.isEnabled() for each in answers}


def test_bidding(person, at, frozen):
    table = at(game_of(""))
    assert offered(table) == {"Order Up": True, "Order Up, and go alone": True, "Pass": True}
    person.click(table.surface, QPoint(300, 300))
    person.click_card(hand(table)[0])
    person.press("Return", "H", "Y")
    assert len(person.game.moves) == 1
    person.press("Left", "Space")
    assert [str(move) for move in person.game.moves[1:]] == ["order", "alone"]
    assert [plate.message for plate in table.furniture.plates] == [
        "Hearts, alone",
        "",
        "Sitting out",
        "",
    ]
    scores = table.furniture.scores
    assert (scores.heading, scores.detail) == ("Hearts are trump", "Alone: You")
    assert (table.furniture.arrow.place, table.furniture.plates[3].player.deals) == (3, True)


def test_the_second_round_disables_the_turned_suit(at, frozen):
    assert offered(at(game_of("pass, pass, pass, pass"))) == {
        "Clubs": True,
        "Diamonds": True,
        "Hearts": False,
        "Spades": True,
        "Pass": True,
        **{f"{suit}, and go alone": True for suit in ("Clubs", "Diamonds", "Spades")},
        "Hearts, and go alone": False,
    }


def test_a_barred_bid_says_why(person, at, frozen):
    game, why = (
        game_of("pass, " * 7, dealer=0, stick_the_dealer=True),
        "The dealer is stuck, and must call a suit.",
    )
    table = at(game)
    assert (offered(table)["Pass"], table.furniture.question.why_not) == (False, why)
    person.press("P")
    assert (person.game, person.prompt) == (game, why)


@pytest.mark.parametrize(
    ("game", "move", "why"),
    [
        (
            game_of("pass, pass, pass", dealer=0, hands=SOUTH_HAS_NO_HEART),
            "pass",
            "You may not pick it up: you hold no hearts. The jack of diamonds does not count.",
        ),
        (game_of("pass, order", dealer=2, canadian_loner=True), "alone", None),
    ],
)
def test_a_question_with_one_answer_is_not_asked(person, saved, frozen, game, move, why):
    person.start(file=saved(game)).click_button("Restore")
    if why:
        question = person.table.furniture.question
        assert (offered(person.table), question.text, question.why_not) == ({}, "", why)
        person.wait_out_the_pause()
    person.wait_for(lambda: person.game != game)
    assert person.game == game.play(move)


@pytest.mark.parametrize(
    ("before", "key", "made"),
    [
        ("", "O", "order, together"),
        ("", "A", "order, alone"),
        ("pass, " * 4, "S", "call S, together"),
        ("pass, " * 4, "Shift+S", "call S, alone"),
    ],
)
def test_making_trump_is_one_press_and_one_undo(person, at, frozen, before, key, made):
    at(game := game_of(before))
    person.press(key)
    assert person.game == game_of(before + made)
    person.press("Ctrl+Z")
    assert person.game == game
    person.press("Ctrl+Y")
    assert person.game == game_of(before + made)


def test_ordering_up_a_partner_under_the_canadian_rule_has_one_button(person, at, frozen):
    table = at(game_of("pass", dealer=2, canadian_loner=True))
    assert offered(table) == {"Order Up": True, "Pass": True}
    person.press("O")
    assert person.game.moves[-1] == Alone()


def test_a_hint_to_make_trump_says_whether_to_go_alone(person, at, frozen):
    table = at(game_of("", hands=TOP_TRUMPS))
    person.press("Ctrl+T")
    person.wait_for(table.hint.isVisible)
    assert table.hint.heading == "Order up, and go alone"
    assert [w.text() for w in table.controls.widgets.values() if w.starred] == ["Go Alone"]


def test_a_turned_joker_keeps_the_dealer_s_cards_down(person, at, frozen):
    table = at(game_of("", dealer=0, hands=HANDS.replace("9H", "JK"), benny=True))
    assert [str(card) for card, place in shown(table).items() if place.face_up] == ["JK"]
    person.press("S")
    assert sum(place.face_up for place in shown(table).values()) == 6


def test_a_redeal_is_offered_only_when_allowed(person, at, frozen):
    poor = "9C TC 9S TS 9D  KD QD TD QC KS  JH KH QH AC AS  AD JD JC JS QS  9H"
    assert "Redeal" in offered(at(game_of("", hands=poor, farmers_hand=True)))
    person.press("R")
    assert person.table.furniture.notice.heading == "Redeal"


def test_the_discard_with_the_left_bower_among_the_trumps(person, at, frozen):
    table = at(game_of("order, together", dealer=0))
    assert write_cards(hand(table)) == "JD AH TC 9C AS"
    person.click_card(hand(table)[3])
    assert write_cards(hand(table)) == "JD AH 9H TC AS"
    in_view = sorted((place.x, card) for card, place in shown(table).items() if place.face_up)
    assert tuple(card for _, card in in_view) == hand(table)


def test_barred_cards_are_dimmed_and_say_why(person, at, frozen):
    game = game_of("order, together, discard 9C, play KS, play 9S, play QS", dealer=0)
    table = at(game)
    assert write_cards(card for card in hand(table) if not shown(table)[card].dimmed) == "AS"
    person.click_card(hand(table)[0])
    assert (person.game, person.prompt) == (game, "You must follow suit with spades.")
    assert str(table.furniture.led.suit) == "spades"


def test_dragging_a_card_and_the_finished_trick(person, at, frozen):
    game = game_of(TO_FOLLOW, dealer=0)
    table = at(game)
    card = hand(table)[2]
    home = shown(table)[card]
    assert person.drag_card(card, QPoint(200, 10)).x == home.x + 200
    assert (person.game, shown(table)[card]) == (game, home)
    person.drag_card(card, QPoint(10, -200))
    assert str(person.game.moves[-1]) == "play 9H"
    assert [str(card) for card, place in shown(table).items() if place.outlined] == ["9H"]
    assert all(card in shown(table) for card in read_cards("KD 9S AD 9H"))
    person.press("Return")
    assert card not in shown(table)
    assert table.furniture.plates[0].player.tricks == 1
    person.press("Ctrl+L")
    (row,) = [each for each in person.dialog.findChildren(QLabel) if each.pixmap()]
    assert row.accessibleName() == (
        "Trick 1. Mei: king of diamonds. Hugo: nine of spades. Zuri: ace of diamonds. "
        "You: nine of hearts. You took the trick."
    )


def test_a_dragged_card_stays_in_the_hand_while_the_trick_is_gathered(person, at, frozen):
    table = at(game_of(TO_FOLLOW, dealer=0))
    person.press("3")
    card = hand(table)[0]
    home = shown(table)[card]
    carried = person.drag_card(card, QPoint(0, -200), meanwhile=lambda: person.press("Return"))
    assert (table.shown.is_paused, carried.y) == (False, home.y - 200)


def test_nobody_is_asked_until_the_cards_are_down(person, at, monkeypatch):
    monkeypatch.setitem(timing.MOTION, "slow", 1000)
    monkeypatch.setitem(timing.PAUSES, "slow", 1000)
    table = at(new_game("euchre", seed=1, options={"first_dealer": 3}), speed="slow")
    person.play("deal")
    assert (offered(table), table.furniture.question.isVisible()) == ({}, False)
    person.press("P")
    assert str(person.game.moves[-1]) == "pass"


def test_a_doubled_click_or_key_answers_only_once(person, at, frozen, hasty):
    table = at(game_of(TO_FOLLOW, dealer=0))
    hasty()
    spot = person.spot(hand(table)[2]) + QPoint(60, 0)
    for _ in range(2):
        person.click(table.surface, spot)
    assert len(hand(table)) == 4
    person.press("1")
    assert len(hand(table)) == 3


def test_sitting_out_takes_the_person_s_cards_away(person, at, frozen):
    game = game_of("pass, pass, order, alone, discard 9D")
    table = at(game)
    assert not set(read_cards(HANDS)[:5]) & set(shown(table))
    person.window.host.settings.skip_sitting_out = True
    person.window.host.change_settings()
    person.wait_for(lambda: lines(person.game))
    assert lines(person.game)[0].loners == (2,)


def test_claiming_the_rest(person, at, short_timers):
    table = at(game_of("order, together, discard 9D", hands=TOP_TRUMPS), auto_claim=True)
    person.wait_for(lambda: button(table))
    assert (person.game.scores, table.furniture.arrow.place) == ((2, 0), person.game.to_move)
    assert table.furniture.notice.text == (
        "You and Hugo made trump and took all five tricks. That scores 2 points."
    )


def test_the_last_card_plays_itself_if_asked(person, at, short_timers):
    table = at(game_of("order, together, discard 9D", hands=TOP_TRUMPS), auto_last_card=True)
    for left in (5, 4, 3, 2):
        person.wait_for(lambda: person.game.to_move == 0)
        assert len(hand(table)) == left
        person.press("1")
    person.wait_for(lambda: button(table))


@pytest.mark.parametrize("keys", [("Ctrl+N", "Return", "Return"), ("Ctrl+G",), ("Ctrl+Q",)])
def test_leaving_while_a_player_thinks(person, at, short_timers, monkeypatch, keys):
    go, threads = threading.Event(), []

    def ponder(view, stop):
        threads.append(threading.current_thread())
        if len(threads) == 1:
            go.wait()
            return Pass()
        return view.legal_moves()[0]

    slow = SimpleNamespace(choose=ponder)
    monkeypatch.setattr(line_up, "character_player", lambda *given, seed: slow)
    game = game_of("pass")
    at(game)
    sitting, autosaves = person.sitting, person.window.host.keeper.autosaves
    person.wait_for(lambda: threads)
    assert threads[0] is not threading.main_thread()
    monkeypatch.setitem(timing.PAUSES, "off", 1000)
    person.press(*keys)
    go.set()
    threads[0].join()
    person.qtbot.wait(150)
    assert sitting.game == game
    assert game in [*map(load, autosaves.displaced()), autosaves.load("euchre").game]


def test_a_right_click_offers_to_leave(person, at, frozen):
    game = game_of("")
    table = at(game)
    spot = QPoint(400, 300)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, spot, table.surface.mapToGlobal(spot))
    QApplication.sendEvent(table.surface, event)
    person.press("Down", "Return")
    person.click_button("Continue")
    assert person.game == game


def test_names_are_plain_text(person, at, frozen):
    table = at(game_of(TO_FOLLOW + ", play 9H", dealer=0))
    person.window.menus.settings.trigger()
    for field, name in zip(person.dialog.names, ["<b>Al</b>", "{0} & %1", " ", "李"], strict=True):
        field.setText(name)
    person.click_button("OK")
    assert [plate.player.name for plate in table.furniture.plates] == [
        "<b>Al</b>",
        "{0} & %1",
        "Hugo",
        "李",
    ]
    assert table.furniture.scores.teams[1].name == "{0} & %1 and 李"
    person.press("Ctrl+L")
    (label,) = [each for each in person.dialog.findChildren(QLabel) if "Al" in each.text()]
    assert label.textFormat() == Qt.TextFormat.PlainText


def test_the_new_game_dialog_remembers(person, frozen):
    person.start().press(*["Left"] * 8, "Return")
    dialog = person.dialog
    assert dialog.rules.options() == new_game("euchre").options
    assert not any(each.isVisible() for each in (dialog.rules, dialog.cards, dialog.stake.box))
    dialog.presets.box.setFocus()
    person.press("Down", "Down", "Down")
    assert (dialog.presets.box.currentText(), dialog.rules.options()["benny"]) == ("British", True)
    person.click_button("More")
    assert dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0
    targets = dialog.rules.controls["target"]
    assert [targets.itemText(n) for n in range(5)] == ["5", "7", "10", "11", "15"]
    dialog.findChild(QScrollArea).ensureWidgetVisible(dialog.rules.controls["super_euchre"])
    person.click(dialog.rules.controls["super_euchre"])
    assert dialog.presets.box.currentText() == "My own rules"
    dialog.seats.boxes[1].setCurrentIndex(dialog.seats.boxes[1].findText("Nora (Beginner)"))
    chosen, company = dialog.rules.options(), dialog.seats.chosen.characters
    person.click_button("Play")
    assert person.game.options == chosen
    assert person.sitting.levels == (None, "beginner", "club", "club")
    assert tuple(each.character for each in person.table.shown.faces) == company
    person.start(kind="euchre").press("Ctrl+N")
    assert (person.dialog.rules.options(), person.dialog.seats.chosen.characters) == (
        chosen,
        company,
    )


@pytest.mark.parametrize("size", [(800, 500), (800, 1100), (1200, 780), (2400, 500), (3840, 2160)])
@pytest.mark.parametrize(
    "moves",
    ["", "pass, pass, pass, pass", "order, together, discard 9D, play AS, play KS, play 9S"],
)
def test_nothing_is_covered(person, at, frozen, size, moves):
    table = at(game_of(moves))
    person.window.resize(*size)
    person.pause()
    things = table.furniture
    parts = [piece.rect for piece in (*things.plates, things.scores, things.led, things.arrow)]
    parts += [b.geometry().toRectF() for b in table.controls.widgets.values() if b.isVisible()]
    if position_of(person.game).table.phase is not EuchrePhase.PLAY:
        parts.append(things.question.rect.adjusted(0, 0, 0, -4 * things.question.unit))
    cards = [item.place.rect for item in items(table)]
    assert all(table.sceneRect().contains(rect) for rect in parts + cards)
    for number, part in enumerate(parts):
        inside = part.adjusted(3, 3, -3, -3)
        assert not [other for other in parts[number + 1 :] + cards if inside.intersects(other)]


def test_a_move_thought_of_during_an_animation_is_not_played_after_the_next(person, at, frozen):
    table = at(game_of("pass"), speed="slow")
    table.motion.add(0, 10_000, lambda done: None)
    table.motion.run(1)
    person.play(Pass())
    game = person.game
    person.wait_for(lambda: person.game != game)
    assert person.game.moves[len(game.moves)] == CLUB.choose(game.view(2))


def test_a_greeting_is_not_heard_again_in_the_next_game(person, frozen):
    game, heard = new_game("euchre", seed=1, options={"first_dealer": 0}), []
    person.start()
    for _ in range(2):
        person.screens.show_game(Sitting(game, new_identity()))
        person.source.refresh()
        heard.append(person.table.shown.remark is not None)
    assert heard == [True, False]


def test_an_open_kitty_is_as_easy_to_read_as_the_open_hands(person):
    person.start().screens.watch(
        Sitting(new_game("euchre", seed=1).play("deal"), new_identity()), 1
    )
    table = person.table
    kitty = next(zone for zone in table.shown.zones if zone.role == "kitty")
    widths = [table.furniture.places(zone)[0].width for zone in (kitty, table.shown.zones[3])]
    assert widths[0] >= widths[1]
