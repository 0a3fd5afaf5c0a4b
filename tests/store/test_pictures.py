"""However many games and edits hold a picture, it is stored once."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

from referee.core.match import Match
from referee.editions.pictures.kinds import data_uri
from referee.store.restore_backup import restore
from tests.editions.making import bitmap
from tests.store.saving import download, game, tamper

PHOTOS = {
    f"{n}.png": data_uri(bitmap(size=(60, 40)) + Random(n).randbytes(150_000)) for n in range(2)
}
ONCE = sum(map(len, PHOTOS.values()))


def edit(number):
    start = game(0)
    content = start.setup.content.model_copy(update={"name": f"Edit {number}", "pictures": PHOTOS})
    return Match.begin(start.game, replace(start.setup, content=content))


def size(store):
    store.close()
    return store.database.path.stat().st_size


def test_edits_of_an_edition_share_its_pictures_until_the_last_game_is_erased(
    store, folder, reopen
):
    first, *others = [store.games.create(edit(number)).id for number in range(6)]
    restore(other := reopen(folder.with_name("other")), download(store))
    assert other.games.load(first).match.setup.content.pictures == PHOTOS
    assert size(other) < 1.5 * ONCE
    for table in others:
        store.bin.put(table)
    store.bin.empty(float("inf"))
    assert reopen().games.load(first).match.setup.content.pictures == PHOTOS
    store.bin.put(first)
    store.bin.empty(float("inf"))
    assert tamper(folder, "SELECT count(*) FROM pictures") == [(0,)]


def test_a_database_that_holds_them_again_and_again_shrinks_as_it_opens(store, folder, reopen):
    tables = [store.games.create(edit(number)).id for number in range(6)]
    whole = [(rows.tables, rows.head["content"]) for rows in map(store.games.rows, tables)]
    store.close()
    with closing(sqlite3.connect(store.database.path)) as db, db:
        db.executemany("UPDATE contents SET json = ? WHERE hash = ?", whole)
        db.execute("DELETE FROM pictures")
    assert size(store) > 6 * ONCE
    assert size(reopen()) < 1.5 * ONCE
    assert reopen().games.load(tables[3]).match.setup.content == edit(3).setup.content
