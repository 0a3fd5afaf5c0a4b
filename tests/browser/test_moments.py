"""Moments play once on each device, hold nothing up, and are silent until asked."""

import pytest

from referee.core.dice import die
from referee.core.moves import Move
from tests.browser.film import HELD_TIMERS, beats, told
from tests.browser.inspection import illegible, resize, serious_findings
from tests.browser.leftovers import fix, named, worked_example
from tests.chromium import PHONE
from tests.games.leftovers.tables import edited
from tests.games.lunch_rush.table import Full, Scorekeeper
from tests.matches import steps
from tests.server import new_match

LISTENING = """
window.notes = 0
const start = OscillatorNode.prototype.start
OscillatorNode.prototype.start = function (...when) { notes++; start.apply(this, when) }
window.buzzes = 0
navigator.vibrate = () => buzzes++;"""


@pytest.fixture
def table(server):
    """The salad has rolled 5, and the cottage cheese is about to roll."""
    match = worked_example(edited(fresh_earnings=5)).play(fix("bank", 0, 0))
    attack = Move("attack", (named(match, "Fruit salad").id, named(match, "Cottage cheese").id))
    return server.save(match.play(attack, die(5)))


@pytest.fixture
def tablet_with(server, device, table):
    link = server.host_link(page="table", table=table)
    return lambda **options: device(link, before=HELD_TIMERS + LISTENING, **options)


def is_quiet(device):
    """After a frame has been painted, and the lead-in with which a moment would begin."""
    device.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done, 50)))")
    return device.page.evaluate("!held.size && !document.querySelector('.moment')")


def test_a_fight_plays_once_on_the_tablet_and_the_tv(server, device, table, tablet_with):
    tablet = tablet_with()
    tv = device(server.join_link(table), (1920, 1080), before=HELD_TIMERS)
    tv.tap("TV view")
    tablet.tap(die(3))
    for screen in (tablet, tv):
        assert told(screen) == ["Fruit salad+38Cottage cheese3Ann corrupts it!", "trip"]
    assert tablet.page.evaluate("notes") == 0
    tablet.page.reload()
    tablet.wait_until_ready()
    assert is_quiet(tablet)
    for again in ("Undo", "Redo"):
        tablet.tap(again)
        assert is_quiet(tablet)
    tv.wait_for("must give")
    assert is_quiet(tv)
    assert (tv.page.locator("button:not([inert] *)").count(), serious_findings(tv)) == (0, [])
    assert tv.page.locator(".food > b").first.bounding_box()["height"] > 20
    tablet.tap("Undo")
    tablet.tap(die(4))
    assert told(tv)[0] == "Fruit salad+38Cottage cheese4Ann corrupts it!"


def fight_against(face):
    match = worked_example()
    attack = Move("attack", (named(match, "Fruit salad").id, named(match, "Cottage cheese").id))
    return match.play(attack, die(face))


def before_a_card():
    games = (steps(new_match("takeover"), seed) for seed in range(9))
    step = next(s for game in games for s in game if s.entry[0].kind == "card")
    return step.previous, step.entry[0]


MOMENTS = {
    "a fight won": lambda: (fight_against(5), die(3)),
    "a fight lost": lambda: (fight_against(1), die(5)),
    "a steal": lambda: (Full().win(0, 5).match, Move("steal", (2,))),
    "a joker": lambda: (Full().serve(1, 5, 5).match, Move("joker", (0,))),
    "a meal": lambda: (Scorekeeper().play("served 1", 5).match, Move("serve", (5,))),
    "a card": before_a_card,
    "the win": lambda: (Scorekeeper().customer(0, 3, 3).match, Move("end")),
}
# The middle of a control that the card hides, if it hides one.
UNDER_THE_CARD = """() => {
  const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2]
  const parts = [...document.querySelectorAll(".stage [data-tap], .beat")]
  const middles = parts.map((each) => middle(each.getBoundingClientRect()))
  return middles.filter((point) => document.elementFromPoint(...point)?.closest(".beat"))
}"""


