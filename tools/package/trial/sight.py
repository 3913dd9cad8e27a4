"""Finding things on the screen by their colour."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from PIL import Image
from PySide6.QtCore import QPoint, QRect

from cardtable.rules.cribbage.counting import POSSIBLE_TOTALS
from tools.package.trial.screen import Screen, wait_for

Colour = Callable[[int, int, int], bool]
Run = tuple[int, int]  # its first pixel, and the one after its last
_GOLD_LINE = (255, 219, 125)


def is_felt(red: int, green: int, blue: int) -> bool:
    return red + 15 < green < 130 and blue < green


def is_gold(red: int, green: int, blue: int) -> bool:
    """This is the lower half of a gold button. A chosen card's outline has less blue."""
    return red > 215 and 160 < green < 215 and 44 < blue < 110


def is_ivory(red: int, green: int, blue: int) -> bool:
    """This is the lower half of any other button."""
    return red > 215 and green > 200 and 170 < blue < red - 22


def is_paper(red: int, green: int, blue: int) -> bool:
    """This is the margin of a card, whether lit or dimmed."""
    return min(red, green, blue) > 150 and abs(red - blue) < 22


def is_blue(red: int, green: int, blue: int) -> bool:
    return blue > red + 50


def is_counter(red: int, green: int, blue: int) -> bool:
    """This is the flat face of a total in the peg dialog, whether chosen or not."""
    return (red, green, blue) in ((251, 245, 226), (245, 199, 90))


def _runs(line: Image.Image, colour: Colour, shortest: int) -> list[Run]:
    data = line.tobytes()
    found, start = [], 0
    for matches, pixels in groupby(map(colour, data[0::3], data[1::3], data[2::3])):
        end = start + len(list(pixels))
        if matches and end - start >= shortest:
            found.append((start, end))
        start = end
    return found


def across(picture: Image.Image, y: int, colour: Colour, shortest: int = 1) -> list[Run]:
    return _runs(picture.crop((0, y, picture.width, y + 1)), colour, shortest)


def down(picture: Image.Image, x: int, colour: Colour, shortest: int = 1) -> list[Run]:
    return _runs(picture.crop((x, 0, x + 1, picture.height)), colour, shortest)


class Felt(NamedTuple):
    """A picture of the table, and its place on the screen."""

    picture: Image.Image
    corner: QPoint

    def point(self, x: int, y: int) -> QPoint:
        return self.corner + QPoint(x, y)

    def units(self, number: int) -> int:
        """The table grows with the window, so sizes are in thousandths of its height."""
        return number * self.picture.height // 1000


class Card(NamedTuple):
    point: QPoint
    is_lit: bool


