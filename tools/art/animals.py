"""Draws the animals that people choose from. x runs from -50 to 50, and y from 0 to 120."""

from .geometry import oval, pair, place, ring, scallop, spaced, symmetric
from .ornament import QUATREFOIL, lozenges, powder
from .palette import BRONZE, GILT, GOLD, INK, IVORY, NAVY, PAPER, WINE
from .svg import beads, cord, fill, group, line, shape

_PINK = "#f2a0a8"
_SHOULDERS = symmetric("M0 78H14C20 90 41 88 43 120")


def _eye(x: float, y: float, radius: float, iris: str) -> str:
    return (
        beads([(x, y)], radius, iris)
        + beads([(x, y)], radius * 0.66, INK, "none")
        + beads([(x - radius * 0.3, y - radius * 0.34)], radius * 0.28, PAPER, "none")
        + beads([(x + radius * 0.3, y + radius * 0.32)], radius * 0.12, PAPER, "none")
    )


def _eyes(x: float, y: float, radius: float, iris: str = "#6b3a1c") -> str:
    return _eye(-x, y, radius, iris) + _eye(x, y, radius, iris)


def _cheeks(x: float, y: float, colour: str = "#fbc4bc") -> str:
    return fill(pair(oval(x, y, 4.6, 3)), colour)


def _nose(y: float, size: float, colour: str = INK) -> str:
    nose = symmetric("M0 -3C7 -3.4 6 1.6 0 4")
    shine = place(oval(-1, -1.4, 1.9, 0.7), 0, y, size)
    return shape(place(nose, 0, y, size), colour, 0.7) + fill(shine, PAPER, 0.6)


def _smile(y: float, size: float) -> str:
    return line(place("M0 -3V0" + pair("M0 0C1.6 4 7 4 9 -.4"), 0, y, size), INK, 1.1)


def _bust(colour: str, pattern: str = "") -> str:
    shade = "M43 120C42 106 38 99 32 95Q36 106 35 120Z"
    return fill(_SHOULDERS, colour) + pattern + fill(shade, INK, 0.16) + line(_SHOULDERS)


def _bow(y: float, colour: str, spots: str) -> str:
    wings = pair("M0 0L14 -7Q18 0 14 8Z")
    dots = [(side * x, v) for x, v in ((12.6, -3), (12.6, 3.8), (7.6, 0.4)) for side in (-1, 1)]
    knot = shape(oval(0, 0.2, 3.2, 3.8), colour)
    return group(shape(wings, colour) + beads(dots, 1.2, spots, "none") + knot, 0, y)


def _leaves(colour: str, *spots: tuple[float, float, float]) -> str:
    blade = symmetric("M0 0C6 -4 5 -11 0 -16")
    return "".join(
        shape(place(blade, x, y, 1, turn), colour, 0.7)
        + line(place("M0 0V-11", x, y, 1, turn), INK, 0.4)
        for x, y, turn in spots
    )


def _blossom(x: float, y: float, scale: float, colour: str) -> str:
    petals = shape(ring("M0 0C-8 -10 8 -10 0 0Z", 6), colour, 0.6)
    return group(petals + beads([(0, 0)], 2.2, GOLD), x, y, scale)


def fox() -> str:
    coat, dark = "#ee7a26", "#c4531a"
    head = symmetric("M0 31C16 31 28 38 31 51Q34 59 42 63L36 65L39 70C26 74 14 82 7 87Q4 89 0 89")
    mask = symmetric("M0 75H5C6 65 17 57 31 61L42 63L36 65L39 70C26 74 14 82 7 87Q4 89 0 89")
    ear = "M8 34Q18 15 35 8Q41 29 30 50Z"
    return (
        _bust(NAVY, fill(lozenges(_SHOULDERS, 9, 0.6), "#33559a"))
        + shape(symmetric("M0 76H20Q22 100 0 120"), IVORY)
        + line("M-7 96L-4 101L0 97L4 101L7 96", "#d4bc8c")
        + shape(pair("M20 84L29 93L24 101L27 104L9 120H0Q18 104 20 84Z"), GOLD)
        + fill(pair(ear), coat)
        + fill(pair("M21.4 17Q28 11 35 8Q37.4 16 37 25Q30 18 21.4 17Z"), "#3a2426")
        + fill(pair("M16 36Q22 25 31 20Q34 32 28 45L26 38L23 40L22 35Z"), IVORY)
        + line(pair(ear))
        + fill(head, coat)
        + fill(symmetric("M0 31Q7 31 11 32Q2 46 0 68"), "#f79a48")
        + fill(mask, PAPER)
        + line(head)
        + _cheeks(23, 66.6)
        + _eyes(14.6, 54.4, 5)
        + line(pair("M11.6 45Q15.6 42.6 19.6 45.6"), dark, 1.6)
        + line(pair("M0 77V80.6Q8 83 12.4 74.6"), INK, 1.1)
        + _nose(74, 1.15)
    )


