"""The catalogues are whole; and in each language, and a longer made-up one, all fits and works."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QLabel,
    QMenu,
    QTabBar,
    QToolBar,
)

from cardtable.bundle import bundled
from cardtable.play import timing
from cardtable.players.characters import CHARACTERS
from cardtable.storage.saves import encode_sitting
from cardtable.ui.table import paint
from cardtable.ui.table.button import StageButton
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets import mnemonics
from cardtable.ui.widgets.language import install_language, languages
from cardtable.ui.widgets.shortcuts import is_mac
from tests.ui import (
    tour,
    tour_analyse,
    tour_family,
    tour_hosting,
    tour_practice,
    tour_records,
    tour_review,
)
from tests.ui.test_replay import random_game
from tools import catalogues

FOREIGN = ("de", "es", "fr")
FIELDS = re.compile(r"\{\w+\}|%n|\|")


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source")): message
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


def forms(message):
    translation = message.find("translation")
    return translation.findall("numerusform") or [translation]


def lengthened(text):
    """A third longer, and in brackets."""
    padding = " ".join(["ẍẍẍẍ"] * 40)[: len(FIELDS.sub("", text)) // 3].strip()
    return f"«{text} {padding}»" if padding and "|" not in text else f"«{text}»"


@pytest.fixture(scope="session")
def catalogue(tmp_path_factory):
    path = tmp_path_factory.mktemp("words") / "cardtable_de.ts"
    catalogues.update(path)
    tree = ElementTree.parse(path)
    for message in tree.iter("message"):
        message.find("translation").attrib.clear()
        for form in forms(message):
            form.text = lengthened(message.findtext("source"))
    tree.write(path, encoding="utf-8")
    catalogues.release(path)
    return path


@pytest.mark.parametrize("code", ["en", *FOREIGN])
def test_a_catalogue_is_whole_and_compiled(catalogue, code):
    wanted = {key for key, m in messages(catalogue).items() if code != "en" or m.get("numerus")}
    found = messages(bundled(f"translations/cardtable_{code}.ts"))
    assert found.keys() == wanted
    compiled = QTranslator()
    assert compiled.load(str(bundled(f"translations/cardtable_{code}.qm")))
    for (context, source), message in found.items():
        assert not message.find("translation").attrib, source
        for number, form in enumerate(forms(message), 1):
            assert set(FIELDS.findall(form.text)) == set(FIELDS.findall(source)), source
            assert form.text.count("|") == source.count("|")
            assert (
                compiled.translate(context, source, None, number if message.get("numerus") else -1)
                == form.text
            )


@pytest.mark.parametrize("code", FOREIGN)
def test_every_help_page_is_translated_with_its_cards(code):
    for english in bundled("resources/help/en").iterdir():
        ours, theirs = (
            p.read_text("utf-8")
            for p in (english, bundled(f"resources/help/{code}/{english.name}"))
        )
        shape = re.compile(r"cards:[\w-]+|<!--\w+-->|<h2|<tr")
        assert ours != theirs
        assert shape.findall(ours) == shape.findall(theirs), english.name


def test_every_reason_is_in_the_catalogue(catalogue):
    found = {source for context, source in messages(catalogue) if context == "Reason"}
    marked = sum(
        len(re.findall(r'QT_TRANSLATE_NOOP\(\s*"Reason"', path.read_text(encoding="utf-8")))
        for path in (catalogues.ROOT / "cardtable").rglob("*.py")
    )
    assert len(found) == marked > 20


@pytest.fixture
def speaking(program, person, catalogue, monkeypatch):
    """Start at 800 by 500 with the largest text, in a language; None is the made-up one."""
    monkeypatch.setitem(timing.PAUSES, "off", 1000)
    made_up = QTranslator()

    def start(code):
        install_language(program, code or "en")
        if code is None:
            assert made_up.load(str(catalogue.with_suffix(".qm")))
            program.installTranslator(made_up)
        person.start(text_size=150).window.resize(800, 500)
        person.pause()

    yield start
    program.removeTranslator(made_up)
    install_language(program, "en")


def words_of(window):
    for kind in (QAction, QLabel, QAbstractButton):
        for each in window.findChildren(kind):
            box = each.parent()
            # Qt's own catalogue has these.
            standard = isinstance(box, QDialogButtonBox) and box.standardButton(each).value
            if not standard and not each.objectName().startswith("qt_dock"):
                yield each.text()
    for bar in window.findChildren(QTabBar):
        yield from map(bar.tabText, range(bar.count()))
    for box in window.findChildren(QComboBox):
        yield from {box.itemText(n) for n in range(box.count())} - {*languages().values()}
    for each in window.centralWidget().surface.children():
        yield each.accessibleName()


def settle_layouts():
    """A change climbs one level of nesting at each turn, and a busy machine makes few turns."""
    for _ in range(12):
        QApplication.processEvents()


def clipped_widgets(top):
    least = top.minimumSizeHint()
    if least.width() > 1280 or least.height() > 700:
        yield f"{top.windowTitle()} needs {least.toTuple()}, too much for a small laptop"
    for each in (*top.findChildren(QLabel), *top.findChildren(QAbstractButton)):
        if (
            each.isVisible()
            and each.window() is top
            and each.text()
            and not isinstance(each, FittedLabel | StageButton)
        ):
            wraps = isinstance(each, QLabel) and each.wordWrap()
            if isinstance(each.parent(), QToolBar) or each.objectName().startswith("qt_"):
                continue
            if (
                each.heightForWidth(each.width()) > each.height()
                if wraps
                else each.sizeHint().width() > each.width()
            ):
                yield each.text()
    for bar in top.findChildren(QToolBar):
        hidden = [
            a for a in bar.actions() if a.isVisible() and not bar.widgetForAction(a).isVisible()
        ]
        yield from (action.text() for action in hidden if bar.isVisible() and action.text())


def clashes(texts):
    keys = Counter(map(mnemonics.key_of, texts))
    return [
        text for text in texts if not mnemonics.key_of(text) or keys[mnemonics.key_of(text)] > 1
    ]


@pytest.mark.long
@pytest.mark.parametrize("code", [None, "en", *FOREIGN])
def test_everything_is_translated_fits_and_has_its_own_key(person, speaking, monkeypatch, code):
    speaking(code)
    window, texts, clipped, keyless = person.window, set(), set(), set()
    fit_text = paint.fit_text

    def watch(text, *rest):
        fit = fit_text(text, *rest)
        texts.add(text)
        clipped.update([] if fit.is_whole else [text])
        return fit

    monkeypatch.setattr(paint, "fit_text", watch)
    tables = tour.tables(person, stride=2 if code is None else 7)
    walks = (
        tables,
        tour_family.family(person, stride=5 if code is None else 23),
        tour.dialogs(person),
        tour_review.reviews(person),
        tour.sharing(person),
        tour.household(person),
        tour_analyse.analyse(person),
        tour_records.records(person),
        tour_practice.practice(person),
        tour_hosting.hosting(person),
    )
    for walk in walks:
        for stop in walk:
            window.resize(800, 500)
            window.update()
            person.pause()
            settle_layouts()
            texts.update(words_of(window) if code is None else ())
            for top in filter(None, (window, person.dialog)):
                clipped.update(clipped_widgets(top))
            if person.dialog:
                controls = mnemonics.controls_of(person.dialog)
                keyless.update(clashes([each.text() for each in controls if each.isVisible()]))
            elif stop in ("title", "review", *tour.OPTIONS):
                for menu in (window.menuBar(), *window.menuBar().findChildren(QMenu)):
                    if isinstance(menu, QMenu):
                        menu.aboutToShow.emit()
                    keyless.update(
                        clashes([a.text() for a in menu.actions() if a.text() and a.isVisible()])
                    )
    assert is_mac() or not keyless, "\n".join(keyless)  # a Mac has no Alt keys
    assert not clipped, "\n".join(clipped)
    if code is None:
        assert sum("«" in text for text in texts) > 300
        # A character has one name in every language.
        translated = "|".join(["(?s)«.*»", *(each.name for each in CHARACTERS.values())])
        outside = {text for text in texts if re.search("[a-z]{2}", re.sub(translated, "", text))}
        assert not outside, "\n".join(outside)


def test_keys_are_found_even_for_texts_with_no_letter_to_spare(monkeypatch):
    monkeypatch.setattr(mnemonics, "is_mac", lambda: False)
    texts = mnemonics.with_keys(["ab", "&a", "a", "R&&B", "日本"], taken="r")
    assert clashes(texts) == []
    assert texts[:2] == ["a&b", "&a"]
    assert mnemonics.with_keys(texts, taken="r") == texts


def test_the_language_changes_at_once_and_saves_stay_the_same(person, at, speaking):
    game = random_game("euchre", 20)
    at(game)
    saved = encode_sitting(person.sitting)
    person.window.menus.settings.trigger()
    person.dialog.language.setCurrentText("Deutsch")
    person.click_button("OK")
    assert person.window.menus.file.title().replace("&", "") == "Datei"
    assert (person.game, encode_sitting(person.sitting)) == (game, saved)
    person.window.menus.settings.trigger()
    person.click_button("Abbrechen")
    person.press("Ctrl+Z")
    assert "Abbrechen" in [each.text().replace("&", "") for each in person.dialog.buttons()]
