"""The dialogs in which a lesson is read, and in which puzzles are chosen."""

from PySide6.QtCore import QPointF, QSize, Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from cardtable.coach.ideas import Idea
from cardtable.coach.practice import library
from cardtable.coach.practice.lessons import lessons
from cardtable.coach.practice.names import difficulty_name, idea_name
from cardtable.coach.practice.puzzle import Difficulty
from cardtable.play.practice.progress import Standing
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.dialogs.paper import Paper
from cardtable.ui.practice.note import draw_mark
from cardtable.ui.table.art import TALL, card_picture
from cardtable.ui.table.paint import blank, draw_sharp, painting
from cardtable.ui.widgets.buttons import CLOSE, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import list_of_rows, name_cells, plain_label


class _Chooser(FeltDialog):
    def buttons_with(self, text: str) -> tuple[QDialogButtonBox, QPushButton]:
        buttons = closing_buttons(self, CLOSE)
        go = buttons.addButton(text, QDialogButtonBox.ButtonRole.AcceptRole)
        go.setDefault(True)
        return buttons, go


class LessonsDialog(_Chooser):
    """It opens at the first lesson that has not been done."""

    chosen = Signal(object)  # an IdeaLesson

    def __init__(self, parent: QWidget, standing: Standing, kind: str) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Lessons"))
        self._lessons, done = lessons(kind), standing.lessons_done(kind)
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.list.setIconSize(QSize(self.line, self.line))
        self.list.setSpacing(2)
        self.list.setWordWrap(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for each in self._lessons:
            item = QListWidgetItem(self._tick(each.idea in done), WORDS.explain(each.title))
            if each.idea in done:
                said = self.tr("{lesson}, done").format(lesson=item.text())
                item.setData(Qt.ItemDataRole.AccessibleTextRole, said)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, WORDS.explain(each.text))
            self.list.addItem(item)
        self.heading, self.page = heading_label(""), Paper()
        self.page.setAccessibleName(self.tr("The lesson"))
        self.page.document().setDocumentMargin(self.line * 0.7)
        size = f"font-size: {self.font().pointSizeF() * 1.2}pt" * (self.font().pointSizeF() > 0)
        self.page.setStyleSheet(f"QTextEdit {{ color: #23190c; background: #fff8dc; {size} }}")
        self.heading.setStyleSheet(size)
        buttons, self.go = self.buttons_with(self.tr("&Try It at the Table"))
        right, both, whole = QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        right.addWidget(self.heading)
        right.addWidget(self.page, 1)
        self.hand = QLabel()
        right.addWidget(plain_label(self.tr("The first hand to try:")))
        right.addWidget(self.hand)
        both.setSpacing(self.line // 2)
        both.addWidget(self.list, 2)
        both.addLayout(right, 3)
        whole.addLayout(both)
        whole.addWidget(buttons)
        self.list.currentRowChanged.connect(self._turn_to)
        to_do = (at for at, each in enumerate(self._lessons) if each.idea not in done)
        self.list.setCurrentRow(next(to_do, 0))
        self.list.setFocus()
        self.accepted.connect(lambda: self.chosen.emit(self._lessons[self.list.currentRow()]))
        self.fit(QSize(48 * self.line, 29 * self.line))

    def _tick(self, is_done: bool) -> QIcon:
        icon, pixmap = QIcon(), blank(self.line, self.line, self.devicePixelRatioF())
        if is_done:
            with painting(pixmap) as painter:
                middle = pixmap.rect().toRectF().center() / self.devicePixelRatioF()
                draw_mark(painter, middle, self.line * 0.44, is_right=True)
        for mode in (QIcon.Mode.Normal, QIcon.Mode.Selected):
            icon.addPixmap(pixmap, mode)
        return icon

    def _turn_to(self, row: int) -> None:
        lesson = self._lessons[row]
        self.heading.setText(WORDS.explain(lesson.title))
        self.page.setPlainText(WORDS.explain(lesson.text))
        cards, width = sorted(lesson.examples[0].view.hand), self.line * 2.9
        ratio, step = self.devicePixelRatioF(), width * 1.06
        picture = blank(step * len(cards), width * TALL, ratio)
        with painting(picture) as painter:
            for place, card in enumerate(cards):
                draw_sharp(painter, QPointF(place * step, 0), card_picture(card, width, ratio))
        self.hand.setPixmap(picture)
        self.hand.setAccessibleName(WORDS.cards_in_words(tuple(cards)))


class ThemesDialog(_Chooser):
    """It lists the themes that have puzzles of the chosen difficulty, and how many are solved."""

    chosen = Signal(object, object)  # an Idea and a Difficulty; None for all

    def __init__(
        self,
        parent: QWidget,
        standing: Standing,
        kind: str,
        last: tuple[Idea | None, Difficulty | None],
    ) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Puzzles"))
        self._kind, self._solved = kind, standing.solved(kind)
        self._difficulties = [*Difficulty, None]
        self._themes = [last[0]]
        self.difficulty, label = QComboBox(), QLabel(self.tr("&Difficulty:"))
        label.setBuddy(self.difficulty)
        self.difficulty.addItems([WORDS.explain(difficulty_name(each)) for each in Difficulty])
        self.difficulty.addItem(self.tr("Mixed"))
        self.difficulty.setCurrentIndex(self._difficulties.index(last[1]))
        self.list = list_of_rows(self.tr("Themes"))
        self.list.setColumnCount(2)
        self.list.setHorizontalHeaderLabels([self.tr("Theme"), self.tr("Solved")])
        self.list.verticalHeader().setDefaultSectionSize(round(self.line * 1.6))
        self.list.doubleClicked.connect(self.accept)
        buttons, self.go = self.buttons_with(self.tr("&Start"))
        top, whole = QHBoxLayout(), QVBoxLayout(self)
        top.addWidget(label)
        top.addWidget(self.difficulty, 1)
        whole.addLayout(top)
        whole.addWidget(self.list, 1)
        whole.addWidget(buttons)
        self.difficulty.currentIndexChanged.connect(self._list_themes)
        self._list_themes()
        self.list.setFocus()
        self.accepted.connect(lambda: self.chosen.emit(self._theme, self._difficulty))
        self.fit(QSize(30 * self.line, 36 * self.line))

    @property
    def _difficulty(self) -> Difficulty | None:
        return self._difficulties[self.difficulty.currentIndex()]

    @property
    def _theme(self) -> Idea | None:
        return self._themes[max(0, self.list.currentRow())]

    def _list_themes(self) -> None:
        was, table = self._theme, self.list
        themes = (None, *library.ideas_in(self._kind))
        found = {each: library.puzzles(self._kind, each, self._difficulty) for each in themes}
        self._themes = [each for each in themes if found[each] or each is None]
        table.setRowCount(len(self._themes))
        for row, theme in enumerate(self._themes):
            name = WORDS.explain(idea_name(theme)) if theme else self.tr("A bit of everything")
            done = sum(each.identity in self._solved for each in found[theme])
            solved = self.tr("{solved} of {total}").format(solved=done, total=len(found[theme]))
            if len(found[theme]) == 1:
                solved = self.tr("Solved") if done else self.tr("Not yet")
            table.setItem(row, 0, QTableWidgetItem(name))
            table.setItem(row, 1, figure := QTableWidgetItem(solved))
            figure.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        name_cells(table)
        table.spread()
        table.selectRow(self._themes.index(was) if was in self._themes else 0)
