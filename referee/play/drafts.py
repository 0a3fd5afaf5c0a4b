"""Half-made choices, such as an army being built. They outlive a reload and a restart."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, Self, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError

from referee.core.match import Entry
from referee.core.moves import Value
from referee.core.recent import Recent
from referee.store.database import Database
from referee.store.errors import StoreError

Pick: TypeAlias = tuple[Value, ...]
"""What a device has selected so far, such as an attacker. A move clears it."""

_MOST = 2000


class Draft(BaseModel):
    """Every field has a default. One that a later release cannot read starts afresh."""

    model_config = ConfigDict(frozen=True)

    def changed(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)


class Picked(NamedTuple):
    viewer: int | None
    pick: Pick
    revision: int
    shared_prompt: str
    """The kind of prompt, if several seats were answering it: their moves then leave it be."""


class Peek(NamedTuple):
    """The shared tablet is in one player's hands."""

    seat: int
    revision: int


class Fix(NamedTuple):
    """An earlier entry being played again. Nothing is saved until the host agrees."""

    revision: int
    number: int
    entries: tuple[Entry, ...] = ()


class TableDraft(Draft):
    picks: tuple[Picked, ...] = ()
    """One for each viewer, so that a half-built army waits, unseen, while the tablet is passed."""
    peek: Peek | None = None
    fix: Fix | None = None

    def without_pick(self, viewer: int | None) -> Self:
        return self.changed(picks=tuple(each for each in self.picks if each.viewer != viewer))


D = TypeVar("D", bound=Draft)


class Drafts:
    """By device and subject. They work from memory alone while the disk cannot be written."""

    def __init__(self, database: Callable[[], Database]) -> None:
        self._database = database
        self._known = Recent[tuple[str, str], Draft](_MOST)

    def get(self, device: str, subject: str, kind: type[D]) -> D:
        known = self._known.get((device, subject))
        if isinstance(known, kind):
            return known
        draft, sql = kind(), "SELECT json FROM drafts WHERE device = ? AND subject = ?"
        with suppress(StoreError, ValidationError):
            for (text,) in self._database().rows(sql, device, subject):
                draft = kind.model_validate_json(text)
        self._known.put((device, subject), draft)
        return draft

    def put(self, device: str, subject: str, draft: Draft) -> None:
        if draft == self.get(device, subject, type(draft)):
            return
        self._known.put((device, subject), draft)
        with suppress(StoreError), self._database().writing(durable=False) as db:
            sql = "REPLACE INTO drafts VALUES (?, ?, ?)"
            row = db.execute(sql, (device, subject, draft.model_dump_json())).lastrowid or 0
            db.execute(
                "DELETE FROM drafts WHERE rowid IN "
                "(SELECT rowid FROM drafts WHERE rowid < ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
                (row, _MOST),
            )
