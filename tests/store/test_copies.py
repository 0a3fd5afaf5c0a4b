"""One game is one game, whichever way its copies travel."""

import json
import time

import pytest

from referee.api import Move, export_game, import_game
from referee.store.exports import _checksum
from referee.store.restore_backup import Restored, restore
from tests.matches import played
from tests.server import new_match
from tests.store.saving import (
    adopt,
    called,
    counted,
    download,
    export_of,
    exported,
    game,
    play_on,
    save_entry,
    tamper,
    without_identity,
)
from tests.store.wins import wins as saved_wins

WON = game(30).play(Move("fix-leave", (1,)))


@pytest.fixture
def other(reopen, folder):
    return reopen(folder.with_name("other"))


def in_version_1(raw):
    newer = ("id", "changes", "result", "log", "digests", "struck")
    data = {name: value for name, value in json.loads(raw).items() if name not in newer}
    data["version"] = 1
    return json.dumps(data | {"checksum": _checksum(data)}).encode()


@pytest.fixture(params=[bytes, in_version_1], ids=["version 2", "version 1"])
def export(request):
    return lambda store, table: request.param(export_of(store, table))


def wins(store):
    records = [(name, *record) for name, record in saved_wins(store).items()]
    return sorted(records, key=lambda record: (-record[2], record[1]))


@pytest.mark.parametrize("order", [1, -1])
def test_an_export_and_a_backup_of_one_game_count_once(store, other, export, order):
    table = store.games.create(WON).id
    steps = (lambda: adopt(other, export(store, table)), lambda: restore(other, download(store)))
    for step in steps[::order] * 2:
        step()
    assert wins(other) == [("Ann", 1, 1), ("Bo", 1, 0)]
    assert other.history.shelf("deleted") == []


def test_delete_import_restore(store, export):
    table = store.games.create(WON).id
    file, backup = export(store, table), download(store)
    store.bin.put(table)
    assert adopt(store, file) == table
    assert restore(store, backup) == Restored(0, 0, 0)
    assert (counted(store), store.history.shelf("deleted")) == ([WON.entries()], [])


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("early", [0, 3, 20])
def test_a_mid_game_export_and_the_final_one(store, other, export, order, early):
    table = store.games.create(game(early)).id
    files = [export(store, table), export(store, play_on(store, table, WON).id)]
    assert len({adopt(other, file) for file in files[::order]}) == 1
    assert (counted(other), other.history.shelf("deleted")) == ([WON.entries()], [])


@pytest.mark.parametrize("entries", [0, 2, 30])
def test_a_programs_exports_of_one_game_are_one_game_whenever_it_wrote_them(store, entries):
    start = new_match("takeover")
    won = called(start.replay(game(entries).entries()))
    first = adopt(store, exported(start))
    assert adopt(store, exported(won)) == adopt(store, export_game(won)) == first
    assert adopt(store, export_game(import_game(export_of(store, first)))) == first
    assert counted(store) == [won.entries()]


def test_a_programs_different_games_stay_apart_however_alike(store):
    starts = [new_match("takeover").replay(game(14).entries()) for _ in range(3)]
    for match in (called(starts[0]), called(starts[1]), played(starts[2], 20, seed=5)):
        adopt(store, exported(match))
    assert (len(counted(store)), store.bin.undecided()) == (3, [])


def test_a_file_with_no_identity_is_known_by_its_moves_and_a_doubt_goes_to_the_host(store):
    first = adopt(store, exported(without_identity(game(20))))
    assert adopt(store, export_game(without_identity(WON))) == first
    adopt(store, exported(without_identity(played(game(14), 20, seed=5))))
    assert (counted(store), len(store.bin.undecided())) == ([WON.entries()], 1)


def test_games_that_only_start_alike_stay_apart(store, other):
    for seed in range(5):
        adopt(store, exported(without_identity(called(game(40, seed=seed)))))
    for _ in range(3):
        store.games.create(game(0))
    assert restore(other, download(store)).games == len(counted(store)) == 8
    assert [listing.updated for listing in other.history.shelf("finished")] == [1_700_000_000] * 5


def test_the_version_before_a_fix_is_labelled_and_replaces_the_fixed_one(store, other):
    table, fixed = store.games.create(WON).id, game(9, seed=1).play(Move("fix-leave", (0,)))
    store.games.rewrite(table, 1, fixed)
    with_the_fix = download(store)
    assert restore(other, with_the_fix) == Restored(games=1, editions=0, moved_on=0)
    for each in (store, other):
        (copy,) = each.history.shelf("deleted")
        assert (copy.set_aside, wins(each)[0]) == (True, ("Bo", 1, 1))
        assert each.bin.bring_back(copy.id) == table
        restore(each, with_the_fix)
        (copy,) = each.history.shelf("deleted")
        assert (copy.set_aside, wins(each)) == (True, [("Ann", 1, 1), ("Bo", 1, 0)])
        assert each.games.load(copy.id).match.entries() == fixed.entries()


def undo_two(store, table):
    store.games.undo(table, 1, entries=2)


def undo_two_and_enter_one_again(store, table):
    undo_two(store, table)
    play_on(store, table, game(30))


def strike_out_the_win(store, table):
    store.games.rewrite(table, 1, game(30))
    store.bin.empty(time.time())


