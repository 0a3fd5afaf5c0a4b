"""`run.py`, with the real pip on a tiny project, and with Windows imitated. Nothing is fetched."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

import run
from tests.server import free_port
from tests.wheels import wheel

pytestmark = pytest.mark.slow

needs_posix = pytest.mark.skipif(os.name == "nt", reason="Needs links and process groups.")

OUR_PACKAGES = sysconfig.get_path("purelib")
PROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]
"""
BACKEND = """
import os, shutil
def build_editable(folder, *_, **__):
    return os.path.basename(shutil.copy("tiny-1-py3-none-any.whl", folder))
"""
RETRIED = "WARNING: Retrying (Retry(total=4, connect=None)) after 'NewConnectionError(…)'\n"
NO_WHEEL_FOR_ANY_PARENT = """
Additionally, some packages in these conflicts have no matching distributions available for your \
environment:
    pyarrow
"""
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


def needing(clone, *requirements):
    """Makes the clone a project whose `referee` prints the packages that it can import."""
    (clone / "pyproject.toml").write_text(f"{PROJECT}# {requirements}")
    files = {
        "tiny.py": f"def main(): print([__import__(name).__name__ for name in {requirements}])",
        "tiny-1.dist-info/entry_points.txt": "[console_scripts]\nreferee = tiny:main",
    }
    wheel(clone, "tiny", requires=requirements, files=files)


@pytest.fixture
def clone(tmp_path):
    """Its .venv is out of date, and borrows our pip, which takes seconds to install."""
    (clone := tmp_path / "clone").mkdir()
    (clone / "index").mkdir()
    (clone / "backend.py").write_text(BACKEND)
    shutil.copy(run.__file__, clone)
    wheel(clone / "index", "dough")
    needing(clone, "dough")
    venv.create(clone / ".venv", symlinks=not run.WINDOWS)
    next(clone.glob(".venv/**/site-packages")).joinpath("pip.pth").write_text(OUR_PACKAGES)
    (clone / ".venv" / run.INSTALLED.name).write_text("an older digest")
    return clone


def start(clone, python=sys.executable, **settings):
    pip = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": "index"}
    environment = {name: value for name, value in os.environ.items() if "PIP_" not in name}
    done = subprocess.run(
        [python, "run.py"],
        cwd=clone,
        env=environment | pip | settings,
        capture_output=True,
        encoding="utf-8",
    )
    assert bool(done.returncode) == bool(done.stderr), done
    return done.stdout + done.stderr


def test_it_installs_once_and_again_after_an_update(clone):
    shutil.rmtree(clone / ".venv")
    assert start(clone).endswith("once.\n['dough']\n")
    assert start(clone) == "['dough']\n"
    (mine := clone / ".venv/mine").touch()
    needing(clone, "dough", "cheese")
    assert "cheese has no" in start(clone)
    wheel(clone / "index", "cheese")
    assert start(clone).endswith("['dough', 'cheese']\n")
    assert mine.exists()


def test_a_half_made_venv_is_made_afresh(clone):
    start(clone)
    (clone / ".venv" / run.INSTALLED.name).unlink()
    next(clone.glob(".venv/**/dough.py")).unlink()
    assert start(clone).endswith("['dough']\n")


def test_a_venv_whose_python_is_gone_is_made_afresh(clone):
    start(clone)
    for python in clone.glob(f".venv/{run.BIN.name}/python*"):
        python.unlink()
    assert start(clone).endswith("once.\n['dough']\n")


def test_another_pythons_venv_serves_until_something_must_be_installed(clone):
    start(clone)
    disguise = next(clone.glob(".venv/**/dough.py")).with_name("another.pth")
    disguise.write_text("import sys; sys.version = '3.99' + sys.version[4:]")
    assert start(clone) == "['dough']\n"
    needing(clone)
    assert start(clone).endswith("[]\n")
    assert not disguise.exists()


def test_an_activated_venv_is_kept(clone):
    (clone / ".venv" / run.INSTALLED.name).unlink()
    (mine := clone / ".venv/mine").touch()
    assert start(clone, clone / ".venv" / run.BIN.name / "python").endswith("['dough']\n")
    assert mine.exists()


def test_no_network_is_not_taken_for_a_missing_wheel(clone):
    needing(clone, "cheese")
    nobody = f"http://127.0.0.1:{free_port()}"
    said = start(clone, PIP_NO_INDEX="0", PIP_INDEX_URL=nobody, PIP_RETRIES="1")
    assert said.endswith("check the network.\n")


def test_a_missing_wheel_is_named_with_the_python_and_is_not_built(clone):
    needing(clone, "cheese")
    wheel(clone / "index", "cheese", tag="cp27-none-any")
    (clone / "index/cheese-1.tar.gz").touch()
    said = start(clone)
    assert f"cheese has no ready-made package (wheel) for Python {sys.version.split()[0]}" in said
    assert "internet" not in said


@pytest.mark.parametrize(
    ("fault", "ending"),
    [
        ("OSError(28, 'No room')", "The disk is full. Free some space, then run this again."),
        ("ValueError('No room')", "The lines above are pip's own."),
    ],
)
def test_other_failures_show_pips_last_lines(clone, fault, ending):
    (clone / "backend.py").write_text(f"def build_editable(*_, **__): raise {fault}")
    said = start(clone)
    assert "No room" in said
    assert said.endswith(f"{ending}\n")


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (RETRIED + "ERROR: No matching distribution found for pi-heif<2,>=1.4", "pi-heif has"),
        (NO_WHEEL_FOR_ANY_PARENT, "pyarrow has"),
        ("      ERROR: No matching distribution found for hatchling<2,>=1.27", ""),
    ],
    ids=["a retry that worked", "a conflict", "an index that refuses"],
)
def test_what_counts_as_a_missing_wheel(output, cause):
    assert run.cause(output).partition(" no ready-made")[0] == cause


@needs_posix
@pytest.mark.parametrize("windows", [False, True])
def test_the_interpreter_is_linked_except_on_windows(windows, tmp_path, monkeypatch):
    monkeypatch.setattr(run, "WINDOWS", windows)
    monkeypatch.setattr(run, "VENV", tmp_path)
    monkeypatch.setattr(run.venv.EnvBuilder, "_setup_pip", lambda *_: None)
    run.make_venv()
    assert (tmp_path / "bin" / "python").exists()
    assert (tmp_path / "bin" / "python").is_symlink() is not windows


@needs_posix
def test_on_windows_ctrl_c_lets_the_referee_finish_closing():
    with subprocess.Popen(
        [sys.executable, "-c", AS_ON_WINDOWS, SLOW_TO_CLOSE],
        cwd=Path(run.__file__).parent,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        start_new_session=True,
    ) as console:
        assert console.stdout.readline() == "open\n"
        os.killpg(console.pid, signal.SIGINT)
        assert (console.stdout.read(), console.wait()) == ("backed up\n", 7)
