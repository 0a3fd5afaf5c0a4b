"""Backing up and restoring."""

import io
import os
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from random import Random

import pytest

from referee.core.errors import FoodCourtError
from referee.store import archive, edition_files
from referee.store.backups import back_up, backup_to_download, backups, latest_good
from referee.store.errors import BadFileError, StaleError, StoreError
from referee.store.restore_backup import Restored, restore
from referee.store.rows import GameRows
from tests.editions.making import folder_of
from tests.store.saving import (
    SECRET_KINDS,
    adopt,
    called,
    download,
    export_of,
    exported,
    game,
    play_on,
    tamper,
)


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
    store.bin.put(tables[2])
    store.prefer("paper", "letter")
    write_edition(folder, "ours")
    other = reopen(folder.with_name("other"))
    assert restore(other, download(store)) == Restored(games=2, editions=1, moved_on=0, in_bin=1)
    for shelf in ("playing", "finished", "deleted"):
        assert other.history.shelf(shelf) == store.history.shelf(shelf) != []
    assert other.games.load(tables[0]).undone == (game(9).entry,)
    assert other.preference("paper") == "letter"
    assert (other.folder / "editions/ours/edition.toml").read_text() == "ours"
    assert restore(other, download(store)) == Restored(0, 0, 0)


def test_restoring_rolls_no_game_back_and_removes_none(store, folder):
    table = store.games.create(game(10)).id
    backup = download(store)
    now, newer = play_on(store, table, game(20)), store.games.create(game(3))
    assert restore(store, backup) == Restored(0, 0, moved_on=1)
    assert (store.games.load(table), store.games.load(newer.id)) == (now, newer)
    assert store.history.shelf("deleted") == []


def test_restoring_brings_a_deleted_game_back_with_all_its_moves(store, folder):
    table = store.games.create(game(10)).id
    backup = download(store)
    play_on(store, table, game(12))
    store.bin.put(table)
    assert restore(store, backup).games == 1
    assert [listing.id for listing in store.history.shelf("playing")] == [table]
    assert store.games.load(table).match.number == 12


def test_a_game_played_on_two_laptops_stays_as_it_is_until_the_host_decides(store, folder, reopen):
    table, other = store.games.create(game(0)).id, reopen(folder.with_name("other"))
    restore(other, download(store))
    seen = play_on(store, table, game(4, seed=1))
    play_on(other, table, game(6, seed=2))
    assert restore(store, download(other)) == Restored(0, 0, 0, disagree=1)
    assert store.games.load(table) == seen
    store.bin.decide(*store.bin.undecided(), "that")
    with pytest.raises(StaleError):
        store.games.undo(table, seen.revision)
    assert restore(other, download(store)) == Restored(0, 0, 0)
    for each in (store, other):
        (loser,) = each.history.shelf("deleted")
        assert each.games.load(table).match.entries() == game(6, seed=2).entries()
        assert each.games.load(loser.id).match.entries() == game(4, seed=1).entries()


@pytest.mark.parametrize("sql", ["UPDATE contents SET json = '{}'", "DELETE FROM entries"])
def test_a_spoilt_copy_in_a_backup_never_replaces_a_good_one(store, folder, reopen, sql):
    table, other = store.games.create(game(5)).id, reopen(folder.with_name("other"))
    restore(other, download(store))
    play_on(other, table, game(8))
    tamper(other.folder, sql)
    restore(store, download(other))
    assert reopen().games.load(table).match.state == game(5).state


def test_an_edition_that_has_changed_comes_back_beside_todays(store, folder):
    write_edition(folder, "then")
    backup = download(store)
    write_edition(folder, "now")
    assert [restore(store, backup).editions for _ in range(2)] == [1, 0]
    texts = {path.parent.name: path.read_text() for path in folder.glob("editions/*/*")}
    assert texts == {"ours": "now", "ours-restored-1": "then"}


