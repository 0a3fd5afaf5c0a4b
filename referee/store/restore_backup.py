"""Restoring a backup. It removes nothing, and never rolls a game back."""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from referee.core.right_of_way import unhurried
from referee.store.archive import unpacked
from referee.store.contents import read_tables
from referee.store.edition_files import EDITIONS, merge_editions
from referee.store.errors import BadFileError
from referee.store.rows import GameRows
from referee.store.sqlite_file import address_of, connect, explained
from referee.store.store import DATABASE_NAME, Store
from referee.store.taking_in import Arrival, Change, Intake
from referee.text import Message, Text

_ID = re.compile("[0-9a-f]{12}")
_ENTRIES = (
    "(SELECT group_concat(number || moves || coalesce(digest, '')) FROM {}.entries "
    "WHERE game = theirs.id)"
)
_UNCHANGED = f"""
    SELECT id, content FROM backup.games AS theirs JOIN main.games AS ours USING (
        id, identity, game, rules_version, setup, content, played, summary, set_aside,
        started, updated
    )
    WHERE (theirs.deleted > 0 OR ours.deleted = 0)
        AND {_ENTRIES.format("backup")} IS {_ENTRIES.format("main")}
"""


class Restored(NamedTuple):
    games: int
    editions: int
    moved_on: int
    """Games that have been played since the backup, and stay as they are."""
    in_bin: int = 0
    """Deleted games, which come back to the bin. A game's other versions are not counted."""
    disagree: int = 0
    left_out: tuple[str, ...] = ()


def restore(store: Store, backup: Path | IO[bytes]) -> Restored:
    """A game at a time, so that play goes on. If it is cut short, restoring again finishes it."""
    left_out: list[Text] = []
    with (
        unpacked(backup, left_out.append) as folder,
        closing(connect(folder / DATABASE_NAME, "ro")) as source,
    ):
        with _reading_a_backup():
            preferences = source.execute("SELECT * FROM preferences").fetchall()
        changes = Counter(_games(store, source, _unchanged(store, source, folder)))
        with store.database.writing() as db:
            db.executemany("INSERT OR IGNORE INTO preferences VALUES (?, ?)", preferences)
        with explained(store.folder / EDITIONS):
            editions = merge_editions(folder / EDITIONS, store.folder / EDITIONS)
    return Restored(
        changes[Change.BROUGHT_BACK],
        editions,
        changes[Change.MOVED_ON],
        changes[Change.PUT_IN_BIN],
        changes[Change.DISAGREES],
        (*map(str, left_out),),
    )


def _unchanged(store: Store, source: sqlite3.Connection, folder: Path) -> set[str]:
    """SQLite compares them by itself, on a connection that no table waits for."""
    store.database.tend()
    # Whichever of the two is at fault, going game by game will say so.
    with suppress(sqlite3.Error), closing(connect(store.database.path, "ro")) as db:
        db.execute("ATTACH ? AS backup", (address_of(folder / DATABASE_NAME, "ro"),))
        found = dict(db.execute(_UNCHANGED).fetchall())
        same = {
            key for key in {*found.values()} if read_tables(db, key) == read_tables(source, key)
        }
        return {game_id for game_id, key in found.items() if key in same}
    return set()


def _games(store: Store, source: sqlite3.Connection, unchanged: set[str]) -> Iterator[Change]:
    intake = Intake(store.database, unchanged)

    def take(game_id: str, may_ask: bool) -> Change:
        with unhurried():
            with _reading_a_backup():
                rows = GameRows.found(source, game_id)
                sql = "SELECT after, device, text, passing FROM notes WHERE game = ? ORDER BY id"
                notes = source.execute(sql, (game_id,)).fetchall()
            arrival = Arrival("", Change.NONE) if rows.is_blank else intake.take(rows, may_ask)
        if arrival.change in (Change.BROUGHT_BACK, Change.PUT_IN_BIN):
            store.notes.take_in(arrival.id, notes)
        return arrival.change

    with _reading_a_backup():
        games, versions = ([i for i in _ids(source, n) if i not in unchanged] for n in (0, 1))
    # Those that agree go first: a game that has met its own copy is no other's rival.
    changes = {game_id: take(game_id, may_ask=False) for game_id in games}
    for game_id, change in changes.items():
        yield take(game_id, may_ask=True) if change is Change.DISAGREES else change
    yield from (take(game_id, may_ask=True) for game_id in versions)


@contextmanager
def _reading_a_backup() -> Iterator[None]:
    """Its faults must not be taken for damage to our own database."""
    try:
        yield
    except sqlite3.Error as error:
        raise BadFileError(Message("The saved games in this backup are damaged.")) from error


def _ids(source: sqlite3.Connection, set_aside: int) -> list[str]:
    sql = "SELECT id FROM games WHERE (set_aside != 0) = ? ORDER BY deleted > 0"
    found = (str(game_id) for (game_id,) in source.execute(sql, (set_aside,)))
    return list(filter(_ID.fullmatch, found))
