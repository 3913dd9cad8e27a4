"""The program's icon and the toolbar icons.

Toolbar icons pair bright fills with a dark outline: the fill carries them on a dark toolbar and
the outline on a light one.
"""

from .geometry import oval, pair, place, polar, polygon, symmetric
from .indices import glyph
from .palette import FELT, GILT, GOLD, INK, PALE_GOLD, PAPER, RED, WOOD
from .pips import pip
from .svg import beads, document, fill, group, line, rect, shape

_EDGE = "#3a3140"
_RED = "#d8394a"
_BLUE = "#4d84d1"
_GREEN = "#3fae68"
_TAN = "#dca35c"
_HOOK = "M3 20L20 5V14C36 14 45 23 44 43C40 31 33 26 20 26V35Z"


def _solid(d: str, colour: str) -> str:
    return shape(d, colour, 2, _EDGE)


def _box(x: float, y: float, w: float, h: float, colour: str) -> str:
    return rect(x, y, w, h, 3, colour, _EDGE, 2)


def _card(x: float, y: float, turn: float = 0, suit: str = "", scale: float = 1) -> str:
    """A small card, face down unless it has a suit."""
    art = (
        pip(suit, 0, 0, 16)
        if suit
        else rect(-8, -12, 16, 24, 1, _RED) + fill("M0 -7L4.5 0L0 7L-4.5 0Z", PALE_GOLD)
    )
    return group(_box(-11, -15, 22, 30, PAPER) + art, x, y, scale, turn)


def _peg(x: float, y: float, colour: str) -> str:
    return group(_solid(symmetric("M0 -26C7 -26 7 -18 3.5 -15L5 -12L2.5 0H0"), colour), x, y)


def _packet(x: float, y: float, turn: float, top: str) -> str:
    """Part of the deck, seen from above, with the edges of its cards showing."""
    return group(
        _box(-15, -7, 30, 21, "#d9d2c0") + _box(-15, -11, 30, 20, PAPER) + top, x, y, turn=turn
    )


