"""What a game's players should know that is no move: an undone secret, or a look at an army."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from referee.store.database import Database
from referee.text import Text
from referee.text.stored import packed, unpacked

_ADD = "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?, ?)"


class Note(NamedTuple):
    id: int
    """A later one has a higher id."""
    after: int
    """The entry that it follows in the log."""
    device: str
    """The one that did it."""
    words: Text
    passing: bool
    """It is shown only until the next entry, so nobody has to answer it."""

    @property
    def text(self) -> str:
        return str(self.words)


class Notes:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self._database = database
        self._changed = changed

    def add(
        self, game_id: str, after: int, device: str, words: Text, passing: bool = False
    ) -> None:
        with self._database.writing() as db:
            db.execute(_ADD, (game_id, after, device, packed(words), passing))
        self._changed(game_id)

    def add_where_secret(self, device: str, words: Text, identity: str | None) -> None:
        """To every game that still has secrets, or only to the copies of one."""
        with self._database.writing() as db:
            told = db.execute(
                "INSERT INTO notes SELECT NULL, id, played, ?, ?, 0 FROM games WHERE secret "
                "AND NOT set_aside AND identity = coalesce(?, identity) RETURNING game",
                (device, packed(words), identity),
            ).fetchall()
        for (game_id,) in told:
            self._changed(game_id)

    def take_in(self, game_id: str, notes: Iterable[Sequence[object]]) -> None:
        """Those of a backup, each as it is stored but for its id."""
        known = {row[1:] for row in self._rows(game_id, 0)}
        new = [(game_id, *note) for note in notes if tuple(note) not in known]
        with self._database.writing(durable=False) as db:
            db.executemany(_ADD, new)
        self._changed(game_id)

    def of(self, game_id: str, since: int = 0) -> list[Note]:
        return [
            Note(number, after, device, unpacked(text), passing)
            for number, after, device, text, passing in self._rows(game_id, since)
        ]

    def _rows(self, game_id: str, since: int) -> list[Any]:
        sql = "SELECT id, after, device, text, passing FROM notes WHERE game = ? AND id > ?"
        return self._database.rows(f"{sql} ORDER BY id", game_id, since)
