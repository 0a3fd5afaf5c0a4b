"""Backups: a zip of the database and the editions. Restoring one never removes anything."""

import io
import os
import shutil
import sqlite3
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import IO

from referee.core.errors import FoodCourtError
from referee.store import restoring
from referee.store.database import explained, inspect, read_only
from referee.store.errors import BadFileError, DamagedError, StoreError
from referee.store.store import DATABASE_NAME, Store

EDITIONS = "editions"
MOST_UNPACKED_BYTES = 2_000_000_000
MOST_FILES = 20_000
_KEPT_LATEST, _KEPT_DAYS = 10, 14
_NAME = "food-court-%Y-%m-%d-%H%M%S.zip"


def back_up(folder: Path) -> Path:
    """Write a whole backup into the data folder, and thin out the older ones."""
    target = folder / "backups" / datetime.now().strftime(_NAME)
    with explained(target):
        target.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch) / "draft"
            with draft.open("wb") as file:
                _pack(folder, file, with_secrets=True)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        _thin(folder)
    return target


def backup_to_download(folder: Path) -> bytes:
    """Everything except unfinished games with secrets, which must not reach a browser."""
    file = io.BytesIO()
    with explained(folder / DATABASE_NAME):
        _pack(folder, file, with_secrets=False)
    return file.getvalue()


def backups(folder: Path) -> list[tuple[datetime, Path]]:
    """The latest first."""
    found = []
    for path in (folder / "backups").glob("*.zip"):
        with suppress(ValueError):
            found.append((datetime.strptime(path.name, _NAME), path))
    return sorted(found, reverse=True)


def latest_good(folder: Path) -> tuple[datetime, Path] | None:
    for when, path in backups(folder):
        with suppress(FoodCourtError), _unpacked(path):
            return when, path
    return None


def restore(store: Store, backup: Path | IO[bytes]) -> int:
    """Bring back a backup's games and editions. Returns how many games changed."""
    with _unpacked(backup) as unpacked:
        changed = restoring.merge_games(store, unpacked / DATABASE_NAME)
        with explained(store.folder / EDITIONS):
            restoring.merge_editions(unpacked / EDITIONS, store.folder / EDITIONS)
    return changed


def set_aside(folder: Path) -> Path:
    """Move a damaged database, unchanged, out of the way of a new one."""
    with explained(folder / DATABASE_NAME):
        aside = Path(tempfile.mkdtemp(prefix=f"damaged-{datetime.now():%Y-%m-%d}-", dir=folder))
        for path in folder.glob(f"{DATABASE_NAME}*"):
            shutil.move(path, aside)
    return aside


def _pack(folder: Path, file: IO[bytes], with_secrets: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / DATABASE_NAME
        with (
            closing(read_only(folder / DATABASE_NAME)) as source,
            closing(sqlite3.connect(copy)) as target,
        ):
            source.backup(target)
            target.executescript("PRAGMA journal_mode = DELETE; PRAGMA foreign_keys = ON;")
            if not with_secrets:
                # Vacuumed, since deleted rows otherwise linger in the file.
                target.executescript("DELETE FROM guests; DELETE FROM games WHERE secret; VACUUM;")
        inspect(copy)
        with zipfile.ZipFile(
            file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.write(copy, DATABASE_NAME)
            for path in sorted((folder / EDITIONS).rglob("*")):
                if path.is_file() and not path.is_symlink():
                    archive.write(path, path.relative_to(folder).as_posix())


@contextmanager
def _unpacked(backup: Path | IO[bytes]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / DATABASE_NAME
        _extract(backup, scratch)
        try:
            restoring.check_and_upgrade(database, inspect(database))
        except DamagedError as error:
            raise BadFileError("The saved games in this backup are damaged.") from error
        except StoreError as error:
            raise BadFileError(str(error).replace(str(database), "This backup")) from error
        yield Path(scratch)


def _extract(backup: Path | IO[bytes], folder: str) -> None:
    try:
        with zipfile.ZipFile(backup) as archive:
            members = archive.infolist()
            if DATABASE_NAME not in archive.namelist():
                raise BadFileError(f"This is not a Food Court backup: it has no {DATABASE_NAME}.")
            if len(members) > MOST_FILES or sum(m.file_size for m in members) > MOST_UNPACKED_BYTES:
                raise BadFileError(f"A backup may unpack to 2 GB and {MOST_FILES:,} files at most.")
            archive.extractall(folder)
    except BadFileError:
        raise
    except Exception as error:  # zipfile and its codecs raise many kinds for a damaged archive
        raise BadFileError(f"This backup cannot be unpacked: {error}.") from error


def _thin(folder: Path) -> None:
    """Keep the latest few, and the last of each of the latest days played."""
    found = backups(folder)
    last_of_day = {when.date(): path for when, path in reversed(found)}
    kept = {path for _, path in found[:_KEPT_LATEST]} | set(
        list(last_of_day.values())[-_KEPT_DAYS:]
    )
    for _, path in found:
        if path not in kept:
            path.unlink(missing_ok=True)
