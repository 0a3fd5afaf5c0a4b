"""`referee pocket`: how it refuses. The tests in browser/pocket build it and play it."""

import os
import subprocess
import sys

import pytest

from referee.dashboard.carriers.pocket import runtime
from tests.editions.making import folder_of, toml
from tests.server import REFEREE

pytestmark = pytest.mark.slow

needs_linux = pytest.mark.skipif(
    sys.platform != "linux", reason="uses shell scripts and XDG folders"
)


def refusal(tmp_path, *flags, npm=None):
    """`npm` is the body of a script that stands in for it."""
    programs = tmp_path / "bin"
    programs.mkdir()
    for name in ("npm", "node") if npm else ():
        (programs / name).write_text(f"#!/bin/sh\n{npm}\n")
        (programs / name).chmod(0o755)
    done = subprocess.run(
        [*REFEREE, "pocket", "--out", tmp_path / "out", *flags],
        env=os.environ | {"PATH": str(programs), "XDG_CACHE_HOME": str(tmp_path / "cache")},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 1 and "Traceback" not in done.stderr
    assert not (tmp_path / "out/index.html").exists()
    return done.stderr


def test_without_npm(tmp_path):
    assert "needs npm" in refusal(tmp_path)


@needs_linux
def test_npms_own_failure_is_passed_on(tmp_path):
    assert "no network" in refusal(tmp_path, npm="echo no network >&2; exit 1")


@needs_linux
def test_a_runtime_with_another_checksum_is_neither_used_nor_kept(tmp_path):
    assert "checksum differs" in refusal(tmp_path, npm=f"echo other > {runtime.PYODIDE}")
    assert [path for path in (tmp_path / "cache").rglob("*") if path.is_file()] == []


def test_a_folder_of_other_files_is_left_alone(tmp_path):
    folder_of(tmp_path / "out", {"notes.txt": "mine"})
    assert "holds other files" in refusal(tmp_path)


@pytest.mark.parametrize(
    ("files", "cause"), [({}, "Two editions"), ({"cards.csv": "number,effect\n1,plnat"}, "row 2")]
)
def test_editions_are_checked_before_any_work(tmp_path, files, cause):
    edition = folder_of(tmp_path / "ours", {"edition.toml": toml("takeover")} | files)
    assert cause in refusal(tmp_path, "--edition", edition, "--edition", edition)
