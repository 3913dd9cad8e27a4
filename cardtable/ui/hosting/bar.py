"""Above a hosted table: who is missing or waiting, what has just been said, and what to do."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QToolBar, QWidget

from cardtable.play.party import Party
from cardtable.present.guest_words import GuestWords
from cardtable.present.words import spaced
from cardtable.ui.hosting.listener import Listener
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.mnemonics import mark_controls, mark_menu
from cardtable.ui.widgets.speech import announce


class HostingBar(QToolBar):
    guests_wanted = Signal()

    def __init__(self, party: Party, listener: Listener, menu_keys: str) -> None:
        super().__init__()
        self.setMovable(False)
        self._party, self._listener = party, listener
        self.words = FittedLabel(2.2, 1.35, bold=True)
        self.stand_in = QPushButton(self.tr("Let the Computer Play"))
        self.say, self.guests = QPushButton(self.tr("Say")), QPushButton(self.tr("Guests…"))
        self.stand_in.clicked.connect(self._stand_in)
        self.guests.clicked.connect(self.guests_wanted)
        self.phrases = QMenu(self.say)
        for key, phrase in GuestWords(WORDS).phrases().items():
            self.phrases.addAction(phrase, partial(self._say, key))
        mark_menu(self.phrases)
        self.say.setMenu(self.phrases)
        strip = QWidget()
        row = QHBoxLayout(strip)
        row.setContentsMargins(10, 0, 6, 0)
        row.addWidget(self.words, 1)
        for button in (self.stand_in, self.say, self.guests):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        # At a shared screen, nobody could tell who had spoken.
        self.say.setVisible(len(party.sitting.seats_here) == 1)
        self.addWidget(strip)
        self.setFocusProxy(self.guests)
        mark_controls(self, menu_keys)
        self.follow()

    def follow(self) -> None:
        party, talk, server = self._party, GuestWords(WORDS), self._listener.server
        names, phrases = WORDS.names(party.occupants), talk.phrases()
        said = [
            WORDS.said_by(names[each.seat], phrases[each.phrase]) for each in party.sayings.values()
        ]
        waiting = [
            self.tr("{name} would like to join: choose Guests.").format(name=each.name)
            for each in party.at_the_door[:1]
        ]
        news = spaced(*said, *waiting, talk.absences(party), talk.wishes(party))
        usual = self.tr("Everyone is connected.")
        if not server:
            news = self._listener.trouble or self.tr(
                "This game has seats on other devices. Choose Guests to invite them."
            )
        if (text := news or usual) != self.words.text():
            self.words.setText(text)
            announce(self.words, news)
        self.stand_in.setVisible(bool(party.missing))

    def _stand_in(self) -> None:
        for seat in self._party.missing:
            self._party.let_stand_in(seat)

    def _say(self, phrase: str) -> None:
        self._party.say(self._party.sitting.seats_here[0], phrase)
