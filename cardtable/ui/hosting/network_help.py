"""What to check when nobody arrives, with the two settings that can mend it."""

import platform
import sys

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QComboBox, QGridLayout, QLineEdit, QWidget

from cardtable.network import addresses
from cardtable.present.words import spaced
from cardtable.rules.reasons import Refusal
from cardtable.storage.guest_book import GuestBook
from cardtable.ui.dialogs.felt import heading_label
from cardtable.ui.hosting.listener import Listener
from cardtable.ui.widgets.actions import shortened
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.lists import plain_label
from cardtable.ui.widgets.speech import announce

translate = QCoreApplication.translate


def firewall_note() -> str:
    """For before the first time that anything listens."""
    why = translate(
        "Firewall",
        "Phones on your Wi-Fi need to reach this computer, but only while you are hosting a game.",
    )
    question = translate(
        "Firewall",
        "If this computer has a firewall, it may now ask about Card Table. Please allow it.",
    )
    if sys.platform == "win32":
        question = translate(
            "Firewall",
            "Windows may now ask whether to allow Card Table on your networks. Choose Allow.",
        )
    elif sys.platform == "darwin":
        question = translate(
            "Firewall",
            "Your Mac may now ask whether Card Table may accept incoming connections, or find "
            "devices on your network. Choose Allow.",
        )
    return f"{why}\n\n{question}"


def _firewall_remedy(port: int) -> str:
    if sys.platform == "win32":
        return translate(
            "Firewall",
            "In Windows Security, choose Firewall, then “Allow an app through firewall”, and tick "
            "both boxes beside Card Table.",
        )
    if sys.platform == "darwin" and platform.mac_ver()[0].startswith("12."):
        return translate(
            "Firewall",
            "In System Preferences, choose Security and Privacy, then Firewall, then Firewall "
            "Options, and allow Card Table.",
        )
    if sys.platform == "darwin":
        return translate(
            "Firewall", "In System Settings, choose Network, then Firewall, and allow Card Table."
        )
    return translate("Firewall", "If there is a firewall, open TCP port {port}.").format(port=port)


class NetworkHelp(QWidget):
    def __init__(self, listener: Listener, book: GuestBook) -> None:
        super().__init__()
        self._listener, self._book = listener, book
        self.checks, self.about_public = plain_label(wrap=True), plain_label(wrap=True)
        self.network, self.public = QComboBox(), QLineEdit(book.public_address, maxLength=200)
        self.network.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setColumnStretch(1, 1)
        grid.addWidget(heading_label(self.tr("If nobody can get in")), 0, 0, 1, 2)
        grid.addWidget(self.checks, 1, 0, 1, 2)
        titles = self.tr("&Network:"), self.tr("&Public address:")
        for row, (title, control) in enumerate(
            zip(titles, (self.network, self.public), strict=True)
        ):
            label = heading_label(title)
            label.setWordWrap(False)
            label.setBuddy(control)
            grid.addWidget(label, 2 + row, 0)
            grid.addWidget(control, 2 + row, 1)
        grid.addWidget(self.about_public, 4, 0, 1, 2)
        self.network.activated.connect(lambda: listener.listen(self.network.currentData()))
        self.public.editingFinished.connect(self._set_public)
        listener.changed.connect(self._describe)
        self._describe()

    def _describe(self) -> None:
        server, awake = self._listener.server, self._listener.awake
        self.network.clear()
        for each in addresses.adapters():
            text = f"{each.address} ({shortened(each.name)})"
            self.network.addItem(
                self.tr("This computer only") if each.is_loopback else text, each.address
            )
        self.network.setCurrentIndex(self.network.findData(server.address) if server else -1)
        checks = [
            self.tr("Is the phone on the same Wi-Fi as this computer, and not on mobile data?"),
            self.tr("A “guest” Wi-Fi, or a hotel's, keeps devices apart. Use the main one."),
            self.tr("Turn off any VPN, on the phone and on this computer."),
            _firewall_remedy(self._book.port),
            self.tr("If this computer has more than one network, try another below."),
        ]
        if awake and awake.has_failed:
            checks.append(self.tr("Card Table could not stop this computer from going to sleep."))
        self.checks.setText("\n".join(f"•  {each}" for each in checks))
        self.about_public.setText(
            spaced(
                self.tr("Leave the public address empty at home."),
                self.tr("For family in another town, see Help > Playing with Phones."),
                self.tr("The port is {port}.").format(port=self._book.port),
            )
        )

    def _set_public(self) -> None:
        try:
            address = addresses.read_public_address(self.public.text())
        except Refusal as refusal:
            self.about_public.setText(WORDS.explain(refusal))
            announce(self, self.about_public.text())
            return
        self.public.setText(address)
        if address == self._book.public_address:
            self._describe()
        else:
            self._book.public_address = address
            self._listener.listen()
