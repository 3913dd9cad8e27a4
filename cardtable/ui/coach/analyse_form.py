"""What Analyse asks besides the cards: the rules, the score, and who dealt and who made trump."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from PySide6.QtCore import QCoreApplication, QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QIcon, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QLabel,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from cardtable.coach.hands import Fact
from cardtable.coach.recalling import Recalled
from cardtable.coach.situation import Situation
from cardtable.play.line_up import known_options
from cardtable.present.pasted import PastedHand
from cardtable.present.words import capitalised
from cardtable.rules.cards import JOKER, SUITS, Suit
from cardtable.rules.game import Game, new_game
from cardtable.rules.ruleset import Options, rules_of
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.games.house_rules import PLAYERS, RuleChoices
from cardtable.ui.games.presets import PresetChoice
from cardtable.ui.games.register import rule_book_of
from cardtable.ui.platform.host import Host
from cardtable.ui.table.art import suit_picture
from cardtable.ui.table.paint import INK
from cardtable.ui.widgets.buttons import CANCEL, OK, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.mnemonics import KEYLESS

_MOST_SIDES = 3
_HIGHEST_SCORE = 120


class HandEntry(NamedTuple):
    """An entry is all that has been put into Analyse. `facts` has no cards: they are in `text`."""

    kind: str
    question: str
    text: str
    facts: Situation
    is_crib: bool = False
    company: tuple[str, ...] = ()  # the other seats' characters, if it is from a real game

    @classmethod
    def of_decision(
        cls, game: Game, found: Recalled | None, company: tuple[str, ...] = ()
    ) -> Self | None:
        if not found:
            return None
        facts = found.asked._replace(hand=(), turned=None, played=())
        return cls(game.kind, found.question, found.text, facts, company=company)

    @classmethod
    def of_pasted(cls, hand: PastedHand, kind: str, own_rules: Options) -> Self:
        """A shared hand tells its family rules and its target. The other rules are one's own."""
        usual, family = new_game(kind).options, rules_of(kind).added_options
        told = {name: usual[name] for name in family} | dict(hand.family_rules)
        told |= {"target": hand.target} if hand.target else {}
        told |= {"benny": True} if str(JOKER) in hand.cards.split() else {}
        # What is told comes first, so that a rule that cannot go with it gives way.
        rules = told | {name: each for name, each in own_rules.items() if name not in told}
        facts = Situation(
            known_options(kind, rules),
            (),
            scores=hand.scores,
            dealer=hand.dealer,
            hand_number=hand.hand_number,
        )
        question = "count" if hand.is_count else "call" if hand.is_second_round else ""
        return cls(kind, question, hand.cards + " ", facts, hand.is_crib)


def title_for(control: QWidget, text: str = "") -> QLabel:
    label = heading_label(text)
    label.setWordWrap(False)
    label.setBuddy(control)
    return label


def narrow_list(characters: int) -> QComboBox:
    """A long item widens its open list, but not the dialog."""
    box = QComboBox()
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setMinimumContentsLength(characters)
    return box


class ScoreBox(QSpinBox):
    """It takes any score, so that one that the target rules out is named and never dropped."""

    def __init__(self, most: int) -> None:
        super().__init__()
        self.setMaximum(most)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Whatever is typed replaces the score, after a click too."""
        super().focusInEvent(event)
        QTimer.singleShot(0, self, self.selectAll)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A style sheet leaves the buttons without arrows."""
        super().paintEvent(event)
        line = self.fontMetrics().height()
        x, half = self.width() - 0.75 * line - 2, line * 0.28
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(INK)
            for way in (-1, 1):
                base = self.height() / 2 + way * line * 0.18
                corners = ((x - half, base), (x + half, base), (x, base + way * half * 1.2))
                painter.drawPolygon(QPolygonF([QPointF(*each) for each in corners]))


