"""Five-player games of Fast Food Takeover, played by a bot that presses the screen's buttons."""

import html
import json
import re
import tempfile
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import mean

from referee.core.autoplay import draw
from referee.games.takeover import GAME
from referee.games.takeover.moving import move_and_plant
from referee.games.takeover.regions import REGION_OF
from tests.server import new_match
from tests.tabs import Referee, moves_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")


def offered(tab):
    taps = (
        json.loads(html.unescape(t)) for t in re.findall('data-tap="([^"]*)"', tab.frame["html"])
    )
    return [*filter(None, map(moves_of, taps))]


def chosen(match, rng):
    prompt = match.prompt
    if prompt.weights:
        return draw(prompt, rng)
    return GAME.bots["sensible"](match.state, prompt, prompt.seats[0], rng)


def next_tap(match, on_screen, rng):
    """Where one button both moves and plants, a player presses that."""
    move = chosen(match, rng)
    moves = (move,)
    if move.kind == "move" and (then := match.play(move)).prompt and then.prompt.kind == "plant":
        both = move_and_plant(match.state, *move.args, REGION_OF[chosen(then, rng).args[0]])
        moves = both or moves
    assert moves in on_screen, moves
    return moves


def count(games, seed):
    counts, rng = defaultdict(list), Random(seed)
    with tempfile.TemporaryDirectory() as folder:
        referee = Referee(Path(folder))
        with closing(referee.room):
            for label, executive in (
                ("the designers' game", False),
                ("executive rules", True),
            ) * games:
                table = referee.save(new_match("takeover", NAMES, executive=executive))
                tab, turns = referee.tablet(table), 0
                while (match := referee.match(table)).prompt:
                    turns += match.prompt.kind == "roll" and not match.state.step.dice
                    assert not tab.play(*next_tap(match, offered(tab), rng)).notice
                counts[f"{label}, a game"].append(match.number)
                counts[f"{label}, a turn"].append(match.number / turns)
    return {label: mean(taps) for label, taps in counts.items()}
