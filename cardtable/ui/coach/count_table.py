"""Each part of a count with its cards, over the whole count as it is said."""

from itertools import accumulate

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from cardtable.present.cribbage.count_words import CountWords
from cardtable.rules.cards import rank_name
from cardtable.rules.cribbage.counting import Count, calls_of
from cardtable.ui.table.art import TALL, card_icon
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import centred_item, list_of_rows, name_cells
from cardtable.ui.widgets.speech import announce


class CountTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.total, self.spoken = FittedLabel(2.2, 1.7, bold=True), FittedLabel(4.4)
        self.list = list_of_rows(self.tr("The count"))
        titles = [self.tr("Cards"), self.tr("For"), self.tr("Points"), self.tr("So far")]
        self.list.setColumnCount(len(titles))
        self.list.setHorizontalHeaderLabels(titles)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.total)
        column.addWidget(self.list, 1)
        column.addWidget(self.spoken)

    def show_count(self, count: Count, *, has_suits: bool) -> None:
        words, calls, table = CountWords(WORDS.translator), calls_of(count), self.list
        token = self.fontMetrics().height() * 1.3
        widest = max((len(call.cards) for call in calls), default=0) * has_suits
        table.setIconSize(QSize(round(token * 1.08 * widest) + 2, round(token * TALL) + 2))
        table.verticalHeader().setDefaultSectionSize(round(token * TALL) + 5)
        table.setRowCount(len(calls))
        totals = accumulate(call.points for call in calls)
        for row, (call, total) in enumerate(zip(calls, totals, strict=True)):
            ranks = ", ".join(rank_name(card.rank) for card in call.cards)
            cards = centred_item("" if has_suits else ranks)
            if has_suits:
                cards.setIcon(card_icon(call.cards, token, self.devicePixelRatioF()))
                cards.setData(Qt.ItemDataRole.AccessibleTextRole, WORDS.cards_in_words(call.cards))
            table.setItem(row, 0, cards)
            for column, text in enumerate((words.name_of(call), call.points, total), 1):
                table.setItem(row, column, centred_item(str(text)))
        name_cells(table)
        table.spread()
        self.total.setText(self.tr("Total: {points}").format(points=count.total))
        self.spoken.setText(words.spoken(count))
        announce(self, f"{self.total.text()}. {words.spoken(count)}")
