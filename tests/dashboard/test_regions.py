"""A tab is sent only the regions that it lacks, and they add up to the whole page."""

from itertools import islice

import htpy as h
import pytest

from referee.dashboard.parts.regions import Regions, part, region
from tests.matches import steps
from tests.server import new_match

NAMES = ("Ann", "Bo", "Cy")
TABLES = [
    ("leftovers", {"secret_armies": True}),
    ("lunch-rush", {"level": "full"}),
    ("takeover", {"executive": True}),
]


def test_a_region_is_drawn_when_its_facts_change_and_sent_when_its_markup_does():
    drawn, regions = [], Regions()

    def score(points):
        drawn.append(points)
        return points > 0 and h.b[min(points, 9)]

    def page(*scores):
        return regions.changed(
            part("all", h.p[[region(f"{n}", score, s) for n, s in enumerate(scores)]])
        )

    assert page(1, 9).keys() == {"", "/all", "/all/0", "/all/1"}
    assert (page(1, 9), page(1, 10), page(2, 10)) == ({}, {}, {"/all/0": "<b>2</b>"})
    assert page(0, 10) == {"/all": '<p><template id="/all/1"></template></p>'}
    assert page(2, 10).keys() == {"/all", "/all/0"}
    assert drawn == [1, 9, 10, 2, 0, 2]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rules"), TABLES)
def test_a_tab_that_follows_a_game_shows_what_a_new_one_would(referee, game, rules):
    table = referee.save(start := new_match(game, NAMES, **rules))
    tablet, phone = referee.tablet(table), referee.phone(table, 0)
    sent = whole = 0
    for match in islice(steps(start), 70):
        referee.room.store.games.rewrite(
            table, referee.room.store.games.load(table).revision, match
        )
        for tab in (tablet, phone):
            html = tab.follow().html
            sent += sum(map(len, tab.frame["regions"].values()))
            whole += len(html)
            assert html == type(tab)(referee, tab.frame["address"], tab.visit.device).html
    assert sent < whole / 2
