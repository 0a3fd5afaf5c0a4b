"""Merging an unpacked backup into the data folder."""

import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

from referee.store.database import explained, migrate, read_only
from referee.store.errors import DamagedError
from referee.store.games import copy_to_bin
from referee.store.store import Store

_SCHEMA = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
_ENTRIES = "SELECT * FROM entries WHERE game = ? ORDER BY number"
_STANDING = (
    "SELECT game, setup, played, deleted, summary, "
    "(SELECT json FROM contents WHERE hash = content) FROM games WHERE id = ?"
)


def check_and_upgrade(path: Path, version: int) -> None:
    """Only our own tables are ever queried, whoever made the file."""
    with (
        explained(path),
        closing(sqlite3.connect(":memory:")) as ours,
        closing(sqlite3.connect(path)) as theirs,
    ):
        migrate(ours, version)
        if ours.execute(_SCHEMA).fetchall() != theirs.execute(_SCHEMA).fetchall():
            raise DamagedError(f"{path} is not a Food Court database.")
        migrate(theirs)


def merge_games(store: Store, path: Path) -> int:
    """Games that the backup lacks stay. Where it differs, today's version goes to the bin."""
    with closing(read_only(path)) as backup, store.database.writing() as db:
        (latest,) = db.execute("SELECT coalesce(max(revision), 0) FROM games").fetchone()
        ids = [game_id for (game_id,) in backup.execute("SELECT id FROM games")]
        changed = [game_id for game_id in ids if _record(db, game_id) != _record(backup, game_id)]
        db.executemany(
            "INSERT INTO contents VALUES (?, ?) ON CONFLICT DO UPDATE SET json = excluded.json",
            backup.execute("SELECT * FROM contents"),
        )
        for game_id in changed:
            copy_to_bin(db, game_id)
            guests = db.execute("SELECT * FROM guests WHERE game = ?", (game_id,)).fetchall()
            db.execute("DELETE FROM games WHERE id = ?", (game_id,))
            _insert(db, "games", backup.execute("SELECT * FROM games WHERE id = ?", (game_id,)))
            _insert(db, "entries", backup.execute(_ENTRIES, (game_id,)))
            _insert(db, "guests", guests)
            # Past any revision that a device has seen, so that no old tap can land.
            db.execute("UPDATE games SET revision = revision + ? WHERE id = ?", (latest, game_id))
        for table in ("names", "preferences", "guests"):
            _insert(db, table, backup.execute(f"SELECT * FROM {table}"))
    for game_id in changed:
        store.changed(game_id)
    return len(changed)


def merge_editions(source: Path, library: Path) -> None:
    """An edition that differs from today's of the same name comes back beside it."""
    for edition in sorted(path for path in source.glob("*") if path.is_dir()):
        for number in count():
            target = library / (f"{edition.name}-restored-{number}" if number else edition.name)
            if not target.exists():
                shutil.copytree(edition, target)
            if _files(target) == _files(edition):
                break


def _record(db: sqlite3.Connection, game_id: str) -> list[tuple[Any, ...]]:
    return [tuple(row) for sql in (_STANDING, _ENTRIES) for row in db.execute(sql, (game_id,))]


def _insert(db: sqlite3.Connection, table: str, rows: Any) -> None:
    for row in rows:
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _files(folder: Path) -> dict[Path, bytes]:
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
