"""The league, with Streamlit's charts below it."""

from contextlib import closing

from playwright.sync_api import expect

from referee.store.store import Store
from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE
from tests.league.games import finish, seat

ODD = "![](//x.test/a) *B* a.b[0]"


def test_the_charts_follow_the_pages_choices_and_bring_no_toolbar(own_server, device):
    with closing(Store(own_server.folder)) as store:
        finish(store, ODD, "=1+1", "constructor")
        finish(store, "Bo", "=1+1", kind="leftovers")
        finish(store, "=1+1", seat("Bo", -1, computer=True))
    host = device(own_server.host_link(), streamlit=True)
    logged = []
    host.page.on("console", lambda message: logged.append(message.text))
    host.tap("League")
    chart = host.page.locator(".st-key-findings-league")
    legend = chart.locator(".role-legend").first.locator(".role-legend-label")
    expect(legend).to_have_count(5, timeout=60_000)
    drawn = {label.rstrip("\u2060") for label in legend.all_text_contents()}
    assert {"=1+1", "constructor", "Bo", "Bo (computer)"} < drawn
    legend.first.hover(force=True)
    assert chart.locator("button:visible, summary:visible").count() == 0
    host.page.get_by_text("Counting:").click()
    host.tap("Count games with bots")
    expect(legend).to_have_count(4, timeout=60_000)

    old_tablet = device(own_server.host_link(page="league"), PHONE)
    host.tap("Record a result")
    host.type_names("Bo", ODD)
    host.tap(("place", 0, 1))
    host.tap("Save the result")
    old_tablet.wait_for("Bo leads")
    for view in ("games", "names", "rivals", "standings"):
        old_tablet.tap(("go", "league", "view", view))
        assert layout_faults(old_tablet) == serious_findings(old_tablet) == []

    host.tap("League")
    host.tap("Head to head")
    chart.get_by_text("1–0").first.wait_for()
    resize(host, PHONE)
    shell = host.page.locator(".st-key-shell").element_handle()
    host.page.wait_for_function("e => e.scrollWidth <= e.clientWidth", arg=shell)
    assert [line for line in logged if "Error" in line] == []
    assert "Traceback" not in own_server.output()
