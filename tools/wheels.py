"""Checks that the dependencies, with the dev extra, resolve to wheels alone on every system.

.venv/bin/python -m tools.wheels      in the folder of pyproject.toml
"""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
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


def resolve(target: tuple[str, str]) -> subprocess.CompletedProcess[str]:
    python, system = target
    flags = (f"--python-version={python}", f"--python-platform={system}")
    command = [sys.executable, "-m", *RESOLVE, *flags]
    return subprocess.run(command, capture_output=True, encoding="utf-8")


def main() -> None:
    targets = list(product(PYTHONS, SYSTEMS))
    # All at once, since the time goes in waiting for the index.
    with ThreadPoolExecutor(len(targets)) as pool:
        results = list(pool.map(resolve, targets))
    for (python, system), done in zip(targets, results, strict=True):
        print(f"Python {python} on {system}: {'FAILED' if done.returncode else 'ok'}", flush=True)
        sys.stderr.write(done.stderr)
    sys.exit(any(done.returncode for done in results))


if __name__ == "__main__":
    main()