@pytest.mark.parametrize("kind", MOMENTS)
def test_a_touch_on_a_moment_only_closes_it(server, device, kind):
    match, move = MOMENTS[kind]()
    link = server.host_link(page="table", table=server.save(match))
    tablet = device(link, before=HELD_TIMERS, has_touch=True, reduced_motion="reduce")
    tablet.tap(move)
    for _ in beats(tablet):
        if tablet.page.locator(".beat").count():
            break
    tablet.page.evaluate("waited += 1000")
    points, before = tablet.page.evaluate(UNDER_THE_CARD), tablet.text()
    assert len(points) > kind.startswith("a fight")
    for _ in range(2):
        tablet.page.touchscreen.tap(*points[0])
    assert is_quiet(tablet)
    tablet.tap("Menu"), tablet.tap("Close")
    assert (tablet.text(), server.match(tablet.table).number) == (before, match.number + 1)


def test_a_tap_on_a_control_in_plain_view_works_at_once_and_ends_the_moment(tablet_with):
    tablet = tablet_with()
    tablet.tap(die(3))
    tablet.page.wait_for_selector(".beat")
    tablet.find("Log").click()
    tablet.page.wait_for_selector(".dialog")
    assert is_quiet(tablet)


def test_an_undo_elsewhere_ends_a_moment(server, device, table, tablet_with):
    tablet, other = tablet_with(), tablet_with()
    tablet.tap(die(3))
    other.page.wait_for_selector(".beat")
    tablet.tap("Undo")
    other.page.wait_for_selector(".dice-pad")
    assert is_quiet(other)


def test_with_reduced_motion_the_result_shows_at_once_and_nothing_travels(tablet_with):
    tablet = tablet_with(reduced_motion="reduce")
    tablet.tap(die(3))
    tablet.page.wait_for_selector(".beat")
    assert tablet.page.evaluate("document.getAnimations().length") == 0
    assert serious_findings(tablet, ".moments") == []
    assert [beat for beat in told(tablet) if beat == "trip"] == []


def test_a_piece_is_hidden_until_it_arrives_or_a_tap_comes(server, device):
    match = worked_example()
    crust = named(match, "Crust").id
    link = server.host_link(page="table", table=server.save(match.play(fix("place", crust, 2))))
    tablet, salad = device(link, before=HELD_TIMERS), named(match, "Fruit salad").id
    for tap in (("pick", "look", salad), "Shuffle", Move("shuffle", (salad, 2))):
        tablet.tap(tap)
    tablet.page.wait_for_selector(".trip")
    tile = tablet.page.locator(".food", has_text="Fruit salad")
    assert tile.evaluate("tile => getComputedStyle(tile).opacity") == "0"
    tablet.tap("Log")
    assert tile.evaluate("tile => getComputedStyle(tile).opacity") == "1"


def test_sound_is_turned_on_in_the_menu_and_stays_on(tablet_with):
    tablet = tablet_with()
    tablet.tap("Menu")
    tablet.click("Turn sound on")
    tablet.tap("Close")
    tablet.page.reload()
    tablet.wait_until_ready()
    tablet.tap(die(3))
    tablet.page.wait_for_function("notes > 0")
    assert not [url for url in tablet.requests if url.endswith((".mp3", ".ogg", ".wav"))]


def test_a_phone_buzzes_when_its_turn_comes(server, device):
    table = server.save(worked_example())
    tablet = device(server.host_link(page="table", table=table), before=LISTENING)
    bo = device(server.join_link(table), PHONE, before=LISTENING)
    bo.tap("Bo")
    tablet.tap("End turn")
    bo.page.wait_for_function("buzzes")
    bo.tap("End turn")
    tablet.wait_for("Ann has")
    assert (bo.page.evaluate("buzzes"), tablet.page.evaluate("buzzes")) == (1, 0)


def test_the_host_leaves_the_tv_view_by_a_tap_or_by_back(tablet_with):
    tablet = tablet_with()
    tv = tablet.page.locator(".tv")
    for leave in (tablet.page.go_back, lambda: [tablet.tap(t) for t in (tv, "Leave the TV")]):
        tablet.tap("Menu")
        tablet.tap("TV view")
        resize(tablet, (1280, 720))
        assert illegible(tablet) == []
        leave()
        tablet.page.wait_for_selector(".bar")
