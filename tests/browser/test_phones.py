"""A tablet and phones at one table."""

import pytest

from referee.core.dice import die
from tests.chromium import PHONE
from tests.server import new_match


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


def forge(device, *action):
    """Tap a button that this device was never offered."""
    button = device.find("Log")
    button.evaluate("(e, action) => (e.dataset.tap = JSON.stringify(action))", action)
    device.tap(device.page.locator(".bar button", has_text="Log"))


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


def test_a_seat_makes_and_undoes_only_its_own_moves(server, table, tablet, phone):
    bo = phone("Bo")
    for action, refusal in [
        (("play", "die", 2), "another player’s move"),
        (("roll",), "not your roll"),
        (("undo",), "Only the table’s tablet"),
        (("play", "fix-count", 1, 9), "Only the table’s tablet"),
        (("free", 0), "Only the table’s tablet"),
    ]:
        forge(bo, *action)
        assert refusal in bo.notice
    assert server.match(table).number == 1
    tablet.tap(die(2))
    bo.tap(die(4))
    bo.tap("Undo")
    assert server.match(table).number == 2
    assert bo.find("Undo").is_disabled()


def test_a_phone_comes_back_to_its_seat_and_the_host_can_free_it(server, tablet, phone):
    ann = phone("Ann")
    ann.open(server.address)
    assert "Ann (you)" in ann.text(".players")
    tablet.tap("Phones")
    tablet.tap("Free Ann")
    ann.wait_for("Who are you?")


def test_an_offline_tap_says_so_and_the_phone_catches_up(server, table, tablet, phone):
    ann = phone("Ann")
    ann.context.set_offline(True)
    ann.wait_for("Offline")
    ann.find(die(1)).click()
    assert "not sent" in ann.notice
    tablet.tap(die(2))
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
    assert "Bo (you)" in bo.text(".players")
