"""A button that lies on the felt."""

import re
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QLinearGradient, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from cardtable.rules.cards import Suit
from cardtable.ui.table.art import draw_suit
from cardtable.ui.table.hint import draw_star
from cardtable.ui.table.paint import CENTRE, CREAM, FOCUS, INK, draw_text, fit_in, grown


class StageButton(QPushButton):
    """It has the focus only so that a screen reader follows. Keys go on to the stage."""

    def __init__(self, parent: QWidget, text: str, act: Callable[[], object]) -> None:
        super().__init__(text, parent)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._act = act
        self.clicked.connect(self.use)

    def use(self) -> None:
        # A screen reader's press arrives late, perhaps after the button has gone.
        if self.isVisible():
            self._act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()


class TableButton(StageButton):
    """Gold for the next step, ivory for the rest."""

    def __init__(self, parent: QWidget, text: str, act: Callable[[], object]) -> None:
        super().__init__(parent, text, act)
        self.focused = self.starred = False
        self.gold = False
        self.ready = True  # one that is not looks disabled, but can still say why
        self.suit: Suit | None = None  # drawn in place of the text
        self.largest: int | None = None  # caps its letters, if its neighbours have less room
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def put(self, rect: QRectF) -> None:
        """`rect` is the face; the widget is larger, for the shadow and the focus ring."""
        self.setGeometry(grown(rect, rect.height() * 0.125).toRect())

    def letter_size(self) -> int:
        """The largest that its own label has room for."""
        return fit_in(*self._label(self._face()), CENTRE, bold=True).size

    def _face(self) -> QRectF:
        return grown(QRectF(self.rect()), -self.height() * 0.1)

    def _label(self, face: QRectF) -> tuple[QRectF, str, float]:
        """Its room, its text and its usual size."""
        inset = face.height() * 0.24 * 0.7
        size = max(face.height() * 0.4, min(15, face.height() * 0.55))
        return face.adjusted(inset, 0, -inset, 0), re.sub("&(.)", r"\1", self.text()), size

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = self.height() * 0.1
        face = self._face()
        corner = face.height() * 0.24
        live = self.isEnabled() and self.ready
        painter.setPen(Qt.PenStyle.NoPen)
        if live:
            painter.setBrush(QColor(0, 14, 6, 36))
            for drop in (0.3, 0.6, 0.9):
                painter.drawRoundedRect(face.translated(0, edge * drop), corner, corner)
            face.translate(0, edge * 0.4 if self.isDown() else 0)
            top, bottom = ("#ffe596", "#e0a632") if self.gold else ("#fffdf4", "#ddd3b6")
            shine = QLinearGradient(face.topLeft(), face.bottomLeft())
            shine.setColorAt(0, QColor(top))
            shine.setColorAt(1, QColor(bottom).lighter(112 if self.underMouse() else 100))
            painter.setBrush(shine)
            painter.setPen(QPen(QColor(bottom).darker(150), 1))
        else:
            painter.setBrush(QColor(255, 255, 255, 26))
            painter.setPen(QPen(QColor(255, 255, 255, 70), 1))
        painter.drawRoundedRect(face, corner, corner)
        if self.focused:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(QPen(FOCUS, edge * 0.6))
            painter.drawRoundedRect(grown(face, edge * 0.5), corner + edge / 2, corner + edge / 2)
        painter.setOpacity(1 if live else 0.3 if self.suit else 0.6)
        if self.suit:
            draw_suit(painter, self.suit, face.center(), face.height() * 0.68)
        else:
            colour = INK if live else CREAM
            draw_text(painter, *self._label(face), colour, bold=True, largest=self.largest)
        if self.starred:
            painter.setOpacity(1)
            draw_star(painter, QPointF(2, 2) * edge, 1.85 * edge)  # clear of the first letter
        painter.end()


def even_labels(buttons: Sequence[TableButton]) -> None:
    """They all take the size of the one that has least room."""
    least = min(each.letter_size() for each in buttons)
    for button in buttons:
        button.largest = least
        button.update()
