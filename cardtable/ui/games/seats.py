"""Choosing who sits in each seat of a new game: a person, or one of the computer's characters."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLabel, QLineEdit, QWidget

from cardtable.play.line_up import LineUp, occupants_of
from cardtable.players.characters import CHARACTERS
from cardtable.present.characters import how_they_play
from cardtable.present.words import sentences, spaced
from cardtable.storage.household import tidy_name
from cardtable.storage.settings import LONGEST_NAME
from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.platform.host import Host
from cardtable.ui.table.company import portrait_picture
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.mnemonics import KEYLESS


class Sitter(NamedTuple):
    """Someone who can fill a seat. With neither a character nor a key, it is a visitor."""

    character: str = ""
    key: str | None = None  # a person's, in the household
    name: str = ""
    picture: str = ""
    is_guest: bool = False  # on another device, where they will give their own name


A_VISITOR, A_GUEST = Sitter(), Sitter(is_guest=True)


class SeatCard(QWidget):
    """A portrait beside the list to choose from. Under it is a character's line or a name."""

    def __init__(self, line: int, choices: dict[Sitter, str], chosen: Sitter, name: str) -> None:
        super().__init__()
        self._line, self.choices = line, list(choices)
        self.title, self.portrait, self.box = heading_label(""), QLabel(), QComboBox()
        self.about, self.field = plain_label(wrap=True), QLineEdit(name, maxLength=LONGEST_NAME)
        self.title.setProperty(KEYLESS, True)
        self.title.setBuddy(self.box)
        self.field.setPlaceholderText(self.tr("Name"))
        self.about.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.box.setMaxVisibleItems(self.screen().availableSize().height() // (2 * line))
        self.box.setMinimumContentsLength(8)
        self.box.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.box.view().setIconSize(QSize(line, line) * 1.6)
        for place, (sitter, text) in enumerate(choices.items()):
            self.box.addItem(QIcon(self._face(sitter, 1.6)), text, sitter.character)
            if sitter.character:
                tip = how_they_play(sitter.character, WORDS)
                self.box.setItemData(place, tip, Qt.ItemDataRole.ToolTipRole)
        self.seat(chosen)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, line // 2, 0)
        grid.setVerticalSpacing(2)
        grid.addWidget(self.portrait, 0, 0, 4, 1, Qt.AlignmentFlag.AlignTop)
        for row, widget in enumerate((self.title, self.box, self.field, self.about)):
            grid.addWidget(widget, row, 1)
        grid.setColumnStretch(1, 1)
        grid.setRowStretch(3, 1)

    def _face(self, sitter: Sitter, lines: float) -> QPixmap:
        ratio = self.devicePixelRatioF()
        return portrait_picture(sitter.character, lines * self._line, ratio, sitter.picture)

    @property
    def sitter(self) -> Sitter:
        return self.choices[self.box.currentIndex()]

    def seat(self, sitter: Sitter) -> None:
        self.box.setCurrentIndex(self.choices.index(sitter))

    def describe(self, title: str, name: str, *, is_shared: bool) -> None:
        key = self.sitter.character
        self.title.setText(title)
        self.box.setAccessibleName(title)
        self.portrait.setPixmap(self._face(self.sitter, 4.2))
        self.field.setAccessibleName(self.tr("{seat}: name").format(seat=title))
        self.field.setVisible(is_shared and not (key or self.sitter.name or self.sitter.is_guest))
        about = ""
        if key:
            about = self.tr("Computer player. {style}").format(style=how_they_play(key, WORDS))
            if name != CHARACTERS[key].name:
                about = spaced(self.tr("Called {name} at the table.").format(name=name), about)
        elif self.sitter.is_guest:
            about = self.tr("Someone who plays on their own phone, tablet or computer.")
        self.about.setText(about)
        # Orca reads out each loose label as the dialog opens, so this one says who is playing.
        self.about.setAccessibleName(sentences(WORDS.said_by(title, self.box.currentText())))
        self.box.setAccessibleDescription(about)


class SeatTitles(NamedTuple):
    own: Sequence[str]  # as the first seat sees them
    shared: Sequence[str]  # as anyone would


class SeatChoices(QWidget):
    """`titles` are by the number of players. Whoever loses a seat gets it back when it returns."""

    changed = Signal()

    def __init__(self, host: Host, kind: str, line: int, titles: Mapping[int, SeatTitles]) -> None:
        super().__init__()
        self._host, self._titles, self._number = host, titles, max(titles)
        self._kind = kind
        last = LineUp.as_last_chosen(host.settings, kind, self._number)
        choices = self._choices()
        self._me, self._everyone = next(iter(choices)), list(choices)
        self._seated = self._as_seated(last)
        # A member's name must not be offered to a visitor who takes their seat.
        names = (
            "" if each.name else name for each, name in zip(self._seated, last.names, strict=True)
        )
        self._cards = [
            SeatCard(line, choices, *each) for each in zip(self._seated, names, strict=True)
        ]
        self.about = plain_label(wrap=True)
        self.help = QCheckBox(self.tr("Allo&w hints, Open Cards and undo"))
        self.help.setChecked(last.allows_help)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for seat, card in enumerate(self.cards):
            grid.addWidget(card, *divmod(seat, 2))  # each side has a column
            grid.setColumnStretch(seat % 2, 1)
            card.box.currentIndexChanged.connect(partial(self._chose, seat))
            card.field.textChanged.connect(self._describe)
        grid.addWidget(self.about, 2, 0, 1, 2)
        grid.addWidget(self.help, 3, 0, 1, 2)
        self._describe()

    @property
    def cards(self) -> list[SeatCard]:
        return self._cards[: self._number]

    @property
    def numbers(self) -> list[int]:
        """Of the players that the game can have."""
        return list(self._titles)

    @property
    def boxes(self) -> list[QComboBox]:
        return [each.box for each in self.cards]

    @property
    def fields(self) -> list[QLineEdit]:
        return [each.field for each in self.cards]

    def set_number(self, number: int) -> None:
        if number == self._number:
            return
        had_me, self._number = self._me in self._seated[: self._number], number
        for seat, card in enumerate(self._cards):
            card.setVisible(seat < number)
        if had_me and self._me not in self._seated[:number]:
            self._cards[0].seat(self._me)
        self._describe()

    def expect_guests(self) -> None:
        """As last chosen for guests. The first time, they have every seat but one."""
        settings, seats = self._host.settings, len(self._cards)
        last = LineUp.as_last_chosen(settings, self._kind, seats, has_guests=True)
        self._seated = (
            self._as_seated(last) if last.guests else [self._me, *[A_GUEST] * (seats - 1)]
        )
        for card, sitter, name in zip(self._cards, self._seated, last.names, strict=True):
            with QSignalBlocker(card.box):
                card.seat(sitter)
            card.field.setText("" if sitter.name else name)
        self._describe()

    def _choices(self) -> dict[Sitter, str]:
        """Whoever is playing comes first, then the rest of the household, then the computers."""
        host, found = self._host, {}
        me = host.household.person(host.keeper.person)
        for each in (me, *host.household.people()):
            name = host.name_of(each.key) if each.name or each != me else WORDS.you()
            found[Sitter("", each.key, each.name, each.picture)] = shortened(name, 24)
        found[A_VISITOR] = self.tr("A visitor")
        found[A_GUEST] = self.tr("On another device")
        for key, character in CHARACTERS.items():
            found[Sitter(key)] = self.tr("{name} ({level})").format(
                name=character.name, level=WORDS.level_name(character.level)
            )
        return found

    def _as_seated(self, last: LineUp) -> list[Sitter]:
        members = {each.key: each for each in self._everyone if each.key is not None}
        keys = map(self._host.household.key_of, last.members)
        people = [A_VISITOR if key is None else members.pop(key, A_VISITOR) for key in keys]
        here = [seat for seat in last.people if seat not in last.guests]
        if here and (not last.is_shared or set(people) == {A_VISITOR}):
            people[here[0]] = self._me
        for seat in last.guests:
            people[seat] = A_GUEST
        return [
            Sitter(key) if key else each for key, each in zip(last.characters, people, strict=True)
        ]

    @property
    def chosen(self) -> LineUp:
        seated, household = self._seated[: self._number], self._host.household
        names = [
            "" if each.is_guest else each.name or tidy_name(field.text())
            for each, field in zip(seated, self.fields, strict=True)
        ]
        characters = [each.character for each in seated]
        line_up = LineUp.of_characters(characters, names, allows_help=self.help.isChecked())
        guests = tuple(seat for seat, each in enumerate(seated) if each.is_guest)
        if not line_up._replace(guests=guests).is_shared:
            return line_up
        return line_up._replace(
            guests=guests,
            members=tuple(
                "" if each.key is None else household.identities_of(each.key)[0] for each in seated
            ),
            pictures=tuple(each.picture for each in seated),
        )

    @property
    def names(self) -> list[str]:
        """As the table will give them."""
        return WORDS.names(occupants_of(self.chosen, self._host.settings))

    @property
    def fault(self) -> str:
        """Why the game cannot begin like this. Empty if it can."""
        people, names = self.chosen.people, [name.casefold() for name in self.names]
        if not people:
            return self.tr("At least one seat needs a person.")
        if not self.chosen.is_shared:
            if self._me in self._seated[: self._number]:
                return ""
            return self.tr("To play alone as someone else, first switch to them in File > People.")
        if len(set(names)) < len(names):
            return self.tr("Two players have the same name. Please change one.")
        return ""

    def _chose(self, seat: int, index: int) -> None:
        """Whoever is already seated changes places. Only visitors and guests can be in two."""
        sitter, before = self._cards[seat].sitter, self._seated[seat]
        is_seated = sitter not in (A_VISITOR, A_GUEST) and sitter in self._seated
        other = self._seated.index(sitter) if is_seated else seat
        self._seated[seat] = sitter
        if other != seat:
            self._seated[other] = before
            if sitter.character and not before.character:
                # The person has been replaced, not moved.
                level = CHARACTERS[sitter.character].level
                free = (
                    each for each in self._everyone if each.character and each not in self._seated
                )
                self._seated[other] = min(
                    free, key=lambda each: CHARACTERS[each.character].level != level
                )
            with QSignalBlocker(self._cards[other].box):
                self._cards[other].seat(self._seated[other])
        self._describe()

    def _describe(self) -> None:
        chosen = self.chosen
        here = [seat for seat in chosen.people if seat not in chosen.guests]
        own, shared = self._titles[self._number]
        titles = own if here == [0] else shared
        for card, title, name in zip(self.cards, titles, self.names, strict=True):
            card.describe(title, name, is_shared=chosen.is_shared)
        about = self.fault or self._how_it_is_played(len(here), has_guests=bool(chosen.guests))
        self.about.setText(about)
        self.about.setVisible(bool(about))
        self.help.setVisible(chosen.is_shared and not chosen.guests)
        self.changed.emit()

    def _how_it_is_played(self, here: int, *, has_guests: bool) -> str:
        if here > 1:
            return self.tr(
                "You take turns at this screen. Each hand is hidden until its owner is ready."
            )
        if has_guests and here:
            return self.tr(
                "Your cards will be on this screen. To make it the table that everyone looks at, "
                "put your own seat on another device too."
            )
        text = self.tr("This screen will be the table, and will show only what everyone may see.")
        return text if has_guests else ""
