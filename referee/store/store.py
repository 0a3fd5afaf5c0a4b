"""Everything in one data folder's database."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from referee.store.database import Database
from referee.store.games import Games
from referee.store.guests import Guests
from referee.store.history import History

DATABASE_NAME = "games.sqlite"


class Store:
    def __init__(self, folder: Path, changed: Callable[[str], None] = lambda _: None) -> None:
        """`changed` is told a game's id after each change to it has reached the disk."""
        self.folder = folder
        self.changed = changed
        self.database = Database(folder / DATABASE_NAME)
        self.games = Games(self.database, changed)
        self.guests = Guests(self.database, changed)
        self.history = History(self.database)

    def close(self) -> None:
        self.database.close()

    def preference(self, name: str, default: Any = None) -> Any:
        rows = self.database.rows("SELECT json FROM preferences WHERE name = ?", name)
        return json.loads(rows[0][0]) if rows else default

    def prefer(self, name: str, value: object) -> None:
        with self.database.writing() as db:
            db.execute("REPLACE INTO preferences VALUES (?, ?)", (name, json.dumps(value)))
