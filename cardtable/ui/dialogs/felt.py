"""Dialogs in the table's own colours, and those that look back at cards and figures."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter, QPaintEvent, QPen, QShowEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHeaderView,
    QLabel,
    QPushButton,
    QScrollArea,
    QToolBar,
    QVBoxLayout,
    QWidget,
)

from cardtable.present.scene import CardRow
from cardtable.present.words import sentences
from cardtable.ui.table.art import CORNER, TALL, card_picture
from cardtable.ui.table.card import AMBER
from cardtable.ui.table.felt import draw_felt
from cardtable.ui.table.look import LOOK
from cardtable.ui.table.paint import RED, blank, draw_sharp, draw_text, grown, painting
from cardtable.ui.widgets.buttons import CLOSE, closing_buttons, press_on_enter
from cardtable.ui.widgets.felt_style import DIALOG_EDGE, dress_in_felt
from cardtable.ui.widgets.fonts import readable_font
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label, read_only_list
from cardtable.ui.widgets.speech import announce, hide_from_a_reader, offer_to_a_reader

if TYPE_CHECKING:
    from cardtable.present.sharing import Clipping
    from cardtable.ui.dialogs.pdf import Sheet


def paint_felt(widget: QWidget) -> None:
    """It is a shade darker than the table, since words are read on it."""
    with QPainter(widget) as painter:
        draw_felt(painter, QRectF(widget.rect()), widget.devicePixelRatioF())
        painter.fillRect(widget.rect(), "#48020e0a")


class FeltDialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        dress_in_felt(self)
        self.line = self.fontMetrics().height()

    def showEvent(self, event: QShowEvent) -> None:
        for button in self.findChildren(QPushButton):
            button.setIcon(QIcon())
        for box in self.findChildren(QComboBox):
            box.installEventFilter(self)
            # Some styles hide the bar, and a long list would then seem to end early.
            box.view().setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        super().showEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The wheel scrolls the page, and never changes a choice that passes under the pointer."""
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QComboBox):
            event.ignore()
            return True
        return super().eventFilter(watched, event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not press_on_enter(event, self.focusWidget()):
            super().keyPressEvent(event)

    def fit(self, wanted: QSize) -> None:
        # The style's least width for a button lets a layout squeeze its words out.
        for buttons in self.findChildren(QDialogButtonBox):
            wanted = wanted.expandedTo(buttons.sizeHint() + QSize(2 * self.line, 0))
        self.resize(wanted.boundedTo(self.screen().availableSize() - QSize(20, 50)))

    def close_button(self) -> QDialogButtonBox:
        buttons = closing_buttons(self, CLOSE)
        buttons.button(CLOSE).setDefault(True)
        return buttons

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_felt(self)
        with QPainter(self) as painter:
            painter.setPen(QPen(QColor(DIALOG_EDGE), 6))
            painter.drawRect(self.rect())


def heading_label(text: str) -> QLabel:
    label = plain_label(text, wrap=True)
    label.setProperty("isHeading", True)
    return label


def title_label(text: str) -> QLabel:
    label = heading_label(text)
    label.setProperty("isTitle", True)
    return label


class FeltBar(QToolBar):
    """A strip above the table that holds words and buttons."""

    def __init__(self, *, is_brief: bool = False) -> None:
        """One that `is_brief` has the dialogs' letters. Longer words would crowd the table."""
        super().__init__()
        self.setMovable(False)
        font = readable_font(LOOK.text_size if is_brief else 100)
        font.setPointSizeF(max(font.pointSizeF(), self.font().pointSizeF()))
        self.setFont(font)
        dress_in_felt(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        paint_felt(self)


class LookBackDialog(FeltDialog):
    """It has buttons that send what it shows elsewhere, and a line that says how that went."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title)
        self.outcome, self.buttons = plain_label(), self.close_button()
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignRight)

    def add_button(self, text: str, act: Callable[[], None]) -> None:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        button.clicked.connect(lambda: act())

    def add_foot(self, whole: QVBoxLayout) -> None:
        whole.addWidget(self.outcome)
        whole.addWidget(self.buttons)

    def report(self, text: str) -> None:
        room = self.outcome.width() - self.line
        self.outcome.setText(
            self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, room)
        )
        announce(self, text)


class CardRowsDialog(LookBackDialog):
    """Rows of cards in columns, each beside its title and its note."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        columns: Sequence[Sequence[CardRow]],
        clipping: "Clipping",
    ) -> None:
        from cardtable.ui.dialogs.clipping import copy_as_picture, copy_as_text

        super().__init__(parent, title)
        self.add_button(self.tr("Copy as &Text"), lambda: self.report(copy_as_text(clipping)))
        self.add_button(self.tr("Copy as &Picture"), lambda: self.report(copy_as_picture(clipping)))
        self.columns = columns = [each for each in columns if each]
        screen, deepest = self.screen().availableSize(), max(map(len, columns))
        across = sum(max(len(row.cards) for row in column) for column in columns)
        room = (screen.width() - (9 * len(columns) + 4) * self.line) / across / 1.1
        named = max(sum(bool(row.players) for row in column) for column in columns)
        tall = (max(parent.height(), 560) - (4 + named) * self.line) / deepest / TALL / 1.1
        width = max(40, min(110, room, tall))
        page = QWidget()
        grid = QGridLayout(page)
        grid.setVerticalSpacing(2)
        for place, column in enumerate(columns):
            grid.setColumnMinimumWidth(2 * place, 7 * self.line)
            grid.setColumnStretch(2 * place, 1)
            for number, row in enumerate(column):
                words = QVBoxLayout()
                words.setSpacing(0)
                words.addStretch()
                for label in (heading_label(row.title), plain_label(row.note, wrap=True)):
                    label.setAlignment(Qt.AlignmentFlag.AlignRight)
                    hide_from_a_reader(label)  # the cards' name has both
                    words.addWidget(label)
                words.addStretch()
                grid.addLayout(words, number, 2 * place)
                grid.addWidget(self._cards(row, width), number, 2 * place + 1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setAccessibleName(title)
        scroll.setWidget(page)
        whole = QVBoxLayout(self)
        whole.addWidget(scroll)
        self.add_foot(whole)
        stops = (each for each in page.findChildren(QLabel) if each.focusPolicy().value)
        next(stops, self.buttons.button(CLOSE)).setFocus()
        labels = page.findChildren(QLabel)
        longest = 2 * self.line + max(
            each.fontMetrics().horizontalAdvance(each.text()) for each in labels
        )
        for_words = min(18 * self.line, max(9 * self.line * len(columns), longest))
        wide = round(across * width * 1.1) + for_words + 3 * self.line
        self.fit(
            QSize(
                wide,
                max(page.heightForWidth(wide - 3 * self.line), page.minimumSizeHint().height())
                + 11 * self.line // 2,
            )
        )

    def _cards(self, row: CardRow, width: float) -> QLabel:
        step, edge, ratio = width * 1.08, 4, self.devicePixelRatioF()
        foot = width * TALL + 2 * edge
        pixmap = blank(
            step * len(row.cards) + 2 * edge, foot + self.line * bool(row.players), ratio
        )
        with painting(pixmap) as painter:
            for place, card in enumerate(row.cards):
                rect = QRectF(edge + place * step, edge, width, width * TALL)
                draw_sharp(painter, rect.topLeft(), card_picture(card, width, ratio))
                if card in row.outlined:
                    painter.setPen(QPen(AMBER, edge))
                    painter.drawRoundedRect(grown(rect, 1), CORNER * width, CORNER * width)
            for place, name in enumerate(row.players):
                rect = QRectF(edge + place * step, foot, width, self.line)
                draw_text(painter, rect, name, self.line * 0.8)
        label = QLabel()
        label.setPixmap(pixmap)
        played = map(WORDS.said_by, row.players, map(WORDS.card_name, row.cards))
        spoken = sentences(*played) or WORDS.cards_in_words(row.cards)
        label.setAccessibleName(sentences(row.title, spoken, row.note))
        offer_to_a_reader(label)
        return label


class FiguresDialog(LookBackDialog):
    def __init__(self, parent: QWidget, sheet: "Sheet") -> None:
        from cardtable.ui.dialogs.pdf import offer_to_save

        _, title, caption, figures, red_cells = sheet
        super().__init__(parent, title)
        self.add_button(self.tr("&Save as PDF…"), lambda: offer_to_save(self, sheet, self.report))
        metrics, elide = self.fontMetrics(), Qt.TextElideMode.ElideMiddle
        titles, *rows = (
            [metrics.elidedText(cell, elide, self.line * 11) for cell in row]
            for row in (figures.titles, *figures.rows)
        )
        self.list = read_only_list(titles, rows)
        self.list.setAccessibleName(title)
        for item in filter(None, (self.list.item(*cell) for cell in red_cells)):
            item.setForeground(RED)
        self.list.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.spread()
        QTimer.singleShot(0, self.list, self.list.scrollToBottom)  # once it has its size
        whole = QVBoxLayout(self)
        whole.addWidget(plain_label(caption, wrap=True))
        whole.addWidget(self.list)
        self.add_foot(whole)
        self.fit(QSize(8 * len(titles) + 2, min(27, 10 + 2 * len(rows))) * self.line)
