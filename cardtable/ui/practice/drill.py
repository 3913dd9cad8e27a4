"""Practice in counting a cribbage hand, from plain fifteens up to any hand at all."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.practice.counting import TO_PASS, CountingLevel, hand_to_count
from cardtable.play.practice.progress import Standing
from cardtable.present.cribbage.count_words import CountWords
from cardtable.present.words import capitalised, sentences, spaced
from cardtable.rules.chance import Chance
from cardtable.rules.cribbage.counting import PERFECT, Kind, calls_of
from cardtable.rules.game import random_seed
from cardtable.storage.practice import Activity
from cardtable.ui.dialogs.felt import FeltDialog
from cardtable.ui.table.art import card_groups, card_picture
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.guard import new_question
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.mnemonics import KEYLESS, mark_controls
from cardtable.ui.widgets.speech import announce

_LEVELS = list(CountingLevel)


class DrillDialog(FeltDialog):
    """It opens at the first level that has not been passed, and any other can be chosen."""

    def __init__(self, parent: QWidget, standing: Standing) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Counting Drill"))
        self._standing, self._chance = standing, Chance(random_seed(), 0)
        self._right = self._asked = 0
        self._has_just_passed = False
        self._width = max(84, min(150, parent.height() // 6))
        self.level, self.total = QComboBox(), QSpinBox(maximum=PERFECT)
        self.total.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.total.setMinimumWidth(3 * self.line)
        self.fewer = self._stepper("\N{MINUS SIGN}", self.tr("One fewer"), -1)
        self.more = self._stepper("+", self.tr("One more"), 1)
        self.total.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.level.addItems([""] * len(_LEVELS))
        self._name_levels()
        passed = standing.levels_passed()
        self.level.setCurrentIndex(
            next((at for at, each in enumerate(_LEVELS) if each not in passed), len(_LEVELS) - 1)
        )
        self.level.currentIndexChanged.connect(self._deal)
        self.verdict, self.tally = FittedLabel(2, 1.1, bold=True), plain_label()
        self.run, self.answer, self.formations = plain_label(), FittedLabel(3), QLabel()
        self.formations.setFixedHeight(2 * self.line + 4)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        self.step = buttons.addButton("", QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._go_on)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        column.addLayout(self._row(self.tr("&Level:"), self.level, self.run))
        column.addLayout(self._lay_cards())
        asking = self._row(self.tr("&What do they count?"), self.total, self.verdict)
        asking.insertWidget(1, self.fewer)
        asking.insertWidget(3, self.more)
        column.addLayout(asking)
        column.addWidget(self.answer)
        column.addWidget(self.formations)
        foot = QHBoxLayout()
        foot.addWidget(self.tally)
        foot.addWidget(buttons)
        column.addLayout(foot)
        self.step.setDefault(True)
        self._deal()
        self.total.setFocus()
        self.setMinimumWidth(min(34 * self.line, self.screen().availableSize().width() - 20))

    def _stepper(self, sign: str, name: str, by: int) -> QPushButton:
        """A spin box's own arrows are too small to hit. The keys have Up and Down."""
        button = QPushButton(sign, autoDefault=False)
        button.setAutoRepeat(True)
        button.setAccessibleName(name)
        button.setStyleSheet("min-width: 1em")
        button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        button.setProperty(KEYLESS, True)
        button.clicked.connect(lambda: self.total.stepBy(by))
        return button

    def _allow_an_answer(self, is_allowed: bool) -> None:
        self.total.setReadOnly(not is_allowed)
        for button in (self.fewer, self.more):
            button.setEnabled(is_allowed)

    def _row(self, text: str, control: QWidget, rest: QLabel) -> QHBoxLayout:
        row, label = QHBoxLayout(), QLabel(text)
        label.setBuddy(control)
        for widget in (label, control, rest):
            row.addWidget(widget, widget is rest)
        return row

    def _lay_cards(self) -> QGridLayout:
        grid, centre = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        self._pictures, self.pile = [QLabel() for _ in range(5)], plain_label(bold=True)
        for place, picture in zip((1, 2, 3, 4, 6), self._pictures, strict=True):
            grid.addWidget(picture, 0, place, centre)
        grid.setColumnMinimumWidth(5, self._width // 4)
        for edge in (0, 7):
            grid.setColumnStretch(edge, 1)
        grid.addWidget(self.pile, 1, 1, 1, 4, centre)
        grid.addWidget(plain_label(self.tr("Starter"), bold=True), 1, 6, centre)
        return grid

    def _lessons(self) -> dict[CountingLevel, tuple[str, str]]:
        """Each level's name, and what to look for in it."""
        return {
            CountingLevel.FIFTEENS: (
                self.tr("Fifteens and pairs"),
                self.tr(
                    "Each set of cards that adds up to 15 counts 2, and so does each pair. "
                    "Court cards are worth 10, and the starter is part of the hand."
                ),
            ),
            CountingLevel.RUNS: (
                self.tr("Runs"),
                self.tr(
                    "Three or more cards in order count 1 each. With a pair among them, the run "
                    "counts twice. Find the fifteens first."
                ),
            ),
            CountingLevel.SUITS: (
                self.tr("Flushes and nobs"),
                self.tr(
                    "Four of a suit in hand count 4, or 5 with the starter, but a crib needs all "
                    "five. The jack of the starter's suit counts 1."
                ),
            ),
            CountingLevel.BIG_HANDS: (
                self.tr("Big hands"),
                self.tr("Always go in the same order: fifteens, pairs, runs, a flush, and nobs."),
            ),
            CountingLevel.ANY_HAND: (
                self.tr("Any hand"),
                self.tr("These come just as they are dealt, so some count nothing at all."),
            ),
        }

    def _name_levels(self) -> None:
        passed = self._standing.levels_passed()
        for at, (level, (name, _)) in enumerate(self._lessons().items()):
            text = self.tr("{name} (passed)").format(name=name) if level in passed else name
            self.level.setItemText(at, text)

    @property
    def _level(self) -> CountingLevel:
        return _LEVELS[self.level.currentIndex()]

    def _go_on(self) -> None:
        if not self.total.isReadOnly():
            self._check()
        elif self._has_just_passed and self._level is not _LEVELS[-1]:
            self.level.setCurrentIndex(self.level.currentIndex() + 1)
        else:
            self._deal()
        self.total.setFocus()
        self.total.selectAll()

    def _deal(self) -> None:
        self.hand = hand = hand_to_count(self._level, self._chance)
        self._has_just_passed = False
        for picture, card in zip(self._pictures, hand.cards, strict=True):
            picture.setPixmap(card_picture(card, self._width, self.devicePixelRatioF()))
            picture.setAccessibleName(capitalised(WORDS.card_name(card)))
        self.pile.setText(self.tr("Crib") if hand.is_crib else self.tr("Hand"))
        said = sentences(
            WORDS.said_by(self.pile.text(), WORDS.cards_in_words(hand.cards[:-1])),
            WORDS.said_by(self.tr("Starter"), WORDS.card_name(hand.cards[-1])),
        )
        self.total.setAccessibleDescription(said)
        self.verdict.clear()
        self.formations.clear()
        self.answer.setText(self._lessons()[self._level][1])
        self._allow_an_answer(True)
        self.total.setValue(0)
        self.total.selectAll()
        self._ask(self.tr("C&heck"), said if self.isVisible() else "")

    def _check(self) -> None:
        hand, count, standing = self.hand, self.hand.worth, self._standing
        right, was_passed = self.total.value() == count.total, self._is_passed
        standing.record(Activity.COUNTING, "", self._level.value, right)
        self._right, self._asked = self._right + right, self._asked + 1
        self._has_just_passed = self._is_passed and not was_passed
        verdict = self.tr("Not quite: it is {total}.").format(total=count.total)
        if right:
            verdict = (
                self.tr("Right! Level passed.") if self._has_just_passed else self.tr("Right!")
            )
        self.verdict.setText(verdict)
        is_no_flush = len({c.suit for c in hand.cards[:-1]}) == 1 and Kind.FLUSH not in hand.kinds
        note = self.tr("In a crib, four of a suit are not a flush.") * is_no_flush
        self.answer.setText(spaced(CountWords(WORDS.translator).spoken(count), note))
        groups, ratio = [call.cards for call in calls_of(count)], self.devicePixelRatioF()
        self.formations.setPixmap(card_groups(groups, 1.4 * self.line, self.answer.width(), ratio))
        tally = self.tr("{right} right out of {asked}").format(right=self._right, asked=self._asked)
        self.tally.setText(tally * (self._asked > 1))  # The verdict tells of a single hand.
        self._allow_an_answer(False)
        self._name_levels()
        is_moving_up = self._has_just_passed and self._level is not _LEVELS[-1]
        step = self.tr("&Next Level") if is_moving_up else self.tr("&Next Hand")
        self._ask(step, sentences(verdict, self.answer.text()))

    @property
    def _is_passed(self) -> bool:
        return self._level in self._standing.levels_passed()

    def _ask(self, step: str, said: str) -> None:
        run = self.tr("In a row: {number}")
        if not self._is_passed:
            run = self.tr("In a row: {number} of {needed}")
        self.run.setText(run.format(number=self._standing.counted(self._level)[0], needed=TO_PASS))
        self.step.setText(step)
        mark_controls(self)
        announce(self, said)
        new_question()
