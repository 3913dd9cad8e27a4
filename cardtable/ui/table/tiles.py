"""A screen of tiles, each of which is as good as its button to click on."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent

from cardtable.ui.table.button import TableButton
from cardtable.ui.table.stage import Stage

_UP_AND_DOWN: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}


class TiledStage(Stage):
    _pressed: tuple[QRectF, TableButton] | None = None

    def tile_buttons(self) -> Iterable[tuple[QRectF, TableButton]]:
        """Where each tile lies, and the button that a click on it presses."""
        raise NotImplementedError

    def press(self, key: int) -> bool:
        if key not in _UP_AND_DOWN or not isinstance(self.focus, TableButton):
            return super().press(key)
        self.set_focus(self._in_the_next_row(self.focus, _UP_AND_DOWN[key]))
        return True

    def _in_the_next_row(self, start: TableButton, way: int) -> TableButton:
        """The nearest button there. After the last row comes the first."""
        places = {each: each.geometry() for each in self.targets() if isinstance(each, TableButton)}
        here = start.geometry().center()

        def row_at(y: int) -> list[TableButton]:
            return [each for each, place in places.items() if place.top() <= y <= place.bottom()]

        own = row_at(here.y())
        others = [place.center().y() for each, place in places.items() if each not in own]
        y = min(others, key=lambda y: (y - here.y()) * way % self.height(), default=here.y())
        return min(row_at(y), key=lambda each: abs(places[each].center().x() - here.x()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = (each for each in self.tile_buttons() if each[0].contains(event.position()))
        self._pressed = next(under, None) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed[0].contains(event.position()):
            pressed[1].click()
