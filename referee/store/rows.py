"""One game as rows of the database, and how it is folded back into a match."""

import hashlib
import json
import secrets
import sqlite3
from functools import lru_cache
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from referee.core.content import Content
from referee.core.errors import FoodCourtError
from referee.core.match import Entry, Match
from referee.editions.stored import stored_content
from referee.games import get_game
from referee.store.encoding import LATEST, SetupData, rules_for
from referee.store.entries import EntryRow, entry_rows, write_entries
from referee.store.errors import ReadOnlyError, StoreError
from referee.store.summary import Summary

UNSURE = "old-"
"""Starts the identity of a game that came without one, and so may have another elsewhere."""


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
    identity: str = UNSURE
    """The same in every copy of the game. No browser sees it while the game keeps secrets."""


class _Head(BaseModel):
    id: str
    game: str
    rules_version: int = Field(ge=1)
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
    """Those played, and then those undone."""

    @classmethod
    def of(cls, saved: SavedGame) -> "GameRows":
        match = saved.match
        tables = match.setup.content.model_dump_json()
        head = standing(saved) | {
            "identity": saved.identity,
            "game": match.game.id,
            "rules_version": match.setup.rules_version,
            "setup": SetupData.of(match.setup).model_dump_json(),
            "content": digest(tables),
            "guided": saved.guided,
            "started": saved.started,
            "deleted": 0,
            "set_aside": False,
            "changes": match.number + 2 * len(saved.undone),
        }
        return cls(head, tables, entry_rows(match, saved.undone))

    @classmethod
    def read(cls, db: sqlite3.Connection, game_id: str) -> "GameRows | None":
        found = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
        if found is None:
            return None
        # A damaged database of format 1 is read as it is, since it cannot be upgraded.
        head = {"identity": UNSURE + game_id, "set_aside": 0, "changes": 0} | dict(found)
        tables = db.execute("SELECT json FROM contents WHERE hash = ?", (head["content"],))
        rows = db.execute("SELECT * FROM entries WHERE game = ? ORDER BY number", (game_id,))
        entries = [EntryRow(*row[1:7]) for row in rows]
        return cls(head, next((str(row[0]) for row in tables), ""), entries)

    def write(self, db: sqlite3.Connection) -> None:
        """In place of any game with the same id, whose guests stay."""
        head = self.head
        # Games share their tables: a sound copy mends a spoilt one, never the reverse.
        mend = (
            "UPDATE SET json = :json WHERE json != :json" if self._has_sound_tables else "NOTHING"
        )
        db.execute(
            f"INSERT INTO contents VALUES (:hash, :json) ON CONFLICT (hash) DO {mend}",
            {"hash": head["content"], "json": self.tables},
        )
        db.execute(
            f"INSERT INTO games ({', '.join(head)}) VALUES (:{', :'.join(head)}) "
            f"ON CONFLICT (id) DO UPDATE SET {', '.join(f'{name} = :{name}' for name in head)}",
            head,
        )
        write_entries(db, head["id"], 1, self.entries)

    def changed(self, **cells: object) -> "GameRows":
        return self._replace(head=self.head | cells)

    @property
    def id(self) -> str:
        return str(self.head["id"])

    def whole(self, cell: str) -> int:
        """A cell that holds a whole number, or 0 if it is spoilt."""
        value = self.head[cell]
        return value if isinstance(value, int) and 0 <= value < 2**62 else 0

    @property
    def played(self) -> list[EntryRow]:
        is_sound = self.whole("played") == self.head["played"]
        return self.entries[: self.head["played"]] if is_sound else self.entries

    @property
    def summary(self) -> Summary | None:
        return Summary.read(self.head["summary"])

    def fold(self) -> SavedGame:
        """Judge every move again, and compare with what was stored. Raises `ReadOnlyError`."""
        try:
            return self._fold()
        except Exception as error:  # Whatever is wrong with one game must stay with that game.
            cause = str(error) if isinstance(error, FoodCourtError) else "Its record is damaged."
            raise ReadOnlyError(self.id, cause) from error

    @property
    def opens(self) -> bool:
        try:
            self.fold()
        except ReadOnlyError:
            return False
        return True

    def with_log(self) -> "GameRows":
        """With the log and digests that format 1 lacks, if it still replays as it did."""
        if all(row.digest for row in self.entries):
            return self
        try:
            saved = self.fold()
            made = entry_rows(saved.match, saved.undone)
        except FoodCourtError:
            return self
        rows = [
            new._replace(seat=old.seat, rolled=old.rolled)
            for new, old in zip(made, self.entries, strict=True)
        ]
        return self._replace(head=self.head | standing(saved), entries=rows)

    @property
    def _has_sound_tables(self) -> bool:
        return bool(digest(self.tables) == self.head["content"])

    def _fold(self) -> SavedGame:
        head = _Head.model_validate(self.head)
        if not self._has_sound_tables:
            raise StoreError("Its copy of the game’s tables is damaged.")
        numbers = {row.number for row in self.entries}
        for number in range(1, max(head.played, len(self.entries)) + 1):
            if number not in numbers:
                raise StoreError(f"Entry {number} is missing.")
        game = rules_for(head.game, head.rules_version)
        seated = SetupData.model_validate_json(self.head["setup"])
        content = _content(game.id, self.tables)
        match = Match.begin(game, seated.setup(game, content, head.rules_version))
        undone = []
        for row in self.entries:
            if (entry := row.entry) is None:
                raise StoreError(f"Its record is damaged at entry {row.number}.")
            if row.number > head.played:
                undone.append(entry)
            elif not row.agrees_with(match := match.replay([entry])):
                raise StoreError(f"Entry {row.number} no longer has the result that it had.")
        if (stored := self.summary) and not stored.agrees_with(Summary.of(match)):
            raise StoreError("Its moves no longer give the scores and result that were saved.")
        times = (head.started, head.updated)
        return SavedGame(
            head.id,
            head.revision,
            match,
            tuple(undone),
            head.guided,
            *times,
            bool(head.deleted),
            str(self.head["identity"]),
        )


def new_id() -> str:
    return secrets.token_hex(6)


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
