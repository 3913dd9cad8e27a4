"""Every option with its value, over the reason and the chances for the one selected."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTableWidget, QTableWidgetItem, QVBoxLayout, QWidget

from cardtable.coach.advice import Advice, coach_of
from cardtable.coach.ranks import RankAdvice
from cardtable.present.words import signed
from cardtable.rules.cards import SUITS, Suit
from cardtable.rules.moves import Move, cards_of
from cardtable.rules.view import View
from cardtable.ui.coach.charts import ChancesChart
from cardtable.ui.table.art import TALL, card_icon, suit_picture
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import list_of_rows

Column = tuple[str, str, Callable[[Advice], str]]  # its title, what that means, and a cell


def centred_item(text: str) -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    return item


def move_item(move: Move, table: QTableWidget) -> QTableWidgetItem:
    """Cards and suits are drawn, in their colours. The table is given rows tall enough for them."""
    token, ratio, cards = (
        table.fontMetrics().height() * 1.3,
        table.devicePixelRatioF(),
        cards_of(move),
    )
    size = QSize(round(token * 1.08 * max(2, len(cards))) + 2, round(token * TALL) + 2)
    table.setIconSize(size.expandedTo(table.iconSize()))
    table.verticalHeader().setDefaultSectionSize(round(token * TALL) + 5)
    item = centred_item(
        move.caption and WORDS.template("Moves", move.caption)
        if cards
        else WORDS.move_in_words(move)
    )
    item.setData(Qt.ItemDataRole.AccessibleTextRole, WORDS.move_in_words(move))
    if cards:
        item.setIcon(card_icon(cards, token, ratio))
    for suit in (each for each in vars(move).values() if isinstance(each, Suit) and each in SUITS):
        item.setIcon(QIcon(suit_picture(suit, token * 0.8, ratio)))
    return item


class OptionsTable(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._view: View | None = None
        self._by_ranks: RankAdvice | None = None
        self.advice: list[Advice] = []
        self.list = list_of_rows(self.tr("Options"))
        self.list.itemSelectionChanged.connect(self._explain)
        self.reason = FittedLabel(3.2)
        self.chart = ChancesChart()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.list, 1)
        column.addWidget(self.reason)
        column.addWidget(self.chart)
        self.say("")

    def say(self, text: str) -> None:
        """In place of any options."""
        self.advice = []
        self.list.setRowCount(0)
        self.list.setColumnCount(0)
        self.reason.setText(text)
        self.chart.hide()

    def show_advice(self, view: View, advice: list[Advice]) -> None:
        self._show(view, advice, None)

    def show_by_ranks(self, view: View, by_ranks: RankAdvice) -> None:
        """For a hand whose suits are not known: none is drawn or spoken."""
        self._show(view, by_ranks.advice, by_ranks)

    def _show(self, view: View, advice: list[Advice], by_ranks: RankAdvice | None) -> None:
        self.say("")
        self._view, self.advice, self._by_ranks = view, advice, by_ranks
        table, columns = self.list, self._columns(advice[0])
        table.setColumnCount(len(columns))
        table.setRowCount(len(advice))
        for column, (title, meaning, cell) in enumerate(columns):
            heading = QTableWidgetItem(title)
            heading.setToolTip(meaning)
            table.setHorizontalHeaderItem(column, heading)
            for row, each in enumerate(advice):
                item = centred_item(cell(each))
                if column == 0 and by_ranks:
                    _name_ranks(item, each.move)
                elif column == 0:
                    item = move_item(each.move, table)
                table.setItem(row, column, item)
        table.spread()
        table.selectRow(0)

    def _columns(self, best: Advice) -> list[Column]:
        def figure(name: str) -> Callable[[Advice], str]:
            return lambda each: WORDS.decimal(each.figures[name], 2)

        def net(name: str) -> Callable[[Advice], str]:
            return lambda each: signed(
                WORDS.decimal(abs(each.figures[name]), 2), each.figures[name]
            )

        def chance(name: str) -> Callable[[Advice], str]:
            return lambda each: WORDS.percent(each.figures[name])

        def hand_range(each: Advice) -> str:
            return "{least:.0f}–{most:.0f}".format_map(each.figures)

        known: dict[str, Column] = {
            "hand": (self.tr("Hand"), self.tr("The average count of the hand"), figure("hand")),
            "most": (
                self.tr("Range"),
                self.tr("The least and most that the hand can count"),
                hand_range,
            ),
            "crib": (self.tr("Crib"), self.tr("The average count of the crib"), figure("crib")),
            "pegging": (
                self.tr("Pegging"),
                self.tr("How much more you can expect to peg than an opponent"),
                net("pegging"),
            ),
            "points": (
                self.tr("Points"),
                self.tr("What your side should gain on this hand"),
                net("points"),
            ),
            "euchred": (
                self.tr("Euchred"),
                self.tr("The chance of being euchred"),
                chance("euchred"),
            ),
            "march": (
                self.tr("All five"),
                self.tr("The chance that your side takes all five tricks"),
                chance("march"),
            ),
        }
        value = (self.tr("Points"), self.tr("The points to expect"))
        if not best.in_points:
            value = self.tr("Win"), self.tr("Your chance of winning the game")
        return [
            (
                self.tr("Move"),
                "",
                lambda each: "",
            ),
            (*value, lambda each: WORDS.amount(each.value, in_points=each.in_points)),
            (
                self.tr("Cost"),
                self.tr("About how much this gives up, compared with the best move"),
                self._cost,
            ),
            *(column for name, column in known.items() if name in best.figures),
        ]

    def _cost(self, each: Advice) -> str:
        if each is self.advice[0]:
            return self.tr("Best")
        if not each.margin:
            return (
                WORDS.amount(each.cost, in_points=each.in_points)
                if each.is_mistake
                else self.tr("As good")
            )
        return f"{WORDS.percent(each.cost, 1)} ±{WORDS.decimal(100 * each.margin, 1)}"

    def _explain(self) -> None:
        row = self.list.currentRow()
        if self._view is None or not 0 <= row < len(self.advice):
            return
        each, coach = self.advice[row], coach_of(self._view.kind)
        close = self.tr("It is too close to the best to call a mistake.")
        doubt = f" {close}" if row and each.margin and not each.is_mistake else ""
        self.reason.setText(WORDS.explain(each.reason) + doubt)
        if self._by_ranks:
            self.chart.chances = self._by_ranks.chances[each.move]
        else:
            self.chart.chances = coach.chances(self._view, each.move)
        if self._by_ranks.with_crib if self._by_ranks else each.in_points:
            self.chart.set_title(self.tr("Chance of each total, hand and crib"))
        else:
            self.chart.set_title(self.tr("Chance of each total for the hand"))
        # In a short window the options themselves matter more.
        self.chart.setVisible(
            bool(self.chart.chances) and self.height() > 3.4 * self.chart.sizeHint().height()
        )


def _name_ranks(item: QTableWidgetItem, move: Move) -> None:
    words = WORDS.card_language().rank_words()
    first, last = (words[card.rank - 1] for card in cards_of(move))
    both = WORDS.listed([first, last])
    item.setText(", ".join(str(card)[0].replace("T", "10") for card in cards_of(move)))
    spoken = WORDS.template("Moves", move.phrase).format(cards=both)
    item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken)
