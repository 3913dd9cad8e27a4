"""Draws the pictures to choose from that are not animals, in the coordinates of `animals`."""

from .geometry import pair, place, polar, polygon, ring, scallop, symmetric
from .ornament import PETAL, STAR
from .palette import CRIMSON, GILT, GOLD, INK, IVORY, NAVY, PALE_GOLD, PAPER
from .svg import beads, cord, fill, group, line, rect, repeat, shape


def _waves(y: float, count: int, colour: str, foam: str) -> str:
    crests = scallop(f"M50 {y}H-50", count, 4.4)
    # The foam is a fill, because a stroke would stick out past the picture's sides.
    sea = "V120H50Z"
    return fill(crests + sea, foam) + fill(place(crests, 0, 1.4) + sea, colour)


def sunflower() -> str:
    green = "#3f9a48"
    petal = symmetric("M0 -16C9 -22 7 -34 0 -42")
    turns = [f"rotate({30 * i})" for i in range(1, 12)]
    back = shape(place(petal, turn=15), "#ee9a1c", 0.7)
    front = shape(petal, "#fcd030", 0.7) + line("M0 -20V-32", "#e8961c", 0.8)
    # Each seed is a golden angle on from the last, as in the real flower.
    seeds = [polar(1.95 * i**0.5, 137.5 * i) for i in range(1, 72)]
    flower = (
        repeat("back", back, *turns)
        + repeat("front", front, *turns)
        + beads([(0, 0)], 19.6, "#5c3018")
        + beads(seeds[:26], 0.9, "#9a6428", "none")
        + beads(seeds[26:], 1.15, "#d09438", "none")
    )
    leaf = shape("M0 0C4 -16 24 -20 38 -12C30 2 12 8 0 0Z", green) + line(
        "M0 0Q16 -9 32 -11M11 -5L16 -12M11 -5L19 -1M20 -8.6L26 -5", "#a8dc84", 0.8
    )
    return (
        group(leaf, 1, 112)
        + group(leaf, -1, 115, flip=True)
        + shape("M-3 80Q0 100 -3 120H3Q6 100 3 80Z", green)
        + group(flower, 0, 52)
    )


def sailboat() -> str:
    main = "M3 17C22 34 34 58 37 82H3Z"
    hull = "M-39 85Q0 92 39 87Q36 100 26 105H-22Q-33 98 -39 85Z"
    gull = "M-6 0Q-3 -4 0 1Q3 -4 6 0"
    return (
        _waves(88, 7, "#5ab4d4", PAPER)
        + line(place(gull, -28, 32) + place(gull, -35, 43, 0.7), NAVY, 1)
        + fill(main, "#d8342e")
        + fill("M3 50H26.6Q29 55 30.6 60H3ZM3 67H33.4L35 73H3Z", PAPER)
        + fill("M3 17Q12 50 8 82H3Z", INK, 0.14)
        + line(main)
        + shape("M-3 24C-20 40 -32 60 -36 81Q-18 77 -4 82Q-9 54 -3 24Z", "#f6b42c")
        + line("M-8 35Q-20 56 -22 78", "#d4861c", 0.7)
        + shape("M0 7Q-8 5 -16 11Q-8 12 0 15Z", NAVY, 0.7)
        + cord("M0 7V89M0 83H38", "#b0702f", 1.6)
        + shape(hull, "#b8642c")
        + shape("M-39 85Q0 92 39 87L37.8 91Q0 96 -36.8 89.4Z", PAPER, 0.7)
        + beads([(-13, 97), (0, 97.6), (13, 97.4)], 1.9, PALE_GOLD)
        + _waves(102, 6, "#2a86bc", PAPER)
        + _waves(111, 5, "#1c5c9c", "#9ed4ec")
    )


