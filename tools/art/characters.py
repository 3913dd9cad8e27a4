"""Draws the portraits of the computer characters, in the coordinates of `faces`."""

from collections.abc import Callable
from typing import NamedTuple

from . import features as face
from .geometry import between, blend, oval, place, polygon, ring, scallop, spaced
from .hair import GREY, RAVEN, TWIST, TWIST_SHEEN, WHITE, Hair, curls, tress
from .ornament import LOZENGE, PETAL, QUATREFOIL, STAR, braid, gem, lozenges, pearls, powder
from .palette import BRONZE, CRIMSON, GILT, GOLD, INK, IVORY, NAVY, PALE_GOLD, PAPER, WINE
from .svg import beads, cord, fill, group, line, shape
from .wall import against_wall

# Qt cannot clip, so every garment ends on the picture's lower edge, which is y = 68 here.
_FAR_SHOULDER = "M-47 68C-46 55 -41 49 -29 45"
_NEAR_SHOULDER = "C45 47 49 55 49.6 68"
_SEAMS = "M-33 56Q-32 62 -33 68M36 55Q34 62 35 68"


def _body(neckline: str = "Q0 52 18 35") -> str:
    return f"{_FAR_SHOULDER}C-21 42.4 -15 41 -10 37{neckline}C24 40 30 41.4 36 43.6{_NEAR_SHOULDER}"


def _garment(outline: str, cloth: str, pattern: str = "") -> str:
    shade = "M49.6 68C49 55 45 47 36 43.6Q43 54 41 68Z"
    return fill(outline, cloth) + pattern + fill(shade, INK, 0.16) + line(outline)


def _dots(curve: str, gap: float, radius: float, colour: str) -> str:
    return beads([(x, y) for x, y, _ in spaced(curve, gap)], radius, colour, "none")


def _strewn(motif: str, curve: str, gap: float, scale: float) -> str:
    return "".join(place(motif, x, y, scale) for x, y, _ in spaced(curve, gap))


def _lock(x: float, y: float, turn: float, size: float, hair: Hair) -> str:
    """A loose lock that grows upwards from its root until it is turned."""
    edges = "M-5 2C-8 -6 -5 -13 3 -17", "M5 2C5 -5 1 -10 3 -17"
    first, second = (place(edge, x, y, size, turn) for edge in edges)
    return tress(first, second, hair, 3)


def _leo() -> str:
    skin, ginger = face.PALE, Hair("#cf6428", "#83330f", "#f5a660")
    blue, deep = "#2f6cbd", "#1d4786"
    hood = "M-12 30C-26 30 -31 40 -27 47C-20 56 -6 57 0 56C10 58 30 54 36 44C39 34 30 26 17 27Z"
    rim = "M-12 34C-22 40 -12 52 0 56C12 52 28 40 19 31"
    freckles = [(3, 8), (6.4, 9.6), (9.6, 7.6), (5, 12), (10.4, 11.2), (13, 9), (-15, 8), (-18, 9)]
    fringe = [(15, -26, 196, 0.85), (7, -29, 214, 1), (-1, -30, 226, 1.05)]
    crown = [(-12, -31, -92, 1), (-4, -34, -70, 1.05), (5, -35, -56, 1), (14, -33, -44, 0.9)]
    return (
        _garment(_body(), blue, line(_SEAMS, deep))
        + shape(hood, blue)
        + line("M-24 38Q-24 48 -12 52M33 36Q32 47 16 53", deep)
        + shape(rim + "Z", deep)
        + shape("M-8.6 26C-8 33 -8 37 -10 42Q1 52 18 39C16 32 16 24 18 8Z", skin.shade, 0.8)
        + shape("M-11 41Q1 49 19 38Q12 51 0 56Q-8 51 -11 41Z", IVORY)
        + cord(rim, "#5b95dc", 2.6)
        + cord("M-7 54Q-9 59 -8 64M8 54Q10 58 9 62.6", PAPER, 1.1)
        + beads([(-8, 64.6), (9, 63.4)], 1.4, GOLD)
        + "".join(_lock(*each, ginger) for each in crown)
        + face.head(skin, face.OVAL_JAW)
        + face.eyes(skin, "#3f8a5c", 1.15)
        + face.brows(ginger.dark, 2.4, 1.6)
        + face.nose(skin, 0.9, 0.92)
        + face.grin(skin, 0.2, 0.85)
        + beads([*freckles, (-16, 11.4), (-5.4, 6), (-3, 7.6)], 0.55, "#c47a48", "none")
        + tress(
            "M-22 -8C-20 -22 -2 -24 8 -20C15 -17 17 -8 19 3",
            "M-22 -8C-32 -32 -8 -42 10 -37C30 -33 32 -12 24 2",
            ginger,
            6,
        )
        + face.ear(skin)
        + "".join(_lock(*each, ginger) for each in (*fringe, (-10, -29, 228, 1)))
    )


