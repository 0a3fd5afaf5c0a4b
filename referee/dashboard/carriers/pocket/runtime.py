"""Pyodide and the wheels that it needs: pinned, fetched once by npm and pip, and checked."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from pathlib import Path

from referee.core.errors import FoodCourtError

PYODIDE = "pyodide-314.0.7.tgz"
_WASM = "pyemscripten_2026_0_wasm32"
# MarkupSafe has no wheel for browsers, and works without the compiled part of any other.
_LINUX = "manylinux2014_x86_64.manylinux_2_17_x86_64.manylinux_2_28_x86_64"
SHA256 = {
    PYODIDE: "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0",
    "annotated_types-0.8.0-py3-none-any.whl": (
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"
    ),
    "defusedxml-0.7.1-py2.py3-none-any.whl": (
        "a352e7e428770286cc899e2542b6cdaedb2b4953ff269a210103ec58f6198a61"
    ),
    "htpy-26.5.1-py3-none-any.whl": (
        "148566db9d720c897baa5832e2a496954ce317ab06ef49a103b44f8a15322c3b"
    ),
    "icepool-2.1.3-py3-none-any.whl": (
        "fe9e662dff4c015019e5698c6a2760bdb09db99a7522ee4c96c581ffc565fd78"
    ),
    f"markupsafe-3.0.4-cp314-cp314-{_LINUX}.whl": (
        "a8e9f292fcda89b324f2f5c91d13f1424a153e40fc2756f38ee23b15835ff300"
    ),
    "openskill-6.2.0-py3-none-any.whl": (
        "7c9cf8447181a5402793afe9230058ae1091ceb7fc0364b9ab3eb51e9eac1ac9"
    ),
    "pydantic-2.14.4-py3-none-any.whl": (
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
    ),
    f"pydantic_core-2.50.5-cp314-cp314-{_WASM}.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "tomli_w-1.2.0-py3-none-any.whl": (
        "188306098d013b691fcadc011abd66727d3c414c571bb01b1a174ba8c983cf90"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing_inspection-0.4.5-py3-none-any.whl": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
    "webcolors-25.10.0-py3-none-any.whl": (
        "032c727334856fc0b968f63daa252a1ac93d33db2f5267756623c210e57a4f1d"
    ),
    "webencodings-0.6.1-py3-none-any.whl": (
        "7fab6269c8bf237c657876b52058ccb182e861518d1c695c1a9aaa8c1c105d5b"
    ),
}
_NO_NPM = (
    "Building the pocket referee needs npm and node, which come with Node.js. Install that from "
    "nodejs.org or your system's packages, and try again."
)


def fetch(cache: Path, doing: Callable[[str], None]) -> dict[str, Path]:
    """Each pinned file by name. Only those that the cache lacks, or holds spoilt, are fetched."""
    for name, digest in SHA256.items():
        if _digest(cache / name) != digest:
            doing(f"Fetching {name.partition('-')[0]}")
            cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                run(f"fetch {name}", _command(name), Path(scratch))
                if _digest(Path(scratch) / name) != digest:
                    raise FoodCourtError(
                        f"{name} is not the file that Food Court was tested with: its checksum "
                        "differs. Nothing was built."
                    )
                (Path(scratch) / name).replace(cache / name)
    return {name: cache / name for name in SHA256}


def program(name: str) -> str:
    """The path of npm or node."""
    if path := shutil.which(name):
        return path
    raise FoodCourtError(_NO_NPM)


def run(purpose: str, command: Sequence[str | Path], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(f"  {line[:200]}" for line in done.stderr.strip().splitlines()[-6:])
        raise FoodCourtError(f"Food Court could not {purpose}. It was told:\n{said}")


def _command(name: str) -> list[str]:
    package, version, *_ = name.removesuffix(".tgz").split("-")
    if name == PYODIDE:
        return [program("npm"), "pack", "--ignore-scripts", f"{package}@{version}"]
    # An environment made by uv has no pip of its own.
    pip = shutil.which("pip3") or shutil.which("pip")
    if not (find_spec("pip") or pip):
        raise FoodCourtError("Building the pocket referee needs pip. Install it, and try again.")
    platform = _LINUX.partition(".")[0] if _LINUX in name else _WASM
    return [
        *([sys.executable, "-m", "pip"] if find_spec("pip") else [str(pip)]),
        *("download", "--no-deps", "--only-binary=:all:", "--python-version=3.14"),
        *(f"--platform={platform}", f"{package}=={version}"),
    ]


def _digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""
