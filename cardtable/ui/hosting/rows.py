"""The invitation's rows: one for each seat, and one for each person at the door."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from cardtable.play.party import Guest, Party
from cardtable.present.guest_words import GuestWords
from cardtable.present.words import sentences, spaced
from cardtable.storage.settings import LONGEST_NAME
from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.table.company import portrait_picture
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.messages import ask_at_once
from cardtable.ui.widgets.mnemonics import KEYLESS

_LONGEST_NAME = 20


class PersonRow(QWidget):
    """A picture, a name over a note, and buttons under them."""

    seat_moved = Signal()  # between this computer and a device

    def __init__(self, line: int) -> None:
        super().__init__()
        self._line = line
        self.portrait, self.name, self.note = QLabel(), heading_label(""), plain_label(wrap=True)
        self.controls = QHBoxLayout()
        self.controls.setSpacing(line // 2)
        self.controls.addStretch()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.portrait, 0, 0, 3, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(self.name, 0, 1)
        grid.addWidget(self.note, 1, 1)
        grid.addLayout(self.controls, 2, 1)
        grid.setColumnStretch(1, 1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_the_buttons()

    def _fit_the_buttons(self) -> None:
        """They go one above another if their words would be cut side by side."""
        shown = [each for each in self.findChildren(QPushButton) if not each.isHidden()]
        needed = sum(each.sizeHint().width() + self.controls.spacing() for each in shown)
        way = QHBoxLayout.Direction
        has_room = needed <= self.width() - self.name.x()
        self.controls.setDirection(way.LeftToRight if has_room else way.TopToBottom)

    def add(self, control: QWidget) -> None:
        self.controls.insertWidget(self.controls.count() - 1, control)

    def add_button(self, text: str, act: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.setProperty(KEYLESS, True)
        button.clicked.connect(lambda: act())
        self.add(button)
        return button

    def describe(self, name: str, note: str, character: str, picture: str) -> None:
        self.name.setText(shortened(name, 2 * _LONGEST_NAME))
        self.note.setText(note)
        ratio = self.devicePixelRatioF()
        self.portrait.setPixmap(portrait_picture(character, 1.8 * self._line, ratio, picture))
        for button in self.findChildren(QPushButton):
            button.setAccessibleDescription(sentences(name, note))


class SeatRow(PersonRow):
    def __init__(self, line: int, party: Party, seat: int) -> None:
        super().__init__(line)
        self._party, self._seat = party, seat
        self.stand_in = self.add_button("", self._switch_stand_in)
        self.here = self.add_button(self.tr("Play It Here"), self._bring_here)
        self.unseat = self.add_button(self.tr("Free the Seat"), self._unseat)
        self.field = QLineEdit(maxLength=LONGEST_NAME, placeholderText=self.tr("Your name"))
        self.field.setAccessibleName(self.field.placeholderText())
        self.field.editingFinished.connect(self.take_the_name)
        self.add(self.field)
        is_unnamed = seat in party.sitting.seats_here and not party.occupants[seat].name
        self.field.setVisible(is_unnamed and not party.live)

    def follow(self) -> None:
        party, seat = self._party, self._seat
        occupant, attendance = party.occupants[seat], party.attendance(seat)
        name, is_guests = WORDS.names(party.occupants)[seat], seat in party.sitting.guests
        where = GuestWords(WORDS).attendance(attendance) or self.tr("Connected")
        if not is_guests:
            where = (
                self.tr("At this computer") if occupant.is_person else self.tr("Computer player")
            )
        elif not occupant.name:
            name, where = self.tr("Empty seat"), self.tr("Waiting for someone to join")
        self.describe(
            name, f"{seat_title(party, seat)} · {where}", occupant.character, occupant.picture
        )
        is_missed = party.live is not None and attendance != "present"
        self.stand_in.setText(
            self.tr("Wait for Them")
            if attendance == "stand_in"
            else self.tr("Let the Computer Play")
        )
        self.stand_in.setVisible(is_missed)
        self.here.setVisible(is_missed)
        self.unseat.setVisible(party.guest_in(seat) is not None and not is_missed)
        self._fit_the_buttons()

    def take_the_name(self) -> None:
        if self.field.isModified() and not self._party.live:
            self.field.setModified(False)
            self._party.name_here(self._seat, self.field.text())

    def _switch_stand_in(self) -> None:
        is_wanted = self._party.attendance(self._seat) != "stand_in"
        self._party.let_stand_in(self._seat, is_wanted=is_wanted)

    def _bring_here(self) -> None:
        def bring() -> None:
            self._party.bring_here(self._seat)
            self.seat_moved.emit()

        text = self.tr(
            "Let {name} play at this computer? Whenever it is their turn, the others look away."
        )
        if self._party.sitting.guests == (self._seat,):
            text = spaced(text, self.tr("The rest of this game will be played without phones."))
        ask_at_once(self.window(), text.format(name=self.name.text()), self.here.text(), bring)

    def _unseat(self) -> None:
        def free() -> None:
            if guest := self._party.guest_in(self._seat):
                self._party.unseat(guest)

        if self._party.live:
            text = self.tr("Take {name} out of the game? It will wait until the seat is filled.")
            text = text.format(name=self.name.text())
            ask_at_once(self.window(), text, self.unseat.text(), free, risky=True)
        else:
            free()


class DoorRow(PersonRow):
    def __init__(self, line: int, party: Party, guest: Guest) -> None:
        super().__init__(line)
        self._party, self._guest = party, guest
        self._offered: dict[int, str] = {}
        self._chosen: int | None = None  # by the host, which letting in another must not undo
        self.seats = QComboBox()
        self.seats.activated.connect(self._note_the_choice)
        self.seats.setAccessibleName(self.tr("Seat for {name}").format(name=guest.name))
        self.seats.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        grid = self.layout()
        assert isinstance(grid, QGridLayout)
        grid.addWidget(self.seats, 1, 1)
        self.admit = self.add_button(self.tr("Let In"), self._admit)
        self.admit.setProperty("isWanted", True)
        self.refuse = self.add_button(self.tr("Turn Away"), self._refuse)

    def follow(self) -> None:
        party, guest = self._party, self._guest
        free = party.seats_for(guest)
        offered = {seat: self._title(seat) for seat in free}
        if offered != self._offered:
            self._offered = offered
            self.seats.clear()
            for seat, title in offered.items():
                self.seats.addItem(title, seat)
            best = self._chosen if self._chosen in free else party.likeliest_seat(guest)
            self.seats.setCurrentIndex(self.seats.findData(best))
        self.seats.setVisible(bool(free))
        self.admit.setEnabled(bool(free))
        heading = self.tr("{name} would like to join").format(name=guest.name)
        self.describe(heading, "" if free else self.tr("Every seat is taken."), "", guest.picture)
        self.note.setVisible(not free)

    def _note_the_choice(self) -> None:
        self._chosen = self.seats.currentData()

    def _title(self, seat: int) -> str:
        name, title = self._party.occupants[seat].name, seat_title(self._party, seat)
        if not name or self._party.is_own_seat(self._guest, seat):
            return title
        text = self.tr("{seat}, in place of {name}")
        return text.format(seat=title, name=shortened(name, _LONGEST_NAME))

    def _admit(self) -> None:
        party, guest, seat = self._party, self._guest, self.seats.currentData()
        occupant, moved = party.occupants[seat], self.seat_moved

        def admit() -> None:
            if guest in party.at_the_door and seat in party.seats_for(guest):
                was_here = seat in party.sitting.seats_here
                party.admit(guest, seat)
                if was_here:
                    moved.emit()

        if party.live and occupant.is_person and not party.is_own_seat(guest, seat):
            text = self.tr("This is {name}'s seat. Give it to {guest}, who will see its cards?")
            text = text.format(name=WORDS.names(party.occupants)[seat], guest=guest.name)
            ask_at_once(self.window(), text, self.admit.text(), admit, risky=True)
        else:
            admit()

    def _refuse(self) -> None:
        if self._guest in self._party.at_the_door:
            self._party.turn_away(self._guest)


def seat_title(party: Party, seat: int) -> str:
    names = [shortened(each, _LONGEST_NAME) for each in WORDS.names(party.occupants)]
    partners = [
        names[each] for each in party.partners_of(seat) if party.live or party.is_taken(each)
    ]
    return GuestWords(WORDS).seat(seat + 1, partners)