def test_editions_in_the_bin_come_back_to_the_bin(store, folder):
    write_edition(folder, "ours")
    (folder / "editions/.bin").mkdir()
    (folder / "editions/ours").rename(folder / "editions/.bin/then")
    backup = download(store)
    (folder / "editions/.bin/then").rename(folder / "editions/.bin/now")
    restore(store, backup)
    assert sorted(path.name for path in folder.glob("editions/.bin/*")) == ["now", "then"]


@pytest.mark.parametrize("kind", SECRET_KINDS)
def test_a_download_holds_an_unfinished_game_with_secrets_and_its_log(store, folder, reopen, kind):
    table = store.games.create(match := game(14, kind)).id
    store.notes.add(table, 9, "tablet", "The tablet stood in.")
    by_backup, by_export = (reopen(folder.with_name(name)) for name in "ab")
    for _ in range(2):
        restore(by_backup, download(store))
    assert [note[1:] for note in by_backup.notes.of(table)] == [
        (9, "tablet", "The tablet stood in.", False)
    ]
    assert by_backup.games.load(table).match.state == match.state
    assert (
        by_export.games.load(adopt(by_export, export_of(store, table))).match.state == match.state
    )
    with pytest.raises(FoodCourtError, match="secrets"):
        exported(match)


@pytest.mark.parametrize(
    "sql", ["UPDATE contents SET json = '{}'", "UPDATE entries SET moves = ''"]
)
def test_a_backup_mends_a_game_that_was_spoilt_without_being_played(store, folder, reopen, sql):
    table, backup = store.games.create(game(5)).id, download(store)
    tamper(folder, sql)
    assert restore(store, backup).games == 1
    assert reopen().games.load(table).match.state == game(5).state


def test_an_unchanged_backup_replays_no_game_and_a_table_can_move_during_a_restore(
    store, folder, reopen, monkeypatch
):
    tables = [store.games.create(game(5, seed=seed)).id for seed in range(3)]
    other, backup = reopen(folder.with_name("other")), download(store)
    restore(other, backup)
    play_on(other, tables[0], game(6))
    fold, folded = GameRows.fold, []

    def fold_while_a_table_moves(rows):
        folded.append(rows.id)
        if len(folded) == 1:
            with ThreadPoolExecutor() as table:
                table.submit(play_on, store, tables[0], game(7)).result(timeout=60)
        return fold(rows)

    monkeypatch.setattr(GameRows, "fold", fold_while_a_table_moves)
    assert (restore(store, backup), folded) == (Restored(0, 0, 0), [])
    assert restore(store, download(other)) == Restored(0, 0, moved_on=1)
    assert store.games.load(tables[0]).match.number == 7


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


@pytest.mark.parametrize(("limit", "most"), [("MOST_UNPACKED_BYTES", 500_000), ("MOST_FILES", 9)])
def test_an_edition_past_a_limit_is_named_and_the_rest_comes_back(
    store, folder, reopen, monkeypatch, limit, most
):
    store.games.create(game(5))
    write_edition(folder, "ours")
    folder_of(folder / "editions/huge", {f"{n}.csv": "x" * 50_000 for n in range(10)})
    older = download(store)
    monkeypatch.setattr(edition_files, limit, most)
    newer = back_up(store)
    assert "“huge” is left out" in store.warning
    for name, backup, notes in (("a", newer, 0), ("b", older, 1)):
        games, editions, *_, left_out = restore(reopen(folder.with_name(name)), backup)
        assert (games, editions, len(left_out)) == (1, 1, notes)


def test_saved_games_past_the_limit_make_no_backup_that_would_be_refused(store, monkeypatch):
    monkeypatch.setattr(edition_files, "MOST_UNPACKED_BYTES", 1)
    with pytest.raises(StoreError, match=r"No backup could be made.*at most"):
        back_up(store)
    assert backups(store.folder) == []


