"""The Match Card, which looks back at the games of a match."""

from PySide6.QtCore import QCoreApplication

from cardtable.present.games import GAMES
from cardtable.ui.dialogs.felt import FiguresDialog
from cardtable.ui.dialogs.pdf import Sheet
from cardtable.ui.games.context import TableContext
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import present

translate = QCoreApplication.translate


def show_match_card(at: TableContext) -> None:
    if card := at.table.shown.match_card:
        caption = translate("LookBack", "The score of each game, and of the match after it.")
        title = translate("LookBack", "Match Card")
        present(
            FiguresDialog(
                at.table, Sheet(GAMES[at.update.view.kind].title(WORDS), title, caption, card)
            )
        )
