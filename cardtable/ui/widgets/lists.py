"""Widgets that show users' text as it was typed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QLabel, QTableWidget, QTableWidgetItem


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
    """Rows numbered from 1."""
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
    return table
