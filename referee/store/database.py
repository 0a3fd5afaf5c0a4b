"""The open database: transactions, and keeping what they wrote safe on the disk."""

import os
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from referee.store import schema
from referee.store.errors import DamagedError
from referee.store.sqlite_file import connect, create, explained, inspect, migrate
from referee.text import Message, Text

MOST_IN_LOG = 4
"""Commits that may wait in the -wal file, where one spoilt bit drops all that follow it."""
# The pocket saves the main file alone, in one transaction of the browser's after each tap.
_JOURNAL = "MEMORY" if sys.platform == "emscripten" else "WAL"


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.lock = threading.RLock()
        self.damage: Text = ""
        """Once damage is found, nothing more is read or written."""
        self.warning: Text = ""
        """Something that went wrong, though play can go on."""
        self._in_log = 0
        # Holds the number of the last commit for as long as that is only in the -wal file.
        self._marker = path.with_name(f"{path.name}-last")
        with explained(path):
            if not path.exists():
                create(path)
            marked = self._marked()
            self._open(inspect(path))
        if (lost := marked - self.commits) > 0:
            self.warning = Message(
                "The last {n:# change|# changes} before Food Court stopped could not be read "
                "back from the disk. Check each unfinished game against its table.",
                n=lost,
            )
        self._in_log = int(marked > 0)
        self.checkpoint()

    def _open(self, version: int) -> None:
        self._file = self.path.stat().st_ino
        self._connection = db = connect(self.path)
        try:
            for pragma in (f"journal_mode = {_JOURNAL}", "foreign_keys = ON"):
                db.execute(f"PRAGMA {pragma}")
            if version < len(schema.STEPS):
                self.copy_to(self.path.with_name(f"format-{version}.sqlite"))
                migrate(db)
        except BaseException:
            db.close()
            raise

    def close(self) -> None:
        with self.lock:
            with suppress(Exception):  # What it would tidy is on the disk already.
                self.tend()
            self._connection.close()

    @property
    def commits(self) -> int:
        """Rises with every change that a backup should hold."""
        ((commits,),) = self.rows("SELECT CAST(total(count) AS INTEGER) FROM commits")
        return int(commits)

    def flush(self) -> None:
        """Make earlier writes durable. Raises if nothing can be written."""
        with self.writing():
            pass

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._using() as db:
            return db.execute(sql, values).fetchall()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """Several queries that all see the same state."""
        with self._using() as db:
            is_outermost = not db.in_transaction
            if is_outermost:
                db.execute("BEGIN")
            try:
                yield db
            finally:
                if is_outermost:
                    db.rollback()

    @contextmanager
    def writing(self, durable: bool = True) -> Iterator[sqlite3.Connection]:
        """All of it reaches the disk, or none of it. Unless `durable`, a power cut may undo it."""
        with self._using():
            self._keep_on_disk()
            db = self._connection
            db.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            db.execute("BEGIN IMMEDIATE")
            try:
                yield db
                if durable:
                    db.execute("UPDATE commits SET count = count + 1")
                db.commit()
            finally:
                db.rollback()
            if durable:
                self._mark()

    def tend(self) -> None:
        """For a lull: notice a lost file, and empty the -wal file."""
        with self._using():
            self._keep_on_disk()
            self.checkpoint()

    def checkpoint(self) -> None:
        """If a reader or a full disk is in the way, the next one makes up for it."""
        db = self._connection
        with self.lock, suppress(sqlite3.Error, OSError):
            if self._in_log:
                (patience,) = db.execute("PRAGMA busy_timeout").fetchone()
                db.execute("PRAGMA busy_timeout = 0")
                try:
                    is_busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
                finally:
                    db.execute(f"PRAGMA busy_timeout = {patience}")
                if not is_busy:
                    self._in_log = 0
                    self._marker.unlink(missing_ok=True)

    def copy_to(self, path: Path) -> None:
        """All that the open connection holds, whatever has become of its file."""
        with self.lock, closing(connect(path)) as copy:
            self._connection.backup(copy)

    def _mark(self) -> None:
        self._in_log += 1
        with suppress(OSError):
            self._marker.write_text(str(self.commits))
        if self._in_log > MOST_IN_LOG:
            self.checkpoint()

    def _marked(self) -> int:
        with suppress(OSError, ValueError):
            return int(self._marker.read_text())
        return 0

    def _keep_on_disk(self) -> None:
        """SQLite would go on saving to a file that no longer has a name."""
        if not self.path.exists():
            self._write_again()
        elif self.path.stat().st_ino != self._file:
            raise DamagedError(Message("{file} was replaced while in use.", file=self.path))
        elif os.name == "posix" and self._has_lost_its_log():
            self._in_log += 1
            self.checkpoint()
            self._connection.close()
            self._open(len(schema.STEPS))

    def _has_lost_its_log(self) -> bool:
        (mode,) = self._connection.execute("PRAGMA journal_mode").fetchone()
        return mode == "wal" and not self.path.with_name(f"{self.path.name}-wal").exists()

    def _write_again(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = self.path.with_suffix(".new")
        unfinished.unlink(missing_ok=True)
        self.copy_to(unfinished)
        self._connection.close()
        for leftover in self.path.parent.glob(f"{self.path.name}-*"):
            leftover.unlink()
        unfinished.replace(self.path)
        self._open(len(schema.STEPS))
        self.warning = Message(
            "{file} was deleted or moved during play. Every game has been saved there again.",
            file=self.path,
        )

    @contextmanager
    def _using(self) -> Iterator[sqlite3.Connection]:
        with self.lock:
            if self.damage:
                raise DamagedError(self.damage)
            try:
                with explained(self.path):
                    yield self._connection
            except DamagedError as error:
                self.damage = error.args[0]
                raise
