"""Backups, exports and the host's question, through the pages."""

import io

import pytest

from referee.dashboard.pages.downloads import download_at
from referee.store.restore_backup import restore
from tests.store.saving import SECRET_KINDS, called, counted, game
from tests.tabs import TABLET, Referee


def saved(referee, path, folder):
    (file := folder / "file").write_bytes(download_at(referee.room, TABLET, path).data)
    return file


@pytest.mark.parametrize("kind", SECRET_KINDS)
def test_a_table_is_told_when_a_file_takes_its_secrets_away(referee, kind):
    table, other, plain = (referee.save(game(6, each)) for each in (kind, kind, "takeover"))
    assert f"files/game/{table}" in referee.tablet(table).press("Menu").html
    assert f"files/game/{table}" in referee.open("page=history&shelf=playing").html
    phone = referee.phone(table, None)
    download_at(referee.room, TABLET, f"game/{other}")
    assert "secrets" not in phone.reload().text
    download_at(referee.room, TABLET, f"game/{table}")
    assert "The host exported this game" in phone.reload().text
    download_at(referee.room, TABLET, "backup")
    assert "The host downloaded a backup" in phone.reload().text
    assert referee.room.store.notes.of(plain) == []


def test_a_restore_asks_once_about_all_that_disagree_and_home_remembers(referee, restart, tmp_path):
    tables = [referee.save(called(game(20, players=(name, "Bo")))) for name in ("Ann", "Cy", "Di")]
    referee.save(game(5))
    backup = saved(referee, "backup", tmp_path)
    for table in tables:
        referee.tablet(table).tap("undo")
    tablet = referee.open("page=backups").upload("Restore a backup", backup)
    assert "3 games are not the same" in tablet.text and "as far as entry 20" in tablet.text
    text = " ".join(tablet.text.split())
    assert "Here, entry 21: There is none" in text
    assert "In the file, entry 21: Correction: The game is called" in text
    referee = restart()
    tablet, second = (referee.open().press("Choose") for _ in range(2))
    tablet.press("Keep this one"), second.press("Use that one")
    assert "2 games are" in second.text and referee.room.store.history.shelf("finished") == []
    tablet.press("Use all from the file")
    assert len(referee.room.store.history.shelf("finished")) == 2
    assert "disagree" not in referee.open().text


def test_an_import_that_disagrees_asks_and_then_opens_the_game(referee, tmp_path):
    pocket = Referee(tmp_path / "pocket")
    table = referee.save(game(20))
    restore(pocket.room.store, io.BytesIO(download_at(referee.room, TABLET, "backup").data))
    referee.tablet(table).tap("undo").tap("undo")
    tablet = pocket.open("page=backups").upload("Import", saved(referee, f"game/{table}", tmp_path))
    assert (tablet.press("Use that one").seen["table"], tablet.seen["number"]) == (table, 18)
    assert counted(pocket.room.store) == [game(18).entries()]
    pocket.room.close()


def test_learn_to_play_leaves_no_empty_games_behind(referee):
    tables = {referee.open().press("Learn to play").seen["table"] for _ in range(3)}
    assert (len(tables), referee.room.store.history.shelf("playing")) == (1, [])
    referee.tablet(*tables).press("Show me")
    assert referee.open().press("Learn to play").seen["number"] == 0
    assert len(referee.room.store.history.shelf("playing")) == 1


def test_a_page_of_past_games_that_has_emptied_gives_way_to_the_one_before(referee):
    for _ in range(16):
        referee.save(called(game(2)))
    tablet, other = (referee.open("page=history").press("Older") for _ in range(2))
    assert "Moved to the bin" in tablet.press("Delete").text
    for tab in (tablet, other.reload()):
        assert "Nobody has finished" not in tab.text
    assert other.text.count("Rematch") == 15
