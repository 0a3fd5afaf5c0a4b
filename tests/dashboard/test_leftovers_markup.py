"""What the Leftovers screen offers in many positions. These need no browser."""

import html
import json
import re
from itertools import islice

import htpy as h
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.core.moves import Move
from referee.dashboard.games.leftovers import SCREEN
from referee.dashboard.parts.screen import Scene
from tests.browser.leftovers import stocked, worked_example
from tests.matches import steps


def drawn(match, pick=()):
    seats = match.prompt.seats
    view = match.game.view(match.state, seats[0])
    scene = Scene(view, match.setup, match.standings, match.prompt, seats[0], seats, pick)
    return str(h.fragment[SCREEN.heading(scene), SCREEN.board(scene), SCREEN.controls(scene)])


def offered(match):
    """Every move that some run of taps leads to."""
    moves, picks = set(), [()]
    for pick in picks:
        for tap in re.findall('data-tap="([^"]*)"', drawn(match, pick)):
            action, *args = json.loads(html.unescape(tap))
            if action == "play":
                moves.add(Move(args[0], tuple(args[1:])))
            elif action == "pick" and tuple(args) not in picks:
                picks.append(tuple(args))
    return moves


@pytest.mark.slow
@pytest.mark.parametrize("secret", [False, True])
def test_taps_reach_every_legal_move_and_no_other(secret):
    game = steps(stocked(("Ann", "Bo", "Cy"), secret_armies=secret), style="bold")
    choices = (m for m in game if m.prompt and m.state.round and m.prompt.weights is None)
    kinds = set()
    for match in islice(choices, 45):
        moves = offered(match)
        covers = {move for move in moves if move.kind == "cover"}
        assert moves - covers == set(match.prompt.moves)
        for move in islice(covers, 3):
            match.play(move)
        kinds |= {move.kind for move in moves}
    assert kinds >= {"explore", "attack", "shuffle", "buy", "end"}
    assert ("cover" in kinds) == secret


PLAYING = ("look", "spend", "shuffle", "rename", "cover", "suggest")
BUILDING = ("build", "naming", "presets", "food", "bread", "gritty", "gritty,gritty", "", "\0")
VALUES = st.sampled_from(PLAYING + BUILDING) | st.integers(-2, 30)
FOODS = st.lists(st.tuples(VALUES, st.just("bread"), VALUES, VALUES), max_size=14)
DRAFTS = FOODS.map(lambda foods: ("build", 0, 0, *(cell for food in foods for cell in food)))
POSITIONS = stocked(), worked_example()


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(VALUES, max_size=14).map(tuple) | st.tuples(VALUES, VALUES) | DRAFTS)
def test_any_pick_draws_a_screen(pick):
    for match in POSITIONS:
        assert "data-tap" in drawn(match, pick)
    assert "result" in str(SCREEN.calculator(POSITIONS[0].setup.content, pick))
