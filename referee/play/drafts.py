"""Half-made choices, such as an army being built. They outlive a reload and a restart."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, Self, TypeAlias, TypeVar

from pydantic import ValidationError

from referee.core.match import Entry
from referee.core.moves import Prompt, Value
from referee.core.recent import Recent
from referee.store.database import Database
from referee.store.errors import StoreError
from referee.store.records import Frozen

Pick: TypeAlias = tuple[Value, ...]
"""What a device has selected so far, such as an attacker. A move clears it."""

_MOST = 2000


class Draft(Frozen):
    """Every field has a default. One that a later release cannot read starts afresh."""


class When(NamedTuple):
    """When a choice was made, which says how long it stands."""

    revision: int
    number: int
    prompt: str
    is_shared: bool
    """Whether several seats were answering that prompt: their moves then leave the choice be."""

    @classmethod
    def of(cls, revision: int, number: int, prompt: Prompt | None) -> "When":
        kind, seats = (prompt.kind, prompt.seats) if prompt else ("", ())
        return cls(revision, number, kind, len(seats) > 1)


class Picked(NamedTuple):
    viewer: int | None
    pick: Pick
    when: When
    is_spent: bool = False
    """It led to a move, and comes back if that is undone."""


class Peek(NamedTuple):
    """The shared tablet is in one player's hands."""

    seat: int
    when: When
    holders: tuple[str, ...] = ()
    """Of the seats, at that time."""


class TableDraft(Draft):
    """One device's."""

    picks: tuple[Picked, ...] = ()
    """One for each viewer, so that a half-built army waits, unseen, while the tablet is passed."""
    peek: Peek | None = None
    last_note: int = 0
    """The latest note to the table that its holder has read."""

    def with_pick(self, picked: Picked) -> Self:
        others = (each for each in self.picks if each.viewer != picked.viewer)
        return self.changed(picks=(*others, picked))

    def cleared(self) -> Self:
        return self.changed(picks=(), peek=None)


class Fix(NamedTuple):
    """An earlier entry being played again. Nothing is saved until the host agrees."""

    device: str
    revision: int
    number: int
    entries: tuple[Entry, ...] = ()


class Ask(NamedTuple):
    """A phone wants a seat that has secrets."""

    device: str
    seat: int
    number: int
    """Shown on the phone and on the tablet, so that the table knows who is asking."""


class GameDraft(Draft):
    """Shared by all the devices at one game."""

    fix: Fix | None = None
    asks: tuple[Ask, ...] = ()
    rematch: str = ""
    """The id of the game that followed it."""


EVERYONE = ""
"""Stands for the device in a `GameDraft`'s key."""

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
