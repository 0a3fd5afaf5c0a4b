"""Takeover reads, and fits, on the fullest table and at every step of the guide."""

import pytest

from referee.core.moves import Move
from referee.games.takeover import GAME
from tests.browser.inspection import (
    below_the_fold,
    illegible,
    layout_faults,
    resize,
    scrolling_parts,
    serious_findings,
)
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.games.takeover.table import ANN, BO, CORNERS, CY, DI, ED, GREEN, RED, Table, square

NAMES = ("Alexandrina", "Wilhelminaaa", "Maximilianus", "Christabella", "Bartholomew")
STATES = (
    "AK HI WA OR TX LA AR",
    "MT WY CO ND SD TN SC NC ME",
    "WI IL IN MI CA NV UT AZ NM",
    "VT NH NY MA RI PA OH MO KY",
    "MS AL GA FL NJ CT MD NE MN",
)
ITALY = CORNERS[1]
ON_TOP = """(emblem) => {
  for (const piece of document.querySelectorAll(".pieces > *")) piece.style.pointerEvents = "auto"
  for (const cover of document.querySelectorAll(".look")) cover.style.pointerEvents = "none"
  const { x, y, width, height } = emblem.getBoundingClientRect()
  return document.elementFromPoint(x + width / 2, y + height / 2) === emblem
}"""


def named(table):
    for seat, name in enumerate(NAMES):
        table.play("fix-name", seat, name)
    return table


def fullest(**rules):
    table = named(Table(5, **rules))
    for seat, codes in enumerate(STATES):
        table.holding(seat, codes)
    for number, seat in zip(CORNERS, (BO, DI, ANN, ED), strict=True):
        table.play("fix-corner", number, seat)
    for card in (22, 23, 24):
        table.play("fix-card", card, BO)
    return table.put(BO, ITALY).put(CY, ITALY).put(DI, 1).put(ED, 34)


def each_question(**rules):
    quiet = square("plain", GREEN)
    yield named(Table(5, first=None, **rules)).roll(3, 4)
    yield fullest(**rules).land(square("bankrupt"))
    yield fullest(**rules).land(square("takeout"))
    yield fullest(**rules).draw(6)
    yield fullest(**rules).draw(8)
    yield fullest(**rules).land(square("lose", RED))
    yield fullest(**rules).land(ITALY)
    yield fullest(**rules).land(ITALY).play("rival", BO).roll(3)
    yield fullest(**rules).land(square("cook-off", RED)).play("rival", CY).roll(6)
    yield fullest(**rules).play("fix-count", ED, 0).put(ED, quiet).land(quiet)
    if rules.get("executive"):
        yield fullest(**rules).put(ANN, 9).roll(4)
        yield fullest(**rules).put(ANN, 30).roll(2, 4)
        yield fullest(**rules).put(DI, ITALY - 1).land(ITALY - 1).roll(3)
    else:
        yield fullest().draw(26)


def faults(tablet, size):
    resize(tablet, size)
    tablet.page.evaluate("document.querySelector('.table').scrollTop = 0")
    in_view = ".mat, .now, .dice-pad, .ask .btn:not(details *)"
    found = below_the_fold(tablet, f"{in_view}, .chore:not(:empty)") + illegible(tablet)
    return found + (scrolling_parts(tablet) if size != PHONE else [])


@pytest.mark.parametrize("rules", [{"states": "players"}, {"executive": True}], ids=str)
def test_every_question_reads_and_fits_on_the_fullest_table(server, device, rules):
    tablet, kinds = device(server.host_link()), set()
    for table in each_question(**rules):
        tablet.open(server.host_link(page="table", table=server.save(table.match)))
        for size in (PHONE, UPRIGHT, TABLET):
            assert faults(tablet, size) + layout_faults(tablet) == [], (table.prompt.text, size)
        if table.prompt.kind not in kinds and rules.get("executive"):
            assert serious_findings(tablet) == [], table.prompt.text
        kinds.add(table.prompt.kind)
    assert len(kinds) == 10 + ("executive" in rules)


def test_a_phone_looks_closer_to_read_and_tap_the_map(server, device):
    match = fullest(executive=True).draw(8).match
    phone = device(server.host_link(page="table", table=server.save(match)), PHONE)
    for side, state in (("west", "Idaho"), ("east", "Delaware")):
        target = phone.page.locator(".map").get_by_role("button", name=state)
        assert not target.is_visible()
        phone.click(f"Look closer at the {side}")
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert 0 < box["x"] < PHONE[0] - box["width"]
        assert phone.page.locator(".state text").first.is_visible() and illegible(phone) == []
        phone.tap(target)
    assert server.match(phone.table).entries()[-2:] == [
        (Move("plant", (code,)),) for code in ("ID", "DE")
    ]
    phone.click("Look closer at the east")
    phone.click("Look closer at the east")
    assert below_the_fold(phone, ".mat") == [] and not phone.page.locator("[open]").count()


def test_a_crowd_of_pawns_does_not_hide_who_holds_a_corner(server, device):
    table = fullest().put(ANN, ITALY).put(DI, ITALY).put(ED, ITALY)
    tablet = device(server.host_link(page="table", table=server.save(table.match)))
    for size in (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        assert all(e.evaluate(ON_TOP) for e in tablet.page.locator(".held-corner img").all())


def test_the_guide_fits_at_every_step_and_is_played_by_the_taps_that_it_asks_for(server, device):
    tablet = device(server.host_link())
    tablet.tap("Learn to play Fast Food Takeover")
    for lesson in GAME.guided_game().lessons:
        assert lesson.text in tablet.text(".banner")
        for size in (PHONE, UPRIGHT, TABLET):
            assert faults(tablet, size) == [], (lesson.text, size)
        tablet.tap("Show me" if "Show me" in lesson.text else lesson.moves[0])
    assert tablet.text(".now") == "Ann wins!"