def _nora() -> str:
    skin, wool, rib = face.PALE._replace(lips="#cf5568"), "#d9587f", "#a83359"
    collar = scallop("M21 37C26 48 14 57 1 49C-8 57 -21 50 -12 38", 13, 2)
    placket = "M-15 44Q-7 58 -7 68M21 42Q9 60 9 68"
    cloud = "M-22 8C-36 -8 -30 -40 0 -40C32 -40 40 -8 26 12"
    return (
        face.neck(skin)
        + _garment(
            _body("Q0 58 18 35"), wool, fill(powder(_body(), QUATREFOIL, 10, 0.5), "#f6b9c9")
        )
        + shape("M-14 44Q-7 58 -7 68H9Q9 60 20 42L1 48Z", IVORY)
        + line(placket, INK, 5.6, butt=True)
        + line(placket, rib, 4, butt=True)
        + beads([(11.4, 58.8), (9.4, 64.6)], 1.4, PAPER)
        + shape(collar + "L-10 37Q-7 45 1 47Q12 44 18 35Z", PAPER, 0.7)
        + _dots("M-12.4 42Q-11 52 -3 49", 3.2, 0.5, rib)
        + _dots("M20 40Q18 53 5 49", 3.2, 0.5, rib)
        + beads([(1, 49.6)], 3.6, GILT)
        + gem(1, 49.6, 2.3, "#3f8fb5")
        + fill(cloud + "Z", "#c9c6d0")
        + curls("M-21 12C-37 -6 -30 -38 0 -38C32 -38 39 -6 25 14", WHITE, 5.8)
        + face.head(skin, face.ROUND_JAW)
        + face.eyes(skin, "#4d86bd", 0.95, lashes=True)
        + face.brows(WHITE.dark, 1.6, 3.4)
        + face.nose(skin, 0.9, 0.95)
        + face.laugh_lines(skin)
        + face.smile(skin, 0.8)
        + face.spectacles("#a83359", 8.8, 7.8, 1.2)
        + face.shadow("M-19 -14Q-4 -24 17 -12", skin)
        + curls("M-22 -20C-16 -36 22 -38 28 -4", WHITE, 5.6)
        + curls("M-24 -10C-18 -30 20 -32 23 6", WHITE, 5.2)
        + gem(22, 11.6, 2.3, PAPER)
    )


