"""A backup file: a zip of the database and the editions."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from referee.store.database import connect, damaged, explained, inspect, migrate
from referee.store.errors import BadFileError, DamagedError, StoreError
from referee.store.store import DATABASE_NAME

EDITIONS = "editions"
MOST_UNPACKED_BYTES = 2_000_000_000
MOST_FILES = 20_000

# Vacuumed, since deleted rows otherwise linger in the file.
_WITHOUT_SECRETS = """
    DELETE FROM guests;
    DELETE FROM games WHERE secret;
    DELETE FROM entries WHERE game NOT IN (SELECT id FROM games);
    VACUUM;
"""


def pack(folder: Path, file: IO[bytes], with_secrets: bool) -> None:
    """Raises `DamagedError` rather than back up a damaged database."""
    path = folder / DATABASE_NAME
    with explained(path), tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch) / DATABASE_NAME
        with closing(connect(path, "ro")) as source, closing(connect(copy)) as target:
            source.backup(target)
            target.execute("PRAGMA journal_mode = DELETE")
            try:
                inspect(copy)
            except DamagedError as error:
                raise damaged(path) from error
            if not with_secrets:
                target.executescript(_WITHOUT_SECRETS)
        with zipfile.ZipFile(
            file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.write(copy, DATABASE_NAME)
            for each in edition_files(folder):
                archive.write(each, each.relative_to(folder).as_posix())


def edition_files(folder: Path) -> list[Path]:
    return sorted(p for p in (folder / EDITIONS).rglob("*") if p.is_file() and not p.is_symlink())


@contextmanager
def unpacked(backup: Path | IO[bytes]) -> Iterator[Path]:
    """A folder laid out like the data folder, checked, and in today's format."""
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / DATABASE_NAME
        _extract(backup, scratch)
        try:
            inspect(database)
            with explained(database), closing(connect(database)) as db:
                migrate(db)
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
            editions = [m for m in members if m.filename.startswith(f"{EDITIONS}/")]
            archive.extractall(folder, [DATABASE_NAME, *editions])
    except BadFileError:
        raise
    except OSError as error:
        raise BadFileError(f"This backup cannot be unpacked: {error.strerror or error}.") from error
    except Exception as error:  # zipfile and its codecs raise many kinds for a damaged archive
        raise BadFileError("This is not a backup, or it is cut short or damaged.") from error
