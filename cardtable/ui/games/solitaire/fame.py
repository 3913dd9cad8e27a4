"""The hall of fame: the question, the list and the initials."""

import unicodedata
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QObject, Qt, QTextBoundaryFinder
from PySide6.QtGui import QColor, QValidator
from PySide6.QtWidgets import (
    QDialogButtonBox,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTableWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from cardtable.present.solitaire.medal_words import MedalWords
from cardtable.rules.cribbage.medals import medal_for
from cardtable.storage.hall_of_fame import PLACES, Entry, HallOfFame, State
from cardtable.storage.winnable import winnable_deals
from cardtable.ui.dialogs.felt import FeltDialog, title_label
from cardtable.ui.dialogs.troubles import cannot_read
from cardtable.ui.games.context import TableContext
from cardtable.ui.platform.host import Host
from cardtable.ui.table.paint import GOLD, INK
from cardtable.ui.widgets.actions import icon
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import name_cells, read_only_list
from cardtable.ui.widgets.messages import ask, present, tell, when_free
from cardtable.ui.widgets.mnemonics import mark_controls

MOST_INITIALS = 3
_MEDALS = MedalWords(WORDS.translator)


def show_the_hall(at: TableContext) -> None:
    fame_of(at.table.window(), at.host).show_list()


def offer_a_place(window: QWidget, host: Host) -> None:
    fame_of(window, host).offer()


def fame_of(window: QWidget, host: Host) -> "Fame":
    return window.findChild(Fame) or Fame(window, host)


def characters(text: str) -> int:
    """As a reader counts them: a letter with its accents, or a joined emoji, is one."""
    finder = QTextBoundaryFinder(QTextBoundaryFinder.BoundaryType.Grapheme, text)
    return sum(1 for _ in iter(finder.toNextBoundary, -1))


class _Initials(QValidator):
    def validate(self, text: str, position: int) -> QValidator.State:
        unprintable = any(unicodedata.category(each) in ("Cc", "Zl", "Zp") for each in text)
        if unprintable or characters(text) > MOST_INITIALS:
            return QValidator.State.Invalid
        return QValidator.State.Acceptable if text.strip() else QValidator.State.Intermediate


class FameDialog(FeltDialog):
    """Shows both lists. For the entry that is `new`, it takes initials and hands them to `sign`."""

    def __init__(
        self,
        parent: QWidget,
        hall: HallOfFame,
        winnable: bool,
        new: Entry | None = None,
        sign: Callable[[str], None] | None = None,
    ) -> None:
        lists = [hall.best(), hall.best(winnable=True)]  # first, since it may raise OSError
        entries = lists[winnable]
        super().__init__(parent, QCoreApplication.translate("FameDialog", "Hall of Fame"))
        self._sign = sign
        trophy = QLabel()
        trophy.setPixmap(icon("fame").pixmap(2 * self.line))
        heading = title_label(
            self.tr("The ten best games of solitaire cribbage")
            if any(lists)
            else self.tr("Nobody is here yet. Finish a game to be the first.")
        )
        head = QHBoxLayout()
        head.addWidget(trophy)
        head.addWidget(heading, 1)

        self.tabs = QTabWidget()
        tables = [self._make_list(each) for each in lists]
        self.tabs.addTab(tables[0], self.tr("&Classic"))
        self.tabs.addTab(tables[1], self.tr("&Winnable Deals"))
        self.tabs.setCurrentIndex(winnable)
        self.list = tables[winnable]
        self._row = next(
            (n for n, e in enumerate(entries) if new and e.identity == new.identity), -1
        )
        self.initials = QLineEdit()
        self.initials.setValidator(_Initials(self))
        self.initials.setMaxLength(48)
        self.initials.setFixedWidth(self.fontMetrics().height() * 5)
        self._label = QLabel(self.tr("Your &initials (1 to 3):"))
        self._label.setBuddy(self.initials)
        buttons = QDialogButtonBox()
        self.done_button = buttons.addButton(QDialogButtonBox.StandardButton.Ok)
        buttons.accepted.connect(self._confirm)
        foot = QHBoxLayout()
        foot.addWidget(self._label)
        foot.addWidget(self.initials)
        foot.addWidget(buttons, 1)
        column = QVBoxLayout(self)
        column.addLayout(head)
        column.addWidget(self.tabs)
        column.addLayout(foot)

        self._show_prompt(sign is not None)
        self.done_button.setDefault(True)
        self.done_button.setFocus()
        if self._row >= 0:
            self._mark()
            self.initials.textChanged.connect(self._typed)
            self._typed("")
            self.initials.setFocus()
        # Closing the list keeps the place, with whatever has been typed.
        self.finished.connect(self._keep)

    def _make_list(self, entries: list[Entry]) -> QTableWidget:
        titles = [self.tr("Initials"), self.tr("Score"), self.tr("Result"), self.tr("Date")]
        table = read_only_list(titles, [self._cells(entry) for entry in entries])
        table.setRowCount(PLACES)
        table.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        line = self.fontMetrics().height()
        # Windows' styles pad each row so much that the last places would be out of sight.
        table.verticalHeader().setMinimumSectionSize(line)
        table.setMinimumSize(line * 34, (line + 8) * (PLACES + 1) + line // 2)
        return table

    def _cells(self, entry: Entry) -> list[str]:
        medal = medal_for(entry.total)
        result = _MEDALS.name(medal) if medal else "–"
        result = self.tr("Won in %n count(s)", "", entry.counts) if entry.won else result
        day = entry.day and QDate(entry.day.year, entry.day.month, entry.day.day)
        when = QLocale().toString(day, self.tr("d MMM yyyy")) if day else ""
        return [entry.initials or "–", str(entry.total), result, when]

    def _mark(self) -> None:
        font = self.font()
        font.setBold(True)
        for column in range(self.list.columnCount()):
            if item := self.list.item(self._row, column):
                item.setBackground(GOLD)
                item.setForeground(QColor(INK))
                item.setFont(font)

    def _typed(self, text: str) -> None:
        self.done_button.setEnabled(self.initials.hasAcceptableInput())
        if item := self.list.item(self._row, 0):
            item.setText(text.strip() or "…")
            name_cells(self.list)

    def _show_prompt(self, shown: bool) -> None:
        self._label.setVisible(shown)
        self.initials.setVisible(shown)
        self.done_button.setText(self.tr("Enter My Initials") if shown else self.tr("Close"))
        mark_controls(self)

    def _confirm(self) -> None:
        if self._sign is None:
            self.accept()
            return
        self._keep()
        self._show_prompt(False)
        self.done_button.setFocus()

    def _keep(self) -> None:
        sign, self._sign = self._sign, None
        if sign:
            sign(self.initials.text().strip())


class Fame(QObject):
    def __init__(self, window: QWidget, host: Host) -> None:
        super().__init__(window)
        self._window = window
        self._host = host

    @property
    def _hall(self) -> HallOfFame:
        return HallOfFame(self._host.household.database, self._host.keeper.person)

    def show_list(self) -> None:
        """Open at the list that the game in play would enter."""
        current = self._host.keeper.sitting("solitaire")
        winnable = current is not None and current.game.seed in winnable_deals()
        try:
            present(FameDialog(self._window, self._hall, winnable))
        except OSError as error:
            tell(self._window, cannot_read(error))

    def offer(self) -> None:
        """Ask about a finished game that belongs on the list, if there is one."""
        when_free(self._window, lambda: self._safely(self._offer))

    def _offer(self) -> None:
        entry = self._hall.waiting()
        if entry is None:
            return
        if entry.state is State.UNSIGNED:
            self._enter(entry)
            return
        current = self._host.keeper.sitting("solitaire")
        if current and current.identity != entry.identity:
            result = self.tr("In an earlier game of solitaire cribbage you scored {total}.")
        elif entry.won:
            result = self.tr("You won, with {total}!")
        elif medal := medal_for(entry.total):
            result = self.tr("{medal} medal! You scored {total}.").replace(
                "{medal}", _MEDALS.name(medal)
            )
        else:
            result = self.tr("Game over. You scored {total}, short of the 121 that wins.")
        question = self.tr("That would be number {place} in the hall of fame. Enter it?")
        ask(
            self._window,
            f"{result}\n\n{question}".format(total=entry.total, place=self._hall.place_for(entry)),
            self.tr("&Yes"),
            lambda: self._safely(lambda: self._enter(entry)),
            self.tr("&No"),
            lambda: self._safely(lambda: self._hall.decline(entry)),
        )

    def _enter(self, entry: Entry) -> None:
        def sign(initials: str) -> None:
            self._safely(lambda: self._hall.sign(entry, initials))

        self._hall.accept(entry)
        present(FameDialog(self._window, self._hall, entry.winnable, entry, sign))

    def _safely(self, action: Callable[[], None]) -> None:
        try:
            action()
        except OSError as error:
            self._host.keeper.report(error)
        self._host.stored.emit()
