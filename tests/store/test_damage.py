"""A damaged database, and one damaged game."""

import io
import os
import shutil
from contextlib import closing
from random import Random

import pytest

from referee.store.archive import pack
from referee.store.backups import back_up, backups, latest_good
from referee.store.database import MOST_IN_LOG
from referee.store.errors import DamagedError, ReadOnlyError, StaleError, StoreError
from referee.store.rebuild_database import rebuild
from referee.store.repair_game import repair
from referee.store.store import Store
from tests.store.saving import game, play_on, spoil_page, tamper
from tests.store.test_fixtures import FIXTURES, everything_in, expected


@pytest.fixture
def table(store, folder):
    """A game backed up at entry 10 and played to 20, in a closed database."""
    table = store.games.create(game(10)).id
    back_up(store)
    play_on(store, table, game(20))
    store.close()
    return table


def rewrite(change):
    return lambda f: (f / "games.sqlite").write_bytes(change((f / "games.sqlite").read_bytes()))


def foreign(folder):
    (folder / "games.sqlite").unlink()
    tamper(folder, "CREATE TABLE recipes (name)")


DAMAGE = {
    "emptied": (rewrite(lambda _: b""), 10),
    "overwritten": (rewrite(lambda raw: b"x" * len(raw)), 10),
    "foreign": (foreign, 10),
    "entries spoilt": (lambda folder: spoil_page(folder, "entries"), 10),
    "cut short": (rewrite(lambda raw: raw[:4096]), 10),
    "index spoilt": (lambda folder: spoil_page(folder, "games_by_shelf"), 20),
    "table dropped": (lambda folder: tamper(folder, "DROP TABLE guests"), 20),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_reported_kept_unchanged_and_recovered_from(table, folder, reopen, damage):
    spoil, entries = DAMAGE[damage]
    spoil(folder)
    before = (folder / "games.sqlite").read_bytes()
    with pytest.raises(DamagedError, match="damaged"):
        reopen()
    with pytest.raises(DamagedError):
        pack(folder, io.BytesIO(), print)
    assert (folder / "games.sqlite").read_bytes() == before
    aside = rebuild(folder, latest_good(folder).path)
    assert (aside / "games.sqlite").read_bytes() == before
    match = reopen().games.load(table).match
    assert match.entries() == game(entries).entries()


def test_random_damage_never_costs_more_than_the_moves_since_the_backup(table, folder):
    path, backup = folder / "games.sqlite", latest_good(folder).path
    sound, rng, noticed = path.read_bytes(), Random(0), 0
    for _ in range(60):
        raw, length = bytearray(sound), rng.choice([1, 16, 512, 4096])
        at = rng.choice([rng.randrange(len(raw)), rng.randrange(len(raw) // 4096) * 4096])
        raw[at : at + length] = rng.randbytes(length)
        for stale in folder.glob("games.sqlite-*"):
            stale.unlink()
        path.write_bytes(raw)
        try:
            with closing(Store(folder)) as store:
                store.history.shelf("playing")
                store.games.load(table)
        except DamagedError:
            noticed += 1
            rebuild(folder, backup)
        except ReadOnlyError:
            with closing(Store(folder)) as store:
                repair(store, table)
        with closing(Store(folder)) as store:
            assert store.games.load(table).match.entries()[:10] == game(10).entries()
    assert noticed > 10


def test_a_missing_database_is_not_quietly_replaced(table, folder, reopen):
    (folder / "games.sqlite").unlink()
    with pytest.raises(DamagedError, match="missing"):
        reopen()
    rebuild(folder, latest_good(folder).path)
    assert reopen().games.load(table).match.number == 10


def test_games_are_rescued_without_any_backup(table, folder, reopen):
    spoil_page(folder, "games_by_shelf")
    rebuild(folder, None)
    assert reopen().games.load(table).match.number == 20


def test_a_tap_from_before_a_recovery_never_lands(table, folder, reopen):
    (folder / "games.sqlite").write_bytes(b"")
    rebuild(folder, latest_good(folder).path)
    store = reopen()
    play_on(store, table, game(20))
    with pytest.raises(StaleError):
        store.games.undo(table, 11)


def test_seats_and_settings_survive_a_recovery(store, folder, reopen):
    table = store.games.create(game(3)).id
    store.guests.admit("phone", table)
    store.guests.seat("phone", table, 1)
    store.prefer("paper", "letter")
    back_up(store)
    store.close()
    (folder / "games.sqlite").write_bytes(b"")
    rebuild(folder, latest_good(folder).path)
    assert reopen().guests.find("phone") == (table, 1, False)
    assert reopen().preference("paper") == "letter"


def test_the_latest_good_backup_is_offered_not_the_latest(table, folder):
    (good,) = backups(folder)
    spoilt = bytearray(good.path.read_bytes())
    spoilt[100:200] = bytes(100)
    good.path.with_name("food-court-2999-01-01-000000.zip").write_bytes(spoilt)
    assert latest_good(folder) == good != backups(folder)[0]


SPOILT = {
    "UPDATE entries SET moves = '[[\"die\", 9]]' WHERE game = ? AND number = 1": "Entry 1 .die 9",
    "UPDATE entries SET moves = '[[' WHERE game = ? AND number = 4": "record is damaged",
    "UPDATE entries SET moves = replace(replace(moves, '6', '4'), '5', '3') WHERE game = ?": (
        "no longer has the result"
    ),
    "DELETE FROM entries WHERE game = ? AND number = 4": "Entry 4 is missing",
    "DELETE FROM entries WHERE game = ? AND number = 10": "Entry 10 is missing",
    "UPDATE games SET setup = CAST(x'fffe' AS TEXT), summary = CAST(x'ff' AS TEXT) WHERE id = ?": (
        "record is damaged"
    ),
    "UPDATE games SET played = 'ten', updated = 1e300 WHERE id = ?": "record is damaged",
    "UPDATE games SET game = 'chess' WHERE id = ?": "no game “chess”",
    "UPDATE games SET rules_version = 99 WHERE id = ?": "newer rules",
    "UPDATE games SET content = 'gone' WHERE id = ?": "tables is damaged",
    "UPDATE contents SET json = json || ' ' WHERE hash = "
    "(SELECT content FROM games WHERE id = ?)": "tables is damaged",
}


@pytest.mark.parametrize("sql", SPOILT)
def test_one_unreadable_game_hides_no_other_and_can_be_repaired(store, folder, reopen, sql):
    bad, good = store.games.create(game(10)).id, store.games.create(game(5, "leftovers")).id
    back_up(store)
    tamper(folder, sql, bad)
    store = reopen()
    with pytest.raises(ReadOnlyError, match=SPOILT[sql]):
        store.games.load(bad)
    assert {listing.id for listing in store.history.shelf("playing")} == {bad, good}
    assert store.games.load(good).match.number == 5
    assert store.history.names() == ["Ann", "Bo"]
    repair(store, bad)
    assert store.games.load(bad).match.state == game(10).state


@pytest.mark.parametrize(("spoilt", "mended"), [(4, 20), (15, 14)])
def test_a_repair_keeps_the_later_entries_up_to_a_gap(table, folder, reopen, spoilt, mended):
    tamper(folder, "UPDATE entries SET moves = '[[' WHERE number = ?", spoilt)
    repair(reopen(), table)
    assert reopen().games.load(table).match.entries() == game(mended).entries()


def test_a_repair_does_not_splice_two_ways_that_a_game_went(table, folder, reopen):
    reopen().games.rewrite(table, 11, game(20, seed=1))
    tamper(folder, "UPDATE games SET setup = '' WHERE id = ?", table)
    assert repair(reopen(), table).match.entries() == game(10).entries()


def test_a_game_with_no_good_copy_is_left_as_it_is(store, folder, reopen):
    table = store.games.create(game(10)).id
    tamper(folder, "DELETE FROM entries WHERE number = 4")
    back_up(store)
    with pytest.raises(StoreError, match="No backup"):
        repair(reopen(), table)
    assert tamper(folder, "SELECT count(*) FROM entries") == [(9,)]


def test_a_rebuild_keeps_an_undo_made_since_the_backup(store, folder, reopen):
    table = store.games.create(game(10)).id
    back_up(store)
    store.games.undo(table, 1)
    store.close()
    spoil_page(folder, "games_by_shelf")
    rebuild(folder, latest_good(folder).path)
    saved = reopen().games.load(table)
    assert (saved.match.number, len(saved.undone)) == (9, 1)


def test_a_damaged_database_of_format_1_is_rescued(folder, reopen):
    shutil.copytree(FIXTURES / "database-1", folder)
    spoil_page(folder, "games_by_shelf")
    rebuild(folder, None)
    assert everything_in(reopen()) == expected(FIXTURES / "database-1")


needs_posix = pytest.mark.skipif(os.name == "nt", reason="Windows does not let an open file go")


@needs_posix
@pytest.mark.parametrize("lost", ["", "games.sqlite", "games.sqlite-wal", "games.sqlite*"])
@pytest.mark.parametrize("then", ["a move", "a quiet moment", "closing"])
def test_files_deleted_during_play_are_written_again(store, folder, reopen, tmp_path, lost, then):
    table, other = store.games.create(game(0)).id, store.games.create(game(7, "leftovers")).id
    play_on(store, table, game(12))
    for path in folder.glob(lost) if lost else ():
        path.unlink()
    if not lost:
        shutil.rmtree(folder)
    if then == "a move":
        play_on(store, table, game(13))
    else:
        store.close() if then == "closing" else store.database.tend()
    # A copy, so that what is read is what a crash would leave on the disk.
    after = reopen(shutil.copytree(folder, tmp_path / "after"))
    assert after.games.load(table).match.entries() == game(12 + (then == "a move")).entries()
    assert after.games.load(other).match.number == 7
    assert ("saved there again" in store.warning) == (lost != "games.sqlite-wal")


@needs_posix
def test_a_database_replaced_during_play_is_merged_with_the_open_one(store, folder, reopen):
    table, theirs = store.games.create(game(5)).id, reopen(folder.with_name("theirs"))
    stranger = theirs.games.create(game(3, seed=1)).id
    theirs.close()
    store.database.tend()
    (theirs.folder / "games.sqlite").replace(folder / "games.sqlite")
    with pytest.raises(DamagedError, match="replaced"):
        play_on(store, table, game(6))
    rebuild(folder, None, store.database)
    assert [reopen().games.load(each).match.number for each in (table, stranger)] == [5, 3]


def test_a_flipped_bit_in_the_wal_file_costs_a_few_entries_and_is_noticed(store, folder, tmp_path):
    rng, table, losses = Random(0), store.games.create(game(0)).id, []
    store.database.tend()
    for number in range(1, 61):
        play_on(store, table, game(number))
        crashed = shutil.copytree(folder, tmp_path / str(number))
        if raw := bytearray((crashed / "games.sqlite-wal").read_bytes()):
            raw[rng.randrange(len(raw))] ^= 1 << rng.randrange(8)
            (crashed / "games.sqlite-wal").write_bytes(raw)
        with closing(Store(crashed)) as after:
            kept = after.games.load(table).match.entries()
            losses.append(number - len(kept))
            assert kept == game(number).entries()[: len(kept)]
            assert (f"The last {losses[-1]} change" in after.warning) == bool(losses[-1])
    assert max(losses) == MOST_IN_LOG


def test_after_a_quiet_moment_nothing_rests_on_the_wal_file(store, folder):
    play_on(store, store.games.create(game(0)).id, game(2))
    store.database.tend()
    assert (folder / "games.sqlite-wal").read_bytes() == b""
