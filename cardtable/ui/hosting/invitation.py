"""The invitation: the address to open, who is at the door, and who has each seat."""

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cardtable.network.addresses import LOOPBACK
from cardtable.play.party import Party
from cardtable.present.games import GAMES
from cardtable.present.words import sentences
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.hosting.listener import Listener
from cardtable.ui.hosting.network_help import NetworkHelp, firewall_note
from cardtable.ui.hosting.qr_code import qr_picture
from cardtable.ui.hosting.rows import DoorRow, SeatRow
from cardtable.ui.widgets.buttons import CANCEL, CLOSE, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.speech import announce

# With nobody heard from in this long, the things to check come out by themselves.
PATIENCE_MS = 60_000
_LARGEST_CODE = 300


class InvitationDialog(FeltDialog):
    """Before the game, accepting it starts play. With `explains` it tells of the firewall."""

    seats_moved = Signal()

    def __init__(
        self, parent: QWidget, party: Party, listener: Listener, *, explains: bool
    ) -> None:
        super().__init__(parent, "")
        game = GAMES[party.sitting.game.kind].title(WORDS)
        self.setWindowTitle(self.tr("Guests for {game}").format(game=game))
        self._party, self._listener, self._url = party, listener, ""
        self._side = min(_LARGEST_CODE, self.screen().availableSize().height() * 2 // 5)
        self.code, self.address, self.steps = QLabel(), heading_label(""), plain_label(wrap=True)
        self.copy = QPushButton(self.tr("Copy the Address"), autoDefault=False)
        self.copy.clicked.connect(self._copy)
        self.firewall = plain_label(firewall_note().replace("\n\n", " "), wrap=True)
        self.door: dict[str, DoorRow] = {}
        self.seats = [SeatRow(self.line, party, seat) for seat in range(len(party.occupants))]
        for row in self.seats:
            row.seat_moved.connect(self._lay_the_table_afresh)
        self.help = NetworkHelp(listener, party.book)
        self._lay_out()
        self.firewall.setVisible(explains and not party.book.has_explained)
        self.help.hide()
        QTimer.singleShot(PATIENCE_MS, self, self._lose_patience)
        self.follow()
        self.fit(
            QSize(self._side + 32 * self.line, max(self._side + 12 * self.line, 27 * self.line))
        )
        self.copy.setFocus()

    def _lay_out(self) -> None:
        self.code.setAccessibleName(self.tr("A QR code of the address"))
        self.address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.address.setStyleSheet(f"font-size: {round(self.line * 1.25)}px")
        left, self._right, page = QVBoxLayout(), QVBoxLayout(), QWidget()
        for each in (self.code, self.address):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for widget in (self.code, self.address, self.copy):
            left.addWidget(widget)
        left.addStretch()
        self._right.setSpacing(self.line // 2)
        for part in (self.steps, self.firewall, *self.seats, self.help):
            self._right.addWidget(part)
        self._right.addStretch()
        page.setLayout(self._right)
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(page)
        self._scroll.setAccessibleName(self.tr("Seats"))
        columns, whole = QHBoxLayout(), QVBoxLayout(self)
        columns.addLayout(left)
        columns.addWidget(self._scroll, 1)
        whole.addLayout(columns)
        self.outlook, role = plain_label(wrap=True), QDialogButtonBox.ButtonRole
        if self._party.live:
            buttons = self.close_button()
            self.start = buttons.button(CLOSE)
        else:
            buttons = closing_buttons(self, CANCEL)
            self.start = buttons.addButton(self.tr("Start the Game"), role.AcceptRole)
        self.trouble = buttons.addButton(self.tr("Trouble Joining?"), role.ResetRole)
        self.trouble.clicked.connect(self._switch_help)
        for button in buttons.findChildren(QPushButton):
            button.setAutoDefault(False)
        self.start.setDefault(True)
        whole.addWidget(self.outlook)
        whole.addWidget(buttons)

    def follow(self) -> None:
        party = self._party
        is_gathering, empty = party.live is None, party.empty_seats
        has_a_guest = len(empty) < len(party.sitting.guests)
        self.start.setEnabled(has_a_guest or not is_gathering)
        outlook = self.tr("If you start now, the computer plays each empty seat.")
        if party.at_the_door:
            outlook = self.tr("Someone is still waiting to be let in.")
        self.outlook.setText(outlook if is_gathering and has_a_guest and empty else "")
        self._show_the_address()
        self._show_the_door()
        # An empty seat is shown once: in the row of whoever is being offered it.
        offered = {row.seats.currentData() for row in self.door.values()}
        for seat, row in enumerate(self.seats):
            row.follow()
            row.setHidden(is_gathering and seat in empty and seat in offered)
        seated = (label.text() for row in self.seats for label in (row.note, row.name))
        self._scroll.setAccessibleDescription(sentences(*seated))

    def accept(self) -> None:
        """On a Mac a click on a button leaves the focus, and so a name unfinished, in its box."""
        for row in self.seats:
            row.take_the_name()
        super().accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """In a box of text, Enter starts nothing."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and isinstance(self.focusWidget(), QLineEdit)):
            super().keyPressEvent(event)

    def _show_the_address(self) -> None:
        listener, server = self._listener, self._listener.server
        url = (listener.public_address or server.url) if server else ""
        steps = self.tr(
            "Each guest points their phone's camera at the code and taps the link, or types the "
            "address into a browser. The phone must be on the same Wi-Fi as this computer."
        )
        if listener.public_address:
            steps = self.tr("Send each guest the address, or let them point a camera at the code.")
        elif server and server.address == LOOPBACK:
            steps = self.tr(
                "Only a browser on this computer can open this address. For phones, connect this "
                "computer to your Wi-Fi, and choose that network under Trouble Joining."
            )
        self.steps.setText(listener.trouble or steps)
        self.copy.setEnabled(bool(url))
        if listener.trouble:
            self.help.show()
        if url != self._url:
            self._url = url
            self.code.setPixmap(qr_picture(url, self._side, self.devicePixelRatioF()))
            self.code.setVisible(bool(url))
            self.address.setText(url.removeprefix("http://"))
            self.copy.setAccessibleDescription(self.address.text())

    def _show_the_door(self) -> None:
        waiting = {each.key: each for each in self._party.at_the_door}
        gone = [self.door.pop(key) for key in self.door.keys() - waiting.keys()]
        focus = self.focusWidget()
        had_focus = focus and any(row.isAncestorOf(focus) for row in gone)
        for row in gone:
            row.hide()
            row.deleteLater()
        come = [each for key, each in waiting.items() if key not in self.door]
        for guest in come:
            # After those already waiting, so that no button moves from under the pointer.
            self.door[guest.key] = row = DoorRow(self.line, self._party, guest)
            row.seat_moved.connect(self._lay_the_table_afresh)
            row.seats.activated.connect(self.follow)
            self._right.insertWidget(self._right.indexOf(self.seats[0]), row)
            row.show()
        for row in self.door.values():
            row.follow()
        if come:
            self._scroll.verticalScrollBar().setValue(0)
            announce(self, " ".join(self.door[each.key].name.text() for each in come))
            self._order_the_tabs()
        if had_focus:
            others = (row.admit for row in self.door.values() if row.admit.isEnabled())
            is_full = not self._party.empty_seats
            next(others, self.start if is_full else self.copy).setFocus()

    def _order_the_tabs(self) -> None:
        last: QWidget = self.copy
        for row in self.door.values():
            for control in (row.seats, row.admit, row.refuse):
                self.setTabOrder(last, control)
                last = control

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._url)
        self.outlook.setText(self.tr("The address is copied."))
        announce(self, self.outlook.text())

    def _lose_patience(self) -> None:
        if not any(each.is_present for each in self._party.guests.values()):
            self._show_help()

    def _lay_the_table_afresh(self) -> None:
        self.seats_moved.emit()
        self.reject()

    def _switch_help(self) -> None:
        if self.help.isVisible() and not self._listener.trouble:
            self.help.hide()
        else:
            self._show_help()

    def _show_help(self) -> None:
        self.help.show()
        bar = self._scroll.verticalScrollBar()
        QTimer.singleShot(50, self, lambda: bar.setValue(self.help.y()))  # once it is laid out
        announce(self, self.help.checks.text())
