"""One game is one game, whichever way its copies travel."""

import io
import json
import time
from itertools import count
from random import Random

import pytest

from referee.api import Move, export_game, import_game
from referee.core.autoplay import completed, draw
from referee.core.match import amend
from referee.store.exports import _checksum
from referee.store.restore_backup import Restored, restore
from tests.store.saving import adopt, called, counted, download, export_of, exported, game, play_on

WON = game(30).play(Move("fix-leave", (1,)))


@pytest.fixture
def other(reopen, folder):
    return reopen(folder.with_name("other"))


def in_version_1(raw):
    newer = ("id", "changes", "result", "log", "digests")
    data = {name: value for name, value in json.loads(raw).items() if name not in newer}
    data["version"] = 1
    return json.dumps(data | {"checksum": _checksum(data)}).encode()


@pytest.fixture(params=[bytes, in_version_1], ids=["version 2", "version 1"])
def export(request):
    return lambda store, table: request.param(export_of(store, table))


def wins(store):
    return [record[:3] for record in store.history.records()]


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
    store.games.delete(table)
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


def test_a_programs_exports_of_one_game_are_one_game_whenever_it_wrote_them(store):
    first = adopt(store, exported(game(20)))
    assert adopt(store, export_game(WON)) == first
    assert adopt(store, export_game(import_game(export_of(store, first)))) == first
    assert counted(store) == [WON.entries()]


def test_games_that_only_start_alike_stay_apart(store, other):
    for seed in range(5):
        adopt(store, exported(called(game(40, seed=seed))))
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
        assert each.games.bring_back(copy.id) == table
        restore(each, with_the_fix)
        (copy,) = each.history.shelf("deleted")
        assert (copy.set_aside, wins(each)) == (True, [("Ann", 1, 1), ("Bo", 1, 0)])
        assert each.games.load(copy.id).match.entries() == fixed.entries()


def test_a_fix_travels_and_an_older_copy_does_not_reverse_it(store, other):
    table = store.games.create(game(20)).id
    before = export_of(store, table)
    store.games.rewrite(table, 1, game(8, seed=1))
    for file in (before, export_of(store, table), before):
        adopt(store, file), adopt(other, file)
    assert counted(store) == counted(other) == [game(8, seed=1).entries()]
    assert len(store.history.shelf("deleted")) == len(other.history.shelf("deleted")) == 1


def test_restoring_does_not_redo_what_was_undone_since(store):
    table = store.games.create(WON).id
    backup = download(store)
    store.games.undo(table, 1)
    assert restore(store, backup).moved_on == 1
    assert counted(store) == [game(30).entries()]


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
    store.games.play(saved.id, 1, (Move("fix-name", (0, "Annika")),))
    (listing,) = store.history.shelf("finished")
    assert (listing.updated, wins(store)[0]) == (saved.updated, ("Annika", 1, 1))
    assert "Annika" in listing.summary.reason
    assert store.games.undo(saved.id, 2).updated == saved.updated


def test_emptying_the_bin_erases_only_what_the_host_was_shown(store):
    kept, shown, late = (
        store.games.create(game(3, kind)).id for kind in ("leftovers", *["takeover"] * 2)
    )
    store.guests.admit("phone", shown)
    store.games.delete(shown)
    games, latest = store.history.bin()
    store.games.delete(late)
    assert (games, store.games.empty_bin(latest)) == (1, 1)
    assert [listing.id for listing in store.history.shelf("deleted")] == [late]
    assert store.games.empty_bin(store.history.bin()[1]) == 1
    left = [
        store.database.rows(f"SELECT * FROM {name}") for name in ("entries", "contents", "guests")
    ]
    assert (list(map(len, left)), store.games.load(kept).match.number) == ([3, 1, 0], 3)


class Laptop:
    """A data folder, and every line of play that it has been trusted with."""

    def __init__(self, store):
        self.store, self.owed = store, set()

    def games(self, *shelves):
        """Each with its first player's name, which tells the games of this test apart."""
        listings = (game for shelf in shelves for game in self.store.history.shelf(shelf))
        loaded = (self.store.games.load(listing.id) for listing in listings)
        return [(saved.match.setup.players[0].name, saved) for saved in loaded]

    def lines(self):
        found = self.games("playing", "finished", "deleted")
        return {(name, *saved.match.entries()) for name, saved in found}

    def check(self):
        names = [name for name, _ in self.games("playing", "finished")]
        assert len(names) == len(set(names)), "A game counts twice."
        held = self.lines()
        for line in self.owed:
            assert any(each[: len(line)] == line for each in held), "A move is lost."
        self.owed = held


@pytest.mark.parametrize("seed", range(12))
def test_no_mix_of_copying_between_two_folders_doubles_a_game_or_loses_a_move(
    store, other, seed, monkeypatch
):
    rng, laptops, files, names = Random(seed), [Laptop(store), Laptop(other)], [], count()
    monkeypatch.setattr(time, "time", lambda: 1.7e9 + rng.uniform(0, 1e6))
    doings = ["play"] * 4 + ["new", "fix", "delete", "bring back", "export", "back up", "take in"]
    for doing in ["new", *rng.choices([*doings, "take in"], k=90)]:
        laptop = rng.choice(laptops)
        games, live = laptop.store.games, laptop.games("playing", "finished")
        name, saved = rng.choice(live) if live else (None, None)
        if doing == "new":
            kind = rng.choice(["takeover", "leftovers", "lunch-rush"])
            games.create(game(0, kind, (f"Game {next(names)}", "Bo")))
        elif doing == "take in" and files:
            raw, lines = rng.choice(files)
            is_backup = raw.startswith(b"PK")
            restore(laptop.store, io.BytesIO(raw)) if is_backup else adopt(laptop.store, raw)
            laptop.owed |= lines
        elif doing == "back up":
            files.append((download(laptop.store).getvalue(), laptop.lines()))
        elif doing == "bring back" and (binned := laptop.games("deleted")):
            games.bring_back(rng.choice(binned)[1].id)
        elif doing == "export" and saved:
            files.append((export_of(laptop.store, saved.id), {(name, *saved.match.entries())}))
        elif doing == "delete" and saved:
            games.delete(saved.id)
        elif doing == "fix" and saved and saved.match.number:
            fixed = amend(saved.match, rng.randint(1, saved.match.number), []).match
            games.rewrite(saved.id, saved.revision, fixed)
        elif doing == "play" and saved:
            for _ in range(rng.randrange(6)):
                if prompt := saved.match.prompt:
                    move = draw(prompt, rng) if rng.random() < 0.97 else Move("fix-call", ("now",))
                    entry = completed(saved.match, [move], rng)
                    saved = games.play(saved.id, saved.revision, entry)
        laptop.check()