def teapot() -> str:
    blue, shade = "#2a58b0", "#d4dcec"
    body = symmetric("M0 52H15C35 60 36 92 16 101H0")
    flower = fill(ring(place(PETAL, 0, -2, 1.05), 8), blue) + beads([(0, 0)], 2.6, GOLD)
    handle = "M24 63C46 50 50 82 24 89"
    sprig = place(PETAL, 14, 80, 0.9, 50) + place(PETAL, 14, 81, 0.8, 115)
    return (
        rect(-50, 98, 100, 22, 0, "#6c1024")
        + shape(scallop("M46 102C46 119 -46 119 -46 102", 13, 3.4) + "C-40 94 40 94 46 102Z", IVORY)
        + line("M-40 105C-30 115 30 115 40 105", GOLD, 0.8)
        + line("M-42 47C-46 39 -33 37 -37 27M-35 46C-37 40 -27 39 -29 32", IVORY, 1.8)
        + cord(handle, PAPER, 4.6)
        + line(handle, blue, 1.2)
        + shape("M-26 72C-36 72 -31 56 -39 52L-47 53C-39 62 -46 88 -24 92Z", PAPER)
        + cord("M-46.4 53L-39 52", GOLD, 1.4)
        + shape("M-15 99H15L19 105Q0 109 -19 105Z", blue)
        + fill(body, PAPER)
        + fill("M15 52C35 60 36 92 16 101H-16C18 101 34 76 15 52Z", shade)
        + fill("M-15 52H15Q20 54 23 58" + "L" + scallop("M23 58Q0 64 -23 58", 7, 4)[1:] + "Z", blue)
        + group(flower, 0, 81)
        + fill(pair(sprig), "#5c8cd8")
        + line(body)
        + shape(symmetric("M0 39Q13 40 16 51"), PAPER)
        + beads([(-8, 46.6), (0, 45), (8, 46.6)], 1.6, blue, "none")
        + cord("M-17 52H17", GOLD, 2)
        + beads([(0, 35.6)], 4.2, GILT)
    )


def lighthouse() -> str:
    def storey(top: float, bottom: float, left: float = -1) -> str:
        high, low = (10 + (y - 44) / 8 for y in (top, bottom))
        return polygon([(left * high, top), (high, top), (low, bottom), (left * low, bottom)])

    rocks = "M-38 112L-31 101L-22 99L-15 95L0 98L16 95L24 100L32 101L39 112Z"
    return (
        fill(pair("M0 32L50 14V50Z"), "#ffd870", 0.45)
        + fill(pair("M0 32L50 21V43Z"), "#ffe888", 0.92)
        + fill(place(STAR, -29, 62, 0.8) + place(STAR, 30, 70, 0.6), PALE_GOLD)
        + _waves(94, 7, "#3c58a8", "#b49cd8")
        + fill(storey(44, 100), PAPER)
        + fill(storey(54, 65) + storey(76, 87), "#dc3430")
        + fill(storey(44, 100, 0.5), INK, 0.16)
        + line(storey(44, 100))
        + shape(place(symmetric("M0 0Q4 0 4 4V11"), 0, 88.6), NAVY, 0.7)
        + shape(place(symmetric("M0 0Q2.4 0 2.4 2.4V6.4"), 0, 67.4), GOLD, 0.7)
        + shape("M-8 24H8V41H-8Z", "#ffe070")
        + fill(place(STAR, 0, 31, 1.4), PAPER)
        + shape(symmetric("M0 13Q9 15 12 24"), CRIMSON)
        + beads([(0, 11.6)], 2, GOLD)
        + line("M-14 36H14M0 36V42" + pair("M14 36V42M7 36V42"), INK, 0.9)
        + shape("M-15 41H15L11 46H-11Z", CRIMSON)
        + shape(rocks, "#77708a")
        + fill("M-31 101L-22 99L-15 95L-12 102L-24 104ZM2 99L16 95L24 100L12 104Z", "#a49cb4")
        + _waves(108, 5, "#22387c", PAPER)
    )
