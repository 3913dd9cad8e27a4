"""Asks who the people in a backup are on this computer, before it is brought in."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QGridLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from cardtable.play.bringing_in import known_as, likely_matches
from cardtable.storage.backup import Backup
from cardtable.storage.household import VISITOR, tidy_name
from cardtable.ui.dialogs.felt import FeltDialog, heading_label
from cardtable.ui.platform.host import Host
from cardtable.ui.table.company import portrait_picture
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.buttons import CANCEL, closing_buttons
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label


class WhoIsWhoDialog(FeltDialog):
    def __init__(self, parent: QWidget, host: Host, backup: Backup) -> None:
        super().__init__(parent, "")
        self.setWindowTitle(self.tr("Bring In a Backup"))
        self._host, self._likely = host, likely_matches(host.household, backup)
        self._known = [known_as(host.household, each) for each in backup.people]
        self.boxes: dict[int, QComboBox] = {}  # by place in the backup
        page = QWidget()
        grid = QGridLayout(page)
        grid.setColumnStretch(2, 1)
        for place, person in enumerate(backup.people):
            if person.key == VISITOR:
                continue
            name = shortened(tidy_name(person.settings.names[0]), 24) or self.tr("No name")
            picture = QLabel()
            ratio = self.devicePixelRatioF()
            picture.setPixmap(portrait_picture("", 2.2 * self.line, ratio, person.settings.picture))
            label = heading_label(name)
            label.setWordWrap(False)
            self.boxes[place] = box = self._choices(place)
            box.setAccessibleName(name)
            for column, widget in enumerate((picture, label, box)):
                grid.addWidget(widget, place, column)
        grid.setRowStretch(grid.rowCount(), 1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(page)
        about = self.tr(
            "This backup was made on {date}. Its games are added to those already here. "
            "Nothing is lost, and no game counts twice."
        ).format(date=WORDS.long_date(backup.made))
        if any(box.isEnabled() for box in self.boxes.values()):
            about += "\n\n" + self.tr("Please check who each person in it is.")
        self.fault = plain_label(wrap=True)
        buttons = closing_buttons(self, CANCEL)
        self.go = buttons.addButton(self.tr("&Bring It In"), QDialogButtonBox.ButtonRole.AcceptRole)
        whole = QVBoxLayout(self)
        for widget in (plain_label(about, wrap=True), scroll, self.fault, buttons):
            whole.addWidget(widget)
        self.go.setDefault(True)
        self.fit(QSize(36, min(28, 11 + 4 * len(self.boxes))) * self.line)

    def _choices(self, place: int) -> QComboBox:
        box, known = QComboBox(), self._known[place]
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.addItem(self.tr("Add as a new person"), None)
        household = self._host.household
        for each in household.people(with_removed=True):
            if each.key == known or each.key not in self._known:
                name = shortened(self._host.name_of(each.key), 24)
                is_you = not each.name and not household.has_several
                same = self.tr("This is me") if is_you else self.tr("The same person as {name}")
                box.addItem(same.format(name=name), each.key)
            if each.key == self._likely[place]:
                box.setCurrentIndex(box.count() - 1)
        box.setEnabled(known is None)
        box.activated.connect(self._check)
        return box

    @property
    def matches(self) -> list[str | None]:
        return [
            self.boxes[place].currentData() if place in self.boxes else likely
            for place, likely in enumerate(self._likely)
        ]

    def _check(self) -> None:
        chosen = [box.currentData() for box in self.boxes.values() if box.isEnabled()]
        keys = [key for key in chosen if key is not None]
        are_apart = len(set(keys)) == len(keys)
        self.fault.setText("" if are_apart else self.tr("Two of them cannot be the same person."))
        self.go.setEnabled(are_apart)
