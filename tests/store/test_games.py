"""Saving, loading, and refusing what is stale."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from random import Random

import pytest

from referee.core.autoplay import draw
from referee.core.errors import IllegalMoveError
from referee.core.match import Match
from referee.core.moves import Move
from referee.store.errors import StaleError, StoreError
from referee.store.store import Store
from tests.store.saving import AWKWARD, KINDS, game, play_on, save_entry


@pytest.mark.parametrize("kind", KINDS)
def test_a_game_is_the_same_after_a_restart(store, reopen, kind):
    table = store.games.create(game(0, kind)).id
    play_on(store, table, game(25, kind))
    match = reopen().games.load(table).match
    assert (match.state, match.setup) == (game(25, kind).state, game(25, kind).setup)


def test_a_change_is_on_disk_before_anyone_is_told(folder, reopen):
    heard, other = [], reopen()
    with closing(Store(folder, lambda id: heard.append(other.games.load(id).match.number))) as ours:
        play_on(ours, ours.games.create(game(0)).id, game(3))
    assert heard == [1, 2, 3]


def test_a_stale_write_of_any_kind_is_refused(store):
    table = store.games.create(game(5)).id
    stale = play_on(store, table, game(6)).revision
    now = store.games.undo(table, stale)
    for write in (
        lambda: save_entry(store, table, stale, game(6).entry),
        lambda: store.games.undo(table, stale),
        lambda: store.games.redo(table, stale),
        lambda: store.games.rewrite(table, stale, game(1)),
        # The same position as revision 1 showed, but reached by an undo.
        lambda: save_entry(store, table, 1, game(6).entry),
    ):
        with pytest.raises(StaleError):
            write()
    assert store.games.load(table) == now
    assert store.history.shelf("deleted") == []


def test_of_many_writers_at_once_exactly_one_moves(store, reopen):
    stores, table = [store, store, reopen(), reopen()], store.games.create(game(0)).id
    together = threading.Barrier(len(stores))

    def write(each, revision, entry):
        together.wait()
        try:
            return bool(save_entry(each, table, revision, entry))
        except StaleError:
            return False

    with ThreadPoolExecutor(len(stores)) as pool:
        for revision, entry in enumerate(game(15).entries(), 1):
            results = [pool.submit(write, each, revision, entry) for each in stores]
            assert sum(result.result() for result in results) == 1
    assert reopen().games.load(table).match.entries() == game(15).entries()


def test_an_illegal_move_changes_nothing(store, reopen):
    saved = store.games.create(game(5))
    with pytest.raises(IllegalMoveError):
        save_entry(store, saved.id, 1, (*game(6).entry, Move("nonsense")))
    again = reopen().games.load(saved.id)
    assert (again.revision, again.match.entries()) == (1, game(5).entries())


def test_a_move_that_could_not_be_read_back_is_not_saved(store, reopen):
    table = store.games.create(game(5)).id
    with pytest.raises(StoreError, match="was not made"):
        save_entry(store, table, 1, (Move("fix-name", (0, "Ann" + " " * 2000)),))
    assert reopen().games.load(table).match.number == 5


def test_any_run_of_play_undo_and_redo_reads_back(store, reopen):
    rng, other, saved = Random(1), reopen(), store.games.create(game(0))
    played, undone = [], []
    for _ in range(120):
        action = rng.choice(["play"] * 3 + ["undo"] * 2 * bool(played) + ["redo"] * bool(undone))
        if action == "play":
            played, undone = [*played, (draw(saved.match.prompt, rng),)], []
            saved = save_entry(store, saved.id, saved.revision, played[-1])
        else:
            source, target = (played, undone) if action == "undo" else (undone, played)
            target.append(source.pop())
            saved = getattr(store.games, action)(saved.id, saved.revision)
        read = other.games.load(saved.id)
        assert (read.match.entries(), list(read.undone)) == (played, undone[::-1])


def test_there_is_nothing_before_the_start_or_after_the_end(store):
    table = store.games.create(game(0)).id
    with pytest.raises(StoreError, match="nothing to undo"):
        store.games.undo(table, 1)
    with pytest.raises(StoreError, match="nothing to redo"):
        store.games.redo(table, 1)
    with pytest.raises(StoreError, match="no such saved game"):
        store.games.load("' OR 1 --")


def test_a_game_keeps_its_own_tables(store, reopen):
    rules, usual = game(0).game, game(0).setup
    ours = usual.content.model_copy(update={"name": "Ours"})
    setups = usual, rules.setup(usual.players, ours)
    tables = [store.games.create(Match.begin(rules, setup)).id for setup in setups]
    assert [reopen().games.load(t).match.setup.content for t in tables] == [usual.content, ours]


def test_a_fix_leaves_the_game_as_it_was_in_the_bin(store, reopen):
    table = store.games.create(game(20)).id
    store.games.rewrite(table, 1, game(8, seed=1))
    (copy,) = store.history.shelf("deleted")
    assert reopen().games.load(table).match.entries() == game(8, seed=1).entries()
    assert reopen().games.load(copy.id).match.entries() == game(20).entries()


def test_a_deleted_game_takes_no_moves_and_comes_back_whole(store):
    table = store.games.create(game(5)).id
    store.bin.put(table)
    with pytest.raises(StaleError):
        play_on(store, table, game(6))
    store.bin.bring_back(table)
    assert play_on(store, table, game(6)).match.state == game(6).state


def test_awkward_names_are_kept_as_typed(store, reopen):
    for names in (AWKWARD[:4], AWKWARD[4:]):
        table = store.games.create(game(3, players=names)).id
        assert tuple(p.name for p in reopen().games.load(table).match.setup.players) == names


def test_a_seat_holds_one_device_until_it_is_freed(store, reopen):
    table, rematch = store.games.create(game(0)).id, store.games.create(game(0)).id
    for device in "ab":
        store.guests.admit(device, table)
    store.guests.seat("a", table, 1)
    with pytest.raises(StoreError, match="taken that seat"):
        store.guests.seat("b", table, 1)
    assert reopen().guests.find("a") == (table, 1, False)
    store.guests.free(table, 1)
    store.guests.seat("b", table, 1)
    store.guests.carry(table, rematch, {0: 0, 1: 1})
    assert [store.guests.find(device)[:2] for device in "ab"] == [(rematch, None), (rematch, 1)]
