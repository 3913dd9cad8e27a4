"""Faces for the figures. All look left, with the eyes on y = 0 and the chin near y = 33."""

from .geometry import oval, place, warp
from .palette import BLUSH, INK, PAPER, SKIN, SKIN_LINE, SKIN_SHADE
from .svg import fill, line, shape

_BROW = "M23 -8C23 -20 16 -28 2 -28C-8 -28 -16 -27 -19 -22C-21.5 -15 -22 -8 -20.8 -1"
_LADY = (
    _BROW + "C-22.4 5 -21.6 11 -19 17C-16 24 -12 31.5 -6 32.4C2 33 13 26 18 17C21 11 23 0 23 -8Z"
)
_YOUTH = _BROW + "C-22.6 5 -21.6 11 -20 17C-18 24 -15 33 -8 34C1 35 14 28 19 19C22 12 23 0 23 -8Z"
# A bearded face stops at the beard, which is drawn beneath it.
_ELDER = _BROW + "C-22.8 4 -22.4 9 -20 14L-12 25Q-6 31 1 25L9 17C15 15 18 9 19 2L23 0Z"
_WRINKLES = "M1 4.6Q6 6.8 11 4M-18 4.4Q-15 6 -11.6 4.6M-6.6 -10L-6.4 -6.6M0 11Q3 13 4.4 16"
_PROFILE = (
    "M18 -26H-14C-18 -20 -20 -12 -20 -6C-20 -4 -19 -2 -19.6 0C-21 4 -24.5 8.5 -25.8 11.4"
    "C-26.4 14 -23 14.6 -20.6 15.2C-20.4 17 -21.2 18.4 -21.6 19.6L-20 21.6"
    "L-20.8 23.6C-20 25.2 -18.4 25.6 -18.6 27.2C"
)
EAR_LOBE = "M0 -1C3 -7 9 -4 7.4 3C6.6 7 4 12 0 10.6"
EAR_WHORL = "M2 0C4 -3.4 6.6 -1 5 3.4M2 2Q4 4.4 1.8 7"
_PROFILE_CHIN = "-20 32 -17 34.6 -12 34C-2 32.6 10 27 16 16Z"
_PROFILE_BEARD = "-14 28 -10 24 -8 19C0 18 6 12 8 2L18 0Z"


def _eye(x: float, width: float, iris: str, *, lashes: bool) -> str:
    """One eye. A negative width puts its outer corner on the left."""

    def fit(d: str) -> str:
        return warp(d, lambda u, v: (x + u * width / 12, v))

    lid = "M-6 1.2C-4 -4.2 3 -4.6 " + ("6 -1Q7.4 -.8 8.6 -2Q8 .4 5.8 .6" if lashes else "7 .2L6 .6")
    gaze = x - 0.3
    return (
        fill(fit("M-7 0C-5 -7 4 -7 7.5 -1L0 0Z"), SKIN_SHADE, 0.7)
        + fill(fit("M-6 1C-4 -3.4 3 -3.8 6 .2C3 3.4 -2 3.4 -6 1Z"), PAPER)
        + fill(oval(gaze, -0.1, min(2.8, abs(width) * 0.29), 2.8), iris)
        + fill(oval(gaze, -0.1, 1.45), INK)
        + fill(fit(lid + "C3 -2.8 -3 -2.8 -6 1.2Z"), INK)
        + line(fit("M-5 1.6C-2 3.3 3 3.3 6 .4M-4.6 -3Q0 -6.4 5.4 -3.2"), SKIN_LINE, 0.4)
        + fill(oval(gaze + 1, -0.8, 0.65), PAPER)
    )


def _mouth(colour: str, fullness: float) -> str:
    def fit(d: str) -> str:
        # The last term lifts the corners into a smile.
        return warp(d, lambda x, y: (x, 21.5 + y * fullness - (x + 6) ** 2 / 75))

    lips = "M-12.4 -.6Q-10 -1 -8.4 -2.1L-6.6 -1.5L-4.6 -2.2Q-2 -1 1.4 -.8C-2 4.8 -10 5 -12.4 -.6Z"
    return (
        fill(fit(lips), colour)
        + line(fit("M-12.8 -.9Q-10 .4 -8.4 .2Q-6.6 1 -4.6 .2Q-1 .4 2 -1.1"), "#5e1a1e", 0.7)
        + line(fit("M-7.8 2Q-6 2.4 -4.4 1.9"), "#f6b5a8", 0.7)
    )


