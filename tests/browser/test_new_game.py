"""From the home page to a table."""

import pytest

from referee.dashboard.screens import get_screen
from referee.games import PACKAGES, get_game
from tests.chromium import PHONE, TABLET
from tests.server import new_match


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])
def test_names_sides_and_house_rules_reach_the_game(server, device, size):
    tablet = device(server.host_link(), size)
    tablet.tap("New game: Fast Food Takeover")
    tablet.type_names("Ann", "Bo", "Cy", "")
    tablet.tap("Remove player 2")
    tablet.tap(("choose-side", 0))
    tablet.tap(("side", 0, "green"))
    tablet.page.get_by_text("House rules").click()
    tablet.tap("Home needs an exact roll")
    typical = get_screen("takeover").usual_length(3, {})
    assert f"lasts {typical} rounds" in tablet.text()
    tablet.tap(("start",))
    setup = server.match(tablet.table).setup
    assert [player.name for player in setup.players] == ["Ann", "Cy", "Player 3"]
    assert setup.players[0].side == "green" and setup.house_rules["exact-home"]


def test_a_refused_start_loses_nothing_that_was_typed(server, device):
    tablet = device(server.host_link(page="new", game="takeover"))
    tablet.type_names("Ann", "ann")
    tablet.tap(("start",))
    assert "Two players are called" in tablet.notice
    tablet.open(tablet.page.url)
    assert tablet.page.input_value("[name=name-1]") == "ann"


def test_home_resumes_the_game_just_left(server, device):
    tablet = device(server.host_link(page="new", game="lunch-rush"))
    tablet.tap(("start",))
    table = tablet.table
    tablet.tap("Menu")
    tablet.tap("Home")
    tablet.tap(("go", "table", "table", table))
    assert "Player 2" in tablet.text(".players")


def test_abandoned_examples_leave_a_real_game_first_on_the_home_page(server, device):
    server.save(new_match("takeover", ("Uma", "Vic")))
    tablet = device(server.host_link())
    for game in PACKAGES:
        tablet.tap(("learn", game))
        tablet.open(server.host_link())
    assert "Uma" in tablet.text(".saved li")
    assert tablet.text(".saved").count("guided example") <= 1


@pytest.mark.parametrize("game", PACKAGES)
def test_show_me_plays_a_guided_game_to_its_win(server, device, game):
    tablet, rules = device(server.host_link()), get_game(game)
    tablet.tap(f"Learn to play {rules.title}")
    lessons = rules.guided_game().lessons
    for step, lesson in enumerate(lessons, 1):
        assert lesson.text in tablet.text(".banner")
        assert f"step {step} of {len(lessons)}" in tablet.text(".banner")
        tablet.tap("Show me")
    assert tablet.text(".now").endswith("wins!")
    tablet.tap("Start a real game")
    assert "Who is playing?" in tablet.text()


def test_one_tap_seats_the_latest_party_that_the_game_has_room_for(server, device):
    three, five = ["Uma", "Vic", "Wes"], ["Ann", "Bo", "Cy", "Dee", "Eve"]
    server.save(new_match("takeover", three))
    server.save(new_match("takeover", five))
    for game, party in (("lunch-rush", five), ("leftovers", three)):
        tablet = device(server.host_link(page="new", game=game))
        tablet.tap("Same players")
        tablet.tap(("start",))
        assert [player.name for player in server.match(tablet.table).setup.players] == party
