"""The games' tables. Games that have the same share them, and a picture is stored only once."""

import hashlib
import re
import sqlite3
from contextlib import suppress

from referee.store.database import Database
from referee.store.errors import StoreError

_PICTURE = re.compile(r'"data:image/[^"\\]*"')
# JSON never holds a bare control character, so no text of a user's can look like this.
_IN_ITS_PLACE = re.compile("\x01([0-9a-f]{64})")


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def read_tables(db: sqlite3.Connection, key: object) -> str:
    """As JSON, with the pictures in it. What is missing is left empty."""

    def cell(sql: str, key: object) -> str:
        return next((str(row[0]) for row in db.execute(sql, (key,))), "")

    return _IN_ITS_PLACE.sub(
        lambda found: cell("SELECT json FROM pictures WHERE hash = ?", found[1]),
        cell("SELECT json FROM contents WHERE hash = ?", key),
    )


def write_tables(db: sqlite3.Connection, key: object, tables: str) -> None:
    """A sound copy mends a spoilt one, never the reverse."""

    def put(table: str, key: object, text: str, is_sound: bool = True) -> str:
        mend = "UPDATE SET json = :json WHERE json != :json" if is_sound else "NOTHING"
        sql = f"INSERT INTO {table} VALUES (:hash, :json) ON CONFLICT (hash) DO {mend}"
        db.execute(sql, {"hash": key, "json": text})
        return f"\x01{key}"

    bare = _PICTURE.sub(lambda found: put("pictures", digest(found[0]), found[0]), tables)
    put("contents", key, bare, digest(tables) == key)


def forget_unused(db: sqlite3.Connection) -> None:
    db.execute("DELETE FROM contents WHERE hash NOT IN (SELECT content FROM games)")
    db.execute(
        "DELETE FROM pictures WHERE NOT EXISTS "
        "(SELECT 1 FROM contents WHERE instr(contents.json, pictures.hash))"
    )


def share_pictures(database: Database) -> None:
    """Before format 3, each set of tables held its own."""
    commits = database.commits
    sql = """SELECT hash FROM contents WHERE instr(json, '"data:image/')"""
    # On a disk that cannot be written, they are read as they are.
    with suppress(StoreError):
        for (key,) in database.rows(sql):
            with database.reading() as db:
                tables = read_tables(db, key)
            if digest(tables) == key and _PICTURE.search(tables):
                with database.writing() as db:
                    write_tables(db, key, tables)
        if database.commits > commits:
            database.rows("VACUUM")
