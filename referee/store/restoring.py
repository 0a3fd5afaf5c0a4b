"""Restoring a backup. It removes nothing, and never rolls a game back."""

import re
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple

from referee.store.archive import EDITIONS, unpacked
from referee.store.database import connect, explained
from referee.store.errors import BadFileError
from referee.store.rows import GameRows
from referee.store.store import DATABASE_NAME, Store

_ID = re.compile("[0-9a-f]{12}")


class Restored(NamedTuple):
    games: int
    editions: int
    moved_on: int
    """Games that have been played since the backup, and stay as they are."""


def restore(store: Store, backup: Path | IO[bytes]) -> Restored:
    with unpacked(backup) as folder, closing(connect(folder / DATABASE_NAME, "ro")) as source:
        with _reading_a_backup():
            preferences = source.execute("SELECT * FROM preferences").fetchall()
        with store.database.writing() as db:
            taken = {rows.head["id"]: merge(db, rows) for rows in _games(source)}
            db.executemany("INSERT OR IGNORE INTO preferences VALUES (?, ?)", preferences)
        changed = [game_id for game_id, was_taken in taken.items() if was_taken]
        for game_id in changed:
            store.changed(game_id)
        with explained(store.folder / EDITIONS):
            editions = _merge_editions(folder / EDITIONS, store.folder / EDITIONS)
    return Restored(len(changed), editions, list(taken.values()).count(False))


def _games(source: sqlite3.Connection) -> Iterator[GameRows]:
    """One at a time, since each may hold an edition's pictures."""
    with _reading_a_backup():
        yield from filter(None, (GameRows.read(source, game_id) for game_id in game_ids(source)))


@contextmanager
def _reading_a_backup() -> Iterator[None]:
    """Its faults must not be taken for damage to our own database."""
    try:
        yield
    except sqlite3.Error as error:
        raise BadFileError("The saved games in this backup are damaged.") from error


def game_ids(source: sqlite3.Connection) -> list[str]:
    ids = (str(game_id) for (game_id,) in source.execute("SELECT id FROM games"))
    return list(filter(_ID.fullmatch, ids))


def merge(db: sqlite3.Connection, theirs: GameRows) -> bool | None:
    """Whether this version of a game was taken; None if it is the same as ours.

    The later of two readable versions wins. The other goes to the bin if it has moves of its own.
    """
    ours = GameRows.read(db, theirs.head["id"])
    taken: bool | None = True
    winner = theirs
    if ours is not None:
        if _play(ours) == _play(theirs):
            winner, taken = ours, None
        elif not theirs.opens or (ours.opens and ours.head["updated"] >= theirs.head["updated"]):
            winner, taken = ours, False
        loser = theirs if winner is ours else ours
        if _moves(winner)[: len(loser.entries)] != _moves(loser):
            loser.copy_to_bin(db)
        if winner is ours:
            if not ours.head["deleted"] or theirs.head["deleted"]:
                return taken
            winner = ours.changed(deleted=0)
    # Past any revision that a device has seen, even of a database that is lost.
    seen = ours.head["revision"] if ours and isinstance(ours.head["revision"], int) else 0
    winner.changed(revision=max(seen + 1, time.time_ns() // 1_000_000)).write(db)
    return True


def _play(rows: GameRows) -> object:
    return rows.head | {"revision": 0, "deleted": 0}, rows.tables, rows.entries


def _moves(rows: GameRows) -> list[str]:
    return [moves for _, moves, _ in rows.entries]


def _merge_editions(source: Path, library: Path) -> int:
    """An edition that differs from today's of the same name comes back beside it."""
    restored = 0
    for edition in sorted(path for path in source.glob("*") if path.is_dir()):
        if edition.name.startswith("."):  # The bin, which holds editions itself.
            restored += _merge_editions(edition, library / edition.name)
            continue
        for number in count():
            target = library / (f"{edition.name}-restored-{number}" if number else edition.name)
            if not target.exists():
                library.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryDirectory(prefix="draft-", dir=library.parent) as scratch:
                    shutil.copytree(edition, Path(scratch) / "draft").rename(target)
                restored += 1
                break
            if _files(target) == _files(edition):
                break
    return restored


def _files(folder: Path) -> dict[Path, bytes]:
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}
