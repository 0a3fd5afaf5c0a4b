"""What a game's players should know that is no move: an undone secret, or a look at an army."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from referee.store.database import Database

_ADD = "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?)"


class Note(NamedTuple):
    id: int
    """A later one has a higher id."""
    after: int
    """The entry that it follows in the log."""
    device: str
    """The one that did it."""
    text: str
    passing: bool
    """It is shown only until the next entry, so nobody has to answer it."""


class Notes:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self._database = database
        self._changed = changed

    def add(self, game_id: str, after: int, device: str, text: str, passing: bool = False) -> None:
        with self._database.writing() as db:
            db.execute(_ADD, (game_id, after, device, text, passing))
        self._changed(game_id)

    def add_where_secret(self, device: str, text: str, identity: str | None) -> None:
        """To every game that still has secrets, or only to the copies of one."""
        with self._database.writing() as db:
            told = db.execute(
                "INSERT INTO notes SELECT NULL, id, played, ?, ?, 0 FROM games WHERE secret "
                "AND NOT set_aside AND identity = coalesce(?, identity) RETURNING game",
                (device, text, identity),
            ).fetchall()
        for (game_id,) in told:
            self._changed(game_id)

    def take_in(self, game_id: str, notes: Iterable[Sequence[object]]) -> None:
        """Those of a backup, each as a `Note` without its id."""
        known = {note[1:] for note in self.of(game_id)}
        new = [(game_id, *note) for note in notes if tuple(note) not in known]
        with self._database.writing(durable=False) as db:
            db.executemany(_ADD, new)
        self._changed(game_id)

    def of(self, game_id: str, since: int = 0) -> list[Note]:
        sql = f"SELECT {', '.join(Note._fields)} FROM notes WHERE game = ? AND id > ? ORDER BY id"
        return [Note(*row) for row in self._database.rows(sql, game_id, since)]
