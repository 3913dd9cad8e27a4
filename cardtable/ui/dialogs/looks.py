"""View > Cards, Table and Text."""

from dataclasses import asdict, replace

from PySide6.QtCore import QCoreApplication, QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QGridLayout,
    QWidget,
)

from cardtable.rules.cards import read_cards
from cardtable.storage.settings import TEXT_SIZES
from cardtable.ui.dialogs.felt import FeltDialog
from cardtable.ui.platform.host import Host
from cardtable.ui.table.art import TALL, card_picture
from cardtable.ui.table.card import spread
from cardtable.ui.table.felt import draw_felt
from cardtable.ui.table.look import LOOK, Look, wear
from cardtable.ui.table.paint import GOLD, band, draw_panel, draw_sharp, draw_text
from cardtable.ui.widgets.buttons import CANCEL, OK, closing_buttons


class _Preview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.look = replace(LOOK)
        self.setMinimumSize(QSize(340, 210))

    def paintEvent(self, event: QPaintEvent) -> None:
        worn, rect, ratio = replace(LOOK), QRectF(self.rect()), self.devicePixelRatioF()
        wear(self.look)
        try:
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                draw_felt(painter, rect, ratio)
                painter.setPen(QPen(GOLD, 4))
                painter.drawRect(rect)
                width, cards = rect.height() * 0.56 / TALL, (None, *read_cards("7C TD QS AH"))
                middles = spread(rect.center().x(), rect.width() - 24, width, len(cards))
                for card, x in zip(cards, middles, strict=True):
                    corner = QPointF(x - width / 2, rect.height() * 0.07)
                    draw_sharp(painter, corner, card_picture(card, width, ratio))
                words = band(rect, 0.7, 0.94).adjusted(12, 0, -12, 0)
                draw_panel(painter, words, 1)
                draw_text(painter, words, self.tr("Your turn"), 18)
        finally:
            wear(worn)


class LooksDialog(FeltDialog):
    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, QCoreApplication.translate("LooksDialog", "Cards, Table and Text"))
        self._host, self._form = host, QFormLayout()
        self.preview = _Preview()
        self.preview.setAccessibleName(self.tr("Preview"))
        self.controls: dict[str, QCheckBox | QComboBox] = {}
        sizes = (self.tr("Usual"), self.tr("Larger"), self.tr("Largest"))
        self._add_choice(
            "text_size", self.tr("&Text size:"), dict(zip(TEXT_SIZES, sizes, strict=True))
        )
        self._add_switch("large_index", self.tr("&Large ranks and suits"))
        self._add_switch("four_colour", self.tr("A colour for &each suit"))
        self._add_switch("high_contrast", self.tr("&High contrast"))
        felts = {
            "green": self.tr("Green"),
            "blue": self.tr("Blue"),
            "wine": self.tr("Wine"),
            "slate": self.tr("Slate"),
        }
        backs = {
            "red": self.tr("Red"),
            "blue": felts["blue"],
            "green": felts["green"],
            "plain": self.tr("Plain"),
        }
        self._add_choice("felt", self.tr("&Felt:"), dict(felts.items()))
        self._add_choice("back", self.tr("Card &backs:"), dict(backs.items()))
        grid = QGridLayout(self)
        grid.addLayout(self._form, 0, 0)
        grid.addWidget(self.preview, 0, 1)
        grid.addWidget(closing_buttons(self, OK | CANCEL), 1, 0, 1, 2)
        grid.setColumnStretch(1, 1)
        self.controls["text_size"].setFocus()
        self.accepted.connect(self._keep)
        self._show()

    def _add_switch(self, setting: str, text: str) -> None:
        self.controls[setting] = switch = QCheckBox(text)
        switch.setChecked(getattr(LOOK, setting))
        switch.toggled.connect(self._show)
        self._form.addRow(switch)

    def _add_choice(self, setting: str, label: str, names: dict[str | int, str]) -> None:
        self.controls[setting] = box = QComboBox()
        for value, name in names.items():
            box.addItem(name, value)
        box.setCurrentIndex(max(0, box.findData(getattr(LOOK, setting))))
        box.currentIndexChanged.connect(self._show)
        self._form.addRow(label, box)

    def _show(self) -> None:
        self.preview.look = look = Look()
        for name, each in self.controls.items():
            setattr(
                look, name, each.isChecked() if isinstance(each, QCheckBox) else each.currentData()
            )
        self.controls["felt"].setEnabled(not look.high_contrast)
        self.preview.update()

    def _keep(self) -> None:
        for name, value in asdict(self.preview.look).items():
            setattr(self._host.settings, name, value)
        self._host.change_settings()
