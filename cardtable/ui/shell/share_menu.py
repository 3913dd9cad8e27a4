"""The Share menu: a deal or a count as text or a picture, and challenges."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from cardtable.rules.reasons import Refusal
from cardtable.storage.sitting import Sitting
from cardtable.ui.platform.host import Host
from cardtable.ui.screens.navigator import Navigator
from cardtable.ui.widgets.actions import make_action
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import inform, present, tell

if TYPE_CHECKING:
    from cardtable.present.sharing import Clipping, Sharer


class ShareMenu(QMenu):
    """What is needed to word or draw a hand is imported when it is first wanted."""

    def __init__(
        self, window: QMainWindow, host: Host, screens: Navigator, say: Callable[[str], None]
    ) -> None:
        super().__init__(window.menuBar())
        self.setTitle(self.tr("S&hare"))
        self._window, self._host, self._screens = window, host, screens
        self._say = say
        action = partial(make_action, self)

        def copying(clip: "Callable[[], Clipping | None]", *, picture: bool) -> Callable[[], None]:
            return partial(self._copy, clip, picture=picture)

        self.deal_text = action(
            self.tr("Copy &Deal as Text"), copying(self._deal, picture=False), "Ctrl+Shift+D"
        )
        self.deal_picture = action(
            self.tr("Copy Deal as &Picture"), copying(self._deal, picture=True), "Ctrl+Shift+P"
        )
        self.count_text = action(
            self.tr("Copy &Count as Text"), copying(self._count, picture=False)
        )
        self.count_picture = action(
            self.tr("Copy Count as P&icture"), copying(self._count, picture=True)
        )
        self.send = action(self.tr("Copy C&hallenge"), self._send)
        self.take = action(self.tr("P&lay a Challenge…"), self._take, "Ctrl+Shift+N")
        for group in (
            [self.deal_text, self.deal_picture],
            [self.count_text, self.count_picture],
            [self.send, self.take],
        ):
            self.addSeparator()
            self.addActions(group)
        self.aboutToShow.connect(self._enable)
        # Finding the hand after every move would be wasted, so the keys are always listened for.
        self.aboutToHide.connect(self._enable_keys)

    def _enable(self) -> None:
        has_a_deal, has_a_count = self._deal() is not None, self._count() is not None
        for each in (self.deal_text, self.deal_picture):
            each.setEnabled(has_a_deal)
        for each in (self.count_text, self.count_picture):
            each.setEnabled(has_a_count)
        self.send.setEnabled(self._to_send() is not None)

    def _enable_keys(self) -> None:
        for each in self.actions():
            each.setEnabled(True)

    def _sharer(self) -> "Sharer | None":
        from cardtable.present.sharing import SHARERS, sharer_of

        side = self._screens.side
        return sharer_of(side.update, WORDS) if side and self._screens.kind in SHARERS else None

    def _deal(self) -> "Clipping | None":
        sharer = self._sharer()
        return sharer.deal() if sharer and sharer.hand else None

    def _count(self) -> "Clipping | None":
        sharer = self._sharer()
        return next(reversed(sharer.counts()), None) if sharer else None

    def _copy(self, clip: "Callable[[], Clipping | None]", *, picture: bool) -> None:
        from cardtable.ui.dialogs.clipping import copy_as_picture, copy_as_text

        copy, clipping = copy_as_picture if picture else copy_as_text, clip()
        self._say(copy(clipping) if clipping else self.tr("No cards to copy"))

    def _to_send(self) -> Sitting | None:
        """A code holds the deal number, and so is kept back whenever that is."""
        shown = self._screens.on_show
        return None if not shown or self._host.keeper.hides_deal_number(shown) else shown

    def _send(self) -> None:
        from cardtable.play.challenge import Challenge
        from cardtable.present.challenge_words import ChallengeWords

        shown, side = self._to_send(), self._screens.side
        if not shown or not side:
            return
        seat = side.update.seat if side.update.seat in shown.people else shown.people[0]
        try:
            words = ChallengeWords(WORDS, Challenge.of(shown, seat))
        except Refusal as refusal:
            tell(self._window, WORDS.explain(refusal))
            return
        QApplication.clipboard().setText(words.invitation())
        inform(self._window, words.copied(is_part_of_a_match=shown.match is not None))

    def _take(self) -> None:
        from cardtable.ui.games.challenge import ChallengeDialog

        dialog, screens = ChallengeDialog(self._window, self._host), self._screens

        def chosen() -> None:
            if begun := dialog.begun():
                screens.leave_for(lambda: screens.show_game(begun))
            elif dialog.challenge:
                sitting = dialog.challenge.sitting()
                screens.filing.begin(sitting, screens.assist.vet(sitting))

        dialog.accepted.connect(chosen)
        present(dialog)
