"""Two styles of bot. Each looks one action ahead, with the exact odds."""

from functools import partial
from random import Random

from referee.core.corrections import CALL
from referee.core.moves import Move, Prompt
from referee.core.slips import Bot
from referee.games.leftovers.bots.choosing import best_plan
from referee.games.leftovers.bots.style import BOLD, SENSIBLE, Style
from referee.games.leftovers.stalemate import is_frozen
from referee.games.leftovers.state import State
from referee.games.leftovers.turns import END

_GIVES_UP = 60
"""The round by which a table would call a game whose fights are all but hopeless (ML30)."""


def _seems_frozen(view: State) -> bool:
    """A seat cannot tell what secret armies could still do."""
    return not view.rules.secret and is_frozen(view)


def gives_up(view: State, best: Move) -> bool:
    return bool(view.actions) and best == END and (view.round >= _GIVES_UP or _seems_frozen(view))


def _decide(style: Style, view: State, prompt: Prompt, seat: int, rng: Random) -> Move:
    plan = best_plan(view, seat, style)
    if plan is None:
        armies = [move for move in prompt.moves if move.args[0] == seat]
        taken = {player.side for player in view.players}
        return rng.choice([move for move in armies if move.args[1] not in taken] or armies)
    return Move(CALL, ("now",)) if gives_up(view, plan.move) else plan.move


BOTS: dict[str, Bot[State]] = {
    "sensible": partial(_decide, SENSIBLE),
    "bold": partial(_decide, BOLD),
}
