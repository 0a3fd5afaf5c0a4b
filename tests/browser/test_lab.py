"""The Lab page."""

from referee.api import simulate
from referee.core.dice import die
from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE
from tests.server import new_match


def test_the_charts_show_what_the_command_would_print(server, device):
    lab = device(server.host_link(page="lab", game="takeover"))
    lab.tap(("players", 3))
    lab.tap(("games", 100))
    lab.page.get_by_text("House rules").click()
    lab.tap("15 rounds")
    lab.tap("Simulate")
    lab.wait_for("Done: 100 of 100")
    figures = simulate("takeover", players=3, games=100, house_rules={"round-limit": 15})
    seats = lab.page.get_by_role("group", name="Wins by turn order").locator("b")
    assert seats.all_inner_texts() == [f"{share:.1%}" for share in figures["wins_by_seat"]]
    assert f"{figures['median_length']} rounds" in lab.text(".findings")
    assert serious_findings(lab) == []
    resize(lab, PHONE)
    assert layout_faults(lab) == []


def test_a_table_plays_on_during_a_run_which_can_be_stopped(server, device):
    table = server.save(new_match("takeover"))
    tablet = device(server.host_link(page="table", table=table))
    lab = device(server.host_link(page="lab", game="leftovers"))
    for tap in (("players", 4), ("games", 10_000), "Simulate"):
        lab.tap(tap)
    lab.page.locator(".findings").wait_for()
    tablet.tap(die(5))
    assert server.match(table).number == 1 and "Playing" in lab.text()
    lab.tap("Stop")
    lab.wait_for("Stopped")


def test_the_lab_offers_no_house_rule_that_it_would_overrule(server, device):
    lab = device(server.host_link(page="lab", game="lunch-rush"))
    assert "Scorekeeper" not in lab.text()
    assert lab.find("Restaurant decks").get_attribute("aria-pressed") == "true"
