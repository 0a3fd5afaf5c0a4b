"""Small things that are kept beside the games, and may be corrected or deleted.

Each version is a preference of its own, and the latest stands. So a restore or a rebuild, which go
row by row, neither undo a correction nor bring back what was deleted.
"""

import time
from contextlib import suppress
from typing import Any, Generic, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from referee.store.database import Database
from referee.store.rows import new_id


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)


class Record(Frozen):
    id: str = Field(default_factory=new_id)
    version: int = 0
    """When it was written, in microseconds."""
    deleted: bool = False

    @property
    def written(self) -> float:
        return self.version / 1e6


R = TypeVar("R", bound=Record)


class Records(Generic[R]):
    def __init__(self, database: Database, name: str, kind: type[R]) -> None:
        self._database, self._name, self._kind = database, name, kind

    def all(self) -> list[R]:
        return [record for record in self._latest() if not record.deleted]

    def get(self, record_id: str) -> R | None:
        """Even a deleted one."""
        return next((each for each in self._latest(f"{record_id}:") if each.id == record_id), None)

    def holding(self, text: str) -> list[R]:
        """Those that have, or once had, this text in them."""
        sql = "SELECT name FROM preferences WHERE name GLOB ? AND instr(json, ?)"
        ids = {name.split(":")[1] for (name,) in self._database.rows(sql, f"{self._name}:*", text)}
        return [each for each in map(self.get, ids) if each and not each.deleted]

    def put(self, record: R) -> R:
        prefix = f"{self._name}:{record.id}:"
        with self._database.writing() as db:
            # A clock can be put back.
            last = was.version if (was := self.get(record.id)) else 0
            record = record.changed(version=max(last + 1, time.time_ns() // 1000))
            db.execute("DELETE FROM preferences WHERE name BETWEEN ? AND ?", _span(prefix))
            row = f"{prefix}{record.version}", record.model_dump_json()
            db.execute("INSERT INTO preferences VALUES (?, ?)", row)
        return record

    def _latest(self, prefix: str = "") -> list[R]:
        sql, found = "SELECT json FROM preferences WHERE name BETWEEN ? AND ?", []
        for (text,) in self._database.rows(sql, *_span(f"{self._name}:{prefix}")):
            with suppress(ValidationError):
                found.append(self._kind.model_validate_json(text))
        return [*{each.id: each for each in sorted(found, key=lambda each: each.version)}.values()]


def _span(prefix: str) -> tuple[str, str]:
    return prefix, f"{prefix}~"
