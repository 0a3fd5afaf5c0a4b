"""Backs everything up while the referee runs."""

import asyncio
import sys
import threading
from contextlib import suppress

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.court import Court
from referee.store.archive import edition_files
from referee.store.backups import back_up
from referee.store.errors import DamagedError
from referee.store.store import Store

BACKUP_SECONDS = 300


class Keeper:
    def __init__(self, court: Court) -> None:
        self._court = court
        self._backed_up: object = None
        self._lock = threading.Lock()

    async def run(self) -> None:
        while True:
            await asyncio.to_thread(self.back_up_if_changed)
            await asyncio.sleep(BACKUP_SECONDS)

    def back_up_if_changed(self) -> None:
        # A database that will not open says so on every page, and a console may be gone.
        with self._lock, suppress(FoodCourtError, OSError):
            store = self._court.store
            try:
                self._back_up(store)
                store.backup_trouble = ""
            except (FoodCourtError, OSError) as error:
                if isinstance(error, DamagedError):
                    store.database.damage = str(error)
                if store.backup_trouble != str(error):
                    store.backup_trouble = str(error)
                    print(f"No backup was made. {error}", file=sys.stderr)

    def _back_up(self, store: Store) -> None:
        editions = [(path, path.stat().st_mtime_ns) for path in edition_files(store.folder)]
        state = (store, store.database.changes, editions)
        # An empty backup would pass for the latest good one.
        has_any = editions or store.database.rows("SELECT 1 FROM games LIMIT 1")
        if has_any and state != self._backed_up:
            back_up(store.folder)
        self._backed_up = state
