"""Build the Windows packages on Linux, then install, play, upgrade and remove them under Wine."""

import os
import sys
from concurrent.futures import ProcessPoolExecutor, wait
from pathlib import Path
from traceback import format_exception

from tools.package import windows
from tools.package.about import ROOT
from tools.package.steps import BUILD, emptied, freeze, need, run
from tools.package.trial import session, silent
from tools.package.trial.screen import PICTURES, SCREEN_TOOLS, open_screen
from tools.package.wine_prefix import Prefix, install_wine
from tools.package.wine_python import COMPILER, compiled_kernels, install_python

WORK = BUILD / "windows"


def build(*, with_trials: bool) -> None:
    if os.geteuid():
        sys.exit("This needs root, to enter the Debian tree that holds Wine. Run it with sudo.")
    need(
        debootstrap="debootstrap",
        makensis="nsis",
        **SCREEN_TOOLS,
        **{COMPILER: "gcc-mingw-w64-x86-64"},
    )
    install_wine()
    install_python()
    work = emptied(WORK)
    with (
        compiled_kernels(),
        open_screen(1366, 768, work) as screen,
        Prefix("build", screen.display) as prefix,
        # The players spend most of their time waiting on the table, so all can go on at once.
        ProcessPoolExecutor(len(session.COMPUTERS) + 1) as workers,
    ):
        tests = workers.submit(_run_tests, prefix) if with_trials else None
        program = freeze(work, prefix.python())
        installer, portable = windows.pack(program)
        if not tests:
            return
        trials = {
            each.name: workers.submit(session.try_on, each, installer) for each in session.COMPUTERS
        }
        wait([tests])  # an installer is known to have ended only when its Windows is idle
        trials["tests"] = tests
        trials["unattended"] = workers.submit(_try_unattended, prefix, program, installer, portable)
    errors = {name: trial.exception() for name, trial in trials.items()}
    if failures := [f"{name}: {_explain(error)}" for name, error in errors.items() if error]:
        sys.exit("\n".join(["These trials failed:", *failures]))
    print(f"All passed. Look through the screenshots in {PICTURES.relative_to(ROOT)}.")


def _explain(error: BaseException) -> str:
    return str(error) if isinstance(error, SystemExit) else "".join(format_exception(error))


def _run_tests(prefix: Prefix) -> None:
    tests = ("tests/rules", "tests/storage")
    run(*prefix.python(), "-m", "pytest", "-q", "-p", "no:cacheprovider", "-W", "ignore", *tests)


def _try_unattended(prefix: Prefix, program: Path, installer: Path, portable: Path) -> None:
    prefix.run(windows.unzipped(portable, WORK) / "cardtable.exe", "--self-test")
    older = WORK / "older-setup.exe"
    windows.make_installer(program, older, "0.0.1")
    silent.try_installer(prefix, older, installer)
