"""A screen of tiles, each of which is as good as its button to click on."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent

from cardtable.ui.table.button import TableButton
from cardtable.ui.table.stage import Stage


class TiledStage(Stage):
    _pressed: tuple[QRectF, TableButton] | None = None

    def tile_buttons(self) -> Iterable[tuple[QRectF, TableButton]]:
        """Where each tile lies, and the button that a click on it presses."""
        raise NotImplementedError

    def mousePressEvent(self, event: QMouseEvent) -> None:
        under = (each for each in self.tile_buttons() if each[0].contains(event.position()))
        self._pressed = next(under, None) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        if pressed and pressed[0].contains(event.position()):
            pressed[1].click()