def strike_out_the_win_under_release_2(store, table):
    strike_out_the_win(store, table)
    tamper(store.folder, "UPDATE games SET struck = '', revision = 9")


def play_it_differently(store, table):
    undo_two(store, table)
    save_entry(store, table, 2, (Move("fix-leave", (0,)),))


@pytest.mark.slow
@pytest.mark.parametrize("answer", ["this", "that", "both"])
@pytest.mark.parametrize("way", ["the old copy comes back", "the new copy is carried"])
@pytest.mark.parametrize(
    "change",
    [
        undo_two,
        undo_two_and_enter_one_again,
        strike_out_the_win,
        strike_out_the_win_under_release_2,
        play_it_differently,
    ],
)
def test_the_host_decides_between_copies_that_disagree_and_is_asked_once(
    store, other, reopen, tmp_path, change, way, answer
):
    table = store.games.create(WON).id
    restore(other, download(store))
    change(store, table)
    here, there = (store, other) if "old" in way else (other, store)
    (this,), (that,) = counted(here), counted(there)
    adopt(here, export_of(there, table))
    here.bin.empty(time.time())
    assert (counted(here), restore(here, download(there)).disagree) == ([this], 1)
    here.bin.decide(*here.bin.undecided(), answer)
    chosen = sorted({"this": [this], "that": [that], "both": [this, that]}[answer])
    adopt(here, export_of(there, table)), restore(here, download(there))
    restore(moved := reopen(tmp_path / "moved"), download(here))
    for each in (here, moved):
        assert (sorted(counted(each)), each.bin.undecided()) == (chosen, [])
        binned = [each.games.load(g.id).match.entries() for g in each.history.shelf("deleted")]
        assert sorted(chosen + binned) == sorted([this, that])


def test_each_of_two_copies_that_were_both_kept_goes_on_meeting_its_own(store, other):
    table = store.games.create(game(10)).id
    restore(other, download(store))
    play_on(store, table, game(15)), play_on(other, table, theirs := played(game(10), 15, seed=5))
    restore(store, download(other))
    store.bin.decide(*store.bin.undecided(), "both")
    play_on(other, table, theirs := played(theirs, 20))
    adopt(store, export_of(other, table)), restore(other, download(store))
    for each in (store, other):
        assert sorted(counted(each)) == sorted([game(15).entries(), theirs.entries()])
        assert each.bin.undecided() == []


def test_a_copy_from_before_a_fix_asks_nothing_while_the_bin_has_it(store):
    table, backup = store.games.create(WON).id, download(store)
    store.games.rewrite(table, 1, game(30))
    assert (restore(store, backup), counted(store)) == (Restored(0, 0, 1), [game(30).entries()])


def test_undos_on_the_way_to_a_later_copy_ask_nothing(store, other):
    table = store.games.create(game(10)).id
    store.games.undo(table, 1)
    restore(other, download(store))
    play_on(store, table, later := played(game(9).play(Move("fix-name", (0, "Al"))), 20))
    assert restore(other, download(store)) == Restored(1, 0, 0)
    assert counted(other) == [later.entries()]


def test_a_clock_put_back_rolls_no_game_back(store, other, monkeypatch):
    table = store.games.create(game(20)).id
    backup, now = download(store), time.time()
    monkeypatch.setattr(time, "time", lambda: now - 86_400)
    play_on(store, table, game(60))
    restore(store, backup)
    restore(other, backup)
    restore(other, download(store))
    assert counted(store) == counted(other) == [game(60).entries()]


def test_a_new_name_after_the_end_leaves_the_date_alone(store):
    saved = store.games.create(WON)
    save_entry(store, saved.id, 1, (Move("fix-name", (0, "Annika")),))
    (listing,) = store.history.shelf("finished")
    assert (listing.updated, wins(store)[0]) == (saved.updated, ("Annika", 1, 1))
    assert "Annika" in listing.summary.reason
    assert store.games.undo(saved.id, 2).updated == saved.updated


def test_putting_a_finished_game_right_leaves_the_date_alone_and_playing_on_moves_it(
    store, monkeypatch
):
    saved, day = store.games.create(WON), 86_400
    table, then = saved.id, saved.updated
    monkeypatch.setattr(time, "time", lambda: then + 100 * day)
    store.games.undo(table, 1, entries=2)
    assert store.games.redo(table, 2, entries=2).updated == then
    store.games.undo(table, 4)
    assert play_on(store, table, called(game(30))).updated == then
    store.games.rewrite(table, 6, game(30))
    assert play_on(store, table, game(31)).updated == then
    assert play_on(store, table, game(32)).updated == then + 100 * day


def test_emptying_the_bin_erases_only_what_the_host_was_shown(store):
    kept, shown, late = (
        store.games.create(game(3, kind)).id for kind in ("leftovers", *["takeover"] * 2)
    )
    store.guests.admit("phone", shown)
    store.bin.put(shown)
    games, latest = store.bin.size()
    store.bin.put(late)
    assert (games, store.bin.empty(latest)) == (1, 1)
    assert [listing.id for listing in store.history.shelf("deleted")] == [late]
    assert store.bin.empty(store.bin.size()[1]) == 1
    left = [
        store.database.rows(f"SELECT * FROM {name}") for name in ("entries", "contents", "guests")
    ]
    assert (list(map(len, left)), store.games.load(kept).match.number) == ([3, 1, 0], 3)
