"""Which device is at which game, and in which seat. A device is at one game at a time."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from referee.store.database import Database
from referee.store.errors import StoreError
from referee.text import Message


class Guest(NamedTuple):
    game: str
    seat: int | None
    watching: bool


class Guests:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self._database = database
        self._changed = changed

    def find(self, device: str) -> Guest | None:
        sql = "SELECT game, seat, watching FROM guests WHERE device = ?"
        return next((Guest(*row) for row in self._database.rows(sql, device)), None)

    def taken(self, game_id: str) -> set[int]:
        sql = "SELECT seat FROM guests WHERE game = ? AND seat IS NOT NULL"
        return {seat for (seat,) in self._database.rows(sql, game_id)}

    def admit(self, device: str, game_id: str) -> None:
        self._write(game_id, "REPLACE INTO guests VALUES (?, ?, NULL, 0)", device, game_id)

    def seat(self, device: str, game_id: str, seat: int | None, watching: bool = False) -> None:
        with self._database.lock:
            if seat in self.taken(game_id) and self.find(device) != (game_id, seat, False):
                raise StoreError(Message("Someone has just taken that seat. The host can free it."))
            sql = "UPDATE guests SET seat = ?, watching = ? WHERE device = ? AND game = ?"
            self._write(game_id, sql, seat, watching, device, game_id)

    def free(self, game_id: str, seat: int) -> None:
        sql = "UPDATE guests SET seat = NULL WHERE game = ? AND seat = ?"
        self._write(game_id, sql, game_id, seat)

    def carry(self, old_game: str, new_game: str, seats: Mapping[int, int]) -> None:
        """Bring everyone along to a rematch. One whose seat is gone, or taken, chooses again."""
        with self._database.writing() as db:
            free = {old: new for old, new in seats.items() if new not in self.taken(new_game)}
            here = db.execute("SELECT device, seat FROM guests WHERE game = ?", (old_game,))
            moved = [(new_game, free.get(seat), device) for device, seat in here]
            db.executemany("UPDATE guests SET game = ?, seat = ? WHERE device = ?", moved)
        self._changed(old_game)
        self._changed(new_game)

    def follow(self, old_game: str, new_game: str, seats: Mapping[int, int]) -> None:
        """The phones in these seats go on with their players, and the rest stay."""
        sql = "UPDATE guests SET game = ?, seat = ? WHERE game = ? AND seat = ?"
        for old in seats.keys() & self.taken(old_game):
            self._write(old_game, sql, new_game, seats[old], old_game, old)

    def _write(self, game_id: str, sql: str, *values: object) -> None:
        with self._database.writing() as db:
            db.execute(sql, values)
        self._changed(game_id)
