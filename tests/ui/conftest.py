import gc

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmapCache

from cardtable.play import timing
from cardtable.storage.saves import save_sitting
from cardtable.ui.platform.garbage_collection import collect_between_events
from cardtable.ui.shell.application import Application
from cardtable.ui.table import view
from cardtable.ui.table.look import Look, wear
from cardtable.ui.table.picture_cache import PICTURES
from cardtable.ui.widgets import guard
from cardtable.ui.widgets.fonts import size_text
from cardtable.ui.widgets.language import install_language
from cardtable.ui.widgets.shortcuts import let_tab_reach_everything
from tests.games import begun_here, sitting_of
from tests.ui.person import Person


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """A window's remains must not outlive its test. What does is not looked through again."""
    result = yield
    if "person" in item.fixturenames:
        gc.collect()
        gc.freeze()
    return result


@pytest.fixture(scope="session")
def qapp_cls():
    return Application


@pytest.fixture(scope="session")
def program(qapp):
    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    install_language(qapp, "en")
    let_tab_reach_everything(qapp)
    guard.Guard(qapp)
    collect_between_events()
    QPixmapCache.setCacheLimit(200_000)  # in kB; the tests share their cards at every size
    return qapp


@pytest.fixture
def person(program, qtbot, monkeypatch, quick_experts):
    monkeypatch.setattr(guard, "DOUBLED_KEY_MS", 1)
    monkeypatch.setattr(guard, "DOUBLED_CLICK_MS", 1)
    monkeypatch.setattr(view, "HANDOVER_MS", 0)
    monkeypatch.setattr(PICTURES, "keep", lambda: None)  # it is slow, and has a test of its own
    program.setDoubleClickInterval(1)
    someone = Person(qtbot)
    yield someone
    someone.kill()
    wear(Look())
    size_text(100)


@pytest.fixture
def frozen(monkeypatch):
    """Nothing happens by itself: the computer waits until the test plays for it."""
    monkeypatch.setitem(timing.PAUSES, "off", 1000)


@pytest.fixture
def brisk(monkeypatch):
    """The computer hardly pauses."""
    monkeypatch.setitem(timing.PAUSES, "off", 0)
    monkeypatch.setitem(timing.PAUSES, "fast", 0.01)


@pytest.fixture
def hasty(person, program, monkeypatch):
    """Call it, and every repeat of a key or click is a doubled one, however slow the machine."""

    def hurry():
        monkeypatch.setattr(guard, "DOUBLED_KEY_MS", 600_000)
        monkeypatch.setattr(guard, "DOUBLED_CLICK_MS", 600_000)

    return hurry


@pytest.fixture
def saved(tmp_path):
    def write(game, name="friday", identity=None):
        path = tmp_path / f"{name}.cardtable"
        save_sitting(sitting_of(game, identity), path)
        return path

    return write


@pytest.fixture
def at(person, saved):
    """Sit down at a game. Arranged cards bring a warning first."""

    def sit(game, **settings):
        path = saved(game)
        if game.is_over:
            begun_here(path)
        person.start(file=path, **settings)
        if person.dialog and "assisted" in person.dialog.text():
            person.click_button("Restore")
        assert person.game.moves[: len(game.moves)] == game.moves
        assert person.game.seed == game.seed
        return person.table

    return sit
