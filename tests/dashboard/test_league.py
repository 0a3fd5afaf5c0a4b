"""The league's page, and the rows behind Streamlit's charts."""

import re
from datetime import date

import pytest

from referee.dashboard.carriers.laptop import league_charts as charts
from referee.dashboard.pages.league.choices import Choices
from referee.league.results import Entrant, Placing, Result, results
from referee.league.standings import standings
from tests.league.games import finish, seat
from tests.server import new_match
from tests.store.saving import AWKWARD
from tests.tabs import plain


def rows(tab, label="Standings"):
    table = re.search(f'aria-label="{label}">(.*?)</(table|ol)>', tab.frame["html"])
    lines = re.split("</tr>|</li>", table[1])[table[2] == "table" : -1]
    return [" ".join(plain(line).split()) for line in lines]


def test_it_is_reached_from_home_and_past_games_and_starts_empty(referee):
    finish(referee.room.store, "Ann", "Bo", guided=True)
    for tab in (referee.open(), referee.open("page=history")):
        assert "starts with your first finished game" in tab.press("League").text
        assert tab.frame["charts"] == ""


def test_a_guest_can_neither_see_nor_change_it(referee):
    for name in ("Wilma", "Wilmer"):
        finish(referee.room.store, name, "Zed")
    phone = referee.phone(referee.save(new_match("takeover")), 0)
    assert "Wilma" not in phone.reload("page=league").text
    phone.frame["address"] = "page=league"
    phone.tap("merge", "Wilma", "Wilmer")
    assert referee.room.store.history.merges.standing() == {}


def test_choosing_a_game_days_and_no_bots(restart):
    referee = restart()
    store = referee.room.store
    finish(store, "Ann", "Bo", on="2020-03-01 00:00")
    finish(store, "Bo", "Cy", kind="leftovers", on="2020-03-02 23:59")
    finish(store, "Cy", seat("Ann", -1, computer=True), on="2020-03-03 00:00")
    tab = referee.open("page=league")
    assert "3 games · 1 Mar 2020 to 3 Mar 2020 · 1 with bots" in tab.text
    assert rows(tab)[-1].startswith("Ann (computer)")
    assert tab.press("Games").text.count("With bots") == 1
    tab.press("Standings", "Fast Food", "Count games with bots")
    assert rows(tab) == [
        "1 Ann 1 win in 1 game · average place 1.0 · lately 1st 1069 +69 1st ×1 0 0 1",
        "2 Bo 0 wins in 1 game · average place 2.0 · lately 2nd 963 −37 2nd ×1 0 0 0",
    ]
    assert "Ann leads Bo by 106" in tab.text
    assert rows(tab.press("Head to head", "Bo"), "Head to head") == ["Ann 0 0 1"]
    tab.press("Standings", "Choose dates")
    assert "Only games with bots" in tab.press("Show", first="2020-03-02").text
    assert "first day is after" in tab.press("Show", first="2020-03-02", last="2020-03-01").text
    assert "is not a date" in tab.tap("dates", first="soon").notice
    assert "on those days" in tab.press("Today").text
    assert "a game of Lunch Rush yet" in tab.press("Lunch Rush").text
    tab.press("Show every game", "Choose dates").press(
        "Show", first="2020-03-01", last="2020-03-02"
    )
    assert "2 games · 1 Mar 2020 to 2 Mar 2020" in restart().open("page=league").text


@pytest.mark.parametrize(
    ("span", "first"), [("year", "2026-01-01"), ("month", "2026-03-02"), ("today", "2026-03-31")]
)
def test_spans_end_today(span, first):
    today = date(2026, 3, 31)
    assert Choices(span=span).days(today) == (date.fromisoformat(first), today)


def test_a_merge_outlives_a_restart_and_is_undone(restart):
    referee = restart()
    for name in ("Ann", "Ann", "Nan"):
        finish(referee.room.store, name, "Bo")
    tab = referee.open("page=league")
    drawn = tab.frame["charts"]
    tab.press("Names", "Nan")
    assert ["merge", "Nan", "Ann"] in [action for _, action in tab.buttons()]
    assert "cannot be one person" in tab.tap("merge", "Nan", "Bo").notice
    assert tab.tap("merge", "Nan", "Ann").press("Standings").frame["charts"] != drawn
    referee = restart()
    assert "3 wins in 3 games" in referee.open("page=league").text
    tab = referee.open("page=league").press("Names", "Undo Nan", "Standings")
    assert [row.split()[1] for row in rows(tab)] == ["Ann", "Nan", "Bo"]


def test_names_stay_text(referee):
    for pair in zip(AWKWARD[::2], AWKWARD[1::2], strict=True):
        finish(referee.room.store, *pair)
    tab = referee.open("page=league")
    for view in ("Standings", "Head to head", "Games", "Names"):
        assert all(name in tab.press(view).text for name in AWKWARD)
    league = standings(results(referee.room.store.history))
    lines = list(league.lines.values())
    for data, spec in (charts.ratings(lines, league.games), charts.meetings(lines, league)):
        assert {row["player"] for row in data} == set(AWKWARD) - {"=1+1"} | {"'=1+1"}
        assert not any(name in str(spec) for name in AWKWARD)


def test_a_long_history_is_charted_in_few_points_that_end_on_the_rating():
    pair = tuple(Placing(name, n, n == 1) for n, name in enumerate("ab", 1))
    league = standings(tuple(Result(str(n), "takeover", n * 4e4, pair) for n in range(500)))
    line = league.lines[Entrant("a")]
    data, _ = charts.ratings([line], league.games)
    assert 30 < len(data) <= 60
    assert (data[-1]["game"], data[-1]["rating"]) == (500, line.rating)
