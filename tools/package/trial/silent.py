"""Installing, upgrading and uninstalling without the installer's pages."""

from pathlib import Path

from tools.package.about import VERSION
from tools.package.trial.screen import expect
from tools.package.wine_prefix import Prefix

FILE_TYPE_KEYS = [rf"HKCU\Software\Classes\{suffix}" for suffix in (".cardtable", ".egn")]
UNINSTALL_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\CardTable"


def try_installer(prefix: Prefix, older: Path, installer: Path) -> None:
    def wine(*command: str | Path) -> None:
        prefix.run(*command)
        prefix.wait()  # the uninstaller goes on in a copy of itself

    folder, shortcuts = prefix.drive / "Jeux de société", prefix.shortcuts
    # NSIS takes the rest of the line, unquoted, as the folder.
    wine(older, "/S", *f"/D=C:\\{folder.name}".split())
    expect((folder / "cardtable.exe").exists(), "it installs silently to a non-ASCII path")
    expect(shortcuts("Start Menu") and not shortcuts("Desktop"), "it is in the Start menu only")
    opened = ["CardTable.Game" in prefix.registry(key) for key in FILE_TYPE_KEYS]
    expect(all(opened), "it opens .cardtable and .egn files")
    wine(folder / "cardtable.exe", "--self-test")

    keepsakes = [prefix.data / "results.sqlite", folder / "friday.cardtable"]
    leftover = folder / "_internal/left-over.dll"
    for path in (*keepsakes, leftover):
        path.parent.mkdir(exist_ok=True)
        path.write_text("before")
    wine(installer, "/S", "/DESKTOP")
    is_upgraded = VERSION in prefix.registry(UNINSTALL_KEY) and not leftover.exists()
    expect(is_upgraded, "it upgrades in place")
    expect(shortcuts("Desktop"), "it adds a desktop shortcut when asked")
    wine(folder / "cardtable.exe", "--self-test")

    wine(folder / "Uninstall.exe", "/S")
    traces = [*map(prefix.registry, (UNINSTALL_KEY, *FILE_TYPE_KEYS)), shortcuts()]
    expect(list(folder.iterdir()) == keepsakes[1:] and not any(traces), "it uninstalls cleanly")
    expect(all(path.read_text() == "before" for path in keepsakes), "games and scores are kept")
