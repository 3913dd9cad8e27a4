"""Short seeded runs of tools/stress, each in a process of its own."""

import os
import subprocess
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and /proc")


@pytest.mark.long
@pytest.mark.parametrize(
    ("trial", "times", "report"),
    [
        ("monkey", 1200, "no fault"),
        ("fuzz", 3000, "refused"),
        ("evenings", 30, "nothing lost"),
        ("backups", 40, "refused"),
        ("messages", 1200, "no fault"),
        pytest.param("kills", 9, "nothing lost", marks=linux_only),
        pytest.param("memory", 6, "MB", marks=linux_only),
    ],
)
def test_a_short_run(trial, times, report):
    command = [sys.executable, "-m", "tools.stress", trial, str(times)]
    variables = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert report in done.stdout
