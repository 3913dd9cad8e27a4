"""Claiming a count, in a dialog that lies on the table where its words were."""

import math

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QLabel,
    QMainWindow,
    QPushButton,
    QRadioButton,
)

from cardtable.present.cribbage.counting import Claim
from cardtable.present.scene import GO_ON
from cardtable.rules.cribbage.show import Peg, refuse_claim
from cardtable.rules.reasons import IllegalMove
from cardtable.ui.dialogs.help import HelpDialog
from cardtable.ui.games.context import TableContext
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
from cardtable.ui.widgets.messages import dialog_on_the_table
from cardtable.ui.widgets.mnemonics import keys_in_view, mark_controls
from cardtable.ui.widgets.soon import soon
from cardtable.ui.widgets.speech import announce, hide_from_a_reader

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
        lying = dialog_on_the_table(at.table.window())
        dialog = lying if isinstance(lying, PegDialog) else PegDialog(at.table, claim)
        dialog.show()
        (dialog.totals.checkedButton() or dialog).setFocus()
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
    """It opens unasked, so it is no window of its own: the menus and the toolbar stay alive."""

    def __init__(self, table: TableView, claim: Claim) -> None:
        window = table.window()
        assert isinstance(window, QMainWindow)
        self._taken = keys_in_view(window)
        super().__init__(window)
        self.setWindowFlags(Qt.WindowType.SubWindow)  # which keeps Tab inside it
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setAccessibleName(claim.question)
        if not table.shown.transition.opens:  # or the table's news has the cards
            self.setAccessibleDescription(claim.spoken)
        self._table, self._claim, self._typed = table, claim, ""
        self._hint, self._is_done = table.shown.hint, False
        self.message = QuestionLabel(claim.question, self)
        self.message.setTextFormat(Qt.TextFormat.PlainText)
        hide_from_a_reader(self.message)  # it is the dialog's name, or else is announced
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
            *self.totals.buttons(),
            self.peg,
            self.cancel,
            self.help,
        ):
            each.installEventFilter(self)
        mark_controls(self, self._taken)
        table.drawn.connect(self._follow)
        table.left.connect(self.reject)
        self._lay_out()
        self.setFocus()
        if claim.preselected is not None:
            self.choose(claim.preselected)

    def _lay_out(self) -> None:
        if self._is_done:
            return
        table = self._table
        room, self._unit = table.furniture.dialog_rect(), unit_for(table.sceneRect().size())
        unit = self._unit
        self.setFixedSize(room.size().toSize())
        self.move(table.surface.mapTo(table.window(), room.topLeft().toPoint()))
        inside = grown(QRectF(self.rect()), -8 * unit)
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
            draw_felt(painter, self._table.sceneRect(), self.devicePixelRatioF())
            painter.translate(corner)
            draw_panel(painter, grown(QRectF(self.rect()), -self._unit), self._unit, GOLD)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, TableView):
            if event.type() in (QEvent.Type.Move, QEvent.Type.Resize):
                soon(self, self._lay_out)  # once the table has laid itself out
            elif event.type() == QEvent.Type.FocusIn and self.isVisible():
                QTimer.singleShot(0, self, (self.totals.checkedButton() or self).setFocus)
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
                announce(self, self.message.text())
        else:
            return False
        return True

    def _follow(self) -> None:
        """It gives way to a hint, and to another question."""
        scene = self._table.shown
        if (scene.details.claim, scene.hint) != (self._claim, self._hint):
            self.reject()

    def done(self, result: int) -> None:
        if not self._is_done:
            self._is_done = True
            self._table.removeEventFilter(self)
            self._table.setFocus()
            super().done(result)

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
        mark_controls(self, self._taken)
        self.peg.setEnabled(False)
        self.setAccessibleDescription("")  # or the cards would be read again
        self.setFocus()

    def choose(self, total: int) -> None:
        self._typed = ""
        self.totals.button(total).setChecked(True)
        self._chosen(total)

    def _chosen(self, total: int) -> None:
        self.totals.button(total).setFocus()
        self.peg.setText(self.tr("Peg {points}").format(points=total))
        mark_controls(self, self._taken)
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
