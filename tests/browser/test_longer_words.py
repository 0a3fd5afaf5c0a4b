"""In a language 40% longer, whole games and every guide show no English and cut no word."""

import pytest

from referee.core.tabletop import Tabletop
from referee.games import PACKAGES, get_game
from tests import pseudo
from tests.browser.inspection import illegible, layout_faults, resize
from tests.browser.test_languages import server
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.matches import steps
from tests.server import new_match

__all__ = ["server"]
NAMES = ("Ann", "Bo", "Cy")
RULES = {"lunch-rush": {"decks": "restaurants", "level": "full", "dealt": True}}


def faults(tablet):
    found = {*pseudo.untranslated(tablet.text(), *NAMES)}
    for size in (PHONE, UPRIGHT, TABLET):
        resize(tablet, size)
        found |= {(size[0], each) for each in (*illegible(tablet, 0), *layout_faults(tablet))}
    return found


@pytest.mark.parametrize("game", PACKAGES)
def test_every_step_of_the_guide(server, device, game):
    tablet, found = device(server.host_link(), locale=pseudo.CODE), set()
    tablet.tap(("learn", game))
    for _ in get_game(game).guided_game().lessons:
        found |= faults(tablet)
        tablet.tap(("roll",))
    assert tablet.page.locator(".winner").count() == 1
    assert found | faults(tablet) == set()


@pytest.mark.parametrize("game", PACKAGES)
def test_each_kind_of_question_in_a_whole_game_and_its_end(server, device, game):
    start = new_match(game, NAMES, **RULES.get(game, {})).play(Tabletop.DICE.move)
    latest = {step.prompt and step.prompt.kind: step for step in steps(start)}
    tablet, found = device(server.host_link(), locale=pseudo.CODE), set()
    for match in latest.values():
        tablet.open(server.host_link(page="table", table=server.save(match)))
        if match.keeps_secrets and (peek := tablet.find(("peek", match.prompt.seats[0]))).count():
            tablet.tap(peek)
        found |= faults(tablet)
    assert len(latest) > 4 and found == set()