def _toolbar() -> dict[str, str]:
    return {
        "new": _card(20, 22, -8, "S", 1.2)
        + _solid(oval(35, 35, 11), _GREEN)
        + line("M35 29V41M29 35H41", PAPER, 3.6),
        "save": _solid("M8 5H36L43 12V40Q43 43 40 43H8Q5 43 5 40V8Q5 5 8 5Z", _BLUE)
        + _solid("M14 5H33V18H14ZM11 26H37V43H11Z", PAPER)
        + line("M28 9V14", _EDGE, 3)
        + line("M16 32H32M16 37H32", _RED, 2),
        "restore": _solid("M3 11H16L20 15H40V41H3Z", "#c98f2c")
        + _card(27, 19, 10, "H", 0.95)
        + _solid("M3 42L9 26H46L40 42Z", GOLD),
        "deal": _card(15, 28, -14)
        + _card(32, 19, 16, "H")
        + _solid("M22 38H35V33L45 40L35 46.5V42.5H22Z", _GREEN),
        "cut": _packet(
            18, 32, 0, rect(-12, -8, 24, 14, 1, _RED) + fill("M-7 1L0 -3L7 1L0 5Z", PALE_GOLD)
        )
        + _packet(29, 15, 14, pip("H", 0, -1, 14)),
        "peg": _box(2, 28, 44, 16, _TAN)
        + fill("".join(oval(x, 39, 1.8) for x in (8, 16, 24, 32, 40)), _EDGE)
        + _peg(16, 33, _RED)
        + _peg(32, 31, _BLUE),
        "fame": line(pair("M35 10H43C43 20 39 24 32 25", 24), _EDGE, 5.6)
        + line(pair("M35 10H43C43 20 39 24 32 25", 24), GOLD, 2.6)
        + _solid(symmetric("M24 5H36C37 20 33 28 27 30V34L31 38H24", 24), GOLD)
        + _box(13, 38, 22, 7, _RED)
        + fill(
            place(polygon(polar(3.2 if i % 2 else 7.5, 36 * i - 90) for i in range(10)), 24, 16.5),
            PAPER,
        ),
        "help": _solid(oval(24, 24, 20.5), _BLUE)
        + line("M17 18C17 9 31 9 31 18C31 23 24 23 24 28", PAPER, 4.8)
        + fill(oval(24, 36, 3), PAPER),
        "home": _solid("M9 22L24 9L39 22V43H9Z", PAPER)
        + _solid("M24 4L46 23L42 27.5L24 12.5L6 27.5L2 23Z", _RED)
        + _solid("M19 43V28H29V43Z", _GREEN),
        "last-trick": _card(17, 19, -14, "C")
        + _card(31, 19, 12, "D")
        + _solid("M4 36L16 26V32H30C39 32 43 37 43 45C40 41 36 40 30 40H16V46Z", _BLUE),
        "score-sheet": _box(7, 4, 32, 40, PAPER)
        + _solid("M7 13V7Q7 4 10 4H36Q39 4 39 7V13Z", _GREEN)
        + line("M23 17V40M12 21H19M12 28H19M12 35H19M27 21H34M27 28H31", _EDGE, 2)
        + _solid("M28 44L30 36L41 22L46 26L35 40Z", GOLD),
        "open-list": line("M8 16L24 33L40 16", "#23190c", 7),
        "tick": line("M9 25L20 37L39 11", "#14532d", 7),
        "hide": _box(9, 3, 30, 42, PAPER)
        + _box(13, 7, 22, 34, _RED)
        + _solid("M24 14L31 24L24 34L17 24Z", GOLD),
        "undo": _solid(_HOOK, _BLUE),
        "redo": f'<g transform="matrix(-1 0 0 1 48 0)">{_solid(_HOOK, _BLUE)}</g>',
        "turn": _solid(oval(24, 26, 11), _GREEN)
        + line("M40 34A18 18 0 1 1 33 10.5", _EDGE, 7)
        + line("M40 34A18 18 0 1 1 33 10.5", GOLD, 3.4)
        + _solid("M36 2L45 20L26 17Z", GOLD),
        "first": _solid("M41 8V40L17 24Z", _GREEN) + _box(7, 8, 8, 32, _GREEN),
        "back": _solid("M36 6V42L8 24Z", _GREEN),
        "forward": _solid("M12 6V42L40 24Z", _GREEN),
        "last": _solid("M7 8V40L31 24Z", _GREEN) + _box(33, 8, 8, 32, _GREEN),
        "hint": _solid(symmetric("M24 3C41 3 43 21 34 29L31 35H24", 24), "#ffe27a")
        + line("M20 34L18 20L24 24L30 20L28 34", "#b97a12", 2)
        + _box(17, 35, 14, 10, "#b9c0cc"),
    }


def _program() -> str:
    def card(suit: str, rank: str, colour: str) -> str:
        return (
            rect(-52, -70, 108, 150, 11, "#0b4227")
            + rect(-54, -75, 108, 150, 11, PAPER, "#8d8676", 1.5)
            + fill(glyph(rank, -35, -65, 28), colour)
            + pip(suit, 0 if suit == "H" else -8, 6, 66)
        )

    peg = symmetric("M0 -58C14 -58 14 -42 6 -37L10 -31L5 0H0")
    return (
        rect(6, 6, 244, 244, 48, FELT, "#0a3d24", 3)
        + rect(15, 15, 226, 226, 40, "none", GOLD, 3)
        + group(card("S", "A", INK), 92, 112, turn=-14)
        + group(card("H", "5", RED), 162, 112, turn=11)
        + rect(28, 184, 200, 44, 16, WOOD, "#5d3712", 3)
        + beads([(x, y) for x in range(50, 210, 26) for y in (198, 215)], 4.4, "#4a2a0c", "none")
        + shape(place(peg, 206, 200), GILT, 2.4, "#5d3712")
        + shape(place(peg, 50, 216), "#3f78cc", 2.4, "#142449")
    )


def icons() -> dict[str, str]:
    """Every icon, by name without its extension."""
    files = {name: document(48, 48, body) for name, body in _toolbar().items()}
    return files | {"cardtable": document(256, 256, _program())}