def owl() -> str:
    coat, dark, buff = "#b97a40", "#7c4a26", "#f3d9a6"
    head = symmetric("M0 24Q12 24 19 26Q28 23 35 13Q37 26 32 35C42 54 30 72 0 72")
    disc = symmetric("M0 42C6 28 32 29 32 49C32 64 14 70 0 62")
    rows = [(-15, 15, 78, 4), (-15, 15, 86, 4), (-11, 11, 94, 3)]
    breast = "".join(scallop(f"M{b} {y}H{a}", count, 5) for a, b, y, count in rows)
    return (
        shape("M-9 100H9L" + scallop("M13 115Q0 119 -13 115", 4, 2.6)[1:] + "Z", coat)
        + line("M0 108V117" + pair("M5 108L6.6 116.4"), dark, 0.7)
        + shape(symmetric("M0 56H27C38 84 24 106 0 106"), buff)
        + line(breast, coat, 1.4)
        + shape(pair("M28 58C43 70 39 94 26 105C18 92 16 72 28 58Z"), dark)
        + line(pair("M23 77Q26 82 29 77Q32 82 35 77M24 86Q29 93 34 86M28 92L27 99"), buff, 0.8)
        + shape("M-50 107Q-10 101 50 105V112Q-10 108 -50 115Z", "#6b4630")
        + _leaves("#5fa860", (-38, 108, -22), (39, 107, 28), (32, 109, 128))
        + cord(pair("M6 103V108M10 102.6V108.6M14 102.6V107.6"), GOLD, 2.4)
        + shape(head, coat)
        + fill(symmetric("M0 27Q10 27 15 28Q5 31 0 39"), dark)
        + line(pair("M25 28Q30 25 33 20"), buff)
        + shape(disc, IVORY, 0.8, dark)
        + fill(pair(oval(15.4, 48.6, 12.6)), buff)
        + _eyes(15, 48.6, 9.4, "#f6ab1e")
        + shape(symmetric("M0 52C7 53 4 61 0 66"), "#ee8a24")
    )


def cat() -> str:
    coat, dark = "#8c90a4", "#54566e"
    head = symmetric("M0 30C20 30 32 40 34 56L39 63L35 64L37 70L32 70C26 82 12 85 0 85")
    stripes = "M5 30.4L7.6 43L11 31.4ZM33 51L24 55L34 56ZM35 62L26 63L34 66Z"
    return (
        cord("M30 114C50 112 36 98 41 88Q42 85 44 85", dark, 6.4)
        + shape(symmetric("M0 76H19C26 90 33 100 33 120"), coat)
        + fill(pair("M27 96L18 101L29 101ZM31 106L20 110L32.4 111Z"), dark)
        + fill(symmetric("M0 80H15C19 98 12 112 7 120"), PAPER)
        + cord("M-21 83Q0 98 21 83", "#14939a", 5)
        + beads([(0, 98)], 5.6, GILT)
        + line("M-5 97H5M0 100V103.4", INK, 0.7)
        + shape(pair("M8 33Q18 18 32 13Q38 30 32 50Z"), coat)
        + fill(pair("M16 33Q22 24 29.6 20Q32.6 30 30 42Z"), "#f8c0c4")
        + fill(head, coat)
        + fill(pair(stripes) + "M-2.6 30L0 46L2.6 30Z", dark)
        + fill(symmetric("M0 51C4 54 3 62 11 66C20 69 22 76 19 81Q10 85 0 85"), PAPER)
        + line(head)
        + _eyes(15, 56, 6.8, "#b4d84c")
        + line(pair("M8.2 55C9.6 47.4 19 47.6 21.6 53.4L23.6 53"), INK, 1.3)
        + _smile(73, 0.9)
        + _nose(67.6, 0.8, "#ee8496")
        + line(pair("M14 71Q30 66 45 68M14 74Q30 72 44 76M14 77Q27 77 36 81"), INK, 0.5)
    )


