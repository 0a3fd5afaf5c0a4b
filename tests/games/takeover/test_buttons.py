"""An executive game can be played from the panel alone, and every tap on offer is legal."""

import json
import re
from html import unescape
from random import Random

import htpy as h

from referee.core.autoplay import draw
from referee.core.moves import Move
from referee.dashboard.games.takeover import SCREEN
from referee.play.scene import Scene
from tests.games.takeover.table import Table


def moves_in(node):
    taps = (json.loads(unescape(tap)) for tap in re.findall('data-tap="([^"]+)"', str(h.div[node])))
    return [Move(tap[1], tuple(tap[2:])) for tap in taps if tap[0] == "play"]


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
            assert set(prompt.moves) <= {*buttons, *on_board}
            for move in buttons:
                match.play(move)
            assert set(on_board) <= set(prompt.moves)
            match = match.play(move := rng.choice(buttons))
            made.add((move.kind, len(move.args)))
    assert made >= {("move", 1), ("move", 2), ("plant", 1), ("plant-all", 1), ("lose", 1)}
