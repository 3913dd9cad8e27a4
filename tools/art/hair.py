"""Hair and beards, in the coordinates of `faces`."""

from typing import NamedTuple

from .geometry import between, blend, place, spaced
from .ornament import CURL
from .palette import INK
from .svg import beads, fill, line, shape


class Hair(NamedTuple):
    base: str
    dark: str
    light: str


FAIR = Hair("#e3b04e", "#94621c", "#fbe4a0")
AUBURN = Hair("#ac5228", "#632713", "#dd8c50")
BROWN = Hair("#754726", "#3c2212", "#b07a46")
RAVEN = Hair("#353045", "#15121c", "#757697")
WHITE = Hair("#ece9e4", "#8a8894", "#ffffff")
GREY = Hair("#adb0bb", "#5b5d6c", "#eceef3")

# One turn of a plait.
TWIST = "M-5 -5C-6 1 -2 4 2 6C3 1 0 -3 -5 -5ZM5 -2C6 4 2 7 -2 9C-3 4 0 0 5 -2Z"
TWIST_SHEEN = "M-3.4 -2Q-2.4 1.4 .4 3.4M3.4 1Q2.4 4.4 -.4 6.4"


def tress(first: str, second: str, hair: Hair, strands: int = 4) -> str:
    """Hair combed between two curves."""
    dark = "".join(blend(first, second, i / strands) for i in range(1, strands))
    light = "".join(blend(first, second, (i + 0.45) / strands) for i in range(strands))
    outline = between(first, second)
    return (
        fill(outline, hair.base)
        + line(light, hair.light, 0.7)
        + line(dark, hair.dark, 0.65)
        + line(outline, INK, 0.8)
    )


def curls(curve: str, hair: Hair, radius: float = 4.6) -> str:
    spots = spaced(curve, radius * 1.6)
    coils = "".join(place(CURL, x, y, radius / 5.2, a + 40) for x, y, a in spots)
    return beads([(x, y) for x, y, _ in spots], radius, hair.base) + line(coils, hair.dark, 0.75)


def far_locks(hair: Hair) -> str:
    """The side of a man's hair that shows behind his face."""
    return tress(
        "M-22 -22C-32 -12 -23 -2 -28 8C-32 15 -35 21 -29 27",
        "M-8 -22C-10 -12 -10 0 -10 10C-10 17 -10 22 -10 28",
        hair,
        6,
    ) + curls("M-32 24Q-26 31 -17 29", hair)


def near_locks(hair: Hair, *, curly: bool = False, profile: bool = False) -> str:
    x = 4 if profile else 14
    inner = f"M{x - 4} -22C{x + 7} -14 {x - 1} -4 {x + 3} 6C{x + 7} 14 {x - 1} 20 {x + 4} 27"
    outer = "M25 -24C37 -14 28 -4 34 6C40 14 38 20 36 26"
    locks = tress(inner, outer, hair, 6 if profile else 5) + curls(f"M{x + 1} 27Q26 33 39 23", hair)
    if curly:
        locks += curls(f"M{x + 2} 18Q26 24 38 14", hair) + curls(f"M{x + 2} 9Q26 14 35 5", hair)
    return locks


def crop(hair: Hair, *, profile: bool = False) -> str:
    """Short hair that leaves room for an ear."""
    x = 4 if profile else 15
    return tress(
        f"M{x - 5} -22C{x + 1} -14 {x - 2} -4 {x} 6C{x + 4} -4 {x + 9} 8 {x + 4} 17",
        "M26 -24C34 -16 30 -8 31 -2C33 6 28 10 27 17",
        hair,
        6 if profile else 4,
    ) + curls(f"M{x + 2} 17Q29 23 31 6", hair, 4.2)


def fringe(hair: Hair) -> str:
    return tress(
        "M18 -18C8 -11 -4 -12 -10 -18C-14 -13 -19 -11 -23 -11",
        "M18 -26C8 -26 -4 -26 -10 -26C-14 -26 -20 -26 -22 -22",
        hair,
    )


