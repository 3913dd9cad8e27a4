"""A minimal Debian with no Python, and one ordinary user. Needs root."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

from tools.package.about import APP_ID
from tools.package.steps import run

_HOME = "/home/Joueur âgé"
# The mounts are private, and end with the command.
_ENTER = 'mount -t proc proc "$0/proc" && exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin "$@"'


class Debian:
    """A command is run as root, and `as_player` or `start` runs it as the user."""

    # Qt's own file dialog has the program's name in its title.
    file_dialog_suffix = " — Card Table"

    def __init__(self, tree: Path, display: str) -> None:
        self.tree, self._display = tree, display
        self.user = tree / _HOME[1:]
        self.data = self.user / ".local/share/cardtable"
        self.documents = self.user / "Documents"
        self.program_folder = tree / "usr/lib/cardtable"
        self._started: list[subprocess.Popen[bytes]] = []

    def _command(self, *command: str) -> list[str | Path]:
        variables = ("LANG=C.UTF-8", "DEBIAN_FRONTEND=noninteractive")
        return ["unshare", "--mount", "sh", "-c", _ENTER, self.tree, *variables, *command]

    def _players(self, *command: str) -> list[str | Path]:
        screen = (f"DISPLAY={self._display}", "QT_QPA_PLATFORM=xcb")
        return self._command("runuser", "-u", "player", "--", "env", *screen, *command)

    def run(self, *command: str) -> None:
        run(*self._command(*command))

    def apt(self, *arguments: str) -> None:
        command = ("apt-get", "-qq", "-y", "--no-install-recommends", *arguments)
        self.run("sh", "-c", f"{shlex.join(command)} >/dev/null")

    def install(self, package: Path) -> None:
        shutil.copy(package, self.tree / "tmp")
        self.apt("install", "--reinstall", f"/tmp/{package.name}")

    def hand_to_player(self) -> None:
        """Make the user the owner of what has been put in their folder."""
        self.run("chown", "--recursive", "player:", _HOME)

    def as_player(self, *command: str) -> None:
        run(*self._players(*command))

    def start(self, *command: str, output: int = DEVNULL) -> subprocess.Popen[bytes]:
        self._started.append(subprocess.Popen(self._players(*command), stdout=output))
        return self._started[-1]

    def start_program(self, *arguments: str, output: int = DEVNULL) -> subprocess.Popen[bytes]:
        return self.start("cardtable", *arguments, output=output)

    def open_shortcut(self) -> None:
        self.start("gio", "launch", f"/usr/share/applications/{APP_ID}.desktop")

    def open_file(self, file: Path) -> None:
        self.start("gio", "open", f"/{file.relative_to(self.tree)}")

    def stop(self) -> None:
        for each in self._started:
            each.terminate()  # runuser passes it on
            each.wait()


@contextmanager
def fresh_debian(display: str) -> Iterator[Debian]:
    with tempfile.TemporaryDirectory() as folder:
        debian = Debian(Path(folder), display)
        debian.tree.chmod(0o755)
        command = ["debootstrap", "--variant=minbase", "bookworm", folder]
        subprocess.run(command, check=True, capture_output=True)
        debian.apt("update")
        debian.run("useradd", "--create-home", "--home-dir", _HOME, "player")
        debian.documents.mkdir()
        debian.hand_to_player()
        try:
            yield debian
        finally:
            debian.stop()
        if pythons := [*debian.tree.glob("usr/bin/python*"), *debian.tree.glob("usr/lib/python*")]:
            sys.exit(f"The tree has Python in it: {pythons}")
