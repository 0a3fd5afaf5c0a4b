"""No other edition, second tab, reload or restart makes the editor lose work."""

import json
import secrets
from random import Random

import pytest

from referee.editions.library.writer import WorkingCopy
from tests.tabs import Direct, Referee


@pytest.fixture
def referee(tmp_path):
    return Referee(tmp_path)


def new_edition(referee, game="lunch-rush"):
    name = referee.room.library.copy(game)
    return name, referee.open(f"page=editions&edition={name}")


def tables(referee, name):
    return WorkingCopy.of(referee.room.library.read(name)).tables


def typing(tab, name, column, text):
    """The field that editor.js would send with the next tap."""
    typed = {"id": secrets.token_hex(4), "edition": name, "column": column, "text": text}
    return {"typed": json.dumps([typed | tab.seen])}


def restarted(referee, *tabs):
    """The browsers keep what they show, and their next taps reach a new referee."""
    referee.room.close()
    again = Referee(referee.room.folder)
    for tab in tabs:
        tab._tab = Direct(again)._tab
    return again


def test_undo_outlives_another_edition_a_new_name_the_bin_and_a_restart(referee):
    (name, tab), (other, second) = new_edition(referee), new_edition(referee, "takeover")
    usual = tables(referee, name)
    tab.tap("show", "restaurants", 1).press("Delete this row")
    less = tables(referee, name)
    assert all(len(less[table]) < len(usual[table]) for table in usual)
    second.tap("show", "cards", 0).press("Delete this row")
    tab.press("‹ Editions", f"Edit {other}", "‹ Editions", f"Edit {name}")
    tab.tap("rename", name="Ours").press("‹ Editions", "Delete Ours", "Restore Ours")
    referee = restarted(referee, tab)
    assert tables(referee, "Ours") == less
    tab.press("Edit Ours", "↶ Undo deleting")
    assert tables(referee, "Ours") == usual
    referee = restarted(referee, tab)
    tab.press("Redo deleting")
    assert tables(referee, "Ours") == less


def test_a_filter_belongs_to_one_table_in_one_tab(referee):
    (name, tab), (other, second) = new_edition(referee), new_edition(referee)
    everything = second.buttons()
    tab.press("Cards", "House of Ribs")
    filtered = tab.buttons()
    assert second.reload().buttons() == everything
    assert restarted(referee, tab) and tab.reload().buttons() == filtered
    assert tab.press("‹ Editions", f"Edit {other}").buttons() == everything
    assert tab.reload(f"page=editions&edition={name}&of=ribs").buttons() == everything


def test_a_change_in_a_spreadsheet_is_a_step_of_its_own(referee):
    name, tab = new_edition(referee, "takeover")
    tab.tap("show", "cards", 0).tap("set", "title", "Mine")
    file = referee.room.library.path(name) / "cards.csv"
    file.write_bytes(file.read_bytes().replace(b"Mine", b"Theirs"))
    assert "changed elsewhere" in tab.tap("undo").notice
    titles = []
    for label in ("↶ Undo the change to its files", "Redo"):
        tab.press(label)
        titles.append(tables(referee, name)["cards"][0]["title"])
    assert titles == ["Mine", "Theirs"]


def test_a_damaged_step_only_ends_the_history(referee):
    name, tab = new_edition(referee, "takeover")
    tab.tap("show", "cards", 0).tap("set", "title", "One").tap("set", "title", "Two")
    min(referee.room.library.path(name).glob(".history*/*")).write_text("{")
    tab.press("↶ Undo")
    assert tables(referee, name)["cards"][0]["title"] == "One"
    assert ["undo"] not in dict(tab.buttons()).values()


def test_a_hundred_changes_can_be_undone(referee):
    name, tab = new_edition(referee, "takeover")
    tab.tap("show", "cards", 0)
    for number in range(103):
        tab.tap("set", "title", str(number))
    while ["undo"] in dict(tab.buttons()).values():
        tab.tap("undo")
    assert tables(referee, name)["cards"][0]["title"] == "2"


@pytest.mark.parametrize("taps", [[("delete-row",)], [("move", 9)], [("copy-row",), ("move", 1)]])
def test_typing_finds_its_row_after_another_tab_has_moved_it(referee, taps):
    name, tab = new_edition(referee, "takeover")
    title = tables(referee, name)["cards"][3]["title"]
    typed = typing(tab.tap("show", "cards", 3), name, "joke", "Ours")
    watcher = referee.open(tab.frame["address"])
    second = referee.open(tab.frame["address"]).tap("show", "cards", 0)
    for tap in taps:
        second.tap(*tap)
    assert tab.tap("type", **typed).notice == ""
    cards = tables(referee, name)["cards"]
    assert [card["title"] for card in cards if card["joke"] == "Ours"] == [title]
    assert cards[tab.seen["row"]]["title"] == cards[watcher.follow().seen["row"]]["title"] == title


