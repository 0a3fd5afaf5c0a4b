"""Backing up and restoring."""

import io
import os
import zipfile
from datetime import datetime, timedelta
from random import Random

import pytest

from referee.core.errors import FoodCourtError
from referee.store import archive
from referee.store.backups import back_up, backup_to_download, backups
from referee.store.errors import BadFileError, StaleError
from referee.store.restoring import restore
from tests.store.saving import SECRET_KINDS, called, exported, game, play_on, tamper


def download(folder):
    return io.BytesIO(backup_to_download(folder))


def write_edition(folder, text):
    (folder / "editions/ours").mkdir(parents=True, exist_ok=True)
    (folder / "editions/ours/edition.toml").write_text(text)


def zipped(**files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as made:
        for name, data in files.items():
            made.writestr(name, data)
    return file


def test_everything_moves_to_another_laptop(store, folder, reopen):
    matches = [game(9), called(game(9, "lunch-rush")), game(4, "leftovers")]
    tables = [store.games.create(match).id for match in matches]
    store.games.undo(tables[0], 1)
    store.games.set_deleted(tables[2], True)
    store.prefer("paper", "letter")
    write_edition(folder, "ours")
    other = reopen(folder.with_name("other"))
    assert restore(other, download(folder)) == (3, 1, 0)
    for shelf in ("playing", "finished", "deleted"):
        assert other.history.shelf(shelf) == store.history.shelf(shelf) != []
    assert other.games.load(tables[0]).undone == (game(9).entry,)
    assert other.preference("paper") == "letter"
    assert (other.folder / "editions/ours/edition.toml").read_text() == "ours"
    assert restore(other, download(folder)) == (0, 0, 0)


def test_restoring_rolls_no_game_back_and_removes_none(store, folder):
    table = store.games.create(game(10)).id
    backup = download(folder)
    now, newer = play_on(store, table, game(20)), store.games.create(game(3))
    assert restore(store, backup) == (0, 0, 1)
    assert (store.games.load(table), store.games.load(newer.id)) == (now, newer)
    assert store.history.shelf("deleted") == []


def test_restoring_brings_a_deleted_game_back_with_all_its_moves(store, folder):
    table = store.games.create(game(10)).id
    backup = download(folder)
    play_on(store, table, game(12))
    store.games.set_deleted(table, True)
    assert restore(store, backup).games == 1
    assert [listing.id for listing in store.history.shelf("playing")] == [table]
    assert store.games.load(table).match.number == 12


def test_a_game_played_on_two_laptops_keeps_both_versions(store, folder, reopen):
    table, other = store.games.create(game(0)).id, reopen(folder.with_name("other"))
    restore(other, download(folder))
    seen = play_on(store, table, game(6, seed=1)).revision
    play_on(other, table, game(4, seed=2))
    earlier = backup_to_download(folder)
    assert restore(store, download(other.folder)).games == 1
    with pytest.raises(StaleError):
        store.games.undo(table, seen)
    for each in (store, other, other):
        restore(each, io.BytesIO(earlier))
        (loser,) = each.history.shelf("deleted")
        assert each.games.load(table).match.entries() == game(4, seed=2).entries()
        assert each.games.load(loser.id).match.entries() == game(6, seed=1).entries()


@pytest.mark.parametrize("sql", ["UPDATE contents SET json = '{}'", "DELETE FROM entries"])
def test_a_spoilt_copy_in_a_backup_never_replaces_a_good_one(store, folder, reopen, sql):
    table, other = store.games.create(game(5)).id, reopen(folder.with_name("other"))
    restore(other, download(folder))
    play_on(other, table, game(8))
    tamper(other.folder, sql)
    restore(store, download(other.folder))
    assert reopen().games.load(table).match.state == game(5).state


def test_an_edition_that_has_changed_comes_back_beside_todays(store, folder):
    write_edition(folder, "then")
    backup = download(folder)
    write_edition(folder, "now")
    assert [restore(store, backup).editions for _ in range(2)] == [1, 0]
    texts = {path.parent.name: path.read_text() for path in folder.glob("editions/*/*")}
    assert texts == {"ours": "now", "ours-restored-1": "then"}


def test_editions_in_the_bin_come_back_to_the_bin(store, folder):
    write_edition(folder, "ours")
    (folder / "editions/.bin").mkdir()
    (folder / "editions/ours").rename(folder / "editions/.bin/then")
    backup = download(folder)
    (folder / "editions/.bin/then").rename(folder / "editions/.bin/now")
    restore(store, backup)
    assert sorted(path.name for path in folder.glob("editions/.bin/*")) == ["now", "then"]


@pytest.mark.parametrize("kind", SECRET_KINDS)
def test_no_file_for_a_browser_holds_a_secret_until_the_game_is_over(store, folder, reopen, kind):
    match = game(14, kind)
    table = store.games.create(match).id
    store.games.rewrite(table, 1, match)  # So that the bin holds a copy too.
    store.guests.admit("a-phones-id", table)
    moves = [text.encode() for (text,) in tamper(folder, "SELECT moves FROM entries")]

    def leaks(backup):
        with zipfile.ZipFile(backup) as opened:
            assert opened.namelist() == ["games.sqlite"]
            raw = opened.read("games.sqlite")
        return [text for text in (*moves, b"a-phones-id") if text in raw]

    assert leaks(download(folder)) == []
    assert len(leaks(back_up(folder))) > 14
    with pytest.raises(FoodCourtError, match="secrets"):
        exported(match)
    play_on(store, table, called(match))
    other = reopen(folder.with_name("other"))
    restore(other, download(folder))
    assert exported(other.games.load(table).match) == exported(called(match))


@pytest.mark.parametrize(
    ("backup", "cause"),
    [
        (io.BytesIO(b""), "not a backup"),
        (io.BytesIO(b'{"format": "food-court-game"}'), "not a backup"),
        (zipped(photo="x"), "it has no games.sqlite"),
        (zipped(**{"games.sqlite": "x" * 5000}), "damaged"),
        (zipped(**{"games.sqlite": ""}), "damaged"),
    ],
)
def test_what_is_not_a_backup_is_refused(store, backup, cause):
    with pytest.raises(BadFileError, match=cause):
        restore(store, backup)


@pytest.mark.parametrize("limit", ["MOST_UNPACKED_BYTES", "MOST_FILES"])
def test_a_backup_past_a_limit_is_refused(store, folder, monkeypatch, limit):
    write_edition(folder, "ours")
    monkeypatch.setattr(archive, limit, 1)
    with pytest.raises(BadFileError, match="at most"):
        restore(store, download(folder))


def test_a_damaged_backup_is_refused_or_whole(store, folder, reopen):
    table, rng = store.games.create(game(10)).id, Random(0)
    sound, other, refused = backup_to_download(folder), reopen(folder.with_name("other")), 0
    for _ in range(100):
        at = rng.choice([rng.randrange(len(sound)), len(sound) - rng.randrange(1, 90)])
        raw = sound[:at] + rng.choice([b"", bytes([sound[at] ^ 0xFF]) + sound[at + 1 :]])
        try:
            restore(other, io.BytesIO(raw))
        except BadFileError:
            refused += 1
        else:
            assert other.games.load(table).match.state == game(10).state
    assert refused > 50


def test_the_latest_ten_are_kept_and_one_for_each_of_fourteen_days(store, folder):
    (folder / "backups/draft-left-by-a-crash").mkdir(parents=True)
    os.utime(folder / "backups/draft-left-by-a-crash", (0, 0))
    (folder / "backups/mine.zip").touch()
    old = [datetime(2020, 1, 1) + timedelta(day, hours=h) for day in range(30) for h in range(4)]
    for when in old:
        (folder / f"backups/food-court-{when:%Y-%m-%d-%H%M%S}.zip").touch()
    newest = back_up(folder)
    first, *others = backups(folder)
    assert first.path == newest
    assert {when for when, _ in others} == {*old[-9:], *old[3::4][-13:]}
    assert {path.name for path in folder.glob("backups/[!f]*")} == {"mine.zip"}
