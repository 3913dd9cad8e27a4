"""File > People: adding, renaming and removing the people who share this computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLineEdit,
    QListView,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from cardtable.present.pictures import picture_name
from cardtable.present.words import paragraphs
from cardtable.storage.household import PERSON_PICTURES, VISITOR, tidy_name
from cardtable.storage.settings import LONGEST_NAME
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.dialogs.troubles import cannot_change_people
from cardtable.ui.platform.host import Host
from cardtable.ui.table.company import portrait_picture
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.buttons import CANCEL, CLOSE, OK, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.messages import ask_at_once, present, tell_at_once
from cardtable.ui.widgets.mnemonics import mark_controls

_KEY = Qt.ItemDataRole.UserRole
_PICTURES_ACROSS = 6


def person_icon(picture: str, width: float, ratio: float) -> QIcon:
    pixmap = portrait_picture("", width, ratio, picture)
    icon = QIcon(pixmap)
    icon.addPixmap(pixmap, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


class PersonDialog(FeltDialog):
    """Asks for a name and a picture. `key` is None for someone new."""

    def __init__(
        self, parent: QWidget, host: Host, key: str | None, title: str, about: str
    ) -> None:
        super().__init__(parent, title)
        self._household, self._key = host.household, key
        self._visitor = host.name_of(VISITOR).casefold()
        before = None if key is None else host.household.person(key)
        self.name = QLineEdit(before.name if before else "", maxLength=LONGEST_NAME)
        self.name.selectAll()
        self.pictures = self._make_pictures()
        taken = [each.picture for each in host.household.people()]
        picture = (before and before.picture) or min(PERSON_PICTURES, key=taken.count)
        self.pictures.setCurrentRow(PERSON_PICTURES.index(picture))
        self.fault = plain_label(wrap=True)
        buttons = closing_buttons(self, OK | CANCEL)
        self.ok = buttons.button(OK)
        column = QVBoxLayout(self)
        if about:
            column.addWidget(plain_label(about, wrap=True))
        for text, widget in ((self.tr("&Name:"), self.name), (self.tr("&Picture:"), self.pictures)):
            column.addWidget(label := heading_label(text))
            label.setBuddy(widget)
            column.addWidget(widget)
        column.addWidget(self.fault)
        column.addWidget(buttons)
        self.name.textChanged.connect(self._check)
        self._check()

    def _make_pictures(self) -> QListWidget:
        width = min(4 * self.line, self.screen().availableSize().height() // 8)
        cell, pictures = QSize(round(width * 1.3), round(width * 1.5)), QListWidget()
        pictures.setViewMode(QListView.ViewMode.IconMode)
        pictures.setMovement(QListView.Movement.Static)
        pictures.setIconSize(cell - QSize(8, 8))
        pictures.setGridSize(cell)
        pictures.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        pictures.setStyleSheet(
            "QListWidget { background: transparent; border: none }"
            "QListWidget::item:selected { background: #f5c75a; border-radius: 10px }"
            "QListWidget::item:selected:focus { border: 3px solid #8fd8ff }"
        )
        for picture in PERSON_PICTURES:
            item = QListWidgetItem(
                person_icon(picture, width, self.devicePixelRatioF()), "", pictures
            )
            item.setSizeHint(cell)
            item.setToolTip(picture_name(picture, WORDS))
            item.setData(Qt.ItemDataRole.AccessibleTextRole, item.toolTip())
        rows = len(PERSON_PICTURES) // _PICTURES_ACROSS
        pictures.setFixedSize(
            cell.width() * _PICTURES_ACROSS + cell.width() // 2, cell.height() * rows + 4
        )
        return pictures

    @property
    def chosen(self) -> tuple[str, str]:
        return tidy_name(self.name.text()), PERSON_PICTURES[self.pictures.currentRow()]

    def _check(self) -> None:
        name, _ = self.chosen
        is_taken = (
            self._household.is_taken(name, besides=self._key) or name.casefold() == self._visitor
        )
        fault = self.tr("Someone in the list has that name already.") if is_taken else ""
        self.fault.setText(fault)
        self.name.setAccessibleDescription(fault)
        self.ok.setEnabled(bool(name) and not is_taken)


class PeopleDialog(FeltDialog):
    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("People"))
        self._host, self._household = host, host.household
        self.list = QListWidget()
        self.list.setAccessibleName(self.windowTitle())
        self.list.setIconSize(QSize(3, 3) * self.line)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self._offer)
        side = QVBoxLayout()
        self.play = self._button(side, self.tr("&Switch to This Person"), self._switch)
        self.list.itemDoubleClicked.connect(lambda: self.play.click())
        self.add = self._button(side, self.tr("&Add a Person…"), self._add)
        self.change = self._button(side, self.tr("&Name and Picture…"), self._change)
        self.remove = self._button(side, self.tr("&Remove…"), self._ask_to_remove)
        self.undo = self._button(side, self.tr("&Bring Back"), self._bring_back)
        side.addStretch()
        side.addWidget(buttons := self.close_button())
        self._close = buttons.button(CLOSE)
        about = self.tr(
            "Each person has their own games, settings, chips and statistics. "
            "The hall of fame belongs to everyone."
        )
        middle, whole = QHBoxLayout(), QVBoxLayout(self)
        middle.addWidget(self.list, 1)
        middle.addLayout(side)
        whole.addWidget(plain_label(about, wrap=True))
        whole.addLayout(middle, 1)
        self._fill(self._household.playing)
        self.list.setFocus()
        self.fit(QSize(38, 22) * self.line)

    def _button(self, column: QVBoxLayout, text: str, act: Callable[[], None]) -> QPushButton:
        button = QPushButton(text)
        button.clicked.connect(act)
        column.addWidget(button)
        return button

    @property
    def _chosen(self) -> str:
        return str(self.list.currentItem().data(_KEY))

    def _fill(self, chosen: str) -> None:
        household = self._household
        people = [*household.people(with_removed=True), household.person(VISITOR)]
        self.list.clear()
        for person in sorted(people, key=lambda each: each.is_removed):
            notes = {
                VISITOR: self.tr("Plays without being added"),
                household.playing: self.tr("Playing now"),
            }
            note = self.tr("Removed") if person.is_removed else notes.get(person.key, "")
            icon = person_icon(person.picture, 2.2 * self.line, self.devicePixelRatioF())
            name = self._name(person.key)
            item = QListWidgetItem(icon, f"{name}\n{note}".strip(), self.list)
            item.setData(_KEY, person.key)
            if person.key == chosen:
                self.list.setCurrentItem(item)

    def _name(self, key: str) -> str:
        is_alone = not self._household.person(key).name and not self._household.has_several
        return WORDS.you() if is_alone and key != VISITOR else shortened(self._host.name_of(key))

    def _offer(self, row: int) -> None:
        if row < 0:
            return
        person = self._household.person(self._chosen)
        is_member = not person.is_removed and person.key != VISITOR
        self.play.setEnabled(not person.is_removed and person.key != self._household.playing)
        self.change.setEnabled(is_member)
        self.remove.setEnabled(is_member and len(self._household.people()) > 1)
        self.remove.setVisible(not person.is_removed)
        self.undo.setVisible(person.is_removed)
        usual = (
            self.undo if person.is_removed else self.play if self.play.isEnabled() else self._close
        )
        usual.setDefault(True)
        mark_controls(self)

    def _switch(self) -> None:
        key = self._chosen

        def go() -> None:
            self.accept()
            self._host.switch_to(key)

        if warning := self._host.guests_warning():
            ask_at_once(self, warning, self.tr("&Switch Anyway"), go, risky=True)
        else:
            go()

    def _add(self) -> None:
        first, *others = self._household.people()
        if first.name or others:
            self._ask_for_a_newcomer()
            return
        about = self.tr(
            "First give your own name, so that everything played here so far stays yours. "
            "The other person's comes next."
        )
        dialog = PersonDialog(self, self._host, first.key, self.tr("First, Who Are You?"), about)
        dialog.accepted.connect(partial(self._rename, first.key, dialog))
        dialog.accepted.connect(self._ask_for_a_newcomer)
        present(dialog)

    def _ask_for_a_newcomer(self) -> None:
        about = self.tr("Who else plays on this computer?")
        dialog = PersonDialog(self, self._host, None, self.tr("Add a Person"), about)
        dialog.accepted.connect(lambda: self._try(lambda: self._household.welcome(*dialog.chosen)))
        present(dialog)

    def _change(self) -> None:
        dialog = PersonDialog(self, self._host, self._chosen, self.tr("Name and Picture"), "")
        dialog.accepted.connect(partial(self._rename, self._chosen, dialog))
        present(dialog)

    def _rename(self, key: str, dialog: PersonDialog) -> None:
        self._try(lambda: self._household.rename(key, *dialog.chosen))

    def _ask_to_remove(self) -> None:
        text = self.tr(
            "Remove {name}?\n\nTheir games and records are put away, not deleted. "
            "To undo this, choose them in this list and press Bring Back."
        ).format(name=self._name(self._chosen))
        if self._chosen == self._household.playing:
            text = paragraphs(text, self._host.guests_warning())
        remove = partial(self._try, partial(self._household.remove, self._chosen))
        ask_at_once(self, text, self.tr("&Remove"), remove, risky=True)

    def _bring_back(self) -> None:
        self._try(partial(self._household.bring_back, self._chosen))

    def _try(self, change: Callable[[], str | None]) -> None:
        """`change` may return the key of a newcomer."""
        chosen, language = self._chosen, self._host.settings.language
        try:
            chosen = change() or chosen
        except OSError as error:
            tell_at_once(self, cannot_change_people(error))
        self._host.switch_to(self._household.playing)
        if self._host.settings.language != language:
            self.accept()  # Or it would be left in two languages.
        self._fill(chosen)
        self.list.setFocus()
