"""Making backups, and keeping the right ones."""

import io
import os
import shutil
import tempfile
import time
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from referee.core.errors import FoodCourtError
from referee.store.archive import EDITIONS, pack, unpacked
from referee.store.database import explained
from referee.store.store import BACKUPS

__all__ = ["EDITIONS", "Backup", "back_up", "backup_to_download", "backups", "latest_good"]

KEPT_LATEST, KEPT_DAYS = 10, 14
_NAME = "food-court-%Y-%m-%d-%H%M%S.zip"
_DRAFT = "draft-"


class Backup(NamedTuple):
    when: datetime
    path: Path


def back_up(folder: Path) -> Path:
    """Write a whole backup into the data folder, and thin out the older ones."""
    target = folder / BACKUPS / datetime.now().strftime(_NAME)
    with explained(target):
        target.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=_DRAFT, dir=target.parent) as scratch:
            draft = Path(scratch) / "backup"
            with draft.open("wb") as file:
                pack(folder, file, with_secrets=True)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        _thin(folder, target)
    return target


def backup_to_download(folder: Path) -> bytes:
    """Everything except unfinished games with secrets, which must not reach a browser."""
    file = io.BytesIO()
    pack(folder, file, with_secrets=False)
    return file.getvalue()


def backups(folder: Path) -> list[Backup]:
    """The latest first."""
    found = []
    for path in (folder / BACKUPS).glob("*.zip"):
        with suppress(ValueError):
            found.append(Backup(datetime.strptime(path.name, _NAME), path))
    return sorted(found, reverse=True)


def latest_good(folder: Path) -> Backup | None:
    for backup in backups(folder):
        with suppress(FoodCourtError), unpacked(backup.path):
            return backup
    return None


def _thin(folder: Path, newest: Path) -> None:
    """Keep the latest few, and the last of each of the latest days played."""
    found = backups(folder)
    last_of_day = {when.date(): path for when, path in reversed(found)}
    # The newest is named too, since a clock that was put back would make it look old.
    kept = {newest, *(path for _, path in found[:KEPT_LATEST])}
    kept.update(list(last_of_day.values())[-KEPT_DAYS:])
    for _, path in found:
        if path not in kept:
            path.unlink(missing_ok=True)
    # Left by a process that was killed while it was backing up.
    for draft in newest.parent.glob(f"{_DRAFT}*"):
        with suppress(OSError):
            if draft.stat().st_mtime < time.time() - 3600:
                shutil.rmtree(draft)
