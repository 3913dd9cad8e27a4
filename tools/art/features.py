"""Draws the parts of the characters' faces, in the coordinates of `faces`.

The courts share one complexion and one expression. These vary, so that no two people look alike.
"""

from typing import NamedTuple

from .faces import EAR_LOBE, EAR_WHORL
from .geometry import oval, place, warp
from .palette import BLUSH, INK, PAPER, SKIN, SKIN_LINE, SKIN_SHADE
from .svg import fill, line, shape


class Complexion(NamedTuple):
    base: str
    shade: str
    edge: str
    light: str
    lips: str


PALE = Complexion(SKIN, SKIN_SHADE, SKIN_LINE, "#fff4e6", "#d4766a")
ROSY = Complexion("#fad6ba", "#e9b090", SKIN_LINE, "#ffeedd", "#c96f62")
GOLDEN = Complexion("#f8d9b0", "#e5b585", SKIN_LINE, "#ffeed4", "#c9404a")
TANNED = Complexion("#e7b283", "#cc8d5e", "#5e3020", "#f6cfa6", "#b55f4e")
COPPER = Complexion("#cf9562", "#b07444", "#502814", "#e4b384", "#9e3a3c")
UMBER = Complexion("#a5683f", "#854c2b", "#381a0e", "#c68a5c", "#82323a")
DEEP = Complexion("#915b3a", "#734227", "#2e150c", "#b47c56", "#5e3022")

_SKULL = "M24 -6C25 -24 15 -35 1 -35C-12 -35 -20 -28 -21.4 -16C-22 -10 -21.6 -5 -21 -1"
OVAL_JAW = "C-22.6 5 -22 11 -19.4 17C-16.4 24 -12 32 -5.6 32.6C2 33 13 27 18.4 18"
ROUND_JAW = "C-24 5 -24.4 13 -21.4 20C-18 28 -12 33.4 -5 33.6C5 34 16 29 20.4 19"
SQUARE_JAW = "C-23.4 5 -23.4 13 -22 20C-20.4 29 -15 35.4 -7 35.6C3 36 16 32 20.4 22"
FIRM_JAW = "C-22.6 5 -21.6 12 -19.6 19C-17.4 27 -14 33.4 -6.6 33.8C2 34 14 29 18.6 20"
LONG_JAW = "C-22.6 5 -21.6 12 -19.6 19C-17.4 27 -14 35.4 -6.6 35.8C2 36 14 29 18.6 20"


def neck(skin: Complexion) -> str:
    throat = "M-9 24C-8 32 -8 37 -13 42L-12 58H16L22 40C16 34 16 24 18 8Z"
    return (
        fill(throat, skin.base)
        + fill("M-9 26L18 10L16.6 28Q8 41 -8.8 38.6Z", skin.shade)
        + line(throat, skin.edge, 0.8)
    )


def head(skin: Complexion, jaw: str) -> str:
    outline = _SKULL + jaw + "C22.4 12 23.6 2 24 -6Z"
    lit = warp(outline, lambda x, y: (x - max(0, x + 6) * 0.17, y - max(0, y - 18) * 0.05))
    cheeks = fill(oval(7.5, 11.5, 9.5, 7), BLUSH) + fill(oval(-16.6, 11, 4.8, 5.6), BLUSH)
    return (
        fill(outline, skin.shade)
        + fill(lit, skin.base)
        + f'<g opacity="{0.45 if skin in (UMBER, DEEP) else 0.9}">{cheeks}</g>'
        + line(outline, skin.edge, 0.9)
    )


def shadow(curve: str, skin: Complexion) -> str:
    """What hair or a brim casts on the brow."""
    return line(curve, skin.shade, 3.6)


def ear(skin: Complexion) -> str:
    lobe = place(EAR_LOBE, 20.4, 1.4)
    whorl = place(EAR_WHORL, 20.4, 1.4)
    return shape(lobe, skin.base, 0.8, skin.edge) + line(whorl, skin.edge, 0.5)


def eyes(
    skin: Complexion, iris: str, opening: float = 1, *, lashes: bool = False, lift: float = 0
) -> str:
    """Both eyes, turned to the viewer. `lift` raises their outer corners."""

    def eye(x: float, width: float) -> str:
        def fit(d: str) -> str:
            return warp(d, lambda u, v: (x + u * width / 12, v * opening - lift * u / 6))

        flick = "6 -1.2Q7.4 -1 8.8 -2.4Q8 .6 5.8 .8" if lashes else "7.2 .5L6 .9"
        gaze, up = x + 0.3, -0.35 * opening
        return (
            fill(fit("M-7 .6C-5 -7 4 -7.4 7.5 -.6L0 0Z"), skin.shade, 0.75)
            + fill(fit("M-6 1.2C-4 -3.8 3 -4.2 6 .6C3 2.8 -2 3 -6 1.2Z"), PAPER)
            + fill(oval(gaze, up, min(2.8, abs(width) * 0.29), 2.75 * opening), iris)
            + fill(oval(gaze, up, 1.5, 1.55 * opening), INK)
            + fill(fit(f"M-6.2 1.4C-4 -4.9 3 -5.2 {flick}C3 -3.2 -3 -3.2 -6.2 1.4Z"), INK)
            + line(fit("M-5.4 1.6C-2 2.9 3 2.7 6 .7M-4.6 -3.4Q0 -7 5.4 -3.4"), skin.edge, 0.4)
            + fill(oval(gaze + 1, up - 0.7, 0.7), PAPER)
        )

    return eye(5.4, 12) + eye(-14.4, -9.4)


