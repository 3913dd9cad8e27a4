"""With SDL's virtual joystick, through the same polling as a real controller."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from cardtable.play import timing
from cardtable.rules.cribbage.show import Peg
from cardtable.rules.ruleset import KINDS, rules_of
from cardtable.ui.platform import gamepads, sdl
from tests.games import PERFECT, dealt
from tests.ui.person import button, hand
from tests.ui.test_practice import said, set_leads


class Pad:
    def __init__(self, person):
        self.person, self.sdl2 = person, sdl.submit(sdl.library).result()
        person.window.listen_to_controllers()
        self.watcher = person.window.controllers
        self.call("InitSubSystem", self.sdl2.SDL_INIT_JOYSTICK)

    def call(self, name, *arguments):
        return sdl.submit(lambda: getattr(self.sdl2, f"SDL_{name}")(*arguments)).result()

    def plug_in(self):
        kind = self.sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        self.index = self.call("JoystickAttachVirtual", kind, 6, 15, 0)
        self.stick = self.call("JoystickOpen", self.index)
        self.person.wait_for(lambda: self.watcher.held is not None)

    def pull_out(self):
        self.call("JoystickClose", self.stick)
        self.call("JoystickDetachVirtual", self.index)

    def _push(self, what, number, value):
        self.person._front()
        for now in (value, 0):
            self.call(f"JoystickSetVirtual{what}", self.stick, number, now)
            while bool(self.watcher.held) != bool(now):
                self.person.qtbot.wait(1)
        self.person.pause()

    def press(self, *buttons):
        for name in buttons:
            self._push("Button", getattr(self.sdl2, f"SDL_CONTROLLER_BUTTON_{name}"), 1)

    def tilt_right(self):
        self._push("Axis", 0, 30_000)


@pytest.fixture
def pad(person, monkeypatch):
    monkeypatch.setattr(gamepads, "LOOK_FOR_ONE", 0.01)
    monkeypatch.setattr(gamepads, "READ_EVERY", 0.001)
    monkeypatch.setattr(gamepads, "REPEAT_AFTER", 1000)
    monkeypatch.setitem(timing.PAUSES, "off", 0)
    pad = Pad(person.start(options={"cribbage": {"target": 61}, "euchre": {"target": 5}}))
    pad.plug_in()
    yield pad
    pad.pull_out()
    pad.watcher.stop()
    pad.call("QuitSubSystem", pad.sdl2.SDL_INIT_JOYSTICK)


@pytest.mark.timeout(200)
@pytest.mark.parametrize("kind", KINDS)
def test_a_whole_game_from_the_title_screen(person, pad, kind):
    for _ in range(list(KINDS).index(kind)):
        pad.tilt_right()
        pad.tilt_right()
    pad.press("A")
    sitting, table = person.sitting, person.table
    assert sitting.game.kind == kind
    while not sitting.game.is_over:
        if person.dialog:
            pad.press(
                *["DPAD_RIGHT"]
                * (min(2, len(sitting.game.legal_moves()) - 1) + (kind == "cribbage")),
                "A",
            )
        elif len(hand(table)) == 6 and len(table.selected) < 2:
            pad.press("DPAD_RIGHT", "A")
        elif button(table):
            pad.press("X")
        elif sitting.game.to_move == 0:
            pad.press("DPAD_LEFT" if table.focus else "A", "A")
        else:
            person.pause()
    assert Peg not in rules_of(kind).moves or "peg 2" in map(str, sitting.game.moves)


def test_menus_dialogs_and_going_back(person, pad):
    pad.press("START")
    assert QApplication.activePopupWidget() is person.window.menus.file
    pad.press("B", "B", *["DPAD_RIGHT"] * 3, "A")
    dialog = person.dialog
    opponent = dialog.seats.boxes[1]
    while dialog.focusWidget() is not opponent:
        pad.press("DPAD_DOWN")
    before = opponent.currentIndex()
    pad.press("DPAD_RIGHT")
    assert opponent.currentIndex() == before + 1
    pad.press("B")
    assert (person.dialog, person.sitting) == (None, None)
    pad.press("A", "X", "B", "DPAD_DOWN", "A")
    assert person.sitting is None


@pytest.fixture
def hand_to_peg(at):
    """Named before `pad`, it leaves a game for that launch to resume."""
    at(dealt(PERFECT, "9H KD"))


def test_down_and_up_step_through_every_total(person, hand_to_peg, pad):
    pad.press("X")
    totals = [*range(19), 20, 21, 22, 23, 24, 28, 29]
    for way, stops in (("DPAD_DOWN", totals[1:]), ("DPAD_UP", totals[-2:0:-1])):
        for total in stops:
            pad.press(way)
            assert person.dialog.totals.checkedId() == total
    pad.press("A")
    assert person.game.scores == (1,)


def test_it_can_be_pulled_out_and_plugged_in_again(person, pad):
    pad.pull_out()
    person.wait_for(lambda: pad.watcher.held is None)
    pad.plug_in()
    pad.press("A")
    assert person.sitting


def test_nothing_is_read_while_another_program_is_in_front(person, pad, program, monkeypatch):
    reads = []
    monkeypatch.setattr(gamepads._Pads, "read", lambda pads: reads.append(1))
    program.applicationStateChanged.emit(Qt.ApplicationState.ApplicationInactive)
    person.qtbot.wait(100)
    assert len(reads) <= 1  # one may have been on its way
    program.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    person.wait_for(lambda: len(reads) > 3)


def test_a_puzzle_is_answered_and_left(person, pad):
    person.window.practice.show_home("euchre")
    _, second = set_leads(person)
    pad.press("A", "A")
    assert said(person)[0].tone != "asking"
    pad.press("A")
    assert person.source.puzzle == second
    pad.press("B")
    person.wait_for(lambda: not person.screens.side)
    assert person.screens.is_practising
    pad.press("B")
    person.wait_for(lambda: not person.screens.is_practising)


def test_up_and_down_go_by_rows_on_the_title_screen(person, pad):
    title = person.table
    first, *_, last = title.tiles.values()
    for start, way, end in (
        (first.play, "DPAD_DOWN", title.learn),
        (first.play, "DPAD_UP", title.looks),
        (last.new, "DPAD_UP", title.sound),
        (title.sound, "DPAD_UP", title.quit),
        (title.quit, "DPAD_UP", last.new),
    ):
        title.set_focus(start)
        pad.press(way)
        assert title.focus is end
