"""One spell of hosting, from the invitation until the host leaves the table."""

import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from cardtable.play.live import LiveGame
from cardtable.play.party import Party
from cardtable.present.guest_words import GuestWords
from cardtable.present.words import spaced
from cardtable.storage.guest_book import load_guest_book
from cardtable.storage.sitting import Sitting
from cardtable.ui.hosting.bar import HostingBar
from cardtable.ui.hosting.invitation import InvitationDialog
from cardtable.ui.hosting.listener import Listener
from cardtable.ui.hosting.network_help import firewall_note
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import ask, present, when_free

# Where to listen. With no address or no port, it is the usual one.
Place = tuple[str, int | None]


class Hosting(QObject):
    """Nothing listens until the host has asked to invite someone, or resumes a game that did."""

    changed = Signal()  # anything about the party
    another_game_wanted = Signal()  # by all the guests
    seats_moved = Signal()  # between this computer and a device
    cancelled = Signal()
    saying = Signal(object)  # the seat and words of the guest who has just spoken, or None
    _stirred = Signal()

    def __init__(self, window: QWidget, host: Host, sitting: Sitting) -> None:
        super().__init__(window)
        self._window, self._host = window, host
        self.party = Party(load_guest_book(host.home), host.keeper, host.steady_clock, sitting)
        self.listener = Listener(self, self.party, self.another_game_wanted.emit)
        self.is_gathering = False  # for a game that has yet to begin
        self._at_the_door: set[str] = set()
        # Later, so that the guests are never kept waiting by this window's own drawing.
        self._stirred.connect(self._follow, Qt.ConnectionType.QueuedConnection)
        self.party.watchers.append(lambda change: self._stirred.emit())
        self.listener.changed.connect(self.changed)

    def gather(self, sitting: Sitting, start: Callable[[], None], at: Place | None = None) -> None:
        """Invite guests, and then `start`. With `at` it listens without first asking."""
        self.is_gathering = True
        self.party.expect(sitting)

        def begin() -> None:
            self.is_gathering = False
            self.party.fill_with_computers()
            start()

        def show() -> None:
            dialog = self._invitation(at)
            dialog.accepted.connect(begin)
            dialog.rejected.connect(self._cancel)

        if at:
            show()
        else:
            self._after_explaining(show, self._cancel)

    def attach(self, live: LiveGame, at: Place | None = None) -> None:
        """A game from elsewhere has no guests yet, and must not open a port unasked."""
        was_hosted = live.sitting.series in self.party.book.seats
        self.party.attach(live)
        if at:
            self._invitation(at)
        elif was_hosted and not self.listener.server:
            self.listener.listen()

    def bar(self, menu_keys: str) -> HostingBar:
        bar = HostingBar(self.party, self.listener, menu_keys)
        self.changed.connect(bar.follow)
        bar.guests_wanted.connect(self.show_guests)
        return bar

    def show_guests(self) -> None:
        self._after_explaining(self._invitation, lambda: None)

    def warning(self) -> str:
        """For a host who is about to leave. It is empty unless that stops a guest's game."""
        party = self.party
        here = [each for each in party.guests.values() if each.is_present and each.seat is not None]
        is_kept = party.sitting.is_unfinished
        if not (here and party.live) or (party.sitting.game.is_over and not is_kept):
            return ""
        text = self.tr("This stops the game for {names} too.")
        kept = self.tr("It is kept, and you can all go on with it later.") * is_kept
        return spaced(text.format(names=WORDS.listed([each.name for each in here])), kept)

    def end(self) -> None:
        self.party.watchers.clear()
        self.listener.close()
        self.deleteLater()

    def _cancel(self) -> None:
        self.is_gathering = False
        self.cancelled.emit()

    def _after_explaining(self, show: Callable[[], object], give_up: Callable[[], None]) -> None:
        def go() -> None:
            self.party.book.has_explained = True
            when_free(self._window, show)

        if self.party.book.has_explained or self.listener.server:
            go()
        else:
            ask(self._window, firewall_note(), self.tr("&Continue"), go, on_no=give_up)

    def _invitation(self, at: Place | None = None) -> InvitationDialog:
        dialog = InvitationDialog(self._window, self.party, self.listener, explains=bool(at))
        self.changed.connect(dialog.follow)
        dialog.seats_moved.connect(self.seats_moved, Qt.ConnectionType.QueuedConnection)
        # Whoever comes up to scan the code would see the cards round the dialog's edge.
        self.party.cover_the_hands_here(is_wanted=True)
        dialog.finished.connect(lambda: self.party.cover_the_hands_here(is_wanted=False))
        present(dialog)
        if at or not self.listener.server:
            self.listener.listen(*at or ())
        if at and (server := self.listener.server):
            print(self.listener.public_address or server.url, flush=True)
        elif at:
            print(self.listener.trouble, file=sys.stderr, flush=True)
        return dialog

    def _follow(self) -> None:
        party = self.party
        waiting = {each.key for each in party.at_the_door}
        if waiting - self._at_the_door:
            self._host.sounds.play("peg")
        self._at_the_door = waiting
        said = (each for each in party.sayings.values() if each.seat in party.sitting.guests)
        last = max(said, default=None)
        self.saying.emit(last and (last.seat, GuestWords(WORDS).phrases()[last.phrase]))
        self.changed.emit()
