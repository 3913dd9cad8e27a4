"""Random clicks, drags, keys, menu actions, resizes, errands and guests, with animation on."""

from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLineEdit,
    QMenu,
    QWidget,
)

from cardtable.play import timing
from cardtable.play.update import Change
from cardtable.rules.game import onlooker_view
from cardtable.rules.moves import cards_of
from cardtable.rules.ruleset import KINDS
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.table import view
from cardtable.ui.table.card import CardItem
from tools.stress.bench import Bench, bench
from tools.stress.errands import Errands
from tools.stress.guests import Guests
from tools.stress.mixes import choose_company

_KEYS = [
    *"123456OPCDHSYNR",
    *["Return"] * 9,
    *["Space", "Left", "Right"] * 2,
    "Up",
    "Down",
    "Tab",
    "Esc",
]
_CHORDS = [f"Ctrl+{key}" for key in "ZZYDCPTELK1234RWU"]
# Otherwise a stray click would soon send the guests home.
_ATTENTIVE_HOST = 0.8
_LEFT = Qt.MouseButton.LeftButton


class Monkey:
    def __init__(self, rig: Bench, seed: int) -> None:
        self.rig, self.window, self.chance = rig, rig.window, Random(seed)
        self.done: Counter[str] = Counter()
        self.errands, self.guests = Errands(rig, self.chance), Guests(rig, seed)
        self.window.screens.changed.connect(self._count_moves)
        rig.host.settings.speed = "fast"
        for kind in KINDS:
            rig.host.settings.levels[kind] = [None, "expert", "club", "beginner"]
        # So that games get somewhere between one upset and the next.
        timing.PAUSES.update(dict.fromkeys(timing.PAUSES, 0.01))
        view.HANDOVER_MS = 10
        self.resize()
        self.acts: dict[Callable[[], None], float] = {
            self.key: 30,
            self.play_on: 40,
            self.click: 18,
            self.drag: 4,
            self.chord: 1.5,
            self.wait: 6,
            self.menu: 0.8,
            self.resize: 0.2,
            self.switch: 0.3,
            self.run_an_errand: 0.4,
            self.invite: 0.08,
        }

    def _count_moves(self) -> None:
        screens = self.window.screens
        self.done["moves"] += bool(
            screens.live and screens.side and screens.side.update.change is Change.MOVED
        )

    @property
    def front(self) -> QWidget:
        return QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window

    def step(self) -> None:
        front = self.front
        if isinstance(front, QFileDialog):
            self.answer(front)
        elif front is not self.window and self.chance.random() < 0.12:
            self.press("Esc")
        elif self.window.screens.hosting and self.chance.random() < _ATTENTIVE_HOST:
            self.chance.choice([self.play_on, self.wait])()
        else:
            self.chance.choices(list(self.acts), list(self.acts.values()))[0]()
        for each in QApplication.topLevelWidgets():
            if isinstance(each, HelpDialog):
                each.close()
        self.rig.breathe()
        self.check()

    def press(self, key: str) -> None:
        front = self.front
        if not front.isActiveWindow() and not isinstance(front, QMenu):
            front.activateWindow()
            QApplication.processEvents()
        stroke = QKeySequence(key)[0]  # type: ignore[index]
        if handle := self.front.windowHandle():
            QTest.keyClick(handle, stroke.key(), stroke.keyboardModifiers())

    def key(self) -> None:
        self.press(self.chance.choice(_KEYS))

    def play_on(self) -> None:
        """A key that gets the game on, since few of the others do."""
        side, key = self.window.screens.side, "Esc" if self.window.screens.replay else "Return"
        if side and side.update.legal and self.front is self.window:
            table, move = side.table, self.chance.choice(side.update.legal)
            hand = [each.about.card for each in table.cards.choices]
            if cards_of(move) and len(table.selected) < 2:
                key = str(1 + hand.index(self.chance.choice(cards_of(move))))
            elif table.default_target() is None:
                key = "Right"
        self.press(key)

    def chord(self) -> None:
        self.press(self.chance.choice(_CHORDS))

    def _spot(self, front: QWidget) -> QPoint:
        """Mostly on a button or a card."""
        room = front.rect() & QRect(QPoint(), front.windowHandle().size())
        buttons = [each for each in front.findChildren(QAbstractButton) if each.isVisible()]
        buttons = [each for each in buttons if each.window() is front]
        if buttons and self.chance.random() < 0.6:
            button = self.chance.choice(buttons)
            if room.contains(spot := button.mapTo(front, button.rect().center())):
                return spot
        return QPoint(self.chance.randrange(room.width()), self.chance.randrange(room.height()))

    def click(self) -> None:
        front = self.front
        button = Qt.MouseButton.RightButton if self.chance.random() < 0.02 else _LEFT
        click = QTest.mouseDClick if self.chance.random() < 0.1 else QTest.mouseClick
        if handle := front.windowHandle():
            click(handle, button, pos=self._spot(front))

    def drag(self) -> None:
        """Sometimes with a key pressed on the way."""
        if self.front is self.window and (handle := self.window.windowHandle()):
            start, end = self._spot(self.window), self._spot(self.window)
            QTest.mousePress(handle, _LEFT, pos=start)
            QTest.mouseMove(handle, (start + end) / 2)
            if self.chance.random() < 0.3:
                self.key()
            QTest.mouseRelease(handle, _LEFT, pos=end)

    def menu(self) -> None:
        menus = self.window.menuBar().findChildren(QMenu)
        actions = [action for menu in menus for action in menu.actions() if not action.menu()]
        if self.front is self.window:
            self.chance.choice([each for each in actions if each.isVisible()]).trigger()

    def resize(self) -> None:
        self.window.resize(self.chance.randrange(800, 1000), self.chance.randrange(500, 650))

    def switch(self) -> None:
        if self.front is self.window:
            kind = self.chance.choice(list(KINDS))
            choose_company(self.rig.host.settings, kind, self.chance)
            seed = self.chance.randrange(10**9) if self.chance.random() < 0.4 else None
            self.window.screens.play(kind, seed)
            if (live := self.window.screens.live) and self.chance.random() < 0.5:
                live.sitting.allows_help = True

    def run_an_errand(self) -> None:
        if self.front is self.window:
            errand = self.chance.choice(self.errands.every)
            errand()
            self.done[errand.__name__] += 1

    def invite(self) -> None:
        if self.front is self.window:
            self.guests.invite(self.chance.choice(["cribbage", "euchre"]))
            self.done["invitations"] += 1

    def wait(self) -> None:
        self.rig.breathe(self.chance.randrange(1, 25))

    def answer(self, dialog: QFileDialog) -> None:
        """With a name in the temporary folder: random keys could write anywhere."""
        saved = sorted(Path.cwd().glob("*.*"))
        path = Path.cwd() / f"{self.done.total()}.cardtable"
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
            if not saved:
                dialog.reject()
                return
            path = self.chance.choice(saved)
        self.done["files"] += 1
        if field := dialog.findChild(QLineEdit, "fileNameEdit"):
            field.setText(str(path))
        dialog.accept()

    def check(self) -> None:
        if not self.window.isVisible():  # it chose Exit
            self.window.show()
            self.window.screens.show_title()
        side = self.window.screens.side
        if side is None or side.table.motion.is_running or not side.table.isVisible():
            return
        self.done["checks"] += 1
        items = [
            each for each in side.table.items() if isinstance(each, CardItem) and each.isVisible()
        ]
        drawn = Counter((each.card if each.place.face_up else None, each.place) for each in items)
        due = Counter(
            (each.about.card, each.place) for each in side.table.cards.lying if each.place.shown
        )
        assert drawn == due, f"the picture differs from the scene: {set(drawn) ^ set(due)}"
        game, screen = side.source.sitting.game, side.screen
        if not side.source.hides_nothing and not game.is_over and game.moves:
            seen = game.view(screen.seat) if screen.sees_hand else onlooker_view(game)
            assert {card for card, _ in drawn} <= {None, *seen.seen_this_deal()}, "a card shows"
        if self.window.screens.live and self.done["checks"] % 50 == 0:
            stored = self.rig.host.keeper.autosaves.load(game.kind)
            assert game.is_over or (stored and stored.game == game), "the autosave is behind"


def run(inputs: int, seed: int) -> str:
    with bench() as rig:
        monkey = Monkey(rig, seed)
        for number in range(inputs):
            if number % 100 == 0:
                rig.is_alive()
            monkey.step()
        monkey.guests.send_home()
        ((games, answers),) = rig.host.household.database.run(
            "SELECT (SELECT count(*) FROM results), (SELECT count(*) FROM attempts)"
        )
    done = monkey.done
    return (
        f"{inputs} inputs, {done['moves']} moves, {games} games finished, {done['invitations']} "
        f"hosted ({monkey.guests.moves} deeds by guests), {done['watch_imported']} imported, "
        f"{answers} puzzles, {done['checks']} checks: no fault"
    )
