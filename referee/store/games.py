"""Saving and loading games. Every write names the revision that its device last saw."""

import secrets
import sqlite3
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from referee.core.match import Entry, Match
from referee.store.database import Database
from referee.store.errors import StaleError, StoreError, UnreadableError
from referee.store.exports import Exported
from referee.store.rows import GameRows, SavedGame, entry_rows, standing, write_entries

__all__ = ["Games", "SavedGame"]

_GAMES_IN_MEMORY = 40


class Games:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self._database = database
        self._changed = changed
        self._loaded: dict[str, SavedGame] = {}

    def create(self, match: Match[Any], *, guided: bool = False) -> SavedGame:
        now = time.time()
        return self._add(Exported(match, (), now, now, guided))

    def adopt(self, game: Exported) -> SavedGame:
        """Add an imported game, unless it is here already: a win must not count twice."""
        sql = "SELECT id FROM games WHERE NOT deleted AND abs(started - ?) < 1 AND played = ?"
        with self._database.lock:
            for (game_id,) in self._database.rows(sql, game.started, game.match.number):
                with suppress(UnreadableError):
                    here = (saved := self.load(game_id)).match
                    if (here.setup, here.entries()) == (game.match.setup, game.match.entries()):
                        return saved
            # A finished game keeps its date; one to be played on goes to the top of the list.
            return self._add(game if game.match.outcome else game._replace(updated=time.time()))

    def _add(self, game: Exported) -> SavedGame:
        match, undone, started, updated, guided = game
        saved = SavedGame(secrets.token_hex(6), 1, match, undone, guided, started, updated, False)
        rows = GameRows.of(saved)
        with self._database.writing() as db:
            rows.write(db)
        return self._remember(saved)

    def load(self, game_id: str) -> SavedGame:
        with self._database.lock:
            known = self._loaded.get(game_id)
            now = self._database.rows("SELECT revision FROM games WHERE id = ?", game_id)
            if known and now and known.revision == now[0][0]:
                return self._remember(known)
            with self._database.reading() as db:
                rows = GameRows.read(db, game_id)
        if rows is None:
            raise StoreError("There is no such saved game.")
        return self._remember(rows.fold())

    def play(self, game_id: str, revision: int, entry: Entry, seat: int | None = None) -> SavedGame:
        """Judge and save one entry. `seat` says whose own device made it."""

        def change(db: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            match = saved.match.play(*entry)
            write_entries(db, game_id, match.number, entry_rows(match.number, [entry], seat))
            return saved._replace(match=match, undone=())

        return self._change(game_id, revision, change)

    def undo(self, game_id: str, revision: int) -> SavedGame:
        def change(_: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            if saved.match.previous is None:
                raise StoreError("There is nothing to undo.")
            undone = (saved.match.entry, *saved.undone)
            return saved._replace(match=saved.match.previous, undone=undone)

        return self._change(game_id, revision, change)

    def redo(self, game_id: str, revision: int) -> SavedGame:
        def change(_: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            if not saved.undone:
                raise StoreError("There is nothing to redo.")
            return saved._replace(match=saved.match.play(*saved.undone[0]), undone=saved.undone[1:])

        return self._change(game_id, revision, change)

    def rewrite(self, game_id: str, revision: int, match: Match[Any]) -> SavedGame:
        """Replace the game's entries. The game as it was goes to the bin, in case of regret."""

        def change(db: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            if before := GameRows.read(db, game_id):
                before.copy_to_bin(db)
            write_entries(db, game_id, 1, entry_rows(1, match.entries()))
            return saved._replace(match=match, undone=())

        return self._change(game_id, revision, change)

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        with self._database.writing() as db:
            db.execute(
                "UPDATE games SET deleted = ?, revision = revision + 1 WHERE id = ?",
                (time.time() if deleted else 0, game_id),
            )
        self._changed(game_id)

    def maker(self, game_id: str, number: int) -> int | None:
        """The seat whose own device made this entry, if one did."""
        sql = "SELECT seat FROM entries WHERE game = ? AND number = ?"
        return next((row[0] for row in self._database.rows(sql, game_id, number)), None)

    def _change(
        self,
        game_id: str,
        revision: int,
        change: Callable[[sqlite3.Connection, SavedGame], SavedGame],
    ) -> SavedGame:
        # Held past the commit, so that no reader replays a game that is about to be remembered.
        with self._database.lock:
            with self._database.writing() as db:
                saved = self.load(game_id)
                if saved.revision != revision or saved.deleted:
                    raise StaleError
                saved = change(db, saved)._replace(revision=revision + 1, updated=time.time())
                db.execute(
                    "UPDATE games SET revision = :revision, played = :played, updated = :updated, "
                    "finished = :finished, secret = :secret, summary = :summary WHERE id = :id",
                    standing(saved),
                )
            self._remember(saved)
        self._changed(game_id)
        return saved

    def _remember(self, saved: SavedGame) -> SavedGame:
        """The game that nobody has looked at for longest makes room."""
        with self._database.lock:
            self._loaded.pop(saved.id, None)
            self._loaded[saved.id] = saved
            if len(self._loaded) > _GAMES_IN_MEMORY:
                del self._loaded[next(iter(self._loaded))]
        return saved