_GRIN = (
    shape("M-13 19.6Q-6 22.4 4 18.6C1 27 -10 27.6 -13 19.6Z", PAPER, 1.1, "#c2554c")
    + fill("M-11.4 22.6Q-5 25.6 2 21.8C-2 27.8 -8 27.8 -11.4 22.6Z", "#c2554c")
    + line("M3.4 16.8Q5.4 17.4 5.8 19.4", SKIN_LINE, 0.6)
)


def ear(x: float) -> str:
    lobe = shape(place(EAR_LOBE, x, 1), SKIN, 0.8, SKIN_LINE)
    return lobe + line(place(EAR_WHORL, x, 1), SKIN_LINE, 0.5)


def neck() -> str:
    return shape(
        "M-10 24C-9 30 -9 34 -12 42L2 48L20 40C16 32 16 24 18 8Z", SKIN, 0.8, SKIN_LINE
    ) + fill("M-9 30L17 12L16 26Q6 38 -9 37Z", SKIN_SHADE)


def three_quarter(rank: str, iris: str, brow: str, *, grin: bool = False) -> str:
    lady = rank == "Q"
    outline = {"J": _YOUTH, "Q": _LADY, "K": _ELDER}[rank]
    weight = {"J": 2.6, "Q": 1.7, "K": 4.2}[rank]
    brows = (
        f"M-2 -6.4Q6 -10.4 13.6 -5.4Q7 {-10.4 - weight} -2 {-6.4 - weight * 0.55}Z"
        f"M-9.6 -6.2Q-15 -9.6 -20 -6.2Q-16 {-9.6 - weight} -9.8 {-6.2 - weight * 0.55}Z"
    )
    nose = (
        "M-8.4 -3C-7.6 3 -9.6 7.6 -11.2 11.4C-12 14 -9 15.2 -6.8 15.2M-5.2 14.4Q-3.4 13.4 -2 14.4"
    )
    if lady:
        nose = warp(nose, lambda x, y: (-6 + (x + 6) * 0.85, y * 0.95))
    cheek = "" if rank == "K" else "C14 14 10 24 -1 31.5C7 29.6 14 24 18 17"
    return (
        shape(outline, SKIN, 0.9, SKIN_LINE)
        + fill(
            f"M-20 -18H22L18 4L15 2Q15 -8 12 -13Q-4 -17 -20.6 -12ZM15 2{cheek}L20 3Z",
            SKIN_SHADE,
            0.55,
        )
        + fill(oval(7, 11, 9.5, 7.5) + oval(-16.6, 10.5, 5, 6), BLUSH)
        + fill("M-8.4 -3C-8 4 -12 11 -11 14Q-7 18.4 -2.4 15L-9 14.4Q-15 13 -12 7Z", SKIN_SHADE, 0.7)
        + _eye(5.4, 12, iris, lashes=lady)
        + _eye(-14.6, -9, iris, lashes=lady)
        + fill(brows, brow)
        + (line(_WRINKLES, SKIN_LINE, 0.35) if rank == "K" else "")
        + line(nose, SKIN_LINE, 0.75)
        + (_mouth("#c9293a", 1) if lady else _GRIN if grin else _mouth("#d4766a", 0.7))
    )


def profile(rank: str, iris: str, brow: str) -> str:
    return (
        shape(_PROFILE + (_PROFILE_BEARD if rank == "K" else _PROFILE_CHIN), SKIN, 0.9, SKIN_LINE)
        + fill(oval(-5, 11, 9.5, 7.5), BLUSH)
        + fill("M-16 -20H12V0H5Q4 -9 0 -13Q-10 -15 -18.6 -13Z", SKIN_SHADE, 0.55)
        + fill("M-14.4 -2.2Q-9 -2.8 -4.6 .6Q-9 3.4 -13.8 2.6Z", PAPER)
        + fill(oval(-12.4, 0.1, 2.1, 2.7), iris)
        + fill(oval(-13, 0, 1.1, 1.6), INK)
        + fill("M-15.8 -2.6Q-9 -4.8 -3.6 1Q-9 -2.4 -15 -1.6Z", INK)
        + line("M-13.8 2.8Q-9 3.4 -4.8 .8M-13.6 -4.4Q-9 -5.4 -5 -2.4", SKIN_LINE, 0.4)
        + fill("M-18 -6.4Q-9 -9.6 -1.6 -4.4Q-8 -12.6 -17.8 -8.4Z", brow)
        + fill("M-21.4 19.4L-14.6 21.2Q-17 24.4 -20.4 24L-19.8 21.6Z", "#d4766a")
        + line(
            "M-21.6 13Q-19 12 -17.6 13.4Q-15.4 12.4 -17 9.8M-20 21.6Q-16 22 -13.4 20.4",
            SKIN_LINE,
            0.7,
        )
    )