def _pablo() -> str:
    skin, hair = face.TANNED, Hair("#4a3a34", "#231815", "#9a8c86")
    tweed, dark, denim = "#8a6740", "#5a3f22", "#35588f"
    cap = "M-25 -19C-33 -26 -25 -37 -4 -40C14 -42 31 -34 31 -21C31 -16 28 -11 25 -9Q4 -24 -25 -19Z"
    checks = fill(lozenges(_body() + "Z", 8, 0.62), "#e2c88f")
    dungarees = "M-27 44.4L-20 42Q-16 54 -16 61H21Q21 52 25 40L32 42.4Q28 54 29 68"
    return (
        face.neck(skin)
        + _garment(_body("Q0 62 18 35"), IVORY, checks)
        + shape(dungarees + "H-24Q-23 54 -27 44.4Z", denim)
        + line("M-23 44Q-20 52 -20 58M28.4 42.4Q25 52 25 58", "#9db6dc", 0.5)
        + beads([(-20, 62), (25, 62)], 2, GILT)
        + shape("M-2 48Q-11 52 -11 61Q-2 59 0 50Q3 59 11 60Q10 51 2 48Z", CRIMSON)
        + shape("M-11 35Q0 44 18 31L21 38Q12 48 0 50Q-10 47 -13 40Z", CRIMSON)
        + beads([(-8, 42), (7, 44), (12, 40), (17, 37), (-7, 56), (6, 55)], 0.8, PAPER, "none")
        + shape(oval(0, 48.6, 3.2, 2.8), CRIMSON)
        + face.head(skin, face.SQUARE_JAW)
        + face.shadow("M-19.4 -13Q0 -19 19 -11", skin)
        + face.eyes(skin, "#6b4020", 0.85)
        + face.brows(hair.dark, 4.2)
        + face.laugh_lines(skin)
        + face.smile(skin, 0.8, 1, 24.6)
        + tress("M-6.6 16C1 12.6 6 19 12 21", "M-6.6 21C-1 24 7 25.6 12 21", hair, 3)
        + tress("M-6.6 16C-13 13 -17 18 -22 21.4", "M-6.6 21C-11 24 -18 25.6 -22 21.4", hair, 3)
        + face.nose(skin, 1.2, 1.04)
        + line("M-10 31Q-6 32.2 -2 30.8", skin.edge, 0.45)
        + tress("M14 -18C17 -10 16 -2 17 6", "M28 -16C31 -6 27 2 21 6", hair, 4)
        + face.ear(skin)
        + shape(cap, tweed)
        + fill(lozenges(cap, 4.6, 0.55), "#b08f5e")
        + line("M-22 -27Q2 -33 27 -15M-4 -40Q12 -36 17 -22", dark, 0.8)
        + line(cap)
        + shape("M-25 -21C-31 -18 -35 -14 -31 -12.6C-18 -17 2 -17.6 19 -13.4Q0 -27 -25 -21Z", dark)
        + beads([(-5, -39.6)], 1.9, dark)
    )


def _hugo() -> str:
    skin, moss, tie = face.ROSY, "#3d6b52", GOLD
    vest = "M-33 46.6L-14 40Q-10 54 0 64Q14 54 22 38.4L37 44Q33 56 35 68H-32Q-30 56 -33 46.6Z"
    bow = "M0 47L-11 42Q-14 48 -11 54ZM0 47L12 41.6Q15 47.6 12 53.6Z"
    pencil = (
        shape("M-11 -1.5H10V1.5H-11Z", GOLD, 0.6)
        + shape("M-11 -1.5L-16 0L-11 1.5Z", IVORY, 0.6)
        + shape("M10 -1.5H13.4V1.5H10Z", "#ee8f8a", 0.6)
    )
    return (
        face.neck(skin)
        + _garment(
            _body(), "#dfe9f5", line("M-38 50L-40 68M-43 55L-44 68M41 48L40 68", "#8fa9cc", 0.6)
        )
        + fill(vest, moss)
        + fill(lozenges(vest, 11, 0.72), "#27483a")
        + fill(powder(vest, LOZENGE, 11, 0.42), PALE_GOLD)
        + line(vest)
        + cord("M-14 41Q-10 54 0 64Q14 54 22 39.4", "#c9b078", 2.2)
        + shape("M-10 35L0 45L-9 51L-14 40ZM17.4 32L0 45L13 50L22 38Z", PAPER)
        + shape(bow, tie)
        + beads(
            [(-9, 45.6), (-9, 50.4), (-5.4, 47.8), (10, 45), (10, 50), (6, 47.4)],
            0.85,
            WINE,
            "none",
        )
        + shape(oval(0, 47.2, 2.6, 3), tie)
        + tress("M-19 -22C-26 -18 -29 -8 -22 2", "M-16 -20C-18 -14 -18 -8 -18 2", GREY, 3)
        + face.head(skin, face.LONG_JAW)
        + fill(place(oval(0, 0, 7.6, 3), -5, -28, 1, -12), skin.light)
        + line("M-15 -17.6Q-4 -21 9 -17.4M-12 -21.4Q-4 -24 6 -21.2", skin.edge, 0.38)
        + face.eyes(skin, "#5a7390", 0.9)
        + face.brows(GREY.dark, 3.4, 3.4, 1.4)
        + face.laugh_lines(skin)
        + face.smile(skin, 0.6, 1.05, 25.6)
        + tress("M-6.8 17.6C-2 16 2 18.6 4 22", "M-6.8 21C-3 22.4 1 22.4 4 22", GREY, 2)
        + tress(
            "M-6.8 17.6C-11 16.4 -14 19 -15.4 22", "M-6.8 21C-10 22.4 -13 22.4 -15.4 22", GREY, 2
        )
        + face.nose(skin, 1.05, 1.12)
        + tress("M18 -23C16 -14 19 -6 18 6", "M20 -24C32 -20 33 0 23 9", GREY, 5)
        + face.spectacles("#3c2a20", 7.2, 6.8, 0.9)
        + group(pencil, 29.6, -7.4, 0.78, -38)
        + face.ear(skin)
    )


