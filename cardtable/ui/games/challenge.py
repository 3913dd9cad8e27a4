"""The dialog that takes a friend's challenge code."""

from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.challenge import Challenge
from cardtable.present.challenge_words import ChallengeWords
from cardtable.present.words import spaced
from cardtable.rules.reasons import Refusal
from cardtable.storage.sitting import Sitting
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.buttons import CANCEL, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.speech import announce


def terms_of(challenge: Challenge) -> str:
    promise = QCoreApplication.translate(
        "ChallengeDialog",
        "Your first try counts like any other game, but not for chips or the hall of fame.",
    )
    return spaced(ChallengeWords(WORDS, challenge).description(), promise)


class ChallengeDialog(FeltDialog):
    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, QCoreApplication.translate("ChallengeDialog", "Play a Challenge"))
        self._host = host
        self.challenge: Challenge | None = None
        self.code, self.about = QLineEdit(), plain_label(wrap=True)
        label = heading_label(self.tr("Challenge &code:"))
        label.setBuddy(self.code)
        paste = QPushButton(self.tr("Pas&te"))
        paste.clicked.connect(self._paste)
        buttons = closing_buttons(self, CANCEL)
        self.play = buttons.addButton(self.tr("Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        whole, row = QVBoxLayout(self), QHBoxLayout()
        row.addWidget(self.code, 1)
        row.addWidget(paste)
        whole.addWidget(label)
        whole.addLayout(row)
        whole.addWidget(self.about, 1)
        whole.addWidget(buttons)
        for button in self.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.play.setDefault(True)
        with suppress(Refusal):
            self.code.setText(Challenge.read(QApplication.clipboard().text()).code)
            self.code.selectAll()
        self.code.textChanged.connect(self._describe)
        self._describe()
        self.code.setFocus()
        self.fit(QSize(30, 13) * self.line)

    def begun(self) -> Sitting | None:
        """The unfinished game on these cards. A second copy would only make both assisted."""
        if not self.challenge:
            return None
        mine = self._host.keeper.unfinished(self.challenge.game.kind)
        return mine if mine and mine.game.seed == self.challenge.game.seed else None

    def _paste(self) -> None:
        self.code.setText(QApplication.clipboard().text())
        (self.play if self.challenge else self.code).setFocus()

    def _describe(self) -> None:
        typed, self.challenge = self.code.text(), None
        try:
            self.challenge = Challenge.read(typed)
        except Refusal as refusal:
            text = self.tr("Type or paste the code that your friend sent, or the whole message.")
            text = WORDS.explain(refusal) if typed.strip() else text
        else:
            text = self.tr(
                "These are the cards of your unfinished game. Play takes you back to it."
            )
            text = text if self.begun() else terms_of(self.challenge)
            if "\n" in typed:  # a whole message, in which the code would be out of sight
                self.code.setText(self.challenge.code)
        self.play.setEnabled(self.challenge is not None)
        self.code.setAccessibleDescription(text)
        if text != self.about.text():
            self.about.setText(text)
            announce(self, text)
