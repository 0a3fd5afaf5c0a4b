"""The league in Streamlit's own widgets, charts and tables."""

from contextlib import closing
from pathlib import Path

from playwright.sync_api import expect

from referee.store.store import Store
from tests.browser.inspection import layout_faults, resize, serious_findings
from tests.chromium import PHONE
from tests.league.games import finish, seat

ODD = "![](//x.test/a) *B* a.b[0]"


def test_a_host_chooses_games_merges_two_names_and_undoes_it(own_server, device):
    with closing(Store(own_server.folder)) as store:
        finish(store, ODD, "=1+1", "constructor")
        finish(store, "Bo", "=1+1", kind="leftovers")
        finish(store, "=1+1", seat("Bo", -1, computer=True))
    # Without a file picker, Streamlit's tables are saved as ordinary downloads.
    no_picker = "delete window.showSaveFilePicker"
    host = device(own_server.host_link(), before=no_picker, streamlit=True)
    logged = []
    host.page.on("console", lambda message: logged.append(message.text))
    host.tap("League")
    desk = host.page.locator(".st-key-league")

    def shows(text):
        desk.get_by_text(text).first.wait_for()

    def choose(label, name):
        desk.get_by_role("combobox", name=label).click()
        host.page.get_by_role("option", name=name).click()

    shows("1 with bots")
    legend = desk.locator(".role-legend").first.locator(".role-legend-label")
    expect(legend).to_have_count(5, timeout=60_000)
    drawn = {label.rstrip("\u2060") for label in legend.all_text_contents()}
    assert {"=1+1", "constructor", "Bo", "Bo (computer)"} < drawn
    desk.get_by_test_id("stDataFrame").hover()
    with host.page.expect_download() as started:
        desk.get_by_role("button", name="Download as CSV").click()
    saved = Path(started.value.path()).read_text("utf-8-sig")
    assert f"1,{ODD},1138,1,1," in saved and ",'=1+1," in saved

    desk.get_by_text("Count games with bots").click()
    shows("2 games ·")
    choose("Game", "Lunch Rush")
    shows("Nobody has finished a game of Lunch Rush yet.")
    choose("Game", "All games")
    choose("When", "Choose dates")
    desk.locator(".st-key-league-last").get_by_role("spinbutton").first.click()
    host.page.keyboard.type("20200301")
    host.page.get_by_role("heading", name="League").click()
    shows("No such game was finished on those days.")
    host.page.reload()
    desk.get_by_role("button", name="Show every game").click()
    shows("3 games ·")

    desk.get_by_role("tab", name="Names").click()
    desk.get_by_role("button", name="Merge", exact=True).click()
    shows("Choose both names first.")
    choose("This name", ODD)
    choose("is really", "Bo (1 game)")
    desk.get_by_role("button", name="Merge", exact=True).click()
    shows(f"{ODD} counts as Bo")
    old_tablet = device(own_server.host_link(page="league"), PHONE)
    old_tablet.wait_for("Bo leads")
    assert layout_faults(old_tablet) == serious_findings(old_tablet) == []
    desk.get_by_role("button", name="Undo").click()
    old_tablet.wait_for(f"{ODD} leads")

    desk.get_by_role("tab", name="Head to head").click()
    shows("1–0")
    resize(host, PHONE)
    shell = host.page.locator(".st-key-shell").element_handle()
    host.page.wait_for_function("e => e.scrollWidth <= e.clientWidth", arg=shell)
    assert [line for line in logged if "Error" in line] == []
    assert "Traceback" not in own_server.output()
