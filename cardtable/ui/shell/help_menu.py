"""The Help menu's pages, in groups."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMenu

from cardtable.ui.widgets.actions import make_action


class HelpTopics(QObject):
    """The pages that a newcomer needs are in view, and the rest are one step further."""

    def __init__(self, menu: QMenu, show: Callable[[str], None]) -> None:
        super().__init__(menu)
        self._show = show
        self._add(
            menu,
            solitaire=self.tr("How to Play &Solitaire Cribbage"),
            cribbage=self.tr("How to Play C&ribbage"),
            euchre=self.tr("How to Play &Euchre"),
            counting=self.tr("&Counting Table"),
        )
        self._add(
            menu.addMenu(self.tr("&Other Ways to Play")),
            three_and_four=self.tr("Cribbage for Three &or Four"),
            five_card=self.tr("F&ive-Card Cribbage"),
            euchre_family=self.tr("Euchre's Fa&mily Rules"),
        )
        menu.addSeparator()
        self._add(
            menu,
            together=self.tr("Playing To&gether"),
            phones=self.tr("Playing with Pho&nes"),
            access=self.tr("Screen Readers, Low &Vision and Controllers"),
            keys=self.tr("&Keys"),
        )
        self._add(
            menu.addMenu(self.tr("&More Topics")),
            coach=self.tr("&The Coach"),
            practice=self.tr("Practice and P&uzzles"),
            analyse=self.tr("Anal&ysing a Hand"),
            replay=self.tr("Replay, Open Cards &and Chips"),
            sharing=self.tr("S&haring and Challenges"),
            people=self.tr("&People and Backups"),
            deals=self.tr("Are the Deals &Fair?"),
        )

    def _add(self, menu: QMenu, **titles: str) -> None:
        for page, title in titles.items():
            menu.addAction(make_action(self, title, partial(self._show, page)))
