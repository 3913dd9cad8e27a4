"""The table as a screen reader sees it.

A graphics view shows it no items, so an unseen widget lies over each card, pile and panel.
"""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from cardtable.ui.table.button import StageButton


class Spot(NamedTuple):
    key: Hashable  # it keeps its widget, and the reader's place, for as long as this is the same
    rect: QRectF
    name: str
    choose: Callable[[], None] | None = None
    selected: bool | None = None  # None unless it is something to select


class _Choice(StageButton):
    def __init__(self, parent: QWidget, act: Callable[[], object]) -> None:
        super().__init__(parent, "", act)
        self._selected = False
        self.toggled.connect(self._toggled)

    def show_selected(self, selected: bool | None) -> None:
        self._selected = bool(selected)
        self.setChecked(self._selected)
        self.setCheckable(selected is not None)
        self.setChecked(self._selected)

    def nextCheckState(self) -> None:
        """A click changes the table, and the table then sets the state."""

    def _toggled(self, checked: bool) -> None:
        if checked != self._selected:  # by a screen reader, which toggles without a click
            self.use()

    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene has drawn it."""


class _Sight(QLabel):
    def paintEvent(self, event: QPaintEvent) -> None:
        """The scene has drawn it."""


class Overlay:
    def __init__(self, surface: QWidget) -> None:
        self._surface = surface
        self._spots: dict[Hashable, Spot] = {}
        self._widgets: dict[tuple[Hashable, bool], _Choice | _Sight] = {}

    def choice_for(self, key: Hashable) -> QWidget | None:
        return self._widgets.get((key, True))

    def lay(self, spots: Sequence[Spot]) -> None:
        old, self._widgets = self._widgets, {}
        self._spots = {spot.key: spot for spot in spots}
        for spot in spots:
            key = spot.key, spot.choose is not None
            # A reader remembers a widget's role, so a card that is no longer ticked needs another.
            was = old.get(key)
            is_stale = isinstance(was, _Choice) and was.isCheckable() != (spot.selected is not None)
            self._widgets[key] = widget = old.pop(key) if was and not is_stale else self._make(spot)
            widget.setGeometry(spot.rect.toRect())
            if widget.accessibleName() != spot.name:
                widget.setAccessibleName(spot.name)
            if isinstance(widget, _Choice):
                widget.show_selected(spot.selected)
            widget.show()
        for widget in old.values():
            if widget.hasFocus():
                self._surface.setFocus()
            widget.hide()
            widget.deleteLater()

    def _make(self, spot: Spot) -> _Choice | _Sight:
        widget: _Choice | _Sight
        if spot.choose:
            widget = _Choice(self._surface, lambda: self._choose(spot.key))
        else:
            widget = _Sight(self._surface)
            widget.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so that a reader may go to it
        widget.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        return widget

    def _choose(self, key: Hashable) -> None:
        if (spot := self._spots.get(key)) and spot.choose:
            spot.choose()
