"""Replacing a damaged database: a backup, and whatever later play can still be read."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from datetime import date
from pathlib import Path

from referee.store.archive import unpacked
from referee.store.database import Database
from referee.store.rows import GameRows
from referee.store.sqlite_file import connect, explained
from referee.store.store import DATABASE_NAME
from referee.store.taking_in import Intake

_UNREADABLE = (sqlite3.Error, UnicodeError, LookupError, MemoryError)


def rebuild(folder: Path, backup: Path | None, still_open: Database | None = None) -> Path | None:
    """Gives the folder where the damaged files are kept unchanged, if there were any.

    The new database is built aside and moved in last, so a failure leaves things as they were.
    """
    path = folder / DATABASE_NAME
    with explained(path):
        folder.mkdir(parents=True, exist_ok=True)
    with explained(path), tempfile.TemporaryDirectory(prefix="scratch-", dir=folder) as name:
        scratch = Path(name)
        if still_open:
            with suppress(*_UNREADABLE):
                still_open.copy_to(scratch / "open")
        # Even reading can change a database's files, so it is a copy that is picked over.
        for file in folder.glob(f"{DATABASE_NAME}*"):
            shutil.copy(file, scratch)
        with closing(Database(scratch / "new")) as new:
            if backup:
                with unpacked(backup) as good:
                    _salvage(new, good / DATABASE_NAME)
            _salvage(new, scratch / DATABASE_NAME)
            _salvage(new, scratch / "open")
        if still_open:
            still_open.close()
        files = sorted(folder.glob(f"{DATABASE_NAME}*"))
        aside = Path(tempfile.mkdtemp("", f"damaged-{date.today()}-", folder)) if files else None
        for file in files:
            assert aside is not None
            (shutil.copy if file == path else shutil.move)(file, aside)
        (scratch / "new").replace(path)
    return aside


def _salvage(new: Database, path: Path) -> None:
    if not path.exists():
        return
    with closing(connect(path)) as source:
        ids = {str(game_id) for (game_id,) in new.rows("SELECT id FROM games")}
        with suppress(*_UNREADABLE):
            # Makes SQLite read on in a file that is cut short.
            source.execute("PRAGMA writable_schema = ON")
        # The index and the table lie on different pages, and either may be the one that is left.
        for scan in ("games", "games NOT INDEXED"):
            with suppress(*_UNREADABLE):
                for (game_id,) in source.execute(f"SELECT id FROM {scan}"):
                    ids.add(str(game_id))
        columns = {row["name"] for row in new.rows("PRAGMA table_info(games)")}
        intake = Intake(new, same_folder=True)
        for game_id in sorted(ids):
            rows = None
            with suppress(*_UNREADABLE):
                rows = GameRows.read(source, game_id)
            if rows and set(rows.head) == columns and _is_complete(rows, game_id):
                intake.take(rows)
        for table in ("preferences", "guests", "drafts", "notes"):
            found = []
            with suppress(*_UNREADABLE):
                found = source.execute(f"SELECT * FROM {table}").fetchall()
            with new.writing() as db:
                for row in map(dict, found):
                    with suppress(sqlite3.IntegrityError, sqlite3.OperationalError):
                        names, cells = '", "'.join(row), ", ".join("?" * len(row))
                        sql = f'REPLACE INTO {table} ("{names}") VALUES ({cells})'
                        db.execute(sql, (*row.values(),))


def _is_complete(rows: GameRows, game_id: str) -> bool:
    cells = [*rows.head.values(), *(cell for entry in rows.entries for cell in entry[:2])]
    return rows.head["id"] == game_id and None not in cells
