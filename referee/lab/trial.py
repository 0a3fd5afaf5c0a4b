"""A few quick games, to find tables on which no game ends."""

from random import Random
from typing import Any

from referee.core.content import Content
from referee.core.corrections import CALL
from referee.core.game import Game
from referee.games import lab_hints
from referee.lab.playout import play_out

GAMES = 6
_MOVES = 3000
"""Over ten times a usual game for two, on any built-in tables."""
_TOO_MANY = 2
"""One endless game may be bad luck."""


def endless(game: Game[Any, Any], content: Content) -> str:
    """A warning, or nothing if the games end. The same tables always get the same answer."""
    players, lengths = game.seats[0], []
    for number in range(GAMES):
        rng = Random(number)
        setup = lab_hints(game.id).setup(players, (), content, {}, rng)
        state, moves = play_out(game, setup, ["sensible"] * players, rng, _MOVES)
        # Bots call a game early when they see no way to end it.
        if game.outcome(state) is None or moves[-1].kind == CALL:
            lengths.append(game.length(state))
        if len(lengths) == _TOO_MANY:
            return (
                f"A game may never end: {_TOO_MANY} of {number + 1} simulated games for {players} "
                f"players were given up, the longer after {max(lengths):,} {game.length_unit}."
            )
    return ""
