"""Widgets that show users' text as it was typed."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QLabel, QTableWidget, QTableWidgetItem

from cardtable.ui.widgets.language import WORDS


def plain_label(text: str = "", *, bold: bool = False, wrap: bool = False) -> QLabel:
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    # A name in Arabic or Hebrew stays beside its picture.
    label.setAlignment(label.alignment() | Qt.AlignmentFlag.AlignAbsolute)
    if bold:
        font = label.font()
        font.setBold(True)
        label.setFont(font)
    return label


def centred_item(text: str) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    return item


def spoken_cell(title: str, text: str) -> str:
    """Orca reads a whole row without its columns' names. Other readers go cell by cell."""
    return WORDS.said_by(title, text) if title and text and sys.platform == "linux" else text


def name_cells(table: QTableWidget) -> None:
    """For a screen reader, once the table is filled. Rows that show a number say it first."""
    is_numbered = not table.verticalHeader().isHidden()
    for column in range(table.columnCount()):
        title = table.model().headerData(column, Qt.Orientation.Horizontal)
        for row in range(table.rowCount()):
            if (item := table.item(row, column)) and item.text():
                number = f"{row + 1}. " * (is_numbered and not column)
                spoken = number + spoken_cell(title, item.text())
                item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)


def stripe(view: QAbstractItemView) -> None:
    """In a striped list, Windows 11's style draws the chosen row in black on dark blue."""
    view.setAlternatingRowColors(view.style().name() != "windows11")


class RoomyTable(QTableWidget):
    """With `spread`, each column fits its contents, and they share what room is left."""

    _spreads = False

    def spread(self) -> None:
        self._spreads = True
        self.resizeColumnsToContents()
        widths = [self.columnWidth(column) for column in range(self.columnCount())]
        spare = max(0, self.viewport().width() - sum(widths)) // max(1, len(widths))
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width + spare)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._spreads:
            self.spread()


def list_of_rows(name: str) -> RoomyTable:
    """Empty, for choosing one row at a time."""
    table = read_only_list([], [])
    table.setAccessibleName(name)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.verticalHeader().hide()
    table.horizontalHeader().setHighlightSections(False)
    return table


def read_only_list(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> RoomyTable:
    """Rows numbered from 1, unless a first column with no title names them."""
    table = RoomyTable(len(rows), len(titles))
    table.setHorizontalHeaderLabels(titles)
    table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    table.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
    table.setTabKeyNavigation(False)
    stripe(table)
    table.setShowGrid(False)
    table.verticalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
    for row, cells in enumerate(rows):
        for column, text in enumerate(cells):
            table.setItem(row, column, centred_item(text))
    if titles and not titles[0]:
        table.verticalHeader().hide()
    name_cells(table)
    return table
