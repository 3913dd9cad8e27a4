"""A game's options, each with a line that says what it means."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QStandardItemModel
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QListView, QWidget

from cardtable.rules.ruleset import Options, OptionValue, rules_of
from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.mnemonics import KEYLESS

PLAYERS = "players"
SEATING = (PLAYERS, "first_dealer")


def allow_item(box: QComboBox, place: int, is_allowed: bool) -> None:
    """One that is not allowed is left out of the list, and passed over by the arrows."""
    model, view = box.model(), box.view()
    assert isinstance(model, QStandardItemModel) and isinstance(view, QListView)
    model.item(place).setEnabled(is_allowed)
    view.setRowHidden(place, not is_allowed)


class RuleChoices(QWidget):
    """It offers only what goes with the other choices. The number of players comes before all."""

    changed = Signal()

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._ruleset = rules_of(kind)
        self._values = self._ruleset.options
        self._rows: dict[str, list[QWidget]] = {}
        self._moot: dict[str, str] = {}
        self._displaced: dict[str, OptionValue] = {}
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        self._of_seats: list[str] = []
        self.grid = QGridLayout(self)
        self.grid.setContentsMargins(0, 0, 0, 0)
        self.grid.setHorizontalSpacing(18)
        self.grid.setColumnStretch(1, 1)

    def add(self, option: str, title: str, line: str, choices: Sequence[str] = ()) -> None:
        """`choices` name the option's values, in order. Without them it is a switch."""
        row, about = self.grid.rowCount(), plain_label(line, wrap=True)
        control: QCheckBox | QComboBox
        if choices:
            control = self.list_for(option, choices)
            label = heading_label(self.tr("{rule}:").format(rule=title))
            label.setWordWrap(False)
            label.setBuddy(control)
            self._rows[option] = [label, control, about]
            self.grid.addWidget(label, row, 0)
            self.grid.addWidget(control, row, 1, Qt.AlignmentFlag.AlignLeft)
            self.grid.addWidget(about, row + 1, 1)
        else:
            self.controls[option] = control = QCheckBox(title)
            control.toggled.connect(self._settle)
            self._rows[option] = [control, about]
            self.grid.addWidget(control, row, 0)
            self.grid.addWidget(about, row, 1)
        self._rows[option][0].setProperty(KEYLESS, True)
        control.setAccessibleDescription(line)
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def list_for(self, option: str, choices: Sequence[str]) -> QComboBox:
        """The control alone, to be placed anywhere."""
        self.controls[option] = box = QComboBox()
        named = list(zip(choices, self._values[option], strict=True))
        if all(isinstance(value, int) for _, value in named):
            named.sort(key=lambda each: int(each[1] or 0))
        for name, value in named:
            box.addItem(name, self._values[option].index(value))
        box.currentIndexChanged.connect(self._settle)
        return box

    def widen_lists(self, width: int) -> None:
        for box in self.findChildren(QComboBox):
            box.setMinimumWidth(max(width, box.sizeHint().width()))

    def make_moot(self, option: str, by: str) -> None:
        """The option means nothing once the other leaves its default."""
        self._moot[option] = by

    def add_seat_choice(self, option: str, title: str, line: str, nobody: str) -> None:
        """An option whose values are no seat, and then each seat."""
        self.add(option, title, line, [nobody] * len(self._values[option]))
        self._of_seats.append(option)

    def name_the_seats(self, names: Sequence[str]) -> None:
        for box in map(self.controls.get, self._of_seats):
            assert isinstance(box, QComboBox)
            for place, name in enumerate(names, 1):
                box.setItemText(place, name)

    def options(self) -> dict[str, OptionValue]:
        return {
            name: each.isChecked()
            if isinstance(each, QCheckBox)
            else self._values[name][each.currentData()]
            for name, each in self.controls.items()
        }

    def set(self, options: Options) -> None:
        self._displaced = {}
        for name in self.controls:
            self._show(name, options[name])
        self._settle()

    def _show(self, name: str, value: OptionValue) -> None:
        with QSignalBlocker(control := self.controls[name]):
            if isinstance(control, QCheckBox):
                control.setChecked(bool(value))
            else:
                control.setCurrentIndex(control.findData(self._values[name].index(value)))

    def _settle(self) -> None:
        """A rule that gave way to the number of players comes back once it can."""
        for name, value in list(self._displaced.items()):
            if not self._is_changed(name) and not any(
                self._ruleset.conflicts(self.options() | {name: value})
            ):
                self._show(name, self._displaced.pop(name))
        for name, _ in list(self._ruleset.conflicts(self.options())):
            self._displaced[name] = self.options()[name]
            self._show(name, self._values[name][0])
        for name, by in self._moot.items():
            if self._is_changed(by):
                self._show(name, self._values[name][0])
        for name in self._rows:
            self._offer(name)
        self.changed.emit()

    def _is_changed(self, name: str) -> bool:
        return self.options()[name] != self._values[name][0]

    def _offer(self, name: str) -> None:
        """A rule that this many players cannot have is hidden. Any other that is barred is dim."""
        control, chosen = self.controls[name], self.options()
        barring = [
            {each for pair in self._ruleset.conflicts(chosen | {name: value}) for each in pair}
            for value in self._values[name]
        ]
        if isinstance(control, QComboBox):
            for place in range(control.count()):
                allow_item(control, place, not barring[control.itemData(place)])
        is_moot = name in self._moot and self._is_changed(self._moot[name])
        for part in self._rows[name]:
            part.setHidden(all(PLAYERS in each for each in barring[1:]))
            part.setEnabled(not is_moot and not all(barring[1:]))
