"""Everything in one data folder's database."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from referee.store.bin import Bin
from referee.store.contents import share_pictures
from referee.store.database import Database
from referee.store.edition_files import readable
from referee.store.errors import DamagedError, StoreError
from referee.store.evenings import Evening
from referee.store.games import Games
from referee.store.guests import Guests
from referee.store.history import History
from referee.store.notes import Notes
from referee.store.records import Records
from referee.store.sqlite_file import explained
from referee.text import Message, Text, sentences

DATABASE_NAME = "games.sqlite"
BACKUPS = "backups"


class Store:
    def __init__(self, folder: Path, changed: Callable[[str], None] = lambda _: None) -> None:
        """`changed` is told a game's id after each change to it has reached the disk."""
        self.folder = folder
        self.changed = changed
        self.backup_trouble: Text = ""
        """Why the last backup failed, or what it left out."""
        _check_folder(folder)
        self.database = Database(folder / DATABASE_NAME)
        self.games = Games(self.database, changed)
        self.guests = Guests(self.database, changed)
        self.notes = Notes(self.database, changed)
        self.history = History(self.database)
        self.bin = Bin(self.database, changed, self.history)
        self.evenings = Records(self.database, "evening", Evening)
        self.games.fill_in_logs()
        share_pictures(self.database)

    @property
    def warning(self) -> str:
        """What the host should know, whatever page they are on."""
        return readable(str(sentences(self.database.warning, self.backup_trouble)))

    def close(self) -> None:
        self.database.close()

    def preference(self, name: str, default: Any = None) -> Any:
        rows = self.database.rows("SELECT json FROM preferences WHERE name = ?", name)
        try:
            return json.loads(rows[0][0]) if rows else default
        except ValueError:
            return default

    def prefer(self, name: str, value: object) -> None:
        with self.database.writing() as db:
            db.execute("REPLACE INTO preferences VALUES (?, ?)", (name, json.dumps(value)))


def _check_folder(folder: Path) -> None:
    path = folder / DATABASE_NAME
    with explained(path):
        if folder.exists() and not folder.is_dir():
            raise StoreError(
                Message("{folder} is a file. Saved games need a folder.", folder=folder)
            )
        # Starting afresh here would hide the loss, and in time thin the good backups out.
        traces = [*folder.glob(f"{DATABASE_NAME}-wal"), *folder.glob(f"{BACKUPS}/food-court-*.zip")]
        if traces and not path.exists():
            raise DamagedError(
                Message("The saved games are missing: there is no {file}.", file=path)
            )
