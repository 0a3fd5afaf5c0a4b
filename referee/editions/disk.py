"""Writing files whole, and what to tell a person when a file or a folder cannot be used."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import takewhile
from pathlib import Path

from referee.core.errors import FoodCourtError

_IS_WINDOWS = os.name == "nt"
_MOST_NEW_FOLDERS = 100


def reason(error: OSError) -> str:
    """Whole sentences, to follow "… cannot be written:"."""
    said = f"{(error.strerror or str(error)).rstrip('.')}."
    # Windows refuses a file that Excel or Acrobat holds just as it does a forbidden one.
    if isinstance(error, PermissionError) and _IS_WINDOWS:
        return f"{said} If another program has the file open, close it first."
    return said


def check_folder(folder: Path) -> list[Path]:
    """Refuses a path that cannot become a folder. Gives the folders it lacks, innermost first."""
    chain = [folder, *folder.parents]
    missing = list(takewhile(lambda path: not os.path.lexists(path), chain))
    if len(missing) > _MOST_NEW_FOLDERS:
        raise FoodCourtError(f"That folder is {len(missing):,} levels deep. Name a nearer one.")
    for nearest in chain[len(missing) :][:1]:
        if not nearest.exists():
            raise FoodCourtError(f"{nearest} is a link that leads nowhere. Name another folder.")
        if not nearest.is_dir():
            raise FoodCourtError(f"{nearest} is a file, where a folder is needed.")
    return missing


@contextmanager
def making(folder: Path) -> Iterator[None]:
    """Makes a folder to write in. If the writing fails, the empty folders go again."""
    missing = check_folder(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except BaseException:
        for path in missing:
            with suppress(OSError):
                path.rmdir()
        raise


def write_file(path: Path, data: bytes) -> None:
    """A reader, another writer or a power cut finds either the old file or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f".unfinished-{secrets.token_hex(8)}")
    try:
        with unfinished.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(path)
    finally:
        with suppress(OSError):
            unfinished.unlink()
