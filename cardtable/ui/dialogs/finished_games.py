"""The list of finished games."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtWidgets import (
    QAbstractItemView,
    QDialogButtonBox,
    QHeaderView,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.line_up import LineUp, occupants_of
from cardtable.present.games import GAMES
from cardtable.present.records.book import RecordWords
from cardtable.present.words import score_line
from cardtable.rules.game import sides_of
from cardtable.storage.saves import BadSave
from cardtable.storage.sitting import Sitting
from cardtable.storage.statistics import rules_to_record
from cardtable.ui.dialogs.felt import FeltDialog
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.buttons import CLOSE, closing_buttons
from cardtable.ui.widgets.language import WORDS, stored_date, stored_time
from cardtable.ui.widgets.lists import plain_label, spoken_cell, stripe

Index = QModelIndex | QPersistentModelIndex
Use = Callable[[Sitting], object]
_TOP = QModelIndex()
_ROWS_MEASURED = 20  # to size the columns, since each row is a game to be read


class FinishedGames(QAbstractTableModel):
    """Newest first. A game is read only when its row comes into sight."""

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(parent)
        self._results, self._settings = host.keeper.results, host.settings
        self._rows = self._results.finished()
        self._cells: dict[int, list[str]] = {}
        self._titles = [
            self.tr("When"),
            self.tr("Game"),
            self.tr("Players"),
            self.tr("Score"),
            self.tr("Result"),
            self.tr("Rules"),
        ]

    def sitting(self, row: int) -> Sitting | None:
        with suppress(BadSave, OSError):
            return self._results.finished_game(self._rows[row].identity)
        return None

    def rowCount(self, parent: Index = _TOP) -> int:
        return len(self._rows)

    def columnCount(self, parent: Index = _TOP) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        wanted = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._titles[section] if wanted else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == Qt.ItemDataRole.AccessibleTextRole:
            text = self.data(index, Qt.ItemDataRole.DisplayRole)
            return spoken_cell(self._titles[index.column()], str(text))
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        if index.row() not in self._cells:
            self._cells[index.row()] = self._describe(index.row())
        return self._cells[index.row()][index.column()]

    def _describe(self, row: int) -> list[str]:
        moment = self._rows[row].when
        when = ", ".join(filter(None, [stored_date(moment), stored_time(moment)]))
        sitting = self.sitting(row)
        if sitting is None:
            return [when, "–", "–", "–", self.tr("Damaged"), "–"]
        game = sitting.game
        names = [
            shortened(each, 16)
            for each in WORDS.names(occupants_of(LineUp.of(sitting), self._settings))
        ]
        result = self.tr("Won") if game.winner == sitting.own_side else self.tr("Lost")
        if game.winner is None and len(game.scores) > 1:
            result = self.tr("Tied")
        if sitting.is_shared and game.winner is not None:
            winners = [
                name
                for name, side in zip(names, sides_of(game), strict=True)
                if side == game.winner
            ]
            result = self.tr("Won by {names}").format(names=WORDS.listed(winners))
        elif self._rows[row].assisted:
            result = self.tr("{result}, assisted").format(result=result)
        return [
            when,
            GAMES[game.kind].title(WORDS),
            self._line_up(names, sides_of(game)),
            score_line(sitting.scores),
            result,
            RecordWords(game.kind, WORDS, self._settings.named_rules).rules_name(
                rules_to_record(game)
            ),
        ]

    def _line_up(self, names: Sequence[str], sides: Sequence[int]) -> str:
        """Partners are named together."""
        if len(set(sides)) == len(sides):
            return ", ".join(names)
        one, other = (WORDS.listed(names[side::2]) for side in (0, 1))
        return self.tr("{one} against {other}").format(one=one, other=other)


class FinishedGamesDialog(FeltDialog):
    def __init__(self, parent: QWidget, host: Host, watch: Use, review: Use) -> None:
        self.games = FinishedGames(host, parent)  # first, since it may raise OSError
        super().__init__(parent, "")
        self.games.setParent(self)
        self.setWindowTitle(self.tr("Finished Games"))
        self.list = QTableView()
        self.list.setAccessibleName(self.windowTitle())
        self.list.setModel(self.games)
        self.list.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.list.setTabKeyNavigation(False)
        stripe(self.list)
        self.list.setShowGrid(False)
        self.list.verticalHeader().hide()
        header = self.list.horizontalHeader()
        header.setResizeContentsPrecision(_ROWS_MEASURED)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.verticalScrollBar().valueChanged.connect(lambda: header.resizeSections())
        self.list.setStyleSheet(f"QTableView::item {{ padding: 0 {self.line // 3}px }}")
        header.setStretchLastSection(True)
        header.setHighlightSections(False)
        self.list.selectRow(0)
        self.list.doubleClicked.connect(self.accept)
        buttons = closing_buttons(self, CLOSE)
        choose = buttons.addButton(self.tr("&Watch"), QDialogButtonBox.ButtonRole.AcceptRole)
        self._use = watch
        go_over = buttons.addButton(self.tr("&Review"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.clicked.connect(
            lambda button: setattr(self, "_use", review if button is go_over else watch)
        )
        any_games = self.games.rowCount() > 0
        choose.setEnabled(any_games)
        go_over.setEnabled(any_games)
        column = QVBoxLayout(self)
        heading = self.tr("Choose a game to step through, with every card face up.")
        column.addWidget(plain_label(heading if any_games else self.tr("No game is finished yet.")))
        column.addWidget(self.list)
        column.addWidget(buttons)
        choose.setDefault(True)
        self.fit(QSize(57, 28) * self.line)

        def chosen() -> None:
            if sitting := self.games.sitting(self.list.currentIndex().row()):
                self._use(sitting)

        self.accepted.connect(chosen)
