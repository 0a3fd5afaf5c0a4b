"""All that a release stored opens whole, and all that it offered still works."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from referee.editions import load_content
from referee.league.older_games import catch_up
from referee.store.restore_backup import restore
from referee.store.store import Store
from tests.releases.facts import facts
from tests.releases.frozen import ARCHIVES, changed_exports, expected, unpack
from tests.store.saving import adopt
from tests.store.wins import wins
from tools.freeze.__main__ import released_ids

pytestmark = pytest.mark.slow


def assert_holds_everything(store, then):
    games = {
        listing.id: facts(saved.match, saved.undone) | {"shelf": shelf, "guided": saved.guided}
        for shelf in ("playing", "finished", "deleted")
        for listing in store.history.shelf(shelf)
        for saved in [store.games.load(listing.id)]
    }
    assert games == then["games"]
    assert wins(store) == then["wins"]
    for name, (game, tables) in then["editions"].items():
        content = load_content(game, store.folder / "editions" / name)
        assert content == type(content).model_validate(tables), name


def test_the_data_folder_opens_whole(release):
    with closing(Store(release / "data")) as store:
        assert_holds_everything(store, expected(release))


def test_every_export_is_judged_as_it_was(release):
    assert len(expected(release)["exports"]) > 300
    assert list(changed_exports(release)) == []


def test_every_released_id_is_still_valid(release):
    today = released_ids()
    for kind, ids in expected(release)["ids"].items():
        assert set(ids) <= set(today[kind])


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: path.name.partition(".")[0])
def test_a_program_written_against_the_release_still_works(archive, tmp_path):
    name = archive.name.partition(".")[0].replace("-", "_")
    program = Path(__file__).with_name(f"{name}_program.py")
    command = [sys.executable, program, unpack(archive, tmp_path / "release")]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert "still works" in done.stdout, done.stderr


def live_exports(release):
    then = expected(release)
    names = [name for name in then["exports"] if then["games"][name[:12]]["shelf"] != "deleted"]
    return [(release / f"exports/{name}.json").read_bytes() for name in names[::8]]


def assert_counts_each_once(store, then):
    listed = store.history.shelf("playing") + store.history.shelf("finished")
    played = [game["entries"] for game in then["games"].values() if game["shelf"] != "deleted"]
    assert sorted(listing.played for listing in listed) == sorted(played)
    assert wins(store) == then["wins"]


def test_the_backup_restores_whole_and_its_exports_then_add_nothing(release, tmp_path):
    with closing(Store(tmp_path / "empty")) as store:
        restore(store, release / "backup.zip")
        assert_holds_everything(store, expected(release))
        for file in live_exports(release):
            adopt(store, file)
        assert_counts_each_once(store, expected(release))


def test_exports_and_then_their_backup_are_the_same_games(release, tmp_path):
    with closing(Store(tmp_path / "empty")) as store:
        for file in live_exports(release):
            adopt(store, file)
        restore(store, release / "backup.zip")
        assert_counts_each_once(store, expected(release))


def outside_the_bin(store):
    return len(store.history.shelf("playing") + store.history.shelf("finished"))


def test_the_copies_that_its_fixes_left_in_the_bin_are_labelled_and_never_count_twice(release):
    with closing(Store(release / "data")) as store:
        before = outside_the_bin(store)
        copies = [listing for listing in store.history.shelf("deleted") if listing.set_aside]
        for copy in copies:
            assert store.games.load(store.bin.bring_back(copy.id)).match.number == copy.played
        assert (len(copies) > 10, outside_the_bin(store)) == (True, before)


def test_its_finished_games_are_placed_from_their_moves_once_and_nothing_else_changes(release):
    with closing(Store(release / "data")) as store:
        before = {game.id: summary for game, summary in store.history.results()}
        # Release 1's were placed as they were given their logs.
        to_do = sum(not summary.is_placed for summary in before.values())
        assert catch_up(store, passed := set(), 0) == max(0, to_do - 1)
        assert (catch_up(store, passed), passed) == (0, set())
        for game, summary in store.history.results():
            assert summary.is_placed and summary.agrees_with(before[game.id])
        assert_holds_everything(store, expected(release))
