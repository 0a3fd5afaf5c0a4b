"""Saving and loading games. Every write names the revision that its device last saw."""

import hashlib
import json
import secrets
import sqlite3
import time
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.match import Entry, Match
from referee.editions.stored import stored_content
from referee.games import get_game
from referee.store.database import Database
from referee.store.encoding import ENTRY, SetupData, entry_data, entry_from
from referee.store.errors import StaleError, StoreError
from referee.store.summary import Summary

_GAMES_IN_MEMORY = 40


class SavedGame(NamedTuple):
    id: str
    revision: int
    """Rises with every change, undo included, so it never names two different states."""
    match: Match[Any]
    undone: tuple[Entry, ...]
    """What redo would play, in order."""
    guided: bool
    started: float
    deleted: bool


class Games:
    def __init__(self, database: Database, changed: Callable[[str], None]) -> None:
        self._database = database
        self._changed = changed
        self._loaded: dict[str, SavedGame] = {}

    def create(
        self,
        match: Match[Any],
        *,
        undone: Sequence[Entry] = (),
        guided: bool = False,
        started: float | None = None,
    ) -> SavedGame:
        started = time.time() if started is None else started
        saved = SavedGame(secrets.token_hex(6), 1, match, tuple(undone), guided, started, False)
        content = match.setup.content.model_dump_json()
        digest = hashlib.sha256(content.encode()).hexdigest()
        setup = SetupData.of(match.setup).model_dump_json()
        with self._database.writing() as db:
            db.execute("INSERT OR IGNORE INTO contents VALUES (?, ?)", (digest, content))
            db.execute(
                "INSERT INTO games (id, game, rules_version, setup, content, guided, started) "
                "VALUES (?, ?, ?, ?, ?, ?, ?)",
                (saved.id, match.game.id, match.game.rules_version, setup, digest, guided, started),
            )
            _write_entries(db, saved.id, 1, [*match.entries(), *undone])
            _write_standing(db, saved)
            names = [] if guided else [(p.name, time.time()) for p in match.setup.players]
            db.executemany("INSERT OR REPLACE INTO names VALUES (?, ?)", names)
        return self._remember(saved)

    def load(self, game_id: str) -> SavedGame:
        with self._database.lock:
            known = self._loaded.get(game_id)
            rows = self._database.rows(_LOAD, known.revision if known else -1, game_id)
        if not rows:
            raise StoreError("There is no such saved game.")
        if known and known.revision == rows[0]["revision"]:
            return known
        try:
            return self._remember(_fold(rows))
        except (FoodCourtError, ValueError, TypeError) as error:
            cause = error if isinstance(error, FoodCourtError) else "Its record is damaged."
            raise StoreError(
                f"This game cannot be opened. {cause} Other games are not affected, and a backup "
                "may hold a good copy."
            ) from error

    def play(self, game_id: str, revision: int, entry: Entry, seat: int | None = None) -> SavedGame:
        """Judge and save one entry. `seat` says whose own device made it."""

        def change(db: sqlite3.Connection, saved: SavedGame) -> SavedGame:
            match = saved.match.play(*entry)
            _write_entries(db, game_id, match.number, [entry], seat)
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
            copy_to_bin(db, game_id)
            _write_entries(db, game_id, 1, match.entries())
            return saved._replace(match=match, undone=())

        return self._change(game_id, revision, change)

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        with self._database.writing() as db:
            db.execute(
                "UPDATE games SET deleted = ?, revision = revision + 1 WHERE id = ?",
                (deleted, game_id),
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
                saved = change(db, saved)._replace(revision=revision + 1)
                _write_standing(db, saved)
            self._remember(saved)
        self._changed(game_id)
        return saved

    def _remember(self, saved: SavedGame) -> SavedGame:
        with self._database.lock:
            self._loaded[saved.id] = saved
            if len(self._loaded) > _GAMES_IN_MEMORY:
                del self._loaded[next(iter(self._loaded))]
        return saved


# One statement, so that all of it is of one revision. A known revision gives the row alone.
_LOAD = """
    SELECT games.*, moves,
        CASE WHEN revision != ?1 AND coalesce(number, 1) = 1
            THEN (SELECT json FROM contents WHERE hash = content) END AS tables
    FROM games LEFT JOIN entries
        ON entries.game = CASE WHEN revision != ?1 THEN id END
    WHERE id = ?2 ORDER BY number
"""


def _fold(rows: list[Any]) -> SavedGame:
    row = rows[0]
    game = get_game(row["game"])
    content = _content(game.id, row["tables"])
    start = SetupData.model_validate_json(row["setup"]).begin(game, row["rules_version"], content)
    entries = [entry_from(ENTRY.validate_json(r["moves"])) for r in rows if r["moves"] is not None]
    played = row["played"]
    if played > len(entries):
        raise StoreError(f"Only {len(entries)} of its {played} entries are there.")
    return SavedGame(
        id=row["id"],
        revision=row["revision"],
        match=start.replay(entries[:played]),
        undone=tuple(entries[played:]),
        guided=bool(row["guided"]),
        started=row["started"],
        deleted=bool(row["deleted"]),
    )


@lru_cache(maxsize=16)
def _content(game_id: str, tables: str) -> Content:
    return stored_content(get_game(game_id), json.loads(tables))


def _write_entries(
    db: sqlite3.Connection,
    game_id: str,
    first: int,
    entries: Sequence[Entry],
    seat: int | None = None,
) -> None:
    db.execute("DELETE FROM entries WHERE game = ? AND number >= ?", (game_id, first))
    rows = [(game_id, n, json.dumps(entry_data(e)), seat) for n, e in enumerate(entries, first)]
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?)", rows)


def _write_standing(db: sqlite3.Connection, saved: SavedGame) -> None:
    match = saved.match
    db.execute(
        "UPDATE games SET revision = ?, played = ?, updated = ?, finished = ?, secret = ?, "
        "summary = ? WHERE id = ?",
        (
            saved.revision,
            match.number,
            time.time(),
            match.outcome is not None,
            match.keeps_secrets,
            Summary.of(match).model_dump_json(),
            saved.id,
        ),
    )


def copy_to_bin(db: sqlite3.Connection, game_id: str) -> None:
    copy = secrets.token_hex(6)
    db.execute(
        "INSERT INTO games SELECT ?, game, rules_version, setup, content, guided, started, 1, "
        "revision, played, updated, finished, secret, summary FROM games WHERE id = ?",
        (copy, game_id),
    )
    db.execute(
        "INSERT INTO entries SELECT ?, number, moves, seat FROM entries WHERE game = ?",
        (copy, game_id),
    )
