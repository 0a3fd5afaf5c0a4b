"""The Python that the pocket runs: ours, the wheels' and the standard library's, compiled."""

import tarfile
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

from referee.dashboard.carriers.pocket import runtime
from referee.dashboard.carriers.pocket.line_ends import read_source

WEB = Path(__file__).parent / "web"
_LAPTOP_ONLY = (
    "referee/check.py",
    *(f"referee/{folder}/" for folder in ("cli", "lab")),
    "referee/processes.py",
    "referee/dashboard/carriers/laptop/",
    *(f"referee/dashboard/pages/{page}/" for page in ("editor", "lab", "printing")),
)
_NEVER_IMPORTED = (
    *(
        f"pydantic/{part}"
        for part in ("v1/", "experimental/", "mypy.py", "networks.py", "color.py")
    ),
    "htpy/html2htpy.py",
)


def pyodide_files(archive: Path) -> dict[str, bytes]:
    with tarfile.open(archive) as package:
        return {
            Path(member.name).name: file.read()
            for member in package
            if (file := package.extractfile(member))
        }


def sources(fetched: Mapping[str, Path]) -> dict[str, bytes]:
    """By their paths in the folder that the pocket imports from."""
    found = dict(_ours())
    for path in fetched.values():
        if path.suffix == ".whl":
            with zipfile.ZipFile(path) as wheel:
                found |= {name: wheel.read(name) for name in wheel.namelist() if _is_needed(name)}
    return found


def _ours() -> Iterator[tuple[str, bytes]]:
    for package in ("referee", "art"):
        root = Path(str(files(package)))
        for path in sorted(root.rglob("*")):
            name = path.relative_to(root.parent).as_posix()
            if path.suffix in (".py", ".csv", ".toml", ".txt") and not name.startswith(
                _LAPTOP_ONLY
            ):
                yield name, read_source(path)
            elif path.suffix == ".svg":
                yield name, b""  # Python needs only the pictures' names.


def _is_needed(name: str) -> bool:
    is_code = name.endswith((".py", "emscripten.so")) and not name.startswith(_NEVER_IMPORTED)
    return is_code or "license" in name.lower().rpartition("/")[2]


def compiled(
    pyodide: Mapping[str, bytes], app: Mapping[str, bytes]
) -> tuple[bytes, dict[str, bytes]]:
    """The standard library and the app, as Pyodide's own Python compiles them.

    That saves seconds at every start. It runs under node, and so proves that the app starts.
    """
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        laid_out = {**pyodide, **{f"app/{path}": data for path, data in app.items()}}
        for path, data in laid_out.items():
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(data)
        command = [runtime.program("node"), WEB / "compile.mjs", WEB / "compile.py"]
        runtime.run("compile the pocket referee under node", [*map(str, command)], scratch)
        root = scratch / "app"
        made = {
            p.relative_to(root).as_posix(): p.read_bytes() for p in root.rglob("*") if p.is_file()
        }
        return (scratch / "stdlib.zip").read_bytes(), dict(sorted(made.items()))
