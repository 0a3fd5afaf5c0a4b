"""Restoring a backup. It removes nothing, and never rolls a game back."""

import re
import shutil
import sqlite3
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple

from referee.store.archive import unheard, unpacked
from referee.store.edition_files import EDITIONS, files_under
from referee.store.errors import BadFileError
from referee.store.rows import GameRows
from referee.store.sqlite_file import connect, explained
from referee.store.store import DATABASE_NAME, Store
from referee.store.versions import Change, merge

_ID = re.compile("[0-9a-f]{12}")


class Restored(NamedTuple):
    games: int
    editions: int
    moved_on: int
    """Games that have been played since the backup, and stay as they are."""
    in_bin: int = 0
    """Deleted games, which come back to the bin. A game's other versions are not counted."""
    left_out: tuple[str, ...] = ()


def restore(store: Store, backup: Path | IO[bytes]) -> Restored:
    left_out: list[str] = []
    with (
        unpacked(backup, left_out.append) as folder,
        closing(connect(folder / DATABASE_NAME, "ro")) as source,
    ):
        with _reading_a_backup():
            preferences = source.execute("SELECT * FROM preferences").fetchall()
        with store.database.writing() as db:
            merged = {merge(db, rows) for rows in _games(source)}
            db.executemany("INSERT OR IGNORE INTO preferences VALUES (?, ?)", preferences)
        back = {game.id for game in merged if game.change is Change.BROUGHT_BACK}
        for game_id in back:
            store.changed(game_id)
        with explained(store.folder / EDITIONS):
            editions = _merge_editions(folder / EDITIONS, store.folder / EDITIONS)
    rest = Counter(game.change for game in merged if game.id not in back)
    return Restored(
        len(back), editions, rest[Change.MOVED_ON], rest[Change.PUT_IN_BIN], (*left_out,)
    )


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
    """Each game before its other versions."""
    sql = "SELECT id FROM games ORDER BY set_aside, deleted > 0"
    return list(filter(_ID.fullmatch, (str(game_id) for (game_id,) in source.execute(sql))))


def _merge_editions(source: Path, library: Path) -> int:
    """An edition that differs from today's of the same name comes back beside it."""
    restored = 0
    for edition in sorted(path for path in source.glob("*") if path.is_dir()):
        if edition.name == ".bin":  # It holds editions itself.
            restored += _merge_editions(edition, library / edition.name)
            continue
        for number in count():
            target = library / (f"{edition.name}-restored-{number}" if number else edition.name)
            if not (target.is_symlink() or target.exists()):
                library.mkdir(parents=True, exist_ok=True)
                with tempfile.TemporaryDirectory(prefix="draft-", dir=library.parent) as scratch:
                    shutil.copytree(edition, Path(scratch) / "draft").rename(target)
                restored += 1
                break
            if _files(target) == _files(edition):
                break
    return restored


def _files(edition: Path) -> dict[str, bytes]:
    """As a backup would hold them."""
    prefix = f"{EDITIONS}/{edition.name}/"
    found = files_under(edition.parent, unheard).items()
    return {
        name.removeprefix(prefix): p.read_bytes() for name, p in found if name.startswith(prefix)
    }
