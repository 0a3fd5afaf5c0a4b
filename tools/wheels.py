"""Checks that the dependencies, with the dev extra, resolve to wheels alone on every system.

.venv/bin/python -m tools.wheels      in the folder of pyproject.toml
"""

import subprocess
import sys
from itertools import product

PYTHONS = ("3.11", "3.15")
# Windows on Arm is left out, since pyarrow has no wheel for it.
SYSTEMS = (
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "x86_64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
)
# Not pip, whose --platform still judges environment markers by this machine.
RESOLVE = ("uv", "pip", "compile", "pyproject.toml", "--extra=dev", "--only-binary=:all:", "-q")
# Or uv would fetch each Python, which it needs only to build a package.
NO_FETCHING = "--no-python-downloads"


def resolves(python: str, system: str) -> bool:
    target = (f"--python-version={python}", f"--python-platform={system}", NO_FETCHING)
    done = subprocess.run([sys.executable, "-m", *RESOLVE, *target], stdout=subprocess.DEVNULL)
    print(f"Python {python} on {system}: {'FAILED' if done.returncode else 'ok'}", flush=True)
    return not done.returncode


if __name__ == "__main__":
    results = [resolves(python, system) for python, system in product(PYTHONS, SYSTEMS)]
    sys.exit(not all(results))
