"""Recording a result that was played on paper."""

import io
from contextlib import closing
from datetime import date, timedelta

import pytest

from referee.league.results import results
from referee.league.spreadsheet import results_csv
from referee.store.backups import backup_to_download
from referee.store.restore_backup import restore
from referee.store.store import Store


def written(referee, *lines, day="2026-03-01"):
    """Each line is a name, a score and a place."""
    tab = referee.open("page=league").press("Record a result", "Lunch Rush")
    fields = {"day": day}
    for seat, (name, score, place) in enumerate(lines):
        if seat > 1:
            tab.press("+ Add")
        if place:
            tab.tap("place", seat, place)
        fields |= {f"name-{seat}": name, f"score-{seat}": score}
    return tab.press("Save", **fields)


def placed(store):
    return [[(p.name, p.place, p.score) for p in game.placings] for game in results(store.history)]


@pytest.mark.parametrize(
    ("scores", "places", "expected"),
    [
        (("3", "−1", " ７ "), (0, 0, 0), [2, 3, 1]),
        (("4", "4", "1"), (0, 0, 0), [1, 1, 3]),
        (("", "", ""), (2, 1, 3), [2, 1, 3]),
        (("", "", ""), (0, 0, 1), [2, 2, 1]),
        (("9", "5", "1"), (0, 0, 1), [2, 3, 1]),
        (("", "", ""), (1, 1, 2), [1, 1, 3]),
    ],
)
def test_places_come_from_the_taps_and_then_the_scores(referee, scores, places, expected):
    assert written(referee, *zip("ABC", scores, places, strict=True)).notice == ""
    assert [place for _, place, _ in sorted(placed(referee.room.store)[0])] == expected


@pytest.mark.parametrize(
    ("lines", "day", "why"),
    [
        ((("Ann", "", 0), ("Bo", "", 0)), "", "Give everyone a score"),
        ((("Ann", "3", 0), ("Bo", "", 0)), "", "Give everyone a score"),
        ((("Ann", "3", 2), ("Bo", "1", 0)), "", "Tap 1st for the winner"),
        ((("Ann", "3", 0), ("", "", 0)), "", "for 2 to 6 players"),
        ((("Ann", "3", 0), ("ann", "1", 0)), "", "Two players are called"),
        ((("Ann", "3.5", 0), ("Bo", "1", 0)), "", "whole number"),
        ((("Ann", "3", 0), ("Bo", "1", 0)), str(date.today() + timedelta(2)), "has not come"),
        ((("Ann", "3", 0), ("Bo", "1", 0)), "1/3/26", "not a date"),
    ],
)
def test_what_cannot_be_a_result_says_why_and_keeps_what_was_typed(restart, lines, day, why):
    assert why in written(restart(), *lines, day=day).notice
    referee = restart()
    assert placed(referee.room.store) == [] and 'value="Ann"' in referee.open("page=record").html


def test_it_counts_is_corrected_and_deleted_and_no_old_backup_undoes_that(referee, tmp_path):
    store = referee.room.store
    tab = written(referee, ("=Ann", "3", 0), ("Bo", "5", 0))
    assert (
        "Lunch Rush · 1 Mar 2026" in tab.text
        and "Bo leads =Ann" in referee.open("page=league").text
    )
    assert b'"\'=Ann","",3,0,"on paper"' in results_csv(store)
    first = backup_to_download(store)
    tab.press("Correct").press("Save", **{"score-0": "8"})
    restore(store, io.BytesIO(first))
    assert placed(store) == [[("=Ann", 1, 8), ("Bo", 2, 5)]]
    second = backup_to_download(store)
    tab.press("Delete")
    restore(store, io.BytesIO(second))
    assert placed(store) == []
    with closing(Store(tmp_path / "other")) as other:
        for backup in (second, first):
            restore(other, io.BytesIO(backup))
        tab.press("Undo")
        assert placed(other) == placed(store) == [[("=Ann", 1, 8), ("Bo", 2, 5)]]
