"""Clicking through the pages of the Windows installer and uninstaller."""

from pathlib import Path
from subprocess import Popen

from tools.package.trial import sight
from tools.package.trial.program import Program
from tools.package.trial.screen import Screen, expect, wait_for
from tools.package.wine_prefix import Prefix

_SETUP = "Card Table Setup"


def install(screen: Screen, prefix: Prefix, installer: Path) -> None:
    """Ends with the program running, started by the last page."""
    setup, _ = _begin(screen, prefix, installer)
    _wait_for_last_page(screen)
    screen.click(sight.default_button(screen))
    screen.wait_for_window("Card Table")
    shortcuts = prefix.shortcuts("Start Menu") and prefix.shortcuts("Desktop")
    is_installed = setup.wait() == 0 and prefix.program.exists() and shortcuts
    expect(is_installed, "its pages install it with both shortcuts, and start it")


def install_over(running: Program, prefix: Prefix, installer: Path) -> None:
    """Ends with nothing running."""
    screen, before = running.screen, prefix.program.read_bytes()
    setup, pages = _begin(screen, prefix, installer)
    wait_for(lambda: screen.title().strip() == _SETUP and screen.front() != pages, "a warning")
    screen.settle()
    screen.photograph("installer-still-running")
    expect(prefix.program.read_bytes() == before, "the installer waits for the running program")
    warning = screen.front()
    running.quit()
    screen.bring_forward(warning)
    screen.settle()
    screen.press("Return")
    _wait_for_last_page(screen)
    screen.press("space", "Return")  # Space unticks Play now.
    expect(setup.wait() == 0, "it goes on once the program is closed")
    prefix.wait()


def uninstall(screen: Screen, prefix: Prefix) -> None:
    prefix.start(prefix.program_folder / "Uninstall.exe")
    screen.wait_for_window("Card Table Uninstall")
    screen.photograph("uninstaller")
    screen.click(sight.default_button(screen))
    wait_for(lambda: not prefix.shortcuts(), "the shortcuts to go")
    screen.settle(1)
    screen.photograph("uninstaller-finished")
    screen.click(sight.default_button(screen))
    prefix.wait()
    is_kept = (prefix.data / "results.sqlite").exists()
    expect(
        is_kept and not prefix.program_folder.exists(), "its pages remove it, but not the scores"
    )


def _begin(screen: Screen, prefix: Prefix, installer: Path) -> tuple[Popen[bytes], str]:
    """Click Install. Returns the process and its window."""
    setup = prefix.start(installer)
    screen.wait_for_window(_SETUP)
    screen.photograph("installer-choices")
    pages = screen.front()
    screen.click(sight.default_button(screen))
    return setup, pages


def _wait_for_last_page(screen: Screen) -> None:
    wait_for(lambda: sight.down(screen.look(screen.area()), 5, sight.is_felt, 100), "the last page")
    screen.settle()
    screen.photograph("installer-finished")
