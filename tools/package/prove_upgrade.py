"""Install an earlier release and play it, then install dist/'s package over it while it runs.

Needs root: `sudo .venv/bin/python -m tools.package.prove_upgrade EARLIER`.
"""

import argparse
from pathlib import Path

from tools.package import wine_prefix
from tools.package.about import VERSION
from tools.package.debian_tree import fresh_debian
from tools.package.steps import DIST, need
from tools.package.trial import installer, upgrade
from tools.package.trial.program import MESSAGE, Program
from tools.package.trial.screen import PICTURES, Screen, expect, trial_screen
from tools.package.trial.silent import UNINSTALL_KEY


def on_debian(screen: Screen, earlier: Path) -> None:
    need(debootstrap="debootstrap")
    with fresh_debian(screen.display) as debian, screen.photographing_failure():

        def install_over(running: Program) -> None:
            debian.install(next(DIST.glob(f"cardtable_{VERSION}_*.deb")))
            launch = debian.start_program()
            running.wait_for_dialog(MESSAGE)
            screen.photograph("earlier-version-still-open")
            screen.press("Return")
            expect(launch.wait() == 1, "a launch asks that the replaced program be closed")
            running.quit()

        # A desktop opens shortcuts and files with these.
        debian.apt("install", "libglib2.0-bin", "desktop-file-utils", "shared-mime-info")
        debian.install(earlier)
        upgrade.fill_data_folder(debian)
        debian.hand_to_player()
        portable = next(DIST.glob(f"cardtable-{VERSION}-linux-*.tar.xz"))
        upgrade.try_out(screen, debian, install_over, portable)


def on_windows(screen: Screen, earlier: Path) -> None:
    wine_prefix.install_wine()
    with wine_prefix.Prefix("upgrade", screen.display) as prefix, screen.photographing_failure():

        def install_over(running: Program) -> None:
            installer.install_over(running, prefix, DIST / f"cardtable-{VERSION}-windows-setup.exe")
            listed = prefix.registry(UNINSTALL_KEY)
            expect(VERSION in listed and len(prefix.shortcuts()) == 2, "Windows lists it once")

        prefix.run(prefix.download(earlier), "/S", "/DESKTOP")
        upgrade.fill_data_folder(prefix)
        upgrade.try_out(screen, prefix, install_over, DIST / f"cardtable-{VERSION}-windows.zip")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path, help="the earlier release's .deb or setup.exe")
    earlier = parser.parse_args().earlier
    proof = {".deb": on_debian, ".exe": on_windows}.get(earlier.suffix)
    if not proof or not earlier.is_file():
        parser.error(f"{earlier} is not a .deb or .exe file")
    name = f"upgrade-{earlier.suffix[1:]}"
    with trial_screen(name) as screen:
        proof(screen, earlier)
    print(f"All passed. Look through the screenshots in {PICTURES / name}.")


if __name__ == "__main__":
    main()