def brows(colour: str, weight: float, arch: float = 0, cocked: float = 0) -> str:
    """`arch` raises both, and `cocked` the nearer one alone."""
    near, far = -11 - arch - cocked, -10.4 - arch
    start = -7 - arch / 2
    return fill(
        f"M-2 {start}Q6 {near} 13.6 -5.8Q7 {near - weight} -2 {start - weight * 0.55}Z"
        f"M-9.6 {start}Q-15 {far} -20.2 -6.4Q-16 {far - weight} -9.8 {start - weight * 0.55}Z",
        colour,
    )


def nose(skin: Complexion, width: float = 1, length: float = 1) -> str:
    def fit(d: str) -> str:
        return warp(d, lambda x, y: (-7 + (x + 7) * width, y * length))

    ridge = "M-8.2 0C-8 4 -9.6 7.6 -11.2 11C-12.2 14 -9 15.4 -6.8 15.2"
    nostril = "M-5.4 14.6Q-4 13.4 -2.6 14.4Q-.2 13.6 -1.8 10.8"
    return (
        fill(fit("M-8.4 -2C-8 4 -12 11 -11 14Q-7 18.4 -2.4 15L-9 14.4Q-14 13 -11 7Z"), skin.shade)
        + fill(fit(oval(-7.4, 10.8, 1.7, 1.4)), skin.light)
        + line(fit(ridge + nostril), skin.edge, 0.75)
    )


def smile(skin: Complexion, fullness: float = 0.7, width: float = 1, y: float = 22.4) -> str:
    """Closed lips, lifted at the corners."""

    def fit(d: str) -> str:
        def move(u: float, v: float) -> tuple[float, float]:
            return -6 + (u + 6) * width, y + v * fullness - (u + 6) ** 2 / 34

        return warp(d, move)

    lips = "M-12.4 -.4Q-10 -1 -8.4 -2.1L-6.6 -1.5L-4.6 -2.2Q-2 -1 1.4 -.4C-2 4.8 -10 5 -12.4 -.4Z"
    return (
        fill(fit(lips), skin.lips)
        + line(fit("M-13.2 -.7Q-10 .4 -8.4 .2Q-6.6 .8 -4.6 .2Q-1 .4 2.4 -.7"), "#4e1418", 0.75)
        + fill(fit(oval(-6, 2, 2, 0.5)), PAPER, 0.4)
        + line(fit("M2 -1.6Q3.2 -.6 3.2 1.4"), skin.edge, 0.45)
    )


def grin(skin: Complexion, lips: float = 1, opening: float = 1) -> str:
    """An open smile that shows the upper teeth."""

    def fit(d: str) -> str:
        return warp(d, lambda x, y: (x, 19.6 + y * opening))

    mouth = fit("M-14 0Q-6 2.6 4.6 -.8C2 9.4 -11 10 -14 0Z")
    return (
        line(mouth, skin.lips, 1.2 + lips)
        + fill(mouth, "#4e1418")
        + fill(fit("M-9.4 6Q-5 3.8 -.6 5.6Q-5 8.4 -9.4 6Z"), "#d9645e")
        + fill(fit("M-13.2 .5Q-6 2.9 3.8 -.2L2.4 2.6Q-5 5.8 -12 3.2Z"), PAPER)
        + line("M4.6 16.6Q6.8 17.4 7 19.8", skin.edge, 0.55)
    )


def laugh_lines(skin: Complexion) -> str:
    folds = "M.6 13Q5 15 6.4 20.6M-13 14Q-15.6 16 -16 19.6"
    corners = "M13.4 .6L16.4 -.4M13.2 2.2L16 3.4M1.6 4.6Q6 6.4 10.6 4.2M-18 4.2Q-15 5.8 -12 4.6"
    return line(folds + corners, skin.edge, 0.38)


def spectacles(colour: str, rx: float, ry: float, weight: float) -> str:
    lenses = oval(5.6, 0.8, rx, ry) + oval(-15.8, 0.8, rx * 0.84, ry)
    bridge = f"M{5.6 - rx:g} -.4Q-5.6 -3 {-15.8 + rx * 0.84:g} -.4M{5.6 + rx:g} -.6L23 -2.4"
    return (
        fill(lenses, PAPER, 0.2)
        + line(lenses + bridge, INK, weight + 0.7)
        + line(lenses + bridge, colour, weight)
    )
