"""One puzzle of a round on the screen: the real table, under a bar that holds the coach's note."""

from collections.abc import Callable
from datetime import datetime

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar, QWidget

from cardtable.coach.practice.names import difficulty_name, idea_name
from cardtable.play.practice.rounds import Exercise, Round
from cardtable.play.practice.table import PuzzleTable
from cardtable.present.clue_words import ClueWords
from cardtable.present.practice import PuzzleWords
from cardtable.present.presenter import Preferences, presenter_of
from cardtable.present.words import sentences, spaced
from cardtable.rules.game import changed_options
from cardtable.rules.moves import Move, Play
from cardtable.storage.practice import Activity
from cardtable.ui.platform.background import worker
from cardtable.ui.platform.host import Host
from cardtable.ui.practice.note import PuzzleNote
from cardtable.ui.screens.tableside import Tableside
from cardtable.ui.widgets.actions import make_action, name_action
from cardtable.ui.widgets.guard import new_question
from cardtable.ui.widgets.language import WORDS


class PuzzleBar(QToolBar):
    next_wanted = Signal()
    closed = Signal()

    def __init__(self, window: QWidget, host: Host, course: Round, exercise: Exercise) -> None:
        super().__init__()
        self.setMovable(False)
        self.setStyleSheet("QToolBar { border: none; padding: 0; spacing: 0 }")
        self._host, self._round, self._exercise = host, course, exercise
        self._number, self._tries, self._said = len(course.answers) + 1, 0, ""
        self.source = PuzzleTable(exercise.puzzle, host.settings, worker(), course.answer)
        self.side = side = Tableside(host, self.source, [exercise.puzzle.seat], self._answer)
        side.table.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.go = make_action(self, "", self._go, "Ctrl+Return")
        self.leave = make_action(self, self.tr("&Back to Practice"), self.closed.emit, "Esc")
        self.note = note = PuzzleNote(side.table, self.leave.trigger, self.go.trigger)
        if past := presenter_of(side.update, WORDS, Preferences()).recap("tricks"):
            note.show_tricks(past.rows, [each.name for each in side.table.shown.faces])
        note.fit_to(window.size())
        self.addWidget(note)
        if layout := self.layout():
            layout.setContentsMargins(0, 0, 0, 0)
        window.installEventFilter(self)
        side.updated.connect(self._describe)
        self._describe()

    def commands(self) -> list[list[QAction]]:
        return [[self.go, self.leave]]

    def take_focus(self) -> bool:
        self.note.take_focus(self.note.go)
        return True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and isinstance(watched, QWidget):
            self.note.fit_to(watched.size())
        return False

    def _answer(self, move: Move, second: str, make: Callable[[], None]) -> None:
        self.source.submit_both(move, second)

    def _go(self) -> None:
        if not self._tries:
            self.source.give_up()
        elif self._round.is_over:
            self.closed.emit()
        else:
            self.next_wanted.emit()

    def _describe(self) -> None:
        step, note, course = self.side.update.puzzle, self.note, self._round
        assert step
        is_new_answer, self._tries = step.tries != self._tries, step.tries
        label = self.tr("Finish") if course.is_over else self.tr("Next")
        name_action(self.go, label if step.tries else self.tr("Show Me"))
        note.go.setText(self.go.text())
        note.go.gold = bool(step.tries)
        comments = PuzzleWords(WORDS).comments(self.side.update, self._opening(), self._rules())
        tally = note.tally
        tally.title, tally.answers, tally.length = self._title(), (*course.answers,), course.length
        where = self.tr("Number {number} of {total}. Right so far: {right}.").format(
            number=self._number, total=course.length, right=sum(course.answers)
        )
        tally.words = sentences(tally.title, where * (course.length > 1))
        note.show_comments(comments)
        if is_new_answer:
            self._host.sounds.play("peg" if step.given == step.best else "card")
            # With no cards selected, Next is the only gold button.
            self.side.table.selected.clear()
            self.side.table.arrange()
            self.take_focus()
            new_question()
        said = spaced(*(each.spoken for each in comments))
        if not step.tries and not self._said:
            self.side.table.tell(spaced(tally.words, said, *(t.spoken() for t in note.tricks)))
        elif said != self._said:
            note.tell(said)
        self._said = said

    def _title(self) -> str:
        """The idea is named once it can no longer give the answer away."""
        course, puzzle = self._round, self._exercise.puzzle
        name = {
            Activity.DAILY: self.tr("Today's Puzzle"),
            Activity.MISTAKE: self.tr("My Mistakes"),
            Activity.DISCARD: self.tr("Discard Drill"),
            Activity.BIDDING: self.tr("Bidding Drill"),
            Activity.LESSON: self.tr("Lesson"),
        }.get(course.activity, WORDS.explain(difficulty_name(puzzle.difficulty)))
        idea = course.theme or (puzzle.idea if self._tries else None)
        if course.activity is Activity.PUZZLE and not idea:
            return " · ".join((self.tr("Puzzles"), name))
        return f"{name} · {WORDS.explain(idea_name(idea))}" if idea else name

    def _opening(self) -> str:
        if self._round.activity is Activity.LESSON and self._round.theme:
            return ClueWords(WORDS.translator).question(self._round.theme)
        if not (finished := self._exercise.finished):
            return self.tr("Make it on the table, just as in a game.")
        text = self.tr("You met this in your game of {date}. The suits have been changed.")
        return text.format(date=WORDS.long_date(datetime.fromtimestamp(finished)))

    def _rules(self) -> str:
        puzzle = self._exercise.puzzle
        if not self._exercise.finished and isinstance(puzzle.accepted[0], Play):
            return ""  # the library's house rules bear only on the bidding
        return PuzzleWords(WORDS).house_rules(puzzle.kind, changed_options(puzzle.game))
