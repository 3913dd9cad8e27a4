"""The controls of Analyse a Hand, and where each lies."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from cardtable.coach.hands import QUESTIONS
from cardtable.present.games import GAMES
from cardtable.ui.coach.analyse_answer import AnswerPanel
from cardtable.ui.coach.analyse_form import FactsForm, title_for
from cardtable.ui.coach.card_choosers import CardPlaces, DeckPicker
from cardtable.ui.dialogs.felt import FeltDialog
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.mnemonics import KEYLESS

_LONGEST = 600  # characters of typed cards
_STYLE = """
QTabBar::tab {{
    color: #fbf5e2; background: rgba(2, 14, 10, 118); border: 2px solid rgba(245, 205, 104, 90);
    border-radius: {corner}px; padding: {pad}px {side}px; margin-right: 4px; font-weight: bold }}
QTabBar::tab:hover {{ border-color: #ffdb7d }}
QTabBar::tab:selected {{ color: #23190c; background: #f5c75a; border-color: #9a6f1c }}
QTabBar::tab:selected:focus {{ border-color: #1f8fff }}
QSpinBox {{
    color: #23190c; background: #fbf5e2; border: 2px solid #b9ad8a; border-radius: {corner}px;
    padding: {pad}px {side}px }}
QSpinBox:focus {{ border-color: #1f8fff }}
QSpinBox::up-button, QSpinBox::down-button {{ border: none; width: {arrows}px }}
"""


class AnalyseControls(FeltDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, QCoreApplication.translate("AnalyseControls", "Analyse a Hand"))
        self._make_the_controls()
        self._lay_out()

    def _make_the_controls(self) -> None:
        self.game, self.target, self.hand_number = QComboBox(), QComboBox(), QComboBox()
        for kind in QUESTIONS:
            self.game.addItem(GAMES[kind].title(WORDS), kind)
        self.target.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self._target_title = title_for(self.target, self.tr("Play to:"))
        self._number_title = title_for(self.hand_number, self.tr("Hand:"))
        self.change_rules, self.rules = QPushButton(self.tr("Rules…")), FittedLabel(2)
        self.questions = QTabBar(drawBase=False, usesScrollButtons=False, expanding=True)
        self.questions.setAccessibleName(self.tr("Question"))
        self.questions.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.facts, self.places, self.deck = FactsForm(), CardPlaces(), DeckPicker()
        self.cards, self.pasted = QLineEdit(maxLength=_LONGEST), QComboBox()
        self.pasted.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.pasted.setAccessibleName(self.tr("Pasted hands"))
        self.clear, self.paste = QPushButton(self.tr("Clear")), QPushButton(self.tr("Paste"))
        self.answer = AnswerPanel(self.fontInfo().pixelSize())
        self.play_out = QPushButton(self.tr("Play It Out"))
        self.play_out.setProperty("isWanted", True)
        self._close = QPushButton(self.tr("Close"))
        self.help = QPushButton(self.tr("Help"))
        for button in (self.change_rules, self.help, self.clear, self.paste, self.play_out):
            button.setAutoDefault(False)
        self._close.setAutoDefault(False)
        for each in (self._close, self._number_title, self._target_title):
            each.setProperty(KEYLESS, True)
        shares = {"corner": 0.35, "pad": 0.22, "side": 0.5, "arrows": 1.5}
        pixels = {name: round(self.line * share) for name, share in shares.items()}
        self.setStyleSheet(self.styleSheet() + _STYLE.format(**pixels))

    def _lay_out(self) -> None:
        top, typing, foot = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        left, right, sides, whole = QVBoxLayout(), QVBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        # Each layout is put in place before it is filled, so that Tab follows the eye.
        whole.addLayout(top)
        for each in (
            *(title_for(self.game, self.tr("Game:")), self.game, self._target_title, self.target),
            *(self._number_title, self.hand_number, self.change_rules),
        ):
            top.addWidget(each)
        top.addWidget(self.rules, 1)
        top.addStretch()
        top.addWidget(self.help)
        whole.setSpacing(self.line // 2)
        whole.addWidget(self.questions)
        whole.addLayout(sides, 1)
        sides.setSpacing(self.line)
        sides.addLayout(left, 4)
        sides.addLayout(right, 3)
        for layout in (left, right):
            layout.setSpacing(self.line // 3)
        left.addWidget(self.facts)
        left.addWidget(self.places, 1)
        left.addLayout(typing)
        typing.addWidget(title_for(self.cards, self.tr("Type:")))
        typing.addWidget(self.cards, 1)
        typing.addWidget(self.clear)
        left.addWidget(self.deck, 1)
        right.addWidget(self.pasted)
        right.addWidget(self.answer, 1)
        right.addLayout(foot)
        for button in (self.paste, self.play_out, self._close):
            foot.addWidget(button)
        self.pasted.hide()
        # After a choice with the mouse, what is typed still goes to the cards.
        for choice in (*self.findChildren(QComboBox), self.facts.alone, self.facts.crib):
            choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
