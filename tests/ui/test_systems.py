"""What differs on a Mac, on Windows and under Wayland, by the rules in Qt's and SDL's source."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAction, QFont, QKeySequence
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QMessageBox,
    QSlider,
    QStyle,
    QTableView,
)

from cardtable import new_game
from cardtable.bundle import bundled
from cardtable.rules.ruleset import KINDS
from cardtable.ui.dialogs import help as help_pages
from cardtable.ui.platform import sdl
from cardtable.ui.platform.single_instance import Request
from cardtable.ui.shell import controller
from cardtable.ui.shell.self_test import _SelfTest
from cardtable.ui.widgets import shortcuts
from cardtable.ui.widgets.language import install_language
from cardtable.ui.widgets.windows_styles import mend_bars
from tests.ui import tour
from tests.ui.person import command


class _Mac:
    platform, orig_argv = "darwin", sys.orig_argv


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(shortcuts, "sys", _Mac)


@pytest.fixture
def pc(monkeypatch):
    monkeypatch.setattr(shortcuts, "sys", type("Windows", (), {"platform": "win32"}))


def cocoa_would_show(dialog):
    """Its helper makes a sheet of a window-modal dialog, and leaves any other modal to exec()."""
    return dialog.windowModality() == Qt.WindowModality.WindowModal and dialog.parent() is not None


def test_a_mac_shows_each_file_dialog(person, mac):
    menus = person.start(kind="solitaire").window.menus
    for keys in ("Ctrl+S", "Ctrl+Shift+S", "Ctrl+O"):
        person.press(keys)
        assert isinstance(person.dialog, QFileDialog)
        assert cocoa_would_show(person.dialog)
        person.press("Esc")
    menus.coach.statistics.trigger()
    person.click_button("Export…")
    assert isinstance(person.dialog, QFileDialog)
    assert cocoa_would_show(person.dialog)


def test_a_mac_s_file_sheet_has_an_edit_menu_for_as_long_as_it_is_open(person, mac):
    bar = person.start(kind="solitaire").window.menuBar()
    usual = bar.actions()
    person.press("Ctrl+Shift+S")
    edit = bar.actions()[1]
    found = {each.text(): each.shortcut().toString() for each in edit.menu().actions()}
    assert found == {"Cut": "Ctrl+X", "Copy": "Ctrl+C", "Paste": "Ctrl+V", "Select All": "Ctrl+A"}
    roles = {each.menuRole() for each in edit.menu().actions()}
    assert roles == {QAction.MenuRole.TextHeuristicRole}
    person.press("Esc")
    assert bar.actions() == usual


@pytest.mark.parametrize("has_sheet", [True, False])
def test_the_self_test_sees_whether_a_file_dialog_appears(has_sheet, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    code = f"""
import sys
from cardtable.ui.shell import self_test
self_test._DIALOG_TIME_LIMIT_S, self_test.KINDS = 0.2, ["solitaire"]
self_test._art = self_test._experts = lambda: None
self_test.native_dialogs.is_on_screen = lambda dialog: {has_sheet}
sys.exit(self_test.run("en"))"""
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    said = "opened and cancelled" if has_sheet else "never came on the screen"
    assert (run.returncode, said in run.stdout) == (int(not has_sheet), True)


def test_on_a_mac_every_dialog_is_qt_s_own_and_works_without_alt_keys(person, mac, program):
    """A Mac's style lets its controls take the focus by Tab alone, and its Tab skips those."""
    program.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    shortcuts.let_tab_reach_everything(program)
    person.start()
    seen = set()
    for stop in tour.dialogs(person):
        if not (dialog := person.dialog):
            continue
        seen.add(type(dialog))
        if isinstance(dialog, QMessageBox):
            assert dialog.testOption(QMessageBox.Option.DontUseNativeDialog), stop
        assert dialog.windowModality() == Qt.WindowModality.ApplicationModal, stop
        controls = {
            each
            for kind in (QAbstractButton, QComboBox, QSlider)
            for each in dialog.findChildren(kind)
            if each.isVisible() and each.isEnabled() and each.focusPolicy().value
        }
        for each in controls:
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for _ in range(len(controls) + 8):
            person.press("Tab")
            controls.discard(dialog.focusWidget())
        assert not controls, stop
    assert QMessageBox in seen
    assert len(seen) > 8