class FactsForm(QWidget):
    """It shows only what the question needs."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.dealer = narrow_list(9)
        self.scores = [ScoreBox(_HIGHEST_SCORE) for _ in range(_MOST_SIDES)]
        self.trump, self.maker = narrow_list(9), narrow_list(9)
        self.alone = QCheckBox(self.tr("Alone"))
        self.crib = QCheckBox(self.tr("Count it as a crib"))
        self._sides = 0
        self._titles: dict[QWidget, QLabel] = {
            self.dealer: title_for(self.dealer, self.tr("Dealer")),
            **{box: title_for(box) for box in self.scores},
            self.trump: title_for(self.trump, self.tr("Trump")),
            self.maker: title_for(self.maker, self.tr("Made by")),
        }
        # There are too few letters for each to have an Alt key.
        for each in (*self.scores, self.trump, self.maker, self.alone):
            self._titles.get(each, each).setProperty(KEYLESS, True)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for controls in ((self.dealer, *self.scores), (self.trump, self.maker, self.alone)):
            grid = QGridLayout()
            grid.setVerticalSpacing(0)
            column.addLayout(grid)
            for place, control in enumerate(controls):
                if control in self._titles:
                    grid.addWidget(self._titles[control], 0, place)
                grid.addWidget(control, 1, place)
        column.addWidget(self.crib)
        for box in (self.dealer, self.trump, self.maker):
            box.currentIndexChanged.connect(self.changed)
        for score in self.scores:
            score.valueChanged.connect(self.changed)
        for switch in (self.alone, self.crib):
            switch.toggled.connect(self.changed)

    def told(self, options: Options) -> Situation:
        """With no cards."""
        trump = self.trump.currentData()
        return Situation(
            options,
            (),
            scores=tuple(box.value() for box in self.scores[: self._sides]),
            dealer=self.dealer.currentIndex(),
            maker=self.maker.currentIndex(),
            trump=Suit(trump) if trump else None,
            is_alone=self.alone.isChecked(),
        )

    def fill_in(self, kind: str, told: Situation) -> None:
        """Offer the seats and the suits that its rules have, and show what it tells."""
        sides = rules_of(kind).sides(told.options)
        self._sides = len(set(sides))
        seats, whose = self._names(len(sides))
        for box, seat in ((self.dealer, told.dealer), (self.maker, told.maker)):
            box.clear()
            box.addItems(seats)
            box.setCurrentIndex(min(seat, len(seats) - 1))
        for side, score in enumerate(self.scores):
            score.setValue([*told.scores, 0, 0][side])
            self._titles[score].setText([*whose, "", ""][side])
        self.trump.clear()
        self.trump.addItem(self.tr("The turned suit"), 0)
        for suit in SUITS:
            picture = suit_picture(suit, self.fontMetrics().height(), self.devicePixelRatioF())
            self.trump.addItem(QIcon(picture), capitalised(WORDS.suit_name(suit)), suit.value)
        if told.options.get("no_trump"):
            self.trump.addItem(capitalised(WORDS.suit_name(Suit.NONE)), Suit.NONE.value)
        self.trump.setCurrentIndex(max(0, self.trump.findData(int(told.trump or 0))))
        self.alone.setChecked(told.is_alone)

    def ask_for(self, facts: Fact) -> None:
        asked: dict[QWidget, bool] = {
            self.dealer: Fact.DEALER in facts,
            **{box: Fact.SCORES in facts and n < self._sides for n, box in enumerate(self.scores)},
            self.trump: Fact.TRUMP in facts,
            self.maker: Fact.MAKER in facts,
            self.alone: Fact.ALONE in facts,
            self.crib: Fact.CRIB in facts,
        }
        for control, is_asked in asked.items():
            control.setVisible(is_asked)
            self._titles.get(control, control).setVisible(is_asked)

    def _names(self, players: int) -> tuple[Sequence[str], Sequence[str]]:
        """Of each seat, and of each side's score."""
        you, left, right = self.tr("You"), self.tr("On your left"), self.tr("On your right")
        ours, theirs = self.tr("Your score"), self.tr("Their score")
        return {
            1: ([you], [ours]),
            2: ([you, self.tr("Your opponent")], [ours, theirs]),
            3: ([you, left, right], [ours, self.tr("Left"), self.tr("Right")]),
            4: ([you, left, self.tr("Your partner"), right], [ours, theirs]),
        }[players]


class AnalyseRulesDialog(FeltDialog):
    """The rules that a hand is analysed under. Those of the next game stay as they are."""

    def __init__(self, parent: QWidget, host: Host, kind: str, options: Options) -> None:
        super().__init__(
            parent, QCoreApplication.translate("AnalyseRulesDialog", "Rules for This Hand")
        )
        book, self.rules = rule_book_of(kind), RuleChoices(kind)
        self.players = self.rules.list_for(PLAYERS, book.player_counts())
        # Analyse asks for the dealer itself, but the rules' conflicts are found among all options.
        self.rules.list_for("first_dealer", [""] * len(rules_of(kind).options["first_dealer"]))
        book.add_to(self.rules, asks_who_deals=False)
        self.presets = PresetChoice(self, host, kind, self.rules)
        self.presets.offer(book.presets())
        self.rules.changed.connect(self.presets.follow_the_rules)
        page = QWidget()
        top, column = QGridLayout(), QVBoxLayout(page)
        for row, (title, box) in enumerate(
            ((self.tr("Players:"), self.players), (self.tr("Rules:"), self.presets.box))
        ):
            top.addWidget(title_for(box, title), row, 0)
            top.addWidget(box, row, 1)
        top.setColumnMinimumWidth(1, 13 * self.line)
        top.setColumnStretch(2, 1)
        column.addLayout(top)
        column.addWidget(self.rules)
        for button in (self.presets.keep, self.presets.forget):
            column.addWidget(button, 0, Qt.AlignmentFlag.AlignLeft)
        column.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(page)
        buttons = closing_buttons(self, OK | CANCEL)
        whole = QVBoxLayout(self)
        whole.addWidget(scroll)
        whole.addWidget(buttons)
        self.rules.set({**options, "first_dealer": None})
        self.players.setFocus()
        width = max(40 * self.line, page.minimumSizeHint().width())
        self.fit(QSize(width + 3 * self.line, page.heightForWidth(width) + 5 * self.line))
