"""Two styles of bot. Each looks one action ahead, with the exact odds."""

from functools import partial
from random import Random

from referee.core.game import Bot
from referee.core.moves import Move, Prompt
from referee.games.leftovers.bots.choosing import best_plan
from referee.games.leftovers.bots.style import BOLD, SENSIBLE, Style
from referee.games.leftovers.state import State


def _decide(style: Style, view: State, prompt: Prompt, seat: int, rng: Random) -> Move:
    if plan := best_plan(view, seat, style):
        return plan.move
    return rng.choice([move for move in prompt.moves if move.args[0] == seat])


BOTS: dict[str, Bot[State]] = {
    "sensible": partial(_decide, SENSIBLE),
    "bold": partial(_decide, BOLD),
}
