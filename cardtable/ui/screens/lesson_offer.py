"""The offer of a guided first hand, above the table, for one who has not been through New Game."""

from cardtable.ui.dialogs.felt import FeltBar
from cardtable.ui.games.lesson_offer import LessonOffer
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.mnemonics import mark_controls


class LessonOfferBar(FeltBar):
    def __init__(self, host: Host, kind: str, menu_keys: str) -> None:
        super().__init__(is_brief=True)
        self.offer = LessonOffer(host, kind)
        self.offer.setContentsMargins(10, 2, 6, 2)
        self.addWidget(self.offer)
        self.setFocusProxy(self.offer.take)
        mark_controls(self, menu_keys)
