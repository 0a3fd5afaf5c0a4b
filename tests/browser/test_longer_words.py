"""In a language 40% longer, whole games and every guide show no English and cut no word."""

import pytest

from referee.core.tabletop import Tabletop
from referee.games import PACKAGES, get_game
from tests import pseudo
from tests.browser.inspection import illegible, layout_faults, resize, scrolling_parts
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.matches import steps
from tests.server import new_match
from tests.text.names import AS_THEY_ARE

NAMES = ("Ann", "Bo", "Cy")
RULES = {"lunch-rush": {"decks": "restaurants", "level": "full", "dealt": True}}


def faults(tablet, game):
    found = {*pseudo.untranslated(tablet.text(), *NAMES, *AS_THEY_ARE.get(game, ()))}
    for size in (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        found |= {(size[0], each) for each in (*illegible(tablet, 0), *layout_faults(tablet))}
    return found


@pytest.mark.parametrize("game", PACKAGES)
def test_every_step_of_the_guide(pseudo_server, device, game):
    tablet, found = device(pseudo_server.host_link(), locale=pseudo.CODE), set()
    tablet.tap(("learn", game))
    for _ in get_game(game).guided_game().lessons:
        found |= faults(tablet, game)
        tablet.tap(("roll",))
    assert tablet.page.locator(".winner").count() == 1
    assert found | faults(tablet, game) == set()


@pytest.mark.parametrize("game", PACKAGES)
def test_each_kind_of_question_in_a_whole_game_and_its_end(pseudo_server, device, game):
    start = new_match(game, NAMES, **RULES.get(game, {})).play(Tabletop.DICE.move)
    latest = {step.prompt and step.prompt.kind: step for step in steps(start)}
    tablet, found = device(pseudo_server.host_link(), locale=pseudo.CODE), set()
    for match in latest.values():
        tablet.open(pseudo_server.host_link(page="table", table=pseudo_server.save(match)))
        if match.keeps_secrets and (peek := tablet.find(("peek", match.prompt.seats[0]))).count():
            tablet.tap(peek)
        found |= faults(tablet, game)
    assert len(latest) > 4 and found == set()


def test_an_upright_panel_makes_room_for_the_lunch_rush_guide(pseudo_server, device):
    tablet = device(pseudo_server.host_link(), UPRIGHT, locale=pseudo.CODE)
    tablet.tap(("learn", "lunch-rush"))
    for lesson in get_game("lunch-rush").guided_game().lessons:
        assert scrolling_parts(tablet) == [], lesson.text
        tablet.tap(("roll",))
