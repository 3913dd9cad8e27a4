"""Hangs a figure on the papered wall that every portrait has behind it."""

from math import dist

from .geometry import oval, place
from .ornament import STAR
from .palette import PALE_GOLD
from .svg import beads, document, fill, line, rect


def against_wall(figure: str, colour: str, glow: str, motif: str = STAR) -> str:
    """A whole document, 100 wide by 120 high, with a disc of light behind the figure."""
    grid = [(10 + 16 * i + j % 2 * 8, 7 + 11 * j) for j in range(9) for i in range(6 - j % 2)]
    paper = "".join(place(motif, *spot, 0.5) for spot in grid if dist(spot, (50, 53)) > 46)
    wall = (
        rect(0, 0, 100, 120, 0, colour)
        + fill(paper, glow)
        + beads([(50, 53)], 43, glow, "none")
        + line(oval(50, 53, 43), PALE_GOLD, 0.7)
    )
    return document(100, 120, wall + figure)