def test_a_lesson_can_be_ended_without_an_alt_key(person, mac):
    person.start().window.screens.teach("solitaire")
    person.press("Tab", "Tab", "Space")
    person.wait_for(lambda: person.sitting is None)


@pytest.mark.parametrize("kind", KINDS)
def test_a_mac_s_keys_are_its_own_and_none_is_shared(person, mac, kind):
    window = person.start(kind=kind).window
    keys = [key.toString() for each in window.findChildren(QAction) for key in each.shortcuts()]
    assert len(keys) == len(set(keys))
    assert not {"F11", "Ctrl+Y", "Ctrl+H", "Ctrl+M"} & set(keys)
    assert window.menus.view.full_screen.shortcut() == QKeySequence("Ctrl+Meta+F")


def test_command_w_closes_whatever_is_in_front(person, mac):
    menus = person.start(kind="solitaire").window.menus
    menus.settings.trigger()
    person.press("Ctrl+W")
    assert (person.dialog, person.window.isVisible()) == (None, True)
    person.press("Ctrl+W")
    assert not person.window.isVisible()


@pytest.mark.parametrize(
    ("code", "command", "settings"),
    [
        ("en", "Command", "Settings"),
        ("fr", "Commande", "Réglages"),
        ("de", "Befehl", "Einstellungen"),
        ("es", "Comando", "Ajustes"),
    ],
)
def test_help_names_a_mac_s_keys_and_menus(program, mac, code, command, settings):
    install_language(program, code)
    try:
        text = all_help()
    finally:
        install_language(program, "en")
    assert f"{command}+S<" in text
    assert f"{command}+W<" in text
    assert text.count(f"Card Table &gt; {settings}") == 6
    assert not any(word in text for word in ("Ctrl", "Strg", "F11", "<b>Alt<", "pc>", "mac>"))


def test_help_says_nothing_of_a_mac_elsewhere(program, pc):
    text = all_help()
    assert all(word in text for word in ("F11", "<b>Alt<", "File &gt; Settings"))
    assert not any(word in text for word in ("Command", "Fn", "kbd>", "pc>", "mac>"))


def all_help():
    return "".join(help_pages._read(path.stem) for path in bundled("resources/help/en").iterdir())


def test_cocoa_s_echo_of_the_arguments_is_dropped(mac, monkeypatch):
    """While launching, Qt drops each file to open that is among its own arguments."""
    given = ["/usr/bin/python3", "/usr/local/bin/cardtable", "--language", "fr", "Frï.cardtable"]
    monkeypatch.setattr(_Mac, "orig_argv", given)
    told = shortcuts.arguments_for_qt()
    echoes = [given[1], given[-1], str(Path(given[-1]).absolute())]
    assert [each for each in echoes if each not in told] == []
    assert not any(each.startswith("-") for each in told)


def test_a_controller_opens_the_menus_and_a_file_dialog_on_a_mac(person, mac):
    person.start(kind="solitaire").window.listen_to_controllers()
    pads = person.window.controllers
    pads.stop()
    for key in ("Menu", "Down", "Right", "Down", "Down", "Down", "Space"):
        person._front()
        pads.pressed.emit(controller.Key[f"Key_{key}"])
        person.pause()
    dialog = person.wait_for_dialog()
    assert dialog.windowTitle() == "Restore a Game"
    assert dialog.testOption(QFileDialog.Option.DontUseNativeDialog)
    assert QApplication.activePopupWidget() is None


def test_sdl_pumps_windows_messages_on_a_thread_of_its_own():
    hint = sdl.submit(lambda: sdl.library().SDL_GetHint(sdl.library().SDL_HINT_JOYSTICK_THREAD))
    assert hint.result() == b"1"


@pytest.fixture(params=["statistics", "finished games"])
def open_list(request, person):
    def open_it():
        menus = person.start().window.menus
        is_statistics = request.param == "statistics"
        (menus.coach.statistics if is_statistics else menus.replay.finished).trigger()
        return person.wait_for_dialog().findChild(QTableView)

    return open_it


