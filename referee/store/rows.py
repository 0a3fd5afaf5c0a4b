"""One game as rows of the database, and how it is folded back into a match."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field, ValidationError

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.match import Entry, Match
from referee.editions.stored import stored_content
from referee.games import get_game
from referee.store.encoding import ENTRY, LATEST, SetupData, entry_data, entry_from, rules_for
from referee.store.errors import StoreError, UnreadableError
from referee.store.summary import Summary

EntryRow = tuple[int, str, int | None]
"""An entry's number, its moves as JSON, and the seat whose own device made it."""


class SavedGame(NamedTuple):
    id: str
    revision: int
    """Rises with every change, undo included, so it never names two different states."""
    match: Match[Any]
    undone: tuple[Entry, ...]
    """What redo would play, in order."""
    guided: bool
    started: float
    updated: float
    deleted: bool


class _Head(BaseModel):
    id: str
    game: str
    rules_version: int
    revision: int
    played: int = Field(ge=0)
    guided: bool
    started: Annotated[float, Field(ge=0, le=LATEST)]
    updated: Annotated[float, Field(ge=0, le=LATEST)]
    deleted: float


class GameRows(NamedTuple):
    """All that is stored of one game, unchecked, so that even a spoilt one can be copied."""

    head: dict[str, Any]
    tables: str
    entries: list[EntryRow]

    @classmethod
    def of(cls, saved: SavedGame) -> "GameRows":
        match = saved.match
        tables = match.setup.content.model_dump_json()
        # Never store what could not be read back.
        _content(match.game.id, tables)
        head = standing(saved) | {
            "game": match.game.id,
            "rules_version": match.game.rules_version,
            "setup": SetupData.of(match.setup).model_dump_json(),
            "content": digest(tables),
            "guided": saved.guided,
            "started": saved.started,
            "deleted": 0,
        }
        return cls(head, tables, entry_rows(1, [*match.entries(), *saved.undone]))

    @classmethod
    def read(cls, db: sqlite3.Connection, game_id: str) -> "GameRows | None":
        head = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
        if head is None:
            return None
        tables = db.execute("SELECT json FROM contents WHERE hash = ?", (head["content"],))
        sql = "SELECT number, moves, seat FROM entries WHERE game = ? ORDER BY number"
        entries = [tuple(row) for row in db.execute(sql, (game_id,))]
        return cls(dict(head), next((str(row[0]) for row in tables), ""), entries)

    def write(self, db: sqlite3.Connection) -> None:
        """In place of any game with the same id, whose guests stay."""
        head = self.head
        # Games share their tables: a sound copy mends a spoilt one, never the reverse.
        mend = "UPDATE SET json = ?2 WHERE json != ?2" if self._has_sound_tables else "NOTHING"
        db.execute(
            f"INSERT INTO contents VALUES (?1, ?2) ON CONFLICT (hash) DO {mend}",
            (head["content"], self.tables),
        )
        db.execute(
            f"INSERT INTO games ({', '.join(head)}) VALUES (:{', :'.join(head)}) "
            f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in head)}",
            head,
        )
        write_entries(db, head["id"], 1, self.entries)

    def changed(self, **cells: object) -> "GameRows":
        return self._replace(head=self.head | cells)

    def copy_to_bin(self, db: sqlite3.Connection) -> None:
        """The id comes from the version, so that restoring twice does not copy it twice."""
        copy = digest(repr((self.head["id"], self.head["updated"], self.entries)))[:12]
        if GameRows.read(db, copy) is None:
            self.changed(id=copy, deleted=time.time()).write(db)

    def fold(self) -> SavedGame:
        """Judge every move again. Raises `UnreadableError`."""
        try:
            return self._fold()
        except Exception as error:  # Whatever is wrong with one game must stay with that game.
            cause = str(error) if isinstance(error, FoodCourtError) else "Its record is damaged."
            raise UnreadableError(self.head["id"], cause) from error

    @property
    def opens(self) -> bool:
        try:
            self.fold()
        except UnreadableError:
            return False
        return True

    @property
    def _has_sound_tables(self) -> bool:
        return bool(digest(self.tables) == self.head["content"])

    def _fold(self) -> SavedGame:
        head = _Head.model_validate(self.head)
        if not self._has_sound_tables:
            raise StoreError("Its copy of the game’s tables is damaged.")
        numbers = {number for number, _, _ in self.entries}
        for number in range(1, max(head.played, len(self.entries)) + 1):
            if number not in numbers:
                raise StoreError(f"Entry {number} is missing.")
        game = rules_for(head.game, head.rules_version)
        setup = SetupData.model_validate_json(self.head["setup"])
        start = setup.begin(game, _content(game.id, self.tables))
        entries = [entry_from(ENTRY.validate_json(moves)) for _, moves, _ in self.entries]
        match, undone = start.replay(entries[: head.played]), tuple(entries[head.played :])
        times = (head.started, head.updated)
        return SavedGame(
            head.id, head.revision, match, undone, head.guided, *times, bool(head.deleted)
        )


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@lru_cache(maxsize=16)
def _content(game_id: str, tables: str) -> Content:
    return stored_content(get_game(game_id), json.loads(tables))


def standing(saved: SavedGame) -> dict[str, Any]:
    """The cells of a game's row that change as it is played."""
    match = saved.match
    return {
        "id": saved.id,
        "revision": saved.revision,
        "played": match.number,
        "updated": saved.updated,
        "finished": match.outcome is not None,
        "secret": match.keeps_secrets,
        "summary": Summary.of(match).model_dump_json(),
    }


def entry_rows(first: int, entries: Sequence[Entry], seat: int | None = None) -> list[EntryRow]:
    rows = [(n, json.dumps(entry_data(entry)), seat) for n, entry in enumerate(entries, first)]
    try:
        for _, moves, _ in rows:
            ENTRY.validate_json(moves)
    except ValidationError as error:
        raise StoreError("That move is too large or too odd to save, and was not made.") from error
    return rows


def write_entries(db: sqlite3.Connection, game_id: str, first: int, rows: list[EntryRow]) -> None:
    """In place of those from number `first` on."""
    db.execute("DELETE FROM entries WHERE game = ? AND number >= ?", (game_id, first))
    db.executemany("REPLACE INTO entries VALUES (?, ?, ?, ?)", [(game_id, *row) for row in rows])
