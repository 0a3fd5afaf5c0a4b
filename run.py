"""Sets up a private environment in .venv, then runs a command in it. Needs only Python.

python3 run.py                    start the referee
python3 run.py test               run the tests
python3 run.py referee …          any `referee` command
python3 run.py printables …       any `printables` command
"""

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
BIN = VENV / ("Scripts" if WINDOWS else "bin")
INSTALLED = VENV / "food-court-installed"


def set_up(extras: str) -> None:
    """Install once, and again when the dependencies change, so later starts need no network."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if INSTALLED.exists() and INSTALLED.read_text().startswith(digest + extras):
        return
    print("Setting up Food Court in .venv. This takes a few minutes, once.", flush=True)
    try:
        # Some macOS Pythons cannot start from a copy. On Windows, a link needs privileges.
        venv.create(VENV, with_pip=True, symlinks=not WINDOWS)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Python could not make {VENV}: {error}\nOn Debian, install python3-venv.")
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The packages could not be installed; the first run needs the internet.")
    INSTALLED.write_text(digest + extras)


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
