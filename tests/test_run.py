"""`run.py`, with Windows imitated. Nothing is installed."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import run

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Needs links and process groups.")

AS_ON_WINDOWS = """
import run, sys
run.WINDOWS = True
run.hand_over(sys.executable, "-c", sys.argv[1])
"""
SLOW_TO_CLOSE = """
import sys, time
try:
    print("open", flush=True)
    time.sleep(120)
except KeyboardInterrupt:
    time.sleep(1)
    print("backed up")
    sys.exit(7)
"""


@pytest.mark.parametrize("windows", [False, True])
def test_the_interpreter_is_linked_except_on_windows(windows, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "WINDOWS", windows)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run, "INSTALLED", tmp_path / "installed")
    monkeypatch.setattr(run.venv.EnvBuilder, "_setup_pip", lambda *_: None)
    monkeypatch.setattr(run.subprocess, "call", lambda *_, **__: 0)
    run.set_up("")
    assert (tmp_path / "bin" / "python").exists()
    assert (tmp_path / "bin" / "python").is_symlink() is not windows


def test_on_windows_ctrl_c_lets_the_referee_finish_closing():
    with subprocess.Popen(
        [sys.executable, "-c", AS_ON_WINDOWS, SLOW_TO_CLOSE],
        cwd=Path(run.__file__).parent,
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as console:
        assert console.stdout.readline() == "open\n"
        os.killpg(console.pid, signal.SIGINT)
        assert (console.stdout.read(), console.wait()) == ("backed up\n", 7)
