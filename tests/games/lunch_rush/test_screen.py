"""The screen's markup, without a browser."""

import html
import json
import re
from random import Random

import htpy as h
import pytest

from referee.core.autoplay import draw
from referee.core.dice import DIE_MOVES
from referee.core.match import Match
from referee.core.moves import Move
from referee.dashboard.games.lunch_rush import SCREEN
from referee.dashboard.parts.screen import Scene
from referee.games.lunch_rush import GAME
from tests.games.lunch_rush.table import ANN, CONTENT, SIDES, Full, Scorekeeper, setup_for
from tests.games.lunch_rush.test_conformance import TABLES

ODD_PICKS = [
    ("foils", 99),
    ("several", 9, "x", -1),
    ("several", *[1] * 9),
    (7, "", 10**30),
    (0, 0, 14),
]


def markup(match, viewer=None, pick=()):
    prompt = match.prompt
    seats = tuple(seat for seat in prompt.seats if viewer in (None, seat)) if prompt else ()
    prompt = prompt if seats or prompt is None else prompt._replace(moves=())
    view = GAME.view(match.state, viewer)
    scene = Scene(view, match.setup, match.standings, prompt, viewer, seats, pick)
    players = [SCREEN.player(scene, seat) for seat in range(len(match.standings))]
    return str(h.div[SCREEN.board(scene), SCREEN.controls(scene), players])


def actions(page):
    return [json.loads(html.unescape(tap)) for tap in re.findall(r'data-tap="([^"]+)"', page)]


def reachable(match, viewer=None):
    """The moves within three taps."""
    moves, picks, seen = set(), {()}, set()
    for _ in range(3):
        found = [a for pick in picks for a in actions(markup(match, viewer, pick))]
        moves |= {Move(a[1], tuple(a[2:])) for a in found if a[0] == "play"}
        seen |= picks
        picks = {tuple(a[1:]) for a in found if a[0] == "pick"} - seen
    return moves


@pytest.mark.slow
@pytest.mark.parametrize("table", [name for name in TABLES if name != "dealt"])
def test_every_button_is_legal_and_every_move_has_a_button(table):
    rng, match = Random(2), Match.begin(GAME, setup_for(**TABLES[table] | {"any_meal": False}))
    while (prompt := match.prompt) and match.number < 70:
        on_tablet = reachable(match)
        for move in on_tablet:
            match.play(move)
        # A customer can walk out only once the screen has been told their hunger.
        later = set() if match.state.customer.hunger else {Move("walked-out")}
        # One button on the tablet passes for everyone.
        assert set(prompt.moves) - on_tablet <= {*DIE_MOVES, Move("pass"), *later}
        seat = rng.choice(prompt.seats)
        own = {move for move in prompt.moves if seat in GAME.movers(match.state, move)}
        assert reachable(match, seat) == own - {*DIE_MOVES, *later}
        move = draw(prompt, rng)
        if move.kind not in ("end", "last"):
            match = match.play(move)


@pytest.mark.parametrize("pick", ODD_PICKS)
def test_a_pick_that_makes_no_sense_offers_nothing_illegal(pick):
    lunches = [Full(any_meal=True).seat(ANN, 4), Full(neutral_foils=True).serve(ANN, 4, 4)]
    for lunch in lunches:
        page = markup(lunch.match, pick=pick)
        assert ["pick"] in actions(page) or page == markup(lunch.match)
        for kind, *args in (action[1:] for action in actions(page) if action[0] == "play"):
            lunch.match.play(Move(kind, tuple(args)))
    assert "Tap the hunger and the food" in str(h.div[SCREEN.calculator(CONTENT, pick)])


def test_names_stay_text():
    lunch = Scorekeeper(sides=SIDES).customer(ANN, 4, 4).play(Move("fix-name", (ANN, '<u>"&')))
    page = markup(lunch.match)
    assert "<u>" not in page and '<u>"&' in html.unescape(page)


def test_the_chart_ends_on_a_corrected_score_however_large():
    lunch = Scorekeeper(2).customer(ANN, 4, 4).play("fix-score 0 999", "fix-score 1 -999")
    page = markup(lunch.match)
    assert "Ann 0, 4, 999; Bo 0, 0, −999" in page
    assert page.count("<i ") <= 6
