"""One person against computer players, in a browser."""

import pytest

from referee.core.computers import Computer, seating
from referee.core.moves import Move
from referee.games import PACKAGES
from tests.browser.against import HURRIED, play_against_a_computer, read_the_review
from tests.browser.inspection import illegible, layout_faults, resize, scrolling_parts
from tests.browser.leftovers import against_the_computer
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.matches import steps
from tests.server import new_match


@pytest.mark.parametrize("game", PACKAGES)
def test_a_whole_game(server, device, game):
    tablet = device(server.host_link(page="new", game=game), before=HURRIED)
    play_against_a_computer(tablet, game)
    assert server.match(tablet.table).outcome.reason in tablet.text(".winner")
    assert "Own decisions" in read_the_review(tablet)


def test_it_plays_by_itself_but_not_behind_a_dialog(server, device):
    table = server.save(start := against_the_computer().play(Move("end")))
    tablet = device(server.host_link(page="table", table=table), before=HURRIED + "hurry = false;")
    tablet.tap("Menu")
    tablet.page.evaluate("hurry = true; for (const job of waiting.splice(0)) job()")
    tablet.page.wait_for_function("timers > 5")
    assert server.match(table).number == start.number
    tablet.tap("Close")
    tablet.wait_for("Ann has")


def test_a_dealt_hand_fits_every_screen(server, device):
    rules = {"decks": "restaurants", "level": "full", "dealt": True}
    start = new_match("lunch-rush", ("Wilhelminaaa", "Toastbot", "Sir Spork", "Waffles"), **rules)
    start = start.play(*(seating(seat, Computer("hard")) for seat in (1, 2, 3)))
    own = [step for step in steps(start, 1) if step.prompt and step.prompt.seats == (0,)]
    tablet = device(server.host_link())
    for kind in ("hunger", "bid", "serve", "joker"):
        asked = (step for step in own if step.prompt.kind == kind)
        match = max(asked, key=lambda step: len(step.prompt.moves))
        tablet.open(server.host_link(page="table", table=server.save(match)))
        assert tablet.page.locator(".dealt .playing-card").count() == sum(match.state.hands[0])
        for size in (PHONE, UPRIGHT, TABLET):
            resize(tablet, size)
            assert illegible(tablet) + layout_faults(tablet) == [], (kind, size)
            assert size == PHONE or scrolling_parts(tablet) == [], (kind, size)
