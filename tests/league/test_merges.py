"""Two spellings of one person, through everything that a data folder goes through."""

from contextlib import closing

import pytest

from referee.core.errors import FoodCourtError
from referee.league.results import results
from referee.league.spellings import alike, merge, persons
from referee.store.rebuild_database import rebuild
from referee.store.restore_backup import restore
from referee.store.store import Store
from tests.league.games import finish, seat
from tests.store.saving import download, spoil_page, tamper


def play(store, *names):
    for name in names:
        finish(store, name, "Zed")


def people(store):
    """The league's games by person, which Wins by player must agree with."""
    found = dict(persons(results(store.history)).values())
    del found["Zed"]
    return found


def undo(store, spelling):
    merges = store.history.merges
    merges.undo(next(key for key, each in merges.standing().items() if each.spelling == spelling))


def test_merges_chain_and_each_can_be_undone_and_no_game_changes(store):
    play(store, "Anne", "ANNE", "Ann", "Annie")
    before = tamper(store.folder, "SELECT * FROM games")
    merge(store.history, "anne", "Ann")
    merge(store.history, "Ann", "Annie")
    assert people(store) == {"Annie": 4}
    undo(store, "Ann")
    assert people(store) == {"Ann": 3, "Annie": 1}
    (first,) = store.history.merges.standing()
    for _ in range(2):
        store.history.merges.undo(first)
    assert people(store) == {"ANNE": 2, "Ann": 1, "Annie": 1}
    assert tamper(store.folder, "SELECT * FROM games") == before


@pytest.mark.parametrize(
    ("spelling", "into", "why"),
    [
        ("Ann", "", "Choose both"),
        ("Ann", "ANN", "already one person"),
        ("Anne", "Ann", "already one person"),
        ("Anne", "Zed", "Ann and Zed played each other in 3 games"),
        ("Chip", "Ann", "No person called “Chip”"),
    ],
)
def test_a_merge_that_cannot_be_says_why(store, spelling, into, why):
    play(store, "Ann", "Ann", "Anne", seat("Chip", computer=True))
    merge(store.history, "Anne", "Ann")
    with pytest.raises(FoodCourtError, match=why):
        merge(store.history, spelling, into)
    assert len(store.history.merges.standing()) == 1


def test_merged_names_that_later_meet_stay_apart_in_that_game(store):
    play(store, "Ann", "Anne")
    merge(store.history, "Anne", "Ann")
    finish(store, "Anne", "Ann")
    assert people(store) == {"Ann": 3, "Anne": 1}


def test_a_restore_keeps_both_folders_merges_even_opposite_ones(store, other):
    play(store, "Anne", "Ann", "Beau", "Bo")
    play(other, "Anne", "Ann", "Si", "Cy")
    merge(store.history, "Anne", "Ann")
    merge(store.history, "Beau", "Bo")
    merge(other.history, "Ann", "Anne")
    merge(other.history, "Si", "Cy")
    for _ in range(2):
        restore(store, download(other))
        assert people(store) == {"Ann": 4, "Bo": 2, "Cy": 2}
    undo(store, "Anne")
    assert people(store) == {"Ann": 2, "Anne": 2, "Bo": 2, "Cy": 2}


def test_an_old_backup_neither_brings_back_an_undone_merge_nor_undoes_a_later_one(store):
    play(store, "Anne", "Ann")
    merge(store.history, "Anne", "Ann")
    merged = download(store)
    undo(store, "Anne")
    undone = download(store)
    restore(store, merged)
    assert people(store) == {"Ann": 1, "Anne": 1}
    merge(store.history, "Anne", "Ann")
    restore(store, undone)
    assert people(store) == {"Ann": 2}


@pytest.mark.parametrize(
    ("spoilt", "expected"),
    [("guests", {"Ann": 1, "Anne": 1, "Bo": 2}), ("preferences", {"Ann": 2, "Beau": 1, "Bo": 1})],
)
def test_a_rebuild_keeps_every_merge_that_can_still_be_read(store, tmp_path, spoilt, expected):
    play(store, "Anne", "Ann", "Beau", "Bo")
    merge(store.history, "Anne", "Ann")
    (backup := tmp_path / "backup.zip").write_bytes(download(store).read())
    undo(store, "Anne")
    merge(store.history, "Beau", "Bo")
    store.close()
    spoil_page(store.folder, spoilt)
    rebuild(store.folder, backup)
    with closing(Store(store.folder)) as rebuilt:
        assert people(rebuilt) == expected


def test_an_unreadable_merge_is_passed_over(store):
    play(store, "Anne", "Ann")
    store.prefer("merged:0", {"spelling": 3})
    merge(store.history, "Anne", "Ann")
    assert people(store) == {"Ann": 2}


def test_only_similar_names_that_never_met_are_suggested(store):
    play(store, "Wilhelmina", "Wilhelmina", "Wilhemina", "Player 1", "Player 2", "Bo")
    finish(store, "Ann", "Anna")
    assert alike(results(store.history)) == [(("Wilhemina", 1), ("Wilhelmina", 2))]