def test_a_list_is_as_readable_as_its_dialog_where_the_system_has_a_font_for_lists(open_list):
    small = QFont(QApplication.font())
    small.setPointSize(8)
    QApplication.setFont(small, "QAbstractItemView")
    view = open_list()
    for part in (view, view.horizontalHeader()):
        assert part.font().pointSizeF() == view.window().font().pointSizeF() > 8


@pytest.mark.parametrize(("style", "is_striped"), [("windows11", False), ("windowsvista", True)])
def test_lists_are_plain_in_windows_11_s_style(open_list, monkeypatch, style, is_striped):
    """Its chosen row is readable only in a list without stripes."""
    monkeypatch.setattr(QStyle, "name", lambda self: style)
    assert open_list().alternatingRowColors() == is_striped


def test_the_chosen_row_does_not_depend_on_the_style_s_use_of_the_palette(person):
    """Windows 11's style marks it with a tint that cannot be seen on our paper."""
    person.start().window.menus.people.trigger()
    view = person.wait_for_dialog().list
    view.setStyleSheet("QListView { selection-background-color: #fffdf6 }")
    corner = view.visualRect(view.currentIndex()).topRight() + QPoint(-9, 9)
    assert view.viewport().grab().toImage().pixelColor(corner).name() == "#14532d"


@pytest.mark.parametrize(
    ("style", "size", "has_sheets"),
    [
        ("windows11", 150, (True, True)),
        ("windows11", 100, (False, True)),
        ("macos", 150, (False, False)),
    ],
)
def test_windows_11_s_menu_bar_is_made_to_grow(person, monkeypatch, style, size, has_sheets):
    monkeypatch.setattr(QStyle, "name", lambda self: style)
    monkeypatch.setattr("cardtable.ui.widgets.windows_styles._IS_WINDOWS", style != "macos")
    window = person.start().window
    mend_bars(window, size)
    assert (
        bool(window.menuBar().styleSheet()),
        bool(window.statusBar().styleSheet()),
    ) == has_sheets


def enlarge_lists():
    """Have lists ask for more room, as they do in Windows' styles."""
    font = QFont(QApplication.font())
    font.setPointSize(18)
    QApplication.setFont(font, "QAbstractItemView")


def test_all_ten_places_of_the_hall_of_fame_are_in_sight(person):
    person.start(kind="solitaire")
    enlarge_lists()
    command(person.table, "fame").trigger()
    view = person.wait_for_dialog().list
    assert view.rowCount() == 10
    assert view.verticalHeader().length() <= view.viewport().height()


def test_the_headings_of_the_statistics_fit_their_columns(person):
    person.start()
    enlarge_lists()
    person.window.menus.coach.statistics.trigger()
    header = person.wait_for_dialog().list.horizontalHeader()
    assert header.sectionSize(2) >= header.sectionSizeHint(2)


def test_wayland_s_token_is_there_when_the_window_is_raised(person, monkeypatch):
    window, seen = person.start().window, []
    monkeypatch.setattr(
        window, "activateWindow", lambda: seen.append(os.environ.get("XDG_ACTIVATION_TOKEN"))
    )
    window.come_forward(Request(activation_token="let-me-in"))
    window.come_forward(Request())
    assert seen == ["let-me-in", None]


def test_the_self_test_gets_past_a_discard_that_is_half_chosen(person):
    person.start(kind="solitaire").play("deal")
    person.press("2")
    trial = SimpleNamespace(window=person.window, _answer=lambda: False)
    _SelfTest._take_a_turn(trial)
    assert len(person.game.moves) == 2


@pytest.mark.parametrize(("is_windows", "dash"), [(True, " - "), (False, " — ")])
def test_the_title_has_the_dash_that_qt_adds(person, at, monkeypatch, is_windows, dash):
    monkeypatch.setattr("cardtable.ui.widgets.windows_styles._IS_WINDOWS", is_windows)
    at(new_game("cribbage", seed=1))
    assert person.window.windowTitle() == f"friday{dash}Cribbage"
