"""The side of Analyse that answers: the options, a count, or what is still wanted."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout, QVBoxLayout, QWidget

from cardtable.coach.lone_bids import consider_with_lone_bids
from cardtable.coach.ranks import consider_ranks
from cardtable.coach.situation import ASKER
from cardtable.play.pacing.pacing import pacing_of
from cardtable.play.timing import Cancel
from cardtable.present.words import sentences
from cardtable.rules.cribbage.counting import Count
from cardtable.rules.game import Game
from cardtable.ui.coach.count_table import CountTable
from cardtable.ui.coach.options import OptionsTable
from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.platform.background import worker
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.speech import announce

# A screen reader hears a message only once the typing has paused.
_PAUSE_MS = 900
_LARGER = 1.2  # the question and the prompt, against the dialog's text
_NOTICE = """
#notice {{ background: rgba(2, 14, 10, 118); border: 2px solid {edge}; border-radius: 12px }}
QLabel {{ color: {ink} }}
"""


class AnswerPanel(QWidget):
    def __init__(self, dialog_pixels: int) -> None:
        super().__init__()
        self._stop_thinking: Cancel = lambda: None
        # A long question takes a second line, so that all are of one size.
        self.question = heading_label("")
        self.question.setStyleSheet(f"font-size: {round(dialog_pixels * _LARGER)}px")
        self.question.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.options, self.count = OptionsTable(), CountTable()
        self.message = FittedLabel(4, _LARGER)
        self.message.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.assumed = plain_label(wrap=True)
        self.assumed.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._notice = QFrame()
        self._notice.setObjectName("notice")
        inside = QVBoxLayout(self._notice)
        inside.setContentsMargins(22, 12, 22, 12)
        inside.addWidget(self.message)
        column, self._pages = QVBoxLayout(self), QStackedLayout()
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.question)
        column.addLayout(self._pages, 1)
        column.addWidget(self.assumed, 0, Qt.AlignmentFlag.AlignBottom)
        for page in (self._notice, self.options, self.count):
            self._pages.addWidget(page)
        self._speak = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._speak.timeout.connect(self._say_it_aloud)

    def say(self, text: str, *, is_a_fault: bool = False) -> None:
        self._turn_to(self._notice, "")
        self.message.setText(text)
        edge, ink = ("#ff9d80", "#ffd3c2") if is_a_fault else ("rgba(245, 205, 104, 60)", "#fbf5e2")
        self._notice.setStyleSheet(_NOTICE.format(edge=edge, ink=ink))

    def show_count(self, count: Count, assumed: str, *, has_suits: bool) -> None:
        self._turn_to(self.count, assumed)
        self.count.show_count(count, has_suits=has_suits)

    def advise(self, game: Game, assumed: str, *, by_ranks: bool) -> None:
        view = game.view(ASKER)
        self._turn_to(self.options, assumed)
        self.options.say(self.tr("Thinking…"))
        if by_ranks:
            use = partial(self.options.show_by_ranks, view)
            self._stop_thinking = worker().run(partial(consider_ranks, view), use, self)
        else:
            show = partial(self.options.show_advice, view)
            work = partial(consider_with_lone_bids, view, pacing_of(game.kind).second_halves(game))
            self._stop_thinking = worker().run(work, show, self)

    def _turn_to(self, page: QWidget, assumed: str) -> None:
        self._stop_thinking()
        self.options.say("")
        self.message.clear()
        self._pages.setCurrentWidget(page)
        self.assumed.setText(assumed)
        self.assumed.setVisible(bool(assumed))
        self._speak.start()

    def _say_it_aloud(self) -> None:
        if self.options.isVisible() and not self.options.advice:
            self._speak.start()  # The coach is still thinking.
            return
        best = self.options.spoken() if self.options.advice else ""
        announce(self, sentences(self.message.text(), best, self.assumed.text()))
