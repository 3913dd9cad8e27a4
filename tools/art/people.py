"""The pictures that people choose for themselves, each on a wall of its own colour."""

from . import animals, things
from .geometry import oval, place, symmetric
from .ornament import LOZENGE, PETAL, QUATREFOIL, STAR
from .svg import group
from .wall import against_wall

_LEAF = place(PETAL, -3.5, 3.5, 1.1, 45)
_HEART = symmetric("M0 -2C2 -7 9 -2 0 4.6")
_SPOT = oval(0, 0, 3)

_PICTURES = {
    "fox": (animals.fox, "#0e9aa8", "#5cc8cc", _LEAF),
    "owl": (animals.owl, "#1e2460", "#424c9e", STAR),
    "cat": (animals.cat, "#e9799f", "#f8b3c8", _HEART),
    "dog": (animals.dog, "#2a5fc6", "#6496e8", _SPOT),
    "rabbit": (animals.rabbit, "#9cc43c", "#c6e070", QUATREFOIL),
    "bear": (animals.bear, "#f2bb2e", "#fbdf80", LOZENGE),
    "robin": (animals.robin, "#b9a6e8", "#e0d6f8", _LEAF),
    "frog": (animals.frog, "#ec7436", "#f9ab6c", _SPOT),
    "sunflower": (things.sunflower, "#4cb4ea", "#9edcf8", _SPOT),
    "sailboat": (things.sailboat, "#f8cfa4", "#fff2d6", STAR),
    "teapot": (things.teapot, "#a81c32", "#cf4650", QUATREFOIL),
    "lighthouse": (things.lighthouse, "#54205c", "#8c4288", STAR),
}


def people() -> dict[str, str]:
    return {
        name: against_wall(group(figure(), 50), *wall)
        for name, (figure, *wall) in _PICTURES.items()
    }
