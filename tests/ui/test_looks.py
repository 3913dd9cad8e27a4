"""Low vision: decks, felts, contrast, text size and the system's scheme."""

import sys

import pytest
from PySide6.QtCore import QRect, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPalette, QPixmap

from cardtable.rules.cards import DECK, JOKER, SUITS
from cardtable.ui.coach.card_choosers import DeckPicker
from cardtable.ui.coach.charts import ChancesChart
from cardtable.ui.coach.paper import GOOD, POOR
from cardtable.ui.shell.window import SMALLEST
from cardtable.ui.table import paint
from cardtable.ui.table.art import FOUR_COLOURS, TALL, card_picture
from cardtable.ui.table.look import FELTS, Look, wear
from cardtable.ui.widgets.messages import ask
from tests.ui import tour
from tests.ui.person import items
from tests.ui.test_replay import random_game

pytestmark = pytest.mark.usefixtures("frozen")


def luminance(colour):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.getRgbF()[:3]
    ]
    return sum(part * weight for part, weight in zip(parts, (0.2126, 0.7152, 0.0722), strict=True))


def contrast(one, other):
    low, high = sorted(map(luminance, (one, other)))
    return (high + 0.05) / (low + 0.05)


def faint_words(table, monkeypatch):
    """The table is drawn without its words, and each is compared with what lies behind it."""
    words = []

    def note(painter, room, flags, text):
        device = painter.device()
        if painter.opacity() == 1 and device is table.surface:
            box = QFontMetricsF(painter.font()).boundingRect(room, flags, text)
            words.append((text, painter.pen().color(), painter.transform().mapRect(box)))

    with monkeypatch.context() as patch:
        patch.setattr(QPainter, "drawText", note)
        table.hint.hide()
        behind = table.surface.grab().toImage()
    assert words
    cards = [item.place.rect for item in items(table)]
    for text, ink, box in words:
        spots = [(box.x() + box.width() * n / 8, box.center().y()) for n in range(1, 8)]
        spots = [s for s in spots if not any(QRectF(c).contains(*s) for c in cards)]
        ratios = sorted(contrast(ink, behind.pixelColor(int(x), int(y))) for x, y in spots)
        # The cloth's weave varies from pixel to pixel, so the middle one is taken.
        if ratios and ratios[len(ratios) // 2] < 4.5:
            yield text, round(ratios[len(ratios) // 2], 1)


def test_words_on_the_table_stand_out(person, monkeypatch):
    looks = [*(Look(felt=felt) for felt in FELTS), Look(high_contrast=True)]
    person.start()
    faint, cloths = set(), set()
    for stop in tour.tables(person, stride=23):
        if stop != "title" and not person.dialog:
            for look in looks:
                wear(look)
                person.table.resetCachedContent()
                cloths.add(person.table.surface.grab(QRect(2, 2, 1, 1)).toImage().pixel(0, 0))
                found = faint_words(person.table, monkeypatch)
                faint.update((look.felt, look.high_contrast, *each) for each in found)
    assert not faint, str(faint)
    assert len(cloths) >= len(looks)


def test_each_deck_has_every_card_and_its_own_art(person):
    drawn = set()
    for large in (False, True):
        for four in (False, True):
            wear(Look(large_index=large, four_colour=four))
            pictures = [card_picture(card, 30, 1).toImage() for card in (*DECK, JOKER)]
            drawn.add(b"".join(bytes(picture.constBits()) for picture in pictures))
    assert len(drawn) == 4
    assert all(contrast(QColor(FOUR_COLOURS[suit]), QColor("#fffdf6")) >= 4.5 for suit in SUITS)


def test_a_new_look_is_worn_at_once_and_remembered(person, at):
    game = random_game("euchre", 20)
    at(game)
    usual = person.window.menuBar().font().pointSizeF()
    person.window.menus.view.looks.trigger()
    before = person.dialog.preview.grab().toImage()
    person.press("Tab", "Tab", "Tab", "Space")
    person.wait_for(lambda: person.dialog.preview.grab().toImage() != before)
    person.dialog.controls["text_size"].setCurrentIndex(2)
    person.click_button("OK")
    for _ in range(2):
        assert person.game == game
        assert person.table.surface.grab().toImage().pixelColor(2, 2) == QColor("black")
        assert person.window.menuBar().font().pointSizeF() == usual * 1.5
        person.start()


def test_full_screen(person):
    keys = "Ctrl+Meta+F" if sys.platform == "darwin" else "F11"
    person.start().press(keys)
    assert person.window.isFullScreen()
    person.press(keys)
    assert not person.window.isFullScreen()
    person.window.showFullScreen()
    assert person.window.menus.view.full_screen.isChecked()


def test_pages_and_charts_stay_readable_in_either_scheme(person, program):
    menus = person.start().window.menus
    menus.show_help("keys")
    chart, light = ChancesChart(), program.palette()
    try:
        for palette in (QPalette(QColor("#303030")), light):
            program.setPalette(palette)
            person.pause()
            base, page = palette.base().color(), menus._help.page
            heading = page.document().firstBlock().begin().fragment().charFormat()
            assert page.viewport().grab().toImage().pixelColor(2, 2) == base
            assert contrast(heading.foreground().color(), base) >= 4.5
            behind = chart.grab().toImage().pixelColor(chart.width() // 2, chart.height() - 4)
            assert min(contrast(ink, behind) for ink in (paint.INK, GOOD, POOR)) >= 4.5
    finally:
        program.setPalette(light)


def test_a_score_is_not_split_between_lines(qapp, monkeypatch):
    drawn = []
    monkeypatch.setattr(QPainter, "drawText", lambda painter, room, flags, text: drawn.append(text))
    with paint.painting(QPixmap(90, 90)) as painter:
        paint.draw_text(painter, QRectF(0, 0, 90, 90), "They win, 10 to 2!", 12, flags=paint.WRAP)
    assert drawn[0].split(" ") == ["They", "win,", "10\N{NO-BREAK SPACE}to\N{NO-BREAK SPACE}2!"]


def test_a_word_too_long_for_any_line_stays_in_its_room(qapp, monkeypatch):
    drawn = []
    monkeypatch.setattr(QPainter, "drawText", lambda painter, room, flags, text: drawn.append(text))
    with paint.painting(QPixmap(90, 90)) as painter:
        paint.draw_text(painter, QRectF(0, 0, 90, 90), f"{'W' * 40} and Bo", 12, flags=paint.WRAP)
    long, *rest = drawn[0].split(" ")
    assert (long[-2:], rest) == ("W…", ["and", "Bo"])


def test_settings_shows_each_choice_whole_and_needs_no_spare_keys(person):
    person.start(text_size=150).window.menus.settings.trigger()
    dialog = person.dialog
    for box in (dialog.language, dialog.speed, dialog.slip):
        assert box.width() >= box.sizeHint().width()
    assert not any("(" in each.text() for each in dialog.switches.values())


def test_the_large_deck_shows_its_suits_in_analyse(person):
    person.start(large_index=True, text_size=150).window.menus.coach.analyse.trigger()
    deck = person.dialog.findChild(DeckPicker)
    for card in deck.deck:
        shows = deck.rect_of(card)
        assert shows.height() >= shows.width() * TALL - 2  # which is the whole card


def test_a_message_has_an_edge_and_room_for_its_answers(person):
    window = person.start(text_size=150).window
    ask(window, "Well?", "An answer far longer than its question", lambda: None)
    picture = person.dialog.grab().toImage()
    assert contrast(picture.pixelColor(1, 20), QColor(FELTS["green"][0])) >= 3
    assert all(each.width() >= each.sizeHint().width() for each in person.dialog.buttons())


def test_with_large_text_the_toolbar_fits_from_the_start(person, monkeypatch):
    monkeypatch.setattr("cardtable.ui.shell.window.USUAL", SMALLEST)
    window = person.start(kind="solitaire", text_size=150).window
    assert window.menus.toolbar.sizeHint().width() <= window.width() == SMALLEST.width()
