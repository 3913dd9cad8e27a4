"""Set up Card Table in .venv, then play, test or package it.

python3 tools/run.py [ARGUMENTS]        play; the arguments are those of `cardtable`
python3 tools/run.py test [ARGUMENTS]   run the tests; the arguments are pytest's
python3 tools/run.py check              lint, check types and check the direction of imports
python3 tools/run.py package [windows]  build this system's packages in dist/, or Windows' by Wine

On Windows, type `py` in place of `python3`.
"""

# So that an old Python reaches the message about its age.
from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OLDEST = (3, 11)
# Many tests wait on a timer or another process, so there is one worker more than there are cores.
WORKERS = min(4, (os.cpu_count() or 1) + 1)
# A worker that runs out of tests takes over from another.
ALL_TESTS = ["-n", str(WORKERS), "--dist", "worksteal", "--durations", "20"]


def call(*command: str | Path, folder: Path | None = ROOT, **variables: str) -> int:
    return subprocess.call(command, cwd=folder, env={**os.environ, **variables})


def make_environment() -> None:
    """An environment is remade when it is unfinished, or has been moved or left by its Python."""
    stamp = VENV / "made-in.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == os.fsencode(ROOT):
        return
    print("Making a Python environment in .venv", flush=True)
    if call(sys.executable, "-m", "venv", "--clear", VENV):
        hint = "\nInstall it with:\n\n    sudo apt-get install python3-venv\n"
        sys.exit("Python's venv module did not work." + (hint if shutil.which("apt-get") else ""))
    stamp.write_bytes(os.fsencode(ROOT))


def install(name: str) -> None:
    """Install requirements/NAME.txt, unless that very list is installed already."""
    make_environment()
    lock, stamp = ROOT / "requirements" / f"{name}.txt", VENV / f"installed-{name}.txt"
    if stamp.exists() and stamp.read_bytes() == lock.read_bytes():
        return
    print("Installing what Card Table needs. This happens once, and takes a minute.", flush=True)
    if call(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-r", lock):
        sys.exit("The installation failed, as shown above. Check your connection and try again.")
    stamp.write_bytes(lock.read_bytes())


def prepare(name: str) -> None:
    install(name)
    if call(PYTHON, "-m", "tools.kernels", *([] if name == "dev" else ["--shipped"])):
        sys.exit("The computer players could not be prepared, as shown above.")


def play(arguments: list[str]) -> int:
    prepare("play")
    # From the user's own folder, so that a saved game can be named relative to it.
    return call(PYTHON, "-P", "-m", "cardtable", *arguments, folder=None, PYTHONPATH=str(ROOT))


def test(arguments: list[str]) -> int:
    prepare("dev")
    # The tests start the program many times, and containers often turn Python's cache off.
    return call(PYTHON, "-m", "cardtable.libraries", QT_QPA_PLATFORM="offscreen") or call(
        PYTHON, "-m", "pytest", *(arguments or ALL_TESTS), PYTHONDONTWRITEBYTECODE=""
    )


def check(arguments: list[str]) -> int:
    install("dev")
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
    return max(abs(call(PROGRAMS / program, *flags)) for program, *flags in checks)


def package(arguments: list[str]) -> int:
    prepare("package")
    return call(PYTHON, "-m", "tools.package", *arguments)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST:
        sys.exit(f"Card Table needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    commands = {"test": test, "check": check, "package": package}
    try:
        if arguments and arguments[0] in commands:
            return commands[arguments[0]](arguments[1:])
        return play(arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