def beard(style: str, hair: Hair) -> str:
    if style == "forked":
        return tress(
            "M-21 6C-25 20 -22 30 -22 38C-22 45 -20 50 -16 55",
            "M-6 6C-6 20 -6 30 -6 38C-7 45 -12 48 -16 55",
            hair,
        ) + tress(
            "M-6 6C-6 20 -6 30 -6 38C-4 45 1 48 3 56",
            "M20 0C23 18 17 28 14 36C12 44 9 50 3 56",
            hair,
            6,
        )
    if style == "curled":
        return (
            tress("M-21 6C-25 20 -23 32 -16 42", "M20 0C24 18 18 34 6 43", hair, 9)
            + curls("M-16 44Q-5 51 7 44", hair)
            + curls("M-23 31Q-8 49 18 30", hair)
        )
    tip = 58 if style == "long" else 49
    return tress(
        f"M-21 6C-25 18 -23 28 -20 35C-17 43 -11 {tip - 8} -10 {tip}",
        f"M20 0C23 16 19 27 13 35C7 43 0 {tip - 4} -10 {tip}",
        hair,
        9,
    )


def moustache(hair: Hair, *, profile: bool = False) -> str:
    if profile:
        return tress("M-21 15.4C-14 13 -10 22 -1 18", "M-22.4 19.6C-14 20 -8 29 -1 18", hair, 2)
    return tress("M-6.6 16.4C1 13 5 23 14 17", "M-6.6 19.4C0 21 9 28 14 17", hair, 2) + tress(
        "M-6.6 16.4C-13 13.6 -16 22 -24 17.4", "M-6.6 19.4C-12 21 -20 27 -24 17.4", hair, 2
    )


def mane(hair: Hair) -> str:
    """A queen's hair behind her neck."""
    return tress(
        "M-20 -24C-32 -12 -26 2 -29 12C-32 22 -22 26 -24 40",
        "M22 -26C36 -14 31 2 34 12C37 22 28 28 30 40",
        Hair(hair.dark, INK, hair.base),
        14,
    )


def parting(hair: Hair) -> str:
    """A queen's hair swept back from her brow."""
    return tress(
        "M-7 -21C-12 -14 -19 -14 -21 -4C-22 0 -22 4 -23 8",
        "M-7 -30C-20 -32 -28 -22 -28 -10C-30 -2 -28 5 -23 8",
        hair,
        3,
    ) + tress(
        "M-7 -21C0 -12 13 -15 16 -4C17 2 19 6 23 9",
        "M-7 -30C10 -36 28 -30 30 -14C34 -4 32 6 23 9",
        hair,
        5,
    )


def waves(hair: Hair) -> str:
    """Long hair that falls from the parting over both shoulders."""
    return tress(
        "M-7 -21C-12 -14 -20 -13 -21 -2C-24 10 -18 18 -18 27C-17 38 -28 42 -24 57",
        "M-7 -30C-22 -33 -29 -20 -29 -7C-37 4 -27 14 -33 25C-40 38 -29 46 -24 57",
        hair,
        4,
    ) + tress(
        "M-7 -21C0 -12 14 -15 16 -2C17 8 22 14 18 26C14 38 28 44 23 62",
        "M-7 -30C12 -37 31 -28 31 -10C40 2 30 12 38 24C47 38 33 48 23 62",
        hair,
        7,
    )


def plaits(hair: Hair) -> str:
    drawn = ""
    for curve in ("M25 0C28 20 24 40 29 62", "M-25 0C-27 20 -21 36 -25 56"):
        spots = spaced(curve, 7.4)
        drawn += line(curve, hair.dark, 8)
        for x, y, a in reversed(spots):
            drawn += shape(place(TWIST, x, y, 1.2, a - 90), hair.base, 0.6)
        drawn += line(
            "".join(place(TWIST_SHEEN, x, y, 1.2, a - 90) for x, y, a in spots), hair.light, 0.8
        )
    return drawn
