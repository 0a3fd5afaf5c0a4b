"""What a game's players should know that is no move: an undone secret, or a look at an army."""

from collections.abc import Callable
from typing import NamedTuple

from referee.store.database import Database


class Note(NamedTuple):
    id: int
    """A later one has a higher id."""
    after: int
    """The entry that it follows in the log."""
    device: str
    """The one that did it."""
    text: str


class Notes:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self._database = database
        self._changed = changed

    def add(self, game_id: str, after: int, device: str, text: str) -> None:
        with self._database.writing() as db:
            db.execute(
                "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?)", (game_id, after, device, text)
            )
        self._changed(game_id)

    def of(self, game_id: str, since: int = 0) -> list[Note]:
        sql = "SELECT id, after, device, text FROM notes WHERE game = ? AND id > ? ORDER BY id"
        return [Note(*row) for row in self._database.rows(sql, game_id, since)]