def _button_rows(felt: Felt, colour: Colour, width: int, bottom: int) -> Iterator[list[QPoint]]:
    """A button has a solid band of its colour below its words, which no picture on a card has."""
    picture, shortest, depth = felt.picture, felt.units(width), felt.units(6)
    for y in range(felt.units(bottom) - 1, picture.height // 3, -2):
        runs = across(picture, y, colour, shortest)
        if runs and len(above := across(picture, y - depth, colour, shortest)) >= len(runs):
            yield [felt.point((left + right) // 2, y - 3 * depth) for left, right in above]


def _row_of(number: int, rows: Iterator[list[QPoint]]) -> list[QPoint]:
    return next((row for row in rows if len(row) == number), [])


def gold_button(felt: Felt) -> QPoint | None:
    return next(iter(_row_of(1, _button_rows(felt, is_gold, 260, 1000))), None)


def tile_buttons(felt: Felt, colour: Colour, tiles: int) -> list[QPoint]:
    """On the title screen, each game has a gold Play and an ivory New Game.

    The row of ivory buttons below them is as long, so nothing far below Play counts.
    """
    plays = _row_of(tiles, _button_rows(felt, is_gold, 180, 1000))
    lowest = plays[0].y() + felt.units(40) if plays else 0
    rows = _button_rows(felt, colour, 180, 1000)
    return _row_of(tiles, (row for row in rows if row and row[0].y() < lowest))


def bid_buttons(felt: Felt, number: int) -> list[QPoint]:
    """The lowest row of so many above the hand. One that is disabled is left out."""
    return _row_of(number, _button_rows(felt, is_ivory, 70, 700))


def hand(felt: Felt, size: int) -> list[Card]:
    """The player's cards are the lowest on the table, in an even row with nothing to its left."""
    picture = felt.picture
    rows = range(picture.height - 1, picture.height // 3, -1)
    # The deck, on the right, may reach lower.
    side = picture.crop((0, 0, picture.width * 3 // 5, picture.height))
    edge = next((y for y in rows if across(side, y, is_paper, felt.units(120))), None)
    if edge is None:
        return []
    y = edge - felt.units(4)
    (left, right), *others = across(picture, y, is_paper, felt.units(60)) or [(0, 0)]
    for start, end in others:
        if start - right < felt.units(40):
            right = end
    places = [left + (right - left) * (2 * place + 1) // (2 * size) for place in range(size)]
    lit = across(picture, y, lambda *shades: min(shades) > 220)
    return [
        Card(felt.point(x, y - felt.units(100)), any(start <= x < end for start, end in lit))
        for x in places
    ]


def felt_area(screen: Screen) -> QRect:
    """The table, between the toolbar and the status bar of the window in front."""
    window = screen.area()
    runs = wait_for(lambda: down(screen.look(window), 3, is_felt, 200), "the table")
    top, bottom = runs[0][0], runs[-1][1]
    return QRect(window.x(), window.y() + top, window.width(), bottom - top)


def default_button(screen: Screen) -> QPoint:
    """It is at the foot of the dialog in front: gold on felt, and otherwise outlined in blue."""

    def find() -> QPoint | None:
        dialog = screen.area()
        picture = screen.look(dialog)
        for colour in (is_gold, is_blue):
            for y in range(picture.height - 1, picture.height - 60, -1):
                for left, right in across(picture, y, colour, 50):
                    return dialog.topLeft() + QPoint((left + right) // 2, y - 10)
        return None

    return wait_for(find, "a default button")


def peg_dialog(table: Felt) -> Felt | None:
    """It lies on the table inside a gold line, which runs past its rows of counters."""
    picture = table.picture
    for y in range(picture.height // 4, picture.height, 4):
        counters = across(picture, y, is_counter, 12)
        lines = across(picture, y, lambda *shades: shades == _GOLD_LINE)
        if len(counters) >= 6 and len(lines) == 2:
            (left, _), (_, right) = lines
            sides = down(picture, left, lambda *shades: shades == _GOLD_LINE)
            top, bottom = next(run for run in sides if run[0] <= y < run[1])
            corner = table.units(16)
            box = (left, top - corner, right, min(picture.height, bottom + corner))
            return Felt(picture.crop(box), table.point(*box[:2]))
    return None


def total_to_peg(dialog: Felt, total: int) -> QPoint:
    """The counters lie in rows, which are longer in solitaire's wide dialog."""
    picture = dialog.picture
    columns = 13 if picture.width > 2 * picture.height else 6
    lines = ((y, across(picture, y, is_counter, 12)) for y in range(picture.height))
    top, runs = next(line for line in lines if len(line[1]) >= columns)
    middles = [(left + right) // 2 for left, right in runs]
    filled = down(picture, middles[0], lambda *shades: not is_felt(*shades), 12)
    rows = [(start + end) // 2 for start, end in filled if end > top]
    row, column = divmod(sorted(POSSIBLE_TOTALS).index(total), columns)
    return dialog.point(middles[column], rows[row])


def is_chosen_total(dialog: Felt, total: int) -> bool:
    """Its middle has the number on it, so the gold is sought above and below that."""
    middle = total_to_peg(dialog, total) - dialog.corner
    gold = down(dialog.picture, middle.x(), is_gold, 3)
    return bool(gold) and gold[0][0] < middle.y() < gold[-1][1]


def peg_button(dialog: Felt) -> QPoint | None:
    """It is gold once a total is chosen, and far wider than that total's counter."""
    picture = dialog.picture
    wide = min(picture.size) // 2
    for y in range(picture.height - 16, 16, -1):
        for left, right in across(picture, y, is_gold, wide):
            return dialog.point((left + right) // 2, y - 10)
    return None
