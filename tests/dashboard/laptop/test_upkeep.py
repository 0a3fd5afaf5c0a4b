"""Automatic backups."""

from contextlib import closing

import pytest

from referee.dashboard.carriers.laptop.keys import Keys
from referee.dashboard.carriers.laptop.upkeep import Upkeep
from referee.play.room import Room
from referee.store.backups import backups
from referee.store.errors import DamagedError
from tests.store.saving import game, play_on, spoil_page


@pytest.fixture
def room(tmp_path):
    with closing(Room(tmp_path)) as opened:
        yield opened


def test_a_backup_is_made_only_when_something_has_changed(room):
    upkeep = Upkeep(room, Keys.kept_in(room.folder))

    def backs_up():
        upkeep.back_up_if_changed()
        return bool([backup.path.unlink() for backup in backups(room.folder)])

    assert not backs_up()
    table = room.store.games.create(game(3)).id
    assert (backs_up(), backs_up()) == (True, False)
    play_on(room.store, table, game(4))
    assert (backs_up(), backs_up()) == (True, False)
    (room.folder / "editions/ours").mkdir(parents=True)
    (room.folder / "editions/ours/edition.toml").touch()
    assert (backs_up(), backs_up()) == (True, False)


def test_a_failed_backup_is_reported_once_and_tried_again(room, capsys):
    upkeep = Upkeep(room, Keys.kept_in(room.folder))
    room.store.games.create(game(3))
    (room.folder / "backups").touch()
    upkeep.back_up_if_changed()
    upkeep.back_up_if_changed()
    assert capsys.readouterr().err.count("No backup could be made. Cannot save in") == 1
    assert room.store.backup_trouble
    (room.folder / "backups").unlink()
    upkeep.back_up_if_changed()
    assert (room.store.backup_trouble, len(backups(room.folder))) == ("", 1)


def test_damage_found_while_backing_up_stops_play_and_makes_no_backup(room):
    table = room.store.games.create(game(3)).id
    room.store.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    spoil_page(room.folder, "guests")
    Upkeep(room, Keys.kept_in(room.folder)).back_up_if_changed()
    assert backups(room.folder) == []
    with pytest.raises(DamagedError, match=room.folder.name):
        room.store.games.load(table)