def _zuri() -> str:
    skin, orange, flame = face.UMBER, "#f08a24", "#d23c28"
    folds = [
        (
            "M-16 -30C-30 -38 -24 -52 -10 -47Q-4 -44 -4 -34",
            "M-16 -30C-15 -30 -10 -30 -8 -31Q-6 -32 -4 -34",
            flame,
        ),
        (
            "M-8 -32C-12 -50 8 -53 20 -47Q34 -40 29 -20",
            "M-8 -32C-4 -30 2 -28 8 -26Q20 -22 29 -20",
            GOLD,
        ),
        (
            "M-23 -8C-32 -24 -22 -38 -4 -37Q4 -34 8 -30",
            "M-23 -8C-20 -14 -14 -19 -6 -21Q2 -24 8 -30",
            GOLD,
        ),
        (
            "M-14 -30C2 -44 30 -38 32 -20Q33 -8 24 1",
            "M-14 -30C-8 -22 6 -20 14 -14Q20 -8 24 1",
            orange,
        ),
    ]
    wrap = ""
    for outer, inner, cloth in folds:
        trim = flame if cloth == GOLD else PALE_GOLD
        marks = spaced(blend(outer, inner, 0.5), 5.6)[1:-1]
        wrap += (
            shape(between(outer, inner), cloth)
            + line(blend(outer, inner, 0.2) + blend(outer, inner, 0.8), WINE, 0.9)
            + fill("".join(place(LOZENGE, x, y, 0.5, a) for x, y, a in marks), trim)
        )
    dress = f"{_FAR_SHOULDER}L-18 42C-14 62 20 62 27 40.6L36 43.6{_NEAR_SHOULDER}"
    spots = [(-30, 53), (-39, 62), (-25, 63), (-12, 64.4), (21, 64), (35, 52), (31, 62), (42, 62)]
    flowers = fill("".join(place(QUATREFOIL, x, y, 0.66) for x, y in spots), GOLD)
    return (
        fill("M-19 42L-9 37H18L28 41L20 60H-12Z", skin.base)
        + fill("M-9 24C-8 32 -8 37 -13 42H22C16 34 16 24 18 8Z", skin.base)
        + fill("M-9 26L18 10L16.6 28Q8 41 -8.4 38Z", skin.shade)
        + line("M-9 24C-8 34 -7 39 -18 42M18 8C16 28 14 37 27 40.6", skin.edge, 0.8)
        + _garment(dress, "#7a2a78", flowers)
        + braid("M-19 42.6C-15 63 21 63 28 41.4", 7.4, flame, LOZENGE, PALE_GOLD)
        + pearls("M-10 39.6Q2 54 18 36", 1.9, orange)
        + cord(oval(-22.6, 18, 3.6, 7), GOLD, 1.2)
        + face.head(skin, face.OVAL_JAW)
        + face.shadow("M-19.4 -10Q-14 -18 -4 -20Q12 -16 19 -5", skin)
        + face.eyes(skin, "#4a2812", 0.98, lashes=True, lift=0.4)
        + face.brows(INK, 1.9, 0.6, 2.4)
        + face.nose(skin, 1.1, 0.9)
        + face.smile(skin, 1.05, 1.1, 22)
        + face.ear(skin)
        + wrap
        + cord(oval(23.6, 19, 5.6, 7.4), GOLD, 1.3)
    )


