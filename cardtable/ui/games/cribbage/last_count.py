"""The dialog that lays out the counts of the last show again."""

from PySide6.QtCore import QCoreApplication

from cardtable.present.cribbage.talk import CribbageTalk
from cardtable.present.sharing import sharer_of, together
from cardtable.ui.dialogs.felt import CardRowsDialog
from cardtable.ui.games.context import TableContext
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import present

translate = QCoreApplication.translate


def show_last_count(at: TableContext) -> None:
    talk = CribbageTalk(WORDS, WORDS.names(at.update.occupants), at.update.you)
    rows = talk.last_show(at.update.view.events)
    counts = together(sharer_of(at.update, WORDS).counts())
    present(CardRowsDialog(at.table, translate("LookBack", "Last Count"), [rows], counts))
