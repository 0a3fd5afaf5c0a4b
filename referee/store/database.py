"""One SQLite file: opening it safely, transactions, and its errors in plain words."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from referee.store.errors import DamagedError, StoreError
from referee.store.schema import APPLICATION_ID, STEPS, VERSION


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        with explained(path):
            version = inspect(path) if path.exists() else 0
            path.parent.mkdir(parents=True, exist_ok=True)
            if version == 0:
                _create(path)
            self._connection = sqlite3.connect(
                path, timeout=5, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite3.Row
            # FULL, so that an acknowledged move outlives a power cut as well as a crash.
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                self._connection.execute(f"PRAGMA {pragma}")
            migrate(self._connection)

    def close(self) -> None:
        with self.lock:
            self._connection.close()

    @property
    def changes(self) -> int:
        return self._connection.total_changes

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self.lock, explained(self.path):
            return self._connection.execute(sql, values).fetchall()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """All of it reaches the disk, or none of it."""
        with self.lock, explained(self.path):
            self._connection.execute("BEGIN IMMEDIATE")
            try:
                yield self._connection
                self._connection.execute("COMMIT")
            finally:
                if self._connection.in_transaction:
                    self._connection.execute("ROLLBACK")


def read_only(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)


def inspect(path: Path) -> int:
    """The format version of a sound database, found without writing to it."""
    with explained(path), closing(read_only(path)) as connection:
        (application,) = connection.execute("PRAGMA application_id").fetchone()
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if application != APPLICATION_ID or version < 1:
            raise DamagedError(f"{path} is empty, damaged, or not a Food Court database.")
        if version > VERSION:
            raise StoreError(
                f"{path} was saved by a newer Food Court (format {version}; this one reads up to "
                f"{VERSION}). Update Food Court to open it. It has not been changed."
            )
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise DamagedError(f"The saved games in {path} are damaged.")
        return int(version)


def migrate(connection: sqlite3.Connection, target: int = VERSION) -> None:
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    for number, step in enumerate(STEPS[version:target], version + 1):
        connection.executescript(
            f"BEGIN; {step} PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )


def _create(path: Path) -> None:
    # Made aside, so that a crash cannot leave an empty file that looks like a damaged one.
    draft = path.with_suffix(".new")
    draft.unlink(missing_ok=True)
    with closing(sqlite3.connect(draft)) as connection:
        migrate(connection)
    draft.replace(path)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot save in {path.parent}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise DamagedError(f"The saved games in {path} are damaged.") from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedError(f"The saved games in {path} are damaged.") from error
        cause = _CAUSES.get(code, f"The database said “{error}”")
        raise StoreError(
            f"{cause}, so nothing was saved in {path.parent}. Earlier moves are safe."
        ) from error


_CAUSES = {
    sqlite3.SQLITE_FULL: "The disk is full",
    sqlite3.SQLITE_IOERR: "The disk is full or failing",
    sqlite3.SQLITE_READONLY: "The disk or folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "The disk or folder is read-only or missing",
    sqlite3.SQLITE_BUSY: "Another program has locked the saved games",
}
