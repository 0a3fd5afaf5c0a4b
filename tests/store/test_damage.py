"""A damaged database, and one damaged game."""

from contextlib import closing
from random import Random

import pytest

from referee.store.backups import back_up, backups, latest_good
from referee.store.errors import DamagedError, StaleError, StoreError, UnreadableError
from referee.store.recovery import recover
from referee.store.repairing import repair
from referee.store.store import Store
from tests.store.saving import game, play_on, spoil_page, tamper


@pytest.fixture
def table(store, folder):
    """A game backed up at entry 10 and played to 20, in a closed database."""
    table = store.games.create(game(10)).id
    back_up(folder)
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
    "end cut off": (rewrite(lambda raw: raw[:-4096]), 10),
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
        back_up(folder)
    assert (folder / "games.sqlite").read_bytes() == before
    aside = recover(folder, latest_good(folder).path)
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
            recover(folder, backup)
        except UnreadableError:
            with closing(Store(folder)) as store:
                repair(store, table)
        with closing(Store(folder)) as store:
            assert store.games.load(table).match.entries()[:10] == game(10).entries()
    assert noticed > 10


def test_a_missing_database_is_not_quietly_replaced(table, folder, reopen):
    (folder / "games.sqlite").unlink()
    with pytest.raises(DamagedError, match="missing"):
        reopen()
    recover(folder, latest_good(folder).path)
    assert reopen().games.load(table).match.number == 10


def test_games_are_rescued_without_any_backup(table, folder, reopen):
    spoil_page(folder, "games_by_shelf")
    recover(folder, None)
    assert reopen().games.load(table).match.number == 20


def test_a_tap_from_before_a_recovery_never_lands(table, folder, reopen):
    (folder / "games.sqlite").write_bytes(b"")
    recover(folder, latest_good(folder).path)
    store = reopen()
    play_on(store, table, game(20))
    with pytest.raises(StaleError):
        store.games.undo(table, 11)


def test_seats_and_settings_survive_a_recovery(store, folder, reopen):
    table = store.games.create(game(3)).id
    store.guests.admit("phone", table)
    store.guests.seat("phone", table, 1)
    store.prefer("paper", "letter")
    back_up(folder)
    store.close()
    (folder / "games.sqlite").write_bytes(b"")
    recover(folder, latest_good(folder).path)
    assert reopen().guests.find("phone") == (table, 1, False)
    assert reopen().preference("paper") == "letter"


def test_the_latest_good_backup_is_offered_not_the_latest(table, folder):
    (good,) = backups(folder)
    cut_short = good.path.read_bytes()[:-40]
    good.path.with_name("food-court-2999-01-01-000000.zip").write_bytes(cut_short)
    assert latest_good(folder) == good != backups(folder)[0]


SPOILT = {
    "UPDATE entries SET moves = '[[\"die\", 9]]' WHERE game = ? AND number = 1": "Entry 1 .die 9",
    "UPDATE entries SET moves = '[[' WHERE game = ? AND number = 4": "record is damaged",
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
    back_up(folder)
    tamper(folder, sql, bad)
    store = reopen()
    with pytest.raises(UnreadableError, match=SPOILT[sql]):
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
    back_up(folder)
    with pytest.raises(StoreError, match="No backup"):
        repair(reopen(), table)
    assert tamper(folder, "SELECT count(*) FROM entries") == [(9,)]
