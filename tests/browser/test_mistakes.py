"""Undo, corrections, and fixing an earlier entry."""

import pytest

from referee.core.dice import die
from referee.games import PACKAGES
from tests.browser.leftovers import stocked
from tests.matches import played
from tests.server import new_match


def sit(server, device, match):
    return device(server.host_link(page="table", table=server.save(match)))


def tap_all(tablet, *labels):
    for label in labels:
        tablet.tap(label)


def rolled(*faces):
    return new_match("takeover").replay([(die(face),) for face in faces])


@pytest.mark.parametrize("game", PACKAGES)
def test_undo_and_redo_restore_the_screen_across_a_reload(server, device, game):
    tablet, seen = sit(server, device, played(new_match(game), 30, style="random")), []
    for _ in range(4):
        seen.append(tablet.text(".players") + tablet.text(".board") + tablet.text(".panel"))
        tablet.tap("Undo")
    assert len(set(seen)) > 1
    tablet.open(tablet.page.url)
    for screen in reversed(seen):
        tablet.tap("Redo")
        assert tablet.text(".players") + tablet.text(".board") + tablet.text(".panel") == screen
    assert tablet.find("Redo").is_disabled()


def test_undo_says_what_it_will_undo_and_the_ruling_leads_to_its_rule(server, device):
    match = rolled(5, 2, 4)
    tablet, ruling = sit(server, device, match), match.rulings[0]
    assert ruling.text in tablet.text(".undo") and ruling.text in tablet.text(".ruling")
    tablet.tap("Why?")
    assert match.game.rulebook.rules[ruling.rules[0]].text in tablet.text(".dialog")


def test_a_correction_changes_the_table_and_shows_in_the_log(server, device):
    tablet = sit(server, device, rolled(5, 2))
    tap_all(tablet, "Menu", "Fix the table", "Number of US restaurants", "Bo", "7")
    assert tablet.page.locator(".who > b").all_inner_texts()[1] == "7"
    tap_all(tablet, "Menu", "Fix the table", "A player’s name", "Ann")
    tablet.page.fill("[name=value]", "bo")
    tablet.tap("Save")
    assert "Two players are called" in tablet.notice
    tablet.page.fill("[name=value]", "Zoë")
    tap_all(tablet, "Save", "Log")
    newest, older, *_ = tablet.page.locator(".log p").all_inner_texts()
    assert newest.startswith("Correction:") and "Zoë" in newest
    assert older.startswith("Correction:") and "7" in older


@pytest.mark.parametrize("game", PACKAGES)
def test_a_player_leaves_and_then_the_game_is_called(server, device, game):
    match = played(new_match(game, ("Ann", "Bo", "Cy")), 40, style="random")
    tablet = sit(server, device, match)
    tap_all(tablet, "Menu", "Fix the table", "A player leaves", "Bo")
    assert "Bo" in tablet.text(".player.out")
    tap_all(tablet, "Menu", "Fix the table", "Call the game early", "End the game now")
    assert server.match(tablet.table).outcome.reason in tablet.text(".winner")


def test_fixing_an_earlier_entry_shows_its_cost_before_anything_is_saved(server, device):
    match = rolled(5, 2, 4, 2)
    tablet = sit(server, device, match)
    tap_all(tablet, "Log", "Fix entry 2", die(6), "Review")
    assert "1 later entry kept, 1 dropped" in tablet.text(".dialog")
    assert match.after(3).rulings[0].text in tablet.text(".dialog .log")
    tablet.tap("Cancel")
    assert server.match(tablet.table).entries() == match.entries()
    tap_all(tablet, "Log", "Fix entry 2", die(6), "Review", "Keep this fix")
    assert server.match(tablet.table).entries() == rolled(5, 6, 2).entries()


def test_a_replay_steps_through_a_game_and_changes_nothing(server, device):
    match = played(new_match("takeover"))
    tablet = sit(server, device, match)
    tap_all(tablet, "Menu", "Replay", "10 ››", "Next ›", "Next ›", "‹ Back")
    assert f"entry 11 of {match.number}" in tablet.text(".now")
    scores = [str(player.score) for player in match.after(11).standings]
    assert tablet.page.locator(".who > b").all_inner_texts() == scores
    assert tablet.find("Undo").is_disabled()
    tablet.tap("Leave the replay")
    assert match.outcome.reason in tablet.text(".winner")


def test_every_square_is_offered_without_scrolling_and_back_goes_one_step(server, device):
    tablet = sit(server, device, rolled(5, 2))
    tap_all(tablet, "Menu", "Fix the table", "A pawn", "Ann")
    back = tablet.find("‹ Back").bounding_box()
    assert back["y"] + back["height"] < tablet.page.viewport_size["height"]
    tap_all(tablet, "‹ Back", "Bo")
    assert "A pawn: Bo" in tablet.text(".dialog")


def test_a_half_built_secret_army_waits_for_its_builder_and_nobody_else(server, device):
    tablet = sit(server, device, stocked(secret_armies=True))
    tap_all(tablet, "I am Ann", "Build your own", "casserole", "fossilised")
    army = tablet.text(".ask")
    assert "Ann: build your army" in army
    tap_all(tablet, "Hide Ann’s secrets", "I am Bo")
    assert "Bo: choose an army" in tablet.text(".ask")
    tap_all(tablet, "Build your own", "bread", "Ready", "I am Ann")
    assert tablet.text(".ask") == army
    tap_all(tablet, "Undo", "I am Ann")
    assert tablet.text(".ask") == army
