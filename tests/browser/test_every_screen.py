"""Each page and dialog: axe, both themes, three sizes, awkward names and the keyboard."""

import pytest

from referee.core.dice import die
from referee.games import PACKAGES, get_game
from tests.browser.inspection import layout_faults, resize, scrolling_parts, serious_findings
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.matches import played
from tests.server import new_match

AWKWARD = ("*Bo* :red[x] $5$ <b>", "![](x) =1+1", "O'Neil Zoë Ольга 李明", "W" * 80)
DIALOGS = [
    ("Menu",),
    ("Log",),
    ("Menu", "Rules"),
    ("Menu", "Phones"),
    ("Menu", "Fix the table"),
    ("Menu", "Fix the table", "A player’s name"),
]
PAGES = [
    *({"page": page} for page in ("home", "alone", "history", "backups", "print", "editions")),
    *({"page": p, "game": g} for p in ("new", "rules", "calculator", "lab") for g in PACKAGES),
]
# Light in Streamlit and dark in the bare page, so that both are looked at.
themes = pytest.mark.parametrize("theme", ["light", "dark"])


def inspect(tablet, what):
    for size in (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        assert layout_faults(tablet) == [], (what, size)
    assert serious_findings(tablet) == [], what


@themes
def test_every_page(server, device, theme):
    server.save(played(new_match("takeover", AWKWARD), 20))
    server.save(played(new_match("takeover", AWKWARD)))
    tablet = device(server.host_link(), color_scheme=theme, streamlit=theme == "light")
    for params in PAGES:
        tablet.open(server.host_link(**params))
        assert tablet.page.locator("html").get_attribute("data-theme") == theme
        assert tablet.page.locator("main.sorry").count() == 0
        inspect(tablet, params)


@themes
@pytest.mark.parametrize("game", PACKAGES)
def test_a_table_its_dialogs_and_its_winner(server, device, game, theme):
    over = played(new_match(game, AWKWARD), style="random")
    table = server.save(over.after(over.number // 2))
    tablet = device(
        server.host_link(page="table", table=table), color_scheme=theme, streamlit=theme == "light"
    )
    assert tablet.page.locator(".who .name").all_text_contents() == list(AWKWARD)
    inspect(tablet, "play")
    for labels in DIALOGS:
        for label in labels:
            tablet.tap(label)
        inspect(tablet, labels)
        tablet.tap("Close")
    tablet.open(server.host_link(page="table", table=server.save(over)))
    assert over.outcome.reason in tablet.text(".winner")
    inspect(tablet, "winner")


@pytest.mark.parametrize("game", PACKAGES)
def test_a_full_table_needs_no_scrolling_on_a_tablet(server, device, game):
    names = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")[: get_game(game).seats[-1]]
    over, tablet = played(new_match(game, names), style="random"), device(server.host_link())
    for number in (over.number // 2, over.number - 1, over.number):
        tablet.open(server.host_link(page="table", table=server.save(over.after(number))))
        assert scrolling_parts(tablet) == [], number


def test_a_keyboard_plays_and_a_screen_reader_hears_the_ruling(server, device):
    match = new_match("takeover").play(die(5), die(2))
    tablet = device(server.host_link(page="table", table=server.save(match)))
    page = tablet.page

    def tab_to(what):
        for _ in range(60):
            page.keyboard.press("Tab")
            if tablet.find(what).evaluate("e => e === document.activeElement"):
                return page.keyboard.press("Enter")
        raise AssertionError(f"Tab never reaches {what}")

    tab_to(die(4))
    page.get_by_role("status").get_by_text(match.play(die(4)).rulings[0].text).wait_for()
    tab_to("Log")
    page.wait_for_function("document.activeElement.matches('.dialog')")
    page.keyboard.press("Escape")
    page.wait_for_function("document.activeElement.textContent === 'Log'")


def test_the_theme_is_remembered(server, device):
    tablet = device(server.host_link())
    tablet.find("Dark theme").click()
    tablet.find("Light theme").wait_for()
    tablet.open(server.host_link(page="rules"))
    assert tablet.page.locator("html").get_attribute("data-theme") == "dark"
