"""Why a seat made its move in a replay, as the coach sees it from that seat."""

from dataclasses import replace
from functools import partial
from threading import Event

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QPushButton

from cardtable.coach.advice import Advice, explained, options_to_judge, why_better
from cardtable.play.timing import Cancel
from cardtable.present.review_words import ReviewWords
from cardtable.present.words import sentences
from cardtable.rules.game import rewound, turns_of
from cardtable.rules.guesses import resting_on_guesses
from cardtable.rules.moves import Deal, Move
from cardtable.rules.view import View
from cardtable.ui.coach.move_card import MoveCard
from cardtable.ui.coach.options import OptionsTable
from cardtable.ui.coach.panels import Panel
from cardtable.ui.coach.paper import MoveFace
from cardtable.ui.coach.review import ReviewPanel
from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.platform.background import worker
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.screens.replay_bar import ReplayBar
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.speech import announce


class WhyPanel(Panel):
    """It explains each move as the replay comes to it. While it is out, Review waits behind it."""

    def __init__(self, window: QMainWindow, screens: Navigator, replay: ReplayBar) -> None:
        super().__init__(window, 25)
        self.setWindowTitle(self.tr("Why?"))
        self._replay, self._sitting = replay, replay.source.original
        self._names = [*map(shortened, WORDS.names(replay.side.update.occupants))]
        self._review: ReviewPanel | None = None
        self.moves = -1  # made before the move that it explains
        self._stop_thinking: Cancel = lambda: None
        self.heading, self.note = heading_label(""), plain_label(wrap=True)
        self.card, self.table = MoveCard(), OptionsTable()
        self.back = QPushButton()
        self.back.setProperty("isWanted", True)
        for part in (self.heading, self.note, self.card, self.table):
            part.setMinimumWidth(1)
            self.column.addWidget(part, part is self.table)
        self.foot.addWidget(self.back)
        self.setFocusProxy(self.back)
        self.back.clicked.connect(self.close)
        replay.slider.valueChanged.connect(self._follow)
        screens.replaced.connect(self._go_away)

    def open_at(self, moves: int) -> None:
        """With the move that follows so many."""
        if not self.isVisible():
            reviews = self.main.findChildren(ReviewPanel)
            self._review = next((each for each in reviews if each.isVisible()), None)
            if self._review:
                self.back.setText(self.tr("&Back to the Review"))
                self.take_the_place_of(self._review)
            else:
                self.back.setText(self.tr("Close"))
                self.come_out()
            self.back.setFocus()
        self._replay.why.setChecked(True)
        self._explain(moves)

    def event(self, event: QEvent) -> bool:
        """Esc closes only this panel, and not the whole replay."""
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            if event.type() == QEvent.Type.KeyPress:
                self.close()
            event.accept()
            return True
        return super().event(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._stop_thinking()
        self._replay.why.setChecked(False)
        review, self._review = self._review, None
        if review:
            review.take_the_place_of(self)
        (review or self._replay.side.table).setFocus(Qt.FocusReason.OtherFocusReason)
        super().closeEvent(event)

    def _go_away(self) -> None:
        """Its replay has gone."""
        self._stop_thinking()
        self.hide()
        self.deleteLater()

    def _follow(self, made: int) -> None:
        if self.isVisible():
            self._explain(made - 1)

    def _explain(self, moves: int) -> None:
        self._stop_thinking()
        game, self.moves = self._sitting.game, moves
        move = game.moves[moves] if moves >= 0 else Deal()
        self.heading.setVisible(move != Deal())
        self.note.hide()
        self.card.hide()
        self.table.setMinimumHeight(6 * self.line)
        if move == Deal():
            self.heading.clear()
            self._say(self.tr("Step forward to any move, and the coach will explain it here."))
            return
        turn = turns_of(game)[moves]
        view, name = rewound(game, moves).view(turn.seat), self._names[turn.seat]
        self.heading.setText(WORDS.said_by(name, WORDS.move_in_words(move, view, is_recalled=True)))
        guess = resting_on_guesses(game).get(moves)
        # A move may only seem to be forced while a guessed card is still in the hand.
        if guess and (turn.was_a_choice or set(guess.cards) & set(view.hand)):
            text = self.tr(
                "Some of the cards behind this move had to be guessed, "
                "so the coach does not judge it."
            )
            self._say(sentences(text, ReviewWords(WORDS, name).guess(guess)))
        elif not turn.was_a_choice:
            self._say(self.tr("There was no choice: the rules allowed nothing else."))
        else:
            # The reasons say "you", whoever made the move.
            text = self.tr("Suppose that you are {name}, and see only that hand.")
            self.note.setText(text.format(name=name))
            self.note.setVisible(turn.seat != self._replay.side.update.you)
            self.table.say(self.tr("Thinking…"))
            show = partial(self._show, view, move)
            self._stop_thinking = worker().run(partial(_advice_on, view, move), show, self)

    def _say(self, text: str) -> None:
        self.table.say(text)
        announce(self, sentences(self.heading.text(), text))

    def _show(self, view: View, move: Move, advice: list[Advice]) -> None:
        """The list opens at the move that was made, or after a mistake, at the better one."""
        made = next(each for each in advice if each.move == move)
        name = None if view.seat == self._replay.side.update.you else self._names[view.seat]
        rating = made.rating_against(advice[0])
        wording, face = ReviewWords(WORDS, name), MoveFace.of(move, view, is_recalled=True)
        self.card.show_move(wording.chose(rating), rating, face, "", is_roomy=self.is_roomy)
        if made.is_mistake:
            advice = [replace(advice[0], reason=why_better(view, advice[0], made)), *advice[1:]]
        if self._replay.source.made == self.moves:  # so that the table's star is the list's
            self._replay.source.mark(advice[0].move)
        self.heading.hide()
        self.card.show()
        self.table.setMinimumHeight(14 * self.line)
        self.table.show_advice(view, advice, move, wording.at_the_time)
        better = ""
        if made.is_mistake:
            self.table.list.setCurrentRow(0)
            better = sentences(wording.better(rating), self.table.painter.rows[0].face.spoken)
        announce(self, sentences(self.card.accessibleName(), better, self.table.reason.text()))


def _advice_on(view: View, move: Move, stop: Event) -> list[Advice]:
    """It is Review's own search, so that the two never disagree."""
    return explained(view, options_to_judge(view, move, stop))
