"""A person's picture and name on the title screen, which switches to them."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from cardtable.ui.table.button import TableButton
from cardtable.ui.table.company import PORTRAIT, draw_portrait
from cardtable.ui.table.paint import CREAM, FOCUS, GOLD, INK, draw_text, grown
from cardtable.ui.widgets.actions import literal


class PersonButton(TableButton):
    """It is `gold` for whoever is playing."""

    def __init__(self, parent: QWidget, name: str, picture: str, act: Callable[[], object]) -> None:
        super().__init__(parent, literal(name), act)
        self._name, self._picture = name, picture

    def put(self, rect: QRectF) -> None:
        self.setGeometry(rect.toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            edge = self.height() * 0.05
            face = grown(QRectF(self.rect()), -edge)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(
                GOLD if self.gold else QColor(2, 14, 10, 60 if self.underMouse() else 118)
            )
            painter.drawRoundedRect(face, 2 * edge, 2 * edge)
            if self.focused:
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.setPen(QPen(FOCUS, edge * 0.7))
                painter.drawRoundedRect(grown(face, edge * 0.55), 2.5 * edge, 2.5 * edge)
            words = face.adjusted(edge * 0.6, face.height() * 0.73, -edge * 0.6, -edge * 0.3)
            height = min(words.top() - face.top() - edge, (face.width() - 2 * edge) * PORTRAIT)
            frame = QRectF(0, words.top() - height, height / PORTRAIT, height)
            frame.moveLeft(face.center().x() - frame.width() / 2)
            draw_portrait(painter, frame, "", self._picture)
            ink = INK if self.gold else CREAM
            draw_text(painter, words, self._name, words.height() * 0.72, ink, bold=True)
