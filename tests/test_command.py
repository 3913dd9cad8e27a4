"""The real program, in processes of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

import cardtable
from cardtable import libraries
from cardtable.players.kernels import are_compiled
from cardtable.rules.ruleset import KINDS
from cardtable.ui.platform.single_instance import Request
from tests.games import cut_short, finished
from tests.waiting import wait_until

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "cardtable"]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=400, **options)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as program:
        try:
            yield program
        finally:
            program.kill()


def autosaved(folder):
    path = folder / "autosave/solitaire.cardtable"
    return cardtable.load(path) if path.exists() else None


def test_version():
    assert run(*COMMAND, "--version").stdout == f"Card Table {cardtable.__version__}\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game poker", "invalid choice"),
        ("--invite", "--invite needs --game"),
        ("--game solitaire --invite", "for two or more"),
        ("--game euchre --invite 8121", "an IPv4 address and a port"),
        ("--game euchre --invite 127.0.0.1:65536", "an IPv4 address and a port"),
        ("--game solitaire --seed -1", "whole number"),
        ("--seed 4", "needs --game"),
        ("a.cardtable --game solitaire", "not both"),
    ],
)
def test_bad_arguments(arguments, cause):
    result = run(*COMMAND, *arguments.split())
    assert result.returncode == 2
    assert cause in result.stderr


def test_the_library_does_not_import_qt():
    code = "import cardtable, sys; print([m for m in sys.modules if 'PySide' in m])"
    assert run(sys.executable, "-c", code).stdout == "[]\n"


def test_a_second_launch_hands_over_and_a_kill_leaves_no_obstacle(data_folder, tmp_path):
    game = cut_short(finished(7), 5)
    cardtable.save(game, tmp_path / "friday.cardtable")
    with running(*COMMAND, "--game", "solitaire") as first:
        wait_until(lambda: autosaved(data_folder))
        assert run(*COMMAND, str(tmp_path / "friday.cardtable")).returncode == 0
        wait_until(lambda: autosaved(data_folder) == game)
        assert first.poll() is None
    assert (data_folder / "lock").exists()
    with running(*COMMAND, "--game", "solitaire", "--seed", "9"):
        wait_until(lambda: autosaved(data_folder).seed == 9)
    assert [cardtable.load(path) for path in (data_folder / "recent").iterdir()] == [game]
    assert not (data_folder / "errors.log").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not let go of the open lock")
@pytest.mark.parametrize("how", ["deleted", "moved to the wastebasket"])
def test_a_folder_taken_away_is_made_again_and_still_locked(data_folder, tmp_path, how):
    with running(*COMMAND, "--game", "solitaire", "--seed", "4") as first:
        wait_until(lambda: autosaved(data_folder))
        assert run(*COMMAND).returncode == 0
        if how == "deleted":
            shutil.rmtree(data_folder, ignore_errors=True)
        else:
            data_folder.rename(tmp_path / "wastebasket")
        wait_until(lambda: autosaved(data_folder) and (data_folder / "settings.json").exists())
        assert run(*COMMAND, "--game", "solitaire", "--seed", "9").returncode == 0
        wait_until(lambda: autosaved(data_folder).seed == 9)
        assert first.poll() is None


def test_a_second_launch_passes_on_wayland_s_token(data_folder):
    lock = QLockFile(str(data_folder / "lock"))
    data_folder.mkdir()
    assert lock.tryLock(0)
    with running(*COMMAND, env={**os.environ, "XDG_ACTIVATION_TOKEN": "let-me-in"}):
        wait_until(lambda: list(data_folder.glob("inbox/*.json")))
        (note,) = data_folder.glob("inbox/*.json")
        assert Request(*json.loads(note.read_bytes())) == Request(activation_token="let-me-in")
    lock.unlock()


@pytest.mark.parametrize("lock", [b"", b"\0\0\0", b"1\npython\nanother-computer\n"])
def test_a_damaged_or_foreign_lock_is_no_obstacle(data_folder, lock):
    data_folder.mkdir()
    (data_folder / "lock").write_bytes(lock)
    with running(*COMMAND, "--game", "solitaire", "--seed", "9"):
        wait_until(lambda: autosaved(data_folder))
    assert autosaved(data_folder).seed == 9


@pytest.mark.long
def test_the_self_test_passes_and_leaves_nothing(data_folder, tmp_path):
    result = run(*COMMAND, "--self-test", env={**os.environ, "TMPDIR": str(tmp_path)})
    assert result.returncode == 0, result.stdout
    assert all(f"{kind}: played, saved and restored" in result.stdout for kind in KINDS)
    assert not data_folder.exists()
    assert not list(tmp_path.glob("cardtable-self-test-*"))


@pytest.mark.parametrize(
    "lost",
    [
        "resources/cards/QS.svg",
        "resources/sounds/peg.wav",
        "translations/cardtable_en.qm",
        "cardtable/ui/games/cribbage/peg_dialog.py",
    ],
)
def test_the_self_test_logs_what_is_missing(tmp_path, lost):
    for folder in ("cardtable", "resources", "translations"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / lost).unlink()
    variables = {**os.environ, "TMPDIR": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    assert run(*COMMAND, "--self-test", cwd=tmp_path, env=variables).returncode == 1
    (log,) = tmp_path.glob("cardtable-self-test-*/self-test.log")
    assert Path(lost).stem in log.read_text(encoding="utf-8").splitlines()[-2]


EXPERTS_WITHOUT_CYTHON = """
import sys
sys.modules["cython"] = sys.modules["Cython"] = None  # so that importing them fails
import cardtable
for kind in ("cribbage", "euchre"):
    game, expert = cardtable.new_game(kind, seed=1), cardtable.computer_player(kind, "expert")
    for _ in range(5):
        game = game.play(expert.choose(game.view(game.to_move)))
