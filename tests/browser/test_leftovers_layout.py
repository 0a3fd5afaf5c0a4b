"""Marauding Leftovers at its fullest fits a tablet, and can all be reached on a phone."""

import pytest

from referee.core.dice import die
from referee.core.moves import Move
from referee.games.leftovers import fridge
from tests.browser.inspection import layout_faults, resize, scrolling_parts, serious_findings
from tests.browser.leftovers import SALAD, crammed, fix, press, stocked
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.server import new_match

NAMES = ("W" * 80, "*Bo* :red[x] $5$ <b>", "O'Neil Zoë Ольга 李明", "![](x) =1+1")
LONG = "Grandmother’s unforgettable <i>seven-layer</i> surprise, left over from New Year"


def check(tablet, what, axe=True):
    # The dark theme changes colours alone.
    is_dark = tablet.page.locator("html").get_attribute("data-theme") == "dark"
    for size in () if is_dark else (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        assert layout_faults(tablet) == [], (what, size)
        if size != PHONE:
            assert scrolling_parts(tablet) == [], (what, size)
    assert not axe or serious_findings(tablet) == [], what


@pytest.mark.parametrize("drawers", [False, True])
def test_the_fullest_fridges(server, device, drawers):
    tablet = device(server.host_link())
    for players in (2, 3, 4):
        match = crammed(NAMES[:players], LONG, drawers)
        tablet.open(server.host_link(page="table", table=server.save(match)))
        tablet.tap(("pick", "look", fridge.foods_of(match.state, 0)[0].id))
        assert tablet.page.locator(".food").count() == 12 * players + 13
        assert tablet.page.locator(".food em").count() == 8 * players + 13
        check(tablet, players, axe=False)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_every_step_of_a_turn(server, device, theme):
    match = crammed(NAMES, LONG)
    food = fridge.foods_of(match.state, 0)[0].id
    target = next(f.id for f in match.state.foods if f.group == "meat" and f.place)
    qualities = [fix("quality", food, f"add {name}") for name in (*SALAD.qualities, "crawling")]
    table = server.save(match.play(*qualities))
    tablet = device(server.host_link(page="table", table=table), color_scheme=theme)
    look = ("pick", "look", food)
    for taps in (
        ("Suggest a move",),
        (("pick", "look", target),),
        (look,),
        ("Shuffle",),
        ("Back", "Spend"),
        ("Back to the fridge", look, Move("attack", (food, target)), die(6), die(6)),
        (die(1), die(1)),
        ("gritty",),
    ):
        press(tablet, *taps)
        check(tablet, taps)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_presets_and_the_builder(server, device, theme):
    start = new_match("leftovers", NAMES, secret_armies=True)
    table = server.save(start.replay(stocked(NAMES).entries()))
    tablet = device(server.host_link(page="table", table=table), color_scheme=theme)
    for taps in (("I am W",), ("Build your own", *("bread", "Add a food") * 8, "meat", "gritty")):
        press(tablet, *taps)
        check(tablet, taps)
