"""The Lab page."""

import pytest

from referee.api import simulate
from referee.core.dice import die
from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE
from tests.editions.making import folder_of, toml
from tests.server import new_match


def test_the_charts_show_what_the_command_would_print(server, device):
    lab = device(server.host_link(page="lab", game="takeover"), streamlit=True)
    lab.tap(("players", 3))
    lab.tap(("games", 100))
    lab.page.get_by_text("House rules").click()
    lab.tap("15 rounds")
    lab.tap("Simulate")
    lab.wait_for("Done: 100 of 100")
    figures = simulate("takeover", players=3, games=100, house_rules={"round-limit": 15})
    table = lab.page.locator(".st-key-charts table tbody tr")
    expected = [["Wins by turn order", f"Seat {n + 1}"] for n in range(3)]
    lab.page.get_by_text(f"Half end within {figures['median_length']} rounds").last.wait_for()
    for _ in range(600):
        rows = [row.locator("td").all_text_contents() for row in table.all()]
        seats = [row for row in rows if row[:2] in expected]
        if [float(row[2]) for row in seats] == pytest.approx(figures["wins_by_seat"]):
            break
        lab.page.wait_for_timeout(100)
    else:
        raise AssertionError(rows)
    bar = lab.page.locator(".st-key-charts .mark-rect path").first
    bar.hover()
    lab.page.locator("#vg-tooltip-element", has_text="games").wait_for()
    assert lab.page.locator(".figures:visible").count() == 0
    assert serious_findings(lab) == []
    resize(lab, PHONE)
    # Streamlit draws its charts again in its own time.
    shell = lab.page.locator(".st-key-shell").element_handle()
    lab.page.wait_for_function("e => e.scrollWidth <= e.clientWidth", arg=shell)
    assert layout_faults(lab) == []


def test_a_table_plays_on_during_a_run_which_can_be_stopped(server, device):
    table = server.save(new_match("takeover"))
    tablet = device(server.host_link(page="table", table=table))
    armies = "id,name\nmeat,constructor\nfruit,__proto__"
    files = {"edition.toml": toml("leftovers"), "armies.csv": armies}
    folder_of(server.folder / "editions" / "Builders", files)
    lab = device(server.host_link(page="lab", game="leftovers", edition="Builders"), streamlit=True)
    for tap in (("players", 4), ("games", 10_000), "Simulate"):
        lab.tap(tap)
    lab.page.locator(".st-key-charts .mark-rect").first.wait_for()
    # Names that every JavaScript object has must not make one bar fill the chart.
    heights = lab.page.wait_for_function(
        """(bars = [...document.querySelectorAll(
          "[aria-roledescription=bar][aria-label*='of:']:not([aria-label*='#14808a'])"
        )]).length == 6 && bars.map((bar) => Math.round(bar.getBoundingClientRect().height))"""
    ).json_value()
    assert len(set(heights)) == 1
    tablet.tap(die(5))
    assert server.match(table).number == 1 and "Playing" in lab.text()
    lab.tap("Stop")
    lab.wait_for("Stopped")


def test_the_bare_page_shows_the_same_figures_without_streamlit(server, device):
    lab = device(server.host_link(page="lab", game="takeover", bare=1))
    lab.tap(("games", 100))
    lab.tap("Simulate")
    lab.wait_for("Done: 100 of 100")
    seats = lab.page.locator(".figures", has_text="Wins by turn order").locator("b")
    shares = simulate("takeover", games=100)["wins_by_seat"]
    assert seats.all_inner_texts() == [f"{share:.1%}" for share in shares]


def test_streamlits_charts_follow_our_theme(server, device):
    lab = device(server.host_link(), streamlit=True)
    lab.find("Dark theme").click()
    lab.click("Balance lab")
    lab.page.wait_for_url("**embed_options=dark_theme")
    lab.page.wait_for_selector(".fc[data-ready] .lab")
    lab.tap(("games", 100))
    lab.tap("Simulate")
    colour = lab.page.locator(".st-key-charts").evaluate("e => getComputedStyle(e).color")
    assert colour == "rgb(248, 239, 224)"
    lab.page.go_back()
    lab.wait_for("You bring the dice")
