"""Sets up a private environment in .venv, then runs a command in it. Needs only Python.

python3 run.py                    start the referee
python3 run.py test               run the tests; with --quick, only the fast ones
python3 run.py referee …          any `referee` command
python3 run.py printables …       any `printables` command
"""

import hashlib
import os
import re
import shutil
import signal
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
INSTALLED = VENV / "food-court-installed"
# Unindented, since the build tool's own install, which pip indents, never lacks a wheel.
NO_WHEEL = re.compile(
    r"^(?:ERROR: No matching distribution found for"
    r"|Additionally, .* no matching distributions .*:)\s+([\w.-]+)",
    re.MULTILINE,
)


def set_up(extras: str) -> None:
    """Install once, and again when the dependencies change, so later starts need no network."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    installed = INSTALLED.read_text() if INSTALLED.exists() else ""
    version = version_in_venv()
    if version and installed.startswith(digest + extras):
        return
    print("Setting up Food Court in .venv. This takes a few minutes, once.", flush=True)
    is_activated = Path(sys.prefix).resolve() == VENV
    if version != sys.version or not (installed or is_activated):
        make_venv()
    pip = ("-m", "pip", "install", "--disable-pip-version-check", "--no-input")
    # With wheels only, pip takes an older release that has one rather than need a compiler.
    done = in_venv(*pip, "--only-binary=:all:", "--editable", f".{extras}")
    if done.returncode:
        fail(done.stdout, "The packages could not be installed. The lines above are pip's own.")
    INSTALLED.write_text(digest + extras)


def in_venv(*arguments: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(
        [str(BIN / "python"), *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
    )


def version_in_venv() -> str:
    """Empty if .venv is missing or has no pip, or if its Python was removed or replaced."""
    try:
        done = in_venv("-c", "import pip, sys; print(sys.version)")
    except OSError:
        return ""
    return "" if done.returncode else done.stdout.strip()


def make_venv() -> None:
    try:
        if VENV.exists():
            shutil.rmtree(VENV)
        # Some macOS Pythons cannot start from a copy. On Windows, a link needs privileges.
        venv.create(VENV, with_pip=True, symlinks=not WINDOWS)
    except OSError as error:
        fail(str(error), f"Python could not make {VENV}.")
    except subprocess.CalledProcessError as error:
        advice = f"Python could not put pip in {VENV}. On Debian, install python3-venv."
        fail(error.output.decode(errors="replace"), advice)


def cause(output: str) -> str:
    """In plain words, or empty if it is none of the usual ones."""
    if re.search(r"\[Errno 28\]|\[WinError 112\]", output):
        return "The disk is full. Free some space, then run this again."
    # pip goes on to say that the package does not exist. A retry that worked is no fault.
    if re.search(r"Retry\(total=0,.*(NewConnection|NameResolution|Timeout|Proxy)Error", output):
        return "pip could not connect. Setting up needs the internet, so check the network."
    if missing := NO_WHEEL.search(output):
        return (
            f"{missing[1]} has no ready-made package (wheel) for Python {sys.version.split()[0]} "
            f"on {sysconfig.get_platform()}.\n"
            "Run this with another Python: docs/hosting.md lists those that have every wheel."
        )
    return ""


def fail(output: str, otherwise: str) -> NoReturn:
    sys.exit("\n".join([*output.splitlines()[-20:], "", cause(output) or otherwise]))


def main(command: str = "referee", *arguments: str) -> None:
    if command in ("-h", "--help"):
        return print(__doc__)
    if command == "test":
        set_up("[dev]")
        os.chdir(ROOT)
        cores = ("--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal")
        return hand_over("pytest", *cores, *arguments)
    set_up("")
    if command in ("referee", "printables"):
        return hand_over(command, *arguments)
    # `run.py --port 9000` means `referee serve --port 9000`.
    return hand_over(
        "referee", *(["serve"] if command.startswith("-") else []), command, *arguments
    )


def hand_over(program: str, *arguments: str) -> None:
    line = [str(BIN / program), *arguments]
    if not WINDOWS:
        os.execv(line[0], line)
    # The console sends Ctrl+C to the child too, which needs time for its closing backup.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(line))


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Food Court needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    main(*sys.argv[1:])
