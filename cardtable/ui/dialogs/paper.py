"""Pages of text that follow the system's light or dark scheme."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication, QTextEdit, QWidget

from cardtable.ui.dialogs.felt import FeltDialog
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
        dark = is_dark(QApplication.palette())
        return ("#d9f2e1", "#1f4630") if dark else ("#14532d", "#e3efe5")


class PaperDialog(FeltDialog):
    """Its page's words are `scale` times the size of its own."""

    def __init__(self, parent: QWidget | None, title: str, page: Paper, scale: float = 1) -> None:
        super().__init__(parent, title)
        self.page, self._points = page, self.font().pointSizeF() * scale
        self._follow_scheme()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ApplicationPaletteChange:
            self._follow_scheme()
        return super().event(event)

    def _follow_scheme(self) -> None:
        """Under a style sheet, the page inherits neither a palette nor a font."""
        colours = QApplication.palette()
        # Windows 11's style can make the base a faint wash over the window's colour.
        paper = colours.base() if colours.base().isOpaque() else colours.window()
        self.page.setStyleSheet(
            f"QTextEdit {{ background: {paper.color().name()}; border: none;"
            f" color: {colours.text().color().name()}; font-size: {self._points}pt }}"
        )
        self.page.scheme_changed.emit()
