"""A database file: making it, checking it, upgrading it, and its errors in plain words."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from referee.store import schema
from referee.store.errors import DamagedError, StoreError
from referee.text import Message


def address_of(path: Path, mode: str) -> str:
    address = f"{path.resolve().as_uri()}?mode={mode}"
    if not address.startswith("file:///"):
        why = Message(
            "{folder} is on a network drive, where saved games are not safe. "
            "Choose a folder on this computer."
        )
        raise StoreError(why.having(folder=path.parent))
    return address


def connect(path: Path, mode: str = "rwc") -> sqlite3.Connection:
    address = address_of(path, mode)
    db = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    # One spoilt cell must not fail a query for all the games.
    db.text_factory = lambda raw: raw.decode(errors="replace")
    # On macOS a plain flush stops at the drive's cache. Other systems ignore this.
    db.execute("PRAGMA fullfsync = ON")
    return db


def inspect(path: Path) -> int:
    """The format version of a sound database, found without writing to it."""
    with explained(path), closing(connect(path, "ro")) as db:
        try:
            (application,) = db.execute("PRAGMA application_id").fetchone()
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if application != schema.APPLICATION_ID or version < 1:
                raise DamagedError(
                    Message("{file} is empty, damaged, or not a Food Court database.", file=path)
                )
            if version > len(schema.STEPS):
                why = Message(
                    "{file} was saved by a newer Food Court (format {n}; this one reads up to "
                    "{most}). Update Food Court to open it. Nothing was changed."
                )
                raise StoreError(why.having(file=path, n=version, most=len(schema.STEPS)))
            (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok" or not _has_our_tables(db, version):
                raise damaged(path)
        except sqlite3.Error as error:
            # These queries are sound, so a plain error can only come from a spoilt header.
            if _code(error) == sqlite3.SQLITE_ERROR:
                raise damaged(path) from error
            raise
        return int(version)


def _has_our_tables(db: sqlite3.Connection, version: int) -> bool:
    """So that only our own tables are ever queried, whoever made the file."""
    sql = "SELECT type, name, sql FROM sqlite_master WHERE name NOT GLOB 'sqlite_stat?' ORDER BY 2"
    with closing(sqlite3.connect(":memory:")) as ours:
        migrate(ours, version)
        return ours.execute(sql).fetchall() == list(map(tuple, db.execute(sql)))


def migrate(db: sqlite3.Connection, target: int | None = None) -> None:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    for number, step in enumerate(schema.STEPS[version:target], version + 1):
        db.executescript(
            f"BEGIN; {step} PRAGMA application_id = {schema.APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )


def create(path: Path) -> None:
    # Made aside, so that a crash cannot leave an empty file that looks like a damaged one.
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".new")
    try:
        with closing(connect(unfinished)) as db:
            migrate(db)
        unfinished.replace(path)
    finally:
        if unfinished.exists():
            unfinished.unlink()


def damaged(path: Path) -> DamagedError:
    return DamagedError(Message("The saved games in {file} are damaged.", file=path))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        why = Message("Cannot save in {folder}: {cause}.", cause=error.strerror or str(error))
        raise StoreError(why.having(folder=path.parent)) from error
    except UnicodeDecodeError as error:
        raise damaged(path) from error
    except sqlite3.Error as error:
        if _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise damaged(path) from error
        cause = _CAUSES.get(_code(error), Message("The database said “{words}”", words=str(error)))
        why = Message("{cause}, so nothing could be saved in {folder}. Earlier moves are safe.")
        raise StoreError(why.having(cause=cause, folder=path.parent)) from error


def _code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


_CAUSES = {
    sqlite3.SQLITE_FULL: Message("The disk is full"),
    sqlite3.SQLITE_IOERR: Message("The disk is full or failing"),
    sqlite3.SQLITE_READONLY: Message("The disk or folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: Message("The disk or folder is read-only or missing"),
    sqlite3.SQLITE_BUSY: Message("Another program has locked the saved games"),
}
