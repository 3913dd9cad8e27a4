"""Telling the person what help costs, before they take it."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from cardtable.present.games import GAMES
from cardtable.present.words import spaced
from cardtable.storage.sitting import Assist, Sitting
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.messages import ask


class Assistance(QObject):
    def __init__(self, window: QWidget, host: Host) -> None:
        super().__init__(window)
        self._window, self._host = window, host

    def __call__(self, sitting: Sitting, question: str, yes: str, act: Callable[[], None]) -> None:
        if sitting.assisted:
            act()
        else:
            text = f"{question}\n\n{self.warning(sitting)}".strip()
            ask(self._window, text, yes, act, risky=bool(self._host.keeper.at_stake(sitting)))

    def vet(self, sitting: Sitting) -> str:
        """The warning for a game that taking up makes assisted. Empty if there is none."""
        why = self._host.keeper.vet(sitting)
        return spaced(self.cause(why), self.cost(sitting)) if why else ""

    def cause(self, why: Assist) -> str:
        return {
            Assist.MARKED: self.tr("This game has already had help, or been replayed."),
            Assist.BEHIND: self.tr("You have already played this game past where it was saved."),
            Assist.PLAYED_BEFORE: self.tr("You have seen these cards before."),
            Assist.ARRANGED: self.tr("The cards in this game were chosen, not shuffled."),
            Assist.EDITED: self.tr("This game began with other cards, rules or opponents."),
            Assist.UNCHECKED: self.tr(
                "Card Table cannot check just now whether you have played these cards before."
                " You can cancel and try later, with no harm done. If you go on now:"
            ),
        }[why]

    def warning(self, sitting: Sitting) -> str:
        """Empty if there is nothing to lose."""
        if sitting.assisted or sitting.is_shared:
            return ""
        if sitting.game.is_over:
            return self.tr("Your result stands. Whatever you play from here counts as assisted.")
        return self.cost(sitting)

    def cost(self, sitting: Sitting) -> str:
        text = self.tr("The game will count as assisted, and be kept apart in your statistics.")
        if GAMES[sitting.game.kind].has_a_hall_of_fame:
            text = self.tr("The game will count as assisted, and cannot enter the hall of fame.")
        if sitting.match:
            text += " " + self.tr("The same goes for the rest of the match.")
        if stake := self._host.keeper.forfeit_of(sitting):
            text += " " + self.tr("Your stake of %n chip(s) will be lost.", "", stake)
        return text
