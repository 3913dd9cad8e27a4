"""Wine 10, from a Debian tree of its own: older ones cannot show a Qt 6 window. Needs root."""

import os
import shutil
import struct
import subprocess
from pathlib import Path, PureWindowsPath
from subprocess import DEVNULL

from platformdirs import user_cache_path

from tools.package.about import ROOT
from tools.package.steps import BUILD, emptied, run

# Every checkout shares these downloads.
TOOLS = user_cache_path("cardtable-wine")
TREE = TOOLS / "tree"
PYTHON = TOOLS / "python"
_PACKAGES = "wine wine64 fonts-wine fonts-liberation fonts-open-sans fonts-dejavu-core"
_SHORTCUT = "Card Table.lnk"
_CLASSES = r"Software\Classes"
# This LOGFONT stands in for Windows' nine-point Segoe UI. Wine's own font has far lower lines.
_FONT = struct.pack("<5i8x64s", -12, 0, 0, 0, 400, "Open Sans".encode("utf-16-le"))
# The mounts are private, and end with the command, so removing the tree can never reach them.
_ENTER = """
tree=$1 python=$2 project=$3; shift 3
mkdir -p "$python" "$tree$python" "$tree$project"
mount -t proc proc "$tree/proc"
mount --rbind /dev "$tree/dev"
mount --bind "$python" "$tree$python"
mount --bind "$project" "$tree$project"
exec chroot "$tree" env -i -C "$project" PATH=/usr/sbin:/usr/bin LC_ALL=C.UTF-8 HOME=/root "$@"
"""


def _in_tree(*command: str | Path) -> list[str | Path]:
    return ["unshare", "--mount", "sh", "-ec", _ENTER, "sh", TREE, PYTHON, ROOT, *command]


def install_wine() -> None:
    """The tree is kept between runs, and made again if it was left unfinished."""
    stamp = TREE / "packages.txt"
    if stamp.exists() and stamp.read_text() == _PACKAGES:
        return
    if not stamp.exists():
        run("debootstrap", "--variant=minbase", "trixie", emptied(TREE))
    apt = ("DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "--no-install-recommends")
    run(*_in_tree(*apt, "update"))
    run(*_in_tree(*apt, "install", *_PACKAGES.split()))
    stamp.write_text(_PACKAGES)


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


class Prefix:
    """A fresh Windows with one user. Leaving the `with` block ends all that runs in it."""

    file_dialog_suffix = ""

    def __init__(self, name: str, display: str, version: str = "win10", percent: int = 100) -> None:
        self._folder = BUILD / "wine" / name
        self._version, self._percent = version, percent
        self.drive = self._folder / "drive_c"
        self.user = self.drive / "users/player"
        self.data = self.user / "AppData/Local/cardtable"
        self.documents = self.user / "Documents"
        self.program_folder = self.user / "AppData/Local/Programs/Card Table"
        self.program = self.program_folder / "cardtable.exe"
        self._variables = {
            "DISPLAY": display,
            "USER": self.user.name,
            "WINEPREFIX": str(self._folder),
            "WINEDEBUG": "-all",
            "XDG_RUNTIME_DIR": "/run",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
        }

    def __enter__(self) -> "Prefix":
        emptied(self._folder)
        try:
            self._set_up()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        subprocess.call(self._command("wineserver", "--kill"))

    def _set_up(self) -> None:
        self.run("wineboot", "--init")
        # Wine links Desktop and the like to folders outside the prefix.
        for link in filter(Path.is_symlink, list(self.user.iterdir())):
            link.unlink()
            link.mkdir()
        self.run("winecfg", "-v", self._version)
        desktop = r"HKCU\Control Panel\Desktop"
        self._set(desktop, "LogPixels", "DWORD", str(96 * self._percent // 100))
        for use in ("Caption", "Icon", "Menu", "Message", "SmCaption", "Status"):
            self._set(rf"{desktop}\WindowMetrics", f"{use}Font", "BINARY", _FONT.hex())
        self._set(r"HKCU\Software\Wine\Fonts\Replacements", "Segoe UI Symbol", "SZ", "DejaVu Sans")
        self.wait()

    def _set(self, key: str, name: str, kind: str, value: str) -> None:
        command = ("wine", "reg", "add", key, "/v", name, "/t", f"REG_{kind}", "/d", value, "/f")
        subprocess.run(self._command(*command), stdin=DEVNULL, stdout=DEVNULL, check=True)

    def _command(self, *command: str | Path) -> list[str | Path]:
        return _in_tree(*(f"{name}={value}" for name, value in self._variables.items()), *command)

    def python(self) -> list[str | Path]:
        """Only this command has Python on its path, so a package cannot lean on it."""
        path = f"WINEPATH={_windows_path(PYTHON)};{_windows_path(PYTHON / 'Library/bin')}"
        return self._command(path, "wine", PYTHON / "python.exe")

    def run(self, *command: str | Path) -> None:
        run(*self._command("wine", *command))

    def start(self, *command: str | Path, output: int = DEVNULL) -> subprocess.Popen[bytes]:
        """Its errors are dropped: Wine complains at length that there is no sound card."""
        return subprocess.Popen(
            self._command("wine", *command), stdin=DEVNULL, stdout=output, stderr=DEVNULL
        )

    def start_program(self, *arguments: str, output: int = DEVNULL) -> subprocess.Popen[bytes]:
        return self.start(self.program, *arguments, output=output)

    def open_file(self, file: Path) -> None:
        # Windows reads the user's kinds of file as well as the machine's, and Wine does not.
        self.run("reg", "copy", rf"HKCU\{_CLASSES}", rf"HKLM\{_CLASSES}", "/s", "/f")
        self._open(file)

    def _open(self, file: Path) -> None:
        self.start("start", str(PureWindowsPath("C:/", file.relative_to(self.drive))))

    def open_shortcut(self) -> None:
        self._open(self.shortcuts("Desktop")[0])

    def download(self, file: Path) -> Path:
        """Wine sees no file outside the project, so this copies one in."""
        return Path(shutil.copy(file, self.user / "Downloads"))

    def wait(self) -> None:
        """Until every program has ended."""
        run(*self._command("timeout", "300", "wineserver", "--wait"))

    def shortcuts(self, place: str = "") -> list[Path]:
        """The uninstaller may be removing folders meanwhile, which `os.walk` alone allows."""
        found = (Path(folder, _SHORTCUT) for folder, _, _ in os.walk(self.user))
        return [each for each in found if each.exists() and (place in each.parts or not place)]

    def registry(self, key: str) -> str:
        query = self._command("wine", "reg", "query", key, "/s")
        found = subprocess.run(query, capture_output=True, text=True, errors="replace")
        return "" if found.returncode else found.stdout
