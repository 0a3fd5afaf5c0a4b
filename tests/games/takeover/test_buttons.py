"""An executive game can be played from the panel alone, and every tap on offer is legal."""

import json
import re
from html import unescape
from random import Random

import htpy as h
import pytest

from referee.core.autoplay import draw
from referee.dashboard.games.takeover import SCREEN
from referee.play.scene import Scene
from tests.games.takeover.table import Table
from tests.tabs import moves_of


def moves_in(node):
    taps = (json.loads(unescape(tap)) for tap in re.findall('data-tap="([^"]+)"', str(h.div[node])))
    return [*filter(None, map(moves_of, taps))]


@pytest.mark.slow
def test_whole_games_are_played_by_the_buttons_on_offer():
    made = set()
    for players in (2, 5):
        rng, match = Random(players), Table(players, executive=True).match
        while prompt := match.prompt:
            if prompt.weights:
                match = match.play(draw(prompt, rng))
                continue
            scene = Scene(match.state, match.setup, match.standings, prompt, None, prompt.seats)
            buttons, on_board = moves_in(SCREEN.controls(scene)), moves_in(SCREEN.board(scene))
            legal = {(move,) for move in prompt.moves}
            assert set(on_board) <= legal <= {*buttons, *on_board}
            for moves in buttons:
                match.play(*moves)
            match = match.play(*rng.choice(buttons))
            made.add(" ".join(move.kind for move in match.entry))
    assert made >= {"move", "move plant", "plant", "plant-all", "lose"}