"""
INTERPRETED = f"""{EXPERTS_WITHOUT_CYTHON}
import pathlib
from cardtable.ui.shell.application import start_qt
from cardtable.ui.dialogs.devices import DevicesDialog
app = start_qt("en")
dialog = DevicesDialog(None, pathlib.Path())
print(dialog.page.toPlainText())
"""


@pytest.mark.long
def test_a_wheel_carries_every_resource_and_needs_no_cython(tmp_path):
    build = (sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path)
    built = run(*build, cwd=ROOT, env={**os.environ, "CFLAGS": "-O0"})
    assert built.returncode == 0, built.stderr
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert [name for name in wheel.namelist() if re.search("self_play|solver", name)] == []
    (metadata,) = tmp_path.glob("site/*.dist-info/METADATA")
    needed = re.findall(r"(?m)^requires-dist: (\w+)", metadata.read_text(encoding="utf-8").lower())
    assert "msgspec" in needed and "cython" not in needed
    code = "from cardtable.bundle import bundled; print(bundled(''))"
    found = run(sys.executable, "-c", code, cwd=tmp_path, env={**os.environ, "PYTHONPATH": "site"})
    package = Path(found.stdout.strip())
    assert package.samefile(tmp_path / "site/cardtable")
    for folder in ("resources", "translations"):
        for path in (ROOT / folder).rglob("*.*"):
            assert (package / path.relative_to(ROOT)).read_bytes() == path.read_bytes()
    code = "from cardtable.players.kernels import are_compiled; print(are_compiled())"
    code = EXPERTS_WITHOUT_CYTHON + code
    found = run(sys.executable, "-c", code, cwd=tmp_path, env={**os.environ, "PYTHONPATH": "site"})
    assert found.stdout.strip() == str(are_compiled()), found.stderr


def test_without_a_compiler_the_experts_still_play_and_devices_says_so(tmp_path):
    for folder in ("cardtable", "resources", "translations", "tools"):
        skipped = shutil.ignore_patterns("*.so", "*.pyd")
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=skipped)
    if sys.platform != "win32":
        command = (sys.executable, "-m", "tools.kernels", "euchre_cards")
        built = run(*command, cwd=tmp_path, env={**os.environ, "CC": "no-such-compiler"})
        assert (built.returncode, "will run interpreted" in built.stderr) == (0, True)
    variables = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    played = run(sys.executable, "-c", INTERPRETED, cwd=tmp_path, env=variables)
    assert "Interpreted, because no C compiler" in played.stdout, played.stderr


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get install libegl1 libxcb-cursor0 libxcb-shape0"),
        ("pacman", "sudo pacman -S libglvnd libxcb xcb-util-cursor"),
        ("dnf", "sudo dnf install 'libEGL.so.1()(64bit)' 'libxcb-cursor.so.0()(64bit)'"),
    ],
)
def test_missing_libraries_come_with_their_command(monkeypatch, manager, command):
    lacking = ["libEGL.so.1", "libxcb-cursor.so.0", "libxcb-shape.so.0"]
    monkeypatch.setattr(libraries, "missing", lambda platform: lacking)
    monkeypatch.setattr(libraries.shutil, "which", lambda name: name == manager)
    assert ", ".join(lacking) in libraries.advice()
    assert command in libraries.advice()


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    text = "".join(page.read_text(encoding="utf-8") for page in pages)
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
