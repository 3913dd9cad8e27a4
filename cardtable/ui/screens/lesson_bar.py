"""A teacher's words above the table, and the way out of the lesson."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from cardtable.ui.dialogs.felt import FeltBar
from cardtable.ui.screens.tableside import Tableside
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.mnemonics import mark_controls
from cardtable.ui.widgets.speech import announce


class LessonBar(FeltBar):
    closed = Signal()

    def __init__(self, side: Tableside, menu_keys: str) -> None:
        super().__init__()
        self._side, self._taken = side, menu_keys
        self.words = FittedLabel(3.9, 1.35)
        self.button = QPushButton()
        self.button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self.button)
        self.button.clicked.connect(self._leave)
        strip = QWidget()
        row = QHBoxLayout(strip)
        row.setContentsMargins(10, 0, 6, 0)
        row.setSpacing(16)
        row.addWidget(self.words, 1)
        row.addWidget(self.button)
        self.addWidget(strip)
        # The words wait for the cards that they speak of.
        side.table.motion.settled.connect(self._describe)

    @property
    def _is_done(self) -> bool:
        lesson = self._side.update.lesson
        return lesson is not None and lesson.is_done

    def _describe(self) -> None:
        table = self._side.table
        if table.shown.banner != self.words.text():
            self.words.setText(table.shown.banner)
            announce(table, table.shown.banner)
        self.button.setText(
            self.tr("&Play a Real Game") if self._is_done else self.tr("E&nd Lesson")
        )
        mark_controls(self, self._taken)

    def _leave(self) -> None:
        if self._is_done:
            self._side.table.new_game_wanted.emit(self._side.update.view.kind)
        else:
            self.closed.emit()
