"""Keeps slow results in the user's cache folder. Whatever goes wrong there only costs time."""

import hashlib
import os
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

FOLDER_VARIABLE = "FOOD_COURT_CACHE"


def cached(name: str, source: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives. `source` must hold everything that the result depends on.

    A file starts with a digest of the source and the result together, so that one which is
    stale, cut short or damaged is made again. It is then replaced, so the folder never grows.
    """
    try:
        path = _folder() / name
    except (KeyError, RuntimeError):  # An account with no home folder.
        return make()
    with suppress(OSError):
        digest, _, result = path.read_bytes().partition(b"\n")
        if digest == _digest(source, result):
            return result
    result = make()
    with suppress(OSError):
        _write(path, _digest(source, result) + b"\n" + result)
    return result


def _folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return Path(chosen or user_cache_path("food-court", appauthor=False)) / "printing"


def _digest(source: bytes, result: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(source).digest() + result).hexdigest().encode()


def _write(path: Path, data: bytes) -> None:
    """Whole or not at all, since another process may be reading or writing it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".{secrets.token_hex(8)}")
    try:
        unfinished.write_bytes(data)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)
