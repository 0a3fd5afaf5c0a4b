"""Saving and loading games. Every write names the revision that its device last saw."""

import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from referee.core.match import Match
from referee.core.recent import Recent
from referee.store.database import Database
from referee.store.entries import BY_HAND, EntryRow, Maker, entry_rows, write_entries
from referee.store.errors import StaleError, StoreError
from referee.store.rows import GameRows, SavedGame, new_id, new_secret, standing, struck_after
from referee.store.taking_in import Arrival, Intake, set_aside
from referee.text import Message

__all__ = ["Games", "SavedGame"]

_GAMES_IN_MEMORY = 40


class Games:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self._database = database
        self._changed = changed
        self._loaded = Recent[str, SavedGame](_GAMES_IN_MEMORY)

    def create(self, match: Match[Any], *, guided: bool = False) -> SavedGame:
        now = time.time()
        saved = SavedGame(new_id(), 1, match, (), guided, now, now, False, new_secret())
        rows = GameRows.of(saved).changed(identity=new_secret())
        with self._database.writing() as db:
            rows.write(db)
        return self._remember(saved)

    def adopt(self, imported: GameRows) -> Arrival:
        """Add an imported game, or bring the one here up to date: a win must not count twice."""
        # One to be played on goes to the top of the list. One that had ended keeps its date.
        if not (imported.head["finished"] or imported.head["struck"]):
            imported = imported.changed(updated=time.time())
        arrival = Intake(self._database).take(imported)
        self._database.flush()
        self._changed(arrival.id)
        return arrival

    def rows(self, game_id: str) -> GameRows:
        """The game as it is stored, whether or not it can be played."""
        with self._database.reading() as db:
            return GameRows.found(db, game_id)

    def load(self, game_id: str) -> SavedGame:
        """Raises `ReadOnlyError` if it no longer replays as it was stored."""
        with self._database.lock:
            known = self._loaded.get(game_id)
            now = self._database.rows("SELECT revision FROM games WHERE id = ?", game_id)
            if known and now and known.revision == now[0][0]:
                return known
            rows = self.rows(game_id)
        return self._remember(rows.fold())

    def fill_in_logs(self) -> None:
        """Give games from format 1 their log, while they still replay as they did."""
        sql = "SELECT DISTINCT game FROM entries WHERE digest IS NULL"
        if bare := self._database.rows(sql):
            # On a disk that cannot be written, they can still be looked at.
            with suppress(StoreError), self._database.writing() as db:
                for rows in filter(None, (GameRows.read(db, game_id) for (game_id,) in bare)):
                    if (logged := rows.with_log()) is not rows:
                        logged.write(db)

    def add(self, saved: SavedGame, match: Match[Any], rows: Sequence[EntryRow]) -> SavedGame:
        """Save the entries, already judged, that lead from `saved` to `match`: all or none."""

        def change(db: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            write_entries(db, saved.id, saved.match.number + 1, rows)
            # Putting a game right does not move the day that it was played.
            is_further = match.number > saved.furthest and not saved.match.outcome
            updated = time.time() if is_further else saved.updated
            return saved._replace(match=match, undone=(), updated=updated)

        return self._change(saved.id, saved.revision, change, len(rows))

    def undo(self, game_id: str, revision: int, entries: int = 1) -> SavedGame:
        def change(_: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            for _entry in range(entries):
                if saved.match.previous is None:
                    raise StoreError(Message("There is nothing to undo."))
                undone = (saved.match.entry, *saved.undone)
                saved = saved._replace(match=saved.match.previous, undone=undone)
            return saved

        return self._change(game_id, revision, change)

    def redo(self, game_id: str, revision: int, entries: int = 1) -> SavedGame:
        def change(_: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            for _entry in range(entries):
                if not saved.undone:
                    raise StoreError(Message("There is nothing to redo."))
                match = saved.match.play(*saved.undone[0])
                saved = saved._replace(match=match, undone=saved.undone[1:])
            return saved

        return self._change(game_id, revision, change, entries)

    def rewrite(
        self, game_id: str, revision: int, match: Match[Any], was: Mapping[int, int] | None = None
    ) -> SavedGame:
        """Replace the game's entries. The game as it was goes to the bin, in case of regret.

        `was` gives the old number of each entry that is kept, and so keeps its maker.
        """

        def change(db: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            set_aside(before := self.rows(game_id)).write(db)
            rows = entry_rows(match)
            for new, old in (was or {}).items():
                kept = before.entries[old - 1]
                rows[new - 1] = rows[new - 1]._replace(seat=kept.seat, rolled=kept.rolled)
            write_entries(db, game_id, 1, rows)
            return saved._replace(match=match, undone=())

        return self._change(game_id, revision, change)

    def mark_assisted(self, game_id: str) -> SavedGame:
        """Its revision stays, since no tap is overtaken by this."""
        with self._database.lock:
            with self._database.writing() as db:
                saved = self.load(game_id)._replace(assisted=True)
                db.execute("UPDATE games SET summary = :summary WHERE id = :id", standing(saved))
            return self._remember(saved)

    def place(self, game_id: str) -> None:
        """Give a game that release 2 finished its places. Raises `StoreError` if it cannot."""
        saved = self.rows(game_id).fold()
        with self._database.writing(durable=False) as db:
            sql = "UPDATE games SET summary = :summary WHERE id = :id AND revision = :revision"
            db.execute(sql, standing(saved))

    def maker(self, game_id: str, number: int) -> Maker:
        sql = "SELECT seat, rolled FROM entries WHERE game = ? AND number = ?"
        return next((Maker(*row) for row in self._database.rows(sql, game_id, number)), BY_HAND)

    def _change(
        self,
        game_id: str,
        revision: int,
        change: Callable[[sqlite3.Connection, SavedGame], SavedGame],
        added: int = 1,
    ) -> SavedGame:
        # Held past the commit, so that no reader replays a game that is about to be remembered.
        with self._database.lock:
            with self._database.writing() as db:
                was = self.load(game_id)
                if was.revision != revision or was.deleted:
                    raise StaleError
                saved = change(db, was)
                struck = struck_after(was, saved.match)
                saved = saved._replace(revision=revision + added, added=added, struck=struck)
                db.execute(
                    "UPDATE games SET revision = :revision, played = :played, updated = :updated, "
                    "finished = :finished, secret = :secret, summary = :summary, "
                    "struck = :struck, changes = changes + :added WHERE id = :id",
                    standing(saved) | {"added": added},
                )
            self._remember(saved)
        self._changed(game_id)
        return saved

    def _remember(self, saved: SavedGame) -> SavedGame:
        return self._loaded.put(saved.id, saved)
