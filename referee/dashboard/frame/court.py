"""What one running referee shares between all its browsers."""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.keys import Keys
from referee.editions.library import Library
from referee.store.edition_files import EDITIONS
from referee.store.store import Store

_MOST_DRAFTS = 2000


class Pulse:
    """When each game last changed, so that every device can be told to redraw."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._started = self._latest = time.time_ns() // 1000
        self._stamps: dict[str, int] = {}
        self.listeners: set[tuple[str, Callable[[], object]]] = set()

    def stamp(self, game_id: str) -> int:
        return self._stamps.get(game_id, self._started)

    def beat(self, game_id: str) -> None:
        with self._lock:
            self._latest = self._stamps[game_id] = self._latest + 1
        for listening_to, listener in self.listeners.copy():
            if listening_to == game_id:
                listener()


class Court:
    def __init__(self, folder: Path, addresses: list[str]) -> None:
        self.folder = folder
        self.addresses = addresses
        """Where other devices can reach this server, likeliest first."""
        self.keys = Keys.kept_in(folder)
        self.pulse = Pulse()
        self.library = Library(folder / EDITIONS)
        self._store: Store | None = None
        self._lock = threading.Lock()
        self._drafts: OrderedDict[tuple[str, str], dict[str, Any]] = OrderedDict()

    @property
    def store(self) -> Store:
        """Raises `StoreError` for as long as the database cannot be opened."""
        with self._lock:
            self._store = self._store or Store(self.folder, self.pulse.beat)
            return self._store

    def close(self) -> None:
        with self._lock:
            if self._store:
                self._store.close()
            self._store = None

    def draft(self, device: str, subject: str) -> dict[str, Any]:
        """A device's half-made choices. Kept here, not in its session, to outlive a reload."""
        with self._lock:
            draft = self._drafts[device, subject] = self._drafts.pop((device, subject), {})
            if len(self._drafts) > _MOST_DRAFTS:
                self._drafts.popitem(last=False)
            return draft


_running: list[Court] = []


def open_court(court: Court) -> None:
    _running[:] = [court]


def current_court() -> Court:
    if not _running:
        raise FoodCourtError("Start Food Court with the `referee` command.")
    return _running[0]
