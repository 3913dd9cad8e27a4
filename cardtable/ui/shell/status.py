"""The status bar: what to do next, how the game stands, and its deal number."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QApplication, QLabel, QStatusBar, QToolButton

from cardtable.present.words import grouped
from cardtable.rules.guesses import has_guesses
from cardtable.storage.sitting import Sitting
from cardtable.ui.platform.host import Host
from cardtable.ui.table.fitted import FittedLabel
from cardtable.ui.widgets.speech import announce


class Status(QObject):
    def __init__(self, bar: QStatusBar, host: Host, copy: Callable[[], None]) -> None:
        super().__init__(bar)
        self._host = host
        # Labels, not messages: Qt clears those whenever a menu is touched.
        self.prompt, self.note = FittedLabel(1.6, 1.15), QLabel()
        self.prompt.setContentsMargins(6, 0, 4, 0)
        self._bar = bar
        bar.messageChanged.connect(self._show_tip)
        for stretch, label in ((1, self.prompt), (0, self.note)):
            label.setTextFormat(Qt.TextFormat.PlainText)
            bar.addPermanentWidget(label, stretch)
        self.deal_number = QToolButton()
        self.deal_number.setAutoRaise(True)
        self.deal_number.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.deal_number.setToolTip(
            self.tr("Click to copy. With this number a friend can play the same cards.")
        )
        self.deal_number.clicked.connect(copy)
        bar.addPermanentWidget(self.deal_number)

    @cached_property
    def tip(self) -> FittedLabel:
        tip = FittedLabel(1.6, 1.15, bold=True)
        tip.setContentsMargins(self.prompt.contentsMargins())
        self._bar.insertPermanentWidget(0, tip, 1)
        return tip

    def _show_tip(self, text: str) -> None:
        """A menu item's tip has the prompt's place for as long as the item is pointed at."""
        self.tip.setText(text)
        self.tip.setVisible(bool(text))
        self.prompt.setHidden(bool(text))

    def say(self, prompt: str) -> None:
        """Qt leaves a tip up if its button is taken from under the pointer."""
        self.prompt.setText(prompt)
        if not QApplication.activePopupWidget():
            self._bar.clearMessage()

    def describe(self, shown: Sitting | None, *, is_in_play: bool) -> None:
        is_told = shown is not None and not self._host.keeper.hides_deal_number(shown)
        number = grouped(shown.game.seed) if shown and is_told else ""
        self.deal_number.setText(
            self.tr("Deal no. {number}").format(number=number) if number else ""
        )
        self.deal_number.setVisible(is_told)
        sitting = shown if is_in_play else None
        if self._host.keeper.unstored:
            self.flash(self.tr("Not being saved"))
        elif shown and shown.is_imported:
            self.flash(self.tr("Cards marked ? are guesses") if has_guesses(shown.game) else "")
        elif sitting and (stake := self._host.keeper.at_stake(sitting)):
            self.flash(self.tr("Stake: %n chip(s)", "", stake))
        elif sitting and sitting.is_challenge:
            self.flash(self.tr("Challenge, assisted") if sitting.assisted else self.tr("Challenge"))
        else:
            self.flash(self.tr("Assisted game") if sitting and sitting.assisted else "")

    def flash(self, text: str) -> None:
        """Until the next move."""
        self.note.setText(text)

    def confirm(self, text: str) -> None:
        """For a command that changes nothing on the screen, and so is spoken too."""
        self.flash(text)
        announce(self.note, text)
