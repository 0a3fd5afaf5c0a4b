"""Lunch Rush can be read at every size, with long names and the fullest tables."""

from itertools import cycle

import pytest

from referee.core.moves import Move
from referee.games.lunch_rush import GAME
from referee.text.catalogues import codes
from tests.browser.inspection import (
    below_the_fold,
    illegible,
    layout_faults,
    resize,
    scrolling_parts,
    serious_findings,
)
from tests.chromium import PHONE, TABLET, UPRIGHT
from tests.games.lunch_rush.table import ANN, BO, SIDES, Full, Scorekeeper

LONG = ("Alexandrina", "Wilhelminaaa", "Maximilianus", "Bartholomew", "Christabella", "Montgomery")
THREE_FOILS = ("foil food-critic", "foil big-tipper", "foil hair-in-the-soup")
CROWDED = {
    "six servers": lambda: Scorekeeper(6, neutral_foils=True).customer(BO, 4, 4).play(*THREE_FOILS),
    "just right": lambda: Scorekeeper(6).customer(ANN, 2, 6).play("served 1"),
    "every sum": lambda: Full(6, two_decks=True, neutral_foils=True).seat(BO, 6),
    "six bidders": lambda: Full(6).play(6),
    "five thieves": lambda: Full(6, neutral_foils=True).win(ANN, 5).play("steal 1"),
    "six jokers": lambda: Full(6, neutral_foils=True).serve(BO, 6, "2 2 1 1"),
    "a tie": lambda: Full(sides=SIDES).play(6, "bid 10", "bid 10", "pass", "pass"),
    "every foil": lambda: Scorekeeper(sides=SIDES).customer(BO, 4, 4),
}


def with_long_names(lunch):
    """Before the last entry, whose ruling is part of the crowd."""
    match = lunch.match
    names = [Move("fix-name", named) for named in enumerate(LONG[: len(match.standings)])]
    return match.previous.play(*names).play(*match.entry)


def check(device, size, what):
    resize(device, size)
    device.page.locator(".table").evaluate("table => table.scrollTo(0, 0)")
    assert not below_the_fold(device, ".diner, .chore, .now"), (size, what)
    assert size == PHONE or not scrolling_parts(device), (size, what)
    assert not illegible(device), (size, what)
    assert not layout_faults(device), (size, what)


@pytest.mark.parametrize(("case", "scheme"), list(zip(CROWDED, cycle(["dark", "light"]))))
def test_the_most_crowded_screens_fit_and_are_accessible(server, device, case, scheme):
    table = server.save(with_long_names(CROWDED[case]()))
    host = device(server.host_link(page="table", table=table), color_scheme=scheme)
    if case == "every foil":
        host.tap("Foil…")
    assert not serious_findings(host)
    for size in (TABLET, UPRIGHT, PHONE):
        check(host, size, case)


@pytest.mark.parametrize("code", codes()[1:])
def test_the_crowded_screens_fit_in_other_languages(server, device, code):
    host = device(server.host_link(), locale=code)
    for case, lunch in CROWDED.items():
        host.open(server.host_link(page="table", table=server.save(with_long_names(lunch()))))
        assert "Customer" not in host.text(".signs")
        for size in (TABLET, UPRIGHT, PHONE):
            check(host, size, case)


def test_a_phone_opens_the_odds_and_the_chart_on_a_tap(server, device):
    table = server.save(with_long_names(CROWDED["six servers"]()))
    phone = device(server.host_link(page="table", table=table), PHONE)
    assert not phone.page.locator(".chart").is_visible()
    phone.click("Odds and chart")
    assert "If a joker is played" in phone.text(".board")
    assert not illegible(phone) and not below_the_fold(phone, ".outlook, .chart")


def test_the_guided_game_can_be_read_and_followed_at_every_step(server, device):
    host = device(server.host_link())
    host.tap("Learn to play Lunch Rush")
    for lesson in GAME.guided_game().lessons:
        assert lesson.text in " ".join(host.text(".ask").split())
        for size in (TABLET, UPRIGHT, PHONE):
            check(host, size, lesson.text)
        host.tap(lesson.moves[0])
        assert not host.notice
    assert "Ann wins!" in host.text(".ask")
