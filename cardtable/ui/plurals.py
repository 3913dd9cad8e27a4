"""Sentences with a number, for code that is not a QObject or that is inherited from.

lupdate sees a plural only in `self.tr`, and PySide seeks it only under the class of `self`.
"""

from PySide6.QtCore import QObject


class Plurals(QObject):
    def points_scored(self, number: int) -> str:
        return self.tr("{team} score %n point(s).", "", number)

    def points_made(self, number: int) -> str:
        return self.tr("That scores %n point(s).", "", number)

    def chips_settled(self, net: int) -> str:
        if net < 0:
            return self.tr("You lose %n chip(s).", "", -net)
        return self.tr("You win %n chip(s).", "", net)
