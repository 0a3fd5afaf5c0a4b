"""Mending one unreadable game from the backups."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from referee.core.errors import FoodCourtError, IllegalMoveError
from referee.core.match import Entry
from referee.store.archive import unpacked
from referee.store.backups import backups
from referee.store.database import connect
from referee.store.encoding import ENTRY, entry_from
from referee.store.errors import StoreError
from referee.store.restoring import merge
from referee.store.rows import GameRows, SavedGame
from referee.store.store import DATABASE_NAME, Store


def repair(store: Store, game_id: str) -> SavedGame:
    """The latest good copy, and then the later entries as far as they can be trusted."""
    copies = (_copy_in(backup.path, game_id) for backup in backups(store.folder))
    good = next((rows for rows in copies if rows and rows.opens), None)
    if good is None:
        raise StoreError("No backup on this laptop holds a good copy of this game.")
    with store.database.lock:
        with store.database.writing() as db:
            spoilt = GameRows.read(db, game_id)
            was_taken = merge(db, good)
        saved = store.games.load(game_id)
        with suppress(IllegalMoveError):
            for entry in _later_entries(spoilt, saved) if spoilt and was_taken else ():
                saved = store.games.play(game_id, saved.revision, entry)
    store.changed(game_id)
    return saved


def _copy_in(backup: Path, game_id: str) -> GameRows | None:
    with (
        suppress(FoodCourtError, sqlite3.Error),
        unpacked(backup) as folder,
        closing(connect(folder / DATABASE_NAME, "ro")) as source,
    ):
        return GameRows.read(source, game_id)
    return None


def _later_entries(spoilt: GameRows, good: SavedGame) -> list[Entry]:
    readable = {}
    for number, moves, _ in spoilt.entries:
        with suppress(ValueError):
            readable[number] = entry_from(ENTRY.validate_json(moves))
    # After an undo, play may have gone another way, and these would not follow the copy's.
    if any(readable.get(n, entry) != entry for n, entry in enumerate(good.match.entries(), 1)):
        return []
    played, later = spoilt.head["played"], []
    for number in range(good.match.number + 1, played + 1 if isinstance(played, int) else 0):
        if number not in readable:
            break
        later.append(readable[number])
    return later
