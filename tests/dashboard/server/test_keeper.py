"""Automatic backups."""

from contextlib import closing

import pytest

from referee.dashboard.frame.court import Court
from referee.dashboard.server.keeper import Keeper
from referee.store.backups import backups
from referee.store.errors import DamagedError
from tests.store.saving import game, play_on, spoil_page


@pytest.fixture
def court(tmp_path):
    with closing(Court(tmp_path, [])) as opened:
        yield opened


def test_a_backup_is_made_only_when_something_has_changed(court):
    keeper = Keeper(court)

    def backs_up():
        keeper.back_up_if_changed()
        return bool([backup.path.unlink() for backup in backups(court.folder)])

    assert not backs_up()
    table = court.store.games.create(game(3)).id
    assert (backs_up(), backs_up()) == (True, False)
    play_on(court.store, table, game(4))
    assert (backs_up(), backs_up()) == (True, False)
    (court.folder / "editions/ours").mkdir(parents=True)
    (court.folder / "editions/ours/edition.toml").touch()
    assert (backs_up(), backs_up()) == (True, False)


def test_a_failed_backup_is_reported_once_and_tried_again(court, capsys):
    keeper = Keeper(court)
    court.store.games.create(game(3))
    (court.folder / "backups").touch()
    keeper.back_up_if_changed()
    keeper.back_up_if_changed()
    assert capsys.readouterr().err.count("No backup could be made. Cannot save in") == 1
    assert court.store.backup_trouble
    (court.folder / "backups").unlink()
    keeper.back_up_if_changed()
    assert (court.store.backup_trouble, len(backups(court.folder))) == ("", 1)


def test_damage_found_while_backing_up_stops_play_and_makes_no_backup(court):
    table = court.store.games.create(game(3)).id
    court.store.database.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    spoil_page(court.folder, "guests")
    Keeper(court).back_up_if_changed()
    assert backups(court.folder) == []
    with pytest.raises(DamagedError, match=court.folder.name):
        court.store.games.load(table)
