"""Marauding Leftovers at its fullest fits a tablet, and can all be reached on a phone."""

import pytest

from referee.core.dice import die
from referee.core.moves import Move
from referee.editions import load_content
from referee.games.leftovers import GAME, fridge
from tests.browser.inspection import (
    below_the_fold,
    illegible,
    layout_faults,
    resize,
    scrolling_parts,
    serious_findings,
)
from tests.browser.leftovers import SALAD, crammed, fix, press, stocked, tap_move
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.matches import steps
from tests.server import new_match

NAMES = ("W" * 80, "*Bo* :red[x] $5$ <b>", "O'Neil Zoë Ольга 李明", "![](x) =1+1")
LONG = "Grandmother’s unforgettable <i>seven-layer</i> surprise, left over from New Year"


TWELVE_LETTERS = ("Wilhelminaaa", "Maximilianne", "Alexander", "Alexandra")


def check_legible(tablet, what):
    for size in (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        assert illegible(tablet) == [], (what, size)
        in_view = ".dice-pad, .now" if size == PHONE else ".place, .dice-pad, .now"
        assert below_the_fold(tablet, in_view) == [], (what, size)
        assert size == PHONE or scrolling_parts(tablet) == [], (what, size)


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


def test_the_fullest_fridge_reads_whole_with_every_built_in_name(server, device):
    match = crammed(TWELVE_LETTERS, drawers=True)
    content = load_content("leftovers")
    names = sorted({row.name for row in (*content.names, *content.recruits)})
    tablet = device(server.host_link())
    for first in range(0, len(names), len(match.state.foods)):
        named = zip(match.state.foods, names[first:], strict=False)
        renamed = match.play(*(fix("food-name", food.id, name) for food, name in named))
        tablet.open(server.host_link(page="table", table=server.save(renamed)))
        check_legible(tablet, first)
    tablet.tap(("pick", "look", 0))
    check_legible(tablet, "a target")
    assert tablet.page.locator(".food > b:visible").count() == len(match.state.foods)


def test_a_phone_names_every_food_and_cuts_a_long_name_with_an_ellipsis(server, device):
    match = crammed(TWELVE_LETTERS, LONG)
    phone = device(server.host_link(page="table", table=server.save(match)), PHONE)
    assert phone.page.locator(".food > b:visible").count() == len(match.state.foods)
    assert layout_faults(phone) == []
    long = phone.page.locator(".food > b > span", has_text="Grandmother").first
    assert long.evaluate("name => getComputedStyle(name).webkitLineClamp") == "3"
    phone.tap(phone.page.get_by_role("group", name="second shelf").locator(".food").nth(2))
    assert "second shelf 3" in phone.text(".food-card")


_SLOTS = """() => {
  const top = document.querySelector(".table").scrollTop
  return Object.fromEntries([...document.querySelectorAll(".food:not(.marked)")].map((food) => {
    const { x, y, width, height } = food.getBoundingClientRect()
    return [food.dataset.spot, [x, y + top, width, height].map(Math.round)]
  }))
}"""


@pytest.mark.parametrize(("size", "players"), [(TABLET, 4), (UPRIGHT, 3), (PHONE, 2)])
def test_no_slot_moves_through_a_whole_game_without_a_shuffle(server, device, size, players):
    start = new_match("leftovers", TWELVE_LETTERS[:players], first_game=True)
    game = [step for step in steps(start, 1) if step.state.round and not step.outcome]
    tablet, slots = device(server.host_link(), size), {}
    for step in [*game[:: len(game) // 12], game[-1]]:
        tablet.open(server.host_link(page="table", table=server.save(step)))
        for slot, box in tablet.page.evaluate(_SLOTS).items():
            assert slots.setdefault(slot, box) == box, (slot, step.number)
    assert len({(width, height) for _, _, width, height in slots.values()}) == 1
    assert game[-1].state.binned


def test_every_step_of_the_guide_fits_and_can_be_tapped(server, device):
    tablet = device(server.host_link())
    tablet.tap(("learn", "leftovers"))
    for step, lesson in enumerate(GAME.guided_game().lessons):
        check_legible(tablet, lesson.text)
        assert "Correction" not in tablet.text()
        if lesson.moves[0].kind in ("buy", "very"):
            taps = tablet.taps
            tap_move(tablet, server.match(tablet.table).state, lesson.moves[0])
            assert tablet.taps - taps <= 2, "The quality that it names has a button of its own."
        else:
            tablet.tap("Show me")
        assert server.match(tablet.table).number == step + 1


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
        ("Back", look),
        ("Shuffle",),
        ("Back", "Spend"),
        ("Back", look, (*look[:2], target, food), Move("attack", (food, target)), die(6), die(6)),
        (die(1), die(1)),
        ("Suggest a move", "Do it"),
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