def _mei() -> str:
    skin, jade, deep = face.GOLDEN, "#2f9a78", "#1a654e"
    lapels = "M-21 43L-16 56L-19 58L-11 68M30 42L27 54L30 56L24 68"
    tail = "M6 48Q4 58 6 68H20Q21 56 16 45Z"
    loop = "M-12 34Q0 45 19 31C25 34 26 40 23 44Q4 60 -14 47C-18 43 -16 36 -12 34Z"
    return (
        shape("M-26 -10C-31 4 -31 18 -25 28Q0 33 29 28L28 -10Z", RAVEN.dark)
        + face.neck(skin)
        + _garment(_body(), "#3b3a52", line(_SEAMS + lapels, "#8a89a8", 0.7))
        + fill("M-12 46L-5 68H8L10 46Z", IVORY)
        + shape(tail, jade)
        + fill(powder(tail, QUATREFOIL, 7, 0.42), PALE_GOLD)
        + shape(loop, jade)
        + line("M-14 39Q2 52 22 35M-13 45Q4 54 23 41", deep, 0.8)
        + fill(_strewn(QUATREFOIL, "M-14 41Q3 54 23 37", 6, 0.42), PALE_GOLD)
        + face.head(skin, face.OVAL_JAW)
        + face.shadow("M-19.6 -12Q-2 -15 18 -11", skin)
        + face.eyes(skin, "#3c2212", 0.85, lashes=True, lift=0.6)
        + face.brows(RAVEN.dark, 1.6, -0.4)
        + face.nose(skin, 0.85, 0.92)
        + face.smile(skin, 0.95, 0.92)
        + tress(
            "M-4 -36C-18 -30 -22 -16 -21.6 -2C-23 10 -21 20 -16 27",
            "M-4 -38C-22 -39 -30 -22 -30 -4C-32 12 -31 24 -23 29",
            RAVEN,
            3,
        )
        + tress("M-4 -38C-18 -35 -24 -24 -23 -12", "M-2 -38C12 -36 19 -24 19 -12.4", RAVEN, 9)
        + tress(
            "M-3 -38C12 -32 17 -18 17.4 -4C19 8 18 20 12 28",
            "M-3 -38C20 -42 32 -26 32 -6C35 12 34 26 25 30",
            RAVEN,
            6,
        )
        + cord("M15.6 -16L26 -21", CRIMSON, 1.8)
        + gem(16, -16, 2, PAPER)
    )


def _ingrid() -> str:
    skin, flax = face.ROSY._replace(lips="#cc5f5c"), Hair("#ecc874", "#a47628", "#fff2c4")
    yoke = "M-30 48Q0 72 37 46"
    strand = "M25 6C31 20 29 34 25 50"
    plait = line(strand, flax.dark, 9) + "".join(
        shape(place(TWIST, x, y, 1.3, a - 90), flax.base, 0.65)
        + line(place(TWIST_SHEEN, x, y, 1.3, a - 90), flax.light)
        for x, y, a in reversed(spaced(strand, 8))
    )
    upper, lower = "M-11 31Q2 40 18 28", "M-14 43Q2 54 22 40"
    ribs = "".join(
        polygon([p[:2], q[:2]]) for p, q in zip(spaced(upper, 3.6), spaced(lower, 4.5), strict=True)
    )
    snowflakes = _strewn(ring(place(LOZENGE, 0, -2.6, 0.32), 8), yoke, 10.4, 1)
    return (
        face.neck(skin)
        + _garment(_body(), NAVY)
        + line(yoke, CRIMSON, 13, butt=True)
        + line(yoke, IVORY, 10.4, butt=True)
        + fill(snowflakes, NAVY)
        + _dots("M-39 55Q-30 62 -18 66", 4.6, 0.9, IVORY)
        + _dots("M22 66Q36 62 44 54", 4.6, 0.9, IVORY)
        + shape(between(upper, lower), NAVY)
        + line(ribs, "#5878b4", 0.7)
        + face.head(skin, face.FIRM_JAW)
        + face.shadow("M-19.6 -8Q-17 -18 -11 -22Q2 -12 17 -7", skin)
        + face.eyes(skin, "#3f86c0", 0.92, lashes=True)
        + face.brows(flax.dark, 2)
        + face.nose(skin, 0.88, 1)
        + line("M13.6 1.6L16 2.6M1.6 4.6Q6 6.4 10.6 4.2", skin.edge, 0.35)
        + face.smile(skin, 0.8, 0.98, 22.8)
        + tress("M24 53Q16 59 22 66", "M25 53Q31 60 22 66", flax, 3)
        + plait
        + cord("M21.6 54.4L27 55.4", CRIMSON, 2)
        + tress(
            "M-11 -24C-15 -18 -20 -14 -21 -5C-22 -1 -22 3 -22.4 7",
            "M-10 -37C-22 -36 -28 -24 -28 -12C-29 -4 -27 3 -22.4 7",
            flax,
            4,
        )
        + tress(
            "M-11 -24C-4 -14 12 -15 17 -5C19 1 19 8 23 13",
            "M-10 -37C10 -44 30 -33 31 -14C34 -4 33 7 25 13",
            flax,
            7,
        )
    )


