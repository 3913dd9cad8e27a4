"""A score sheet or match card as a PDF, and asking where to put it."""

import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QCoreApplication, QDate, QLocale, QMarginsF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QPageSize,
    QPdfWriter,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFrameFormat,
    QTextLength,
    QTextTableFormat,
)
from PySide6.QtWidgets import QMessageBox, QWidget

from cardtable.present.scene import Figures
from cardtable.storage.files import unused_name, write_safely
from cardtable.ui.table.paint import INK, RED
from cardtable.ui.widgets.file_chooser import choose_to_save, documents_folder
from cardtable.ui.widgets.language import WORDS
from cardtable.ui.widgets.messages import message_box, present

translate = QCoreApplication.translate

_SUFFIX = ".pdf"
# The regions that use Letter paper. Qt tells that only to a program with printers.
_LETTER = ("US", "CA", "MX", "PR", "BZ", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "SV", "VE")
_ROOMY_COLUMNS = 6  # a sheet with more needs smaller type
_LONGEST_ENTRY = 20  # in letters; a longer name wraps
_GREEN, _RULE, _HEAD = QColor("#14532d"), QColor("#b9ad8a"), QColor("#f3ecd6")


class Sheet(NamedTuple):
    game: str
    title: str
    caption: str
    figures: Figures
    red_cells: Collection[tuple[int, int]] = ()  # each a row and a column


def paper_for(region: QLocale) -> QPageSize:
    is_letter = QLocale.territoryToCode(region.territory()) in _LETTER
    return QPageSize(QPageSize.PageSizeId.Letter if is_letter else QPageSize.PageSizeId.A4)


def pdf_of(sheet: Sheet, paper: QPageSize, day: QDate) -> bytes:
    title = WORDS.said_by(sheet.game, sheet.title)
    document = QTextDocument()
    cursor = QTextCursor(document)
    cursor.insertText(title, _letters(20, _GREEN, bold=True))
    for text in (QLocale().toString(day, QLocale.FormatType.LongFormat), sheet.caption):
        spacing = QTextBlockFormat()
        spacing.setTopMargin(6)
        cursor.insertBlock(spacing)
        cursor.insertText(text, _letters(12, INK))
    _add_table(cursor, sheet)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Card Table")
    writer.setPageSize(paper)
    writer.setPageMargins(QMarginsF())  # the document adds its own, and numbers the pages
    document.print_(writer)
    return bytes(buffer.data().data())


def _letters(points: int, colour: QColor, *, bold: bool = False) -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setFontPointSize(points)
    letters.setFontWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    letters.setForeground(colour)
    return letters


def _share_of(column: Sequence[str]) -> float:
    """The longest word counts in full. The rest of an entry can wrap, so it counts for less."""
    word = max(len(word) for text in column for word in text.split(" "))
    word, entry = min(word, _LONGEST_ENTRY), min(max(map(len, column)), _LONGEST_ENTRY)
    return 4 + word + 0.7 * (entry - word)


def _add_table(cursor: QTextCursor, sheet: Sheet) -> None:
    """The titles are repeated on each page."""
    titles, rows = sheet.figures.titles, sheet.figures.rows
    form, centred = QTextTableFormat(), QTextBlockFormat()
    form.setHeaderRowCount(1)
    form.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    shares = [*map(_share_of, zip(titles, *rows, strict=True))]
    points = 12 if len(titles) <= _ROOMY_COLUMNS else 10
    form.setColumnWidthConstraints(
        [
            QTextLength(QTextLength.Type.PercentageLength, 100 * each / sum(shares))
            for each in shares
        ]
    )
    form.setTopMargin(16)
    form.setCellPadding(5)
    form.setCellSpacing(0)
    form.setBorder(0.75)
    form.setBorderCollapse(True)
    form.setBorderBrush(_RULE)
    form.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    centred.setAlignment(Qt.AlignmentFlag.AlignHCenter)
    table = cursor.insertTable(len(rows) + 1, len(titles), form)
    for number, row in enumerate((titles, *rows)):
        for column, text in enumerate(row):
            cell = table.cellAt(number, column)
            if not number:
                shaded = cell.format()
                shaded.setBackground(_HEAD)
                cell.setFormat(shaded)
            colour = RED if (number - 1, column) in sheet.red_cells else INK
            place = cell.firstCursorPosition()
            place.setBlockFormat(centred)
            place.insertText(text, _letters(points, colour, bold=not number))


def offer_to_save(parent: QWidget, sheet: Sheet, on_saved: Callable[[str], None]) -> None:
    """`on_saved` is given what to tell the player."""

    def save(path: Path) -> None:
        # The dialog adds no suffix to a name with a dot in it, so it has not asked about this file.
        if path.suffix.lower() != _SUFFIX:
            path = _free(path.parent, path.name)
        try:
            write_safely(path, pdf_of(sheet, paper_for(QLocale.system()), QDate.currentDate()))
        except OSError as error:
            text = translate(
                "Pdf",
                "“{file}” could not be saved. {cause}\n\n"
                "Any earlier file of that name is unharmed. Try another name or place.",
            ).format(file=path.name, cause=WORDS.explain(error))
            present(message_box(parent, text, QMessageBox.Icon.Warning))
        else:
            on_saved(translate("Pdf", "Saved as “{file}”").format(file=path.name))

    day = QDate.currentDate().toString(Qt.DateFormat.ISODate)
    offered = _free(documents_folder(), f"{sheet.game} {sheet.title} {day}")
    filters = [translate("Pdf", "PDF documents") + f" (*{_SUFFIX})"]
    choose_to_save(parent, translate("Pdf", "Save as PDF"), offered, filters, save)


def _free(folder: Path, stem: str) -> Path:
    path = folder / (stem + _SUFFIX)
    return unused_name(folder, stem, _SUFFIX) if os.path.lexists(path) else path
