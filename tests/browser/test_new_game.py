"""From the home page to a table."""

import pytest

from referee.dashboard.games import get_screen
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
    assert f"game: {typical} rounds" in tablet.text()
    tablet.tap(("start",))
    setup = server.match(tablet.table).setup
    assert [player.name for player in setup.players] == ["Ann", "Cy", "Player 3"]
    assert setup.players[0].side == "green" and setup.house_rules["exact-home"]


def test_every_square_is_offered_in_a_correction_without_scrolling(server, device):
    tablet = device(server.host_link(page="table", table=server.save(new_match("takeover"))))
    for label in ("Menu", "Fix the table", "A pawn", "Ann"):
        tablet.tap(label)
    back = tablet.find("‹ Back").bounding_box()
    assert back["y"] + back["height"] < tablet.page.viewport_size["height"]
