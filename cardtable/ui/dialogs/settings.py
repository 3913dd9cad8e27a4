"""File > Settings."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QSlider,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from cardtable.storage.settings import LONGEST_NAME
from cardtable.ui.dialogs.felt import FeltDialog
from cardtable.ui.dialogs.looks import LooksDialog
from cardtable.ui.platform.host import Host
from cardtable.ui.widgets.buttons import CANCEL, OK, closing_buttons
from cardtable.ui.widgets.language import WORDS, languages
from cardtable.ui.widgets.messages import present


class SettingsDialog(FeltDialog):
    def __init__(self, parent: QWidget, host: Host) -> None:
        super().__init__(parent, QCoreApplication.translate("SettingsDialog", "Settings"))
        self._host = host
        self.switches: dict[str, QCheckBox] = {}
        self.tabs = QTabWidget(usesScrollButtons=False)

        general = self._group(self.tr("Every Game"))
        self.language = QComboBox()
        self.language.addItem(self.tr("Same as this computer"), "")
        for code, name in languages().items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(max(0, self.language.findData(host.settings.language)))
        general.addRow(self.tr("Lan&guage:"), self.language)
        self.speed = QComboBox()
        self.speed.addItem(self.tr("Slow"), "slow")
        self.speed.addItem(self.tr("Normal"), "normal")
        self.speed.addItem(self.tr("Fast"), "fast")
        self.speed.addItem(self.tr("Off"), "off")
        self.speed.setCurrentIndex(self.speed.findData(host.settings.speed))
        general.addRow(self.tr("&Animation and pace:"), self.speed)
        self._switch(general, "sound", self.tr("Play s&ounds"))
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(0, 100)
        self.volume.setSingleStep(5)
        self.volume.setTracking(False)
        self.volume.setValue(host.settings.volume)
        self.volume.setEnabled(host.settings.sound)
        self.volume.valueChanged.connect(self._try_volume)
        self.switches["sound"].toggled.connect(self.volume.setEnabled)
        general.addRow(self.tr("&Volume:"), self.volume)

        self._switch(general, "remarks", self.tr("Let the computer players make re&marks"))
        self.slip = QComboBox()
        self.slip.addItem(self.tr("Any mistake"), "any")
        self.slip.addItem(self.tr("All but the tiniest mistakes"), "small")
        self.slip.addItem(self.tr("Bigger mistakes"), "fair")
        self.slip.addItem(self.tr("Only blunders"), "large")
        self.slip.setCurrentIndex(self.slip.findData(host.settings.tutor_stops_at))
        general.addRow(self.tr("The &tutor stops at:"), self.slip)

        cribbage = self._group(self.tr("Cribbage"))
        self._switch(cribbage, "show_count", self.tr("&Show each count, and what I missed"))
        self._switch(cribbage, "auto_count", self.tr("&Count my cards for me"))
        self._switch(cribbage, "wait_after_counts", self.tr("Count slowly, and wait for me"))

        euchre = self._group(self.tr("Euchre"))
        self._switch(euchre, "auto_last_card", self.tr("Play my &last card for me"))
        self._switch(euchre, "auto_claim", self.tr("Take the &rest when they are surely mine"))
        self._switch(euchre, "skip_sitting_out", self.tr("S&kip ahead while I sit out"))
        self._switch(euchre, "score_cards", self.tr("Show the score with a si&x and a four"))

        players = self._group(self.tr("Names"))
        labels = (self.tr("&You:"), self.tr("&West:"), self.tr("&North:"), self.tr("&East:"))
        self.names = [QLineEdit(name, maxLength=LONGEST_NAME) for name in host.settings.names]
        usual_names = (WORDS.you(), *[self.tr("The computer player's own name")] * 3)
        for label, field, usual in zip(labels, self.names, usual_names, strict=True):
            field.setPlaceholderText(usual)
            players.addRow(label, field)

        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        buttons = closing_buttons(self, OK | CANCEL)
        looks = buttons.addButton(self.tr("Text and Cards…"), QDialogButtonBox.ButtonRole.ResetRole)
        looks.setAutoDefault(False)
        looks.clicked.connect(lambda: present(LooksDialog(self, host)))
        column.addWidget(buttons)
        for box in self.findChildren(QComboBox):
            box.ensurePolished()  # or the layout would keep its width from before it was dressed
        self.fit(self.sizeHint())
        self.accepted.connect(self._keep)

    def _group(self, title: str) -> QFormLayout:
        page = QWidget()
        self.tabs.addTab(page, title)
        return QFormLayout(page)

    def _switch(self, group: QFormLayout, setting: str, text: str) -> None:
        self.switches[setting] = switch = QCheckBox(text)
        switch.setChecked(getattr(self._host.settings, setting))
        group.addRow(switch)

    def _try_volume(self, volume: int) -> None:
        settings = self._host.settings
        before = settings.sound, settings.volume
        settings.sound, settings.volume = True, volume
        self._host.sounds.play("peg")
        settings.sound, settings.volume = before

    def _keep(self) -> None:
        settings = self._host.settings
        settings.language = self.language.currentData()
        settings.speed = self.speed.currentData()
        settings.tutor_stops_at = self.slip.currentData()
        settings.volume = self.volume.value()
        south, west, north, east = (field.text().strip() for field in self.names)
        settings.names = south, west, north, east
        for setting, switch in self.switches.items():
            setattr(settings, setting, switch.isChecked())
        self._host.change_settings()
