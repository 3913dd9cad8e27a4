"""Claiming a count, in a dialog that lies on the table where its words were."""

import math

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QGuiApplication, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QButtonGroup, QDialog, QLabel, QPushButton, QRadioButton, QWidget

from cardtable.present.cribbage.counting import Claim
from cardtable.present.scene import GO_ON
from cardtable.rules.cribbage.show import Peg, refuse_claim
from cardtable.rules.reasons import IllegalMove
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.games.context import TableContext
from cardtable.ui.table.art import TALL, card_strip
from cardtable.ui.table.button import TableButton
from cardtable.ui.table.felt import draw_felt
from cardtable.ui.table.paint import (
    CENTRE,
    CREAM,
    FOCUS,
    GOLD,
    INK,
    WARNING,
    WRAP,
    band,
    draw_panel,
    draw_text,
    grown,
    unit_for,
)
from cardtable.ui.table.view import TableView
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import present
from cardtable.ui.widgets.mnemonics import mark_controls
from cardtable.ui.widgets.speech import announce

# Down and Up go by one total too, as in the 1990 game, so that either pair reaches them all.
_ARROWS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1,
    Qt.Key.Key_Down: 1,
}


def ask_for_the_count(at: TableContext) -> None:
    if at.table.shown.is_paused:
        at.table.act(GO_ON)
    if claim := at.table.shown.details.claim:
        dialog = PegDialog(at.table, claim)
        present(dialog)
        if at.typed:
            dialog.type_digit(at.typed)


class TotalButton(QRadioButton):
    """A counter with its number on it, gold when it is the one chosen."""

    def sizeHint(self) -> QSize:
        return QSize(12, 12)

    def hitButton(self, point: QPoint) -> bool:
        return self.rect().contains(point)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = min(self.width(), self.height()) * 0.07
        face = grown(QRectF(self.rect()), -edge)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            rim = FOCUS if self.hasFocus() else QColor("#9a6f1c" if self.isChecked() else "#b9ad8a")
            painter.setPen(QPen(rim, edge * (1.6 if self.hasFocus() else 0.6)))
            painter.setBrush(QColor("#f5c75a") if self.isChecked() else CREAM)
            painter.drawRoundedRect(face, edge * 3.5, edge * 3.5)
            size = min(face.height() * 0.62, face.width() * 0.56)
            draw_text(painter, grown(face, -edge), self.text(), size, INK, bold=True)


