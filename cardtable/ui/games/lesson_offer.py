"""The offer of a guided first hand. It is made again until it is taken or declined."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.lists import plain_label


class LessonOffer(QWidget):
    taken = Signal(str)  # the kind
    declined = Signal()

    def __init__(self, host: Host, kind: str) -> None:
        super().__init__()
        self._host, self._kind = host, kind
        self.take = QPushButton(self.tr("Sho&w Me How"), autoDefault=False)
        self.decline = QPushButton(self.tr("No, Thanks"), autoDefault=False)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        offer = self.tr("New to this game? Play a guided hand first.")
        row.addWidget(plain_label(offer, wrap=True), 1)
        self.take.setAccessibleDescription(offer)
        for button in (self.take, self.decline):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            row.addWidget(button)
        self.take.clicked.connect(lambda: self.taken.emit(kind))
        self.decline.clicked.connect(self._decline)

    def _decline(self) -> None:
        self._host.keeper.note_lesson_answered(self._kind)
        self.hide()
        self.declined.emit()
