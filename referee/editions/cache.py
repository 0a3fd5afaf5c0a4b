"""Keeps slow results in the user's cache folder. Whatever goes wrong there only costs time."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from referee.editions.disk import write_file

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
        write_file(path, _digest(source, result) + b"\n" + result)
    return result


def _folder() -> Path:
    chosen = os.environ.get(FOLDER_VARIABLE)
    return Path(chosen or user_cache_path("food-court", appauthor=False)) / "printing"


def _digest(source: bytes, result: bytes) -> bytes:
    return hashlib.sha256(hashlib.sha256(source).digest() + result).hexdigest().encode()
