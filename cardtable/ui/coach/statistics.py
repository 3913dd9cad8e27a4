"""Coach > Statistics."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QMessageBox,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.head_to_head import head_to_head
from cardtable.present.games import GAMES
from cardtable.present.records.book import RecordBook, RecordWords, RulesChoice
from cardtable.present.records.measures import MeasurePage
from cardtable.present.words import sentences
from cardtable.ui.coach.record_pages import (
    STYLE,
    BestHandsList,
    FiguresPage,
    GradePage,
    Headlines,
    HeadToHeadList,
)
from cardtable.ui.dialogs.felt import FeltDialog
from cardtable.ui.platform.host import Host
from cardtable.ui.platform.region import csv_marks
from cardtable.ui.widgets.file_chooser import choose_to_save, documents_folder, whereabouts
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.messages import message_box, present
from cardtable.ui.widgets.mnemonics import mark_controls
from cardtable.ui.widgets.shortcuts import shortcut
from cardtable.ui.widgets.speech import offer_to_a_reader

# While games are being graded, the figures are read again no oftener than this, and for no more
# than a small share of the time.
_LEAST_WAIT_MS, _WAIT_FOR_EACH_MS = 300, 30


class StatisticsDialog(FeltDialog):
    games_wanted = Signal()

    def __init__(self, window: QWidget, host: Host, kind: str) -> None:
        started = time.monotonic()
        self._statistics, self._household = host.keeper.results.statistics, host.household
        # First, since they may raise OSError.
        kind = kind or self._statistics.latest_kind(list(GAMES))
        self._records = self._statistics.records(kind)
        super().__init__(window, "")
        self._settings = host.settings
        self._wording = RecordWords(kind, WORDS, host.settings.named_rules)
        self._own_name = self._household.person(self._household.playing).name
        is_named = bool(self._own_name) and self._household.has_several
        name = self.fontMetrics().elidedText(
            self._own_name, Qt.TextElideMode.ElideRight, 12 * self.line
        )
        title = self.tr("Statistics for {name}") if is_named else self.tr("Statistics")
        self.setWindowTitle(title.format(name=name))
        sizes = {"corner": 0.35, "pad": 0.22, "side": 0.7, "figure": 1.9}
        pixels = {part: round(self.line * share) for part, share in sizes.items()}
        self.setStyleSheet(self.styleSheet() + STYLE.format(**pixels))
        self._choices: list[RulesChoice] = []
        self._pages: list[Callable[[], str]] = []  # each shows itself, and returns its note
        self._later = QTimer(self, singleShot=True)
        self._later.timeout.connect(self.reload)

        column = QVBoxLayout(self)
        self._add_choices(column)
        self._add_pages(column)
        column.addWidget(self._buttons())
        self.fit(QSize(56, 38) * self.line)
        self._start_afresh()
        self.tabs.setFocus()
        self._pace(started)

    def _add_choices(self, column: QVBoxLayout) -> None:
        self.game, self.rules, self.level = QComboBox(), QComboBox(), QComboBox()
        self.assisted = QCheckBox(self.tr("&Assisted games only"))
        self.assisted.setToolTip(
            self.tr("Games played with a hint, undo or other help are kept apart.")
        )
        for kind, listing in GAMES.items():
            self.game.addItem(listing.title(WORDS), kind)
        self.game.setCurrentIndex(self.game.findData(self._wording.kind))
        self.level.addItem(self.tr("Everyone"), "")
        for level, name in self._wording.levels().items():
            self.level.addItem(name, level)
        # A long list of house rules must not widen the dialog.
        self.rules.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.rules.setMinimumContentsLength(8)
        self._labels: dict[QComboBox, QLabel] = {}
        first, second = QHBoxLayout(), QHBoxLayout()
        for text, box, row in (
            (self.tr("&Game:"), self.game, first),
            (self.tr("Rules:"), self.rules, first),
            (self.tr("&Opponents:"), self.level, second),
        ):
            self._labels[box] = label = QLabel(text)
            label.setBuddy(box)
            row.addWidget(label)
            row.addWidget(box, box is self.rules)
        first.addStretch()
        second.addWidget(self.assisted, 1)
        column.addLayout(first)
        column.addLayout(second)
        self.game.currentIndexChanged.connect(self._change_game)
        self.rules.currentIndexChanged.connect(self._choose_games)
        self.level.currentIndexChanged.connect(self._choose_games)
        self.assisted.toggled.connect(self._choose_games)

    def _add_pages(self, column: QVBoxLayout) -> None:
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.setAccessibleName(self.tr("Pages"))
        self.tabs.currentChanged.connect(self._turn_the_page)
        # Qt's own key for going back is Ctrl+Shift+Backtab, which not every keyboard sends.
        back = QKeySequence.keyBindings(QKeySequence.StandardKey.PreviousChild)
        back = [keys for keys in back if not keys.toString().endswith("Backtab")]
        for keys, step in (
            (QKeySequence.keyBindings(QKeySequence.StandardKey.NextChild), 1),
            ([shortcut("Ctrl+Shift+Tab"), *back], -1),
        ):
            turner = QShortcut(self)
            turner.setKeys(keys)
            turner.activated.connect(partial(self._leaf, step))
        self.headlines, self.figures, self.hands = Headlines(), FiguresPage(), BestHandsList()
        self.list, self.grades = self.figures.list, GradePage()
        self.rivals = HeadToHeadList(self._wording.head_to_head_titles())
        self.nothing, self.note = plain_label(wrap=True), plain_label(wrap=True)
        self.nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        offer_to_a_reader(self.nothing)
        self.stack = QStackedWidget()
        for page in (self.figures, self.grades, self.hands, self.rivals, self.nothing):
            self.stack.addWidget(page)
        for part in (self.tabs, self.headlines, self.stack, self.note):
            column.addWidget(part, part is self.stack)

    def _buttons(self) -> QDialogButtonBox:
        buttons, self._tools = self.close_button(), list[QWidget]()
        for text, act in (
            (self.tr("&Finished Games…"), self._list_games),
            (self.tr("&Export…"), self._choose_file),
            (self.tr("&Reset…"), self._ask_to_reset),
        ):
            button = buttons.addButton(text, QDialogButtonBox.ButtonRole.ResetRole)
            button.setAutoDefault(False)
            button.clicked.connect(act)
            self._tools.append(button)
        return buttons

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Finished Games is in the Replay menu too, so it gives way in a narrow window."""
        self._tools[0].setVisible(self.width() >= 34 * self.line)

    def reload_soon(self) -> None:
        if not self._later.isActive():
            self._later.start()

    def reload(self) -> None:
        """What was chosen stays chosen."""
        started, was_empty = time.monotonic(), not self._records
        with suppress(OSError):
            self._records = self._statistics.records(self._wording.kind)
        if was_empty or not self._records:
            self._start_afresh()
        else:
            self._offer_rules(self._choices[self.rules.currentIndex()].rules)
            self._choose_games()
        self._pace(started)

    def _pace(self, started: float) -> None:
        taken = 1000 * (time.monotonic() - started)
        self._later.setInterval(max(_LEAST_WAIT_MS, round(taken * _WAIT_FOR_EACH_MS)))

    def _change_game(self) -> None:
        started = time.monotonic()
        try:
            self._records = self._statistics.records(self.game.currentData())
        except OSError as error:
            with QSignalBlocker(self.game):
                self.game.setCurrentIndex(self.game.findData(self._wording.kind))
            self._fail(WORDS.explain(error))
            return
        self._wording = RecordWords(self.game.currentData(), WORDS, self._settings.named_rules)
        self.list.setRowCount(0)
        self._start_afresh()
        self._pace(started)

    def _start_afresh(self) -> None:
        """With the rules last played, and with assisted games if they would seem to be lost."""
        latest = self._records[-1].rules if self._records else ""
        self._offer_rules(frozenset([latest]))
        marks = {each.assisted for each in self._records if each.rules == latest}
        with QSignalBlocker(self.assisted):
            self.assisted.setChecked(bool(marks) and all(marks))
        self._choose_games()

    def _offer_rules(self, wanted: frozenset[str]) -> None:
        choices = self._wording.rules_choices(self._records)
        with QSignalBlocker(self.rules):
            if choices != self._choices:
                self._choices = choices
                self.rules.clear()
                for place, each in enumerate(choices):
                    self.rules.addItem(each.name)
                    self.rules.setItemData(place, each.name, Qt.ItemDataRole.ToolTipRole)
            places = (place for place, each in enumerate(choices) if wanted <= each.rules)
            self.rules.setCurrentIndex(next(places, 0))

    def _choose_games(self) -> None:
        choice = self._choices[self.rules.currentIndex()]
        self._opponents = sum(side != choice.sides[0] for side in choice.sides)
        for box, is_wanted in ((self.rules, choice.name), (self.level, self._opponents)):
            for part in (box, self._labels[box]):
                part.setHidden(not is_wanted)
        overview, *others = self._wording.pages(choice.sides)
        level = self.level.currentData() if self._opponents else ""
        self._book = RecordBook(
            self._records, choice, level, overview, is_assisted=self.assisted.isChecked()
        )
        pages: dict[str, Callable[[], str]] = {
            overview.title: partial(self._show_figures, overview),
            self.tr("Grade"): self._show_grades,
        }
        if self._opponents:
            pages[self.tr("Head to Head")] = self._show_head_to_head
        if self._wording.game.has_best_hands:
            pages[self.tr("Best Hands")] = self._show_best_hands
        pages |= {each.title: partial(self._show_figures, each) for each in others}
        self._pages = list(pages.values())
        self._name_the_tabs(list(pages))
        self._show_page()

    def _name_the_tabs(self, titles: list[str]) -> None:
        shown = [self.tabs.tabData(tab) for tab in range(self.tabs.count())]
        if titles != shown:
            before = self.tabs.tabData(self.tabs.currentIndex())
            with QSignalBlocker(self.tabs):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for title in titles:
                    self.tabs.setTabData(self.tabs.addTab(title), title)
                self.tabs.setCurrentIndex(titles.index(before) if before in titles else 0)
            if shown:
                mark_controls(self)

    def _leaf(self, step: int) -> None:
        self.tabs.setCurrentIndex((self.tabs.currentIndex() + step) % self.tabs.count())

    def _turn_the_page(self) -> None:
        self.list.setRowCount(0)  # so that it starts at the top
        self._show_page()

    def _show_page(self) -> None:
        games, is_first = self._book.games.records, self.tabs.currentIndex() == 0
        if is_first:
            self.headlines.show_figures(self._wording.headlines(self._book))
        self.headlines.setHidden(not is_first)
        if games:
            note = self._pages[self.tabs.currentIndex()]()
        elif self._records:
            note = self._show_nothing(self.tr("None of your games fits the choices above."))
        else:
            note = self._show_nothing(self.tr("You have not finished a game of this kind yet."))
        if is_first and 0 < len(games) < len(self._records):
            text = self.tr(
                "Games shown: {shown} of {all}. For the others, change the choices above."
            )
            shown, played = (WORDS.decimal(len(each), 0) for each in (games, self._records))
            note = sentences(text.format(shown=shown, all=played), note)
        if any(each.awaits_tallying for each in games):
            note = self.tr("Older games are still being added to some of these figures.")
        self.note.setText(note)
        self.note.setHidden(not note)

    def _show_nothing(self, why: str) -> str:
        self.nothing.setText(why)
        self.stack.setCurrentWidget(self.nothing)
        return ""

    def _show_figures(self, page: MeasurePage) -> str:
        self.figures.show_page(page, self._wording, self._book.games)
        if not self.figures.rows:
            return self._show_nothing(self.tr("There is nothing to show here yet."))
        self.stack.setCurrentWidget(self.figures)
        is_averaged = self._opponents > 1 and self.tabs.currentIndex() > 0
        return sentences(
            page.note, self.tr("Your opponents' figures are their average.") * is_averaged
        )

    def _show_grades(self) -> str:
        games = self._book.games
        if note := self.grades.show_grades(self._wording, games):
            self.stack.setCurrentWidget(self.grades)
            return note
        if any(each.decisions is None for each in games.records):
            return self._show_nothing(self.tr("The coach is still grading your games."))
        return self._show_nothing(self.tr("There is nothing to show here yet."))

    def _show_head_to_head(self) -> str:
        lines = head_to_head(self._book.games, self._household)
        if not lines:
            return self._show_nothing(self.tr("There is nothing to show here yet."))
        self.rivals.setAccessibleName(self.tr("Head to Head"))
        self.rivals.show_lines(lines, self._wording)
        self.stack.setCurrentWidget(self.rivals)
        return ""

    def _show_best_hands(self) -> str:
        hands = self._wording.game.best_hands(self._book.games)
        if not hands:
            return self._show_nothing(self.tr("There is nothing to show here yet."))
        self.hands.setAccessibleName(self.tr("Best Hands"))
        self.hands.show_hands(hands, self.width())
        self.stack.setCurrentWidget(self.hands)
        return self.tr("The highest come first. No game gives more than one hand and one crib.")

    def _list_games(self) -> None:
        self.accept()
        self.games_wanted.emit()

    def _choose_file(self) -> None:
        offered, filters = (
            documents_folder() / "Card Table.csv",
            [self.tr("Spreadsheet") + " (*.csv)"],
        )
        choose_to_save(self, self.tr("Export the Statistics"), offered, filters, self._export)

    def _export(self, path: Path) -> None:
        from cardtable.present.records.export import ExportWords
        from cardtable.storage.spreadsheet import write_spreadsheet

        player, wording = self._own_name or WORDS.you(), ExportWords(WORDS.translator)
        try:
            rows = wording.rows(self._statistics.records(), player, self._household)
            write_spreadsheet(rows, path, *csv_marks())
        except OSError as error:
            text = self.tr("“{file}” could not be written. {cause}")
            self._fail(text.format(file=path.name, cause=WORDS.explain(error)))
        else:
            text = self.tr("Your statistics are now in “{file}”.").format(file=path.name)
            present(
                message_box(self, sentences(text, whereabouts(path)), QMessageBox.Icon.Information)
            )

    def _fail(self, text: str) -> None:
        present(message_box(self, text, QMessageBox.Icon.Warning))

    def _ask_to_reset(self) -> None:
        text = self.tr(
            "Start the statistics of every game again from nothing? This cannot be undone. "
            "Your finished games, hall of fame and chips are kept."
        )
        if self._household.has_several:
            text = sentences(text, self.tr("Nobody else's statistics change."))
        box = message_box(self, text, QMessageBox.Icon.Warning)
        reset = box.addButton(self.tr("&Reset"), QMessageBox.ButtonRole.DestructiveRole)
        reset.clicked.connect(self._reset)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Cancel))
        present(box)

    def _reset(self) -> None:
        try:
            self._statistics.reset()
        except OSError as error:
            self._fail(WORDS.explain(error))
        self.reload()
