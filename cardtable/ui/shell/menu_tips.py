"""What the status bar says of a menu item whose name does not tell it all."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from cardtable.ui.coach.commands import CoachCommands
from cardtable.ui.shell.replay_menu import ReplayCommands


class MenuTips(QObject):
    def give(
        self,
        replay: ReplayCommands,
        coach: CoachCommands,
        *,
        restore: QAction,
        people: QAction,
        back_up: QAction,
        settings: QAction,
        devices: QAction,
    ) -> None:
        tips = {
            restore: self.tr("Opens a game that you saved."),
            people: self.tr("Gives each person here their own games and settings."),
            back_up: self.tr("Puts everyone's games and records in one file."),
            settings: self.tr("Language, pace, sound, counting and names."),
            devices: self.tr("Lists your screen, sound and controllers, in case of trouble."),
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
