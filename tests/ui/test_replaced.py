"""A package is upgraded while the program runs."""

import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QTimer

from cardtable.ui.platform import crash
from cardtable.ui.platform.replaced import is_replaced


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux replaces a running program")
@pytest.mark.parametrize(("name", "is_ours"), [("cardtable", True), ("python3", False)])
def test_a_program_whose_file_is_replaced_is_known(tmp_path, name, is_ours):
    file = shutil.copy(shutil.which("sh"), tmp_path / name)
    with subprocess.Popen([file], stdin=subprocess.PIPE) as program:
        assert not is_replaced(program.pid)
        shutil.copy(file, tmp_path / "new").replace(file)
        assert is_replaced(program.pid) == is_ours
    assert not is_replaced(program.pid)


def test_a_replaced_program_says_why_it_fails_and_logs_no_error(person, data_folder, monkeypatch):
    reporter = crash.CrashReporter(data_folder, person.start().window.host.keeper.catch_up)
    monkeypatch.setattr(sys, "excepthook", reporter)
    monkeypatch.setattr(crash, "is_replaced", lambda process: process == os.getpid())
    QTimer.singleShot(0, lambda: 1 / 0)
    assert "has been updated" in person.wait_for_dialog().text()
    assert not (data_folder / "errors.log").exists()
    person.click_button("OK")
