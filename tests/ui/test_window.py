import gc
import threading
import weakref

import pytest
from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QFileOpenEvent, QPixmapCache
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication, QLabel

from cardtable.bundle import bundled
from cardtable.present.scene import TrackMark
from cardtable.rules.cards import DECK, JOKER
from cardtable.rules.ruleset import KINDS
from cardtable.storage.household import VISITOR
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.platform.background import worker
from cardtable.ui.platform.single_instance import Request
from cardtable.ui.table import art, prerender
from cardtable.ui.table.art import card_picture
from cardtable.ui.table.board import Board
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.picture_cache import PICTURES
from tests.games import cut_short, finished


@pytest.mark.parametrize("kind", KINDS)
def test_no_two_commands_share_a_key(person, kind):
    window = person.start(kind=kind).window
    keys = [a.shortcut().toString() for a in window.findChildren(QAction) if a.shortcut().count()]
    assert len(keys) == len(set(keys)) > 5
    for menu in (window.menus.file, window.menus.game, window.menus.help):
        texts = [action.text() for action in menu.actions() if action.text()]
        letters = [text.split("&")[1][0].lower() for text in texts]
        assert len(letters) == len(set(letters))


def test_about_credits_the_originals(person):
    person.start().window.menus.about.trigger()
    text = " ".join(label.text() for label in person.dialog.findChildren(QLabel))
    assert "Nashua PC" in text
    assert "Scott Abdey" in text


def test_the_rules_include_the_counting_table(person):
    menus = person.start(kind="solitaire").window.menus
    person.click(menus.toolbar.widgetForAction(menus.rules))
    (help_,) = [
        w for w in QApplication.topLevelWidgets() if isinstance(w, HelpDialog) and w.isVisible()
    ]
    text = help_.page.toPlainText()
    assert "for his heels" in text
    assert "Flush in the crib" in text


def test_nothing_ticks_at_rest(person):
    person.start(kind="solitaire", speed="fast").press("Return")
    timers = person.window.findChildren(QTimer)
    person.wait_for(lambda: not person.table.motion.is_running)
    person.wait_for(lambda: not any(timer.isActive() for timer in timers))
    assert all(timer.isSingleShot() for timer in timers)


def test_garbage_is_collected_by_the_interface_thread_alone(person):
    class Knot:
        def __init__(self):
            self.me = self

        def __del__(self):
            collectors.add(threading.current_thread())

    collectors = set()
    worker = threading.Thread(target=lambda: all(Knot() for _ in range(50_000)))
    worker.start()
    worker.join()
    person.wait_for(lambda: collectors)
    assert collectors == {threading.main_thread()}


def test_a_lasting_owner_keeps_nothing_of_its_finished_jobs(person):
    person.start()
    stops, answers = weakref.WeakSet(), []
    worker().run(stops.add, answers.append, person.window)
    person.wait_for(lambda: answers and not stops)
    assert answers == [None]


def test_menus_that_are_made_again_are_let_go(person):
    person.start()
    first = weakref.ref(person.window.menus.file)
    person.window.host.switch_to(VISITOR)
    person.wait_for(lambda: not (gc.collect() or first()))
    assert first() is None


def test_dropping_a_save_on_the_table_restores_it(person, saved):
    game = cut_short(finished(7), 3)
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(saved(game, "Frïday #2 50%"))])
    either = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    how = (
        QPoint(400, 300),
        either,
        carried,
        Qt.MouseButton.LeftButton,
        Qt.KeyboardModifier.ShiftModifier,
    )
    handle = person.start().window.windowHandle()
    for event in (QDragEnterEvent(*how), QDropEvent(*how)):
        QApplication.sendEvent(handle, event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    person.wait_for(lambda: person.sitting)
    assert person.game == game


def test_a_file_from_finder_is_asked_for(program, qtbot, tmp_path):
    path = (tmp_path / "Frïday.cardtable").as_posix()
    with qtbot.waitSignal(program.asked) as heard:
        QApplication.sendEvent(program, QFileOpenEvent(path))
    assert heard.args == [Request(path)]


def test_macos_menu_roles(person):
    menus, role = person.start().window.menus, QAction.MenuRole
    roles = [action.menuRole() for action in (menus.about, menus.settings, menus.exit)]
    assert roles == [role.AboutRole, role.PreferencesRole, role.QuitRole]


def test_the_art_needs_no_font_and_nothing_that_qt_ignores(program):
    drawings = list(bundled("resources").rglob("*.svg"))
    assert len(drawings) > 54
    for path in drawings:
        assert QSvgRenderer(str(path)).isValid(), path
        assert not any(tag in path.read_text() for tag in ("<text", "<clipPath")), path


@pytest.mark.parametrize("ratio", [1, 1.25, 1.5, 2])
def test_cards_are_drawn_for_the_screen_s_own_pixels(program, ratio):
    pictures = [card_picture(card, 80, ratio) for card in (*DECK, JOKER, None)]
    assert {(each.width(), each.devicePixelRatio()) for each in pictures} == {(80 * ratio, ratio)}
    images = [each.toImage() for each in pictures]
    assert len({bytes(image.constBits()) for image in images}) == 54


@pytest.mark.parametrize("spoil", [None, lambda data: data[:200], lambda data: bytes(len(data))])
def test_a_launch_begins_with_the_pictures_last_seen(person, monkeypatch, data_folder, spoil):
    monkeypatch.delattr(PICTURES, "keep")
    person.start(kind="solitaire", seed=7).press("Return")
    before = person.table.grab().toImage()
    person.press("Ctrl+Q")
    kept = sorted((data_folder / "pictures").iterdir())
    assert len(kept) == 8  # the board, six faces and the back
    if spoil:
        kept[-1].write_bytes(spoil(kept[-1].read_bytes()))
    QPixmapCache.clear()
    drawn, render = [], art._render
    monkeypatch.setattr(art, "_render", lambda *given: drawn.append(given) or render(*given))
    monkeypatch.delattr(Board, "_carve")
    monkeypatch.setattr(prerender, "_SLOW", ())
    after = person.start().table.grab().toImage()
    assert len(drawn) == bool(spoil)
    assert before == after


def test_a_board_is_kept_under_a_name_that_changes_with_all_that_it_shows(person, monkeypatch):
    board = person.start(kind="solitaire", seed=7).table.furniture.board
    names = [board._edition()]
    for owner, name, value in (
        (board, "target", 61),
        (board, "marks", [TrackMark(70, "Or")]),
        (board, "pegs", [(-1, 0)] * 2),
        (LOOK, "text_size", 150),
    ):
        monkeypatch.setattr(owner, name, value)
        names.append(board._edition())
    board.pegs = [(3, 9)] * 2
    assert (len(set(names)), board._edition()) == (5, names[-1])
