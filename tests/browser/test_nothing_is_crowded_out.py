"""A ruling never takes the controls' room or leaves the TV, and a card never hides the regions."""

import pytest

from referee.core.moves import Move
from tests.browser.inspection import illegible, resize, scrolling_parts
from tests.browser.test_lunch_rush_layout import LONG
from tests.browser.test_takeover_layout import fullest
from tests.chromium import TABLET, UPRIGHT
from tests.games.lunch_rush.table import dealt
from tests.matches import played
from tests.server import new_match

GAMES = ("lunch-rush", "takeover", "leftovers")
TVS = ((1920, 1080), (1280, 720), TABLET, UPRIGHT)
SAY = "(ruling, n) => { ruling.textContent = 'The referee has thought it over. '.repeat(n) }"
LINES = """(rulings) => {
  const panel = rulings.parentElement
  const range = document.createRange(), lines = []
  const walker = document.createTreeWalker(rulings, NodeFilter.SHOW_TEXT)
  for (let text; (text = walker.nextNode()); ) {
    const frame = text.parentElement.closest(".ruling, .earlier").getBoundingClientRect()
    const bottom = Math.min(frame.bottom, panel.getBoundingClientRect().bottom, innerHeight)
    range.selectNodeContents(text)
    for (const line of range.getClientRects()) {
      const isShown = line.left < frame.right && line.top < frame.bottom
      if (isShown) lines.push(line.bottom <= bottom + 1 && line.right <= frame.right + 1)
    }
  }
  return lines
}"""
OVERLAPS = """(parts) => {
  const card = document.querySelector(".drawn").getBoundingClientRect()
  return parts.filter((part) => {
    const { left, right, top, bottom } = part.getBoundingClientRect()
    return left < card.right && right > card.left && top < card.bottom && bottom > card.top
  }).map((part) => part.textContent)
}"""


def a_long_ruling():
    """Five tie, and the first to bid again holds a handful of foils."""
    foils = "food-critic big-tipper hair-in-the-soup mall-cop daily-special"
    hands = [f"{bid} {food} {food} {food}" for food, bid in enumerate(["9 10"] * 4, 1)]
    lunch = dealt(
        f"9 {foils}", *(f"{hand} 6" for hand in hands), two_decks=True, neutral_foils=True
    )
    lunch.play(*(Move("fix-name", named) for named in enumerate(LONG[:5])))
    return lunch.play(4, *["bid 9"] * 5).match


def test_a_long_ruling_leaves_a_dealt_hand_and_its_pass_whole(server, device):
    match = a_long_ruling()
    tablet = device(server.host_link(page="table", table=server.save(match)))
    tablet.tap("I am")
    ask, button = tablet.page.locator(".ask").bounding_box(), tablet.find("Pass").bounding_box()
    assert button["y"] + button["height"] < ask["y"] + ask["height"]
    assert not scrolling_parts(tablet)


@pytest.mark.parametrize("game", GAMES)
def test_the_controls_have_the_same_room_however_long_the_ruling(server, device, game):
    tablet = device(server.host_link(page="table", table=server.save(played(new_match(game), 12))))
    ask, ruling = tablet.page.locator(".ask"), tablet.page.locator(".said")
    ask.evaluate("ask => ask.lastElementChild.style.marginBottom = '200px'")
    for size in (TABLET, UPRIGHT):
        resize(tablet, size)
        ruling.evaluate(SAY, 1)
        room = ask.bounding_box()
        ruling.evaluate(SAY, 40)
        assert ask.bounding_box() == room, size
        assert not any("table" in part for part in scrolling_parts(tablet))


@pytest.mark.parametrize("game", GAMES)
def test_the_tv_shows_only_whole_lines_of_rulings_of_any_length(server, device, game):
    table = server.save(played(new_match(game), 40))
    tv = device(server.host_link(page="table", table=table, tv="1"))
    for size in TVS:
        resize(tv, size)
        tv.page.evaluate("new Promise((done) => requestAnimationFrame(done))")
        for sentences in (1, 4, 7, 10, 40):
            tv.page.locator(".said").evaluate(SAY, sentences)
            lines = tv.page.locator(".rulings").evaluate(LINES)
            assert lines and all(lines), (size, sentences)


def test_no_drawn_card_covers_a_regions_plaque_or_a_state(server, device):
    tablet, shown = device(server.host_link()), 0
    for number in fullest().match.setup.content.card:
        if number in (22, 23, 24):  # Bo keeps these.
            continue
        match = fullest(executive=True).draw(number).match
        tablet.open(server.host_link(page="table", table=server.save(match)))
        if not tablet.page.locator(".drawn").count():
            continue
        shown += 1
        for size in (UPRIGHT, TABLET):
            resize(tablet, size)
            assert tablet.page.locator(".key li:visible").count() == 6
            assert tablet.page.locator(".key li, .state text").evaluate_all(OVERLAPS) == [], number
            assert illegible(tablet) == [], (number, size)
    assert shown > 5
