"""Making backups, and keeping the right ones."""

import io
import logging
import os
import shutil
import tempfile
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.core.errors import FoodCourtError
from referee.store.archive import pack, unpacked
from referee.store.edition_files import Warn, readable
from referee.store.errors import DamagedError, StoreError
from referee.store.sqlite_file import explained
from referee.store.store import BACKUPS, Store
from referee.text import Message, Text, sentences

KEPT_LATEST, KEPT_DAYS = 10, 14
_NAME = "food-court-%Y-%m-%d-%H%M%S.zip"
_SCRATCH = "unfinished-"


class Backup(NamedTuple):
    number: int
    """Counts up in the zip's comment, so that the order outlasts a clock that is put back."""
    when: datetime
    path: Path


def back_up(store: Store) -> Path:
    """Write a whole backup into the data folder, and thin out the older ones."""
    folder = store.folder
    target = folder / BACKUPS / datetime.now().strftime(_NAME)
    with _noting_trouble(store) as warn, explained(target):
        target.parent.mkdir(exist_ok=True)
        number = 1 + max((backup.number for backup in backups(folder)), default=0)
        with tempfile.TemporaryDirectory(prefix=_SCRATCH, dir=target.parent) as scratch:
            unfinished = Path(scratch) / "backup"
            with unfinished.open("w+b") as file:
                pack(folder, file, warn, comment=str(number))
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(target)
        _thin(folder)
    return target


def backup_to_download(store: Store) -> bytes:
    file, before = io.BytesIO(), store.backup_trouble
    with _noting_trouble(store) as warn:
        pack(store.folder, file, warn)
    # That this one worked says nothing about those on the disk.
    store.backup_trouble = store.backup_trouble or before
    return file.getvalue()


@contextmanager
def _noting_trouble(store: Store) -> Iterator[Warn]:
    """Whatever goes wrong, the host is told."""
    left_out: list[Text] = []
    try:
        store.database.tend()
        yield left_out.append
    except Exception as error:
        if isinstance(error, FoodCourtError):
            cause = error.args[0]
        else:
            logging.getLogger(__name__).exception("A backup failed")
            cause = Message("Something unexpected went wrong: {cause}.", cause=readable(str(error)))
        if isinstance(error, DamagedError):
            store.database.damage = cause
        store.backup_trouble = sentences(Message("No backup could be made."), cause)
        kind = DamagedError if isinstance(error, DamagedError) else StoreError
        raise kind(store.backup_trouble) from error
    store.backup_trouble = sentences(*list(dict.fromkeys(left_out))[:3])


def backups(folder: Path) -> list[Backup]:
    """The latest first."""
    found = []
    for path in (folder / BACKUPS).glob("*.zip"):
        with suppress(ValueError):
            found.append(Backup(_number(path), datetime.strptime(path.name, _NAME), path))
    return sorted(found, reverse=True)


def _number(path: Path) -> int:
    with suppress(Exception), zipfile.ZipFile(path) as archive:  # It may be damaged in any way.
        return int(archive.comment[:12])
    return 0


def latest_good(folder: Path) -> Backup | None:
    for backup in backups(folder):
        with suppress(FoodCourtError), unpacked(backup.path):
            return backup
    return None


def _thin(folder: Path) -> None:
    """Keep the latest few, and the last of each of the latest days played."""
    found = backups(folder)
    last_of_day: dict[object, Backup] = {}
    for backup in found:
        last_of_day.setdefault(backup.when.date(), backup)
    for backup in {*found} - {*found[:KEPT_LATEST], *list(last_of_day.values())[:KEPT_DAYS]}:
        backup.path.unlink(missing_ok=True)
    # Left by a process that was killed while it was backing up.
    for unfinished in (folder / BACKUPS).glob(f"{_SCRATCH}*"):
        with suppress(OSError):
            if unfinished.stat().st_mtime < time.time() - 3600:
                shutil.rmtree(unfinished)