class DialogButton(TableButton):
    """A button of the table's style that takes its own keys."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        QPushButton.keyPressEvent(self, event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        QPushButton.keyReleaseEvent(self, event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.focused = self.hasFocus()
        super().paintEvent(event)


class QuestionLabel(QLabel):
    colour = GOLD

    def sizeHint(self) -> QSize:
        return QSize(12, 12)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            size = min(self.height() * 0.62, self.width() / 14)
            draw_text(
                painter,
                QRectF(self.rect()),
                self.text(),
                size,
                self.colour,
                CENTRE | WRAP,
                bold=True,
            )


class PegDialog(QDialog):
    def __init__(self, table: TableView, claim: Claim) -> None:
        super().__init__(table)
        self.setWindowTitle(self.tr("Peg"))
        self.setAccessibleDescription(claim.spoken)
        self._table, self._claim, self._typed = table, claim, ""
        self.message, self.reminder = QuestionLabel(claim.question, self), QLabel(self)
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        self.totals = QButtonGroup(self)
        for total in claim.moves:
            self.totals.addButton(TotalButton(str(total), self), total)
        self.totals.idClicked.connect(self.choose)
        # A screen reader ticks a total without clicking it.
        self.totals.idToggled.connect(lambda total, is_on: self._chosen(total) if is_on else None)
        self.peg = DialogButton(self, self.tr("Peg"), self._try)
        self.cancel = DialogButton(self, self.tr("Cancel"), self.reject)
        self.help = DialogButton(self, self.tr("Counting &Table"), self._show_counting_table)
        self.peg.gold = True
        self.peg.setEnabled(False)
        for button in (self.peg, self.cancel, self.help):
            button.setAutoDefault(False)
        for each in (
            self,
            table,
            table.window(),
            *self.totals.buttons(),
            self.peg,
            self.cancel,
            self.help,
        ):
            each.installEventFilter(self)
        # Under Wayland the desktop places windows, so the dialog has a frame and shows the cards.
        self._can_be_placed = not QGuiApplication.platformName().startswith("wayland")
        self.setWindowFlag(Qt.WindowType.FramelessWindowHint, self._can_be_placed)
        self._lay_out()
        self.setFocus()
        if claim.preselected is not None:
            self.choose(claim.preselected)

    def _lay_out(self) -> None:
        table = self._table
        room, self._unit = table.furniture.dialog_rect(), unit_for(table.sceneRect().size())
        unit, cards = self._unit, 0 if self._can_be_placed else round(44 * self._unit * TALL) + 12
        self.setFixedSize(room.size().toSize() + QSize(0, cards))
        self.move(table.surface.mapToGlobal(room.topLeft().toPoint()))
        self.reminder.setPixmap(card_strip(self._claim.cards, 44 * unit, self.devicePixelRatioF()))
        self.reminder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.reminder.setGeometry(0, 6, self.width(), max(0, cards - 6))
        self.reminder.setVisible(not self._can_be_placed)
        inside = grown(QRectF(0, cards, room.width(), room.height()), -8 * unit)
        if inside.width() > 2 * inside.height():
            side, left = (
                inside.adjusted(inside.width() - 180 * unit, 0, 0, 0),
                inside.adjusted(0, 0, -190 * unit, 0),
            )
            question, grid, columns = band(left, 0, 0.25), band(left, 0.26, 1), 13
            buttons = [band(side, *ends) for ends in ((0.02, 0.38), (0.45, 0.69), (0.75, 0.99))]
        else:
            question, grid = band(inside, 0, 0.14), band(inside, 0.15, 0.72)
            columns = math.ceil(math.sqrt(len(self._claim.moves)))
            foot = band(inside, 0.9, 0.99)
            buttons = [
                band(inside, 0.74, 0.87).adjusted(3 * unit, 0, -3 * unit, 0),
                foot.adjusted(3 * unit, 0, -foot.width() * 0.62, 0),
                foot.adjusted(foot.width() * 0.42, 0, -3 * unit, 0),
            ]
        self.message.setGeometry(question.toRect())
        totals = self.totals.buttons()
        width, height = grid.width() / columns, grid.height() / math.ceil(len(totals) / columns)
        for place, total in enumerate(totals):
            row, column = divmod(place, columns)
            corner = QPoint(round(grid.x() + column * width), round(grid.y() + row * height))
            total.setGeometry(QRect(corner, QSize(int(width), int(height))))
        for button, rect in zip((self.peg, self.cancel, self.help), buttons, strict=True):
            button.put(rect)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            corner = self._table.furniture.dialog_rect().topLeft()
            painter.translate(-corner)  # so that its corners match the felt behind them
            whole = self._table.sceneRect() | QRectF(self.rect()).translated(corner)
            draw_felt(painter, whole, self.devicePixelRatioF())
            painter.translate(corner)
            draw_panel(painter, grown(QRectF(self.rect()), -self._unit), self._unit, GOLD)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(watched, QWidget) or watched.window() is not self:
            if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
                QTimer.singleShot(0, self, self._lay_out)  # once the table has laid itself out
            return False
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key = event.key()
        if event.text().isdecimal():
            self.type_digit(str(int(event.text())))
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._start_again()
        elif key in _ARROWS:
            self._step(_ARROWS[key])
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            button = watched if isinstance(watched, QPushButton) else self.peg
            if button.isEnabled():
                button.click()
            elif self.message.colour != WARNING:
                self._warn(self.tr("First choose a number."))
        else:
            return False
        return True

    def _show_counting_table(self) -> None:
        (self.findChild(HelpDialog) or HelpDialog(self)).turn_to(self._claim.help_page)

    def _step(self, step: int) -> None:
        totals, now = [*self._claim.moves], self.totals.checkedId()
        place = totals.index(now) + step if now in totals else 0
        if 0 <= place < len(totals):
            self.choose(totals[place])

    def type_digit(self, digit: str) -> None:
        """A 1 or a 2 waits for a second digit however long that takes: slow typing is no error."""
        typed = self._typed + digit
        if int(typed) in self._claim.moves:
            self.choose(int(typed))
            self._typed = typed if typed in ("1", "2") else ""
        else:
            self._choose_none()
            self._warn(WORDS.explain(refuse_claim(Peg(int(typed)), tuple(self._claim.moves))))

    def _start_again(self) -> None:
        if self._claim.preselected is None:
            self._choose_none()
        else:
            self.choose(self._claim.preselected)

    def _choose_none(self) -> None:
        self.choose(0)
        self.totals.setExclusive(False)
        self.totals.button(0).setChecked(False)
        self.totals.setExclusive(True)
        self.peg.setText(self.tr("Peg"))
        mark_controls(self)
        self.peg.setEnabled(False)
        self.setFocus()

    def choose(self, total: int) -> None:
        self._typed = ""
        self.totals.button(total).setChecked(True)
        self._chosen(total)

    def _chosen(self, total: int) -> None:
        self.totals.button(total).setFocus()
        self.peg.setText(self.tr("Peg {points}").format(points=total))
        mark_controls(self)
        self.peg.setEnabled(True)
        self.message.colour = GOLD
        self.message.setText(self._claim.question)

    def _try(self) -> None:
        try:
            self._table.submit(self._claim.moves[self.totals.checkedId()])
        except IllegalMove as refusal:
            self._warn(WORDS.explain(refusal))
        else:
            self.accept()

    def _warn(self, warning: str) -> None:
        self._typed, self.message.colour = "", WARNING
        self.message.setText(warning)
        announce(self, self.message.text())
        if chosen := self.totals.checkedButton():
            chosen.setFocus()
