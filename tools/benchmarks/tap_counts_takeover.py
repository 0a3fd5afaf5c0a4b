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
from referee.core.tabletop import Tabletop
from referee.games.takeover import GAME
from referee.games.takeover.moving import move_and_plant
from referee.games.takeover.regions import REGION_OF
from tests.games.takeover.news import news
from tests.server import new_match
from tests.tabs import Referee, moves_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
RULES = (("designers'", False), ("executive", True))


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
            for label, executive in RULES * games:
                for tabletop in (Tabletop.SCREEN, Tabletop.DICE):
                    match = _play(referee, executive, tabletop, rng)
                    counts[f"{label}, {tabletop}, a turn"].append(
                        (match.number - 1) / _turns(match)
                    )
                taps = _keep_score(referee, executive, match)
                counts[f"{label}, kit, a turn"].append(taps / _turns(match))
    return {label: mean(taps) for label, taps in counts.items()}


def _turns(match):
    return sum(step.previous.prompt.opens_a_turn for step in match.backwards())


def _play(referee, executive, tabletop, rng):
    table = referee.save(new_match("takeover", NAMES, executive=executive).play(tabletop.move))
    tab = referee.tablet(table)
    while (match := referee.match(table)).prompt:
        if tabletop.lacks(match.prompt):
            tab.press("Roll")
        else:
            tab.play(*next_tap(match, offered(tab), rng))
        assert not tab.notice
    return match


def _keep_score(referee, executive, played):
    """The table settles its own contests, and enters every change by itself."""
    table = referee.save(new_match("takeover", NAMES, executive=executive, level="scorekeeper"))
    tab, taps = referee.tablet(table), 0
    for move in (move for step in [*played.backwards()][::-1] for move in news(step)):
        if (move,) not in offered(tab):
            tab.press(f"More for {NAMES[move.args[0]]}")
            taps += 1
        assert (move,) in offered(tab) and not tab.play(move).notice
        taps += 1
    assert referee.match(table).outcome == played.outcome
    return taps
