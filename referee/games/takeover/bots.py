"""Two styles of play. Most of the game is dice, so they differ only in whom they pick on,
what they give up, and whether they would rather build or steal.
"""

from collections.abc import Callable
from random import Random

from referee.core.game import Bot
from referee.core.moves import Move, Prompt
from referee.games.takeover.state import Owner, State
from referee.games.takeover.takeout import PLANT_INSTEAD


def sensible(state: State, prompt: Prompt, seat: int, rng: Random) -> Move:
    """Prefers to build, and attacks whoever is closest to winning unless a card guards them."""
    me = state.owners[seat]

    def worth(move: Move) -> float:
        if move == PLANT_INSTEAD:
            # Better than stealing, unless a rival is one short and this would not win.
            return -99 if me.immune else 99 if me.short_by <= state.step.amount else -1.5
        if move.kind == "rival":
            rival = state.owners[int(move.args[0])]
            return -rival.short_by + 0.25 * bool(rival.corners) - 3 * _guarded(state, rival)
        # A US restaurant counts towards both wins, but one corner saves the run home.
        return _is_corner(move) * (1 if len(me.corners) > 1 or me.immune else -1)

    return _best(prompt, worth, rng)


def bold(state: State, prompt: Prompt, seat: int, rng: Random) -> Move:
    """Always steals, from the biggest chain, and never gives up Europe while it has a choice."""

    def worth(move: Move) -> float:
        if move.kind == "rival":
            return 1 + state.owners[int(move.args[0])].restaurants
        return -_is_corner(move)

    return _best(prompt, worth, rng)


def _is_corner(move: Move) -> bool:
    return move.kind == "lose" and isinstance(move.args[0], int)


def _guarded(state: State, rival: Owner) -> bool:
    return any(state.content.card[number].effect == "cancel-takeover" for number in rival.cards)


def _best(prompt: Prompt, worth: Callable[[Move], float], rng: Random) -> Move:
    """Ties are broken at random, so that no seat is picked on."""
    return max(prompt.moves, key=lambda move: (worth(move), rng.random()))


BOTS: dict[str, Bot[State]] = {"sensible": sensible, "bold": bold}
