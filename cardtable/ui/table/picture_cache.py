"""The pictures that were last on the screen, kept on disk so that a launch need not draw them."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from weakref import WeakValueDictionary
from zlib import crc32

from PySide6.QtGui import QImage, QPixmap, QPixmapCache

from cardtable.ui.table.paint import pixels

# A file is the bare pixels and their checksum, since unpacking a PNG takes half as long as drawing.
_SUFFIX, _FORMAT = ".argb", QImage.Format.Format_ARGB32_Premultiplied


def _checksum(image: QImage) -> bytes:
    return crc32(image.constBits()).to_bytes(4)


class PictureCache:
    """A picture's key is its file's name. Any file may be lost, and is then just drawn again."""

    def __init__(self) -> None:
        self.folder: Path | None = None
        self.in_use: set[str] = set()
        self._held = WeakValueDictionary[str, QPixmap]()

    def key(self, name: str, width: float, height: float, ratio: float) -> str:
        """The picture counts as in use. `name` must change with whatever it shows."""
        across, down = pixels(width, height, ratio)
        key = f"{name} {ratio} {across} {down}{_SUFFIX}"
        self.in_use.add(key)
        return key

    def fetch(self, key: str, ratio: float, draw: Callable[[], QPixmap]) -> QPixmap:
        """To be kept, it must still be held, either by the caller or in Qt's own cache."""
        self._held[key] = pixmap = self._load(key) or draw()
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def _load(self, key: str) -> QPixmap | None:
        if self.folder is None:
            return None
        across, down = map(int, key.removesuffix(_SUFFIX).split()[-2:])
        with suppress(OSError):
            with (self.folder / key).open("rb") as file:
                image = QImage(across, down, _FORMAT)
                file.readinto(image.bits())
                if file.read(5) == _checksum(image):
                    return QPixmap.fromImage(image)
            (self.folder / key).unlink()  # so that a spoilt one is written again
        return None

    def keep(self) -> None:
        """Those in use take the place of any others."""
        if self.folder is None:
            return
        with suppress(OSError):
            self.folder.mkdir(exist_ok=True)
            kept = {path.name for path in self.folder.glob(f"*{_SUFFIX}")}
            for key in kept - self.in_use:
                (self.folder / key).unlink()
            for key in self.in_use - kept:
                pixmap = self._held.get(key, QPixmap())
                if pixmap or QPixmapCache.find(key, pixmap):
                    image = pixmap.toImage().convertToFormat(_FORMAT)
                    (self.folder / key).write_bytes(bytes(image.constBits()) + _checksum(image))


PICTURES = PictureCache()
