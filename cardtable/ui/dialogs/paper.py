"""Pages of text that follow the system's light or dark scheme."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QTextEdit

from cardtable.ui.platform.colour_scheme import is_dark
from cardtable.ui.widgets.speech import is_listened_to


class Paper(QTextEdit):
    """Not a text browser, which a screen reader takes for a label and cannot move through."""

    scheme_changed = Signal()

    def __init__(self) -> None:
        super().__init__(readOnly=True, undoRedoEnabled=False, tabChangesFocus=True)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # A reader follows a caret. For everyone else the arrows scroll at once.
        if is_listened_to():
            by_keys = Qt.TextInteractionFlag.TextSelectableByKeyboard
            self.setTextInteractionFlags(self.textInteractionFlags() | by_keys)
        super().focusInEvent(event)

    @property
    def colours(self) -> tuple[str, str]:
        """For headings, and for the band behind one."""
        dark = is_dark(self.palette())
        return ("#d9f2e1", "#1f4630") if dark else ("#14532d", "#e3efe5")

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self.scheme_changed.emit()
