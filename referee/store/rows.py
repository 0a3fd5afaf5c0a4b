"""One game as rows of the database, and how it is folded back into a match."""

import json
import re
import secrets
import sqlite3
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from referee.core.content import Content
from referee.core.errors import FoodCourtError, IllegalMoveError
from referee.core.match import Entry, Match
from referee.editions.stored import stored_content
from referee.games import get_game
from referee.store.contents import digest, read_tables, write_tables
from referee.store.encoding import LATEST, SetupData, entry_data, rules_for
from referee.store.entries import EntryRow, entry_rows, write_entries
from referee.store.errors import ReadOnlyError, StoreError
from referee.store.old_moves import replayed
from referee.store.summary import Summary
from referee.text import Message, _

UNSURE = "old-"
"""Starts the identity of a game that came without one, and so may have another elsewhere."""


_LATER_CELLS = {"set_aside": 0, "changes": 0, "struck": "", "undecided": 0}
_STRIKE = re.compile(r"\d{1,9}:[0-9a-f]{8}")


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
    seed: str = ""
    """What the referee rolls unseen comes from it. It leaves only in a host's download."""
    added: int = 1
    """How many entries the last change brought. It is not stored."""
    struck: frozenset[str] = frozenset()
    """The entries beyond its last that were undone or fixed away, each as `strike` gives it."""
    assisted: bool = False

    @property
    def furthest(self) -> int:
        """The most entries that it has had."""
        return max([self.match.number, *(int(each.partition(":")[0]) for each in self.struck)])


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
            "identity": match.setup.identity or UNSURE,
            "game": match.game.id,
            "rules_version": match.setup.rules_version,
            "setup": SetupData.of(match.setup).model_dump_json(),
            "content": digest(tables),
            "guided": saved.guided,
            "started": saved.started,
            "deleted": 0,
            "set_aside": False,
            "undecided": False,
            "seed": saved.seed,
            "changes": match.number + 2 * len(saved.undone),
        }
        return cls(head, tables, entry_rows(match, saved.undone))

    @classmethod
    def read(cls, db: sqlite3.Connection, game_id: str) -> "GameRows | None":
        found = db.execute("SELECT * FROM games WHERE id = ?", (game_id,)).fetchone()
        if found is None:
            return None
        # A damaged database of an earlier format is read as it is, since it cannot be upgraded.
        head = {"identity": UNSURE + game_id, **_LATER_CELLS} | dict(found)
        head["seed"] = head.get("seed") or new_secret()
        rows = db.execute("SELECT * FROM entries WHERE game = ? ORDER BY number", (game_id,))
        entries = [EntryRow(*row[1:7]) for row in rows]
        return cls(head, read_tables(db, head["content"]), entries)

    @classmethod
    def found(cls, db: sqlite3.Connection, game_id: str) -> "GameRows":
        rows = cls.read(db, game_id)
        if rows is None:
            raise StoreError(Message("There is no such saved game."))
        return rows

    def write(self, db: sqlite3.Connection) -> None:
        """In place of any game with the same id, whose guests stay."""
        head = self.head
        write_tables(db, head["content"], self.tables)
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
    def started(self) -> float:
        started = self.head["started"]
        return started if isinstance(started, float) and 0 <= started <= LATEST else 0.0

    @property
    def is_blank(self) -> bool:
        """An example that was opened and left. No list shows it."""
        return bool(self.head["guided"]) and not self.entries

    @property
    def played(self) -> list[EntryRow]:
        is_sound = self.whole("played") == self.head["played"]
        return self.entries[: self.head["played"]] if is_sound else self.entries

    @property
    def summary(self) -> Summary | None:
        return Summary.read(self.head["summary"])

    @property
    def is_assisted(self) -> bool:
        return bool((summary := self.summary) and summary.assisted)

    def assisted(self) -> "GameRows":
        marked = (summary := self.summary) and summary.model_copy(update={"assisted": True})
        return self.changed(summary=marked.model_dump_json()) if marked else self

    def fold(self) -> SavedGame:
        """Judge every move again, and compare with what was stored. Raises `ReadOnlyError`."""
        try:
            return self._fold()
        except Exception as error:  # Whatever is wrong with one game must stay with that game.
            cause = str(error) if isinstance(error, FoodCourtError) else _("Its record is damaged.")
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

    def _fold(self) -> SavedGame:
        head = _Head.model_validate(self.head)
        if digest(self.tables) != self.head["content"]:
            raise StoreError(Message("Its copy of the game’s tables is damaged."))
        numbers = {row.number for row in self.entries}
        for number in range(1, max(head.played, len(self.entries)) + 1):
            if number not in numbers:
                raise StoreError(Message("Entry {n} is missing.", n=number))
        game = rules_for(head.game, head.rules_version)
        seated = SetupData.model_validate_json(self.head["setup"])
        content = _content(game.id, self.tables)
        identity = "" if self.head["identity"] == UNSURE else str(self.head["identity"])
        setup = replace(seated.setup(game, content, head.rules_version), identity=identity)
        match = Match.begin(game, setup)
        undone = []
        for row in self.entries:
            if (entry := row.entry) is None:
                raise StoreError(Message("Its record is damaged at entry {n}.", n=row.number))
            if row.number > head.played:
                undone.append(entry)
            elif not row.agrees_with(match := replayed(match, entry)):
                raise StoreError(
                    Message("Entry {n} no longer has the result that it had.", n=row.number)
                )
        if (stored := self.summary) and not stored.agrees_with(Summary.of(match)):
            raise StoreError(
                Message("Its moves no longer give the scores and result that were saved.")
            )
        times = (head.started, head.updated)
        return SavedGame(
            head.id,
            head.revision,
            match,
            _to_redo(match, undone),
            head.guided,
            *times,
            bool(head.deleted),
            str(self.head["seed"]),
            struck=frozenset(_STRIKE.findall(str(self.head["struck"]))),
            assisted=self.is_assisted,
        )


def _to_redo(match: Match[Any], stored: list[Entry]) -> tuple[Entry, ...]:
    """One that the rules refuse stays as it is, since nobody may ever redo it."""
    entries = []
    with suppress(IllegalMoveError):
        for entry in stored:
            entries.append((match := replayed(match, entry)).entry)
    return (*entries, *stored[len(entries) :])


def new_id() -> str:
    return secrets.token_hex(6)


def new_secret() -> str:
    return secrets.token_hex(16)


def strike(number: int, entry: Entry) -> str:
    """This is part of the stored format."""
    return f"{number}:{zlib.crc32(json.dumps(entry_data(entry)).encode()):08x}"


def struck_after(was: SavedGame, match: Match[Any]) -> frozenset[str]:
    """Once `match` has taken its place."""
    gone = takewhile(lambda step: step.number > match.number, was.match.backwards())
    kept = (each for each in was.struck if int(each.partition(":")[0]) > match.number)
    return frozenset((*kept, *(strike(step.number, step.entry) for step in gone)))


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
        "struck": " ".join(sorted(saved.struck)),
        "finished": match.outcome is not None,
        "secret": match.keeps_secrets,
        "summary": Summary.of(match, saved.assisted).model_dump_json(),
    }
