"""Writes all the art into resources/."""

from pathlib import Path

from .cards import decks
from .characters import portraits
from .icons import icons
from .people import people
from .raster import rasterise
from .title import title

RESOURCES = Path(__file__).resolve().parents[2] / "resources"


def main() -> None:
    others = {
        "icons": icons(),
        "art": {"title": title()},
        "portraits": portraits(),
        "people": people(),
    }
    for folder, files in (decks() | others).items():
        (RESOURCES / folder).mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (RESOURCES / folder / f"{name}.svg").write_text(text, encoding="utf-8", newline="\n")
    icon = RESOURCES / "icons" / "cardtable.svg"
    rasterise(icon, icon.with_suffix(".png"), 256)


if __name__ == "__main__":
    main()
