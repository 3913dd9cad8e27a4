import csv
import ctypes
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QLocale

from cardtable.ui.platform import region
from tests.games import finished


@pytest.fixture
def live_in(monkeypatch):
    def move(name, platform="darwin"):
        monkeypatch.setattr(region, "QLocale", SimpleNamespace(system=lambda: QLocale(name)))
        monkeypatch.setattr(region, "sys", SimpleNamespace(platform=platform))

    return move


@pytest.mark.parametrize(
    ("name", "marks"),
    [
        ("en_US", ",."),
        ("en_CA", ",."),
        ("fr_FR", ";,"),
        ("fr_CA", ";,"),
        ("de_DE", ";,"),
        ("de_CH", ";."),
        ("es_ES", ";,"),
        ("es_AR", ";,"),
        ("es_MX", ",."),
    ],
)
def test_the_marks_follow_the_region(live_in, name, marks):
    live_in(name)
    assert region.csv_marks() == tuple(marks)


@pytest.mark.parametrize(
    ("name", "setting", "marks"),
    [("en_US", ";", ";."), ("de_CH", ",", ",."), ("de_DE", ",", ";,"), ("fr_FR", "", ";,")],
)
def test_windows_is_asked_for_its_list_separator(live_in, monkeypatch, name, setting, marks):
    def get_locale_info(locale, what, found, size):
        found.value = {(None, 0xC): setting}[locale, what]

    system = SimpleNamespace(kernel32=SimpleNamespace(GetLocaleInfoEx=get_locale_info))
    monkeypatch.setattr(ctypes, "windll", system, raising=False)
    live_in(name, "win32")
    assert region.csv_marks() == tuple(marks)


def test_an_export_follows_the_region_and_not_the_language(person, at, live_in, tmp_path):
    live_in("de_DE")
    at(finished(7))
    person.press("Esc")
    person.window.menus.coach.statistics.trigger()
    person.click_button("Export…")
    person.name_file(tmp_path / "games")
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file, delimiter=";")
    assert (row["Game"], row["Score"]) == ("Solitaire Cribbage", "66")
