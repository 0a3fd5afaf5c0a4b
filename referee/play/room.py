"""What all the devices of one running referee share."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from referee.core.recent import Recent
from referee.editions.library import Library
from referee.play.changes import EVERYTHING, Changes
from referee.play.drafts import Drafts
from referee.store.database import Database
from referee.store.edition_files import EDITIONS
from referee.store.errors import DamagedError
from referee.store.rebuild_database import rebuild
from referee.store.store import Store
from referee.text import _

T = TypeVar("T")


class Device(NamedTuple):
    id: str
    is_host: bool
    """It may go anywhere, and change anything."""
    post: str = ""
    """Of an evening's tablet or TV, which has that and nothing else."""


class Room:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.changes = Changes()
        self.library = Library(folder / EDITIONS)
        self.drafts = Drafts(lambda: self.store.database)
        self._store: Store | None = None
        self._lock = threading.RLock()
        self._turns = WeakValueDictionary[str, "threading.RLock"]()
        self._kept = Recent[tuple[str, str], Any](500)

    @property
    def store(self) -> Store:
        """Raises `StoreError` for as long as the database cannot be opened."""
        with self._lock:
            self._store = self._store or Store(self.folder, self.changes.tell)
            return self._store

    @property
    def open_database(self) -> Database | None:
        return self._store.database if self._store else None

    @property
    def warning(self) -> str:
        return self._store.warning if self._store else ""

    def turn_at(self, game_id: str) -> "threading.RLock":
        """For the devices of one table to hold, one after another."""
        with self._lock:
            return self._turns.setdefault(game_id, threading.RLock())

    def kept(self, device: Device, subject: str, make: Callable[[], T]) -> T:
        """Work in progress that outlives a reload but not a restart, such as a run of the lab."""
        with self._lock:
            found: T = self._kept.get((device.id, subject)) or make()
            self._kept.put((device.id, subject), found)
            return found

    def rebuild(self, backup: Path | None) -> str:
        """Replace a damaged database, and say what was done."""
        with self._lock:
            try:
                database = self.store.database
            except DamagedError:
                database = None
            # Two tabs can both be showing the offer.
            if database and not database.damage:
                return _("The saved games are already back.")
            aside = rebuild(self.folder, backup, database)
            self._store = None
        self.changes.tell(EVERYTHING)
        return (
            _("Done. The damaged file is kept in {folder}.", folder=aside) if aside else _("Done.")
        )

    def close(self) -> None:
        with self._lock:
            if self._store:
                self._store.close()
            self._store = None
