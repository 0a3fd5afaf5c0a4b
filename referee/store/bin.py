"""Deleted games, and other versions of a game, until the host erases them or has them back."""

import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from referee.store.contents import forget_unused
from referee.store.copies import Copy, copies_of
from referee.store.database import Database
from referee.store.errors import StoreError
from referee.store.history import History
from referee.store.rows import GameRows
from referee.store.taking_in import closest, renewed, replaced, set_aside
from referee.text import Message

Answer = Literal["this", "that", "both"]


class Disagreement(NamedTuple):
    this: Copy
    """The game as it is here."""
    that: Copy
    """As it arrived."""


class Bin:
    def __init__(
        self, database: Database, changed: Callable[[str], None], history: History
    ) -> None:
        self._database, self._history = database, history
        self._changed = changed

    def put(self, game_id: str) -> None:
        with self._database.writing() as db:
            sql = "UPDATE games SET deleted = ?, revision = revision + 1 WHERE id = ?"
            db.execute(sql, (time.time(), game_id))
        self._changed(game_id)

    def bring_back(self, game_id: str, beside: bool = False) -> str:
        """In place of any other version of it, unless `beside` that. Gives the id it now has."""
        ours, binned = self._pair(game_id)
        if not binned.head["deleted"]:
            return game_id
        back = binned.rows.changed(deleted=0, set_aside=False, undecided=False)
        writes = [renewed(back, back)]
        if ours and not beside:
            *kept, back = replaced(ours, binned)
            is_shorter = not kept and ours.line != binned.line
            # The host's choice is a change too, so that a copy from before it is seen as older.
            writes = [*kept, *[set_aside(ours.rows)] * is_shorter]
            writes.append(back.changed(changes=back.whole("changes") + 1))
        with self._database.writing() as db:
            sql = "SELECT 1 FROM games WHERE id = ? AND revision IS ?"
            for copy in filter(None, (ours, binned)):
                if not db.execute(sql, (copy.id, copy.head["revision"])).fetchone():
                    raise StoreError(Message("That game had just moved on. Look again."))
            if back.id != binned.id:
                db.execute("DELETE FROM games WHERE id = ?", (binned.id,))
            for rows in writes:
                rows.write(db)
        self._changed(back.id)
        return back.id

    def undecided(self) -> list[str]:
        """The ids of the copies that disagree with a game, and wait for the host."""
        sql = "SELECT id FROM games WHERE deleted > 0 AND undecided ORDER BY deleted"
        return [game_id for (game_id,) in self._database.rows(sql)]

    def disagreement(self, copy_id: str) -> Disagreement | None:
        ours, theirs = self._pair(copy_id)
        return Disagreement(ours, theirs) if ours else None

    def decide(self, copy_id: str, answer: Answer) -> str:
        """Gives the id of the game to go on with, or nothing if another device has decided."""
        if copy_id not in self.undecided():
            return ""
        if answer != "this":
            return self.bring_back(copy_id, beside=answer == "both")
        with self._database.writing() as db:
            db.execute("UPDATE games SET undecided = 0 WHERE id = ?", (copy_id,))
        ours, _ = self._pair(copy_id)
        return ours.id if ours else ""

    def size(self) -> tuple[int, float]:
        """How many games it shows, and when the latest went in."""
        ((games, latest),) = self._database.rows(
            "SELECT count(*), coalesce(max(deleted), 0) FROM games "
            "WHERE deleted > 0 AND NOT undecided"
        )
        return games, latest

    def empty(self, before: float) -> int:
        """Erase the games deleted by then, so none goes unseen. Gives how many there were."""
        self._history.keep_challenges()
        with self._database.writing() as db:
            sql = "DELETE FROM games WHERE deleted > 0 AND deleted <= ? AND NOT undecided"
            erased = [game_id for (game_id,) in db.execute(f"{sql} RETURNING id", (before,))]
            # A copy whose rival is gone has nothing left to disagree with.
            db.execute(
                "UPDATE games SET undecided = 0 WHERE undecided "
                "AND identity NOT IN (SELECT identity FROM games WHERE NOT set_aside)"
            )
            forget_unused(db)
        for game_id in erased:
            self._changed(game_id)
        return len(erased)

    def _pair(self, game_id: str) -> tuple[Copy | None, Copy]:
        """The game that it is another version of, if it is one; and itself."""
        with self._database.reading() as db:
            rows = GameRows.found(db, game_id)
            here = copies_of(db, rows) if rows.head["set_aside"] else []
        copy = Copy(rows)
        return closest([each for each in here if not each.head["set_aside"]], copy), copy
