"""Mending one unreadable game from the backups."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from referee.core.errors import FoodCourtError, IllegalMoveError
from referee.store.archive import unpacked
from referee.store.backups import backups
from referee.store.copies import Copy
from referee.store.errors import StoreError
from referee.store.old_moves import replayed
from referee.store.rows import GameRows, SavedGame, standing
from referee.store.sqlite_file import connect
from referee.store.store import DATABASE_NAME, Store
from referee.store.taking_in import replaced
from referee.text import Message


def repair(store: Store, game_id: str) -> SavedGame:
    """The latest good copy, and then the later entries as far as they can be trusted."""
    copies = (_copy_in(backup.path, game_id) for backup in backups(store.folder))
    good = next((rows for rows in copies if rows and rows.opens), None)
    if good is None:
        raise StoreError(Message("No backup holds a copy of this game that can be played."))
    with store.database.writing() as db:
        spoilt = store.games.rows(game_id)
        # Two tabs can both be showing the offer.
        if not spoilt.opens:
            for rows in replaced(Copy(spoilt), Copy(_played_on(good, spoilt))):
                rows.with_log().write(db)
    store.changed(game_id)
    return store.games.load(game_id)


def _copy_in(backup: Path, game_id: str) -> GameRows | None:
    with (
        suppress(FoodCourtError, sqlite3.Error),
        unpacked(backup) as folder,
        closing(connect(folder / DATABASE_NAME, "ro")) as source,
    ):
        return GameRows.read(source, game_id)
    return None


def _played_on(good: GameRows, spoilt: GameRows) -> GameRows:
    saved, entries = good.fold(), list(good.played)
    # After an undo, play may have gone another way, and its entries would not follow the copy's.
    theirs = {row.number: row for row in spoilt.played if row.entry}
    if any(theirs.get(row.number, row).entry != row.entry for row in entries):
        return good
    with suppress(IllegalMoveError):
        while (row := theirs.get(len(entries) + 1)) and row.entry:
            if not row.agrees_with(step := replayed(saved.match, row.entry)):
                break
            saved, entries = saved._replace(match=step), [*entries, row]
    if len(entries) == len(good.played):
        return good
    return good._replace(entries=entries).changed(**standing(saved))