def dog() -> str:
    coat, dark = "#dc9a4c", "#7c4422"
    head = symmetric("M0 20C18 20 28 30 28 48C30 68 22 84 0 86")
    scarf = "M-22 80Q0 90 22 80L27 89Q16 106 0 116Q-16 106 -27 89Z"
    return (
        _bust(coat, fill(symmetric("M0 84H20Q24 106 17 120"), PAPER))
        + shape(scarf, "#d42c34")
        + fill(powder(scarf, oval(0, 0, 1.4), 7), PAPER)
        + fill(head, coat)
        + fill(symmetric("M0 20H3C8 34 1 46 9 56C22 62 23 76 14 82Q8 86 0 86"), PAPER)
        + line(head)
        + fill(pair(oval(14, 46.6, 7.4, 8)), "#eab468")
        + shape(pair("M16 23C32 18 44 34 45 56C46 74 32 80 28 66C24 54 28 36 16 23Z"), dark)
        + line(pair("M30 30Q39 42 39 60"), "#a4653a", 1.4)
        + _eyes(14, 47, 5.6)
        + line(pair("M10 36.6Q14 34 18 37"), dark, 1.6)
        + shape(symmetric("M0 69L12 71Q9 82 0 82"), WINE)
        + shape(symmetric("M0 75Q4 73 6 76C8 86 4 89 0 89"), "#f2808e")
        + line("M0 76V83", "#c44860", 0.7)
        + fill(pair("M0 68C3 75 12 74 15 67Z"), PAPER)
        + line("M0 64V68" + pair("M0 68C3 75 12 74 15 67"), INK, 1.1)
        + _nose(61, 1.5)
    )


def rabbit() -> str:
    shade, wool = "#e6dcd8", "#7a4cb0"
    head = symmetric("M0 43C14 43 22 52 24 64C34 78 24 94 0 94")
    ear = symmetric("M0 0H5C13 -16 11 -38 0 -45")
    lining = symmetric("M0 -3C7 -14 6 -31 0 -38")
    upright = shape(ear, PAPER) + fill(lining, _PINK)
    return (
        group(_bust(wool, fill(powder(_SHOULDERS, oval(0, 0, 1.5), 11), "#c8a8ec")), 0, 24, 0.8)
        + shape(pair("M0 96C2 110 22 108 21 93L12 88Z"), IVORY, 0.7)
        + beads([(0, 98), (0, 108), (0, 115)], 2, GILT)
        + group(upright, -9, 50, 1, -12)
        + group(upright, 9, 51, 1, 20)
        + fill(head, shade)
        + fill(symmetric("M0 43C14 43 22 52 23 64C30 78 18 90 0 90"), PAPER)
        + line(head)
        + _cheeks(18, 77)
        + _eyes(12, 67, 5)
        + line(pair("M9 59Q12 57 15 59"), "#b0a2a0", 1)
        + shape("M-3.6 83L0 80.6L3.6 83C3 89 -3 89 -3.6 83Z", "#ee8496", 0.7)
        + _smile(80.6, 0.8)
        + _nose(75.6, 0.72, "#ee8496")
        + line(pair("M17 79L38 75M17 82L37 84"), INK, 0.5)
        + _blossom(-17, 48, 1.05, "#f48cb0")
    )


def bear() -> str:
    coat, light, red = "#8e5630", "#e8c290", "#c42a34"
    head = symmetric("M0 24C20 24 31 35 33 51C40 72 24 86 0 86")
    knit = "M-39 105.8Q0 121 39 105.8"
    return (
        _bust(red)
        + fill("M-38 102Q0 117 38 102L41.4 109Q0 125 -41.4 109Z", IVORY)
        + fill("".join(place(QUATREFOIL, x, y, 0.55) for x, y, _ in spaced(knit, 8)), NAVY)
        + line(_SHOULDERS)
        + shape("M-23 79H23L25 91Q0 105 -25 91Z", red)
        + line("M0 86V98" + pair("M6 86V97.6M12 84L12.4 96M18 82L19 94"), WINE)
        + beads([(-26, 29), (26, 29)], 12, coat)
        + beads([(-26, 30), (26, 30)], 6.6, light, "none")
        + fill(head, "#744224")
        + fill(symmetric("M0 24C20 24 31 35 32 51C35 70 20 81 0 81"), coat)
        + line("M-5 29Q-3 31 -3 34M0 28.4V33M5 29Q3 31 3 34", "#744224", 1)
        + line(head)
        + fill(symmetric("M0 53C9 53 16 62 16 70C16 78 8 81 0 81"), light)
        + _cheeks(24, 63, "#c4705a")
        + fill(pair(oval(14, 50.4, 7, 7.4)), "#a87044")
        + _eyes(14, 51, 4.6)
        + line(pair("M11 43Q14.6 40.6 18 43.4"), "#4c2a16", 1.6)
        + _smile(70.6, 1)
        + _nose(62.6, 1.4)
    )


