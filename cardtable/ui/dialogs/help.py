"""Help pages. They stay open beside the table, so the counting table can be used while counting."""

import re

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QFontInfo, QImage, QTextDocument
from PySide6.QtWidgets import QDialogButtonBox, QMenu, QVBoxLayout, QWidget

from cardtable.rules.cards import read_cards
from cardtable.ui.dialogs.paper import Paper, PaperDialog
from cardtable.ui.table.art import card_strip
from cardtable.ui.widgets.buttons import CLOSE, closing_buttons
from cardtable.ui.widgets.language import help_page
from cardtable.ui.widgets.mnemonics import mark_controls
from cardtable.ui.widgets.shortcuts import close_on_command_w, is_mac, shortcut_in_words

_STYLE = """
h1, h2 {{ color: {}; }}
h2 {{ margin-top: 18px; }}
th {{ background: {}; }}
td {{ vertical-align: middle; }}
"""


def _read(name: str) -> str:
    """`<!--other-->` takes in the body of another page.

    `<mac>` and `<pc>` hold words for a Mac and for the rest, and `<kbd>` a shortcut of Windows.
    """
    text = help_page(name).read_text(encoding="utf-8")
    ours, theirs = ("mac", "pc") if is_mac() else ("pc", "mac")
    text = re.sub(rf"(?s)<{theirs}>.*?</{theirs}>|</?{ours}>", "", text)
    text = re.sub("<kbd>(.*?)</kbd>", lambda found: shortcut_in_words(found[1]), text)
    return re.sub(r"<!--(\w+)-->", lambda found: re.split("</?body>", _read(found[1]))[1], text)


class _Page(Paper):
    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """`<img src="cards:5H-TS">` shows those cards."""
        url = QUrl(name)
        if kind == QTextDocument.ResourceType.ImageResource.value and url.scheme() == "cards":
            cards = read_cards(url.path().split("-"))
            return card_strip(
                cards, 2.0 * QFontInfo(self.font()).pixelSize(), self.devicePixelRatioF()
            )
        return QImage()


class HelpDialog(PaperDialog):
    def __init__(self, parent: QWidget | None) -> None:
        super().__init__(parent, "", _Page(), 1.1)
        self.page.scheme_changed.connect(self._write)
        self._name = ""
        self.page.document().setDocumentMargin(20)
        self._buttons = buttons = closing_buttons(self, CLOSE)
        buttons.button(CLOSE).setDefault(True)
        column = QVBoxLayout(self)
        column.addWidget(self.page)
        column.addWidget(buttons)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        close_on_command_w(self)
        room = self.screen().availableGeometry()
        self.resize(min(720, room.width() - 40), min(700, room.height() - 60))
        # To one side, because the cards are in the middle.
        self.move(room.right() - self.width() - 10, room.top() + 10)

    def offer_topics(self) -> QMenu:
        """Add a button, with an empty menu for the way to other pages."""
        button = self._buttons.addButton(
            self.tr("Other &Topics"), QDialogButtonBox.ButtonRole.ResetRole
        )
        menu = QMenu(self)
        button.setMenu(menu)
        return menu

    def _write(self) -> None:
        if self._name:
            place = self.page.verticalScrollBar().value()
            self.page.document().setDefaultStyleSheet(_STYLE.format(*self.page.colours))
            self.page.setHtml(_read(self._name))
            self.page.verticalScrollBar().setValue(place)

    def turn_to(self, name: str) -> None:
        self._name = name
        self._write()
        self.page.verticalScrollBar().setValue(0)
        self.page.setAccessibleName(self.page.documentTitle())
        mark_controls(self)
        self.setWindowTitle(self.page.documentTitle())
        self.show()
        self.raise_()
        self.activateWindow()
