"""Old browsers, small data plans, the Back button, reloads, and a laptop on no network."""

import psutil
import pytest

from referee.core.dice import die
from referee.dashboard.carriers.bare_page import TOO_OLD
from referee.games import PACKAGES
from tests.browser.inspection import layout_faults
from tests.chromium import PHONE
from tests.matches import played
from tests.server import new_match

# What Safari 16.0 lacks, of all that a script might reach for.
AS_SAFARI_16 = """
for (const [owner, ...names] of [
  [Object.getPrototypeOf(Object.getPrototypeOf([].values())), "toArray", "map", "filter", "find"],
  [window, "Iterator", "CompressionStream", "DecompressionStream", "requestIdleCallback"],
  [window, "OffscreenCanvas", "scheduler", "navigation", "cookieStore"],
  [Promise, "withResolvers", "try"], [URL, "parse", "canParse"], [Object, "groupBy"],
  [Map, "groupBy"], [Array, "fromAsync"], [RegExp.prototype, "unicodeSets"], [AbortSignal, "any"],
  [String.prototype, "toWellFormed", "isWellFormed"], [URLSearchParams.prototype, "size"],
  [Set.prototype, "union", "intersection", "difference"], [Navigator.prototype, "wakeLock"],
  [Element.prototype, "checkVisibility"], [HTMLElement.prototype, "showPopover"],
  [Document.prototype, "startViewTransition", "adoptedStyleSheets"],
  [Crypto.prototype, "randomUUID"],
]) for (const name of names) delete owner[name]
"""


def in_streamlit(device):
    return device.page.locator(".st-key-shell .fc").count() == 1


def test_a_host_gets_streamlit_and_a_phone_the_bare_page(server, device):
    table = server.save(new_match("takeover"))
    tablet = device(server.host_link(page="table", table=table), streamlit=True)
    phone = device(server.join_link(table), PHONE, streamlit=True)
    assert (in_streamlit(tablet), in_streamlit(phone)) == (True, False)
    tablet.open(server.host_link(page="table", table=table, bare=1))
    tablet.tap("Menu")
    tablet.tap("Home")
    tablet.open(tablet.page.url)
    assert not in_streamlit(tablet)


@pytest.mark.parametrize("game", PACKAGES)
def test_a_browser_like_safari_16_plays_a_whole_game(server, device, game):
    tablet = device(server.host_link(), before=AS_SAFARI_16, streamlit=True)
    assert not in_streamlit(tablet)
    tablet.tap(("learn", game))
    while not tablet.page.locator(".winner").count():
        tablet.tap("Show me")
    assert server.match(tablet.table).outcome.reason in tablet.text(".winner")
    assert layout_faults(tablet) == []
    assert [url for url in tablet.requests if "/static/" in url] == []


def test_an_older_browser_is_told_so(server, browser):
    with browser.new_context() as context:
        context.add_init_script(AS_SAFARI_16 + "CSS.supports = () => false")
        page = context.new_page()
        page.goto(server.host_link())
        assert page.inner_text("body").strip() == str(TOO_OLD)


