"""Full and read-only disks, and files from other versions."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from referee.store import schema
from referee.store.backups import back_up, backups
from referee.store.errors import BadFileError, DamagedError, StoreError
from referee.store.restore_backup import restore
from referee.store.store import Store
from tests.store.saving import game, play_on, read_only, tamper


def test_a_full_disk_refuses_the_move_and_play_goes_on_once_there_is_room(store, reopen):
    long = game(400, players=tuple("ABCD"))
    table = store.games.create(long.after(0)).id
    ((pages,),) = store.database.rows("PRAGMA page_count")
    store.database.rows(f"PRAGMA max_page_count = {pages}")
    with pytest.raises(StoreError, match=r"The disk is full.*Earlier moves are safe"):
        play_on(store, table, long)
    shown = store.games.load(table).match
    assert 0 < shown.number < long.number
    assert reopen().games.load(table).match.entries() == shown.entries()
    store.database.rows("PRAGMA max_page_count = 100000")
    play_on(store, table, long)
    assert reopen().games.load(table).match.state == long.state


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX permissions")
def test_a_read_only_folder_is_named_as_the_cause_and_left_alone():
    # Not under tmp_path, which only its owner may enter.
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with closing(Store(folder)) as store:
            table = store.games.create(game(5)).id
        before = (folder / "games.sqlite").read_bytes()
        with read_only(folder):
            with pytest.raises(StoreError, match="read-only") as refusal:
                Store(folder)
            with pytest.raises(StoreError, match=r"Cannot save in .*Permission denied"):
                Store(folder / "new")
        assert not isinstance(refusal.value, DamagedError)
        assert (folder / "games.sqlite").read_bytes() == before
        with closing(Store(folder)) as store:
            assert store.games.load(table).match.number == 5
            with read_only(folder), pytest.raises(StoreError, match="Permission denied"):
                back_up(store)


def test_a_disk_that_turns_read_only_refuses_the_move_and_still_shows_the_game(store):
    table = store.games.create(game(5)).id
    store.database.rows("PRAGMA query_only = ON")
    with pytest.raises(StoreError, match="read-only"):
        play_on(store, table, game(6))
    with pytest.raises(StoreError, match="read-only"):
        store.database.flush()
    assert store.games.load(table).match.number == 5


def test_another_programs_lock_is_named_as_the_cause(store, folder):
    table = store.games.create(game(5)).id
    store.database.rows("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(folder / "games.sqlite")) as other:
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="Another program has locked"):
            play_on(store, table, game(6))
    assert play_on(store, table, game(6)).match.number == 6


def test_every_commit_is_flushed_to_the_drive_itself(store):
    store.games.create(game(0))
    flushing = [
        store.database.rows(f"PRAGMA {name}")[0][0] for name in ("synchronous", "fullfsync")
    ]
    assert flushing == [2, 1]


def test_a_network_drive_is_refused_as_unsafe(folder, monkeypatch):
    monkeypatch.setattr(type(folder), "as_uri", lambda _: "file://server/share/games.sqlite")
    with pytest.raises(StoreError, match="network drive"):
        Store(folder)


def test_a_newer_database_is_refused_unchanged(store, folder):
    store.games.create(game(5))
    store.close()
    tamper(folder, "PRAGMA user_version = 99")
    before = (folder / "games.sqlite").read_bytes()
    with pytest.raises(StoreError, match=r"newer Food Court \(format 99") as refusal:
        Store(folder)
    assert not isinstance(refusal.value, DamagedError)
    assert (folder / "games.sqlite").read_bytes() == before


def add_step(monkeypatch, step="ALTER TABLE games ADD note TEXT NOT NULL DEFAULT '';"):
    monkeypatch.setattr(schema, "STEPS", (*schema.STEPS, step))


def test_a_migration_keeps_the_games_and_a_copy_of_the_old_file(store, folder, reopen, monkeypatch):
    table, version = store.games.create(game(5)).id, len(schema.STEPS)
    store.close()
    add_step(monkeypatch)
    assert play_on(reopen(), table, game(6)).match.state == game(6).state
    assert tamper(folder, "PRAGMA user_version") == [(version + 1,)]
    with closing(sqlite3.connect(folder / f"format-{version}.sqlite")) as copy:
        assert copy.execute("SELECT id, played FROM games").fetchall() == [(table, 5)]


def test_a_migration_that_fails_changes_nothing(store, folder, reopen, monkeypatch):
    table = store.games.create(game(5)).id
    store.close()
    add_step(monkeypatch, "DELETE FROM entries; SELECT nonsense;")
    with pytest.raises(StoreError):
        reopen()
    monkeypatch.undo()
    assert reopen().games.load(table).match.number == 5


def test_an_older_backup_is_upgraded_and_a_newer_one_refused(store, folder, reopen, monkeypatch):
    table = store.games.create(game(5)).id
    back_up(store)
    add_step(monkeypatch)
    later = reopen(folder.with_name("later"))
    restore(later, backups(folder)[0].path)
    assert later.games.load(table).match.number == 5
    newer = back_up(later)
    monkeypatch.undo()
    with pytest.raises(BadFileError, match=r"^This backup was saved by a newer Food Court"):
        restore(store, newer)