def test_typing_in_a_row_that_has_gone_is_given_back_and_goes_in_no_other(referee):
    name, tab = new_edition(referee, "takeover")
    typed = typing(tab.tap("show", "cards", 3), name, "joke", "Ours")
    referee.open(tab.frame["address"]).tap("delete-row")
    before = tables(referee, name)
    assert tab.tap("type", **typed).notice == "“Ours” was not saved. Its row has gone."
    assert tables(referee, name) == before


def test_typing_that_comes_late_is_taken_once_on_any_page_of_the_editor(referee):
    (name, tab), (other, _) = new_edition(referee, "takeover"), new_edition(referee, "takeover")
    typed = typing(tab.tap("show", "cards", 0), name, "joke", "Late")
    tab.reload(f"page=editions&edition={other}&show=cards&row=0").tap("type", **typed)
    assert [tables(referee, n)["cards"][0]["joke"] == "Late" for n in (name, other)] == [1, 0]
    tab.reload(f"page=editions&edition={name}&show=cards&row=0").tap("set", "joke", "Later")
    referee = restarted(referee, tab)
    tab.reload("page=editions").tap("type", **typed)
    assert tables(referee, name)["cards"][0]["joke"] == "Later"


def test_a_name_that_is_refused_as_its_row_closes_is_not_dropped_in_silence(referee):
    name, tab = new_edition(referee)
    typed = typing(tab.tap("show", "restaurants", 0), name, "id", "ribs")
    assert "Another row is “ribs”" in tab.press("Done", **typed).notice


@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in (2, 3, 4))])
def test_two_tabs_edit_two_editions_with_undo_and_never_lose_a_row(referee, seed):
    """The test keeps its own list of what each edition has been, and the disk must agree."""
    rng = Random(seed)
    names = [referee.room.library.copy(game) for game in ("lunch-rush", "takeover")]
    past = {name: [tables(referee, name)] for name in names}
    future = {name: [] for name in names}
    tabs, at = [referee.open(f"page=editions&edition={name}") for name in names], list(names)
    counts = dict.fromkeys(("undo", "redo", "delete-row", "type", "refused"), 0)
    for turn in range(150):
        tab, name = tabs[which := rng.randrange(2)], at[which]
        before, roll = past[name][-1], rng.random()
        if roll < 0.15:
            at[which] = rng.choice(names)
            tab.tap("leave").tap("go", "editions", "edition", at[which])
            continue
        if roll < 0.2:
            referee = restarted(referee, *tabs)
            continue
        if roll < 0.75:
            table = rng.choice(list(before))
            tab.reload().tap("show", table, rng.randrange(max(1, len(before[table]))))
        table, row = tab.seen["table"], tab.seen["row"]
        action = rng.choice(["undo", "undo", "redo", "delete-row", "copy-row", "move", "type"])
        words = "title" if "title" in next(iter(before[table]), ()) else "name"
        is_stale = tab.seen["revision"] != referee.open(tab.frame["address"]).seen["revision"]
        if action == "type" and (row is None or is_stale):
            continue
        typed = typing(tab, name, words, f"Word {turn}") if action == "type" else {}
        tab.tap(action, 0, **typed)
        if typed:
            tab.tap("show", table, row)  # Any more typing is then a step of its own.
        after = tables(referee, name)
        if is_stale:
            assert after == before and "changed elsewhere" in tab.notice
            action = "refused"
        elif action in ("undo", "redo"):
            if action == "undo" and past[name][1:]:
                future[name].append(past[name].pop())
            elif action == "redo" and future[name]:
                past[name].append(future[name].pop())
        elif after != before:
            grown = len(after[table]) - len(before[table])
            assert grown == {"delete-row": -1, "copy-row": 1}.get(action, 0)
            assert action == "delete-row" or all(len(after[t]) >= len(before[t]) for t in before)
            past[name].append(after)
            future[name].clear()
        assert not typed or after[table][row][words] == f"Word {turn}"
        counts[action] = counts.get(action, 0) + (after != before or is_stale)
        assert {n: tables(referee, n) for n in names} == {n: past[n][-1] for n in names}
    assert all(counts.values()), counts
    for name in names:
        tab = tabs[0].reload(f"page=editions&edition={name}")
        for expected in past[name][-2::-1]:
            tab.tap("undo")
            assert tables(referee, name) == expected
