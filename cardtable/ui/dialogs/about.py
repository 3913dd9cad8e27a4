"""File > About."""

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QDialogButtonBox, QGridLayout, QLabel, QWidget

from cardtable.ui.dialogs.felt import FeltDialog, title_label
from cardtable.ui.dialogs.licences import LicencesDialog
from cardtable.ui.widgets.actions import icon
from cardtable.ui.widgets.buttons import CLOSE
from cardtable.ui.widgets.messages import present
from cardtable.version import __version__


class AboutDialog(FeltDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, QCoreApplication.translate("AboutDialog", "About"))
        picture = QLabel()
        picture.setPixmap(icon("cardtable").pixmap(96))
        heading = title_label(self.tr("Card Table {version}").format(version=__version__))
        story = QLabel(
            self.tr(
                "Cribbage and Euchre, offline and free of adverts.\n\n"
                "Card Table brings back two shareware favourites, with thanks to their makers: "
                "CRIB by Nashua PC (1990) and Euchre by Scott Abdey (1992). It contains none of "
                "their code or art.\n\n"
                "Card Table is free software under the MIT licence. It uses Qt and PySide6 "
                "under the LGPL 3."
            )
        )
        story.setWordWrap(True)
        story.setMinimumWidth(380)
        buttons = self.close_button()
        licences = buttons.addButton(self.tr("&Licences"), QDialogButtonBox.ButtonRole.ActionRole)
        licences.clicked.connect(lambda: present(LicencesDialog(self)))
        grid = QGridLayout(self)
        grid.setSpacing(14)
        grid.addWidget(picture, 0, 0, 2, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(heading, 0, 1)
        grid.addWidget(story, 1, 1)
        grid.addWidget(buttons, 2, 0, 1, 2)
        # Enter closes, wherever the system's style puts the buttons.
        buttons.button(CLOSE).setFocus()
