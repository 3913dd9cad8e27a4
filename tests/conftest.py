import gc
import os
import tempfile
from pathlib import Path

import ifaddr
import pytest

from cardtable.players.cribbage import sampling
from cardtable.players.euchre.network_playouts import NetworkPlayouts
from cardtable.players.euchre.variant_playouts import VariantPlayouts
from cardtable.storage.home import Home

# Relative, because Qt would split a Windows path at its colon.
SCREEN = os.path.relpath(Path(__file__).with_name("screen.json"))
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={SCREEN}"
if os.name == "nt":
    # Qt's offscreen platform finds no fonts there by itself.
    os.environ["QT_QPA_FONTDIR"] = str(Path(os.environ["SYSTEMROOT"], "Fonts"))
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Nor does a test ask the real desktop to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "1"

# Flushing every move to a real disk would take a third of the time. A container may have little
# shared memory, or forbid running programs from it.
MEMORY = Path("/dev/shm")
if os.name != "nt" and MEMORY.is_dir() and "TMPDIR" not in os.environ:
    memory = os.statvfs(MEMORY)
    if memory.f_bavail * memory.f_frsize > 2e9 and not memory.f_flag & os.ST_NOEXEC:
        tempfile.tempdir = os.environ["TMPDIR"] = str(MEMORY)


def pytest_collection_modifyitems(items):
    """Each worker begins with its share of the long tests, or one would be left to end alone."""
    workers = int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", "1"))
    long = [each for each in items if each.get_closest_marker("long")]
    rest = [each for each in items if not each.get_closest_marker("long")]
    total, items[:] = len(items), []
    for worker in range(workers):
        # This is how xdist divides the tests at first.
        share, first = (total - len(items)) // (workers - worker), long[worker::workers]
        room = max(0, share - len(first))
        items += first + rest[:room]
        del rest[:room]


def pytest_collection_finish():
    """What has been imported lasts for good, and the collector need not keep looking through it."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "dätä földer"
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """No test listens on a real network."""
    monkeypatch.setattr(ifaddr, "get_adapters", list)


@pytest.fixture
def home(data_folder):
    return Home()


@pytest.fixture
def quick_experts(monkeypatch):
    """The same searches on a tenth of the samples, where strength is not what is tested."""
    for each in (NetworkPlayouts, VariantPlayouts):
        budget = each.budget._replace(work=each.budget.work // 10, fewest=each.budget.fewest // 4)
        monkeypatch.setattr(each, "budget", budget)
    monkeypatch.setattr(sampling, "LAPS", 1)


@pytest.fixture
def full_disk(monkeypatch):
    """Call it to make every later write fail; call what it returns to make room again."""

    def fill():
        def refuse(handle):
            raise OSError(28, "No space left on device")

        real = os.fsync
        monkeypatch.setattr(os, "fsync", refuse)
        return lambda: monkeypatch.setattr(os, "fsync", real)

    return fill
