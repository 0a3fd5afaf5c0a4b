"""While the referee runs: backups, and noticing trouble with the data folder."""

import asyncio
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from referee.core.errors import FoodCourtError
from referee.dashboard.carriers.laptop.keys import KEY_FILE, Keys
from referee.play.changes import EVERYTHING
from referee.play.room import Room
from referee.store.backups import back_up
from referee.store.edition_files import EDITIONS, files_under, unheard
from referee.store.store import BACKUPS, Store

BACKUP_SECONDS = 300


class Upkeep:
    def __init__(self, room: Room, keys: Keys) -> None:
        self._room, self._keys = room, keys
        self._backed_up: object = None
        self._told = ""
        self._lock = threading.Lock()

    async def run(self) -> None:
        await asyncio.gather(
            self._every(BACKUP_SECONDS, self.back_up_if_changed), self._every(1, self.tend)
        )

    async def _every(self, seconds: float, job: Callable[[], None]) -> None:
        while True:
            await asyncio.to_thread(job)
            await asyncio.sleep(seconds)

    def tend(self) -> None:
        trouble = self._room.warning
        try:
            if database := self._room.open_database:
                database.tend()
        except FoodCourtError as error:
            trouble = str(error)
        if trouble != self._told:
            self._told = trouble
            self._room.changes.tell(EVERYTHING)
            if not (self._room.folder / KEY_FILE).exists():
                # The folder was deleted, and devices should still get in after a restart.
                self._keys.keep_in(self._room.folder)

    def back_up_if_changed(self) -> None:
        # A database that will not open says so on every page, and a console may be gone.
        with self._lock, suppress(FoodCourtError, OSError):
            store = self._room.store
            before, state = store.backup_trouble, _state(store)
            with suppress(FoodCourtError):
                if state and (state != self._backed_up or not (store.folder / BACKUPS).is_dir()):
                    back_up(store)
                    self._backed_up = state
            if store.backup_trouble not in ("", before):
                print(store.backup_trouble, file=sys.stderr)


def _state(store: Store) -> object:
    """None while there is nothing to keep: an empty backup would pass for the latest good one."""
    editions = []
    for path in files_under(store.folder / EDITIONS, unheard).values():
        with suppress(OSError):
            editions.append((path, path.stat().st_mtime_ns))
    has_any = editions or store.database.rows("SELECT 1 FROM games LIMIT 1")
    return (store, store.database.commits, editions) if has_any else None
