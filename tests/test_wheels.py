"""The wheels check, against an index in a folder."""

import subprocess
import sys

import pytest

from tests.wheels import wheel
from tools import wheels

pytestmark = pytest.mark.slow

PROJECT = """
[project]
name = "tiny"
version = "1"
optional-dependencies.dev = ["pizza"]

[tool.uv]
no-cache = true
no-index = true
find-links = ["."]
"""


def test_it_fails_for_just_the_target_that_needs_a_missing_wheel(tmp_path):
    (tmp_path / "pyproject.toml").write_text(PROJECT)
    wheel(tmp_path, "pizza", requires=["cheese; sys_platform == 'win32'"])
    wheel(tmp_path, "cheese", tag="cp311-cp311-win_amd64")
    (tmp_path / "cheese-1.tar.gz").touch()
    command = [sys.executable, wheels.__file__]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    failed = [line for line in done.stdout.splitlines() if not line.endswith(": ok")]
    assert failed == [f"Python {wheels.PYTHONS[-1]} on x86_64-pc-windows-msvc: FAILED"]
    assert done.returncode == 1
    assert "cheese" in done.stderr and "no usable wheels" in done.stderr