def _kofi() -> str:
    skin, straw, suit = face.DEEP, "#f3e2b4", "#245a66"
    beard = scallop("M21 6C23 24 12 39 -6 40C-18 39 -25 24 -22.4 10", 17, 1.4)
    beard += "Q-19 17 -15.6 19C-16 31 5 32 8 18Q16 16 18 5Z"
    crown = "M-22 -22C-22 -32 -19 -42 -14 -45Q-6 -48 0 -44.6Q9 -48 17 -44C22 -38 25 -28 25 -18Z"
    brim = "M-38 -15C-34 -24 -14 -25 2 -23.6C16 -23 30 -22 39 -20"
    brim += "C42 -14 34 -9 26 -9C10 -19 -18 -18 -28 -12Q-37 -10 -38 -15Z"
    coils = [(x, y) for x, y, _ in spaced("M19 14C17 28 8 36 -6 36C-14 35 -19 28 -20 20", 4.2)]
    return (
        face.neck(skin)
        + _garment(_body(), suit, line(_SEAMS, INK, 0.6))
        + fill("M-12 39L-7 68H9L20 37L0 46Z", PAPER)
        + shape("M-2 50L-4.6 68H5.6L2.6 50Z", GOLD)
        + line("M-2.6 57L3 54M-3.4 62L4 58M-4 67L4.6 62.4", CRIMSON, 1.2)
        + shape("M-3.4 45H4L2.6 51H-2Z", GOLD)
        + shape("M-10 36L0 45L-7 52L-13 40ZM18 33L0 45L10 52L21 38Z", PAPER)
        + shape(
            "M-13 39L-22 50L-17 53L-20 57L-9 68H-5Q-11 54 -13 39Z"
            "M21 37L30 49L24 52L27 56L12 68H7Q17 54 21 37Z",
            "#347786",
        )
        + group(shape(ring(place(PETAL, scale=0.5), 5), CRIMSON, 0.5), 31, 57)
        + beads([(31, 57)], 1.3, GOLD)
        + face.head(skin, face.SQUARE_JAW)
        + face.shadow("M-19.6 -13Q0 -19 19 -11", skin)
        + face.eyes(skin, "#3c2212", 0.92)
        + face.brows("#dcd9d6", 3.4, 0.8, 1.2)
        + face.laugh_lines(skin)
        + shape("M18 -14L26 -12Q28 -2 22 8L18 6Z", GREY.base, 0.7)
        + shape(beard, WHITE.base, 0.7)
        + line("".join(place("M-1 -.6Q0 1.6 1.2 -.4", x, y) for x, y in coils), WHITE.dark, 0.5)
        + group(face.grin(skin, 0, 0.72), 0, 1.4)
        + shape(
            "M-6.6 16.6C0 14.4 6 16 8.6 20.6Q0 19 -6.6 20.2"
            "Q-12 19.6 -16.4 21.4C-15 16.6 -11 15.4 -6.6 16.6Z",
            WHITE.base,
            0.6,
        )
        + face.nose(skin, 1.3, 0.96)
        + face.ear(skin)
        + group(
            shape(crown, straw)
            + fill("M17 -44C22 -38 25 -28 25 -18H18Q19 -34 13 -45Z", "#d9bf80")
            + line("M0 -44.6Q-3 -40 -8 -38M-19.6 -35Q2 -39 21.6 -33", BRONZE, 0.5)
            + shape("M-21.4 -30Q2 -34 23.6 -28L25 -19L-22 -21Z", WINE)
            + shape("M17 -24C16 -33 22 -40 29 -42C29 -34 25 -27 17 -24Z", "#2f9a78", 0.7)
            + line("M17 -24Q22 -32 27 -39", PALE_GOLD, 0.6)
            + shape(brim, straw)
            + line("M-34 -15C-20 -23 12 -21 27 -13Q34 -13 36 -17", BRONZE, 0.5),
            y=-0.6,
        )
    )


