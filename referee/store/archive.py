"""A backup file: a zip of the database and the editions."""

import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import IO

from referee.store import edition_files
from referee.store.edition_files import (
    EDITIONS,
    Warn,
    files_under,
    fitting,
    is_wanted,
    unheard,
    unreadable,
)
from referee.store.errors import BadFileError, DamagedError, StoreError
from referee.store.sqlite_file import connect, damaged, explained, inspect, migrate
from referee.store.store import DATABASE_NAME
from referee.text import Message


def pack(folder: Path, file: IO[bytes], warn: Warn, comment: str = "") -> None:
    """Raises `DamagedError` rather than back up a damaged database. `file` must be readable."""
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
        with zipfile.ZipFile(
            file, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as archive:
            archive.comment = comment.encode()
            archive.write(copy, DATABASE_NAME)
            _pack_editions(folder / EDITIONS, archive, copy.stat().st_size, warn)
    # A backup is only called one once it has been read back.
    with unpacked(file, warn):
        pass


def _pack_editions(library: Path, archive: zipfile.ZipFile, taken: int, warn: Warn) -> None:
    files = files_under(library, warn)
    sizes = {name: path.stat().st_size for name, path in files.items() if path.exists()}
    for name in fitting(sizes, taken, warn):
        try:
            files[name].open("rb").close()
        except OSError as error:
            warn(unreadable(files[name], error))
        else:
            archive.write(files[name], name)


@contextmanager
def unpacked(backup: Path | IO[bytes], warn: Warn = unheard) -> Iterator[Path]:
    """A folder laid out like the data folder, checked, and in today's format."""
    with tempfile.TemporaryDirectory() as scratch:
        database = Path(scratch) / DATABASE_NAME
        _extract(backup, scratch, warn)
        try:
            inspect(database)
            with explained(database), closing(connect(database)) as db:
                migrate(db)
        except DamagedError as error:
            raise BadFileError(Message("The saved games in this backup are damaged.")) from error
        except StoreError as error:
            raise BadFileError(error.args[0].having(file=Message("This backup"))) from error
        yield Path(scratch)


def _extract(backup: Path | IO[bytes], folder: str, warn: Warn) -> None:
    try:
        with zipfile.ZipFile(backup) as archive:
            if DATABASE_NAME not in archive.namelist():
                raise BadFileError(
                    Message(
                        "This is not a Food Court backup: it has no {file}.", file=DATABASE_NAME
                    )
                )
            taken = archive.getinfo(DATABASE_NAME).file_size
            if taken > edition_files.MOST_UNPACKED_BYTES:
                raise BadFileError(Message("A backup may unpack to 2 GB at most."))
            sizes = {
                member.filename: member.file_size
                for member in archive.infolist()
                if member.filename.startswith(f"{EDITIONS}/") and is_wanted(member.filename)
            }
            archive.extractall(folder, [DATABASE_NAME, *fitting(sizes, taken, warn)])
    except BadFileError:
        raise
    except OSError as error:
        why = Message("This backup cannot be unpacked: {cause}.", cause=error.strerror or error)
        raise BadFileError(why) from error
    except Exception as error:  # zipfile and its codecs raise many kinds for a damaged archive
        raise BadFileError(
            Message("This is not a backup, or it is cut short or damaged.")
        ) from error