def test_any_failure_to_back_up_is_shown_until_one_works(store, monkeypatch):
    monkeypatch.setattr(archive, "files_under", lambda *_: 1 / 0)
    for make in (back_up, backup_to_download):
        with pytest.raises(StoreError, match=r"No backup could be made.*division by zero"):
            make(store)
    monkeypatch.undo()
    backup_to_download(store)
    assert "No backup could be made" in store.warning
    back_up(store)
    assert store.warning == ""


@pytest.mark.skipif(sys.platform != "linux", reason="needs any bytes in a name, and links")
def test_odd_names_links_and_hidden_files(store, folder, reopen, tmp_path):
    ours = {"edition.toml": "ours", ".originals/cards.csv": "mine"}
    hidden = {".git/objects/a": "", "pictures/.DS_Store": ""}
    odd = {os.fsdecode(b"caf\xe9.svg"): "one", os.fsdecode(b"caf\xe8.svg"): "two"}
    elsewhere = folder_of(tmp_path / "elsewhere", ours | hidden | odd)
    (elsewhere / "alias.toml").symlink_to("edition.toml")
    (elsewhere / "private").symlink_to(folder / "games.sqlite")
    (elsewhere / "loop").symlink_to(".")
    folder_of(folder / "editions", {".bin-old/edition.toml": "binned", ".git/HEAD": ""})
    (folder / "editions/linked").symlink_to(elsewhere)
    (folder / "editions/broken").symlink_to("broken")
    other, backup = reopen(tmp_path / "other"), back_up(store)
    assert (restore(other, backup).editions, store.warning) == (2, "")
    library = other.folder / "editions"
    found = {str(p.relative_to(library)): p.read_text() for p in library.rglob("*") if p.is_file()}
    assert found == {
        ".bin-old/edition.toml": "binned",
        "linked/edition.toml": "ours",
        "linked/alias.toml": "ours",
        "linked/.originals/cards.csv": "mine",
        "linked/caf_.svg": "two",
        "linked/caf_.svg_": "one",
    }
    assert restore(store, backup).editions == 0


def test_an_older_backup_with_a_vast_hidden_folder_or_deep_nesting_still_restores(store, reopen):
    store.games.create(game(5))
    backup = download(store)
    with zipfile.ZipFile(backup, "a") as older:
        for name in ("ours/edition.toml", "deep/" + "a/" * 700 + "b"):
            older.writestr(f"editions/{name}", "")
        for number in range(edition_files.MOST_FILES):
            older.writestr(f"editions/ours/.git/{number}", "")
    restored = restore(reopen(store.folder.with_name("other")), backup)
    assert restored[:2] == (1, 1)
    assert restored.left_out == (
        "The edition “deep” is left out: its folders are nested too deep.",
    )


def test_the_latest_backup_is_the_last_made_though_the_clock_was_put_back(store, folder):
    for year in range(2990, 3002):
        back_up(store).rename(folder / f"backups/food-court-{year}-01-01-000000.zip")
    newest = back_up(store)
    assert latest_good(folder).path == newest


def test_a_damaged_backup_is_refused_or_whole(store, folder, reopen):
    table, rng = store.games.create(game(10)).id, Random(0)
    sound, other, refused = backup_to_download(store), reopen(folder.with_name("other")), 0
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
    (folder / "backups/unfinished-left-by-a-crash").mkdir(parents=True)
    os.utime(folder / "backups/unfinished-left-by-a-crash", (0, 0))
    (folder / "backups/mine.zip").touch()
    old = [datetime(2020, 1, 1) + timedelta(day, hours=h) for day in range(30) for h in range(4)]
    for when in old:
        (folder / f"backups/food-court-{when:%Y-%m-%d-%H%M%S}.zip").touch()
    newest = back_up(store)
    first, *others = backups(folder)
    assert first.path == newest
    assert {backup.when for backup in others} == {*old[-9:], *old[3::4][-13:]}
    assert {path.name for path in folder.glob("backups/[!f]*")} == {"mine.zip"}