def robin() -> str:
    coat, dark = "#96683e", "#62401f"
    body = "M-12 22C4 22 11 32 14 44C20 54 28 60 30 68C26 88 10 96 -6 95C-34 93 -40 68 -33 48"
    body += "C-33 32 -25 22 -12 22Z"
    breast = "M-30 33C-22 27 -8 30 -5 42C-3 50 3 54 2 64C0 78 -20 83 -31.6 78Q-38.6 64 -33 48"
    breast += "Q-33 39 -30 33Z"
    return (
        shape("M20 62L41 42Q46 43 47 49L29 74Z", dark)
        + line("M28 63L43 46", "#c49a66", 0.7)
        + shape("M-50 111Q-10 101 50 103V108Q-10 107 -50 118Z", "#7c5234")
        + line("M-12 93L-13 105L-18 108M-13 105L-11 109M3 92L4 104L0 107M4 104L7 107", INK, 1.6)
        + _leaves("#3f8f55", (34, 104, 35), (28, 106, 130), (-35, 109, -40), (25, 104, -20))
        + _blossom(31, 103, 1, "#fbc8d2")
        + _blossom(-34, 110, 0.85, "#fbc8d2")
        + shape("M-31 37L-43 42L-31 46Z", "#4a3830")
        + fill(body, coat)
        + fill("M-33 74L0 56L27 76C20 90 8 96 -6 95Q-27 93 -33 74Z", IVORY)
        + fill("M-26 87Q4 96 26 77C20 90 8 96 -6 95Q-19 94 -26 87Z", "#dccba8")
        + fill("M-18 29C-6 29 -2 38 0 45C3 52 8 58 4 70L-10 60Z", "#c4c4c4")
        + fill(breast, "#ec5a24")
        + line(scallop("M-10 59H-28", 3, 3.4) + scallop("M-13 66H-25", 2, 3.4), "#fba060", 1)
        + line(body)
        + shape("M5 54C16 48 28 62 35 78C18 82 0 72 5 54Z", dark)
        + line("M10 61Q15 73 27 76M15 59Q20 69 29 73", "#c49a66", 0.8)
        + beads([(-18, 39)], 5, "#fba060", "none")
        + _eye(-18, 39, 4, INK)
    )


def frog() -> str:
    skin, dark, pale = "#6cbc48", "#3c8a3a", "#e4f2ac"
    head = symmetric("M0 40H7C8 22 34 22 34 42Q34 46 33 48C48 62 40 86 0 86")
    crown = symmetric("M0 15L4.4 25L11 19L8 35Q4 36 0 36")
    return (
        _bust("#5c2a78", line(pair("M22 88L25 100L20 102L23 106L12 120"), "#a47cc0"))
        + shape(symmetric("M0 80H18Q17 104 7 120"), PAPER)
        + beads([(0, 107), (0, 114)], 1.5, GOLD)
        + group(shape(crown, GILT) + line("M-8 32Q0 34 8 32", BRONZE), 0, 4)
        + beads([(0, 18), (-11, 22), (11, 22)], 1.9, PAPER)
        + fill(head, skin)
        + fill(symmetric("M0 74Q22 74 32 62L39.6 65C37 78 24 86 0 86"), pale)
        + line(head)
        + beads([(-3, 46), (3.6, 48), (1, 43)], 1.3, dark, "none")
        + beads([(-20.6, 40), (20.6, 40)], 9.6, PAPER)
        + _eyes(19.6, 40.6, 7.2, "#9a6414")
        + _cheeks(29, 58, "#f6a890")
        + fill(pair(oval(4, 57, 0.9, 1.2)), INK)
        + shape("M-28 65Q0 74 28 65Q18 80 0 80Q-18 80 -28 65Z", WINE, 1.1)
        + fill("M-10 78.4Q0 70 10 78.4Q0 80.6 -10 78.4Z", "#f2808e")
        + line(pair("M26 63Q30 63.6 30.6 67"), INK, 1)
        + _bow(93, GOLD, WINE)
    )
