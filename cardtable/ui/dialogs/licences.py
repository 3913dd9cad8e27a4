"""About > Licences: the notices for everything in the packages."""

from pathlib import Path

from PySide6.QtGui import QFontDatabase, QFontMetrics
from PySide6.QtWidgets import (
    QDialog,
    QGridLayout,
    QListWidget,
    QPlainTextEdit,
    QStyle,
    QWidget,
)

from cardtable.bundle import bundled
from cardtable.ui.widgets.buttons import CLOSE, closing_buttons
from cardtable.ui.widgets.fonts import READABLE_POINTS

_COLUMNS = 80
_SMALLEST_POINTS = 9
_MARGIN = 10


def _title(path: Path) -> str:
    """`02-Card-Table.txt` is "Card Table": the number only gives the order."""
    return " ".join(path.stem.split("-")[1:])


class LicencesDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Licences"))
        self._paths = sorted(bundled("resources/licences").glob("*.txt"))
        self.names = QListWidget(self)
        self.names.setAccessibleName(self.tr("Licences"))
        self.names.setSpacing(2)
        self.names.addItems([self.tr("Overview"), *map(_title, self._paths[1:])])
        self.page = QPlainTextEdit(self, readOnly=True)
        self.page.setAccessibleName(self.tr("Licence text"))
        self.page.document().setDocumentMargin(_MARGIN)
        buttons = closing_buttons(self, CLOSE)
        grid = QGridLayout(self)
        grid.addWidget(self.names, 0, 0)
        grid.addWidget(self.page, 0, 1)
        grid.addWidget(buttons, 1, 0, 1, 2)
        self._fit(grid)
        self.names.currentRowChanged.connect(self._turn_to)
        self.names.setCurrentRow(0)

    def _fit(self, grid: QGridLayout) -> None:
        """The texts are laid out in columns, so the type shrinks a little before lines wrap."""
        self.ensurePolished()
        bar = self.style().pixelMetric(QStyle.PixelMetric.PM_ScrollBarExtent)
        self.names.setFixedWidth(self.names.sizeHintForColumn(0) + bar + 12)
        around = grid.minimumSize().width() - self.page.minimumSizeHint().width()
        around += bar + 2 * (_MARGIN + self.page.frameWidth())
        room = self.screen().availableSize()
        widest = room.width() - 10
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        largest = max(READABLE_POINTS, round(self.font().pointSizeF()))
        for points in range(largest, _SMALLEST_POINTS - 1, -1):
            font.setPointSize(points)
            width = around + QFontMetrics(font).horizontalAdvance("m" * (_COLUMNS + 1))
            if width <= widest:
                break
        self.page.setFont(font)
        self.resize(min(width, widest), min(640, room.height() - 60))

    def _turn_to(self, row: int) -> None:
        self.page.setPlainText(self._paths[row].read_text(encoding="utf-8"))
