"""A tablet and phones at one table."""

from contextlib import closing

import pytest

from referee.core.dice import die
from referee.store.store import Store
from tests.chromium import PHONE
from tests.server import new_match

# However slow the machine is, time passes between taps only as a test says.
STOPPED_CLOCK = "void Object.defineProperty(Event.prototype, 'timeStamp', { get: () => waited })"


@pytest.fixture
def table(server):
    """Takeover, with Ann to roll."""
    return server.save(new_match("takeover").play(die(5), die(2)))


@pytest.fixture
def tablet(server, device, table):
    return device(server.host_link(page="table", table=table))


@pytest.fixture
def phone(server, device, table):
    def join(who):
        joined = device(server.join_link(table), PHONE)
        joined.tap(who)
        return joined

    return join


def test_the_tablet_shows_the_link_that_seats_a_phone(server, device, table, tablet):
    tablet.tap("Phones")
    assert tablet.page.locator(".invite > svg").is_visible()
    ann = device(tablet.text(".address"), PHONE)
    ann.tap("Ann")
    tablet.wait_for("is on a phone")
    late = device(server.join_link(table), PHONE)
    assert late.find("Ann (taken)").is_disabled()


def test_every_device_follows_every_move(server, table, tablet, phone):
    ann, watcher = phone("Ann"), phone("Just watch")
    ann.tap(die(2))
    for each in (tablet, ann, watcher):
        each.page.locator(".player.turn", has_text="Bo").wait_for()
    assert "Waiting for Bo" in ann.text(".now")
    tablet.tap(die(4))
    ann.page.locator(".dice-pad").wait_for()
    assert watcher.page.locator(".dice-pad").count() == 0
    assert server.match(table).entries()[1:] == [(die(2),), (die(4),)]


def test_a_phone_comes_back_to_its_seat_and_the_host_can_free_it(server, tablet, phone):
    ann = phone("Ann")
    ann.open(server.address)
    assert ann.own_name == "Ann"
    tablet.tap("Phones")
    tablet.tap("Free Ann")
    ann.wait_for("Who are you?")


def test_an_offline_tap_says_so_and_the_phone_catches_up(server, table, tablet, phone):
    ann = phone("Ann")
    ann.context.set_offline(True)
    ann.wait_for("Offline")
    ann.click(die(1))
    assert "not sent" in ann.notice
    for what in ("Menu", "Stand in for Ann’s phone", die(2)):
        tablet.tap(what)
    ann.context.set_offline(False)
    ann.wait_for("Waiting for Bo")
    assert ann.text(".link") == ""
    assert server.match(table).entries()[1:] == [(die(2),)]


def test_phones_keep_their_seats_in_a_rematch(server, table, tablet, phone):
    bo = phone("Bo")
    for label in ("Menu", "Fix the table", "Call the game early", "End the game now"):
        tablet.tap(label)
    bo.page.locator(".winner").wait_for()
    tablet.tap("Rematch")
    bo.wait_for("Waiting for Ann")
    assert bo.own_name == "Bo"


def test_a_double_tap_counts_once_and_says_so(server, table, tablet):
    def twice(what):
        tablet.tap(what)
        tablet.page.evaluate("waited += 200")
        tablet.page.mouse.down()
        tablet.page.mouse.up()
        assert "Two quick taps count as one" in tablet.notice

    tablet.page.evaluate(STOPPED_CLOCK)
    twice(die(3))
    tablet.tap(die(3))
    assert server.match(table).number == 3
    twice("Undo")
    assert server.match(table).number == 2
    for _ in range(2):
        with closing(Store(server.folder)) as store:
            store.bin.put(store.games.create(new_match("takeover")).id)
    tablet.open(server.host_link(page="history", shelf="deleted"))
    tablet.page.evaluate(STOPPED_CLOCK)
    rows = tablet.page.get_by_role("button", name="Bring back")
    before = rows.count()
    twice("Bring back")
    assert rows.count() == before - 1