def _sita() -> str:
    skin, silver = face.COPPER, Hair("#c4c6cf", "#666878", "#f6f7fa")
    drape = f"M18 35C24 40 30 41.4 36 43.6{_NEAR_SHOULDER}"
    fall = drape + "H-8C6 62 15 50 18 35Z"
    inner, outer = "M17.4 34.4C15 48 4 60 -14 68", "M25 39.4C22 52 13 62 1 68"
    flower = shape(ring(place(PETAL, scale=0.36), 5), PAPER, 0.4) + beads(
        [(0, 0)], 0.8, GOLD, "none"
    )
    return (
        face.neck(skin)
        + _garment(
            _body("C-16 60 16 62 18 35"),
            "#1f7a6a",
            fill(powder("M-46 68L-38 50L-16 43L-8 68Z", STAR, 8, 0.4), GOLD),
        )
        + pearls("M-9 39Q0 55 16 37", 1.2, GOLD)
        + gem(1.4, 49, 2.2, CRIMSON)
        + fill(fall, CRIMSON)
        + line("M31 42Q26 60 10 68M38 45Q35 60 25 68M44 50Q43 62 38 68", WINE)
        + fill(powder(fall, QUATREFOIL, 9, 0.42), GOLD)
        + line(drape)
        + shape(between(inner, outer), GOLD)
        + fill(between(blend(inner, outer, 0.22), blend(inner, outer, 0.78)), WINE)
        + _dots(blend(inner, outer, 0.5), 3.4, 0.8, PALE_GOLD)
        + shape(oval(29, 9, 10.6, 11.6), silver.base)
        + line("M27 0C37 0 39 16 29 18M27 4C33 4 35 13 28 14.6", silver.dark, 0.65)
        + face.head(skin, face.ROUND_JAW)
        + face.shadow("M-19.6 -7Q-16 -18 -6 -22Q8 -18 18 -5", skin)
        + face.eyes(skin, "#4a2812", 0.98, lashes=True)
        + face.brows("#45404c", 2, 0.8)
        + face.nose(skin, 0.98, 1.04)
        + face.laugh_lines(skin)
        + face.smile(skin, 0.9, 1, 23)
        + beads([(-5.8, -11.6)], 1.7, CRIMSON, "none")
        + face.ear(skin)
        + tress(
            "M-6 -24C-11 -18 -19 -15 -21 -6C-21.6 -3 -21.6 0 -22 3",
            "M-4 -37C-18 -38 -26 -28 -27 -15C-28 -7 -26 0 -22 3",
            silver,
            5,
        )
        + tress(
            "M-6 -24C0 -17 12 -16 17 -7C19 -3 22 -2 27 0",
            "M-4 -37C12 -40 27 -32 29 -17C31 -10 30 -4 27 0",
            silver,
            7,
        )
        + "".join(group(flower, x, y) for x, y, _ in spaced("M28 -8Q42 -2 40 15", 6.4))
        + shape("M23.4 13.4Q19.4 16 19.4 20H27.4Q27.4 16 23.4 13.4Z", GILT, 0.6)
        + pearls("M19.4 21.2H27.4", 1.1)
        + gem(23.4, 12, 1.6, CRIMSON)
    )


class Sitter(NamedTuple):
    """A sitter is one person's drawing, and the colours of the wall behind them."""

    figure: Callable[[], str]
    wall: str
    glow: str


_SITTERS = {
    "leo": Sitter(_leo, "#f0bd3c", "#f9dc82"),
    "nora": Sitter(_nora, "#8d72bd", "#ae98d6"),
    "pablo": Sitter(_pablo, "#86b04e", "#b0d07c"),
    "hugo": Sitter(_hugo, "#8e2436", "#b24350"),
    "zuri": Sitter(_zuri, "#14939a", "#54bfbc"),
    "mei": Sitter(_mei, "#ee9c9c", "#f9c6bf"),
    "ingrid": Sitter(_ingrid, "#4f9cd6", "#8cc3ea"),
    "kofi": Sitter(_kofi, "#dd6a28", "#f29a55"),
    "sita": Sitter(_sita, "#292d6e", "#484f9c"),
}


def _portrait(sitter: Sitter) -> str:
    return against_wall(group(sitter.figure(), 49, 52), sitter.wall, sitter.glow)


def portraits() -> dict[str, str]:
    return {key: _portrait(sitter) for key, sitter in _SITTERS.items()}
