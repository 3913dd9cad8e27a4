"""Gives every menu item and dialog control its own Alt key, in whatever language.

A key marked with & in the text is kept where it can be, so translators need not avoid clashes.
"""

import re
from collections.abc import Container, Iterable, Sequence

from PySide6 import QtWidgets
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QMainWindow,
    QMenu,
    QMenuBar,
    QPushButton,
    QWidget,
)

from cardtable.ui.widgets.shortcuts import is_mac

# The second form is for a text that has no letter of its own to spare.
_MARK = re.compile(r" \(&[A-Z0-9]\)|&(.)", re.DOTALL)
# The property of a control in a list so long that the letters would run out. Tab reaches it.
KEYLESS = "isKeyless"
_KEYS = "abcdefghijklmnopqrstuvwxyz0123456789"


def key_of(text: str) -> str:
    found = re.search("&([^&])", text.replace("&&", ""))
    return found[1].lower() if found else ""


def _unmarked(text: str) -> str:
    return _MARK.sub(lambda found: found[0] if found[1] == "&" else found[1] or "", text)


def with_keys(texts: Sequence[str], taken: str = "", first: Container[int] = ()) -> list[str]:
    """The texts at the places in `first` are sure of a letter of their own."""
    plain = [_unmarked(text) for text in texts]
    wishes = [
        [
            key
            for key in (key_of(text), *(word[0] for word in bare.lower().split()), *bare.lower())
            if key and key in _KEYS
        ]
        for text, bare in zip(texts, plain, strict=True)
    ]
    owners: dict[str, int] = {}

    def claim(number: int, tried: set[str]) -> bool:
        """Take a free letter, or else one whose owner can move to another."""
        for key in sorted(wishes[number], key=owners.__contains__):
            if key not in tried:
                tried.add(key)
                if key not in owners or claim(owners[key], tried):
                    owners[key] = number
                    return True
        return False

    for number in sorted(
        range(len(texts)), key=lambda each: (each not in first, not key_of(texts[each]))
    ):
        claim(number, set(taken))
    spare = (key for key in _KEYS if key not in owners and key not in taken)
    keys = {number: key for key, number in owners.items()}
    return [_marked(text, keys.get(number) or next(spare, "")) for number, text in enumerate(plain)]


def _marked(text: str, key: str) -> str:
    if not key:
        return text
    if places := [at for at, letter in enumerate(text) if letter in (key, key.upper())]:
        at = next((at for at in places if at == 0 or text[at - 1] == " "), places[0])
        return f"{text[:at]}&{text[at:]}"
    return text if is_mac() else f"{text} (&{key.upper()})"  # a Mac has no such keys


def mark_menu(menu: QMenu | QMenuBar) -> None:
    _mark([action for action in menu.actions() if action.text() and action.isVisible()])


def menu_keys(window: QMainWindow) -> str:
    """Those that the menu bar has taken, and that no control in the window may have."""
    return "".join(key_of(menu.text()) for menu in window.menuBar().actions())


def keys_in_view(window: QMainWindow) -> str:
    """Those of the menu bar, and of every control that the window is showing."""
    # Not findChildren, after which PySide keeps a record of each button while the window lasts.
    shown = (each for each in QApplication.allWidgets() if each.isVisible())
    return menu_keys(window) + "".join(key_of(each.text()) for each in _keyed(shown, window))


def controls_of(widget: QWidget) -> list[QAbstractButton | QLabel]:
    return _keyed([*widget.findChildren(QLabel), *widget.findChildren(QAbstractButton)], widget)


def _keyed(widgets: Iterable[QWidget], beside: QWidget) -> list[QAbstractButton | QLabel]:
    """The controls in the same window. Totals to peg are left out: they are typed."""
    controls = (
        each
        for each in widgets
        if (isinstance(each, QLabel) and each.buddy())
        or (isinstance(each, QAbstractButton) and not each.text().isdecimal())
    )
    own = (each for each in controls if each.text() and each.window() is beside.window())
    return [each for each in own if not each.property(KEYLESS)]


def mark_controls(widget: QWidget, taken: str = "") -> None:
    for bar in widget.findChildren(QtWidgets.QTabBar):
        for tab, text in enumerate(with_keys([bar.tabText(n) for n in range(bar.count())], taken)):
            bar.setTabText(tab, text)
            taken += key_of(text)
    # One page of a set of tabs is in view at a time, so the pages can share their letters.
    sets = widget.findChildren(QtWidgets.QTabWidget)
    pages = [
        controls_of(page) for each in sets for page in map(each.widget, range(each.count())) if page
    ]
    common = [each for each in controls_of(widget) if not any(each in page for page in pages)]
    _mark(common, taken)
    for controls in pages:
        _mark(controls, taken + "".join(key_of(each.text()) for each in common))


def _mark(things: Sequence[QAction | QAbstractButton | QLabel], taken: str = "") -> None:
    buttons = [place for place, each in enumerate(things) if isinstance(each, QPushButton)]
    for each, text in zip(
        things, with_keys([each.text() for each in things], taken, buttons), strict=True
    ):
        if each.text() != text:
            each.setText(text)
