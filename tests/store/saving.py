"""Games to save, and ways for a disk to go wrong."""

import io
import os
import sqlite3
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cache

from referee.core.corrections import CALL
from referee.core.match import Match
from referee.core.moves import Move
from referee.store.backups import backup_to_download
from referee.store.entries import EntryRow
from referee.store.errors import StaleError
from referee.store.exports import export_game, export_match, read_export
from tests.matches import played
from tests.server import new_match

AWKWARD = ("*Bo* :red[x] $5$ <b>", "![](x)", "=1+1", "O'Neil", "Zoë", "Ольга", "李明", "W" * 80)
KINDS = {
    "leftovers": ("leftovers", {}),
    "leftovers-secret": ("leftovers", {"secret_armies": True}),
    "lunch-rush": ("lunch-rush", {}),
    "lunch-rush-dealt": ("lunch-rush", {"decks": "restaurants", "level": "full", "dealt": True}),
    "takeover": ("takeover", {}),
}
SECRET_KINDS = ("leftovers-secret", "lunch-rush-dealt")
NOBODY = 65534


@cache
def game(entries=20, kind="takeover", players=("Ann", "Bo"), seed=0):
    """The same seed gives the same game, so a shorter one is the start of a longer."""
    game_id, house_rules = KINDS[kind]
    match = new_match(game_id, players, **house_rules)
    style = "random" if kind == "lunch-rush" else "sensible"
    return played(match, entries, seed, style) if entries else match


def without_identity(match):
    """As a program would have had it from an earlier release."""
    return Match.begin(match.game, replace(match.setup, identity="")).replay(match.entries())


def called(match):
    return match if match.outcome else match.play(Move(CALL, ("now",)))


def save_entry(store, table, revision, entry):
    saved = store.games.load(table)
    if saved.revision != revision:
        raise StaleError
    match = saved.match.play(*entry)
    return store.games.add(saved, match, [EntryRow.of(match)])


def play_on(store, table, to):
    """Save, one by one, the entries that take a game as far as the match `to`."""
    saved = store.games.load(table)
    for entry in to.entries()[saved.match.number :]:
        saved = save_entry(store, table, saved.revision, entry)
    return saved


def exported(match):
    return export_match(match, 1_700_000_000)


def export_of(store, table):
    return export_game(store.games.rows(table))


def adopt(store, raw):
    return store.games.adopt(read_export(raw)).id


def download(store):
    return io.BytesIO(backup_to_download(store))


def counted(store):
    """The entries of each game outside the bin."""
    listings = store.history.shelf("playing") + store.history.shelf("finished")
    return [store.games.load(listing.id).match.entries() for listing in listings]


def tamper(folder, sql, *values):
    with closing(sqlite3.connect(folder / "games.sqlite", isolation_level=None)) as db:
        return db.execute(sql, values).fetchall()


def spoil_page(folder, table):
    """Overwrite the first page of a table or index in a closed database."""
    ((page,),) = tamper(folder, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    with (folder / "games.sqlite").open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@contextmanager
def read_only(folder):
    """Permissions do not bind the superuser, who is nobody for the while."""
    paths, is_root = [folder, *folder.rglob("*")], os.geteuid() == 0
    for path in paths:
        path.chmod(0o555)
    if is_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        for path in filter(os.path.exists, paths):
            path.chmod(0o755)
