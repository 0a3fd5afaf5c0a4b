"""The built-in pictures, named by folder and file: "ribs/dish-5"."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "pictures"


@cache
def picture_names() -> frozenset[str]:
    return frozenset(f"{path.parent.name}/{path.stem}" for path in _FOLDER.glob("*/*.svg"))


@cache
def picture_svg(name: str) -> bytes:
    """Raises `KeyError` for any other name, so a name can never reach outside the folder."""
    if name not in picture_names():
        raise KeyError(name)
    return (_FOLDER / f"{name}.svg").read_bytes()