@pytest.mark.parametrize("game", PACKAGES)
def test_a_phones_first_table_loads_under_a_megabyte(server, device, game):
    over = played(new_match(game, ("Ann", "Bo", "Cy", "Di")))
    phone = device(server.join_link(server.save(over.after(over.number // 2))), PHONE)
    phone.tap("Ann")
    phone.page.wait_for_load_state("networkidle")
    sizes = phone.page.evaluate("performance.getEntries().map((each) => each.transferSize ?? 0)")
    assert 200_000 < sum(sizes) + sum(map(len, phone.received)) < 1_000_000


@pytest.mark.parametrize("bare", [{}, {"bare": 1}], ids=["streamlit", "bare"])
def test_back_from_a_game_goes_home_and_a_reload_loses_nothing(server, device, bare):
    tablet = device(server.host_link(**bare), streamlit=True)
    tablet.tap("New game: Fast Food Takeover")
    tablet.type_names("Typed", "Only")
    tablet.page.reload()
    assert tablet.page.input_value("[name=name-1]") == "Only"
    for label in ("Start", die(3), "Log"):
        tablet.tap(label)
    tablet.page.reload()
    assert "Typed rolls 3" in tablet.text(".dialog")
    tablet.page.go_back()
    tablet.wait_for("You bring the dice")
    tablet.page.go_forward()
    tablet.tap(die(1))
    assert server.match(tablet.table).entries()[1:] == [(die(3),), (die(1),)]


def test_gestures_neither_zoom_nor_refresh_and_turning_keeps_a_selection(server, device):
    table = server.save(played(new_match("takeover"), 20))
    phone = device(server.join_link(table), PHONE, is_mobile=True, has_touch=True)
    phone.find("Just watch").tap()
    phone.page.locator(".board").scroll_into_view_if_needed()
    box, touch = (
        phone.page.locator(".board").bounding_box(),
        phone.context.new_cdp_session(phone.page),
    )
    spot = {"x": 195, "y": min(800, box["y"] + box["height"] / 2), "gestureSourceType": "touch"}
    touch.send("Input.synthesizeTapGesture", spot | {"tapCount": 2})
    styles = phone.page.evaluate("""() => [...document.querySelectorAll("html, .board, .board *")]
      .map((element) => getComputedStyle(element).touchAction)""")
    assert set(styles) == {"manipulation"}
    assert (
        phone.page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY")
        == "none"
    )
    phone.pause()
    phone.find("Log").tap()
    phone.page.wait_for_selector(".dialog")
    phone.page.set_viewport_size({"width": PHONE[1], "height": PHONE[0]})
    assert (phone.page.evaluate("visualViewport.scale"), layout_faults(phone)) == (1, [])
    assert phone.page.locator(".dialog").is_visible()


def test_a_laptop_on_no_network_still_takes_taps(server, device):
    offline = "Object.defineProperty(Navigator.prototype, 'onLine', { get: () => false })"
    table = server.save(new_match("takeover"))
    tablet = device(server.host_link(page="table", table=table), before=offline)
    tablet.page.evaluate("dispatchEvent(new Event('offline'))")
    tablet.page.wait_for_selector(".fc[data-ready]")
    tablet.tap(die(4))
    assert (server.match(table).number, tablet.text(".link")) == (1, "")


def test_a_tap_cut_off_by_a_restart_is_marked_and_then_counts_once(own_server, device):
    table = own_server.save(new_match("takeover"))
    tablet = device(own_server.host_link(page="table", table=table))
    psutil.Process(own_server.process.pid).suspend()
    tablet.find(die(4)).click()
    tablet.page.wait_for_function("""() => {
      const mark = getComputedStyle(document.querySelector(".fc"), "::after")
      return mark.visibility === "visible" && mark.content.includes("Sending")
    }""")
    own_server.kill()
    own_server.start()
    tablet.page.wait_for_selector(".fc:not([data-pending])")
    assert own_server.match(table).entries() == [(die(4),)]


def test_a_repeated_refusal_shows_each_time_and_a_failed_backup_on_every_page(own_server, device):
    tablet = device(own_server.host_link(page="backups"))
    for _ in range(2):
        tablet.upload("Import", b"not a game")
        assert "it is not JSON" in tablet.notice
        tablet.page.click(".notice")
        assert tablet.notice == ""
    table = own_server.save(new_match("takeover"))
    other = device(own_server.host_link(page="table", table=table))
    (own_server.folder / "backups").touch()
    tablet.tap("Back up now")
    other.page.locator(".warning", has_text="No backup could be made").wait_for()
    other.page.get_by_role("button", name="OK", exact=True).click()
    other.tap(die(3))
    assert other.text(".warning") == ""
