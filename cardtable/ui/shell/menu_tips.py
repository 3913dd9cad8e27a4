"""What the status bar says of a menu item whose name does not tell it all."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

if TYPE_CHECKING:
    from cardtable.ui.shell.menus import Menus


class MenuTips(QObject):
    def __init__(self, menus: "Menus") -> None:
        super().__init__(menus)
        self._menus = menus

    def give(self) -> None:
        menus = self._menus
        replay, coach = menus.replay, menus.coach
        tips = {
            menus.restore: self.tr("Opens a game that you saved."),
            menus.people: self.tr("Gives each person here their own games and settings."),
            menus.back_up: self.tr("Puts everyone's games and records in one file."),
            menus.settings: self.tr("Language, pace, sound, counting and names."),
            menus.devices: self.tr("Lists your screen, sound and controllers, in case of trouble."),
            replay.open_cards: self.tr("Turns every hand face up."),
            replay.watch: self.tr("Goes through the finished game, move by move."),
            replay.share.take: self.tr("Deals you the same cards that a friend played."),
            coach.options: self.tr("Shows how good each of your choices is."),
            coach.track: self.tr("Shows which cards you have not yet seen."),
            coach.tutoring: self.tr("While ticked, it stops you before a costly move."),
            coach.review: self.tr("Shows where you could have played better."),
            coach.analyse: self.tr("Gives advice on any cards that you choose."),
        }
        for action, tip in tips.items():
            action.setStatusTip(tip)
