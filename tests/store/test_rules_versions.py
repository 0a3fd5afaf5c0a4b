"""A saved game outlives a change to the rules, whether or not it was given a new version."""

import json
import shutil

import pytest
from pydantic import Field

from referee.api import FoodCourtError, Move, export_game, import_game
from referee.core.content import Problem
from referee.games import get_game
from referee.games.takeover import odds
from referee.store import rows
from referee.store.backups import back_up
from referee.store.errors import ReadOnlyError
from referee.store.restore_backup import restore
from tests.matches import played
from tests.server import new_match
from tests.store.saving import adopt, download, export_of, game, play_on, tamper
from tests.store.test_fixtures import FIXTURES
from tests.store.wins import wins

TAKEOVER = get_game("takeover")
OVER = game(10**6)


def ties_go_to_the_defender(monkeypatch):
    monkeypatch.setattr(odds, "attacker_wins", lambda attack, *defence: attack > max(defence))


def test_a_game_is_judged_by_the_version_that_it_began_under(store, reopen, monkeypatch):
    old, then, start = store.games.create(OVER.after(30)).id, TAKEOVER.rules_version, TAKEOVER.start

    def start_quickly_from_now_on(setup):
        quick = {"quick-start": True} if setup.rules_version > then else {}
        return start(TAKEOVER.setup(setup.players, setup.content, setup.house_rules | quick))

    file = export_of(store, old)
    monkeypatch.setattr(TAKEOVER, "rules_version", then + 1)
    monkeypatch.setattr(TAKEOVER, "start", start_quickly_from_now_on)
    later = reopen()
    assert play_on(later, old, OVER.after(40)).match.state == OVER.after(40).state
    assert import_game(file).state == OVER.after(30).state
    assert json.loads(export_game(import_game(file)))["rules_version"] == then
    even = [(Move("die", (face,)),) for face in (5, 2, 4)]
    new = later.games.create(new_match("takeover").replay(even)).id
    assert reopen().games.load(new).match.state.owners[0].started
    monkeypatch.undo()
    with pytest.raises(ReadOnlyError, match="newer rules"):
        reopen().games.load(new)


def test_a_game_that_no_longer_replays_keeps_its_log_and_result_and_travels(
    store, folder, reopen, monkeypatch
):
    table = store.games.create(OVER.after(2)).id
    early = download(store)
    play_on(store, table, OVER)
    ties_go_to_the_defender(monkeypatch)
    later, elsewhere = reopen(), reopen(folder.with_name("elsewhere"))
    restore(later, early)
    with pytest.raises(FoodCourtError, match="no longer has the result"):
        import_game(export_of(later, table))
    for each, each_id in ((later, table), (elsewhere, adopt(elsewhere, export_of(later, table)))):
        with pytest.raises(ReadOnlyError, match=r"Entry \d+ no longer has the result"):
            each.games.load(each_id)
        stored = each.games.rows(each_id)
        assert OVER.outcome.reason in stored.played[-1].said
        assert (stored.summary.reason, len(stored.played)) == (OVER.outcome.reason, OVER.number)
        assert [won for _, won in wins(each).values()].count(1) == 1
    monkeypatch.undo()
    assert import_game(export_of(later, table)).state == OVER.state


@pytest.mark.parametrize("upgraded", ["before the change", "after the change"])
def test_a_finished_game_of_format_1_is_never_silently_reopened(
    folder, reopen, monkeypatch, upgraded
):
    shutil.copytree(FIXTURES / "database-1", folder)
    if upgraded == "before the change":
        reopen()
    monkeypatch.setattr(get_game("leftovers"), "outcome", lambda _: None)
    with pytest.raises(ReadOnlyError, match="no longer"):
        reopen().games.load("23eb870ee275")
    file = json.loads(export_of(reopen(), "23eb870ee275"))
    assert (file["result"]["ending"], len(file["entries"])) == ("points", 243)
    assert all(file["log"]) == (upgraded == "before the change")


@pytest.mark.parametrize(
    "sql",
    [
        "UPDATE entries SET moves = x'ff00', said = x'ff' WHERE number = 2",
        "UPDATE games SET setup = '[', started = 'noon', played = 1e300, summary = 7, game = x'ff'",
        "UPDATE contents SET json = '7'",
    ],
)
def test_even_a_damaged_game_can_be_exported(store, folder, sql):
    table = store.games.create(game(9)).id
    tamper(folder, sql)
    assert len(json.loads(export_of(store, table))["entries"]) == 9


def test_a_stricter_edition_check_locks_no_game(store, folder, reopen, monkeypatch):
    table = store.games.create(OVER.after(30)).id
    file, backup = export_of(store, table), back_up(store)
    fussy = lambda _: iter([Problem("Tracks need a car park now.")])  # noqa: E731
    monkeypatch.setattr(TAKEOVER.content_type, "problems", fussy)
    rows._content.cache_clear()
    assert import_game(file).state == OVER.after(30).state

    class Stricter(TAKEOVER.content_type):
        name: str = Field(max_length=2)

    monkeypatch.setattr(TAKEOVER, "content_type", Stricter)
    rows._content.cache_clear()
    restore(elsewhere := reopen(folder.with_name("elsewhere")), backup)
    try:
        for each in (reopen(), elsewhere):
            assert played(each.games.load(table).match).outcome
    finally:
        rows._content.cache_clear()
