"""The dialogs that look back at a trick, a hand or a game of Euchre."""

from PySide6.QtCore import QCoreApplication

from cardtable.present.euchre.details import ScoreSheet
from cardtable.present.euchre.look_back import LookBack
from cardtable.present.games import GAMES
from cardtable.present.scene import CardRow
from cardtable.present.sharing import sharer_of
from cardtable.ui.dialogs.felt import CardRowsDialog, FiguresDialog
from cardtable.ui.dialogs.pdf import Sheet
from cardtable.ui.games.context import TableContext
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import present

translate = QCoreApplication.translate


def show_last_trick(at: TableContext) -> None:
    _show_rows(at, translate("LookBack", "Last Trick"), [_look_back(at).tricks()[-1:]])


def show_hands(at: TableContext) -> None:
    _show_rows(
        at, translate("LookBack", "The Hands"), [_look_back(at).hands(), _look_back(at).tricks()]
    )


def show_score_sheet(at: TableContext) -> None:
    sheet: ScoreSheet = at.table.shown.details.score_sheet
    title = translate("LookBack", "Score Sheet")
    present(
        FiguresDialog(
            at.table,
            Sheet(
                GAMES["euchre"].title(WORDS), title, sheet.caption, sheet.figures, sheet.red_cells
            ),
        )
    )


def _show_rows(at: TableContext, title: str, columns: list[list[CardRow]]) -> None:
    clipping = sharer_of(at.update, WORDS).with_rows(title, columns)
    present(CardRowsDialog(at.table, title, columns, clipping))


def _look_back(at: TableContext) -> LookBack:
    return LookBack(
        WORDS, WORDS.names(at.update.occupants), at.update.view.table, at.source.finished_deal()
    )
