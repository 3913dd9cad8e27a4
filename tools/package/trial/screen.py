"""A virtual screen with a window manager, a keyboard and a mouse."""

import os
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import TypeVar

from PIL import Image, ImageChops
from PySide6.QtCore import QPoint, QRect

from tools.package.steps import BUILD, emptied, need

Found = TypeVar("Found")
PICTURES = BUILD / "screenshots"
PATIENCE_S = 60
SCREEN_TOOLS = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "xwininfo": "x11-utils"}
_CARET_WIDTH = 4
# A default button throbs for ever, so a change of only a few shades does not count.
_IS_VISIBLE = [255 * (shades > 20) for shades in range(256)] * 3


def expect(condition: object, claim: str) -> None:
    if not condition:
        sys.exit(f"It is not so that {claim}.")
    print(f"Seen: {claim}.", flush=True)


def wait_for(find: Callable[[], Found | None], what: str) -> Found:
    end = time.monotonic() + PATIENCE_S
    while not (found := find()):
        if time.monotonic() > end:
            sys.exit(f"Waited in vain for {what}.")
        time.sleep(0.1)
    return found


def _decoded(dump: bytes) -> Image.Image:
    """Pillow does not read X's format: a header, a colour map, and then the pixels."""
    header, width, height, line, colours = struct.unpack_from(">I12xII24xI24xI", dump)
    return Image.frombytes(
        "RGB", (width, height), dump[header + 12 * colours :], "raw", "BGRX", line
    )


def _width_of_change(before: Image.Image, after: Image.Image) -> int:
    box = ImageChops.difference(before, after).point(_IS_VISIBLE).getbbox()
    return box[2] - box[0] if box else 0


class Screen:
    def __init__(self, display: str, frame: Path, pictures: Path) -> None:
        self.display = display
        self._frame, self._pictures = frame, pictures
        self._taken: list[str] = []

    def _xdotool(self, *arguments: object) -> str:
        """Empty if the window asked about has gone."""
        variables = {**os.environ, "DISPLAY": self.display, "LC_ALL": "C.UTF-8"}
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=variables, capture_output=True).stdout.decode().strip()

    def press(self, *keys: str) -> None:
        self._xdotool("key", "--delay", 60, *keys)

    def type(self, text: str) -> None:
        self._xdotool("type", "--delay", 25, text)

    def click(self, point: QPoint, button: int = 1) -> None:
        self._xdotool("mousemove", point.x(), point.y(), "sleep", 0.05, "click", button)

    def title(self) -> str:
        """That of the window in front."""
        return self._xdotool("getactivewindow", "getwindowname")

    def wait_for_window(self, title: str, *, start: bool = False) -> None:
        """With `start`, the title need only begin so."""
        matches = str.startswith if start else str.__eq__
        wait_for(lambda: matches(self.title().strip(), title), f"the window “{title}”")
        self.settle(1)

    def front(self) -> str:
        """The number of the window in front."""
        return self._xdotool("getactivewindow")

    def bring_forward(self, window: str) -> None:
        self._xdotool("windowactivate", window)

    def area(self) -> QRect:
        """The window in front, without its frame."""
        # xdotool's own geometry counts the frame twice.
        command = ["xwininfo", "-display", self.display, "-id", self.front()]
        lines = subprocess.check_output(command, text=True).splitlines()
        facts = dict(line.strip().partition(":")[::2] for line in lines)
        names = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        left, top, width, height = (int(facts[name]) for name in names)
        return QRect(left, top, width, height)

    def look(self, area: QRect | None = None) -> Image.Image:
        """From the server's own file, because xwd shows Wine's dialogs black."""
        whole = _decoded(self._frame.read_bytes())
        if area is None:
            return whole
        return whole.crop((area.x(), area.y(), area.right() + 1, area.bottom() + 1))

    def settle(self, seconds: float = 0.4) -> None:
        """Wait until nothing but a caret has changed for that long."""
        last, since = self._frame.read_bytes(), time.monotonic()

        def is_still() -> bool:
            nonlocal last, since
            now = self._frame.read_bytes()
            if now != last and _width_of_change(_decoded(last), _decoded(now)) > _CARET_WIDTH:
                since = time.monotonic()
            last = now
            return time.monotonic() - since >= seconds

        wait_for(is_still, "the screen to be still")

    def photograph(self, name: str) -> None:
        self._taken.append(name)
        self.look().save(self._pictures / f"{len(self._taken):03}-{name}.png", compress_level=2)

    @contextmanager
    def photographing_failure(self) -> Iterator[None]:
        """Enter this after whatever closes the windows at its end."""
        try:
            yield
        except BaseException:
            self.photograph("FAILED")
            raise

    def has_photograph(self, name: str) -> bool:
        return name in self._taken

    def photograph_once(self, name: str) -> None:
        if not self.has_photograph(name):
            self.settle()
            self.photograph(name)


@contextmanager
def open_screen(width: int, height: int, pictures: Path) -> Iterator[Screen]:
    need(**SCREEN_TOOLS)
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        size = ("-screen", "0", f"{width}x{height}x24")
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", "-fbdir", folder, *size]
        server = stack.enter_context(
            subprocess.Popen(command, stdout=PIPE, stderr=DEVNULL, text=True)
        )
        stack.callback(server.terminate)
        assert server.stdout
        display = f":{server.stdout.readline().strip()}"
        variables = {**os.environ, "DISPLAY": display}
        manager = subprocess.Popen(["openbox"], env=variables, stdout=DEVNULL, stderr=DEVNULL)
        stack.enter_context(manager)
        stack.callback(manager.terminate)
        yield Screen(display, Path(folder, "Xvfb_screen0"), pictures)


@contextmanager
def trial_screen(name: str, width: int = 1366, height: int = 768) -> Iterator[Screen]:
    """Its photographs go to a folder of that name."""
    with open_screen(width, height, emptied(PICTURES / name)) as screen:
        yield screen
