"""Every line fits its bubble, and the reviews fit the board."""

import pytest

from referee.core.moves import Move
from referee.dashboard.games.lunch_rush.lines import HECKLES, NAMES, OPENERS, WALKING_OUT
from referee.dashboard.games.lunch_rush.quotations import QUOTATIONS
from referee.dashboard.games.lunch_rush.remarks import REMARKS
from referee.text import speaking
from referee.text.catalogues import codes, load
from tests.browser.inspection import (
    illegible,
    layout_faults,
    resize,
    scrolling_parts,
    serious_findings,
)
from tests.browser.test_lunch_rush_layout import LONG
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.games.lunch_rush.table import BO, SIDES, Full, Scorekeeper

SPILLING = """(part, lines) => lines.filter((line) => {
  part.lastChild.textContent = line
  const shape = part.closest(".bubble, .tag")
  const box = shape.getBoundingClientRect(), floor = part.closest(".floor").getBoundingClientRect()
  return box.top < floor.top || box.bottom > floor.bottom + 2 || box.left < floor.left - 2
    || box.right > floor.right || shape.scrollWidth > shape.clientWidth + 1
})"""
SAY = "(parts, words) => parts.forEach((part) => { part.textContent = words })"


def in_every_language(lines):
    said = []
    for code in codes():
        with speaking(load(code)):
            said += map(str, lines)
    return said


def test_every_name_and_line_fits_the_floor(server, device):
    tablet, openers = device(server.host_link()), sum(OPENERS, ())
    for lunch, part, lines in (
        (Full(6).serve(BO, 4, 4), ".bubble", sum(REMARKS.values(), ())),
        (Full(6).serve(BO, 4, 4), ".tag", NAMES),
        (Full(6).seat(BO, 4), ".bubble", openers),
        (Full(6).play(4), ".heckles", openers + HECKLES),
        (Scorekeeper(6).play("walked-out"), ".bubble", WALKING_OUT),
    ):
        tablet.open(server.host_link(page="table", table=server.save(lunch.match)))
        for size in (TABLET, UPRIGHT, PHONE):
            resize(tablet, size)
            assert tablet.page.locator(part).evaluate(SPILLING, in_every_language(lines)) == [], (
                size
            )


@pytest.mark.parametrize(("players", "sides"), [(2, ()), (3, SIDES[:3]), (4, SIDES), (6, ())])
def test_the_wordiest_reviews_fit_the_board(server, device, players, sides):
    lunch = Scorekeeper(players, sides=sides)
    for seat in range(players):
        lunch.play(Move("fix-name", (seat, LONG[seat]))).customer(seat, 4, 4).customer(seat, 3, 0)
    table, longest = (
        server.save(lunch.play("end deck").match),
        max(in_every_language(sum(QUOTATIONS.values(), ())), key=len),
    )
    for tv, sizes in (({}, (TABLET, UPRIGHT, PHONE)), ({"tv": "1"}, ((1920, 1080), TABLET))):
        screen = device(server.host_link(page="table", table=table, **tv), color_scheme="dark")
        screen.page.locator("blockquote").evaluate_all(SAY, f"“{longest}”")
        screen.page.locator("figcaption b").evaluate_all(
            SAY, max(in_every_language(NAMES), key=len)
        )
        assert tv or not serious_findings(screen)
        for size in sizes:
            resize(screen, size)
            screen.page.evaluate("new Promise((done) => requestAnimationFrame(done))")
            assert size == PHONE or not scrolling_parts(screen), (size, tv)
            assert not illegible(screen) and (tv or not layout_faults(screen)), (size, tv)
