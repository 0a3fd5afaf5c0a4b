"""An evening at one table, and its league, with the server stopped."""

import csv

from tests.browser.pocket.test_playing import tap_all
from tests.browser.test_evening import _NEXT
from tests.pocket import wait_until_kept


def test_an_evening_on_screen_and_on_paper_has_a_champion_and_a_league(site, device):
    tablet = device(site.link)
    wait_until_kept(tablet.page)
    site.stop()
    tablet.open(site.link)
    tap_all(tablet, "Game night", "Plan an evening", "Just the screen")
    tap_all(tablet, "Round 3", "Drop this round")
    tablet.page.fill("[name=names]", "Ann, Bo")
    tap_all(tablet, "Seat round 1", "Start round 1", "Menu", "The evening", "Last orders")
    tablet.tap("Open The")
    while (tap := tuple(tablet.page.wait_for_function(_NEXT).json_value())) != ("over",):
        tablet.tap(tap)
    tap_all(tablet, "Menu", "The evening", "Seat round 2", "Start round 2", "Menu", "The evening")
    tap_all(tablet, "Record a result", ("place", 0, 1), "Save the result")

    champion = tablet.page.locator(".leader-board .clip").first.inner_text()
    assert champion in tablet.page.locator("svg.result").get_attribute("aria-label")
    assert "Print" not in tablet.text() and "Tablets and TV" not in tablet.text()
    with tablet.page.expect_download() as saved:
        tablet.click("Save or share it")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")

    tablet.open(f"{site.link}?page=league")
    assert "in 2 games" in tablet.text()
    for view in ("rivals", "names", "standings", "games"):
        tablet.tap(("go", "league", "view", view))
        assert "Ann" in tablet.text()
    tablet.tap("Past games")
    rows = csv.reader(tablet.download("CSV").decode("utf-8-sig").splitlines())
    assert sum("Ann" in row for row in rows) == 2
