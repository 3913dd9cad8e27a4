"""Choosing the score that each side starts from."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.lists import plain_label

_MOST_SIDES = 3


class HeadStartChoice(QWidget):
    changed = Signal()

    def __init__(self, scores: Sequence[int]) -> None:
        super().__init__()
        self._wanted, self._sides = [*scores, *[0] * _MOST_SIDES][:_MOST_SIDES], 0
        self.boxes = [QComboBox(maxVisibleItems=8) for _ in self._wanted]
        self._names = [plain_label() for _ in self._wanted]
        about = self.tr("Give a weaker player some points to begin with.")
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(2, 1)
        grid.addWidget(heading_label(self.tr("Head start")), 0, 0, 1, 3)
        grid.addWidget(plain_label(about, wrap=True), 1, 0, 1, 3)
        for side, (box, name) in enumerate(zip(self.boxes, self._names, strict=True)):
            grid.addWidget(box, 2 + side, 0)
            grid.addWidget(name, 2 + side, 1)
            box.setAccessibleDescription(about)
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
            box.currentIndexChanged.connect(self._chose)

    @property
    def scores(self) -> list[int]:
        """By side. They are nothing while no head start can be given."""
        return [box.currentIndex() * self.isEnabled() for box in self.boxes[: self._sides]]

    def offer(self, names: Sequence[str], most: int) -> None:
        """`names` are by side. A score that was for other sides, or is now too high, is dropped."""
        if self._sides not in (0, len(names)):
            self._wanted = [0] * _MOST_SIDES
        self._sides = len(names)
        for side, (box, label) in enumerate(zip(self.boxes, self._names, strict=True)):
            name = shortened(names[side]) if side < len(names) else ""
            label.setText(name)
            box.setAccessibleName(self.tr("Head start for {name}").format(name=name))
            for part in (box, label):
                part.setVisible(bool(name))
            with QSignalBlocker(box):
                if box.count() != most + 1:
                    box.clear()
                    box.addItems([str(points) for points in range(most + 1)])
                box.setCurrentIndex(self._wanted[side] if self._wanted[side] <= most else 0)

    def _chose(self) -> None:
        self._wanted = [box.currentIndex() for box in self.boxes]
        self.changed.emit()
